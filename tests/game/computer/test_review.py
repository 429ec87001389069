import pytest

from game.computer import selfplay
from game.computer.review import _ballot, review
from game.day.talk import talk_of
from game.decks.presets import PRESETS
from game.results.other_votes import outcomes
from game.results.result import Result
from game.verdict import judge
from tests.game.computer.boards import Morning, random_deck, random_morning
from tests.game.notation import votes_of
from tests.game.random_games import games


def finished(day, votes):
    votes = votes_of(votes)
    return day.result.but(talk=talk_of(day.board.claims), votes=votes, verdict=judge(day.dawn.roles, votes))


def seer_saw_the_wolf():
    day = Morning("seer werewolf villager | villager villager hunter", "p1 seer p2")
    return day.say("p1 p3").say("p2", "villager")


@pytest.mark.parametrize(("votes", "grade"), [("2 1 2", "best"), ("3 1 2", "mistake"), ("- 1 2", "none")])
def test_a_seer_who_saw_the_only_wolf_should_vote_for_it(votes, grade):
    seen = review(finished(seer_saw_the_wolf(), votes), "p1")
    assert (seen.roles, seen.monsters) == (pytest.approx({"seer": 1}), pytest.approx({"p2": 1, "p3": 0}, abs=1e-6))
    assert (seen.best, seen.grade) == ("p2", grade)
    assert seen.wins["p2"] > seen.wins["p3"]


def test_accuracy_runs_from_the_best_vote_to_the_worst_and_none():
    votes = ("2 1 2", "3 1 2", "- 1 2")
    assert [review(finished(seer_saw_the_wolf(), cast), "p1").accuracy for cast in votes] == [1, 0, 0]


def test_each_vote_is_given_the_end_that_the_game_would_have_had():
    for result in (run.result for run in games()):
        for seat in result.seated:
            for target, outcome in outcomes(result, seat).items():
                verdict = Result.of(result.players, result.dawn, result.votes | {seat: target}).verdict
                assert (outcome.won, set(outcome.dead)) == (seat in verdict.winners, set(verdict.dead))


def test_a_review_tells_a_swapped_player_what_they_could_have_known():
    day = Morning("villager werewolf troublemaker seer | villager villager robber", "p3 troublemaker p1 p2; p4 seer p2")
    assert next(iter(review(finished(day.say("p1 p3 p4 p2"), "2 1 1 1"), "p1").roles)) == "werewolf"


def test_a_review_uses_neither_the_hidden_cards_nor_the_others_votes():
    days = [Morning(f"villager {rest} | villager seer robber") for rest in ("werewolf villager", "villager werewolf")]
    first, second = (
        finished(day.say("p1 p2 p3", "villager"), votes) for day, votes in zip(days, ("2 1 1", "2 3 2"), strict=True)
    )
    assert review(first, "p1") == review(second, "p1")


def test_ten_people_who_say_anything_or_nothing_get_a_review():
    dawn, board = random_morning(random_deck(10, 1), 1, people=10)
    players = Morning("mason mason werewolf werewolf seer robber hunter minion tanner insomniac").result.players
    seen = review(seer_saw_the_wolf().result.but(players=players, dawn=dawn, talk=talk_of(board.claims)), "p1")
    assert sum(seen.roles.values()) == pytest.approx(1)
    assert seen.monsters.keys() == seen.wins.keys() == set(board.seats[1:])


def test_a_vote_for_a_sure_friend_is_a_mistake_even_when_the_wolf_dies_anyway():
    day = Morning("villager werewolf seer villager villager mason mason | robber hunter drunk", "p3 seer p2")
    day = day.say("p1 p3 p4 p5 p6 p7").say("p2", "villager")
    seen = review(finished(day, "6 1 2 2 2 2 2"), "p1")
    assert seen.wins["p2"] - seen.wins["p6"] < 0.04
    assert (seen.best, seen.grade) == ("p2", "mistake")
    assert seen.accuracy < 0.5


@pytest.mark.parametrize("seed", range(2))
def test_a_review_is_the_same_whoever_has_asked_before(seed):
    result = selfplay.play(PRESETS["epic_battle"].deck(9), f"o/{seed}").result
    seats, reviews = list(result.seated), []
    for order in (seats, seats[::-1]):
        _ballot.cache_clear()
        reviews.append({seat: review(result, seat) for seat in order})
    assert reviews[0] == reviews[1]
