# One row for each trading day, for the company and again for its benchmark.
- type: expect_table_columns_to_match_set
  kwargs: {column_set: [day, price, volume, split_like]}
  meta:
    rule: shape
    en: is not laid out as a table of prices
    zh: 的表格结构不符
- type: expect_column_values_to_be_unique
  kwargs: {column: day}
  meta:
    rule: one_price_a_day
    en: is given twice
    zh: 出现两次
- type: expect_column_values_to_be_between
  kwargs: {column: price, min_value: 0, strict_min: true, max_value: 1.0e+9}
  meta:
    rule: price_positive
    en: 'is {value:g}'
    zh: '为 {value:g}'
- type: expect_column_values_to_be_between
  kwargs: {column: volume, min_value: 0}
  meta:
    rule: volume_not_negative
    en: has a negative volume
    zh: 对应的成交量为负
- type: expect_column_values_to_be_between
  kwargs: {column: split_like, min_value: 1, max_value: 1}
  meta:
    rule: no_unrecorded_split
    en: "is {value:.2g} times the day before's, as after a split that no file records"
    zh: '是前一日的 {value:.2g} 倍，似有文件未记录的拆分或送转'
