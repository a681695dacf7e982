"""report.md. Figures stay plain text, so that the file can be edited and checked again."""

import re
from collections.abc import Iterator
from itertools import groupby

from chatreport.publishing.edition import Edition, Panel
from chatreport.publishing.report import Citation, Span, Table, Text, plain
from chatreport.publishing.tables import emboldened

# Only what Markdown would act on: "R&D", "us_gaap" and "$5bn" are left as they are.
MARKUP = re.compile(r"[\\`*\[\]<|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|#(?=#*\s*$)")
BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[#>]|[-+=](?:[-=\s]|$)))")


def escape(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def _block(markdown: str) -> str:
    """Keep the opening characters from starting a list, a heading, a quotation or code."""
    return BLOCK_MARK.sub(r"\1\\", markdown.strip(), count=1)


def rich(text: Text) -> str:
    written = ""
    for (bold, citation), spans in groupby(text, lambda span: (span.bold, span.citation)):
        words = escape(plain(list(spans)))
        # Bold that ends in punctuation closes only before a space, and a mark before "(" or ":" would be a link.
        if written.endswith("**") and words[:1].isalnum() and not written[-3].isalnum():
            written += " "
        elif written.endswith("]") and words.startswith(("(", ":")):
            written += "\\"
        if bold and (core := words.strip()):
            gap = " " if written[-1:].isalnum() and not words[0].isalnum() and not words[0].isspace() else ""
            words = gap + words.replace(core, f"**{core}**", 1)
        written += words + (f"[^{citation}]" if citation else "")
    return written


def paragraph(text: Text) -> str:
    return _block(rich(text))


def _table(table: Table, numeric: list[bool]) -> str:
    lines = [[escape(name) for name in table.header], ["---:" if flush else ":---" for flush in numeric]]
    lines += [[rich([cell]) for cell in row] for row in emboldened(table)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _exhibit(panel: Panel, pair: str) -> Iterator[str]:
    yield "### " + (pair.format(panel.label, rich(panel.title)) if panel.label else rich(panel.title))
    if isinstance(panel.body, Table):
        yield _table(panel.body, panel.numeric)
    else:
        yield f"![{panel.label or escape(plain(panel.title))}]({panel.picture})"
    yield paragraph([Span(text=" ".join(panel.foot)), *panel.citations])


def _footnote(citation: Citation, pair: str) -> str:
    source = f"[{escape(citation.source)}]({citation.url})" if citation.url else _block(escape(citation.source))
    quoted = pair.format(source, f"“{escape(citation.quote)}”") if citation.quote else source
    return f"[^{citation.number}]: {quoted}"


def _blocks(edition: Edition) -> Iterator[str]:
    report, words = edition.report, edition.words
    yield "# " + rich(report.title)
    masthead = [report.company, report.kicker, report.context, edition.date, edition.house.name, edition.audience]
    yield _block(escape(" · ".join(filter(None, masthead))))
    yield from (paragraph(each.text) for each in report.summary)
    if report.call:
        yield _table(report.call, [column > 0 for column in range(len(report.call.header))])
    if report.key_data.rows:
        yield "## " + words["key_data"]
        yield _table(report.key_data, [column > 0 for column in range(len(report.key_data.header))])
    for panel in filter(None, (edition.price_chart, edition.financials)):
        yield from _exhibit(panel, words["pair"])
    for part in edition.parts:
        yield "## " + rich(part.heading)
        yield from (paragraph(each.text) for each in part.paragraphs)
        yield from (block for row in part.rows for panel in row for block in _exhibit(panel, words["pair"]))
    for appendix in edition.lists:
        yield "## " + appendix.heading
        yield "\n".join("- " + _block(escape(item)) for item in appendix.items)
    for appendix in edition.notices:
        yield "## " + appendix.heading
        yield from (_block(escape(item)) for item in appendix.items)
    if report.citations:  # last, which is where viewers put footnotes
        yield "## " + words["sources"]
        yield from (_footnote(citation, words["pair"]) for citation in report.citations)


def render(edition: Edition) -> str:
    return "\n\n".join(filter(None, _blocks(edition))) + "\n"
