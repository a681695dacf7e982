import json
import zipfile
from datetime import date
from pathlib import Path

import pytest

from chatreport.errors import BadInput
from chatreport.sources import load_company
from chatreport.sources.identity import short_name, ticker
from tests.ledger.filer import M, acme, period, save_prices, save_table

YEAR = period(2024)
WITH_STATUS = "metric,period_start,period_end,value,unit,status"


@pytest.fixture
def data(tmp_path):
    acme().save(tmp_path / "ACME")
    acme("ACME ROCKETS INC", 99).save(tmp_path / "RKT")
    save_table(tmp_path / "600000 浦江酒业" / "报表.csv", ("revenue", YEAR, 5000 * M, "CNY"))
    return tmp_path


@pytest.mark.parametrize(
    ("asked", "found"),
    [("acme", "ACME"), ("Acme Rockets, Inc.", "RKT"), ("rockets", "RKT"), ("600000.SH", "600000"), ("浦江", "600000")],
)
def test_a_company_is_found_by_ticker_code_or_name(data, asked, found):
    assert load_company(data, asked).ledger.company.id == found


def test_an_ambiguous_name_is_refused_with_the_candidates(data):
    (data / "ACME").rename(data / "WDG")
    with pytest.raises(BadInput, match=r"RKT \(ACME ROCKETS INC\), WDG \(ACME WIDGETS CORP\)"):
        load_company(data, "Acme")


@pytest.mark.parametrize("asked", ["ROCK", "../RKT/..", "market"])
def test_an_unknown_company_is_refused_with_those_there_are(data, asked):
    with pytest.raises(BadInput, match="It has 600000, ACME, RKT"):
        load_company(data, asked)


def test_one_companys_files_alone_are_not_taken_for_anothers(data):
    assert load_company(data / "RKT", "Acme Rockets").ledger.company.id == "RKT"
    with pytest.raises(BadInput, match="are for ACME ROCKETS INC"):
        load_company(data / "RKT", "MSFT")


def test_submissions_name_the_ticker_and_must_be_the_same_companys(tmp_path):
    folder = acme().save(tmp_path / "Acme Widgets")
    (folder / "s.json").write_text(
        json.dumps({"cik": "1234", "name": "Acme", "tickers": ["WDG"], "exchanges": ["NYSE"]})
    )
    company = load_company(tmp_path, "acme widgets").ledger.company
    assert (company.id, company.name, company.exchange) == ("WDG", "Acme Widgets", "NYSE")
    acme("OTHER CORP", 7).save(folder)
    with pytest.raises(BadInput, match=r"s\.json is for Acme but"):
        load_company(tmp_path, "acme widgets")


def test_one_company_of_500_is_read_alone(tmp_path, monkeypatch):
    for number in range(499):
        acme(cik=number).save(tmp_path / f"C{number}")
    acme().save(tmp_path / "ACME")
    opened, real = set(), Path.open
    monkeypatch.setattr(Path, "open", lambda path, *args, **kwargs: opened.add(path) or real(path, *args, **kwargs))
    load_company(tmp_path, "ACME")
    assert {path.parent.name for path in opened if path.is_relative_to(tmp_path)} == {"ACME"}


def test_unused_files_are_listed_with_reasons(data):
    (data / "ACME" / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (data / "ACME" / "empty.csv").touch()
    with (data / "ACME" / "call.mp4").open("wb") as video:
        video.truncate(300 * M)
    save_table(data / "ACME" / "600000.csv", ("revenue", period(2022), 1 * M, "USD"))
    save_table(data / "loose.csv", ("revenue", period(2021), 1 * M, "USD"))
    dossier = load_company(data, "ACME")
    assert set(dossier.unused) == {
        "loose.csv",
        *(f"ACME/{n}" for n in ("logo.png", "empty.csv", "call.mp4", "600000.csv")),
    }
    assert "limit of 200 MB" in dossier.unused["ACME/call.mp4"]
    assert dossier.ledger.periods(4) == [period(2023), YEAR]


def test_an_oversized_companyfacts_file_is_refused(data):
    with (data / "ACME" / "companyfacts.json").open("ab") as facts:
        facts.truncate(65 * M)
    with pytest.raises(BadInput, match="limit of 64 MB"):
        load_company(data, "ACME")


def test_an_archive_bomb_is_refused(data):
    with zipfile.ZipFile(data / "ACME" / "book.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(300):
                sheet.write(bytes(M))
    with pytest.raises(BadInput, match=r"book\.xlsx"):
        load_company(data, "ACME")


def test_filings_win_a_disagreement_and_it_is_shown(data):
    save_table(
        data / "ACME" / "mine.csv", ("revenue", YEAR, 2100 * M, "USD"), ("revenue", period(2022), 1500 * M, "USD")
    )
    dossier = load_company(data, "ACME")
    assert dossier.ledger.get("revenue", YEAR).value == 2000 * M
    assert "$2.00bn from ACME/companyfacts.json is used and not $2.10bn from ACME/mine.csv" in dossier.notes[0]
    assert dossier.ledger.get("revenue", period(2022)) is None  # its line is on another definition


def test_a_file_that_agrees_fills_the_gaps(data):
    eps = ("eps_basic", YEAR, 2, "USD/share"), ("eps_basic", period(2024, 4, 1), 0.61, "USD/share")
    save_table(data / "ACME" / "mine.csv", *eps)
    dossier = load_company(data, "ACME")
    found = dossier.ledger.get("eps_basic", period(2024, 4, 1))
    assert (found.value, found.published, dossier.disagreements) == (0.61, date(2025, 2, 10), [])


@pytest.mark.parametrize(
    ("code", "unit", "deadline"), [("600001", "CNY", date(2025, 4, 30)), ("XYZ", "USD", date(2025, 3, 31))]
)
def test_an_undated_statement_is_known_from_its_deadline(tmp_path, code, unit, deadline):
    save_table(tmp_path / code / "a.csv", ("revenue", period(2023), 9 * M, unit), ("revenue", YEAR, 10 * M, unit))
    assert load_company(tmp_path, code, deadline.replace(day=29)).ledger.latest() == period(2023)
    dossier = load_company(tmp_path, code, deadline, lang="zh")
    assert dossier.ledger.latest() == YEAR
    assert any("法定披露截止日" in note for note in dossier.notes)


def test_an_undated_forecast_stays_out_of_a_back_dated_run(data):
    save_table(data / "ACME" / "street.csv", ("revenue", YEAR, 1900 * M, "USD", "consensus"), header=WITH_STATUS)
    assert [fact.value for fact in load_company(data, "ACME").ledger.expected("revenue", YEAR)] == [1900 * M]
    assert load_company(data, "ACME", date(2025, 3, 1)).ledger.expected("revenue", YEAR) == []


def test_a_date_before_any_statement_is_refused(data):
    with pytest.raises(BadInput, match="published by 2025-02-09"):
        load_company(data, "ACME", date(2025, 2, 9))


def test_bonus_shares_are_applied_once_whether_or_not_the_vendor_did(tmp_path):
    years = {2022: (100, 3.0), 2023: (100, 2.0), 2024: (150, 2.0)}  # 2023's EPS is already restated
    rows = [
        row
        for year, (capital, eps) in years.items()
        for row in (
            ("net_income", period(year), 300 * M, "CNY"),
            ("eps_basic", period(year), eps, "CNY/share"),
            ("share_capital", period(year).close, capital * M, "CNY"),
        )
    ]
    save_table(tmp_path / "600001" / "a.csv", *rows)
    books = load_company(tmp_path, "600001").ledger
    assert [books.get("eps_basic", period(year)).value for year in years] == [2, 2, 2]
    assert books.quote("shares_outstanding").value == 150 * M


def test_the_fingerprint_follows_files_date_and_settings(data, monkeypatch):
    def fingerprint(as_of=date(2025, 3, 1)):
        return load_company(data, "ACME", as_of).fingerprint

    seen = [fingerprint(), fingerprint(date(2025, 3, 2))]
    acme(Revenues=1).save(data / "RKT")
    assert fingerprint() == seen[0]
    save_prices(data / "ACME" / "prices.csv")
    seen.append(fingerprint())
    (data / ".toml").write_text('[data.companies.ACME]\nname = "Acme"')
    monkeypatch.setenv("CHATREPORT_CONFIG", str(data / ".toml"))
    assert len({*seen, fingerprint()}) == 4


@pytest.mark.parametrize(
    ("legal", "prose", "name"),
    [
        ("KIMBERLY-CLARK CORPORATION", "", "Kimberly-Clark"),
        ("NVIDIA CORP", "This quarter NVIDIA grew.", "NVIDIA"),
        ("COCA COLA CO", "Sales of Coca-Cola rose.", "Coca-Cola"),
        ("JPMORGAN CHASE & CO", "", "Jpmorgan Chase"),
        ("BANK OF AMERICA CORP /DE/", "", "Bank of America"),
        ("TARGET CORP", "Our target is growth.", "Target"),
        ("Meta Platforms, Inc.", "", "Meta Platforms"),
        ("贵州茅台酒股份有限公司", "", "贵州茅台酒"),
    ],
)
def test_short_names(legal, prose, name):
    assert short_name(legal, "X", [prose]) == name


def test_tickers_have_one_spelling():
    assert [ticker(text) for text in ("sh600519", "brk.b", "700.hk", "7203.T")] == [
        "600519",
        "BRK-B",
        "00700",
        "7203.T",
    ]


def test_an_earlier_report_in_the_folder_is_not_a_source(tmp_path):
    acme().save(tmp_path / "2024")
    for place in (tmp_path, tmp_path / "out"):
        place.mkdir(exist_ok=True)
        (place / "report.json").write_text("{}")
        (place / "report.md").write_text("Acme Widgets grew because demand for its widgets was strong.")
    dossier = load_company(tmp_path, "ACME")
    assert (dossier.documents, dossier.ledger.latest()) == ([], YEAR)


def test_an_industry_table_in_market_is_a_series_and_not_the_companys(data):
    (data / "market").mkdir()
    (data / "market" / "output.csv").write_text(
        "Date,Widget output (tonnes)\n2022-12-31,10\n2023-12-31,12\n2024-12-31,15"
    )
    dossier = load_company(data, "ACME")
    assert list(dossier.series[0].values) == [10, 12, 15]
    assert {source.file for fact in dossier.ledger.facts for source in fact.sources} == {"ACME/companyfacts.json"}
