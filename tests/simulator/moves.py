"""No acknowledged move is lost or applied twice.

An acknowledged move must show in a write by its own update, and after that only its maker may take it back.
"""

from game.facts import Fact
from game.rules.places import MOST
from game.step import advance
from game.table.lasting.private_chats import set_open
from game.table.lasting.queue import may_sit, place_of
from game.table.phases.board import move_board
from game.table.phases.pace import is_paused
from game.table.state import Day, Daylight, Lobby, Round, Vote
from handlers.storage.tables import NOTHING_HEARD
from tests.simulator.world import Violation

COMMANDS = {"/leave": "leave", "/go": "go", "/vote": "ready", "/extend": "more"}
JOINS = ("join", "again")
PHASES = ("lobby", "night", "day", "vote")


def move_of(update):
    """Who made it, its verb and its words."""
    if tap := update.get("callback_query"):
        _, verb, *words = *tap["data"].split(":"), ""
        return tap["from"]["id"], verb, words
    said = update.get("message") or update["my_chat_member"]
    command = said.get("text", "").partition("@")[0].partition(" ")[0]
    return said["from"]["id"], COMMANDS.get(command, command), []


def check_made(user, verb, words, writes):
    """`writes` are the update's own, each with the table before and after it."""
    if (shows := SHOWS.get(verb)) and not any(
        shows(user, words, advance(old, now, NOTHING_HEARD), new) for old, new, now in writes
    ):
        raise Violation(f"the move {verb} by {user} was acknowledged, but never made")


def check_once(update, user, writes):
    if sum(_is_a_move(advance(old, now, NOTHING_HEARD), new, now, user) for old, new, now in writes) > 1:
        raise Violation(f"update {update} was applied twice")


def _is_a_move(old, new, now, user):
    """Not catching up with the clock, as even a refusal does, nor burying the board or noting a private chat."""
    if new in (old, set_open(old, now, user, True), set_open(old, now, user, False)):
        return False
    return not (old.game and new == move_board(old, now, old.game.reposts, old.game.settings.practice))


def _seated(user, words, old, new):
    return new.game and new.game.seat_of(user) and not new.game.seated[new.game.seat_of(user)].away


def _placed(user, words, old, new):
    return _seated(user, words, old, new) or place_of(new, user)


def _keyed(user, words, old, new):
    seat, game = old.game.seat_of(user), new.game
    if game.stage != old.game.stage:
        return seat not in set(game.phase.late) - set(old.game.phase.late)
    doubled = game.phase == old.game.phase
    return game.phase.keyed[seat][0] == words[1] and (doubled or words[1] in _words(game, seat))


def _answered(user, words, old, new):
    seat, game = old.game.seat_of(user), new.game
    if game.stage != old.game.stage:
        return seat not in set(game.phase.late) - set(old.game.phase.late)
    before, after = (_words(each, seat) for each in (old.game, game))
    return len(after) == len(before) + 1 and words[2] in (*after, "luck")


def _words(game, seat):
    hunches = [hunch.guess for hunch in game.hunches if hunch.seat == seat]
    return hunches + [word for words in game.phase.answers.get(seat, {}).values() for word in words]


def _voted(user, words, old, new):
    if not old.game.seat_of(user):
        return (user, words[0]) in [(guess.id, guess.seat) for guess in new.game.guesses]
    votes = new.game.phase.votes if new.game else new.endings[-1].result.votes
    return votes.get(old.game.seat_of(user)) == words[0]


def _posted(user, _, old, new):
    """A tap that overtook its preview is refused, and may count when it comes again."""
    preview = old.game.phase.previews.get(seat := new.game.seat_of(user))
    return preview is not None and new.game.phase.claims.get(seat) == preview


def _drafted(user, words, old, new):
    seat, day, position, word = old.game.seat_of(user), new.game.phase, int(words[0]), words[1]
    # A word that is tapped again stands where it stood, however far the draft has come since.
    if word in ("back", "clear") or day.drafts.get(seat, ())[position : position + 1] == (word,):
        return True
    return word in day.role_tokens.values() if old.game.phase.drafts[seat][0] == "token" else seat in day.claims


SHOWS = {
    **dict.fromkeys(JOINS, _placed),
    "leave": lambda *move: not _placed(*move),
    "go": lambda user, words, old, new: isinstance(new.game.phase, Round),
    "n": _answered,
    "k": _keyed,
    "change": lambda user, _, old, new: new.game.seat_of(user) not in new.game.phase.done,
    "/pause": lambda user, _, old, new: is_paused(new.game),
    "/resume": lambda user, _, old, new: not new.game or not is_paused(new.game),
    "d": _drafted,
    "ready": lambda user, _, old, new: (
        isinstance(new.game.phase, Vote) or new.game.seat_of(user) in new.game.phase.ready
    ),
    "notyet": lambda user, _, old, new: new.game.seat_of(user) not in new.game.phase.ready,
    "post": _posted,
    "more": lambda user, words, old, new: new.game.clock.extensions == old.game.clock.extensions + 1,
    "vote": _voted,
}


def check_kept(old, new, user, verb):
    """What one write, by this user or by nobody, may do to the moves that were made before it."""
    before, after = old.game, new.game
    _check_queue(old, new, user)
    if before is None:
        return
    own, was = before.seat_of(user), before.phase
    if after is None or after.id != before.id:
        ending = next((ending for ending in new.endings if ending.id == before.id), None)
        _require(ending or after, "a game")
        if ending and ending.result:
            _require(isinstance(was, Vote) and ending.result.dawn == was.dawn, "the night")
            _require(_kept(was.votes, ending.result.votes, own), "a vote")
            _require(_by_people(ending.result.claims, before) == _by_people(was.claims, before), "a claim")
        return
    now = after.phase
    _require(_progress(now) >= _progress(was), "a phase")
    if verb not in ("/kick", "forget") and before.players != after.players:
        _require(all(p in after.players for p in before.players if p.id != user and not p.computer), "a seat")
    changing = own if verb in ("k", "change") else None
    _require(all(hunch in after.hunches for hunch in before.hunches if hunch.seat != changing), "a hunch")
    _require(all(guess in after.guesses for guess in before.guesses if guess.id != user), "a watcher's guess")
    if _progress(now) == _progress(was):
        _require(after.clock.extensions >= before.clock.extensions, "an extension")
    if isinstance(was, Round):
        deal, answers = (now.deal, now.answers) if isinstance(now, Round) else (now.dawn.deal, now.dawn.choices)
        _require(deal == was.deal, "the deal")
        for seat, actions in was.answers.items():
            for action, words in actions.items() if seat != changing else ():
                kept = answers.get(seat, {}).get(action, ())
                if not kept and not isinstance(now, Round) and action in now.dawn.announced:
                    # An answer that the narrator gives out.
                    kept = (now.dawn.announced[action],)
                if isinstance(now, Round):
                    _require(kept[: len(words)] == words, "a night answer")
                elif action != "lone_wolf" and seat not in (own, *now.late, *_afraid(now)) and "pass" not in words:
                    _require(set(words) <= set(kept), "a night answer")
    elif isinstance(was, Daylight):
        _require(now.dawn == was.dawn, "the night")
        _require(_kept(_by_people(was.claims, before), now.claims, own), "a claim")
        _require(all(act in now.talk for act in was.talk if act.seat not in (own, *before.computers)), "an act")
        _require(verb == "d" or now.role_tokens == was.role_tokens, "a token")
        if isinstance(now, Day):
            ready = set(was.ready) - ({own} if verb == "notyet" else set())
            _require(ready <= set(now.ready) and _kept(was.drafts, now.drafts, own), "a tap by day")
            _require(_kept(was.previews, now.previews, own), "a preview")
        elif isinstance(was, Vote):
            _require(_kept(was.votes, now.votes, own), "a vote")
    else:
        assert isinstance(was, Lobby)


def _check_queue(old, new, user):
    seated = [player.id for player in new.game.players if player.present] if new.game else []
    before, after = ([player.id for player in table.queue] for table in (old, new))
    if len({*seated, *after}) < len(seated) + len(after) or len(seated) > MOST:
        raise Violation("someone has two places, or the table has too many")
    # The queue goes with the evening.
    if new.evening.games or after or (old.game and new.game):
        _require(set(before) <= {*after, *seated, user}, "a place in the queue")
    stayed = [other for other in before if other in after]
    _require(after[: len(stayed)] == stayed, "the order of the queue")
    if old.game and new.game and len(new.game.present) < len(old.game.present) and isinstance(new.game.phase, Lobby):
        _require(not any(may_sit(new, player) for player in new.queue), "a seat that the queue waited for")


def _afraid(day):
    """They chose before they were given the Mark of Fear, which made them sleep."""
    return [seat for seat, _, fact in day.dawn.events if fact == Fact("saw_mark", (seat,), "fear")]


def _progress(phase):
    return PHASES.index(phase.kind), phase.number if phase.kind == "night" else 0


def _by_people(claims, game):
    """Computers speak on a wake, up to the write that holds their votes."""
    return {seat: claim for seat, claim in claims.items() if seat not in game.computers}


def _kept(before, after, own):
    return all(after.get(seat) == value for seat, value in before.items() if seat != own)


def _require(kept, what):
    if not kept:
        raise Violation(f"{what} was lost")
