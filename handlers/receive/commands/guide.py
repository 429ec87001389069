"""The commands that explain, greet, or concern a person's data."""

from game.table.build_views import public_view
from handlers.receive import private_chat
from handlers.receive.commands import puzzle
from handlers.receive.commands.command import Typed
from handlers.receive.commands.owner import is_owner
from handlers.receive.incoming import Said
from handlers.receive.interaction import Interaction
from handlers.screens.menus import guide, owner
from handlers.screens.parts.screen import Write
from handlers.text import names
from handlers.text.reading.decks import read_boxes, read_deck


async def _roles(interaction: Interaction, words: str, said: Said) -> None:
    view = public_view(await interaction.look())
    game = view.game
    if words:
        cards = guide.in_boxes(read_boxes(words)) or read_deck(words)
    else:
        cards = game.deck if game else guide.in_boxes(["base"])
    in_play, bonus_artifacts = game.deck if game else (), (game or view).settings.bonus_artifacts
    await interaction.reply(lambda to: guide.roles(to, cards, in_play, bonus_artifacts))


async def _rules(interaction: Interaction, words: str, said: Said) -> None:
    view = public_view(await interaction.look())
    await interaction.reply(lambda to: guide.rules(to, (view.game or view).deck))


async def _start(interaction: Interaction, words: str, said: Said) -> None:
    if interaction.room.private and (link := puzzle.LINK.fullmatch(words)):
        await private_chat.note_open(interaction.services, interaction.user.id)
        await puzzle.follow(interaction, link, said)
    elif interaction.room.private:
        await private_chat.welcome(interaction, words)
    elif words != guide.ADDED:
        # After the link that adds it, the bot has just said hello.
        await interaction.reply(guide.greeting)


async def _forgetme(interaction: Interaction, words: str, said: Said) -> None:
    interaction.needs_person()
    await interaction.reply(guide.forget_me, privately=True)


async def _help(interaction: Interaction, words: str, said: Said) -> None:
    await interaction.reply(guide.commands)
    if is_owner(interaction):
        await interaction.say("id-owner")


async def _id(interaction: Interaction, words: str, said: Said) -> None:
    quoted, user, hint = said.reply_to_message, None if interaction.anonymous else interaction.user.id, None
    # In a topic, a message that answers nothing counts as a reply to the topic's first.
    sender = quoted.sender if quoted and quoted.message_id != said.topic else None
    other = (sender.id, names.clean(sender.first_name)) if sender and not sender.is_bot else None
    if is_owner(interaction):
        hint = "id-owner"
    elif interaction.room.private and not interaction.services.owners:
        hint = "id-no-owner"
    await interaction.reply(lambda to: owner.ids(to, user, other, hint))


def _telling(write: Write) -> Typed:
    async def tell(interaction: Interaction, words: str, said: Said) -> None:
        await interaction.reply(write)

    return tell


COMMANDS: dict[str, Typed] = {
    "roles": _roles,
    "rules": _rules,
    "privacy": _telling(guide.privacy),
    "forgetme": _forgetme,
    "help": _help,
    "id": _id,
    "start": _start,
}
