"""The record of all that is known, in one SQLite file. The graph and the vectors are indexes that follow it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from filelock import FileLock

from chatreport.errors import ChatReportError
from chatreport.labels import LABELS, highest
from chatreport.passages import Passage
from knowledge.keywords import language, terms
from knowledge.records import Record
from knowledge.view import VISIBLE, View, day, number

FORMAT = 1
WAIT = 600  # seconds for another process's write

PASSAGE = """SELECT p.n, p.id, p.text, p.place, p.url, p.speaker, p.lang, d.n AS copy, d.id AS document, d.title,
                    d.kind, d.file, d.company, d.published, d.period_end, d.level, d.known
             FROM passages p JOIN documents d ON d.n = p.document"""
# Vendors round fiscal period ends to month ends.
SAME_PERIOD = "(:period_end IS NULL OR abs(julianday(d.period_end) - julianday(:period_end)) <= 7)"


class Catalog:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder, self.file = folder, folder / "catalog.sqlite"
        with FileLock(folder / "catalog.lock"), self.connect() as db:
            found = db.execute("PRAGMA user_version").fetchone()[0]
            if found == 0:
                schema = Path(__file__).with_name("schema.sql").read_text("utf-8")
                db.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;")
            elif found != FORMAT:
                raise ChatReportError(
                    f"{self.file} is in format {found}, and this version reads format {FORMAT}. "
                    "Use the version that wrote it, or set CHATREPORT_HOME to a new folder and ingest again."
                )
            self.id: str = db.execute("SELECT id FROM archive").fetchone()[0]

    @contextmanager
    def connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.file, timeout=WAIT, isolation_level=None)) as db:
                db.row_factory = sqlite3.Row
                db.create_function("terms", 1, terms, deterministic=True)
                db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
                yield db
        except sqlite3.DatabaseError as error:
            raise ChatReportError(f"{self.file}: {error}.") from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: an interrupted write leaves nothing behind."""
        with self.connect() as db:
            db.execute("PRAGMA cache_size = -65536")
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    def rows(self, query: str, parameters: dict[str, Any] | None = None) -> list[sqlite3.Row]:
        with self.connect() as db:
            return db.execute(query, parameters or {}).fetchall()

    def revision(self) -> int:
        """Counts changes to the archive, and not to DATA documents."""
        return self.rows("SELECT revision FROM archive")[0][0]

    def column(self, table: str, name: str, numbers: list[int]) -> dict[int, Any]:
        """One column of some rows, by their numbers. These must come from a query that applied a view."""
        query = f"SELECT n, {name} FROM {table} WHERE n IN (SELECT value FROM json_each(:numbers))"
        return dict(map(tuple, self.rows(query, {"numbers": json.dumps(numbers)}))) if numbers else {}

    def latest(self) -> int:
        """The number of the last change."""
        return self.rows("SELECT coalesce(max(n), 0) FROM changes")[0][0]

    def changes(self, after: int, limit: int) -> list[sqlite3.Row]:
        """(n, document) for the documents that were added, relabelled or removed after change number `after`."""
        return self.rows(
            "SELECT n, document FROM changes WHERE n > :after ORDER BY n LIMIT :limit", {"after": after, "limit": limit}
        )

    def data_stamps(self, ids: Iterable[str]) -> set[str]:
        query = "SELECT stamp FROM documents WHERE +source IS NULL AND id IN (SELECT value FROM json_each(:ids))"
        return {row[0] for row in self.rows(query, {"ids": json.dumps(list(ids))})}

    def keep_data(self, records: Iterable[Record]) -> None:
        """Store a run's DATA documents, each in place of any earlier reading of it for the same company."""
        with self.writing() as db:
            for record in records:
                same = "FROM documents WHERE +source IS NULL AND id = ? AND company = ?"
                identity = (record.document.id, record.document.company)
                if not db.execute(f"SELECT 1 {same} AND stamp = ?", (*identity, record.stamp)).fetchone():
                    db.execute(f"DELETE {same}", identity)
                    insert(db, record, None, date.min)

    def forget_data(self) -> None:
        with self.writing() as db:
            db.execute("DELETE FROM documents WHERE source IS NULL")

    def compact(self) -> None:
        """Until its segments are merged, the keyword index still holds the words of what was removed."""
        with self.connect() as db:
            db.executescript("INSERT INTO words (words) VALUES ('optimize'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def passages(self, view: View, column: str, values: Iterable[str | int]) -> list[sqlite3.Row]:
        """Visible passages by their `n` or `id`. Of two copies, the run's own comes first."""
        wanted = f"p.{column} IN (SELECT value FROM json_each(:values))"
        given = view.sql | {"values": json.dumps(list(values))}
        return self.rows(f"{PASSAGE} WHERE {wanted} AND {VISIBLE} ORDER BY d.source, p.n", given)

    def about(self, view: View, company: str, kinds: Iterable[str]) -> list[sqlite3.Row]:
        wanted = "d.company = :company AND d.kind IN (SELECT value FROM json_each(:kinds))"
        given = view.sql | {"company": company, "kinds": json.dumps(list(kinds))}
        return self.rows(f"{PASSAGE} WHERE {wanted} AND {VISIBLE} GROUP BY p.id ORDER BY p.n", given)


def insert(db: sqlite3.Connection, record: Record, source: int | None, undated: date, floor: int = 0) -> None:
    """Store one copy of a document, at level `floor` or above. If it has no date, it is known from `undated`."""
    document = record.document
    content = number("\n".join(passage.text for passage in document.passages) or document.id)
    declared = LABELS.index(highest([document.label, *(passage.label for passage in document.passages)]))
    level = max(declared, floor)
    known = day(document.published or (date.min if record.timeless else undated))
    described = (document.company, document.kind, document.title, document.file)
    copy = db.execute(
        "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (source, document.id, record.stamp, content, declared, level, level, known, *described,
         iso(document.published), iso(document.period_end)),
    ).lastrowid  # fmt: skip
    numbers = [
        db.execute(
            "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (copy, passage.id, language(passage.text), passage.speaker, passage.place, passage.url, passage.text),
        ).lastrowid
        for passage in document.passages
    ]
    db.executemany(
        "INSERT INTO statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (copy, None if at is None else numbers[at], relation, tail, head, sign, weight, detail)
            for relation, tail, head, sign, weight, at, detail in record.statements
        ),
    )


def to_passage(row: sqlite3.Row) -> Passage:
    plain = ("id", "text", "document", "title", "kind", "file", "place", "company", "url", "speaker")
    return Passage(
        **{name: row[name] for name in plain},
        published=parse_date(row["published"]),
        period_end=parse_date(row["period_end"]),
        label=LABELS[row["level"]],
    )


def iso(when: date | None) -> str | None:
    return when.isoformat() if when else None


def parse_date(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
