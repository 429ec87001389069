"""After a game: what one seat could have worked out from its night and the claims, and how good its vote was."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from game.computer.board import Board
from game.computer.deduction.deduce import deduce
from game.computer.deduction.step import LIES, Step
from game.computer.inference.belief import LIKELY, Belief
from game.computer.inference.engine import Inference
from game.computer.vote.ballot import Ballot
from game.computer.vote.outcomes import foes
from game.day.talk import plan_of
from game.results.result import Result
from game.role import Role
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim
from game.table.views import SeatView

Grade = Literal["best", "good", "mistake", "none"]
# What made the best vote so: its target was the likeliest monster; there was likely none; the other votes called for
# it; or the seat was likely with the monsters, on its own, or one whose vote protects.
Why = Literal["suspect", "peace", "numbers", "pack", "alone", "guard"]

# A review has one seat to think about, so it looks further than a computer player does.
EFFORT, TRIALS = 1.5, 500
# How often a computer does not vote as expected, and what the right target is worth when one vote changes nothing.
STRAYS, CONVICTION = 0.15, 0.04
# The most win chance that a vote may give up and still earn each grade.
GRADES: dict[Grade, float] = {"best": 0.02, "good": 0.08}
# Short of the best, a vote on someone this much less likely to be an opponent is a mistake, however little it changed.
WIDE_OF_THE_MARK = 0.5
# Where the votes differ by less than this, even the worst keeps some accuracy.
LEAST_AT_STAKE = 0.16


class Review(NamedTuple):
    """Chances are from 0 to 1, and each mapping has its highest first."""

    # What the seat was at dawn.
    roles: dict[str, float]
    # For each other player: the chance of being a monster, and of winning by voting for them.
    monsters: dict[Place, float]
    wins: dict[Place, float]
    best: Place
    vote: Place | None
    grade: Grade
    # How good the vote was on what could be known: 1 for the best, down to 0 for the worst or for none. None if no
    # vote was really better than another.
    accuracy: float | None
    why: Why
    steps: tuple[Step, ...]

    @property
    def caught_a_lie(self) -> bool:
        return any(step.kind in LIES for step in self.steps)


def review(result: Result, seat: Place) -> Review:
    dawn = result.dawn
    people = tuple(other for other, player in result.seated.items() if not player.computer)
    board = replace(Board.after(dawn), claims=result.claims, people=people, level=result.level)
    plan = plan_of(result.talk) or {}
    ballot = _ballot(board, tuple(board.claims), tuple(plan.items()))
    me = SeatView(seat, dawn.deal[seat], dawn.facts(seat))
    belief = ballot.inference.belief(me)
    monsters = _highest_first({other: chance for other, chance in belief.monsters.items() if other != seat})
    wins = _highest_first(ballot.chances(seat, belief))
    opposed = foes(seat, belief)
    merits = _highest_first({other: wins[other] + CONVICTION * foe for other, foe in opposed.items()})
    best, vote = next(iter(merits)), result.votes.get(seat)
    grade: Grade = "none"
    accuracy, at_stake = 0.0, merits[best] - min(merits.values())
    if vote:
        loss = merits[best] - merits[vote]
        grade = next((name for name, most in GRADES.items() if loss <= most), "mistake")
        accuracy = 1 if grade == "best" else 1 - loss / max(at_stake, LEAST_AT_STAKE)
        if grade != "best" and vote != plan.get(seat) and (missed := opposed[best] - opposed[vote]) > WIDE_OF_THE_MARK:
            grade, accuracy = "mistake", min(accuracy, 1 - missed)
        best = vote if grade == "best" else best
    why = _why(seat, belief, monsters, best)
    rated = accuracy if at_stake > GRADES["best"] else None
    return Review(belief.roles(seat), monsters, wins, best, vote, grade, rated, why, deduce(board, me))


def _why(seat: Place, belief: Belief, monsters: dict[Place, float], best: Place) -> Why:
    likely: dict[Why, Callable[[Role], bool]] = {
        "pack": lambda role: role.aim in (Aim.HIDE, Aim.HELP),
        "alone": lambda role: role.aim is Aim.ALONE,
        "guard": lambda role: role.hints.guards,
    }
    if sum(world.weight for world in belief.worlds if world.betrays(seat)) > LIKELY:
        return "alone"
    for why, holds in likely.items():
        if sum(chance for name, chance in belief.roles(seat).items() if holds(ROLES[name])) > LIKELY:
            return why
    if belief.chance(lambda roles: any(ROLES[name].monster for name in roles.values())) < LIKELY:
        return "peace"
    return "suspect" if monsters[best] >= max(monsters.values()) - GRADES["best"] else "numbers"


@lru_cache(maxsize=1)
def _ballot(board: Board, order: tuple[Place, ...], plan: tuple[tuple[Place, Place], ...]) -> Ballot:
    """The reviews of a game share its public search. Equal boards may differ in the `order` of their claims."""
    return Ballot(Inference(board, "review", EFFORT), TRIALS, STRAYS, dict(plan))


def _highest_first(chances: dict[Place, float]) -> dict[Place, float]:
    return dict(sorted(chances.items(), key=lambda item: -item[1]))
