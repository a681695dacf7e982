"""A-share statements, prices, announcements and news, through AKShare."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from chatreport.errors import Outage
from chatreport.sources.fetch.library import ask, library
from chatreport.sources.fetch.request import Download, Request, services

if TYPE_CHECKING:
    import pandas as pd

STATEMENTS = {
    "income": "stock_profit_sheet_by_report_em",
    "balance": "stock_balance_sheet_by_report_em",
    "cashflow": "stock_cash_flow_sheet_by_report_em",
}


class Connector:
    def __init__(self, request: Request) -> None:
        self.request, self.ak = request, library("akshare")

    def statements(self) -> Iterator[list[Download]]:
        symbol = self.request.exchange + self.request.id
        frames = {name: self._ask(function, symbol=symbol) for name, function in STATEMENTS.items()}
        downloads = [self.request.table(f"akshare_{name}.csv", frame) for name, frame in frames.items()]
        if len({frame["REPORT_DATE"].max() for frame in frames.values()}) > 1:
            raise Outage(f"akshare sent only part of {self.request.id}'s statements. Try again later.")
        yield downloads

    def prices(self) -> Iterator[list[Download]]:
        since = self.request.prices_since
        days = {"start_date": f"{since:%Y%m%d}", "end_date": f"{self.request.today:%Y%m%d}"}
        frame = self._ask("stock_zh_a_hist", symbol=self.request.id, period="daily", adjust="", **days)
        if not frame.empty:
            # Adjusted backwards, because adjusting forwards can take old prices below zero.
            adjusted = self._ask("stock_zh_a_hist", symbol=self.request.id, period="daily", adjust="hfq", **days)
            if len(adjusted) != len(frame):
                raise Outage(f"akshare sent only part of {self.request.id}'s prices. Try again later.")
            frame = frame[["日期", "收盘", "成交量"]].rename(columns={"成交量": "成交量(手)"})
            frame = frame.merge(adjusted[["日期", "收盘"]].rename(columns={"收盘": "后复权收盘价"}), on="日期")
        yield [self.request.table("akshare_prices.csv", frame, since)]

    def index(self) -> Iterator[list[Download]]:
        index = services()["indices"]["cn"]
        frame = self._ask("stock_zh_index_daily", symbol=index["akshare"]).filter(["date", "close"])
        yield [self.request.table(f"akshare_{index['file']}.csv", frame, self.request.prices_since)]

    def filings(self) -> Iterator[list[Download]]:
        days = {"start_date": f"{self.request.filings_since:%Y%m%d}", "end_date": f"{self.request.today:%Y%m%d}"}
        frame = self._ask("stock_zh_a_disclosure_report_cninfo", symbol=self.request.id, market="沪深京", **days)
        yield self.request.stories("akshare_announcements.json", _records(frame.assign(代码=self.request.id)))

    def news(self) -> Iterator[list[Download]]:
        yield self.request.stories("akshare.json", _records(self._ask("stock_news_em", symbol=self.request.id)))

    def _ask(self, function: str, **arguments: str) -> "pd.DataFrame":
        return ask("akshare", self.request, lambda: getattr(self.ak, function)(**arguments))


def _records(frame: "pd.DataFrame") -> list:
    return frame.astype(object).fillna("").astype(str).to_dict("records")
