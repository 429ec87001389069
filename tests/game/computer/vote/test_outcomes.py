from random import Random

import pytest

from game.computer import selfplay
from game.computer.board import Board
from game.computer.vote.outcomes import Outcomes, Position
from game.roles import ROLES
from game.verdict import judgement
from tests.game.computer.boards import random_deck


@pytest.mark.parametrize("players", [4, 7])
def test_a_trial_vote_has_the_winners_of_the_real_verdict_whatever_was_tried_before(players):
    boxes = tuple(dict.fromkeys(role.box for role in ROLES.values()))
    for seed in range(60):
        chance = Random(seed)
        dawn = selfplay.night(random_deck(players, seed, boxes), chance)
        seats, setup = tuple(dawn.roles), Board.after(dawn).setup
        tokens = tuple((name, tuple(kinds.items())) for name, kinds in dawn.tokens.items())
        outcomes = Outcomes(seats, setup, Position(tuple(dawn.roles.values()), tuple(dawn.beneath.items()), tokens))
        for _ in range(40):
            votes = {seat: chance.choice([other for other in seats if other != seat]) for seat in seats}
            real = judgement(dawn.roles, votes, dawn.beneath, dawn.tokens, setup.script, setup.announced)
            assert set(outcomes[tuple(votes.values())].winners) == real.winners
