"""The company's data for one run: read, validated and indexed once, by whoever needs it first."""

import threading
from dataclasses import replace

from chatreport.sources import Dossier, load_company
from data_contracts import gate
from knowledge.manager import Knowledge
from tasks.messages import Brief


class Shelf:
    def __init__(self, brief: Brief, knowledge: Knowledge) -> None:
        self._brief, self._knowledge, self._lock = brief, knowledge, threading.Lock()
        self._held: tuple[Dossier, gate.Validation] | None = None

    @property
    def dossier(self) -> Dossier:
        """Only data that passed its contracts."""
        return self.load()[0]

    def load(self) -> tuple[Dossier, gate.Validation]:
        with self._lock:
            if self._held is None:
                found = load_company(self._brief.data, self._brief.company, self._brief.as_of)
                validation = gate.validate(found)
                self._knowledge.add(found.documents)
                self._held = validation.apply(found), validation
            return self._held

    def forget(self) -> None:
        with self._lock:
            self._held = None

    def reread_documents(self) -> None:
        """Take in new documents. The figures stay as they were, for sections are being written from them."""
        dossier, validation = self.load()
        found = load_company(self._brief.data, self._brief.company, self._brief.as_of).documents
        self._knowledge.add(found)
        with self._lock:
            documents = {document.id: document for document in (*dossier.documents, *found)}
            self._held = replace(dossier, documents=list(documents.values())), validation
