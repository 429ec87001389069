"""Watches every write, message and answer, and raises a Violation as soon as a promise is broken."""

import json
import re
from collections import Counter, defaultdict

from game.results.record import Record, record_of, replay
from game.step import advance, next_wake
from game.table.clock import HOLD, PROMPT, SECOND_CHANCE
from game.table.phases.pace import is_paused
from game.table.state import Round, Table
from handlers.delivery import sender
from handlers.delivery.deliverer import wanted
from handlers.delivery.orders import EXTRAS
from handlers.storage.archive import Stats
from handlers.storage.items import read
from handlers.storage.people import Person, person_key
from handlers.storage.shown import Shown, shown_key
from handlers.storage.tables import NOTHING_HEARD, StoredTable
from infra.aws.relay import GUARD
from tests.simulator import moves, secrecy
from tests.simulator.world import Violation

# A guard timer at its latest, and a little for the calls on the way.
LATEST = GUARD + 59 + 10


class Referee:
    def __init__(self, world, playground):
        self.world, self.playground = world, playground
        self.items = {}
        self.tables, self._written_at = {}, {}
        # Game -> its table's key and its result.
        self.results = {}
        self.made = Counter()
        # (table, user) -> their cards in its last two deals: a delivery may be one game behind.
        self._cards = {}
        self._writes, self._languages = defaultdict(list), defaultdict(set)
        self._forgotten, self._shaken, self._over, self._sat = set(), set(), set(), set()
        # The deliverer's messages, and those whose buttons it cannot be expected to take away.
        self._posts, self._excused = [], set()
        # Update -> when it was sent, until it has been handled; and when Telegram first failed to hand it over.
        self.waiting, self._failed = {}, {}
        self._failures = []

    def written(self, key, item):
        world, update = self.world, self.world.current.update
        stored, now = read(StoredTable, key, item), int(world.time)
        old, new = self.tables[key].table if key in self.tables else Table(), stored.table
        user, verb, _ = moves.move_of(update) if update else (None, None, None)
        moves.check_kept(old, new, user, verb)
        if update:
            writes = self._writes[update["update_id"], key]
            writes.append((old, new, self.world.current.read_clock))
            if len(writes) > 1 and verb != "forget":
                moves.check_once(update["update_id"], user, writes)
        if old.game and now - max(next_wake(old), self._written_at[key], world.held_until) > LATEST:
            raise Violation(f"{key} was stuck for {now - next_wake(old)} s after its deadline")
        self.tables[key], self._written_at[key] = stored, now
        self._languages[key].add(new.settings.language)
        _check_held(old.game, new.game, now)
        secrecy.check_foretold(old.game, new.game)
        _check_paused(old.game, new, now, verb)
        if not update:
            self._check_heard(old, new, now)

        if game := new.game:
            if game.id in self._over:
                raise Violation("a game that had ended came back")
            if not old.game or old.game.stage != game.stage:
                world.note("now", game.stage, "until", game.clock.ends)
                self._note_deal(key, game)
            if not old.game or game.players is not old.game.players or new.queue is not old.queue:
                games = (game.id, *(ending.id for ending in new.endings))
                self._sat.update((player.id, id) for player in (*game.players, *new.queue) for id in games)
            if world.chance.random() < 0.03:
                secrecy.check_blind(stored, world.chance)
        for ending in new.endings:
            if ending.id not in self._over:
                self._over.add(ending.id)
                world.note("ended", ending.id, ending.why)
                if ending.result:
                    self.results[ending.id] = key, ending.result
                    _check_verdict(ending.result)
                    _check_score(old, new, ending.result)

    def failed(self, update):
        self._failed.setdefault(update["update_id"], self.world.time)
        self._failures.append(self.world.time)

    def _check_heard(self, old, new, now):
        """Time runs out on nobody whose move is still at Telegram, or who has had no moment to make it again."""
        game = advance(old, now, NOTHING_HEARD).game
        if not game or game.stage != old.game.stage or (new.game and new.game.stage == game.stage):
            return
        if game.think_at or (not new.game and new.endings[-1].why in ("silenced", "unheard")):
            return
        deadline = game.clock.runs_out
        if any(self._failed.get(update, deadline) < deadline for update in self.waiting):
            raise Violation(f"{game.stage} closed while the bot could not hear")
        if any(now - SECOND_CHANCE + PROMPT + 1 < at < deadline for at in self._failures[-50:]):
            raise Violation(f"{game.stage} closed without the time that was lost")

    def _note_deal(self, key, game):
        if isinstance(game.phase, Round) and game.phase.number == 1:
            for seat, player in game.seated.items():
                self._cards[key, player.id] = (*self._cards.get((key, player.id), ())[-1:], game.phase.deal[seat])

    def answered(self, invocation, answer):
        update = invocation.update
        user, verb, words = moves.move_of(update)
        self.waiting.pop(update["update_id"], None)
        if verb == "forget":
            self._forgotten.add(user)
        # A bluff names any card.
        if verb not in ("bluff", "post"):
            cards = {card for key in self.tables for card in self._cards.get((key, user), ())}
            secrecy.check_told(answer.get("text", ""), user, cards)
        # A link is an invitation, not yet a seat.
        # A tap that led to an invitation is answered as a seat if it comes again once they have sat down.
        if answer and verb in moves.JOINS and (user, update["callback_query"]["data"][-8:]) in self._sat:
            return
        if not invocation.refused and "url" not in answer:
            writes = [write for key in self.tables for write in self._writes.get((update["update_id"], key), ())]
            moves.check_made(user, verb, words, writes)
            self.made[verb] += 1

    def shown(self, post, *, new, text_changed):
        invocation, chat = self.world.current, post.chat.id
        if invocation.table and chat < 0 and new:
            home, topic = self.tables[invocation.table].room.id
            if (post.topic or 0) != topic or chat not in (home, self.playground.chats[home].moved_to):
                raise Violation(f"a message of {invocation.table} went to {chat}")
        if post.secret and chat < 0:
            raise Violation("a private message went to a group")
        if text_changed:
            cards = set(self._cards.get((invocation.table, chat), ()))
            secrecy.check_told(post.text, chat, cards, protected=post.secret)
        if new and invocation.table:
            invocation.sent.append(post)
            self._posts.append(post)
            # A practice game's review ends in Play again, which belongs to no game and works for good.
            if invocation.name.startswith("maker") and all(button.data.endswith(":try:*") for button in post.buttons):
                self._excused.add((chat, post.id))

    def refused(self, params, refusal):
        if self.playground.mistakes:
            raise Violation(f"Telegram refused a call: {self.playground.mistakes[0]}")
        if "not modified" not in str(refusal):
            self._excused.add((params["chat_id"], params.get("message_id")))

    def unconfirmed(self, post):
        self._shaken.add(self.world.current.table)
        if post:
            self._excused.add((post.chat.id, post.id))

    def delivered(self, invocation, whole, *, latest):
        key = invocation.table
        if not whole:
            self._shaken.add(key)
            self._excused.update((post.chat.id, post.id) for post in invocation.sent[-1:])
        elif latest and key in self._shaken:
            self._check_screens(key, at_rest=False)
            if not self._load(Shown, shown_key(self.tables[key].room.id)).waits:
                self._shaken.remove(key)

    def _load(self, kind, key):
        return read(kind, key, self.items[key]) if key in self.items else kind()

    def _check_screens(self, key, *, at_rest):
        """Until a table is at rest, a screen may be behind, provided that the deliverer knows it."""
        stored = self.tables[key]
        shown, right = self._load(Shown, shown_key(stored.room.id)), set()
        for slot, screen in wanted(stored, self.playground.username).items():
            posted = shown.slots.get(slot)
            if posted and screen.final and self.playground.chats[posted.chat].moved_to:
                continue
            # The votes keep the names that they went out with, until the picture takes their message over.
            if posted and screen.fixed and (posted.digest != sender.digest(screen) or self._is_picture(posted)):
                continue
            # A message that was given up has no content to keep right. Below, it needs an excuse instead.
            outdated = posted and posted.message and not screen.entries and posted.digest != sender.digest(screen)
            if not posted or outdated or (posted.chat, posted.copy) != (screen.chat, screen.copy):
                if at_rest or not shown.armed:
                    raise Violation(f"{slot} is not shown, and no wake is on its way")
                continue
            right.add((posted.chat, posted.message))
            if (posted.chat, posted.message) in self._excused:
                continue
            if callable(screen.message):
                continue
            if posted.message is None:
                if not any(chat == posted.chat for chat, _ in self._excused):
                    raise Violation(f"{slot} was given up, though its chat was never closed")
            else:
                message = screen.message
                post = self.playground.chats[posted.chat].history[posted.message - 1]
                # News holds whatever else had been waiting, before its latest entry.
                if screen.entries:
                    if not any(_ends_with(post.html, latest) for latest in self._latest_entries(key, slot)):
                        raise Violation(f"{slot} shows\n{post.html}\nand should end with\n{screen.entries[-1][1]}")
                    continue
                if (post.html, post.keyboard[: len(message.keyboard) if screen.back else None]) != message[:2]:
                    raise Violation(f"{slot} shows\n{post.html, post.keyboard}\nand should show\n{message[:2]}")
        return right

    def _latest_entries(self, key, slot):
        """News stays in the language that the table had when it went out."""
        stored = self.tables[key]
        for language in self._languages[key]:
            table = stored.table.but(settings=stored.table.settings.but(language=language))
            yield wanted(stored.but(table=table), self.playground.username)[slot].entries[-1][1]

    def _is_picture(self, posted):
        return posted.message and self.playground.chats[posted.chat].history[posted.message - 1].photo

    def check_at_rest(self):
        right = set()
        for key, stored in self.tables.items():
            if stored.table.game:
                raise Violation(f"{key} is stuck in {stored.table.game.stage}")
            if not all(ending.delivered for ending in stored.table.endings):
                raise Violation(f"the end of a game at {key} was never told")
            right |= self._check_screens(key, at_rest=True)
        for post in self._posts:
            live = not post.deleted and not post.chat.moved_to and any(button.data for button in post.buttons)
            if live and (post.chat.id, post.id) not in right | self._excused:
                raise Violation(f"message {post.id} in {post.chat.id} still has its buttons")
        if self.playground.mistakes:
            raise Violation(f"Telegram refused a call: {self.playground.mistakes[0]}")
        if orders := [key for key in self.items if key.startswith(EXTRAS)]:
            raise Violation(f"{orders} were never filled")
        self._check_stats()

    def _check_stats(self):
        homes = Counter(self.tables[key].room.id.home for key, _ in self.results.values())
        for home, games in homes.items():
            standings = self._load(Stats, f"stats/{home}").standings
            if (counted := standings.games + standings.with_computers) != games:
                raise Violation(f"{games} games in {home} were counted as {counted}")
        players = (player for _, result in self.results.values() for player in result.players)
        played = Counter(player.id for player in players if not player.kicked)
        for user in self.playground.users.keys() - self._forgotten:
            person = self._load(Person, person_key(user))
            if (counted := person.tally.total.games + person.with_computers.total.games) != played[user]:
                raise Violation(f"{played[user]} games of {user} were counted as {counted}")


def _check_held(before, after, now):
    """Nobody runs out of time on a question that has not been sent, until the hold is over."""
    if before and after and before.id == after.id and isinstance(before.phase, Round) and before.stage != after.stage:
        timed_out = set(after.phase.late) - set(before.phase.late) - set(before.seated).difference(after.present)
        if timed_out and not before.clock.announced and now < before.clock.ends + HOLD:
            raise Violation(f"{sorted(timed_out)} ran out of time before their question was sent")


def _check_paused(before, table, now, verb):
    """Until a pause is over, its phase stays open and its clock loses no time."""
    if not before or not is_paused(before) or now >= before.clock.stop.until:
        return
    after = table.game
    if after and after.stage == before.stage:
        if after.clock.left(now) < before.clock.left(now) - PROMPT:
            raise Violation(f"{before.stage} lost time in a pause")
    elif verb != "/resume" and (after or table.endings[-1].result):
        raise Violation(f"{before.stage} closed in a pause")


def _check_score(old, new, result):
    """A win is worth two points, a hunch one at most, and a watcher's right guess one. Nobody else scores."""
    before, after = ({score.id: score.points for score in table.evening.scores} for table in (old, new))
    gains = {guess.id: {int(guess.seat in result.monsters)} for guess in old.game.guesses}
    for seat, player in result.seated.items():
        if player.present:
            won, hunched = seat in result.verdict.winners, any(hunch.seat == seat for hunch in result.hunches)
            gains[player.id] = {2 * won, 2 * won + hunched}
    for user in after.keys() | gains.keys():
        if after.get(user, 0) - before.get(user, 0) not in gains.get(user, {0}):
            raise Violation(f"the score of {user} went from {before.get(user)} to {after.get(user)}")


def _check_verdict(result):
    again = replay(Record.model_validate_json(json.dumps(record_of(result))))
    if (again.verdict, again.dawn.cards, again.dawn.roles) != (result.verdict, result.dawn.cards, result.dawn.roles):
        raise Violation(f"a verdict differs from the replay of its record: {record_of(result)}")


def _ends_with(sent, entry):
    """News is never edited, so it keeps the name of a player who has been forgotten since."""
    return re.search(".+".join(map(re.escape, re.split(r"👤 \d+", entry))) + r"\Z", sent)
