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
group_share_before: {en: [year-earlier group share], zh: [上年收入份额], unit: ratio, kind: market}
profit_share: {en: [share of group profit], zh: [样本利润份额], unit: ratio, kind: market}
index_level: {en: [index level], zh: [指数点位], unit: own, kind: market}
