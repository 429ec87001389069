"""`onuw export`: writes everything in a store to a file that `onuw import` reads."""

import asyncio
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, closing, nullcontext

from handlers.cli.saving import KEEP_IT_PRIVATE, add_file, saving
from infra import dump
from infra.aws.dynamo import DynamoStore
from infra.aws.probe import PROBES
from infra.aws.stack import Stack, add_options, explained, sign_in
from infra.local.hearing import HEARTBEAT
from infra.local.sqlite import SqliteStore
from infra.settings import read_db
from infra.store import Store

# They tell of the place where the bot runs, not of its games.
STAY_BEHIND = (PROBES, HEARTBEAT)


def arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    add_options(parser, stack="read this stack on AWS (default: the SQLite file ONUW_DB)")
    parser.add_argument("--table", metavar="NAME", help="read this DynamoDB table: a deleted stack's, or a backup")


def run(options: Namespace) -> None:
    with explained(), saving(options) as draft, _store(options) as store:
        items = ((key, item.body) async for key, item in store.scan() if not key.startswith(STAY_BEHIND))
        count, damaged = asyncio.run(dump.write(draft, items))
        if damaged and options.file.exists():
            raise SystemExit(
                f"{options.file} was kept, since it may hold what is now damaged in the store: {', '.join(damaged)}. "
                "To export the rest, choose another name."
            )
    print(f"Items written to {options.file}: {count}. {KEEP_IT_PRIVATE}")
    if damaged:
        raise SystemExit(f"Left out, because they are damaged in the store: {', '.join(damaged)}")


def _store(options: Namespace) -> AbstractContextManager[Store]:
    if options.table:
        return nullcontext(DynamoStore(sign_in(options.region), options.table))
    if options.stack or options.region:
        return nullcontext(Stack(options.stack, options.region).store)
    if not (db := read_db()).exists():
        raise SystemExit(f"There is no database at {db}. Set ONUW_DB, or give --stack for a bot on AWS.")
    return closing(SqliteStore(db))
