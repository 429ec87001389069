"""Each step of a deduction is held against the real deal."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from game.computer import selfplay
from game.computer.board import Board
from game.computer.deduction.deduce import deduce
from game.computer.deduction.step import LIES, Kind, Step
from game.day.claims import Claim, is_true, tell, truth
from game.day.clashes import clashes
from game.decks.deck import in_wake_order
from game.decks.presets import PRESETS
from game.roles import ROLES
from game.rules.tokens import TOKENS
from tests.game.computer.boards import Morning
from tests.game.random_games import any_deck

GAMES = 300
# Whatever gives, sees or trades a Mark, changes a side, or gives a card another player's turn.
CROWD = [name for name, role in ROLES.items() if role.box == "vampire"]
CROWD += ["doppelganger", "oracle", "curator", "alien", "werewolf", "seer", "robber"]


def make_up(board, seat, chance, role=None):
    words = [role or chance.choice(board.deck)]
    while not isinstance(told := tell(board.deck, board.setup, board.shields, seat, words), Claim):
        words.append(chance.choice(told.words))
    return told


def usual_deck(seed, chance):
    players = chance.choice([3, 3, 4, 5, 5, 6, 8, 12])
    return any_deck(players, chance) if seed % 3 else PRESETS["starter"].deck(players)


def later_deck(seed, chance):
    if seed % 2:
        return in_wake_order(chance.sample(CROWD, chance.choice([6, 7, 8, 10, 13])))
    preset = chance.choice(["first_bite", "first_bite", "epic_battle", "first_contact"])
    return PRESETS[preset].deck(chance.choice([4, 5, 6, 8, 12]))


def morning(seed, decks):
    """People keep silent, tell the truth, or make a night up, and they may tell only a part or the role."""
    chance = Random(seed)
    dawn = selfplay.night(decks(seed, chance), chance, lone_wolf=chance.random() < 0.5)
    board = Board.after(dawn)
    for seat in chance.sample(board.seats, len(board.seats)):
        true, made_up = truth(dawn.deal[seat], dawn.facts(seat)), make_up(board, seat, chance)
        part = Claim(true.role, None, tuple(fact for fact in true.facts if chance.random() < 0.5))
        # The right card with another night, as one who was bitten might tell it.
        altered = make_up(board, seat, chance, true.role)
        choices = (None, Claim(true.role), Claim(made_up.role), made_up, made_up, part, altered, *[true] * 6)
        if claim := chance.choice(choices):
            board = board.with_claim(seat, claim)
    return dawn, board


def token_holds(step, dawn, board, me):
    def trades(facts):
        return [fact for fact in facts if fact.kind.trades]

    def told(seat):
        return dawn.facts(me) if seat == me else board.claims[seat].facts or board.claims[seat].some

    def gave(facts):
        lays = (fact for fact in facts if fact.kind.token and not fact.kind.sees_token)
        return {fact.what for fact in lays if place in fact.places}

    kind, seats, cards, place, given, token, kinds = step
    at_dusk = {e.seat: e.fact.what for e in dawn.events if e.role == "marks" and e.fact.kind.sees_token}
    at_dawn, saw = dawn.tokens[token], {fact.what for fact in dawn.facts(me) if fact.kind.sees_token}
    if given and any(trades(dawn.facts(seat)) != trades(told(seat) if seat in given else ()) for seat in board.seats):
        return None
    # The order of two trades is a part of what was said.
    if len(given) > 1 and not all(is_honest(seat, dawn, board) for seat in given if seat != me):
        return None
    if kind in LIES and is_honest(seats[0], dawn, board):
        return False
    match kind:
        case "token-wrong":
            return at_dusk[place] == kinds[1] != kinds[0] and kinds[1] in saw
        case "token-denied":
            return at_dusk[place] != kinds[0] and kinds[1] in gave(dawn.facts(me))
        case "gift-wrong":
            return at_dusk[place] == kinds[1] and kinds[0] in gave(told(seats[0])) - gave(dawn.facts(seats[0]))
        case "no-giver":
            return kinds[0] in saw
        case "giver":
            return kinds[0] in saw and any(dawn.deal[seat] in cards for seat in board.seats if seat != me)
        case "turned":
            return (at_dawn[place], dawn.roles[place]) == (*kinds, *cards)
        case "betrays":
            return (at_dawn[place],) == kinds and TOKENS[token].kinds[kinds[0]].betrays
        case "token-moved":
            return (at_dawn[place],) == kinds
    return kind == "token-received" and at_dawn[me] == at_dusk[seats[0]]


def is_honest(seat, dawn, board):
    return is_true(board.claims[seat], dawn.deal[seat], dawn.facts(seat))


def holds(step, dawn, board, me):
    """None if its condition is not met."""

    def honest(seat):
        return is_honest(seat, dawn, board)

    def moves(facts):
        return [fact for fact in facts or () if fact.kind.moves]

    if step.token:
        return token_holds(step, dawn, board, me)
    kind, seats, cards, place, given, _, _ = step
    claimed = {board.claims[seat].role for seat in seats if seat in board.claims}
    if kind in ("moved", "received"):
        told = {seat: dawn.facts(me) if seat == me else board.claims[seat].facts for seat in given}
        if any(moves(dawn.facts(seat)) != moves(told.get(seat)) for seat in board.seats):
            return None
        came_from = {at: at for at in dawn.deal}
        for fact in moves(event.fact for event in dawn.events):
            assert not fact.kind.together
            ring = fact.places
            came_from |= {to: came_from[at] for at, to in zip(ring, (*ring[1:], ring[0]), strict=True)}
        start, end = (seats[0], place) if kind == "moved" else (place, me)
        return came_from[end] == start and dawn.cards[end] == dawn.deal[start]
    if not all(map(honest, given)):
        return None
    if kind in (*LIES, "same-card", "clash") and all(map(honest, seats)):
        return False
    match kind:
        case "claimed-mine":
            return claimed == {*cards} == {dawn.deal[me]} and board.deck.count(*cards) == 1
        case "claimed-wrong":
            return claimed == {*cards} != {dawn.deal[seats[0]]}
        case "saw-wrong" | "saw-right":
            named = any(fact.what in cards for fact in board.claims[seats[0]].facts)
            return named and (dawn.deal[place] in cards) == (kind == "saw-right")
        case "same-card":
            return claimed == {*cards} != {dawn.deal[seat] for seat in seats}
        case "exposed" | "unexposed":
            marked = any(me in clash.seats for clash in clashes(board.deck, board.claims, dawn.script))
            return not honest(me) and marked == (kind == "exposed")
        case "dealt":
            return dawn.deal[seats[0]] in cards
        case "no-monster":
            return not any(ROLES[dawn.deal[seat]].monster for seat in board.seats)
        case "unmoved":
            return not any(seats[0] in fact.places for claim in board.claims.values() for fact in moves(claim.facts))
    return len(seats) == 1 if kind == "cannot-be" else len(seats) > 1


def check(games, decks):
    checked = Counter()
    for seed in range(games):
        dawn, board = morning(seed, decks)
        for me in selfplay.views_of(dawn)[:4]:
            for step in deduce(board, me):
                held = holds(step, dawn, board, me.seat)
                assert held is not False, (seed, me.seat, step)
                assert step.cards or step.kind not in ("dealt", "giver")
                checked[step.kind] += bool(held)
    return checked


def test_every_step_is_true_of_the_real_deal():
    assert set(check(GAMES, usual_deck) + check(GAMES, later_deck)) == set(get_args(Kind))


@pytest.mark.parametrize(
    ("day", "steps"),
    [
        (
            Morning("seer werewolf villager | werewolf robber tanner").say("p3").say("p2", "seer pass"),
            [
                Step("claimed-mine", ("p2",), ("seer",)),
                Step("dealt", ("p2",), ("werewolf", "robber", "tanner"), given=("p3",)),
                Step("unmoved", ("p2",)),
            ],
        ),
        (
            Morning("seer werewolf troublemaker villager | werewolf robber tanner", "p1 seer p2; p3 troublemaker p2 p4")
            .say("p3")
            .say("p2", "villager"),
            [Step("claimed-wrong", ("p2",), ("villager",)), Step("moved", ("p2",), place="p4", given=("p3",))],
        ),
        (
            Morning("villager seer werewolf | werewolf hunter tanner", "p2 seer p3").say("p2"),
            [Step("dealt", ("p3",), ("werewolf",), given=("p2",))],
        ),
        (
            Morning("villager robber werewolf | werewolf hunter tanner", "p2 robber p1").say("p2"),
            [Step("received", place="p2", given=("p2",)), Step("saw-right", ("p2",), ("villager",), "p1")],
        ),
        (Morning("seer villager hunter | werewolf werewolf tanner", "p1 seer c1 c2"), [Step("no-monster")]),
    ],
)
def test_the_usual_deductions_are_found(day, steps):
    assert list(deduce(day.board, day.view("p1"))) == steps
