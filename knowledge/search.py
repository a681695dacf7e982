"""Retrieval: a ranking by keywords and a ranking by meaning, joined by their reciprocal ranks."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from chatreport.passages import Passage
from knowledge import keywords
from knowledge.catalog import SAME_PERIOD, Catalog, iso, to_passage
from knowledge.vectors import READABLE, Vectors
from knowledge.view import VISIBLE, View

DEPTH = 50  # of each ranking
DAMPING = 10  # the lower, the more that a first place in one ranking counts
MAX_LISTED = 5000  # past this many passages in scope, Chroma filters by label and date and not by a list of ids


@dataclass(frozen=True)
class Scope:
    view: View
    company: str = ""
    period_end: date | None = None
    kinds: Collection[str] = ()

    @property
    def where(self) -> str:
        company = "d.company = :company AND " if self.company else ""
        kinds = "d.kind IN (SELECT value FROM json_each(:kinds)) AND " if self.kinds else ""
        return f"{company}{kinds}{SAME_PERIOD} AND {VISIBLE}"

    @property
    def parameters(self) -> dict[str, Any]:
        given = {"company": self.company, "period_end": iso(self.period_end), "kinds": json.dumps(list(self.kinds))}
        return self.view.sql | given


def search(catalog: Catalog, vectors: Vectors, query: str, scope: Scope, k: int) -> list[Passage]:
    depth = max(DEPTH, 2 * k)
    by_words = _by_words(catalog, query, scope, depth)
    scores: dict[int, float] = defaultdict(float)
    for ranking in (by_words, _by_meaning(catalog, vectors, query, scope, by_words, depth)):
        for rank, n in enumerate(ranking):
            scores[n] += 1 / (DAMPING + rank)
    distinct: dict[str, Passage] = {}
    for row in sorted(catalog.passages(scope.view, "n", scores), key=lambda row: -scores[row["n"]]):
        distinct.setdefault(row["text"], to_passage(row))  # filings repeat their paragraphs
    return list(distinct.values())[: max(k, 0)]


def _by_words(catalog: Catalog, query: str, scope: Scope, depth: int) -> list[int]:
    if not (match := keywords.match(query, scope.company)):
        return []
    rows = catalog.rows(
        f"""SELECT p.n FROM words CROSS JOIN passages p ON p.n = words.rowid CROSS JOIN documents d ON d.n = p.document
            WHERE words MATCH :match AND {scope.where} ORDER BY bm25(words, 1, 0), d.known DESC, p.id LIMIT :depth""",
        scope.parameters | {"match": match, "depth": depth},
    )
    return [row["n"] for row in rows]


def _by_meaning(
    catalog: Catalog, vectors: Vectors, query: str, scope: Scope, by_words: list[int], depth: int
) -> list[int]:
    """The archive is embedded when it is ingested. Of a run's DATA, only a shortlist is, so that no run waits long.

    Only this search's own shortlist is ranked, so its result does not depend on what earlier ones embedded.
    """
    embedder = vectors.embedder
    if not query.strip() or keywords.language(query) not in embedder.languages:
        return []
    readable = f"""SELECT p.n, d.source FROM documents d CROSS JOIN passages p ON p.document = d.n
                   WHERE {scope.where} AND {READABLE}"""
    given = scope.parameters | {"languages": json.dumps(embedder.languages)}
    data = [
        row["n"] for row in catalog.rows(f"{readable} AND d.source IS NULL ORDER BY d.known DESC, d.id, p.n", given)
    ]
    archive = [row["n"] for row in catalog.rows(f"{readable} AND d.source IS NOT NULL LIMIT {MAX_LISTED + 1}", given)]
    if not (data or archive) or not embedder.available():
        return []
    rank = {n: place for place, n in enumerate(by_words)}
    shortlist = sorted(data, key=lambda n: rank.get(n, depth))[: embedder.settings.shortlist]
    vectors.fill(catalog.passages(scope.view, "n", shortlist))
    if len(archive) <= MAX_LISTED:
        return vectors.nearest(query, scope.view, shortlist + archive, depth)
    nearest = vectors.nearest(query, scope.view, None, 10 * depth)
    rows = catalog.rows(
        f"{readable} AND p.n IN (SELECT value FROM json_each(:nearest))", given | {"nearest": json.dumps(nearest)}
    )
    in_scope = {row["n"] for row in rows if row["source"] or row["n"] in shortlist}
    return [n for n in nearest if n in in_scope][:depth]
