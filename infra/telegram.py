"""The calls that the bot makes, through python-telegram-bot, with its errors sorted by what to do about them.

The library is imported on first use: a tap is answered in the webhook's response and never needs it.
"""

import logging
import math
import os
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from infra.messages import Gone, Keyboard, Later, Message, Moved, Sign, Trouble, Unreachable, WrongToken

if TYPE_CHECKING:
    from telegram import Bot
    from telegram.request import BaseRequest

T = TypeVar("T")

API_URL = "https://api.telegram.org"
# Seconds. Telegram holds a throttled call for up to 8 in silence and then makes it, so giving up sooner posts twice.
READ_TIMEOUT = 12
# Seconds: how long the bot's username is believed, and how long anything waits to check it.
USERNAME_FRESH = 60
USERNAME_TIMEOUT = 2
UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
# (language, or None for everyone else; Bot API scope) -> (command, description)
Menus = Mapping[tuple[str | None, str], Sequence[tuple[str, str]]]

# A group that only forbids photos or files is not among these: the game goes on without them.
UNREACHABLE = (
    "chat not found",
    "peer_id_invalid",
    "not enough rights to send text",
    "no rights to send a message",
    "no write access",
    "chat_write_forbidden",
    "chat_restricted",
    "topic_closed",
    "topic_deleted",
    "thread not found",
)
GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
# The Bot API's names for a Button's fields.
BUTTON = ("text", "callback_data", "url", "style")

os.environ.setdefault("PTB_TIMEDELTA", "1")
# httpx logs each URL, which holds the token, and the library's debug log holds players' cards.
for noisy in ("httpx", "httpcore", "telegram"):
    logging.getLogger(noisy).setLevel(logging.WARNING)


class Telegram:
    def __init__(self, token: str, username: str = "", api_url: str = API_URL, request: "BaseRequest | None" = None):
        self.username, self.username_checked = username, -math.inf
        # Telegram's date on the last message that we sent, and how many seconds our own clock seems to be ahead.
        self.last_sent, self.clock_error = 0, 0.0
        self._token, self._api_url, self._request = token, api_url.rstrip("/"), request

    @cached_property
    def bot(self) -> "Bot":
        from telegram import Bot
        from telegram.request import HTTPXRequest

        from infra.request import CheckedRequest

        # One pool serves polling too: each pool costs a TLS context at a cold start.
        request = CheckedRequest(self._request or HTTPXRequest(), READ_TIMEOUT)
        return Bot(self._token, f"{self._api_url}/bot", request=request, get_updates_request=request)

    async def send(self, chat: int, topic: int | None, message: Message) -> int:
        options: dict[str, Any] = {
            "message_thread_id": topic,
            "parse_mode": "HTML",
            "api_kwargs": _markup(message.keyboard),
            "protect_content": message.secret or None,
            "disable_notification": message.silent or None,
        }
        file = message.file
        if file is None:
            call = self.bot.send_message(chat, message.html, disable_web_page_preview=True, **options)
        elif file.is_photo:
            call = self.bot.send_photo(chat, file.content, message.html, filename=file.name, **options)
        else:
            call = self.bot.send_document(chat, file.content, message.html, filename=file.name, **options)
        sent = await self.call(call)
        self.last_sent = int(sent.date.timestamp())
        return sent.message_id

    async def edit(self, chat: int, message_id: int, message: Message | None) -> None:
        """Makes a message show this, or with None only takes its buttons away. A file must be a picture."""
        if message is None:
            call = self.bot.edit_message_reply_markup(chat, message_id)
        elif file := message.file:
            from telegram import InputMediaPhoto

            photo = InputMediaPhoto(file.content, message.html, "HTML", filename=file.name)
            call = self.bot.edit_message_media(photo, chat, message_id)
        else:
            call = self.bot.edit_message_text(
                message.html,
                chat,
                message_id,
                parse_mode="HTML",
                api_kwargs=_markup(message.keyboard),
                disable_web_page_preview=True,
            )
        try:
            await self.call(call)
        except Trouble as trouble:
            if "message is not modified" not in str(trouble):
                raise

    async def react(self, chat: int, message_id: int, sign: Sign) -> None:
        """A group can turn reactions off, or allow only some."""
        await self.call(self.bot.set_message_reaction(chat, message_id, sign.value))

    async def admins(self, chat: int) -> set[int]:
        return {member.user.id for member in await self.call(self.bot.get_chat_administrators(chat))}

    async def is_member(self, chat: int, user: int) -> bool:
        member = await self.call(self.bot.get_chat_member(chat, user))
        return member.status not in ("left", "kicked") and getattr(member, "is_member", True)

    def saw_username(self, username: str) -> None:
        """From an update, which may have waited since before a change, so the next check is not put off."""
        if username != self.username:
            self.username, self.username_checked = username, -math.inf

    async def check_username(self, now: float) -> None:
        """Telegram does not tell a bot that it was renamed. If it cannot be asked, the known name stands."""
        if abs(now - self.username_checked) >= USERNAME_FRESH:
            self.username_checked = now
            with suppress(Trouble):
                me = await self.call(self.bot.get_me(read_timeout=USERNAME_TIMEOUT))
                self.username = me.username or self.username

    async def set_menus(self, menus: Menus) -> None:
        from telegram import BotCommandScope

        for (language, scope), commands in menus.items():
            await self.call(self.bot.set_my_commands(commands, BotCommandScope(scope), language))

    async def call(self, call: Awaitable[T]) -> T:
        """Awaits one of `bot`'s methods, and raises only Trouble."""
        from telegram import error

        try:
            return await call
        except error.TelegramError as failure:
            said = failure.message.replace(self._token, "<token>").lower()
            trouble: Trouble
            match failure:
                case error.ChatMigrated():
                    trouble = Moved(failure.new_chat_id)
                case error.RetryAfter():
                    wait = failure.retry_after
                    trouble = Later(said, wait.total_seconds() if isinstance(wait, timedelta) else wait)
                case error.InvalidToken():
                    trouble = WrongToken()
                case error.Forbidden():
                    trouble = Unreachable(said)
                case error.BadRequest() if any(words in said for words in UNREACHABLE):
                    trouble = Unreachable(said)
                case error.BadRequest():
                    trouble = Gone(said) if any(words in said for words in GONE) else Trouble(said)
                case _:
                    trouble = Later(said)
        except (AttributeError, LookupError, TypeError, ValueError) as failure:
            # The library builds its objects from a reply without checking it.
            trouble = Later(f"the reply could not be read ({type(failure).__name__})")
        # Raised out here, so that no traceback chains to an error that holds the token.
        raise trouble


def _markup(keyboard: Keyboard) -> dict[str, Any]:
    """As plain data: the library's own buttons cost more to build than the whole message does to write."""
    rows = [[{name: value for name, value in zip(BUTTON, b, strict=True) if value} for b in row] for row in keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}
