"""The first step towards a world: who has told the truth.

It comes first because it has few branches and decides most: the honest seats' cards, moves and clues.
"""

from math import factorial
from operator import mul
from typing import NamedTuple

from game.computer.inference.clues import Account
from game.computer.inference.search import Search
from game.computer.inference.tellers import Bearing, Tellers
from game.rules.places import CENTRE, Place

# However many liars may have taken a card, this much of it is held to be left, since the count is only a guess.
LEFT_AT_LEAST = 0.02


class Trusted(NamedTuple):
    """What has been supposed of the first few tellers."""

    decided: int
    honest: tuple[Place, ...]
    # For each role: how many cards no honest seat holds, and how many are likely to be left after the liars too.
    free: tuple[int, ...]
    left: list[float]


class Teller(NamedTuple):
    seat: Place
    role: int
    honest: float
    lying: list[float]
    bearing: Bearing


class Decision(NamedTuple):
    teller: Teller
    whole: float
    # For the earlier tellers that bear on it: the factor if both are honest, if only it is, and if only the other is.
    pairs: list[tuple[Place, float, float, float]]


class Trust:
    def __init__(self, tellers: Tellers, mine: Account | None, believed: Place = "") -> None:
        """A seat that is `believed` is never supposed to lie."""
        board = tellers.board
        free = tuple(board.deck.count(card) - (bool(mine and card == mine.sleeper.card)) for card in board.roles)
        self.root = Trusted(0, (), free, list(map(float, free)))
        unknown = [seat for seat in board.seats if not mine or seat != mine.seat]
        claimants = [_teller(tellers, seat, mine) for seat in unknown if seat in board.claims]
        claimants = [each._replace(lying=[0] * len(free)) if each.seat == believed else each for each in claimants]
        roles = [teller.role for teller in claimants]
        # Those in a dispute come first, so that what cannot be is dropped early.
        claimants.sort(
            key=lambda each: (roles.count(each.role) <= free[each.role], not each.bearing.with_honest, each.role)
        )
        self.decisions = [
            _decision(each, claimants[:at], each.honest * free[each.role] + sum(map(mul, each.lying, free)))
            for at, each in enumerate(claimants)
        ]
        # The weight of the whole tree.
        self.whole = factorial(len(unknown) - len(claimants) + len(CENTRE)) / factorial(len(CENTRE))
        for decision in self.decisions:
            self.whole *= decision.whole

    def finish(self, node: Trusted, search: Search) -> tuple[Place, ...]:
        for (seat, role, truthful, lying, _), whole, pairs in self.decisions[node.decided :]:
            decided, honest, free, left = node
            truthful *= max(left[role], LEFT_AT_LEAST * free[role])
            lies = if_lying = sum(map(mul, lying, left))
            for other, both, only_this, only_other in pairs:
                truthful *= both if other in honest else only_this
                if_lying *= only_other if other in honest else 1
            held = left.copy()
            held[role] = max(left[role] - 1, LEFT_AT_LEAST * (free[role] - 1), 0)
            taken = (
                [n * max(1 - weight / lies, LEFT_AT_LEAST) for n, weight in zip(left, lying, strict=False)]
                if lies
                else left
            )
            branches = (
                Trusted(decided + 1, (*honest, seat), (*free[:role], free[role] - 1, *free[role + 1 :]), held),
                Trusted(decided + 1, honest, free, taken),
            )
            shares = truthful / (whole or 1), if_lying / (whole or 1)
            node = branches[search.fork(shares, branches.__getitem__)]
        return node.honest


def _decision(teller: Teller, earlier: list[Teller], whole: float) -> Decision:
    pairs = [
        (
            other.seat,
            min(teller.bearing.with_honest.get(other.seat, 1), other.bearing.with_honest.get(teller.seat, 1)),
            teller.bearing.with_liar.get(other.seat, 1),
            other.bearing.with_liar.get(teller.seat, 1),
        )
        for other in earlier
    ]
    return Decision(teller, whole, [pair for pair in pairs if min(pair[1:]) < 1])


def _teller(tellers: Tellers, seat: Place, mine: Account | None) -> Teller:
    options, board, meetings = tellers.options, tellers.board, tuple(mine.meetings) if mine else ()
    role, lying = board.claims[seat].role, options.row(seat, False, meetings).cards
    bearing, if_lying = tellers.bearings.get(seat, Bearing()), 1.0
    if account := options.accounts.get(seat):
        honest = options.honest[seat] * bearing.alone
        if mine:
            honest *= account.agreement(mine, options.doubt) * tellers.seen_as(
                account, mine.seat, {mine.sleeper.card: 1}
            )
    else:
        honest = options.row(seat, True, meetings).cards[role]
    if mine:
        honest *= tellers.seen_as(mine, seat, {role: 1})
        if_lying = tellers.seen_as(mine, seat, lying)
    return Teller(seat, board.roles.index(role), honest, [lying[card] * if_lying for card in board.roles], bearing)
