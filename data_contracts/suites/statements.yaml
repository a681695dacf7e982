# One row for each quarter, half and year in the ledger. Each gap is a share of the total that it should add up to.
- type: expect_column_values_to_be_between
  kwargs: {column: sides_gap, min_value: -0.005, max_value: 0.005}
  meta:
    rule: sides_balance
    en: 'differs from total liabilities and equity by {value:.1%}, so the balance sheet does not balance'
    zh: '与负债和所有者权益总计相差 {value:.1%}，资产负债表不平'
    mend: Check both totals against the filing.
- type: expect_column_values_to_be_between
  kwargs: {column: claims_gap, min_value: -0.005, max_value: 0.005}
  meta:
    rule: assets_equal_claims
    en: 'differs from liabilities plus equity by {value:.1%}, so the balance sheet does not balance'
    zh: '与负债加权益相差 {value:.1%}，资产负债表不平'
    mend: Check the three totals, and add minority interests if there are any.
- type: expect_column_values_to_be_between
  kwargs: {column: gross_gap, min_value: -0.01, max_value: 0.01}
  meta:
    rule: gross_profit_adds_up
    en: 'misses revenue less cost of sales by {value:.1%} of revenue'
    zh: '与收入减成本的差额达收入的 {value:.1%}'
- type: expect_column_values_to_be_between
  kwargs: {column: profit_gap, min_value: -0.05, max_value: 0.05}
  meta:
    rule: profit_adds_up
    en: "misses the parent's and the minorities' profit by {value:.1%}"
    zh: '与归母净利润加少数股东损益相差 {value:.1%}'
- type: expect_column_values_to_be_between
  kwargs: {column: eps_times_shares, min_value: 0.5, max_value: 2}
  meta:
    rule: eps_matches_profit
    en: 'and EPS multiply to {value:.2g} times the profit'
    zh: '乘以每股收益是利润的 {value:.2g} 倍'
- type: expect_column_values_to_be_between
  kwargs: {column: quarters_gap, min_value: -0.01, max_value: 0.01}
  meta:
    rule: quarters_add_up
    en: 'and the other quarters miss the year by {value:.1%}'
    zh: '与其余季度之和较全年相差 {value:.1%}'
    mend: Check whether these are single quarters or totals for the year to date.
- type: expect_column_values_to_be_between
  kwargs: {column: subtracted_revenue, min_value: 0}
  meta:
    rule: year_to_date_grows
    en: 'leaves a quarter with revenue of {value:,.0f}'
    zh: '使单季度收入成为 {value:,.0f}'
    mend: Check whether these are single quarters or totals for the year to date.
- type: expect_column_values_to_be_between
  kwargs: {column: size_step, min_value: 0.005, max_value: 200}
  meta:
    rule: one_scale_over_time
    en: 'is {value:.2g} times the figure a year earlier, so one of them is on another scale'
    zh: '是上年同期的 {value:.2g} 倍，两者单位不一致'
    mend: Put every period in one unit.
- type: expect_column_values_to_be_between
  kwargs: {column: share_step, min_value: 1, max_value: 1}
  meta:
    rule: one_share_basis
    en: 'is from before what looks like a {value:g}-for-1 split'
    zh: '与下期的股数相差约 {value:g} 倍，似在拆分或送转之前'
