"""The gate between collected data and the report: core failures stop the run, and lesser ones are withdrawn."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from chatreport.errors import BadInput
from chatreport.ledger import Lang
from chatreport.sources import Dossier
from chatreport.sources.notes import Note, note
from data_contracts import figures, market, statements
from data_contracts.engine import Rule, failed_rows, rules, warm
from data_contracts.results import Failure, Result, Validation, Withdrawn
from data_contracts.sheet import Sheet, Suspect

__all__ = ["Validation", "validate", "warm"]

LISTED = 20  # failures kept for each rule
IN_VIEW = timedelta(days=5 * 366)  # an older oddity is withdrawn without troubling the reader


class Found(NamedTuple):
    suspect: Suspect
    failure: Note


def validate(dossier: Dossier) -> Validation:
    """Raises BadInput, with the file, the row and the rule, if data that the latest results rest on fail."""
    validation = Validation(company=dossier.ledger.company.id, as_of=dossier.as_of, fingerprint=dossier.fingerprint)
    validation.disagreements = [one.sentence(dossier.ledger)[dossier.lang] for one in dossier.disagreements]
    scope = figures.Scope(dossier)
    rejected: set[str] = set()  # a mis-scaled file breaks many rules, and is reported once
    for sheet in (sheet for sheet in _sheets(dossier, scope) if len(sheet.frame)):
        failed = failed_rows(sheet.suite, sheet.frame)
        for rule in rules(sheet.suite):
            found = _failures(sheet, rule, failed[rule["meta"]["rule"]])
            fresh = [one for one in found if one.suspect.file not in rejected]
            _stop_on_core(rule, fresh)
            _record(validation, sheet, rule, found)
            in_view = [one for one in fresh if (one.suspect.day or date.max) >= scope.latest - IN_VIEW]
            validation.gaps += [_sentence(gap, dossier.lang) for gap in _gaps(sheet, in_view)]
            rejected |= {one.suspect.file for one in found if sheet.suite == "files"} - {""}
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


def _failures(sheet: Sheet, rule: Rule, rows: list[int]) -> list[Found]:
    """Core ones first, then the latest."""
    column, found = rule["kwargs"].get("column", ""), []
    for row in rows:
        value = sheet.frame[column].iloc[row] if column else None
        fault = {lang: rule["meta"][lang].format(value=value) for lang in ("en", "zh")}
        suspect = sheet.suspect(row, column)
        found.append(Found(suspect, note("failure", what=suspect.what, fault=fault)))
    return sorted(found, key=lambda one: (one.suspect.core, one.suspect.day or date.max), reverse=True)


def _stop_on_core(rule: Rule, found: list[Found]) -> None:
    meta = rule["meta"]
    if found and found[0].suspect.core and "mend" in meta:
        suspect, failure = found[0]
        raise BadInput(
            f"{suspect.file}, {suspect.place}: {failure['en']} (contract rule {meta['rule']}). {meta['mend']}"
        )


def _record(validation: Validation, sheet: Sheet, rule: Rule, found: list[Found]) -> None:
    column = rule["kwargs"].get("column")
    validation.results.append(
        Result(
            table=sheet.name,
            rule=rule["meta"]["rule"],
            expectation=rule["type"],
            kwargs=rule["kwargs"],
            checked=int(sheet.frame[column].count()) if column else len(sheet.frame),
            failed=len(found),
            failures=[Failure(file=one.file, place=one.place, sentence=text["en"]) for one, text in found[:LISTED]],
        )
    )
    for suspect, _ in found:
        validation.withdrawn += map(Withdrawn.of, suspect.facts)
        if suspect.prices:
            validation.withdrawn_prices.setdefault(sheet.name, []).append(suspect.prices)


def _gaps(sheet: Sheet, found: list[Found]) -> list[Note]:
    """A sentence for each rejected file, and otherwise one for the rule, if it touched anything in use."""
    if sheet.suite in ("files", "freshness"):
        return [note("file_gap" if one.file else "gap", file=one.file, failure=failure) for one, failure in found]
    if not (found := [one for one in found if one.suspect.facts or one.suspect.prices]):
        return []
    first, failure = found[0]
    others = len({one.suspect.what["en"] for one in found}) - 1
    kind = "prices_gap" if first.prices and first.prices[1] != first.day else "figures_gap"
    return [note(kind, failure=failure, file=first.file, more=note("elsewhere", count=others) if others else "")]


def _sentence(gap: Note, lang: Lang) -> str:
    return gap[lang][0].upper() + gap[lang][1:] if gap[lang][1].islower() else gap[lang]
