"""The forecast balance sheet and cash flows. Cash is what the flows leave, so the balance is a real check."""

from dataclasses import replace

from chatreport.modelling.assumptions import Assumer
from chatreport.modelling.book import YEARS, Book
from chatreport.modelling.income import grow, share_of_revenue
from chatreport.modelling.record import Record, within
from chatreport.modelling.words import Refused, words, written

OWED_TO_IT, OWED_BY_IT = ("receivables", "inventory"), ("payables", "contract_liabilities")
INFERRED_WEAR = "prior_ppe + capex - ppe"
WORN = 0.6  # of capex, where nothing shows depreciation
LEAST_CASH = 0.5  # of the last year-end's, below which the company borrows


def plan_statements(book: Book, record: Record, assume: Assumer) -> None:
    financial = book.ledger.company.sector in ("bank", "insurer")
    if not financial:
        _stand_ins(book, assume)
    needed = ["total_assets", "equity"] + ([] if financial else ["liquid_assets", "capex", "depreciation"])
    if missing := [line for line in needed if not book.has(line)]:
        raise Refused("statements", line=book.name(missing[0]))
    paid = _payouts(book, record, assume)
    minorities = _equity(book, record, assume, paid, financial)
    if financial:
        _funded(book, record, assume, minorities)
    else:
        _investment(book, record, assume)
        _balance_sheet(book, record, assume, minorities)
        _cash_flows(book, paid)
        _borrowing(book, record, assume)
    book.plan(liabilities_to_assets="total_liabilities / total_assets")


def _stand_ins(book: Book, assume: Assumer) -> None:
    """For two lines that short files often lack. The report says that they stood in."""
    trial = replace(book, formulas={("depreciation", book.base): INFERRED_WEAR}).get("depreciation", book.base)
    if trial and trial.value > 0:  # leases and acquisitions add to the plant too, and can turn it negative
        book.plan(book.past, depreciation=INFERRED_WEAR)
    else:
        book.plan(book.past, depreciation=f"{WORN} * capex")
        assume.notices.append(words("notice.no_wear", share=written(WORN)))
    if not book.has("liquid_assets"):
        book.plan(book.past, liquid_assets="cash")
        assume.notices.append(words("notice.cash_only"))


def held(book: Book, *lines: str) -> list[str]:
    return [line for line in lines if (fact := book.get(line, book.base)) and fact.value]


def _payouts(book: Book, record: Record, assume: Assumer) -> list[str]:
    """Dividends and buybacks, as shares of profit. Where neither is on file, the movement in equity shows them."""
    ratios = {"dividends_paid": "payout_ratio", "buybacks": "buyback_ratio"}
    paid = held(book, *ratios)
    book.plan(book.past, **{ratios[line]: f"{line} / net_income" for line in paid})
    paths = {line: record.payout(line, ratios[line]) for line in paid}
    if not paid:
        book.plan(book.past, payout_ratio="(prior_equity + net_income - equity) / net_income")
        (*_, usual), _ = record.usual("payout_ratio", 0, 1.2)
        paths = {"dividends_paid": ([usual] * YEARS, words("reason.inferred_payout", usual=written(usual)))}
    losses = [book["net_income", year].value <= 0 for year in book.years]
    for line, (path, reason) in paths.items():
        assume(ratios[line], [0 if loss else value for value, loss in zip(path, losses, strict=True)], reason, 0.15)
        book.plan(**{line: f"net_income * {ratios[line]}"})
    return list(paths)


def _equity(book: Book, record: Record, assume: Assumer, paid: list[str], financial: bool) -> list[str]:
    issued = [] if financial else held(book, "stock_compensation")
    for line in issued:
        share_of_revenue(book, assume, line, record.held(f"{line}_to_revenue", 0, 1))
    book.plan(equity=" - ".join([" + ".join(["prior_equity", "net_income", *issued]), *paid]))
    book.plan(roe="net_income / ((prior_equity + equity) / 2)", book_value_per_share="equity / shares_diluted")
    if book.get("net_income_common", book.years[0]) and book.has("preferred_equity"):
        book.plan(
            preferred_equity="prior_preferred_equity",
            roe="net_income_common / ((prior_equity - prior_preferred_equity + equity - preferred_equity) / 2)",
            book_value_per_share="(equity - preferred_equity) / shares_diluted",
        )
    if not book.has("minority_interest"):
        return []
    earned = " + minority_income" if book.get("minority_income", book.years[0]) else ""
    book.plan(minority_interest=f"prior_minority_interest{earned}")
    return ["minority_interest"]


def _funded(book: Book, record: Record, assume: Assumer, minorities: list[str]) -> None:
    """A bank or an insurer raises whatever funding its assets need, so it has no cash flow worth forecasting."""
    for line in held(book, "total_assets", "loans", "deposits"):
        if f"{line}_growth" not in assume.made:
            grow(book, assume, line, record.balance(line), 0.03)
    book.plan(total_liabilities=" - ".join(["total_assets", "equity", *minorities]))
    book.plan(roa="net_income / ((prior_total_assets + total_assets) / 2)", loan_deposit_ratio="loans / deposits")


def _balance_sheet(book: Book, record: Record, assume: Assumer, minorities: list[str]) -> None:
    owed_to, owed_by = held(book, *OWED_TO_IT), held(book, *OWED_BY_IT)
    for line in owed_to + owed_by:
        ratio = book[f"{line}_to_revenue", book.base].value
        share_of_revenue(book, assume, line, ([ratio] * YEARS, words("reason.as_last_year")), 0.2 * abs(ratio))
    if owed_to or owed_by:
        book.always(working_capital=" - ".join([" + ".join(owed_to) or "0", *owed_by]))
        book.always(working_capital_increase="working_capital - prior_working_capital")
    # Where most of the charge amortises acquisitions, it would wear the plant down to nothing.
    plant = [x for x in held(book, "ppe") if book["depreciation", book.base].value < 0.4 * book[x, book.base].value]
    assets, owed = ["liquid_assets", *owed_to, *plant], [*owed_by, *held(book, "debt")]
    book.plan(book.past, remaining_assets=" - ".join(["total_assets", *assets]))
    book.plan(book.past, remaining_liabilities=" - ".join(["total_assets", "equity", *minorities, *owed]))
    book.plan(remaining_assets="prior_remaining_assets", remaining_liabilities="prior_remaining_liabilities")
    fixed = plant[0] if plant else "remaining_assets"
    book.plan(**{fixed: f"prior_{fixed} + capex - depreciation"})
    book.plan(
        total_assets=" + ".join([*assets, "remaining_assets"]),
        total_liabilities=" + ".join([*owed_by, "debt", "remaining_liabilities"]),
        balance_check=" - ".join(["total_assets", "total_liabilities", "equity", *minorities]),
    )


def _investment(book: Book, record: Record, assume: Assumer) -> None:
    """Capex moves from its current rate to what replaces depreciation and equips the growth."""
    inferred = not book.reported("depreciation", book.period(book.base))
    (now, *_), _ = record.held("capex_to_revenue", 0, 2)
    plant = fact.value if (fact := book.get("ppe_to_revenue", book.base)) else 5 * now
    worn, reason = record.held("depreciation_to_revenue", 0.05 * plant if inferred else 0, 2)
    share_of_revenue(book, assume, "depreciation", (worn, words("reason.inferred_wear") if inferred else reason), 0.01)
    growth = max(record.growth("revenue")[0][-1], 0.02)
    needed = within(min(worn[0], 0.3 * plant) + plant * growth / (1 + growth), 0.5 * now, 1.5 * now)
    path = [now + (needed - now) * step / YEARS for step in range(YEARS)]
    reason = words("reason.capex", now=written(now), needed=written(needed))
    share_of_revenue(book, assume, "capex", (path, reason), 0.3 * now)


def _cash_flows(book: Book, paid: list[str]) -> None:
    first = book.years[0]
    kept = ["minority_income"] if book.has("minority_interest") else []
    added = [line for line in ("net_income", *kept, "depreciation", "stock_compensation") if book.get(line, first)]
    tied_up = " - working_capital_increase" if book.get("working_capital_increase", first) else ""
    book.plan(
        operating_cash_flow=" + ".join(added) + tied_up,
        investing_cash_flow="0 - capex",
        free_cash_flow="operating_cash_flow - capex",
        financing_cash_flow=" - ".join(["net_borrowing", *paid]),
        liquid_assets="prior_liquid_assets + net_cash_flow",
        debt="prior_debt + net_borrowing",
        net_debt="debt - liquid_assets",
    )
    book.always(net_cash_flow="operating_cash_flow + investing_cash_flow + financing_cash_flow")
    book.plan(book.past, net_borrowing="debt - prior_debt")
    book.plan(book.past, remaining_operating=f"operating_cash_flow - ({' + '.join(added)}{tied_up})")
    if not held(book, "debt"):
        book.plan(book.years[:1], debt="net_borrowing")


def _borrowing(book: Book, record: Record, assume: Assumer) -> None:
    """What has been borrowed so far this year, and then only what keeps cash from running out."""
    cash = book["liquid_assets", book.base].value
    now, then = record.value("debt", record.latest), record.value("debt", book.period(book.base))
    floor, so_far, path = LEAST_CASH * cash, now - then if now is not None and then is not None else 0, []
    for year in book.years:
        paid = sum(fact.value for line in ("dividends_paid", "buybacks") if (fact := book.get(line, year)))
        cash += book["free_cash_flow", year].value - paid
        path.append(round(max(so_far if year == book.years[0] else 0, floor - cash)))
        cash += path[-1]
    assume("net_borrowing", path, words("reason.borrowing"))
