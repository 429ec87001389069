"""The commands that people type."""

import re
from collections.abc import Awaitable, Callable

from game.phases import anytime, day, decks, lobby
from game.players import Actor
from game.refusal import Refusal
from game.table import Day, Game, Table
from game.viewpoints import public_view
from handlers import personal, seating
from handlers.archive import load_game, load_stats
from handlers.deck_text import RANDOM, read_deck, read_preset
from handlers.incoming import Said
from handlers.people import load_person
from handlers.screens import builder, guide, reveal, settings, standings
from handlers.screens.screen import Write
from handlers.visit import Visit

COMMAND = re.compile(r"\s*/([a-z_]+)(?:@(\w+))?(?:[\s:,]+(.*)|[.!?]*)", re.IGNORECASE | re.DOTALL | re.ASCII)
Typed = Callable[[Visit, str, Said], Awaitable[None]]


def _needs_person(visit: Visit) -> None:
    if visit.anonymous:
        raise Refusal("anonymous")


async def _startgame(visit: Visit, words: str, said: Said) -> None:
    if not await seating.open_game(visit) and not visit.anonymous:
        await visit.reply(lambda to: guide.invitation(to, visit.player))


async def _join(visit: Visit, words: str, said: Said) -> None:
    _needs_person(visit)
    if not await seating.join(visit):
        await visit.reply(lambda to: guide.invitation(to, visit.player))
    elif not await personal.confirm_seat(visit):
        await visit.say("came-back", name=visit.audience().name(visit.player.name))


async def _leave(visit: Visit, words: str, said: Said) -> None:
    _needs_person(visit)
    await visit.play(anytime.leave)
    await visit.say("left", name=visit.audience().name(visit.player.name))


async def _go(visit: Visit, words: str, said: Said) -> None:
    _needs_person(visit)
    await visit.play(lobby.start, visit.new_seed())


async def _vote(visit: Visit, words: str, said: Said) -> None:
    def ask(table: Table, now: int, by: Actor) -> Table:
        game = table.current(by)
        asked = day.ask_to_vote(table, now, by)
        if asked is table:
            raise Refusal("asked-already")
        # The first to ask brings the board, with its count and its button, back into sight.
        return asked if game.during(Day).ready else anytime.repost(asked, now, by)

    _needs_person(visit)
    await visit.play(ask)


async def _status(visit: Visit, words: str, said: Said) -> None:
    def show_again(table: Table, now: int, by: Actor) -> Table:
        # Any write brings a delivery, which posts a reveal that is still owed.
        owed = not table.game and any(not ending.delivered for ending in table.endings)
        return table if owed else anytime.repost(table, now, by)

    if not (visit.room.private and await personal.resend(visit)):
        await visit.play(show_again)


async def _extend(visit: Visit, words: str, said: Said) -> None:
    if game := (await visit.play_or_overrule(anytime.extend)).table.game:
        seconds = anytime.extension(game)
        await visit.reply(lambda to: to.pages(to.t("extended", time=to.t.duration(seconds))))


async def _cancel(visit: Visit, words: str, said: Said) -> None:
    await visit.play_or_overrule(anytime.cancel)


async def _kick(visit: Visit, words: str, said: Said) -> None:
    kicked: list[str] = []

    def kick(table: Table, now: int, by: Actor) -> Table:
        game = table.current(by)
        user = _meant(game, words, said)
        kicked[:] = (player.name for player in game.players if player.id == user)
        return anytime.kick(table, now, by, user)

    await visit.play_or_overrule(kick)
    for name in kicked:
        await visit.say("kicked", name=visit.audience().name(name))


def _meant(game: Game, words: str, said: Said) -> int:
    """The player that a mention, name, username, seat number or reply points at, or 0."""
    if mentioned := next((entity.user for entity in said.entities if entity.user), None):
        return mentioned.id
    if wanted := " ".join(words.casefold().split()).lstrip("@#"):
        for number, player in enumerate(game.players, 1):
            if wanted in (str(number), player.name.casefold().removeprefix("🤖 "), player.username.casefold()):
                return player.id
        return 0
    quoted = said.reply_to_message
    # In a topic, a message that answers nothing counts as a reply to the topic's first.
    return quoted.sender.id if quoted and quoted.sender and quoted.message_id != said.topic else 0


async def _deck(visit: Visit, words: str, said: Said) -> None:
    preset, seed = read_preset(words), visit.new_seed()
    cards = read_deck(words) if words and not preset else None

    def show(table: Table, now: int, by: Actor) -> Table:
        if cards:
            table = decks.pick_cards(table, now, by, cards)
        elif preset == RANDOM:
            table = decks.pick_at_random(table, now, by, builder.boxes(builder.FIRST_PAGE), seed)
        elif preset:
            table = decks.pick_preset(table, now, by, preset)
        return decks.open_panel(table, now, builder.PANEL, builder.FIRST_PAGE)

    game = None if words else public_view(await visit.look()).game
    if game and game.phase != "lobby":
        await visit.reply(lambda to: guide.roles(to, game.deck))
    else:
        await visit.play_or_overrule(show)


async def _settings(visit: Visit, words: str, said: Said) -> None:
    if not await visit.is_admin():
        raise Refusal("admins-settings")
    await visit.play(lambda table, now, by: decks.open_panel(table, now, settings.PANEL, settings.FIRST_PAGE))


async def _roles(visit: Visit, words: str, said: Said) -> None:
    game = public_view(await visit.look()).game
    cards = guide.box(words) or (read_deck(words) if words else game.deck if game else guide.box("base"))
    await visit.reply(lambda to: guide.roles(to, cards))


async def _record(visit: Visit, words: str, said: Said) -> None:
    home, topic = visit.room.id
    ending = next((ending for ending in reversed((await visit.look()).endings) if ending.result), None)
    if not ending:
        played = [entry for entry in (await load_stats(visit.services, home)).history if entry.topic == topic]
        ending = await load_game(visit.services, home, played[-1].id) if played else None
    if not ending:
        raise Refusal("no-record")
    await visit.reply(lambda to: reveal.record(to, ending))


async def _stats(visit: Visit, words: str, said: Said) -> None:
    if visit.room.private or words.casefold() == "me":
        _needs_person(visit)
        person = await load_person(visit.services, visit.user.id)
        await visit.reply(lambda to: standings.personal(to, visit.player, person.tally, person.with_computers))
    else:
        stats = await load_stats(visit.services, visit.room.id.home)
        await visit.reply(lambda to: standings.group(to, stats.standings))


async def _history(visit: Visit, words: str, said: Said) -> None:
    history = (await load_stats(visit.services, visit.room.id.home)).history
    if not history:
        raise Refusal("no-record")
    await visit.reply(lambda to: standings.history(to, [(e.id, e.at, e.players, e.why) for e in history]))


async def _nextgame(visit: Visit, words: str, said: Said) -> None:
    _needs_person(visit)
    await personal.wait_for_next_game(visit)


async def _start(visit: Visit, words: str, said: Said) -> None:
    if visit.room.private:
        await personal.welcome(visit, words)
    elif not words:
        # With words, it came from the link that added the bot, and the bot has just said hello.
        await visit.reply(guide.greeting)


async def _forgetme(visit: Visit, words: str, said: Said) -> None:
    _needs_person(visit)
    await visit.reply(guide.forget_me, privately=True)


def _telling(write: Write) -> Typed:
    async def tell(visit: Visit, words: str, said: Said) -> None:
        await visit.reply(write)

    return tell


COMMANDS: dict[str, Typed] = {
    "startgame": _startgame,
    "newgame": _startgame,
    "join": _join,
    "leave": _leave,
    "flee": _leave,
    "go": _go,
    "forcestart": _go,
    "vote": _vote,
    "status": _status,
    "players": _status,
    "extend": _extend,
    "cancel": _cancel,
    "kick": _kick,
    "deck": _deck,
    "settings": _settings,
    "config": _settings,
    "roles": _roles,
    "rules": _telling(guide.rules),
    "record": _record,
    "stats": _stats,
    "history": _history,
    "nextgame": _nextgame,
    "privacy": _telling(guide.privacy),
    "forgetme": _forgetme,
    "help": _telling(guide.commands),
    "start": _start,
}
