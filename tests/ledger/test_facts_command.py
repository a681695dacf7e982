import csv
import io

import pytest
from click.testing import CliRunner

from chatreport.errors import BadInput
from chatreport.ledger import listing
from chatreport.ledger.notation import write
from flows.commands.data import facts
from tests.ledger.filer import M, acme, fact, ledger, period


def run(data, *flags):
    return CliRunner().invoke(facts, [str(data), "--company", "ACME", *flags], catch_exceptions=False).stdout


def figures(text):
    return {
        (r["metric"], r["period_start"], r["period_end"]): (r["value"], r["unit"])
        for r in csv.DictReader(io.StringIO(text))
    }


@pytest.fixture
def data(tmp_path):
    acme().file("2024-11-01", {period(2024, 3, 3): {"Revenues": 1450 * M}}, "10-Q").save(tmp_path / "data" / "ACME")
    return tmp_path / "data"


def test_the_csv_has_years_and_single_quarters_in_whole_units(data):
    text = run(data, "--csv")
    assert text.startswith("metric,period_start,period_end,value,unit,source")
    assert {key[1:]: found for key, found in figures(text).items() if key[0] == "revenue"} == {
        ("2023-01-01", "2023-12-31"): ("1600000000", "USD"),
        ("2024-01-01", "2024-12-31"): ("2000000000", "USD"),
        ("2024-10-01", "2024-12-31"): ("550000000", "USD"),
    }
    assert figures(text)["total_assets", "", "2024-12-31"] == ("3000000000", "USD")


def test_the_csv_is_a_valid_input(data, tmp_path):
    (tmp_path / "again").mkdir()
    (tmp_path / "again" / "facts.csv").write_text(first := run(data, "--csv"), "utf-8")
    assert figures(run(tmp_path / "again", "--csv")) == figures(first)


def test_the_table_is_readable(data):
    rows = [line.split() for line in run(data).splitlines()]
    assert ["FY23", "FY24", "Q4", "FY24"] in rows
    assert ["revenue", *(write(value * M, "USD") for value in (1600, 2000, 550))] in rows


def test_it_goes_through_the_contracts(data):
    acme(Assets=3500 * M).save(data / "ACME")
    with pytest.raises(BadInput, match="does not balance"):
        run(data)


def test_text_stays_text_in_a_spreadsheet_and_segments_come_only_when_asked():
    books = ledger(
        fact("net_income", period(2024), -5), fact("revenue", period(2024), 9, segment="=1+1", axis="product")
    )
    rows = list(csv.DictReader(io.StringIO(listing.as_csv(books, everything=True))))
    assert [(row["value"], row["segment"]) for row in rows] == [("-5", ""), ("9", "'=1+1")]
    assert "1+1" not in listing.as_csv(books)
