"""What a run shows in the Prefect UI. Anyone who can open that may read it, so only public text goes there."""

import json
import logging
import re
from collections.abc import Iterable
from typing import TypeVar

from prefect import get_client
from prefect.client.schemas.actions import ArtifactCreate
from prefect.runtime import flow_run
from pydantic import NonNegativeFloat

from chatreport.publishing.report import plain
from chatreport.runtime import Body, Pool
from chatreport.settings import Settings
from data_contracts.results import Validation
from tasks.messages import Collected, Final, Outline, Published, Remark

log = logging.getLogger("chatreport")
B = TypeVar("B", bound=Body)
WITHHELD = "*Not shown here, because it draws on knowledge that is not public.*"


class Prices(Settings):
    """What the model's provider charges for a million tokens."""

    table = "prices"
    input: NonNegativeFloat | None = None
    output: NonNegativeFloat | None = None
    currency: str = "USD"

    def cost(self, usage: dict[str, int]) -> str:
        if self.input is None or self.output is None:
            return "Set input and output under [prices]" if usage["calls"] else "None"
        return (
            f"{(usage['input_tokens'] * self.input + usage['output_tokens'] * self.output) / 1e6:,.4f} {self.currency}"
        )


def of_the_design(pool: Pool, subject: str) -> None:
    """Called from the stage, and shown on the report's own run."""
    report = flow_run.parent_flow_run_id
    if collected := _last_public(pool, Collected):
        show("Data contracts", subject, _contracts(collected), report)
    of_the_outline(pool, subject, report)


def of_the_outline(pool: Pool, subject: str, run: str | None = None) -> None:
    outline = _last_public(pool, Outline)
    show("Outline", subject, _outline(outline) if outline else WITHHELD, run)


def of_the_end(pool: Pool, subject: str) -> None:
    """A run that failed has spent tokens too."""
    if published := pool.messages(Published.__name__):
        final, files = _last_public(pool, Final), Published.model_validate_json(published[-1].body).files
        show("Review", subject, _review(pool, final))
        show("Summary", subject, f"{_summary(final) if final else WITHHELD}\n\n{_list(files)}")
    if published or pool.usage()["calls"]:
        usage = pool.usage()
        spent = [*(f"{count:,}" for count in usage.values()), Prices.load().cost(usage)]
        show("Tokens and cost", subject, table(["Model calls", "Tokens in", "Tokens out", "Cost"], [spent]))


def show(title: str, subject: str, markdown: str, run: str | None = None) -> None:
    """The key gathers one subject's artifacts over time. Prefect allows it only a-z, digits and dashes."""
    key = "-".join(re.findall(r"[a-z0-9]+", f"{title} {subject}".lower()))[:100]
    heading = f"{title}: {_text(subject)}" if subject else title
    artifact = {"key": key, "type": "markdown", "description": heading, "data": markdown}
    try:
        with get_client(sync_client=True) as client:
            client.create_artifact(ArtifactCreate.model_validate(artifact | {"flow_run_id": run or flow_run.id}))
    except Exception as error:  # it must neither fail a finished report nor hide why another failed
        log.warning("Prefect did not take the artifact “%s” (%s).", title, type(error).__name__)


def table(header: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [header, ["---"] * len(header), *(map(_text, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text(value: object) -> str:
    """On one line, with every mark that Markdown might act on escaped."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(value).split()))


def _list(items: Iterable[object]) -> str:
    return "\n".join(f"- {_text(item)}" for item in items)


def _last_public(pool: Pool, topic: type[B]) -> B | None:
    last = pool.messages(topic.__name__)[-1:]
    return topic.model_validate_json(last[0].body) if last and last[0].label == "public" else None


def _contracts(collected: Collected) -> str:
    validations = [Validation.model_validate(each) for each in json.loads(collected.validation)]
    rows = [
        (each.company, len(each.results), f"{sum(result.checked for result in each.results):,}", len(each.withdrawn))
        for each in validations
    ]
    failed = [
        (each.company, result.table, result.rule, f"{result.failed:,} of {result.checked:,}")
        for each in validations
        for result in each.results
        if result.failed
    ]
    failures = table(["Company", "Table", "Rule", "Failed"], failed) if failed else "Every expectation was met."
    return f"{table(['Company', 'Expectations', 'Values checked', 'Figures withdrawn'], rows)}\n\n{failures}"


def _outline(outline: Outline) -> str:
    rows = [(part.heading, part.angle, ", ".join(part.findings)) for part in outline.sections]
    return f"{_text(outline.thesis)}\n\n{table(['Section', 'Angle', 'Findings'], rows)}"


def _review(pool: Pool, final: Final | None) -> str:
    remarks = pool.messages(Remark.__name__)
    said = [Remark.model_validate_json(remark.body).text for remark in remarks if remark.label == "public"]
    verified = f"{len(final.report.figures)} figures in the prose were verified." if final else ""
    found = _list(said) if remarks else "Nothing was sent back or cut."
    return "\n\n".join([verified, found, WITHHELD * (len(said) < len(remarks))]).strip()


def _summary(final: Final) -> str:
    report = final.report
    paragraphs = [_text(plain(paragraph.text)) for paragraph in report.summary]
    return "\n\n".join([f"### {_text(plain(report.title))}", *paragraphs, _text(report.authorship)])
