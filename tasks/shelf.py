"""The data for one run: read, validated and indexed once, by whoever needs it first."""

import hashlib
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from chatreport import coverage
from chatreport.analysis import sector
from chatreport.analysis.study import Study, prepare
from chatreport.analysis.wording import Wording
from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.modelling import Changes
from chatreport.sources import Dossier, folder, load_company
from chatreport.sources.fetch import Fetched, refresh
from data_contracts import gate
from knowledge.manager import Knowledge
from tasks import roster
from tasks.messages import Brief


@dataclass(frozen=True)
class Held:
    """Only data that passed its contracts."""

    dossier: Dossier  # a company's, or an industry's as the sum of its members
    peers: tuple[Dossier, ...]
    validations: list[gate.Validation]
    gaps: list[str]


def meets_contracts(data: Path, company: str) -> None:
    gate.validate(load_company(data, company, documents=False))


class Shelf:
    def __init__(self, brief: Brief, knowledge: Knowledge, audience: Label) -> None:
        self._brief, self._knowledge, self._lock = brief, knowledge, threading.RLock()
        self._say, self._audience = Wording(brief.lang), audience
        self._held: Held | None = None
        self._studies: dict[str, Study] = {}

    @property
    def dossier(self) -> Dossier:
        return self.load().dossier

    def load(self) -> Held:
        with self._lock:
            if self._held is None:
                self._held = self._industry() if self._brief.industry else self._company()
                self._knowledge.add(self._held.dossier.documents)
            return self._held

    def study(self, changes: Changes) -> Study:
        """The figures alone: documents are reached only through the stores, which filter them."""
        with self._lock:
            if (key := changes.model_dump_json()) not in self._studies:
                held, industry = self.load(), bool(self._brief.industry)
                subject, *peers = (replace(each, documents=[]) for each in (held.dossier, *held.peers))
                earlier = (
                    None if industry else coverage.last_note(subject.ledger.company.id, subject.as_of, self._audience)
                )
                self._studies[key] = prepare(subject, self._say, tuple(peers), changes, earlier, industry)
            return self._studies[key]

    def _read(self, company: str, documents: bool = True) -> Dossier:
        return load_company(self._brief.data, company, self._brief.as_of, documents, self._brief.lang)

    def _company(self) -> Held:
        found = self._read(self._brief.companies[0])
        validation = gate.validate(found)
        chosen = roster.peers(self._brief, self._knowledge, found.ledger.company.id)
        peers, validations, gaps = self._others(chosen, documents=False)
        peers = tuple(peer for peer in peers if peer.ledger.company.id != found.ledger.company.id)
        if self._brief.template.peers and not peers:
            gaps.append(self._say("gap.no_peers"))
        dossier = self._with(validation.apply(found), peers, chosen)
        return Held(dossier, peers, [validation, *validations], validation.gaps + gaps)

    def _industry(self) -> Held:
        chosen = roster.members(self._brief, self._knowledge)
        members, validations, gaps = self._others(chosen, documents=True)
        if len(members) < 2:
            raise BadInput(
                f"An industry report needs two companies or more, and {self._brief.data} has {len(members)} that can "
                f"be used. Name them with --company. {' '.join(gaps)}".strip()
            )
        for member, validation in zip(members, validations, strict=True):
            name = member.ledger.company.name
            gaps += [self._say("gap.of_member", name=name, gap=gap) for gap in validation.gaps]
        members = tuple(sector.prepared(members))
        dossier = sector.aggregate(self._brief.industry, members, self._brief.lang)
        return Held(self._with(dossier, members, chosen), members, validations, gaps)

    def _others(
        self, chosen: roster.Roster, documents: bool
    ) -> tuple[tuple[Dossier, ...], list[gate.Validation], list[str]]:
        """A company that the user named must load. One that we picked is left out if it does not."""
        passed, gaps = {}, []
        for company in chosen.companies:
            try:
                found = self._read(company, documents)
                found.ledger.latest()
                passed[found.ledger.company.id] = found, gate.validate(found)
            except BadInput as error:
                if chosen.how == "named":
                    raise
                gaps.append(self._say("gap.left_out", name=company, reason=str(error).partition("\n")[0]))
        dossiers = tuple(validation.apply(found) for found, validation in passed.values())
        return dossiers, [validation for _, validation in passed.values()], gaps

    def _with(self, dossier: Dossier, others: tuple[Dossier, ...], chosen: roster.Roster) -> Dossier:
        """The subject's notes say how the others were chosen, and its fingerprint changes with theirs."""
        if not others:
            return dossier
        names = self._say.list([other.ledger.company.name for other in others])
        role = "members" if self._brief.industry else "peers"
        note = self._say(f"roster.{role}", names=names, how=self._say(f"roster.{chosen.how}"))
        digest = hashlib.sha256(" ".join(each.fingerprint for each in (dossier, *others)).encode()).hexdigest()
        return replace(dossier, fingerprint=digest, notes=[note, *dossier.notes])

    def fetch(self, kinds: tuple[str, ...]) -> Fetched:
        """Bring DATA up to date from the sources that the user has switched on."""
        brief, fetched = self._brief, Fetched()
        companies = roster.members(brief, self._knowledge).companies if brief.industry else brief.companies
        for company in companies:
            with suppress(BadInput):  # a company that is not in DATA yet goes by the ticker given
                company = folder.find(brief.data, company).id
            one = refresh(brief.data, company, kinds, accept=meets_contracts)
            fetched.written.extend(one.written)
            fetched.failures.update(one.failures)
        with self._lock:
            if fetched.written and "statements" in kinds:
                self._held, self._studies = None, {}
            elif fetched.written:  # the figures stay as they were, for sections are being written from them
                held, found = self.load(), [d for company in companies for d in self._read(company).documents]
                self._knowledge.add(found)
                documents = {document.id: document for document in (*held.dossier.documents, *found)}
                self._held = replace(held, dossier=replace(held.dossier, documents=list(documents.values())))
        return fetched
