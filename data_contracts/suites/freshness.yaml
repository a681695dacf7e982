# One row. These withdraw nothing: the reader is told.
- type: expect_column_values_to_be_between
  kwargs: {column: headline_figures, min_value: 2}
  meta:
    rule: has_results
    en: lack revenue or net income
    zh: 缺少营业收入或归母净利润
- type: expect_column_values_to_be_between
  kwargs: {column: days_overdue, max_value: 0}
  meta:
    rule: results_are_fresh
    en: 'are old: newer ones were due {value:,.0f} days before the date of this report'
    zh: '已过时：更新的业绩应在报告日前 {value:,.0f} 天披露'
- type: expect_column_values_to_be_between
  kwargs: {column: price_age, max_value: 10}
  meta:
    rule: prices_are_fresh
    en: 'is {value:,.0f} days older than the date of this report'
    zh: '比报告日早 {value:,.0f} 天'
