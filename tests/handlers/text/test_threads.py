"""Under `onuw serve`, pictures and reviews are worded on a thread while the event loop words everything else."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import fluent.runtime

from handlers.text.messages import Messages

KEYS = ("owner-help", "owner-closed")


def test_two_threads_that_are_first_to_use_a_language_lose_none_of_its_texts(monkeypatch):
    """Only from Python 3.12 is there a risk: before it, `cached_property` takes a lock."""
    wanted = [Messages("en").format(key, {}) for key in KEYS]
    both, bundle = Barrier(2), fluent.runtime.FluentBundle

    def made_side_by_side(*arguments, **options):
        with suppress(BrokenBarrierError):
            both.wait(0.2)
        return bundle(*arguments, **options)

    monkeypatch.setattr(fluent.runtime, "FluentBundle", made_side_by_side)
    messages = Messages("en")
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(messages.format, KEYS, ({}, {}))) == wanted
    assert [messages.format(key, {}) for key in KEYS] == wanted
