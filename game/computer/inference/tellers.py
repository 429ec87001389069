"""How each teller's being honest bears on the others: roughly what is left of their honesty, and of their lying."""

from collections.abc import Mapping
from typing import NamedTuple

from game.computer.inference.clues import Account, is_usual
from game.computer.inference.options import Options
from game.rules.places import CENTRE, Place

# At most how often a look shows another card than was dealt there: after a told move, an untold one, or none.
MOVED_AS_TOLD, MOVED_UNSEEN, NOT_MOVED = 0.5, 0.03, 0.003
# At most how often a look at the centre shows a given card, and a seat holds a token that nobody says they gave it.
CENTRAL, UNTOLD = 0.3, 0.1


class Bearing(NamedTuple):
    # The chance of what it saw, whoever else is honest.
    alone: float = 1
    with_honest: Mapping[Place, float] = {}
    with_liar: Mapping[Place, float] = {}


class Tellers:
    """It depends on the board alone, so all the searches of a board share it."""

    def __init__(self, options: Options) -> None:
        self.options, self.board = options, options.board
        accounts = options.accounts.values()
        self._told_movers = [mover for account in accounts for mover in account.movers]
        self._told_tokens = {(place, kind) for account in accounts for place, (_, kind) in account.given.items()}
        hours = [*map(options.hour, options.touches), *(mover.hour for mover in options.scripted.values())]
        self._first_unseen_move = -1 if options.doubt else min(hours, default=len(self.board.calls))
        self.bearings = {account.seat: self._bearing(account) for account in accounts}

    def seen_as(self, viewer: Account, seat: Place, cards: Mapping[str, float]) -> float:
        """The chance of what the viewer saw at a seat that was dealt one of these cards, by their weights."""
        for hour, place, faces in viewer.sightings:
            if place == seat:
                held = sum(weight for card, weight in cards.items() if card in faces) / (sum(cards.values()) or 1)
                return max(held, self._moved(seat, hour))
        return 1

    def _moved(self, place: Place, hour: int) -> float:
        if any(mover.hour < hour and place in mover.sources for mover in self._told_movers):
            return MOVED_AS_TOLD
        return MOVED_UNSEEN if self._first_unseen_move < hour else NOT_MOVED

    def _bearing(self, account: Account) -> Bearing:
        central = sum(place in CENTRE for _, place, _ in account.sightings)
        untold = any(each not in self._told_tokens and not is_usual(each[1]) for each in account.tokens.items())
        others = [seat for seat in self.board.claims if seat != account.seat]
        return Bearing(
            CENTRAL**central * UNTOLD**untold,
            {other: fit for other in others if (fit := self._with_honest(account, other)) < 1},
            {other: fit for other in others if (fit := self._with_liar(account, other)) < 1},
        )

    def _with_honest(self, account: Account, other: Place) -> float:
        role = self.board.claims[other].role
        fit = self.seen_as(account, other, {role: 1}) * self.options.disagreements.get((account.seat, other), 1)
        for hour, place, faces in account.sightings:
            if place in CENTRE and faces == {role} and self.board.deck.count(role) == 1:
                fit *= self._moved(place, hour)
        return fit

    def _with_liar(self, account: Account, other: Place) -> float:
        cards = self.options.row(other, False, ()).cards
        fit = self.seen_as(account, other, cards)
        if any(other in meeting.met for meeting in account.meetings):
            met = self.options.row(other, False, tuple(account.meetings)).cards
            fit = min(fit, sum(met.values()) / (sum(cards.values()) or 1))
        return fit
