"""Causal paths for people and scripts: as text, as JSON and as a diagram."""

from collections.abc import Iterable, Iterator
from typing import Any

from chatreport.publishing.report import Diagram, Link
from knowledge.causes import Edge, Evidence
from knowledge.paths import Path

MAX_ARROWS = 24


def as_text(paths: list[Path]) -> Iterator[str]:
    """Each edge's evidence is given once, under the first path that uses it."""
    told: set[tuple[str, str, int]] = set()
    for rank, path in enumerate(paths, 1):
        hops = "".join(f"{_arrow(edge)}{edge.effect.name}" for edge in path.edges)
        yield f"{rank}. {path.edges[0].cause.name}{hops}"
        for edge in path.edges:
            if (arrow := (edge.cause.key, edge.effect.key, edge.sign)) not in told:
                told.add(arrow)
                yield f"   {edge.cause.name}{_arrow(edge)}{edge.effect.name}  ({_support(edge)})"
                yield f"      “{' '.join(edge.evidence[0].sentence.split())}”"
                yield f"      {_source(edge.evidence[0])}"
        yield ""


def as_json(paths: list[Path]) -> list[dict[str, Any]]:
    return [{"score": path.score, "label": path.label, "edges": list(map(_edge, path.edges))} for path in paths]


def as_diagram(paths: Iterable[Path], forward: bool = False) -> Diagram:
    """As many whole paths as fit. An event keeps the first name that it was given, so it is one box."""
    names: dict[str, str] = {}
    links: dict[tuple[str, str], Link] = {}
    focus = ""
    for path in paths:
        if len(links) + len(path.edges) > MAX_ARROWS:
            break
        for edge in path.edges:
            start, end = (names.setdefault(event.key, event.name) for event in (edge.cause, edge.effect))
            links.setdefault((start, end), Link(start=start, end=end, sign=edge.sign))
        focus = focus or names[path.edges[0].cause.key if forward else path.edges[-1].effect.key]
    return Diagram(links=list(links.values()), focus=focus)


def _arrow(edge: Edge) -> str:
    return " → " if edge.sign > 0 else " ⊣ "


def _support(edge: Edge) -> str:
    years = dict.fromkeys(str(when.year) for when in (edge.first, edge.last) if when)
    notes = (
        "worked against it" if edge.sign < 0 else "",
        f"{edge.support} document{'s' * (edge.support > 1)}",
        "–".join(years),
        "" if edge.label == "public" else edge.label,
    )
    return ", ".join(filter(None, notes))


def _source(evidence: Evidence) -> str:
    about = f"about {evidence.company}" if evidence.company else ""
    return " · ".join(filter(None, (about, "outlook" * evidence.outlook, evidence.passage.citation)))


def _edge(edge: Edge) -> dict[str, Any]:
    return {
        "cause": edge.cause.name,
        "effect": edge.effect.name,
        "sign": edge.sign,
        "support": edge.support,
        "label": edge.label,
        "first": edge.first,
        "last": edge.last,
        "evidence": [
            {
                "sentence": evidence.sentence,
                "company": evidence.company,
                "outlook": evidence.outlook,
                "source": evidence.passage.citation,
                "file": evidence.passage.file,
                "url": evidence.passage.url,
                "published": evidence.passage.published,
                "passage": evidence.passage.id,
            }
            for evidence in edge.evidence
        ],
    }
