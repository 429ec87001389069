"""Plays games under faults, one seed after another. Every violation is printed with its seed.

Each line of totals is for all seeds so far, so a run can be stopped at any time and taken up at the next seed.
"""

import argparse
import platform
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from multiprocessing import Pool

from game.roles import ROLES
from tests import ROOT
from tests.simulator.evening import simulate
from tests.simulator.worker import prepare, summary

BATCH = 200


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulator", description=__doc__)
    parser.add_argument("--games", type=int, default=200_000, help="games to play to a verdict (default: 200000)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--last-seed", type=int, default=sys.maxsize - 1, help="stop there, even with fewer games")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    parser.add_argument("--trace", type=int, metavar="SEED", help="print all that happens with one seed")
    options = parser.parse_args()
    if options.trace is not None:
        evening = simulate(options.trace)
        print(evening.report())
        return bool(evening.violation)
    if options.last_seed < options.first_seed:
        parser.error("--last-seed is below --first-seed")

    print(f"Commit {commit()}, Python {platform.python_version()}", flush=True)
    prepare()
    totals, faults, roles = Counter(), Counter(), Counter()
    with ExitStack() as stack:
        each = stack.enter_context(Pool(options.jobs, prepare)).imap if options.jobs > 1 else map
        for first in range(options.first_seed, options.last_seed + 1, BATCH):
            last = min(first + BATCH - 1, options.last_seed)
            for counted, struck, dealt, report in each(summary, range(first, last + 1)):
                totals.update(counted)
                faults.update(struck)
                roles.update(dealt)
                if report:
                    print(report, end="\n\n", flush=True)
            print(
                f"Seeds {options.first_seed}-{last}: {totals['violations']} violations in {totals['games']:,} games "
                f"({totals['computers']:,} with computers), {len(roles)} of {len(ROLES)} roles, "
                f"{totals['keypad']:,} night taps on the keypad and {totals['private']:,} in private, "
                f"{faults.total():,} faults, {60 * totals['games'] / totals['cpu']:.0f} games a CPU-minute",
                flush=True,
            )
            if totals["games"] >= options.games or not totals["games"]:
                break
    print("Faults:", ", ".join(f"{fault} {number:,}" for fault, number in faults.items()))
    return bool(totals["violations"])


def commit():
    """Ends in -dirty if a tracked file differs from it."""
    described = subprocess.run(["git", "describe", "--always", "--dirty"], cwd=ROOT, capture_output=True, text=True)
    return described.stdout.strip() or "unknown"


if __name__ == "__main__":
    sys.exit(main())
