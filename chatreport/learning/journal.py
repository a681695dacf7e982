"""Results kept on disk as they come, so that an interrupted job does no work twice."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from chatreport.settings import write_whole

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def once(file: Path, kind: type[T], make: Callable[[], T]) -> T:
    adapter = TypeAdapter(kind)
    if not file.exists():
        write_whole(file, adapter.dump_json(make(), indent=1).decode())
    return adapter.validate_json(file.read_bytes())
