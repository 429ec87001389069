"""One language's Fluent files. Parsing them all would be a tenth of a cold start, so each text waits until needed."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LOCALES = Path(__file__).parent / "locales"
ENTRY = re.compile(r"^([a-z][\w-]*) =(.*(?:\n(?![a-z#]).*)*)", re.MULTILINE)
ATTRIBUTE = re.compile(r"\n +\.([\w-]+) *=")
REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")


@cache
def source(language: str) -> str:
    return "".join("\n" + path.read_text(encoding="utf-8") for path in sorted((LOCALES / language).glob("*.ftl")))


class Messages:
    """A key is a message's name, or `NAME.ATTRIBUTE`."""

    def __init__(self, language: str) -> None:
        self.language, self.source = language, source(language)
        self.has, self._entry, self._parse = cache(self._holds), cache(self._find), cache(self._add)

    def _holds(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        value, *attributes = ATTRIBUTE.split(self._entry(name))
        return attribute in attributes[::2] if attribute else bool(value.strip())

    def keys(self) -> list[str]:
        entries = ENTRY.findall(self.source)
        keys = (name + end for name, body in entries for end in ("", *(f".{a}" for a in ATTRIBUTE.findall(body))))
        return list(filter(self.has, keys))

    def format(self, key: str, details: Mapping[str, str | int]) -> str:
        """Raises a LookupError if the text, or something that it refers to, is not there."""
        name, _, attribute = key.partition(".")
        if not self.has(key):
            raise KeyError(key)
        self._parse(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(details))
        if errors:
            raise LookupError(key, *errors)
        return str(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self.language], use_isolating=False)

    def _find(self, name: str) -> str:
        start = self.source.find(f"\n{name} =") + 1
        return entry[2] if start and (entry := ENTRY.match(self.source, start)) else ""

    def _add(self, name: str) -> None:
        if body := self._entry(name):
            self._bundle.add_resource(FluentResource(f"{name} ={body}"))
            for reference in set(REFERENCE.findall(body)) - {name}:
                self._parse(reference)


messages = cache(Messages)
