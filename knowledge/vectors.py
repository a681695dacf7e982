"""Passages' vectors in Chroma, embedded or on a server. Chroma is given no text."""

import json
import logging
import shutil
import sqlite3
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock

from chatreport.errors import BadInput, Outage
from knowledge.catalog import PASSAGE, Catalog
from knowledge.embedding import Embedder
from knowledge.view import View

log = logging.getLogger("chatreport")

READABLE = "p.lang IN (SELECT value FROM json_each(:languages))"
BATCH = 512
MAX_DISTANCE = 0.8  # cosine; further than this, a passage is on another subject


class Embedded:
    """Chroma's files allow one process at a time, and a client never sees another's writes.

    So every use is under a file lock, a writer leaves a fresh token, and a client that finds a strange token reopens.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self._token_file = folder, folder.with_suffix(".token")
        self._threads, self._processes = threading.Lock(), FileLock(folder.with_suffix(".lock"))
        self._client: Any = None
        self._token = ""

    @contextmanager
    def client(self, write: bool) -> Iterator[Any]:
        import chromadb

        with self._threads, self._processes:
            token = self._token_file.read_text() if self._token_file.exists() else ""
            if self._client is None or token != self._token:
                self._close()
                self._client = chromadb.PersistentClient(self.folder, _quiet())
            self._token = self._mark() if write else token
            yield self._client

    def clear(self, prefix: str) -> None:
        with self._threads, self._processes:
            self._close()
            self._mark()
            shutil.rmtree(self.folder, ignore_errors=True)

    def _mark(self) -> str:
        self._token_file.write_text(token := uuid.uuid4().hex)
        return token

    def _close(self) -> None:
        if self._client is not None:
            self._client.close()
            self._client = None


@cache
def embedded(folder: Path) -> Embedded:
    """Chroma shares its state between all clients of a folder in a process, so there must be just one."""
    return Embedded(folder)


class Server:
    def __init__(self, url: str) -> None:
        self.url = urlsplit(url)
        if self.url.scheme not in ("http", "https") or not self.url.hostname:
            raise BadInput("Setting [knowledge] chroma_url must look like http://127.0.0.1:8000.")
        self._lock = threading.Lock()
        self._client: Any = None

    @contextmanager
    def client(self, write: bool) -> Iterator[Any]:
        import chromadb
        import httpx

        down = Outage(f"Chroma does not answer at {self.url.hostname}:{self.url.port}. Start it, or unset chroma_url.")
        with self._lock:
            try:
                self._client = self._client or chromadb.HttpClient(self.url.geturl(), settings=_quiet())
            except ValueError as error:
                raise down from error
        try:
            yield self._client
        except httpx.TransportError as error:
            raise down from error

    def clear(self, prefix: str) -> None:
        with self.client(write=True) as client:
            for collection in client.list_collections():
                if collection.name.startswith(prefix):
                    client.delete_collection(collection.name)


def _quiet() -> Any:
    from chromadb.config import Settings

    return Settings(anonymized_telemetry=False)


class Vectors:
    """One collection for each archive and embedding model, so neither can be mixed with another."""

    def __init__(self, catalog: Catalog, embedder: Embedder, url: str = "") -> None:
        self.catalog, self.embedder = catalog, embedder
        self._store = Server(url) if url else embedded(catalog.folder / "chroma")
        self._prefix = f"chatreport-{catalog.id}-"
        self._begun = catalog.folder / "vectors.begun"  # some vector has been stored, and may need dropping
        self._embedding = threading.Lock()  # sections search at once, and would embed the same passages

    def fill(self, passages: Sequence[sqlite3.Row]) -> None:
        """Embed those of the passages that have no vector yet."""
        with self._embedding:
            held = set(self._held([row["n"] for row in passages]))
            missing = [row for row in passages if str(row["n"]) not in held]
            for batch in _batches(missing):
                self._begun.touch()
                vectors = self.embedder.embed([row["text"] for row in batch])
                with self._collection(write=True) as collection:
                    collection.upsert([str(row["n"]) for row in batch], vectors, [_metadata(row) for row in batch])

    def nearest(self, query: str, view: View, among: Sequence[int] | None, limit: int) -> list[int]:
        """Passage numbers, nearest first: among the given ones, or among all that the view's label and date allow."""
        if among is None:
            level, as_of = view.parameters["level"], view.parameters["as_of"]
            scope: dict[str, Any] = {"where": {"$and": [{"level": {"$lte": level}}, {"known": {"$lte": as_of}}]}}
        elif not (scope := {"ids": self._held(among)})["ids"]:  # Chroma fails on an id that it lacks
            return []
        vectors = self.embedder.embed([query])
        with self._collection() as collection:
            found = collection.query(vectors, n_results=limit, include=["distances"], **scope)
        return [int(n) for n, far in zip(found["ids"][0], found["distances"][0], strict=True) if far < MAX_DISTANCE]

    def catch_up(self) -> None:
        """Follow the catalog: embed what the archive has gained, and relabel or drop the rest."""
        languages = {"languages": json.dumps(self.embedder.languages)}
        if not (self._begun.exists() or self.catalog.rows(f"{PASSAGE} WHERE {READABLE} LIMIT 1", languages)):
            return  # the model reads nothing here, so it need not be downloaded
        if not self.embedder.available():
            return
        with FileLock(self.catalog.folder / "vectors.lock"):
            with self._collection() as collection:
                seen = collection.metadata["seen"]
            while changes := self.catalog.changes(seen, BATCH):
                self._refresh([change["document"] for change in changes])
                seen = changes[-1]["n"]
                with self._collection(write=True) as collection:
                    collection.modify(metadata=collection.metadata | {"seen": seen})

    def adopt(self) -> None:
        """Copy the embedded store's vectors to the server, which saves embedding them again."""
        donor = Vectors(self.catalog, self.embedder)
        for offset in range(0, donor.count(), BATCH):
            with donor._collection() as collection:
                page = collection.get(limit=BATCH, offset=offset, include=["embeddings", "metadatas"])
            with self._collection(write=True) as collection:
                collection.upsert(page["ids"], page["embeddings"], page["metadatas"])

    def count(self) -> int:
        with self._collection() as collection:
            return collection.count()

    def clear(self) -> None:
        self._store.clear(self._prefix)

    def _refresh(self, copies: list[int]) -> None:
        given = {"copies": json.dumps(copies), "languages": json.dumps(self.embedder.languages)}
        changed = "d.n IN (SELECT value FROM json_each(:copies))"
        sources = dict(map(tuple, self.catalog.rows(f"SELECT n, source FROM documents d WHERE {changed}", given)))
        if gone := [copy for copy in copies if copy not in sources]:
            with self._collection(write=True) as collection:
                collection.delete(where={"copy": {"$in": gone}})
        for batch in _batches(self.catalog.rows(f"{PASSAGE} WHERE {changed} AND {READABLE}", given)):
            metadata = {str(row["n"]): _metadata(row) for row in batch}
            if held := self._held([row["n"] for row in batch]):
                with self._collection(write=True) as collection:
                    collection.update(held, metadatas=[metadata[n] for n in held])
            if archived := [row for row in batch if sources.get(row["copy"])]:
                log.info("Embedding %d passages", len(archived))
                self.fill(archived)

    def _held(self, numbers: Sequence[int]) -> list[str]:
        if not numbers:
            return []
        with self._collection() as collection:
            return collection.get([str(n) for n in numbers], include=[])["ids"]

    @contextmanager
    def _collection(self, write: bool = False) -> Iterator[Any]:
        with self._store.client(write) as client:
            yield client.get_or_create_collection(
                self._prefix + self.embedder.fingerprint,
                configuration={"hnsw": {"space": "cosine"}},
                metadata={"format": 1, "model": self.embedder.name, "seen": 0},
                embedding_function=None,  # the default one downloads a model
            )


def _metadata(passage: sqlite3.Row) -> dict[str, int]:
    return {name: passage[name] for name in ("copy", "level", "known")}


def _batches(rows: Sequence[sqlite3.Row]) -> Iterator[Sequence[sqlite3.Row]]:
    return (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
