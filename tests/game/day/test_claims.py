"""Claims and role tokens."""

import pytest

from game.day.claims import Claim, tell
from game.day.clashes import Clash, clashes
from game.facts import Fact
from game.rules.script import Setup
from game.table.phases import day
from tests.game.live import Live, actor, refused
from tests.game.notation import written

DEAL = "seer robber werewolf villager | werewolf troublemaker villager"


def morning(deal=DEAL, **settings):
    return Live.dealt(deal, **settings).until("day")


def claimed(live, seat):
    claim = live.public.claims[seat]
    return f"{claim.role}: {written(claim.facts)}"


def clashing(*said, deal=DEAL):
    live = morning(deal)
    for number, words in enumerate(said, 1):
        live.say(f"p{number}", f"claim {words}")
    return clashes(live.public.deck, live.public.claims)


def test_a_claim_may_be_a_lie_and_is_private_until_it_is_whole():
    live = morning()
    before = live.public
    live.say("p3", "claim seer p1")
    assert (live.public, live.view("p3").prompt.topic) == (before, "face")
    live.say("p3", "claim seer p1 werewolf")
    assert (claimed(live, "p3"), live.view("p3").draft) == ("seer: saw p1 werewolf", ())


def test_a_claim_may_name_the_card_only():
    live = morning()
    live.say("p1", "claim seer only")
    assert live.public.claims == {"p1": Claim("seer")}


def test_a_new_claim_replaces_the_old_one_and_can_be_withdrawn():
    live = morning()
    for seat, words in (("p1", "claim villager"), ("p2", "claim villager"), ("p1", "claim seer pass")):
        live.say(seat, words)
    assert list(live.public.claims.items()) == [("p2", Claim("villager", ())), ("p1", Claim("seer", ()))]
    live.say("p1", "claim clear")
    assert list(live.public.claims) == ["p2"]


def test_back_takes_a_word_away_and_a_double_tap_adds_none():
    live = morning()
    live.say("p1", "claim seer c1")
    live.do(day.draft, actor("p1"), 2, "c1")
    assert live.view("p1").draft == ("claim", "seer", "c1")
    live.do(day.draft, actor("p1"), 3, "back")
    assert live.view("p1").draft == ("claim", "seer")


@pytest.mark.parametrize(("position", "word"), [(1, "witch"), (1, "clear"), (2, "p2"), (-1, "claim"), (0, "seer")])
def test_a_word_that_was_not_offered_is_refused(position, word):
    live = morning()
    live.say("p1", "claim")
    with refused("stale-menu"):
        live.do(day.draft, actor("p1"), position, word)


def test_a_wolf_who_names_a_partner_is_not_asked_for_a_centre_card():
    live = morning(lone_wolf=True)
    live.say("p1", "claim werewolf p2 pass")
    live.say("p2", "claim werewolf pass c1 seer")
    assert claimed(live, "p1") == "werewolf: met p2 wolves"
    assert claimed(live, "p2") == "werewolf: met wolves; saw c1 seer"


def test_a_doppelganger_cannot_claim_to_have_copied_her_own_card():
    live = morning("seer robber werewolf | doppelganger villager tanner")
    live.say("p1", "claim doppelganger p2")
    assert live.view("p1").prompt.words == ("werewolf", "seer", "robber", "villager", "tanner")


def test_a_claimed_doppelganger_idiot_skips_the_shield_as_a_real_one_does():
    live = Live.dealt("sentinel doppelganger village_idiot seer werewolf")
    live.tap("p1", "p4")
    live.run_out().tap("p2", "p3 next")
    live.until("day").say("p2", "claim doppelganger p3 village_idiot next")
    assert claimed(live, "p2") == f"doppelganger: {live.knows('p2')}"
    assert "shifted p1 p3 p5 next" in live.knows("p2")


def test_the_reveal_knows_which_claims_were_true():
    live = morning()
    for seat, words in {"p1": "seer only", "p2": "robber p1 seer", "p3": "villager", "p4": "truth"}.items():
        live.say(seat, f"claim {words}")
    result = live.until("played").result
    assert [seat for seat in result.claims if result.told_the_truth(seat)] == ["p1", "p4"]


def test_three_claims_of_two_werewolves_clash():
    assert clashing("werewolf only", "werewolf only") == ()
    assert clashing(*["werewolf only"] * 3) == (Clash(("p1", "p2", "p3"), role="werewolf"),)


def test_claims_that_differ_about_a_dealt_card_clash():
    assert clashing("seer p2 werewolf", "villager") == (Clash(("p1", "p2"), place="p2"),)
    assert clashing("robber p2 werewolf", "villager") == (Clash(("p1", "p2"), place="p2"),)


def test_a_card_seen_in_the_centre_cannot_have_been_dealt_to_a_player():
    assert clashing("seer c1 c2 robber villager", "robber only") == (Clash(("p1", "p2"), role="robber"),)


MASONS = "mason mason werewolf villager | werewolf seer villager"
COPIER = "werewolf minion doppelganger villager | mason mason seer"
WATCHERS = "aura_seer robber beholder insomniac | apprentice_tanner tanner seer"
PACK = "minion werewolf werewolf villager | mystic_wolf dream_wolf seer"


@pytest.mark.parametrize(
    ("deal", "said", "seats", "met"),
    [
        (MASONS, "mason pass, mason pass", "p1 p2", "masons"),
        (MASONS, "mason pass, mason only", "p1 p2", "masons"),
        (MASONS, "mason p2 pass, mason pass", "p1 p2", "masons"),
        (MASONS, "mason p2 pass, villager", "p1 p2", "masons"),
        (MASONS, "mason p2 p3 pass", "p1", "masons"),
        (MASONS, "mason p3 pass, seer c1 c2 mason villager", "p1 p2", "masons"),
        (MASONS, "mason pass, seer p3 mason", "p1 p2", "masons"),
        (MASONS, "mason pass, werewolf pass, seer c1 c2 villager villager", "p1 p2 p3", "masons"),
        (MASONS, "werewolf p2 p3 pass, villager, villager", "p1", "wolves"),
        (MASONS, "werewolf p3 pass, mason p3 pass", "p1 p2", "wolves"),
        (COPIER, "werewolf p2 p3 pass", "p1", "wolves"),
        (COPIER, "werewolf pass, doppelganger p1 werewolf p1 pass", "p1 p2", "wolves"),
        (COPIER, "werewolf p2 pass, doppelganger p4 villager", "p1 p2", "wolves"),
        (PACK, "minion pass", "p1", "wolves"),
        (WATCHERS, "aura_seer pass, robber p3 tanner", "p1 p2", "restless"),
        (WATCHERS, "aura_seer p2 pass, robber pass", "p1 p2", "restless"),
        (WATCHERS, "aura_seer p2 pass, insomniac insomniac", "p1 p2", "restless"),
        (WATCHERS, "aura_seer p2 p3 p4", "p1", "restless"),
        (WATCHERS, "beholder pass, seer only", "p1 p2", "seers"),
        (WATCHERS, "apprentice_tanner p2 p3 pass", "p1", "tanners"),
    ],
)
def test_a_meeting_clashes_with_the_deck_or_with_just_the_claims_that_rule_it_out(deal, said, seats, met):
    assert clashing(*said.split(", "), deal=deal) == (Clash(tuple(seats.split()), met=met),)


@pytest.mark.parametrize(
    ("deal", "said"),
    [
        (MASONS, "mason pass, villager"),
        (MASONS, "mason p2 pass, mason p1 pass"),
        (COPIER, "mason p2 p3 pass, mason only, doppelganger only"),
        (COPIER, "werewolf p2 pass"),
        (WATCHERS, "aura_seer pass, robber only, insomniac insomniac"),
    ],
)
def test_a_meeting_that_could_have_happened_clashes_with_nothing(deal, said):
    assert clashing(*said.split(", "), deal=deal) == ()


def test_a_look_at_a_card_that_may_have_been_moved_clashes_with_nothing():
    assert clashing("seer p2 werewolf", "villager", deal="seer villager tanner | alpha_wolf robber hunter") == ()


@pytest.mark.parametrize(("mover", "found"), [("alpha_wolf", (Clash(("p1", "p2"), role="robber"),)), ("oracle", ())])
def test_a_look_at_the_centre_counts_unless_that_card_may_have_been_moved(mover, found):
    deck = (mover, "seer", "robber", "villager", "villager", "tanner")
    seen = Claim("seer", (Fact("saw", ("c1",), "robber"), Fact("saw", ("c2",), "tanner")))
    assert clashes(deck, {"p1": seen, "p2": Claim("robber")}, {"oracle": ("swap",)}) == found


def test_anyone_may_put_a_token_on_any_card_and_change_or_clear_it():
    live = morning()
    for seat, words in (("p1", "p3 seer"), ("p2", "c1 robber"), ("p4", "p3 werewolf")):
        live.say(seat, f"token {words}")
    assert live.public.role_tokens == {"c1": "robber", "p3": "werewolf"}
    live.say("p3", "token p3 clear")
    assert live.until("vote").public.role_tokens == {"c1": "robber"}


def test_when_a_roles_tokens_run_out_the_oldest_moves():
    live = morning()
    for place in ("p1", "p2", "p2", "c3"):
        live.say("p1", f"token {place} werewolf")
    assert live.public.role_tokens == {"p2": "werewolf", "c3": "werewolf"}


def test_the_fourth_card_has_a_place_and_a_token():
    live = morning("seer robber tanner | alpha_wolf villager hunter")
    live.say("p1", "token c4 werewolf")
    assert live.public.role_tokens == {"c4": "werewolf"}


@pytest.mark.parametrize(("phase", "reason"), [("night1", "now-night"), ("vote", "now-vote")])
def test_claims_and_tokens_are_for_the_day(phase, reason):
    with refused(reason):
        Live.dealt(DEAL).until(phase).say("p1", "claim")


def test_a_choice_of_three_cards_can_be_given_up_after_two():
    cards, setup = ("werewolf", "seer", "exposer", "robber", "villager", "tanner"), Setup(False, {"exposer": ("3",)})
    assert tell(cards, setup, (), "p1", ["exposer", "c1", "c2", "pass"]) == Claim("exposer", ())
