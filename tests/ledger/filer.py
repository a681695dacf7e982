"""Builders for made-up companies: facts for a ledger, and files for a DATA folder."""

import json
from datetime import date, timedelta

import pandas as pd

from chatreport.ledger import Calendar, Company, Fact, Ledger, Source

CALENDAR = Calendar(date(2024, 12, 31), 2024)
period = CALENDAR.period
M = 1_000_000


def fact(metric, when, value, published=None, unit="USD", **more):
    published = date.fromisoformat(published) if published else when.end + timedelta(days=30)
    return Fact("ACME", metric, when, value, unit, published, Source("acme.csv", "B2", "Acme"), **more)


def ledger(*facts, sector="general"):
    return Ledger(Company("ACME", "Acme", "USD", sector=sector), CALENDAR, facts)


class Filer:
    """Writes a companyfacts file, one filing at a time."""

    def __init__(self, name="ACME WIDGETS CORP", cik=1234, taxonomy="us-gaap", currency="USD"):
        self.content = {"cik": cik, "entityName": name, "facts": {taxonomy: {}}}
        self.tags, self.currency = self.content["facts"][taxonomy], currency

    def file(self, filed, columns, form="10-K", fy=None):
        """`columns` maps a period to its tags' values."""
        for when, values in columns.items():
            for tag, value in values.items():
                per_share = f"{self.currency}/shares" if "PerShare" in tag else None
                unit = per_share or ("shares" if "Shares" in tag else self.currency)
                row = {"end": str(when.end), "val": value, "accn": f"0-{filed}", "fy": fy, "form": form, "filed": filed}
                row |= {"start": str(when.start)} if when.start else {}
                self.tags.setdefault(tag, {"units": {}})["units"].setdefault(unit, []).append(row)
        return self

    def save(self, folder, name="companyfacts.json", encoding="utf-8"):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(self.content), encoding)
        return folder


def acme(name="ACME WIDGETS CORP", cik=1234, form="10-K", currency="USD", **changed):
    """A sound company with one annual report: 100m shares, 200m of profit and 1,000m of book value."""
    year = {"Revenues": 2000 * M, "NetIncomeLoss": 200 * M, "EarningsPerShareBasic": 2.0}
    close = {
        "Assets": 3000 * M,
        "Liabilities": 2000 * M,
        "StockholdersEquity": 1000 * M,
        "LiabilitiesAndStockholdersEquity": 3000 * M,
        "CommonStockSharesOutstanding": 100 * M,
    }
    year, close = ({tag: changed.get(tag, value) for tag, value in tags.items()} for tags in (year, close))
    columns = {period(2024): year, period(2024).close: close, period(2023): {"Revenues": 1600 * M}}
    return Filer(name, cik, currency=currency).file("2025-02-10", columns, form, 2024)


def save_prices(path, first="2024-01-02", last="2025-03-03", close=lambda day: 40.0, adjusted=True):
    days = pd.bdate_range(first, last)
    table = pd.DataFrame({"Date": days, "Close": [close(day.date()) for day in days], "Volume": 1_000_003})
    path.parent.mkdir(parents=True, exist_ok=True)
    (table.assign(**{"Adj Close": table["Close"]}) if adjusted else table).to_csv(path, index=False)


def save_table(path, *rows, header="metric,period_start,period_end,value,unit"):
    """Rows of (metric, period, value, unit, ...) in the long form."""
    lines = [",".join(map(str, (metric, when.start or "", when.end, *rest))) for metric, when, *rest in rows]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([header, *lines]), "utf-8")
