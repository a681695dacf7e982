"""The embedded graph. A writer locks its file, so it is opened only to write; a reader locks nothing and is kept."""

import csv
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import ladybug

from chatreport.errors import ChatReportError
from knowledge.catalog import Catalog
from knowledge.graph.base import RELATIONS, Arrow, Graph, Session
from knowledge.records import Relation

FORMAT = 3
WRITING, READING = 768 << 20, 256 << 20  # ceilings on the buffer; the default is most of the machine's memory
LEAST_ROOM = 8 << 20
DIALECT = """header = false, auto_detect = false, parallel = false, escape = '"'"""
TYPES = {int: "INT64", float: "DOUBLE", bool: "BOOL"}
COLUMNS = ", ".join(f"{name} {TYPES[kind]}" for name, kind in Arrow.__annotations__.items() if kind in TYPES)


class LadybugSession(Session):
    def __init__(self, catalog: Catalog, database: ladybug.Database) -> None:
        super().__init__(catalog)
        self.database, self.connection = database, ladybug.Connection(database)

    def close(self) -> None:
        self.connection.close()
        self.database.close()

    def run(self, query: str, **parameters: Any) -> list[Any]:
        result: Any = self.connection.execute(query, parameters)
        with closing(result):
            return result.get_all()

    def load(self, relation: Relation, arrows: list[Arrow]) -> None:
        keys = sorted({key for arrow in arrows for key in arrow[:2]})
        self._copy("Node", zip(keys), ", ignore_errors = true")  # which skips the keys that it has
        self._copy(relation, arrows)

    def _copy(self, table: str, rows: Iterable[Iterable[object]], options: str = "") -> None:
        """Through a file, because rows passed as parameters take ten times the time and memory."""
        with tempfile.TemporaryDirectory() as folder:
            with (file := Path(folder) / "rows.csv").open("w", encoding="utf-8", newline="") as stream:
                csv.writer(stream, lineterminator="\n").writerows(rows)
            name = file.as_posix().replace("'", r"\'")
            self.run(f"COPY {table} FROM '{name}' ({DIALECT}{options})")

    def define(self) -> None:
        self.run("CREATE NODE TABLE IF NOT EXISTS Node (key STRING PRIMARY KEY)")
        for relation in RELATIONS:
            self.run(f"CREATE REL TABLE IF NOT EXISTS {relation} (FROM Node TO Node, {COLUMNS})")
        self.run("CREATE NODE TABLE IF NOT EXISTS Progress (archive STRING PRIMARY KEY, seen INT64)")


class Ladybug(Graph):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        # Ladybug's format changes between releases. Under a new name the graph is simply built again.
        self._file = catalog.folder / f"graph-{FORMAT}-{catalog.id}-{ladybug.__version__}.lbug"
        self._reader: LadybugSession | None = None
        self._seen = 0

    @contextmanager
    def _connect(self, write: bool) -> Iterator[Session]:
        # The file is written only to follow the catalog, so a reader that is level with that is still good.
        if write or self._seen != self.catalog.latest():
            self._close()
        if write:
            with self._writing() as writer:
                yield writer
            return
        if self._reader is None:
            if self._unsound():
                with self._writing():
                    pass
            self._reader = self._open(write=False)
            self._seen = self._progress(self._reader)
        yield self._reader

    def _unsound(self) -> bool:
        """A file beside it means that a write was cut short, which Ladybug cannot always mend. The catalog can."""
        return not self._file.exists() or any(self.catalog.folder.glob(f"{self._file.name}.*"))

    @contextmanager
    def _writing(self) -> Iterator[LadybugSession]:
        if shutil.disk_usage(self.catalog.folder).free < LEAST_ROOM:  # Ladybug would abort the whole process
            raise ChatReportError(f"The disk that holds {self.catalog.folder} is full. Make room, and try again.")
        if self._unsound():
            self._erase()
        (mark := self._file.with_suffix(".lbug.writing")).touch()
        with closing(self._open(write=True)) as writer:
            yield writer
        mark.unlink()

    def _open(self, write: bool) -> LadybugSession:
        limits: dict[str, Any] = {
            "buffer_pool_size": WRITING if write else READING,
            "max_num_threads": 1,
            "max_db_size": 1 << 37,
        }
        try:
            session = LadybugSession(self.catalog, ladybug.Database(self._file, read_only=not write, **limits))
        except RuntimeError as error:
            raise ChatReportError(f"{self._file}: {error} Run `chatreport rebuild`.") from error
        if write:
            session.define()
        return session

    def _close(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None

    def _erase(self) -> None:
        self._close()
        for file in self.catalog.folder.glob("graph-*.lbug*"):
            file.unlink()
