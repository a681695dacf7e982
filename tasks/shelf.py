"""The company's data for one run: read, validated and indexed once, by whoever needs it first."""

import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.sources import Dossier, folder, load_company
from chatreport.sources.fetch import Fetched, refresh
from data_contracts import gate
from knowledge.manager import Knowledge
from tasks.messages import Brief


def meets_contracts(data: Path, company: str) -> None:
    gate.validate(load_company(data, company, documents=False))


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
                found = self._read()
                validation = gate.validate(found)
                self._knowledge.add(found.documents)
                self._held = validation.apply(found), validation
            return self._held

    def _read(self) -> Dossier:
        return load_company(self._brief.data, self._brief.company, self._brief.as_of, lang=self._brief.lang)

    def fetch(self, kinds: tuple[str, ...]) -> Fetched:
        """Bring DATA up to date from the sources that the user has switched on."""
        company = self._brief.company
        with suppress(BadInput):  # a company that is not in DATA yet goes by the ticker given
            company = folder.find(self._brief.data, company).id
        fetched = refresh(self._brief.data, company, kinds, accept=meets_contracts)
        if fetched.written and "statements" in kinds:
            self._held = None
        elif fetched.written:
            self._reread_documents()
        return fetched

    def _reread_documents(self) -> None:
        """The figures stay as they were, for sections are being written from them."""
        dossier, validation = self.load()
        found = self._read().documents
        self._knowledge.add(found)
        with self._lock:
            documents = {document.id: document for document in (*dossier.documents, *found)}
            self._held = replace(dossier, documents=list(documents.values())), validation
