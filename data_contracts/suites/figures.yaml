# One row for each figure in each file.
#
# In every suite, `type` and `kwargs` are a Great Expectations expectation. `meta.en` and `meta.zh` end the sentence
# that reports a failed row; {value} is the failing value.
# A rule with `meta.mend` is core: it stops the run if it fails on a figure that the latest results rest on.
# Any other failure withdraws the figures concerned.
- type: expect_table_columns_to_match_set
  kwargs: {column_set: [file, metric, period, segment, status, value, unit, never_negative, days_to_publish]}
  meta:
    rule: shape
    en: is not laid out as a table of figures
    zh: 的表格结构不符
- type: expect_column_values_to_be_between
  kwargs: {column: value, min_value: -1.0e+18, max_value: 1.0e+18}
  meta:
    rule: finite
    en: is not a number that a statement could hold
    zh: 不是报表中可能出现的数值
    mend: Correct the cell.
- type: expect_column_values_to_match_regex
  kwargs: {column: unit, regex: '^(?!XXX)\S'}
  meta:
    rule: has_unit
    en: has no unit or currency
    zh: 缺少单位或币种
- type: expect_column_values_to_be_between
  kwargs: {column: never_negative, min_value: 0}
  meta:
    rule: not_negative
    en: 'cannot be negative, but is {value:,.0f}'
    zh: '不应为负，却是 {value:,.0f}'
    mend: Correct its sign.
- type: expect_compound_columns_to_be_unique
  kwargs: {column_list: [file, metric, period, segment, status]}
  meta:
    rule: no_duplicates
    en: is given twice with different values
    zh: 出现两次且数值不同
    mend: Keep one of them.
- type: expect_column_values_to_be_between
  kwargs: {column: days_to_publish, min_value: 0}
  meta:
    rule: period_has_ended
    en: is given as reported before its period ended
    zh: 在期间结束前就被列为实际数
    mend: Correct the date, or mark it as an estimate.
