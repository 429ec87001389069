"""Measures a deck's balance by self-play, and tells when a measurement no longer holds."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from random import Random

from game.computer import selfplay
from game.computer.board import Board
from game.computer.weights import TRAINED
from game.decks.deck import Deck
from game.decks.presets import Preset
from game.decks.sides import monster_teams
from game.rules.places import MOST
from game.rules.team import Aim
from game.teams import TEAMS

# The same games as `onuw simulate --seed balance`.
SEED = "balance"
# How many of each deck's games go into a fingerprint, and how many digits it has.
SAMPLE, DIGITS = 3, 12


def played(cards: Deck, games: int) -> Iterator[selfplay.Played]:
    return (selfplay.play(cards, f"{SEED}/{number}") for number in range(1, games + 1))


def measure(cards: Deck, games: int) -> tuple[int, dict[str, int]]:
    """The games played, and those won by the village and by each team of monsters that the deck can have."""
    wins = Counter(team for game in played(cards, games) for team in selfplay.winning_teams(game.result))
    return games, {
        name: wins[name] for name, team in TEAMS.items() if team.aim is Aim.HUNT or name in monster_teams(cards)
    }


def decks(preset: Preset) -> dict[int, Deck]:
    return {players: preset.deck(players) for players in range(preset.fewest, MOST + 1)}


def fingerprint(preset: Preset) -> str:
    """Changes with the preset's decks, the weights, and the nights and talk of the first games that are measured.

    Votes are left out: they are slow, and a near tie can fall either way on another version of Python.
    """
    parts: list[object] = [TRAINED]
    for cards in decks(preset).values():
        for seed in (f"{SEED}/{number}" for number in range(1, SAMPLE + 1)):
            dawn = selfplay.night(cards, Random(f"{seed}/deal"))
            parts += [cards, dawn.roles, selfplay.talk(dawn, Board.after(dawn), seed).claims]
    return sha256(repr(parts).encode()).hexdigest()[:DIGITS]
