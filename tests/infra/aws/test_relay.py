"""The timer recipe, against a scheduler and a queue that keep AWS's limits and are as early or late as AWS may be."""

import asyncio
import heapq
import re

import pytest

from infra.aws.relay import Relay
from infra.timers import Wake

START = 1_800_000_000.4
DISTANCES = [-500, -1, 0, 1, 2, 3, 30, 60, 300, 899, 900, 901, 902, 86_400]


class World:
    def __init__(self, late, lose=None):
        self.time, self.late, self.lose = START, late, lose
        self.coming, self.names, self.slept, self.sent = [], set(), 0, 0
        self.relay = Relay(self, self, self)

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds
        self.slept += seconds

    async def create(self, name, at, wake):
        assert re.fullmatch(r"[0-9a-zA-Z_.-]{1,46}", name), "the stack's prefix takes 18 of 64 characters"
        assert at >= self.time + 30
        if name not in self.names and not name.startswith(str(self.lose)):
            self.names.add(name)
            heapq.heappush(self.coming, (at + self.late, wake))

    async def send(self, wake, delay):
        assert delay in range(901)
        self.sent += 1
        if self.lose != "message":
            heapq.heappush(self.coming, (self.time + delay + 0.05, wake))

    def lateness(self, *wakes, arm=True):
        """How long after the first wake's time each look at a table was."""

        async def play():
            for wake in wakes if arm else ():
                await self.relay.arm(wake)
            looks = []
            while self.coming:
                at, wake = heapq.heappop(self.coming)
                self.time = max(self.time, at)
                if await self.relay.arrived(wake):
                    looks.append(self.time - max(wakes[0].at, START))
            return looks

        return asyncio.run(play())


@pytest.mark.parametrize("fraction", [0, 0.2, 0.5])
@pytest.mark.parametrize("late", [0, 59])
@pytest.mark.parametrize("distance", DISTANCES)
def test_a_wake_is_never_early_and_its_lateness_and_sleep_come_to_half_a_second(distance, late, fraction):
    world = World(late)
    world.time += fraction
    on_time, guard = world.lateness(Wake("table/-100:5", int(START) + distance))
    assert on_time >= 0
    assert on_time + world.slept <= 0.55 + (fraction if distance <= 0 else 0) + 1e-6
    assert 30 <= guard < 90
    assert world.sent == 1


@pytest.mark.parametrize("distance", DISTANCES)
def test_a_schedule_that_fires_a_minute_early_needs_no_other_and_the_wake_is_on_time(distance):
    world = World(-60)
    wake = Wake("table/1", int(START) + distance)
    asyncio.run(world.relay.arm(wake))
    # As under the timer's role.
    world.relay = Relay(None, world, world)
    on_time, guard = world.lateness(wake, arm=False)
    assert 0 <= on_time < 0.55
    assert 30 <= guard < 31.2


@pytest.mark.parametrize("lose", ["message", "far", "guard"])
@pytest.mark.parametrize("distance", DISTANCES)
def test_a_wake_comes_within_90_seconds_whichever_part_is_lost(distance, lose):
    assert 0 <= World(59, lose).lateness(Wake("table/1", int(START) + distance))[0] < 90


def test_arming_again_adds_no_schedule_but_another_table_gets_its_own():
    world, at = World(0), int(START) + 1200
    world.lateness(Wake("table/1", at), Wake("table/1", at), Wake("table/2", at))
    assert len(world.names) == 4


@pytest.mark.parametrize("late", [0, 59])
def test_wakes_that_follow_closely_share_a_guard_and_each_has_one_within_90_seconds(late):
    world, distances = World(late, "message"), range(5, 65, 5)
    looks = world.lateness(*(Wake("table/1", int(START) + distance) for distance in distances))
    assert len(world.names) == 2
    assert all(any(0 <= look + 5 - distance < 90 for look in looks) for distance in distances)
