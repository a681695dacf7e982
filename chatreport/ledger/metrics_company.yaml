# Ratios of the long record
asset_turnover:
  en: [asset turnover]
  zh: [总资产周转率]
  unit: times
  kind: rate
  sectors: [general, reit]
  formulas: [revenue * per_year / ((opening_total_assets + total_assets) / 2)]
equity_multiplier:
  en: [equity multiplier]
  zh: [权益乘数]
  unit: times
  kind: rate
  formulas: [(opening_total_assets + total_assets) / (opening_equity + equity)]
capex_ratio:
  en: [capex ratio, capital intensity]
  zh: [资本开支率]
  unit: ratio
  kind: rate
  sectors: [general, reit]
  formulas: [capex / revenue]
fcf_margin:
  en: [free cash flow margin, FCF margin]
  zh: [自由现金流率]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [free_cash_flow / revenue]
payout_ratio:
  en: [dividend payout ratio, payout ratio]
  zh: [分红率, 股利支付率]
  unit: ratio
  kind: rate
  formulas: [dividends_paid / net_income]
provision_ratio:
  en: [provision-to-revenue ratio]
  zh: [信用减值占收比]
  unit: ratio
  kind: rate
  sectors: [bank]
  formulas: [credit_provision / revenue]
# Calculated by the findings, over the record that ends with the period
record_conversion: {en: [cumulative cash conversion], zh: [累计净现比], unit: ratio, kind: rate}
# The peers' medians, without the subject
peer_growth: {en: [peer median growth rate], zh: [同业增速中位数], unit: ratio, kind: rate}
peer_margin: {en: [peer median margin], zh: [同业利润率中位数], unit: ratio, kind: rate}
peer_roe: {en: [peer median ROE], zh: [同业ROE中位数], unit: ratio, kind: rate}
peer_pe: {en: [peer median P/E], zh: [同业市盈率中位数], unit: times, kind: market}
peer_pb: {en: [peer median P/B], zh: [同业市净率中位数], unit: times, kind: market}
# As of the report's date
median_pe: {en: [historical median P/E], zh: [历史市盈率中位数], unit: times, kind: market}
median_pb: {en: [historical median P/B], zh: [历史市净率中位数], unit: times, kind: market}
growth_hurdle: {en: [growth hurdle], zh: [增速门槛], unit: ratio, kind: market}
profit_hit: {en: [hit to profit], zh: [利润冲击], unit: ratio, kind: market}
