"""One seed: an evening of games under faults, then calm, then the last checks."""

import logging
import traceback
from contextlib import contextmanager
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from handlers import picture
from handlers.hosts import cloud
from handlers.receive import backlog
from handlers.screens.menus import refusals
from handlers.services import Services
from handlers.storage import items
from infra.local.playground import Playground
from tests.simulator.functions import Functions
from tests.simulator.line import Line
from tests.simulator.people import Friends
from tests.simulator.referee import Referee
from tests.simulator.secrecy import Log
from tests.simulator.world import Violation, World

# One seed in so many has computer players; also reviews and the real picture; or python-telegram-bot's own `Bot`.
COMPUTERS = 20
COSTLY = 500
REAL_LIBRARY = 40
MOST_EVENTS = 200_000


class Evening(NamedTuple):
    seed: int
    world: World
    # Those played to a verdict.
    results: list
    # The moves that were acknowledged, by verb.
    moves: dict
    violation: str | None

    def report(self, lines=None):
        story = list(self.world.story())[-lines if lines else 0 :]
        again = f"The whole trace: python -m tests.simulator --trace {self.seed}"
        return "\n".join([*story, f"Seed {self.seed}: {self.violation or 'no violation'}", *([again] if lines else [])])


def simulate(seed):
    world, costly = World(seed), seed % COSTLY == 1
    playground = Playground(lambda: world.time)
    referee = Referee(world, playground)
    computers = seed % COMPUTERS == 1
    friends = Friends(world, playground, lambda: functions.take_updates(), computers=computers, costly=costly)
    telegram = Line(world, playground, referee, friends.see).telegram(seed % REAL_LIBRARY == 0)
    functions = Functions(world, playground, telegram, referee)
    referee.items = functions.cloud.store.items
    items.parsed.clear()
    violation = None
    draw = picture.draw if costly else lambda *_: b"\x89PNG\r\n\x1a\n"
    with (
        _logging_to(Log(world)),
        _noting_refusals(world, refusals, "explain"),
        # One reply refuses all of a chat's stale commands.
        _noting_refusals(world, backlog, "answer_once"),
        _replaced(picture, "draw", draw),
        _replaced(cloud, "asyncio", SimpleNamespace(gather=world.gather)),
        _replaced(cloud, "Services", partial(Services, chance=Random(world.chance.random()))),
    ):
        try:
            friends.arrive()
            world.run(MOST_EVENTS)
            referee.check_at_rest()
        except Violation as broken:
            violation = str(broken)
        except Exception:
            violation = traceback.format_exc()
        world.close()
    return Evening(seed, world, [result for _, result in referee.results.values()], referee.made, violation)


def _noting_refusals(world, owner, name):
    refuse = getattr(owner, name)

    def note_and_refuse(*details):
        # A place in the queue is told as a refusal, and is a move all the same.
        world.current.refused = getattr(details[-1], "reason", None) != "queued"
        return refuse(*details)

    return _replaced(owner, name, note_and_refuse)


@contextmanager
def _replaced(owner, name, value):
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


@contextmanager
def _logging_to(handler):
    root = logging.getLogger()
    level = root.level
    root.setLevel(logging.INFO)
    try:
        with _replaced(root, "handlers", [handler]):
            yield
    finally:
        root.setLevel(level)
