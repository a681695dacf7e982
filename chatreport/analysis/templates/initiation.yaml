# Each section lists its findings in order, each with the exhibits that illustrate it.
# A finding or an exhibit that the data cannot support is left out.
name: {en: Initiation, zh: 首次覆盖}
subject: company
peers: true
words: 110
front:
  call: {form: call}
  key_data: {form: key_data}
  chart: {form: price}
  table: [{form: estimates}, {form: years}]
title: [thesis_growth, rating, thesis_margin]
sections:
  - id: thesis
    heading: {en: Investment thesis, zh: 核心观点}
    findings:
      thesis_growth: []
      thesis_margin: []
      thesis_capital: []
  - id: business
    heading: {en: The business, zh: 公司概况}
    findings:
      activity: []
      control: []
      business_mix: [{form: parts_table, axis: business}, {form: yearly_mix, axis: business}]
      region_mix: [{form: yearly_mix, axis: region}]
      record_lending:
        - {form: yearly, metrics: [net_interest_income, noninterest_income]}
        - {form: yearly, metrics: [loans, deposits]}
  - id: position
    heading: {en: Industry and competitive position, zh: 行业与竞争}
    findings:
      market_size: []
      market: [{form: chain}]
      edge: []
      peer_standing:
        - {form: peer_table, metrics: [revenue, gross_margin, cost_income_ratio, operating_margin, roe, liabilities_to_assets]}
        - {form: peer_growth_and_margin}
        - {form: peer_ranking, metrics: [roe]}
  - id: record
    heading: {en: Growth and returns, zh: 成长与盈利}
    findings:
      record_growth: [{form: yearly, metrics: [revenue]}, {form: yearly, metrics: [net_income]}]
      record_margins: [{form: yearly, metrics: [operating_margin, gross_margin, net_margin]}, {form: expenses}]
      record_efficiency: [{form: yearly, metrics: [cost_income_ratio]}, {form: yearly, metrics: [credit_provision]}]
      record_returns: [{form: dupont}]
  - id: capital
    heading: {en: Cash and capital, zh: 现金流与资本结构}
    findings:
      record_cash:
        - {form: yearly, metrics: [operating_cash_flow, net_income]}
        - {form: yearly, metrics: [capex_ratio, fcf_margin]}
      record_days: [{form: yearly, metrics: [inventory_days, receivable_days, payable_days]}]
      record_debt: [{form: yearly, metrics: [debt, liquid_assets]}]
      record_payout: [{form: yearly, metrics: [dividends_paid, buybacks]}, {form: share_count}]
  - id: latest
    heading: {en: Latest results, zh: 最新业绩}
    findings:
      growth: [{form: interim, metrics: [revenue]}]
      earnings: [{form: interim, metrics: [net_income]}]
      outlook: []
  - id: forecast
    heading: {en: Forecast, zh: 盈利预测}
    findings:
      forecast:
        - {form: forecast_trend, metrics: [eps_diluted]}
        - {form: forecast_trend, metrics: [free_cash_flow]}
        - {form: segment_forecast}
      assumptions: [{form: assumptions}]
      revisions: [{form: revisions}]
  - id: valuation
    heading: {en: Valuation, zh: 估值与评级}
    findings:
      rating: []
      valuation: [{form: dcf}, {form: discount_rate}, {form: equity_bridge}, {form: sensitivity}]
      no_target: [{form: dcf}, {form: discount_rate}, {form: equity_bridge}, {form: sensitivity}]
      scenarios: [{form: scenarios}, {form: ranges}]
      implied: []
  - id: multiples
    heading: {en: What the market pays, zh: 相对估值}
    findings:
      own_multiple: [{form: multiple_band, metrics: [pe_ttm]}, {form: multiple_band, metrics: [pb]}]
      peer_value: [{form: peer_table, metrics: [market_cap, pe_ttm, pb]}, {form: peer_scatter}]
  - id: risks
    heading: {en: Risks, zh: 风险提示}
    findings:
      stresses: [{form: stress_table}]
      stated_risks: []
# Page one has a paragraph for each of these, led by the headline of its most material finding.
summary:
  - [thesis_growth]
  - [thesis_margin]
  - [thesis_capital]
  - [business_mix]
  - [peer_standing]
  - [own_multiple, peer_value]
  - [rating, no_target, forecast, implied]
  - [stresses]
appendix:
  heading: {en: Appendix, zh: 附录}
  exhibits:
    - {form: statement, axis: income}
    - {form: statement, axis: balance}
    - {form: statement, axis: cash}
    - form: long_table
      metrics: [revenue, net_income, eps_diluted, gross_margin, operating_margin, net_margin, cost_income_ratio, tax_rate,
        roe, roa, cash_conversion, payout_ratio, current_ratio, loan_deposit_ratio, liabilities_to_assets]
    - {form: rating_scale}
