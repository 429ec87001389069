"""Why a seat suspects or trusts another, as something that anyone can check on the board."""

from collections.abc import Collection, Iterator
from itertools import permutations
from typing import NamedTuple

from game.computer.board import Board
from game.computer.talk.secret import secret_of
from game.day.claims import Claim
from game.day.clashes import Clash
from game.day.talk import Talk, earlier
from game.facts import origin
from game.night.knowledge import knowledge
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim
from game.rules.tokens import TOKENS, makers


class Ground(NamedTuple):
    """`name` has a text, `ground-…`, or is nothing."""

    name: str = ""
    about: tuple[Place, ...] = ()


class Listener(NamedTuple):
    """A seat that stands by its own story, and believes those of `believed`."""

    board: Board
    talk: Talk
    seat: Place
    believed: Collection[Place]

    def against(self, other: Place) -> Ground:
        return next(self._against(other), Ground())

    def _against(self, other: Place) -> Iterator[Ground]:
        """The most telling first."""
        claims = self.board.claims
        claim, own, source = claims.get(other), claims.get(self.seat), self._origin(other)
        if source == self.seat and own and ROLES[own.role].monster:
            yield Ground("my-card")
        if source != other and (source not in self.believed or self._admits(source)):
            yield Ground("handed", (source,))
        giver = origin(other, [trade.fact for trade in self.board.trades if trade.seat in self.believed])
        if giver != other and (giver not in self.believed or self._admits_token(giver)):
            yield Ground("traded", (giver,))
        if self._saw_monster(self.seat, other):
            yield Ground("seen")
        if self._admits(other):
            yield Ground("admitted")
        if (clash := self.clash(other)).name:
            yield clash
        yield from (Ground("reported", (seat,)) for seat in self._witnesses(other) if self._saw_monster(seat, other))
        yield from (self._dispute(clash, other) for clash in self._disputes(other))
        if not claim:
            yield Ground("silent")
        elif earlier(self.talk, other):
            yield Ground("changed")
        elif other not in (seen := self._seen()) and len(seen) > 1:
            yield Ground("unbacked")

    def clash(self, other: Place) -> Ground:
        """How the other's story cannot be true beside this seat's."""
        claims = self.board.claims
        for clash in self._disputes(other):
            if self.seat in clash.seats:
                role = claims[other].role
                if role == claims[self.seat].role and self.board.deck.count(role) == 1:
                    return Ground("same")
                return Ground("clash") if len(clash.seats) == 2 else self._dispute(clash, other)
        return Ground()

    def _dispute(self, clash: Clash, other: Place) -> Ground:
        if len(clash.seats) == 1:
            return Ground("impossible")
        if clash.role == self.board.claims[other].role:
            return Ground("crowd")
        return Ground("dispute", tuple(seat for seat in clash.seats if seat not in (other, self.seat)))

    def in_favour(self, other: Place) -> Ground:
        if (source := self._origin(other)) != other and other not in self.believed:
            return Ground("handed", (source,))
        if other not in self.believed:
            return Ground()
        if other != self.seat and self._confirms(self.seat, other):
            return Ground("confirmed")
        backers = (Ground("backed", (seat,)) for seat in self._witnesses(other) if self._confirms(seat, other))
        return next(backers, Ground("" if other == self.seat or self._disputes(other) else "fits"))

    def _origin(self, place: Place) -> Place:
        return origin(place, [move.fact for move in self.board.moves if move.seat in self.believed])

    def _admits(self, seat: Place) -> bool:
        claim = self.board.claims.get(seat)
        return bool(claim and secret_of(seat, claim.role, claim.facts or ()).aim is Aim.HIDE)

    def _admits_token(self, seat: Place) -> bool:
        """The first token that it says it found on itself makes a monster."""
        claim = self.board.claims.get(seat, Claim(""))
        looks = (fact for fact in claim.facts or claim.some if fact.kind.sees_token and fact.places == (seat,))
        made = next((TOKENS[fact.kind.token].kinds[fact.what].makes for fact in looks), "")
        return bool(made and ROLES[made].monster)

    def _seen(self) -> set[Place]:
        """Those whose claims another's bears out."""
        return {other for seat, other in permutations(self.board.claims, 2) if self._confirms(seat, other)}

    def _witnesses(self, of: Place) -> list[Place]:
        return [seat for seat in self.board.claims if seat in self.believed and seat not in (of, self.seat)]

    def _disputes(self, seat: Place) -> list[Clash]:
        return sorted(
            (clash for clash in self.board.clashes if seat in clash.seats), key=lambda clash: len(clash.seats)
        )

    def _saw_monster(self, teller: Place, at: Place) -> bool:
        claim = self.board.claims.get(teller, Claim(""))
        known = knowledge(teller, claim.role, claim.facts or claim.some)
        face = made.makes if (made := makers(known.tokens).get(at)) else known.roles.get(at)
        named = any(at in fact.places and not fact.kind.moves for fact in claim.facts or claim.some)
        return bool(named and face and ROLES[face].monster)

    def _confirms(self, teller: Place, other: Place) -> bool:
        """The teller says that it saw the card which the other claims, or woke with it."""
        if not (claim := self.board.claims.get(teller)) or other not in self.board.claims:
            return False
        facts, role = claim.facts or claim.some, self.board.claims[other].role
        met = role == claim.role and any(fact.kind.meets and other in fact.places for fact in facts)
        sightings = knowledge(teller, claim.role, facts).sightings
        return met or any((place, fact.what) == (other, role) for place, fact in sightings)
