"""The knowledge manager. It keeps the stores and hands each role only what its policy allows."""

import hashlib
import importlib
from collections.abc import Callable, Collection
from datetime import date
from typing import TYPE_CHECKING

from chatreport.labels import Label, visible_to
from chatreport.passages import Document
from knowledge.accessor import Accessor
from knowledge.causes import extract, rules
from knowledge.policy import Policy
from knowledge.records import Record
from knowledge.stores import Stores
from knowledge.view import View

if TYPE_CHECKING:
    from chatreport.analysis.study import Study


class Knowledge:
    """Safe to share between threads, and beside other processes on the same home."""

    def __init__(self, policy: Policy | None = None) -> None:
        self.policy = policy or Policy.load()
        self._stores = Stores()

    def warm(self, vectors: bool = True) -> None:
        """Do the slow imports and load the embedding model now, say while a server starts."""
        self._stores.graph  # noqa: B018
        if vectors and self._stores.vectors.embedder.available():
            importlib.import_module("chromadb")

    def add(self, documents: Collection[Document]) -> None:
        """Take in a run's DATA documents. Only accessors that are given their ids will see them."""
        recipe = rules()
        stamped = {_digest(recipe, repr(document)): document for document in documents}
        held = self._stores.catalog.data_stamps(document.id for document in documents)
        if new := [
            Record(document, extract(document), stamp) for stamp, document in stamped.items() if stamp not in held
        ]:
            self._stores.catalog.keep_data(new)

    def accessor(
        self,
        role: str,
        audience: Label,
        as_of: date,
        documents: Collection[str] = (),
        study: "Callable[[], Study] | None" = None,
    ) -> Accessor:
        clearance = visible_to(self.policy.clearance(role), audience)[-1]
        return Accessor(role, self.policy, View(clearance, as_of, frozenset(documents)), self._stores, study)

    def version(self) -> str:
        """Changes whenever an answer might, DATA apart: with the archive, the policy, the rules or the embedding."""
        catalog, embedder = self._stores.catalog, self._stores.vectors.embedder
        archive = f"{catalog.id} {catalog.revision()}"
        return _digest(archive, self.policy.model_dump_json(), rules(), embedder.fingerprint)


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:24]
