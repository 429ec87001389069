"""Friends in a group. They know only what they can see: they react to messages, tap their buttons and type commands."""

from game.decks import fitting
from game.decks.deck import boxes
from game.rules.places import MOST
from handlers.text.catalogue import LANGUAGES
from infra.messages import Button
from tests.game.random_games import any_deck

NAMES = ("Ann", "Bob", "Cat", "Dan", "Zoë <3", "Ann", "גיל", "Hal & Co", "@ivy", "Jon 🐺", "Kit", "Lee", "Max", "Ned")
SIZES = (3,) * 8 + (4,) * 7 + (5,) * 4 + (6, 6, 7, 8, 11, 14)
CHATTER = ("/status", "/help", "/stats", "/stats me", "/roles", "/rules", "/history", "/record", "/nextgame", "/deck")
MEDDLING = ("/join", "/go", "/vote", "/extend", "/startgame", "/leave", "/kick 2", "/cancel", "/nonsense")
MEDDLING += ("/pause", "/resume", "/seats", "/seats 3 1", "/goodnight")
CLAIMS = ("villager", "seer, 2 is a wolf", "robber", "troublemaker, I swapped 1 and 3", "something or other")
# A pop-up with this sign asks a question.
ASKS = "👇"
# What a message is, by a verb on its buttons.
KINDS = {"join": "lobby", "ready": "board", "vote": "ballot", "again": "reveal", "n": "question", "d": "dawn"}
KINDS |= {"k": "keypad", "deck": "builder", "menu": "settings", "past": "news", "stats": "news", "forget": "news"}


def verb_of(button):
    return button.data.split(":", 2)[1] if button.data else None


class Friends:
    def __init__(self, world, playground, acted, *, computers, costly):
        """Only a `costly` evening has reviews and practice games."""
        self.world, self.ground, self._acted = world, playground, acted
        self.computers, self.costly = computers, costly
        self.chance = chance = world.chance
        self.users = [
            playground.add_user(name, language=chance.choice(LANGUAGES)) for name in NAMES[: chance.choice(SIZES)]
        ]
        self.host = self.users[0]
        forum = chance.random() < 0.1
        self.group = playground.add_group(
            "Friday", self.users, "supergroup" if forum or chance.random() < 0.6 else "group"
        )
        self.topics = (
            [playground.add_topic(self.group, name) for name in ("Wolves", "More wolves")] if forum else [None]
        )
        self.games_left = chance.randint(1, 4) * len(self.topics)
        self.silence, self.mischief = chance.choice((0, 0, 0.05, 0.3)), chance.choice((0, 0.1, 0.3, 0.6))
        # In a hurry, taps land in the same instant.
        self.pace = chance.choice((0.05, 0.5, 3, 10))
        # Some never open the private chat unless they are sent there. Some come late, and watch until they have a seat.
        in_one_chat = chance.choice((0, 0.3, 0.3, 1))
        self.in_one_chat = [user for user in self.users if self.maybe(in_one_chat)]
        self.late = [user for user in self.users[3:] if len(self.users) <= MOST and self.maybe(0.25)]
        self.home, self.nudges = False, 0
        self.newest, self._seen, self._busy = {}, set(), {}

    def arrive(self):
        self.ground.add_bot(self.group, admin=self.chance.random() < 0.3)
        for user in self.users:
            if user not in self.in_one_chat and self.maybe(0.9):
                self.say(user, "/start", chat=user.chat)
        if self.chance.random() < 0.15:
            self.later(2, self.say, self.host, "/settings", self.topics[0])
        if self.costly and self.chance.random() < 0.3:
            self.later(5, self.say, self.users[1], "/startgame", None, self.users[1].chat)
        self.later(self.chance.uniform(1, 20), self._nudge)
        self._acted()

    def go_home(self):
        if not self.home:
            self.home = True
            self.world.calm()

    # Acting.

    def later(self, seconds, act, *details):
        self.world.after(seconds, self._act, act, details)

    def soon(self, act, *details, after=0):
        self.later(after + 0.3 + self.pace * self.chance.random(), act, *details)

    def _act(self, act, details):
        if not self.home:
            act(*details)
            self._acted()

    def maybe(self, chance):
        return self.chance.random() < chance

    def say(self, user, text, topic=None, chat=None):
        chat = chat or self.group
        if user.id in chat.members:
            if chat.kind != "private":
                command, space, rest = text.partition(" ")
                text = f"{command}@{self.ground.username}{space}{rest}"
            self.world.note(user.name, user.id, "says", text, "in", chat.id, topic or "")
            self.ground.say(user, chat, text, topic)

    def reply(self, user, where, text):
        post = self.newest[where]
        if user.id in post.chat.members and not post.chat.moved_to and not post.deleted:
            self.world.note(user.name, user.id, "replies", text)
            self.ground.say(user, post.chat, text, post.topic, reply_to=post)

    def tap(self, user, post, *verbs):
        """One of the buttons with these verbs, or any at all, on the newest copy of the message."""
        if isinstance(post, tuple):
            post = self.newest[post]
        buttons = [b for b in post.buttons if (verb_of(b) in verbs if verbs else self._affordable(b))]
        if buttons and not post.deleted:
            return self.press(user, post, self.chance.choice(buttons))
        return None

    def _affordable(self, button):
        return self.costly or verb_of(button) not in ("cpu", "review", "try")

    def press(self, user, post, button):
        if user.id in post.chat.members and not post.chat.moved_to:
            self.world.note(user.name, user.id, "taps", button.data or button.url)
            tap = self.ground.tap(user, post, button)
            if self.maybe(0.03):
                self.later(self.chance.random() * self.chance.choice((0.2, 2, 60)), self.press, user, post, button)
            return tap
        return None

    def either(self, user, where, verb, command):
        if self.maybe(0.15):
            self.say(user, command, where[2], self.newest[where].chat if where[1] > 0 else None)
        else:
            self.tap(user, where, verb)

    # Seeing.

    def see(self, post):
        if self.home or not post.keyboard:
            return
        buttons = post.buttons
        known = next((b for b in buttons if verb_of(b) in KINDS), None)
        if known is None:
            if post.chat.id < 0 and not post.edits and "?start=" in (buttons[0].url or ""):
                self._invited(post)
            return
        kind, private = KINDS[verb_of(known)], post.chat.id > 0
        where = (kind, post.chat.id if private else 0, post.topic)
        if where not in self.newest or post.at >= self.newest[where].at:
            self.newest[where] = post
        if kind in ("question", "dawn", "builder", "settings", "news"):
            getattr(self, f"_{kind}")(post)
        # Each round of the night has a keypad of its own.
        elif (occasion := (where, known.data[-8:], kind == "keypad" and known.data.split(":")[2])) not in self._seen:
            self._seen.add(occasion)
            self._busy[post.topic] = kind != "reveal" and self.world.time
            audience = [user for user in post.chat.members.values() if not self.maybe(self.silence)]
            getattr(self, f"_{kind}")(where, audience)
            while self.maybe(self.mischief):
                self.soon(self._meddle, where, after=self.chance.uniform(0, 2 * self.pace))
            if self.games_left <= 1 and kind in ("board", "ballot") and self.maybe(0.1):
                self.soon(self.go_home)

    def _nudge(self):
        """The host opens a game wherever nothing seems to be going on."""
        self.nudges += 1
        if self.nudges > 12:
            self.go_home()
        for topic in self.topics:
            if self.world.time - (self._busy.get(topic) or 0) > 300:
                self.say(self.host, "/startgame", topic)
        self.later(200 * 1.6**self.nudges, self._nudge)

    def _invited(self, post):
        for user in self.users:
            if not user.chat.has_bot and user.name in post.text:
                self.soon(self.tap, user, post)

    def _lobby(self, where, audience):
        topic, chance = where[2], self.chance
        for user in audience:
            listed = user.name in self.newest[where].text and user.name != self.host.name
            if user not in self.late and ((user is not self.host and not listed) or self.maybe(0.2)):
                self.soon(self.either, user, where, "join", "/join")
            if self.maybe(0.1 if listed else 0.05):
                self.soon(self.either, user, where, "leave", "/leave", after=self.pace + 1)
                if self.maybe(0.6):
                    self.soon(self.tap, user, where, "join", after=2 * self.pace + chance.uniform(1, 4))
        if self.maybe(0.15):
            self.soon(self.either, self.host, where, "seats", "/seats", after=self.pace)
            for _ in range(chance.randint(1, 5)):
                self.soon(self.tap, self.host, where, "place", after=self.pace + chance.uniform(2, 10))
        if self.maybe(0.6):
            seats, opened = min(len(self.users), MOST), chance.sample(boxes(), chance.randint(1, 3))
            # A random deck never has two teams of monsters, nor a card with nothing to do.
            cards = any_deck(seats, chance) if self.maybe(0.4) else fitting.random_deck(seats, opened, chance)
            self.soon(self.say, self.host, "/deck " + ", ".join(cards).replace("_", " "), topic)
        elif self.maybe(0.15):
            self.soon(self.tap, self.host, where, "build")
        for _ in range(chance.randint(1, 3) if self.computers else 0):
            self.soon(self.tap, self.host, where, "cpu", after=chance.uniform(0, 8))
        self.later(2 * self.pace + chance.uniform(2, 12), self._start, where, self._join_button(where), 5)

    def _join_button(self, where):
        return next((button.data for button in self.newest[where].buttons if verb_of(button) == "join"), None)

    def _start(self, where, lobby, tries):
        if self._join_button(where) != lobby or not tries:
            return
        if tries < 4:
            self.say(self.host, "/deck " + ", ".join(fitting.fit((), min(len(self.users), MOST))), where[2])
            for user in self.users:
                self.tap(user, where, "join")
        self.soon(self.either, self.host if self.maybe(0.7) else self.chance.choice(self.users), where, "go", "/go")
        self.later(self.pace + 70, self._start, where, lobby, tries - 1)

    def _builder(self, post):
        if self.maybe(0.6 if post.edits else 0.3):
            self.soon(
                self.tap, self.host, post, *self.chance.choice((("copies",), ("deck",), ("preset", "random", "fit")))
            )

    def _settings(self, post):
        paces = [button for button in post.buttons if ":pace:" in button.data]
        if paces and self.maybe(0.3):
            self.soon(self.press, self.host, post, self.chance.choice(paces))
        elif self.maybe(0.8):
            self.soon(self.tap, self.host, post, "set" if verb_of(post.buttons[0]) == "set" else "menu")

    def _news(self, post):
        if self.maybe(0.7):
            self.soon(self.tap, self.chance.choice(list(post.chat.members.values())), post)

    def _question(self, post):
        user = self.ground.users[post.chat.id]
        if not self.maybe(0.7 if user in self.in_one_chat else self.silence):
            self.soon(self.tap, user, post, "n")
        if self.maybe(0.05):
            self.soon(self.tap, user, post, "change", after=self.pace + 1)

    def _keypad(self, where, audience):
        for user in audience:
            if not user.chat.has_bot or user in self.in_one_chat or self.maybe(0.2):
                self.soon(self._key, user, where, "me", 8)
            if self.maybe(0.05):
                self.soon(self.tap, user, where, "win")
            if user in self.late and self.maybe(0.5):
                self.soon(self.say, user, "/join", where[2])
        self.late = [user for user in self.late if self.maybe(0.5)]
        self._maybe_pause(where)

    def _key(self, user, where, verb, tries):
        if tries and (tap := self.tap(user, where, verb)):
            self.soon(self._read, user, where, tap, tries, after=0.5)

    def _read(self, user, where, tap, tries):
        """They tap on while the pop-up asks, or fails to come, and some think again."""
        if not tap.answered or ASKS in (tap.text or "") or self.maybe(0.1):
            self._key(user, where, "k", tries - 1)

    def _maybe_pause(self, where):
        if where[1] == 0 and self.maybe(0.06):
            self.soon(self.say, self.chance.choice(self.users), "/pause", where[2])
            if self.maybe(0.8):
                after = self.chance.uniform(0, self.chance.choice((5, 200)))
                self.soon(self.say, self.chance.choice(self.users), "/resume", where[2], after=after)

    def _dawn(self, post):
        user, back = self.ground.users[post.chat.id], [b for b in post.buttons if ":back:" in (b.data or "")]
        if back and self.maybe(0.15):
            self.soon(self.press, user, post, back[0])
        elif self.maybe(0.9 if back else 0.2):
            self.soon(self.tap, user, post, "d")

    def _board(self, where, audience):
        talk = self.chance.uniform(0, 10 + 6 * self.pace)
        for user in audience:
            if self.maybe(0.4):
                self.soon(self.tap, user, where, "true", "bluff" if self.costly or self.maybe(0.3) else "true")
                self.soon(self.tap, user, where, "post", after=self.chance.uniform(0, 2 * self.pace))
            elif self.maybe(0.3):
                words = self.chance.choice(CLAIMS)
                if self.maybe(0.5):
                    self.soon(self.say, user, f"/claim {words}", where[2])
                else:
                    self.soon(self.reply, user, where, f"I am the {words}")
            if self.maybe(0.1):
                self.soon(self.tap, user, where, "undo", "notyet", "me", after=self.chance.uniform(0, 2 * talk))
            if self.maybe(0.04):
                self.soon(self.either, user, where, "more", "/extend")
            if self.maybe(0.85):
                self.soon(self.either, user, where, "ready", "/vote", after=talk)
        self._maybe_pause(where)

    def _ballot(self, where, audience):
        for user in audience:
            for _ in range(1 + self.maybe(0.15)):
                self.soon(self._vote, user, where)
        self._maybe_pause(where)

    def _vote(self, user, where):
        post = self.newest[where]
        names = [b for b in post.buttons if verb_of(b) == "vote" and (b.label != user.name or self.maybe(0.1))]
        if names and not post.deleted:
            self.press(user, post, self.chance.choice(names))

    def _reveal(self, where, audience):
        self.games_left -= 1
        anyone = self.chance.choice(audience or self.users)
        if self.maybe(0.1):
            self.soon(self.say, anyone, self.chance.choice(("/stats", "/stats me", "/history", "/record")), where[2])
        if self.costly:
            self.soon(self.tap, anyone, where, "review")
        if self.games_left <= 0:
            if self.maybe(0.3):
                self.soon(self.say, anyone, "/goodnight", where[2])
            self.later(self.chance.uniform(0, 30), self.go_home)
        elif where[1] == 0:
            for user in (self.host, anyone)[: 1 + self.maybe(0.3)]:
                self.soon(self.either, user, where, "again", "/startgame", after=self.chance.uniform(0, 60))

    # Getting in the way.

    def _meddle(self, where):
        ground, chance, group, topic = self.ground, self.chance, self.group, where[2]
        user, post = chance.choice(self.users), self.newest[where]
        deed = chance.choices(list(DEEDS), DEEDS.values())[0]
        self.world.note("mischief:", deed, "by", user.name)
        for_a_while = chance.uniform(1, chance.choice((10, 200)))
        match deed:
            case "chatter" | "meddling":
                self.say(user, chance.choice(CHATTER if deed == "chatter" else MEDDLING), topic)
            case "private":
                self.say(user, chance.choice(("/status", "/start", "/stats", "hello?")), chat=user.chat)
            case "spam":
                command = chance.choice(CHATTER)
                for _ in range(chance.randint(5, 25)):
                    self.later(chance.uniform(0, 10), self.say, user, command, topic)
            case "any button":
                self.tap(user, chance.choice([*group.bot_posts, *user.chat.bot_posts, post]))
            case "forgery" if data := [button.data for button in post.buttons if button.data]:
                self.press(user, post, Button("?", chance.choice(data)[: chance.randint(1, 40)] + chance.choice("0:")))
            case "delete":
                ground.delete(chance.choice([post, post, *user.chat.bot_posts[-1:]]))
            case "block" if user.chat.has_bot:
                ground.block_bot(user)
                self.later(for_a_while, self.say, user, "/start", None, user.chat)
            case "mute":
                ground.mute_bot(group)
                self.later(for_a_while, ground.mute_bot, group, False)
            case "remove" if group.has_bot and group.admins:
                ground.remove_bot(group)
                self.later(for_a_while, lambda: ground.add_bot(self.group, self.host))
            case "close" if topic:
                ground.close_topic(group, topic)
                self.later(for_a_while, ground.close_topic, group, topic, False)
            case "upgrade" if group.kind == "group":
                self.group = ground.upgrade(group)
            case "walk out" if user is not self.host and user.id in group.members:
                ground.leave(user, group)
                self.later(for_a_while, lambda: ground.enter(user, self.group))
            case "settings":
                self.say(self.host, "/settings", topic)
            case "forget":
                self.say(user, "/forgetme", topic)


DEEDS = {"chatter": 20, "meddling": 12, "private": 8, "any button": 15, "forgery": 4, "delete": 8, "block": 4}
DEEDS |= {"spam": 2, "mute": 2, "remove": 1, "close": 4, "upgrade": 6, "walk out": 2, "settings": 2, "forget": 1}
