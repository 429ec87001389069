"""Tries each part of a bot on this machine. It never polls and stores nothing, so a running bot does not notice."""

import asyncio
import json
import os
import shutil
import socket
import sqlite3
import time
from email.utils import mktime_tz, parsedate_tz

import httpx
from telegram.request import HTTPXRequest

from handlers.cli.doctor.checks import Doctor, Unwell
from handlers.cli.spelling import slips
from handlers.storage import owner
from handlers.storage.items import Stored
from infra.local import database
from infra.local.health import STALE, heard_at
from infra.local.hearing import HEARTBEAT
from infra.local.sqlite import Unusable
from infra.settings import HOW_TO_GET_A_TOKEN, Settings
from infra.store import Item
from infra.telegram import Telegram

MB = 1_000_000
LEAST_ROOM = 100 * MB
# Seconds. Players' phones count down to the times that the bot names.
CLOCK_SLACK = 5
FORMAT = Stored().format
SALVAGE = "`onuw restore` a backup, or `onuw export` what can be read and import it into a new file."
RENEW = "Get the current one from @BotFather and put it in TELEGRAM_BOT_TOKEN."
NO_TOKEN = f"TELEGRAM_BOT_TOKEN is not set here. Set it as for `onuw serve`. {HOW_TO_GET_A_TOKEN}"


def access(settings: Settings) -> tuple[str, str, str]:
    """The token, the Bot API's address, and what to do if the token is refused."""
    if not settings.token:
        raise SystemExit(NO_TOKEN)
    return settings.token, settings.api_url, RENEW


def examine(settings: Settings) -> None:
    running = database.in_use(settings.db)
    if not asyncio.run(LocalDoctor(settings).examine(running)):
        print("Mend what is marked MEND. This is the bot on this machine; for one on AWS, give --stack.")
        raise SystemExit(1)
    print("All is well." if running else "All is well. The bot is not running: `onuw serve` starts it.")


class LocalDoctor(Doctor):
    def __init__(self, settings: Settings) -> None:
        request = HTTPXRequest(httpx_kwargs={"event_hooks": {"response": [self._note_the_time]}})
        super().__init__(Telegram(settings.token, api_url=settings.api_url, request=request), RENEW)
        self.settings, self.db = settings, settings.db.absolute()
        self.ahead: float | None = None
        self.heard: int | None = None

    async def examine(self, running: bool) -> bool:
        for slip in slips():
            self.mend("Settings", slip)
        if await self.check("Token", self.token()):
            await self.check("Webhook", self.webhook())
        readable = await self.check("Database", self.database())
        await self.check("Disk", self.disk())
        if self.ahead is None:
            print("      Clock: not checked, since no reply from Telegram told the time.", flush=True)
        else:
            await self.check("Clock", self.clock(self.ahead))
        if self.settings.health and not running:
            await self.check("Port", self.port(*self.settings.health))
        if running and readable:
            await self.check("Bot", self.bot())
        return self.well

    async def token(self) -> str:
        if not self.settings.token:
            raise Unwell(NO_TOKEN)
        return await super().token()

    async def webhook(self) -> str:
        info = await self.telegram.call(self.telegram.bot.get_webhook_info())
        if info.url:
            # Not the address, which may hold a secret.
            raise Unwell(
                "Telegram sends this bot's updates to a webhook, so `onuw serve` gets none. Use another bot's token, "
                "or free this one with `onuw connect --undo` or the Bot API's deleteWebhook."
            )
        return f"there is none to keep updates from `onuw serve`. Updates waiting: {info.pending_update_count}."

    async def database(self) -> str:
        try:
            mode = self.db.stat().st_mode
            count, marks = self._read()
        except FileNotFoundError:
            return f"there is none yet at {self.db}. `onuw serve` makes it."
        except database.Broken as broken:
            raise Unwell(f"{broken} {SALVAGE}") from None
        except Unusable as unusable:
            raise Unwell(f"{unusable} ONUW_DB chooses the file.") from None
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise Unwell(f"cannot read {self.db}: {cause}. Check ONUW_DB, and run this as the bot's user.") from None
        self.heard, theirs = heard_at(marks.get(HEARTBEAT)), owner.marked(marks.get(owner.OWNER))
        if theirs and self.settings.token and theirs != (ours := owner.id_in(self.settings.token)):
            raise Unwell(f"`onuw serve` will refuse it. {owner.refusal(str(self.db), theirs, ours)}")
        if os.name == "posix" and mode & 0o077:
            raise Unwell(f"other users may open {self.db}, which holds live cards. Give it `chmod 600`.")
        return f"{self.db} is sound. Items: {count}."

    def _read(self) -> tuple[int, dict[str, Item]]:
        """How many items there are, and the two that tell of the bot itself."""
        count, marks, damaged = 0, {}, []
        with database.opened(self.db) as db:
            if not database.is_sound(db):
                raise database.Broken(f"{self.db} is damaged.")
            db.text_factory = lambda text: text.decode(errors="replace")
            for key, body in db.execute("SELECT key, body FROM items"):
                count += 1
                try:
                    if json.loads(body).get("format", FORMAT) > FORMAT:
                        raise Unwell(f"a newer onuw wrote {key}, so upgrade this one.")
                except (ValueError, TypeError, AttributeError):
                    damaged.append(key)
                if key in (HEARTBEAT, owner.OWNER):
                    marks[key] = Item(body, 0)
        if damaged:
            raise database.Broken(f"{len(damaged)} of {count} items cannot be read, such as {damaged[0]}.")
        return count, marks

    async def disk(self) -> str:
        file = database.parts(self.db)[0]
        if not os.path.isdir(folder := file.parent):
            raise Unwell(f"there is no folder {folder}. Make it, or set ONUW_DB.")
        for path in (folder, *filter(os.path.exists, database.parts(file))):
            if not os.access(path, os.W_OK):
                raise Unwell(f"this user cannot write to {path}, and the bot has to.")
        # A backup or a restore takes as much again.
        free, wanted = shutil.disk_usage(folder).free, max(LEAST_ROOM, 2 * database.size(file))
        if free < wanted:
            raise Unwell(f"only {free // MB} MB are free in {folder}. Keep {wanted // MB} MB: a full disk stops play.")
        return f"{free // MB:,} MB are free in {folder}."

    async def clock(self, ahead: float) -> str:
        if abs(ahead) > CLOCK_SLACK:
            raise Unwell(
                f"it is {abs(ahead):,.0f} s {'ahead of' if ahead > 0 else 'behind'} Telegram's, so players "
                "see wrong countdowns. Let the system set it, as with `timedatectl set-ntp true`."
            )
        return f"it is within {CLOCK_SLACK} s of Telegram's."

    async def port(self, host: str, port: int) -> str:
        try:
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as listener:
                # As the bot does, so that its own last connections are not in the way.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                listener.bind((host, port))
        except OSError as error:
            raise Unwell(f"cannot listen on port {port} of {host}: {error.strerror}. ONUW_HEALTH chooses it.") from None
        return f"{port} of {host} is free for /health and /metrics."

    async def bot(self) -> str:
        if self.heard is None or (ago := max(0, int(time.time()) - self.heard)) > STALE:
            raise Unwell(
                "a program has the database open, but for over a minute no bot has heard from Telegram and stored "
                "that. The log of `onuw serve` says why."
            )
        return f"it is running, and heard from Telegram {ago} s ago."

    async def _note_the_time(self, response: httpx.Response) -> None:
        if date := parsedate_tz(response.headers.get("Date")):
            # The header drops the fraction of its second.
            self.ahead = time.time() - mktime_tz(date) - 0.5
