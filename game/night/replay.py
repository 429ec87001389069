"""Plays a night from a deal and one source of answers. A night is never stored half-done: it is played again.

People, a record, someone telling a story and a computer's guess differ only in their `Answers`. A source is handed the
night with each call and never keeps it, so that a search's thousands of nights leave no cycles to collect.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from game.facts import Event, Fact
from game.night.rounds import Call, calls
from game.role import Copy, Role
from game.rules.places import CENTRE, FOURTH, SEATS, Place
from game.rules.questions import Choice, Choices, Chooser, Observation, Question, Unanswered
from game.rules.script import USUAL_SETUP, Setup
from game.rules.tokens import TOKENS, Laid, Token
from game.turn import Group, Turn

Source = TypeVar("Source", bound="Answers", covariant=True)


class Night(Generic[Source]):
    def __init__(self, deal: Mapping[Place, Role], answers: Source, setup: Setup = USUAL_SETUP) -> None:
        self.deal, self.answers = deal, answers
        self.lone_wolf, self.script, self.bonus_artifacts, self._heard = setup
        self.centre: tuple[Place, ...] = (*CENTRE, FOURTH) if FOURTH in deal else CENTRE
        self.seats = SEATS[: len(deal) - len(self.centre)]
        # A card is known by the place that it was dealt to.
        self.cards = {place: place for place in deal}
        self.became: dict[Place, Role] = {}
        # The role that each seat wakes as: its dealt card, or what it has copied.
        self.acting = {seat: deal[seat] for seat in self.seats}
        # A face whose card has become something else, wherever it was dealt.
        self.converted: dict[Role, Role] = {}
        # Those who copied another player, and those who sleep through the rest of the night.
        self.doubles: set[Place] = set()
        self.stunned: set[Place] = set()
        # By the role's name: whom its group agreed on, and what it tells all at dawn.
        self.agreed: dict[str, Place] = {}
        self.announced: dict[str, str] = {}
        self.order: Sequence[Call] = ()
        self.tokens: Laid = {}
        self.shields: set[Place] = set()
        self.events: list[Event] = []
        self.learnt: dict[Place, tuple[Fact, ...]] = dict.fromkeys(self.seats, ())
        self.choices: Choices = {}

    def play(self, order: Sequence[Call] | None = None) -> Self:
        """`order` is the deck's, where the deal does not hold all of it."""
        self.order = calls(frozenset(self.deal.values()), self.script) if order is None else order
        for call in self.order:
            for token in call.hands_out:
                self.tokens[token.name] = dict.fromkeys(self.seats, token.at_first)
            turns: Sequence[Turn] = ()
            if not call.wakes.isdisjoint(self.acting.values()):
                self.answers.called(self, call)
                turns = self._wake(call)
            if call.role.then and not call.copy:
                with suppress(Unanswered):
                    call.role.then(Group(self, call.role, call.round, turns))
        return self

    @cached_property
    def called(self) -> frozenset[str]:
        return frozenset([call.role.name for call in self.order])

    def _wake(self, call: Call) -> list[Turn]:
        called, turns = call.role, []
        for seat, role in self.acting.items():
            if role not in call.wakes or not called.wake or seat in self.stunned:
                continue
            if role is called and (seat in self.doubles) != call.copy and role.copy is not Copy.TOGETHER:
                continue
            turns.append(Turn(self, seat, called, call.round))
            try:
                called.wake(turns[-1])
            except Unanswered:
                continue
        return turns

    def ask(self, question: Question) -> Choice:
        """An action with no legal target is skipped."""
        if question.public:
            heard = (self._heard.get(question.action, ""),)
            choice = heard if heard in question.options else self.answers.choose(self, question)
            self.announced[question.action] = (choice or question.options[0])[0]
            return (self.announced[question.action],)
        choice = self.answers.choose(self, question) if question.options else ()
        if choice:
            made = self.choices.setdefault(question.seat, {})
            made[question.action] = made.get(question.action, ()) + choice
        return choice

    def stun(self, seat: Place, round: int) -> None:
        if self.answers.has_come(round):
            self.stunned.add(seat)

    def face(self, place: Place) -> Role:
        return self.answers.face(self, place)

    def role_at(self, place: Place) -> Role:
        if role := self.became.get(self.cards[place]):
            return role
        face = self.face(place)
        return self.converted.get(face, face)

    def show(self, seat: Place, place: Place) -> Role:
        return self.answers.show(self, seat, place)

    def observe(self, observation: Observation) -> str:
        return self.answers.observe(self, observation)

    def find(self, seat: Place, who: str, wanted: Callable[[Place], bool]) -> tuple[Place, ...]:
        return self.answers.find(self, seat, who, wanted)

    def tell(self, seat: Place, round: int) -> None:
        self.answers.tell(self, seat, round)

    def note(self, event: Event) -> None:
        self.answers.noted(self, event)
        self.events.append(event)
        self.learnt[event.seat] += (event.fact,)

    def facts(self, seat: Place) -> tuple[Fact, ...]:
        return self.learnt[seat]

    def lay(self, token: Token, place: Place, kind: str) -> None:
        self.tokens.setdefault(token.name, {})[place] = kind
        if token.shields:
            self.shields.add(place)

    def move(self, ring: Sequence[Place]) -> None:
        """Each card goes to the next place in the ring, with the tokens that follow it."""
        cards = self.cards
        held = cards[ring[-1]]
        for place in ring:
            cards[place], held = held, cards[place]
        for name, kinds in self.tokens.items():
            if TOKENS[name].moves:
                onward = dict(zip(ring, (*ring[1:], ring[0]), strict=True))
                self.tokens[name] = {onward.get(place, place): kind for place, kind in kinds.items()}


class Answers:
    """Passes on every question, and shows what is really there."""

    def choose(self, night: Night[Any], question: Question) -> Choice:
        """One of the options, or () to pass. Raising Unanswered ends the turn."""
        return ()

    def face(self, night: Night[Any], place: Place) -> Role:
        return night.deal[night.cards[place]]

    def show(self, night: Night[Any], seat: Place, place: Place) -> Role:
        """The face that this seat sees when it looks."""
        return self.face(night, place)

    def observe(self, night: Night[Any], observation: Observation) -> str:
        return observation.truth

    def has_come(self, round: int) -> bool:
        """While people are still answering, what is final only from a later round must not show in this one."""
        return True

    def find(self, night: Night[Any], seat: Place, who: str, wanted: Callable[[Place], bool]) -> tuple[Place, ...]:
        """The players whom this seat meets."""
        return tuple([other for other in night.seats if other != seat and wanted(other)])

    def called(self, night: Night[Any], call: Call) -> None:
        """A role is about to wake."""

    def noted(self, night: Night[Any], event: Event) -> None:
        """Something is about to be added to a seat's facts."""

    def tell(self, night: Night[Any], seat: Place, round: int) -> None:
        """A seat may be told its facts so far, from that round on."""


class Chosen(Answers):
    """Answers from a function."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser

    def choose(self, night: Night[Any], question: Question) -> Choice:
        return self._chooser(question)
