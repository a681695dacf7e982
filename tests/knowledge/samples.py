"""Small invented documents, and a way to put files in the archive without starting Prefect."""

import hashlib
from datetime import date

from chatreport.passages import Document, Passage
from knowledge.archive import Archive
from knowledge.manager import Knowledge
from knowledge.reading import read
from knowledge.stores import Stores

TODAY = date.today()
JANUARY = date(2025, 1, 30)


def document(*texts, company="ACME", published=JANUARY, label="public", kind="filing", period_end=None, by="company"):
    name = hashlib.sha256(repr((texts, company)).encode()).hexdigest()[:12]
    shared = {"company": company, "published": published, "period_end": period_end, "label": label}
    passages = [
        Passage(f"{name}{n}", text, name, "Quarterly report", kind, "q.txt", f"p. {n + 1}", speaker=by, **shared)
        for n, text in enumerate(texts)
    ]
    return Document(name, "Quarterly report", kind, "q.txt", passages=passages, **shared)


def reader(*documents, role="chief", audience="public", as_of=TODAY):
    """An accessor that sees the archive and these DATA documents."""
    knowledge = Knowledge()
    knowledge.add(documents)
    return knowledge.accessor(role, audience, as_of, [one.id for one in documents])


def note(path, *paragraphs, day="2025-01-30", **front):
    path.parent.mkdir(parents=True, exist_ok=True)
    header = "".join(f"{key}: {value}\n" for key, value in ({"title": path.stem, "date": day} | front).items() if value)
    path.write_text(f"---\n{header}---\n\n" + "\n\n".join(paragraphs) + "\n", "utf-8")
    return path


def archive():
    return Archive(Stores().catalog)


def shelve(*paths, label=None, company=""):
    readings = [read(job) for job in archive().survey(paths, label, company).jobs]
    assert [reading.fault for reading in readings if not reading.records] == []
    archive().store(readings)
    Stores().catch_up()


def chains(paths):
    """Each path as the keys of its events."""
    return [(path.edges[0].cause.key, *(edge.effect.key for edge in path.edges)) for path in paths]
