sector_note:
  prices: "Members' share prices"
  sums: "Group figures add up the same {count} companies in every period, in {currency}. A line that any of them lacks has no total. Growth is as reported, takeovers included. Sales between members are not eliminated, so the total is not the size of a market."
  currency: "Left out of the totals, as they report in another currency: {names}."
  period: "Left out of the totals, as they have no comparable results for {when}: {names}."
  aligned: "{when} is a calendar period. These members count with their nearest own period, which ended on the day shown: {names}."
  unpriced: "No returns are given for these members, which lack current prices: {names}."
  valued: "The group's market cap, P/E and P/B cover {names}. A multiple is their total value over their total latest twelve-month profit or book value, with losses included."
  traded: "The group index is equal-weighted, rebalanced daily and made of today's members. Returns run to {day}, in each share's own currency, without dividends."
  adjusted: "The group index is equal-weighted, rebalanced daily and made of today's members. Returns run to {day}, in each share's own currency. They include dividends where a member's prices are adjusted for them, which flatters them against a price index."
  of_index: "{index}'s {name}"
  week: "The weekly return starts at the close on {day}."
group:
  dated: "the group's {clause} in {when}"
  stood: "for {when}, the group's {clause}"
member:
  is: "{whose} {name} is {level}"
  was: "{whose} {name} was {level:+}"
  others: "{names} and others"
  dated: "{whose} {clause} in {when}"
  its: "its"
  twelve_months: "the twelve months to {when}"
  grew: "revenue {growth:rose|fell} {growth:abs}"
test:
  growth: revenue growth
  profit_growth: profit growth
  share_gain: change in revenue share
  margin_change: margin trend
  roe: return on equity
  pe_ttm: P/E
  pb: P/B

stance:
  positive: "we are positive on the group :: The balance of the evidence is favourable"
  neutral: "we are neutral on the group :: The evidence leans neither way far enough to act on"
  cautious: "we are cautious on the group :: The balance of the evidence is unfavourable"
  none: "we take no stance :: The data cannot bear a stance"
  why_stale: "The latest results that its members have in common are for {when}, which is too long ago to bear a view."
  why_unknown: "Too few of the signals that we judge it on can be worked out from the data."
  for: "We see {for}, and no signal points the other way."
  against: "We see {against}, and no signal offers relief."
  no_side: "None of our signals points clearly either way."
  no_value: "There is too little history to judge its valuation by, so the view rests on results alone."
  name_positive: Positive
  name_neutral: Neutral
  name_cautious: Cautious
  status: "sector stance, by rule"
  stale: "The group's results stop at {when}."
  unknown: "The members' accounts are too short to judge by."
  both: "In its favour we see {for}; against it, {against}."
  tests: "We score the group on {tests}, each against the limits in the table."
  firm: "No single step in any signal would change the call."
  narrow: "The call is a narrow one: a single vote {way:less|more} would make us neutral."
  leaning: "A single vote {way:more|less} would make us {way:positive|cautious}."
  even: "The votes cancel out, so a single change would not move us."
  only_for: "We see {for}, but too little else in its favour."
  only_against: "We see {against}, but too little else against it to turn cautious."
signal:
  growth: "Revenue growth, {when}"
  momentum: "That growth less the previous period's"
  margin: "Net margin, relative change on the year"
  stock: "{name}"
  value: "{name}"
  growth_for: "a healthy top line"
  growth_against: a contracting business
  momentum_for: gathering momentum
  momentum_against: fading momentum
  margin_for: a favourable margin trend
  margin_against: a margin squeeze
  stock_against: a build-up of stock
  value_for: a multiple that is modest by its own history
  value_against: a multiple that is rich by its own history
  growth_test: "the top line"
  momentum_test: "momentum"
  margin_test: "the margin trend"
  stock_test: "stock levels"
  value_test: "valuation"
  rest_growth: "Revenue growth without {who}"
scope:
  alone: "one member carries the totals :: Only {leader} can be counted in the totals"
  dominated: "{leader} dominates :: {leader} dominates the group"
  spread: "no member dominates :: No member dominates the group"
  covers: "This report covers {names}."
  mostly: ", so the totals are largely its own story"
  outside: "We leave {names} out of the totals, for want of figures in the same currency or for the same period."
demand:
  after: "{clause}, after {before:growth|a decline} of {before:abs} in {when}"
  rest: "Most of the year's change lies with {who}. The group's growth without that member was {rest}."
  all_up: "Every member with current results grew."
  all_down: "Every member with current results went backwards."
  some_down: "The picture is uneven: {names} went backwards over the latest twelve months."
  reported: "growth cannot be measured :: There is no earlier period to measure the top line against"
  flat: "the top line has stalled :: Growth has run out"
  grew: "the top line keeps growing :: Growth is holding its pace"
  fell: "the top line is shrinking :: The business is smaller than it was"
  faster: "the top line is gathering pace :: The cycle is still on the way up"
  slower: "the top line is losing pace :: The group is still growing, with less momentum"
  returned: "the top line is growing again :: The downturn has ended"
  turned: "the top line has gone into reverse :: The cycle has turned"
  easing: "the downturn is easing :: The top line is still shrinking, but less quickly"
  deeper: "the downturn is deepening :: The top line is shrinking more quickly"
  year: "for {when} as a whole, {clause}"
  gist: "In {when} the group had {what}."
  leap: "one member distorts the top line :: The total overstates the underlying pace"
gaining:
  range: "{first}, the best pace of any member, while {last}, the weakest"
  share: "{whose} share of group revenue is {now}, against a previous group share of {before}"
  loser: "on the other side, {clause}"
  leader: "{winner} is extending its lead :: {winner} is extending its lead, and {loser} is giving up the most ground"
  challenger: "{winner} is taking share from {loser} :: {winner} is gaining ground, and {loser} is giving up the most"
  steady: "{winner} sets the pace :: Shares of the group have barely moved, though {winner} sets the pace"
  fastest: "{winner} sets the pace :: {winner} is ahead of the field"
  leap: "{winner} has leapt in size :: {winner} has leapt in size, which we suspect is a takeover rather than trade won"
profit_pool:
  range: "at the top of the range, {first}; at the bottom, {last}"
  share: "{whose} share of group profit is {profit}, while its share of group revenue is {sales}."
  losing: "The latest twelve months ended in the red for {names}."
  outsized: "the profit pools at {top} :: {top} takes more of the profit than its size would suggest"
  with_scale: "profit follows size :: Profit follows size, with {top} the largest earner"
  margins: "{top} keeps the most of each sale :: {top} keeps the most of each sale"
  margin: "net margin was {level}"
group_profit:
  steady: "profit is keeping pace :: The bottom line is keeping pace with the top"
  moved: "profitability is {way:improving|weakening} :: The group is keeping {way:more|less} of each sale"
  gross: "We trace most of that move to the gross line, which is where pricing and input costs show."
  below: "We trace most of that move to items below the gross line, rather than to pricing or input costs."
cycle:
  stocking: "stock is building :: Stock is building ahead of demand"
  thinning: "the order cushion is thinning :: Customers' advance payments are not keeping up"
  investing: "investment is running ahead :: The group is investing ahead of demand"
  calm: "supply looks orderly :: The accounts show no sign of excess supply"
  inventory_ahead: "That is well ahead of the business, and we think it raises the cost of any dip in demand."
  inventory_level: "We see that as broadly in step with the business."
  inventory_behind: "We see stocks as leaner than they were, for the size of the business."
  contract_liabilities_ahead: "These are customers' advance payments, and we read them as a cushion for the coming periods."
  contract_liabilities_level: "These are customers' advance payments, and we see little change in the cushion that they give."
  contract_liabilities_behind: "These are customers' advance payments, and we read them as a thinner cushion for the coming periods."
  capex_ahead: "We think spending at that pace will need demand to hold up."
  capex_level: "We see no change of gear in that spending."
  capex_behind: "We read that as restraint, which should limit new supply."
  gist: "The group had {what} in {when}."
group_lending:
  moved: "the business is {way:growing|shrinking} :: The banks' business is {way:growing|shrinking}"
priced_in:
  multiple: "a {name} of {level}"
  now: "The group trades on {what}."
  history: "Its {name} since {since:%B %Y} is {median}, and the {rank} is {place}."
  reversion: "With results unchanged, that puts the {name} at {back:+}."
  against_profit: "The group's one-year return is {year}, while its net income {growth:rose|fell} {growth:abs} in {when}."
  reads_ahead: "We read the gap as a market that is paying for results still to come."
  reads_behind: "We read the gap as a market that doubts those results will last."
  reads_level: "We see the shares as having followed the results."
  range: "at the cheap end, {low}; at the dear end, {high}"
  priced: "the valuation has too short a history to judge :: We cannot yet call the group cheap or dear"
  cheap: "the group is cheap against its own history :: Little good news is in the price"
  fair: "the valuation is middling :: The group is neither cheap nor dear against its own history"
  dear: "much is priced in :: The group is dear against its own history"
  ahead: "the shares have run ahead of results :: The price has outrun the accounts"
  behind: "the shares are discounting worse to come :: The price has not kept up with the accounts"
  level: "the shares have followed results :: The price has kept step with the accounts"
  short: "So short a window shows no full cycle, and we give it no weight in the stance."
  cheap_lately: "the multiple is low in its recent range :: The group is cheaper than it has lately been"
  fair_lately: "the multiple is in the middle of its recent range :: The group is priced much as it has lately been"
  dear_lately: "the multiple is high in its recent range :: The group is dearer than it has lately been"
  gist: "the group's {name} is {level}"
  gist_against: "{clause}, against a {name} of {median}"
  without: "The group's figures leave out {names}, for which no multiple can be worked out."
  year: "The group's one-year return is {year}."
picks:
  these: "we prefer {names} :: Our ranking favours {names}"
  rule: "We rank the profitable members on {tests}, and prefer those with the best mean rank."
  no_value: "Too few have a multiple for price to count, so check it before acting."
  last: "{who} comes last."
  strength: "{who} {what}"
  leads: "ranks first on {tests}"
  ranks_well: "scores best on {tests}"
  weakness: "{whose} weak point in our ranking is {test}."
  first_pick: "{who} :: {who} is our first choice"
  second_pick: "{who} :: {who} is our second choice"
  third_pick: "{who} :: {who} is our third choice"
  unpriced: "Valuation plays no part in that ranking."
sector_risks:
  these: "risks :: What would prove us wrong"
sector_risk:  # "in brief :: in full"
  leader: "the reliance on {who} :: The totals lean on {who}, so we think a stumble there would turn them whatever the rest did."
  growth_for: "a stalling top line :: Our view counts on the top line, and would lose that support if growth dropped below the limit in our table of signals."
  growth_against: "how long the downturn runs :: We would need to see the business stop contracting before calling the bottom."
  momentum_against: "the loss of momentum :: If momentum keeps fading, we think margins would be the next to give."
  margin_for: "a turn in margins :: We would not assume that the better margin lasts, since good returns invite competition."
  margin_against: "the margin squeeze :: If the margin squeeze goes on, we think it would outweigh any growth in the business."
  stock_against: "the build-up of stock :: If the extra stock does not sell through, we would expect discounts or write-downs."
  value_against: "the rich multiple :: At this multiple, we think even sound results could disappoint."
  credit: "credit quality :: These accounts say little about bad loans or capital, which we would check first."
  dated: "the age of the results :: The common results are for {when}, and newer ones may already tell another story."
  mover: "the part that {who} plays in the change :: Much of the change in the total is {who}'s alone, so we would check how much of it was bought or sold, and whether it can recur."
  old_prices: "the age of the prices :: Our prices stop on {day}, so check returns and multiples before acting."

week:
  own: "the group's weekly return was {own:+}"
  against: "{clause}, while the {name} was {index:+}"
  year: "the group's year-to-date return is {year:+}"
  year_against: "{clause}, and the {name} is {index:+}"
  turned: "That reverses the previous week's {way:underperformance|outperformance}."
  again: "It had {way:outperformed|underperformed} in the previous week too."
  run: "It has now {way:outperformed|underperformed} every week for at least a month."
  first: "It did better than every index and fund that we track."
  last: "It did worse than every index and fund that we track."
  after: "Among the indices and funds that we track, it ranks after {names}."
  up: "the group gains :: The group gained ground"
  down: "the group slips :: The group gave up ground"
  flat: "a flat week :: The group marked time"
  up_ahead: "the group rallies ahead of the market :: The group rallied, and did better than the market"
  up_level: "the group rises with the market :: The group rose with the market"
  up_behind: "the group rises, but trails the market :: The group rose, but by less than the market"
  down_ahead: "the group falls, but less than the market :: The group fell, but held up better than the market"
  down_level: "the group falls with the market :: The group fell with the market"
  down_behind: "the group falls behind the market :: The group fell, and did worse than the market"
  flat_ahead: "the group holds firm in a weak market :: The group held firm in a weaker market"
  flat_level: "a quiet week :: The group and the market both marked time"
  flat_behind: "the group sits out the market's rise :: The group sat out the market's rise"
  excess: ", a weekly excess return of {excess:+}"
movers:
  year: "{best}, the best of the group, and {worst}, the worst"
  all_up: "{best} leads :: Every member rose, led by {best}"
  all_down: "{worst} falls furthest :: Every member fell, and {worst} fell furthest"
  mixed: "{best} leads :: {best} led the week, and {worst} came last"
  gist: "{first} did best, with a weekly return of {top:+}; {last} came last, with a weekly return of {bottom:+}."
week_results:
  filed: "{names} filed results :: {names} filed results this week"
tracker:
  reading: "the {name} is {pace}"
  steady: "industry data is steady :: The latest industry data is much like the readings before it"
  see: "The table gives the latest readings."
  levels: "industry data :: The industry data on file has no year-earlier readings to judge it by"
  dated: "The reading is for {when}."
  latest: "industry data :: The latest industry data"
  moved: "industry data has {way:firmed|softened} :: The latest industry data is {way:firmer|softer} than the readings before it"
  gist: "on the latest reading, {clause}"
series:
  DGS10: 10-year Treasury yield
  DGS2: 2-year Treasury yield
  FEDFUNDS: federal funds rate
  UNRATE: US unemployment rate
  CPIAUCSL: US consumer price index
  level: "{name}, for the month"
  growth: "yearly change in {name}"
  growth_to_date: "year-to-date change in {name}"
  month: "{on:%b %Y}"
  day: "{on.day} {on:%b %Y}"

sector_exhibit:
  ranking: "{first} leads on {name}; {last} comes last"
  by_member: "{name} by member"
  own_years: "Each member's twelve months nearest to the group's."
  ends: "Only the top and the bottom of the ranking are drawn."
  shares: "Members' shares of the group's profit and revenue"
  scatter: "Growth against margin"
  index: "The group's index"
  index_against: "The group against {index}"
  multiple: "The group's {name} is {level}"
  median: Median
  band: "Total value over the results known on each day. Shaded: the 30th to the 70th percentile."
  indices: "The group's week against indices and funds"
  excess: "Excess return over the benchmark, week by week"
  week: "{day.day} {day:%b}"
sector_table:  # "title :: note"
  constituents: "The members :: Revenue is for the twelve months shown, in each company's own currency."
  summed: In the totals
  compared: Compared only
  stale: Results too old
  operating: "The members side by side :: Each member's twelve months nearest to the group's."
  valuation: "Prices and valuation :: Multiples are on each member's latest results."
  prices: "The members' returns and valuation"
  returns: "Returns :: The group is equal-weighted."
  stance: "The signals behind the stance :: Votes that add up to +2 or more make the stance positive, and to -2 or less cautious. The limits are conventions and have not been back-tested."
  picks: "How the members rank :: Ranks are in brackets, and a lower multiple ranks higher. The better half, three at most, are preferred; a tie goes to the higher ROE. Members with a loss, old results or no current price are not ranked, nor those that lack a figure used."
  tracker: "Latest data :: The previous reading of a daily series is the one a week earlier. A series has no unit where its file states none."
column:
  company: Company
  code: Code
  year_to: Year to
  status: Status
  revenue: Revenue
  group_share: Share
  market_cap: Market cap
  price: Price
  growth: Revenue YoY
  profit_growth: Profit YoY
  margin_change: Net margin YoY
  gross_margin: Gross margin
  operating_margin: Operating margin
  net_margin: Net margin
  roe: ROE
  liabilities_to_assets: Liabilities / assets
  pe_ttm: P/E
  pb: P/B
  return_1w: Week
  return_1m: Month
  return_ytd: Year to date
  return_1y: One year
  group: The group
  excess: Excess
  members: Members
  yearly: "{name}, TTM"
  preferred: Preferred
  signal: Signal
  reading: Reading
  for: For
  against: Against
  vote: Vote
  score: Mean rank
  series: Series
  date: Date
  latest: Latest
  on_previous: On previous
  on_year: On the year
  points: ppt
  some: "{label} ({some} of {all})"
  priced_on: "Prices as at"
macro:
  these: "the backdrop :: The macro backdrop"
results_due:
  these: "results are due :: Results are due in the next few weeks"
  dates: "Going by last year's dates, we look for them from {days}."
  by: "{who} by about {day.day} {day:%b}"
lacks:
  tracker: "No current industry series (output, prices, capacity) is in market/, so demand and supply are read from the members' accounts alone."
  picks: "Fewer than two members have a profit, current results and a current price, so none is preferred."
