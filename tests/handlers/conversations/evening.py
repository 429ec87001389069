"""A group of friends, the production handlers and the playground, on a clock that moves only when told to."""

import asyncio
import json
from random import Random
from unittest.mock import patch

from game.table.settings import PACES
from game.table.state import Table
from handlers.delivery.deliverer import deliver
from handlers.delivery.extras import fill
from handlers.delivery.orders import EXTRAS
from handlers.delivery.wakes import wake
from handlers.receive.updates import receive
from handlers.rooms import TableId
from handlers.screens.results.reveal import PAUSE
from handlers.services import Services
from handlers.storage.groups import amend_group
from handlers.storage.items import parse
from handlers.storage.tables import StoredTable
from infra.local.playground import InProcess, Playground, markup
from infra.store import TABLES, Conflict, Item
from infra.telegram import Telegram

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kit", "Lee", "Max", "Ned", "Oz")


class MemoryStore:
    def __init__(self):
        self.items, self.written, self.calls = {}, {}, []

    async def get(self, key):
        self.calls.append(("get", key))
        return self.items.get(key)

    async def put(self, key, body, version):
        self.calls.append(("put", key))
        if version != (self.items[key].version if key in self.items else 0):
            raise Conflict(self.items.get(key))
        self.items[key] = Item(body, version + 1)
        if key.startswith(TABLES):
            self.written[key] = True

    async def delete(self, key):
        self.items.pop(key, None)


class Time:
    """The clock and the timers."""

    def __init__(self):
        self.time, self.wakes = 1_800_000_000.0, set()

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds

    async def arm(self, wake):
        self.wakes.add(wake)


class Evening:
    def __init__(self, people=3, *, names=NAMES, kind="supergroup", strangers=0, allowed=frozenset(), language="en"):
        self.clock, self.store, self.topic = Time(), MemoryStore(), None
        self.playground = ground = Playground(self.clock.now)
        telegram = Telegram(ground.token, ground.username, request=InProcess(ground))
        self.services = Services(self.store, self.clock, telegram, self.clock, Random(1), frozenset(allowed))
        self.people = [ground.add_user(name, language=language) for name in names[:people]]
        self.group = ground.add_group("Friday", self.people, kind)
        ground.add_bot(self.group)
        for person in self.people[: people - strangers]:
            ground.say(person, person.chat, "/start")
        self.settle()
        self.wait(70)

    # What people do.

    def say(self, person, text, chat=None, **how):
        """In the group, a command is addressed to the bot, as the menu does."""
        chat = chat or self.group
        if chat.kind != "private":
            command, space, rest = text.partition(" ")
            text = text if "@" in command else f"{command}@{self.playground.username}{space}{rest}"
            how.setdefault("topic", self.topic)
        self.playground.say(person, chat, text, **how)
        self.settle()

    def tap(self, person, button, post=None):
        """Returns the toast. Without `post`, it is the newest button with that label that the person can see."""
        if post is None:
            posts = [*self.group.bot_posts, *person.chat.bot_posts]
            post = max((p for p in posts if any(button in b.label for b in p.buttons)), key=lambda p: (p.at, p.id))
        tap = self.playground.tap(person, post, button)
        self.settle()
        assert tap.answered
        return tap.text

    def answer(self, person, *labels):
        """Taps buttons in the person's newest private message."""
        return [self.tap(person, label, self.told(person)) for label in labels][-1]

    def wait(self, seconds):
        end = self.clock.time + seconds
        while due := sorted((w for w in self.clock.wakes if w.at <= end), key=lambda w: w.at):
            self.clock.wakes.remove(due[0])
            self.clock.time = max(self.clock.time, due[0].at)
            job = fill if due[0].table.startswith(EXTRAS) else wake
            asyncio.run(job(self.services, due[0].table))
            self.settle()
        self.clock.time = end

    def settle(self):
        asyncio.run(self._settle())
        assert not self.playground.mistakes

    def receive_only(self):
        asyncio.run(self.receive())

    async def receive(self):
        for update in self.playground.take_updates():
            if answer := await receive(self.services, json.dumps(update)):
                self.playground.call("answerCallbackQuery", answer)

    async def _settle(self):
        while self.playground.updates or self.store.written:
            await self.receive()
            for key in list(self.store.written):
                del self.store.written[key]
                await deliver(self.services, key)
            for due in sorted(w for w in self.clock.wakes if w.table.startswith(EXTRAS) and w.at <= self.clock.time):
                self.clock.wakes.remove(due)
                await fill(self.services, due.table)

    # Getting somewhere.

    def slow_down(self):
        """Only a slow game needs everyone's private chat."""
        slow = {clock: str(seconds) for clock, seconds in PACES["slow"].items()}
        asyncio.run(amend_group(self.services, self.group.id, lambda group: group.but(chosen=group.chosen | slow)))

    def gather(self, people=None):
        host, *others = people or self.people
        self.say(host, "/startgame")
        for person in others:
            self.tap(person, "Join", self.lobby)
        self.wait(10)

    def deal(self, cards="Robber Werewolf Seer | Villager Werewolf Troublemaker"):
        """Starts the night with these cards, seats first."""
        seats, centre = (part.lower().split() for part in cards.split("|"))
        if not self.table.game:
            self.gather(self.people[: len(seats)])
        self.say(self.people[0], "/deck " + ", ".join(seats + centre[:3]))
        assert sorted(self.table.pick.cards) == sorted(seats + centre[:3])
        dealt = {f"p{n}": card for n, card in enumerate(seats, 1)} | {f"c{n}": card for n, card in enumerate(centre, 1)}
        with patch("game.decks.deck.deal", return_value=dealt):
            self.say(self.people[0], "/go")
        assert self.phase == "night"

    def until(self, phase):
        """Lets the clocks run."""
        for _ in range(1000):
            if self.phase == phase:
                return self.hear_out()
            self.wait(min(w.at for w in self.clock.wakes) - self.clock.time)
        raise AssertionError(f"still {self.phase}")

    def vote(self, *targets):
        """Each person in turn votes for the name given."""
        self.until("vote")
        ballot = self.find("Time to vote")
        for person, target in zip(self.people, targets, strict=False):
            self.tap(person, target, ballot)
        self.hear_out()

    def hear_out(self):
        """Sits through the reveal's pause, if a game has just ended."""
        if not self.phase:
            self.wait(PAUSE + 1)

    def play(self, *targets):
        """A whole game in which Bob is the wolf and nobody stirs."""
        self.deal()
        self.vote(*(targets or ("Bob", "Ann", "Bob")))
        self.wait(70)

    # What there is to see.

    @property
    def key(self):
        return next(
            (
                key
                for key in self.store.items
                if key.startswith(f"{TABLES}-") and TableId.of(key).topic == (self.topic or 0)
            ),
            None,
        )

    @property
    def table(self):
        if self.key is None:
            return Table()
        return parse(StoredTable, self.store.items[self.key].body).table

    def practice(self, person):
        return parse(StoredTable, self.store.items[TableId(person.id).key].body).table

    @property
    def phase(self):
        return self.table.game and self.table.game.phase.kind

    @property
    def seated(self):
        return [player.name for player in self.table.game.players]

    @property
    def lobby(self):
        return next(
            post for post in reversed(self.group.bot_posts) if any(":join:" in (b.data or "") for b in post.buttons)
        )

    @property
    def keypad(self):
        return next(
            post for post in reversed(self.group.bot_posts) if any(":k:" in (b.data or "") for b in post.buttons)
        )

    @property
    def last(self):
        return self.group.bot_posts[-1]

    def find(self, words, chat=None):
        """The bot's newest message that has these words."""
        posts = (chat or self.group).bot_posts
        found = [post for post in posts if words in plain(post.text)]
        assert found, f"{words!r} is in none of {[post.text for post in posts]}"
        return found[-1]

    def told(self, person):
        return person.chat.bot_posts[-1]

    def reads(self, person):
        return plain(self.told(person).text)

    def calls_to(self, chat):
        return [
            call for call in self.playground.calls if call.params.get("chat_id") == chat.id and "get" not in call.method
        ]


def preview(post):
    """Telegram masks a spoiler in a notification."""

    def shown(node):
        if isinstance(node, str):
            return node
        return "" if node.tag == "tg-spoiler" else "".join(map(shown, node.children))

    return "".join(map(shown, markup.parse(post.html)[1]))


def plain(text):
    return text.replace("\u00a0", " ").translate(dict.fromkeys(map(ord, "\u2060\u2068\u2069\u200e\u200f")))
