# One row. These withdraw nothing: the reader is told.
- type: expect_column_values_to_be_between
  kwargs: {column: headline_figures, min_value: 2}
  meta: {rule: has_results, fault: lack revenue or net income}
- type: expect_column_values_to_be_between
  kwargs: {column: days_overdue, max_value: 0}
  meta: {rule: results_are_fresh, fault: 'are old: newer ones were due {value:,.0f} days before the date of this report'}
- type: expect_column_values_to_be_between
  kwargs: {column: price_age, max_value: 10}
  meta: {rule: prices_are_fresh, fault: 'is {value:,.0f} days older than the date of this report'}
