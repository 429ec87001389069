"""Which group is meant, and whether the bot is in it."""

import re
from argparse import ArgumentTypeError
from contextlib import suppress
from functools import partial
from typing import Any

from handlers.cli.doctor.chat.visit import Visit
from handlers.text import names
from infra.ids import SUPERGROUPS, plain_digits
from infra.messages import Later, Moved, Trouble
from infra.settings import PADDING

GROUPS = ("group", "supergroup")
HOW_TO_FIND_THE_ID = (
    "Send /id in the group for its id, such as -1001234567890. If the bot is stopped, give the group's address "
    "at web.telegram.org/a, or a t.me/c/… link to one of its messages."
)
MESSAGE_LINK = re.compile(r"(?:https?://)?t\.me/c/(\d{1,12})(?:/(\d{1,9})(?=/\d))?(?:/\d+)?/?(?:\?.*)?", re.IGNORECASE)
ID = re.compile(r"(?:\S*web\.telegram\.org/\S*#)?(-?\d{1,16})(?:_(\d{1,9}))?", re.IGNORECASE)
GENERAL_TOPIC = 1


class WrongGroup(Exception):
    """Why the check cannot run there, and what to do."""


def read_chat(typed: str) -> tuple[int, int]:
    """The chat, and the topic or 0."""
    text = plain_digits(typed).strip(PADDING)
    if found := MESSAGE_LINK.fullmatch(text):
        chat = SUPERGROUPS - int(found[1])
    elif found := ID.fullmatch(re.sub(r"[\s,]", "", text)):
        chat = int(found[1])
    else:
        # The text is not repeated, since it may be the token.
        raise ArgumentTypeError(f"that is not a group's id. {HOW_TO_FIND_THE_ID}")
    topic = int(found[2] or 0)
    return chat, 0 if topic == GENERAL_TOPIC else topic


async def find_group(visit: Visit, bot: str) -> dict[str, Any]:
    """What getChat says of it."""
    if visit.chat >= 0:
        private = f"{visit.chat} would be a private chat. The check needs a group, whose id is negative."
        raise WrongGroup(await _meant(visit) or f"{private} {HOW_TO_FIND_THE_ID}")
    try:
        chat: dict[str, Any] = await visit.ask(partial(visit.telegram.bot.get_chat, visit.chat))
    except (Later, Moved):
        raise
    except Trouble as trouble:
        advice = f"Add it with https://t.me/{bot}?startgroup, or check the id. {HOW_TO_FIND_THE_ID}"
        raise WrongGroup(
            await _meant(visit) or f"@{bot} is in no group with the id {visit.chat} (“{trouble}”). {advice}"
        ) from None
    if chat["type"] not in GROUPS:
        raise WrongGroup(f"“{title(chat)}” is a {chat['type']}. The check needs a group.")
    if visit.topic and not chat.get("is_forum"):
        raise WrongGroup(f"“{title(chat)}” has no topics. Run this with --chat {visit.chat}.")
    return chat


def title(chat: dict[str, Any]) -> str:
    return names.clean(chat.get("title", ""))


async def _meant(visit: Visit) -> str | None:
    """Ids get copied without their minus, and some apps show a supergroup's without its -100."""
    for other in {-abs(visit.chat), SUPERGROUPS - abs(visit.chat)} - {visit.chat}:
        with suppress(Trouble):
            chat = await visit.ask(partial(visit.telegram.bot.get_chat, other))
            if chat["type"] in GROUPS:
                return f"{visit.chat} is not a group's whole id. For “{title(chat)}”, run this with --chat {other}."
    return None
