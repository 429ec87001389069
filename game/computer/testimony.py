"""How likely each claim on the board is, given what its teller really was and saw."""

from functools import cache

from game.computer.board import Board
from game.computer.habits import TURNS, Secret, honesty, secret_of, side_of
from game.computer.lies import lie
from game.computer.story import Story, Truth
from game.facts import Fact
from game.places import Place

# The share of people's lies that have no craft in them, and the chance of one that no story explains.
CARELESS, WILD = 0.4, 1e-7


class Testimony:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.likelihood = cache(self._likelihood)
        self.guesses = cache(self._guesses)
        self._lie = cache(self._rate_lie)

    def _likelihood(self, seat: Place, card: str, facts: tuple[Fact, ...], honest: bool) -> float:
        """If `honest`, the facts are known to be those claimed."""
        secret = secret_of(seat, card, facts)
        truthful = honesty(self.board, seat, secret)
        return truthful if honest else (1 - truthful) and (1 - truthful) * self._lie(seat, secret)

    def _guesses(self, seat: Place) -> dict[tuple[str, bool], float]:
        """Roughly the same, from the dealt card alone. It steers the search, and does not change what it finds."""
        board, claim = self.board, self.board.claims[seat]
        changed = 0.4 * (seat in board.artifacts)
        guesses = {}
        for card in board.roles:
            side = side_of(card)
            if side != "village":
                lies = max(0.4, 1 - honesty(board, seat, Secret(card, side))) * self._lie(seat, Secret(card, side))
            else:
                lies = (1 - honesty(board, seat, Secret(card, side))) * (
                    seat in board.people and self._lie(seat, Secret("", side))
                )
                if turns := changed + TURNS.get(card, 0):
                    lies += turns * self._lie(seat, Secret(card, "wolf"))
            guesses[card, False] = lies
        truthful = honesty(board, seat, secret_of(seat, claim.role, claim.facts or ()))
        guesses[claim.role, True] = max(truthful, changed, 0.01) * (Truth(board, seat).rate(claim) or 0.01)
        return guesses

    def _rate_lie(self, seat: Place, secret: Secret) -> float:
        claim = self.board.claims[seat]
        crafted = lie(self.board, seat, secret).rate(claim)
        if seat in self.board.people:
            crafted += CARELESS * (Story(self.board, seat).rate(claim) - crafted)
        return crafted + WILD
