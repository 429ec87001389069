"""A pytest plugin that keeps, of all that the tests store and send, a few items and buttons of every shape."""

import json
import re
from collections import defaultdict
from contextlib import contextmanager

import pytest

from handlers.storage import items
from infra.local.playground import Playground
from tests.formats.shapes import opened, shapes_in


def buttons_in(params):
    rows = (params.get("reply_markup") or {}).get("inline_keyboard", ())
    return [button["callback_data"] for row in rows for button in row if "callback_data" in button]


def _by_kind(key, stored, seen):
    """A result at its table does not stand for one in the archive, nor an item for its spare."""
    return {(key.partition("/")[0], shape) for shape in shapes_in(stored, seen)}


class Gather:
    def __init__(self):
        self.found, self.shapes, self.buttons = [], set(), {}

    @pytest.fixture(autouse=True)
    def in_each_test(self):
        with self.watching():
            yield

    @contextmanager
    def watching(self):
        remember, call, seen = items._remember, Playground.call, defaultdict(dict)

        def remembering(key, body, stored):
            if new := _by_kind(key, stored, seen[type(stored)]) - self.shapes:
                self.shapes |= new
                self.found.append((key, json.loads(stored.model_dump_json())))
            return remember(key, body, stored)

        def calling(playground, method, params):
            result = call(playground, method, params)
            for data in buttons_in(params):
                self.buttons.setdefault(re.sub(r"\d+", "0", ":".join(data.split(":")[1:-1])), data)
            return result

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(items, "_remember", remembering)
            patch.setattr(Playground, "call", calling)
            yield

    def fewest(self):
        """Takes the item that adds most, until none adds anything."""
        left = [(_by_kind(key, opened(key, item), {}), key, item) for key, item in self.found]
        while left := [each for each in left if each[0]]:
            shapes, key, item = max(left, key=lambda each: len(each[0]))
            yield key, item
            left = [(others - shapes, *rest) for others, *rest in left]
