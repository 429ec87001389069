"""The built functions beside a bare handler, each in a process of its own, with ministack as their DynamoDB.

The two sides take turns, so that whatever else the machine is doing weighs on both.
"""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

from handlers.delivery.orders import EXTRAS
from handlers.screens.results.reveal import PAUSE
from handlers.webhook import SECRET_HEADER
from infra.aws.packing import unpack
from infra.aws.vault import Bot, Vault
from infra.timers import Clock
from tests.infra.aws.emulator import build, ministack
from tests.infra.aws.party import Party
from tests.infra.aws.rehearsal import ENVIRONMENT, SECRET, Rehearsal

COLD, WARM, STORED = 31, 1000, 200
# Stands in for Lambda's runtime: an event on each line, and for each the answer, the CPU so far and the peak memory.
RUNTIME = """
import importlib, json, sys, time
sys.path.insert(0, sys.argv[1])
handler = importlib.import_module(sys.argv[2]).handler
for line in sys.stdin:
    answer = handler(json.loads(line), None)
    print(json.dumps([answer, time.process_time()]), flush=True)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


class Function:
    def __init__(self, folder, module, environment):
        self.since, self.cpu = time.perf_counter(), 0
        command = [sys.executable, "-I", "-S", "-B", "-c", RUNTIME, folder, module]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(command, env=environment, text=True, **pipes)

    def invoke(self, event):
        """Seconds on the clock and on the CPU. The first call's include the start of the process."""
        began = self.since or time.perf_counter()
        print(json.dumps(event), file=self.process.stdin, flush=True)
        self.answer, cpu = json.loads(self.process.stdout.readline())
        spent = time.perf_counter() - began, cpu - self.cpu
        self.since, self.cpu = None, cpu
        return spent

    def close(self):
        if self.process.returncode is None:
            self.megabytes = int(self.process.communicate()[0] or 0) / 1024


def compare(title, ours, theirs, target, statistic=median):
    for index, clock in enumerate(("time", "CPU")):
        a, b = (statistic([sample[index] for sample in side]) * 1000 for side in (ours, theirs))
        print(f"{title + ', ' + clock:42}{a:8.1f} ms against {b:6.1f} ms: {a / b:.3f} (target: {target})")


def percentile_99(samples):
    return quantiles(samples, n=100)[98]


class Bench:
    """A ten-player table in its second game's vote, copied from a rehearsal into DynamoDB."""

    def __init__(self, world, emulator, built):
        self.world, self.emulator, self.built = world, emulator, built
        world.time -= 900
        self.party = party = Party(world, 10)
        party.play()
        world.pause(120)
        party.say("settings")
        party.press([party.host], "menu", "pace")
        party.press([party.host], "set", "pace", "slow")
        party.gather()
        party.deal()
        party.answer_the_night()
        party.press(party.users, "ready")
        world.time = time.time()
        Vault(emulator.aws, ENVIRONMENT["ONUW_VAULT"], Clock()).write(Bot("bot", world.playground.token, [SECRET]))
        queue = emulator.aws.sqs.create_queue(QueueName="wakes")["QueueUrl"]
        self.settings = emulator.environment | ENVIRONMENT | {"ONUW_QUEUE_URL": queue, "ONUW_STACK": "bench"}
        self.settings["ONUW_EXTRAS_URL"] = emulator.aws.sqs.create_queue(QueueName="extras")["QueueUrl"]
        self.settings["TELEGRAM_API_URL"] = world.server.url

    def store(self, others=0):
        store = self.emulator.empty_store()
        items = {key: unpack(item["body"]["B"]) for key, item in self.world.items.items()}
        game = next(body for key, body in items.items() if key.startswith("game/"))
        items["bare"] = items[self.party.key]
        for number in range(others):
            items |= {f"table/{number}/0": items[self.party.key], f"game/{number}/0": game}
        for key, body in items.items():
            asyncio.run(store.put(key, body, 0))
        return store

    def start(self, module, store):
        return Function(self.built / "Webhook", module, self.settings | {"ONUW_TABLE": store.name})

    def votes(self, voters=9):
        """Each changes a vote, so each is written. With nine voters the game never ends."""
        playground, (post, buttons) = self.world.playground, self.party.offered("vote")
        users = self.party.users
        for turn in range(1, sys.maxsize):
            for seat, user in enumerate(users[:voters]):
                target = users[(seat + 1 + turn % 9) % 10]
                playground.tap(user, post, next(each for each in buttons.values() if target.name[:5] in each.label))
                yield self.request()

    def says(self, word):
        self.world.playground.say(self.party.host, self.party.chat, self.party.command(word))
        return self.request()

    def request(self):
        return {"headers": {SECRET_HEADER: SECRET}, "body": json.dumps(self.world.playground.take_updates()[0])}


def run(bench, stack):
    def start(module, store):
        return stack.enter_context(closing(bench.start(module, store)))

    small, large, votes = bench.store(STORED), bench.store(10 * STORED), bench.votes()
    cold = {"handlers.webhook": [], "bare_lambda": []}
    for _ in range(COLD):
        event = next(votes)
        for module, samples in cold.items():
            with closing(bench.start(module, small)) as function:
                samples.append(function.invoke(event))
    compare("Cold start to the first answer", *cold.values(), "1.1")

    sides = [start("handlers.webhook", small), start("bare_lambda", small), start("handlers.webhook", large)]
    warm = [[] for _ in sides]
    for number in range(WARM + 1):
        event = next(votes)
        for side in ((number + offset) % 3 for offset in range(3)):
            warm[side].append(sides[side].invoke(event))
    assert asyncio.run(small.get(bench.party.key)).version == 1 + COLD + WARM + 1, "every tap was written"
    ours, bare, crowded = (samples[1:] for samples in warm)
    compare("Warm tap, median", ours, bare, "1.3")
    compare("Warm tap, 99th percentile", ours, bare, "1.3", percentile_99)
    compare("Tap with 10 times the items, median", crowded, ours, "1")

    webhook, timer, deliver = sides[0], start("handlers.timer", small), start("handlers.deliver", small)
    party, last = bench.party, bench.votes(voters=10)
    party.chat.recent_calls.clear()
    pictures = sum(post.photo for post in party.chat.posts)
    for _ in range(10):
        webhook.invoke(next(last))
    webhook.invoke(bench.says("record"))
    timer.invoke({"Records": [{"body": json.dumps({"table": party.key, "at": 0, "by": "delay"})}]})
    for rest in (0, PAUSE + 1, 0):
        time.sleep(rest)
        deliver.invoke({"Records": [{"dynamodb": {"Keys": {"key": {"S": party.key}}}}]})
    maker = start("handlers.maker", small)

    async def orders():
        return [key async for key, _ in small.scan(EXTRAS)]

    for key in asyncio.run(orders()):
        maker.invoke({"Records": [{"body": json.dumps({"table": key, "at": 0, "by": "delay"})}]})
    assert sum(post.photo for post in party.chat.posts) == pictures + 1, "the picture was drawn"
    for name, function in {"webhook": webhook, "timer": timer, "deliver": deliver, "maker": maker}.items():
        function.close()
        print(f"{'Peak memory, ' + name:42}{function.megabytes:8.0f} MB (target: under 200)")


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        built = build(folder, "Webhook")
        shutil.copy(Path(__file__).with_name("bare_lambda.py"), built / "Webhook")
        emulator = stack.enter_context(ministack(folder, roles=False))
        run(Bench(stack.enter_context(Rehearsal()), emulator, built), stack)
