"""A file's bytes, parsed into documents."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import get_args

from chatreport.errors import BadInput
from chatreport.labels import LABELS
from chatreport.passages import Kind
from chatreport.sources.documents import identify, stated, stories
from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.calls import spoken, turns
from chatreport.sources.documents.formats import Part, is_prose, parts, sniff
from chatreport.sources.documents.outline import Outline
from chatreport.sources.documents.parsed import Parsed, Table
from chatreport.sources.documents.prose import excerpts
from chatreport.sources.documents.wording import pattern


def parse(data: bytes, file: str) -> list[Parsed]:
    form, text = sniff(data, file)
    if form == "feed":
        return stories.stories(stories.feed_records(text), file)
    if form == "json" and (records := stories.json_records(text, file)):
        return stories.stories(records, file)
    if form == "text" and stories.is_table(text):
        return stories.stories(stories.table_records(text, file), file)
    if form == "json" or (form == "text" and not is_prose(text)):
        raise BadInput(f"{file}: holds neither prose nor news. A table of news needs a title column and a date.")
    return [_document(part, file) for part in parts(form, data, text, file)]


def _document(part: Part, file: str) -> Parsed:
    blocks, name = part.blocks, PurePath(file).name
    head, call = identify.head_of(blocks), turns(blocks)
    kind, form = identify.kind_of(head, part.declared.get("type", ""), bool(call))
    period_end, fiscal = stated.period_of(head, form, name) if form else (None, None)
    found = spoken(call) if kind == "transcript" else excerpts(blocks, kind)
    document = Parsed(
        digest=hashlib.sha256(repr([(block.text, block.rows) for block in blocks]).encode()).hexdigest(),
        kind=kind,
        title=identify.cited(form, fiscal) if form else identify.headline(blocks, name),
        form=form,
        published=stated.published_in(blocks, head, kind, name),
        period_end=period_end,
        fiscal=fiscal,
        opening=" ".join(head),
        excerpts=found,
        tables=list(_revenue_tables(blocks)) if form else [],
    )
    document = _as_declared(document, part.declared, file)
    if document.kind in ("news", "research", "note"):  # only the company speaks for the company
        return replace(document, excerpts=[excerpt._replace(outsider=True) for excerpt in found])
    return document


def _as_declared(document: Parsed, declared: dict[str, str], file: str) -> Parsed:
    """What front matter or a bundle's header says outranks what was read between the lines."""
    for name, allowed in (("kind", get_args(Kind)), ("label", LABELS)):
        if declared.get(name, allowed[0]).lower() not in allowed:
            raise BadInput(f"{file}, front matter: {name} is {declared[name]!r}. Use one of {', '.join(allowed)}.")
    changes: dict = {name: declared[name] for name in ("title", "company") if declared.get(name)}
    changes |= {name: declared[name].lower() for name in ("kind", "label") if name in declared}
    if re.match(r"https?://", declared.get("url", "")):
        changes["url"] = declared["url"]
    if day := declared.get("filed") or declared.get("date"):
        changes["published"] = stated.declared_day(day, f"{file}, date")
    if period := declared.get("period"):
        year = re.fullmatch(r"(?i)(?:FY ?)?(?:20)?(\d\d)年?", period)
        fiscal = (2000 + int(year[1]), 4) if year else stated.fiscal_in(period)
        changes |= {
            "fiscal": fiscal,
            "period_end": None if fiscal else stated.declared_day(period, f"{file}, period"),
        }
    if "title" in changes:
        changes["form"] = ""
    return replace(document, **changes)


def _revenue_tables(blocks: list[Block]) -> Iterator[Table]:
    outline = Outline(formal=True)
    for at, block in enumerate(blocks):
        outline.enter(block)
        if block.kind == "table":
            caption = "\n".join(above.text[-300:] for above in blocks[max(at - 4, 0) : at] if above.text)
            if pattern("revenue").search(" ".join([caption, *map(" ".join, block.rows)])):
                yield Table(block.rows, outline.place(block), caption)
