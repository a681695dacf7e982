name:
  level: {en: "{name}", zh: "{name}"}
  growth_yoy: {en: "{name} growth", zh: "{name}增速"}
  share: {en: "{name} / revenue", zh: "{name}/营收"}
  change_yoy: {en: "{name}, change", zh: "{name}变动"}
rating:
  buy: {en: Buy, zh: 买入}
  hold: {en: Hold, zh: 中性}
  sell: {en: Sell, zh: 卖出}
whose:
  default: {en: Default assumption, zh: 默认假设}
  chief: {en: Assumption proposed by the language model, zh: 语言模型提出的假设}
  analyst: {en: The analyst's assumption, zh: 分析师假设}
  calendar: {en: The calendar, zh: 日历}
  solved: {en: Solved for, zh: 倒算}
  earlier: {en: Our earlier note, zh: 前次报告}
reason:
  in: {en: "{years}: {reason}", zh: "{years}年：{reason}"}
  chief: {en: "Language model: {reason}", zh: "语言模型：{reason}"}
  analyst: {en: "Analyst: {reason}", zh: "分析师：{reason}"}
  unstated: {en: Set by the analyst., zh: 分析师设定。}
  next_guided: {en: "{reason} {when} is at the middle of guidance.", zh: "{reason}{when}取公司指引中值。"}
  after_actuals: {en: "{when} as reported. {reason}", zh: "{when}取实际值；{reason}"}
  growth:
    en: "From the {pace} of {when} towards a lasting {lasting}, set from the {count}-year median of {usual}."
    zh: "由{when}增速{pace}逐步向{lasting}收敛，后者参照{count}年中位数（{usual}）。"
  short_growth:
    en: "Starts from the {pace} of {when}, the record being short, and fades towards {lasting}."
    zh: "历史数据较短，以{when}增速（{pace}）为起点，逐步向{lasting}收敛。"
  no_growth:
    en: "No earlier period is on file, so {lasting} stands in. Replace it."
    zh: "缺少可比期间，暂取{lasting}，请自行替换。"
  guided: {en: "The middle of the latest guidance, {middle}; then the record.", zh: "首年取最新公司指引中值{middle}，其后依据历史增速。"}
  segment:
    en: "{own} in {when}, against {company} for the company; the gap fades."
    zh: "{when}增速{own}，公司整体为{company}，差距逐年收窄。"
  margin:
    en: "Last year's {last}, drifting towards the {count}-year median of {usual}."
    zh: "以上年{last}为起点，向{count}年中位数{usual}缓慢回归。"
  margin_to_date:
    en: "{now} in {when}, with part of the latest change carried on; then towards the {count}-year median of {usual}."
    zh: "{when}为{now}，年内部分延续最新变动，其后向{count}年中位数{usual}回归。"
  drifting:
    en: "From the latest {now} towards the {count}-year median of {usual}."
    zh: "由最新的{now}向{count}年中位数{usual}回归。"
  balance: {en: "From the latest {pace} towards {lasting}.", zh: "由最新增速{pace}向{lasting}收敛。"}
  usual: {en: "The {count}-year median, {usual}.", zh: "取{count}年中位数{usual}。"}
  last_sound: {en: "From the last ordinary year's to the {count}-year median, {usual}.", zh: "由最近正常年度水平过渡至{count}年中位数{usual}。"}
  unusual: {en: "No recent year is typical, so {usual} stands in.", zh: "近年数据不具代表性，暂取{usual}。"}
  held: {en: "Held at the latest {now}.", zh: "沿用最新水平{now}。"}
  as_last_year: {en: As last year., zh: 沿用上年水平。}
  loss_untaxed: {en: "{reason} None in a year of loss.", zh: "{reason}亏损年度不计税。"}
  shares: {en: "The latest {pace} a year, fading.", zh: "最新同比变动{pace}，逐年收窄。"}
  same_shares: {en: The latest share count., zh: 按最新股本计算。}
  coupon: {en: "Not on file, so taken as {coupon} of the instruments.", zh: "未取得数据，按其他权益工具的{coupon}估算。"}
  payout: {en: The lower of the latest share of profit and the three-year median., zh: 取最新比例与三年中位数的较低者。}
  inferred_payout:
    en: "No payments are on file. The movement in equity implies {usual}."
    zh: "未取得分红数据，由净资产变动倒推为{usual}。"
  inferred_wear: {en: "Not on file, so inferred from capex.", zh: 未取得数据，由资本开支倒推。}
  capex:
    en: "From the latest {now} towards the {needed} that replaces depreciation and equips growth."
    zh: "由最新的{now}向{needed}（覆盖折旧并支撑增长）过渡。"
  borrowing:
    en: Any rise in debt so far this year; then only what keeps cash above half of last year's.
    zh: 计入年内已新增的借款，其后仅在现金低于上年一半时举债。
  house: {en: "A standing figure for {currency}, not read from the data.", zh: "{currency}市场的固定默认值，并非取自数据。"}
  terminal: {en: "A standing figure for long-run nominal growth in {currency}.", zh: "{currency}长期名义增速的固定默认值。"}
  bank_premium:
    en: "A standing figure for the leverage and loan risk of {currency} banks."
    zh: "{currency}市场银行杠杆与资产质量风险的固定默认值。"
  yield:
    en: "Halfway from the ten-year yield's mean in the year to {day}, {mean} ({file}), to a long-run {usual}."
    zh: "取截至{day}一年的十年期国债收益率均值{mean}（{file}）与长期水平{usual}的平均。"
  no_yield: {en: "A standing figure for {currency}, as no ten-year yield is on file.", zh: "未取得十年期国债收益率，采用{currency}市场默认值。"}
  beta:
    en: "{raw} over {weeks} weeks against {index}, moved a third of the way to 1 and kept within {low} to {high}."
    zh: "对{index}的{weeks}周回归值为{raw}，向1调整三分之一，并限定在{low}至{high}之间。"
  no_beta: {en: "The market's, as there are too few prices to measure it.", zh: 股价或指数数据不足，取市场平均水平。}
  weight: {en: "{now} at market value, up to a limit of 30%.", zh: "按市值计为{now}，上限30%。"}
  debt: {en: "The risk-free rate plus {spread} for its leverage.", zh: "无风险利率加{spread}，利差随杠杆而定。"}
  tenth: {en: "Terminal growth, plus a quarter of the third year's lead over it (counted up to growth of 15%).", zh: 永续增长率加第三年超额增速的四分之一（第三年增速以15%为限）。}
  new_capital:
    en: "Halfway from today's return on capital to {cost}, at least that and at most 30%."
    zh: "取当前资本回报率与{cost}的平均，不低于后者且不超过30%。"
  growth_step: {en: Half the five-year standard deviation of growth., zh: 五年增速标准差的一半。}
  margin_step:
    en: The five-year standard deviation, within 5% to 15% of the margin.
    zh: 五年标准差，限定在利润率的5%至15%之间。
  part_of_year: {en: "what falls after the balance sheet of {end}", zh: "{end}资产负债表日之后的部分"}
  years_away: {en: "from the price of {day} to the middle of the period", zh: "自{day}股价日至该期期中"}
  solved: {en: so that the value per share equals the price, zh: 使每股价值等于现价}
refused:
  no_year:
    en: "No forecast or target: the last full year's revenue and profit are not on file."
    zh: 未作盈利预测与估值：缺少最近完整年度的收入与利润。
  old_results:
    en: "No forecast or target: the latest results on file end on {end}. Add newer ones, or date the report {day}."
    zh: "未作盈利预测与估值：最新财报截至{end}，已过时。请补充新财报，或将报告日期设为{day}。"
  eps: {en: "No EPS forecast: no share count is on file.", zh: 未预测每股收益：缺少股本数据。}
  statements:
    en: "No forecast balance sheet or cash flow: the last full year has no figure for {line}."
    zh: "未预测资产负债表与现金流量表：最近完整年度缺少{line}。"
  no_line: {en: "No target: the valuation needs {line}, which is not on file for the last full year.", zh: "未给出目标价：估值所需的{line}缺少最近完整年度数据。"}
  insurer:
    en: "No target: an insurer is valued on embedded value or underwriting results, which we do not model."
    zh: 未给出目标价：保险公司需以内含价值或承保利润估值，本模型不适用。
  reit:
    en: "No target: a REIT is valued on funds from operations and net asset value, which we do not model."
    zh: 未给出目标价：REIT需以FFO与净资产价值估值，本模型不适用。
  loss:
    en: "No target: we forecast a loss, and a value built on a guessed recovery would mislead."
    zh: 未给出目标价：预测期内亏损，现金流折现不适用。
  worthless:
    en: "No target: the forecast leaves no value for shareholders after other claims."
    zh: 未给出目标价：扣除债务等项目后，预测的股权价值不为正。
  spread: {en: "No target: terminal growth is too close to the {name} of {rate}.", zh: "未给出目标价：永续增长率与{name}（{rate}）过于接近。"}
  no_price: {en: "No target: no traded share price is on file.", zh: 未给出目标价：缺少未复权的股价。}
  currencies:
    en: "No target: the shares are priced in {price} and the accounts are in {statements}."
    zh: "未给出目标价：股价以{price}计价，而财报以{statements}编制。"
  early_price:
    en: "No target: the last price, of {day}, is older than the results to {end}."
    zh: "未给出目标价：最新股价（{day}）早于最新财报期末（{end}）。"
  no_shares:
    en: "No target: no share count on file is known to match the price."
    zh: 未给出目标价：缺少与股价口径一致的股本。
  stale_price:
    en: "No target or rating: the last price on file is from {day}. Add newer prices, or date the report that day."
    zh: "未给出目标价与评级：最新股价停留在{day}。请更新股价，或将报告日期设为该日。"
  far_below:
    en: "No target or rating: the value that the company's record supports is far below the share price, so the market is counting on a change that the accounts do not yet show. Set your own assumptions to get a target."
    zh: 未给出目标价与评级：按历史经营外推的价值远在现价之下，市场定价的是报表尚未体现的变化。自行设定假设后可得出目标价。
  far_above:
    en: "No target or rating: the value that the company's record supports is far above the share price, so the market fears something that the accounts do not yet show. Set your own assumptions to get a target."
    zh: 未给出目标价与评级：按历史经营外推的价值远在现价之上，市场定价的是报表尚未体现的变化。自行设定假设后可得出目标价。
notice:
  clamped:
    en: "The language model proposed {asked} for {name}, which was held to its bound of {kept}."
    zh: "语言模型提出的{name}假设（{asked}）超出允许范围，已限定为{kept}。"
  declined:
    en: "Changes proposed by the language model but not made, for want of a known assumption or a reason free of figures: {count}."
    zh: "语言模型提出的{count}项假设调整因项目不存在、缺少理由或理由含未经核对的数字而未予采纳。"
  reported: {en: "The analyst's {id} for {year} was not used, as that year is now reported.", zh: "{year}年已披露，分析师对{id}的该年假设未予采用。"}
  lapsed: {en: "{who} approved another rating, so this one is not approved.", zh: "{who}批准的是另一评级，本评级未经批准。"}
  no_wear:
    en: "Depreciation is not on file and cannot be inferred, so the forecast takes depreciation as {share} of capex."
    zh: "折旧数据缺失且无法倒推，预测中折旧按资本开支的{share}估算。"
  cash_only:
    en: Short-term investments are not on file for the last full year, so the forecast starts from cash alone.
    zh: 未取得最近完整年度的短期投资数据，预测仅以货币资金为起点。
  no_debt: {en: "No borrowings are on file, so the valuation deducts none.", zh: 未见有息负债数据，估值中未作扣除。}
  year_over:
    en: "{year} has ended, but its results are not on file, so it is still shown as a forecast."
    zh: "{year}已结束，但未取得其财报，故仍列为预测值。"
file:
  head:
    en: "Assumptions for {company}, as of {day}. To set a value, remove the # before it and change it; the rest keep following the data. Write 12% as \"12%\" or 0.12. Amounts are in whole currency units."
    zh: "{company}的预测假设，截至{day}。删去行首的#并修改数值即可生效，其余假设继续随数据更新。12%写作\"12%\"或0.12；金额以元为单位。"
  approve:
    en: Your name approves the rating. The approval lapses if the rating is no longer the one named.
    zh: 填写姓名即批准评级；若评级与此处所写不同，批准自动失效。
sheet:
  summary: {en: Summary, zh: 摘要}
  assumptions: {en: Assumptions, zh: 假设}
  income: {en: Income, zh: 利润表}
  balance: {en: Balance sheet, zh: 资产负债表}
  cash: {en: Cash flow, zh: 现金流量表}
  valuation: {en: Valuation, zh: 估值}
  sensitivity: {en: Sensitivity, zh: 敏感性}
  bull: {en: Bull, zh: 乐观}
  bear: {en: Bear, zh: 悲观}
  workings: {en: Workings, zh: 底稿}
  id: {en: Name in the assumptions file, zh: 假设文件中的名称}
  reason: {en: Reason, zh: 依据}
  rating: {en: "Rating, by the scale", zh: 评级（按评级标准）}
  line: {en: Line, zh: 项目}
  period: {en: Period, zh: 期间}
  value: {en: Value, zh: 数值}
  source: {en: Source, zh: 来源}
  guide:
    en: Blue figures are reported, blue on yellow are assumed or solved for, and black are formulas. Amounts and shares are held in whole units and shown in millions.
    zh: 蓝色为披露值，黄底蓝字为假设或倒算值，黑色为公式。金额与股数按原值存储，以百万显示。
