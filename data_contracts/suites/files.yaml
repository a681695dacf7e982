# One row for each table file. A file that fails is mis-scaled, and all its figures go with it.
- type: expect_column_values_to_be_between
  kwargs: {column: largest_eps, min_value: 0.0001}
  meta:
    rule: eps_not_scaled
    en: 'has no earnings per share above {value:.2g}, so even they were divided by a unit'
    zh: '的每股收益均不超过 {value:.2g}，连每股数据也被按单位缩小'
    mend: Export it again in whole currency units.
- type: expect_column_values_to_be_between
  kwargs: {column: largest_amount, min_value: 1000000}
  meta:
    rule: amounts_are_whole
    en: 'has no amount above {value:,.0f}, too small for a listed company, so it seems to be in millions or 亿'
    zh: '的金额均不超过 {value:,.0f}，对上市公司而言过小，似以百万或亿为单位'
    mend: State the unit above the table, as in "USD millions" or "单位：亿元", or export it in whole units.
- type: expect_column_values_to_be_between
  kwargs: {column: largest_stated_amount, min_value: 1000000}
  meta:
    rule: stated_unit_is_plausible
    en: 'has no amount above {value:,.0f}, which is very small for a listed company; check the unit that it states'
    zh: '的金额均不超过 {value:,.0f}，对上市公司而言过小，请核对其注明的单位'
- type: expect_column_values_to_be_between
  kwargs: {column: implied_shares, min_value: 100000}
  meta:
    rule: profit_is_whole
    en: 'implies only {value:,.0f} shares by its profit and EPS, so its amounts seem to be scaled'
    zh: '的利润和每股收益只对应 {value:,.0f} 股，金额似被缩小'
    mend: State the unit above the table, as in "USD millions" or "单位：亿元".
- type: expect_column_values_to_be_between
  kwargs: {column: against_other_files, min_value: 0.02, max_value: 50}
  meta:
    rule: same_scale_as_others
    en: 'has amounts {value:.2g} times those that other files give for the same figures'
    zh: '的金额是其他文件中同一数据的 {value:.2g} 倍'
    mend: State its unit, or remove it.
- type: expect_column_values_to_be_between
  kwargs: {column: against_assets, min_value: 0.001, max_value: 200}
  meta:
    rule: same_scale_as_assets
    en: 'has amounts of at most {value:.2g} times total assets, so one of the statements is on another scale'
    zh: '的最大金额是总资产的 {value:.2g} 倍，各报表的单位不一致'
    mend: State the unit of each file.
