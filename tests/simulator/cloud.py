"""DynamoDB, its stream, EventBridge Scheduler, SQS and SSM, at their worst."""

import json
from types import SimpleNamespace

from handlers.storage import items
from infra.aws.relay import GUARD
from infra.aws.wakes import _message
from infra.store import TABLES, Conflict, Item
from tests.simulator.world import ServiceError, Violation

# Seconds: the slowest usual call, and boto3's read timeout.
USUAL = 0.03
TIMEOUT = 3


class Store:
    def __init__(self, world, written):
        self.world, self.items, self._written = world, {}, written

    async def get(self, key):
        await self.world.reach(USUAL)
        _throttle(self.world)
        if self.world.strikes("cold start"):
            items.parsed.pop(key, None)
        return self.items.get(key)

    async def put(self, key, body, version):
        world = self.world
        await world.reach(USUAL)
        _throttle(world)
        current = self.items.get(key)
        if not self.matches(current, version):
            world.note("conflict on", key)
            raise Conflict(current)
        self.items[key] = item = Item(body, current.version + 1 if current else 1)
        world.note("writes", key, item.version)
        if key.startswith(TABLES):
            self._written(key, item)
        await world.come_back()
        if world.strikes("lost reply"):
            await world.sleep(world.hold(TIMEOUT))
            # boto3 sends the write again, and that one fails its condition, or gets no reply either.
            raise Conflict(self.items.get(key)) if world.chance.random() < 0.7 else ServiceError()

    def matches(self, current, version):
        return version == (current.version if current else 0)

    async def delete(self, key):
        await self.world.reach(USUAL)
        _throttle(self.world)
        self.items.pop(key, None)
        await _reply(self.world)


class Alarms:
    """The relay's scheduler and queue. Any timer may be lost, but not a wake's guard as well as the one it guards."""

    def __init__(self, world, ring):
        self.world, self._ring = world, ring
        self._waiting, self._lost, self._guards = set(), [], set()

    async def create(self, name, at, wake):
        world = self.world
        if world.current.name.startswith("timer"):
            raise Violation("the timer made a schedule, which its role forbids")
        await world.reach(USUAL)
        _throttle(world)
        if name not in self._waiting:
            self._waiting.add(name)
            late = world.chance.uniform(-60, 59)
            world.after(max(at + late - world.time, 0), self._fire, name, wake)
        await _reply(world)

    async def send(self, wake, delay):
        assert 0 <= delay <= 900
        await self.world.reach(USUAL)
        _throttle(self.world)
        self.world.after(delay + self.world.chance.random() / 5, self._fire, "delay", wake)
        await _reply(self.world)

    def _fire(self, name, wake):
        world, guard, due = self.world, name.startswith("guard"), max(wake.at, self.world.time)
        self._waiting.discard(name)
        # One guard serves several wakes, and comes within 89 s of each.
        near = {was for table, at, was in self._lost if table == wake.table and abs(due - at) < GUARD + 60}
        if near <= {guard} and wake not in self._guards and world.strikes("lost timer"):
            self._lost.append((wake.table, due, guard))
            return
        if guard:
            # If it is early it goes on as a message, which must not be lost as well.
            self._guards.add(wake)
        message = _message(wake, "delay" if name == "delay" else "schedule")
        if world.strikes("repeated timer"):
            world.after(world.chance.uniform(0, 59), self._ring, message)
        self._ring(message)


class Extras:
    """The queue of pictures and reviews."""

    def __init__(self, world, take):
        self.world, self._take = world, take

    async def send(self, wake, delay):
        world, message = self.world, _message(wake, "delay")
        await world.reach(USUAL)
        _throttle(world)
        world.after(delay + world.chance.random() / 5, self._take, message)
        if world.strikes("repeated timer"):
            world.after(delay + world.chance.uniform(0, 59), self._take, message)
        await _reply(world)


class Parameters:
    """The SSM client, for the vault."""

    exceptions = SimpleNamespace(ParameterNotFound=LookupError)

    def __init__(self, world, **bot):
        self.world, self._value = world, json.dumps(bot)

    def get_parameter(self, Name, WithDecryption):
        _throttle(self.world)
        return {"Parameter": {"Value": self._value}}


def _throttle(world):
    if world.strikes("throttle"):
        raise ServiceError


async def _reply(world):
    await world.come_back()
    if world.strikes("lost reply"):
        await world.sleep(world.hold(TIMEOUT))
        raise ServiceError
