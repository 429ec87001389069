"""A few hundred seeds, and proof that the simulator can fail: it is run with one safeguard at a time taken out."""

import os
import re
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from multiprocessing import get_context

import pytest

from game import step
from game.facts import Fact
from game.roles import ROLES
from game.table.lasting import queue
from game.table.phases import pace, vote
from handlers import deliver, webhook
from handlers.delivery import deliverer, sender
from handlers.hosts import cloud
from handlers.receive import interaction
from handlers.receive.taps import keypad
from handlers.storage import tables
from infra.aws.relay import Relay
from infra.hearing import Hearing, WebhookHearing
from tests import ROOT
from tests.simulator.cloud import Store
from tests.simulator.evening import COMPUTERS, simulate
from tests.simulator.worker import summary
from tests.simulator.world import WORST

SEEDS = range(250)
QUICK_SEEDS = [seed for seed in SEEDS[2:] if seed % COMPUTERS != 1]


def test_no_promise_is_broken_under_any_fault_with_any_role_by_either_door():
    totals, faults, roles = Counter(), Counter(), set()
    with get_context("spawn").Pool(min(os.cpu_count(), 4)) as pool:
        for counted, struck, dealt, report in pool.imap(summary, SEEDS):
            if report:
                pytest.fail(report, pytrace=False)
            totals.update(counted)
            faults.update(struck)
            roles.update(dealt)
    assert roles == set(ROLES)
    assert all(faults[fault] >= 20 for fault in WORST)
    assert min(totals["keypad"], totals["private"]) >= totals["games"]
    assert totals["computers"] >= 10


def test_ranges_of_seeds_add_up_to_their_whole():
    def counts(first, last):
        command = [sys.executable, "-m", "tests.simulator", "--first-seed", str(first), "--last-seed", str(last)]
        heading, totals, _ = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
        assert heading.startswith("Commit ")
        return [int(number.replace(",", "")) for number in re.findall(r"([\d,]+) (?:games \(|night|faults)", totals)]

    (games, *_) = whole = counts(2, 4)
    assert games
    assert whole == [one + other for one, other in zip(counts(2, 2), counts(3, 4), strict=True)]


def test_a_seed_gives_the_same_run_in_another_process():
    command = [sys.executable, "-m", "tests.simulator", "--trace", "40"]
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONUTF8": "1"}
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, encoding="utf-8")
    assert printed == simulate(40).report() + "\n"
    assert "FAULT" in printed


def caught(words):
    return any(words in (simulate(seed).violation or "") for seed in QUICK_SEEDS)


def test_it_catches_writes_without_a_version_check(monkeypatch):
    monkeypatch.setattr(Store, "matches", lambda *_: True)
    assert caught("was lost")


def test_it_catches_moves_without_an_update_id_check(monkeypatch):
    monkeypatch.setattr(interaction, "play", lambda *details, update=None, **named: tables.play(*details, **named))
    assert caught("was applied twice")


def test_it_catches_edits_without_hash_clearing(monkeypatch):
    async def leave_as_it_is(self, slot):
        pass

    monkeypatch.setattr(sender.Sender, "_clear_digest", leave_as_it_is)
    # It takes an edit whose outcome is unknown, and then a return to the screen before it.
    monkeypatch.setitem(WORST, "timeout", 0.5)
    assert caught("and should show")


def test_it_catches_wakes_without_a_guard_timer(monkeypatch):
    monkeypatch.setattr(Relay, "arm", Relay._approach)
    assert caught("stuck")


def test_it_catches_deadlines_that_take_no_notice_of_an_outage(monkeypatch):
    monkeypatch.setattr(WebhookHearing, "outage", Hearing.outage)
    monkeypatch.setitem(WORST, "webhook down", 0.2)
    assert caught("could not hear")


def test_it_catches_an_outage_whose_time_is_not_given_back(monkeypatch):
    outage = WebhookHearing.outage

    async def only_while_it_lasts(self, deadline):
        found = await outage(self, deadline)
        return None if found and found.ended else found

    monkeypatch.setattr(WebhookHearing, "outage", only_while_it_lasts)
    assert caught("without the time that was lost")


def test_it_catches_a_card_sent_to_the_wrong_player(monkeypatch):
    seat_views = deliverer.seat_views

    def muddled(table, *seats):
        views = seat_views(table, *seats)
        return [replace(view, card=views[0].card) for view in views]

    monkeypatch.setattr(deliverer, "seat_views", muddled)
    assert caught("a card that is not theirs")


def test_it_catches_a_night_message_that_shows_other_players_cards(monkeypatch):
    seat_views = deliverer.seat_views

    def peeking(table, *seats):
        views = seat_views(table, *seats)
        peeks = tuple(Fact("saw", (view.seat,), view.card) for view in views)
        return [replace(view, facts=peeks) if view.ask else view for view in views]

    monkeypatch.setattr(deliverer, "seat_views", peeking)
    assert caught("depends on a secret")


def test_it_catches_a_verdict_that_its_record_does_not_give(monkeypatch):
    right = vote.result
    monkeypatch.setattr(vote, "result", lambda game, cast: right(game, cast.but(votes={})).but(votes=cast.votes))
    assert caught("differs from the replay")


def test_it_catches_a_pop_up_that_tells_another_players_card(monkeypatch):
    seat_views = keypad.seat_views
    monkeypatch.setattr(keypad, "seat_views", lambda table, seat: seat_views(table, "p1"))
    assert caught("a card that is not theirs")


def test_it_catches_a_queue_that_is_jumped(monkeypatch):
    monkeypatch.setattr(queue, "enter", lambda table, player: table.but(queue=(player,)))
    assert caught("a place in the queue was lost")


def test_it_catches_a_phase_that_closes_in_a_pause(monkeypatch):
    next_phase = step._next_phase

    def regardless(table, now, heard):
        with monkeypatch.context() as patch:
            patch.setattr(pace, "is_paused", lambda game: False)
            return next_phase(table, now, heard)

    monkeypatch.setattr(step, "_next_phase", regardless)
    assert caught("closed in a pause")


def test_it_catches_a_webhook_that_does_not_ask_for_a_failed_update_again(monkeypatch):
    monkeypatch.setattr(webhook, "report", lambda error: False)
    assert caught("never made")


def test_it_catches_a_batch_that_is_not_tried_again(monkeypatch):
    async def once(jobs):
        with suppress(RuntimeError):
            await cloud.side_by_side(jobs)

    monkeypatch.setattr(deliver, "side_by_side", once)
    monkeypatch.setitem(WORST, "throttle", 0.2)
    assert caught("stuck")
