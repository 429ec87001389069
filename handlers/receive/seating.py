"""Opening a game and taking a seat, by command or by button. Only a slow game needs the person's private chat."""

from game.players import Actor, Player
from game.refusal import Refusal
from game.table.lasting import queue
from game.table.phases import anytime, lobby, practice
from game.table.state import Lobby, Table
from handlers.receive import limits
from handlers.receive.interaction import Interaction
from handlers.storage.groups import amend_group
from handlers.storage.people import Person, amend_person


async def note_table(interaction: Interaction) -> Person:
    table, now = interaction.room.id, interaction.services.clock.now()

    def note(person: Person) -> Person:
        known = table in person.tables or interaction.at_home
        return (person if known else limits.counted(person, "tables", now)).at(table)

    return await amend_person(interaction.services, interaction.user.id, note)


async def arrive(interaction: Interaction) -> Player | None:
    """Notes the table before the name is stored there, so that /forgetme can find it."""
    if interaction.anonymous:
        return None
    person = await note_table(interaction)
    return interaction.player.but(newcomer=person.newcomer, private_chat=person.reachable or interaction.room.private)


def _must_open_chat(table: Table, user: int) -> bool:
    """They sat down in this lobby before its pace was made slow."""
    game = table.current()
    seat = game.seat_of(user)
    return bool(seat and isinstance(game.phase, Lobby) and table.settings.slow and not game.seated[seat].private_chat)


async def _seated_or_invited(interaction: Interaction, table: Table) -> bool:
    if table.game and table.game.seat_of(interaction.user.id) and not _must_open_chat(table, interaction.user.id):
        return True
    number = queue.place_of(table, interaction.user.id)
    if number and (not table.game or queue.must_wait(table, Actor(interaction.user.id))):
        raise Refusal("queued", number=number)
    if table.game and not interaction.anonymous:
        invitation = (interaction.room.id, table.game.id)
        await amend_person(interaction.services, interaction.user.id, lambda person: person.but(invitation=invitation))
    return False


def _join(table: Table, now: int, by: Actor, player: Player | None) -> Table:
    game = table.current(by)
    if player and queue.must_wait(table, by):
        return queue.enter(table, player) if queue.may_sit(table, player) else table
    slow = (table if isinstance(game.phase, Lobby) else game).settings.slow
    if _must_open_chat(table, by.id):
        return table
    if player and (player.private_chat or not slow or game.seat_of(by.id)):
        return lobby.join(table, now, by, player)
    lobby.check_seat(table, by)
    return table


async def join(interaction: Interaction) -> bool:
    """Seats the person, or returns False having noted an invitation that their pressing Start will take up.

    With no seat to be had, they are put in the queue, and the refusal tells them their place.
    """
    return await _seated_or_invited(interaction, (await interaction.play(_join, await arrive(interaction))).table)


async def open_game(interaction: Interaction, on_ladder: bool | None = None) -> bool:
    """Opens a lobby, or joins the one that is open. In a private chat, deals a practice game. Returns as `join`."""
    player, id, seed = await arrive(interaction), interaction.new_id(), interaction.new_seed()
    waiting = interaction.group.waiting if interaction.group else ()
    for other in waiting:
        # They may have asked in another topic, and the lobby is about to store their id in this one.
        await amend_person(
            interaction.services,
            other.id,
            lambda p: p if interaction.room.id in p.tables else p.at(interaction.room.id),
        )
    was_open = False

    def open_or_join(table: Table, now: int, by: Actor) -> Table:
        nonlocal was_open
        if player and interaction.room.private:
            return practice.begin(table, now, by, player, id, seed, on_ladder)
        was_open = table.game is not None and isinstance(table.game.phase, Lobby)
        if not was_open:
            others = tuple(other for other in waiting if other.id != by.id)
            return lobby.open_lobby(
                table, now, by, id, others, player if player and queue.may_sit(table, player) else None
            )
        if not by.game:
            table = anytime.repost(table, now, by)
            if table.current(by).seat_of(by.id):
                return table
        elif all(ending.id != by.game for ending in table.endings):
            raise Refusal("stale")
        return _join(table, now, by._replace(game=None), player)

    table = (await interaction.play_or_overrule(open_or_join)).table
    # Whoever has asked since this lobby opened is waiting for the one after it.
    if waiting and not was_open and table.game and isinstance(phase := table.game.phase, Lobby):
        told = {interaction.user.id, *(other.id for other in phase.waiting)}
        await amend_group(
            interaction.services,
            interaction.room.id.home,
            lambda group: group.but(waiting=tuple(other for other in group.waiting if other.id not in told)),
        )
    return await _seated_or_invited(interaction, table)
