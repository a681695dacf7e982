"""Ranked chains of causes behind an event, or of effects ahead of it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from chatreport.causal import language
from chatreport.errors import BadInput
from chatreport.labels import Label, highest
from knowledge.catalog import Catalog
from knowledge.causes import Edge, edges_between
from knowledge.extraction import Event, event
from knowledge.extraction.events import translated
from knowledge.graph import Graph, Step
from knowledge.view import VISIBLE, View

MAX_HOPS = 3
BEAM = 6  # trails extended at each hop: a common event has thousands of causes, and each of those has hundreds
NEIGHBOURS = 24
FADE = 0.2  # what a further hop adds to a score, as a share of the weakest hop so far
CROSSROADS = 3  # an unqualified event with more neighbours than this is common to unrelated stories
COMMON = 5  # documents that must state other companies' edge before it lengthens a company's own story at a crossroads
PLAIN = 0.7  # the weight of a sure cue between two events that move, one of them a known subject
OUTCOME = "|net_income|"
KINDRED = 3  # like events to start from as well, when little is known of the exact one


@dataclass(frozen=True)
class Path:
    edges: tuple[Edge, ...]  # from the first cause to the last effect, whichever way it was searched
    score: float

    @property
    def label(self) -> Label:
        return highest(edge.label for edge in self.edges)


class Trail(NamedTuple):
    nodes: tuple[str, ...]  # outwards from the event that was asked about
    signs: tuple[int, ...] = ()
    score: float = 0.0
    weakest: float = math.inf
    firm: bool = True  # its last hop has more behind it than one report on some other company
    own: bool = False  # some hop is about the chosen company
    fit: float = 1.0  # how well its first node matches the question

    def then(self, step: Step) -> "Trail":
        strength = (math.log2(1 + step.support) + 10 * step.own) * step.weight * (0.5 if step.sign < 0 else 1)
        weakest = min(self.weakest, strength)
        score = self.score + self.fit * weakest * FADE ** len(self.signs)
        nodes, signs = (*self.nodes, step.node), (*self.signs, step.sign)
        return Trail(nodes, signs, score, weakest, _firm(step), self.own or step.own, self.fit)

    def onward(self, steps: list[Step], forward: bool) -> list["Trail"]:
        """The longer trails that still tell one story."""
        subjects = {node.rpartition("|")[0] for node in self.nodes}
        steps = [step for step in steps if step.node.rpartition("|")[0] not in subjects]
        if self.signs and self.nodes[-1].startswith("|") and len(steps) > CROSSROADS:
            # "Capacity up" is someone else's in every report, so one report's word does not carry over to another's.
            least = COMMON if self.own else 2
            steps = [step for step in steps if self.firm and (step.own or step.support >= least)]
        if self.signs:
            # Profit is where a story ends. What it is said to cause is mostly a sentence read backwards.
            steps = [step for step in steps if OUTCOME not in (self.nodes[-1] if forward else step.node)]
            # A misread hop spoils the whole story, so a further one must be plainly stated, or stated often.
            steps = [step for step in steps if step.weight >= PLAIN or step.support * step.weight >= 2]
        return [self.then(step) for step in steps]

    def arrows(self, forward: bool) -> list[tuple[str, str, int]]:
        hops = list(zip(self.nodes, self.nodes[1:], self.signs, strict=False))
        return hops if forward else [(far, near, sign) for near, far, sign in reversed(hops)]


def find_paths(
    catalog: Catalog, graph: Graph, view: View, text: str, company: str, hops: int, forward: bool, limit: int
) -> list[Path]:
    if not 1 <= hops <= MAX_HOPS:
        raise BadInput(f"A path has from 1 to {MAX_HOPS} hops, not {hops}.")
    if (asked := event(text)) is None:
        return []
    with graph.session() as session:
        steps = cache(lambda node: session.steps(view, node, "CAUSES", forward, max(NEIGHBOURS, limit), company))
        starts = [Trail((asked.key,))]
        if len(steps(asked.key)) < limit / 2:
            starts += [Trail((key,), fit=0.5) for key in _kindred(catalog, view, asked, forward)]
        if asked.topic and not any(steps(start.nodes[0]) for start in starts):
            starts = [Trail((f"|{asked.topic}|{asked.direction}",))]  # nothing on this product, so on any
        trails = varied(walk(steps, starts, hops, forward), limit)
    arrows = sorted({arrow for trail in trails for arrow in trail.arrows(forward)})
    lang = language(text)
    edges = {
        arrow: replace(edge, cause=translated(edge.cause, lang), effect=translated(edge.effect, lang))
        for arrow, edge in zip(arrows, edges_between(catalog, view, arrows, company), strict=True)
        if edge
    }
    return [
        Path(tuple(edges[arrow] for arrow in trail.arrows(forward)), round(trail.score, 3))
        for trail in trails
        if all(arrow in edges for arrow in trail.arrows(forward))  # a source may have been relabelled meanwhile
    ]


def walk(
    steps: Callable[[str], list[Step]], starts: list[Trail], hops: int, forward: bool, beam: int = BEAM
) -> list[Trail]:
    """A beam search. Returns the trails that go no further, best first."""
    found: list[Trail] = []
    frontier = starts
    for _ in range(hops):
        longer = [onward for trail in frontier for onward in trail.onward(steps(trail.nodes[-1]), forward)]
        found += longer
        # An offset ends a trail, since two of them do not make a cause.
        frontier = varied(sorted((trail for trail in longer if -1 not in trail.signs), key=_rank), beam)
    extended = {(trail.nodes[:-1], trail.signs[:-1]) for trail in found}
    return sorted((trail for trail in found if (trail.nodes, trail.signs) not in extended), key=_rank)


def varied(ranked: list[Trail], limit: int) -> list[Trail]:
    """The best trail of each direct cause before the second best of any, so that one cause cannot fill the answer."""
    taken: Counter[tuple[str, ...]] = Counter()
    turns = []
    for trail in ranked:
        turns.append(taken[trail.nodes[:2]])
        taken[trail.nodes[:2]] += 1
    return [ranked[place] for place in sorted(sorted(range(len(ranked)), key=turns.__getitem__)[:limit])]


def _firm(step: Step) -> bool:
    return step.support > 1 or step.own


def _rank(trail: Trail) -> float:
    """Sorting is stable, so ties keep the store's order: the most recent first."""
    return -trail.score


def _kindred(catalog: Catalog, view: View, asked: Event, forward: bool) -> list[str]:
    """The best-known events whose subject includes the one asked about, and which move the same way."""
    qualifier, topic, direction = asked.key.rsplit("|", 2)
    end = "tail" if forward else "head"
    rows = catalog.rows(
        f"""SELECT {end} FROM statements s CROSS JOIN documents d ON d.n = s.document
            WHERE relation = 'CAUSES' AND instr({end}, :qualifier) AND instr({end}, :topic)
              AND {end} LIKE :direction AND {end} != :key AND weight > 0 AND {VISIBLE}
            GROUP BY {end} ORDER BY count(DISTINCT d.content) DESC, {end} LIMIT {KINDRED}""",
        view.sql
        | {"qualifier": qualifier, "topic": f"|{topic}|" if topic else "", "key": asked.key}
        | {"direction": "%" if direction == "none" else f"%|{direction}"},
    )
    return [row[0] for row in rows]
