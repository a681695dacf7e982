"""Which lines make each statement, in order. The report's tables and the workbook's sheets both follow this."""

from chatreport.modelling.book import Book

INCOME = (
    "net_interest_income", "noninterest_income", "revenue", "revenue_growth", "cost_of_revenue", "gross_profit",
    "gross_margin", "operating_expenses", "noninterest_expense", "pre_provision_profit", "credit_provision",
    "other_items", "operating_income", "operating_margin", "non_operating_income", "pretax_income", "income_tax",
    "minority_income", "net_income", "net_income_growth", "net_margin", "preferred_dividends", "net_income_common",
    "shares_diluted", "eps_diluted",
)  # fmt: skip
BALANCE = (
    "liquid_assets", "receivables", "inventory", "ppe", "loans", "remaining_assets", "total_assets", "payables",
    "contract_liabilities", "deposits", "debt", "remaining_liabilities", "total_liabilities", "minority_interest",
    "equity", "preferred_equity", "book_value_per_share", "net_debt", "liabilities_to_assets", "loan_deposit_ratio",
    "roe", "roa",
)  # fmt: skip
CASH = (
    "net_income", "minority_income", "depreciation", "stock_compensation", "working_capital_increase",
    "remaining_operating", "operating_cash_flow", "capex", "investing_cash_flow", "dividends_paid", "buybacks",
    "net_borrowing", "financing_cash_flow", "net_cash_flow", "free_cash_flow",
)  # fmt: skip
DCF = (
    "revenue", "revenue_growth", "ebit_margin", "ebit", "tax_rate", "nopat", "reinvestment_ratio", "reinvestment",
    "fcff", "part_of_year", "years_away", "present_value",
)  # fmt: skip
RATES = (
    "risk_free_rate", "beta", "equity_risk_premium", "bank_premium", "cost_of_equity", "cost_of_debt", "debt_weight",
    "wacc", "tenth_year_growth", "terminal_growth", "return_on_new_capital",
)  # fmt: skip
BRIDGE = (
    "horizon_value", "terminal_value", "enterprise_value", "latest_liquid_assets", "latest_long_term_investments",
    "latest_debt", "latest_equity", "latest_preferred_equity", "latest_minority_interest", "minority_value",
    "equity_value", "valued_shares", "valued_book", "sustainable_roe", "target_pb", "fair_value", "dividend_ahead",
    "target_price", "price", "upside",
)  # fmt: skip
TOTALS = (
    "revenue", "gross_profit", "operating_income", "net_income", "total_assets", "total_liabilities", "equity",
    "operating_cash_flow", "investing_cash_flow", "financing_cash_flow", "fcff", "enterprise_value", "equity_value",
    "fair_value", "target_price", "cost_of_equity", "wacc",
)  # fmt: skip


def segment_lines(book: Book) -> list[str]:
    parts = [name for line in book.segments for name in (line, f"{line}_growth")]
    return [*parts, "unallocated_revenue"] if parts else []
