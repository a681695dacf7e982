revenue:
  en: [revenue, revenues, total revenue, net revenue, net sales, total net sales, sales, top line]
  zh: [营业收入, 营收, 收入, 主营业务收入]
total_operating_revenue:
  en: [total operating revenue]
  zh: [营业总收入, 总营收, 总收入]
cost_of_revenue:
  en: [cost of sales, cost of revenue, cost of goods sold, COGS]
  zh: [营业成本]
  formulas: [revenue - gross_profit]
gross_profit:
  en: [gross profit]
  zh: [毛利, 毛利润]
  formulas: [revenue - cost_of_revenue]
rd_expense:
  en: [R&D expense, research and development, R&D]
  zh: [研发费用]
sga_expense:
  en: [SG&A expense, selling general and administrative, SG&A]
  zh: [销售及管理费用]
  formulas: [selling_expense + admin_expense]
selling_expense:
  en: [selling expense, sales and marketing]
  zh: [销售费用]
admin_expense:
  en: [administrative expense, general and administrative, G&A]
  zh: [管理费用]
finance_expense:
  en: [finance expense]
  zh: [财务费用]
operating_expenses:
  en: [operating expenses, opex, operating costs]
  zh: [营业费用]
  formulas: [gross_profit - operating_income]
operating_income:
  en: [operating income, operating profit, income from operations]
  zh: [营业利润]
non_operating_income:
  en: [non-operating income, other income]
  zh: [营业外收支]
  formulas: [pretax_income - operating_income]
interest_expense:
  en: [interest expense]
  zh: [利息费用]
pretax_income:
  en: [pre-tax income, pre-tax profit, income before taxes]
  zh: [利润总额, 税前利润]
income_tax:
  en: [income tax, provision for income taxes, tax expense]
  zh: [所得税费用, 所得税]
net_income:
  en: [net income, net profit, net earnings, earnings, profit, bottom line]
  zh: [归母净利润, 归母净利, 归属于上市公司股东的净利润, 归属于母公司所有者的净利润]
net_income_total:
  en: [net income including minorities]
  zh: [净利润]
net_income_recurring:
  en: [recurring net income]
  zh: [扣非归母净利润, 扣非净利润]
discontinued_income:
  en: [income from discontinued operations]
  zh: [终止经营净利润]
eps_diluted:
  en: [diluted EPS, EPS, diluted earnings per share, earnings per share, earnings per diluted share]
  zh: [稀释每股收益]
  unit: per_share
  kind: rate
eps_basic:
  en: [basic EPS, basic earnings per share]
  zh: [基本每股收益, 每股收益]
  unit: per_share
  kind: rate
shares_diluted:
  en: [diluted share count, diluted shares, share count]
  zh: [稀释加权股本]
  unit: shares
  kind: rate
dividend_per_share:
  en: [dividend per share]
  zh: [每股股利]
  unit: per_share
  kind: flow
operating_cash_flow:
  en: [operating cash flow, cash flow from operations, cash from operations]
  zh: [经营活动现金流量净额, 经营性现金流, 经营活动产生的现金流量净额]
capex:
  en: [capital expenditure, capital expenditures, capex]
  zh: [资本开支]
free_cash_flow:
  en: [free cash flow, FCF]
  zh: [自由现金流]
  formulas: [operating_cash_flow - capex]
investing_cash_flow:
  en: [investing cash flow]
  zh: [投资活动现金流量净额]
financing_cash_flow:
  en: [financing cash flow]
  zh: [筹资活动现金流量净额]
depreciation:
  en: [depreciation and amortisation, depreciation and amortization, D&A]
  zh: [折旧与摊销]
stock_compensation:
  en: [share-based compensation, stock-based compensation]
  zh: [股份支付]
buybacks:
  en: [buybacks, share repurchases, repurchases]
  zh: [股份回购]
dividends_paid:
  en: [dividends, dividends paid]
  zh: [现金分红]
shareholder_returns:
  en: [shareholder returns, cash returned to shareholders]
  zh: [股东回报]
  formulas: [buybacks + dividends_paid]
cash:
  en: [cash and equivalents, cash and cash equivalents, cash]
  zh: [货币资金]
  unit: money
  kind: balance
short_term_investments:
  en: [short-term investments]
  zh: [交易性金融资产]
  unit: money
  kind: balance
receivables:
  en: [receivables, accounts receivable]
  zh: [应收账款]
  unit: money
  kind: balance
inventory:
  en: [inventory, inventories]
  zh: [存货]
  unit: money
  kind: balance
current_assets:
  en: [current assets]
  zh: [流动资产]
  unit: money
  kind: balance
total_assets:
  en: [total assets]
  zh: [总资产, 资产总计]
  unit: money
  kind: balance
payables:
  en: [payables, accounts payable]
  zh: [应付账款]
  unit: money
  kind: balance
contract_liabilities:
  en: [contract liabilities, deferred revenue, unearned revenue]
  zh: [合同负债]
  unit: money
  kind: balance
current_liabilities:
  en: [current liabilities]
  zh: [流动负债]
  unit: money
  kind: balance
debt:
  en: [debt, total debt, borrowings]
  zh: [有息负债]
  unit: money
  kind: balance
total_liabilities:
  en: [total liabilities]
  zh: [总负债, 负债合计]
  unit: money
  kind: balance
equity:
  en: [shareholders' equity, stockholders' equity, book value]
  zh: [归母净资产, 归属于上市公司股东的净资产]
  unit: money
  kind: balance
net_interest_income:
  en: [net interest income, NII]
  zh: [利息净收入]
noninterest_income:
  en: [non-interest income, noninterest income, noninterest revenue]
  zh: [非利息收入]
noninterest_expense:
  en: [non-interest expense, noninterest expense]
  zh: [业务及管理费]
credit_provision:
  en: [provision for credit losses, credit costs]
  zh: [信用减值损失]
loans:
  en: [loans]
  zh: [贷款总额]
  unit: money
  kind: balance
deposits:
  en: [deposits]
  zh: [吸收存款]
  unit: money
  kind: balance
gross_margin:
  en: [gross margin]
  zh: [毛利率]
  unit: ratio
  kind: rate
  formulas: [gross_profit / revenue]
operating_margin:
  en: [operating margin]
  zh: [营业利润率]
  unit: ratio
  kind: rate
  formulas: [operating_income / revenue]
net_margin:
  en: [net margin]
  zh: [归母净利率, 净利率]
  unit: ratio
  kind: rate
  formulas: [net_income / revenue]
opex_ratio:
  en: [operating expense ratio]
  zh: [营业费用率]
  unit: ratio
  kind: rate
  formulas: [operating_expenses / revenue]
rd_ratio:
  en: [R&D ratio]
  zh: [研发费用率]
  unit: ratio
  kind: rate
  formulas: [rd_expense / revenue]
sga_ratio:
  en: [SG&A ratio]
  zh: [销售及管理费用率]
  unit: ratio
  kind: rate
  formulas: [sga_expense / revenue]
tax_rate:
  en: [effective tax rate, tax rate]
  zh: [有效税率]
  unit: ratio
  kind: rate
  formulas: [income_tax / pretax_income]
cash_conversion:
  en: [cash conversion]
  zh: [净现比]
  unit: ratio
  kind: rate
  formulas: [operating_cash_flow / net_income]
cost_income_ratio:
  en: [cost/income ratio, efficiency ratio]
  zh: [成本收入比]
  unit: ratio
  kind: rate
  formulas: [noninterest_expense / revenue]
roe:
  en: [return on equity, ROE]
  zh: [净资产收益率, ROE]
  unit: ratio
  kind: rate
liabilities_to_assets:
  en: [liabilities to assets]
  zh: [资产负债率]
  unit: ratio
  kind: balance
  formulas: [total_liabilities / total_assets]
inventory_days:
  en: [inventory days]
  zh: [存货周转天数]
  unit: days
  kind: rate
receivable_days:
  en: [receivable days, days sales outstanding, DSO]
  zh: [应收账款周转天数]
  unit: days
  kind: rate
price:
  en: [share price, closing price]
  zh: [股价, 收盘价]
  unit: per_share
  kind: market
high_52w:
  en: [52-week high]
  zh: [52周最高价]
  unit: per_share
  kind: market
low_52w:
  en: [52-week low]
  zh: [52周最低价]
  unit: per_share
  kind: market
turnover:
  en: [average daily turnover]
  zh: [日均成交额]
  unit: money
  kind: market
return_1y:
  en: [one-year price return]
  zh: [近一年涨跌幅]
  unit: ratio
  kind: market
shares_outstanding:
  en: [shares outstanding]
  zh: [总股本]
  unit: shares
  kind: market
market_cap:
  en: [market cap, market capitalisation, market capitalization]
  zh: [总市值, 市值]
  unit: money
  kind: market
pe_ttm:
  en: [trailing P/E, P/E]
  zh: [市盈率(TTM), 市盈率]
  unit: times
  kind: market
pb:
  en: [P/B, price to book]
  zh: [市净率]
  unit: times
  kind: market
