"""The functions in this process, on a fake clock, with every call through boto3 recorded and answered here.

Calls are held to botocore's service models, patterns and upper limits included, which botocore itself leaves to AWS.
"""

import asyncio
import heapq
import json
import re
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from handlers import deliver, maker, timer, webhook
from handlers.hosts.cloud import Cloud
from infra.aws.clients import Clients
from infra.aws.vault import Bot, Vault
from infra.local.playground import Playground
from infra.local.playground.server import Server
from tests.infra.aws.emulator import REGION, Loopback

SECRET = "rehearsal"
STREAM_LAG = 0.27
FUNCTIONS = {"Webhook": webhook, "Timer": timer, "Deliver": deliver, "Maker": maker}
ENVIRONMENT = {
    "ONUW_TABLE": "onuw-Store",
    "ONUW_VAULT": "/onuw/onuw/bot",
    "ONUW_QUEUE_URL": "http://127.0.0.1:9/000000000000/onuw-Wakes",
    "ONUW_QUEUE_ARN": f"arn:aws:sqs:{REGION}:000000000000:onuw-Wakes",
    "ONUW_EXTRAS_URL": "http://127.0.0.1:9/000000000000/onuw-Extras",
    "ONUW_SCHEDULER_ROLE": "arn:aws:iam::000000000000:role/onuw-SchedulerRole",
}


class Call(NamedTuple):
    function: str
    service: str
    operation: str
    params: dict
    # Bytes of the item that DynamoDB bills.
    size: int


class Invocation(NamedTuple):
    function: str
    cpu: float
    slept: float
    aws: list[Call]
    telegram: list[str]


class Refused(Exception):
    """An error code, and the fields that go with it."""


def conform(value, shape):
    limits = shape.metadata
    if shape.type_name == "structure":
        for name, member in value.items():
            conform(member, shape.members[name])
    elif shape.type_name == "map":
        for name, member in value.items():
            conform(name, shape.key)
            conform(member, shape.value)
    elif shape.type_name != "boolean":
        size = value if isinstance(value, int) else len(value)
        assert limits.get("min", size) <= size <= limits.get("max", size), (shape.name, value)
        assert value in limits.get("enum", [value]), (shape.name, value)
        assert "pattern" not in limits or re.fullmatch(limits["pattern"], value), (shape.name, value)


def clients(answer):
    def check(params, model, context, **_):
        conform(params, model.input_shape)
        context["params"] = params

    def call(model, context, **_):
        return answer(model.service_model.service_name, model.name, context["params"])

    session = Loopback(9)
    session.events.register_last("before-parameter-build", check)
    session.events.register("before-call", call)
    return Clients(session)


def item_size(item):
    return sum(len(name) + len(*value.values()) for name, value in (item or {}).items())


class Rehearsal:
    """`late` is how late EventBridge is. Updates come one at a time, and each write has its own delivery."""

    def __init__(self, environment=ENVIRONMENT, late=30):
        self.time, self.late = time.time(), late
        self.items, self.parameters, self.schedules = {}, {}, set()
        self.written, self.messages, self.order = [], [], count()
        self.calls, self.invocations, self.slept = [], [], 0
        # Operation -> the error code that it meets.
        self.failing = {}
        self.playground = Playground(self.now)
        self.server, self.runner = Server(self.playground), asyncio.Runner()
        self.environment = environment = environment | {"TELEGRAM_API_URL": self.server.url}
        self.extras_url = environment["ONUW_EXTRAS_URL"]
        self.clouds = {name: Cloud(environment, self.clients(name), self) for name in FUNCTIONS}
        self.vault = Vault(self.clients("operator"), environment["ONUW_VAULT"], self)
        self.vault.write(Bot(self.playground.username, self.playground.token, [SECRET]))

    def __enter__(self):
        self.server.__enter__()
        return self

    def __exit__(self, *_):
        self.runner.close()
        self.server.__exit__()

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds
        self.slept += seconds

    def invoke(self, function, event):
        cpu, slept, aws, telegram = time.thread_time(), self.slept, len(self.calls), len(self.playground.calls)
        try:
            with patch("handlers.hosts.cloud._process", lambda: (self.runner, self.clouds[function])):
                return FUNCTIONS[function].handler(event, None)
        finally:
            methods = [call.method for call in self.playground.calls[telegram:]]
            spent = time.thread_time() - cpu, self.slept - slept
            self.invocations.append(Invocation(function, *spent, self.calls[aws:], methods))

    def post(self, body, secret=SECRET):
        return self.invoke("Webhook", {"headers": {webhook.SECRET_HEADER: secret} if secret else {}, "body": body})

    @contextmanager
    def acting(self):
        yield self.playground
        while updates := self.playground.take_updates():
            for update in updates:
                response = self.post(json.dumps(update))
                assert response["statusCode"] == 200
                if answer := json.loads(response.get("body", "{}")):
                    self.playground.call(answer.pop("method"), answer)
                self.stream()

    def stream(self):
        while self.written:
            self.time += STREAM_LAG
            self.invoke("Deliver", {"Records": [{"dynamodb": {"Keys": {"key": {"S": self.written.pop(0)}}}}]})

    def pause(self, seconds):
        until = self.time + seconds
        while self.messages and self.messages[0][0] <= until:
            at, _, function, body, schedule = heapq.heappop(self.messages)
            self.time = max(self.time, at)
            self.schedules.discard(schedule)
            self.invoke(function, {"Records": [{"body": body}]})
            self.stream()
        self.time = max(self.time, until)

    def wait_for(self, what, found, seconds=600):
        deadline = self.time + seconds
        while not (result := found()):
            assert self.time < deadline, f"waited {seconds} s for {what}"
            self.pause(1)
        return result

    def clients(self, function):
        return clients(partial(self.answer, function))

    def answer(self, function, service, operation, params):
        self.billed = 0
        try:
            if operation in self.failing:
                raise Refused(self.failing[operation], {})
            return SimpleNamespace(status_code=200), getattr(self, operation)(**params) or {}
        except Refused as refusal:
            code, fields = refusal.args
            return SimpleNamespace(status_code=400), {"Error": {"Code": code, "Message": code}, **fields}
        finally:
            self.calls.append(Call(function, service, operation, params, self.billed))

    def GetItem(self, TableName, Key, ConsistentRead):
        assert ConsistentRead
        item = self.items.get(Key["key"]["S"])
        self.billed = item_size(item)
        return item and {"Item": item}

    def PutItem(self, TableName, Item, ConditionExpression, ExpressionAttributeNames, **rest):
        key, values = Item["key"]["S"], rest.get("ExpressionAttributeValues", {})
        assert set(re.findall(r"[#:]\w+", ConditionExpression)) == {*ExpressionAttributeNames, *values}
        old = self.items.get(key)
        self.billed = max(item_size(old), item_size(Item))
        assert self.billed <= 400 * 1024
        if (old and old["version"]) != values.get(":version"):
            raise Refused("ConditionalCheckFailedException", {"Item": old} if old else {})
        self.items[key] = Item
        if key.startswith(("table/", "probe/")):
            self.written.append(key)

    def Scan(self, TableName, ConsistentRead):
        self.billed = sum(map(item_size, self.items.values()))
        return {"Items": [*self.items.values()]}

    def DeleteItem(self, TableName, Key):
        self.billed = item_size(self.items.pop(Key["key"]["S"], None))

    def SendMessage(self, QueueUrl, MessageBody, DelaySeconds):
        assert DelaySeconds in range(901)
        function = "Maker" if QueueUrl == self.extras_url else "Timer"
        heapq.heappush(self.messages, (self.time + DelaySeconds, next(self.order), function, MessageBody, None))

    def CreateSchedule(self, Name, ScheduleExpression, Target, ActionAfterCompletion, FlexibleTimeWindow, ClientToken):
        at = datetime.strptime(ScheduleExpression, "at(%Y-%m-%dT%H:%M:%S)").replace(tzinfo=UTC).timestamp()
        assert at >= self.time + 30
        assert (ActionAfterCompletion, FlexibleTimeWindow) == ("DELETE", {"Mode": "OFF"})
        if Name in self.schedules:
            raise Refused("ConflictException", {})
        self.schedules.add(Name)
        heapq.heappush(self.messages, (at + self.late, next(self.order), "Timer", Target["Input"], Name))

    def PutParameter(self, Name, Value, Type, Overwrite):
        assert Type == "SecureString"
        self.parameters[Name] = Value

    def GetParameter(self, Name, WithDecryption):
        assert WithDecryption
        if Name not in self.parameters:
            raise Refused("ParameterNotFound", {})
        return {"Parameter": {"Value": self.parameters[Name]}}
