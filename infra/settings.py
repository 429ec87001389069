"""What the person who runs the bot sets in the environment. A bad value ends the program with one line."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from infra.ids import NotAnId, read_ids
from infra.telegram import API_URL

NAMES = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_API_URL", "ONUW_DB", "ONUW_ALLOWED_CHATS", "ONUW_HEALTH", "ONUW_OWNER")
PADDING = " \t\r\n\"'“”‘’\ufeff"
HOW_TO_GET_A_TOKEN = "Send /newbot to @BotFather in Telegram to get one; it looks like 123456:ABC-DEF."


@dataclass(frozen=True)
class Settings:
    # Empty when it is not set: the demo needs none, and AWS keeps it elsewhere.
    token: str = field(repr=False)
    api_url: str
    db: Path
    allowed_chats: frozenset[int]
    health: tuple[str, int] | None = None
    owners: frozenset[int] = frozenset()

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        def setting(name: str) -> str:
            return environment.get(name, "").strip(PADDING)

        return cls(
            token=setting("TELEGRAM_BOT_TOKEN") and read_token(setting("TELEGRAM_BOT_TOKEN"), "TELEGRAM_BOT_TOKEN"),
            api_url=_api_url(setting("TELEGRAM_API_URL") or API_URL),
            db=read_db(environment),
            allowed_chats=_chats(setting("ONUW_ALLOWED_CHATS")),
            health=_address(setting("ONUW_HEALTH")),
            owners=_owners(setting("ONUW_OWNER")),
        )


def read_db(environment: Mapping[str, str] = os.environ) -> Path:
    """For a command that another setting's mistake should not stop."""
    return Path(environment.get("ONUW_DB", "").strip(PADDING) or "onuw.db").expanduser()


def read_token(text: str, source: str) -> str:
    token = text.strip(PADDING).removeprefix("bot")
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
        raise SystemExit(f"{source} is not a bot token. {HOW_TO_GET_A_TOKEN}")
    return token


def _api_url(text: str) -> str:
    url = text.rstrip("/").removesuffix("/bot")
    # The value is not repeated: people paste addresses with the token in them.
    if not re.fullmatch(r"https?://[^\s/]+(/[^\s:]*)?", url):
        raise SystemExit("TELEGRAM_API_URL should be a scheme and a host, such as http://127.0.0.1:8081.")
    return url


def _address(text: str) -> tuple[str, int] | None:
    """Only a host that is named opens the port to other machines."""
    if not text:
        return None
    found = re.fullmatch(r"(?:http://)?(?:(\[[0-9a-f:]+\]|[a-z0-9.-]*) *: *)?([0-9]{1,5})/?", text.lower())
    if not found or not 0 < int(found[2]) <= 65535:
        raise SystemExit("ONUW_HEALTH takes a port up to 65535, such as 8642, or HOST:PORT, such as 0.0.0.0:8642.")
    return (found[1] or "127.0.0.1").strip("[]"), int(found[2])


def _chats(text: str) -> frozenset[int]:
    # Here a comma or a space always parts two ids, however short they are.
    text = re.sub(r"[,\s]", ";", text)
    return _ids(text, "ONUW_ALLOWED_CHATS takes chat ids, such as -1001234567890, and {!r} is not one.")


def _owners(text: str) -> frozenset[int]:
    refusal = "ONUW_OWNER takes a person's id, such as 123456789, and {!r} is not one. Send /id to the bot for yours."
    owners = _ids(text, refusal)
    if min(owners, default=1) <= 0:
        raise SystemExit(refusal.format(str(min(owners))))
    return owners


def _ids(text: str, refusal: str) -> frozenset[int]:
    try:
        return frozenset(read_ids(text))
    except NotAnId as error:
        # A token that was pasted here by mistake is cut at its colon.
        raise SystemExit(refusal.format(re.sub(r"(?<=[0-9]:).+", "…", error.word))) from None
