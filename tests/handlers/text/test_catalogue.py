"""Every catalogue against the English one, and the English one against the code."""

import re
from functools import cache
from random import Random
from typing import get_args

import pytest
from babel import Locale
from fluent.syntax import ast, parse, visitor

from game import verdict
from game.decks import deck
from game.decks.presets import PRESETS
from game.night.dawn import as_roles, dawn_of
from game.night.replay import Chosen, Night
from game.players import Player
from game.results import result
from game.roles import ROLES
from game.rules.places import SEATS
from game.rules.script import Setup
from game.rules.tokens import TOKENS
from game.table.settings import Settings
from game.table.views import GameView, SeatView
from game.teams import TEAMS
from handlers.rooms import Room, TableId
from handlers.screens.menus import settings
from handlers.screens.parts.limits import LONGEST_POP_UP, length
from handlers.screens.parts.pop_ups import pages
from handlers.screens.parts.screen import Audience
from handlers.screens.play import dawn
from handlers.text.catalogue import ENGLISH, LANGUAGES, Html, texts
from handlers.text.messages import messages, source
from infra.local.playground import markup
from tests import ROOT, tdlib
from tests.game.computer.vote.whys import whys
from tests.handlers.decks import deck_with

IN_POP_UPS = re.compile(r"toast-|refusal-(?!record)|pop-up-|forgotten|extended|deck-fits")
NUMBERS = {"count", "more", "gap", "round", "rounds", "most", "fewest", "extra", "players", "number", "percent"}


class Parts(visitor.Visitor):
    def __init__(self, pattern):
        self.elements = pattern.elements
        self.variables, self.plurals, self.words, self.references = set(), [], set(), set()
        self.visit(pattern)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):
        keys = {variant.key.name for variant in node.variants if isinstance(variant.key, ast.Identifier)}
        if node.selector.id.name in NUMBERS or "other" in keys:
            self.plurals.append(keys)
        else:
            self.words |= keys
        self.generic_visit(node)


@cache
def catalogue(language):
    entries = parse(source(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    patterns = [
        (entry.id.name + suffix, pattern)
        for entry in entries
        if isinstance(entry, ast.Message)
        for suffix, pattern in [("", entry.value), *((f".{a.id.name}", a.value) for a in entry.attributes)]
    ]
    assert len(dict(patterns)) == len(patterns), "a text is given twice"
    return {key: Parts(pattern) for key, pattern in patterns if pattern}


SOURCE = catalogue(ENGLISH)


def filled(language, key, number):
    """With the longest that each placeholder can be."""
    details = {name: number if name in NUMBERS else "W" * 32 for name in SOURCE[key].variables}
    return texts(language)(key, **details)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_english_keys_and_their_placeholders(language):
    found = catalogue(language)
    assert found.keys() - SOURCE.keys() == set()
    assert found.keys() >= {"language-name", "direction"}
    assert messages(language).keys() == list(found), "write each as `key = text`"
    for key, parts in found.items():
        assert parts.references <= SOURCE.keys(), key
        if all(isinstance(element, ast.TextElement) for element in parts.elements):
            assert texts(language)(key) == "".join(element.value for element in parts.elements), key
        # A language without plurals need not look at a count that English only selects by.
        only_selects = {"count"} if SOURCE[key].plurals and "23" not in filled(ENGLISH, key, 23) else set()
        assert SOURCE[key].variables - only_selects <= parts.variables <= SOURCE[key].variables, key
        assert parts.words == SOURCE[key].words, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_use_the_languages_own_forms_and_direction(language):
    locale = Locale.parse(language)
    assert texts(language)("direction") == locale.text_direction
    found = catalogue(language)
    for key, parts in found.items():
        assert all(forms <= {*locale.plural_form.tags, "other"} for forms in parts.plurals), key
    if locale.plural_form(2) != locale.plural_form(5):
        assert filled(language, "minutes", 2)[1:] != filled(language, "minutes", 5)[1:]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_sound_html_keeps_its_commands_and_fits_where_it_is_shown(language):
    for key in SOURCE:
        for number in (0, 1, 2, 5, 13):
            text = filled(language, key, number)
            markup.parse(text)
            commands = [
                set(re.findall(r"(?<![<\w])/[a-z]+", t, re.ASCII)) for t in (text, filled(ENGLISH, key, number))
            ]
            assert commands[0] == commands[1], key
            if IN_POP_UPS.match(key):
                assert length(text.plain) <= LONGEST_POP_UP, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_night_fits_its_pop_up_whole(language):
    players = {seat: Player(id=n, name=f"{n}" + "W" * 23) for n, seat in enumerate(SEATS, 1)}
    crowded = "doppelganger werewolf werewolf alpha_wolf mystic_wolf dream_wolf squire thing curator beholder seer"
    cards = [*crowded.split(), "apprentice_seer", "aura_seer", "minion", "witch"]
    busy = [
        "copycat",
        "doppelganger",
        "cupid",
        "curator",
        "thing",
        "empath",
        "body_snatcher",
        "groob",
        "nostradamus",
        "marksman",
        "count",
    ]
    shortened = 0
    for seed in range(400):
        chance = Random(seed)
        dealt = (tuple(cards), deck_with(busy, len(SEATS), chance), deck_with([], len(SEATS), chance))[seed % 3]
        deal, setup = deck.deal(dealt, chance), Setup(True, deck.draw_script(dealt, str(seed)), True)
        night = dawn_of(Night(as_roles(deal), Chosen(lambda asked: chance.choice(asked.options)), setup).play())  # noqa: B023
        game = GameView("", "", "day", 1, players, dealt, Settings(), 0, 0, 0)
        for seat in SEATS:
            text = dawn.pop_up(texts(language), game, SeatView(seat, deal[seat], night.facts(seat)))
            shown = [page.plain for page in pages(texts(language), text)]
            assert max(map(length, shown)) <= LONGEST_POP_UP, shown
            assert [row for page in shown for row in page.splitlines() if row[0] != "…"] == text.plain.splitlines()
            shortened += len(shown) > 1
            assert len(shown) == 1 or deck.has_dusk(dealt), text
    assert shortened < 400 * len(SEATS) / 50


def verdicts():
    """The texts of random votes, with any Marks and any announcement."""
    chance, seats = Random(0), SEATS[:4]
    roles = sorted({verdict.plainest(role) for role in ROLES})
    marks = [*TOKENS["mark"].kinds, *["clarity"] * 16]
    for _ in range(20_000):
        few = chance.sample(roles, 4)
        table, votes, held = ({seat: chance.choice(among) for seat in seats} for among in (few, seats, marks))
        announced = {"nostradamus": ROLES[chance.choice(roles)].team}
        vote = verdict.judgement(table, votes, {}, {"mark": held}, {}, announced)
        yield f"verdict-{verdict.verdict_of(vote).why}.title"
        yield from (f"cause-{cause}" for cause in verdict.grounds(vote).values())
        yield from (f"reveal-{ruling.rule}" for ruling in vote.rulings)


def test_every_text_that_the_code_names_is_in_the_catalogue():
    code = "".join(path.read_text() for folder in ("game", "handlers") for path in (ROOT / folder).rglob("*.py"))
    named = {
        *re.findall(r'\b(?:t|own|say)\(\s*"([a-z.-]+)"', code),
        *(f"refusal-{reason}" for reason in re.findall(r'Refusal\("([a-z-]+)"', code)),
        *(f"role-{role}{part}" for role in ROLES for part in ("", ".also", ".does", ".tip")),
        *(f"{name}-{kind}.does" for name, token in TOKENS.items() for kind in token.kinds if kind),
        *(f"token-{name}.board" for name, token in TOKENS.items() if token.public),
        *(f"team-{team}" for team in TEAMS),
        *(f"goal-{role.team}" for role in ROLES.values()),
        *(key.replace(edition[0], "") for key in SOURCE if (edition := re.search(r"--[a-z]+", key))),
        *(f"preset-{preset}" for preset in PRESETS),
        *(f"reason-{why}" for why in whys()),
        *verdicts(),
        *(f"ended-{why}" for why in get_args(result.How) if why != "played"),
        *(f"setting-{name}.about" for name in settings.CHOICES),
    }
    assert {key.replace("_", "-") for key in named} - SOURCE.keys() == set()


def test_persian_has_its_own_digits_except_in_commands_ids_and_what_is_put_in():
    for key in catalogue("fa"):
        text = re.sub(r"<code>.*?</code>|/kick \d|\b[pc]\d|\d{9,}", "", filled("fa", key, 12))
        assert not re.search("[0-9]", text), key
    assert texts("fa")("tonight-score", name="007", number=1203).plain == "007\xa0۱٬۲۰۳"


def test_what_is_put_into_a_text_stays_text():
    assert texts()("left", name="<b>&{ $x }") == "&lt;b&gt;&amp;{ $x } has left the game."


@pytest.mark.parametrize("language", LANGUAGES)
def test_telegram_reads_every_text_as_we_do_and_finds_its_commands_addressed(language):
    to = Audience(Room(TableId(-1), -1), "our_bot", texts(language))
    for key in SOURCE:
        message = to.message(filled(language, key, 2))
        text, _ = tdlib.parse(message.html)
        assert text == Html(message.html).plain, key
        written = re.findall(r"(?<![<\w])/[a-z]+", filled(language, key, 2), re.ASCII)
        commands = [piece for kind, piece in tdlib.found(text) if kind == "BotCommand"]
        assert [command.partition("@")[0] for command in commands] == written, key
        addressed = commands[:1] if key == "help" else commands
        assert all("@" in command for command in addressed), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_a_practice_chat_only_commands_for_a_group_are_addressed(language):
    to = Audience(Room(TableId(1), 1), "our_bot", texts(language))
    assert "/startgame@our_bot" in to.message(to.t("welcome")).html
    assert "@" not in to.message(to.t("ended-cancelled")).html


def test_a_pop_up_is_addressed_if_that_fits_and_a_users_command_never():
    to = Audience(Room(TableId(-1), -1), "our_bot", texts())
    assert to.pop_up(Html("Send /join.")) == "Send /join@our_bot."
    assert to.pop_up(full := Html("/join ".ljust(200, "x"))) == full
    assert tdlib.parse(to.message(Html("Try /join"), "I said /join").html)[0] == "Try /join@our_bot\n\nI said /join"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_verdict_has_one_title_in_every_edition(language):
    """The history lists games without their decks."""
    t = texts(language)
    for edition in ("later", "monsters", "epic", "vampires", "aliens"):
        for key in {key for key in catalogue(language) if key.startswith("verdict-") and key.endswith(".title")}:
            assert t.edition((edition,))(key) == t(key), key
