"""`onuw backup`: copies the SQLite file as it is at one instant, whether or not the bot is running."""

import os
from argparse import ArgumentParser, Namespace

from handlers.cli.saving import KEEP_IT_PRIVATE, add_file, saving
from infra.local import database
from infra.settings import read_db


def arguments(parser: ArgumentParser) -> None:
    parser.epilog = "ONUW_DB names the database (default: onuw.db). `onuw restore FILE` puts a backup back."
    add_file(parser)


def run(options: Namespace) -> None:
    if not os.path.isfile(db := read_db()):
        raise SystemExit(f"There is no database at {db}. Set ONUW_DB, or use `onuw export --stack` for a bot on AWS.")
    with saving(options) as draft:
        try:
            count = database.copy(db, draft)
        except database.Broken as broken:
            raise SystemExit(f"{broken} No backup was made. `onuw export` saves what can still be read.") from None
    print(f"Items backed up to {options.file}: {count}. {KEEP_IT_PRIVATE}")
