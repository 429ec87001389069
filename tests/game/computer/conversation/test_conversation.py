from dataclasses import replace
from random import Random

import pytest

from game.computer import selfplay
from game.computer.board import Board
from game.computer.inference.engine import Inference
from game.computer.player import Computer
from game.computer.talk.grounds import Listener
from game.computer.talk.story import Story
from game.day.claims import Claim, truth
from game.day.talk import Act, doomed, plan_of
from game.decks.presets import PRESETS, STARTER
from game.players import LEVELS
from game.table.views import SeatView
from handlers.screens.parts.narrator import Narrator
from handlers.screens.play.speech import speech
from handlers.text.catalogue import LANGUAGES, texts
from tests.game.computer.boards import Morning, random_deck


class Day:
    """The computers of a morning, and what they say."""

    def __init__(self, morning, level="hard", seed="seed"):
        self.computer, self.scene = Computer(seed), selfplay.scene_of(replace(morning.board, level=level))
        self.views = {seat: morning.view(seat) for seat in morning.board.computers}

    def hear(self, *acts, turn=Computer.turn):
        for act in acts:
            self.scene = self.scene.after(act)
        last = self.scene.talk[-1].number if self.scene.talk else 0
        self.scene = turn(self.computer, self.views, self.scene)
        return [act for act in self.scene.talk if act.number > last]

    def rest(self, *acts):
        return self.hear(*acts, turn=Computer.talked_out)

    def words(self, acts, language="en"):
        tell = Narrator(texts(language), self.scene.players)
        return " ".join(speech(tell, self.scene.talk, [act]).plain for act in acts).replace("\u00a0", " ")


def two_seers():
    """Ash is a wolf who plays the Seer, Birch the real one, and the person in p4 has yet to speak."""
    day = Morning("werewolf seer villager troublemaker | werewolf robber villager", "p2 seer p3", "p4")
    return day.say("p2 p3").say("p1", "seer p3 villager")


def test_they_press_the_silent_point_out_the_clash_defend_themselves_and_propose_a_plan():
    day = Day(two_seers())
    said = day.rest()
    assert (said[0].kind, said[0].target) == ("ask", "p4")
    assert "We can't both be the 🔮 Seer." in day.words(said)
    accusation = next(act for act in said if act.kind == "accuse")
    assert (said[said.index(accusation) + 1].seat, said[said.index(accusation) + 1].tone) == (
        accusation.target,
        "defend",
    )
    assert set(doomed(plan_of(said).values())) <= {"p1", "p2"}
    assert len(said) <= 9
    assert not day.rest()


def test_a_new_claim_changes_a_mind_aloud():
    morning = Morning("seer werewolf villager troublemaker | hunter robber villager", "p1 seer p2", "p4")
    day = Day(morning.say("p1 p3").say("p2", "villager"))
    assert ("p1", "accuse", "p2") in [(act.seat, act.kind, act.target) for act in day.rest()]
    swap = morning.say("p4", "troublemaker p2 p3").board.claims["p4"]
    turned = [act for act in day.rest(Act("p4", "claim", swap)) if act.tone == "turned" and act.seat == "p1"]
    assert [(act.target, act.ground, act.about) for act in turned] == [("p3", "handed", ("p2",))]


@pytest.mark.parametrize(
    ("bitten", "believed", "traded"), [("p2", "p1 p2", True), ("p4", "p1 p2", False), ("p4", "p1", True)]
)
def test_a_traded_mark_is_a_ground_only_if_it_may_have_been_a_bite(bitten, believed, traded):
    deal = "gremlin villager villager villager vampire | seer hunter robber"
    board = Morning(deal, f"p5 vampire {bitten}; p1 gremlin marks p2 p3").say("p1 p2 p3").board
    assert (Listener(board, (), "p1", believed.split()).against("p3") == ("traded", ("p2",))) == traded


def test_only_a_plan_with_one_victim_speaks_of_the_runner_up():
    games = (selfplay.play(PRESETS["epic_battle"].deck(5), str(seed)) for seed in range(12))
    plans = [act for game in games for act in game.result.talk if act.votes]
    assert {len(doomed(act.votes)) for act in plans if act.ground == "epic"} == {1}
    assert any(len(doomed(act.votes)) > 1 for act in plans)


def test_a_tie_tells_the_person_whom_to_vote_for():
    morning = Morning("werewolf villager mason mason drunk | villager villager prince", "p5 drunk c1", "p3")
    day = Day(morning.say("p3 p4 p5 p2").say("p1", "drunk c2"))
    [plan] = [act for act in day.rest() if act.votes]
    assert doomed(plan.votes) == ("p1", "p5")
    assert f"Agent, vote for {day.scene.players[plan.votes[2]].name[2:]}." in day.words([plan])


@pytest.mark.parametrize(("target", "answer"), [("p2", "yes"), ("p3", "no")])
def test_a_persons_plan_is_taken_up_only_if_it_is_good(target, answer):
    morning = Morning("seer werewolf villager robber | troublemaker hunter villager", "p1 seer p2; p4 robber p1", "p4")
    day = Day(morning.say("p1 p3 p4").say("p2", "villager"))
    said = day.rest(Act("p4", "plan", target=target))
    assert (target, "defend") in [(act.seat, act.tone) for act in said]
    assert answer in [act.tone for act in said]
    assert "p2" in doomed(plan_of(said).values())


def test_below_hard_an_accusation_sways_the_table_and_saying_it_again_does_not():
    morning, condemned = Morning("werewolf villager villager troublemaker | werewolf robber seer", people="p4"), {}
    morning.say("p2 p3").say("p1", "villager").say("p4")
    days = [Day(morning, "normal", str(seed)) for seed in range(20)]
    for times in (0, 1, 2):
        condemned[times] = sum(
            doomed(plan_of(day.scene.talk).values()) == ("p2",)
            for day in days
            if day.rest(*[Act("p4", "accuse", target="p2")] * min(times, 1))
        )
    assert condemned[0] < condemned[1] == condemned[2]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_hunch_and_no_word_of_a_caught_wolf_turns_the_table_from_it(level):
    morning = Morning(
        "werewolf robber villager seer mason | mason hunter werewolf", "p2 robber p3; p4 seer p1", "p1 p2"
    )
    for seed in range(4):
        day = Day(morning.say("p3 p4 p5 p1 p2"), level, str(seed))
        day.rest(Act("p1", "accuse", target="p2"))
        assert doomed(plan_of(day.scene.talk).values()) == ("p1",)


def test_one_turn_makes_no_point_twice_and_begins_with_the_defence():
    day = Day(two_seers().say("p4"))
    said = [act for act in day.hear(Act("p4", "ask-suspect"), Act("p4", "accuse", target="p2")) if act.seat == "p2"]
    assert [(act.kind, act.target) for act in said] == [("answer", ""), ("accuse", "p1")]


def test_a_masked_computer_says_nothing_even_when_asked_and_another_says_why():
    morning = Morning("curator villager werewolf seer | robber villager hunter", "p1 curator p2 mask; p4 seer p3", "p4")
    day = Day(morning)
    day.rest()
    assert [act.tone for act in day.hear(Act("p4", "ask", target="p2"))] == ["mute"]
    day.rest(Act("p4", "accuse", target="p2"), Act("p4", "ask-suspect"))
    day.scene = replace(day.scene, closing=True)
    day.rest()
    assert {act.seat for act in day.scene.talk} == {"p1", "p3", "p4"}


def random_day(seed, level):
    cards = random_deck(4, seed) if seed % 3 == 0 else PRESETS[STARTER].deck(3 + seed % 3)
    morning = Morning.of(selfplay.night(cards, Random(seed)), people=("p1",))
    return morning, Day(morning, level, str(seed))


@pytest.mark.parametrize("seed", range(9))
def test_whatever_a_person_says_is_answered_at_once_in_every_language_and_the_talk_rests(seed):
    (morning, day), chance = random_day(seed, LEVELS[seed // 3]), Random(seed)
    stories = [morning.truth("p1"), Story(morning.board, "p1").invent(chance), Claim(morning.board.roles[-1])]
    acts = [Act("p1", "claim", story) for story in dict.fromkeys(stories)]
    acts += [Act("p1", kind) for kind in ("ask", "ask-suspect", "plan")]
    for kind in ("ask", "ask-suspect", "accuse", "vouch", "plan"):
        acts += [Act("p1", kind, target=seat) for seat in chance.sample(morning.board.computers, 2)]
    for act in chance.sample(acts, len(acts)):
        said = day.hear(act)
        assert 0 < len(said) <= 6, act
        said += day.rest() if chance.random() < 0.3 else []
        assert all(day.words(said, language) for language in LANGUAGES)
    assert len(day.rest()) <= 10
    assert not day.rest()


@pytest.mark.parametrize("seed", range(9))
def test_liars_say_just_what_they_would_if_their_stories_were_true(seed):
    morning, day = random_day(seed, LEVELS[1 + seed % 2])
    day.scene = selfplay.scene_of(selfplay.talk(morning.dawn, morning.board, str(seed)))
    truthful, claims = Day(morning, LEVELS[1 + seed % 2], str(seed)), day.scene.board.claims
    truthful.scene = day.scene
    truthful.views |= {seat: SeatView(seat, claim.role, claim.facts) for seat, claim in claims.items()}
    for acts in ([], [Act("p1", "ask-suspect")], *([Act("p1", "accuse", target=seat)] for seat in claims)):
        assert day.rest(*acts) == truthful.rest(*acts)


@pytest.mark.parametrize("level", LEVELS)
def test_what_a_truthful_computer_says_follows_from_its_own_beliefs_and_it_keeps_its_word(level):
    heard = set()
    for seed in range(20):
        result, board, beliefs = selfplay.play(PRESETS[STARTER].deck(4), str(seed), level=level)
        for act in result.talk:
            belief, dawn = beliefs[act.seat], result.dawn
            if board.claims[act.seat] == truth(dawn.deal[act.seat], dawn.facts(act.seat)) and act.target:
                chance = belief.monsters[act.target]
                assert {"sure": chance > 0.8, "likely": chance > 0.45, "trust": chance < 0.25}.get(act.tone, True)
                if act.kind == "plan" and belief.monsters[act.seat] < 0.4:
                    assert result.votes[act.seat] == (
                        act.votes[board.seats.index(act.seat)] if act.votes else act.target
                    )
                heard.add(act.tone)
    assert heard >= {"sure", "trust", "plan"}


def test_a_wolf_who_is_told_that_it_was_handed_another_wolf_does_not_own_up():
    morning = Morning("witch werewolf villager seer | werewolf robber hunter", "p1 witch c1 p2; p4 seer p3").say("p1")
    stories = {Computer(str(seed)).claim(morning.view("p2"), selfplay.scene_of(morning.board)) for seed in range(3)}
    assert "werewolf" not in {story.role for story in stories}


def test_a_wolf_makes_no_false_confession_even_if_its_partner_has_prepared_one():
    morning = Morning("werewolf werewolf villager seer | troublemaker robber hunter").say("p1", "troublemaker p2 p3")
    stories = {Computer(str(seed)).claim(morning.view("p2"), selfplay.scene_of(morning.board)) for seed in range(15)}
    assert "werewolf" not in {story.role for story in stories}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_every_lie_could_be_true(level):
    """These roles' stories are the easiest to get wrong: whom they met, and what those then showed."""
    dawn = Morning("werewolf beholder aura_seer | seer mason mason").dawn
    board = replace(Board.after(dawn), level=level)
    for seed in range(30):
        story = Computer(str(seed)).claim(SeatView("p1", "werewolf", dawn.facts("p1")), selfplay.scene_of(board))
        alone = replace(board, claims={"p1": story}, people=board.seats)
        assert any("p1" in world.honest for world in Inference(alone, "").public.worlds), story
