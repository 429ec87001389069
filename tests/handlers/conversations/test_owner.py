"""Olga owns the bot, and is in no group."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from handlers.receive.commands import owner
from handlers.services import Memory
from handlers.storage import usage
from handlers.storage.access import ACCESS, FRESH, MOST_RULES, Access
from handlers.text.catalogue import LANGUAGES
from handlers.text.menus import menus
from infra.store import Item
from tests.handlers.conversations.evening import Evening, plain


class Owned(Evening):
    def __init__(self, people=4, **how):
        super().__init__(people, **how)
        self.owner = self.playground.add_user("Olga", language=how.get("language", "en"))
        self.services = replace(self.services, owners=frozenset({self.owner.id}))

    async def scan(self):
        for pair in [*self.store.items.items()]:
            yield pair

    def ask(self, person, text, chat=None):
        """All that the bot answers in that chat, by default the person's own."""
        chat, self.store.scan = chat or person.chat, self.scan
        before = len(chat.bot_posts)
        self.say(person, text, chat)
        return "\n".join(plain(post.text) for post in chat.bot_posts[before:])

    def order(self, text):
        return self.ask(self.owner, text)

    def order_elsewhere(self, text):
        """As another Lambda process takes it."""
        ours, self.services = self.services, replace(self.services, memory=Memory())
        self.order(text)
        self.services = ours

    def reach(self, phase):
        self.gather() if phase == "lobby" else self.deal(FOUR)
        self.until(phase)


FOUR = "Robber Werewolf Seer Villager | Villager Werewolf Troublemaker"
PHASES = ("lobby", "night", "day", "vote")


@pytest.fixture
def e():
    return Owned()


def test_anyone_can_learn_their_id_even_from_a_private_bot_with_no_owner():
    e = Owned(allowed={-1})
    ann, bob, *_ = e.people
    e.services = replace(e.services, owners=frozenset())
    assert e.ask(ann, "/id").startswith(f"Your id: {ann.id}\n\nIf you run this bot, put that number in ONUW_OWNER")
    e.say(ann, "/id", reply_to=e.playground.say(bob, e.group, "hello"))
    assert plain(e.last.text) == f"Your id: {ann.id}\nThis group's id: {e.group.id}\n👤 {bob.id} Bob"
    assert not [key for key in e.store.items if str(ann.id) in key]


def test_only_the_owner_is_told_of_the_commands(e):
    for command in ("/help", "/id"):
        assert "/owner" in e.order(command)
        assert "owner" not in e.ask(e.people[0], command).lower()
    assert all(f"/{name}" in e.order("/owner") for name in owner.COMMANDS.keys() - {"owner"})
    assert owner.COMMANDS.keys().isdisjoint(name for menu in menus().values() for name, _ in menu)


@pytest.mark.parametrize("name", owner.COMMANDS)
def test_for_anyone_else_or_in_a_group_the_commands_do_not_exist(e, name):
    ann, bob, *_ = e.people
    e.playground.enter(e.owner, e.group)
    unknown = e.order("/nonsense")
    assert e.ask(ann, f"/{name} {bob.id}") == unknown
    e.say(e.owner, f"/{name} {bob.id}")
    assert "I don't know that command" in e.reads(e.owner)
    # Unaddressed, it is meant for the group's moderating bot.
    calls = len(e.playground.calls)
    e.playground.say(e.owner, e.group, f"/{name} {bob.id}")
    e.settle()
    assert len(e.playground.calls) == calls
    assert ACCESS not in e.store.items


def test_a_group_is_let_into_a_private_bot_with_its_members_and_the_list_still_holds():
    e = Owned(allowed={-1})
    ann, bob, *_ = e.people
    assert f"adding {e.group.id} to" in e.ask(ann, "/startgame", e.group)
    assert f"Allowed\n👥 {e.group.id}" in e.order(f"/allow {e.group.id}")
    e.wait(300)
    assert "You were dealt" in e.ask(bob, "/startgame")
    e.play()
    assert e.table.endings[-1].result
    assert "empty that setting" in e.order("/allow all")
    stranger = e.playground.add_user("Zed")
    assert "certain groups" in e.ask(stranger, "/startgame")
    e.order(f"/allow {stranger.id}")
    assert "nothing to undo" in e.order(f"/unban {stranger.id}")
    assert "You were dealt" in e.ask(stranger, "/startgame")
    assert "You were dealt" in e.order("/startgame")
    assert f"Allowed in the settings\n👥 -1\n\n✅ Allowed\n👤 {stranger.id} Zed\n👥 {e.group.id} Friday" in e.order(
        "/owner"
    )


def test_refusing_a_listed_group_overrules_the_list_for_its_members_too(e):
    e.services = replace(e.services, allowed_chats=frozenset({e.group.id}))
    e.play()
    e.order(f"/refuse {e.group.id}")
    assert "not to host any more games here" in e.tap(e.people[0], "Play again")
    assert "certain groups" in e.ask(e.people[0], "/startgame")
    e.order(f"/unban {e.group.id}")
    e.tap(e.people[0], "Play again")
    assert e.phase == "lobby"


def test_an_open_bot_is_made_private_and_opened_again_and_a_game_in_play_is_finished(e):
    ann = e.people[0]
    assert "Anyone may play" in e.order(f"/allow {ann.id}")
    e.deal()
    assert "is private" in e.order("/refuse Everyone else")
    e.vote("Bob", "Ann", "Bob")
    assert len(e.table.endings[-1].result.votes) == 3
    assert "This bot is private" in e.tap(ann, "Play again")
    assert "Anyone may play" in e.order("/allow all")
    e.tap(ann, "Play again")
    assert e.phase == "lobby"


@pytest.mark.parametrize("phase", PHASES)
def test_a_banned_group_has_its_games_stopped_in_every_topic_and_is_then_ignored(e, phase):
    ann = e.people[0]
    e.gather()
    lobby, e.topic = e.lobby, e.playground.add_topic(e.group, "Games")
    e.wait(70)
    e.reach(phase)
    buttons = lobby.buttons
    assert "Banned" in e.order(f"/ban {e.group.id}")
    e.wait(120)
    assert sum("My owner has stopped this game" in post.text for post in e.group.bot_posts) == 2
    assert phase == "lobby" or "stopped early" in e.reads(ann)
    calls = len(e.playground.calls)
    for command in ("/startgame", "/help", "/id"):
        e.say(ann, command)
    assert not [call for call in e.playground.calls[calls:] if call.method != "getMe"]
    assert "banned" in e.tap(ann, buttons[0], lobby)
    assert e.phase is None
    e.topic = None
    assert e.phase is None


@pytest.mark.parametrize("phase", PHASES)
def test_a_game_goes_on_at_once_without_its_banned_host(e, phase):
    ann, bob, cat, dan = e.people
    e.reach(phase)
    e.order(f"/ban {ann.id}")
    assert e.table.game.host == bob.id
    if phase == "lobby":
        e.say(bob, "/deck starter")
        e.say(bob, "/go")
    e.until("vote")
    ballot = e.find("Time to vote")
    assert "banned" in e.tap(ann, "Bob", ballot)
    for person, target in ((bob, "Cat"), (cat, "Bob"), (dan, "Bob")):
        e.tap(person, target, ballot)
    assert len(e.table.endings[-1].result.votes) == 3
    e.wait(70)
    e.tap(bob, "Play again")
    assert e.seated == ["Bob", "Cat", "Dan"]
    assert not e.ask(ann, "/startgame")
    e.order(f"/unban {ann.id}")
    e.tap(ann, "Join", e.lobby)
    assert "Ann" in e.seated


def test_a_ban_stops_a_practice_game_and_takes_a_place_in_the_queue(e):
    dan = e.people[3]
    e.deal()
    e.say(dan, "/join")
    e.say(dan, "/startgame", dan.chat)
    assert e.table.queue
    assert e.practice(dan).game
    e.order(f"/ban {dan.id}")
    assert not e.table.queue
    assert not e.practice(dan).game


def test_someone_refused_finishes_their_game_and_is_not_seated_again(e):
    ann, bob, *_ = e.people
    e.deal()
    e.order(f"/refuse {ann.id}")
    assert e.answer(ann, "Bob") == "Got it."
    e.vote("Bob", "Ann", "Bob")
    assert len(e.table.endings[-1].result.votes) == 3
    e.wait(70)
    e.tap(bob, "Play again")
    assert e.seated == ["Bob", "Cat"]
    assert "not to start any more games with you" in e.tap(ann, "Join", e.lobby)
    assert "not to start any more games with you" in e.ask(ann, "/practice")


@pytest.mark.parametrize("phase", ["lobby", "night"])
def test_a_refused_group_loses_a_lobby_but_finishes_a_game(e, phase):
    e.reach(phase)
    e.order(f"/refuse {e.group.id}")
    if phase == "night":
        e.vote("Bob", "Ann", "Bob", "Bob")
        assert len(e.table.endings[-1].result.votes) == 4
    e.wait(70)
    assert f"this chat's id is {e.group.id}" in e.ask(e.people[0], "/startgame", e.group)
    assert e.phase is None


@pytest.mark.parametrize("named", ["old", "new"])
def test_an_upgraded_group_is_banned_by_either_id(named):
    e = Owned(kind="group")
    ids = {"old": e.group.id}
    e.gather()
    e.group = e.playground.upgrade(e.group)
    e.settle()
    assert "Friday" in e.order(f"/ban {ids.get(named, e.group.id)}")
    e.say(e.people[0], "/startgame")
    assert e.phase is None


def test_someone_who_sat_down_before_every_process_knew_of_their_ban_is_not_dealt_in(e):
    ann, *_, dan = e.people
    e.gather(e.people[:3])
    e.order_elsewhere(f"/ban {dan.id}")
    e.tap(dan, "Join", e.lobby)
    assert "Dan" in e.seated
    e.wait(FRESH)
    e.say(ann, "/go")
    assert (e.phase, e.seated) == ("night", ["Ann", "Bob", "Cat"])


def test_a_game_dealt_before_every_process_knew_of_the_groups_ban_ends_by_its_clock(e):
    e.say(e.people[0], "/rules")
    e.order_elsewhere(f"/ban {e.group.id}")
    e.deal()
    e.wait(3600)
    assert e.phase is None


def test_a_vote_is_one_read_and_one_write_and_the_rules_are_read_once_a_minute(e):
    def cost(target):
        e.playground.tap(e.people[0], e.find("Time to vote"), target)
        e.store.calls.clear()
        e.receive_only()
        return e.store.calls

    e.order(f"/allow {e.group.id}")
    e.order("/refuse all")
    e.order("/ban 123456")
    e.reach("vote")
    e.clock.time += FRESH
    assert cost("Bob") == [("get", ACCESS), ("get", e.key), ("put", e.key)]
    assert cost("Cat") == [("get", e.key), ("put", e.key)]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/ban", "Put an id after"),
        ("/ban please", "Put an id after"),
        ("/ban all", "“all” is not an id"),
        ("/ban {ann} <b>spam", "“b” is not an id"),
        ("/ban {ann}, @bob_b", "I can't look up @bob_b"),
        ("/ban 0", "“0” is not an id"),
        ("/ban " + "9" * 19, "is not an id"),
        ("/ban 123 456 789", "“123 456 789” is not an id"),
        ("/ban {ann} {owner}", "An owner can't be"),
        ("/refuse {owner}", "An owner can't be"),
        ("/ban {unsigned}", "Did you mean the group {group}?"),
        ("/allow -{short}", "Did you mean the group {group}?"),
        ("/ban " + " ".join(map(str, range(1000, 1051))), "at most 50 ids"),
        ("don't /ban {ann}", "inside a sentence"),
        ("/unban {ann}", "nothing to undo"),
    ],
)
def test_a_doubtful_order_changes_nothing_and_is_told_why(e, typed, answer):
    e.gather()
    ids = {"ann": e.people[0].id, "owner": e.owner.id, "group": e.group.id, "unsigned": -e.group.id}
    assert answer.format(**ids) in e.order(typed.format(**ids, short=str(e.group.id)[4:]))
    assert ACCESS not in e.store.items


def test_an_order_counts_however_it_is_typed_and_however_late(e):
    ann, bob, *_ = e.people
    e.gather()
    e.playground.say(e.owner, e.owner.chat, f"/BAN@{e.playground.username}:  {ann.id},\nid {bob.id} and 55555.")
    e.clock.time += 400
    e.settle()
    assert f"👤 {ann.id} Ann\n👤 {bob.id} Bob\n👤 55555 (no name known)" in e.reads(e.owner)
    assert e.seated == ["Cat", "Dan"]


def test_full_lists_are_shown_whole_and_take_no_more(e):
    ids = range(10**9, 10**9 + MOST_RULES)
    e.store.items[ACCESS] = Item(Access(rules=dict.fromkeys(ids, "banned")).model_dump_json(), 1)
    shown = e.order("/owner")
    assert all(str(id) in shown for id in ids)
    assert f"at most {MOST_RULES:,} ids" in e.order("/ban 55555")
    assert "Refused" in e.order(f"/refuse {ids[0]}")


def test_damaged_rules_are_kept_and_stop_no_game_and_the_owner_can_make_new_ones(e):
    damaged = e.store.items[ACCESS] = Item('{"rules": 1}', 1)
    e.gather()
    e.order(f"/ban {e.people[0].id}")
    assert (e.seated, e.store.items[ACCESS]) == (["Bob", "Cat", "Dan"], damaged)


@pytest.mark.parametrize(
    ("order", "told", "stays"), [("allow", "ask them again", False), ("ban", "Only your id stays", True)]
)
def test_being_forgotten_takes_a_permission_away_and_leaves_a_ban(e, order, told, stays):
    ann = e.people[0]
    e.play()
    e.order(f"/{order} {ann.id}")
    assert "your id alone stays" in e.ask(ann, "/privacy")
    e.say(ann, "/forgetme", ann.chat)
    assert told in e.answer(ann, "Yes, forget me")
    traces = [key for key, item in e.store.items.items() if str(ann.id) in key + item.body or "Ann" in item.body]
    assert traces == [ACCESS] * stays


def test_usage_counts_games_and_names_the_busiest(e):
    ann, bob, *_ = e.people
    e.play()
    e.wait(2 * 86400)
    e.play()
    for command in ("/startgame", "/cancel", "/startgame"):
        e.say(bob, command, bob.chat)
    e.store.items["table/-5/0"] = Item("{", 1)
    shown = e.order("/usage")
    assert "Games open now: 1\nPeople I know: 5\nGroups that played in the last 7 days: 1" in shown
    assert f"Busiest groups\n👥 {e.group.id} Friday\n1 game in 24 hours, 2 in 7 days" in shown
    assert f"Busiest people today\n👤 {bob.id} Bob\ngames alone: 2\n" in shown
    assert f"👤 {ann.id} Ann" in e.order(f"/usage {e.group.id}")
    assert "games alone: 2 / 100\nreviews: 0 / 200" in e.order(f"/usage {bob.id}")
    with patch.object(usage, "LONGEST_COUNT", -1):
        assert "the real figures are higher" in e.order("/usage")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_can_be_sent_in_every_language(language):
    e = Owned(language=language)
    ann = e.people[0]
    ann.name = "<b>/ban & co"
    e.say(ann, "/startgame", ann.chat)
    e.say(ann, "/startgame")
    assert ann.name in e.order("/usage")
    for order in ("/usage", "/allow", "/refuse", "/ban", "/unban", "/unban"):
        shown = e.order(f"{order} {ann.id} {e.group.id}")
        assert str(ann.id) in shown
        assert str(e.group.id) in shown
    assert "/unban" in e.order("/owner")
