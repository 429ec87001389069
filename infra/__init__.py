"""Stores, timers and the Telegram client. Nothing here knows the game."""

# Not read from the install's metadata, which in a clone stays as it was before a `git pull`.
VERSION = "0.2.0"
