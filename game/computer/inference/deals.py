"""The second step towards a world: given who is honest, what the others were dealt.

Nothing here decides anything: each deal is then played, and weighed by what really follows from it. The estimates only
keep the search from playing nights that the claims all but rule out.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import factorial, sqrt
from operator import mul
from typing import NamedTuple

from game.computer.inference.balance import balanced
from game.computer.inference.clues import Account, Sighting, in_order, jointly
from game.computer.inference.marks import Marks
from game.computer.inference.moves import Mover, sources_of
from game.computer.inference.options import Options
from game.computer.inference.search import DeadEnd, Search
from game.facts import own
from game.roles import ROLES
from game.rules.places import CENTRE, Place

# How often a card that was moved unseen is replaced by the one that a sighting needs.
REPLACED = 0.1
# What is left of a sighting that no unseen move explains, for a turn may go otherwise than it does when played alone.
UNEXPLAINED = 1e-5


class Dealing(NamedTuple):
    """The cards of the first few open seats, as indices into `Deals.cards`."""

    deals: "Deals"
    dealt: tuple[int, ...]
    left: tuple[int, ...]
    # In how many ways these cards can be drawn from the deck.
    ways: int
    # What those of them who copy have copied.
    copied: tuple[tuple[Place, str], ...] = ()

    def giving(self, card: int) -> "Dealing":
        deals, dealt, left, ways, _ = self
        return Dealing(deals, (*dealt, card), (*left[:card], left[card] - 1, *left[card + 1 :]), ways * left[card])

    def copying(self, seat: Place, models: Sequence[str], model: int) -> "Dealing":
        return Dealing(*self[:-1], (*self.copied, (seat, models[model])))


class Deal(NamedTuple):
    deals: "Deals"
    # All but those of the centre, which are in no order.
    cards: dict[Place, str]
    centre: list[str]
    ways: int
    # The role that each open seat has copied, if any.
    copied: dict[Place, str]
    # The open seats' turns that may move cards, and in order all the turns that may.
    hidden: dict[Place, Mover]
    movers: tuple[Mover, ...]
    sightings: list[Sighting]


class Deals:
    """The deals in which just these tellers are honest. A seat is open if its night is not known."""

    def __init__(self, options: Options, mine: Account | None, honest: Collection[Place]) -> None:
        board = options.board
        self.options, self.honest = options, frozenset([*honest, mine.seat] if mine else honest)
        accounts = [options.accounts[seat] for seat in board.seats if seat in honest and seat in options.accounts]
        self.weight, self.ways = 1.0, 1
        for account in accounts:
            self.weight *= options.honest[account.seat]
            self.weight *= account.agreement(mine, options.doubt) if mine else 1
        for (one, other), fit in options.disagreements.items():
            self.weight *= fit if one in honest and other in honest else 1
        accounts += [mine] if mine else []
        self.facts = {account.seat: own(account.facts) for account in accounts}
        self.known = {account.seat: account.sleeper.card for account in accounts} | board.fourth
        pile = Counter(board.deck)
        for account in reversed(accounts):
            self.ways *= 1 if account is mine else pile[account.sleeper.card]
            pile[account.sleeper.card] -= 1
        self.cards = [card for card, count in pile.items() if count]
        self.copies = tuple([pile[card] for card in self.cards])
        meetings = tuple([meeting for account in accounts for meeting in account.meetings])
        self.rows = {
            seat: options.row(seat, seat in honest, meetings) for seat in board.seats if seat not in self.known
        }
        self.told = in_order(mover for account in accounts for mover in account.movers)
        self.sightings = options.seen_by_all + [sighting for account in accounts for sighting in account.sightings]
        self.scripted = {seat: mover for seat, mover in options.scripted.items() if seat in self.rows}
        self.marks = Marks(options, self.honest, accounts)
        self.estimate, self.chances = self._balance()
        # How often the search has gone into these deals, and what it found for each share of its tree.
        self.walks, self.returns = 0, 0.0

    @property
    def root(self) -> Dealing:
        return Dealing(self, (), self.copies, self.ways)

    def _balance(self) -> tuple[float, list[tuple[Place, list[float]]]]:
        """Roughly the weight of all these deals, and each open seat's chance of each card, the surest seat first."""
        cards, copies, seated = self.cards, self.copies, self.options.seated
        weights = {seat: [row.cards[card] for card in cards] for seat, row in self.rows.items()}
        unseen = self._unseen_movers(weights.values())
        marked, unused = self.marks.chance(cards)
        spare = [(card not in seated) * unused.get(card, 1.0) for card in cards]
        weights.update((place, spare) for place in CENTRE)
        misses = []
        for hour, place, faces in self.sightings:
            [source] = sources_of(place, tuple([mover for mover in self.told if mover.hour < hour]))
            if self.known.get(source) in faces:
                continue
            moved = [held * max(touches[place], touches[source]) for at, held, touches in unseen if at < hour]
            moved += [1.0 for mover in self.scripted.values() if mover.hour < hour and place in mover.sources]
            miss = REPLACED * sqrt(min(sum(moved), 1)) + UNEXPLAINED if moved else self.options.doubt
            if source in weights:
                weights[source] = [
                    each if card in faces else each * miss for card, each in zip(cards, weights[source], strict=False)
                ]
            else:
                misses.append(miss)
        if not all(misses):
            raise DeadEnd
        whole, chances = balanced(list(weights.values()), copies)
        if not whole:
            raise DeadEnd
        estimate = self.weight * self.ways * marked * jointly(misses) * whole / factorial(len(CENTRE))
        return estimate, sorted(zip(self.rows, chances, strict=False), key=lambda seat: -max(seat[1]))

    def _unseen_movers(self, rows: Collection[list[float]]) -> list[tuple[int, float, Mapping[Place, float]]]:
        """For each card that may have moved others: its hour, the chance that it is held, and what it touches."""
        touches = self.options.touches
        if not self.sightings:
            return []
        wholes = [sum(map(mul, row, self.copies)) or 1 for row in rows]
        return [
            (self.options.hour(card), held, touches[card])
            for index, card in enumerate(self.cards)
            if card in touches and (held := sum([row[index] / whole for row, whole in zip(rows, wholes, strict=False)]))
        ]

    def finish(self, node: Dealing, search: Search) -> tuple[Deal, float]:
        """Deals to the remaining seats. Gives the deal, and roughly the weight of all its nights."""
        for _, chances in self.chances[len(node.dealt) :]:
            node = node.giving(search.choose(list(map(mul, chances, node.left)), node.giving))
        dealt = {seat: self.cards[card] for (seat, _), card in zip(self.chances, node.dealt, strict=False)}
        cards = self.known | dealt
        centre = [card for card, count in zip(self.cards, node.left, strict=False) for _ in range(count)]
        if not self.options.seated.isdisjoint(centre):
            raise DeadEnd
        weight, hidden, sightings = self.weight * node.ways, {}, self.sightings
        for seat, card in dealt.items():
            row, acting = self.rows[seat], card
            if card in row.copying:
                models = self._models(seat, row.copying[card], cards, centre)
                if seat not in dict(node.copied):
                    branch = partial(node.copying, seat, list(models))
                    node = branch(search.choose(list(models.values()), branch))
                weight *= models[acting := dict(node.copied)[seat]]
            else:
                weight *= row.cards[card]
            if acting in self.options.moving:
                hidden[seat] = self.options.mover(seat, card, acting)
            if ROLES[acting].hints.checks_own_card and seat not in self.honest and self.options.needs_reason(seat):
                sightings = [*sightings, Sighting(self.options.hour(card, acting), seat, self.options.reasons)]
                weight /= ROLES[acting].hints.turns
        movers = in_order([*self.told, *hidden.values(), *self.scripted.values()])
        deal = Deal(self, cards, centre, node.ways, dict(node.copied), hidden, movers, sightings)
        weight *= self.marks.fit(cards, deal.copied)
        return deal, weight * jointly([_chance(sighting, deal) for sighting in sightings])

    def _models(
        self, seat: Place, weights: Mapping[str, float], cards: Mapping[Place, str], centre: Sequence[str]
    ) -> dict[str, float]:
        """What one who copies may have copied: a card in the centre if it stands in, and otherwise a player's."""
        board, doubt = self.options.board, self.options.doubt
        if ROLES[cards[seat]].stands_in:
            faces = [*centre, *board.fourth.values()]
        else:
            faces = [cards[other] for other in board.seats if other != seat]
        shares = {face: faces.count(face) / len(faces) or doubt for face in weights}
        return {face: weight * shares[face] for face, weight in weights.items() if weight and shares[face]}


def _chance(sighting: Sighting, deal: Deal) -> float:
    hour, place, faces = sighting
    movers, cards, chance = tuple([mover for mover in deal.movers if mover.hour < hour]), deal.cards, 0.0
    for source, share in sources_of(place, movers).items():
        if source not in cards:
            chance += share * sum([card in faces for card in deal.centre]) / len(CENTRE)
        elif cards[source] in faces:
            chance += share
    doubt = deal.deals.options.doubt
    return chance or doubt or UNEXPLAINED * any(mover.hour < hour for mover in deal.hidden.values())
