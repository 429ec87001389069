"""No secret reaches a wrong chat or a log."""

import logging
import re
from functools import cache

from game.roles import ROLES
from game.table.build_views import public_view, seat_views
from game.table.live_night import live_night
from game.table.state import Daylight, Lobby, Round, Vote
from handlers.delivery.deliverer import wanted
from handlers.delivery.extras import MOST_MAKINGS
from handlers.screens.play import dawn as morning
from handlers.screens.play import goals, keypad
from handlers.text.catalogue import LANGUAGES, texts
from infra.local.playground import TOKEN, USERNAME
from infra.logs import JsonLines
from tests.simulator.world import Violation

# A role, a seat, a player's name, a deal's seed or the token.
UNFIT_FOR_LOGS = re.compile(rf"\b(?:{'|'.join(ROLES)}|p\d+|ann|bob|cat|[0-9a-f]{{32}}|{TOKEN})\b")


class Log(logging.Handler):
    """Reads each line as production would write it. The bot's only errors here are those that a fault caused."""

    def __init__(self, world):
        super().__init__()
        self.world, self.formatter = world, JsonLines("simulator")

    def emit(self, record):
        line = self.format(record)
        if record.msg == "failed, and will be tried again":
            self.world.current.failed = True
        elif record.levelno >= logging.ERROR and not self._gave_up_rightly(record):
            raise Violation(f"an error was logged: {line}")
        if UNFIT_FOR_LOGS.search(line.lower()):
            raise Violation(f"a secret was logged: {line}")

    def _gave_up_rightly(self, record):
        return "was begun too often" in record.msg and self.world.current.breakdowns >= MOST_MAKINGS


@cache
def _tellings():
    """Finds the sentences that tell someone their card, and says which card each names."""
    cards = {}
    for t in map(texts, LANGUAGES):
        for role in ROLES:
            for key, card in (("card-yours", t.card), ("dawn-dealt", t.card), ("pop-up-dealt", t.role)):
                cards.setdefault(t(key, card=card(role)).plain, set()).add(role)
    return re.compile("|".join(map(re.escape, sorted(cards, key=len, reverse=True)))), cards


def check_told(text, reader, cards, *, protected=True):
    """`cards` are those that the reader, a user or a group, was dealt in the games that this may be about."""
    sentences, named = _tellings()
    if told := sentences.search(text):
        if not named[told[0]] & cards:
            raise Violation(f"{reader} was told a card that is not theirs: {told[0]}")
        if not protected:
            raise Violation(f"{reader} was told their card in a message that can be forwarded")


def check_blind(stored, chance):
    """The group, and one seat, must be shown the same if all that they may not know were different."""
    game = stored.table.game
    if isinstance(game.phase, Lobby) or stored.room.private:
        return
    phase, seat = game.phase, chance.choice(list(game.seated))
    readers = {stored.room.chat}
    # Shields are public from the second round.
    if isinstance(phase, Round) and (phase.number == 1 or "sentinel" not in phase.deal.values()):
        twin = phase.but(deal=_shuffled(phase.deal, (seat,), chance), answers={}, done=(), seed="")
        # What the rules have told a seat does depend on the deal. `check_foretold` sees that it was the seat's to know.
        if not any(live_night(game, each).answers.told.get(seat) for each in (phase, twin)):
            readers.add(game.seated[seat].id)
            twin = twin.but(answers={seat: phase.answers[seat]} if seat in phase.answers else {})
        twin = twin.but(keyed={other: key for other, key in phase.keyed.items() if other == seat})
        twin = twin.but(nudged=phase.nudged and tuple(other for other in phase.nudged if other == seat))
    elif isinstance(phase, Daylight):
        dawn, readers = phase.dawn, {*readers, game.seated[seat].id}
        dawn = dawn.but(
            deal=_shuffled(dawn.deal, (seat,), chance),
            cards=_shuffled(dawn.cards, dawn.tokens.get("face_up", ()), chance),
            roles=_shuffled(dawn.roles, (), chance),
            tokens={name: _shuffled(kinds, (), chance) for name, kinds in dawn.tokens.items()},
            events=tuple(event for event in dawn.events if event.seat == seat),
            choices={},
        )
        twin = phase.but(dawn=dawn, late=tuple(other for other in phase.late if other == seat))
        if isinstance(phase, Vote):
            twin = twin.but(votes={voter: to if voter == seat else seat for voter, to in phase.votes.items()})
        else:
            twin = twin.but(
                drafts={other: words for other, words in phase.drafts.items() if other == seat}, previews={}
            )
    else:
        return
    table = stored.table.but(endings=())
    hunches = tuple(hunch for hunch in game.hunches if hunch.seat == seat)
    tables = table, table.playing(game, phase=twin, hunches=hunches, guesses=())
    real, other = (wanted(stored.but(table=each), USERNAME) for each in tables)
    for slot, screen in real.items():
        if screen.chat in readers and screen != other[slot]:
            raise Violation(f"{slot} shows {screen.chat} something that depends on a secret")
    if game.seated[seat].id in readers and _pop_ups(tables[0], seat) != _pop_ups(tables[1], seat):
        raise Violation(f"a pop-up shows {seat} something that depends on a secret")


def check_foretold(before, after):
    """Whatever a seat was told during the night is among what it has learnt by dawn."""
    if before and after and isinstance(before.phase, Round) and isinstance(after.phase, Daylight):
        for seat, told in live_night(before, before.phase).answers.told.items():
            if early := set(told) - set(after.phase.dawn.facts(seat)):
                raise Violation(f"{seat} was told at night what it never learnt: {sorted(early)}")


def _pop_ups(table, seat):
    t, game = texts(), public_view(table).game
    if game.phase == "night":
        return [(keypad.my_card(t, game, view), goals.pop_up(t, game, view)) for view in seat_views(table, seat)]
    return [(morning.pop_up(t, game, view), goals.pop_up(t, game, view)) for view in seat_views(table, seat)]


def _shuffled(cards, fixed, chance):
    places = [place for place in cards if place not in (*fixed, "c4")]
    return cards | dict(zip(places, chance.sample([cards[place] for place in places], len(places)), strict=True))
