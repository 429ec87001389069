"""A step of the build: cuts botocore's service models down to what the functions use. A cold start reads them."""

import gzip
import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SERVICES = ("dynamodb", "scheduler", "sqs", "ssm")
# SSM has about 150 operations, and a tap waits while they are loaded.
ONLY = {"ssm": ("GetParameter",)}


def trim(models: Path) -> None:
    for service in models.iterdir():
        if service.is_dir() and service.name not in SERVICES:
            shutil.rmtree(service)
    for packed in models.glob("*/*/service-2.json.gz"):
        model = json.loads(gzip.decompress(packed.read_bytes()), object_hook=_without_prose)
        if names := ONLY.get(packed.parts[-3]):
            model["operations"] = {name: model["operations"][name] for name in names}
            model["shapes"] = dict(_shapes_of(model["operations"], model["shapes"]))
        packed.with_suffix("").write_text(json.dumps(model))
        packed.unlink()


def _shapes_of(part: object, shapes: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    if isinstance(part, dict) and (name := part.get("shape")):
        yield name, shapes[name]
        yield from _shapes_of(shapes[name], shapes)
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _shapes_of(inner, shapes)


def _without_prose(part: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in part.items() if name != "documentation"}


if __name__ == "__main__":
    trim(Path(sys.argv[1]))
