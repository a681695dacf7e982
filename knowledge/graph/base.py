"""What the two graph stores share: one filtered hop, and how they follow the catalog."""

import json
import threading
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple, get_args

from filelock import FileLock

from knowledge.catalog import Catalog
from knowledge.records import Relation
from knowledge.view import VISIBLE_EDGE, View, number

RELATIONS: tuple[Relation, ...] = get_args(Relation)
DOCUMENTS_AT_ONCE = 100_000
ARROWS_AT_ONCE = 250_000


class Arrow(NamedTuple):
    """A stored relationship. There is one for each document that states it, with that document's label and date."""

    tail: str
    head: str
    sign: int
    weight: float
    statement: int
    level: int
    known: int
    holder: int  # the catalog's number for this copy of the document
    content: int
    archived: bool
    document: int
    company: int


class Step(NamedTuple):
    """All the visible arrows of one sign between a node and one neighbour."""

    node: str
    sign: int
    support: int  # documents
    weight: float  # the greatest
    own: bool  # some document about the company in question states it


class Session(ABC):
    def __init__(self, catalog: Catalog, label: str = "Node") -> None:
        self.catalog, self.label = catalog, label

    @abstractmethod
    def run(self, query: str, **parameters: Any) -> list[Any]: ...

    @abstractmethod
    def load(self, relation: Relation, arrows: list[Arrow]) -> None: ...

    def steps(
        self, view: View, node: str, relation: Relation, forward: bool, limit: int, company: str = ""
    ) -> list[Step]:
        """The best-supported neighbours. A path is made of these, so the view filters every hop inside the store."""
        arrow, far = (f"-[r:{relation}]->", "head") if forward else (f"<-[r:{relation}]-", "tail")
        rows = self.run(
            f"""MATCH (a:{self.label} {{key: $node}}){arrow}(b) WHERE {VISIBLE_EDGE}
                RETURN id(b) AS neighbour, r.sign AS sign, max(r.statement) AS statement, max(r.known) AS latest,
                       max(r.weight) AS weight, max(CASE WHEN r.company = $company THEN 1 ELSE 0 END) AS own,
                       count(DISTINCT r.content) AS support
                ORDER BY own DESC, support * weight DESC, latest DESC, statement LIMIT {int(limit)}""",
            node=node,
            company=number(company) if company else -1,
            **view.cypher,
        )
        # Reading the neighbours' keys from their nodes would take four times as long as the hop itself.
        keys = self.catalog.column("statements", far, [row[2] for row in rows])
        return [
            Step(keys[statement], sign, support, weight, bool(own))
            for _, sign, statement, _, weight, own, support in rows
            if statement in keys
        ]

    def drop(self, copies: list[int]) -> int:
        query = "MATCH (:{})-[r:{}]->() WHERE r.holder IN $copies DELETE r RETURN count(*)"
        return sum(self.run(query.format(self.label, relation), copies=copies)[0][0] for relation in RELATIONS)

    def prune(self) -> None:
        """A node's key is a phrase from its documents, so it goes when they have gone."""
        self.run(f"MATCH (a:{self.label}) WHERE NOT EXISTS {{ MATCH (a)-[]-() }} DELETE a")

    def counts(self) -> dict[str, int]:
        query = "MATCH (:{})-[r:{}]->() RETURN count(*)"
        arrows = {str(relation): self.run(query.format(self.label, relation))[0][0] for relation in RELATIONS}
        return {"nodes": self.run(f"MATCH (a:{self.label}) RETURN count(*)")[0][0], **arrows}


class Graph(ABC):
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._threads, self._processes = threading.Lock(), FileLock(catalog.folder / "graph.lock")

    @abstractmethod
    def _connect(self, write: bool) -> AbstractContextManager[Session]: ...

    @abstractmethod
    def _erase(self) -> None: ...

    @contextmanager
    def session(self) -> Iterator[Session]:
        """The graph, brought level with the catalog first: a stale label is never read."""
        with self._threads, self._processes:
            with self._connect(write=False) as session:
                if self._progress(session) == self.catalog.latest():
                    yield session
                    return
            with self._connect(write=True) as session:
                self._catch_up(session)
            with self._connect(write=False) as session:
                yield session

    def catch_up(self) -> None:
        with self.session():
            pass

    def clear(self) -> None:
        with self._threads, self._processes:
            self._erase()

    def _progress(self, session: Session) -> int:
        found = session.run("MATCH (p:Progress {archive: $archive}) RETURN p.seen", archive=self.catalog.id)
        return found[0][0] if found else 0

    def _catch_up(self, session: Session) -> None:
        """Each round drops before it loads and is counted only when done, so an interrupted one is safe to repeat."""
        seen, dropped = self._progress(session), 0
        while changes := self.catalog.changes(seen, DOCUMENTS_AT_ONCE):
            copies, seen = [change["document"] for change in changes], changes[-1]["n"]
            dropped += session.drop(copies)
            for batch in self._arrows(copies):
                for relation, arrows in batch.items():
                    session.load(relation, arrows)
            session.run("MERGE (p:Progress {archive: $archive}) SET p.seen = $seen", archive=self.catalog.id, seen=seen)
        if dropped:
            session.prune()

    def _arrows(self, copies: list[int]) -> Iterator[dict[Relation, list[Arrow]]]:
        with self.catalog.connect() as db:
            cursor = db.execute(
                """SELECT relation, tail, head, sign, max(weight), min(s.n), level, known, d.n, content,
                          source, id, company
                   FROM documents d CROSS JOIN statements s ON s.document = d.n
                   WHERE d.n IN (SELECT value FROM json_each(?)) AND weight > 0
                   GROUP BY d.n, relation, tail, head, sign""",
                (json.dumps(copies),),
            )
            while rows := cursor.fetchmany(ARROWS_AT_ONCE):
                batch: dict[Relation, list[Arrow]] = defaultdict(list)
                for relation, *plain, source, document, company in rows:
                    batch[relation].append(Arrow._make((*plain, bool(source), number(document), number(company))))
                yield batch
