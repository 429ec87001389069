"""`onuw doctor --chat ID`: tries in a test group what the bot assumes of Telegram, and leaves nothing behind.

It reads no updates and changes no setting, so the bot may be running meanwhile.
"""

import asyncio
import os
import signal
import threading
from argparse import ArgumentParser
from contextlib import suppress

from telegram.request import HTTPXRequest

from handlers.cli.doctor.chat.group import WrongGroup, read_chat
from handlers.cli.doctor.chat.trials import Trials
from handlers.cli.doctor.chat.visit import Unanswered, Visit
from handlers.rooms import Room, TableId
from infra.messages import Moved, Trouble, WrongToken
from infra.timers import Clock

LOOK_MINUTES = 10
# Ctrl-C, a service manager, and a terminal that is closed. Windows lacks the last.
STOPS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]
WITH_THE_BOT = """With the bot running:
  • A button on any of these messages answers at once that it is out of date.
  • Typing / shows the command menu, and the bot answers /rules.
Pop-ups need a game: send /startgame, add two computers, and see that My card shows all of its text."""


def add_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--chat",
        metavar="ID",
        type=read_chat,
        help="instead, try each kind of message in this test group, and remove them (an id, or a link to a message)",
    )


def examine(token: str, api_url: str, renew: str, chat: int, topic: int) -> None:
    """`renew` says what to do about a token that is refused."""

    async def stoppable() -> None:
        loop, enter = asyncio.get_running_loop(), asyncio.Event()
        threading.Thread(target=_listen, args=(loop, enter), daemon=True).start()
        async with HTTPXRequest() as carrier:
            task = asyncio.create_task(check(Visit(token, api_url, carrier, Clock(), chat, topic), enter, renew))
            for stop in STOPS:
                signal.signal(stop, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(task.cancel))
            await asyncio.wait([task])
        if task.cancelled():
            raise SystemExit(130)
        if failure := task.result():
            raise SystemExit(failure)

    asyncio.run(stoppable())


async def check(visit: Visit, enter: asyncio.Event, renew: str) -> str | None:
    """Returns what is wrong, if anything is."""
    trials = Trials(visit)
    try:
        await trials.run()
        # Ctrl-C only ends the looking.
        with suppress(asyncio.CancelledError):
            await _look(trials, enter)
    except (WrongGroup, Unanswered) as stopped:
        return str(stopped)
    except Moved as moved:
        return f"That group has become a supergroup, with a new id. Run this with --chat {moved.chat}."
    except WrongToken:
        return f"Telegram refused the token. {renew}"
    except Trouble as trouble:
        return f"Telegram refused the check: “{trouble}”. See that the bot is in the group, and run this again."
    finally:
        clean = await _clean_up(visit)
    verdict = [
        "Mend what is marked MEND." if trials.unwell else "",
        "Telegram differs from what the bot assumes: please report the lines marked DIFF." if trials.differing else "",
        "" if clean else "The bot could not remove its messages.",
    ]
    if not any(verdict):
        print("Telegram did all that was tried as the bot assumes.")
    return " ".join(filter(None, verdict)) or None


async def _look(trials: Trials, enter: asyncio.Event) -> None:
    visit = trials.visit
    room = Room(TableId(visit.chat, visit.topic), visit.chat)
    print("\nNow look at the group, on a phone and on a computer if you can:")
    for sample, id in trials.looks:
        link = room.link(id)
        print(f"  • Message {visit.posted.index(id) + 1}, {sample.name.lower()}: {sample.look}.", *filter(None, [link]))
    print(WITH_THE_BOT)
    if os.isatty(0):
        # A key that was pressed during the wait was not an answer to this.
        enter.clear()
    print(f"\nPress Enter to remove the messages. Otherwise they go in {LOOK_MINUTES} minutes.", flush=True)
    with suppress(TimeoutError):
        await asyncio.wait_for(enter.wait(), LOOK_MINUTES * 60)


async def _clean_up(visit: Visit) -> bool:
    """It removes before it prints, since the terminal may be gone."""
    sent, why = len(visit.posted), "the check was stopped"
    try:
        await visit.remove(visit.posted)
    except (Trouble, Unanswered) as trouble:
        why = str(trouble).rstrip(".")
    finally:
        if visit.posted:
            print(f"Please delete the check's messages yourself ({len(visit.posted)} left): {why}.")
        elif sent:
            print("The check's messages are removed.")
        if visit.watched.unsure:
            print("One message went unanswered. If it arrived, please delete it yourself.")
    return not visit.posted


def _listen(loop: asyncio.AbstractEventLoop, enter: asyncio.Event) -> None:
    """With no input to read, as under a service manager, the whole time for looking is given."""
    with suppress(OSError, RuntimeError):
        while os.read(0, 1024):
            loop.call_soon_threadsafe(enter.set)
