"""Run by test_toy_box.py in a process of its own, since a role that is registered stays so."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from game.computer import selfplay
from game.computer.review import review
from game.refusal import Refusal
from game.results.record import Record, outcome, record_of, replay
from game.role import Role
from game.roles import register
from handlers.picture.beats import beats_of
from handlers.text import catalogue, messages
from tests.game.live import Live
from tests.game.notation import record
from tests.handlers.conversations.evening import Evening, plain
from tests.toy_box.swamp import BOX

for role in BOX:
    register(role)
ours = messages.source
messages.source = lambda language: f"{ours(language)}\n{Path(__file__).with_name('swamp.ftl').read_text()}"
messages.messages.cache_clear()
catalogue._load.cache_clear()
catalogue.texts.cache_clear()

DECK = ("werewolf", "seer", "robber", "villager", "troll", "troll", "urchin")


def play(deal, night, votes, troll="sleep"):
    return replay(Record.model_validate(record(deal, night, votes) | {"script": {"troll": troll}}))


def test_people_play_it_from_the_deal_to_the_replay():
    e = Evening(4)
    ann, bob, cat, dan = e.people
    with patch("game.decks.deck.draw_script", return_value={"troll": ("peek",)}):
        e.deal("Troll Urchin Seer Villager | Werewolf Robber Troll")
    assert e.find("Tonight the trolls may peek")
    assert "You win if no troll dies" in e.reads(ann)
    e.answer(ann, "Centre 1")
    e.answer(bob, "Dan")
    e.until("day")
    assert "You threw mud at Dan" in e.reads(bob)
    assert "You wear" in e.reads(dan)
    e.answer(bob, "Make a claim", "The truth")
    e.wait(2)
    for label in ("Make a claim", "Troll", "Nobody else", "Centre 2", "Seer"):
        e.answer(cat, label)
        e.wait(2)
    e.wait(10)
    board = plain(e.find("Day breaks").text)
    assert all(line in board for line in ("Dan · muddy", "threw mud at Dan", "met 0 trolls ; saw Centre 2"))
    e.vote("Cat", "Cat", "Bob", "Cat")
    e.wait(70)
    reveal = plain(e.find("🏁").text)
    assert all(line in reveal for line in ("The trolls win!", "Bob told the truth", "Cat lied", "Bob threw mud"))
    assert e.find("🥁").file.content.startswith(b"\xff\xd8\xff")
    e.say(ann, "/record")
    kept = json.loads(e.last.file.content)
    assert kept["script"] == {"troll": "peek"}
    assert json.loads(json.dumps(outcome(replay(Record.model_validate(kept))))) == kept["outcome"]
    e.say(ann, "/stats")
    assert "Trolls: won 1" in e.last.text


def test_the_builder_and_the_guide_know_it():
    e = Evening(3)
    e.gather()
    e.say(e.people[0], "/deck")
    e.tap(e.people[0], "Swamp")
    e.wait(10)
    assert any("Urchin" in button.label for button in e.last.buttons)
    e.say(e.people[0], "/roles urchin")
    assert e.find("Votes for you don't count", e.group if "Mud" in e.last.text else e.people[0].chat)


def test_it_is_judged_by_its_own_rules():
    deal = "troll urchin seer werewolf"
    assert play(deal, "", "3 3 2 3").verdict.winners == ()
    assert play(deal, "", "4 4 4 3").verdict.winners == ("p1",)
    assert play(deal, "", "4 1 4 1").verdict.winners == ("p2", "p3")
    assert play("troll urchin seer", "p2 urchin p3 thin green", "2 3 2").verdict.winners == ("p1", "p3")
    stuck = play("troll urchin seer", "p2 urchin p1 thick thin", "2 1 1")
    assert (stuck.verdict.dead, stuck.verdict.why) == ((), "trolls")
    assert [beat.kind.icon for beat in beats_of(stuck.dawn)] == ["🟤"]


def test_each_draw_has_luck_of_its_own():
    drawn = Counter()
    for seed in range(60):
        live = Live.dealt("urchin seer troll | villager robber werewolf", str(seed))
        live.tap("p1", "p2")
        drawn[live.until("day").game.phase.dawn.choices["p1"]["urchin"][1:]] += 1
    assert len(drawn) == 9


def test_a_record_must_follow_the_script():
    with pytest.raises(Refusal, match="record-action"):
        play("troll urchin seer", "p1 troll c1", "")
    with pytest.raises(Refusal, match="record-script"):
        play("troll urchin seer", "", "", troll="dance")


def test_computers_play_it_and_review_it():
    won = Counter()
    for seed in map(str, range(25)):
        result = selfplay.play(DECK, seed).result
        won.update(selfplay.winning_teams(result))
        assert replay(Record.model_validate(record_of(result))).verdict == result.verdict
        assert review(result, seat := Random(seed).choice(list(result.seated))).best != seat
    assert won["village"] > 5
    assert won["trolls"] > 0


def test_a_role_of_an_unknown_team_is_an_error():
    with pytest.raises(LookupError, match="goblins"):
        register(Role("goblin", "👺", team="goblins"))
