"""The function that takes pictures and reviews off their queue, one to an invocation."""

# Lambda gives a process more CPU while it starts than afterwards, and every extra needs the library.
import telegram  # noqa: F401

from handlers.delivery import extras
from handlers.delivery.orders import table_of
from handlers.hosts.cloud import Cloud, Event, invoke, side_by_side
from infra.aws.wakes import read_message


def handler(event: Event, context: object) -> None:
    invoke(respond, event)


async def respond(cloud: Cloud, event: Event) -> None:
    keys = [read_message(record["body"])[0].table for record in event["Records"]]
    await side_by_side([(table_of(key), _fill(cloud, key)) for key in keys])


async def _fill(cloud: Cloud, key: str) -> None:
    await extras.fill(cloud.services(), key)
