"""What the hidden tokens that a seat saw or gave can prove.

They are laid at dusk and only traded after it, so stories are compared by what each says was held as dusk ended.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.computer.board import Board
from game.computer.deduction.step import Seats, Step
from game.day.claims import Claim, truth
from game.day.token_clashes import laid_later
from game.facts import Fact, origin
from game.night.meetings import Sleeper
from game.night.rounds import Call
from game.role import Part
from game.roles import ROLES
from game.rules.places import Place, in_order
from game.rules.tokens import TOKENS
from game.table.views import SeatView

# Whether a seat can be such a sleeper, given my night and these tellers' stories.
MayBe = Callable[[Place, Callable[[Sleeper], bool], Seats], bool]
# A token's name and its holder.
Held = tuple[str, Place]


class _Story:
    def __init__(self, calls: Sequence[Call], seat: Place, claim: Claim) -> None:
        self.calls, self.seat, self.whole = calls, seat, claim.facts is not None
        self.role, self.double = ROLES[claim.role], False
        # Told in part, a copier's story may leave out whom it copied, and so its hour.
        self.facts = claim.facts or (() if self.role.copies_others else claim.some)
        for fact in self.facts:
            if fact.kind.copies:
                self.role, self.double = ROLES[fact.what], self.double or not self.role.stands_in
        self.call = next((call for call in calls if (call.role, call.copy) == (self.role, self.double)), None)
        self.hour = calls.index(self.call) if self.call else len(calls)
        self.seen = dict(self._seen())
        lays = (fact for fact in self.facts if fact.kind.token and not (fact.kind.sees_token or fact.kind.trades))
        self.given = {(fact.kind.token, place): fact.what for fact in lays for place in fact.places}

    def _seen(self) -> Iterator[tuple[Held, str]]:
        """Only by looks that nobody else's trade can have come before."""
        if self.call and _trades(self.call) and not self.whole:
            return
        early = not any(map(_trades, self.calls[: self.hour]))
        for at, fact in enumerate(self.facts):
            if fact.kind.sees_token:
                trades = _trades_of(fact.kind.token, self.facts[:at])
                if early or (fact.places == (self.seat,) and not trades):
                    yield (fact.kind.token, origin(fact.places[0], trades)), fact.what

    def rules_out(self, held: Held, kind: str) -> bool:
        """Whether it gave that holder another kind, which nothing could have replaced with this."""
        # A double's hour is not its role's.
        if self.double or self.given.get(held, kind) == kind:
            return False
        return kind not in laid_later(self.calls, self.role, TOKENS[held[0]])


class TokenProofs:
    def __init__(self, board: Board, me: SeatView, may_be: MayBe) -> None:
        self.board, self.seat, self.may_be = board, me.seat, may_be
        self.others = [seat for seat in board.seats if seat != me.seat]
        self.mine = _Story(board.calls, me.seat, truth(me.card, me.facts))
        self.stories = {seat: _Story(board.calls, seat, claim) for seat, claim in board.claims.items()}
        looks = dict.fromkeys((fact.kind.token, fact.what) for fact in me.facts if fact.kind.sees_token)
        # The kinds that I saw, and that only another player can have given.
        self.gifts = [
            (name, kind)
            for name, kind in looks
            if TOKENS[name].kinds[kind].needs and not _gives(name, kind, self.mine.role.name)
        ]

    def lie(self, seat: Place) -> Step | None:
        """Of a story whose cards fit my night."""
        return next(self._lies(seat), None)

    def _lies(self, seat: Place) -> Iterator[Step]:
        mine, theirs = self.mine, self.stories[seat]
        for held, kind in theirs.seen.items():
            name, place = held
            if mine.seen.get(held, kind) != kind:
                yield Step("token-wrong", (seat,), place=place, token=name, kinds=(kind, mine.seen[held]))
            if mine.rules_out(held, kind):
                yield Step("token-denied", (seat,), place=place, token=name, kinds=(kind, mine.given[held]))
            if theirs.rules_out(held, kind):
                yield Step("cannot-be", (seat,))
        for held, kind in mine.seen.items():
            if theirs.rules_out(held, kind):
                yield Step("gift-wrong", (seat,), place=held[1], token=held[0], kinds=(theirs.given[held], kind))
        for name, kind in self.gifts:
            if not self._givers(name, kind, (seat,)):
                yield Step("no-giver", (seat,), token=name, kinds=(kind,))

    def sides(self, trusted: Seats) -> Iterator[Step]:
        """Whose side a token that I saw had changed, and where the trades that were told would have taken it."""
        stories = sorted((self.mine, *(self.stories[seat] for seat in trusted)), key=lambda story: story.hour)
        for name in dict.fromkeys(name for name, _ in self.mine.seen):
            own = _trades_of(name, self.mine.facts)
            told = [trade for story in stories for trade in _trades_of(name, story.facts)]
            traders = in_order(story.seat for story in stories if _trades_of(name, story.facts))
            seen = {place: kind for (token, place), kind in self.mine.seen.items() if token == name}
            turning = [place for place, kind in seen.items() if _turns(name, kind)]
            for place in turning:
                holder, end = origin(place, own[::-1]), origin(place, told[::-1])
                yield from self._turned(holder, name, seen[place])
                if end != holder:
                    yield Step("token-moved", place=end, given=traders, token=name, kinds=(seen[place],))
            if (start := origin(self.seat, told)) not in (origin(self.seat, own), *turning):
                yield Step("token-received", (start,), given=traders, token=name)

    def _turned(self, holder: Place, name: str, kind: str) -> Iterator[Step]:
        # What lies on the card for all to see may count for more.
        on_top = (TOKENS[other] for other, places in self.board.tokens.items() if holder in places)
        if any(effect.makes for token in on_top for effect in token.kinds.values()):
            return
        unsure = any(_trades(call) and call is not self.mine.call for call in self.board.calls)
        step = Step("betrays", place=holder, given=(self.seat,) if unsure else (), token=name, kinds=(kind,))
        makes = TOKENS[name].kinds[kind].makes
        yield step._replace(kind="turned", cards=(makes,)) if makes else step

    def givers(self) -> Iterator[Step]:
        for name, kind in self.gifts:
            # It is no news if I know who it was.
            if all(self.may_be(seat, partial(_is_no_giver, name, kind), ()) for seat in self.others):
                yield Step("giver", cards=self._givers(name, kind), token=name, kinds=(kind,))

    def _givers(self, name: str, kind: str, tellers: Seats = ()) -> tuple[str, ...]:
        """Cards of which another player must have been dealt one."""
        # A double needs a player to copy, unless a card can come out of the centre first.
        early = any(Part.CENTRE_AT_DUSK in call.changes for call in self.board.calls)

        def may_give(card: str) -> bool:
            def wanted(one: Sleeper) -> bool:
                return one.card == card and _gives(name, kind, one.acting)

            able = _gives(name, kind, card) or ROLES[card].stands_in or (early and ROLES[card].copies_others)
            return able and any(self.may_be(seat, wanted, tellers) for seat in self.others)

        return tuple(filter(may_give, self.board.roles))


def _gives(name: str, kind: str, role: str) -> bool:
    return any(called.name in TOKENS[name].kinds[kind].needs for called in ROLES[role].wakes_as)


def _is_no_giver(name: str, kind: str, one: Sleeper) -> bool:
    return not _gives(name, kind, one.acting)


def _turns(name: str, kind: str) -> bool:
    effect = TOKENS[name].kinds[kind]
    return bool(effect.makes or effect.betrays)


def _trades(call: Call) -> bool:
    return Part.MARKS in call.changes and not call.role.dusk


def _trades_of(name: str, facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.kind.trades and fact.kind.token == name]
