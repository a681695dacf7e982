import sys
import threading
from datetime import date, datetime, timedelta
from types import SimpleNamespace

import pandas as pd
import pytest

from chatreport.errors import BadInput, Outage
from chatreport.sources import load_company

YEAR = date.today().year - 2
DAYS = pd.bdate_range(end=date.today() - timedelta(days=1), periods=120)
CLOSES = [50 + at / 4 for at in range(len(DAYS))]
QUARTERS = [date(YEAR, 3, 31), date(YEAR, 6, 30), date(YEAR, 9, 30), date(YEAR, 12, 31)]
TO_DATE = [464e6, 834e6, 1231e6, 1700e6]


def third_quarter(data, company):
    dossier = load_company(data, company)
    return dossier, dossier.ledger.get("revenue", dossier.ledger.calendar.period(YEAR, 3, 1))


class YFRateLimitError(Exception):
    pass


@pytest.fixture
def yahoo(monkeypatch):
    def statement(ends, **lines):
        return pd.DataFrame(
            {pd.Timestamp(end): {k.replace("_", " "): v[at] for k, v in lines.items()} for at, end in enumerate(ends)}
        )

    def income(ends, revenue):
        profit = [value / 10 for value in revenue]
        return statement(ends, Total_Revenue=revenue, Net_Income_Common_Stockholders=profit, Normalized_Income=profit)

    def history(start, end, auto_adjust):
        assert auto_adjust is False
        assert end > str(date.today())
        frame = pd.DataFrame({"Close": CLOSES, "Adj Close": [close * 0.99 for close in CLOSES], "Volume": 1000})
        return frame.set_axis(DAYS.tz_localize("Asia/Hong_Kong"))

    years = [date(YEAR, 12, 31), date(YEAR - 1, 12, 31)]
    ticker = SimpleNamespace(
        info={"financialCurrency": "CNY"},
        history=history,
        history_metadata={"currency": "HKD"},
        income_stmt=income(years, [1700e6, 1500e6]),
        quarterly_income_stmt=income(QUARTERS[::-1], [469e6, 397e6, 370e6, 464e6]),
        balance_sheet=statement(
            years, Total_Assets=[3e9] * 2, Share_Issued=[1e8] * 2, Ordinary_Shares_Number=[1e8] * 2
        ),
        cashflow=statement(years, Operating_Cash_Flow=[2e8] * 2, End_Cash_Position=[1e8] * 2, Changes_In_Cash=[0] * 2),
        quarterly_balance_sheet=pd.DataFrame(),
        quarterly_cashflow=pd.DataFrame(),
        news=[
            {
                "content": {
                    "title": "00777 opens a plant",
                    "pubDate": f"{YEAR}-05-06T10:00:00Z",
                    "provider": {"displayName": "Wire"},
                }
            }
        ],
        symbols=[],
    )
    config = SimpleNamespace(debug=SimpleNamespace(hide_exceptions=True))
    module = SimpleNamespace(config=config, Ticker=lambda symbol: ticker.symbols.append(symbol) or ticker)
    monkeypatch.setitem(sys.modules, "yfinance", module)
    return ticker


def test_yfinance_keeps_reporting_and_trading_currency_apart(yahoo, fetch, data):
    assert not fetch("0777.HK", ["yfinance"]).failures
    dossier, revenue = third_quarter(data, "00777")
    assert (revenue.value, revenue.unit, dossier.prices.currency) == (397e6, "CNY", "HKD")
    assert dossier.prices.frame.index[-1] == DAYS[-1]
    assert dossier.prices.frame.iloc[0][["close", "adjusted"]].tolist() == [50, 49.5]
    assert (dossier.benchmark.name, yahoo.symbols) == ("Hang Seng Index", ["0777.HK", "^HSI"])
    assert [(story.title, story.published) for story in dossier.documents] == [
        ("00777 opens a plant", date(YEAR, 5, 6))
    ]
    assert sys.modules["yfinance"].config.debug.hide_exceptions is False


def fails(error):
    def call(*_, **__):
        raise error

    return call


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda history: fails(YFRateLimitError()), Outage),
        (lambda history: fails(ConnectionError("reset")), Outage),
        (lambda history: fails(KeyError("chart")), BadInput),
        (lambda history: lambda **_: pd.DataFrame(), BadInput),
        (lambda history: lambda **given: history(**given).tail(30), Outage),
        (lambda history: lambda **given: history(**given).iloc[:-1], Outage),
    ],
)
def test_failed_empty_or_partial_prices_replace_nothing(yahoo, fetch, held, spoil, fault):
    assert fetch("0777.HK", ["yfinance"], "prices").written == ["00777/yfinance_prices.csv"]
    before, yahoo.history = held(), spoil(yahoo.history)
    assert type(fetch("0777.HK", ["yfinance"], "prices").failures["yfinance prices"]) is fault
    assert held() == before


def test_a_call_that_hangs_is_given_up(yahoo, fetch):
    over = threading.Event()
    yahoo.history = lambda **_: over.wait(20)
    failures = fetch("0777.HK", ["yfinance"], "prices", timeout=0.1).failures
    over.set()
    assert "did not answer" in str(failures["yfinance prices"])


def test_a_missing_library_is_named_with_its_extra(fetch):
    assert "chatreport[akshare]" in str(fetch("600999", ["akshare"]).failures["akshare"])


@pytest.fixture
def akshare(monkeypatch):
    def statement(**lines):
        def call(symbol):
            assert symbol == "SH600999"
            days = {"REPORT_DATE": [f"{end} 00:00:00" for end in QUARTERS]}
            days["NOTICE_DATE"] = [f"{end + timedelta(days=28)} 00:00:00" for end in QUARTERS]
            return pd.DataFrame({"SECUCODE": "600999.SH", "SECURITY_NAME_ABBR": "青灯股份", **days, **lines})

        return call

    def prices(symbol, period, start_date, end_date, adjust):
        assert (symbol, len(start_date), len(end_date)) == ("600999", 8, 8)
        return pd.DataFrame(
            {"日期": DAYS.date, "收盘": [close * (3 if adjust else 1) for close in CLOSES], "成交量": 70}
        )

    module = SimpleNamespace(
        stock_profit_sheet_by_report_em=statement(OPERATE_INCOME=TO_DATE, PARENT_NETPROFIT=[v / 10 for v in TO_DATE]),
        stock_balance_sheet_by_report_em=statement(TOTAL_ASSETS=9e9, TOTAL_LIABILITIES=4e9, TOTAL_EQUITY=5e9),
        stock_cash_flow_sheet_by_report_em=statement(NETCASH_OPERATE=[value / 8 for value in TO_DATE]),
        stock_zh_a_hist=prices,
        stock_zh_index_daily=lambda symbol: pd.DataFrame({"date": DAYS.date, "close": CLOSES}),
        stock_zh_a_disclosure_report_cninfo=lambda **_: pd.DataFrame(
            [
                {
                    "代码": "600999",
                    "公告标题": "关于建设第二工厂的公告",
                    "公告时间": f"{YEAR}-05-06",
                    "公告链接": "https://example.com/1",
                }
            ]
        ),
        stock_news_em=lambda symbol: pd.DataFrame(
            [
                {"新闻标题": title, "新闻内容": None, "发布时间": f"{YEAR}-05-07 10:00:00"}
                for title in ("青灯股份扩产", "今日有雨")
            ]
        ),
    )
    monkeypatch.setitem(sys.modules, "akshare", module)
    return module


def test_akshare_gives_single_quarters_shares_and_dated_announcements(akshare, fetch, data):
    assert not fetch("sh600999", ["akshare"]).failures
    dossier, revenue = third_quarter(data, "600999")
    assert (revenue.value, revenue.unit) == (397e6, "CNY")
    assert dossier.prices.frame.iloc[0][["close", "adjusted", "volume"]].tolist() == [50, 150, 7000]
    assert dossier.benchmark.name == "沪深300"
    assert [(one.kind, one.title) for one in dossier.documents] == [
        ("filing", "关于建设第二工厂的公告"),
        ("news", "青灯股份扩产"),
    ]


@pytest.mark.parametrize("kept", [slice(1, None), slice(None, -1)])
def test_part_of_a_history_replaces_none_of_the_statements(akshare, fetch, held, kept):
    fetch("600999", ["akshare"], "statements")
    before, whole = held(), akshare.stock_cash_flow_sheet_by_report_em
    akshare.stock_cash_flow_sheet_by_report_em = lambda symbol: whole(symbol).iloc[kept]
    income = akshare.stock_profit_sheet_by_report_em
    akshare.stock_profit_sheet_by_report_em = lambda symbol: income(symbol).assign(INCOME_TAX=1e6)
    assert isinstance(fetch("600999", ["akshare"], "statements").failures["akshare statements"], Outage)
    assert held() == before != {}


@pytest.fixture
def wind(monkeypatch):
    def wsd(code, fields, begin, end, options):
        assert "Fill=Previous" not in options
        if "Period=Q" not in options:
            columns = {
                "close": [close * (3 if "PriceAdj" in options else 1) for close in CLOSES],
                "volume": [7000] * 120,
            }
            return SimpleNamespace(
                ErrorCode=0, Times=list(DAYS.date), Data=[columns[name] for name in fields.split(",")]
            )
        issued = [datetime(end.year, end.month, end.day) + timedelta(days=28) for end in QUARTERS]
        columns = {"stm_issuingdate": [*issued, datetime(1899, 12, 30)], "oper_rev": [*TO_DATE, 1700e6]}
        columns["np_belongto_parcomsh"] = [value / 10 for value in columns["oper_rev"]]
        data = [columns.get(name, [None] * 5) for name in fields.split(",")]
        return SimpleNamespace(ErrorCode=0, Times=[*QUARTERS, date(YEAR + 1, 3, 31)], Data=data)

    terminal = SimpleNamespace(start=lambda: SimpleNamespace(ErrorCode=0), wsd=wsd)
    monkeypatch.setitem(sys.modules, "WindPy", SimpleNamespace(w=terminal))
    return terminal


def test_wind_gives_only_periods_that_have_been_reported(wind, fetch, data):
    assert not fetch("600999.SH", ["wind"]).failures
    dossier, revenue = third_quarter(data, "600999")
    assert (revenue.value, revenue.published) == (397e6, date(YEAR, 10, 28))
    assert dossier.ledger.latest().end == QUARTERS[-1]
    assert dossier.prices.frame.iloc[0][["close", "adjusted"]].tolist() == [50, 150]


@pytest.mark.parametrize(("code", "fault"), [(-40521010, Outage), (-40522017, BadInput)])
def test_when_wind_returns_an_error_the_next_source_stands_in(wind, akshare, fetch, code, fault):
    assert fetch("600999", ["wind", "akshare"], "prices").written == ["600999/wind_prices.csv"]
    wind.wsd = lambda *_: SimpleNamespace(ErrorCode=code, Times=[], Data=[["error"]])
    fetched = fetch("600999", ["wind", "akshare"], "prices")
    assert type(fetched.failures["wind prices"]) is fault
    assert fetched.written == ["600999/akshare_prices.csv"]
