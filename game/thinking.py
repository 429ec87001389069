"""Lets the computer players act. This is their only door to the table, and only views go through it."""

from collections.abc import Mapping
from functools import partial
from random import Random

from game.claims import Claim
from game.computer.board import Board
from game.computer.habits import act
from game.phases import day, night, vote
from game.places import Place
from game.players import Actor
from game.result import Reason
from game.step import Command
from game.table import Day, Daylight, Round, Table, Vote
from game.viewpoints import public_view, seat_views

# Seconds between two computers' claims. Each claim is one edit of the board.
GAP = 4


def is_due(table: Table, now: int) -> bool:
    return table.game is not None and table.game.think_at is not None and now >= table.game.think_at


def think(table: Table, now: int) -> Table:
    """A command for a wake. By day one computer speaks, and none speaks more than twice in a game."""
    return ponder(table)(table, now) if is_due(table, now) else table


def ponder(table: Table) -> Command:
    """Does the slow part of `think` ahead. People may tap meanwhile: only a new claim or phase needs a new thought."""
    game = table.current()
    views = seat_views(table, *game.computers)
    move: Command = _act
    # Imported late, so that a tap's cold start does not pay for the engine.
    if isinstance(game.phase, Day):
        from game.computer.talk import next_claim

        move = partial(_speak, next_claim(_board(table), views, game.whim))
    elif isinstance(game.phase, Vote):
        from game.computer.reasons import decide

        decisions = decide(_board(table), views, game.whim)
        move = partial(_vote, {seat: (made.target, made.reason) for seat, made in decisions.items()})
    return lambda latest, now: (move if _matter(latest) == _matter(table) else think)(latest, now)


def _matter(table: Table) -> object:
    """All that a thought rests on and that can change."""
    game = table.game
    return game and (game.stage, game.think_at, isinstance(game.phase, Daylight) and [*game.phase.claims.items()])


def _act(table: Table, now: int) -> Table:
    game = table.current()
    number = game.during(Round).number
    for seat in game.computers:
        while ask := seat_views(table, seat)[0].ask:
            word = act(ask, Random(f"{game.whim}/{seat}/{number}/{ask.serial}"))
            table = night.answer(table, now, Actor(game.seated[seat].id), number, ask.serial, word)
    return table.playing(table.current(), think_at=None)


def _speak(spoken: tuple[Place, Claim] | None, table: Table, now: int) -> Table:
    table = day.claim(table, now, *spoken) if spoken else table
    return table.playing(table.current(), think_at=now + GAP if spoken else None)


def _vote(votes: Mapping[Place, tuple[Place, Reason]], table: Table, now: int) -> Table:
    for seat, (target, _) in votes.items():
        table = vote.cast(table, now, Actor(table.current().seated[seat].id), target)
    game, reasons = table.current(), {seat: reason for seat, (_, reason) in votes.items()}
    return table.playing(game, phase=game.during(Vote).but(reasons=reasons), think_at=None)


def _board(table: Table) -> Board:
    view = public_view(table).game
    assert view
    return Board.of(view)
