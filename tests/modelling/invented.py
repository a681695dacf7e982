"""An invented maker and an invented bank, as files in a DATA folder. Each grows by a tenth a year."""

from datetime import date

from chatreport.modelling import Change, Changes
from chatreport.sources import load_company
from tests.ledger.filer import save_prices

DAY = date(2025, 3, 3)
# Each line in 2024, in millions
MAKER = {
    "revenue": 1000, "cost_of_revenue": 600, "gross_profit": 400, "operating_income": 200, "pretax_income": 200,
    "income_tax": 40, "net_income": 160, "depreciation": 40, "capex": 60, "operating_cash_flow": 190,
    "dividends_paid": 64, "cash": 150, "receivables": 120, "inventory": 100, "ppe": 400, "total_assets": 900,
    "payables": 80, "debt": 200, "total_liabilities": 300, "equity": 600,
}  # fmt: skip
BANK = {
    "revenue": 1000, "net_interest_income": 700, "noninterest_income": 300, "noninterest_expense": 550,
    "credit_provision": 100, "pretax_income": 350, "income_tax": 70, "net_income": 280, "dividends_paid": 112,
    "loans": 16000, "deposits": 20000, "total_assets": 25000, "total_liabilities": 22600, "equity": 2400,
}  # fmt: skip
BALANCES = (
    "cash", "receivables", "inventory", "ppe", "total_assets", "payables", "debt", "total_liabilities", "equity",
    "loans", "deposits", "minority_interest",
)  # fmt: skip
HEADER = "metric,period_start,period_end,value,unit,published,segment,axis"


def company(data, lines=MAKER, price=35.0, day=DAY, more=(), lang="en", **changed):
    """A line changed to None is left out. `more` are further rows of the table."""
    rows = list(more)
    for year in range(2020, 2025):
        end, filed, size = f"{year}-12-31", f"{year + 1}-02-15", 1e6 * 1.1 ** (year - 2024)
        for metric, value in (lines | changed).items():
            start = "" if metric in BALANCES else f"{year}-01-01"
            rows += [f"{metric},{start},{end},{value * size:.0f},USD,{filed},,"] if value is not None else []
        rows += [f"shares_diluted,{year}-01-01,{end},100000000,shares,{filed},,"]
        rows += [f"shares_outstanding,,{end},100000000,shares,{filed},,"]
    (data / "ACME").mkdir(exist_ok=True)
    (data / "ACME" / "figures.csv").write_text("\n".join([HEADER, *rows]), "utf-8")
    if price:
        save_prices(data / "ACME" / "prices.csv", close=lambda _: price)
    return load_company(data, "ACME", day, documents=False, lang=lang)


def parts(**shares):
    """Rows that split the last two years' revenue into segments of these sizes in 2023 and 2024."""
    return [
        f"revenue,{year}-01-01,{year}-12-31,{size * 1e6:.0f},USD,2025-02-15,{name},segment"
        for name, sizes in shares.items()
        for year, size in zip((2023, 2024), sizes, strict=True)
    ]


def by(who, reason="Orders are firm.", **values):
    return Changes(**{who: [Change(assumption=id, value=value, reason=reason) for id, value in values.items()]})
