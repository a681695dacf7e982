# An industry's figures, and a company's as one of its members.
return_1w: {en: [weekly return], zh: [周涨跌幅], unit: ratio, kind: market}
return_1m: {en: [one-month return], zh: [近一月涨跌幅], unit: ratio, kind: market}
return_ytd: {en: [year-to-date return], zh: [年初至今涨跌幅], unit: ratio, kind: market}
benchmark_1w: {en: [weekly benchmark return], zh: [基准周涨跌幅], unit: ratio, kind: market}
excess_1w: {en: [weekly excess return], zh: [周超额收益], unit: ratio, kind: market}
benchmark_1m: {en: [one-month benchmark return], zh: [基准近一月涨跌幅], unit: ratio, kind: market}
excess_1m: {en: [one-month excess return], zh: [近一月超额收益], unit: ratio, kind: market}
benchmark_ytd: {en: [year-to-date benchmark return], zh: [基准年初至今涨跌幅], unit: ratio, kind: market}
excess_ytd: {en: [year-to-date excess return], zh: [年初至今超额收益], unit: ratio, kind: market}
benchmark_1y: {en: [one-year benchmark return], zh: [基准近一年涨跌幅], unit: ratio, kind: market}
excess_1y: {en: [one-year excess return], zh: [近一年超额收益], unit: ratio, kind: market}
group_share: {en: [share of group revenue], zh: [样本收入份额], unit: ratio, kind: market}
group_share_before: {en: [previous group share], zh: [上年收入份额], unit: ratio, kind: market}
profit_share: {en: [share of group profit], zh: [样本利润份额], unit: ratio, kind: market}
index_level: {en: [index level], zh: [指数点位], unit: own, kind: market}
rest_revenue: {en: [revenue of the other members], zh: [其余公司营业收入], kind: rate}
rest_growth: {en: [growth without that member], zh: [剔除该公司后的收入增速], unit: ratio, kind: market}
pe_reversion: {en: [move to the median P/E], zh: [市盈率回归中位数的空间], unit: ratio, kind: market}
pb_reversion: {en: [move to the median P/B], zh: [市净率回归中位数的空间], unit: ratio, kind: market}
growth_step: {en: [step in the growth rate], zh: [收入增速较上期变动], unit: ratio, kind: rate}
margin_drift: {en: [relative change in net margin], zh: [归母净利率相对变动], unit: ratio, kind: rate}
stock_gap: {en: [inventory growth less revenue growth], zh: [存货与收入增速之差], unit: ratio, kind: rate}
pe_percentile: {en: [P/E percentile], zh: [市盈率历史分位], unit: ratio, kind: market}
pb_percentile: {en: [P/B percentile], zh: [市净率历史分位], unit: ratio, kind: market}
