"""One search for worlds: who is honest, then the deal, then the night."""

from random import Random

from game.computer.inference.belief import Belief, World
from game.computer.inference.clues import Account
from game.computer.inference.deals import Dealing, Deals
from game.computer.inference.search import DeadEnd, Search
from game.computer.inference.supposed import Path, Supposed
from game.computer.inference.tellers import Tellers
from game.computer.inference.trust import Trust, Trusted
from game.facts import Fact
from game.night.replay import Night
from game.roles import ROLES
from game.rules.places import Place
from game.table.views import SeatView

# What each step costs, in nights.
TRUSTING, BALANCING, DEALING, RESUMING, RATING = 0.15, 1, 0.3, 0.02, 0.7
# How many walks into some deals count for as much as their estimate, and the least that their discount can be.
PATIENCE, DISCOUNT_AT_LEAST = 8, 0.001
# The first step's guesses are the more hopeful, so it would take all the work unless the later ones counted for more.
SLACK = 10


class Walk:
    def __init__(self, tellers: Tellers, me: SeatView | None, chance: Random, believed: Place = "") -> None:
        self.options, self.me = tellers.options, me
        self.mine = Account.of(tellers.board, me.seat, me.card, me.facts) if me else None
        self.trust = Trust(tellers, self.mine, believed)
        self.search = Search(self.trust.root, chance)
        # Each world, with its share of the search's tree.
        self.found: list[tuple[float, World]] = []
        # It is counted and never timed, so that a search is the same on any machine and after any other.
        self.work = 0.0
        self._rated: set[tuple[Place, tuple[Fact, ...]]] = set()
        self.walks, self.returns = 0, 0.0

    def until(self, work: float) -> Belief:
        search = self.search
        while search.threshold and self.work < work:
            try:
                self._follow(search.resume())
            except DeadEnd:
                continue
        threshold = search.threshold
        worlds = [
            World(world.weight * (threshold / mass), *world[1:-1], sampled=True) if mass < threshold else world
            for mass, world in self.found
        ]
        reached = sum(max(mass, threshold) for mass, _ in self.found)
        return Belief.of(worlds, reached and sum(world.weight for world in worlds) * threshold / reached)

    def _follow(self, node: Trusted | Dealing | Path) -> None:
        search, board = self.search, self.options.board
        self.work += RESUMING
        if isinstance(node, Trusted):
            self.work += TRUSTING
            honest = self.trust.finish(node, search)
            self.work += BALANCING
            node = Deals(self.options, self.mine, honest).root
            search.lower(SLACK * node.deals.estimate / self.trust.whole, node)
        deals = node.deals
        search.discount(self._discount(deals), node)
        deals.walks += 1
        self.walks += 1
        if isinstance(node, Dealing):
            self.work += DEALING
            deal, estimate = deals.finish(node, search)
            node = Path(deal)
            search.lower(SLACK * estimate / self.trust.whole, node)
        self.work += 1
        supposed = Supposed(self.me, node, search)
        night = Night(supposed.deal, supposed, board.setup).play(board.calls)
        weight, roles, beneath = supposed.weigh(night)
        liars = {(seat, night.learnt[seat]) for seat in board.claims if seat not in deals.honest}
        self.work += RATING * len(liars - self._rated)
        self._rated |= liars
        aims = tuple([ROLES[role].aim for role in roles.values()])
        self.found.append((search.mass, World(weight, roles, beneath, deals.honest, night, aims)))
        returned = weight * search.discounted / search.mass
        deals.returns += returned
        self.returns += returned

    def _discount(self, deals: Deals) -> float:
        """What these deals have yielded so far, against the usual. It makes up for all that the estimates miss."""
        found = deals.returns and deals.returns * self.walks / self.returns
        return max(DISCOUNT_AT_LEAST, (found + PATIENCE) / (deals.walks + PATIENCE))
