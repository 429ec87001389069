"""Telegram's own parser. These calls are offline: never create a TDLib client, which would contact Telegram."""

import json

from tdjson import td_execute


def _execute(method, **arguments):
    answer = json.loads(td_execute(json.dumps({"@type": method, **arguments}).encode()))
    if answer["@type"] == "error":
        raise ValueError(answer["message"])
    return answer


def _pieces(text, entities):
    units = text.encode("utf-16-le")
    return [
        (
            entity["type"]["@type"].removeprefix("textEntityType"),
            units[2 * entity["offset"] : 2 * (entity["offset"] + entity["length"])].decode("utf-16-le"),
        )
        for entity in entities
    ]


def parse(html):
    """The plain text, and each piece of markup as (kind, text). Raises ValueError where Telegram would refuse."""
    answer = _execute("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    return answer["text"], _pieces(answer["text"], answer["entities"])


def found(text):
    """The commands, mentions and links that Telegram finds in plain text, as (kind, text)."""
    return _pieces(text, _execute("getTextEntities", text=text)["entities"])


def as_sent(html):
    """The text and entities once they are tidied for sending, which parseMarkdown does too, with those it finds."""
    parsed = _execute("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    tidied = _execute("parseMarkdown", text=parsed)
    return tidied["text"], tidied["entities"] + _execute("getTextEntities", text=tidied["text"])["entities"]
