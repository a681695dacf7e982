"""An assumptions file for the analyst to start from."""

import json
import textwrap

from chatreport.ledger import Lang
from chatreport.modelling.assumptions import Assumption
from chatreport.modelling.model import Model
from chatreport.modelling.words import words


def starting_file(model: Model, lang: Lang = "en") -> str:
    """Only what the analyst has already set is live. The rest is commented out, so that it keeps following the data."""
    company, changes = model.book.ledger.company, model.changes
    head = _comment(words("file.head", company=f"{company.name} ({company.id})", day=model.book.day)[lang])
    off = "" if model.approved_by else "# "
    approval = [
        f"{off}approved_by = {_quoted(model.approved_by)}",
        f'{off}approved_rating = "{model.rating or "hold"}"',
    ]
    reasons = {change.assumption: change.reason for change in changes.analyst}
    own = {(change.assumption, change.year) for change in changes.analyst}
    tables = [_table(each, own, reasons.get(each.id, ""), lang) for each in model.assumptions]
    blocks = [head, [*_comment(words("file.approve")[lang]), *approval], *tables]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _table(assumption: Assumption, own: set[tuple[str, int | None]], reason: str, lang: Lang) -> list[str]:
    past = "  ".join(f"{year}: {_value(fact.value, fact.unit)}" for year, fact in assumption.history.items())
    lines = [f"[{assumption.id if assumption.id.isascii() else _quoted(assumption.id)}]"]
    lines += _comment(f"{assumption.name[lang]}: {assumption.reason[lang]}") + _comment(past.replace('"', ""))
    for year, fact in assumption.values.items():
        off = "" if {(assumption.id, year), (assumption.id, None)} & own else "# "
        lines.append(f"{off}{year or 'value'} = {_value(fact.value, fact.unit)}")
    return [*lines, f"{'' if reason else '# '}reason = {_quoted(reason)}"]


def _value(value: float, unit: str) -> str:
    return f'"{round(value * 100, 2 if value != round(value, 8) else 6):g}%"' if unit == "ratio" else f"{value:.15g}"


def _quoted(text: str) -> str:
    return json.dumps("".join(filter(str.isprintable, text)), ensure_ascii=False)


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap("".join(c if c.isprintable() else " " for c in text), 110)]
