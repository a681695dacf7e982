import pandas as pd
import pytest

from chatreport.errors import BadInput
from chatreport.sources.tables import NotATable

DAYS = pd.bdate_range("2024-01-01", periods=80).strftime("%Y-%m-%d")
TRADED = [round(100 + 0.37 * i, 2) for i in range(80)]


def table(header, *columns):
    return "\n".join([header, *(",".join(map(str, row)) for row in zip(DAYS, *columns, strict=True))])


def test_newest_first_with_dollar_signs(read):
    (prices,) = read("Date,Close/Last,Volume\n01/16/2024,$2.50,1.5M\n01/12/2024,$2.00,900K\n01/11/2024,$2.10,1").prices
    assert prices.frame["close"].to_dict() == dict(
        zip(pd.to_datetime(["2024-01-11", "2024-01-12", "2024-01-16"]), [2.1, 2, 2.5], strict=True)
    )
    assert (prices.currency, list(prices.frame["volume"])) == ("USD", [1, 900_000, 1_500_000])
    assert prices.frame["adjusted"].isna().all()


def test_a_close_off_the_tick_was_never_paid(read):
    closes = [close * (1 - 1 / TRADED[49]) for close in TRADED[:50]] + TRADED[50:]
    frame = read(table("Date,Close", closes)).prices[0].frame
    assert list(frame["close"].dropna()) == TRADED[50:]
    assert list(frame["adjusted"]) == closes


def test_turnover_gives_away_rounded_adjusted_prices_and_lots(read):
    closes = [round(close * 0.95, 2) for close in TRADED[:40]] + TRADED[40:]
    lows, highs = [c - 1 for c in closes], [c + 1 for c in closes]
    text = table("日期,收盘,最低,最高,成交量,成交额", closes, lows, highs, [30] * 80, [c * 3000 for c in TRADED])
    frame = read(text).prices[0].frame
    assert list(frame["close"].dropna()) == TRADED[60:]
    assert (frame["adjusted"].iloc[0], set(frame["volume"])) == (95, {3000})


@pytest.mark.parametrize(("label", "cell", "shares"), [("成交量(手)", 5, 500), ("成交量", 5, 0), ("volume", "5.00", 0)])
def test_volume_is_in_shares_or_left_out(read, label, cell, shares):
    tables = read(table(f"date,close,{label}", TRADED, [cell] * 80))
    assert tables.prices[0].frame["volume"].fillna(0).iloc[0] == shares
    assert len(tables.notes) == (not shares)


def test_one_ticker_of_a_download_with_several(read):
    header = "Price,Adj Close,Adj Close,Close,Close\nTicker,ACME,OTHER,ACME,OTHER\nDate,,,,"
    (prices,) = read(table(header, [9] * 80, [1] * 80, [10] * 80, [2] * 80)).prices
    assert (prices.name, prices.frame.iloc[0]["close"], prices.frame.iloc[0]["adjusted"]) == ("ACME", 10, 9)


def test_a_suspension_is_not_a_price_of_zero(read):
    assert len(read(table("日期,收盘价", [0, 0, *TRADED[2:]])).prices[0].frame) == 78


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("01/02/2024,1\n01/03/2024,2", "A2: '01/02/2024' is not a clear date"),
        ("2024-01-02,1\n2024-01-03,2\n2024-01-03,3", "A4: 2024-01-03 appears twice"),
        ("2024-01-02,1\n2024-01-03,2\n2024-01-045,3", "A4: '2024-01-045' is not a date"),
    ],
)
def test_faults(read, rows, message):
    with pytest.raises(BadInput, match=message):
        read(f"Date,Close\n{rows}")


def test_series(read):
    output, growth = read(
        "时间,产量(万吨),同比\n2025年3月,37.8,-0.8%\n2025年2月,,1%\n2024年12月,47.4,-7.6%\n2025年1月,1,1%"
    ).series
    assert (output.name, output.unit, list(output.values)) == ("产量", "吨", [474_000, 10_000, 378_000])
    assert (growth.unit, growth.values.loc["2025-03-31"]) == ("ratio", -0.008)


def test_news_is_not_a_series(read):
    with pytest.raises(NotATable):
        read(table("date,title,score", ["Acme says something that runs on for as long as headlines will"] * 80, TRADED))
