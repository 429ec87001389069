"""Three games that the first release leaves at night, by day and at the vote, and today's code has to finish."""

from operator import itemgetter
from types import SimpleNamespace

from handlers.rooms import TableId
from handlers.screens.parts.buttons import Press
from infra.messages import Button
from tests.infra.aws.party import Party, offers

# Long enough to outlast a deploy, and short of a slow game's.
CLOCKS = {"night": "300", "day": "900", "vote": "300"}
# Whatever the deal, every seat has something to do.
DECK = "seer, robber, troublemaker, drunk, apprentice seer, mystic wolf"


class Halfway:
    """`items` reads the whole store."""

    def __init__(self, live, items):
        self.live, self.items = live, items
        self.parties = {phase: Party(live, 3) for phase in ("vote", "day", "night")}
        self.at_vote, self.by_day, self.at_night = self.parties.values()

    def phase(self, party):
        return self.items()[party.key]["table"]["game"]["phase"]

    def begin(self):
        for party in self.parties.values():
            # Nobody passes, and the first seat gets two votes.
            party.chance = SimpleNamespace(choice=itemgetter(0))
            party.say("settings")
            menu, _ = party.offered("menu")
            presses = (Press(TableId(party.chat.id), None, "set", words) for words in CLOCKS.items())
            party.tap([(party.host, menu, Button("", press.data)) for press in presses])
            party.gather()
            with self.live.acting() as playground:
                playground.say(party.host, party.chat, f"{party.command('deck')} {DECK}")
        for party in self.parties.values():
            party.deal()
            party.answer_the_night(party.users[1:] if party is self.at_night else None)
        for party in (self.at_vote, self.by_day):
            party.dawn()
            party.press([party.host], "d", "0", "claim", chat=party.host.chat)
            party.press([party.host], "d", "1", "truth", chat=party.host.chat)
        self.at_vote.call_the_vote()
        self.at_vote.vote(self.at_vote.users[:1])
        self.by_day.press([self.by_day.host], "ready")

        self.before = {phase: self.phase(party) for phase, party in self.parties.items()}
        assert [phase["kind"] for phase in self.before.values()] == [*self.before]
        assert len(self.before["night"]["answers"]) == 2
        assert {item["format"] for item in self.items().values()} == {1}
        # The buttons as they are now, whatever today's code makes of their messages.
        question, choices = offers(self.at_night.host.chat, "n")
        board, ready = offers(self.by_day.chat, "ready")
        self.old_taps = {
            "night": [(self.at_night.host, question, next(iter(choices.values())))],
            "day": [(self.by_day.users[1], board, ready[()])],
            "vote": list(self.at_vote.ballots(self.at_vote.users[1:])),
        }

    def finish(self):
        for phase, party in self.parties.items():
            assert self.phase(party)["kind"] == phase
            party.tap(self.old_taps[phase])
        self.at_night.answer_the_night()
        # One call for the vote from each side of the upgrade makes the majority.
        self.by_day.vote()
        self.at_night.dawn()
        assert not self.phase(self.at_night)["late"]
        self.at_night.call_the_vote()
        self.at_night.vote()
        for phase, party in self.parties.items():
            self.check(party, self.before[phase])
        assert self.live.playground.mistakes == []

    def check(self, party, before):
        record, dawn = party.check_the_record(), before.get("dawn")
        assert record["deal"] == (dawn or before)["deal"]
        assert (dawn["choices"] if dawn else before["answers"]).items() <= record["night"].items()
        assert len(record["night"]) == 3
        cards = record["outcome"]["cards"]
        if dawn:
            assert cards == dawn["cards"]
            assert [(act["seat"], act["claims"]) for act in record["talk"]] == [("p1", dawn["deal"]["p1"])]
        # The village wins only by killing the wolf.
        wolves = [seat for seat in record["names"] if cards[seat] == "mystic_wolf"]
        winners = ["p2", "p3"] if wolves == ["p1"] else wolves
        assert (record["outcome"]["dead"], record["outcome"]["winners"]) == (["p1"], winners)

        self.live.wait_for("the picture", lambda: any(post.photo for post in party.chat.bot_posts))
        self.live.wait_for(
            "the old buttons to go", lambda: not any(offers(party.chat, verb) for verb in ("join", "ready", "vote"))
        )
        stats = self.live.wait_for("the stats", lambda: self.items().get(f"stats/{party.chat.id}"))
        assert (stats["format"], stats["standings"]["games"]) == (2, 1)
