"""Each computer's vote, and the line that it gives for it after the reveal."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.computer.ballot import Ballot
from game.computer.belief import Belief
from game.computer.board import Board
from game.computer.habits import secret_of, side_of
from game.computer.inference import Inference
from game.places import Place
from game.result import Reason
from game.roles import ROLES
from game.verdict import Votes
from game.views import SeatView

# Each has a text, `reason-…`, which may name the target and a percentage.
WHYS = ("suspect", "tie", "odds", "peace", "swapped-out", "swapped-in", "wolf", "minion", "tanner", "guard")


class Decision(NamedTuple):
    belief: Belief
    target: Place
    reason: Reason


def decide(board: Board, computers: Iterable[SeatView], seed: str) -> dict[Place, Decision]:
    inference = Inference(board, seed)
    ballot = Ballot(inference)
    decisions = {}
    for me in computers:
        belief = inference.belief(me)
        target = ballot.vote(me.seat, belief)
        decisions[me.seat] = Decision(belief, target, _reason(me, belief, ballot.expected | {me.seat: target}))
    return decisions


def _reason(me: SeatView, belief: Belief, expected: Votes) -> Reason:
    sides = dict.fromkeys(map(side_of, ROLES), 0.0)
    roles = belief.roles(me.seat)
    for role, chance in roles.items():
        sides[side_of(role)] += chance
    side, was = max(sides, key=sides.__getitem__), secret_of(me.seat, me.card, me.facts).side
    peace = belief.chance(lambda roles: not any(ROLES[role].wolf for role in roles.values()))
    suspicion, chief = belief.wolves[expected[me.seat]], max(belief.wolves[s] for s in expected if s != me.seat)
    most, next_most, *_ = sorted(Counter(expected.values()).values(), reverse=True)
    why: str
    if side in ("wolf", "minion") and suspicion > 0.5:
        why, chance = "odds", suspicion
    elif side != "village":
        why, chance = "swapped-in" if side == "wolf" != was else side, sides[side]
    elif roles.get("bodyguard", 0) > 0.5:
        why, chance = "guard", 1 - suspicion
    elif most == 1 and peace > suspicion:
        why, chance = "peace", peace
    elif suspicion <= chief / 2:
        why, chance = "tie" if most == next_most > 1 else "odds", suspicion
    else:
        why, chance = "suspect" if was == "village" else "swapped-out", suspicion
    return Reason(why, round(100 * chance))
