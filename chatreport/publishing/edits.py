"""Tell the files that a person has changed since they were published, so that a new report does not destroy them."""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from chatreport.publishing import record

EDITABLE = (".docx", ".md", ".xlsx", ".pdf", ".html")


def _digest(content: str | bytes) -> str:
    """An Office file is known by its parts, less the one that says when it was made."""
    data = content.encode() if isinstance(content, str) else content
    if data.startswith(b"PK"):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as parts:
            data = repr([(p.filename, p.CRC) for p in parts.infolist() if p.filename != "docProps/core.xml"]).encode()
    return hashlib.sha256(data).hexdigest()


def digests(documents: Mapping[str, str | bytes]) -> dict[str, str]:
    return {name: _digest(content) for name, content in documents.items() if name.endswith(EDITABLE)}


def untouched(out: Path) -> set[str]:
    """The documents in `out` that are still as its report.json says they were written."""
    recorded = record.digests_in(out)
    return {path.name for path in out.glob("*") if path.name in recorded and _read(path) == recorded[path.name]}


def _read(path: Path) -> str:
    with suppress(OSError):
        return _digest(path.read_bytes())
    return ""


def keeping(out: Path, names: Iterable[str]) -> dict[str, str]:
    """For each of these files that is in `out`, and the charts that a Markdown file needs: where its copy goes."""
    kept = [name for name in names if (out / name).is_file()]
    if "report.md" in kept:
        kept += [name for name in record.pictures_in(out) if (out / name).is_file()]
    folder = next(name for number in count(1) if not (out / (name := f"edited-{number}")).exists())
    return {name: f"{folder}/{name}" for name in kept}
