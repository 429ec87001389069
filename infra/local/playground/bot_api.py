"""The bot's side of the playground: the Bot API's methods, limits and errors. No I/O, and no clock of its own."""

import inspect
import json
import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from telegram.constants import ReactionEmoji

from infra.local.playground import entities, markup
from infra.local.playground.chats import BOT, TOKEN, USERNAME, Chat, Json, Post, Tap, User
from infra.local.playground.refusals import Mistake, Refusal
from infra.messages import File, Keyboard
from infra.telegram import BUTTON

ANSWER_SECONDS = 15
# How long an update waits for the bot.
TAP_SECONDS, MESSAGE_SECONDS = 150, 24 * 3600
ADMIN_RIGHTS = (
    "can_be_edited can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories is_anonymous"
)
GIFTS = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same as a current "
    "content and reply markup of the message"
)
SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")

Hook = Callable[[str, Json], None]


class Call(NamedTuple):
    at: float
    method: str
    params: Json
    error: str | None


class Method(NamedTuple):
    run: Callable[..., Any]
    required: set[str]
    # Parameter -> whether a form carries it as JSON.
    encoded: dict[str, bool]


METHODS: dict[str, Method] = {}


def method(run: Callable[..., Any]) -> Callable[..., Any]:
    """Offers a function as a Bot API method. Its signature says which parameters the bot may send."""
    parameters = list(inspect.signature(run).parameters.values())[1:]
    METHODS[run.__name__.replace("_", "")] = Method(
        run,
        {each.name for each in parameters if each.default is each.empty},
        {each.name: each.annotation not in (str, File) for each in parameters},
    )
    return run


class BotApi:
    """`before` and `after` see each call, and may raise to fail it before or after it takes effect."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        # Whether a send or an edit is answered with its formatting and buttons, as on Telegram. Only
        # `onuw doctor --chat` reads those, and everything else would be slower for them.
        self.echoes = False
        self.token, self.username = TOKEN, USERNAME
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.updates: list[Json] = []
        self.taps: dict[str, Tap] = {}
        self.menus: dict[tuple[str, str], list[Json]] = {}
        self.webhook_url = self.webhook_secret = ""
        self.webhook_details: Json = {}
        self.allowed_updates: list[str] = []
        self.calls: list[Call] = []
        self.mistakes: list[str] = []
        self.before: Hook | None = None
        self.after: Hook | None = None

    def respond(self, token: str, name: str, params: Json) -> tuple[int, bytes]:
        """A call's HTTP status and body."""
        try:
            if token != self.token:
                raise Refusal(401 if re.fullmatch(r"\d+:.+", token) else 404)
            return 200, json.dumps({"ok": True, "result": self.call(name, params)}).encode()
        except Refusal as refusal:
            return refusal.code, json.dumps(refusal.wire()).encode()

    def call(self, name: str, params: Json) -> Any:
        """A call's result, or a Refusal. Parameters are values, or the strings of a form."""
        error = None
        try:
            run, params = _resolve(name, params)
            if self.before:
                self.before(name, params)
            result = run(self, **params)
            if self.after:
                self.after(name, params)
            return result
        except BaseException as failure:
            error = str(failure) or type(failure).__name__
            if isinstance(failure, Mistake):
                self.mistakes.append(f"{name}: {failure}")
            raise
        finally:
            if name != "getUpdates":
                self.calls.append(Call(self.now(), name, params, error))

    def follow(self, user: User, url: str) -> None:
        """What a person does when an answer sends them to a link."""
        raise NotImplementedError

    def post(self, chat: Chat, sender: User, text: str, **details: Any) -> Post:
        post = Post(len(chat.history) + 1, chat, sender, self.now(), text, **details)
        chat.history.append(post)
        return post

    def pending(self) -> list[Json]:
        """The updates that the bot has yet to take. Those that have waited too long are dropped."""
        self.updates = [update for update in self.updates if self.now() <= self._kept_until(update)]
        return self.updates

    def webhook_failed(self, error: str = "Wrong response from the webhook: 502 Bad Gateway") -> None:
        """Notes a failed delivery. The note outlasts later deliveries that succeed."""
        self.webhook_details |= {"last_error_date": int(self.now()), "last_error_message": error}

    @method
    def get_me(self) -> Json:
        return BOT.wire() | {"username": self.username, "can_join_groups": True, "can_read_all_group_messages": False}

    @method
    def get_updates(
        self, offset: int = 0, limit: int = 100, timeout: int = 0, allowed_updates: list[str] | None = None
    ) -> list[Json]:
        """Never waits: that is left to whoever carries the call."""
        if self.webhook_url:
            raise Refusal(
                409,
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
            )
        if allowed_updates is not None:
            self.allowed_updates = allowed_updates
        self.updates = [update for update in self.pending() if update["update_id"] >= offset]
        return self.updates[: min(limit, 100)]

    @method
    def set_webhook(
        self,
        url: str,
        secret_token: str = "",
        allowed_updates: list[str] | None = None,
        max_connections: int = 40,
        drop_pending_updates: bool = False,
    ) -> bool:
        # Plain HTTP is for emulators, as on a self-hosted Bot API server.
        if not re.match(r"https://.|http://([\w.-]+\.)?(localhost|127\.0\.0\.1)\b|$", url):
            raise Mistake("bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret_token):
            raise Mistake("secret token contains unallowed characters")
        if not 1 <= max_connections <= 100:
            raise Mistake("max_connections must be from 1 to 100")
        if allowed_updates is not None:
            self.allowed_updates = allowed_updates
        if drop_pending_updates:
            self.updates = []
        self.webhook_url, self.webhook_secret = url, secret_token
        self.webhook_details = {"max_connections": max_connections} if url else {}
        return True

    @method
    def delete_webhook(self, drop_pending_updates: bool = False) -> Any:
        return self.set_webhook("", drop_pending_updates=drop_pending_updates)

    @method
    def get_webhook_info(self) -> Json:
        info = {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": len(self.pending())}
        return info | self.webhook_details | ({"allowed_updates": self.allowed_updates} if self.allowed_updates else {})

    @method
    def set_my_commands(self, commands: list[Json], scope: Json | None = None, language_code: str = "") -> bool:
        kind = scope["type"] if scope else "default"
        if kind not in SCOPES:
            raise Mistake("can't parse BotCommandScope: Unsupported type specified")
        if not re.fullmatch(r"([a-z]{2})?", language_code):
            raise Mistake("invalid language code specified")
        if len(commands) > 100:
            raise Mistake("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise Mistake("BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"].strip()) <= 256:
                raise Mistake("BOT_COMMAND_DESCRIPTION_INVALID")
        self.menus[kind, language_code] = commands
        return True

    @method
    def get_my_commands(self, scope: Json | None = None, language_code: str = "") -> list[Json]:
        return self.menus.get((scope["type"] if scope else "default", language_code), [])

    @method
    def get_chat(self, chat_id: int) -> Json:
        chat = self._reach(chat_id)
        gifts = dict.fromkeys(GIFTS.split(), False)
        details = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
        return chat.wire() | details | ({} if chat.allows_reactions else {"available_reactions": []})

    @method
    def get_chat_administrators(self, chat_id: int) -> list[Json]:
        chat = self._reach(chat_id)
        if chat.kind == "private":
            raise Mistake("there are no administrators in the private chat")
        return [membership(user, "administrator" if rank else "creator") for rank, user in enumerate(chat.admins)]

    @method
    def get_chat_member(self, chat_id: int, user_id: int) -> Json:
        chat = self._reach(chat_id)
        if user_id == BOT.id:
            return membership(BOT, chat.bot_status or "left")
        if user_id not in self.users:
            raise Refusal(400, "member not found")
        user = self.users[user_id]
        if user in chat.admins:
            return membership(user, "creator" if user is chat.admins[0] else "administrator")
        return membership(user, "member" if user_id in chat.members else "left")

    @method
    def answer_callback_query(
        self, callback_query_id: str, text: str = "", show_alert: bool = False, url: str = "", cache_time: int = 0
    ) -> bool:
        if markup.length(text) > 200:
            raise Mistake("MESSAGE_TOO_LONG")
        start = markup.START_LINK.fullmatch(url)
        if url and not (start and start[1] == self.username and markup.PAYLOAD.fullmatch(start[2])):
            raise Mistake("URL_INVALID")
        tap = self.taps.get(callback_query_id)
        if tap is None or tap.answered or self.now() > tap.at + ANSWER_SECONDS:
            raise Refusal(400, "query is too old and response timeout expired or query ID is invalid")
        tap.answered, tap.text, tap.alert, tap.url = True, text, show_alert, url or None
        if text:
            tap.user.popups.append(tap)
        if url:
            self.follow(tap.user, url)
        return True

    @method
    def send_message(
        self,
        chat_id: int,
        text: str,
        parse_mode: str = "",
        message_thread_id: int | None = None,
        reply_markup: Json | None = None,
        protect_content: bool = False,
        disable_notification: bool = False,
        link_preview_options: Json | None = None,
    ) -> Json:
        return self._send(
            chat_id, message_thread_id, text, parse_mode, reply_markup, protect_content, disable_notification
        )

    @method
    def send_photo(
        self,
        chat_id: int,
        photo: File,
        caption: str = "",
        parse_mode: str = "",
        message_thread_id: int | None = None,
        reply_markup: Json | None = None,
        protect_content: bool = False,
        disable_notification: bool = False,
    ) -> Json:
        _check_photo(photo)
        return self._send(
            chat_id,
            message_thread_id,
            caption,
            parse_mode,
            reply_markup,
            protect_content,
            disable_notification,
            photo,
            True,
        )

    @method
    def send_document(
        self,
        chat_id: int,
        document: File,
        caption: str = "",
        parse_mode: str = "",
        message_thread_id: int | None = None,
        reply_markup: Json | None = None,
        protect_content: bool = False,
        disable_notification: bool = False,
    ) -> Json:
        if not document.content:
            raise Mistake("file must be non-empty")
        return self._send(
            chat_id,
            message_thread_id,
            caption,
            parse_mode,
            reply_markup,
            protect_content,
            disable_notification,
            document,
        )

    @method
    def edit_message_text(
        self,
        chat_id: int,
        message_id: int,
        text: str,
        parse_mode: str = "",
        reply_markup: Json | None = None,
        link_preview_options: Json | None = None,
    ) -> Json:
        (plain, html), keyboard = _read(text, parse_mode), markup.keyboard(reply_markup)
        post = self._editable(chat_id, message_id)
        if post.file:
            raise Mistake("there is no text in the message to edit")
        return self._reply(_change(post, plain, html, keyboard))

    @method
    def edit_message_media(self, chat_id: int, message_id: int, media: Json) -> Json:
        if media.get("type") != "photo" or not isinstance(photo := media.get("media"), File):
            raise Mistake("can't parse InputMedia: media not found")
        _check_photo(photo)
        text, html = _read(media.get("caption", ""), media.get("parse_mode", ""), caption=True)
        post = self._editable(chat_id, message_id)
        post.text, post.html, post.keyboard, post.file, post.photo = text, html, (), photo, True
        post.edits += 1
        return self._reply(post)

    @method
    def edit_message_reply_markup(self, chat_id: int, message_id: int, reply_markup: Json | None = None) -> Json:
        keyboard = markup.keyboard(reply_markup)
        post = self._editable(chat_id, message_id)
        return self._reply(_change(post, post.text, post.html, keyboard))

    @method
    def set_message_reaction(self, chat_id: int, message_id: int, reaction: list[Json]) -> bool:
        """Telegram does not say whether this counts towards a group's limit, so here it does."""
        if len(reaction) != 1 or reaction[0].get("emoji") not in tuple(ReactionEmoji):
            raise Mistake("REACTION_INVALID")
        chat = self._reach(chat_id)
        self._spend(chat)
        if not 1 <= message_id <= len(chat.history) or chat.history[message_id - 1].deleted:
            raise Refusal(400, "message to react not found")
        if chat.muted or not chat.allows_reactions:
            raise Refusal(400, "REACTION_INVALID")
        chat.history[message_id - 1].reaction = reaction[0]["emoji"]
        return True

    @method
    def delete_messages(self, chat_id: int, message_ids: list[int]) -> bool:
        """Only the bot's own. One that is not found is skipped."""
        if not 1 <= len(message_ids) <= 100:
            raise Mistake("from 1 to 100 message identifiers must be specified")
        posts = [post for post in self._reach(chat_id).posts if post.id in message_ids]
        if any(post.sender is not BOT for post in posts):
            raise Mistake("message can't be deleted")
        for post in posts:
            post.deleted = True
        return True

    def _kept_until(self, update: Json) -> float:
        match update:
            case {"callback_query": {"id": query}} if query in self.taps:
                return self.taps[query].at + TAP_SECONDS
            case {"message": {"date": int(date)}} | {"my_chat_member": {"date": int(date)}}:
                return date + MESSAGE_SECONDS
        return math.inf

    def _send(
        self,
        chat_id: int,
        topic: int | None,
        source: str,
        parse_mode: str,
        reply_markup: Json | None,
        secret: bool,
        silent: bool,
        file: File | None = None,
        photo: bool = False,
    ) -> Json:
        (text, html), keyboard = _read(source, parse_mode, caption=file is not None), markup.keyboard(reply_markup)
        chat = self._reach(chat_id)
        if chat.muted:
            what = "photos" if photo else "documents" if file else "text messages"
            raise Refusal(400, f"not enough rights to send {what} to the chat")
        if topic and not chat.topics.get(topic):
            raise Refusal(400, "TOPIC_CLOSED" if topic in chat.topics else "message thread not found")
        self._spend(chat)
        chat.bot_posted_last = True
        post = self.post(chat, BOT, text, html=html, keyboard=keyboard, file=file, photo=photo, topic=topic)
        post.secret, post.silent = secret, silent
        return self._reply(post)

    def _reply(self, post: Post) -> Json:
        reply = post.wire()
        if not self.echoes:
            return reply
        rows = [[{name: v for name, v in zip(BUTTON, b, strict=True) if v} for b in row] for row in post.keyboard]
        echo = {
            "caption_entities" if post.file else "entities": entities.formatting(post.html or ""),
            "reply_markup": rows and {"inline_keyboard": rows},
            "has_protected_content": post.secret,
        }
        return reply | {name: value for name, value in echo.items() if value}

    def _editable(self, chat_id: int, message_id: int) -> Post:
        chat = self._reach(chat_id)
        if chat.muted:
            raise Refusal(400, "have no write access to the chat")
        self._spend(chat)
        if not 1 <= message_id <= len(chat.history) or chat.history[message_id - 1].deleted:
            raise Refusal(400, "message to edit not found")
        post = chat.history[message_id - 1]
        if post.sender is not BOT:
            raise Refusal(400, "message can't be edited")
        return post

    def _reach(self, chat_id: int) -> Chat:
        chat = self.chats.get(chat_id)
        if chat is None:
            raise Refusal(400, "chat not found")
        if chat.moved_to:
            raise Refusal(400, "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.moved_to)
        if chat.has_bot:
            return chat
        kicked = chat.bot_status == "kicked"
        if chat.kind == "private":
            raise Refusal(
                403, "bot was blocked by the user" if kicked else "bot can't initiate conversation with a user"
            )
        raise Refusal(403, f"bot {'was kicked from' if kicked else 'is not a member of'} the {chat.kind} chat")

    def _spend(self, chat: Chat) -> None:
        """A group takes 20 calls in any minute."""
        if chat.kind == "private":
            return
        now, recent = self.now(), chat.recent_calls
        if len(recent) == recent.maxlen and (wait := math.ceil(recent[0] + 60 - now)) > 0:
            raise Mistake(f"retry after {wait}", 429, retry_after=wait)
        recent.append(now)


def membership(user: User, status: str) -> Json:
    details: dict[str, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": dict.fromkeys(ADMIN_RIGHTS.split(), False),
        "kicked": {"until_date": 0},
    }
    return {"user": user.wire(), "status": status} | details.get(status, {})


def _resolve(name: str, params: Json) -> tuple[Callable[..., Any], Json]:
    found = METHODS.get(name.lower())
    if found is None:
        raise Mistake("method not found", 404)
    given = {key: value for key, value in params.items() if value is not None}
    if media := given.get("media"):
        # Its file comes in a field of its own, which it names.
        media = json.loads(media) if isinstance(media, str) else media
        given["media"] = media | {"media": given.pop(media["media"].removeprefix("attach://"), None)}
    # Telegram ignores an unknown parameter, which is how a misspelt one goes unnoticed.
    if wrong := given.keys() - found.encoded.keys() or found.required - given.keys():
        raise Mistake(f"unknown or missing parameters: {', '.join(sorted(wrong))}")
    for key, value in given.items():
        if found.encoded[key] and isinstance(value, str):
            try:
                given[key] = json.loads(value)
            except ValueError:
                raise Mistake(f"can't parse {key}") from None
    return found.run, given


def _read(source: str, parse_mode: str, caption: bool = False) -> tuple[str, str | None]:
    if parse_mode.lower() not in ("", "html"):
        raise Mistake("unsupported parse_mode")
    text = markup.parse(source)[0] if parse_mode else source.strip()
    if not text and not caption:
        raise Mistake("message text is empty")
    if markup.length(text) > (1024 if caption else 4096):
        raise Mistake("message caption is too long" if caption else "message is too long")
    return text, source if parse_mode else None


def _check_photo(photo: File) -> None:
    if not photo.content.startswith((b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")) or len(photo.content) > 10 << 20:
        raise Mistake("IMAGE_PROCESS_FAILED")


def _change(post: Post, text: str, html: str | None, keyboard: Keyboard) -> Post:
    if (text, html, keyboard) == (post.text, post.html, post.keyboard):
        raise Refusal(400, NOT_MODIFIED)
    post.text, post.html, post.keyboard = text, html, keyboard
    post.edits += 1
    return post
