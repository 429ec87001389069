"""Walks a tree of possibilities: all of it if there is time, and otherwise a fair sample that favours the likely.

This is priority sampling. Each branch waits in a heap under its share of the tree divided by a random number.
Wherever the walk stops, a leaf was reached with chance `min(1, mass / threshold)`, so none is counted twice, the
heavy ones are counted exactly, and the light ones stand in for those that were left.
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import Any

# A branch is put off only if that takes its share below this much of what it was.
WORTH_PUTTING_OFF = 0.7


class DeadEnd(Exception):
    """This path is impossible, or is left to wait in the heap."""


class Search:
    def __init__(self, root: object, chance: Random) -> None:
        self._heap: list[tuple[float, int, float, float, Callable[[int], Any], int]] = []
        self._heap.append((-inf, 0, 1.0, 1.0, [root].__getitem__, 0))
        self._serial = count(1)
        self._random = chance.random
        # The share of the whole tree that lies under the path being walked, and the `discount` that is part of it.
        self.mass = self.discounted = 1.0

    @property
    def threshold(self) -> float:
        """Zero once the whole tree has been walked."""
        return -self._heap[0][0] if self._heap else 0.0

    def end(self) -> None:
        """Lets go of the branches that were left. What it has found refers to it, and outlives it."""
        self._heap.clear()

    def resume(self) -> Any:
        _, _, self.mass, self.discounted, branch, index = heappop(self._heap)
        return branch(index)

    def fork(self, shares: Sequence[float], branch: Callable[[int], object]) -> int:
        """Picks the branch to follow now, and keeps the others. Shares add up to at most 1.

        Most are never resumed, so `branch` makes a node only when it is wanted.
        """
        luck, taken = self._random(), -1
        for index, share in enumerate(shares):
            if share:
                if luck < share and taken < 0:
                    taken = index
                elif mass := self.mass * share:
                    heappush(
                        self._heap, (-mass / (luck or 1), next(self._serial), mass, self.discounted, branch, index)
                    )
                luck = (luck - share) % 1
        if taken < 0:
            raise DeadEnd
        self.mass *= shares[taken]
        return taken

    def choose(self, weights: Sequence[float], branch: Callable[[int], object]) -> int:
        """A fork that shares out all of the path's mass."""
        return self.fork(shares_of(weights), branch)

    def lower(self, mass: float, node: object) -> None:
        """The path has proved to be worth only this much, so it may have to wait."""
        if (share := mass * self.discounted / self.mass) < WORTH_PUTTING_OFF:
            self.fork([share], [node].__getitem__)

    def discount(self, to: float, node: object) -> None:
        """Paths like this one have yielded only that part of the usual."""
        if (share := to / self.discounted) < WORTH_PUTTING_OFF:
            self.discounted = to
            self.fork([share], [node].__getitem__)


def shares_of(weights: Sequence[float], whole_at_least: float = 0) -> list[float]:
    whole = max(sum(weights), whole_at_least) or 1
    return [weight / whole for weight in weights]
