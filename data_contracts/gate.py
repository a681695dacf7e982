"""The gate between collected data and the report: core failures stop the run, and lesser ones are withdrawn."""

from collections.abc import Iterator
from datetime import date, timedelta

from chatreport.errors import BadInput
from chatreport.sources import Dossier
from data_contracts import figures, market, statements
from data_contracts.engine import Rule, failed_rows, rules, warm
from data_contracts.results import Failure, Result, Validation, Withdrawn
from data_contracts.sheet import Sheet, Suspect

__all__ = ["Validation", "validate", "warm"]

LISTED = 20  # failures kept for each rule
IN_VIEW = timedelta(days=5 * 366)  # an older oddity is withdrawn without troubling the reader


def validate(dossier: Dossier) -> Validation:
    """Raises BadInput, with the file, the row and the rule, if data that the latest results rest on fail."""
    validation = Validation(
        company=dossier.ledger.company.id,
        as_of=dossier.as_of,
        fingerprint=dossier.fingerprint,
        disagreements=[one.sentence(dossier.ledger) for one in dossier.disagreements],
    )
    scope = figures.Scope(dossier.ledger)
    for sheet in _sheets(dossier, scope):
        if len(sheet.frame):
            failed = failed_rows(sheet.suite, sheet.frame)
            for rule in rules(sheet.suite):
                _judge(validation, sheet, rule, failed[rule["meta"]["rule"]], scope.latest - IN_VIEW)
    validation.withdrawn = list(dict.fromkeys(validation.withdrawn))
    return validation


def _sheets(dossier: Dossier, scope: figures.Scope) -> Iterator[Sheet]:
    yield figures.files(dossier, scope)
    yield figures.figures(dossier, scope)
    yield statements.statements(dossier.ledger, scope)
    for name, prices in (("prices", dossier.prices), ("benchmark", dossier.benchmark)):
        if prices:
            yield market.prices(name, prices, dossier.ledger)
    yield market.freshness(dossier)


def _judge(validation: Validation, sheet: Sheet, rule: Rule, rows: list[int], in_view: date) -> None:
    meta, column = rule["meta"], rule["kwargs"].get("column", "")
    cells = sheet.frame[column] if column else sheet.frame.iloc[:, 0]
    found = [(sheet.suspect(row, column), meta["fault"].format(value=cells.iloc[row])) for row in rows]
    found.sort(key=lambda pair: (pair[0].core, pair[0].day or date.max), reverse=True)
    failures = [Failure(file=one.file, place=one.place, sentence=f"{one.what} {fault}") for one, fault in found]
    explained = found and any(gap.startswith(f"{found[0][0].file} is not used") for gap in validation.gaps)
    if found and found[0][0].core and "mend" in meta and not explained:
        first = failures[0]
        raise BadInput(f"{first.file}, {first.place}: {first.sentence} (contract rule {meta['rule']}). {meta['mend']}")
    validation.results.append(
        Result(
            table=sheet.name,
            rule=meta["rule"],
            expectation=rule["type"],
            kwargs=rule["kwargs"],
            checked=int(cells.count()),
            failed=len(failures),
            failures=failures[:LISTED],
        )
    )
    for suspect, _ in found:
        validation.withdrawn += [
            Withdrawn(metric=f.metric, start=f.period.start, end=f.period.end, segment=f.segment) for f in suspect.facts
        ]
        if suspect.prices:
            validation.withdrawn_prices.setdefault(sheet.name, []).append(suspect.prices)
    told = [(one, fault) for one, fault in found if (one.day or date.max) >= in_view]
    if sheet.suite == "files":
        validation.gaps += [
            _file_gap(one, fault) for one, fault in told if not any(one.file in gap for gap in validation.gaps)
        ]
    elif told := [(one, fault) for one, fault in told if one.facts or one.prices or not one.file]:
        validation.gaps.append(_gap(*told[0], others=len({one.what for one, _ in told}) - 1))


def _file_gap(suspect: Suspect, fault: str) -> str:
    return f"{suspect.file} is not used: it {fault}."


def _gap(suspect: Suspect, fault: str, others: int) -> str:
    if not suspect.file:
        return f"{suspect.what} {fault}."
    earlier = suspect.prices and suspect.prices[1] != suspect.day
    consequence = "earlier prices are left out" if earlier else "the figures concerned are left out"
    more = f", here and in {others:,} more {'places' if others > 1 else 'place'}" if others else ""
    return f"{suspect.what} {fault} ({suspect.file}); {consequence}{more}."
