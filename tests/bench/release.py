"""The first release, from git, to run beside today's code."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

HERE, RELEASE = Path(__file__).parents[2], "dc7186c"


@contextmanager
def release():
    archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE, capture_output=True)
    if archive.returncode:
        sys.exit(f"This benchmark needs a clone whose history has the first release, {RELEASE}.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "x", "-C", folder], input=archive.stdout, check=True)
        yield folder


def show(measure, figures, target=None):
    now, before = figures
    verdict = "" if target is None else "met" if now <= target * before else "MISSED"
    print(f"{measure:58}{now:8.3f}{before:8.3f}{now / before:8.3f}  {verdict}", flush=True)


def heading(title):
    print(f"{title:58}{'now':>8}{RELEASE:>8}{'ratio':>8}")
