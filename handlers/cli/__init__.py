"""The `onuw` command. Each subcommand is a module here, imported only when it is asked for.

A module has `arguments(parser)` and `run(options)`, and fails with `sys.exit(message)`.
"""

import argparse
import sys
from importlib import import_module

from infra import VERSION

COMMANDS = {
    "demo": "play in the browser, with no token or account",
    "serve": "run a real bot on this machine",
    "replay": "tell the story of a game record",
    "simulate": "let computer players play, and print who wins",
    "connect": "point a Telegram bot at the stack on AWS",
    "doctor": "check a bot, on this machine or on AWS, and say what to mend",
    "backup": "copy the database, even while the bot runs",
    "restore": "put a backup in the database's place",
    "export": "write settings, stats and games to a file",
    "import": "read an exported file into a store",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="onuw", description="Hosts One Night Ultimate Werewolf on Telegram.")
    parser.add_argument("--version", action="version", version=f"onuw {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if sys.argv[1:2] == [name]:
            module = import_module(f"handlers.cli.{name}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args()
    try:
        options.run(options)
    except KeyboardInterrupt:
        sys.exit(130)
    except MemoryError:
        sys.exit("There is not enough memory for this.")
    except BrokenPipeError:
        # The reader left, as `head` does. Closing stderr keeps Python from complaining at exit.
        sys.stderr.close()
