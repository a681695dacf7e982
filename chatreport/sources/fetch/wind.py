"""A-share statements and prices from a licensed Wind terminal."""

from collections.abc import Iterator
from datetime import date

import pandas as pd

from chatreport.errors import BadInput, Outage
from chatreport.ledger import vocabulary
from chatreport.sources.fetch.library import ask, library
from chatreport.sources.fetch.request import Download, Request, services

NETWORK_FAULTS = range(-40521999, -40521000)
PUBLISHED = "stm_issuingdate"


class Connector:
    def __init__(self, request: Request) -> None:
        self.request, self.w = request, library("wind").w
        self.code = f"{request.id}.{request.exchange}"
        if code := ask("wind", request, self.w.start).ErrorCode:
            raise BadInput(f"Wind did not start (error {code}). Open the terminal and log in.")

    def statements(self) -> Iterator[list[Download]]:
        fields = services()["wind_fields"]
        frame = self._series(self.code, [PUBLISHED, *fields], "unit=1;rptType=1;Period=Q;Days=Alldays")
        # The series ends with today, and a period that is not yet reported has no date or one in 1899.
        frame = frame[pd.DatetimeIndex(frame.index).is_quarter_end & (pd.to_datetime(frame[PUBLISHED]) > frame.index)]
        rows = [
            _line(metric, end.date(), row[field], pd.Timestamp(row[PUBLISHED]).date())
            for end, row in zip(frame.index, frame.to_dict("records"), strict=True)
            for field, metric in fields.items()
            if pd.notna(row[field])
        ]
        yield [self.request.table("wind_statements.csv", pd.DataFrame(rows), self.request.prices_since)]

    def prices(self) -> Iterator[list[Download]]:
        frame = self._series(self.code, ["close", "volume"])
        frame["adj close"] = self._series(self.code, ["close"], "PriceAdj=B")["close"]
        yield [self._daily("wind_prices.csv", frame)]

    def index(self) -> Iterator[list[Download]]:
        index = services()["indices"]["cn"]
        yield [self._daily(f"wind_{index['file']}.csv", self._series(index["wind"], ["close"]))]

    def _daily(self, name: str, frame: pd.DataFrame) -> Download:
        return self.request.table(name, frame.dropna(subset="close").reset_index(), self.request.prices_since)

    def _series(self, code: str, fields: list[str], options: str = "") -> pd.DataFrame:
        days = str(self.request.prices_since), str(self.request.today)
        reply = ask("wind", self.request, lambda: self.w.wsd(code, ",".join(fields), *days, options))
        if reply.ErrorCode in NETWORK_FAULTS:
            raise Outage(f"Wind could not be reached (error {reply.ErrorCode}). Try again later.")
        if reply.ErrorCode:
            raise BadInput(
                f"Wind refused {code} (error {reply.ErrorCode}). Check the code, your licence and its quota."
            )
        days_given = pd.DatetimeIndex(reply.Times, name="date").normalize()
        return pd.DataFrame(dict(zip(fields, reply.Data, strict=False)), index=days_given, columns=fields)


def _line(metric: str, end: date, value: float, published: date) -> dict[str, object]:
    """A row of the form that `chatreport facts --csv` prints. Flows run from the start of the year."""
    known = vocabulary()[metric]
    start = "" if known.kind == "balance" else date(end.year, 1, 1)
    unit = "CNY/share" if known.unit == "per_share" else "CNY"
    return {
        "metric": metric,
        "period_start": start,
        "period_end": end,
        "value": value,
        "unit": unit,
        "published": published,
    }
