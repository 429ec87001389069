"""What Telegram marks in a text: the commands and mentions in what people type, and the formatting of our HTML.

It marks no command or mention inside a link; we find no links.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from infra.local.playground.markup import Span, length, parse

NAME = "[A-Za-z0-9_]"
MARKED = re.compile(
    rf"(?<![\w/<>])(?P<bot_command>/{NAME}{{1,64}}(?:@{NAME}{{3,32}}|(?!@)))(?![\w/<>])"
    rf"|(?<!\w)(?P<mention>@(?:{NAME}{{4,32}}|gif|nft|pic|ufc|vid))(?!\w)"
)
USER_LINK = "tg://user?id="
KINDS = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "s": "strikethrough",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
}


class Entity(NamedTuple):
    kind: str
    offset: int
    text: str

    def wire(self) -> dict[str, Any]:
        return {"type": self.kind, "offset": self.offset, "length": len(self.text)}


def find(text: str) -> Iterator[Entity]:
    for match in MARKED.finditer(text):
        yield Entity(str(match.lastgroup), length(text[: match.start()]), match[0])


def formatting(html: str) -> list[dict[str, Any]]:
    """An entity for each tag. Telegram may split or join them, but they cover the same letters."""
    plain, tree = parse(html)
    spans, text = [], ""

    def walk(nodes: list[Span | str]) -> None:
        nonlocal text
        for node in nodes:
            if isinstance(node, str):
                text = (text + node).lstrip()
            else:
                start = length(text)
                walk(node.children)
                spans.append((start, min(length(text), length(plain)), node))

    walk(tree)
    spans.sort(key=lambda span: (span[0], -span[1]))
    return [_kind(span) | {"offset": start, "length": end - start} for start, end, span in spans if end > start]


def _kind(span: Span) -> dict[str, Any]:
    match span.tag, span.attributes:
        case "a", {"href": str(url)} if url.startswith(USER_LINK):
            user = {"id": int(url.removeprefix(USER_LINK)), "is_bot": False, "first_name": "Someone"}
            return {"type": "text_mention", "user": user}
        case "a", {"href": url}:
            return {"type": "text_link", "url": url}
        case "blockquote", {"expandable": _}:
            return {"type": "expandable_blockquote"}
        case "tg-time", {"unix": str(at)}:
            return {"type": "date_time", "unix_time": int(at), "date_time_format": span.attributes.get("format", "")}
    return {"type": KINDS.get(span.tag, span.tag)}
