"""Each thing that the bot assumes of Telegram, tried in a group, with a line for what came of it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import BotCommandScope

from handlers.cli.doctor.chat.echo import Json, differences
from handlers.cli.doctor.chat.group import WrongGroup, find_group, title
from handlers.cli.doctor.chat.samples import LONGEST_DATA, Sample, Samples, samples, size
from handlers.cli.doctor.chat.visit import GAP, Visit
from handlers.cli.doctor.checks import Unwell
from handlers.rooms import Room, TableId
from handlers.screens.parts.limits import LONGEST_MESSAGE
from handlers.text.menus import menus
from infra.messages import Button, Gone, Later, Message, Moved, Sign, Trouble, Unreachable, WrongToken

# The methods that the bot uses and the check does not call, and why. A test holds that there is no other.
UNCHECKED = {
    "getUpdates": "it would take updates from a running bot",
    "setWebhook": "it would take updates from a running bot",
    "deleteWebhook": "it would stop a running bot",
    "getWebhookInfo": "`onuw doctor` calls it without --chat",
    "answerCallbackQuery": "only a running bot hears of a tap, so pop-ups are left to the eye",
    "setMyCommands": "the menus that the bot has set are read back instead",
}
# The last id that a group could have, and one that no topic has.
NO_CHAT, NO_TOPIC = -999_999_999_999, 2**31 - 2
OPENING = Message("<b>onuw doctor</b> is trying each kind of message here, and will remove them all.", silent=True)
DRAFT = Message("This message is for trying edits.", silent=True)
# After these, no further trial can say anything.
LOST = (Moved, WrongToken, Unreachable)
# What the bot makes of each kind of refusal.
TAKEN_FOR = {
    Trouble: "a refusal of that one message",
    Later: "a reason to try again",
    Gone: "a deleted message",
    Unreachable: "a chat that it cannot write to",
}


class Differs(Exception):
    """What Telegram did that the bot does not expect."""


class Trials:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.telegram = visit, visit.telegram
        self.differing = self.unwell = 0
        # Each message that wants an eye, with its id.
        self.looks: list[tuple[Sample, int]] = []

    async def run(self) -> None:
        visit = self.visit
        me = await visit.ask(self.telegram.bot.get_me)
        chat = await find_group(visit, me["username"])
        admin = await self._is_admin(me, chat)
        print(f"Trying @{me['username']} in “{title(chat)}”, which takes about three minutes.")
        print("Lock your phone meanwhile: the last message makes a sound, and its notification is part of the check.\n")
        opening = await self._open(chat)
        await self._try("Privacy mode", _privacy(me, admin))
        await self._try("Command menus", self._menus())
        people: list[int] = []
        await self._try("Admins", self._admins(me["id"], people))
        room = Room(TableId(visit.chat, visit.topic), visit.chat, title(chat))
        made = samples(room, me["username"], next(iter(people), me["id"]), int(visit.clock.now()), opening)
        await self._try("Reactions", self._reactions(chat, opening))
        await self._texts(made)
        await self._try(made.picture.name, self._picture(made))
        for sample in made.files:
            await self._try(sample.name, self._sent(sample))
        await self._refusals(chat)
        await self._try(made.secret.name, self._sent(made.secret))
        await self._try("Flood limit", self._flood())

    async def _try(self, name: str, trial: Awaitable[str]) -> None:
        try:
            line = f"ok    {name}: {await trial}"
        except LOST:
            raise
        except Unwell as unwell:
            line, self.unwell = f"MEND  {name}: {unwell}", self.unwell + 1
        except (Differs, Trouble) as found:
            what = f"Telegram refused it with “{found}”" if isinstance(found, Trouble) else found
            line, self.differing = f"DIFF  {name}: {what}.", self.differing + 1
        print(line, flush=True)

    async def _is_admin(self, me: Json, chat: Json) -> bool:
        """Anyone may ask about a public group, so that getChat answered proves nothing."""
        member = await self.visit.ask(partial(self.telegram.bot.get_chat_member, self.visit.chat, me["id"]))
        if member["status"] in ("left", "kicked"):
            raise WrongGroup(f"@{me['username']} is not in “{title(chat)}”. Add it, and run this again.")
        return bool(member["status"] == "administrator")

    async def _open(self, chat: Json) -> int:
        try:
            return int((await self.visit.send(OPENING))["message_id"])
        except (Moved, Later):
            raise
        except Trouble as trouble:
            advice = "Let members send messages, and in a group with topics give a link to a message in an open one."
            if not isinstance(trouble, Unreachable):
                advice += " The bot does not know that refusal, so please report it."
            raise WrongGroup(f"The bot cannot write in “{title(chat)}”: “{trouble}”. {advice}") from None

    async def _menus(self) -> str:
        wanted, held = menus(), {}
        for language, scope in wanted:
            listed = await self.visit.ask(partial(self.telegram.bot.get_my_commands, BotCommandScope(scope), language))
            held[language, scope] = [(command["command"], command["description"]) for command in listed]
        advice = "`onuw serve` sets them when it starts, and so does `onuw connect`."
        if not any(held.values()):
            raise Unwell(f"Telegram has none. {advice}")
        if other := sorted({key[0] or "the default" for key in wanted if held[key] != list(wanted[key])}):
            raise Unwell(f"Telegram's are not this version's, in {', '.join(other)}. {advice}")
        return f"Telegram has all {len(wanted)} as they were set."

    async def _admins(self, bot: int, people: list[int]) -> str:
        chat = self.visit.chat
        people += sorted(await self.visit.read(partial(self.telegram.admins, chat)) - {bot})
        if not people:
            raise Unwell("Telegram names none, so no admin can overrule a host. Have one who is not anonymous.")
        if not await self.visit.read(partial(self.telegram.is_member, chat, people[0])):
            raise Differs("Telegram says that an admin is not a member")
        return "the bot can list them, and ask who is a member."

    async def _reactions(self, chat: Json, message: int) -> str:
        listed = chat.get("available_reactions", [{"emoji": sign} for sign in Sign])
        may_react = chat.get("permissions", {}).get("can_react_to_messages", True)
        allowed = [sign for sign in Sign if may_react and any(sign == each.get("emoji") for each in listed)]
        for sign in allowed:
            await self.visit.write(partial(self.telegram.react, self.visit.chat, message, sign))
        if forbidden := [sign for sign in Sign if sign not in allowed]:
            raise Unwell(f"the group does not allow {' '.join(forbidden)}. Games work without; allow them to try them.")
        return f"{' '.join(allowed)} were taken."

    async def _texts(self, made: Samples) -> None:
        drafts: list[int] = []

        async def send_and_edit(sample: Sample) -> str:
            sent = await self._sent(sample)
            if not drafts:
                drafts.append((await self.visit.send(DRAFT))["message_id"])
            # Protection is chosen when a message is sent.
            await self._edited(drafts[0], sample.message._replace(secret=False))
            return f"{sent.removesuffix('.')}, and the same in an edit."

        for sample in made.texts:
            await self._try(sample.name, send_and_edit(sample))
        for draft in drafts:
            lobby = made.texts[0].message
            await self._try("Repeated edit", self._repeated(draft, lobby))
            await self._try("Closing", self._closed(draft, lobby))
            await self._try("Deleted message", self._deleted(draft))

    async def _sent(self, sample: Sample) -> str:
        message = sample.message
        reply = await _with_rights(self.visit.send(message), message)
        if sample.look:
            self.looks.append((sample, reply["message_id"]))
        found = list(differences(message, reply))
        topic = reply.get("is_topic_message") and reply.get("message_thread_id")
        if self.visit.topic and topic != self.visit.topic:
            found.append("it is not marked as in its topic")
        if found:
            raise Differs("; ".join(found))
        buttons = sum(map(len, message.keyboard))
        with_buttons = f" and {buttons} button{'s' * (buttons > 1)}" if buttons else ""
        return f"{size(message):,} characters{with_buttons} came back as sent."

    async def _edited(self, id: int, message: Message) -> None:
        try:
            reply = await _with_rights(self.visit.edit(id, message), message)
        except LOST:
            raise
        except Trouble as trouble:
            raise Differs(f"Telegram refused it in an edit with “{trouble}”") from None
        # Two samples may be the same screen.
        if reply and (found := "; ".join(differences(message, reply))):
            raise Differs(f"in an edit, {found}")

    async def _repeated(self, id: int, message: Message) -> str:
        await self.visit.edit(id, message)
        await self.visit.edit(id, message)
        return "one that changes nothing is no error."

    async def _closed(self, id: int, message: Message) -> str:
        reply = await self.visit.edit(id, None)
        if not reply or reply.get("reply_markup"):
            raise Differs("the buttons could not be taken away")
        await self.visit.edit(id, message)
        await self._edited(id, DRAFT)
        return "buttons go when they are taken away, and with a new text."

    async def _deleted(self, id: int) -> str:
        await self.visit.remove([id])
        return await _refused(partial(self.visit.edit, id, OPENING), Gone)

    async def _picture(self, made: Samples) -> str:
        votes = (await self.visit.send(made.votes))["message_id"]
        self.looks.append((made.picture, votes))
        await self._edited(votes, made.picture.message)
        return "a text became a picture, and kept its words."

    async def _refusals(self, chat: Json) -> None:
        visit, send = self.visit, self.telegram.send
        long = Message("…" * (LONGEST_MESSAGE + 1), silent=True)
        wide = DRAFT._replace(keyboard=((Button("Too much data", "?" * (LONGEST_DATA + 1)),),))
        await self._try("Text too long", _refused(partial(visit.send, long), Trouble))
        await self._try("Button data too long", _refused(partial(visit.send, wide), Trouble))
        nowhere = {"Unknown chat": partial(send, NO_CHAT, None, DRAFT)}
        if chat.get("is_forum"):
            nowhere["Unknown topic"] = partial(send, visit.chat, NO_TOPIC, DRAFT)
        for name, call in nowhere.items():
            await self._try(name, _refused(partial(visit.write, call), Unreachable))

    async def _flood(self) -> str:
        pace = f"at {60 // GAP} calls a minute"
        if waits := self.visit.waits:
            raise Differs(
                f"{pace}, Telegram asked for a wait of {max(waits):.0f} s, though the bot counts on 20. "
                "If a game was going on in the group, run this again without one"
            )
        return f"{pace}, Telegram never asked for a wait."


async def _privacy(me: Json, admin: bool) -> str:
    if admin:
        return "the bot is an admin, so it hears all of the chat. To try a plain member's rights, demote it."
    if me.get("can_read_all_group_messages"):
        return "off, so the bot hears all of the chat in groups that it has joined since."
    return "on, so the bot hears only commands and replies. It has no admin rights, and needs none."


async def _with_rights(call: Awaitable[Any], message: Message) -> Any:
    """A group may forbid photos and files, which must not pass for a group that has muted the bot."""
    try:
        return await call
    except Trouble as trouble:
        if message.file and isinstance(trouble, Unreachable):
            raise Differs(f"the bot takes “{trouble}” for {TAKEN_FOR[Unreachable]}") from None
        if message.file and "rights" in str(trouble):
            raise Unwell(f"“{trouble}”. Games work without; let members send photos and files to try it.") from None
        raise


async def _refused(call: Callable[[], Awaitable[object]], kind: type[Trouble]) -> str:
    try:
        await call()
    except (Moved, WrongToken):
        raise
    except Trouble as trouble:
        if type(trouble) is not kind:
            raise Differs(
                f"the bot takes “{trouble}” for {TAKEN_FOR[type(trouble)]}, and not for {TAKEN_FOR[kind]}"
            ) from None
        return f"refused with “{trouble}”, as expected."
    raise Differs("Telegram accepted it, and the bot expects a refusal")
