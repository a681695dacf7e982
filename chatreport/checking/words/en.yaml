# The checker's English. Metric names come from ledger/metrics.yaml and cause cues from causal_cues.yaml.

# Phrases by the part that they play. Case, hyphens and spacing do not matter, and the longest match wins.
phrases:
  up: >-
    up, rose, rise, rises, risen, rising, grew, grow, grows, grown, growing, increased, increase, increases, increasing,
    climb, climbed, climbs, climbing, jumped, jump, jumps, jumping, surged, surge, surges, surging, soared, soars, soaring,
    gained, gain of, gain in, gaining, advanced, expanded, expands, expand, expanding, expansion, widened, widens, widen, widening,
    higher, wider, lift, boost, boosting, raise, raising, spiked, firmed, ticked up, edged up, inched up, moved up, went up, crept up, stepped up, swell, soar, leap, advance by, added, adds, adding, rebounded, leapt, leaped, lifted, lifting, raised, boosted, uptick, swelled, rocketed, ballooned
  down: >-
    down, fell, fall, falls, fallen, falling, declined, decline, declines, declining, decreased, decrease, decreases,
    decreasing, dropped, drop, drops, dropping, slipped, slips, slipping, slid, slides, dipped, dip, dips, shrank, shrunk,
    shrinks, shrinking, contracted, contracting, contraction, narrowed, narrows, narrowing, compressed, compresses,
    compression, lower, narrower, plunged, plunges, tumbled, slumped, sank, eased, eases, reduced, reduction, cut, eroded,
    subtracted, lost, shed, plummeted, collapsed, shrink, slip, tumble, plunge, sink, erode, sagged, dwindled, trimmed, slashed, sliding, shrinkage, slump, slide in, retreated
  better: better, leveraged, levered, improve, improved, improves, improving, improvement, strengthened, recovered
  worse: worse, deleveraged, delevered, worsened, worsens, deteriorated, deteriorates, deterioration, weakened, weakens, softened
  flat: flat, unchanged, stable, steady, little changed, held steady
  growth: growth, growth rate, rate of growth, pace, change, changed, chg, +/-, (+/-%), (+/-)
  compound: >-
    cagr, compound annual growth rate, compound annual growth, compound annual rate, compound growth, compound rate,
    compounded annually, compound, compounds, compounded, compounding
  quicker: accelerated, accelerates, accelerating, acceleration, picked up, quickened, sped up, reaccelerated
  slacker: decelerated, decelerates, decelerating, deceleration, slowed, slows, slowing, slowdown, moderated, cooled
  faster: faster than, more quickly than, more rapidly than, outpaced, outpacing, outpaces, outgrew, outgrowing, outran
  slower: slower than, more slowly than, less quickly than, lagged, lagging, trailed
  to_profit: >-
    swung to a profit, swung to profit, swings to a profit, swings to profit, returned to profit, returns to profit,
    returned to profitability, turned profitable, turned positive, turned a profit
  to_loss: swung to a loss, swings to a loss, fell into a loss, slipped into a loss, turned negative
  highest: highest, high, widest, best, strongest, largest, biggest, peak
  lowest: lowest, low, narrowest, weakest, smallest, worst, thinnest
  fastest: fastest, quickest
  slowest: slowest
  record: record, records, record high, all time high, all time record, highest ever, best ever, new high, highest on record
  record_low: record low, all time low, lowest ever, lowest on record
  since: since
  beat: >-
    beat, beats, beating, better than expected, better than we expected, stronger than expected, higher than expected,
    upside surprise
  miss: missed, misses, miss, worse than expected, weaker than expected, lower than expected
  above: above, at or above, ahead of, exceeded, exceeding, exceeds, topped, topping, tops, surpassed, surpassing
  below: below, at or below, short of, behind
  in_line: in line with, met, matched
  guidance: guidance, guided, guides, guide, guiding, outlook, guidance range
  consensus: consensus, expectations, expectation, the street, wall street, analysts expected, estimates, forecasts
  estimate: >-
    we expect, we forecast, we estimate, we project, we model, we assume, our estimate, our estimates, our forecast,
    our forecasts, our model, base case, we look for, we pencil in, we now expect, we now forecast, our numbers,
    our projections, we anticipate
  forecast: >-
    expect, expects, expected, expecting, forecast, estimate, estimated, project, projects, projected, anticipate,
    anticipates, anticipated, will, would, could, should, may, might, likely, target, targets, targeting, plan, plans,
    aim, aims, if, unless, whether, assume, assumes, assuming, going to, bull case, bear case, scenario, on track, risk, risks, watch,
    goal, can, 'll, room to, scope to, than to
  opinion: >-
    we think, we believe, in our view, in our opinion, our view, we suspect, we attribute, we see, we read, our reading,
    we judge, we infer, to us, we would argue
  negation: not, never, no, n't, neither, nor, without, failed to
  adjusted: >-
    adjusted, non gaap, excluding, ex, exclude, excludes, constant currency, cc, organic, organically, comparable, core,
    underlying, pro forma, normalized, normalised, managed, annualized, annualised, annualizing, run rate, like for like,
    same store, fx neutral, currency neutral, average, on average, cumulative, averaged, combined, incremental,
    additional, remaining, absent, apart from, aside from, except for, outside, related to, associated with, median, if not for,
    saved, saves, saving, authorization, authorisation
  gaap: gaap, us gaap, u.s. gaap, as reported
  component: >-
    included, includes, including, include, of which, impact, impacted, impacts, effect, benefit, benefited, benefitted,
    headwind, tailwind, offset, affected, comprised, consisted of, consisting of, drag
  share: >-
    accounted for, accounts for, accounting for, made up, makes up, making up, share of, mix, share, contributed,
    contributing, contributes
  as_share: >-
    as a percentage of, as a percent of, as a share of, as a proportion of, as % of, as a % of, % of, percentage of
  per_share: per share, a share, per diluted share, per basic share, per common share, per diluted common share
  whole: total, consolidated, company, companywide, company wide, group, overall, firm, firmwide, total company
  topic: let me now turn to, turning to, moving to, moving on to, turn to, move to, starting with, start with, now to, on to, as for
  respectively: respectively
  affiliate: subsidiary, subsidiaries, affiliate, joint venture, investee, acquiree, acquired business, stake
  sector: industry, sector, peers, peer group, competitors, rivals
  pronoun: it, that, this, they, these, which, the figure, the ratio
  reports: >-
    reported, reports, posted, posts, generated, generates, delivered, delivers, recorded, booked, achieved, announced,
    had, has, saw, produced, logged, 's
  versus: >-
    compared with, compared to, as compared to, as compared with, compares with, compares to, versus, vs, vs., against,
    than, those of, that of, relative to, after, following, in comparison to, in comparison with
  from: from
  to: to, reaching, reached, reach, at, hit, hitting
  by: by
  of: of, in, for, towards, toward, on, within, across, during, through
  and: and, &, /, or
  link: while, whereas, but, although, though, with, yet, even as, despite, as, so, when, where
  about: about, approximately, approx, approx., around, roughly, circa, some, close to, ~, ≈, c.
  nearly: nearly, almost, just under, just below, just shy of, approaching, slightly below, slightly under
  over: over, more than, greater than, at least, in excess of, north of, just over, just above, upwards of, >, ≥
  under: under, less than, fewer than, at most, no more than, <, ≤
  between: between, range of
  minus: negative, minus
  rating: rating, rate, rated, recommendation, reiterate, maintain, initiate, upgrade, downgrade
  filler: >-
    a, an, the, our, we, its, their, his, her, i, you, us, was, were, is, are, be, been, being, have, having, did, does, do,
    're, 've, also, both, each, again, still, now, then, just, only, even, very, well, much, more, further, another, all,
    too, there, here, today, however, meanwhile, moreover, additionally, finally, therefore, thus, came,
    come, comes, coming, came in, stood, stands, standing, totaled, totalled, totaling, totalling, totals, amounted,
    amounting, landed, ended, ending, ends, closed, finished, remained, remains, stayed, held, ran, running, set, sets,
    marked, marking, marks, representing, represented, represents, equal, equivalent, new, strong, solid, robust,
    healthy, impressive, remarkable, modest, slight, sharp, steep, significant, substantial, outstanding, exceptional,
    good, great, weak, soft, respectable, stellar, excellent, notable, meaningful, marginal, mere, basis, level, levels, figure,
    result, results, performance, period, management, business, inc, inc., corp, corp., corporation, co., ltd, plc, swung,
    swings, turned, turning, moved, went, gone, normalized to, normalised to, clocked, clocked in, printed, notched,
    registered, on the balance sheet, on its balance sheet, as a whole, on a diluted basis, model implied, carried, works out, worked out, we note, by contrast, in contrast, impressed by, encouraged by, pleased with, helped, helping, allowed, allowing, enough to, comfortably,
    of stock, of its stock, of common stock, of its common stock, of our common stock, of its shares, of its own shares,
    edged, ticked, inched, took, taking, bringing, brought, leaving, left, giving, gave,
    pushing, sending, driving, drove, delivering, generating, posting, reporting, producing, yielding, made, making, spent,
    spending, paid, paying, invested, said, says, shows, showed, show, proud, pleased, happy, report, fiscal,
    same, corresponding, as of, as at, end, balance, worth, value, amount, headline, continued, continues, positive,
    trades, trade, trading, traded, far, so far, in all, in total, let, me, like, itself, rather, actual, latest, alone,
    percentage, percent, dollars, dollar, usd, mainly, primarily, largely, partly, partially, mostly, into, out, as well as,
    currently, recently, as expected, remain, noting, note that, midpoint,
    attributable to shareholders, attributable to its shareholders, attributable to common shareholders,
    attributable to common stockholders, attributable to stockholders, attributable to owners, attributable to the parent,
    attributable to owners of the parent, attributable to equity holders,
    all time, record breaking, tied up, made up of, set up, backed up, end up, ended up, open market, attributable to the company
  verb: >-
    equates, implies, suggests, translates, underscores, demonstrates, supports, indicates, looks, appears,
    seems, signals, confirms, means, gives, provides, leaves, brings, puts, covers, sits, makes, keeps, reflects, compares, funds, equals,
    stays, takes, carries, yields, boasts, highlights
  # Phrases that hold a cue or a metric's name but are neither.
  word: >-
    earnings call, earnings release, earnings report, earnings review, earnings conference call, of record, record date,
    high end, low end, the record, middle half, market share, cash flow, cash flows, sales force, sales tax, sales volume, sales mix, up to,
    long term, short term, interest rate, interest rates, exchange rate, exchange rates, track record, net cash, cash outlay, repurchase program, buyback program, stock repurchase program, share repurchase program,
    share repurchase programme, share buyback program, utilized cash, used cash, in cash and stock, non cash, noncash,
    restricted, deferred, unearned, unrealized, accrued, retained, related, unrecognized, preferred, licensed

# Names beyond the vocabulary's. A list holds every metric that the name can fairly mean, likeliest first.
# Braces give choices. In Chinese names, 于 and 的 may be left out.
names:
  margin: [gross_margin, operating_margin, net_margin]
  profitability: [operating_margin, gross_margin, net_margin]
  profit margin: [net_margin, operating_margin, gross_margin]
  gross margin percentage: [gross_margin]
  gross margin rate: [gross_margin]
  gross profit margin: [gross_margin]
  gross profit rate: [gross_margin]
  gross margin dollars: [gross_profit]
  eps: [eps_diluted, eps_basic]
  earnings per share: [eps_diluted, eps_basic]
  net income per share: [eps_diluted, eps_basic]
  "diluted net income per {share|common share}": [eps_diluted]
  consolidated net income: [net_income_total, net_income]
  net income per diluted share: [eps_diluted]
  diluted earnings per common share: [eps_diluted]
  net income per common share: [eps_diluted, eps_basic]
  profit: [net_income, operating_income]
  turnover: [revenue]
  topline: [revenue]
  attributable net profit: [net_income]
  attributable profit: [net_income]
  profit after tax: [net_income, net_income_total]
  pre-tax earnings: [pretax_income]
  pretax earnings: [pretax_income]
  pretax income: [pretax_income]
  pretax profit: [pretax_income]
  profit before tax: [pretax_income]
  income taxes: [income_tax]
  EBIT: [operating_income, ebit]
  EBIT margin: [operating_margin, ebit_margin]
  op margin: [operating_margin]
  op income: [operating_income]
  op profit: [operating_income]
  OM: [operating_margin]
  NPM: [net_margin]
  NPAT: [net_income]
  PBT: [pretax_income]
  GP: [gross_profit]
  revs: [revenue]
  ETR: [tax_rate]
  DPS: [dividend_per_share]
  cash inflow from operations: [operating_cash_flow]
  operating cash inflow: [operating_cash_flow]
  GM: [gross_margin]
  GPM: [gross_margin]
  OPM: [operating_margin]
  OCF: [operating_cash_flow]
  cash position: [cash, liquid_assets, cash_and_investments]
  per-share earnings: [eps_diluted, eps_basic]
  cash generation: [operating_cash_flow, free_cash_flow]
  net operating cash flow: [operating_cash_flow]
  net cash generated by operating activities: [operating_cash_flow]
  net cash generated from operating activities: [operating_cash_flow]
  net cash flow from operating activities: [operating_cash_flow]
  net cash provided by operations: [operating_cash_flow]
  assets: [total_assets]
  asset base: [total_assets]
  equity: [equity, total_equity]
  total liabilities and shareholders' equity: [liabilities_and_equity]
  total liabilities and stockholders' equity: [liabilities_and_equity]
  net operating revenue: [revenue]
  gross earnings: [gross_profit]
  operating earnings: [operating_income]
  income before income tax: [pretax_income]
  income before income taxes: [pretax_income]
  effective income tax rate: [tax_rate]
  income tax rate: [tax_rate]
  income tax provision: [income_tax]
  tax provision: [income_tax]
  selling and marketing: [selling_expense]
  marketing and sales: [selling_expense]
  marketing general and administrative: [sga_expense]
  cash: [cash, liquid_assets, cash_and_investments]
  cash cash equivalents and marketable securities: [liquid_assets, cash_and_investments]
  cash cash equivalents and short-term investments: [liquid_assets]
  cash and cash equivalents and short-term investments: [liquid_assets]
  cash and marketable securities: [liquid_assets, cash_and_investments]
  cash and investments: [liquid_assets, cash_and_investments]
  cash flow from operating activities: [operating_cash_flow]
  cash flows from operating activities: [operating_cash_flow]
  cash flows from operations: [operating_cash_flow]
  cash from operating activities: [operating_cash_flow]
  cash provided by operations: [operating_cash_flow]
  cash generated from operations: [operating_cash_flow]
  cash generated by operating activities: [operating_cash_flow]
  cash provided by operating activities: [operating_cash_flow]
  cash provided by (used in) operating activities: [operating_cash_flow]
  net cash provided by operating activities: [operating_cash_flow]
  net cash from operating activities: [operating_cash_flow]
  net cash provided by investing activities: [investing_cash_flow]
  net cash provided by financing activities: [financing_cash_flow]
  "{cash paid for|payments for|purchases of|additions to} {PP&E|property and equipment|property plant and equipment}": [capex]
  "other income {expense|and expense|(expense)|and expenses}": [non_operating_income]
  capital spending: [capex]
  treasury stock purchases: [buybacks]
  repurchases of common stock: [buybacks]
  common stock repurchases: [buybacks]
  cash capital expenditures: [capex]
  dividend: [dividends_paid, dividend_per_share]
  cash dividend: [dividends_paid, dividend_per_share]
  cash dividends: [dividends_paid]
  dividend payments: [dividends_paid]
  dividends and equivalents: [dividends_paid]
  dividends and dividend equivalents: [dividends_paid]
  stock repurchases: [buybacks]
  share buybacks: [buybacks]
  stock buybacks: [buybacks]
  buybacks and dividends: [shareholder_returns]
  dividends and buybacks: [shareholder_returns]
  share repurchases and dividends: [shareholder_returns]
  dividends and share repurchases: [shareholder_returns]
  price: [price]
  a share price: [price]
  trailing earnings: [net_income]
  shares closed: [price]
  stock closed: [price]
  shares trade: [price]
  stock trades: [price]
# Verbs that name the amount after them.
verbs:
  earned: [net_income]
  netted: [net_income]
  repurchased: [buybacks]
  bought back: [buybacks]
  returned: [shareholder_returns]
  return: [shareholder_returns]
  returning: [shareholder_returns]
# Names too loose for a mismatch alone to make a figure wrong.
loose_names: assets, equity, cash generation, cash position, dividend, cash dividend, cash capital expenditures
# First words that do not tell one company from another.
common_names: >-
  first, general, united, american, national, international, advanced, applied, global, digital, bank, home, best, public,
  north, south, southern, western, eastern, energy, capital, dollar, state, china, taiwan, texas, union, urban, analog
source_headings: sources, references, footnotes, endnotes
# Expectations that guidance cannot stand in for.
market_views: consensus, the street, wall street, analysts expected
# After a line, these make it a share of revenue: "free cash flow margin".
share_nouns: margin, margins, intensity, ratio
# In a table's subheading, these put the rows under it on another basis.
section_bases: comparable, organic, excluding, constant currency, pro forma, underlying, managed
move_nouns: >-
  increase, rise, gain, jump, surge, expansion, improvement, decrease, decline, drop, fall, dip, slump, contraction,
  reduction, compression, shrinkage
note_labels: "Note:, Notes:"
# Columns that hold the period under discussion.
actual_headers: actual, reported, result, value, amount
# Columns that hold what might happen.
suppositions: trigger, scenario, assumption, risk, shock, case
# After a line of profit, these are its margin.
bare_margins: margin, margins
# After a segment's name, these add nothing.
part_nouns: segment, segments, division, region, category, unit, market, platform
# Forecast words that govern only what follows them in their own clause.
modals: room to, scope to, than to, risk, risks, watch, should, can, may, might, could
# Words that put a figure in the past, where an estimate cannot stand for it.
past: was, were, had, came in, reported, posted, generated, delivered, recorded, booked, achieved, rose, grew, fell, reached
cost_nouns: expense, expenses, costs, spending, spend
# Names that state a negative value as a positive one.
losses:
  loss: [net_income]
  net loss: [net_income]
  operating loss: [operating_income]
  loss from operations: [operating_income]
  pre-tax loss: [pretax_income]
  loss per share: [eps_diluted, eps_basic]
  net loss per share: [eps_diluted, eps_basic]
  diluted loss per share: [eps_diluted]
  free cash outflow: [free_cash_flow]
  operating cash outflow: [operating_cash_flow]
  tax benefit: [income_tax]
  income tax benefit: [income_tax]
  cash used in operating activities: [operating_cash_flow]
  net cash used in operating activities: [operating_cash_flow]
  cash used in investing activities: [investing_cash_flow]
  net cash used in investing activities: [investing_cash_flow]
  cash used in financing activities: [financing_cash_flow]
  net cash used in financing activities: [financing_cash_flow]

ratings:
  buy: buy, strong buy, outperform, overweight
  add: accumulate
  hold: hold, neutral, equal weight, market perform
  sell: sell, underperform, underweight

# A short capitalised heading names a part of the company, unless it has one of these words.
general_headings: >-
  summary, overview, highlights, financial, financials, quarter, quarterly, review, thesis, investment, valuation, analysis,
  discussion, operations, liquidity, capital, conclusion, introduction, key, takeaways, earnings, update, note, notes,
  draft, drivers, quality, sheet, statement, statements, income, expenses, costs, taxes, flow, flows, view, background,
  appendix, details, numbers, figures, commentary, results, report, performance, returns, memo, recap, section,
  rest, p, products, balance, position, what, why, how, executive, recommendation, thoughts, snapshot, glance, trends,
  momentum, catalysts, story, case, points, verdict, context, assessment, metrics, health, strength, efficiency,
  strong, solid, weak, risks

# Regular expressions for periods. Named groups and the keys beside a pattern fill the fields of checking.times.When.
shorthand:
  YEAR: (?:199\d|20[0-4]\d)
  FISCAL: (?:fiscal(?:[ -]years?)?|financial year|full[ -]year|FY)
  MONTH: (?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)
  NTH: (?:first|second|third|fourth|1st|2nd|3rd|4th)
  COUNT: (?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|sixteen|twenty)
periods:
  - {match: "{FISCAL} ?'?(?P<year>{YEAR}|\\d\\d)(?:A|(?P<forecast>[EF]))?"}
  - {match: "(?P<year>{YEAR})(?:A|(?P<forecast>[EF]))?(?: (?:fiscal|full|financial)[ -]year)?"}
  - {match: "(?P<year>[12]\\d)(?-i:A|(?P<forecast>E))"}
  - {match: "(?:calendar(?: year)? |CY ?)(?P<year>{YEAR}|\\d\\d)", month: 12, quarters: 4}
  - {match: "(?:FY ?)?(?P<year>{YEAR}|(?<=FY)\\d\\d)[AE]? ?[-–] ?(?:FY)?(?P<last_year>{YEAR}|\\d\\d)E?(?!-\\d)"}
  - {match: "(?:(?:between|from) )(?:{FISCAL} ?)?(?P<year>{YEAR}|(?<=FY)\\d\\d)A? (?:and|to|through) (?:{FISCAL} ?)?(?P<last_year>{YEAR}|(?<=FY)\\d\\d)[AE]?"}
  - {match: "start to (?:{FISCAL} ?)?(?P<year>{YEAR}|(?<=FY)\\d\\d)", quarter: 1, quarters: 1}
  - {match: "(?:latest|most recent|just[ -]reported)(?: reported| fiscal)? quarter", quarters: 1, latest: true}
  - {match: "(?:latest|most recent)(?: full| fiscal)? year", quarters: 4, latest: true}
  - {match: "(?:fiscal |F)?Q(?P<quarter>[1-4])(?:[ -]?(?:FY ?|')(?P<year>{YEAR}|\\d\\d)(?:A|(?P<forecast>E))?)?", quarters: 1}
  - {match: "Q(?P<quarter>[1-4])[ -]?(?P<year>{YEAR}|[12]\\d(?![ ]?[%a-z]))", quarters: 1}
  - {match: "F?(?P<quarter>[1-4])Q(?:(?: ?FY|')?(?P<year>{YEAR}|\\d\\d)(?:A|(?P<forecast>E))?)?", quarters: 1}
  - {match: "(?:FY)?(?P<year>{YEAR}|\\d\\d)-?Q(?P<quarter>[1-4])(?:A|(?P<forecast>E))?", quarters: 1}
  - {match: "(?:fiscal )?(?P<quarter>{NTH})(?:[ -]fiscal)?(?:[ -]quarters?|(?= and {NTH} quarters))", quarters: 1}
  - {match: "(?P<month>{MONTH})[ -]quarter", quarters: 1}
  - {match: "(?:(?:FY)?(?P<year>{YEAR}|\\d\\d))?H(?P<half>[12])"}
  - {match: "(?P<half>[12])H(?:(?:FY)?(?P<year>{YEAR}|\\d\\d))?"}
  - {match: "H(?P<half>[12])(?:FY|')?(?P<year>{YEAR}|[12]\\d)"}
  - {match: "(?P<half>first|second)[ -]half"}
  - {match: "(?-i:9M)(?:(?:FY)?(?P<year>{YEAR}|\\d\\d))?|first (?:nine months|9 months|three quarters)", quarter: 3, quarters: 3}
  - {match: "first (?:six|6) months", quarter: 2, quarters: 2}
  - {match: "first (?:three|3) months", quarter: 1, quarters: 1}
  - {match: "(?P<months>three|six|nine|3|6|9)(?:[ -]months?(?: periods?)?|(?=-? and (?:six|nine)[ -]month))"}
  - {match: "(?P<weeks>1[2-467]|2[4-7]|3[69]|40|5[23])[ -]weeks?(?: (?:fiscal )?(?:period|quarter|year))?"}
  - {match: "(?:(?:trailing|last|past)[ -])?(?:twelve|12)[ -]months?(?: period)?|(?:trailing|last|past) four quarters|past year|TTM|LTM", quarters: 4, trailing: true}
  - {match: "(?:fiscal )?year[ -]to[ -]date|YTD", to_date: true}
  - {match: "(?:this |current |fiscal |holiday )?quarter(?:ly)?", quarters: 1}
  - {match: "(?:this |full[ -]|whole )?(?:fiscal )?years?|annual", quarters: 4}
  - {match: "(?:fiscal )?year[ -]end", quarter: 4}
  - {match: "(?P<month>{MONTH})\\.? (?P<day>[0-3]?\\d)(?:st|nd|rd|th)?(?:,? (?P<year>{YEAR}))?"}
  - {match: "(?:(?P<day>[0-3]?\\d)(?:st|nd|rd|th)? )?(?P<month>{MONTH})\\.?,? (?P<year>{YEAR})"}
  - {match: "(?P<day>[0-3]?\\d)(?:st|nd|rd|th)? (?P<month>{MONTH})"}
  - {match: "(?P<month>{MONTH})"}
  - {match: "(?P<year>{YEAR})[-/.](?P<month>[01]?\\d)[-/.](?P<day>[0-3]?\\d)"}
  - {match: "(?P<month>[01]?\\d)/(?P<day>[0-3]?\\d)/(?P<year>{YEAR})"}
  - {match: "(?:(?:a|one) )?year[ -](?:ago|earlier|before)(?: (?:quarter|period))?|(?:prior|previous|preceding)[ -](?:fiscal )?year(?: (?:quarter|period))?", shift: -4}
  - {match: "(?-i:LY|PY)|(?:twelve|12) months (?:ago|earlier|before)", shift: -4}
  - {match: "last[ -]year", shift: -4, vague: true}
  - {match: "last[ -]fiscal year", shift: -4, quarters: 4, vague: true}
  - {match: "last[ -]quarter", shift: -1, vague: true}
  - {match: "(?:same|comparable|corresponding) (?:periods?|quarter)(?: (?:of |in )?(?:the )?(?:last year|prior year|previous year|a year (?:ago|earlier)|(?:fiscal (?:year )?)?{YEAR}))?", shift: -4}
  - {match: "(?:prior|previous|preceding|linked)[ -]quarter|(?:a quarter|three months) (?:ago|earlier|before)|quarter before", shift: -1}
  - {match: "two years (?:ago|earlier)", shift: -8}
  - {match: "(?:next|coming) (?:fiscal )?year", shift: 4, forecast: true}
  - {match: "(?:next|coming) quarter", shift: 1, forecast: true}
  - {match: "(?:start|beginning) of the (?:fiscal )?year", opening: true}
# How a change is measured: against the period this many quarters away.
bases:
  - {match: "year[ -]+(?:over|on|to)[ -]+year|yoy|y/y|y-o-y|on the year", shift: -4}
  - {match: "quarter[ -]+(?:over|on|to)[ -]+quarter|qoq|q/q|q-o-q|sequential(?:ly)?|on the quarter", shift: -1}
# Lengths of time, for "the highest in eight quarters" and "a third straight quarter".
spans:
  - {match: "(?:(?:last|past|next) )?(?P<count>{COUNT})[ -]quarters?", each: 1}
  - {match: "(?:(?:last|past|next) )?(?P<count>{COUNT})[ -](?:fiscal )?years?", each: 4}
streaks:
  - {match: "(?P<count>{COUNT}|{NTH}|fifth|sixth|seventh|eighth|ninth|tenth|\\d\\d?th) (?:(?:consecutive|straight|successive) quarters?|quarters? (?:in a row|running))", each: 1}
  - {match: "(?P<count>{COUNT}|{NTH}|fifth|sixth|seventh|eighth|ninth|tenth|\\d\\d?th) (?:(?:consecutive|straight|successive) years?|years? (?:in a row|running))", each: 4}
# What joins two parts of one period: "third quarter of 2025", "nine months ended June 28".
period_glue: "(?:'s)?[ -]*(?:,? ?of(?: the)?|,? ?(?:(?:that|which) )?end(?:ed|ing)(?: on| in)?|to|through)? *"
# How our own reports give the day of their data.
cut_off: The data cut-off is
# What a company is called to avoid repeating its name.
selves:
  - {match: "the (?:(?:[a-z-]+ ){0,2}(?:[a-z]*maker|giant|manufacturer|retailer|producer|distiller|conglomerate)|bank|lender|insurer|utility)"}
# A count of companies is no figure if there are that many under review.
members:
  - {match: "(?P<count>\\d{1,3})(?= (?:(?:out )?of (?:the |its )?\\d+ )?(?:companies|members|peers|stocks|constituents))"}
# Numbers that are not figures.
not_figures:
  - {match: "(?:over|during) (?:the same|that|this) (?:period|time|span|stretch)(?! (?:of|in|last|a year|one year|prior))"}
  - {match: "(?:S&P|Russell|Nasdaq|CSI|FTSE|Nikkei|Stoxx|Fortune)[ -]?\\d{2,4}"}
  - {match: "(?:exhibit|figure|fig\\.|table|chart|note|item|section|page|pages|pp?\\.|part|appendix|slide|step|tier|phase|rule|no\\.|row|line|paragraph) ?\\d+(?:[.-]\\d+)*[a-z]?"}
  - {match: "(?:form )?(?:10-[KQ]|8-K|20-F|6-K|40-F)s?|\\d{1,2}:\\d\\d(?::\\d\\d)?|\\d+(?:-\\d+){2,}|24/7|401\\(k\\)"}
  - {match: "\\d+(?:st|nd|rd|th)|\\d+-(?:day|week|month|year|inch|bit)|\\d+ ?(?:weeks?|months?|hours?|minutes?|nm|nanometers?)|(?-i:\\d[GD])"}
  - {match: "\\(\\d{1,2}\\)|\\[\\d{1,3}\\]|\\d{4,6}\\.(?:SH|SZ|SS|BJ|HK)|\\(\\d{6}\\)"}

numerals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
  thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100}
ordinals: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11, dec: 12}
scales: {
  thousand: 3, k: 3, million: 6, mn: 6, mm: 6, mln: 6, m: 6, billion: 9, bn: 9, bln: 9, b: 9, trillion: 12, tn: 12, trn: 12,
  t: 12}
currencies:
  $: [USD, CAD, AUD, HKD, SGD, TWD]
  dollars: [USD, CAD, AUD, HKD, SGD, TWD]
  dollar: [USD, CAD, AUD, HKD, SGD, TWD]
  us$: [USD]
  usd: [USD]
  ¥: [CNY, JPY]
  rmb: [CNY]
  cny: [CNY]
  yuan: [CNY]
  €: [EUR]
  eur: [EUR]
  euros: [EUR]
  £: [GBP]
  gbp: [GBP]
  hk$: [HKD]
  hkd: [HKD]
  nt$: [TWD]
  twd: [TWD]
  c$: [CAD]
  cad: [CAD]
  a$: [AUD]
  aud: [AUD]
  chf: [CHF]
  jpy: [JPY]
  yen: [JPY]
  krw: [KRW]
  inr: [INR]
  ₹: [INR]
# A unit's kind, and what one of it is worth.
units:
  "%": [percent, 0.01]
  percent: [percent, 0.01]
  per cent: [percent, 0.01]
  percentage point: [points, 0.01]
  percentage points: [points, 0.01]
  point: [points, 0.01]
  points: [points, 0.01]
  ppt: [points, 0.01]
  ppts: [points, 0.01]
  pp: [points, 0.01]
  pt: [points, 0.01]
  pts: [points, 0.01]
  basis point: [points, 0.0001]
  basis points: [points, 0.0001]
  bp: [points, 0.0001]
  bps: [points, 0.0001]
  x: [times, 1]
  ×: [times, 1]
  times: [times, 1]
  fold: [times, 1]
  day: [days, 1]
  days: [days, 1]
  shares: [shares, 1]
  cent: [money, 0.01]
  cents: [money, 0.01]
# Figures with no digits: the kind, and the least and the most that the words allow.
idioms:
  - {match: "doubl(?:ed|es|ing|e)(?![ -]+(?:digit|down|count|click))|twice", unit: times, value: 2, within: 0.15}
  - {match: "tripl(?:ed|es|ing|e)(?![ -]+digit)|trebled", unit: times, value: 3, within: 0.25}
  - {match: "quadrupl(?:ed|es|ing|e)", unit: times, value: 4, within: 0.3}
  - {match: "quintupl(?:ed|es|ing|e)", unit: times, value: 5, within: 0.4}
  - {match: "halv(?:ed|es|ing)", unit: times, value: 0.5, within: 0.05}
  - {match: "half(?= (?:of|the|its)\\b)|(?<=by )half|(?<=than )half|(?<=nearly )half|one[ -]half", unit: percent, value: 0.5, within: 0.03}
  - {match: "(?:a|one)[ -]third(?![ -]+(?:quarter|party|straight|consecutive|successive))", unit: percent, value: 0.333, within: 0.025}
  - {match: "two[ -]thirds", unit: percent, value: 0.667, within: 0.025}
  - {match: "(?:a|one)[ -]quarter(?= of\\b)|(?<=by )a quarter", unit: percent, value: 0.25, within: 0.02}
  - {match: "three[ -]quarters(?= of (?!(?:fiscal|FY|\\d|the year)))", unit: percent, value: 0.75, within: 0.025}
  - {match: "(?:a|one)[ -]fifth(?![ -]+(?:straight|consecutive|successive))", unit: percent, value: 0.2, within: 0.015}
  - {match: "(?:a|one)[ -]tenth(?![ -]+(?:straight|consecutive|successive))", unit: percent, value: 0.1, within: 0.01}
  - {match: "triple[ -]digits?", unit: percent, value: 5.5, within: 4.5}
  - {match: "double[ -]digits?", unit: percent, value: 0.5475, within: 0.4525}
  - {match: "single[ -]digits?", unit: percent, value: 0.05, within: 0.05}
  - {match: "low[ -]single[ -]digits?", unit: percent, value: 0.02, within: 0.02}
  - {match: "mid[ -]single[ -]digits?", unit: percent, value: 0.05, within: 0.02}
  - {match: "high[ -]single[ -]digits?", unit: percent, value: 0.08, within: 0.02}
  - {match: "low[ -]teens", unit: percent, value: 0.125, within: 0.02}
  - {match: "mid[ -]teens", unit: percent, value: 0.15, within: 0.02}
  - {match: "high[ -]teens", unit: percent, value: 0.18, within: 0.02}
  - {match: "(?:(?:tens|hundreds) of |several )(?:m|b|tr)illions?|(?:m|b|tr)illions of dollars", unit: other, value: 0, within: 0}
# A declared scale for the amounts that follow: "(in millions)", "$bn".
declarations:
  - "in (?P<scale>thousand|million|billion)s(?: of (?P<currency>dollars|euros|yuan))?"
  - "(?P<currency>US\\$|HK\\$|NT\\$|[$€£¥]|USD|RMB|CNY|EUR|GBP|HKD|TWD|JPY),? ?(?:in )?(?P<scale>thousand|million|billion|bn|mn|mm|tn|[mbk])s?"
  - "(?<=\\()(?P<scale>thousand|million|billion|bn|mn|m)s?(?=\\))"
abbreviations: vs, inc, corp, co, ltd, mr, ms, mrs, dr, no, approx, fig, u.s, e.g, i.e, jan, feb, aug, sept, sep, oct, nov, dec, p, pp, c
