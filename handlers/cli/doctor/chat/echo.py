"""How the message that Telegram says it shows differs from the one that we sent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from infra.local.playground import entities, markup
from infra.messages import Message
from infra.telegram import BUTTON

Json = dict[str, Any]
# An entity's type, and whom or when it names.
Kind = tuple[str, object]

# Telegram takes bold and italics off these. It takes a spoiler off them too, which would be a fault of ours.
UNSTYLED, STYLES = ("code", "date_time"), ("bold", "italic")
QUOTED = 24


def differences(message: Message, reply: Json) -> Iterator[str]:
    text, shown = markup.parse(message.html)[0], reply.get("text") or reply.get("caption", "")
    if shown == text:
        marked = reply.get("entities") or reply.get("caption_entities", [])
        yield from _formatting(text, entities.formatting(message.html), marked)
    else:
        same = sum(takewhile(bool, map(str.__eq__, text, shown)))
        yield f"after {same} characters, {text[same : same + QUOTED]!r} came back as {shown[same : same + QUOTED]!r}"
    yield from _buttons(message, reply)
    if message.secret and not reply.get("has_protected_content"):
        yield "it is not protected from forwarding"
    if file := message.file:
        if file.is_photo:
            if not reply.get("photo"):
                yield "it did not come back as a photo"
        elif reply.get("document", {}).get("file_name") != file.name:
            yield f"it did not come back as a file named {file.name}"


def _formatting(text: str, wanted: list[Json], marked: list[Json]) -> Iterator[str]:
    """Letter by letter, since Telegram splits and joins entities, and moves their ends over spaces."""
    units = text.encode("utf-16-le")

    def letters(start: int, count: int) -> str:
        return units[2 * start : 2 * (start + count)].decode("utf-16-le", "replace")

    def covered(listed: Iterable[Json]) -> defaultdict[Kind, set[int]]:
        places = defaultdict[Kind, set[int]](set)
        for entity in listed:
            kind = entity["type"], entity.get("user", {}).get("id") or entity.get("unix_time")
            span = range(entity["offset"], entity["offset"] + entity["length"])
            places[kind].update(at for at in span if not letters(at, 1).isspace())
        return places

    def first(places: set[int]) -> str:
        return repr(letters(min(places), QUOTED).partition("\n")[0])

    ours, theirs = covered(wanted), covered(marked)
    commands = covered(entity.wire() for entity in entities.find(text))
    unstyled = {at for (name, _), places in ours.items() if name in UNSTYLED for at in places}
    for kind, places in ours.items():
        if lost := places - theirs[kind] - (unstyled if kind[0] in STYLES else set()):
            yield f"its {kind[0]} formatting was lost at {first(lost)}"
    for kind, places in theirs.items():
        if added := places - ours[kind] - commands[kind]:
            yield f"Telegram added {kind[0]} formatting at {first(added)}"


def _buttons(message: Message, reply: Json) -> Iterator[str]:
    rows = reply.get("reply_markup", {}).get("inline_keyboard", [])
    sent, shown = [len(row) for row in message.keyboard], [len(row) for row in rows]
    if sent != shown:
        yield f"{sum(sent)} buttons in {len(sent)} rows came back as {sum(shown)} in {len(shown)}"
        return
    changed: dict[str, str] = {}
    for ours, theirs in zip(message.keyboard, rows, strict=True):
        for button, echo in zip(ours, theirs, strict=True):
            for field, value in zip(BUTTON, button, strict=True):
                if echo.get(field) != value:
                    changed.setdefault(field, f"a button's {field} {value!r} came back as {echo.get(field)!r}")
    yield from changed.values()
