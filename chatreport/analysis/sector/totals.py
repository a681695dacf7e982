"""The group's dossier: sums over one sample of members, its index, and its value over its profit."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from chatreport.analysis.sector import multiples, tracker
from chatreport.analysis.sector.returns import HORIZONS, Market, against
from chatreport.analysis.sector.sample import CALENDAR, Sample, sample, total
from chatreport.analysis.wording import Wording
from chatreport.ledger import Company, Fact, Lang, Ledger, Metric, Period, derive, vocabulary
from chatreport.ledger.ledger import key
from chatreport.sources import Dossier
from chatreport.sources.dossier import Prices

FLOWS = (
    "revenue", "gross_profit", "operating_income", "net_income", "operating_cash_flow", "capex", "rd_expense",
    "selling_expense", "net_interest_income", "noninterest_expense", "credit_provision",
)  # fmt: skip
BALANCES = ("inventory", "contract_liabilities", "total_assets", "total_liabilities", "equity", "loans", "deposits")
SHARES = {"group_share": ("revenue", 0), "group_share_before": ("revenue", 4), "profit_share": ("net_income", 0)}
QUARTERS, YEARS = 12, 7
ALIASES = ("the group", "the sector", "板块", "板块整体")  # what prose calls the sum, as against a member


def prepared(members: Sequence[Dossier]) -> list[Dossier]:
    """The members with what they have only as part of a group: returns to a common day, and shares of its totals."""
    market, chosen = Market(members), sample(members)
    shares = list(_shares([m.ledger for m in members if m.ledger.company.id in chosen.periods], chosen))
    ready = []
    for member in members:
        id, old = member.ledger.company.id, member.ledger.quote("return_1y")
        facts = [*market.returns(id, member.prices), *(fact for fact in shares if fact.company == id)]
        ready.append(replace(member, ledger=member.ledger.amended(add=facts, drop=[key(old)] if old else [])))
    return ready


def _shares(ledgers: list[Ledger], chosen: Sample) -> Iterator[Fact]:
    """A share of profit means nothing once any member makes a loss."""
    years = {ledger: ledger.calendar.trailing_year(chosen.periods[ledger.company.id]) for ledger in ledgers}
    for name, (metric, back) in SHARES.items():
        parts = [f for ledger, year in years.items() if (f := ledger.get(metric, ledger.calendar.shift(year, -back)))]
        if len(parts) == len(ledgers) > 1 and min(part.value for part in parts) > 0:
            whole = total("", metric, CALENDAR.shift(chosen.period, -back, 4), parts)
            for part in parts:
                yield derive(name, part.period.close, "ratio", "member / group", {"member": part, "group": whole})


def aggregate(name: str, members: Sequence[Dossier], lang: Lang = "en") -> Dossier:
    """Raises BadInput if no member has a year's revenue."""
    say, chosen, market = Wording(lang), sample(members), Market(members)
    summed = [member.ledger for member in members if member.ledger.company.id in chosen.periods]
    sectors = {ledger.company.sector for ledger in summed}
    company = Company(name, name, chosen.currency, ALIASES, sectors.pop() if len(sectors) == 1 else "general")
    index = market.index(name, say("sector_note.prices"), chosen.currency)
    benchmarks = [member.benchmark for member in members if member.benchmark is not None]
    votes = Counter(prices.name for prices in benchmarks)
    benchmark = max(benchmarks, key=lambda p: (bool(market.returns(name, p, "index")), votes[p.name]), default=None)
    returns = market.returns(name, index, "index")
    valued = multiples.valued(members, chosen.currency)
    facts = [
        *_sums(name, summed, chosen),
        *returns,
        *against(returns, market.returns(name, benchmark, "index")),
        *multiples.of_group(name, valued),
        *_without_the_mover(name, summed, chosen),
    ]
    series = list({each.source: each for member in members for each in member.series}.values())
    as_of = max(member.as_of for member in members)
    readings = [reading for reading in tracker.readings(name, series, market.day or as_of, say) if reading.pace()]
    metrics = [*(reading.metric for reading in readings), *_named_after(benchmark, say)]
    week = [say("sector_note.week", day=f.inputs["start"].period.end) for f in returns if f.metric == "return_1w"]
    return Dossier(
        as_of=as_of,
        fingerprint=hashlib.sha256(repr((name, [m.fingerprint for m in members])).encode()).hexdigest()[:32],
        ledger=Ledger(company, CALENDAR, [*facts, *filter(None, (reading.pace() for reading in readings))], metrics),
        prices=index,
        benchmark=benchmark,
        documents=list({document.id: document for member in members for document in member.documents}.values()),
        notes=[*_notes(say, members, chosen, market, valued), *week],
        indices=list({prices.source: prices for member in members for prices in member.indices}.values()),
        series=series,
        lang=lang,
    )


def _named_after(benchmark: Prices | None, say: Wording) -> Iterator[Metric]:
    """So that prose can say "the S&P 500's weekly return"."""
    for horizon in HORIZONS if benchmark else ():
        plain = vocabulary()[horizon.replace("return", "benchmark")]
        name = [
            say("sector_note.of_index", index=benchmark and benchmark.name, name=vocabulary()[horizon].name(say.lang))
        ]
        yield replace(plain, en=name + plain.en, zh=name + plain.zh)


def _without_the_mover(name: str, ledgers: list[Ledger], chosen: Sample) -> Iterator[Fact]:
    """Where one member's size or takeover makes most of the change, the total says little about the rest."""
    years = ((ledger, ledger.calendar.trailing_year(chosen.periods[ledger.company.id])) for ledger in ledgers)
    moves = [move for ledger, year in years if (move := ledger.get("revenue", year, "change_yoy"))]
    rest = [move.inputs for move in sorted(moves, key=lambda move: abs(move.value))[:-1]]
    year = CALENDAR.trailing_year(chosen.period)
    periods = {"now": year, "base": CALENDAR.year_ago(year)}
    if len(rest) > 1 and min(move["base"].value for move in rest) > 0:
        sums = {
            end: total(name, "rest_revenue", period, [move[end] for move in rest]) for end, period in periods.items()
        }
        yield derive("rest_growth", year.close, "ratio", "now / base - 1", sums)


def _sums(name: str, ledgers: list[Ledger], chosen: Sample) -> Iterator[Fact]:
    """A line has a total only for periods in which every member has it, on the basis of its latest figures."""
    year = CALENDAR.trailing_year(chosen.period)
    years = [CALENDAR.shift(year, -4 * back) for back in range(YEARS)]
    quarters: list[Period] = []
    if chosen.period.quarters == 1:
        quarters = [CALENDAR.shift(chosen.period, -back) for back in range(QUARTERS)]
        years = [*years[:2], *(CALENDAR.shift(each, -(CALENDAR.fiscal(year)[1] % 4)) for each in years)]
    closes = [period.close for period in (*quarters, *years)]
    for metrics, periods in ((FLOWS, quarters), (FLOWS, years), (BALANCES, closes)):
        for metric in metrics:
            columns = [_history(ledger, metric, periods, chosen) for ledger in ledgers]
            for period in dict.fromkeys(periods):
                parts = [column[period.end] for column in columns if period.end in column]
                if len(parts) == len(ledgers) and all(part.unit == chosen.currency for part in parts):
                    yield total(name, metric, period, parts)


def _history(ledger: Ledger, metric: str, periods: list[Period], chosen: Sample) -> dict[date, Fact]:
    """By the end of the common period. A member keeps its distance from the calendar throughout."""
    own, latest = chosen.periods[ledger.company.id], CALENDAR.number(chosen.period.end)
    theirs = {ledger.calendar.shift(own, CALENDAR.number(p.end) - latest, p.quarters): p.end for p in periods}
    common = {ledger.calendar.number(period.end): end for period, end in theirs.items()}
    return {common[ledger.calendar.number(fact.period.end)]: fact for fact in ledger.history(metric, theirs)}


def _notes(
    say: Wording, members: Sequence[Dossier], chosen: Sample, market: Market, valued: list[Dossier]
) -> Iterator[str]:
    companies = {member.ledger.company.id: member.ledger.company for member in members}
    out = [company for id, company in companies.items() if id not in chosen.periods]
    quoted = {m.ledger.company.id for m in members if market.returns("", m.prices)}
    named = {
        "currency": [f"{c.name} ({c.currency})" for c in out if c.currency != chosen.currency],
        "period": [c.name for c in out if c.currency == chosen.currency],
        "aligned": [
            f"{companies[id].name} ({own.end})" for id, own in chosen.periods.items() if own.end != chosen.period.end
        ],
        "unpriced": [company.name for id, company in companies.items() if id not in quoted],
        "valued": [member.ledger.company.name for member in valued],
    }
    yield say("sector_note.sums", count=len(chosen.periods), currency=chosen.currency)
    when = CALENDAR.label(chosen.period, say.lang)
    yield from (say(f"sector_note.{why}", names=say.list(names), when=when) for why, names in named.items() if names)
    if market.day:
        yield say("sector_note.traded" if market.traded else "sector_note.adjusted", day=market.day)
