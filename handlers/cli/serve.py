"""`onuw serve`: a real bot on this machine, with long polling and SQLite."""

import argparse
import sqlite3
from contextlib import AbstractAsyncContextManager, closing, nullcontext

from handlers.cli.spelling import slips
from handlers.hosts.local import LocalBot, run_until_stopped
from handlers.storage import owner
from infra import logs
from infra.local.connections import Connections
from infra.local.health import Endpoint, Health
from infra.local.metrics import Metrics
from infra.local.polling import SecondCopy, WebhookSet
from infra.local.sqlite import SqliteStore, Unusable
from infra.messages import WrongToken
from infra.settings import HOW_TO_GET_A_TOKEN, Settings
from infra.telegram import API_URL, Telegram
from infra.timers import Clock

SETTINGS = """settings, from the environment:
  TELEGRAM_BOT_TOKEN  the token from @BotFather
  ONUW_DB             the file that holds games and stats (default: onuw.db)
  ONUW_ALLOWED_CHATS  ids of the only chats that may play (default: any chat)
  ONUW_OWNER          your own id, to manage the bot from its chat (send it /id)
  ONUW_HEALTH         a port on 127.0.0.1, or HOST:PORT, for /health and /metrics (default: none)
  TELEGRAM_API_URL    a Bot API server of your own (default: Telegram's)"""


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = SETTINGS, argparse.RawDescriptionHelpFormatter
    parser.add_argument(
        "--new-bot", action="store_true", help=f"take over another bot's database: {owner.COST_OF_A_MOVE}"
    )


def run(options: argparse.Namespace) -> None:
    for slip in slips():
        print(slip, flush=True)
    settings = Settings.read()
    if not settings.token:
        raise SystemExit(f"Set TELEGRAM_BOT_TOKEN to your bot's token. {HOW_TO_GET_A_TOKEN}")
    logs.configure()
    try:
        with closing(SqliteStore(settings.db)) as store:
            run_until_stopped(_serve(settings, store, options.new_bot))
    except Unusable as unusable:
        raise SystemExit(f"{unusable} ONUW_DB chooses the file.") from None
    except sqlite3.Error as error:
        raise SystemExit(f"Cannot use the database {settings.db}: {error}.") from None
    except WrongToken:
        server = "Telegram" if settings.api_url == API_URL else "The server at TELEGRAM_API_URL"
        raise SystemExit(f"{server} refused the token in TELEGRAM_BOT_TOKEN. {HOW_TO_GET_A_TOKEN}") from None
    except WebhookSet:
        raise SystemExit(
            "This bot has a webhook, so it already runs somewhere else. Use another bot's token, "
            "or free this one with `onuw connect --undo` or the Bot API's deleteWebhook."
        ) from None
    except SecondCopy:
        raise SystemExit("Another copy of this bot is already running. Stop it, or use another bot's token.") from None


async def _serve(settings: Settings, store: SqliteStore, new_bot: bool) -> None:
    async with Connections() as connections:
        telegram = Telegram(settings.token, api_url=settings.api_url, request=connections)
        bot = LocalBot(store, telegram, Clock(), settings.allowed_chats, settings.owners)
        async with _endpoint(settings, bot):
            await bot.connect()
            # Only now, so that a mistyped token neither marks nor moves anything.
            await _own(store, settings, new_bot)
            how = "Add it to a group and send /startgame. Ctrl-C stops it."
            print(f"@{telegram.username} is running. {how}", flush=True)
            await bot.run()


def _endpoint(settings: Settings, bot: LocalBot) -> AbstractAsyncContextManager[None]:
    if not settings.health:
        return nullcontext()
    health = Health(bot.services.hearing, bot.services.store, bot.services.clock)
    try:
        return Endpoint(settings.health, health, Metrics(settings.db)).serving()
    except OSError as error:
        host, port = settings.health
        raise SystemExit(f"Cannot listen on port {port} of {host}: {error.strerror}. ONUW_HEALTH chooses it.") from None


async def _own(store: SqliteStore, settings: Settings, new_bot: bool) -> None:
    bot, before = owner.id_in(settings.token), await owner.owner_of(store)
    if before and before != bot:
        if not new_bot:
            raise Unusable(owner.refusal(str(settings.db), before, bot))
        await owner.move(store)
    await owner.mark(store, bot)
