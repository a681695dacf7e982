"""Time three filtered hops on a large graph: python benchmarks/knowledge_hops.py [--edges 1000000] [--hubs]

Under .ci/servers it times Neo4j as well as Ladybug. A third of the edges are hidden by label and a tenth by date.
With --hubs, effects follow Zipf's law, as in real research: the commonest has a twelfth of all edges.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date
from functools import cache
from itertools import accumulate

from chatreport.labels import LABELS
from chatreport.passages import Document
from knowledge.catalog import insert
from knowledge.graph import Graph
from knowledge.paths import NEIGHBOURS, Trail, walk
from knowledge.records import Record, Statement
from knowledge.stores import Stores
from knowledge.view import View

VIEW = View("internal", date(2023, 12, 31))
PER_DOCUMENT = 10


def fill(stores: Stores, edges: int, hubs: bool) -> list[str]:
    chance, keys = random.Random(0), [f"subject {n}||up" for n in range(edges // 5)]
    weights = list(accumulate(1 / rank for rank in range(1, len(keys) + 1))) if hubs else None
    with stores.catalog.writing() as db:
        db.execute("INSERT INTO sources VALUES (1, 'generated', 0, '', '', '')")
        for n in range(edges // PER_DOCUMENT):
            ends = zip(*(chance.choices(keys, cum_weights=w, k=PER_DOCUMENT) for w in (None, weights)), strict=True)
            published = date(2015 + chance.randrange(10), 1, 1)
            document = Document(str(n), "", "research", "", str(n % 4000), published, label=chance.choice(LABELS))
            insert(db, Record(document, [Statement("CAUSES", *pair, 1) for pair in ends]), 1, published)
    return keys


def three_hops(graph: Graph, start: str) -> int:
    """As `why` does it, opening the store included. Returns the longest trail's hops."""
    with graph.session() as session:
        steps: Callable = cache(lambda node: session.steps(VIEW, node, "CAUSES", False, NEIGHBOURS))
        return max((len(trail.signs) for trail in walk(steps, [Trail((start,))], 3, False)), default=0)


def measure(name: str, graph: Graph, starts: list[str]) -> None:
    began = time.perf_counter()
    graph.catch_up()
    loaded, times = time.perf_counter() - began, []
    for start in starts[:100]:  # the JVM compiles as it goes
        three_hops(graph, start)
    for start in starts[100:]:
        began, cpu = time.perf_counter(), time.process_time()
        if three_hops(graph, start) == 3:
            times.append((1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu)))
    wall, cpus = zip(*times, strict=True)
    print(
        f"{name}: loaded in {loaded:.0f} s; {len(wall)} searches: median {statistics.median(wall):.1f} ms, "
        f"95th percentile {statistics.quantiles(wall, n=20)[-1]:.1f} ms; "
        f"median CPU in this process {statistics.median(cpus):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, default=1_000_000)
    parser.add_argument("--hubs", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHATREPORT_HOME"] = home
        keys = fill(Stores(), arguments.edges, arguments.hubs)
        starts = random.Random(1).choices(keys[:20] if arguments.hubs else keys, k=300)
        measure("Ladybug", Stores().graph, starts)
        if "CHATREPORT_TEST_NEO4J_URI" in os.environ:
            for name in ("NEO4J_URI", "NEO4J_PASSWORD"):
                os.environ[f"CHATREPORT_KNOWLEDGE_{name}"] = os.environ[f"CHATREPORT_TEST_{name}"]
            measure("Neo4j", Stores().graph, starts)


if __name__ == "__main__":
    main()
