"""/puzzle, and the links that lead to it."""

import re

from game.puzzle.daily import puzzle_of
from game.puzzle.streak import day_of
from handlers.receive.commands.command import Typed
from handlers.receive.incoming import Said
from handlers.receive.interaction import Interaction
from handlers.receive.taps.puzzle import drawn
from handlers.screens import puzzle as screens
from handlers.storage.people import load_person

LINK = re.compile(rf"{screens.START}([0-9]{{1,6}})?")


async def _puzzle(interaction: Interaction, words: str, said: Said) -> None:
    puzzle = puzzle_of(day_of(interaction.services.clock.now()))
    await interaction.reply(lambda to: screens.question(to, puzzle))


async def follow(interaction: Interaction, link: re.Match[str], said: Said) -> None:
    """A link to a proof gives today's puzzle instead, to anyone whose answer could still count."""
    now, streak = (
        interaction.services.clock.now(),
        (await load_person(interaction.services, interaction.user.id)).puzzles,
    )
    if link[1] and (day := int(link[1])) <= day_of(now) and not streak.may_answer(day, now):
        puzzle = await drawn(interaction, day)
        await interaction.reply(lambda to: screens.explanation(to, puzzle, streak, now))
    else:
        await _puzzle(interaction, "", said)


COMMANDS: dict[str, Typed] = {"puzzle": _puzzle}
