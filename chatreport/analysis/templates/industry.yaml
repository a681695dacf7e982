# An industry report. earnings.yaml explains the form.
name: {en: Industry report, zh: 行业深度}
subject: industry
words: 110
title: [gaining, stance]
front:
  call: {form: group_call}
  key_data: {form: group_data, metrics: [return_ytd, return_1y]}
  chart: {form: group_index}
  table: {form: history, metrics: [revenue, gross_margin, net_income, net_margin]}
sections:
  - id: view
    heading: {en: Our view, zh: 核心观点}
    findings:
      stance: [{form: stance_rule}]
  - id: scope
    heading: {en: The group, zh: 研究范围}
    findings:
      scope: [{form: constituents}, {form: chain}]
  - id: demand
    heading: {en: Demand, zh: 需求与景气度}
    findings:
      demand: [{form: trend, metrics: [revenue]}, {form: trend, metrics: [revenue], yearly: true}]
      tracker: [{form: lead_series}, {form: data_tracker}]
      demand_words: []
  - id: competition
    heading: {en: Who is gaining, zh: 竞争格局}
    findings:
      gaining: [{form: member_ranking, axis: growth}, {form: member_ranking, axis: share_gain}]
  - id: profit
    heading: {en: Where the profit is, zh: 盈利能力与利润分布}
    findings:
      group_profit:
        - {form: trend, metrics: [net_income]}
        - {form: compare, metrics: [gross_margin, operating_margin, net_margin]}
      profit_pool:
        - {form: profit_shares}
        - {form: growth_and_margin}
        - {form: member_table, axis: operating,
           metrics: [revenue, net_income, gross_margin, operating_margin, net_margin, roe, liabilities_to_assets]}
  - id: supply
    heading: {en: Supply and the cycle, zh: 供给与周期位置}
    findings:
      cycle:
        - {form: compare, metrics: [operating_cash_flow, capex]}
        - {form: compare, metrics: [inventory, contract_liabilities]}
      group_lending: [{form: compare, metrics: [loans, deposits]}, {form: trend, metrics: [credit_provision]}]
      supply_words: []
  - id: policy
    heading: {en: Policy, zh: 政策}
    findings:
      policy: []
  - id: value
    heading: {en: What is priced in, zh: 估值}
    findings:
      priced_in:
        - {form: group_multiple, metrics: [pe_ttm]}
        - {form: group_multiple, metrics: [pb]}
        - {form: member_table, axis: valuation, metrics: [market_cap, price, pe_ttm, pb, return_ytd, return_1y]}
  - id: picks
    heading: {en: Preferred stocks, zh: 个股优选}
    findings:
      picks: [{form: picks_rule}]
      first_pick: []
      second_pick: []
      third_pick: []
  - id: risks
    heading: {en: Risks, zh: 风险提示}
    findings:
      sector_risks: []
summary:
  - [stance]
  - [demand, group_profit]
  - [gaining, profit_pool]
  - [cycle, group_lending]
  - [priced_in]
  - [picks]
  - [sector_risks]
appendix:
  heading: {en: Appendix, zh: 附录}
  exhibits: [{form: history}, {form: member_record, metrics: [revenue]}, {form: member_record, metrics: [net_income]}]
