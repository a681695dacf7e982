# An industry weekly. earnings.yaml explains the form.
name: {en: Industry weekly, zh: 行业周报}
subject: industry
title: [week, movers]
front:
  call: {form: group_call}
  key_data: {form: group_data}
  chart: {form: group_index}
  table: {form: group_returns}
sections:
  - id: market
    heading: {en: The week in the market, zh: 行情回顾}
    findings:
      week: [{form: index_ranking}, {form: excess_by_week}]
      movers:
        - {form: member_ranking, metrics: [return_1w]}
        - {form: member_table, axis: prices, metrics: [return_1w, return_1m, return_ytd, return_1y, price, pe_ttm, pb]}
  - id: value
    heading: {en: Valuation, zh: 估值}
    findings:
      priced_in: [{form: group_multiple, metrics: [pe_ttm]}, {form: group_multiple, metrics: [pb]}]
  - id: data
    heading: {en: Data tracker, zh: 数据跟踪}
    findings:
      tracker: [{form: lead_series}, {form: data_tracker}]
      macro: [{form: data_tracker}]
  - id: news
    heading: {en: News and policy, zh: 行业要闻}
    findings: {news_policy: [], news_results: [], news_supply: [], news_deals: [], news_products: []}
  - id: announcements
    heading: {en: Results and announcements, zh: 公司公告}
    findings: {week_results: [], announcements: [], results_due: []}
  - id: view
    heading: {en: View and risks, zh: 观点与风险提示}
    findings:
      stance: [{form: stance_rule}]
      picks: [{form: picks_rule}]
      sector_risks: []
summary:
  - [week, movers]
  - [week_results, announcements, news_policy, news_results, news_supply, news_deals]
  - [priced_in]
  - [tracker]
  - [stance]
  - [picks]
  - [sector_risks]
appendix:
  heading: {en: Appendix, zh: 附录}
  exhibits: []
