"""Parsed files, kept as JSON under CHATREPORT_HOME and found again by their content."""

import hashlib
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from chatreport.settings import home
from chatreport.sources.documents.parsed import Parsed, Table
from chatreport.sources.documents.prose import Excerpt

FORMAT = 1


@cache
def _reader() -> bytes:
    """An entry is only as good as the code and wording that made it."""
    sources = sorted(path for path in Path(__file__).parent.iterdir() if path.suffix in (".py", ".yaml"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).digest()


def _entry(data: bytes, name: str) -> Path:
    key = hashlib.sha256(data)
    key.update(name.encode(errors="replace"))  # a file's name can give its date
    return home() / "documents" / f"{key.hexdigest()}.json"


def _stamp() -> str:
    return f"{FORMAT}-{_reader().hex()[:12]}"


def cached(data: bytes, name: str, parse: Callable[[], list[Parsed]]) -> list[Parsed]:
    entry = _entry(data, name)
    with suppress(OSError, ValueError, KeyError, TypeError):
        if (saved := orjson.loads(entry.read_bytes()))["format"] == _stamp():
            return [_restored(fields) for fields in saved["documents"]]
    documents = parse()
    if all(document.label in ("", "public") for document in documents):
        with suppress(OSError):  # a full disk only costs time
            _save(entry, orjson.dumps({"format": _stamp(), "documents": documents}, default=list))
    return documents


def _save(entry: Path, content: bytes) -> None:
    entry.parent.mkdir(exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=entry.parent, suffix=".part", delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(entry)


def _restored(fields: dict[str, Any]) -> Parsed:
    days: dict[str, Any] = {
        name: date.fromisoformat(fields[name]) for name in ("published", "period_end") if fields[name]
    }
    nested: dict[str, Any] = {
        "fiscal": tuple(fields["fiscal"]) if fields["fiscal"] else None,
        "excerpts": [Excerpt(*excerpt) for excerpt in fields["excerpts"]],
        "tables": [Table(**table) for table in fields["tables"]],
    }
    return Parsed(**fields | days | nested)
