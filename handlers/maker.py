"""The function that takes pictures and reviews off their queue, one to an invocation."""

# Lambda gives a process more CPU while it starts than afterwards, and every extra needs the library.
import telegram  # noqa: F401

from handlers.delivery import extras
from handlers.delivery.orders import table_of
from handlers.hosts.cloud import Cloud, Event, invoke, side_by_side
from infra.aws.wakes import read_message
from infra.timers import Wake


def handler(event: Event, context: object) -> None:
    invoke(respond, event)


async def respond(cloud: Cloud, event: Event) -> None:
    wakes = [read_message(record["body"])[0] for record in event["Records"]]
    await side_by_side([(table_of(wake.table), _fill(cloud, wake)) for wake in wakes])


async def _fill(cloud: Cloud, wake: Wake) -> None:
    await extras.fill(cloud.services(), wake.table, wake.at)
