# What the checker must know about metrics, beyond their names.

# An amount given for the ratio means this line: some filers call gross profit "gross margin".
amounts: {gross_margin: gross_profit, operating_margin: operating_income}
# What a bare "margin" or "ratio" means after each line.
margins: {gross_profit: gross_margin, operating_income: operating_margin, net_income: net_margin, net_income_total: net_margin,
  selling_expense: selling_ratio, admin_expense: admin_ratio, rd_expense: rd_ratio, finance_expense: finance_ratio}
# A value per share given for the line means one of these.
per_share:
  net_income: [eps_diluted, eps_basic]
  net_income_total: [eps_diluted, eps_basic]
  dividends_paid: [dividend_per_share]
# A multiple given for the line means this one: "30 times earnings".
multiples: {net_income: pe_ttm, price: pe_ttm, equity: pb}
# These improve by falling.
costs: [cost_of_revenue, rd_expense, sga_expense, selling_expense, admin_expense, finance_expense, operating_expenses,
  interest_expense, income_tax, opex_ratio, rd_ratio, sga_ratio, tax_rate, cost_income_ratio, liabilities_to_assets,
  inventory_days, receivable_days, noninterest_expense, credit_provision, debt]
# A statement may bracket these, and the costs, to show that they are taken away.
outflows: [capex, buybacks, dividends_paid, shareholder_returns]
# Companies give these for their parts too, so under a part's heading the bare name may mean the part.
divisible:
  general: [revenue, total_operating_revenue, cost_of_revenue, gross_profit, gross_margin, operating_income,
    operating_margin, operating_expenses]
  bank: [revenue, net_income, net_interest_income, noninterest_income, noninterest_expense, credit_provision, loans,
    deposits, roe, cost_income_ratio, pretax_income]
# Companies define these in their own ways. A figure within this fraction of the ledger's is unsupported, not wrong.
leeway: {cash: 0.02, free_cash_flow: 0.03, capex: 0.06, buybacks: 0.18, shareholder_returns: 0.15, debt: 0.1, roe: 0.1, cash_conversion: 0.03,
  inventory_days: 0.1, receivable_days: 0.1, depreciation: 0.1, dividends_paid: 0.05, dividend_per_share: 0.05}
# The cash flow statement gives changes in these that differ from the change in the balance.
working_capital: [receivables, payables, inventory]
# Where to look for the true owner of a wrong figure.
confused: [revenue, total_operating_revenue, cost_of_revenue, gross_profit, operating_expenses, operating_income,
  pretax_income, net_income, net_income_total, net_income_recurring, eps_diluted, eps_basic, rd_expense, sga_expense,
  selling_expense, admin_expense, operating_cash_flow, free_cash_flow, gross_margin, operating_margin, net_margin]
# Lines that go into another, beyond the vocabulary's formulas. A cause that stays among these is arithmetic.
feeds:
  revenue: [net_interest_income, noninterest_income]
  gross_profit: [gross_margin]
  operating_income: [gross_profit, operating_expenses, operating_margin, finance_expense, noninterest_expense, credit_provision]
  operating_expenses: [rd_expense, sga_expense, opex_ratio, rd_ratio, sga_ratio]
  pretax_income: [operating_income, non_operating_income, interest_expense]
  net_income: [pretax_income, income_tax, tax_rate, net_margin, net_income_total, discontinued_income]
  net_income_total: [net_income]
  eps_diluted: [net_income, shares_diluted]
  eps_basic: [net_income, shares_basic]
  shares_diluted: [buybacks]
  operating_cash_flow: [net_income, receivables, inventory, payables, contract_liabilities]
# Cues with other meanings that in a report's prose nearly always state a cause.
causal_enough: [as, "on", led by, supported by, reflects, reflected, reflect, amid, 因, 受益, 推动, 驱动]
