"""Where every Telegram update comes in. It raises only when trying again could help."""

import logging
from typing import Any

from pydantic import ValidationError

from game.refusal import Refusal
from handlers.receive import limits, taps
from handlers.receive.incoming import Chat, Tap, Update
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast
from handlers.rooms import Room, TableId
from handlers.screens.menus import refusals
from handlers.screens.parts.buttons import read_press
from handlers.services import Services
from handlers.text import names
from infra.store import Unreadable

log = logging.getLogger(__name__)

# The parameters of answerCallbackQuery.
Answer = dict[str, Any]


async def receive(services: Services, body: bytes | str) -> Answer | None:
    try:
        update = Update.model_validate_json(body)
    except ValidationError:
        log.info("ignored a malformed update")
        return None
    if update.callback_query:
        return await _tapped(services, update.update_id, update.callback_query)
    # Only now, since a tap's cold start would spend a twentieth of its time on the commands and on reading talk.
    from handlers.receive import messages

    await messages.take(services, update)
    return None


async def _tapped(services: Services, update: int, tap: Tap) -> Answer:
    press = read_press(tap.data)
    chat = tap.message.chat if tap.message else Chat(id=0, type="")
    if tap.message and (bot := tap.message.sender) and bot.is_bot and bot.username:
        # The message is ours, so it tells our username of the moment without a call.
        services.telegram.saw_username(bot.username)
    room = Room(press.table if press else TableId(chat.id), chat.id, names.clean(chat.title))
    interaction = Interaction(services, update, tap.sender, room, game=press.game if press else None)
    try:
        if limits.excess(services, "moves" if press and press.verb in taps.MOVES else "requests", tap.sender.id):
            raise limits.too_fast(services)
        if not press:
            raise Refusal("stale")
        if press.verb not in taps.FOR_ANYONE:
            await interaction.admit()
        toast = await taps.tap(interaction, press.verb, press.words)
    except Refusal as refusal:
        toast = Toast(
            refusals.explain(interaction.own, refusal, interaction.at_home), alert=refusal.reason not in refusals.SLIGHT
        )
    except Unreadable:
        toast = Toast(interaction.own("refusal-unreadable"), alert=True)
    log.info("tap", extra={"table": room.id.key, "update": update})
    answer = {
        "text": interaction.audience(interaction.own).pop_up(toast.text),
        "show_alert": toast.alert,
        "url": toast.url,
    }
    return {"callback_query_id": tap.id} | {name: value for name, value in answer.items() if value}
