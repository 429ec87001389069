"""Commands that belong to no one phase."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from game.players import NOBODY, Actor, without
from game.refusal import Refusal
from game.rules.places import Place
from game.table.lasting import evening, queue
from game.table.phases import lobby
from game.table.phases.endings import end
from game.table.settings import MINUTE
from game.table.state import Day, Game, Lobby, Table, Vote

EXTENSION = 120
MOST_EXTENSIONS = 5
SHORTEST_EXTENSION = 15


def leave(table: Table, now: int, by: Actor) -> Table:
    if queue.place_of(table, by.id):
        return queue.without(table, by.id)
    game = table.current(by)
    return _remove(table, now, game, game.seat(by))


def leave_chat(table: Table, now: int, by: Actor) -> Table:
    """Play again must not seat them either."""
    with suppress(Refusal):
        table = leave(table, now, by)
    endings = (
        ending.but(players=tuple(p.but(away=True) if p.id == by.id else p for p in ending.players))
        for ending in table.endings
    )
    return table.but(endings=tuple(endings))


def check_kick(table: Table, by: Actor) -> Game:
    """Refuses someone who could kick nobody now."""
    game = table.current(by)
    _check_host(game, by)
    if isinstance(game.phase, Vote):
        # It would let the host strike out a vote against them.
        raise Refusal("kick-vote")
    return game


def kick(table: Table, now: int, by: Actor, user: int) -> Table:
    """Someone who has left can still be kicked, which keeps them from coming back."""
    game = check_kick(table, by)
    if not (seat := game.seat_of(user)):
        raise Refusal("kick-nobody")
    if user == NOBODY or user in game.kicked:
        raise Refusal("kick-gone")
    # A computer's id passes to the next one that is added.
    if user > 0 and user != by.id:
        players = tuple(player.but(kicked=True) if player.id == user else player for player in game.players)
        game = game.but(kicked=(*game.kicked, user), players=players)
        if isinstance(phase := game.phase, Lobby):
            game = game.but(phase=phase.but(regulars=tuple(other for other in phase.regulars if other.id != user)))
    return _remove(table, now, game, seat)


def _remove(table: Table, now: int, game: Game, seat: Place) -> Table:
    leaver = game.seated[seat]
    if leaver.id == game.host:
        game = game.but(host=next((game.seated[other].id for other in game.present if other != seat), NOBODY))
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


def stop(table: Table, now: int, *, dealt_too: bool) -> Table:
    """By the word of the bot's owner."""
    game = table.current()
    return end(table, now, game, "stopped") if dealt_too or isinstance(game.phase, Lobby) else table


def _check_host(game: Game, by: Actor) -> None:
    if by.id != game.host and not by.admin:
        raise Refusal("host-only")


def extension(game: Game) -> int:
    """Two minutes, or a quarter of a slow clock."""
    seconds: int = getattr(game.settings, game.phase.kind)
    return max(EXTENSION, seconds // 4 // 60 * 60)


def extend(
    table: Table, now: int, by: Actor, number: int | None = None, lengths: Sequence[int] = (), typed: str = ""
) -> Table:
    """A button says which extension it asks for, so that two taps on it add one.

    `lengths` are what the `typed` number can mean. It uses up as many extensions as it takes.
    """
    game = table.current(by)
    if not by.admin:
        game.seat(by)
    clock, usual = game.clock, extension(game)
    if clock.extensions == MOST_EXTENSIONS:
        raise Refusal("extended")
    if number is not None and number <= clock.extensions:
        raise Refusal("just-extended")
    seconds = _only_possible(lengths or (usual,), (MOST_EXTENSIONS - clock.extensions) * usual, typed)
    used = clock.extensions + ceil(seconds / usual)
    clock = clock.but(ends=clock.ends + seconds, read=now, extensions=used)
    phase = game.phase.but(warned=False) if isinstance(game.phase, Day) else game.phase
    return table.playing(game, clock=clock, phase=phase)


def _only_possible(lengths: Sequence[int], longest: int, typed: str) -> int:
    possible = [seconds for seconds in lengths if SHORTEST_EXTENSION <= seconds <= longest]
    if not possible:
        raise Refusal("extend-range", fewest=SHORTEST_EXTENSION, most=longest // MINUTE)
    if len(possible) > 1:
        raise Refusal("extend-unit", number=typed)
    return possible[0]


def repost(table: Table, now: int, by: Actor | None = None) -> Table:
    game = table.current(by)
    return table.playing(game, reposts=game.reposts + 1, clock=game.clock.but(read=now))


def resend(table: Table, now: int, by: Actor) -> Table:
    """Asks for one's own private message again."""
    game = table.current(by)
    seat = game.seat(by)
    if isinstance(game.phase, Lobby):
        raise Refusal("seated")
    return table.playing(game, resends=game.resends | {seat: game.resends.get(seat, 0) + 1})


def forget(table: Table, now: int, user: int) -> Table:
    table = evening.forget(queue.without(table, user), user)
    if (game := table.game) and user in (game.seated[seat].id for seat in game.present):
        table = leave(table, now, Actor(user))
    if game := table.game:
        phase = game.phase
        if isinstance(phase, Lobby):
            others = {
                name: tuple(p for p in getattr(phase, name) if p.id != user)
                for name in ("waiting", "regulars", "called", "made_way")
            }
            phase = phase.but(**others)
        if user in game.kicked:
            kicked = tuple(other for other in game.kicked if other != user)
            game = game.but(kicked=kicked, kicked_hashes=(*game.kicked_hashes, game.short_hash(user)))
        host = NOBODY if game.host == user else game.host
        table = table.playing(game, players=without(game.players, user), phase=phase, host=host)
    return table.but(endings=tuple(ending.without(user) for ending in table.endings))


def turn_page(table: Table, now: int, by: Actor) -> Table:
    game = table.current(by)
    seat, turned = game.seat(by), game.pages.get(game.stage, {})
    return table.playing(game, pages={game.stage: turned | {seat: turned.get(seat, 0) + 1}})
