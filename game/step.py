"""The one way that a table changes. The stored deadline is the truth: every command first catches up with now."""

from collections.abc import Callable

from game.phases import anytime, day, endings, night, vote
from game.table import Day, Game, Lobby, Round, Table, Vote

Command = Callable[[Table, int], Table]

# How long a phase waits for computers whose wake is late.
PATIENCE = 120


def step(table: Table, command: Command, now: int) -> Table:
    """The table after the command, or raises a Refusal."""
    return advance(command(advance(table, now), now), now)


def advance(table: Table, now: int) -> Table:
    """A new phase's clock starts from now, so however late we are, no phase is skipped."""
    game = table.game
    if game is None:
        return table
    phase = game.phase
    if now >= _closes(game):
        match phase:
            case Lobby():
                return endings.end(table, now, game, "expired")
            case Round():
                return table.but(game=night.close(game, now, phase))
            case Day():
                return table.but(game=vote.begin(game, now, phase))
            case Vote() if not game.hourglass.announced and not phase.votes.keys() & set(game.present):
                # Nobody is judged by a ballot that nobody saw.
                return endings.end(table, now, game, "silenced")
            case Vote():
                return endings.end(table, now, game, "played", vote.result(game, phase))
    if (at := _reminds(game)) is not None and now >= at:
        if isinstance(phase, Vote):
            return table.playing(game, phase=phase.but(reminded=vote.missing(game, phase)))
        return anytime.repost(table.playing(game, phase=phase.but(warned=True)), now)
    return table


def next_wake(table: Table) -> int | None:
    """When the table next changes by itself."""
    if (game := table.game) is None:
        return None
    return min(at for at in (_closes(game), _reminds(game), game.think_at) if at is not None)


def _closes(game: Game) -> int:
    phase, runs_out = game.phase, game.hourglass.runs_out
    match phase:
        case Round() if (early := night.ends_early(game, phase)) is not None:
            return min(early, runs_out)
        case Day() if len(day.ready(game, phase)) >= day.needed(game):
            return game.hourglass.began
        case Vote() if not vote.missing(game, phase):
            return game.hourglass.began
        case Round() | Vote() if game.think_at is not None:
            return runs_out + PATIENCE
    return runs_out


def _reminds(game: Game) -> int | None:
    match game.phase:
        case Day(warned=False):
            return game.hourglass.runs_out - day.warning(game)
        case Vote():
            return vote.reminder_at(game, game.phase)
    return None
