"""A test group on a playground that can be made to behave as we assume Telegram does not."""

import asyncio
import io
from contextlib import redirect_stdout
from functools import cache
from unittest.mock import patch

from handlers.cli.doctor.chat import check
from handlers.cli.doctor.chat.samples import samples
from handlers.cli.doctor.chat.visit import Visit
from handlers.rooms import Room, TableId
from handlers.text.menus import menus
from infra.local.playground import InProcess, Playground, Refusal
from infra.telegram import API_URL, Telegram

NOW = 1_800_000_000


@cache
def made():
    """The first test group's samples. They take seconds to make, so the tests share them."""
    chat = -1_002_000_000_002
    return samples(Room(TableId(chat), chat, "Test"), "onuw_playground_bot", 7_000_000_001, NOW, 2)


class Clock:
    time = NOW

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds
        await asyncio.sleep(0)


class Bent(Playground):
    """`bend(method, params, call)` answers in the place of `call()`."""

    bend = None

    def call(self, name, params):
        call = super().call
        return self.bend(name, params, lambda: call(name, params)) if self.bend else call(name, params)


def furnish(playground, **kind):
    """A group with the bot in it, whose menus a running bot has set."""
    playground.echoes = True
    group = playground.add_group("Test", [playground.add_user("Ada")], **kind)
    playground.add_bot(group)
    asyncio.run(Telegram(playground.token, request=InProcess(playground)).set_menus(menus()))
    playground.calls.clear()
    return group


class Stage:
    def __init__(self, **kind):
        self.clock = Clock()
        self.playground = Bent(self.clock.now)
        self.group = furnish(self.playground, **kind)
        self.carrier, self.token, self.enter = InProcess(self.playground), self.playground.token, asyncio.Event()
        self.enter.set()
        self.printed = io.StringIO()

    async def checking(self, chat=None, topic=0):
        self.task = asyncio.current_task()
        visit = Visit(self.token, API_URL, self.carrier, self.clock, self.group.id if chat is None else chat, topic)
        with (
            patch("handlers.cli.doctor.chat.trials.samples", lambda *_: made()),
            patch("os.isatty", return_value=False),
            redirect_stdout(self.printed),
        ):
            return await check(visit, self.enter, "Renew it.")

    def run(self, chat=None, topic=0):
        """What is wrong, or None."""
        return asyncio.run(self.checking(chat, topic))

    @property
    def output(self):
        return self.printed.getvalue()

    @property
    def findings(self):
        return [line for line in self.output.splitlines() if line.startswith(("DIFF", "MEND"))]


def replies(change, methods=("send", "edit")):
    """Changes each reply in place."""

    def bend(name, params, call):
        reply = call()
        if name.startswith(methods):
            change(reply)
        return reply

    return bend


def refusing(methods, reason, when=lambda params: True, code=400, **parameters):
    def bend(name, params, call):
        if name.startswith(methods) and when(params):
            raise Refusal(code, reason, **parameters)
        return call()

    return bend


def rewording(words, reason, code=400):
    def bend(name, params, call):
        try:
            return call()
        except Refusal as refusal:
            raise Refusal(code, reason) if words in str(refusal) else refusal from None

    return bend
