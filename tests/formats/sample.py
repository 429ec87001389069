"""Writes a sample of what today's code stores: `python -m tests.formats.sample NUMBER`, once for each new format.

Samples that exist are never rewritten. They stand for what users have on their disks and in their chats.

One evening is kept whole. The folder `assorted` has whatever else the conversation tests store and send.
"""

import asyncio
import json
import sys
from base64 import b64encode
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from game.results.record import record_of
from handlers.delivery.orders import Made, Order
from handlers.rooms import TableId
from handlers.storage import items
from handlers.storage.groups import amend_group
from handlers.storage.owner import id_in, mark
from infra import dump
from infra.aws.dynamo import DynamoStore
from infra.hearing import Outage
from infra.local.playground import USERNAME
from infra.local.sqlite import SqliteStore
from infra.messages import Button, Message
from tests import ROOT
from tests.formats.gather import Gather, buttons_in
from tests.formats.shapes import opened
from tests.handlers.conversations.evening import Evening

PHASES = ("lobby", "night", "day", "vote")
CARDS = "Doppelganger Alpha_Wolf Sentinel Curator | Witch Revealer Seer Werewolf"


def evening():
    """One group, with a finished game and then a topic stopped in each phase."""
    e = Evening(5)
    ann, bob, *_, eve = e.people
    e.say(ann, "/settings")
    e.tap(ann, "Pace")
    e.tap(ann, "Slow")
    e.wait(70)
    e.play()
    e.say(ann, "/record")
    record = e.last.file.content
    for phase in PHASES[::-1]:
        e.topic = e.playground.add_topic(e.group, phase)
        e.wait(70)
        if phase == "lobby":
            e.gather()
            e.tap(ann, "Add a computer player", e.lobby)
            e.say(ann, "/deck")
            continue
        e.deal(CARDS)
        e.answer(e.people[2], "Dan")
        while phase != "night" and e.phase == "night":
            for person in e.people[:4]:
                while buttons := [button for button in e.told(person).buttons if ":n:" in (button.data or "")]:
                    e.tap(person, buttons[0], e.told(person))
            e.wait(15)
        if phase != "night":
            drafts = {ann: ("Make a claim", "The truth"), bob: ("Put a token", "Ann", "Seer", "Make a claim", "Seer")}
            for person, labels in drafts.items():
                dawn = e.find("Dawn", person.chat)
                for label in labels:
                    e.tap(person, label, dawn)
        if phase == "vote":
            for person in e.people:
                e.say(person, "/vote")
            e.tap(ann, "Bob", e.find("Time to vote"))
    for command in ("/nextgame", "/stats", "/history", "/forgetme"):
        e.topic = None
        e.say(eve, command)
    asyncio.run(mark(e.store, id_in(e.playground.token)))
    return e, record


def rarities():
    """Stores what no conversation test does."""
    e = Evening(5)
    asyncio.run(amend_group(e.services, e.group.id, lambda group: group.but(chosen={"bonus_artifacts": "true"})))
    e.deal("Hunter Cursed Werewolf Prince Curator | Seer Robber Villager")
    outage = Outage(e.clock.time, e.clock.time + 30)
    e.services = replace(e.services, hearing=SimpleNamespace(outage=AsyncMock(return_value=outage)))
    e.until("day")
    e.vote("Cat", "Ann", "Bob", "Ann", "Ann")
    buttons = (Button("Again", "-1.0:again:0a1b2c3d", style="success"), Button("Back", url=f"https://t.me/{USERNAME}"))
    made = Made.of(Message("A review", (buttons,)))
    items.dump("extra/-1/0/0a1b2c3d/review/p1", Order(table=TableId(-1), slot="0a1b2c3d/review/p1", made=made))
    # What only an upgrade leaves.
    for key, item in dump.read(Path(__file__).parent / "1/export.jsonl").items():
        items.dump(key, opened(key, item))


async def write(folder, e, record):
    async def bodies():
        for key, item in e.store.items.items():
            yield key, item.body

    folder.mkdir()
    await dump.write(folder / "export.jsonl", bodies())
    written = []
    dynamo = DynamoStore(SimpleNamespace(dynamodb=SimpleNamespace(put_item=lambda **call: written.append(call))), "")
    with closing(SqliteStore(folder / "store.sqlite")) as sqlite:
        async for key, body in bodies():
            await sqlite.put(key, body, 0)
            await dynamo.put(key, body, 0)
    raw = [call["Item"] for call in written]
    (folder / "dynamodb.json").write_text(json.dumps(raw, indent=1, default=lambda body: b64encode(body).decode()))
    (folder / "record.json").write_bytes(record)
    buttons = {data for call in e.playground.calls for data in buttons_in(call.params)}
    write_lines(folder / "buttons.txt", sorted(buttons))


def write_assorted(folder, gathered):
    kept = list(gathered.fewest())
    results = (opened(key, item).ending.result for key, item in kept if key.startswith("game/"))
    folder.mkdir()
    write_lines(folder / "items.jsonl", (dump.compact({"key": key, "item": item}) for key, item in kept))
    write_lines(folder / "records.jsonl", (dump.compact(record_of(result)) for result in results))
    write_lines(folder / "buttons.txt", sorted(gathered.buttons.values()))


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def main(number):
    if (folder := Path(__file__).parent / number).exists():
        sys.exit(f"{folder} exists. Remove it first, and only if that format was never released.")
    whole, gathered = evening(), Gather()
    if failed := pytest.main([str(ROOT / "tests/handlers/conversations"), "-q"], [gathered]):
        sys.exit(failed)
    with gathered.watching():
        rarities()
    asyncio.run(write(folder, *whole))
    write_assorted(folder / "assorted", gathered)


if __name__ == "__main__":
    main(sys.argv[1])
