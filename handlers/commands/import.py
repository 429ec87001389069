"""`onuw import`: adds an exported file's items to a store. It replaces nothing, so it can be run again."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from handlers.shown import rehomed
from infra import dump
from infra.aws.stack import Stack, add_options, explained
from infra.local.sqlite import SqliteStore, Unusable
from infra.settings import Settings
from infra.store import TABLES, Conflict, Store


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from `onuw export`")
    add_options(parser, stack="write to this stack on AWS (default: the SQLite file ONUW_DB)")


def run(options: Namespace) -> None:
    try:
        items = dump.read(options.file)
    except (OSError, dump.Damaged) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SystemExit(f"Cannot import {options.file}: {cause}. Nothing was changed.") from None
    with explained():
        try:
            on_aws = options.stack or options.region
            store = Stack(options.stack, options.region).store if on_aws else SqliteStore(Settings.read().db)
        except Unusable as error:
            raise SystemExit(str(error)) from None
        kept = asyncio.run(_add(store, items))
    print(f"The store now has {len(items) - len(kept)} of the file's {len(items)} items.")
    if kept:
        some = ", ".join(kept[:5]) + (", …" if kept[5:] else "")
        raise SystemExit(f"The store already had its own version of the rest, and kept it: {some}")


async def _add(store: Store, items: dict[str, dict[str, Any]]) -> list[str]:
    kept = []
    # Tables go last: writing one starts its delivery, which reads the rest.
    for key in sorted(items, key=lambda key: key.startswith(TABLES)):
        body = dump.compact(rehomed(key, items[key]))
        try:
            await store.put(key, body, 0)
        except Conflict as conflict:
            if conflict.current is None or conflict.current.body != body:
                kept.append(key)
    return kept
