"""A file that appears whole or not at all, and that only its owner may read."""

import errno
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def whole(path: Path, replace: bool) -> Iterator[Path]:
    """An empty file to fill, which takes the path's place if the block ends well. A link's target is what is meant."""
    path = Path(os.path.realpath(path))
    _make_way(path, replace)
    # A timeout or a shutdown then cleans up as Ctrl-C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with TemporaryDirectory(prefix=".onuw-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(0o600)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            _make_way(path, replace)
            draft.replace(path)
    finally:
        signal.signal(signal.SIGTERM, before)


def _make_way(path: Path, replace: bool) -> None:
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is a folder or a device, not a file")
    if path.exists() and not replace:
        raise FileExistsError(errno.EEXIST, "File exists. Choose another name, or add --force to replace it")
