"""The commands that people type, and what becomes of the words around them."""

from game.refusal import Refusal
from handlers.receive.commands import evening, guide, owner, playing, practice, puzzle, records, setup, talk
from handlers.receive.commands.command import Command
from handlers.receive.incoming import Said
from handlers.receive.interaction import Interaction
from handlers.text.reading.words import words

COMMANDS = (
    playing.COMMANDS
    | practice.COMMANDS
    | setup.COMMANDS
    | records.COMMANDS
    | guide.COMMANDS
    | talk.COMMANDS
    | evening.COMMANDS
    | puzzle.COMMANDS
)


def _with_aliases(*names: str) -> frozenset[str]:
    return frozenset(alias for alias in COMMANDS for name in names if COMMANDS[alias] is COMMANDS[name])


TAKE_WORDS = _with_aliases("claim", "deck", "extend", "kick", "roles", "seats", "start", "stats")
# These change a game in ways that are hard to undo, so a doubtful one, such as "/leave Bob", is not obeyed.
WEIGHTY = _with_aliases(
    "cancel", "claim", "deck", "extend", "go", "goodnight", "kick", "leave", "pause", "resume", "seats", "vote"
)
# These start nothing, and the game that they were meant for has waited for the bot, so they count however late.
NEVER_STALE = _with_aliases("cancel", "extend", "kick", "leave", "pause", "resume", "vote").union(owner.COMMANDS)
# Anyone may see to their own data, even where the bot will not play.
FOR_ANYONE = _with_aliases("forgetme", "privacy")
# This is how someone asks to be let in, so only a ban stops it.
FOR_STRANGERS = _with_aliases("id")


async def obey(interaction: Interaction, command: Command | None, said: Said) -> None:
    if not command:
        await talk.hear(interaction, said)
        return
    name = command.name
    if name in owner.COMMANDS and owner.is_owner(interaction):
        if command.mentioned:
            raise Refusal("mid-sentence", command=f"/{name}")
        await owner.COMMANDS[name](interaction, command.argument, said)
        return
    if name not in COMMANDS:
        raise Refusal("unknown-command")
    if interaction.anonymous and not interaction.admin:
        raise Refusal("anonymous")
    stray = name not in TAKE_WORDS and bool(words(command.argument))
    if command.mentioned and (stray or name in WEIGHTY):
        raise Refusal("mid-sentence", command=f"/{name}")
    if stray and name in WEIGHTY:
        raise Refusal("vote-words") if name == "vote" else Refusal("stray-words", command=f"/{name}")
    await COMMANDS[name](interaction, command.argument if name in TAKE_WORDS else "", said)
    if stray:
        await interaction.reply(lambda to: to.pages(to.t("words-ignored", command=f"/{name}")), privately=True)
