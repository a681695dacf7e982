"""Recognises each file by its content and hands it to its reader."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chatreport.errors import BadInput
from chatreport.sources.companyfacts import Filings, read_companyfacts
from chatreport.sources.documents import is_document
from chatreport.sources.folder import Holding, head
from chatreport.sources.tables import NotATable, Tables, read_tables

MAX_FILE_BYTES = 200_000_000
MAX_JSON_BYTES = 64_000_000
SHEETS = (".csv", ".tsv", ".xls", ".xlsx")  # the suffix only says which reader to ask first


@dataclass
class Contents:
    """What the files hold, each under its name relative to DATA."""

    filings: dict[str, Filings] = field(default_factory=dict)
    submissions: dict[str, dict[str, Any]] = field(default_factory=dict)
    tables: dict[str, Tables] = field(default_factory=dict)
    shared: set[str] = field(default_factory=set)  # files that are not the company's own
    documents: dict[str, Path] = field(default_factory=dict)  # found, but not yet read
    listed_name: str = ""  # from the SEC's list of tickers
    digests: dict[str, str] = field(default_factory=dict)
    unused: dict[str, str] = field(default_factory=dict)

    def set_aside(self, file: str, reason: str) -> None:
        for found in (self.filings, self.submissions, self.tables, self.documents):
            found.pop(file, None)
        self.unused[file] = reason.removeprefix(file).lstrip(": ")


def read_files(data: Path, holding: Holding) -> Contents:
    """A fault in the company's own statements or prices stops the run. Any other file is only set aside."""
    contents = Contents(shared={path.relative_to(data).as_posix() for path in holding.shared})
    for path in holding.own + holding.shared:
        file = path.relative_to(data).as_posix()
        try:
            _read(path, file, holding.id, contents)
        except NotATable as error:
            contents.set_aside(file, str(error))
        except (BadInput, OSError) as error:
            fault = error if isinstance(error, BadInput) else BadInput(f"{file}: {error.strerror}. Make it readable.")
            if file not in contents.shared:
                raise fault from None
            contents.set_aside(file, str(fault))
    return contents


def _read(path: Path, file: str, company_id: str, contents: Contents) -> None:
    size = path.stat().st_size
    if not 0 < size <= MAX_FILE_BYTES:
        contents.set_aside(file, f"larger than the limit of {MAX_FILE_BYTES // 10**6} MB" if size else "empty")
        return
    with path.open("rb") as opened:
        contents.digests[file] = hashlib.file_digest(opened, "sha256").hexdigest()
    if re.match(
        rb'[^\w\[]*\{(?=.*"cik"\s*:).*"(entityName|facts|entityType|tickers|filings)"\s*:', head(path), re.DOTALL
    ):
        _read_sec(path, file, contents)
    elif b'"cik_str"' in head(path) and size <= MAX_JSON_BYTES:
        listed = rf'"ticker"\s*:\s*"{re.escape(company_id)}"\s*,\s*"title"\s*:\s*"([^"\\]+)"'
        name = re.search(listed.encode(), path.read_bytes())
        contents.listed_name = name[1].decode(errors="ignore") if name else ""
    elif path.suffix.lower() not in SHEETS and is_document(path):
        contents.documents[file] = path
    else:
        try:
            contents.tables[file] = read_tables(path, file, company_id)
        except BadInput:
            if not is_document(path):
                raise
            contents.documents[file] = path


def _read_sec(path: Path, file: str, contents: Contents) -> None:
    if file in contents.shared:
        contents.set_aside(file, "an SEC file outside the company's folder")
        return
    if path.stat().st_size > MAX_JSON_BYTES:
        raise BadInput(f"{file} is larger than the limit of {MAX_JSON_BYTES // 10**6} MB. Give one company's facts.")
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{file} is damaged or cut short ({error}). Fetch it again.") from None
    if "facts" in content:
        contents.filings[file] = read_companyfacts(content, file)
    elif "name" in content:
        contents.submissions[file] = content
    else:
        contents.set_aside(file, "an SEC file, but neither companyfacts nor submissions")
