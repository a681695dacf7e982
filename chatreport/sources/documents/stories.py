"""Files of many short items: news feeds, and tables of news, announcements or brokers' summaries."""

import csv
import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

import orjson

from chatreport.errors import BadInput
from chatreport.passages import Kind
from chatreport.sources.documents.html import plain
from chatreport.sources.documents.parsed import Parsed
from chatreport.sources.documents.prose import MAX_PASSAGE, Excerpt, cut, substantial
from chatreport.sources.documents.stated import declared_day
from chatreport.sources.documents.text import finished, is_chinese, join, sentences, tidy
from chatreport.sources.documents.wording import pattern, wording
from chatreport.sources.tables.dates import day, day_order
from chatreport.sources.tables.files import split

Record = dict[str, str]


def feed_records(text: str) -> list[Record]:
    import feedparser

    # A stream, because feedparser would take a string for an address to fetch.
    body = re.sub(r"^\s*<\?xml[^>]*>", "", text).encode()
    feed = feedparser.parse(io.BytesIO(body), sanitize_html=False, resolve_relative_uris=False)
    records = []
    for entry in feed.entries:
        when = entry.get("published_parsed") or dict(entry).get("updated_parsed")
        records.append(
            {
                "title": entry.get("title", ""),
                "text": (entry.get("content") or [{}])[0].get("value") or entry.get("summary", ""),
                "date": date(*when[:3]).isoformat() if when else "",
                "url": entry.get("link", ""),
                "publisher": entry.get("source", {}).get("title") or feed.feed.get("title", ""),
            }
        )
    return records


def json_records(text: str, file: str) -> list[Record]:
    """The longest list of items, bare or under a key or two, or JSON Lines."""
    lines = text.strip().split("\n")
    one_a_line = len(lines) > 1 and all(line.rstrip().endswith("}") for line in lines if line.strip())
    try:
        value = [orjson.loads(line) for line in lines if line.strip()] if one_a_line else orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise BadInput(f"{file}: not valid JSON ({error}). Download or export it again.") from error
    lists = ([_flat(item) for item in found if isinstance(item, dict)] for found in _lists(value))
    return max((records for records in lists if any(map(has_stories, records[:20]))), key=len, default=[])


def _lists(value: Any, depth: int = 3) -> Iterator[list[Any]]:
    if isinstance(value, list):
        yield value
    elif isinstance(value, dict) and depth:
        for inner in value.values():
            yield from _lists(inner, depth - 1)


def _flat(item: dict[str, Any]) -> Record:
    """Vendors wrap an item in "content", and a publisher or an address in an object of its own."""
    fields = item["content"] if isinstance(item.get("content"), dict) else item
    named = {
        key: value.get("name") or value.get("displayName") or value.get("url") if isinstance(value, dict) else value
        for key, value in fields.items()
    }
    return {_key(key): str(value) for key, value in named.items() if isinstance(value, str | int | float)}


def is_table(text: str) -> bool:
    """Whether the text is a table of stories. Only the lines in which a header may stand are looked at."""
    with suppress(BadInput):
        return any(_header(row) for line in text[:20_000].splitlines()[:20] if line for row in _rows(line, ""))
    return False


def _rows(text: str, file: str) -> list[list[str]]:
    try:
        return split(text)
    except csv.Error as error:
        raise BadInput(f"{file}: cannot be read as a table: {error}. Check its quotes, or split it.") from error


def _header(row: list[str]) -> list[str]:
    return names if has_stories(dict.fromkeys(names := [_key(cell) for cell in row], "")) else []


def table_records(text: str, file: str) -> list[Record]:
    rows = _rows(text, file)
    for at, row in enumerate(rows[:20]):
        if names := _header(row):
            return [dict(zip(names, cells, strict=False)) for cells in rows[at + 1 :] if cells != row]
    return []


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def has_stories(record: Record) -> bool:
    present = {role for role, names in wording()["columns"].items() if any(name in record for name in names)}
    return "title" in present and bool(present & {"text", "url", "date"})


def _field(record: Record, role: str) -> str:
    return next((text for name in wording()["columns"][role] if (text := record.get(name, "").strip())), "")


def stories(records: list[Record], file: str) -> list[Parsed]:
    names = list(records[0]) if records else []
    kinds: dict[Kind, str] = {"research": "research_columns", "filing": "announcement_columns"}
    kind: Kind = next((kind for kind, columns in kinds.items() if any(map(pattern(columns).search, names))), "news")
    days = _days([_field(record, "date") for record in records], file)
    found = (_story(record, kind, published) for record, published in zip(records, days, strict=True))
    return [story for story in found if story.excerpts]


def _days(texts: list[str], file: str) -> Iterator[date | None]:
    """One date with a 13th day settles whether the whole column puts days or months first."""
    day_first = day_order(texts)
    for number, text in enumerate(texts, 1):
        try:
            yield _day(text, day_first)
        except ValueError:
            yield declared_day(text, f"{file}, item {number}")


def _day(text: str, day_first: bool | None) -> date | None:
    if re.fullmatch(r"1\d{9}(?:\d{3})?", text):  # Unix time
        return datetime.fromtimestamp(int(text[:10]), UTC).date()
    if re.fullmatch(r"[3-6]\d{4}(?:[.,]\d+)?", text):  # a spreadsheet's count of days
        return date(1899, 12, 30) + timedelta(int(text[:5]))
    return day(text, day_first)


def _story(record: Record, kind: Kind, published: date | None) -> Parsed:
    publisher, body = tidy(_field(record, "publisher")), plain(_field(record, "text"))
    title = tidy(plain(_field(record, "title"))).removesuffix(f" - {publisher}")
    texts, code, url = _texts(title, body, kind), _field(record, "code"), _field(record, "url")
    return Parsed(
        digest=hashlib.sha256(f"{title}\n{body}\n{published}".encode(errors="replace")).hexdigest(),
        kind=kind,
        title=(title or next(iter(sentences(" ".join(texts[:1]))), ""))[:200],
        published=published,
        url=url if re.match(r"https?://", url) else "",
        company=code.zfill(6) if code.isdecimal() and len(code) != 5 else code,  # a spreadsheet drops leading zeros
        story=True,
        excerpts=[Excerpt(text, publisher[:80], kind != "filing") for text in texts],
    )


def _texts(title: str, body: str, kind: Kind) -> list[str]:
    paragraphs = [tidy(line) for line in body.splitlines() if line.strip()]
    if paragraphs and kind == "news":
        paragraphs[-1] = _without_cut_off_end(paragraphs[-1])
    texts = [text for paragraph in _joined(paragraphs) for text in cut(paragraph) if substantial(text)]
    if kind == "research" or not re.search(r"\w", title):
        return texts
    headline = title if finished(title) else title + ("。" if is_chinese(title) else ".")
    if texts and texts[0].startswith(title):
        return texts
    return [headline[:MAX_PASSAGE], *texts]


def _without_cut_off_end(paragraph: str) -> str:
    """Feeds stop in the middle of a sentence, and half a figure is a wrong figure."""
    *whole, last = sentences(paragraph) or [""]
    return paragraph if finished(last) and not last.endswith("..") else " ".join(whole)


def _joined(paragraphs: list[str]) -> Iterator[str]:
    """Summaries copied from PDFs break lines in mid-sentence, and put a lead-in on a line of its own."""
    run = ""
    for paragraph in paragraphs:
        run = join(run, paragraph)
        if finished(paragraph) or len(run) > 2000 or not is_chinese(run):
            yield run
            run = ""
    yield run
