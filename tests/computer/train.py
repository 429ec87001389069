"""`python -m tests.computer.train [GAMES]` improves the weights in `game/computer/styles.py` by self-play.

Each board that the talk leaves is weighed by the engine, which says for every liar that there might have been how
often it would win. The weights move towards the lies that do better than usual. The listeners use the same weights,
so a lie gains only if it still works on someone who expects it.
"""

import sys
from collections import Counter, defaultdict
from math import exp, log
from pathlib import Path
from random import Random

from game import selfplay
from game.claims import Claim
from game.computer import lies, styles
from game.computer.ballot import Ballot
from game.computer.board import Board
from game.computer.habits import movers, secret_of
from game.computer.inference import Inference
from game.presets import PRESETS, STARTER

# Small tables teach most for their cost.
DECKS = [
    *[PRESETS[STARTER].deck(players) for players in (3, 3, 4, 4, 5, 5, 5, 5, 5, 7)] * 2,
    *[preset.deck(players) for preset in PRESETS.values() for players in range(preset.fewest, 7)],
]
# How hard each board is thought about, and how many of its possible liars are learnt from.
EFFORT, LIARS = 0.1, 4
BATCH, STEP, NUDGE = 100, 0.1, 1.01
# What a rare cover is worth besides its wins. People would soon see through wolves who all said Villager.
VARIETY = 0.02
# No weight leaves this range: a lie that is never told would be proof of honesty.
LOWEST, HIGHEST = 0.003, 30


class Watched(dict):
    """A style that notes which weights were asked for."""

    def get(self, name, default):
        self.asked.add(name)
        return self.setdefault(name, default)


def lesson(seed, usual):
    """For each weight, how much raising it would have helped the liars on one board."""
    chance = Random(seed)
    cards = chance.choice(DECKS)
    dawn = selfplay.night(cards, chance)
    board = selfplay.talk(dawn, Board.after(dawn), seed)
    inference = Inference(board, seed, EFFORT)
    ballot, public = Ballot(inference, 30), inference.public
    liars, likely = defaultdict(list), Counter()
    for world in public.worlds:
        for seat in board.claims.keys() - world.honest:
            liar = seat, secret_of(seat, *world.night.view(seat))
            liars[liar].append(world)
            likely[liar] += world.weight
    # Unlikely liars get more than their share of the lessons, or a lie that had gone out of use could never return.
    shares = {liar: likely[liar] ** 0.3 for liar in sorted(likely)}
    for liar in chance.choices(list(shares), list(shares.values()), k=LIARS) if shares else ():
        (seat, secret), worlds = liar, {id(world) for world in liars[liar]}
        won = max(ballot.chances(seat, public.given(lambda world, worlds=worlds: id(world) in worlds)).values())
        won -= VARIETY * log(lies.Lie(board, seat, secret).rate(Claim(board.claims[seat].role)))
        weight = likely[liar] * sum(shares.values()) / shares[liar] / LIARS
        # Only what the liar knew before it spoke may go into what is usual.
        moved = any(mover in board.before(seat) for mover in movers(board, seat, secret)[0])
        mean = usual[cards, secret.card, secret.side, len(secret.pack), moved]
        gain = (won - mean["won"] / mean["games"]) * weight if mean else 0
        mean.update(won=won * weight, games=weight)
        for side, name, slope in slopes(board, seat, secret):
            yield side, name, slope * gain


def slopes(board, seat, secret):
    """By how much each weight makes this seat's lie likelier."""
    for style in styles.STYLES.values():
        style.asked = set()
    lie, claim = lambda: lies.Lie(board, seat, secret), board.claims[seat]
    if before := lie().rate(claim):
        for side, style in styles.STYLES.items():
            for name in sorted(style.asked):
                weight, style[name] = style[name], style[name] * NUDGE
                after, style[name] = lie().rate(claim), weight
                yield side, name, log(after / before) / log(NUDGE)


def main():
    batches = (int(sys.argv[1]) if sys.argv[1:] else 16_000) // BATCH
    for side, style in styles.STYLES.items():
        styles.STYLES[side] = Watched(style)
        styles.STYLES[side].asked = set()
    spread, usual = defaultdict(float), defaultdict(Counter)
    for batch in range(batches):
        sums = defaultdict(float)
        for game in range(BATCH):
            for side, name, slope in lesson(f"train/{batches}/{batch}/{game}", usual):
                sums[side, name] += slope
        for (side, name), slope in sums.items():
            spread[side, name] += (slope**2 - spread[side, name]) / min(batch + 1, 10)
            step = STEP * (1.2 - batch / batches) * slope / (spread[side, name] ** 0.5 + 0.05)
            styles.STYLES[side][name] = min(max(styles.STYLES[side][name] * exp(step), LOWEST), HIGHEST)
    rounded = {
        side: {name: float(f"{weight:.2g}") for name, weight in sorted(style.items()) if not 0.85 < weight < 1.18}
        for side, style in styles.STYLES.items()
    }
    Path(styles.__file__).write_text(f'"""{styles.__doc__}"""\n\nSTYLES: dict[str, dict[str, float]] = {rounded}\n')
    print(f"Learnt from {batches * BATCH} games. Now run: ruff format {styles.__file__}")


if __name__ == "__main__":
    main()
