"""The computers on the Vampire, Alien and epic presets: the CPU of a vote against Daybreak's, and their calibration."""

from time import process_time

from game.computer import measuring, selfplay
from game.computer.player import Computer
from game.decks.measured import WINS
from game.decks.presets import PRESETS
from tests.bench.beliefs import show_calibration
from tests.bench.thinking import SEATS, VOTES, people_at, votes
from tests.game.computer.boards import random_morning
from tests.game.computer.tally import Tally

NAMES = ("first_bite", "first_contact", "epic_battle")
CPU_TARGET, POINTS_TARGET = 2, 6


def seconds(dawn, board):
    scene, computer, began = selfplay.scene_of(board), Computer("bench"), process_time()
    for me in selfplay.views_of(dawn)[len(board.people) :]:
        computer.decide(me, scene)
    return process_time() - began


def show_cpu():
    """The decks take turns, so that a busy machine slows all alike."""
    rows = [
        (seconds(*daybreak), *(seconds(*random_morning(PRESETS[name].deck(SEATS), n, people_at(n))) for name in NAMES))
        for n, daybreak in enumerate(votes())
    ]
    daybreak, *others = map(max, zip(*rows, strict=True))
    for name, slowest in zip(NAMES, others, strict=True):
        verdict = "met" if slowest <= CPU_TARGET * daybreak else "MISSED"
        print(f"Slowest of {VOTES} votes, {name}: {slowest:.2f} s, {slowest / daybreak:.1f} of Daybreak's  {verdict}")


def main():
    show_cpu()
    together = Tally()
    for name in NAMES:
        decks = measuring.decks(PRESETS[name]).items()
        tally = Tally(played for size, cards in decks for played in measuring.played(cards, WINS[name][size][0]))
        show_calibration(f"on {name}", tally, POINTS_TARGET)
        together += tally
    show_calibration("on all three", together, POINTS_TARGET)
