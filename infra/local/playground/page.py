"""The playground in a browser: the page's files, what it shows, and what its buttons do."""

import json
import secrets
from collections.abc import Callable
from importlib.resources import files

from infra.local.playground import markup
from infra.local.playground.chats import BOT, Chat, Json, Post, User
from infra.local.playground.people import Playground
from infra.local.playground.server import Response, Server, refuse
from infra.messages import Button

FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/messages.js": ("messages.js", "text/javascript"),
    "/composer.js": ("composer.js", "text/javascript"),
    "/moon.svg": ("moon.svg", "image/svg+xml"),
    "/village.svg": ("village.svg", "image/svg+xml"),
    "/stars.svg": ("stars.svg", "image/svg+xml"),
}
MOST_PEOPLE = 12
POSTS_SHOWN = 200
WAIT_SECONDS = 20


class Page(Server):
    """Shows one group, and each of its members' private chat with the bot."""

    def __init__(self, playground: Playground, group: Chat, port: int = 0) -> None:
        super().__init__(playground, port)
        self.group = group
        # Both are kept up by whoever runs the bot: each chat's next wake, and how to move the clock to it.
        self.next_wakes: dict[int, int] = {}
        self.skip: Callable[[int], None] = lambda chat: None
        # Tells a page that was left open that this is another demo.
        self._run = secrets.token_hex(8)

    def route(self, verb: str, path: str, params: Json) -> Response:
        match verb, path.split("/")[1:], params:
            case "GET", _, _ if path in FILES:
                name, kind = FILES[path]
                return Response(200, (files(__package__) / "static" / name).read_bytes(), kind)
            case "GET", ["state"], _:
                with self.changed:
                    self.changed.wait_for(lambda: params.get("after") != self._stamp() or not self.open, WAIT_SECONDS)
                    return _json(self._state())
            case "GET", ["file", chat, post], _:
                return self._file(chat, post)
            case "POST", ["skip"], {"chat": int(chat_id)}:
                self.skip(chat_id)
                return _json({})
            case "POST", ["add" | "say" | "tap" | "open" as act], _:
                try:
                    with self.acting():
                        return _json(self._act(act, params))
                except LookupError:
                    return refuse(404, "There is no such person, chat or message.")
                except ValueError as wrong:
                    return refuse(400, str(wrong))
        return super().route(verb, path, params)

    def _act(self, act: str, params: Json) -> Json:
        playground = self.playground
        match act, params:
            case "add", {"name": str(name), "language": str(language)}:
                if len(self.group.members) >= MOST_PEOPLE:
                    raise ValueError(f"The playground holds {MOST_PEOPLE} people.")
                user = playground.add_user(_typed(name, "A name", 64), language=_typed(language, "A language", 16))
                playground.enter(user, self.group)
                return {"user": user.id}
            case "say", {"user": int(user_id), "chat": int(chat_id), "text": str(text)}:
                user, chat = self._member(user_id, chat_id)
                answered = _find(chat, params["reply"]) if params.get("reply") else None
                playground.say(user, chat, _typed(text, "A message", 4096), reply_to=answered)
                return {}
            case "tap", {"user": int(user_id), "chat": int(chat_id), "post": int(post_id), "data": str(data)}:
                user, chat = self._member(user_id, chat_id)
                playground.tap(user, _find(chat, post_id), Button("", data))
                return {}
            case "open", {"user": int(user_id), "url": str(url)}:
                playground.follow(playground.users[user_id], url)
                return {}
        raise ValueError("A field is missing, or of the wrong kind.")

    def _member(self, user_id: int, chat_id: int) -> tuple[User, Chat]:
        chat = self.playground.chats[chat_id]
        return chat.members[user_id], chat

    def _file(self, chat_id: str, post_id: str) -> Response:
        with self.changed:
            for chat in self.playground.chats.values():
                for post in chat.posts if str(chat.id) == chat_id else ():
                    if post.file and str(post.id) == post_id:
                        kind = "image/png" if post.file.content.startswith(b"\x89PNG") else "image/jpeg"
                        return Response(200, post.file.content, kind if post.photo else "application/octet-stream")
        return refuse(404)

    def _stamp(self) -> str:
        return f"{self._run}.{self.version}"

    def _state(self) -> Json:
        playground, people = self.playground, self.group.members.values()
        return {
            "run": self._run,
            "stamp": self._stamp(),
            "now": playground.now(),
            "bot": {"id": BOT.id, "name": BOT.name, "username": playground.username},
            "group": self._chat(self.group),
            "people": [
                {
                    "id": user.id,
                    "name": user.name,
                    "chat": self._chat(user.chat),
                    "menus": {"group": playground.menu(user, self.group), "private": playground.menu(user, user.chat)},
                    "popups": [{"text": tap.text, "alert": tap.alert} for tap in user.popups],
                    "visits": user.visits,
                }
                for user in people
            ],
        }

    def _chat(self, chat: Chat) -> Json:
        posts = [_post(post) for post in chat.posts[-POSTS_SHOWN:]]
        return {"id": chat.id, "title": chat.title, "wake": self.next_wakes.get(chat.id), "posts": posts}


def _find(chat: Chat, post_id: object) -> Post:
    for post in chat.posts:
        if post.id == post_id:
            return post
    raise LookupError(post_id)


def _post(post: Post) -> Json:
    """Text goes as a tree of spans, so that the page never parses markup."""
    file = post.file and {"name": post.file.name, "size": len(post.file.content), "photo": post.photo}
    return {
        "id": post.id,
        "from": post.sender.id,
        "name": post.sender.name,
        "at": post.at,
        "spans": markup.parse(post.html)[1] if post.html else [post.text],
        "keyboard": [[button._asdict() for button in row] for row in post.keyboard],
        "file": file,
        "service": post.service is not None,
        "secret": post.secret,
        "edits": post.edits,
        "reaction": post.reaction,
        "reply": post.reply_to and {"name": post.reply_to.sender.name, "text": post.reply_to.text},
    }


def _typed(text: str, what: str, limit: int) -> str:
    if not 1 <= len(text.strip()) <= limit:
        raise ValueError(f"{what} takes 1 to {limit:,} characters.")
    return text.strip().encode(errors="replace").decode()


def _json(value: Json) -> Response:
    return Response(200, json.dumps(value).encode())
