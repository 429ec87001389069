"""What typed lines are taken to claim."""

import re
from dataclasses import replace
from random import Random

import pytest

from game.day.claims import Claim, is_true
from game.decks.deck import draw_script
from game.players import Player
from game.roles import ROLES
from game.rules.places import SEATS
from game.table.settings import Settings
from game.table.views import GameView
from handlers.screens.parts.narrator import Narrator
from handlers.text.catalogue import LANGUAGES, texts
from handlers.text.reading.talk import read_talk
from tests.game.live import Live
from tests.handlers.text.lines import counts

DECK = "werewolf werewolf minion mason mason seer robber witch troublemaker drunk insomniac villager sentinel"
NAMES = ("Zoe", "Ann", "Bob", "Cat Lee", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy")
PLAYERS = {seat: Player(id=n, name=name) for n, (seat, name) in enumerate(zip(SEATS, NAMES, strict=False), 1)}
SIGNS = {"es": "¿|sospech", "ru": "[а-я]", "zh": "[你我]", "fa": "[بی]"}
GAME = GameView("", "", "day", 1, PLAYERS, tuple(DECK.split()), Settings(), 0, 0, 0)


def dealt(cards):
    deck = tuple(cards.split())
    return replace(GAME, deck=deck, script=draw_script(deck, ""))


def claimed(text, language="en", game=GAME, how="to us"):
    acts, _ = read_talk(text, "p1", game, (language, "en"), how)
    return acts[0].claim if acts else None


def told(text, language="en"):
    """A part of a night ends in dots."""
    claim = claimed(text, language)
    return claim and Narrator(texts(), PLAYERS).claim("p1", claim).plain.partition("\xa0")[2].replace(
        ROLES["werewolf"].icon + "\xa0", ""
    ).replace(ROLES["troublemaker"].icon + "\xa0", "").replace(ROLES["seer"].icon + "\xa0", "") + "…" * bool(claim.some)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("robber lol", "Robber"),
        ("I'm the Seer!", "Seer"),
        ("i was a wolf", "Werewolf"),
        ("seer, Bob is a wolf", "Seer, saw Bob: Werewolf"),
        ("seer here, ann's a wolf", "Seer, saw Ann: Werewolf"),
        ("seer, saw centre 1 wolf and centre 3 tm", "Seer, saw Centre 1: Werewolf, Centre 3: Troublemaker"),
        ("seer. center 1 and 2: wolf and tm", "Seer, saw Centre 1: Werewolf, Centre 2: Troublemaker"),
        ("seer, c2 is a wolf", "Seer, saw Centre 2: Werewolf…"),
        ("robbed Bob, now troublemaker", "Robber, swapped with Bob; saw own card: Troublemaker"),
        ("i robbed Bob and now im the troublemaker", "Robber, swapped with Bob; saw own card: Troublemaker"),
        ("robbed cat", "Robber, swapped with Cat Lee…"),
        ("swapped Ann and Bob", "Troublemaker, swapped Ann ⇄ Bob"),
        ("drunk, took centre 2", "Drunk, swapped with Centre 2"),
        ("insomniac, now seer", "Insomniac, saw own card: Seer"),
        ("mason with Bob", "Mason, saw a Mason: Bob"),
        ("I'm the minion, Bob is a wolf", "Minion, saw a wolf: Bob…"),
        ("sentinel, shielded Dan", "Sentinel, shielded Dan"),
        ("witch, saw c1 wolf, swapped c1 with Bob", "Witch, saw Centre 1: Werewolf; swapped Bob ⇄ Centre 1"),
        ("I'm the robber, Bob is a wolf", "Robber"),
        ("I'm the seer, trust me", "Seer"),
        ("im the seer pls believe me", "Seer"),
        ("nothing to report, villager", "Villager"),
    ],
)
def test_the_simple_forms(text, said):
    assert told(text) == said


@pytest.mark.parametrize(
    "text",
    [
        *(
            "I'm not the seer",
            "if I were the robber",
            "are you the seer?",
            "are you the seer",
            "seer?",
            "am i the seer",
        ),
        *("I'm a villager now", "Bob is the seer", "Bob is a wolf", "the seer is Bob", "seer, Bob", "wolf!"),
        *("Bob robbed Ann", "Bob robbed", "I was robbed", "i was swapped with Bob", "the robber robbed me"),
        *('"I am the seer"', "Bob said I'm the seer", "I'm the seer, jk", "I'm the seer. well I'm the robber"),
        *("I'm the villager, robbed Bob", "seer, please speak up", "I'm the tanner", "mason is Bob", "I saw the seer"),
        *("i'm seer hunting", "i'm robber-proof", "seer saw bob", "seer pls", "robber first", "no proof i'm the seer"),
        *("shielded Ann and Bob", "I checked Ann and Bob, both villagers"),
        *("I was the seer last game", "I'm the seer or the robber", "Ann and Bob swapped", "", "🙂", "seer " * 99),
    ],
)
def test_what_is_no_claim(text):
    assert claimed(text) is None


@pytest.mark.parametrize(
    ("language", "seer", "robber", "swap", "denial"),
    [
        ("es", "soy vidente, Bob es lobo", "robé a Bob, ahora alborotadora", "cambié a Ann y Bob", "no soy vidente"),
        ("ru", "я провидец, Bob волк", "ограбил Bob, теперь я смутьян", "поменяла Ann и Bob", "я не провидец"),
        ("zh", "我是预言家，Bob是狼", "我抢了Bob，现在是捣蛋鬼", "我交换了Ann和Bob", "我不是预言家"),
        ("fa", "من پیشگو هستم، Bob گرگ است", "کارت Bob را دزدیدم، حالا دردسرساز هستم", "Ann و Bob را عوض کردم",
         "پیشگو نیستم"),
        ("id", "aku peramal, Bob serigala", "gw rampok Bob, skrg jadi pengacau", "aku tuker kartu Ann sama Bob",
         "aku bukan peramal"),
    ],
)  # fmt: skip
def test_other_languages(language, seer, robber, swap, denial):
    english = ("seer, Bob is a wolf", "robbed Bob, now tm", "swapped Ann and Bob")
    assert [told(text, language) for text in (seer, robber, swap, denial)] == [*map(told, english), None]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_can_be_claimed_by_its_name(language):
    for role in ROLES:
        game = dealt(" ".join((role, *GAME.deck[:-1])))
        assert claimed(texts(language).role(role).plain, language, game, how="command").role == role


@pytest.mark.parametrize(
    ("kind", "target", "lines"),
    [
        (
            "ask",
            "p3",
            "what were you, Bob?|bob whats your role|who did you rob, Bob?|Bob are you the wolf|Bob speak up",
        ),
        ("ask", "p3", "¿qué eras, Bob?|Bob, кто ты?|Bob你是什么身份？|Bob，你是什么身份？|Bob تو چی بودی؟"),
        ("ask", "", "what was everyone|who's the seer?|any masons?"),
        ("ask-suspect", "", "who do you suspect?|who is lying|who should we vote for|你们怀疑谁|кого подозреваете?"),
        ("ask-suspect", "p3", "Bob who do you think is the wolf|what do you think, bob?"),
        ("accuse", "p3", "i think bob is a wolf|bob you're lying|bob sus|it's Bob|I don't trust bob|bob is the minion"),
        ("accuse", "p3", "bob is not the seer|sospecho de Bob|подозреваю Bob|我怀疑Bob|به Bob شک دارم"),
        ("vouch", "p3", "I trust Bob|bob is telling the truth|i dont think bob is a wolf|dont vote bob"),
        ("plan", "p3", "vote bob|let's all vote for Bob|голосуем за Bob"),
        ("plan", "p3", "vote bob pls|please vote bob"),
        ("plan", "", "lets vote in a circle"),
        (None, "", "dont vote me|why would a wolf say that|why is it so late"),
        (None, "", "if bob is a wolf we lose|ann says bob is a wolf|bob or ann is the wolf|thanks bob|i'm not a wolf"),
        (None, "", "what does the insomniac do?|how much time is left?|centre 1 is a wolf|Zoe is a wolf"),
    ],
)
def test_remarks(kind, target, lines):
    for text in lines.split("|"):
        language = next((code for code, signs in SIGNS.items() if re.search(signs, text)), "en")
        acts = read_talk(text, "p1", GAME, (language, "en")).acts
        assert [(act.kind, act.target) for act in acts] == ([(kind, target)] if kind else []), text


@pytest.mark.parametrize(
    ("text", "target"),
    [("you're lying about Bob", "p5"), ("did you rob Bob?", "p5"), ("Bob, you lied", "p3"), ("what was Bob?", "p3")],
)
def test_you_is_the_one_addressed_unless_another_is_called_by_name(text, target):
    assert [act.target for act in read_talk(text, "p1", GAME, ("en",), to="p5").acts] == [target]


@pytest.mark.parametrize("name", ["held_out", "unseen", "tuning"])
def test_model_written_lines_meet_the_targets(name):
    count = counts(name)
    assert count["right role"] >= 0.9 * count["claims"]
    assert count["made a claim"] <= 0.02 * count["other lines"]


def test_a_name_that_is_also_a_role_or_another_players_is_not_guessed_at():
    game = replace(GAME, players=PLAYERS | {"p2": Player(id=2, name="Robber"), "p4": Player(id=4, name="Bob Lee")})
    assert claimed("I'm robber", game=game) is None
    assert claimed("I'm the seer, Bob is a wolf", game=game) == Claim("seer")


def test_a_true_part_of_a_night_is_no_lie():
    live = Live.dealt("seer minion werewolf mystic_wolf | villager robber troublemaker")
    live.tap("p1", "p4")
    dawn, game = live.until("day").game.phase.dawn, replace(live.public, players=dict(list(PLAYERS.items())[:4]))

    def true(seat, text):
        act, *_ = read_talk(text, seat, game, ("en",), "command").acts
        assert act.claim.some
        return is_true(act.claim, dawn.deal[seat], dawn.facts(seat))

    assert true("p1", "seer, Cat is a wolf")
    assert true("p2", "minion, Bob is a wolf")
    assert not true("p1", "seer, Bob is a wolf")
    assert not true("p2", "minion, Zoe is a wolf")


def test_any_jumble_of_its_words_is_read_and_can_be_told():
    chance = Random(0)
    pool = re.split(" ", "I I'm is now saw robbed swapped with Zoe Ann Bob Bob c1 c2 c4 c9 0 wolf mason sentinel . .")
    for _ in range(1500):
        game = dealt(" ".join((role := chance.choice(list(ROLES)), *GAME.deck[:-1])))
        text = " ".join([role.replace("_", " "), *chance.choices(pool, k=chance.randrange(6))])
        if claim := claimed(text, game=game, how="command"):
            assert Narrator(texts(), PLAYERS).claim("p1", claim), text


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "why?|why me|why Bob?|are you sure?|why do you suspect me|do you believe me?|how do you know"),
        ("en", "im not a wolf!!|dont vote me pls|i'm innocent|its not me"),
        ("es", "¿por qué?|¿estás seguro?"),
        ("ru", "почему?|почему Bob?|с чего ты взял"),
        ("zh", "为什么？|凭什么"),
        ("fa", "چرا؟|مطمئنی؟"),
    ],
)
def test_a_challenge_asks_the_one_addressed_for_their_suspicion(language, lines):
    for text in lines.split("|"):
        acts = read_talk(text, "p1", GAME, (language, "en"), to="p5").acts
        assert [(act.kind, act.target) for act in acts] == [("ask-suspect", "p5")], text


def test_a_deed_without_a_subject_is_a_claim_only_when_it_is_said_to_us():
    assert told("troublemaker swapped Ann and Bob") == "Troublemaker, swapped Ann ⇄ Bob"
    assert claimed("troublemaker swapped Ann and Bob", how="overheard") is None


def test_whoever_has_taken_a_wolf_card_does_not_accuse_its_old_holder():
    assert [act.kind for act in read_talk("i robbed bob and he was a wolf", "p1", GAME, ("en",)).acts] == ["claim"]
