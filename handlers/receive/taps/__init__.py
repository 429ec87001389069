"""The buttons. The actor is always the update's sender, and the data is never trusted further than a typed command."""

from game.refusal import Refusal
from handlers.receive.interaction import Interaction
from handlers.receive.taps import asides, deck, drafts, evening, keypad, playing, practice, puzzle, settings, talk
from handlers.receive.taps.verb import Toast
from handlers.storage.migrations import OLD_VERBS
from handlers.text.catalogue import lines

VERBS = playing.VERBS | practice.VERBS | keypad.VERBS | drafts.VERBS | talk.VERBS
VERBS |= deck.VERBS | settings.VERBS | asides.VERBS | evening.VERBS | puzzle.VERBS
# Whoever taps these is waiting for the menu to change.
IN_MENUS = deck.VERBS.keys() | settings.VERBS.keys()
# Anyone may be forgotten, even where the bot will not play.
FOR_ANYONE = ("forget",)
# The night and the vote, which have a limit of their own.
MOVES = ("k", "n", "me", "change", "vote")


async def tap(interaction: Interaction, name: str, words: tuple[str, ...]) -> Toast:
    name = OLD_VERBS.get(name, name)
    verb = VERBS.get(name)
    if not verb or verb.of_game != bool(interaction.game):
        raise Refusal("stale")
    try:
        read = [kind(word) for kind, word in zip(verb.words, words, strict=True)]
    except ValueError:
        raise Refusal("stale") from None
    interaction.tapped_in = None if verb.anywhere else interaction.room.chat
    lag = await interaction.lag() if name in IN_MENUS else None
    toast = await verb.run(interaction, *read)
    return toast._replace(text=lines(toast.text, lag)) if lag and not toast.url else toast
