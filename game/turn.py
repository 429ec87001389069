"""One seat's turn at night: everything that a role can ask, see and do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.facts import RESTLESS, Event, Fact, Verb, is_restless
from game.role import Role
from game.rules.places import Place, around
from game.rules.questions import Choice, Choices, Observation, Question, each
from game.rules.tokens import Laid, Token


class Night(Protocol):
    """As much of the night as a turn can touch."""

    seats: tuple[Place, ...]
    centre: tuple[Place, ...]
    lone_wolf: bool
    script: Mapping[str, Choice]
    acting: dict[Place, Role]
    became: dict[Place, Role]
    tokens: Laid
    shields: set[Place]
    bonus_artifacts: bool
    deal: Mapping[Place, Role]
    cards: dict[Place, Place]
    converted: dict[Role, Role]
    doubles: set[Place]
    stunned: set[Place]
    choices: Choices
    agreed: dict[str, Place]
    announced: dict[str, str]

    @property
    def called(self) -> frozenset[str]: ...
    def role_at(self, place: Place) -> Role: ...
    def stun(self, seat: Place, round: int) -> None: ...
    def ask(self, question: Question) -> Choice: ...
    def show(self, seat: Place, place: Place) -> Role: ...
    def observe(self, observation: Observation) -> str: ...
    def find(self, seat: Place, who: str, wanted: Callable[[Place], bool]) -> tuple[Place, ...]: ...
    def tell(self, seat: Place, round: int) -> None: ...
    def note(self, event: Event) -> None: ...
    def facts(self, seat: Place) -> tuple[Fact, ...]: ...
    def lay(self, token: Token, place: Place, kind: str) -> None: ...
    def move(self, ring: Sequence[Place]) -> None: ...


class Turn:
    __slots__ = ("night", "role", "round", "seat", "wording")

    def __init__(self, night: Night, seat: Place, role: Role, round: int, wording: str = "") -> None:
        self.night, self.seat, self.role, self.round, self.wording = night, seat, role, round, wording

    @property
    def seats(self) -> tuple[Place, ...]:
        """Shielded or not."""
        return self.night.seats

    @property
    def other_seats(self) -> tuple[Place, ...]:
        return _without(self.night.seats, self.seat)

    @property
    def neighbours(self) -> tuple[Place, ...]:
        return around(self.night.seats, self.seat)

    @property
    def double(self) -> bool:
        return self.is_double(self.seat)

    @property
    def lone_wolf(self) -> bool:
        """Whether that house rule is on."""
        return self.night.lone_wolf

    @property
    def players(self) -> tuple[Place, ...]:
        """The players whose cards can be touched: a shielded card is never offered."""
        return _without(self.night.seats, *self.night.shields)

    @property
    def others(self) -> tuple[Place, ...]:
        return _without(self.night.seats, self.seat, *self.night.shields)

    @property
    def centre(self) -> tuple[Place, ...]:
        return self.night.centre

    @property
    def shielded(self) -> bool:
        return self.seat in self.night.shields

    @property
    def shown(self) -> set[Place]:
        """The players whose role this seat has been told."""
        facts = self.night.facts(self.seat)
        return {place for fact in facts if fact.verb == "met" or fact.kind.copies for place in fact.places}

    def known(self, *verbs: Verb) -> set[Place]:
        """The places in this seat's facts of these kinds."""
        return {place for fact in self.night.facts(self.seat) if fact.verb in verbs for place in fact.places}

    def is_called(self, name: str) -> bool:
        """Whether the deck has a card that wakes as that role."""
        return name in self.night.called

    def acting(self, seat: Place) -> Role | None:
        """The role that a player wakes as. In a claim, nobody else has one."""
        return self.night.acting.get(seat)

    def is_double(self, seat: Place) -> bool:
        """Whether a player has their role as a copy of another player's."""
        return seat in self.night.doubles

    def is_stunned(self, seat: Place) -> bool:
        return seat in self.night.stunned

    def choice_of(self, seat: Place, action: str) -> Choice:
        return self.night.choices.get(seat, {}).get(action, ())

    def agreed_by(self, role: Role) -> Place:
        """Whom that role's group named most. Empty if nobody."""
        return self.night.agreed.get(role.name, "")

    def instruction(self) -> Choice:
        """What this game's script says to the role."""
        return self.night.script[self.role.follows or self.role.name]

    def worded(self, wording: str) -> "Turn":
        """The same turn, with another text for its questions."""
        return Turn(self.night, self.seat, self.role, self.round, wording)

    def act_as(self, role: Role) -> None:
        """Does what another role does, under its own name."""
        if role.wake:
            role.wake(self.worded(role.name))

    def wake_as(self, role: Role) -> None:
        """Takes another role's turn now, under that role's name."""
        if role.wake:
            role.wake(Turn(self.night, self.seat, role, self.round))

    def kinds(self, token: Token) -> tuple[str, ...]:
        """Those that this game can have."""
        return token.kinds_in(self.night.called, self.night.bonus_artifacts)

    def holders(self, token: Token) -> Mapping[Place, str]:
        """Where it lies, each with its kind. A question may depend on this only as far as the token is public."""
        return self.night.tokens.get(token.name, {})

    def may(self, options: tuple[Choice, ...], action: str = "", idle: bool = False) -> Choice:
        return self.night.ask(
            Question(self.seat, action or self.role.name, options, "may", self.round, idle, False, self.wording)
        )

    def may_pick(self, words: Iterable[str], action: str = "", idle: bool = False) -> str | None:
        choice = self.may(each(tuple(words)), action, idle)
        return choice[0] if choice else None

    def must_pick(self, words: Iterable[str]) -> str | None:
        """None only when there is nothing to pick."""
        options = each(tuple(words))
        choice = self.night.ask(Question(self.seat, self.role.name, options, "must", self.round, wording=self.wording))
        return choice[0] if choice else None

    def answer_aloud(self, words: Iterable[str]) -> str:
        """Must pick one, and all are told it at dawn."""
        options = each(tuple(words))
        return self.night.ask(
            Question(self.seat, self.role.name, options, "must", self.round, False, True, self.wording)
        )[0]

    def announce(self, word: str) -> None:
        self.night.announced[self.role.name] = word

    def draw(self, words: Iterable[str]) -> str:
        """By luck and unseen, so a claim does not say what came of it."""
        return self.night.ask(Question(self.seat, self.role.name, each(tuple(words)), "chance", self.round))[0]

    def note(self, verb: Verb, *places: Place, what: str = "", seat: Place | None = None) -> None:
        self.night.note(Event(seat or self.seat, self.role.name, Fact(verb, places, what)))

    def look(self, place: Place, verb: Verb = "saw") -> Role:
        face = self.night.show(self.seat, place)
        self.note(verb, place, what=face.name)
        return face

    def look_at_all(self, seats: Iterable[Place]) -> None:
        for seat in seats:
            if seat not in self.night.shields:
                self.look(seat)

    def observe(self, topic: str, options: Iterable[str], truth: str, about: Place = "") -> str:
        """Finds something out. In a claim or a guess it can be any of the options."""
        return self.night.observe(Observation(self.seat, topic, about, tuple(options), truth))

    def look_at_token(self, token: Token, place: Place, verb: Verb) -> str:
        kind = self.observe(token.name, self.kinds(token), self.holders(token)[place], place)
        self.note(verb, place, what=kind)
        return kind

    def lay(self, token: Token, place: Place, kind: str = "") -> None:
        """In place of any other kind of it that lay there."""
        self.night.lay(token, place, kind)

    def learn_now(self) -> None:
        """Tells the player what they have learnt so far, ahead of dawn. The role's `needs` must make it final."""
        self.night.tell(self.seat, self.round)

    def swap(self, one: Place, other: Place) -> None:
        self.night.move((one, other))
        self.note("swapped", one, other)

    def move(self, ring: Sequence[Place]) -> None:
        """Each card goes to the next place in the ring. Nobody is told of it."""
        self.night.move(ring)

    def stun(self) -> None:
        """Sleeps through the rest of the night."""
        self.night.stun(self.seat, self.round)

    def meet(self, who: str, wanted: Callable[[Role], bool], awake: bool = False) -> tuple[Place, ...]:
        """Is shown the other players who act as such a role, wherever their cards have gone. Or only those `awake`."""
        asleep = self.night.stunned if awake else ()
        return self.meet_seats(who, lambda seat: wanted(self.night.acting[seat]) and seat not in asleep, "met")

    def meet_wolves(self, awake: bool = False) -> tuple[Place, ...]:
        return self.meet("wolves", lambda role: role.wolf, awake)

    def meet_the_restless(self) -> tuple[Place, ...]:
        return self.meet_seats(RESTLESS, lambda seat: is_restless(self.night.facts(seat)), "met")

    def meet_seats(self, who: str, wanted: Callable[[Place], bool], verb: Verb = "found") -> tuple[Place, ...]:
        seats = self.night.find(self.seat, who, wanted)
        self.note(verb, *seats, what=who)
        return seats

    def copy(self, role: Role) -> None:
        """Is that role from now on, and so is the card that it was dealt."""
        self.become(role)
        self.night.acting[self.seat] = role
        if not self.role.stands_in:
            self.night.doubles.add(self.seat)

    def become(self, role: Role) -> None:
        """Changes what this seat's dealt card is, wherever it lies, under an unchanged face."""
        self.night.became[self.seat] = role

    def become_as(self, place: Place) -> None:
        """Becomes whatever the card there is by now, unseen."""
        self.become(self.night.role_at(place))

    def convert(self, role: Role) -> None:
        """Changes what the card now in front of this seat is, under an unchanged face."""
        self.night.became[self.night.cards[self.seat]] = role


class Group(NamedTuple):
    """All who woke for one call, once each has had their turn."""

    night: Night
    role: Role
    round: int
    turns: Sequence[Turn]

    @property
    def deck(self) -> Iterable[Role]:
        return self.night.deal.values()

    def instruction(self) -> Choice:
        return self.night.script[self.role.follows or self.role.name]

    def convert(self, role: Role) -> None:
        """Changes what the called role's card is, wherever it was dealt, under an unchanged face."""
        self.night.converted[self.role] = role

    def most_named(self) -> Place:
        """In a tie, the one named by the earliest seat. Empty if nobody was named."""
        named = [word for me in self.turns for word in me.choice_of(me.seat, self.role.name)]
        self.night.agreed[self.role.name] = agreed = max(named, key=named.count, default="")
        return agreed

    def announced(self, words: Iterable[str]) -> str:
        """What the role announced. If it has not, luck answers for it."""
        name = self.role.name
        if name not in self.night.announced:
            self.night.ask(Question("", name, each(tuple(words)), "chance", self.round, public=True))
        return self.night.announced[name]


@lru_cache(maxsize=1024)
def _without(seats: tuple[Place, ...], *left_out: Place) -> tuple[Place, ...]:
    return tuple(seat for seat in seats if seat not in left_out)
