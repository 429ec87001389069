"""Plays one proposed deal with the real roles' code, and weighs it against the board."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import Any, NamedTuple

from game.computer.choices import COMPUTER_PASSES, PERSON_PASSES, chosen, odds
from game.computer.inference.deals import Deal, Deals
from game.computer.inference.search import DeadEnd, Search, shares_of
from game.computer.inference.steering import giving, steering, turning
from game.facts import Event, acts_as, evidence
from game.night import dawn
from game.night.replay import Answers, Night
from game.role import Role
from game.roles import ROLES
from game.rules.places import CENTRE, Place
from game.rules.questions import Choice, Question
from game.rules.tokens import TOKENS, visible
from game.table.views import SeatView


class Path(NamedTuple):
    """A deal, and the branches taken so far in its night."""

    deal: Deal
    night: tuple[int, ...] = ()

    @property
    def deals(self) -> Deals:
        return self.deal.deals

    def taking(self, branch: int) -> "Path":
        return Path(self.deal, (*self.night, branch))


class Supposed(Answers):
    """A night that might have been. Honest seats do what they said, and a centre card is dealt when it is turned."""

    def __init__(self, me: SeatView | None, path: Path, search: Search) -> None:
        deals, cards, centre, ways, *_ = path.deal
        self.board, self.testimony = deals.options.board, deals.options.testimony
        self.me, self.path, self.search = me, path, search
        self.unturned, self.undealt = list(CENTRE), centre.copy()
        self.deal = {place: ROLES[card] for place, card in (*cards.items(), *zip(CENTRE, centre, strict=True))}
        self.weight = float(ways)
        self.forks = 0
        self.honest = deals.honest
        # What each honest seat has yet to do and see.
        self.ahead = deals.facts.copy()

    def weigh(self, night: Night[Any]) -> tuple[float, dawn.Deal, dawn.Deal]:
        """The weight of the finished night, and then what `roles_at_dawn` gives."""
        board, me = self.board, self.me
        if (
            any(self.ahead.values())
            or (me and evidence(night.learnt[me.seat]) != evidence(me.facts))
            or not self._left_what_all_see(night)
        ):
            raise DeadEnd
        if any(
            acts_as(self.deal[seat].name, night.learnt[seat]) != role for seat, role in self.path.deal.copied.items()
        ):
            raise DeadEnd
        if any(night.announced.get(name) != word for name, word in board.setup.announced.items()):
            raise DeadEnd
        for seat in board.claims:
            if not me or seat != me.seat:
                self.weight *= self.testimony.likelihood(
                    seat, self.deal[seat].name, night.learnt[seat], seat in self.honest
                )
                if not self.weight:
                    raise DeadEnd
        # This may turn more centre cards, and so change the weight.
        roles, beneath = dawn.roles_at_dawn(night)
        return self.weight, roles, beneath

    def _left_what_all_see(self, night: Night[Any]) -> bool:
        seen = self.board.tokens
        if not night.tokens:
            return not seen
        # Places first, since looking at a face may turn a centre card.
        return all(
            places.keys() == seen.get(name, {}).keys() for name, places in night.tokens.items() if TOKENS[name].public
        ) and seen == visible(night.tokens, lambda place: night.face(place).name)

    def possible_faces(self, night: Night[Any], place: Place) -> Sequence[str]:
        return self.undealt if night.cards[place] in self.unturned else [self.deal[night.cards[place]].name]

    def noted(self, night: Night[Any], event: Event) -> None:
        seat, _, fact = event
        if (ahead := self.ahead.get(seat)) is not None and not fact.kind.received:
            if not ahead or ahead[0] != fact:
                raise DeadEnd
            self.ahead[seat] = ahead[1:]

    def face(self, night: Night[Any], place: Place) -> Role:
        if (card := night.cards[place]) in self.unturned:
            faces = list(dict.fromkeys(self.undealt))
            self._turn(card, faces[self._fork(lambda: shares_of(turning(self.path.deal, card, faces, self.undealt)))])
        return self.deal[card]

    def show(self, night: Night[Any], seat: Place, place: Place) -> Role:
        if (card := night.cards[place]) in self.unturned and (ahead := self.ahead.get(seat)):
            if ahead[0].what not in self.undealt:
                raise DeadEnd
            self._turn(card, ahead[0].what)
        elif card in self.unturned and not night.learnt[seat] and (copied := self.path.deal.copied.get(seat)):
            self._turn(card, copied)
        return self.face(night, place)

    def _turn(self, card: Place, face: str) -> None:
        self.weight *= self.undealt.count(face) / len(self.undealt)
        self.undealt.remove(face)
        self.unturned.remove(card)
        self.deal[card] = ROLES[face]

    def choose(self, night: Night[Any], question: Question) -> Choice:
        seat, _, options, kind, *_ = question
        shares = odds(options)
        passes = PERSON_PASSES if kind == "may" and seat in self.board.people else 0
        if question.action in self.path.deals.options.givers.agreeing and kind != "chance":
            # Nobody learns what each of a group asked for, and any of them is as likely to win out as the first.
            if first := next(filter(None, (made.get(question.action) for made in night.choices.values())), ()):
                return first if first in options else options[0]
        elif seat in self.ahead and kind != "chance":
            if choice := chosen(question, self.ahead[seat], night.script):
                self.weight *= shares[choice] * (1 - passes)
            elif kind == "must":
                raise DeadEnd
            elif not question.idle:
                self.weight *= passes or COMPUTER_PASSES
            return choice
        if question.idle:
            return ()
        weights = [share * (1 - passes) for share in shares.values()] + [passes]
        index = self._fork(lambda: self._steered(night, question, weights))
        self.weight *= weights[index]
        return options[index] if index < len(options) else ()

    def _steered(self, night: Night[Any], question: Question, weights: list[float]) -> list[float]:
        deal, giver = self.path.deal, ROLES.get(question.action)
        if giver and giver in deal.deals.options.givers.roles and question.kind != "chance":
            return shares_of(list(map(mul, weights, giving(deal, night, giver, question.options))), 1)
        factors = steering(deal, self.me, night, question, lambda place: self.possible_faces(night, place))
        return shares_of(list(map(mul, weights, factors)))

    def _fork(self, shares: Callable[[], Sequence[float]]) -> int:
        """A path is resumed by playing its night again, along the branches that it took."""
        path = self.path
        if self.forks == len(path.night):
            self.path = path.taking(self.search.fork(shares(), path.taking))
        self.forks += 1
        return self.path.night[self.forks - 1]
