# The table reader's own words. Names of statement lines are in ledger/metrics.yaml.
# Labels are compared without case, spaces or punctuation.

# What a column or row is, when it is not a statement line.
roles:
  period: [date, period end, period ending, period ended, end date, end, report date, as of date, fiscal date ending,
    trade date, observation date, datetime, timestamp, data, datum, month, 日期, 交易日期, 时间, 月份, 报告日, 报告期,
    报告日期, 报表日期, 截止日期, 结束日期, 期末, 期末日期]
  year: [year, fiscal year, calendar year, fy, 年份, 年度]
  span: [period, fiscal period, quarter, fiscal quarter, period type, frequency, report type, 期间, 季度, 报告类型]
  start: [period start, start date, start, 开始日期, 期初, 期初日期]
  published: [published, publication date, filed, filing date, notice date, ann date, 公告日期, 发布日期]
  updated: [update date, 更新日期]
  metric: [metric, item, line item, indicator, 指标, 科目, 项目]
  value: [value, 数值, 值, 金额]
  low: [low, najnizszy, najniższy, 下限, 最低价, 最低]
  high: [high, najwyzszy, najwyższy, 上限, 最高价, 最高]
  unit: [unit, units, 单位]
  currency: [currency, currency code, reported currency, 币种, 货币, 货币单位]
  status: [status, 状态]
  measure: [measure]
  segment: [segment, 分部, 业务]
  axis: [axis, 维度]
  source: [source, 来源]
  url: [url, link, 链接]
  code: [company, ticker, symbol, code, security code, secucode, ts code, trading symbol, 证券代码, 股票代码, 代码, 公司]
  name: [name, company name, security name abbr, entity registrant name, 证券简称, 股票简称, 名称, 公司名称]
  close: [close, close/last, closing price, close price, last, price, px last, zamkniecie, zamknięcie, 收盘价, 收盘]
  adjusted: [adj close, adjusted close, adjusted, 复权收盘价, 前复权收盘价, 后复权收盘价, 复权价]
  volume: [volume, vol, wolumen, 成交量]
  turnover: [amount, turnover, 成交额, 成交金额]

# Names that prose may use for a metric, but that statements use for something else.
not_labels: [other income, operating costs, 营业费用]

# What a title, a section or a label may say, as patterns over lower-case text.
phrases:
  cash_flow: ['cash.?flows?\b', '(operating|investing|financing) activities', 现金流量]
  balance_sheet: ['balance.sheets?', 'financial (position|condition)', 资产负债表]
  income_statement: ['income.statements?', 'statements? of (consolidated )?(operations|income|earnings)',
    'profit (and|or) loss', 'p&l', 利润表, 损益表]
  flows: ['cash.?flows?\b', activities, 'changes? in', '^interest', 现金流量]
  whole_company: ['^$', abstract, total, group, consolidated, '^current', operating, 合计, 合并, 流动, 指标]
  borrowing: ['\bdebt\b(?! securities| ?/| to )', borrowings, '(notes|loans|bonds) payable', '(senior|convertible) notes',
    'credit facilit']
  # These have the accounts' own line names but other figures: whole tables, then columns, sections and lines.
  other_accounts: ['non-?(gaap|ifrs)', 'pro.?forma', 'common.size', 'parent.company', '母公司\w{2,4}表', '^growth$']
  other_basis: ['non-?(gaap|ifrs)', '\badjusted\b', 'pro.?forma', 'constant.currency', '(%|percent\w*) of', '\bgrowth\b',
    '% ?change', '\b(yoy|qoq|y/y|q/q)\b', 'previously reported', '母公司(\s|$)', 同比, 环比, 增速, 增长率, 调整前, 占比]
  goods: ['^(units?|count|number|#|t|kt|mt|kg|tonnes?|tons?|oz|bbl|boe|m2|m3|sq ?(ft|m)|[kmgt]wh?|stores|people|cars)$',
    '^[万亿千]?(吨|辆|台|件|个|家|人|户|片|套|箱|桶|千升|千克|公斤|千瓦时?|兆瓦时?|平方米|立方米|人次)$']
  traded: ['shares', 'lots', 股, 手]
  remark: ['^\W*(units?|all|in|amounts|figures|currency)\b', '^\W*单位']
  filing_note: ['\((details?|tables|policies|parenthetical)']
  cover: ['^cover', '^document and entity']
  results: ['\bresults\b', '\bstatements? of\b', 报表]
  adjusted_prices: ['[qh]fq', '[前后]复权', 'auto.?adjust', '(?<![a-z])(?<!split[ -])adjusted']

# The first that matches wins, so "HK$" and "Canadian dollars" come before "$" and "dollars".
currencies:
  HKD: 'hk\$|港[元币]|hong kong dollars'
  TWD: 'nt\$|\bntd\b|新台币|taiwan dollars'
  CAD: '\bc\$|加元|canadian dollars'
  AUD: '\ba\$|澳元|australian dollars'
  SGD: '\bs\$|singapore dollars'
  EUR: '€|欧元|\beuros?\b'
  GBP: '£|英镑|\bgbx\b|\bpence\b|sterling'
  JPY: '日元|\byen\b'
  USD: '\$|美元|\bdollars?\b'
  CNY: '(?<![a-z])rmb|人民币|\byuan\b|renminbi|[万亿千]元|(?<!\w)元(?!\w)'
codes: [USD, EUR, CNY, GBP, HKD, JPY, TWD, CAD, AUD, SGD, CHF, KRW, INR, SEK, DKK, NOK, BRL, MXN, ZAR, ILS, NZD]

# What a vendor's files leave unsaid. A table has a layout when it has two of its `marks`, or its `title`.
layouts:
  SEC workbook:
    marks: [entity central index key, amendment flag, document fiscal year focus]
    title: ' - [a-z]{3} \(.{1,3}\)|\((details|tables|policies|parenthetical)\)'
    scale: 1
    statements_only: true
  Eastmoney:
    marks: [secucode, security name abbr, report date name, org code, 报告日期名称, 货币单位, 证券简称]
    scale: 1
    cumulative: true
    currency: CNY
    # Its INTEREST_EXPENSE is a finance subsidiary's cost of deposits.
    labels: {netprofit: net_income_total, minority interest: minority_income, interest expense: ""}
  Sina:
    marks: [报告日, 报表日期, 数据源, 是否审计, 单位]
    scale: 1
    cumulative: true
    currency: CNY
    zero_is_blank: true
  Sina ratios:
    marks: [摊薄每股收益, 加权每股收益, 三项费用比重, 非主营比重]
    cumulative: true
    currency: CNY
  NetEase:
    marks: [报告日期, 未确认投资损失, 未确定的投资损失, 未确认的投资损失]
    cumulative: true
    currency: CNY
    zero_is_blank: true
  Tonghuashun:
    marks: [报表核心指标, 报表全部指标]
    cumulative: true
    currency: CNY
  Tonghuashun summary:
    marks: [净利润同比增长率, 扣非净利润同比增长率, 营业总收入同比增长率]
    cumulative: true
    currency: CNY
    labels: {净利润: net_income}
  yfinance:
    marks: [tax effect of unusual items, tax rate for calcs, normalized income, reconciled depreciation,
      net income common stockholders, ordinary shares number, share issued, total liabilities net minority interest,
      total equity gross minority interest, end cash position, beginning cash position, changes in cash]
    scale: 1
  StockAnalysis:
    marks: [shares change, free cash flow per share, free cash flow margin, net income common, cash growth, debt growth,
      net cash per share, operating cash flow growth, market cap growth, buyback yield, total shareholder return]
    scale: 1000000
    zero_is_blank: true
    # Both take in more than their names say: securities, and what suppliers owe.
    labels: {cash and cash equivalents: "", receivables: ""}
  Macrotrends:
    marks: [eps - earnings per share, income from continuous operations, income after taxes, cash on hand,
      share holder equity, total liabilities and share holders equity, total change in assets/liabilities,
      net change in property plant and equipment]
    scale: 1000000
    labels: {shares outstanding: shares_diluted}
