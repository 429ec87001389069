"""`onuw doctor`: tries each part of a bot, and says what to mend."""

from argparse import ArgumentParser, Namespace

from handlers.cli.doctor import aws
from infra.aws.stack import add_options


def arguments(parser: ArgumentParser) -> None:
    add_options(parser)


def run(options: Namespace) -> None:
    aws.examine(options.stack, options.region)
    print("All is well.")
