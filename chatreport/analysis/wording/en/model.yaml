forecast:  # "headline :: claim"
  year: "{label}E"
  faster: "we expect a faster year :: we expect growth to pick up in {first}"
  slower: "we expect growth to ease :: we expect growth to ease in {first}"
  steady: "we expect the pace to hold :: we expect growth to keep its pace in {first}"
  growth: "we expect growth :: we expect the business to grow in {first}"
  recovery: "we expect a return to growth :: we expect a return to growth in {first}"
  dip: "we expect a weaker year, then recovery :: we expect a weaker {first}, and growth again by {last}"
  decline: "we expect no return to growth :: we do not expect growth to return by {last}"
  loss: "we expect a loss :: we expect a loss in {first}"
  run: "We forecast {years} {what}."
  line: "{name} of {values}"
  pace: "On our estimates, {first} revenue {growth:grows|falls} {growth:abs}."
  rest: "Given what is already reported, the implied growth for the rest of the year is {growth}."
assumptions:
  record: "the forecast follows the record :: the forecast extends the company's own record"
  views: "the forecast departs from the record :: the forecast starts from the company's record, with changes that are marked"
  margin: "We assume {years} {name} of {values}. In {year}, {name} was {past}."
  tax: "We assume an {name} of {rate} in {last}."
  analyst: "The analyst's own assumptions replace ours where the table says so."
  chief: "Changes proposed by the language model were held within set bounds."
revisions:
  moved: "we {way:raise|cut} our estimates :: we {way:raise|cut} our estimates"
  mixed: "we revise our estimates :: we revise our estimates"
  kept: "our estimates stand :: our estimates stand"
  revenue_revision: "the revenue revision is {move:+}"
  profit_revision: "the profit revision is {move:+}"
  since: "For {year}, {what}, measured from our note of {day:%-d %B %Y}."
  same: "Nothing since our note of {day:%-d %B %Y} moves our view of {year} materially."
valuation:
  flows: "we value the shares on cash flow :: discounting our forecast gives a fair value per share of {value}"
  book: "we value the bank on its book :: book value and the return on it give a fair value per share of {value}"
  rates: "We use a WACC of {wacc} and terminal growth of {terminal_growth}."
  bridge: "The DCF enterprise value is {enterprise_value}; after cash and debt, the DCF equity value is {equity_value}."
  returns: "We assume a sustainable ROE of {sustainable_roe} and a cost of equity of {cost_of_equity}. The justified P/B is {target_pb}, and common book value per share is {valued_book}."
  rolled: "A year's cost of equity, less the dividend, takes that to our target price of {target_price}."
  multiples: "The target P/E is {target_pe}, and the forward P/E is now {forward_pe}."
  distant: "The terminal share of value is {share}, so small changes in the rates move the result a long way."
no_target:
  refused: "we set no target :: we set no target price or rating"
scenarios:
  within: "the price lies between our cases :: the price lies between our bear and bull cases"
  above: "the price is beyond our bull case :: even our bull case does not reach the price"
  below: "the price is under our bear case :: even our bear case is worth more than the price"
  values: "The bull-case value is {bull} and the bear-case value is {bear}."
  method: "Each moves growth and profitability together, by steps sized on the company's own past swings. We attach no odds to them."
implied:
  apart: "the market assumes {way:more|less} than we do :: the market assumes {way:more|less} than we do"
  level: "the market assumes what we do :: the market assumes about what we do"
  implied_growth: "The market-implied ten-year growth is {implied_growth} a year; our modelled ten-year growth is {assumed_growth}."
  implied_roe: "The market-implied ROE is {implied_roe}; our sustainable ROE is {sustainable_roe}."
  brief: "The {name} is {priced}, against our {own} of {assumed}."
  rate: "On our own cash flows, the market-implied discount rate is {implied_return}; our WACC is {wacc}."
rating:
  first: "we rate the shares {rating} :: we rate the shares {rating}"
  kept: "we maintain our {rating} rating :: we maintain our {rating} rating"
  raised: "we upgrade to {rating} :: we upgrade the shares to {rating}"
  cut: "we downgrade to {rating} :: we downgrade the shares to {rating}"
  target: "Our target price is {target}. The share price is {price}, so the expected price return is {upside:+}."
  prior: "Our prior target was {prior}."
  brief: "Our target price of {target} gives an expected price return of {upside:+}."
  brief_prior: "It replaces a prior target of {prior}."
  implied: "The rating follows from the printed scale, and is model-implied until an analyst approves it."
  approved: "The rating follows from the printed scale, and has been approved."
call:
  unrated: Not rated
  refused: No target is set
  none: None
  target: Target price
  prior: Prior target
  upside: Upside
  implied: Model-implied
  approved: "Approved by {who}"
  first: "{whose}"
  kept: "{whose}; maintained"
  raised: "{whose}; up from {before}"
  cut: "{whose}; down from {before}"
scale:
  title: Our rating scale
  source: ChatReport
  rating: Rating
  note: "The target is for twelve months. Ratings: Buy at an upside of {buy:.0%} or more, Sell at −{sell:.0%} or less, and Hold between."
  meaning: The twelve-month target against the share price
  buy: "{buy:.0%} or more above"
  hold: "Less than {buy:.0%} above, and less than {sell:.0%} below"
  sell: "{sell:.0%} or more below"
model:
  source: "{source} and estimates"
  estimates: Financial summary and estimates
  eps_basis: "EPS is on each year's diluted shares."
  priced: "Multiples are at the price of {day:%-d %B %Y}."
  trend: "{name}, reported and forecast"
  assumptions: What we assume, and why
  other_assumptions: The remaining assumptions are in model.xlsx.
  reason: Reason
  segments: Revenue forecast by segment
  income: Income statement
  balance: Balance sheet
  cash: Cash flow statement
  shares: Shares are in millions.
  revisions: Changes to our estimates
  old: "{year} old"
  new: "{year} new"
  change: Change
  earlier: "Old estimates are those of our note of {day:%-d %B %Y}."
  dcf: Discounted cash flow
  dcf_note: "After the third year, growth and reinvestment move step by step to their lasting rates, and the margin holds. Only the part of the first year that falls after the latest balance sheet is counted. Flows are discounted from mid-period to the day of the price."
  rates: The discount rate and the long run
  value: Value
  step: How
  flows_to_target: From cash flows to the target
  flows_to_value: From cash flows to a value per share
  book_to_target: From book value and ROE to the target
  book_to_value: From book value and ROE to a value per share
  sensitivity: "{result} by {down} (down) and {across} (across)"
  scenarios: Bear, base and bull cases
  scenarios_note: "Each case moves yearly growth by {growth} of revenue and the margin by {margin} of revenue."
  in_year: "{name}, {year}"
  bear: Bear
  base: Base
  bull: Bull
  ranges: What each method gives per share
  ranges_note: "Multiples run from the lower to the upper quartile and apply to trailing results. They are cross-checks, and do not enter the target."
  range_rates: Our value, rates one step either way
  range_cases: Bear to bull case
  range_peers: "At peers' {name}"
  range_history: "At its own past {name}"
  range_year: 52-week range
  low: Low
  middle: Middle
  high: High
step:
  cost_of_equity: Risk-free rate + beta × equity risk premium, plus any premium shown.
  wacc: Cost of equity and cost of debt after the third year's tax, by their weights.
  unlevered: The cost of equity, as there is no debt.
  horizon_value: Sum of the discounted flows
  terminal_value: "Tenth-year NOPAT × (1 + g) × (1 − g / return on new capital) / (WACC − g), discounted; g is terminal growth"
  enterprise_value: Sum of the two
  latest_liquid_assets: "Added, at {day:%-d %b %Y}"
  latest_long_term_investments: "Added, at {day:%-d %b %Y}"
  latest_equity: "At {day:%-d %b %Y}"
  less: "Deducted, at {day:%-d %b %Y}"
  minority_value: Deducted, at their share of the third year's profit
  equity_value: What is left for shareholders
  valued_shares: In millions
  valued_book: Common equity / shares
  sustainable_roe: Mean of the three forecast years
  target_pb: (ROE − terminal growth) / (cost of equity − terminal growth)
  fair_value_flows: Equity value / shares
  fair_value_book: Justified P/B × book value per share
  dividend_ahead: The first forecast year's dividends / shares
  target_price: Fair value × (1 + cost of equity) − dividend
  price: "On {day:%-d %b %Y}"
  upside: Target / price − 1
