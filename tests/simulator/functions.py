"""The four Lambda entries, invoked with the events of a Function URL, a stream and two queues."""

import json
from base64 import b64encode
from collections import Counter, defaultdict
from types import SimpleNamespace

from handlers import deliver, maker, timer, webhook
from handlers.hosts.cloud import Cloud, CloudTimers
from infra.aws.relay import Relay
from infra.aws.wakes import read_message
from infra.local.playground import Refusal
from infra.telegram import Telegram
from tests.simulator.cloud import Alarms, Extras, Parameters, Store
from tests.simulator.world import Violation

SECRET = "simulator"
NAMES = ("TABLE", "VAULT", "QUEUE_ARN", "SCHEDULER_ROLE", "QUEUE_URL", "EXTRAS_URL")
# As in template.yaml: the stream's batch and how long it is tried, and how long and how often SQS hides a message.
BATCH = 20
RECORD_LIFE = 3600
INVISIBLE = 70
RECEIVES = 50
# How long Telegram goes on trying to hand a tap over.
TAP_LIFE = 150


class Tokenless:
    def __getattr__(self, method):
        raise Violation(f"{method} was called without the token")


class Functions:
    """Runs each function again until it ends well, as Telegram, SQS and the stream do."""

    def __init__(self, world, playground, telegram, referee):
        self.world, self.playground, self.referee = world, playground, referee
        ssm = Parameters(world, username=playground.username, token=playground.token, secrets=[SECRET])
        self.cloud = cloud = Cloud({f"ONUW_{name}": name for name in NAMES}, SimpleNamespace(ssm=ssm), world)
        alarms, tokenless = Alarms(world, self._ring), Telegram("")
        tokenless.bot = Tokenless()
        cloud.store, cloud.relay = Store(world, self._written), Relay(alarms, alarms, world)
        cloud._timers = CloudTimers(cloud.relay, Extras(world, self._make))
        cloud._telegram = lambda token, username: telegram if token else tokenless
        self._down_until, self._breakdowns = 0, Counter()
        # The stream runs one batch at a time for a shard, and tables may share one.
        self._one_shard = world.chance.random() < 0.5
        self._records = defaultdict(list)

    def take_updates(self):
        world, chance = self.world, self.world.chance
        for update in self.playground.take_updates():
            self.referee.waiting[update["update_id"]] = world.time
            world.after(chance.uniform(0, 8 if world.strikes("late update") else 0.1), self._receive, update)
            if world.strikes("repeated update"):
                world.after(chance.uniform(0, chance.choice((0.1, 3, 30))), self._receive, update)

    def _receive(self, update):
        world, waiting = self.world, self.referee.waiting
        if "callback_query" in update and world.time - waiting.get(update["update_id"], world.time) > TAP_LIFE:
            world.note("update", update["update_id"], "is dropped")
            del waiting[update["update_id"]]
            return
        if world.strikes("webhook down"):
            self._down_until = world.time + world.chance.uniform(0, world.chance.choice((20, 100, 400)))
        if world.time < self._down_until and world.rates["webhook down"]:
            self._try_again(update, 60)
            return
        world.note("update", update["update_id"], "arrives")
        body, encoded = json.dumps(update), update["update_id"] % 10 == 0
        event = {
            "headers": {"content-type": "application/json", webhook.SECRET_HEADER: SECRET},
            "body": b64encode(body.encode()).decode() if encoded else body,
            "isBase64Encoded": encoded,
        }
        world.invoke("webhook", webhook.respond(self.cloud, event), self._received, update=update)

    def _try_again(self, update, longest):
        self.playground.webhook_failed()
        self.referee.failed(update)
        self.world.after(self.world.chance.uniform(1, longest), self._receive, update)

    def _received(self, invocation, whole):
        response = invocation.result
        if not whole or response["statusCode"] == 503:
            self._try_again(invocation.update, 8)
            return
        if response["statusCode"] != 200:
            raise Violation(f"the webhook answered {response}")
        answer = json.loads(response["body"]) if "body" in response else {}
        self.referee.answered(invocation, answer)
        if answer:
            self.world.note("answers", answer)
            try:
                self.playground.call(answer.pop("method"), answer)
            except Refusal:
                return
            self.take_updates()

    def _written(self, key, item):
        self.referee.written(key, item)
        self._record(key)
        if self.world.strikes("repeated record"):
            self.world.after(self.world.chance.uniform(0, 30), self._record, key)

    def _record(self, key):
        shard = self._records[self._one_shard or key]
        shard.append((key, self.world.time))
        if len(shard) == 1:
            self._poll(shard)

    def _poll(self, shard):
        # Lambda reads a shard four times a second.
        world = self.world
        seconds = world.hold(world.chance.uniform(0, 10)) if world.strikes("late record") else world.chance.random() / 4
        world.after(seconds, self._deliver, shard)

    def _deliver(self, shard, again=None):
        world, batch = self.world, again or shard[:BATCH]
        if world.time - batch[0][1] > RECORD_LIFE:
            raise Violation(f"the stream gave up on {batch[0][0]}")

        def ended(invocation, whole):
            newer = {key for key, _ in shard[len(batch) :]}
            for job in invocation.jobs:
                self.referee.delivered(job, job.done and not job.failed, latest=job.table not in newer)
            if not whole:
                seconds = world.hold(world.chance.uniform(0, world.chance.choice((1, 10, 120))))
                world.after(seconds, self._deliver, shard, batch)
                return
            del shard[: len(batch)]
            if shard:
                self._poll(shard)

        records = [{"eventName": "MODIFY", "dynamodb": {"Keys": {"key": {"S": key}}}} for key, _ in batch]
        world.invoke("deliver", deliver.respond(self.cloud, {"Records": records}), ended)

    def _make(self, message):
        self._take("maker", maker, message)

    def _ring(self, message):
        self.world.note("wake", message)
        self._take("timer", timer, message)

    def _take(self, name, function, message, receives=1):
        key, event = read_message(message)[0].table, {"Records": [{"body": message}]}

        def ended(invocation, whole):
            if whole:
                return
            self._breakdowns[key] += 1
            if receives == RECEIVES:
                raise Violation(f"the queue gave up on {message}")
            # Nothing may wait for a picture or a review.
            seconds = INVISIBLE if function is maker else self.world.hold(INVISIBLE)
            self.world.after(seconds, self._take, name, function, message, receives + 1)

        self.world.invoke(name, function.respond(self.cloud, event), ended, breakdowns=self._breakdowns[key])
