"""Finds settings whose names are mistyped. Unnoticed, one could leave a private bot open, or a new database in use."""

import os
from collections.abc import Mapping
from difflib import get_close_matches

from infra.settings import NAMES

# High enough to pass over other programs' variables, such as a Bot API server's TELEGRAM_API_ID.
LIKENESS = 0.85


def slips(environment: Mapping[str, str] = os.environ) -> list[str]:
    """A sentence for each. It names no value, which could be the token."""
    return [
        f"{typed!r} is not a setting, so it does nothing. Did you mean {meant}?"
        for typed in sorted(environment)
        for meant in get_close_matches(typed.strip().upper(), NAMES, 1, LIKENESS)
        if meant not in environment
    ]
