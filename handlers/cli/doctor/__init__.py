"""`onuw doctor`: tries each part of a bot, and says what to mend."""

import os
from argparse import ArgumentParser, Namespace

from handlers.cli.doctor import aws, chat, local
from infra.aws.stack import SAVED, add_options, explained, sign_in
from infra.local import database
from infra.settings import Settings, read_db


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--local", action="store_true", help="check the bot on this machine, even beside a stack")
    add_options(parser, stack="check this stack on AWS (default: a bot on this machine, or as in samconfig.toml)")
    chat.add_option(parser)


def run(options: Namespace) -> None:
    if options.chat:
        access = local.access(Settings.read()) if is_local(options) else aws.access(options.stack, options.region)
        chat.examine(*access, *options.chat)
    elif is_local(options):
        local.examine(Settings.read())
    else:
        aws.examine(options.stack, options.region)
        print("All is well.")


def is_local(options: Namespace) -> bool:
    """A bot that has moved leaves its database or its samconfig.toml behind, so one that is running comes first."""
    if options.stack or options.region:
        if options.local:
            raise SystemExit("--local is for this machine, and --stack and --region are for AWS. Choose one.")
        return False
    db = read_db()
    if options.local or database.in_use(db):
        return True
    if SAVED.exists():
        if os.path.exists(db):
            print(f"      Checking the stack in {SAVED}. For the stopped bot in {db}, add --local.", flush=True)
        return False
    if os.path.exists(db) or os.environ.get("ONUW_DB"):
        return True
    with explained():
        return not sign_in(None).session.region_name
