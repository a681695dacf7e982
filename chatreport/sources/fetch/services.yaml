# What each service covers and what it calls things.
# markets: as in sources/markets.yaml. interval: the least number of seconds between two requests.
# module and install: the library that it needs, and how to get that.
sources:
  edgar: {markets: [us], interval: 0.2}
  wind:
    markets: [cn]
    interval: 0.2
    module: WindPy
    install: Install the Wind terminal and its Python plug-in
  akshare:
    markets: [cn]
    interval: 1
    module: akshare
    install: Install it with pip install 'chatreport[akshare]'
  yfinance:
    markets: [us, cn, hk, elsewhere]
    interval: 1
    module: yfinance
    install: Install it with pip install 'chatreport[yfinance]'
  rss: {markets: [us, cn, hk, elsewhere], interval: 0.2}

# What `fetch` asks when no source is named.
usual: {us: [edgar, yfinance], cn: [akshare], hk: [yfinance], elsewhere: [yfinance]}

# By the first digits of an A-share's code; the first that fits.
exchanges: {BJ: ["4", "8", "92"], SH: ["5", "6", "9"], SZ: [""]}

# A market's broad index: the name of its file, and each source's symbol.
indices:
  us: {file: sp500, yfinance: ^GSPC}
  cn: {file: csi300, yfinance: 000300.SS, akshare: sh000300, wind: 000300.SH}
  hk: {file: hsi, yfinance: ^HSI}

edgar_forms:
  annual: [10-K, 20-F, 40-F]
  quarterly: [10-Q]

wind_fields:
  oper_rev: revenue
  oper_cost: cost_of_revenue
  opprofit: operating_income
  tot_profit: pretax_income
  tax: income_tax
  net_profit_is: net_income_total
  np_belongto_parcomsh: net_income
  eps_basic_is: eps_basic
  eps_diluted_is: eps_diluted
  net_cash_flows_oper_act: operating_cash_flow
  net_cash_flows_inv_act: investing_cash_flow
  net_cash_flows_fnc_act: financing_cash_flow
  cash_pay_acq_const_fiolta: capex
  monetary_cap: cash
  acct_rcv: receivables
  inventories: inventory
  tot_assets: total_assets
  tot_liab: total_liabilities
  eqy_belongto_parcomsh: equity
  tot_equity: total_equity
