"""`ask` on a random sample of TAT-QA (Zhu et al., ACL 2021), whose questions and answers are its authors'.

    python benchmarks/tatqa.py tatqa_dataset_dev.json --model PROVIDER:NAME --work DIR --questions 100

A table's rows become lines of a ledger, a value for each year that heads a column, and its paragraphs become passages.
No question is left out, though many ask for what no tool gives, such as a count, or a column that is no year.
A figure is right if it is the last found and equals the answer. Words are right if a cited passage holds them, which is
more lenient than TAT-QA's exact match.
"""

import argparse
import json
import random
import re
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

from scipy.stats import binomtest

from chatreport.analysis.study import Study
from chatreport.analysis.wording import Wording
from chatreport.learning.journal import digest, once
from chatreport.ledger import Calendar, Company, Fact, Ledger, Metric, Period, Source, vocabulary
from chatreport.passages import Document, Passage
from chatreport.runtime import Pool, Run
from chatreport.runtime.local import Learned
from chatreport.runtime.model import connect
from chatreport.sources import Dossier
from chatreport.sources.tables.numbers import number
from knowledge.manager import Knowledge
from tasks.asking.messages import Concluded, Inquiry, Method
from tasks.asking.team import ROLES, desk_for, inquire, method_for, team
from tasks.desk import Desk

CALENDAR, PUBLISHED = Calendar(date(2019, 12, 31), 2019), date(2021, 1, 1)


class TableLedger(Ledger):
    """A table need not have revenue or profit."""

    def latest(self) -> Period:
        return CALENDAR.period(max((fact.period.end.year for fact in self.facts), default=2019))


def figure(text: str) -> float | None:
    try:
        return number(re.sub(r"%| ?(million|thousand|billion)", "", text))
    except ValueError:
        return None


def ledger_of(rows: list[list[str]]) -> Ledger:
    known = {
        name.casefold(): metric for metric in vocabulary().values() for name in metric.en if metric.unit == "money"
    }
    years, metrics, facts = {}, {}, {}
    for place, (label, *cells) in enumerate(rows):
        heading = {
            column: int(found[0]) for column, cell in enumerate(cells) if (found := re.search(r"20[012]\d", cell))
        }
        if heading and not facts:
            years = heading
        elif name := " ".join(re.sub(r"\(\w\)|[^\w&()/,' -]", " ", label).split()):
            own = Metric(f"row_{digest(name)}", [name], [name], kind="rate")
            metric = metrics.setdefault(name, known.get(name.casefold(), own))
            for column, year in years.items():
                if (value := figure(cells[column])) is not None:
                    period = CALENDAR.period(year).close if metric.kind == "balance" else CALENDAR.period(year)
                    source = Source("table", f"row {place + 1}", "the table")
                    facts.setdefault((metric.id, year), Fact("X", metric.id, period, value, "USD", PUBLISHED, source))
    return TableLedger(Company("X", "The company", "USD"), CALENDAR, facts.values(), metrics.values())


def desk_of(context: dict, knowledge: Knowledge) -> Desk:
    id = digest(context["table"]["uid"])
    passages = [
        Passage(
            digest(each["uid"]), each["text"], id, "Annual report", "filing", "text", str(each["order"]), "X", PUBLISHED
        )
        for each in context["paragraphs"]
    ]
    documents = [Document(id, "Annual report", "filing", "text", "X", PUBLISHED, passages=passages)]
    knowledge.add(documents)
    desk = desk_for(Path(), "X", knowledge, "en", None, ["public"])
    dossier = Dossier(PUBLISHED, id, ledger_of(context["table"]["table"]), documents=documents)
    study = Study(dossier, Wording("en"), model=SimpleNamespace(rating=None))
    desk.shelf = SimpleNamespace(dossier=dossier, study=lambda changes: study)
    return desk


def is_right(question: dict, concluded: Concluded) -> bool:
    answers = question["answer"] if isinstance(question["answer"], list) else [question["answer"]]
    if any(source.text.startswith("[") for source in concluded.sources) and question["answer_type"].endswith("span"):
        return all(str(answer).casefold().strip(".") in concluded.text.casefold() for answer in answers)
    facts = [item.fact for item in concluded.inquiry.items[-len(answers) :] if item.fact]
    values = [f.value * (100 if f.unit == "ratio" and question["scale"] == "percent" else 1) for f in facts]
    wanted = [figure(str(answer)) for answer in answers]
    return bool(concluded.text) and all(w is not None and any(abs(v - w) <= 0.0101 for v in values) for w in wanted)


def score(
    file: Path, size: int, model: str, work: Path, method: Method | None = None, url: str | None = None
) -> list[dict]:
    """A larger size begins with the same questions."""
    questions = [(context, question) for context in json.loads(file.read_bytes()) for question in context["questions"]]
    random.Random(0).shuffle(questions)
    knowledge, results = Knowledge(), []
    for context, question in questions[:size]:

        def answer(context: dict = context, question: dict = question) -> dict:
            agents = team(desk_of(context, knowledge), dict.fromkeys(ROLES, connect(model, url)))
            way = method if method and not Learned.of(model) else method_for(agents, [model])
            with closing(Pool()) as pool:
                concluded = inquire(Run(agents, pool), Inquiry(question=question["question"], method=way))
            steps = [step.call for step in concluded.inquiry.steps]
            return question | {"said": concluded.text, "steps": steps, "right": is_right(question, concluded)}

        results.append(once(work / "tatqa" / f"{digest(model, method, question)}.json", dict, answer))
    return results


def share(right: int, total: int) -> str:
    low, high = binomtest(right, total).proportion_ci(method="wilson")
    return f"{right}/{total}, {right / total:.0%} ({low:.0%}–{high:.0%})"


def report(name: str, results: list[dict]) -> None:
    right, wrong = sum(each["right"] for each in results), sum(bool(e["said"]) and not e["right"] for e in results)
    kinds = {
        kind: [each["right"] for each in results if each["answer_type"] == kind] for kind in ("arithmetic", "span")
    }
    by_kind = ", ".join(f"{kind} {sum(marks)}/{len(marks)}" for kind, marks in kinds.items())
    print(f"{name}: right {share(right, len(results))}; {wrong} wrong and the rest refused; {by_kind}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--questions", type=int, default=100)
    parser.add_argument("--base-url")
    given = parser.parse_args()
    report(given.model, score(given.file, given.questions, given.model, given.work, url=given.base_url))
