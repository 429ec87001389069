"""A Telegram message as plain data, and the few ways in which sending one can fail."""

from enum import StrEnum
from typing import Literal, NamedTuple


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: Literal["primary", "success", "danger"] | None = None


Keyboard = tuple[tuple[Button, ...], ...]


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def is_photo(self) -> bool:
        """Any other file is sent as a document."""
        return self.name.endswith((".jpg", ".png"))


class Message(NamedTuple):
    html: str
    keyboard: Keyboard = ()
    secret: bool = False
    file: File | None = None
    # Arrives without a sound.
    silent: bool = False


class Sign(StrEnum):
    """The bot's reactions. Telegram allows only the emoji on a list of its own."""

    DONE = "👌"
    IN_PRIVATE = "✍"
    NO_ROOM = "🙊"


class Trouble(Exception):
    """Telegram did not do as asked. The text is Telegram's description: never the token or a message."""


class Later(Trouble):
    """Worth another try, though after a timeout the call may have worked. `seconds` is any wait that was named."""

    def __init__(self, description: str, seconds: float = 0) -> None:
        super().__init__(description)
        self.seconds = seconds


class WrongToken(Later):
    """Worth another try too, since the token can be replaced while the bot runs."""

    def __init__(self) -> None:
        super().__init__("the token was refused")


class Unreachable(Trouble):
    """Blocked, removed, muted or the topic is closed."""


class Moved(Trouble):
    """The group became a supergroup."""

    def __init__(self, chat: int) -> None:
        super().__init__("the group was upgraded")
        self.chat = chat


class Gone(Trouble):
    """The message was deleted, or is too old to edit."""
