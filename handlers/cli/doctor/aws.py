"""Tries each part of a bot on AWS, in the order that an update meets them."""

import asyncio
import json
import math
import secrets
import time

from handlers.cli.doctor.checks import Doctor, Unwell
from infra.aws.probe import PROBES
from infra.aws.relay import GUARD
from infra.aws.stack import Stack, explained
from infra.aws.vault import Bot
from infra.telegram import UPDATE_KINDS, Telegram

# Seconds: a cold start or two, EventBridge's slack, and how long a webhook error stays news.
PROBE_AHEAD = 5
SCHEDULE_SLACK = 70
RECENT = 600

RENEW = "Get the current one from @BotFather and run `onuw connect`."
WEBHOOK_ADVICE = {
    "401": "Telegram holds an old secret. Run `onuw connect`.",
    "403": "AWS keeps the public from the Function URL. Deploy again, and look for a policy that forbids such URLs.",
    "429": "Lambda is at its concurrency limit. Ask for more under Service Quotas, then run `onuw connect`.",
}


def _connected(name: str | None, region: str | None) -> tuple[Stack, Bot]:
    with explained():
        stack = Stack(name, region)
        bot = stack.vault.read()
    if bot is None:
        raise SystemExit(f"The stack {stack.title} has no bot yet. Run `onuw connect --stack {stack.name}`.")
    return stack, bot


def access(name: str | None, region: str | None) -> tuple[str, str, str]:
    """The token, the Bot API's address, and what to do if the token is refused."""
    stack, bot = _connected(name, region)
    return bot.token, stack.api_url, RENEW


def examine(name: str | None, region: str | None) -> None:
    stack, bot = _connected(name, region)
    if not asyncio.run(StackDoctor(stack, bot).examine()):
        print(f"Mend what is marked MEND. Give `onuw connect` the same stack: {stack.title}.")
        raise SystemExit(1)


class StackDoctor(Doctor):
    def __init__(self, stack: Stack, bot: Bot) -> None:
        super().__init__(Telegram(bot.token, api_url=stack.api_url), RENEW)
        self.stack, self.bot = stack, bot
        self.read_logs = f"Read `aws logs tail {stack.outputs['Logs']} --region {stack.aws.session.region_name}`."

    async def examine(self) -> bool:
        await self.check("Stack", self.deployed())
        if await self.check("Token", self.token()):
            await self.check("Webhook", self.webhook())
        await self.check("Function", self.function())
        await self.check("Dead letters", self.dead_letters())
        await self.timers()
        return self.well

    async def deployed(self) -> str:
        status = f"{self.stack.title} is {self.stack.status}"
        if self.stack.status.endswith("IN_PROGRESS"):
            raise Unwell(f"{status}. Wait for it to finish.")
        if "ROLLBACK" in self.stack.status or "FAILED" in self.stack.status:
            raise Unwell(f"{status}: the last deploy failed. Its events in the CloudFormation console say why.")
        return f"{status}, and may run {self.stack.concurrency()} functions at once."

    async def webhook(self) -> str:
        info = await self.telegram.call(self.telegram.bot.get_webhook_info())
        if info.url != self.stack.outputs["WebhookUrl"] or not set(info.allowed_updates) >= set(UPDATE_KINDS):
            raise Unwell("Telegram does not send its updates to this stack. Run `onuw connect`.")
        waiting = f"Updates waiting: {info.pending_update_count}."
        if info.last_error_date is None:
            return f"Telegram has met no error. {waiting}"
        said = info.last_error_message or ""
        error = f"Telegram's last error, at {info.last_error_date:%Y-%m-%d %H:%M %Z}, was “{said}”. {waiting}"
        if info.pending_update_count or time.time() - info.last_error_date.timestamp() < RECENT:
            advice = next((advice for code, advice in WEBHOOK_ADVICE.items() if code in said), self.read_logs)
            raise Unwell(f"{error} {advice}")
        return error

    async def function(self) -> str:
        request = {"headers": {"x-telegram-bot-api-secret-token": self.bot.secrets[0]}, "body": "{}"}
        reply = self.stack.lambdas.invoke(FunctionName=self.stack.outputs["Webhook"], Payload=json.dumps(request))
        answer = json.load(reply["Payload"])
        if "FunctionError" in reply:
            raise Unwell(f"the webhook fails with “{answer.get('errorMessage')}”. Run `sam build && sam deploy`.")
        if answer["statusCode"] != 200:
            raise Unwell(f"the webhook answers {answer['statusCode']}. {self.read_logs}")
        return "the webhook starts and takes the secret."

    async def dead_letters(self) -> str:
        url = self.stack.outputs["DeadLetters"]
        queue = self.stack.aws.sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["ApproximateNumberOfMessages"])
        if waiting := int(queue["Attributes"]["ApproximateNumberOfMessages"]):
            raise Unwell(
                f"{waiting}. Each is a wake or a delivery that was given up; /status in its group takes the game on. "
                f"{self.read_logs} Then run `aws sqs purge-queue --queue-url {url}`."
            )
        return "none."

    async def timers(self) -> None:
        key, at = PROBES + secrets.token_hex(8), math.ceil(time.time()) + PROBE_AHEAD
        try:
            if await self.check("Timer", self.timer(key, at)):
                print("      Waiting for EventBridge, which takes up to a minute and a half…", flush=True)
                await self.check("Schedule", self.schedule(key, at))
        finally:
            with explained():
                await self.stack.store.delete(key)

    async def timer(self, key: str, at: int) -> str:
        await self.stack.store.put(key, str(at), 0)
        if not await self.arrives(key, 1, at + GUARD - 1):
            raise Unwell(
                "a test wake did not come back through the stream and the queue. A new stack can need two minutes; "
                f"otherwise check that the triggers of Deliver and Timer are enabled. {self.read_logs}"
            )
        return f"a test wake came back {time.time() - at:.1f} s after its time."

    async def schedule(self, key: str, at: int) -> str:
        if not await self.arrives(key, 2, at + GUARD + SCHEDULE_SLACK):
            raise Unwell(
                "its guard schedule never fired, so long phases will not end on time. Deploy again, and look for a "
                "policy that keeps EventBridge Scheduler from the stack's queue."
            )
        return f"its guard schedule fired {time.time() - at - GUARD:.0f} s after its time."

    async def arrives(self, key: str, times: int, deadline: float) -> bool:
        while time.time() < deadline:
            if (item := await self.stack.store.get(key)) and item.version > times:
                return True
            await asyncio.sleep(0.2)
        return False
