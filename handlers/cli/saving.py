"""What `onuw backup` and `onuw export` share: the file that they write, and what they say when they cannot."""

import os
import sqlite3
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from infra.files import whole
from infra.local import database
from infra.local.sqlite import Unusable
from infra.settings import read_db

KEEP_IT_PRIVATE = "It holds names and live cards, so keep it private."


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to make")
    parser.add_argument("--force", action="store_true", help="replace FILE, once the new one is whole")


@contextmanager
def saving(options: Namespace) -> Iterator[Path]:
    if Path(os.path.realpath(options.file)) in database.parts(read_db()):
        raise SystemExit(f"Cannot write {options.file}: it is the bot's own database. Choose another name.")
    try:
        with whole(options.file, options.force) as draft:
            yield draft
    except Unusable as error:
        raise SystemExit(str(error)) from None
    except sqlite3.Error as error:
        raise SystemExit(f"Cannot copy the database to {options.file}: {error}.") from None
    except OSError as error:
        raise SystemExit(f"Cannot write {options.file}: {error.strerror}.") from None
