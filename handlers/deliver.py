"""The function on the store's stream: one delivery for each table that was written, however many times."""

# Lambda gives a process more CPU while it starts than afterwards, and every delivery needs these libraries.
import fluent.runtime  # noqa: F401
import telegram  # noqa: F401

from handlers.delivery import deliverer
from handlers.hosts.cloud import Cloud, Event, invoke, side_by_side
from infra.aws import probe


def handler(event: Event, context: object) -> None:
    invoke(respond, event)


async def respond(cloud: Cloud, event: Event) -> None:
    keys = dict.fromkeys(record["dynamodb"]["Keys"]["key"]["S"] for record in event["Records"])
    await side_by_side([(key, _deliver(cloud, key)) for key in keys])


async def _deliver(cloud: Cloud, key: str) -> None:
    services = cloud.services()
    if key.startswith(probe.PROBES):
        await probe.arm(services.store, services.timers, key)
    else:
        await services.telegram.check_username(services.clock.now())
        await deliverer.deliver(services, key)
