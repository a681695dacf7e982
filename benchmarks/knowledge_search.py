"""Measure retrieval: python benchmarks/knowledge_search.py DATA

Quality: FinanceBench's 150 questions (labelled by Patronus AI) against all of their evidence pages, cut into passages
and pooled. A question counts if a passage of its own evidence is among the first five. Cost: one review's searches.
"""

import argparse
import json
import os
import resource
import tempfile
import textwrap
import time
from datetime import date
from pathlib import Path

from chatreport.passages import Document, Passage
from chatreport.sources import load_company
from knowledge.archive import Archive
from knowledge.manager import Knowledge
from knowledge.reading import Job, Reading
from knowledge.records import Record
from knowledge.stores import Stores
from knowledge.view import number

TOPICS = [
    "revenue growth",
    "gross margin",
    "operating expenses",
    "cash flow",
    "guidance",
    "risks",
    "buybacks",
    "demand",
]


def review(data: Path, company: str) -> None:
    documents = load_company(data, company).documents
    for run in ("First", "Second"):
        began, knowledge = time.process_time(), Knowledge()
        knowledge.add(documents)
        accessor = knowledge.accessor("chief", "public", date.today(), [document.id for document in documents])
        for topic in TOPICS:
            accessor.search(topic, company)
        accessor.causes(company, "revenue"), accessor.paths("revenue rose", company), accessor.chain(company)
        print(
            f"{run} review of {company}, {sum(len(document.passages) for document in documents):,} passages, "
            f"{len(TOPICS)} searches: {time.process_time() - began:.1f} s of CPU, "
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB in this process"
        )


def page(text: str) -> Document:
    name = f"{number(text):x}"
    parts = textwrap.wrap(" ".join(text.split()), 600)
    passages = [Passage(f"{name}{n}", part, name, "", "filing", "", "") for n, part in enumerate(parts)]
    return Document(name, "", "filing", "", passages=passages)


def recall(questions: list[tuple[str, list[Document]]], data: list[Document]) -> str:
    (knowledge := Knowledge()).add(data)
    accessor = knowledge.accessor("chief", "public", date.today(), [document.id for document in data])
    found = [
        any(passage.document == one.id for passage in accessor.search(question, None) for one in pages)
        for question, pages in questions
    ]
    return f"{sum(found)} of {len(found)}"


def quality(file: Path) -> None:
    rows = map(json.loads, file.read_text("utf-8").splitlines())
    questions = [(row["question"], [page(one["evidence_text"]) for one in row["evidence"]]) for row in rows]
    pages = list({one.id: one for _, found in questions for one in found}.values())
    print(f"As DATA, a shortlist embedded: {recall(questions, pages)}")
    (stores := Stores()).catalog.forget_data()
    Archive(stores.catalog).store([Reading(Job(file, "public", "", "", "", 0), list(map(Record, pages)))])
    began = time.process_time()
    stores.vectors.catch_up()
    rate = sum(len(one.passages) for one in pages) / (time.process_time() - began)
    print(f"In the archive, all embedded: {recall(questions, [])}; {rate:.0f} passages a second of CPU")
    os.environ["CHATREPORT_KNOWLEDGE_EMBEDDING"] = "none"
    print(f"Keywords alone: {recall(questions, [])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--company", default="AAPL")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHATREPORT_HOME"] = home
        review(arguments.data / "us", arguments.company)
        quality(arguments.data / "labelled" / "financebench_open_source.jsonl")
