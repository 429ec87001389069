"""One update from one person at one table: how it gives the game a command, and how it is answered."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Concatenate, ParamSpec

from game.players import Actor, Player
from game.refusal import Refusal
from game.table.lasting.configuring import configure
from game.table.settings import Settings, is_quiet
from game.table.state import Table
from handlers.delivery.flood import spend, wait_for
from handlers.receive import limits
from handlers.receive.admission import objection, without_barred
from handlers.receive.incoming import User
from handlers.rooms import Room
from handlers.screens.parts.screen import Audience, Need, Write
from handlers.services import Services
from handlers.storage.access import known_access
from handlers.storage.groups import Group
from handlers.storage.spent import Work
from handlers.storage.tables import StoredTable, look, play
from handlers.text import names
from handlers.text.catalogue import ENGLISH, Html, Texts, supported, texts
from infra.messages import Message, Sign, Trouble

log = logging.getLogger(__name__)

P = ParamSpec("P")
# Refusals that an admin would not get. Only these cost a call to ask Telegram who the admins are.
NOT_FOR_ADMINS = (
    "host-only",
    "admins-start",
    "admins-settings",
    "join-first",
    "spectator",
    "away",
    "kicked",
    "full",
    "goodnight-players",
)
# Seconds by which Telegram's clock and ours may differ unnoticed.
CLOCKS_DIFFER = 2


class Uncounted(Exception):
    """A command would set off work that has first to be counted against the person's limits."""

    def __init__(self, work: Work) -> None:
        self.work: Work = work


@dataclass
class Interaction:
    services: Services
    update: int
    user: User
    room: Room
    # The game that a button was made for, and the chat in which it was tapped if that must be the table's.
    game: str | None = None
    tapped_in: int | None = None
    # Read for typed commands and for the few taps that need it.
    group: Group | None = None
    # An admin who speaks as the group, and so cannot be seated or written to.
    anonymous: bool = False
    admin: bool | None = None
    may_create: bool = False
    # What was typed, for a reaction to go on.
    message: int | None = None
    # When it was typed, by our clock. A tap has no date.
    typed_at: int | None = None
    # In practice the board follows what was typed, unless that was a word to the computers or its answer comes last.
    buries_board: bool = True
    # The table as this update last saw it.
    seen: Table | None = None

    @property
    def settings(self) -> Settings:
        if self.seen and not self.group:
            return self.seen.settings
        language = (self.room.private and supported(self.user.language_code)) or ENGLISH
        return Settings.model_validate({"language": language, **(self.group.chosen if self.group else {})})

    @property
    def own(self) -> Texts:
        """The language for what only this person reads."""
        return texts(self.user.language_code, self.settings.language)

    def audience(self, t: Texts | None = None) -> Audience:
        return Audience(self.room, self.services.telegram.username, t or texts(self.settings.language))

    @property
    def player(self) -> Player:
        user = self.user
        name = names.clean(user.first_name) or names.clean(user.username) or "👤"
        return Player(id=user.id, name=name, username=user.username, language=supported(user.language_code))

    @property
    def at_home(self) -> bool:
        """At one's own practice table, where one may do whatever an admin may."""
        return self.room.id.home == self.user.id

    def needs_person(self) -> None:
        if self.anonymous:
            raise Refusal("anonymous")

    def new_id(self) -> str:
        return self.services.chance.randbytes(4).hex()

    def new_seed(self) -> str:
        return self.services.chance.randbytes(16).hex()

    async def play(
        self, command: Callable[Concatenate[Table, int, Actor, P], Table], *args: P.args, **named: P.kwargs
    ) -> StoredTable:
        by = Actor(self.user.id, bool(self.admin) or self.at_home, self.game)
        services, access, counted = self.services, await known_access(self.services), False

        def apply(table: Table, now: int) -> Table:
            self.seen = table = without_barred(table, now, access, services.owners)
            if self.group or self.at_home:
                table = configure(table, now, self.settings.but(practice=self.at_home))
            before, typed_at = table.game, min(self.typed_at or now, now)
            if before and self.typed_at and self.typed_at < before.opened - CLOCKS_DIFFER:
                raise Refusal("before-game")
            was, table = table, command(table, now, by, *args, **named)
            if not counted and (work := limits.work_between(was, table)):
                raise Uncounted(work)
            self.buries_board &= table.panels_opened == was.panels_opened
            is_new = table.game and not (before and before.id == table.game.id)
            return table.playing(table.current(), opened=typed_at) if is_new else table

        room = self.room if self.may_create else None
        run = partial(play, services, self.room.id, apply, update=self.update, room=room, tapped_in=self.tapped_in)
        try:
            stored = await run()
        except Uncounted as uncounted:
            await limits.spend(services, self.user.id, uncounted.work)
            counted = True
            stored = await run()
        self.seen = stored.table
        return stored

    async def play_or_overrule(
        self, command: Callable[Concatenate[Table, int, Actor, P], Table], *args: P.args, **named: P.kwargs
    ) -> StoredTable:
        """For a command that admins may give too."""
        try:
            return await self.play(command, *args, **named)
        except Refusal as refusal:
            if refusal.reason not in NOT_FOR_ADMINS or self.admin is not None or not await self.is_admin():
                raise
        return await self.play(command, *args, **named)

    async def look(self) -> Table:
        room = self.room if self.may_create else None
        self.seen = (await play(self.services, self.room.id, look, room=room, tapped_in=self.tapped_in)).table
        return self.seen

    async def is_welcome(self) -> bool:
        return not await objection(self.services, self.room, self.user.id)

    async def admit(self, *, strangers_too: bool = False) -> None:
        refusal = await objection(self.services, self.room, self.user.id)
        if refusal and (refusal.reason == "banned" or not strangers_too):
            raise refusal

    async def is_admin(self) -> bool:
        if self.admin is None:
            try:
                self.admin = self.at_home or self.user.id in await self.services.telegram.admins(self.room.chat)
            except Trouble as trouble:
                self._note(trouble)
                raise Refusal("admins-unknown") from None
        return self.admin

    async def reply(self, write: Write, *, privately: bool = False) -> None:
        """Answers at the table or to the person alone, and failing that the other way. The group sees a sign."""
        if self.room.private:
            await (self.reply_privately if privately else self.reply_at_table)(write)
        elif privately and await self.reply_privately(write):
            await self.sign(Sign.IN_PRIVATE)
        elif not await self.reply_at_table(write):
            await self.sign(Sign.IN_PRIVATE if not privately and await self.reply_privately(write) else Sign.NO_ROOM)

    async def sign(self, sign: Sign) -> None:
        """A reaction to what was typed, or words if none is allowed. With no room, a notice a minute says so."""
        if self.message is None:
            return
        if sign is Sign.NO_ROOM and await self._tell("sign-no-room", Need.NOTICE):
            return
        if not await spend(self.services, self.room.chat, Need.SIGN):
            try:
                await self.services.telegram.react(self.room.chat, self.message, sign)
                return
            except Trouble as trouble:
                self._note(trouble)
            if sign is not Sign.IN_PRIVATE or await self._tell("sign-in-private", Need.REPLY):
                return
        await self._tell("sign-no-room", Need.NOTICE)

    async def _tell(self, key: str, need: Need) -> bool:
        to = self.audience()
        message = to.message(to.t(key, name=to.name(self.player.name)))._replace(silent=True)
        return await self._send(self.room.chat, self.room.id.topic, [message], need)

    async def lag(self) -> Html | None:
        """For the toast of a tap on a menu, if the menu cannot follow at once. Ask before the write."""
        seconds = ceil(await wait_for(self.services, self.room.chat, Need.EDIT))
        return self.own("toast-lag", time=self.own.duration(seconds)) if seconds > 1 else None

    async def say(self, key: str, **details: str | int) -> None:
        await self.reply(lambda to: to.pages(to.t(key, **details)))

    async def reply_privately(self, write: Write) -> bool:
        return not self.anonymous and await self._send(
            self.user.id, 0, write(self.audience(self.own)._replace(aside=True))
        )

    async def reply_at_table(self, write: Write) -> bool:
        return await self._send(self.room.chat, self.room.id.topic, write(self.audience()))

    async def _send(self, chat: int, topic: int, messages: list[Message], need: Need = Need.REPLY) -> bool:
        quiet = is_quiet(self.settings, int(self.services.clock.now()))
        for message in messages:
            self.buries_board &= not message.keyboard
            if await spend(self.services, chat, need):
                return False
            try:
                await self.services.telegram.send(chat, topic or None, message._replace(silent=message.silent or quiet))
            except Trouble as trouble:
                self._note(trouble)
                return False
        return True

    def _note(self, trouble: Trouble) -> None:
        log.info("Telegram refused a reply: %s", trouble, extra={"table": self.room.id.key, "update": self.update})
