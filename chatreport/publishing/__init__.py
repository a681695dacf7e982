"""Render a Report as PDF, HTML, Markdown, Word and JSON.

Everything is imported where it is used, so that `chatreport.publishing.report` stays cheap to import.
"""

import logging
from collections.abc import Mapping
from pathlib import Path

from chatreport.ledger import Lang
from chatreport.publishing.report import Chart, Diagram, Report

__all__ = ["draw", "publish", "warm"]


def publish(report: Report, out: Path, extras: Mapping[str, str | bytes] = {}) -> list[Path]:
    """Write every format and the `extras` (file name: content) into `out`, all or none.

    Returns the documents, the PDF first, and last any that had been edited and are now kept aside.
    The charts that the Markdown shows are written too, but not listed.
    """
    from chatreport.publishing import edits, folder, markdown, pdf, record, web, word
    from chatreport.publishing.edition import arrange
    from chatreport.publishing.house import House

    edition = arrange(report, House.load())
    documents: dict[str, str | bytes] = {
        "report.pdf": pdf.render(edition),
        "report.html": web.render(edition),
        "report.md": markdown.render(edition),
        "report.docx": word.render(edition),
        record.NAME: "",
    }
    if taken := documents.keys() & extras.keys():
        raise ValueError(f"an extra file may not replace {', '.join(sorted(taken))}")
    documents |= extras
    digests, untouched = edits.digests(documents), edits.untouched(out)
    documents[record.NAME] = record.render(edition, digests)
    kept = edits.keeping(out, [name for name in digests if name not in untouched])
    folder.replace(out, edition.pictures | documents, [*record.pictures_in(out), *untouched], kept)
    edited = [out / kept[name] for name in digests if name in kept]
    for path in edited:
        logging.getLogger("chatreport").warning("%s had been changed, so it is kept as %s.", path.name, path)
    return [*(out / name for name in documents), *edited]


def draw(body: Chart | Diagram, lang: Lang = "en") -> str:
    """One chart or diagram in the house style, as a self-contained SVG."""
    from chatreport.publishing.edition import FULL, picture, tidied
    from chatreport.publishing.house import House

    return picture(tidied(body), FULL, House.load(), lang)


def warm() -> None:
    """Load the libraries and fonts, and refuse bad house settings before a run is spent."""
    from chatreport.publishing import fonts, markdown, pdf, web, word, word_styles  # noqa: F401
    from chatreport.publishing.house import House
    from chatreport.publishing.report import Series

    house = House.load()
    house.logo_png()
    fonts.chain(house.font)
    word_styles.blank(house)
    web.template()
    draw(Chart(form="columns", labels=["0"], series=[Series(name="0", values=[1], style="bar")], left=""))
