sector_note:
  prices: "样本公司股价"
  sums: "板块数据按整体法计算，各期均为相同的{count}家公司，币种为{currency}；任一公司缺失的科目不予加总。增速为报告口径，含并购影响。样本间交易未作抵销，合计数不代表市场规模。"
  currency: "以下公司报告币种不同，未纳入加总：{names}。"
  period: "以下公司缺少{when}的可比业绩，未纳入加总：{names}。"
  aligned: "{when}按自然年度划分，以下公司取最接近的自身报告期（括号内为期末日）：{names}。"
  unpriced: "以下公司缺少最新股价，未计算涨跌幅：{names}。"
  valued: "板块总市值、市盈率和市净率的样本为{names}，按整体法以总市值除以最近十二个月归母净利润或归母净资产之和，不剔除亏损。"
  traded: "板块指数由当前样本等权构成，每日再平衡。涨跌幅截至{day}，按各自交易币种计算，不含分红。"
  adjusted: "板块指数由当前样本等权构成，每日再平衡。涨跌幅截至{day}，按各自交易币种计算；有复权价的公司含分红，相对价格指数的超额收益因此略偏高。"
  of_index: "{index}{name}"
  week: "周涨跌幅以{day}收盘为起点。"
group:
  dated: "{when}板块整体{clause}"
  stood: "{when}板块整体{clause}"
member:
  is: "{whose}{name}为{level}"
  was: "{whose}{name}为{level:+}"
  others: "{names}等"
  dated: "{whose}{when}{clause}"
  its: ""
  twelve_months: "截至{when}的十二个月"
  grew: "营业收入同比{growth:增长|下降}{growth:abs}"
test:
  growth: 收入增速
  profit_growth: 利润增速
  share_gain: 收入份额变动
  margin_change: 利润率趋势
  roe: ROE
  pe_ttm: 市盈率
  pb: 市净率

stance:
  positive: "看好板块 :: 各项信号总体偏正面，我们看好板块"
  neutral: "对板块持中性观点 :: 各项信号尚未形成合力，我们持中性观点"
  cautious: "对板块持谨慎观点 :: 各项信号总体偏负面，我们持谨慎观点"
  none: "暂不给出板块观点 :: 现有数据尚难支持对板块的判断"
  why_stale: "样本共同的最新报告期为{when}，距今已过久。"
  why_unknown: "现有数据只能算出少数几项信号。"
  for: "我们认为积极因素在于{for}，目前没有信号指向相反方向。"
  against: "我们认为压力在于{against}，目前尚无信号显示转机。"
  no_side: "各项信号均无明确方向。"
  no_value: "板块的历史估值数据不足，观点仅基于业绩。"
  name_positive: 看好
  name_neutral: 中性
  name_cautious: 谨慎
  status: 板块观点，按规则生成
  stale: "板块业绩数据仅更新至{when}。"
  unknown: "样本公司的财务数据过短。"
  both: "我们认为积极因素在于{for}，制约因素在于{against}。"
  tests: "我们从{tests}几个维度为板块打分，读数与阈值见下表。"
  firm: "单个信号变动一档，不会改变这一观点。"
  narrow: "这一观点的余量不大：任一信号{way:转弱|好转}，即转为中性。"
  leaning: "若再有信号{way:好转|转弱}，观点将转为{way:看好|谨慎}。"
  even: "目前各项得分相互抵消，观点短期内不易改变。"
  only_for: "我们认为积极因素在于{for}，但其余信号尚不明朗。"
  only_against: "我们认为压力在于{against}，但其余信号尚未转弱。"
signal:
  growth: "{when}营业收入同比"
  momentum: 收入增速较上期变动
  margin: "归母净利率较上年的相对变动"
  stock: "{name}"
  value: "{name}"
  growth_for: "收入端稳健"
  growth_against: "收入端疲弱"
  momentum_for: 景气度向上
  momentum_against: "景气度趋弱"
  margin_for: "盈利能力向好"
  margin_against: 盈利空间受挤压
  stock_against: 库存积压
  value_for: 估值处于自身历史低位
  value_against: 估值处于自身历史高位
  growth_test: "景气度"
  momentum_test: "边际变化"
  margin_test: "盈利趋势"
  stock_test: "库存"
  value_test: "估值"
  rest_growth: "剔除{who}后的收入增速"
scope:
  alone: "仅一家纳入加总 :: 仅{leader}可纳入板块加总"
  dominated: "{leader}一家独大 :: {leader}在样本中一家独大"
  spread: "格局相对分散 :: 样本中没有占绝对主导的公司"
  covers: "本报告覆盖{names}。"
  mostly: "，板块合计数在很大程度上反映其自身表现"
  outside: "{names}的报告币种或报告期与其余样本不同，未纳入加总。"
demand:
  after: "{clause}，而{when}同比{before:增长|下降}{before:abs}"
  rest: "全年的变动主要集中在{who}。板块整体剔除该公司后的收入增速为{rest}。"
  all_up: "可比公司均实现增长。"
  all_down: "可比公司普遍承压。"
  some_down: "内部分化明显，{names}最近一年已出现收缩。"
  reported: "增速无法计算 :: 缺少上年同期数据，无法判断收入走势"
  flat: "收入端停滞 :: 收入规模基本不变"
  grew: "收入端延续增长 :: 收入端保持增长，节奏平稳"
  fell: "收入端收缩 :: 收入端有所收缩"
  faster: "景气度上行 :: 收入端增长提速，景气度上行"
  slower: "增长动能减弱 :: 收入仍在增长，但动能减弱"
  returned: "收入端重回增长 :: 收入端已走出低谷"
  turned: "景气度转弱 :: 收入端出现下滑"
  easing: "下行压力缓和 :: 收入仍在下滑，但幅度减小"
  deeper: "景气度继续下行 :: 收入端的压力更为明显"
  year: "拉长来看，{when}{clause}"
  gist: "{when}板块整体实现{what}。"
  leap: "内生增速低于表观 :: 板块合计数高估了内生增速"
gaining:
  range: "{first}，表现居首；{last}，排名末位"
  share: "{whose}样本收入份额为{now}，上年收入份额为{before}"
  loser: "与此相对，{clause}"
  leader: "份额向{winner}集中 :: {winner}的领先优势扩大，{loser}流失最多"
  challenger: "{winner}抢占份额 :: {winner}正在抢占份额，{loser}流失最多"
  steady: "格局稳定，{winner}领跑 :: 份额格局基本稳定，{winner}领跑"
  fastest: "{winner}领跑 :: {winner}领跑样本"
  leap: "{winner}规模跃升 :: {winner}规模跃升，我们认为可能与并表有关，不宜视为份额竞争的结果"
profit_pool:
  range: "{first}，为样本之首；{last}，居于末位"
  share: "{whose}样本利润份额为{profit}，样本收入份额为{sales}。"
  losing: "{names}最近一年尚未盈利。"
  outsized: "利润向{top}集中 :: 利润比收入更向{top}集中"
  with_scale: "利润分布与规模一致 :: 利润分布与规模大体一致，{top}居首"
  margins: "{top}盈利能力领先 :: {top}的盈利能力领先"
  margin: "归母净利率为{level}"
group_profit:
  steady: "利润与收入同步 :: 板块利润与收入基本同步"
  moved: "盈利能力{way:增强|走弱} :: 板块盈利能力{way:增强|走弱}"
  gross: "我们认为变化主要发生在毛利端，即价格与成本层面。"
  below: "我们认为变化主要发生在费用及其他损益层面，而非价格与成本。"
cycle:
  stocking: "库存累积 :: 库存的累积快于需求"
  thinning: "蓄水池变浅 :: 预收款未能跟上业务规模"
  investing: "投资先于需求 :: 板块投资力度强于需求"
  calm: "供给有序 :: 报表未显示供给过剩的迹象"
  inventory_ahead: "库存节奏明显超前，我们认为一旦需求转弱，去库压力将会显现。"
  inventory_level: "我们认为库存与业务规模大体匹配。"
  inventory_behind: "我们认为库存相对业务规模更为精简。"
  contract_liabilities_ahead: "我们认为预收款为后续业绩提供了缓冲。"
  contract_liabilities_level: "我们认为预收款的缓冲作用变化不大。"
  contract_liabilities_behind: "我们认为预收款这一蓄水池相对变浅。"
  capex_ahead: "我们认为这一投资强度需要需求持续配合。"
  capex_level: "我们认为投资节奏没有明显变化。"
  capex_behind: "我们认为投资趋于克制，新增供给将较为有限。"
  gist: "{when}板块整体{what}。"
group_lending:
  moved: "业务规模{way:扩张|收缩} :: 业务规模{way:继续扩张|有所收缩}"
priced_in:
  multiple: "{name}为{level}"
  now: "按整体法计算，板块整体{what}。"
  history: "{since.year}年{since.month}月以来，{name}为{median}，当前{rank}为{place}。"
  reversion: "按现有业绩，{name}为{back:+}。"
  against_profit: "板块整体近一年涨跌幅为{year}，而{when}归母净利润同比{growth:增长|下降}{growth:abs}。"
  reads_ahead: "我们认为市场已在为尚未兑现的业绩定价。"
  reads_behind: "我们认为市场在怀疑现有业绩的持续性。"
  reads_level: "我们认为股价表现与业绩大体匹配。"
  range: "个股方面，{low}，{high}，分居两端"
  priced: "估值历史较短 :: 估值历史较短，尚难判断高低"
  cheap: "估值处于历史低位 :: 板块估值已回落至自身历史的低位区间"
  fair: "估值处于历史中枢 :: 板块估值处于自身历史中枢附近"
  dear: "估值已计入较多乐观预期 :: 板块估值处于自身历史高位"
  ahead: "股价走在业绩之前 :: 股价走在了业绩之前"
  behind: "股价已计入悲观预期 :: 股价已在计入更悲观的预期"
  level: "股价跟随业绩 :: 股价大体跟随业绩"
  short: "区间较短，未覆盖完整周期，故不计入板块观点。"
  cheap_lately: "估值处于近期区间低位 :: 板块估值处于近期区间的低位"
  fair_lately: "估值处于近期区间中部 :: 板块估值处于近期区间的中部"
  dear_lately: "估值处于近期区间高位 :: 板块估值处于近期区间的高位"
  gist: "板块整体{name}为{level}"
  gist_against: "{clause}，{name}为{median}"
  without: "{names}无法计算估值，未计入板块估值。"
  year: "板块整体近一年涨跌幅为{year}。"
picks:
  these: "板块内优选{names} :: 综合排名看，{names}居前"
  rule: "我们按{tests}对盈利的公司分别排名，取综合名次靠前者。"
  no_value: "有估值数据的公司过少，决策前需另行核对估值。"
  last: "{who}排名末位。"
  strength: "{who}{what}"
  leads: "在{tests}上排名居首"
  ranks_well: "在{tests}上排名靠前"
  weakness: "{who}在排名中的短板是{test}。"
  first_pick: "{who} :: 首选{who}"
  second_pick: "{who} :: 次选{who}"
  third_pick: "{who} :: 此外关注{who}"
  unpriced: "该排名未考虑估值。"
sector_risks:
  these: "风险提示 :: 可能推翻我们判断的因素"
sector_risk:
  leader: "{who}经营波动 :: 板块合计数高度依赖{who}，我们认为其一旦失速，其余公司难以弥补。"
  growth_for: "需求转弱 :: 若增速跌破信号表中的阈值，收入端对观点的支撑将不再成立。"
  growth_against: "下行期的长度 :: 我们认为需要看到需求止跌，才能确认底部。"
  momentum_against: "景气度继续走弱 :: 若动能继续减弱，我们认为压力将向利润率传导。"
  margin_for: "竞争加剧 :: 较好的回报会吸引竞争，我们认为不宜将利润率的改善线性外推。"
  margin_against: "利润率的压力 :: 若盈利空间继续受挤压，我们认为规模增长将难以转化为利润。"
  stock_against: "库存积压 :: 若新增库存消化不畅，可能出现降价或减值。"
  value_against: "估值回落 :: 在当前估值下，我们认为即使业绩稳健也可能令市场失望。"
  credit: "资产质量 :: 现有数据未覆盖不良贷款与资本充足情况，需另行核查。"
  dated: "业绩数据的时效 :: 样本共同的最新报告期为{when}，此后的经营情况可能已有变化。"
  mover: "{who}的变动能否持续 :: 板块合计数的变动主要集中在{who}，需核实其中是否含有并表范围的变化。"
  old_prices: "股价数据的时效 :: 股价数据截至{day}，涨跌幅与估值需重新核对。"

week:
  own: "板块整体周涨跌幅为{own:+}"
  against: "{clause}，同期{name}为{index:+}"
  year: "板块整体年初至今涨跌幅为{year:+}"
  year_against: "{clause}，{name}为{index:+}"
  turned: "相对表现由上周的{way:跑输转为跑赢|跑赢转为跑输}。"
  again: "上周板块同样{way:跑赢|跑输}大盘。"
  run: "板块{way:跑赢|跑输}大盘已持续至少一个月。"
  first: "板块表现好于我们跟踪的全部指数与基金。"
  last: "板块表现弱于我们跟踪的全部指数与基金。"
  after: "在我们跟踪的指数与基金中，板块排在{names}之后。"
  up: "板块收涨 :: 本周板块收涨"
  down: "板块收跌 :: 本周板块收跌"
  flat: "板块横盘 :: 本周板块横盘整理"
  up_ahead: "板块收涨，跑赢大盘 :: 本周板块收涨，跑赢大盘"
  up_level: "板块随大盘收涨 :: 本周板块随大盘收涨"
  up_behind: "板块收涨但跑输大盘 :: 本周板块收涨，但跑输大盘"
  down_ahead: "板块收跌但相对抗跌 :: 本周板块收跌，但相对大盘抗跌"
  down_level: "板块随大盘调整 :: 本周板块随大盘调整"
  down_behind: "板块调整，跑输大盘 :: 本周板块调整，跑输大盘"
  flat_ahead: "板块横盘，跑赢大盘 :: 本周大盘走弱，板块表现平稳"
  flat_level: "板块与大盘均横盘 :: 本周板块与大盘均横盘整理"
  flat_behind: "板块横盘，跑输大盘 :: 本周板块横盘，跑输大盘"
  excess: "，周超额收益为{excess:+}"
movers:
  year: "拉长来看，{best}，{worst}，分居首尾"
  all_up: "{best}领涨 :: 个股全线收涨，{best}领涨"
  all_down: "{worst}领跌 :: 个股全线收跌，{worst}领跌"
  mixed: "{best}领涨 :: 个股表现分化，{best}居首，{worst}垫底"
  gist: "个股方面，{first}的周涨跌幅为{top:+}，居首；{last}的周涨跌幅为{bottom:+}，居末。"
week_results:
  filed: "{names}披露业绩 :: 本周{names}披露业绩"
tracker:
  reading: "{name}为{pace}"
  steady: "行业数据平稳 :: 最新行业数据与此前几期相近"
  see: "最新读数见下表。"
  levels: "行业数据 :: 现有行业数据缺少上年同期读数，暂难判断趋势"
  dated: "数据截至{when}。"
  latest: "行业数据 :: 最新行业数据"
  moved: "行业数据边际{way:改善|走弱} :: 最新行业数据较此前几期{way:改善|走弱}"
  gist: "具体来看，{clause}"
series:
  DGS10: 美国10年期国债收益率
  DGS2: 美国2年期国债收益率
  FEDFUNDS: 联邦基金利率
  UNRATE: 美国失业率
  CPIAUCSL: 美国CPI
  level: "{name}当月值"
  growth: "{name}同比增速"
  growth_to_date: "{name}累计同比增速"
  month: "{on.year}年{on.month}月"
  day: "{on}"

sector_exhibit:
  ranking: "{name}：{first}居首，{last}居末"
  by_member: "各公司{name}"
  own_years: 各公司取与板块报告期最接近的十二个月。
  ends: 仅列示排名首尾的公司。
  shares: 各公司的利润份额与收入份额
  scatter: 收入增速与净利率的分布
  index: 板块指数走势
  index_against: "板块与{index}走势"
  multiple: "板块整体{name}为{level}"
  median: 中位数
  band: 整体法，按当日已披露的业绩计算；阴影为30%至70%分位区间。
  indices: 板块与各指数、基金的周涨跌幅
  excess: 板块相对基准的逐周超额收益
  week: "{day.month}/{day.day}"
sector_table:
  constituents: "样本公司 :: 营业收入为所示截止日前十二个月的数据，按各自报告币种列示。"
  summed: 纳入加总
  compared: 仅作比较
  stale: 业绩过旧
  operating: "样本公司经营指标对比 :: 各公司取与板块报告期最接近的十二个月。"
  valuation: "股价表现与估值 :: 估值按各公司最新业绩计算。"
  prices: 个股涨跌幅与估值
  returns: "区间涨跌幅 :: 板块为样本等权。"
  stance: "板块观点的判断信号 :: 得分合计不低于+2为看好，不高于-2为谨慎，其余为中性。阈值为经验设定，未经回测。"
  picks: "个股排名 :: 括号内为名次，估值越低名次越靠前。取平均名次的前一半（至多三家），并列时ROE高者优先。亏损、业绩过旧、无最新股价或缺少所用指标的公司不参与排名。"
  tracker: "最新数据 :: 日度数据的上期为一周前。原文件未注明单位的，不标单位。"
column:
  company: 公司
  code: 代码
  year_to: 截止日
  status: 口径
  revenue: 营业收入
  group_share: 份额
  market_cap: 总市值
  price: "股价"
  growth: 收入同比
  profit_growth: 利润同比
  margin_change: 净利率同比
  gross_margin: 毛利率
  operating_margin: 营业利润率
  net_margin: 净利率
  roe: ROE
  liabilities_to_assets: 资产负债率
  pe_ttm: PE(TTM)
  pb: PB
  return_1w: 本周
  return_1m: 近一月
  return_ytd: 年初至今
  return_1y: 近一年
  group: 板块
  excess: 超额收益
  members: 样本数量
  yearly: "{name}TTM"
  preferred: 优选
  signal: 信号
  reading: 读数
  for: 加分
  against: 减分
  vote: 得分
  score: 平均名次
  series: 指标
  date: 日期
  latest: 最新值
  on_previous: 较上期
  on_year: 较上年
  points: pct
  some: "{label}（{some}家）"
  priced_on: "股价日期"
macro:
  these: "宏观背景 :: 宏观背景"
results_due:
  these: "业绩披露临近 :: 未来几周将有公司披露业绩"
  dates: "参照上年的披露时间或法定期限，预计披露日为：{days}。"
  by: "{who}（{day.month}月{day.day}日前后）"
lacks:
  tracker: "market/ 中没有最新的行业数据（产量、价格、产能），供需判断仅依据样本公司的报表。"
  picks: "同时具备盈利、最新业绩和最新股价的公司不足两家，故未给出优选个股。"
