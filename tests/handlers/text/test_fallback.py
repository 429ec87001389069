"""What a language lacks is said in English."""

import sys

import pytest

from handlers.cli import untranslated
from handlers.rooms import Room, TableId
from handlers.screens.parts.screen import Audience
from handlers.text import catalogue, messages
from handlers.text.catalogue import Texts, texts
from tests import tdlib

FEW = """
direction = {direction}
group-stem = grup
left = {{ $name }} pergi.
goal-village = Tangkap serigala.
day-talk--aliens = Siapa alien?
team-blob = {{ role-blob }}
role-seer = Peramal
    .tip = Bicaralah.
"""


@pytest.fixture
def partial(monkeypatch):
    """Makes a language that has only a few texts."""

    def make(language, direction="ltr"):
        few = messages.Messages(language)
        few.source = FEW.format(direction=direction)
        for module in (catalogue, untranslated):
            monkeypatch.setattr(module, "messages", lambda name: few if name == language else messages.messages(name))
        return Texts(language)

    return make


def test_a_missing_text_attribute_or_reference_is_english(partial):
    t = partial("ru")
    assert (t("left", name="Ann"), t.role("seer"), t("role-seer.tip")) == ("Ann pergi.", "Peramal", "Bicaralah.")
    for key in ("practice", "role-seer.does", "team-blob"):
        assert t.has(key)
        assert t(key) == texts()(key)
    assert {"🔮Peramal", texts()("button-board")} <= set(t.labels)
    assert "🔮Seer" not in t.labels


def test_a_text_that_english_lacks_too_is_an_error(partial):
    for key in ("no-such-text", "role-seer.nothing", "say-claim"):
        assert not partial("ru").has(key)
        with pytest.raises(LookupError):
            partial("ru")(key)
    with pytest.raises(LookupError):
        partial("ru")("left")


@pytest.mark.parametrize("language", ["ru", "zh"])
def test_english_keeps_its_own_plurals(partial, language):
    assert [partial(language)("minutes", count=n) for n in (1, 21)] == ["1 minute", "21 minutes"]


def test_an_edition_in_english_beats_a_translation_that_is_untrue_of_the_game(partial):
    t = partial("ru")
    t.editions = ("aliens", "monsters")
    assert t("goal-village") == texts()("goal-village--aliens")
    assert t("day-talk") == "Siapa alien?"


def test_english_runs_left_to_right_in_a_right_to_left_page_and_its_commands_work(partial):
    t = partial("fa", "rtl")
    assert t.page(t("practice")) == "\u200f\u2066Practice\u2069"
    assert t("list-comma") == ", "
    text, _ = tdlib.parse(Audience(Room(TableId(1), 1), "our_bot", t).message(t("welcome")).html)
    assert ("BotCommand", "/startgame@our_bot") in tdlib.found(text)


def test_the_command_lists_what_is_missing(partial, monkeypatch, capsys):
    partial("ru")
    monkeypatch.setattr(sys, "argv", ["untranslated", "RU", "en"])
    untranslated.main()
    first, *keys, last = (line.strip() for line in capsys.readouterr().out.splitlines())
    total = len(messages.messages("en").keys())
    assert (first, last) == (f"ru: {total - 8} of {total} texts missing", f"en: 0 of {total} texts missing")
    assert {"practice", "role-seer.does"} <= set(keys)
    assert not {"left", "role-seer.tip"} & set(keys)
