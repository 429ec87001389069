"""The night as a picture."""

import subprocess
import sys
from io import BytesIO
from itertools import combinations
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from game.facts import KINDS
from game.players import Player
from game.roles import ROLES
from game.rules.tokens import TOKENS
from game.verdict import Why
from handlers.picture import draw
from handlers.picture.beats import beats_of, route
from handlers.picture.canvas import has_icon
from handlers.picture.lettering import set_line, shortened, tidy
from handlers.picture.scene import BLOOD, DAWN, DEALT, TRADE, TROPHY, Scene
from handlers.picture.words import LABELS, lasting_tokens, words_for
from handlers.text.catalogue import LANGUAGES, Html, Texts, texts
from tests.game.notation import play
from tests.game.random_games import games

ROBBERY = play("robber werewolf seer | villager werewolf troublemaker", "p1 robber p2; p3 seer c1 c2", "2 1 1").result


def named(name, username=""):
    return ROBBERY.but(players=(Player(id=1, name=name, username=username), *ROBBERY.players[1:]))


def opened(png):
    return Image.open(BytesIO(png))


def glyphs(text):
    return [(font, glyph) for font, glyph, _, _ in set_line(text).glyphs]


def test_every_role_is_drawn_within_telegrams_limits_for_a_photo():
    undrawn = set(ROLES)
    for result in sorted((game.result for game in games()), key=lambda result: -len(result.dawn.events)):
        if undrawn & (dealt := {result.dawn.deal[seat] for seat in result.seated}):
            undrawn -= dealt
            image = opened(png := draw(result, texts()))
            assert (image.format, len(png) < 10_000_000, sum(image.size) <= 10_000) == ("PNG", True, True)
            assert image.height < 2 * image.width
    assert not undrawn


def test_a_night_in_which_nothing_happened_and_nobody_voted_is_drawn_the_same_each_time():
    result = play("villager hunter tanner").result
    assert draw(result, texts()) == draw(result, texts())


def test_every_thread_ends_where_its_card_did_and_never_runs_backwards():
    for dawn in (game.result.dawn for game in games()):
        beats = beats_of(dawn)
        assert {route(card, beats)[-1]: role for card, role in dawn.deal.items()} == dawn.cards
        for earlier, later in combinations(beats, 2):
            assert earlier.end <= later.start or not set(earlier.places) & set(later.places)


def test_every_look_is_drawn():
    for dawn in (game.result.dawn for game in games()):
        looks = [(seat, fact.places[0]) for seat, _, fact in dawn.events if fact.verb in ("saw", "copied")]
        drawn = [beat for beat in beats_of(dawn) if beat.kind.verb in ("saw", "copied", "revealed")]
        assert [(beat.seat, place) for beat in drawn for place in beat.places] == looks


def test_every_icon_that_may_be_drawn_is_in_the_font():
    icons = {each.icon for named in (ROLES, KINDS, TOKENS) for each in named.values()} | {TROPHY, TRADE}
    icons |= {ruling.icon for game in games() for ruling in game.result.rulings}
    assert [icon for icon in icons if icon and not has_icon(icon)] == []


def test_a_meeting_and_a_bite_are_drawn_once_and_only_changed_marks_lie_at_dawn():
    dawn = play("vampire master cupid seer | villager robber tanner", "p1 vampire p4; p2 vampire p4").result.dawn
    drawn = [(beat.kind.verb, beat.seat, beat.fellows, beat.places) for beat in beats_of(dawn)]
    assert drawn == [("met", "p1", (), ("p1", "p2")), ("bit", "p1", ("p2",), ("p4",))]
    assert lasting_tokens(dawn) == [("p4", "mark-vampire", ROLES["vampire"].icon)]


def test_a_card_keeps_its_colour_from_dusk_to_dawn_and_the_dead_are_crossed_out():
    scene = Scene(ROBBERY, texts())
    image = opened(scene.draw())
    assert image.getpixel((DEALT + 45, scene.y["p2"])) == scene.colour["werewolf"]
    assert image.getpixel((DAWN - 45, scene.y["p1"])) == scene.colour["werewolf"]
    assert [seat for seat in ROBBERY.seated if image.getpixel((DAWN, scene.y[seat])) == BLOOD] == ["p1"]


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "Nguyễn",
        "Олексій",
        "Ελένη",
        "王小明",
        "陳さくら",
        "김민준",
        "علی‌رضا 2",
        "שרה",
        "प्रिया",
        "สมชาย",
        "<b>&",
        "Ali علی",
        "🔥🔥",
    ],
)
def test_a_name_in_a_script_that_we_have_is_drawn_as_it_is(name):
    assert words_for(named(name, "user"), texts()).names["p1"] == ("", name)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("🌸𝓛𝓾𝓷𝓪🌸", ("", "🌸Luna🌸")),
        ("Jo 👨‍👩‍👧❤️🇳🇴", ("", "Jo 👨‍👩‍👧❤🇳🇴")),
        ("\u202eSam\n\tJo", ("", "Sam Jo")),
        ("🤖 Ash", ("🤖", "Ash")),
        ("👤 2", ("👤", "2")),
    ],
)
def test_a_name_is_made_plain_and_keeps_its_emoji_and_our_own_badge(name, drawn):
    assert words_for(named(name), texts()).names["p1"] == drawn


@pytest.mark.parametrize("name", ["ᏣᎳᎩ", "Sam ᏣᎳᎩ", "𠮷田", "...", "\u3164", "\u0301", ""])
def test_a_name_that_cannot_be_drawn_gives_way_to_the_username_and_then_the_seat(name):
    assert words_for(named(name, "user"), texts()).names["p1"].text == "@user"
    assert words_for(named(name), texts()).names["p1"].text == "№1"


@pytest.mark.parametrize("name", ["W" * 64, "Z" + "\u0301\u0316" * 30, "محمد" * 16])
def test_no_name_spills_out_of_its_place(name):
    plain, odd = (opened(draw(named(text), texts())) for text in ("Sam", name))
    _, top, right, bottom = ImageChops.difference(plain, odd).getbbox()
    assert right < DEALT - 34
    assert bottom - top <= 57


def test_arabic_letters_are_joined():
    alone, word = glyphs("س"), glyphs("سسس")
    assert len({*alone, *word}) == 4


def test_right_to_left_words_run_leftwards_and_their_numbers_do_not():
    assert glyphs("אב גד 12") == [glyph for letter in "12 דג בא" for glyph in glyphs(letter)]


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Ali علی", ["Ali ", "علی"]),
        ("علی Ali", ["Ali ", "علی"]),
        ("Al אב גד Jo", ["Al ", "גד", " ", "אב", " Jo"]),
        ("אב (Jo Li)", ["(Jo Li) ", "אב"]),
        ("علی 👨‍👩‍👧🇳🇴", ["🇳🇴", "👨‍👩‍👧", " ", "علی"]),
    ],
)
def test_words_of_both_directions_stand_in_reading_order(text, pieces):
    assert glyphs(text) == [glyph for piece in pieces for glyph in glyphs(piece)]


@pytest.mark.parametrize("emoji", ["🔥", "🇳🇴", "👩🏽‍🚀", "🏳️‍🌈"])
def test_an_emoji_is_one_sign(emoji):
    assert set_line(tidy(emoji, emoji=True)).ems == set_line("🐺").ems


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=12) | st.text("aעع1٢ .(\u200c\u200d\u0301\u2067🔥🇳", max_size=12))
def test_any_name_gets_a_label_that_can_be_drawn(name):
    assert set_line(words_for(named(name), texts()).names["p1"].text).ems > 0


def test_a_devanagari_vowel_sign_is_drawn_before_its_consonant():
    assert glyphs("कि")[-1] == glyphs("क")[0]


def test_a_long_text_ends_in_an_ellipsis():
    line = shortened("Bartholomew the Third", 5)
    assert (line.ems <= 5, line.glyphs[-1][:2]) == (True, glyphs("…")[0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_every_language_can_be_drawn(language):
    t = texts(language)
    whys = get_args(Why)
    said = [
        *map(t.role, ROLES),
        t.digits(1234567890),
        *(t(f"token-{name}") for name in TOKENS if t.has(f"token-{name}")),
        *(t(f"{name}-{kind}") for name, token in TOKENS.items() if token.at_first for kind in token.kinds),
        *(t(f"picture-{label}") for label in LABELS),
        *(t(f"verdict-{why}.title") for why in whys),
    ]
    assert [text for text in said if not set_line(tidy(text.plain), serif=True)] == []
    assert opened(draw(ROBBERY, t)).width == 1080


def test_a_language_that_cannot_be_drawn_gives_way_to_english():
    class Cherokee(Texts):
        def role(self, name):
            return Html("ᏩᏯ")

    assert draw(ROBBERY, Cherokee("en")) == draw(ROBBERY, texts("en"))


def test_for_a_right_to_left_reader_dusk_is_on_the_right():
    t = Texts("en")
    t.right_to_left = True
    scene = Scene(ROBBERY, t)
    assert opened(scene.draw()).getpixel((1080 - DEALT - 45, scene.y["p2"])) == scene.colour["werewolf"]


def test_the_imaging_libraries_are_loaded_only_to_draw():
    code = "import sys, handlers.cli, handlers.deliver, handlers.timer, handlers.webhook; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"PIL", "uharfbuzz"}.isdisjoint(loaded)
