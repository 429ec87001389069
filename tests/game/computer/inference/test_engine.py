from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations
from math import inf
from random import Random

import pytest

from game.computer import selfplay
from game.computer.board import Board
from game.computer.choices import PERSON_PASSES, odds
from game.computer.inference.belief import Belief
from game.computer.inference.engine import Inference
from game.computer.inference.options import Options
from game.computer.inference.search import DeadEnd, Search
from game.computer.inference.tellers import Tellers
from game.computer.inference.testimony import Testimony as Said
from game.day.claims import Claim, is_true
from game.decks.deck import in_wake_order
from game.decks.presets import PRESETS
from game.facts import Fact
from game.night.dawn import as_roles, dawn_of
from game.night.replay import Chosen, Night
from game.roles import ROLES
from tests.game.computer.boards import Morning, random_deck, random_morning

# Between them, every role.
SMALL_DECKS = (
    "werewolf werewolf seer robber troublemaker villager",
    "doppelganger werewolf minion drunk insomniac tanner",
    "alpha_wolf witch villager villager villager hunter",
    "sentinel mystic_wolf revealer mason mason prince",
    "curator dream_wolf village_idiot squire villager villager",
    "paranormal_investigator werewolf thing aura_seer tanner apprentice_tanner",
    "werewolf beholder apprentice_seer cursed bodyguard robber",
    "copycat vampire master renfield blob cow",
    "count vampire pickpocket diseased villager villager",
    "assassin apprentice_assassin priest mortician villager villager",
    "cupid instigator leader synthetic_alien villager villager",
    "groob zerb body_snatcher psychic villager villager",
    "alien oracle nostradamus villager villager villager",
    "werewolf gremlin marksman villager villager villager",
    "rascal exposer empath villager villager villager",
)


def every_night(board):
    """Each deal with each run of choices, and its chance, with none of the engine's short cuts."""
    for cards in set(permutations(board.deck)):
        deal = as_roles(dict(zip(board.places, cards, strict=False)) | board.fourth)
        scripts = [()]
        while scripts:
            script, taken, chances = scripts.pop(), [], []

            def choose(question, script=script, taken=taken, chances=chances, scripts=scripts):
                passes = PERSON_PASSES * (question.kind == "may" and question.seat in board.people)
                options = [(option, share * (1 - passes)) for option, share in odds(question.options).items()]
                options += [((), passes)] if passes else []
                if len(taken) >= len(script):
                    scripts.extend((*taken, index) for index in range(1, len(options)))
                taken.append(script[len(taken)] if len(taken) < len(script) else 0)
                chances.append(options[taken[-1]][1])
                return options[taken[-1]][0]

            dawn, chance = dawn_of(Night(deal, Chosen(choose), board.setup).play()), 1
            for share in chances:
                chance *= share
            yield dawn, chance


def counted(board, me):
    said, cards, roles = Said(board), defaultdict(Counter), defaultdict(Counter)
    for dawn, weight in every_night(board):
        if replace(Board.after(dawn), claims=board.claims, people=board.people) != board:
            continue
        if (dawn.deal[me.seat], dawn.facts(me.seat)) != (me.card, me.facts):
            continue
        for seat, claim in board.claims.items():
            night = seat, dawn.deal[seat], dawn.facts(seat)
            weight *= said.likelihood(*night, False) + is_true(claim, *night[1:]) * said.likelihood(*night, True)
        for place, card in dawn.cards.items():
            cards[place][card] += weight
        for seat, role in dawn.roles.items():
            roles[seat][role] += weight
    return cards, roles


def shares(weights):
    whole = sum(weights.values())
    return pytest.approx({name: weights[name] / whole for name in ROLES}, abs=1e-9)


def test_the_small_decks_hold_every_role():
    assert set(" ".join(SMALL_DECKS).split()) == set(ROLES)


@pytest.mark.parametrize("people", [0, 2])
@pytest.mark.parametrize("cards", SMALL_DECKS)
def test_the_engine_agrees_with_counting_every_night(cards, people):
    dawn, board = random_morning(in_wake_order(cards.split()), f"{cards}/{people}", people)
    me = selfplay.views_of(dawn)[-1]
    belief = Inference(board, "seed", inf).belief(me)
    faces, roles = counted(board, me)
    assert belief.exact
    for place in board.places:
        assert dict.fromkeys(ROLES, 0) | belief.cards(place) == shares(faces[place])
    for seat in board.seats:
        assert dict.fromkeys(ROLES, 0) | belief.roles(seat) == shares(roles[seat])


@pytest.mark.parametrize("seed", range(12))
def test_what_really_happened_is_never_ruled_out(seed):
    dawn, board = random_morning(random_deck(3, seed), seed, people=seed % 2)
    inference = Inference(board, "seed", inf)
    for me in selfplay.views_of(dawn):
        assert any(world.roles == dawn.roles for world in inference.belief(me).worlds)


@pytest.mark.parametrize("seed", range(4))
def test_a_large_table_is_sampled_the_same_way_every_time_and_fits_the_seats_night(seed):
    dawn, board = random_morning(random_deck(10, seed), seed, people=3)
    me = selfplay.views_of(dawn)[-1]
    first, again = (Inference(board, "seed", 0.1).belief(me) for _ in range(2))
    assert not first.exact
    assert first.monsters == again.monsters
    assert {world.view(me.seat) for world in first.worlds} == {(me.card, me.facts)}


def test_a_belief_that_rests_on_one_lucky_world_is_not_stated_as_certain():
    day = Morning("seer werewolf villager", "p1 seer p2").say("p1 p3").say("p2", "villager")
    world = Inference(day.board, "seed").belief(day.view("p1")).worlds[0]
    assert Belief.of([world], 0).monsters["p2"] == 1
    assert 0.5 < Belief.of([world._replace(sampled=True)], world.weight).monsters["p2"] < 0.7


def test_a_search_that_stops_early_is_right_on_average():
    branches, totals = (0.7, 0.2, 0.05), Counter()
    for seed in range(3000):
        search, found = Search((), Random(seed)), []
        for _ in range(5):
            path = search.resume()
            try:
                while len(path) < 3:
                    paths = [(*path, index) for index in range(3)]
                    path = paths[search.fork(branches, paths.__getitem__)]
            except DeadEnd:
                continue
            found.append((path, search.mass))
        for path, mass in found:
            totals[path[1]] += max(mass, search.threshold) / 3000
    assert [totals[index] for index in range(3)] == pytest.approx([share * 0.95**2 for share in branches], rel=0.12)


def test_a_seer_follows_the_wolf_that_she_saw_through_a_claimed_swap():
    day = Morning("seer werewolf troublemaker villager | hunter villager villager", "p1 seer p2; p3 troublemaker p2 p4")
    wolves = Inference(day.say("p1 p3 p4 p2").board, "seed").belief(day.view("p1")).monsters
    assert (wolves["p4"], wolves["p2"]) == pytest.approx((1, 0))


def test_a_drunk_may_lie_for_having_taken_the_fourth_card():
    day = Morning("drunk villager seer | alpha_wolf robber villager", "p1 drunk c4; p3 seer p1").say("p2 p3")
    board, seer = day.say("p1", "villager").board, day.view("p3")
    roles = Inference(board, "seed", inf).belief(seer).roles("p1")
    assert roles["werewolf"] > 0.5
    assert dict.fromkeys(ROLES, 0) | roles == shares(counted(board, seer)[1]["p1"])


def test_a_person_may_be_bluffing_where_a_computer_must_be_a_wolf():
    def suspicion(people):
        day = Morning("seer villager villager | werewolf werewolf drunk", "p1 seer c1 c3", people)
        return (
            Inference(day.say("p1 p3").say("p2", "seer p3 villager").board, "seed")
            .belief(day.view("p1"))
            .monsters["p2"]
        )

    assert 0.5 < suspicion("p2") < 0.99 < suspicion("")


def test_a_claim_that_no_night_could_give_marks_its_teller_and_nothing_breaks():
    day = Morning("villager villager werewolf | werewolf seer robber", people="p1").say("p2").say("p3", "villager")
    board = day.board.with_claim("p1", Claim("seer", (Fact("shifted", ("p9",), "next"),)))
    belief = Inference(board, "seed", inf).belief(day.view("p2"))
    assert belief.exact
    assert not any("p1" in world.honest for world in belief.worlds)


def test_a_bite_that_several_vampires_chose_is_weighed_as_if_each_choice_were_played():
    deal = "vampire master villager villager | hunter villager tanner"
    day = Morning(deal, "p1 vampire p3; p2 vampire p4").say("p4").say("p1 p2 p3", "villager clarity")
    belief, (_, roles) = Inference(day.board, "seed", inf).belief(day.view("p4")), counted(day.board, day.view("p4"))
    for seat in day.board.seats:
        assert dict.fromkeys(ROLES, 0) | belief.roles(seat) == shares(roles[seat])


def test_two_lovers_who_have_met_are_no_sign_of_a_cupid():
    deal = "cupid villager villager vampire | seer robber villager"
    day = Morning(deal, "p1 cupid p2 p3; p4 vampire p1").say("p2 p3")
    told = Tellers(Options(Said(day.board)))
    assert not told.options.disagreements
    assert told.options.accounts["p2"].holders == {"love": ("p2", "p3")}


@pytest.mark.parametrize("name", ["first_bite", "first_contact", "epic_battle"])
@pytest.mark.parametrize("seed", [8, 13, 26])
def test_the_search_finds_a_night_that_fits_a_large_table_of_the_later_boxes(name, seed):
    _, board = random_morning(PRESETS[name].deck(10), seed)
    assert Inference(board, "seed").public.heeds_claims


def test_a_wolf_with_few_worlds_to_go_by_is_still_fairly_sure_of_its_partner():
    day = Morning("werewolf werewolf villager villager villager | seer robber hunter").say("p3 p4 p5")
    me = day.view("p1")
    world = Inference(day.board, "seed").belief(me).worlds[0]
    lucky = Belief.of([world._replace(sampled=True)], world.weight)
    assert lucky.monsters["p2"] < 0.7 < 0.85 < lucky.knowing(me.seat, me.card, me.facts).monsters["p2"]
