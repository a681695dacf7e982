"""The forecast income statement, in as much detail as the company's own statements have."""

from chatreport.ledger import Fact, Period, derive
from chatreport.modelling.assumptions import Assumer
from chatreport.modelling.book import YEARS, Book
from chatreport.modelling.record import FADE, Path, Record, within
from chatreport.modelling.words import Refused, words, written

MOST_SEGMENTS = 8
BANK_PACE = 0.15  # a faster move in a bank's income is a one-off, such as a sale of securities
PREFERRED_COUPON = 0.045
STATUTORY_TAX = {"CNY": 0.25, "USD": 0.21}


def plan_income(book: Book, record: Record, assume: Assumer) -> None:
    is_bank = book.ledger.company.sector == "bank" and book.has("net_interest_income", "noninterest_income")
    _revenue(book, record, assume, is_bank)
    if not book.has("pretax_income", "income_tax"):
        _net_only(book, record, assume)
    else:
        if is_bank and book.has("noninterest_expense", "credit_provision"):
            _bank_costs(book, record, assume)
        elif _operating(book, record, assume):
            book.always(non_operating_income="pretax_income - operating_income")
            share_of_revenue(
                book, assume, "non_operating_income", record.usual("non_operating_income_to_revenue", -1, 1)
            )
            book.plan(pretax_income="operating_income + non_operating_income")
        else:
            _margin(book, record, assume, "pretax_margin", "pretax_income")
        _tax_and_minorities(book, record, assume)
    _per_share(book, record, assume)
    book.plan(net_margin="net_income / revenue", operating_margin="operating_income / revenue")


def grow(book: Book, assume: Assumer, line: str, path: Path, reach: float) -> None:
    assume(f"{line}_growth", *path, reach)
    book.plan(**{line: f"prior_{line} * (1 + {line}_growth)"})


def share_of_revenue(book: Book, assume: Assumer, line: str, path: Path, reach: float = 0.005) -> None:
    assume(f"{line}_to_revenue", *path, reach)
    book.plan(**{line: f"revenue * {line}_to_revenue"})


def _revenue(book: Book, record: Record, assume: Assumer, is_bank: bool) -> None:
    reach, total = record.spread("revenue_growth", 0.03, 0.1), _guided(book, record) or record.growth("revenue")
    if is_bank and min(book[line, book.base].value for line in ("net_interest_income", "noninterest_income")) > 0:
        paths = {line: record.growth(line, BANK_PACE) for line in ("net_interest_income", "noninterest_income")}
    else:
        paths = _segments(book, record, total[0])
    if not paths or assume.by_analyst("revenue_growth"):  # the analyst's total replaces the parts
        book.segments.clear()
        grow(book, assume, "revenue", total, reach)
        return
    for line, path in paths.items():
        grow(book, assume, line, path, reach)
    named = " + ".join(paths)
    book.plan(revenue=named)
    if abs(sum(book[line, book.base].value for line in paths) / book["revenue", book.base].value - 1) > 1e-9:
        book.plan(book.past, unallocated_revenue=f"revenue - ({named})")
        book.plan(unallocated_revenue="prior_unallocated_revenue", revenue=f"{named} + unallocated_revenue")


def _guided(book: Book, record: Record) -> Path | None:
    """The middle of the company's latest guidance for the year."""
    if (middle := record.guided("revenue", book.period(book.years[0]))) is None:
        return None
    path, _ = record.growth("revenue")
    reason = words("reason.guided", middle=written(middle, book.unit("revenue")))
    return [middle / book["revenue", book.base].value - 1, *path[1:]], reason


def _segments(book: Book, record: Record, total: list[float]) -> dict[str, Path]:
    """Each part keeps a fading share of its lead over the company, and together they grow as the company does."""
    ledger, year, whole = book.ledger, book.period(book.base), book["revenue", book.base].value
    for axis, names in sorted(ledger.segments(year).items(), key=lambda axis: (axis[0] == "region", -len(axis[1]))):
        facts = [fact for name in names if (fact := ledger.get("revenue", year, segment=name)) and fact.value > 0]
        if 1 < len(facts) <= MOST_SEGMENTS and abs(sum(fact.value for fact in facts) / whole - 1) < 0.05:
            sizes = {book.add_segment(f.segment, axis): f.value for f in sorted(facts, key=lambda fact: -fact.value)}
            leads = {line: _lead(record, line) for line in sizes}
            if all(leads.values()):
                return _shared_out(sizes, {line: lead for line, lead in leads.items() if lead}, total, whole)
            book.segments.clear()
    return {}


def _lead(record: Record, line: str) -> Path | None:
    for period in filter(None, (record.to_date, record.book.period(record.book.base))):
        own, company = record.value(f"{line}_growth", period), record.value("revenue_growth", period)
        if own is not None and company is not None:
            done = 1 - record.left if period == record.to_date else 0
            lasting = within(own - company, -0.3, 0.3) * FADE
            path = [done * (own - company) + (1 - done) * lasting, *(lasting * FADE**n for n in range(1, YEARS))]
            return path, words("reason.segment", when=record.label(period), own=written(own), company=written(company))
    return None


def _shared_out(sizes: dict[str, float], leads: dict[str, Path], total: list[float], whole: float) -> dict[str, Path]:
    paths: dict[str, Path] = {line: ([], reason) for line, (_, reason) in leads.items()}
    for at, growth in enumerate(total):
        common = (whole * growth - sum(size * leads[line][0][at] for line, size in sizes.items())) / sum(sizes.values())
        for line in sizes:
            paths[line][0].append(max(common + leads[line][0][at], -0.9))
        sizes, whole = {line: size * (1 + paths[line][0][at]) for line, size in sizes.items()}, whole * (1 + growth)
    return paths


def _margin(book: Book, record: Record, assume: Assumer, ratio: str, line: str) -> None:
    book.always(**{ratio: f"{line} / revenue"})
    assume(ratio, *record.margin(ratio), record.spread(ratio, 0.005, 0.03))
    book.plan(**{line: f"revenue * {ratio}"})


def _operating(book: Book, record: Record, assume: Assumer) -> bool:
    if book.has("gross_profit", "operating_income"):
        _margin(book, record, assume, "gross_margin", "gross_profit")
        _margin(book, record, assume, "opex_ratio", "operating_expenses")
        book.plan(cost_of_revenue="revenue - gross_profit", operating_income="gross_profit - operating_expenses")
    elif book.has("operating_income"):
        _margin(book, record, assume, "operating_margin", "operating_income")
    return book.has("operating_income")


def _net_only(book: Book, record: Record, assume: Assumer) -> None:
    _operating(book, record, assume)
    _margin(book, record, assume, "net_margin", "net_income")


def _bank_costs(book: Book, record: Record, assume: Assumer) -> None:
    _margin(book, record, assume, "cost_income_ratio", "noninterest_expense")
    if book.has("loans"):
        grow(book, assume, "loans", record.balance("loans"), 0.03)
        book.always(credit_cost="credit_provision / loans")
        provision = record.trailing("credit_provision / loans") or book["credit_cost", book.base].value
        path = record.drifting("credit_cost", provision)
        assume("credit_cost", *path, 0.002)
        book.plan(credit_provision="loans * credit_cost")
    else:
        share_of_revenue(book, assume, "credit_provision", record.margin("credit_provision_to_revenue"), 0.02)
    book.always(pre_provision_profit="revenue - noninterest_expense")
    book.plan(book.past, other_items="pretax_income - pre_provision_profit + credit_provision")
    share_of_revenue(book, assume, "other_items", record.usual("other_items_to_revenue", -1, 1))
    book.plan(pretax_income="pre_provision_profit - credit_provision + other_items")


def _tax_and_minorities(book: Book, record: Record, assume: Assumer) -> None:
    rates, reason = record.usual("tax_rate", 0.03, 0.45, STATUTORY_TAX.get(book.ledger.company.currency, 0.25))
    if book.ledger.company.sector == "reit":
        rates, reason = record.usual("tax_rate", 0, 0.45)
    if losses := [year for year in book.years if book["pretax_income", year].value <= 0]:
        rates = [0 if year in losses else rate for year, rate in zip(book.years, rates, strict=True)]
        reason = words("reason.loss_untaxed", reason=reason)
    assume("tax_rate", rates, reason, 0.03)
    book.plan(income_tax="pretax_income * tax_rate", net_income="pretax_income - income_tax")
    if book.has("minority_income") and book["minority_income", book.base].value:
        book.always(minority_share="minority_income / (net_income + minority_income)")
        path = record.usual("minority_share", -0.2, 0.8, ratio="minority_income / net_income_total")
        assume("minority_share", *path, 0.02)
        book.plan(minority_income="(pretax_income - income_tax) * minority_share")
        book.plan(net_income="pretax_income - income_tax - minority_income")


def _per_share(book: Book, record: Record, assume: Assumer) -> None:
    common = _preferred(book, assume)
    if (shares := _latest_shares(book, record)) is None:
        assume.notices.append(Refused("eps").why)
        return
    book.given["latest_shares", None] = shares
    if shares.metric == "shares_diluted" and record.value("shares_diluted_growth", shares.period) is not None:
        pace = within(book.reported("shares_diluted_growth", shares.period).value, -0.04, 0.04)  # type: ignore[union-attr]
        path = [pace * FADE**step for step in range(YEARS)]
        assume("share_change", path, words("reason.shares", pace=written(pace)), 0.01)
    else:
        assume("share_change", [0.0] * YEARS, words("reason.same_shares"))
    # A weighted count stands for the middle of its period.
    since = (book.period(book.years[0]).end - shares.period.end).days / 365 - 0.5 + shares.period.days / 730
    book.plan(shares_diluted="prior_shares_diluted * (1 + share_change)", eps_diluted=f"{common} / shares_diluted")
    book.plan(book.years[:1], shares_diluted=f"latest_shares * (1 + share_change * {max(since, 0):.2f})")
    book.plan(book.past, share_change="shares_diluted / prior_shares_diluted - 1")


def _preferred(book: Book, assume: Assumer) -> str:
    """Plans the profit that is left for common shares, and names its line."""
    preferred = book.ledger.get("preferred_equity", book.ledger.latest())
    if not preferred or preferred.value <= 0.005 * abs(book["net_income", book.base].value):
        return "net_income"
    book.plan(book.past, preferred_dividends="net_income - net_income_common")
    if paid := book.get("preferred_dividends", book.base):
        assume("preferred_dividends", [paid.value] * YEARS, words("reason.as_last_year"))
    else:
        reason = words("reason.coupon", coupon=written(PREFERRED_COUPON))
        assume("preferred_dividends", [preferred.value * PREFERRED_COUPON] * YEARS, reason)
    book.plan(net_income_common="net_income - preferred_dividends")
    return "net_income_common"


def _latest_shares(book: Book, record: Record) -> Fact | None:
    """The latest count that agrees with reported EPS: a file may count one class of shares, or thousands."""
    ledger, year = book.ledger, book.period(book.base)
    periods = [period for period in (record.latest, record.to_date, year) if period]
    implied = next(filter(None, (_behind_eps(book, period) for period in periods)), None)
    counts = [*(ledger.get("shares_diluted", period) for period in periods), ledger.quote("shares_outstanding")]
    agreeing = (n for n in counts if n and n.value > 0 and (not implied or 0.7 < n.value / implied.value < 1.6))
    return next(agreeing, implied)


def _behind_eps(book: Book, period: Period) -> Fact | None:
    profit = book.reported("net_income_common", period) or book.reported("net_income", period)
    eps = book.reported("eps_diluted", period) or book.reported("eps_basic", period)
    if not (profit and eps and abs(eps.value) >= 0.05 and profit.value * eps.value > 0):
        return None
    return derive("shares_basic", period, "shares", "profit / eps", {"profit": profit, "eps": eps})
