"""The kinds of stored item, all their fields, and which of those an item makes use of."""

import json
from functools import cache
from typing import get_args, get_type_hints

from pydantic import BaseModel

from game.decks.deck import boxes
from game.results.result import Result
from game.roles import ROLES
from game.table.state import Day, Round, Vote
from handlers.delivery.flood import Flood
from handlers.delivery.orders import Order
from handlers.storage.access import Access
from handlers.storage.archive import PastGame, Stats
from handlers.storage.groups import Group
from handlers.storage.items import parse
from handlers.storage.owner import Owner
from handlers.storage.people import Person
from handlers.storage.shown import Shown
from handlers.storage.spare import SPARE
from handlers.storage.spent import Forgotten
from handlers.storage.tables import StoredTable

KINDS = {
    "table": StoredTable,
    "shown": Shown,
    "flood": Flood,
    "group": Group,
    "stats": Stats,
    "game": PastGame,
    "person": Person,
    "extra": Order,
    "bot": Owner,
    "access": Access,
    "spent": Forgotten,
}
WITH_A_DEAL = (Round, Day, Vote, Result)


def opened(key, item):
    return parse(KINDS[key.removeprefix(SPARE).partition("/")[0]], json.dumps(item))


@cache
def _defaults(kind):
    """Of a model or a named tuple. A field that has no default, or only one value, is in use in every item."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = kind.model_fields.items()
        return {
            name: ... if name in ("format", "kind") else field.get_default(call_default_factory=True)
            for name, field in fields
        }
    return {name: kind._field_defaults.get(name, ...) for name in kind._fields} if hasattr(kind, "_fields") else {}


def every_shape():
    shapes, waiting = {f"{kind.__name__} of {box}" for kind in WITH_A_DEAL for box in boxes()}, [*KINDS.values()]
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        if isinstance(kind, type) and (new := {f"{kind.__name__}.{name}" for name in _defaults(kind)} - shapes):
            shapes |= new
            hints = get_type_hints(kind)
            waiting += [hints[name] for name in _defaults(kind)]
    return shapes


def shapes_in(value, seen):
    """`seen` holds the parts that have been gone through, by id: one write shares most of them with the last."""
    if id(value) in seen or not isinstance(value, BaseModel | tuple | dict):
        return
    seen[id(value)], name = value, type(value).__name__
    if isinstance(value, WITH_A_DEAL):
        yield from (f"{name} of {ROLES[card].box}" for card in getattr(value, "dawn", value).deal.values())
    if defaults := _defaults(type(value)):
        for field, default in defaults.items():
            if (part := getattr(value, field)) != default:
                yield f"{name}.{field}"
                yield from shapes_in(part, seen)
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from shapes_in(part, seen)
