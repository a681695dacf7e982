# Each section lists its findings in order, each with the exhibits that illustrate it.
# A finding or an exhibit that the data cannot support is left out.
name: {en: Earnings review, zh: 业绩点评}
subject: company
title: [growth, [earnings, gross, operating, bank_credit, below]]
front:
  call: {form: call}
  key_data: {form: key_data}
  chart: {form: price}
  table: [{form: estimates}, {form: years}]  # the first that can be made
sections:
  - id: results
    heading: {en: Results, zh: 业绩概览}
    findings:
      growth: [{form: trend, metrics: [revenue]}]
      earnings: [{form: trend, metrics: [net_income]}, {form: results}]
      cumulative: []
      expectations: []
  - id: drivers
    heading: {en: Drivers, zh: 增长来源}
    findings:
      by_business: [{form: contributions, axis: business}, {form: mix, axis: business}]
      by_region: [{form: segments, axis: region}]
      bank_income:
        - {form: compare, metrics: [net_interest_income, noninterest_income]}
        - {form: compare, metrics: [loans, deposits]}
  - id: margins
    heading: {en: Profitability, zh: 盈利能力}
    findings:
      gross: []
      operating:
        - {form: compare, metrics: [gross_margin, operating_margin, net_margin]}
        - {form: bridge, metrics: [operating_income]}
        - {form: drivers, metrics: [gross_margin, operating_expenses, revenue]}
      bank_costs: [{form: trend, metrics: [cost_income_ratio]}]
      bank_credit: [{form: trend, metrics: [credit_provision]}]
      below: []
  - id: cash
    heading: {en: Cash and balance sheet, zh: 现金流与资产负债}
    findings:
      cash: [{form: compare, metrics: [operating_cash_flow, capex]}]
      working_capital: [{form: compare, metrics: [inventory, receivables]}]
      prepayments: [{form: trend, metrics: [contract_liabilities]}]
      payout: []
  - id: outlook
    heading: {en: Outlook, zh: 展望}
    findings:
      outlook: []
  - id: value
    heading: {en: Estimates and valuation, zh: 盈利预测与估值}
    findings:
      forecast: [{form: assumptions, axis: key}]
      revisions: [{form: revisions}]
      valuation: [{form: dcf}, {form: discount_rate}, {form: equity_bridge}]
      rating: []
      no_target: []
      implied: []
  - id: risks
    heading: {en: The shares and the risks, zh: 股价与风险提示}
    findings:
      shares: []
      risks: []
# Page one has a paragraph for each of these, led by the headline of its most material finding.
summary:
  - [growth, expectations, by_business, bank_income, by_region, cumulative]
  - [earnings, gross, operating, bank_credit, below]
  - [cash, working_capital, prepayments]
  - [outlook]
  - [rating, no_target, implied, forecast]
  - [risks]
appendix:
  heading: {en: Appendix, zh: 附录}
  exhibits: [{form: history}, {form: chain}]
