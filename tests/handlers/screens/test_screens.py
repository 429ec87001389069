"""Every screen of random games between awkward names, as Telegram's own parser reads it."""

import unicodedata
from random import Random

import pytest

from game.day import claims
from game.day.claims import Claim
from game.day.talk import talk_of
from game.facts import Fact
from game.players import Actor, Player
from game.rules.places import SEATS
from game.rules.questions import PASS
from game.rules.tokens import shielded
from game.table.build_views import public_view, seat_views
from game.table.lasting import decks
from game.table.phases import lobby, vote
from handlers.rooms import Room, TableId
from handlers.screens import screens
from handlers.screens.parts.limits import fitted, length
from handlers.screens.parts.narrator import Narrator
from handlers.screens.parts.pop_ups import pages
from handlers.screens.parts.screen import Audience
from handlers.screens.play import dawn, day
from handlers.screens.results import story
from handlers.text import names
from handlers.text.catalogue import LANGUAGES, Html, texts
from infra.messages import File, Message
from tests import tdlib
from tests.game.live import Live, actor
from tests.handlers.decks import deck_with
from tests.handlers.text import lookalikes

BOT = "longest_".ljust(29, "x") + "bot"
GROUP = Room(TableId(-1009999999999, 999999), -1009999999999, "/join t.me/x <b>علی")
# Each is repeated until it is too long a name.
AWKWARD = ("عبدالرحمن", "𞤀𞤁", "🐺", "👨‍👩‍👧", "א.ב", "𝐀.", "/go ", "@someone ", "a.com ", "<b>&", "#tag $USD ", "W")
LINKS = ("/start", "x /go@bot", "@durov", "t.me/evil", "http://a.b", "tg://resolve", "ton://site", "a@b.com", "#tag")
LINKS += ("$USD", "1.2.3.4", "пример.рф", "evil。com", "a.-b.com", "🐺.ws", "a.🐺.ws", "#\u200ctag", "a.\u200dcom")
LINKS += ("tg:resolve", "/go/", "#·tag")


def audience(language="en", room=GROUP):
    return Audience(room, BOT, texts(language))


def seated(people, language="en"):
    live = Live(lone_wolf=True, bonus_artifacts=True, language=language, vote=3600)
    live.do(lobby.open_lobby, Actor(1), "ffffffff")
    for user, name in enumerate(people, 1):
        live.join(user, names.clean(name))
    return live


def long_claim(chance, game, seat):
    words = [chance.choice(game.deck)]
    while not isinstance(told := claims.tell(game.deck, game.setup, shielded(game.tokens), seat, words), Claim):
        words.append(chance.choice([word for word in told.words if word != PASS] or [PASS]))
    return told


def moments(chance, language):
    """A game in each of its phases."""
    kinds = chance.sample(AWKWARD, chance.choice((1, 1, 4)))
    live = seated([chance.choice(kinds) * 30 for _ in range(chance.choice((3, 7, 10, 12, 12)))], language)
    seats = tuple(live.game.seated)
    live.do(decks.pick_cards, Actor(1), deck_with([], len(seats), chance))
    yield live
    live.do(lobby.start, Actor(1), str(chance.random()))
    while live.phase != "day":
        yield live
        for seat in seats:
            while asked := live.view(seat).ask:
                live.tap(seat, chance.choice(asked.words))
        live.run_out()
    said = {seat: long_claim(chance, live.public, seat) for seat in seats}
    tokens = {place: chance.choice(live.public.deck) for place in live.game.phase.dawn.deal}
    live.table = live.table.playing(live.game, phase=live.game.phase.but(talk=talk_of(said), tokens=tokens))
    yield live
    live.until("vote")
    for seat in seats:
        live.do(vote.cast, actor(seat), chance.choice([other for other in seats if other != seat]))
        if seat == "p1":
            live.wait(3000)
            yield live
    yield live


def shown(to, live):
    seats = list(live.game.seated if live.game else ())
    views = seat_views(live.table, *(seats[:1] if to.room.private else seats))
    slots = screens(to, public_view(live.table), views)
    news = [Message(line) for screen in slots.values() for _, line in screen.entries if line]
    return [each.message for each in slots.values() if isinstance(each.message, Message) and not each.entries] + news


def direction(line):
    """As Telegram's apps find it: from the first letter, isolated or not."""
    return next((kind for kind in map(unicodedata.bidirectional, line) if kind in ("L", "R", "AL")), None)


def check(to, message, most=4096):
    text, _ = tdlib.parse(message.html)
    assert 0 < length(text) <= most
    assert [piece for _, piece in tdlib.found(text) if not piece.endswith(f"@{BOT}")] == []
    assert set(map(direction, text.split("\n"))) <= {None, "R" if to.t.right_to_left else "L"}
    buttons = [button for row in message.keyboard for button in row]
    assert len(buttons) <= 100
    assert all(len(row) <= 8 for row in message.keyboard)
    assert all(len((button.data or "").encode()) <= 64 for button in buttons)
    assert len({names.look(button.label) for button in buttons}) == len(buttons)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_runs_the_right_way_and_makes_no_link_of_a_name(language):
    for seed in range(12):
        to = audience(language, GROUP if seed % 4 else Room(TableId(1), 1))
        for live in moments(Random(f"{language}{seed}"), language):
            for message in shown(to, live):
                check(to, message)
            if live.phase == "day":
                for seat in live.game.seated:
                    for text in pages(to.t, dawn.pop_up(to.t, live.public, live.view(seat))):
                        assert to.pop_up(text).endswith(text.plain.rpartition("\n")[2])
                        assert length(to.pop_up(text)) <= 200
        check(to, to.captioned(File("night.png", b""), story.who_won(to.t, live.result)), 1024)


def test_a_ballot_that_is_too_long_keeps_every_seat_and_its_clock():
    to, live = audience("es"), seated(["𞤀𞤁" * 30] * len(SEATS), "es")
    live.do(lobby.start, Actor(1), "seed")
    live.until("vote").do(vote.cast, Actor(1), "p2")
    said = dict.fromkeys(SEATS, Claim("werewolf", (Fact("met", SEATS, "wolves"),)))
    tokens = dict.fromkeys(live.game.phase.dawn.deal, "paranormal_investigator")
    marked = live.game.phase.dawn.but(shields=SEATS[:2], face_up=SEATS[2:4], artifacts=dict.fromkeys(SEATS[4:], "void"))
    live.table = live.table.playing(
        live.game, phase=live.game.phase.but(dawn=marked, talk=talk_of(said), tokens=tokens)
    )
    ballot = shown(to, live)[0]
    text, markup = tdlib.parse(ballot.html)
    assert 4050 < length(text) <= 4096
    assert [kind for kind, _ in markup].count("MentionName") == len(SEATS)
    assert ballot.html.endswith("</tg-time>")


def test_fitting_cuts_the_longest_lines_and_closes_their_tags():
    text = Html("<b>a &amp; b</b> <i>🐺🐺🐺🐺</i> <u>end</u>\nshort")
    assert fitted(text, 30) == text
    assert fitted(text, 16) == "<b>a &amp; b</b> <i>🐺…</i><u></u>\nshort"


def test_a_paragraph_too_long_for_any_page_makes_no_empty_one():
    assert [length(page.html) for page in audience().pages("x" * 5000, "y")] == [4096, 1]


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_name_is_never_a_command_or_a_link(name, language):
    to = audience(language)
    text, markup = tdlib.parse(to.message(to.name(names.clean(name))).html)
    assert (tdlib.found(text), markup) == ([], [])


def test_nor_is_any_jumble_of_what_links_are_made_of():
    to, chance = audience(), Random(0)
    pieces = (*"/@#$.:-_·。 \u200c\u200d🐺1", "a", "com", "tg", "http", "://", "USD", "durov", "рф")
    for _ in range(3000):
        name = names.clean("".join(chance.choices(pieces, k=chance.randint(2, 6))))
        assert tdlib.found(to.name(name)) == [], name


def test_every_clash_has_a_line():
    live = Live.dealt("werewolf seer robber troublemaker drunk insomniac hunter tanner | villager minion werewolf")
    live.until("day")
    roles = ("seer", "seer", "robber", "robber", "hunter", "hunter", "tanner", "tanner")
    said = {seat: Claim(role) for seat, role in zip(SEATS, roles, strict=False)}
    live.table = live.table.playing(live.game, phase=live.game.phase.but(talk=talk_of(said)))
    assert day.board(audience(), live.public)[-1].count("the deck has only 1") == 4


def test_a_claim_that_is_impossible_by_itself_is_told_so():
    live = Live.dealt("mason seer robber | mason minion werewolf").until("day")
    said = {"p1": Claim("mason", (Fact("met", ("p2", "p3"), "masons"),))}
    live.table = live.table.playing(live.game, phase=live.game.phase.but(talk=talk_of(said)))
    assert day.board(audience(), live.public)[-1] == "❗ What Player 1 claims to have seen can't happen with this deck."


@pytest.mark.parametrize(
    ("language", "people", "labels"),
    [
        ("en", ["Tom", "Tоm", "Tim"], ["№1 Tom", "№2 Tоm", "Tim"]),
        ("en", ["Capa", "Сара", "Сора"], ["№1 Capa", "№2 Сара", "Сора"]),
        ("en", ["Ian", "lan", "Kai", "Kal"], ["№1 Ian", "№2 lan", "Kai", "Kal"]),
        ("en", ["Tom", "𝐓𝐨𝐦", "Tom 🐺", "José", "Jose"], ["№1 Tom", "№2 𝐓𝐨𝐦", "Tom 🐺", "José", "Jose"]),
        ("en", ["centre 1", "Do nothing", "Pick for me"], ["№1 centre 1", "№2 Do nothing", "№3 Pick for me"]),
        ("en", ["🔮 Seer", "Hunter", "Centro 1"], ["№1 🔮 Seer", "Hunter", "Centro 1"]),
        ("en", ["Tom", "Tоm", "№1 Tom"], ["№1 Tom", "№2 Tоm", "№3 №1 Tom"]),
        ("es", ["Centro 1", "Centre 1"], ["№1 Centro 1", "Centre 1"]),
        ("fa", ["علی", "علي", "سارا"], ["№۱ علی", "№۲ علي", "سارا"]),
    ],
)
def test_people_who_could_be_mistaken_have_their_seat_number(language, people, labels):
    players = {seat: Player(id=1, name=name) for seat, name in zip(SEATS, people, strict=False)}
    tell = Narrator(texts(language), players)
    assert list(map(tell.label, players)) == labels
    for seat, label in zip(players, labels, strict=True):
        assert label in tell.place(seat)
        assert label in tell.mention(seat)


def test_names_that_are_equal_once_cut_are_numbered():
    assert names.apart(["Alexandria", "Alexandrina", "Bo"], 8) == ["№1 Alexand…", "№2 Alexand…", "Bo"]


def test_the_lookalikes_are_unicodes():
    assert names.LOOKALIKES.read_text(encoding="utf-8") == lookalikes.table()
