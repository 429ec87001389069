"""The vote, and the result that it leads to."""

from game.players import Actor
from game.refusal import Refusal
from game.results.result import Result
from game.rules.places import Place
from game.table.clock import PhaseClock
from game.table.state import Day, Game, Table, Vote


def begin(game: Game, now: int, day: Day) -> Game:
    vote = Vote(dawn=day.dawn, late=day.late, talk=day.talk, role_tokens=day.role_tokens)
    think_at = now if game.computers else None
    return game.but(phase=vote, clock=PhaseClock.started(now, game.settings.vote), think_at=think_at)


def awaits_last_word(game: Game) -> bool:
    """The ballot is not shown until the computers have finished talking."""
    return isinstance(game.phase, Vote) and game.think_at is not None


def open_ballot(table: Table, now: int) -> Table:
    """However late the computers were, people have the whole time, or more if they have extended it meanwhile."""
    game = table.current()
    if game.clock.stop:
        return table
    clock = PhaseClock.started(now, max(game.settings.vote, game.clock.left(now)))
    return table.playing(game, clock=clock.but(extensions=game.clock.extensions))


def cast(table: Table, now: int, by: Actor, target: Place) -> Table:
    game = table.current(by)
    seat, vote = game.seat(by), game.during(Vote)
    if target == seat:
        raise Refusal("vote-self")
    if target not in game.seated:
        raise Refusal("stale")
    return table.playing(game, phase=vote.but(votes=vote.votes | {seat: target}))


def missing(game: Game, vote: Vote) -> tuple[Place, ...]:
    return tuple(seat for seat in (*game.present, *game.computers) if seat not in vote.votes)


def reminder_at(game: Game, vote: Vote) -> int | None:
    return game.clock.runs_out - game.settings.vote // 2 if vote.reminded is None else None


def result(game: Game, vote: Vote) -> Result:
    votes = {seat: vote.votes[seat] for seat in game.seated if seat in vote.votes}
    result = Result.of(game.players, vote.dawn, votes).but(level=game.settings.level)
    return result.but(talk=vote.talk, hunches=game.hunches, reasons=vote.reasons)
