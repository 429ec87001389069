"""A whole store as a file of JSON lines: a heading, one line for each item, and a count that shows nothing was cut."""

import json
from collections.abc import AsyncIterator, Iterator
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from pydantic_core import from_json

HEADING = {"onuw_export": 1}
LONGEST_LINE = 16 * 2**20


class Damaged(Exception):
    """The text is one line, for a person."""


async def write(path: Path, items: AsyncIterator[tuple[str, str]]) -> tuple[int, list[str]]:
    """Returns how many items it wrote, and the keys of those that it left out because `read` would refuse them."""
    count, damaged = 0, []
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps(HEADING), file=file)
        async for key, body in items:
            if key and isinstance(item := _parse(body.encode()), dict):
                print(compact({"key": key, "item": item}), file=file)
                count += 1
            else:
                damaged.append(key)
        print(json.dumps({"items": count}), file=file)
    return count, damaged


def read(path: Path) -> dict[str, dict[str, Any]]:
    items: dict[str, dict[str, Any]] = {}
    with path.open("rb") as file:
        lines = _lines(file)
        match next(lines, None):
            case _, heading if heading == HEADING:
                pass
            case _, {"onuw_export": _}:
                raise Damaged("a newer onuw wrote it, so upgrade this one")
            case _:
                raise Damaged("it is not a file from `onuw export` (a backup goes to `onuw restore`)")
        counted = None
        for number, line in lines:
            match line:
                case {"key": str(key), "item": dict(item)} if key and key not in items:
                    items[key] = item
                case {"items": int(count)}:
                    counted = count
                case _:
                    raise Damaged(f"line {number} is damaged")
    if counted != len(items):
        raise Damaged("it is cut short" if counted is None else f"it should hold {counted} items, not {len(items)}")
    return items


def compact(item: object) -> str:
    return json.dumps(item, ensure_ascii=False, separators=(",", ":"))


def _lines(file: BinaryIO) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), b""), 1):
        if len(line) > LONGEST_LINE:
            raise Damaged(f"line {number} is over {LONGEST_LINE // 2**20} MB, which no item is")
        if line.strip():
            yield number, _parse(line)


def _parse(line: bytes) -> object:
    """With the parser that reads stored items: unlike `json`, it refuses a lone surrogate, which no store can hold."""
    try:
        return from_json(line.decode("utf-8-sig"))
    except ValueError:
        return None
