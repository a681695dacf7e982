# The model's own lines. Their formulas are in chatreport/modelling, as they hold only for estimates.
target_price: {en: [target price, price target], zh: [目标价, 目标价格], unit: per_share, kind: market}
prior_target_price: {en: [prior target price, previous target price, prior target, previous target],
  zh: [前次目标价, 原目标价], unit: per_share, kind: market}
upside: {en: [upside, expected price return], zh: [上涨空间, 目标涨幅], unit: ratio, kind: market}
fair_value: {en: [fair value per share, value per share], zh: [每股内在价值, 每股价值], unit: per_share, kind: market}
bull_value: {en: [bull-case value, bull case], zh: [乐观情形估值, 乐观情形], unit: per_share, kind: market}
bear_value: {en: [bear-case value, bear case], zh: [悲观情形估值, 悲观情形], unit: per_share, kind: market}
risk_free_rate: {en: [risk-free rate], zh: [无风险利率], unit: ratio, kind: market}
equity_risk_premium: {en: [equity risk premium], zh: [股权风险溢价], unit: ratio, kind: market}
bank_premium: {en: [bank risk premium], zh: [银行风险溢价], unit: ratio, kind: market}
beta: {en: [beta], zh: [贝塔系数], unit: own, kind: market}
cost_of_equity: {en: [cost of equity], zh: [股权成本], unit: ratio, kind: market}
cost_of_debt: {en: [pre-tax cost of debt, cost of debt], zh: [税前债务成本], unit: ratio, kind: market}
debt_weight: {en: [debt weight], zh: [债务权重], unit: ratio, kind: market}
wacc: {en: [WACC, weighted average cost of capital], zh: [WACC, 加权平均资本成本], unit: ratio, kind: market}
terminal_growth: {en: [terminal growth, terminal growth rate], zh: [永续增长率], unit: ratio, kind: market}
tenth_year_growth: {en: [tenth-year growth], zh: [第十年增速], unit: ratio, kind: market}
return_on_new_capital: {en: [return on new capital], zh: [新增资本回报率], unit: ratio, kind: market}
growth_step: {en: [scenario growth step], zh: [情景增速变动幅度], unit: ratio, kind: market}
margin_step: {en: [scenario margin step], zh: [情景利润率变动幅度], unit: ratio, kind: market}
horizon_value: {en: [present value of ten years' cash flow], zh: [十年现金流现值], kind: market}
terminal_value: {en: [present value of terminal value], zh: [终值现值], kind: market}
terminal_share: {en: [terminal share of value], zh: [终值占比], unit: ratio, kind: market}
enterprise_value: {en: [DCF enterprise value], zh: [DCF企业价值], kind: market}
minority_value: {en: [minorities' share of value], zh: [少数股东应占价值], kind: market}
equity_value: {en: [DCF equity value], zh: [DCF股权价值], kind: market}
latest_shares: {en: [latest share count], zh: [最新股本], unit: shares, kind: market}
valued_shares: {en: [current diluted shares], zh: [当前稀释股本], unit: shares, kind: market}
valued_book: {en: [common book value per share], zh: [普通股每股净资产], unit: per_share, kind: market}
dividend_ahead: {en: [forward dividend per share], zh: [预期每股股利], unit: per_share, kind: market}
forward_pe: {en: [forward P/E], zh: [预测市盈率], unit: times, kind: market}
target_pe: {en: [target P/E], zh: [目标市盈率], unit: times, kind: market}
target_pb: {en: [justified P/B, target P/B], zh: [合理市净率, 目标市净率], unit: times, kind: market}
sustainable_roe: {en: [sustainable ROE], zh: [可持续ROE], unit: ratio, kind: market}
implied_roe: {en: [market-implied ROE, implied ROE], zh: [隐含ROE], unit: ratio, kind: market}
implied_growth: {en: [market-implied ten-year growth], zh: [隐含十年复合增速], unit: ratio, kind: market}
assumed_growth: {en: [modelled ten-year growth], zh: [模型十年复合增速], unit: ratio, kind: market}
implied_return: {en: [market-implied discount rate], zh: [隐含折现率], unit: ratio, kind: market}
remaining_growth: {en: [implied growth for the rest of the year], zh: [年内剩余期间隐含增速], unit: ratio, kind: market}
revenue_revision: {en: [revenue revision], zh: [收入预测调整幅度], unit: ratio, kind: market}
profit_revision: {en: [profit revision], zh: [利润预测调整幅度], unit: ratio, kind: market}
estimate_revision: {en: [estimate revision], zh: [预测调整幅度], unit: ratio, kind: market}
yearly_pe: {en: [P/E at today's price], zh: [现价对应P/E], unit: times, kind: rate}
yearly_pb: {en: [P/B at today's price], zh: [现价对应P/B], unit: times, kind: rate}
unallocated_revenue: {en: [unallocated revenue and eliminations], zh: [未分配收入及抵销]}
pre_provision_profit: {en: [pre-provision profit], zh: [拨备前利润]}
other_items: {en: [other pre-tax items], zh: [其他税前损益]}
credit_cost: {en: [credit cost ratio], zh: [信用成本率], unit: ratio, kind: rate}
pretax_margin: {en: [pre-tax margin], zh: [税前利润率], unit: ratio, kind: rate}
minority_share: {en: [minorities' share of profit], zh: [少数股东损益占比], unit: ratio, kind: rate}
preferred_dividends: {en: [profit due to preferred holders], zh: [优先股及永续债股息]}
share_change: {en: [yearly share count change], zh: [股本年变动率], unit: ratio, kind: rate}
buyback_ratio: {en: [buyback ratio], zh: [回购率], unit: ratio, kind: rate}
working_capital: {en: [operating working capital], zh: [经营性营运资本], kind: balance}
working_capital_increase: {en: [working capital absorbed], zh: [营运资本增加额]}
remaining_operating: {en: [all other operating flows], zh: [其余经营性现金流]}
remaining_assets: {en: [all other assets], zh: [其余资产], kind: balance}
remaining_liabilities: {en: [all other liabilities], zh: [其余负债], kind: balance}
balance_check: {en: [balance check], zh: [平衡检验], kind: balance}
net_borrowing: {en: [net new borrowing], zh: [净新增借款]}
net_cash_flow: {en: [sum of the three cash flows], zh: [三项现金流合计]}
ebit: {en: [EBIT], zh: [EBIT, 息税前利润]}
ebit_margin: {en: [EBIT margin], zh: [EBIT利润率], unit: ratio, kind: rate}
nopat: {en: [NOPAT], zh: [税后经营利润]}
reinvestment: {en: [net reinvestment], zh: [净再投资]}
reinvestment_ratio: {en: [reinvestment rate], zh: [再投资率], unit: ratio, kind: rate}
fcff: {en: [free cash flow to the firm, FCFF], zh: [企业自由现金流]}
part_of_year: {en: [part of year counted], zh: [计入比例], unit: own, kind: rate}
years_away: {en: [years discounted], zh: [折现年数], unit: own, kind: rate}
present_value: {en: [discounted FCFF], zh: [折现后现金流]}
