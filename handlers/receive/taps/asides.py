"""The buttons under replies, which belong to no game in play."""

from dataclasses import replace

from game.refusal import Refusal
from handlers.receive import personal_data, seating
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb, with_group
from handlers.screens.menus import guide
from handlers.screens.parts.screen import Write
from handlers.screens.results import reveal
from handlers.storage.archive import load_game


async def _new_game(interaction: Interaction) -> Toast:
    if await seating.open_game(replace(await with_group(interaction), may_create=True)):
        return Toast(interaction.own("toast-joined"))
    return Toast(url=interaction.audience().link(guide.JOIN))


async def _past_game(interaction: Interaction) -> Toast:
    """Good anywhere, since /history may be answered in private. Only the group's members see the game's id."""
    ending = await load_game(interaction.services, interaction.room.id.home, interaction.game or "")
    if not ending:
        raise Refusal("game-gone")
    return await _send(interaction, lambda to: [*reveal.messages(to, ending), *reveal.record(to, ending)])


async def _my_stats(interaction: Interaction) -> Toast:
    return await _send(interaction, await personal_data.stats(interaction), guide.STATS)


async def _send(interaction: Interaction, write: Write, link: str = "") -> Toast:
    """Privately or not at all: an old button must not let anyone make the bot post in the group."""
    if not await interaction.reply_privately(write):
        if link:
            return Toast(url=interaction.audience().link(link))
        return Toast(interaction.own("toast-open-chat", bot=interaction.services.telegram.username), alert=True)
    return Toast() if interaction.room.private else Toast(interaction.own("toast-sent"))


async def _forget(interaction: Interaction) -> Toast:
    key = await personal_data.forget(interaction)
    await interaction.reply_privately(lambda to: to.pages(to.t(key)))
    return Toast(interaction.own(key))


VERBS = {
    "new": Verb(_new_game, of_game=False),
    "past": Verb(_past_game, anywhere=True),
    "stats": Verb(_my_stats, anywhere=True, of_game=False),
    "rules": Verb(lambda interaction: _send(interaction, guide.rules, guide.RULES), anywhere=True, of_game=False),
    "forget": Verb(_forget, anywhere=True, of_game=False),
}
