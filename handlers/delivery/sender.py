"""Makes Telegram match a table's screens, by sending or editing only what differs from what it last showed."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2s
from itertools import chain
from math import ceil
from typing import Any, NamedTuple

from pydantic_core import to_json

from handlers.delivery.flood import BACKOFF, IN_TURNS, spend
from handlers.delivery.orders import order
from handlers.rooms import Room
from handlers.screens.parts.screen import Need, Screen
from handlers.services import Services
from handlers.storage.items import dump, read
from handlers.storage.people import amend_person
from handlers.storage.shown import Outdated, Posted, Shown, Wait, shown_key
from handlers.storage.spare import or_spare
from infra.messages import Button, Gone, Later, Message, Moved, Trouble, Unreachable
from infra.store import Conflict, Unreadable

log = logging.getLogger(__name__)

# With this many calls unanswered, Telegram is down, and further timeouts would only hold other tables up.
MOST_SILENCES = 2
# Seconds after a tap for which a private menu keeps its buttons, so that a double tap presses the same one twice.
DOUBLE_TAP = 0.5


class Job(NamedTuple):
    need: Need
    chat: int
    slot: str = ""
    screen: Screen | None = None
    # The message to edit, or None to send one.
    message: int | None = None
    # For an outdated message: the text that it is left with, if not its own.
    closed: str = ""


class Sender:
    def __init__(self, services: Services, room: Room, key: str, shown: Shown, version: int) -> None:
        self.services, self.room, self._key = services, room, key
        self.shown, self._saved, self._version = shown, shown, version
        self.retry_at: float | None = None
        # The game's phase, and whether it is in its quiet hours.
        self.phase, self.quiet = "", False
        # The private slots that are about to be edited.
        self._edits: list[str] = []

    @classmethod
    async def load(cls, services: Services, room: Room) -> "Sender":
        async def at(key: str) -> Sender:
            item = await services.store.get(key)
            return cls(services, room, key, read(Shown, key, item) if item else Shown(), item.version if item else 0)

        return await or_spare(shown_key(room.id), at)

    def note(self, **changes: Any) -> None:
        if any(getattr(self.shown, name) != value for name, value in changes.items()):
            self.shown = self.shown.but(**changes)

    async def save(self) -> None:
        if self.shown is self._saved:
            return
        body = dump(self._key, self.shown)
        try:
            await self.services.store.put(self._key, body, self._version)
        except Conflict as conflict:
            # Anything but our own write, whose reply was lost, means a second deliverer.
            if conflict.current != (body, self._version + 1):
                raise
        self._saved, self._version = self.shown, self._version + 1

    def has_posted(self, slot: str, screen: Screen) -> bool:
        """After an upgrade, only what is still in play is posted again."""
        return slot in self.shown.slots and (screen.final or self.shown.slots[slot].chat == screen.chat)

    async def show(self, screens: dict[str, Screen], tapped_at: float) -> None:
        """Raises Moved or Unreachable only for the table's own chat."""
        for slot in [slot for slot in self.shown.slots if slot not in screens]:
            self._record(slot, None)
        jobs = list(self._jobs(screens))
        chats = {job.chat for job in chain(jobs, self._tidying())}
        waits = {chat: wait for chat, wait in self.shown.waits.items() if chat in chats}
        self.note(waits=waits)
        # Chats in trouble go last, so that they cannot starve the others.
        jobs.sort(key=lambda job: (job.need, waits[job.chat].failures if job.chat in waits else 0))
        self._edits = [job.slot for job in jobs if job.message and job.chat > 0 and job.chat not in waits]
        held: set[tuple[int, bool, bool]] = set()
        silences = 0
        # What is over stops looking live before the news of it comes.
        closings = [job for job in self._tidying() if job.need is Need.CLOSE]
        for job in chain(closings, jobs, self._tidying()):
            now, wait = self.services.clock.now(), self.shown.waits.get(job.chat)
            if silences == MOST_SILENCES:
                break
            # A chat's messages keep their order, but none holds up a call whose turn has come.
            queue = job.chat, job.need in IN_TURNS, job.need is Need.CLOSE
            if queue in held:
                continue
            if job.screen and callable(job.screen.message):
                await order(self.services, self.room.id, job.slot)
                self._posted(job.slot, job.screen, None)
                await self.save()
                continue
            if self._changes_menu(job) and now < tapped_at + DOUBLE_TAP:
                await self.services.clock.sleep(min(tapped_at - now, 0) + DOUBLE_TAP)
                tapped_at = 0
            later = wait.until if wait and wait.holds(now) else await self._spend(job)
            if not later and (trouble := await self._try(job)):
                silences += not trouble.seconds
                later = self.shown.waits[job.chat].until
            if later:
                held.add(queue)
                self._retry(later)
            elif job.screen and job.screen.pause and job.message is None:
                now = self.services.clock.now()
                rest = Wait(ceil(now + job.screen.pause), 0, int(now))
                self.note(waits=dict.fromkeys(chats, rest) | self.shown.waits)

    async def _spend(self, job: Job) -> float | None:
        return await spend(self.services, job.chat, job.need, (self.room.id.topic, self.phase))

    def _changes_menu(self, job: Job) -> bool:
        return job.chat > 0 and job.message is not None and job.screen is not None and _has_buttons(job.screen)

    def _retry(self, at: float) -> None:
        self.retry_at = min(at, self.retry_at or at)

    def _jobs(self, screens: dict[str, Screen]) -> Iterator[Job]:
        for slot, screen in screens.items():
            # Private chats have no budget to spare, and a player may be waiting for their next question.
            change = Need.POST if screen.chat > 0 else Need.TALK if screen.need is Need.TALK else Need.EDIT
            if screen.entries:
                told = self.shown.slots[slot].copy if slot in self.shown.slots else 0
                if new := [line for number, line in screen.entries if number > told]:
                    message = self._message(screen)._replace(html="\n".join(new))
                    yield Job(screen.need, screen.chat, slot, screen._replace(message=message))
                elif (last := self.shown.slots.get(slot)) and last.buttons and not _has_buttons(screen):
                    self._record(slot, last._replace(message=None, buttons=False))
            elif not self.has_posted(slot, screen):
                yield Job(screen.need, screen.chat, slot, screen)
            elif (posted := self.shown.slots[slot]).copy != screen.copy:
                yield Job(change, screen.chat, slot, screen)
            elif posted.message and posted.chat == screen.chat and not screen.fixed and posted.digest != digest(screen):
                yield Job(change, screen.chat, slot, screen, posted.message)

    def _tidying(self) -> Iterator[Job]:
        for chat, message, closed in self.shown.outdated:
            yield Job(Need.CLOSE if closed and chat < 0 else Need.TIDY, chat, message=message, closed=closed)

    async def _try(self, job: Job) -> Later | None:
        try:
            await self._do(job)
        except Trouble as trouble:
            log.warning("Telegram: %s", trouble, extra={"metric": "TelegramErrors", "table": self.room.id.key})
            if not isinstance(trouble, Later):
                await self._give_up(job, trouble)
            elif (failures := self.shown.waits.get(job.chat, Wait(0, 0)).failures) == len(BACKOFF):
                # The count stays, so that whatever else is due in this chat gets one try and not a day of them.
                await self._give_up(job, Unreachable())
                return None
            else:
                now = self.services.clock.now()
                until = ceil(now + (trouble.seconds or BACKOFF[failures]))
                self.note(waits=self.shown.waits | {job.chat: Wait(until, failures + 1, int(now))})
                return trouble
        if job.chat in self.shown.waits:
            self.note(waits={chat: wait for chat, wait in self.shown.waits.items() if chat != job.chat})
        return None

    async def _do(self, job: Job) -> None:
        telegram, screen = self.services.telegram, job.screen
        if screen is None:
            # Saved first: after a crash, a slot that returns would be taken to have its buttons still.
            if any((posted.chat, posted.message) == (job.chat, job.message) for posted in self._saved.slots.values()):
                await self.save()
            await telegram.edit(job.chat, job.message or 0, Message(job.closed) if job.closed else None)
            self._tidied(job)
        elif job.message:
            await self._clear_digest(job.slot)
            await telegram.edit(job.chat, job.message, self._message(screen))
            self._posted(job.slot, screen, job.message)
        else:
            sent = await telegram.send(job.chat, self.room.topic_in(job.chat), self._message(screen))
            self._posted(job.slot, screen, sent)
            await self.save()

    async def _clear_digest(self, slot: str) -> None:
        """Private chats wait for no budget, so one write serves all of their edits."""
        # An edit may add buttons, too.
        cleared = {each: self.shown.slots[each]._replace(digest="", buttons=True) for each in (slot, *self._edits)}
        self.note(slots=self.shown.slots | cleared)
        self._edits = []
        if any(self._saved.slots.get(each) != posted for each, posted in cleared.items()):
            await self.save()

    async def _give_up(self, job: Job, trouble: Trouble) -> None:
        screen = job.screen
        if screen is None:
            self._tidied(job)
        elif isinstance(trouble, Gone) and not screen.final:
            self.note(slots={slot: posted for slot, posted in self.shown.slots.items() if slot != job.slot})
            self._retry(self.services.clock.now())
        elif isinstance(trouble, Moved):
            raise trouble
        else:
            if job.chat < 0 and screen.need is Need.PHASE and not self.has_posted(job.slot, screen):
                # Whatever Telegram's reason, a game must not go on unseen.
                trouble = Unreachable()
            lost = isinstance(trouble, Unreachable | Gone)
            self._posted(job.slot, screen, None if lost else job.message)
            if isinstance(trouble, Unreachable):
                if job.chat > 0:
                    with suppress(Unreadable):
                        await amend_person(self.services, job.chat, lambda person: person.but(reachable=False))
                if job.chat == self.room.chat:
                    raise trouble

    def _message(self, screen: Screen) -> Message:
        message = screen.message
        assert isinstance(message, Message)
        message = message._replace(silent=message.silent or self.quiet)
        if screen.back and (link := self.shown.link_back(self.room)):
            return message._replace(keyboard=(*message.keyboard, (Button(screen.back, url=link),)))
        return message

    def _posted(self, slot: str, screen: Screen, message: int | None) -> None:
        buttons = _has_buttons(screen)
        self._record(slot, Posted(screen.chat, message, digest(screen), screen.copy, buttons, screen.closed))

    def _record(self, slot: str, posted: Posted | None) -> None:
        slots = dict(self.shown.slots)
        before = slots.pop(slot, None)
        replaced = before and (not posted or posted.message != before.message)
        # An upgrade leaves the old chat's messages dead.
        if (
            replaced
            and before
            and before.message
            and before.buttons
            and (before.chat > 0 or before.chat == self.room.chat)
        ):
            self.note(outdated=(*self.shown.outdated, Outdated(before.chat, before.message, before.closed)))
        self.note(slots=slots | ({slot: posted} if posted else {}))

    def _tidied(self, job: Job) -> None:
        self.note(outdated=tuple(other for other in self.shown.outdated if other[:2] != (job.chat, job.message)))


def _has_buttons(screen: Screen) -> bool:
    """Links do not count, since they never go out of date."""
    keyboard = screen.message.keyboard if isinstance(screen.message, Message) else ()
    return any(button.data for row in keyboard for button in row)


def digest(screen: Screen) -> str:
    """A picture or review never changes."""
    return _hashed(screen.message if isinstance(screen.message, Message) else None)


@lru_cache(maxsize=1024)
def _hashed(message: Message | None) -> str:
    """Whether it made a sound is no part of what it shows."""
    return blake2s(to_json(message and message[:4]), digest_size=6).hexdigest()
