"""Commands that belong to no one phase."""

from game.phases import lobby
from game.phases.endings import end
from game.places import Place
from game.players import Actor, without
from game.refusal import Refusal
from game.table import Day, Game, Lobby, Table, Vote

EXTENSION = 120
MOST_EXTENSIONS = 5


def leave(table: Table, now: int, by: Actor) -> Table:
    game = table.current(by)
    return _remove(table, now, game, game.seat(by))


def kick(table: Table, now: int, by: Actor, user: int) -> Table:
    game = table.current(by)
    _check_host(game, by)
    if isinstance(game.phase, Vote):
        # It would let the host strike out a vote against them.
        raise Refusal("kick-vote")
    if not (seat := game.seat_of(user)) or game.seated[seat].away:
        raise Refusal("kick-whom")
    if user != by.id:
        game = game.but(kicked=(*game.kicked, user))
    return _remove(table, now, game, seat)


def _remove(table: Table, now: int, game: Game, seat: Place) -> Table:
    leaver = game.seated[seat]
    if leaver.id == game.host:
        game = game.but(host=next((game.seated[other].id for other in game.present if other != seat), game.host))
    if isinstance(game.phase, Lobby):
        panels = {
            name: panel for name, panel in table.panels.items() if not panel.viewer or panel.viewer.id != leaver.id
        }
        return lobby.unseat(table.but(panels=panels), now, game, leaver.id)
    if leaver.computer:
        raise Refusal("kick-computer")
    game = game.but(players=tuple(player.but(away=True) if player is leaver else player for player in game.players))
    return table.playing(game) if game.present else end(table, now, game, "deserted")


def cancel(table: Table, now: int, by: Actor) -> Table:
    game = table.current(by)
    _check_host(game, by)
    return end(table, now, game, "cancelled")


def _check_host(game: Game, by: Actor) -> None:
    if by.id != game.host and not by.admin:
        raise Refusal("host-only")


def extension(game: Game) -> int:
    """Two minutes, or a quarter of a slow clock."""
    seconds: int = getattr(game.settings, game.phase.kind)
    return max(EXTENSION, seconds // 4 // 60 * 60)


def extend(table: Table, now: int, by: Actor, number: int | None = None) -> Table:
    """A button says which extension it asks for, so that two taps on it add one."""
    game = table.current(by)
    if not by.admin:
        game.seat(by)
    hourglass = game.hourglass
    if hourglass.extensions == MOST_EXTENSIONS:
        raise Refusal("extended", most=MOST_EXTENSIONS)
    if number is not None and number <= hourglass.extensions:
        raise Refusal("just-extended")
    hourglass = hourglass.but(ends=hourglass.ends + extension(game), read=now, extensions=hourglass.extensions + 1)
    phase = game.phase.but(warned=False) if isinstance(game.phase, Day) else game.phase
    return table.playing(game, hourglass=hourglass, phase=phase)


def repost(table: Table, now: int, by: Actor | None = None) -> Table:
    game = table.current(by)
    return table.playing(game, reposts=game.reposts + 1, hourglass=game.hourglass.but(read=now))


def resend(table: Table, now: int, by: Actor) -> Table:
    """Asks for one's own private message again."""
    game = table.current(by)
    seat = game.seat(by)
    if isinstance(game.phase, Lobby):
        raise Refusal("seated")
    return table.playing(game, resends=game.resends | {seat: game.resends.get(seat, 0) + 1})


def forget(table: Table, now: int, user: int) -> Table:
    if (game := table.game) and user in (game.seated[seat].id for seat in game.present):
        table = leave(table, now, Actor(user))
    if game := table.game:
        phase = game.phase
        if isinstance(phase, Lobby):
            others = {name: tuple(p for p in getattr(phase, name) if p.id != user) for name in ("waiting", "regulars")}
            phase = phase.but(**others)
        host = 0 if game.host == user else game.host
        kicked = tuple(other for other in game.kicked if other != user)
        table = table.playing(game, players=without(game.players, user), phase=phase, host=host, kicked=kicked)
    return table.but(endings=tuple(ending.without(user) for ending in table.endings))
