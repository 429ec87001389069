"""Made-up games at a full table with the longest names, played only for what their screens show."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Concatenate, ParamSpec

from game.day.claims import Prompt
from game.decks import deck, fitting
from game.players import Actor, Player
from game.rules.places import MOST, SEATS, Place
from game.rules.questions import PASS
from game.step import advance, next_wake, step
from game.table.build_views import seat_views
from game.table.lasting import decks
from game.table.phases import day, endings, lobby, night, vote
from game.table.settings import Settings
from game.table.state import Day, Round, Table
from game.table.views import ONLY
from handlers.text import names

P = ParamSpec("P")
HOST = Actor(1)
PLAYERS = {seat: Actor(number) for number, seat in enumerate(SEATS, 1)}


class MadeUpGame:
    def __init__(self, seed: str, now: int) -> None:
        self.table = Table(settings=Settings(lone_wolf=True, bonus_artifacts=True))
        self.seed, self.chance, self.now = seed, Random(seed), now

    def moments(self, people: Sequence[str]) -> Iterator[Table]:
        """The table at the fullest of each phase, and after the end."""
        self._do(lobby.open_lobby, HOST, self.chance.randbytes(4).hex())
        for by, name in zip(PLAYERS.values(), people, strict=True):
            self._do(lobby.join, by, Player(id=by.id, name=names.clean(name)))
        self._do(decks.pick_cards, HOST, fitting.random_deck(MOST, deck.boxes(), self.chance))
        yield self.table
        self._do(lobby.start, HOST, self.seed)
        while isinstance(self.table.current().phase, Round):
            yield self.table
            for seat in SEATS:
                self._answer(seat)
            self._run_out()
        for seat in SEATS:
            self._claim(seat)
        yield self.table
        self._run_out()
        for seat, by in PLAYERS.items():
            self._do(vote.cast, by, self.chance.choice([other for other in SEATS if other != seat]))
            if by == HOST:
                yield self.table
        yield self.table

    def _answer(self, seat: Place) -> None:
        round = self.table.current().during(Round)
        while ask := seat_views(self.table, seat)[0].ask:
            self._do(night.answer, PLAYERS[seat], round.number, ask.serial, self._pick(ask.words))

    def _claim(self, seat: Place) -> None:
        talk = self.table.current().during(Day)
        words: tuple[str, ...] = ("claim", self.chance.choice(deck.deck_of(talk.dawn.deal)))
        while isinstance(told := day.prompt(talk, seat, words), Prompt):
            words += (self._pick(told.words),)
        self._do(day.claim, seat, told)

    def _pick(self, words: Sequence[str]) -> str:
        """Whatever leaves more to tell."""
        return self.chance.choice([word for word in words if word not in (PASS, ONLY)] or words)

    def _run_out(self) -> None:
        stage = self.table.current().stage
        self._do(endings.delivered, stage, ())
        while self.table.current().stage == stage:
            self.now = max(self.now, next_wake(self.table) or 0)
            self.table = advance(self.table, self.now)

    def _do(self, command: Callable[Concatenate[Table, int, P], Table], *args: P.args, **named: P.kwargs) -> None:
        self.table = step(self.table, lambda table, now: command(table, now, *args, **named), self.now)
