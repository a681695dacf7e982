"""Files read as documents and passages."""

import hashlib
import re
from pathlib import Path
from typing import cast

from chatreport.errors import BadInput
from chatreport.labels import Label, highest
from chatreport.ledger import Company
from chatreport.passages import Document, Passage
from chatreport.sources.documents.cache import cached
from chatreport.sources.documents.formats import is_prose, sniff
from chatreport.sources.documents.mentions import is_about
from chatreport.sources.documents.parsed import Parsed, Unsettled
from chatreport.sources.tables.files import read_bytes

GLANCE = 20_000  # bytes
_TITLE_KEY = re.compile(r'"(?:title|headline|\w{0,2}标题)"\s*:', re.IGNORECASE)
_DATE_KEY = re.compile(r'"\w{0,30}(?:date|time|publish|url|link|时间|日期)\w{0,30}"\s*:', re.IGNORECASE)


def is_document(path: Path) -> bool:
    """Whether the file holds prose or news, rather than statements or prices."""
    with path.open("rb") as stream:
        data = stream.read(GLANCE)
    try:
        form, text = sniff(read_bytes(path, path.name) if data.startswith(b"PK") else _whole_lines(data), path.name)
    except BadInput:
        return False
    if form == "json":
        return bool(_TITLE_KEY.search(text) and _DATE_KEY.search(text))
    if form == "text":
        from chatreport.sources.documents.stories import is_table

        return is_table(text) or is_prose(text)
    return True


def _whole_lines(opening: bytes) -> bytes:
    """A file's first bytes, cut where no character is cut in two."""
    if len(opening) < GLANCE or b"\0" in opening:
        return opening
    last = re.search(rb"(?s).*[\n ,.]", opening)
    return last[0] if last else opening


def read_documents(
    path: Path, file: str, company: Company | None = None, label: Label = "public", cache: bool = True
) -> list[Document]:
    """The documents in a file, which `file` names in citations. With a company, stories about others are left out."""

    def parsed() -> list[Parsed]:
        from chatreport.sources.documents.parse import parse

        return parse(data, file)

    data = read_bytes(path, file)
    # Only public text is cached, so that no copy of the rest lies outside the labelled stores.
    found = cached(data, Path(file).name, parsed) if cache and label == "public" else parsed()
    kept = {one.digest: one for one in found if not (company and one.story) or is_about(one, company)}
    return [_document(one, file, company.id if company else one.company, label) for one in kept.values()]


def _document(parsed: Parsed, file: str, company: str, label: Label) -> Unsettled:
    label = highest([label, cast(Label, parsed.label or label)])
    name = _hex(parsed.digest, company)
    passages = [
        Passage(
            _hex(name, str(position)), text, name, parsed.title, parsed.kind, file, place, company, parsed.published,
            parsed.period_end, label, parsed.url, "outsider" if outsider else "company",
        )
        for position, (text, place, outsider) in enumerate(parsed.excerpts)
    ]  # fmt: skip
    return Unsettled(
        name, parsed.title, parsed.kind, file, company, parsed.published, parsed.period_end, label, passages,
        parsed=parsed,
    )  # fmt: skip


def _hex(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]
