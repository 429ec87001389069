"""How fast the computers think, against the first release on the same boards. It takes that from git.

The two take turns, board by board, so that a busy machine slows both alike.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from statistics import fmean

from game.decks.presets import PRESETS, STARTER
from game.roles import ROLES
from tests.bench.release import HERE, heading, release, show
from tests.game.computer.boards import random_deck, random_morning

SEATS, VOTES, REVIEWS, QUEUE = 10, 48, 4, 8
TARGET = 0.1
BEDLAM = PRESETS["bedlam"].deck(SEATS)


def people_at(number):
    """One at half of the tables."""
    return (1, 1, 2, 5, 1, 1, 9, 2)[number % 8]


def votes():
    """Bedlam and random decks."""
    for seed in range(VOTES):
        cards = BEDLAM if seed % 2 else random_deck(SEATS, seed)
        yield random_morning(cards, seed, people_at(seed))


def game(dawn, board):
    rules = {"lone_wolf": dawn.lone_wolf}
    record = {"format": 1, "deal": dawn.deal, "rules": rules, "night": dawn.choices, "votes": {}}
    return record, [(seat, claim.role, claim.facts) for seat, claim in board.claims.items()], len(board.people)


@contextmanager
def thinker(checkout):
    command, pipe = [sys.executable, "-P", HERE / "tests/bench/thinker.py"], subprocess.PIPE
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, env=variables, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(task, *mornings):
            print(json.dumps([task, [game(*morning) for morning in mornings]]), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def error(dawn, beliefs):
    """The Brier score of every chance of a wolf that the computers state."""
    chances = (pair for belief in beliefs.values() for pair in belief.items())
    return fmean((chance - ROLES[dawn.roles[seat]].monster) ** 2 for seat, chance in chances)


def main():
    with release() as folder, thinker(HERE) as ours, thinker(folder) as released:

        def both(task, mornings):
            """For each checkout, its answer to each board."""
            return list(zip(*((ours(task, each), released(task, each)) for each in mornings), strict=True))

        heading("CPU seconds, ten seats")
        mornings = list(votes())
        voted = both("vote", mornings)
        show(f"Slowest of {VOTES} votes", [max(seconds for seconds, _ in rows) for rows in voted], TARGET)
        show("  their mean", [fmean(seconds for seconds, _ in rows) for rows in voted])
        pairs = (zip(mornings, rows, strict=True) for rows in voted)
        show("  Brier score of the beliefs", [fmean(error(dawn, said) for (dawn, _), (_, said) in p) for p in pairs])

        reviewed = both("review", (random_morning(random_deck(SEATS, n), n, people=SEATS) for n in range(REVIEWS)))
        show(f"Slowest review in {REVIEWS} games", [max(map(max, rows)) for rows in reviewed], TARGET)
        show("Slowest ten reviews of one game", [max(map(sum, rows)) for rows in reviewed], TARGET)

        queue = [random_morning(BEDLAM, f"practice/{number}") for number in range(QUEUE)]
        queue.append(random_morning(PRESETS[STARTER].deck(5), "group", people=2))
        practice, group = zip(ours("wait", *queue), released("wait", *queue), strict=True)
        show(f"A group of five's wait behind {QUEUE} practice votes", group, TARGET)
        show("  the wait of the last of those", practice)
