"""The owner's word on who may play. One item holds it all, so that a process can keep it in memory."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from handlers.services import Services
from handlers.storage.items import Stored, amend, load
from handlers.storage.spare import or_spare

ACCESS = "access"
MOST_RULES = 1000
# Seconds for which a process may miss what another has changed.
FRESH = 60

Rule = Literal["allowed", "refused", "banned"]


class Access(Stored):
    # By a person's id or a group's home, oldest first.
    rules: dict[int, Rule] = {}
    # Only those who are allowed may play, as if the settings had a list.
    closed: bool = False

    def without(self, *ids: int) -> "Access":
        return self.but(rules={id: rule for id, rule in self.rules.items() if id not in ids})


async def known_access(services: Services) -> Access | None:
    """Without an owner nobody could lift a rule, so none holds and nothing is read."""
    if not services.owners:
        return None
    read_at, access = services.memory.items.get(ACCESS, (0, None))
    if isinstance(access, Access) and 0 <= services.clock.now() - read_at < FRESH:
        return access
    return await load_access(services)


async def load_access(services: Services) -> Access:
    before = services.memory.items.get(ACCESS)
    access = await or_spare(ACCESS, partial(load, services, Access)) or Access()
    # What was changed during this read is newer.
    return _keep(services, access) if services.memory.items.get(ACCESS) is before else access


async def amend_access(services: Services, decide: Callable[[Access], Access]) -> Access:
    return _keep(services, await or_spare(ACCESS, lambda key: amend(services, Access, key, decide)))


def _keep(services: Services, access: Access) -> Access:
    services.memory.items[ACCESS] = services.clock.now(), access
    return access
