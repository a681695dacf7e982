"""The embedded graph. Its file allows one process, so it is opened for each use, which takes milliseconds."""

import csv
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import ladybug

from chatreport.errors import ChatReportError
from knowledge.graph.base import RELATIONS, Arrow, Graph, Session
from knowledge.records import Relation

FORMAT = 1
BUFFER = 768 << 20  # a ceiling, reached only by large loads; the default is most of the machine's memory
DIALECT = """header = false, auto_detect = false, parallel = false, escape = '"'"""
TYPES = {int: "INT64", float: "DOUBLE", bool: "BOOL"}
COLUMNS = ", ".join(f"{name} {TYPES[kind]}" for name, kind in Arrow.__annotations__.items() if kind in TYPES)


class LadybugSession(Session):
    def __init__(self, connection: ladybug.Connection) -> None:
        self.connection = connection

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
        self.run("CREATE NODE TABLE Progress (archive STRING PRIMARY KEY, seen INT64)")


class Ladybug(Graph):
    @contextmanager
    def _connect(self) -> Iterator[Session]:
        # Ladybug's format changes between releases. Under a new name the graph is simply built again.
        file = self.catalog.folder / f"graph-{FORMAT}-{self.catalog.id}-{ladybug.__version__}.lbug"
        if not file.exists():
            self._erase()
        try:
            database = ladybug.Database(file, buffer_pool_size=BUFFER, max_num_threads=1, max_db_size=1 << 38)
        except RuntimeError as error:
            raise ChatReportError(f"{file}: {error} Run `chatreport rebuild`.") from error
        with closing(database), closing(ladybug.Connection(database)) as connection:
            session = LadybugSession(connection)
            if ["Progress"] not in session.run("CALL show_tables() RETURN name"):
                session.define()
            yield session

    def _erase(self) -> None:
        for file in self.catalog.folder.glob("graph-*.lbug*"):
            file.unlink()
