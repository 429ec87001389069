"""Texts with only variables are filled in without the library, which must make no difference."""

import pytest

from handlers.text.catalogue import LANGUAGES
from handlers.text.messages import PLAIN, VARIABLE, Messages


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_text_is_what_the_library_would_make_of_it(language):
    messages = Messages(language)
    plain = {key: text for key in messages.keys() if PLAIN.fullmatch(text := messages._written(key)) and "{" in text}  # noqa: SIM118
    assert len(plain) > 100
    for key, text in plain.items():
        for value in (0, 999, r"{ $a } \1 7"):
            details = dict.fromkeys(VARIABLE.findall(text), value)
            assert messages.format(key, details) == messages._by_fluent(key, details)
