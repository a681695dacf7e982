# Where a company is listed, told from its ticker or code.
# deadlines: days after the end of fiscal Q1, H1, Q3 and the year by which the law has results published.
# indices: broad indices and the funds that track them, best first, each with the names its files go by.
cn:
  codes: '\d{6}'
  currency: CNY
  deadlines: [30, 62, 31, 120]
  indices:
    沪深300: csi ?300|hs ?300|000300|399300|沪深300
    沪深300ETF: '510300'
    上证指数: sh000001|000001 (sh|ss)|上证(指数|综指)|sse composite
hk:
  codes: '\d{4,5}'
  currency: HKD
  deadlines: [60, 92, 60, 120]
  indices:
    Hang Seng Index: hsi|hang ?seng|恒生指数
us:
  codes: '[A-Z]{1,5}(-[ABC])?'
  currency: USD
  deadlines: [45, 45, 45, 90]
  indices:
    S&P 500: s ?p ?500|spx|gspc|标普500
    S&P 500 fund: spy|voo|ivv
    Russell 3000: russell ?3000|rua
    Nasdaq Composite: ixic|nasdaq composite
    Nasdaq-100 fund: qqq
elsewhere:
  codes: .*
  currency: ''
  deadlines: [92, 92, 92, 120]
  indices: {}
