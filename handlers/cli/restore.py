"""`onuw restore`: puts a backup in the SQLite file's place, and keeps what was there."""

import os
import sqlite3
from argparse import ArgumentParser, Namespace
from pathlib import Path

from infra.local import database
from infra.local.sqlite import Unusable
from infra.settings import read_db

NOT_AN_EXPORT = "A file from `onuw export` goes to `onuw import`."


def arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"ONUW_DB names the database (default: onuw.db). {NOT_AN_EXPORT}"
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from `onuw backup`")


def run(options: Namespace) -> None:
    db = read_db()
    if not os.path.isfile(options.file):
        raise SystemExit(f"There is no backup at {options.file}.")
    try:
        count, kept = database.restore(options.file, db)
    except database.Foreign as foreign:
        raise SystemExit(f"{foreign} Nothing was restored. {NOT_AN_EXPORT}") from None
    except Unusable as unusable:
        raise SystemExit(f"{unusable} Nothing was restored.") from None
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SystemExit(f"Cannot restore {options.file} to {db}: {cause}.") from None
    print(f"Items restored to {db}: {count}. You can start the bot.")
    if kept:
        print(f"What was there is now {kept}. Delete it once all is well.")
