from dataclasses import replace

from game.computer.inference.engine import Inference
from game.computer.vote.opponents import Opponents
from game.computer.vote.outcomes import foes
from tests.game.computer.boards import Morning


def opponents(day):
    """In the world that is the true one."""
    public = Inference(day.board, "seed").public
    true = (world for world in public.worlds if all(world.fits(day.view(seat)) for seat in day.board.seats))
    return list(Opponents(public, {}).of(next(true)))


def test_wolves_are_expected_to_spare_each_other():
    day = Morning("werewolf werewolf seer villager | villager villager drunk", "p3 seer c1 c2")
    found = opponents(day.say("p3 p4").say("p1 p2", "villager"))
    assert [(seat, set(spares)) for seat, spares in found] == [("p1", {"p1", "p2"}), ("p2", {"p1", "p2"})]


def test_a_liar_who_can_tell_that_its_card_has_gone_is_expected_to_help_the_village():
    day = Morning("werewolf troublemaker villager mason mason | seer villager hunter", "p2 troublemaker p1 p3")
    assert opponents(day.say("p1", "villager").say("p2 p3 p4 p5")) == []


def test_a_traitor_would_like_to_see_a_team_mate_die():
    day = Morning("instigator villager seer werewolf | hunter villager drunk", "p1 instigator p3; p3 seer p4")
    right = foes("p3", Inference(day.say("p1 p2").board, "seed").belief(day.view("p3")))
    assert right["p1"] > 0.9 > 0.1 > right["p4"]


def test_a_traitor_who_hides_its_mark_is_not_expected_to_help_the_village():
    day = Morning("instigator villager seer werewolf | hunter villager drunk", "p1 instigator p3; p3 seer p4")
    assert ("p3", ()) in opponents(day.say("p1 p2").say("p3 p4", "hunter clarity"))


def test_a_liar_in_a_world_that_only_one_seat_has_found_goes_by_its_night():
    day = Morning("werewolf werewolf robber villager | seer villager drunk", "p3 robber p2")
    public = Inference(day.board, "seed").public
    true = next(world for world in public.worlds if all(world.fits(day.view(seat)) for seat in day.board.seats))
    lying = true._replace(honest=frozenset({"p4"}))
    found = dict(Opponents(replace(public, worlds=[]), {}).of(lying))
    assert set(found["p1"]) == {"p1", "p2"}
