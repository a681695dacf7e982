"""What a role holds in place of the stores: only questions that its policy and its view allow."""

from collections.abc import Callable, Collection, Iterable
from datetime import date

from chatreport.analysis.study import Study
from chatreport.errors import ChatReportError
from chatreport.ledger import Ledger
from chatreport.passages import Document, Passage
from knowledge.catalog import to_passage
from knowledge.causes import Edge, stated_causes
from knowledge.chain import Chain, ChainReader, Member
from knowledge.paths import Path, find_paths
from knowledge.policy import Policy, Subject
from knowledge.search import Scope, search
from knowledge.stores import Stores
from knowledge.view import View


class Accessor:
    """Each method raises Denied, and logs the refusal, unless the role is granted that kind of knowledge."""

    def __init__(
        self, role: str, policy: Policy, view: View, stores: Stores, study: Callable[[], Study] | None
    ) -> None:
        self._role, self._policy, self._view, self._stores, self._study = role, policy, view, stores, study

    @property
    def view(self) -> View:
        return self._view

    def ledger(self) -> Ledger:
        return self._collected("statements").dossier.ledger

    def peers(self) -> list[Ledger]:
        """A company's peers', or an industry's members'."""
        return [peer.ledger for peer in self._collected("statements").peers]

    def study(self) -> Study:
        """The ledgers with the prices and the series."""
        self._granted("market")
        return self._collected("statements")

    def search(
        self, query: str, company: str | None, k: int = 5, period_end: date | None = None, kinds: Collection[str] = ()
    ) -> list[Passage]:
        """The best passages about a company or, with none, in all that is in view."""
        stores = self._granted("documents")
        return search(stores.catalog, stores.vectors, query, Scope(self._view, company or "", period_end, kinds), k)

    def passages(self, ids: Iterable[str]) -> list[Passage]:
        """In the order asked. One that is out of view is left out, just as one that does not exist."""
        wanted = list(dict.fromkeys(ids))
        rows = self._granted("documents").catalog.passages(self._view, "id", wanted)
        found = {row["id"]: row for row in reversed(rows)}
        return [to_passage(found[name]) for name in wanted if name in found]

    def documents(self, company: str, kinds: Collection[str]) -> list[Document]:
        """A company's documents of these kinds that are in view, each with its passages in their order."""
        found: dict[str, Document] = {}
        for p in map(to_passage, self._granted("documents").catalog.about(self._view, company, kinds)):
            blank = Document(p.document, p.title, p.kind, p.file, p.company, p.published, p.period_end, p.label)
            found.setdefault(p.document, blank).passages.append(p)
        return list(found.values())

    def causes(
        self, company: str, metric: str, segment: str = "", period_end: date | None = None, outsiders: bool = False
    ) -> list[Edge]:
        """The causes that the company itself gives for a metric. `outsiders` adds what others wrote about it."""
        scope = Scope(self._view, company, period_end)
        return stated_causes(self._granted("causes").catalog, scope, metric, segment, outsiders)

    def paths(
        self, text: str, company: str | None = None, hops: int = 3, forward: bool = False, limit: int = 10
    ) -> list[Path]:
        """Chains of causes of an event, or of its effects. A company's own rank first; the rest are not its facts."""
        stores = self._granted("causes")
        return find_paths(stores.catalog, stores.graph, self._view, text, company or "", hops, forward, limit)

    def chain(self, company: str) -> Chain:
        with self._granted("chain").graph.session() as session:
            return ChainReader(session, self._view).chain(company)

    def members(self, industry: str) -> list[Member]:
        with self._granted("chain").graph.session() as session:
            return ChainReader(session, self._view).members(industry)

    def _granted(self, subject: Subject) -> Stores:
        self._policy.require(self._role, subject)
        return self._stores

    def _collected(self, subject: Subject) -> Study:
        self._granted(subject)
        if self._study is None:
            raise ChatReportError(f"There are no {subject} data here: this accessor was made without a DATA folder.")
        return self._study()
