"""The archive's sources: which files are new, and storing, listing, relabelling and removing them."""

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.labels import LABELS, Label
from knowledge.catalog import Catalog, insert
from knowledge.causes import rules
from knowledge.chain import company_id
from knowledge.reading import Job, Reading

_UNDER = "(path = :path OR substr(path, 1, length(:folder)) = :folder)"


@dataclass(frozen=True)
class Source:
    path: str
    label: Label
    company: str
    ingested: str
    documents: int
    passages: int
    links: int


@dataclass
class Survey:
    jobs: list[Job] = field(default_factory=list)
    unchanged: int = 0
    faults: list[str] = field(default_factory=list)
    kept_higher: int = 0  # sources that stay above the label asked for


class Archive:
    """The owner's view, which no role is given."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def survey(self, paths: Iterable[Path], label: Label | None, company: str) -> Survey:
        """What must be read. This raises labels at once and never lowers one, so a repeat cannot declassify."""
        roots = [path.expanduser().resolve() for path in paths]
        if missing := [root for root in roots if not root.exists()]:
            raise BadInput(f"{missing[0]}: no such file or folder. Check the name.")
        level, recipe, survey = LABELS.index(label or "public"), rules(), Survey()
        if level:
            self._raise(roots, level)
        held = {row["path"]: row for row in self.catalog.rows("SELECT * FROM sources")}
        folders = {Path(row["path"]): row["level"] for row in self.catalog.rows("SELECT * FROM folders")}
        for path in dict.fromkeys(file for root in roots for file in self._files(root, survey.faults)):
            old = held.get(str(path))
            floor = old["level"] if old else max([level, *(folders.get(parent, 0) for parent in path.parents)])
            about = company_id(company) or (old["company"] if old else "")
            survey.kept_higher += label is not None and floor > level
            try:
                stamp = _stamp(path, f"{recipe} {about}")
            except OSError as error:
                survey.faults.append(f"{path}: {error.strerror}. Check that it may be read.")
                continue
            if old and old["stamp"] == stamp:
                survey.unchanged += 1
            else:
                survey.jobs.append(Job(path, LABELS[max(floor, level)], about, stamp, recipe, path.stat().st_size))
        return survey

    def store(self, readings: Iterable[Reading]) -> None:
        """Each file takes the place of its earlier version. All are stored or none."""
        with self._changing() as db:
            for reading in readings:
                job, today = reading.job, date.today()
                number, level = db.execute(
                    """INSERT INTO sources VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT (path) DO UPDATE SET
                       level = max(level, excluded.level), company = excluded.company, stamp = excluded.stamp,
                       ingested = excluded.ingested RETURNING n, level""",
                    (str(job.path), LABELS.index(job.label), job.company, job.stamp, today.isoformat()),
                ).fetchall()[0]
                since = dict(map(tuple, db.execute("SELECT id, known FROM documents WHERE source = ?", (number,))))
                db.execute("DELETE FROM documents WHERE source = ?", (number,))
                for record in reading.records:
                    first_seen = since.get(record.document.id)
                    insert(db, record, number, date.fromisoformat(f"{first_seen:08}") if first_seen else today, level)

    def sources(self) -> list[Source]:
        count = "(SELECT count(*) FROM documents d {} WHERE d.source = s.n)"
        rows = self.catalog.rows(
            f"""SELECT path, level, company, ingested, {count.format("")},
                       {count.format("JOIN passages p ON p.document = d.n")},
                       {count.format("JOIN statements t ON t.document = d.n")}
                FROM sources s ORDER BY path"""
        )
        return [Source(path, LABELS[level], *rest) for path, level, *rest in rows]

    def relabel(self, names: Iterable[str], label: Label) -> int:
        """A document that declares a higher label in its own front matter keeps that."""
        level = LABELS.index(label)
        with self._changing() as db:
            numbers = _named(db, names := list(names))
            _set_level(db, numbers, level)
            _label_folders(db, [Path(name).expanduser().resolve() for name in names], level)
        return len(numbers)

    def remove(self, names: Iterable[str]) -> int:
        with self._changing() as db:
            numbers = _named(db, names)
            db.executemany("DELETE FROM sources WHERE n = ?", [(number,) for number in numbers])
        return len(numbers)

    def _raise(self, roots: list[Path], level: int) -> None:
        with self.catalog.writing() as db:
            below = f"SELECT n FROM sources WHERE level < {level} AND {_UNDER}"
            if numbers := [row["n"] for root in roots for row in db.execute(below, _under(root))]:
                _set_level(db, numbers, level)
                db.execute("UPDATE archive SET revision = revision + 1")
            db.executemany(
                "INSERT INTO folders VALUES (?, ?) ON CONFLICT (path) DO UPDATE SET level = max(level, excluded.level)",
                [(str(root), level) for root in roots if root.is_dir()],
            )

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self.catalog.writing() as db:
            yield db
            db.execute("UPDATE archive SET revision = revision + 1")

    def _files(self, root: Path, faults: list[str]) -> Iterator[Path]:
        """Hidden files, editors' lock files and our own state are passed over. Links to folders are not followed."""
        if root.is_file():
            yield root
            return

        def report(error: OSError) -> None:
            faults.append(f"{error.filename}: {error.strerror}. Check that it may be read.")

        state = self.catalog.folder.parent
        for folder, inner, names in os.walk(root, onerror=report):
            inner[:] = sorted(name for name in inner if name[0] != "." and Path(folder, name) != state)
            for path in (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$"))):
                if (shown := os.fsencode(path).decode(errors="replace")) != str(path):
                    faults.append(f"{shown}: the name is not in UTF-8. Rename it.")
                elif path.is_file():
                    yield path


def _stamp(path: Path, recipe: str) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: hashlib.sha256(recipe.encode())).hexdigest()[:32]


def _under(path: Path) -> dict[str, str]:
    return {"path": str(path), "folder": str(path).rstrip(os.sep) + os.sep}


def _named(db: sqlite3.Connection, names: Iterable[str]) -> list[int]:
    """Sources by their file, or by a folder above them."""
    numbers: dict[int, None] = {}
    for name in names:
        path = Path(name).expanduser()
        spellings = (path.resolve(), path.parent.resolve() / path.name)  # a link in a folder is held by its own name
        found = [row for one in spellings for row in db.execute(f"SELECT n FROM sources WHERE {_UNDER}", _under(one))]
        if not (found and name):
            raise BadInput(f"{name}: the archive has no such source. `chatreport sources` lists them.")
        numbers |= dict.fromkeys(row["n"] for row in found)
    return list(numbers)


def _set_level(db: sqlite3.Connection, numbers: list[int], level: int) -> None:
    rows = [(level, number) for number in numbers]
    db.executemany("UPDATE sources SET level = ? WHERE n = ?", rows)
    db.executemany("UPDATE documents SET own_level = max(declared, ?) WHERE source = ?", rows)


def _label_folders(db: sqlite3.Connection, paths: list[Path], level: int) -> None:
    for folder in filter(Path.is_dir, paths):
        db.execute(f"DELETE FROM folders WHERE {_UNDER}", _under(folder))
        db.execute("INSERT INTO folders VALUES (?, ?)", (str(folder), level))
