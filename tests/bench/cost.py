"""What 1,000 five-player games cost on AWS, from the calls and bytes of the real functions, without the free tier.

The first release is measured straight after, by its own copy of this benchmark.
"""

import logging
import os
import re
import subprocess
import sys
from collections import Counter
from io import StringIO
from math import ceil

from game.table.views import CLAIM
from infra.logs import JsonLines
from tests.bench.release import RELEASE, heading, release, show
from tests.bench.sizes import SIZES
from tests.infra.aws.party import Party, offers
from tests.infra.aws.rehearsal import Rehearsal

GAMES = 10
# Dollars in us-east-1.
PRICES = {
    "DynamoDB write units": 0.625e-6,
    "DynamoDB read units": 0.125e-6,
    "Lambda requests": 0.2e-6,
    "Lambda GB-seconds": 0.0000133334,
    "Schedules": 1e-6,
    "SQS requests": 0.4e-6,
    "KMS decryptions": 3e-6,
    "Log bytes": 0.5 / 2**30,
}
# Assumed: seconds for a call to AWS and to Telegram, and the bytes of Lambda's own three log lines.
AWS_CALL, TELEGRAM_CALL, LAMBDA_LINES = 0.008, 0.15, 350


class Unhurried(Party):
    """Taps come one at a time, so that no two share a delivery or an edit."""

    def tap(self, taps):
        for tap in taps:
            self.world.pause(3)
            super().tap([tap])

    def talk(self, seconds):
        """Everyone makes a claim, the long way, by the first button each time."""
        until = self.world.now() + seconds
        for user in self.users:
            self.press([user], "d", "0", CLAIM, chat=user.chat)
            while (found := offers(user.chat, "d")) and ("0", CLAIM) not in found[1]:
                self.tap([(user, found[0], next(iter(found[1].values())))])
        self.world.pause(until - self.world.now())


def usage(invocations, logged):
    used = Counter({"Log bytes": logged})
    for each in invocations:
        size = SIZES[each.function]
        waiting = each.slept + len(each.aws) * AWS_CALL + len(each.telegram) * TELEGRAM_CALL
        used["Lambda GB-seconds"] += (size.seconds(each.cpu) + waiting) * size.megabytes / 1024
        used["Lambda requests"] += 1
        used["Log bytes"] += LAMBDA_LINES
        # Each message is sent, received and deleted.
        used["SQS requests"] += 3 * (each.function in ("Timer", "Maker"))
        for call in each.aws:
            used["DynamoDB read units"] += (call.operation == "GetItem") * max(1, ceil(call.size / 4096))
            used["DynamoDB write units"] += (call.operation in ("PutItem", "DeleteItem")) * max(
                1, ceil(call.size / 1024)
            )
            used["Schedules"] += call.operation == "CreateSchedule"
            used["KMS decryptions"] += call.operation == "GetParameter"
    return used


def measure():
    lines = logging.StreamHandler(StringIO())
    lines.setFormatter(JsonLines("onuw"))
    log = logging.getLogger("handlers")
    log.setLevel(logging.INFO)
    log.addHandler(lines)
    with Rehearsal() as world:
        party = Unhurried(world, 5)
        # The first game pays for imports, which the cold start measures.
        for number in range(GAMES + 1):
            if number == 1:
                world.invocations.clear()
                start = lines.stream.tell()
            party.play(talk=250)
            world.pause(700)
    log.removeHandler(lines)
    log.setLevel(logging.NOTSET)

    used = usage(world.invocations, lines.stream.tell() - start)
    print(f"{'':22}{'a game':>10}{'1,000 games':>13}")
    for name, price in PRICES.items():
        print(f"{name:22}{used[name] / GAMES:10,.1f}{used[name] * price * 1000 / GAMES:13.3f}")
    total = sum(used[name] * price for name, price in PRICES.items()) * 1000 / GAMES
    print(f"1,000 five-player games: ${total:.3f}")
    for function, size in SIZES.items():
        own = [each for each in world.invocations if each.function == function]
        seconds = usage(own, 0)["Lambda GB-seconds"] * 1024 / size.megabytes / GAMES
        calls = sum(len(each.telegram) for each in own) / GAMES
        print(f"{function}, a game: {len(own) / GAMES:.0f} runs, {seconds:.1f} s, {calls:.0f} calls to Telegram")
    return total


def released():
    with release() as folder:
        command, variables = [sys.executable, "-m", "tests.bench", "cost"], os.environ | {"PYTHONPATH": folder}
        report = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=True).stdout
    print(f"\n{RELEASE}{report.partition('== cost')[2]}")
    # Its own total is rounded to the cent.
    return sum(float(re.search(rf"^{name} .* (\S+)$", report, re.MULTILINE)[1]) for name in PRICES)


def main():
    totals = measure(), released()
    heading("Dollars")
    show("1,000 five-player games", totals, 1)
