"""From the forecast to a value per share: discounted cash flow, or for a bank the P/B that its ROE justifies."""

from datetime import timedelta
from typing import TYPE_CHECKING

from chatreport.ledger import Fact, Source
from chatreport.modelling.assumptions import Assumer
from chatreport.modelling.book import Book
from chatreport.modelling.market import market_of, plan_cost_of_equity
from chatreport.modelling.record import Record, within
from chatreport.modelling.words import Refused, words, written

if TYPE_CHECKING:
    from chatreport.sources import Dossier

HORIZON = 10  # years: the forecast, then a fade
LEAST_SPREAD = 0.015  # of the discount rate over terminal growth
FASTEST_LASTING = 0.15  # growth beyond this says nothing of the tenth year
SLOWEST_FADE = 4  # growth closes at least a quarter of its gap each year
LARGE_MINORITY = 0.1  # of profit; book value would then understate their claim
LARGEST_DEBT_WEIGHT = 0.3
CLAIMS, HOLDINGS = ("debt", "preferred_equity", "minority_interest"), ("liquid_assets", "long_term_investments")
ASSUMPTIONS = (
    "risk_free_rate", "equity_risk_premium", "beta", "bank_premium", "cost_of_equity", "cost_of_debt", "debt_weight",
    "wacc", "terminal_growth", "tenth_year_growth", "return_on_new_capital", "growth_step", "margin_step",
)  # fmt: skip


def horizon(book: Book) -> range:
    return range(book.years[0], book.years[0] + HORIZON)


def plan_valuation(dossier: "Dossier", book: Book, record: Record, assume: Assumer) -> None:
    sector, first, last = book.ledger.company.sector, book.years[0], book.years[-1]
    if sector in ("insurer", "reit"):
        raise Refused(sector)
    if missing := [line for line in ("equity", "income_tax") if not book.get(line, first)]:
        raise Refused("no_line", line=book.name(missing[0]))
    if min(book["net_income", year].value for year in (first, last)) <= 0:
        raise Refused("loss")
    price = _shares(book, record)
    plan_cost_of_equity(dossier, assume, price.period.end)
    rate = _bank(book) if sector == "bank" else _discounted(dossier, book, record, assume)
    for line in ("cost_of_equity", "wacc") if rate == "wacc" else (rate,):
        if assume.by_analyst(line):
            assume(line, 0, words("reason.unstated"))
    if book[rate].value - book["terminal_growth"].value < LEAST_SPREAD:
        raise Refused("spread", name=book.name(rate), rate=written(book[rate].value))
    book.once(forward_pe=f"market_cap / {_profit(book)}")
    if not (value := book.get("fair_value")) or value.value <= 0:
        raise Refused("worthless")


def plan_target(book: Book) -> None:
    """Twelve months on, the value has earned the cost of equity and paid a dividend."""
    book.once(dividend_ahead=f"dividends_paid_{book.years[0]} / valued_shares")
    paid = " - dividend_ahead" if book.get("dividend_ahead") else ""
    book.once(
        target_price=f"fair_value * (1 + cost_of_equity){paid}",
        upside="target_price / price - 1",
        target_pe=f"target_price * valued_shares / {_profit(book)}",
    )


def _profit(book: Book) -> str:
    return next(name for line in ("net_income_common", "net_income") if book.get(name := f"{line}_{book.years[0]}"))


def plan_multiples(book: Book) -> None:
    """Today's market value over each year's profit and book. It is right for a receipt too, as price / EPS is not."""
    worth = book.ledger.quote("market_cap")
    if worth and worth.unit == book.ledger.company.currency:
        book.given["market_cap", None] = worth
        profit = _profit(book).rpartition("_")[0]
        equity = "(equity - preferred_equity)" if book.get("preferred_equity", book.years[0]) else "equity"
        book.always(yearly_pe=f"market_cap / {profit}", yearly_pb=f"market_cap / {equity}")


def _shares(book: Book, record: Record) -> Fact:
    """Enters the price, and today's diluted count of whatever it is the price of: a share or a receipt."""
    ledger = book.ledger
    if (price := ledger.quote("price")) is None:
        raise Refused("no_price")
    if price.unit != book.unit("price"):
        raise Refused("currencies", price=price.unit.partition("/")[0], statements=ledger.company.currency)
    if price.period.end < record.latest.end - timedelta(days=30):
        raise Refused("early_price", day=price.period.end, end=record.latest.end)
    book.given["price", None] = price
    diluted, basic = (ledger.get(line, record.latest) for line in ("shares_diluted", "shares_basic"))
    if not (diluted and basic):
        diluted, basic = (book.get(line, book.base) for line in ("shares_diluted", "shares_basic"))
    latest = book.get("latest_shares")
    if worth := ledger.quote("market_cap"):
        inputs = {"market_cap": worth, "price": price}
        more = (
            {"diluted": diluted, "basic": basic} if diluted and basic and 1 < diluted.value / basic.value < 1.3 else {}
        )
        formula = "market_cap / price" + " * diluted / basic" * bool(more)
        book.given["valued_shares", None] = book.derived("valued_shares", None, formula, inputs | more)
    elif latest and not ledger.quote("shares_outstanding") and latest.sources[0].title.startswith("10-"):
        book.once(valued_shares="latest_shares")  # a domestic filer with several classes states no single count
    else:
        raise Refused("no_shares")
    return price


def _bank(book: Book) -> str:
    if not all(book.get("roe", year) for year in book.years):
        raise Refused("worthless")
    common = " - ".join(f"latest_{line}" for line in _latest(book, "equity", "preferred_equity"))
    book.once(
        sustainable_roe=f"({' + '.join(f'roe_{year}' for year in book.years)}) / {len(book.years)}",
        target_pb="(sustainable_roe - terminal_growth) / (cost_of_equity - terminal_growth)",
        valued_book=f"({common}) / valued_shares",
        fair_value="target_pb * valued_book",
    )
    return "cost_of_equity"


def _latest(book: Book, *lines: str) -> list[str]:
    """Enters each line from the latest balance sheet that has it, within the year, and returns those entered."""
    calendar, latest = book.ledger.calendar, book.ledger.latest()
    closes = [calendar.shift(latest, -back) for back in range(calendar.fiscal(latest)[1] % 4 + 1)]
    found = {
        line: next(filter(None, (book.ledger.get(line, close) for close in closes)), book.get(line, book.base))
        for line in lines
    }
    book.given |= {(f"latest_{line}", None): fact for line, fact in found.items() if fact and fact.value}
    return [line for line in lines if (f"latest_{line}", None) in book.given]


def _discounted(dossier: "Dossier", book: Book, record: Record, assume: Assumer) -> str:
    share = f"minority_share_{book.years[-1]}"
    shared = book.get(share) and assume.default["minority_share"] > LARGE_MINORITY
    claims = _latest(book, *(line for line in CLAIMS if not (shared and line == "minority_interest")))
    holdings = _latest(book, *HOLDINGS)
    _operating_profit(book, record, assume)
    _wacc(book, record, assume, "debt" in claims)
    _fade(dossier, book, record, assume)
    _discounting(book, record, assume)
    bridge = "".join([*(f" + latest_{line}" for line in holdings), *(f" - latest_{line}" for line in claims)])
    book.once(equity_value=f"enterprise_value{bridge}", fair_value="equity_value / valued_shares")
    if shared:
        book.once(minority_value=f"(enterprise_value{bridge}) * {share}")
        book.once(equity_value=f"enterprise_value{bridge} - minority_value")
    return "wacc"


def _operating_profit(book: Book, record: Record, assume: Assumer) -> None:
    """EBIT. The Chinese operating profit is struck after finance costs, so those are added back."""
    first = book.years[0]
    profit = "operating_income" if book.get("operating_income", first) else "pretax_income"
    interest = "finance_expense" if book.has("finance_expense") else "interest_expense" * (profit == "pretax_income")
    if interest and book.has(interest):
        share = record.trailing(f"{interest}_to_revenue") or 0
        assume(f"{interest}_to_revenue", [share] * len(book.years), words("reason.held", now=written(share)))
        book.plan(**{interest: f"revenue * {interest}_to_revenue"})
        profit += f" + {interest}"
    tied_up = " + working_capital_increase" if book.get("working_capital_increase", first) else ""
    book.plan(ebit=profit, ebit_margin="ebit / revenue", reinvestment=f"capex - depreciation{tied_up}")
    book.plan(horizon(book), nopat="ebit * (1 - tax_rate)", fcff="nopat - reinvestment")
    book.plan(reinvestment_ratio="reinvestment / nopat")
    if not book.get("reinvestment", first):
        raise Refused("no_line", line=book.name("capex"))
    if book["nopat", book.years[-1]].value <= 0:
        raise Refused("loss")


def _wacc(book: Book, record: Record, assume: Assumer, borrows: bool) -> None:
    if not borrows:
        if (record.trailing("interest_expense") or 0) > 0.1 * book["ebit", book.years[0]].value:
            raise Refused("no_line", line=book.name("debt"))
        assume.notices.append(words("notice.no_debt"))
        book.once(wacc="cost_of_equity")
        return
    debt, worth = book["latest_debt"].value, book["price"].value * book["valued_shares"].value
    weight = debt / (debt + worth)
    assume("debt_weight", min(weight, LARGEST_DEBT_WEIGHT), words("reason.weight", now=written(weight)), 0.05)
    spread = 0.01 + 0.03 * weight
    assume(
        "cost_of_debt",
        assume.default["risk_free_rate"] + spread,
        words("reason.debt", spread=written(spread, "points")),
        0.01,
    )
    taxed = f"(1 - tax_rate_{book.years[-1]})"
    book.once(wacc=f"cost_of_equity * (1 - debt_weight) + cost_of_debt * {taxed} * debt_weight")


def _fade(dossier: "Dossier", book: Book, record: Record, assume: Assumer) -> None:
    """After the forecast, growth and reinvestment move step by step to lasting rates, and the margin holds."""
    market, last = market_of(dossier), book.years[-1]
    third = min(record.growth("revenue")[0][-1], FASTEST_LASTING)
    assume("tenth_year_growth", market.growth + 0.25 * (third - market.growth), words("reason.tenth"), 0.01)
    parts = {"equity": 1, "minority_interest": 1, "debt": 1, "liquid_assets": -1}
    capital = sum(sign * fact.value for line, sign in parts.items() if (fact := book.get(line, book.base)))
    earned, cost = (record.trailing("operating_income") or 0) * 0.8, market.risk_free + market.premium
    past = min(earned / capital, 1) if capital > 0 else 1
    reason = words("reason.new_capital", cost=written(cost))
    assume("return_on_new_capital", within((past + cost) / 2, cost, 0.3), reason, 0.03)
    for year in range(last + 1, horizon(book).stop):
        steps = horizon(book).stop - year
        book.plan(
            range(year, year + 1),
            revenue_growth="prior_revenue_growth"
            f" + (tenth_year_growth - prior_revenue_growth) / {min(steps, SLOWEST_FADE)}",
            revenue="prior_revenue * (1 + revenue_growth)",
            ebit_margin="prior_ebit_margin",
            ebit="revenue * ebit_margin",
            tax_rate="prior_tax_rate",
            reinvestment_ratio="prior_reinvestment_ratio"
            f" + (tenth_year_growth / return_on_new_capital - prior_reinvestment_ratio) / {steps}",
            reinvestment="nopat * reinvestment_ratio",
        )


def _discounting(book: Book, record: Record, assume: Assumer) -> None:
    """To the day of the price, from the middle of each year. What the balance sheet already holds is left out."""
    years, day = horizon(book), book["price"].period.end
    for year in years:
        period = book.period(year)
        part = (period.end - record.latest.end).days / period.days if year == years[0] else 1
        away = (period.end - day).days / 365.25 - part / 2
        for line, value in {"part_of_year": part, "years_away": away}.items():
            source = Source(
                "",
                words(f"reason.{line}", day=day, end=record.latest.end)[assume.lang],
                words("whose.calendar")[assume.lang],
            )
            book.given[line, year] = book.leaf(line, year, round(value, 2), source)
    book.plan(years, present_value="fcff * part_of_year / (1 + wacc) ** years_away")
    book.once(
        horizon_value=" + ".join(f"present_value_{year}" for year in years),
        terminal_value=terminal_value(years[-1]),
        enterprise_value="horizon_value + terminal_value",
        terminal_share="terminal_value / enterprise_value",
        assumed_growth=f"(revenue_{years[-1]} / revenue_{book.base}) ** (1 / {HORIZON}) - 1",
    )


def terminal_value(year: int) -> str:
    """Growth for ever is paid for by reinvesting growth / return of each year's profit."""
    flow = f"nopat_{year} * (1 + terminal_growth) * (1 - terminal_growth / return_on_new_capital)"
    return f"{flow} / (wacc - terminal_growth) / (1 + wacc) ** years_away_{year}"
