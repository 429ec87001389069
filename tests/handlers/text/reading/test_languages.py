"""Decks and times are read in every language at once, so one language's word must not change another's sense."""

import pytest

from handlers.text.catalogue import LANGUAGES, texts
from handlers.text.reading.decks import known_for, read_deck
from handlers.text.reading.durations import UNITS, read_duration
from handlers.text.reading.words import words


def test_a_deck_is_read_in_the_languages_that_have_all_its_words():
    assert known_for("dua serigala, seer").languages == ("en", "id")
    assert read_deck("dua serigala, провидец, ladrón") == ("werewolf", "werewolf", "seer", "robber")


@pytest.mark.parametrize("language", LANGUAGES)
def test_joining_words_add_nothing_to_a_deck(language):
    t = texts(language)
    for word in t("deck-joining-words").plain.split(","):
        assert read_deck(f"{t.role('seer')} {word} {t.role('robber')}") == ("seer", "robber"), word


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_languages_times_mean_what_it_says(language):
    t = texts(language)
    for unit, listed in zip(UNITS, t("time-unit-words").split(";"), strict=True):
        assert {read_duration(f"2 {word}") for word in listed.split(",")} == {(2 * unit,)}, listed
    for count, listed in enumerate(t("deck-number-words").split(";"), 1):
        for word in (word for word in listed.split(",") if len(words(word)) == 1):
            assert read_duration(f"{word} min") == (count * 60,), word


@pytest.mark.parametrize("two", ["۲", "٢"])
def test_persian_and_arabic_digits_are_read(two):
    assert read_deck(f"{two} گرگینه") == ("werewolf", "werewolf")
    assert read_duration(f"{two} دقیقه") == (120,)
