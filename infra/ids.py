"""Telegram's ids of people and groups, as people type and paste them."""

import re
import unicodedata

DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
WORD = re.compile(r"[^\s,;،、\[\]()<>`\"'“”‘’«»]+")
# What may stand before an id: a label, or the start of a link to a person or to a chat in Telegram Web.
ID = re.compile(r"(?:id[:=]?|tg://user\?id=|\S*web\.telegram\.org/\w+/#)?(-?[0-9]{1,19})\.?")
# A link to a supergroup's message has the group's id without its -100.
MESSAGE_LINK = re.compile(r"(?:https?://)?t\.me/c/([0-9]{1,13})(?:/\S*)?")
IN_THOUSANDS = re.compile(r"(?<![0-9])-?[0-9]{1,3}(?:[ ,.'][0-9]{3}){2,}(?![0-9])")
FILLERS = ("id", "id:", "and", "&")
SUPERGROUPS = -1_000_000_000_000


class NotAnId(Exception):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


def plain_digits(text: str) -> str:
    """With ASCII digits and minus signs, and none of the invisible marks that come along in a paste."""
    signs = (sign for sign in unicodedata.normalize("NFKC", text) if unicodedata.category(sign) != "Cf")
    return "".join(str(unicodedata.decimal(sign, sign)) for sign in signs).translate(DASHES)


def read_ids(text: str) -> list[int]:
    """In the order typed, each once."""
    text = plain_digits(text)
    # It would otherwise be read as several people.
    if grouped := IN_THOUSANDS.search(text):
        raise NotAnId(grouped[0])
    return [*dict.fromkeys(_id(word) for word in WORD.findall(text) if word.lower() not in FILLERS)]


def _id(word: str) -> int:
    if link := MESSAGE_LINK.fullmatch(word.lower()):
        return SUPERGROUPS - int(link[1])
    if plain := ID.fullmatch(word.lower()):
        return int(plain[1])
    raise NotAnId(word)
