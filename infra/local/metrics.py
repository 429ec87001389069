"""Figures in Prometheus's text format. Its counts come from the log lines that are CloudWatch's metrics on AWS."""

import logging
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from infra import VERSION
from infra.local import database

# A line's `metric`, or else its level -> the counter, and what it counts.
COUNTERS = {
    "Games": ("onuw_games_total", "Games that reached a verdict."),
    "Conflicts": ("onuw_conflicts_total", "Writes that met another and were tried again."),
    "TelegramErrors": ("onuw_telegram_errors_total", "Sends and edits that Telegram refused or did not answer."),
    "ERROR": ("onuw_errors_total", "Errors in the log."),
}


class Metrics(logging.Handler):
    def __init__(self, db: Path) -> None:
        super().__init__()
        self._db, self._started = db, time.time()
        self._counts: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        self._counts.update({record.levelname, getattr(record, "metric", "")} & COUNTERS.keys())

    def text(self, checks: Mapping[str, bool]) -> str:
        passed = {f'{{check="{name}"}}': int(passed) for name, passed in checks.items()}
        families = [
            _family("onuw_healthy", "Whether each check of /health passes.", passed),
            _family("onuw_build_info", "The version.", {f'{{version="{VERSION}"}}': 1}),
            _family("onuw_database_bytes", "The database and its log.", {"": database.size(self._db)}),
            *(_family(name, what, {"": self._counts[key]}) for key, (name, what) in COUNTERS.items()),
            _family("process_cpu_seconds_total", "CPU time.", {"": round(time.process_time(), 2)}),
            _family("process_start_time_seconds", "When it started, in Unix time.", {"": int(self._started)}),
        ]
        return "".join(families)


def _family(name: str, what: str, samples: Mapping[str, float]) -> str:
    heading = f"# HELP {name} {what}\n# TYPE {name} {'counter' if name.endswith('_total') else 'gauge'}\n"
    return heading + "".join(f"{name}{labels} {value}\n" for labels, value in samples.items())
