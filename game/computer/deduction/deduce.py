"""What one seat could prove from its own night and the claims, step by step.

Nothing here is weighed or sampled. A step holds in every deal that fits the seat's night and the step's own condition.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from game.computer.board import Board, Move
from game.computer.deduction.step import Seats, Step
from game.computer.deduction.tokens import TokenProofs
from game.day.assertions import Assertion, can_be_dealt
from game.day.claims import Claim, is_true, truth
from game.day.clashes import assertions_of
from game.decks.deck import Deck, has_dusk
from game.facts import acts_as, origin
from game.night.meetings import Sleeper, sleepers
from game.role import Role
from game.roles import ROLES
from game.rules.places import Place, in_order
from game.rules.team import Aim
from game.table.views import SeatView

# A longer list of the cards that someone may have been dealt teaches nothing.
MOST_CARDS = 4


def deduce(board: Board, me: SeatView) -> tuple[Step, ...]:
    return tuple(_Deduction(board, me).steps())


class _Deduction:
    def __init__(self, board: Board, me: SeatView) -> None:
        self.board, self.me, self.truth = board, me, truth(me.card, me.facts)
        self.known = list(self._asserted(me.seat, self.truth))
        self.said = {seat: list(self._asserted(seat, claim)) for seat, claim in board.claims.items() if seat != me.seat}
        self.anyone = frozenset(sleepers(board.roles, board.faces))
        self.liars = [seat for seat in self.said if not self.fits([seat])]
        # Not kept: it refers to this object, and a warm process seldom collects cycles.
        tokens = TokenProofs(board, me, self.may_be)
        # A token is reason enough to lie, so these lose their word and nothing is concluded about their cards.
        self.token_lies = {seat: lie for seat in self.said if seat not in self.liars and (lie := tokens.lie(seat))}
        self.quarrels = list(self._quarrels())
        doubted = {*self.liars, *self.token_lies, *(seat for seats in self.quarrels for seat in seats)}
        # Their stories fit my night and one another.
        self.trusted = tuple(seat for seat in self.said if seat not in doubted)
        self.sides, self.givers = list(tokens.sides(self.trusted)), list(tokens.givers())

    def _asserted(self, seat: Place, claim: Claim) -> Iterator[Assertion]:
        return assertions_of(self.board.deck, seat, claim, self.board.setup.script)

    def fits(self, tellers: Iterable[Place], *more: Assertion) -> bool:
        told = (assertion for seat in tellers for assertion in self.said[seat])
        return can_be_dealt(self.board.deck, [*self.known, *told, *more])

    def may_be(self, seat: Place, wanted: Callable[[Sleeper], bool], tellers: Seats = ()) -> bool:
        return self.fits(tellers, Assertion(seat, {seat: frozenset(filter(wanted, self.anyone))}))

    def cards(self, place: Place, tellers: Seats = ()) -> Deck:
        def may_hold(card: str) -> bool:
            return self.may_be(place, lambda sleeper: sleeper.card == card, tellers)

        return tuple(filter(may_hold, self.board.roles))

    def steps(self) -> Iterator[Step]:
        others = [other for other in self.board.seats if other != self.me.seat]
        # That one's own pack lies is no news.
        pack = [] if _hunts(ROLES[acts_as(self.me.card, self.me.facts)]) else list(filter(self._is_against, others))
        liars = [other for other in others if other in self.liars and other not in pack]
        yield from self._exposed()
        yield from self.sides
        yield from (lie for seat, lie in self.token_lies.items() if seat not in pack)
        for liar in liars:
            yield from (self._lie(liar), *self._dealt(liar), *self._trail(liar))
        yield from self.givers
        yield from map(self._quarrel, self.quarrels)
        for other in others:
            found = [] if other in (*pack, *liars) else list(self._dealt(other))
            if found or (other not in liars and self._is_against(other)):
                yield from (*found, *self._trail(other))
        yield from self._received()
        yield from self._no_monster()
        for other in self.trusted:
            yield from self._saw_right(other)

    def _quarrels(self) -> Iterator[Seats]:
        """Sets of stories that cannot all be true beside my night, none with a story to spare."""
        kept: list[Place] = []
        for seat in self.said:
            if self.fits([*kept, seat]):
                kept.append(seat)
            elif seat not in self.liars:
                yield in_order(_fewest((*kept, seat), lambda tellers: not self.fits(tellers)))

    def _quarrel(self, seats: Seats) -> Step:
        roles = {self.board.claims[seat].role for seat in seats}
        bare = (each for seat in seats for each in self._asserted(seat, Claim(min(roles))))
        if len(roles) == 1 and not self.fits((), *bare):
            return Step("same-card", seats, tuple(roles))
        return Step("clash", seats)

    def _named(self, seat: Place) -> Iterator[tuple[Place, str]]:
        """The cards that its story says were dealt, its own first."""
        for assertion in self.said[seat]:
            if not assertion.met:
                yield from ((place, min(allows).card) for place, allows in assertion.allows.items() if allows)

    def _lie(self, seat: Place) -> Step:
        place, card = next((named for named in self._named(seat) if named[1] not in self.cards(named[0])), ("", ""))
        if not place:
            return Step("cannot-be", (seat,))
        if (place, card) != (seat, self.board.claims[seat].role):
            return Step("saw-wrong", (seat,), (card,), place)
        only_mine = card == self.me.card and self.board.deck.count(card) == 1
        return Step("claimed-mine" if only_mine else "claimed-wrong", (seat,), (card,))

    def _saw_right(self, seat: Place) -> Iterator[Step]:
        for place, card in self._named(seat):
            if place != seat and self.cards(place) == (card,):
                yield Step("saw-right", (seat,), (card,), place)
                return

    def _exposed(self) -> Iterator[Step]:
        seat, claims = self.me.seat, self.board.claims
        if seat in claims and not is_true(claims[seat], self.me.card, self.me.facts):
            met = {other for clash in self.board.clashes if seat in clash.seats for other in clash.seats}
            if others := in_order(met - {seat}):
                yield Step("exposed", others)
            elif not met:
                yield Step("unexposed")

    def _is_against(self, seat: Place, tellers: Seats = ()) -> bool:
        """Whether it must have begun the night against the village."""
        return not self.may_be(seat, lambda sleeper: _hunts(ROLES[sleeper.acting]), tellers)

    def _dealt(self, seat: Place) -> Iterator[Step]:
        if self._is_against(seat):
            if not any(seat in fact.places for fact in self.me.facts):
                yield Step("dealt", (seat,), self.cards(seat))
            return
        trusted = tuple(other for other in self.trusted if other != seat)
        doubted = (other for other in self.said if other not in (seat, *self.trusted, *self.liars, *self.token_lies))
        for tellers in (trusted, *((*trusted, other) for other in doubted)):
            if self._is_against(seat, tellers) and self.fits(tellers):
                given = _fewest(tellers, lambda fewer: self._is_against(seat, fewer))
                yield Step("dealt", (seat,), self.cards(seat, given), given=in_order(given))
                return
        if seat in self.liars and len(cards := self.cards(seat, trusted)) <= MOST_CARDS:
            given = _fewest(trusted, lambda fewer: not self.may_be(seat, lambda one: one.card not in cards, fewer))
            yield Step("dealt", (seat,), cards, given=in_order(given))

    def _no_monster(self) -> Iterator[Step]:
        def none(tellers: Seats) -> bool:
            return not any(self.may_be(seat, lambda one: ROLES[one.card].monster, tellers) for seat in self.board.seats)

        # That nobody was dealt one if nobody lied is no news, so only a look at the centre counts.
        seers = tuple(seat for seat in self.trusted if any(p not in self.board.seats for p, _ in self._named(seat)))
        if any(ROLES[card].monster for card in self.board.deck) and none(seers):
            yield Step("no-monster", given=in_order(_fewest(seers, none)))

    @cached_property
    def _origins(self) -> tuple[dict[Place, Place], Seats]:
        """Where each place's card was dealt if the only moves were mine and the trusted's, and whose those are.

        It moves no card unless it is sure of the order, and that each move is one player's.
        """
        claims = {seat: self.board.claims[seat] for seat in self.trusted} | {self.me.seat: self.truth}
        moves = replace(self.board, claims=claims).moves
        facts, movers = [move.fact for move in moves], in_order({move.seat for move in moves})
        if any(fact.kind.together for fact in facts) or (len(moves) > 1 and not all(map(self._is_timed, moves))):
            facts = []
        return {place: origin(place, facts) for place in self.board.places}, movers

    def _is_timed(self, move: Move) -> bool:
        """Whether its hour is sure. The script may give a seat a second turn, and a dusk moves a copier's."""
        role = ROLES[self.me.card if move.seat == self.me.seat else self.board.claims[move.seat].role]
        named = any(move.seat in words for words in self.board.setup.script.values())
        return not named and not (has_dusk(self.board.deck) and (role.copies_others or role.dusk))

    def _received(self) -> Iterator[Step]:
        origins, movers = self._origins
        if origins[self.me.seat] != self.me.seat:
            yield Step("received", place=origins[self.me.seat], given=movers)

    def _trail(self, seat: Place) -> Iterator[Step]:
        origins, movers = self._origins
        end = next(place for place, dealt in origins.items() if dealt == seat)
        stories = (self.truth, *self.board.claims.values())
        told = (fact for claim in stories for fact in claim.facts or claim.some if fact.kind.moves)
        if end not in (seat, self.me.seat):
            yield Step("moved", (seat,), place=end, given=movers)
        elif not any(seat in fact.places for fact in told) and any(ROLES[card].swapper for card in self.board.roles):
            yield Step("unmoved", (seat,))


def _hunts(role: Role) -> bool:
    return role.aim is Aim.HUNT


def _fewest(tellers: Sequence[Place], enough: Callable[[Seats], bool]) -> Seats:
    """Leaves out each teller whom the proof can do without."""
    kept = tuple(tellers)
    for spare in tellers:
        if enough(fewer := tuple(seat for seat in kept if seat != spare)):
            kept = fewer
    return kept
