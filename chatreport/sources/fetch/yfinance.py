"""Yahoo Finance, through yfinance. Its data is for personal use."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import Any

import orjson

from chatreport.errors import BadInput
from chatreport.sources.documents.stories import json_records
from chatreport.sources.fetch.library import ask, library
from chatreport.sources.fetch.request import Download, Request, services

STATEMENTS = ("income_stmt", "balance_sheet", "cashflow")
# Yahoo keeps four years and five quarters, so periods older than these may drop out of a sound reply.
KEPT_FOR = {"annual": timedelta(days=3 * 365), "quarterly": timedelta(days=365)}


class Connector:
    def __init__(self, request: Request) -> None:
        self.request, self.yf = request, library("yfinance")
        self.yf.config.debug.hide_exceptions = False  # or a failure would look like an empty reply
        self.ticker = self.yf.Ticker(_symbol(request))

    def statements(self) -> Iterator[list[Download]]:
        if not (currency := self._ask(lambda: self.ticker.info).get("financialCurrency")):
            raise BadInput(f"Yahoo does not say in which currency {self.request.id} reports. Use another source.")
        downloads = []
        for span, prefix in (("annual", ""), ("quarterly", "quarterly_")):
            for statement in STATEMENTS:
                frame = self._ask(partial(getattr, self.ticker, prefix + statement))
                if span == "annual" or not frame.empty:  # many companies report only by halves
                    table = frame.T.dropna(how="all").rename_axis("Date").assign(Currency=currency).reset_index()
                    name, since = f"yfinance_{span}_{statement}.csv", self.request.today - KEPT_FOR[span]
                    downloads.append(self.request.table(name, table, since))
        yield downloads

    def prices(self) -> Iterator[list[Download]]:
        yield [self._history(self.ticker, "yfinance_prices.csv")]

    def index(self) -> Iterator[list[Download]]:
        if index := services()["indices"].get(self.request.market):
            yield [self._history(self.yf.Ticker(index["yfinance"]), f"yfinance_{index['file']}.csv")]

    def news(self) -> Iterator[list[Download]]:
        items = orjson.dumps(self._ask(lambda: self.ticker.news), str).decode()
        yield self.request.stories("yfinance.json", json_records(items, "Yahoo's news"))

    def _history(self, ticker: Any, name: str) -> Download:
        since, end = self.request.prices_since, self.request.today + timedelta(days=1)  # `end` is left out
        frame = self._ask(lambda: ticker.history(start=str(since), end=str(end), auto_adjust=False))
        if not frame.empty:
            currency = self._ask(lambda: ticker.history_metadata).get("currency", "").replace("GBp", "GBX")
            frame = frame.filter(["Close", "Adj Close", "Volume"]).set_axis(frame.index.strftime("%Y-%m-%d"))
            frame = frame.rename_axis("Date").assign(Currency=currency).reset_index()
        return self.request.table(name, frame, since)

    def _ask(self, call: Any) -> Any:
        return ask("yfinance", self.request, call)


def _symbol(request: Request) -> str:
    if request.market == "cn":
        return f"{request.id}.{request.exchange.replace('SH', 'SS')}"
    return f"{int(request.id):04}.HK" if request.market == "hk" else request.id
