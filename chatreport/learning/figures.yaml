name: Figures
description: Look up a company's figures for a year or a quarter, and do arithmetic on them.
metrics: [revenue, cost_of_revenue, gross_profit, rd_expense, operating_income, income_tax, net_income,
  operating_cash_flow, capex, inventory, total_assets]
# Slots: {company} {metric} {other_metric} {year} {earlier_year} {quarter}
examples:
  - question: What was {company}'s {metric} in {year}?
    steps:
      - facts: {metric: "{metric}", period: "{year}"}
  - question: How much {metric} did {company} report for {quarter}?
    steps:
      - facts: {metric: "{metric}", period: "{quarter}"}
  - question: By what percentage did {company}'s {metric} grow from {earlier_year} to {year}?
    steps:
      - facts: {metric: "{metric}", period: "{earlier_year}"}
      - facts: {metric: "{metric}", period: "{year}"}
      - calculator: {operation: growth, items: [1, 2]}
  - question: What was the ratio of {metric} to {other_metric} at {company} in {year}?
    steps:
      - facts: {metric: "{metric}", period: "{year}"}
      - facts: {metric: "{other_metric}", period: "{year}"}
      - calculator: {operation: ratio, items: [1, 2]}
  - question: What was {company}'s average {metric} for {earlier_year} and {year}?
    steps:
      - facts: {metric: "{metric}", period: "{earlier_year}"}
      - facts: {metric: "{metric}", period: "{year}"}
      - calculator: {operation: average, items: [1, 2]}
