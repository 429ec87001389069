"""The inference engine: given the board, and perhaps one seat's night, how likely is each card at each place?

A world is a deal and a night, played by the real roles' code. It is weighed by the chance of that deal, of those
choices, and of each player then saying what they said.
"""

from dataclasses import replace
from functools import cached_property
from random import Random

from game.computer.board import Board
from game.computer.inference.belief import Belief
from game.computer.inference.collector import collector_paused
from game.computer.inference.options import Options
from game.computer.inference.tellers import Tellers
from game.computer.inference.testimony import Testimony
from game.computer.inference.walk import Walk
from game.rules.places import Place
from game.table.views import SeatView

# How many nights the public search may play; the seats share as many again. It stops sooner at this variance.
NIGHTS, VARIANCE = 400, 0.008
# A table of up to five has quicker nights, and is counted all but exactly.
SMALL, NIGHTS_IF_SMALL, VARIANCE_IF_SMALL = 5, 2400, 0.0003
# After how many nights a search first looks at its variance, and by what factor its work grows between looks.
FIRST_LOOK, GROWTH = 100, 1.4
# How many nights a seat is taken to need for one good sample of its own.
NIGHTS_A_SAMPLE = 4
# How many a search may play for as long as it has found nothing.
NIGHTS_IF_NONE_FITS = 3000
# Where no clue is sure, each night is slower and a search never runs out of them, so it gives up sooner.
SHARE_IF_UNSURE, SEATS_SHARE_IF_UNSURE = 0.5, 0.08
# How many it plays once the claims are set aside.
NIGHTS_WITHOUT_CLAIMS, SEATS_NIGHTS_WITHOUT_CLAIMS = 150, 50
# How many go into finding one in which a claim is true.
NIGHTS_TO_CHECK = 40


class Inference:
    """Reasons about one board. What is public is worked out once, for all the seats that ask."""

    def __init__(self, board: Board, seed: str, effort: float = 1) -> None:
        self.board, self.seed = board, seed
        nights, variance = (NIGHTS_IF_SMALL, VARIANCE_IF_SMALL) if len(board.seats) <= SMALL else (NIGHTS, VARIANCE)
        self.nights, self.enough = nights * effort, variance / effort
        self.testimony = Testimony(board)
        self._tellers = Tellers(Options(self.testimony))

    @cached_property
    def public(self) -> Belief:
        return self._or_else(self._search(self._tellers, None, self.nights), None)

    def belief(self, me: SeatView) -> Belief:
        """The public worlds that fit the seat's night, and if they are too few, those of a search of its own."""
        public = self.public
        belief = public.given(lambda world: public.heeds_claims and world.fits(me))
        nights = self.nights / len(self.board.seats)
        # A seat whose night the board all but tells would only repeat the public search.
        if belief.variance > max(self.enough, NIGHTS_A_SAMPLE / nights, min(2 * public.variance, 1)):
            belief = belief.pooled(
                self._search(self._tellers, me, nights, persist=public.heeds_claims and not belief.worlds)
            )
        return self._or_else(belief, me)

    def first_thought(self, me: SeatView) -> Belief:
        """Quicker and rougher, for a board that is about to change."""
        return self._or_else(self._search(self._tellers, me, FIRST_LOOK), me)

    def _or_else(self, belief: Belief, me: SeatView | None) -> Belief:
        """If nothing was found that fits, sets the claims aside, and then all else but the deck."""
        board, nights = self.board, SEATS_NIGHTS_WITHOUT_CLAIMS if me else NIGHTS_WITHOUT_CLAIMS
        for simpler, view in (
            (replace(board, claims={}, people=board.seats), me),
            (Board(board.deck, board.setup, people=board.seats), None),
            # For a deck whose every night leaves a token.
            (replace(board, claims={}, people=board.seats), None),
        ):
            if not belief.worlds:
                found = self._search(Tellers(Options(Testimony(simpler))), view, nights)
                belief = replace(found, heeds_claims=False)
        return belief.knowing(me.seat, me.card, me.facts) if me else belief

    @collector_paused()
    def _search(self, tellers: Tellers, me: SeatView | None, nights: float, persist: bool = True) -> Belief:
        walk = Walk(tellers, me, Random(f"{self.seed}/{me and me.seat}"))
        share = SEATS_SHARE_IF_UNSURE if me else SHARE_IF_UNSURE
        longest = NIGHTS_IF_NONE_FITS * (share if tellers.options.doubt else 1)
        look = min(nights, max(FIRST_LOOK, nights / 8))
        while True:
            belief = walk.until(look)
            most = nights if belief.worlds or not persist else max(nights, longest)
            if not walk.search.threshold or look >= most or belief.variance <= self.enough:
                walk.search.end()
                return belief
            look = min(most, GROWTH * look)


def may_be_true(board: Board, seat: Place) -> bool:
    """Whether a night is soon found in which the seat's claim is true."""
    walk = Walk(Tellers(Options(Testimony(board))), None, Random(0), believed=seat)
    return any(walk.until(nights).worlds for nights in range(1, NIGHTS_TO_CHECK))
