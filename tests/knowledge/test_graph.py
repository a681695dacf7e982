"""Both graph stores against a plain Python model, through loads, relabelling and removal."""

import random
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from chatreport.errors import BadInput, Outage
from chatreport.labels import LABELS
from knowledge.graph import Step, base
from knowledge.paths import Trail, walk
from knowledge.reading import Job, Reading, read
from knowledge.records import Record, Statement
from knowledge.stores import Stores
from knowledge.view import View
from tests.knowledge.samples import archive, document, note, reader, shelve

pytestmark = pytest.mark.usefixtures("keywords_only")

NODES = [f"{name}||up" for name in ("a", "b", "c", "铁矿石", "it's", 'say "x",\n', "}) DELETE (n", "h")]


@dataclass
class Source:
    record: Record
    level: int
    archived: bool


def invent(chance, number):
    arrows = {(*chance.sample(NODES, 2), chance.choice([1, 1, -1])) for _ in range(chance.randint(1, 4))}
    level, archived = chance.randrange(3), chance.random() < 0.7
    text = document(
        f"text {number}",
        company=chance.choice("AB"),
        published=date(2020 + chance.randrange(3), 1, 1),
        label="public" if archived else LABELS[level],
    )
    statements = [Statement("CAUSES", *arrow, weight=chance.choice([0, 0.5, 1, 1])) for arrow in sorted(arrows)]
    return Source(Record(text, statements, str(number)), level, archived)


def change(chance, model, numbers):
    """One random round of additions, relabelling and removal, made to the model and to the catalog."""
    for number in numbers:
        source = model[f"/model/{number}"] = invent(chance, number)
        if source.archived:
            job = Job(Path(f"/model/{number}"), LABELS[source.level], "", "", "", 0)
            archive().store([Reading(job, [source.record])])
        else:
            Stores().catalog.keep_data([source.record])
    held = [name for name, source in model.items() if source.archived]
    for name in chance.sample(held, len(held) // 3):
        if chance.random() < 0.5:
            model[name].level = chance.randrange(3)
            archive().relabel([name], LABELS[model[name].level])
        else:
            del model[name]
            archive().remove([name])


def expected_steps(model, view, node, forward):
    found = defaultdict(list)
    for source in model.values():
        text = source.record.document
        in_sight = source.archived or text.id in view.documents
        if in_sight and source.level <= LABELS.index(view.clearance) and text.published <= view.as_of:
            for one in source.record.statements:
                near, far = (one.tail, one.head) if forward else (one.head, one.tail)
                if near == node and one.weight:
                    found[far, one.sign].append((one.weight, text.company == "A"))
    return {Step(*key, len(rows), max(rows)[0], any(own for _, own in rows)) for key, rows in found.items()}


def expected_trails(model, view, nodes, signs, forward):
    onward = [
        trail
        for step in expected_steps(model, view, nodes[-1], forward)
        if len(signs) < 3 and -1 not in signs and step.node not in nodes
        if not signs or step.weight == 1 or step.support >= 4  # a doubtful hop leads on only if it is often stated
        for trail in expected_trails(model, view, (*nodes, step.node), (*signs, step.sign), forward)
    ]
    return onward or ([(nodes, signs)] if signs else [])


@pytest.mark.parametrize("seed", range(3))
def test_the_store_agrees_with_a_plain_model(form, seed, monkeypatch):
    monkeypatch.setattr(base, "DOCUMENTS_AT_ONCE", 9)
    chance, model, three_hops = random.Random(seed), {}, 0
    for turn in range(3):
        change(chance, model, range(14 * turn, 14 * turn + 14))
        with Stores().graph.session() as session:
            for _ in range(8):
                data = frozenset(source.record.document.id for source in model.values() if chance.random() < 0.5)
                view = View(chance.choice(LABELS), date(2020 + chance.randrange(4), 1, 1), data)
                forward, start = chance.random() < 0.5, chance.choice(NODES)
                steps = cache(lambda node, v=view, f=forward: session.steps(v, node, "CAUSES", f, 100, "A"))
                for node in NODES:
                    assert sorted(steps(node)) == sorted(expected_steps(model, view, node, forward))
                trails = sorted(
                    (trail.nodes, trail.signs) for trail in walk(steps, [Trail((start,))], 3, forward, 1000)
                )
                assert trails == sorted(expected_trails(model, view, (start,), (), forward))
                three_hops += sum(len(signs) == 3 for _, signs in trails)
            arrows = [one for source in model.values() for one in source.record.statements if one.weight]
            counts = session.counts()
            assert counts["CAUSES"] == len(arrows)
            assert counts["nodes"] == len({key for one in arrows for key in (one.tail, one.head)})
    assert three_hops


FREIGHT = "Gross margin fell due to higher freight costs on the northern routes."


KILLED_WHILE_LOADING = """
import os
from knowledge.stores import Stores
graph = Stores().graph
arrows = graph._arrows
def then_die(copies):
    yield from arrows(copies)
    os._exit(9)
graph._arrows = then_die
graph.catch_up()
"""


def test_a_load_that_was_killed_is_made_good_under_an_open_reader(form, tmp_path):
    shelve(note(tmp_path / "a.md", FREIGHT))
    accessor = reader()
    assert accessor.paths("gross margin fell")[0].edges[0].support == 1
    (job,) = archive().survey([note(tmp_path / "b.md", f"{FREIGHT} It was said twice.")], None, "").jobs
    archive().store([read(job)])
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_LOADING]).returncode == 9
    assert accessor.paths("gross margin fell")[0].edges[0].support == 2
    with Stores().graph.session() as session:
        assert session.counts()["CAUSES"] == 2


def test_a_node_can_return_after_its_last_source_went(form, tmp_path):
    for _ in range(2):
        shelve(note(tmp_path / "a.md", FREIGHT))
        assert len(reader().paths("gross margin fell")) == 1
        archive().remove([str(tmp_path / "a.md")])
        with Stores().graph.session() as session:
            assert set(session.counts().values()) == {0}


def test_two_homes_on_the_same_servers_stay_apart(home, use_servers, tmp_path, monkeypatch):
    use_servers()
    shelve(note(tmp_path / "a.md", FREIGHT))
    monkeypatch.setenv("CHATREPORT_HOME", str(tmp_path / "second"))
    shelve(other := note(tmp_path / "b.md", "Revenue rose due to stronger demand in the southern region."))
    archive().remove([str(other)])
    Stores().rebuild()
    assert reader().paths("gross margin fell") == []
    monkeypatch.setenv("CHATREPORT_HOME", str(home))
    assert len(reader().paths("gross margin fell")) == 1


def test_a_wrong_password_is_explained(home, use_servers, monkeypatch):
    use_servers()
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_NEO4J_PASSWORD", "not the password")
    with pytest.raises(BadInput, match="neo4j_password"):
        reader().chain("ACME")


def test_a_server_that_is_down_is_an_outage_and_never_a_fallback(home, closed_port, monkeypatch):
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_NEO4J_URI", f"bolt://127.0.0.1:{closed_port}")
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_CHROMA_URL", f"http://127.0.0.1:{closed_port}")
    with pytest.raises(Outage, match="Neo4j"):
        reader().chain("ACME")
    with pytest.raises(Outage, match="Chroma"):
        Stores().vectors.count()
