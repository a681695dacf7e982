"""model.xlsx, recalculated by a spreadsheet program that knows nothing of us."""

import io
import shutil
import subprocess

import openpyxl
import pytest
from pytest import approx

from chatreport.modelling import Change, Changes, build, workbook
from tests.modelling.invented import BANK, MAKER, by, company, parts

# A company, its workbook's language, and an assumption to change in the first forecast year or for good
CASES = {
    "margin": (MAKER, "en", Change(assumption="gross_margin", year=2027, value=0.45)),
    "segment": (MAKER, "zh", Change(assumption="valves_revenue_growth", year=2025, value=0.5)),
    "rate": (MAKER, "en", Change(assumption="beta", value=1.3)),
    "bank": (BANK, "en", Change(assumption="cost_income_ratio", year=2026, value=0.4)),
}


def opened(model, lang="en"):
    """Saved again by openpyxl, it holds no result of ours, so each must be calculated."""
    return openpyxl.load_workbook(io.BytesIO(workbook(model, lang)))


def edit(book, change):
    sheet = book.worksheets[1]
    row = next(row for row in sheet.rows if row[7].value == change.assumption)
    row[4 + (change.year or 2025) - 2025].value = change.value


@pytest.fixture(scope="module")
def recalculated(tmp_path_factory):
    """Each case's model and workbook, before and after the change."""
    if not (office := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    folder, models = tmp_path_factory.mktemp("books"), {}
    for name, (lines, lang, change) in CASES.items():
        split = parts(Pumps=(609.091, 610), Valves=(300, 390)) if name == "segment" else ()
        dossier = company(tmp_path_factory.mktemp(name), lines, more=split, lang=lang)
        models[name], models[f"{name}-changed"] = build(dossier), build(dossier, changes=Changes(analyst=[change]))
        (book := opened(models[name], lang)).save(folder / f"{name}.xlsx")
        edit(book, change)
        book.save(folder / f"{name}-changed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "done"]
    subprocess.run([*command, *folder.glob("*.xlsx")], check=True, capture_output=True, timeout=300)
    return {k: (m, openpyxl.load_workbook(folder / "done" / f"{k}.xlsx", data_only=True)) for k, m in models.items()}


@pytest.mark.parametrize("name", CASES)
def test_it_recalculates_to_the_target_and_after_a_change_to_ours_for_that_change(recalculated, name):
    (before, _), (after, _) = pairs = recalculated[name], recalculated[f"{name}-changed"]
    assert abs(after.target.value / before.target.value - 1) > 0.02
    for model, book in pairs:
        sheet, cell = next(book.defined_names["target_price"].destinations)
        assert book[sheet][cell].value == approx(model.target.value, rel=1e-9)
        assert not [c for sheet in book for row in sheet.rows for c in row if c.data_type == "e"]


def test_the_rating_and_the_balance_follow_a_change(recalculated):
    model, book = recalculated["rate-changed"]
    assert model.rating != recalculated["rate"][0].rating
    assert dict(book["Summary"].iter_rows(max_col=2, values_only=True))["Rating, by the scale"] == model.rating.title()
    rows = recalculated["margin-changed"][1]["Balance sheet"].iter_rows(values_only=True)
    assert next(row for row in rows if row[0] == "Balance check")[-3:] == approx([0, 0, 0], abs=1)


def test_other_people_s_words_stay_text(tmp_path):
    dossier = company(tmp_path, more=parts(**{"=1+1": (609.091, 610), "Valves": (300, 390)}))
    book = opened(build(dossier, changes=by("analyst", "=2+2", beta=1.1)))
    theirs = [
        c for sheet in book for row in sheet.rows for c in row if "=1+1" in str(c.value) or "=2+2" in str(c.value)
    ]
    assert len(theirs) > 2 and {cell.data_type for cell in theirs} == {"s"}
