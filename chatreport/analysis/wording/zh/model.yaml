forecast:  # "headline :: claim"
  year: "{label}"
  faster: "预计增长提速 :: 我们预计{first}增长提速"
  slower: "预计增长趋缓 :: 我们预计{first}增长趋缓"
  steady: "预计增长平稳 :: 我们预计{first}延续上年的增长节奏"
  growth: "预计保持增长 :: 我们预计{first}保持增长"
  recovery: "预计重回增长 :: 我们预计{first}重回增长"
  dip: "预计短期承压、其后修复 :: 我们预计{first}承压，至{last}恢复增长"
  decline: "预计仍将承压 :: 我们预计至{last}仍难恢复增长"
  loss: "预计出现亏损 :: 我们预计{first}将亏损"
  run: "我们预计{years}{what}。"
  line: "{name}分别为{values}"
  pace: "其中，预计{first}营业收入同比{growth:增长|下降}{growth:abs}。"
  rest: "据此推算，年内剩余期间隐含增速为{growth}。"
assumptions:
  record: "预测以历史经营为基础 :: 各项假设均取自公司自身的历史与年内表现"
  views: "部分假设有所调整 :: 假设以公司历史表现为起点，调整之处均已注明"
  margin: "我们预计{years}{name}分别为{values}。{year}{name}为{past}。"
  tax: "我们预计{last}{name}为{rate}。"
  analyst: "表中注明之处采用分析师的假设。"
  chief: "语言模型提出的调整均限定在预设范围内。"
revisions:
  moved: "{way:上调|下调}盈利预测 :: 我们{way:上调|下调}盈利预测"
  mixed: "调整盈利预测 :: 我们调整盈利预测"
  kept: "维持盈利预测 :: 我们维持盈利预测"
  revenue_revision: "收入预测调整幅度为{move:+}"
  profit_revision: "利润预测调整幅度为{move:+}"
  since: "与{day:%Y年%-m月%-d日}的前次报告对照，{year}{what}。"
  same: "自{day:%Y年%-m月%-d日}的前次报告以来，我们对{year}的判断没有实质变化。"
valuation:
  flows: "采用现金流折现估值 :: 按现金流折现，每股内在价值为{value}"
  book: "采用PB-ROE估值 :: 按PB-ROE方法，每股内在价值为{value}"
  rates: "WACC为{wacc}，永续增长率为{terminal_growth}。"
  bridge: "DCF企业价值为{enterprise_value}；计入现金与负债后，DCF股权价值为{equity_value}。"
  returns: "可持续ROE为{sustainable_roe}，股权成本为{cost_of_equity}，对应合理市净率{target_pb}；普通股每股净资产为{valued_book}。"
  rolled: "按股权成本滚动一年并扣除股利，得到目标价{target_price}。"
  multiples: "目标市盈率为{target_pe}，现价对应的预测市盈率为{forward_pe}。"
  distant: "终值占比为{share}，估值对折现率与永续假设较为敏感。"
no_target:
  refused: "暂不给予目标价 :: 我们暂不给予目标价与评级"
scenarios:
  within: "现价处于情景区间之内 :: 现价处于悲观与乐观情景之间"
  above: "现价已超出情景区间 :: 即便在乐观情景下，估值也不及现价"
  below: "现价已跌出情景区间 :: 即便在悲观情景下，估值也在现价之上"
  values: "乐观情形估值为{bull}，悲观情形估值为{bear}。"
  method: "两种情景同时调整增长与盈利假设，幅度取自公司自身的历史波动；我们不为其赋予概率。"
implied:
  apart: "市场定价比我们更{way:乐观|谨慎} :: 市场定价比我们的假设更{way:乐观|谨慎}"
  level: "市场定价与我们的假设相近 :: 市场定价与我们的假设相近"
  implied_growth: "由现价倒算，隐含十年复合增速为{implied_growth}；模型十年复合增速为{assumed_growth}。"
  implied_roe: "由现价倒算，隐含ROE为{implied_roe}；可持续ROE为{sustainable_roe}。"
  brief: "现价对应{name}{priced}，{own}为{assumed}。"
  rate: "按我们的现金流计算，隐含折现率为{implied_return}；WACC为{wacc}。"
rating:
  first: "给予“{rating}”评级 :: 给予“{rating}”评级"
  kept: "维持“{rating}”评级 :: 维持“{rating}”评级"
  raised: "上调至“{rating}”评级 :: 上调至“{rating}”评级"
  cut: "下调至“{rating}”评级 :: 下调至“{rating}”评级"
  target: "目标价为{target}。最新股价为{price}，目标涨幅为{upside:+}。"
  prior: "前次目标价为{prior}。"
  brief: "目标价{target}，对应目标涨幅{upside:+}。"
  brief_prior: "前次目标价{prior}。"
  implied: "评级按所附标准由模型得出，尚未经分析师批准。"
  approved: "评级按所附标准得出，已经批准。"
call:
  unrated: 未评级
  refused: 暂不给予目标价
  none: 无
  target: 目标价
  prior: 前次目标价
  upside: 目标涨幅
  implied: 模型得出，未经批准
  approved: "{who}批准"
  first: "首次 · {whose}"
  kept: "维持 · {whose}"
  raised: "由{before}上调 · {whose}"
  cut: "由{before}下调 · {whose}"
scale:
  title: 评级标准
  source: ChatReport
  rating: 评级
  note: "目标价期限为12个月。评级标准：涨幅不低于{buy:.0%}为买入，跌幅不小于{sell:.0%}为卖出，其间为中性。"
  meaning: 12个月目标价相对现价
  buy: "涨幅不低于{buy:.0%}"
  hold: "涨幅低于{buy:.0%}，且跌幅小于{sell:.0%}"
  sell: "跌幅不小于{sell:.0%}"
model:
  source: "{source}及预测"
  estimates: 财务摘要与盈利预测
  eps_basis: 每股收益按各年稀释股本计算。
  priced: "估值倍数按{day:%Y年%-m月%-d日}股价计算。"
  trend: "{name}及预测"
  assumptions: 关键假设及依据
  other_assumptions: 其余假设见model.xlsx。
  reason: 依据
  segments: 分业务收入预测
  income: 利润表
  balance: 资产负债表
  cash: 现金流量表
  shares: 股数单位为百万股。
  revisions: 盈利预测调整
  old: "{year}原值"
  new: "{year}新值"
  change: 变动
  earlier: "原值取自{day:%Y年%-m月%-d日}的前次报告。"
  dcf: 现金流折现
  dcf_note: 第三年之后，增速与再投资率逐年过渡至长期水平，利润率保持不变。首年仅计入最新资产负债表日之后的部分。现金流自各期期中折现至股价日。
  rates: 折现率与长期假设
  value: 数值
  step: 算法
  flows_to_target: 从现金流到目标价
  flows_to_value: 从现金流到每股价值
  book_to_target: 从净资产与ROE到目标价
  book_to_value: 从净资产与ROE到每股价值
  sensitivity: "{result}对{down}（纵）与{across}（横）的敏感性"
  scenarios: 情景分析
  scenarios_note: "乐观与悲观情景下，各年增速分别增减{growth}，利润率分别增减{margin}（均为绝对值）。"
  in_year: "{year}{name}"
  bear: 悲观
  base: 基准
  bull: 乐观
  ranges: 各方法的每股估值区间
  ranges_note: 倍数区间取上下四分位，按已披露业绩计算；仅作交叉验证，不计入目标价。
  range_rates: 我们的估值（参数上下一档）
  range_cases: 悲观至乐观情景
  range_peers: "按可比公司{name}"
  range_history: "按自身历史{name}"
  range_year: 52周股价区间
  low: 低
  middle: 中
  high: 高
step:
  cost_of_equity: 无风险利率 + 贝塔系数 × 股权风险溢价，另加表中所列溢价。
  wacc: 股权成本与税后债务成本（按第三年税率）加权平均。
  unlevered: 无有息负债，等于股权成本。
  horizon_value: 各年折现值之和
  terminal_value: 第十年税后经营利润 × (1 + g) × (1 − g / 新增资本回报率) / (WACC − g) 的现值；g为永续增长率
  enterprise_value: 以上两项之和
  latest_liquid_assets: "加，{day:%Y-%m-%d}余额"
  latest_long_term_investments: "加，{day:%Y-%m-%d}余额"
  latest_equity: "{day:%Y-%m-%d}余额"
  less: "减，{day:%Y-%m-%d}余额"
  minority_value: 减，按第三年少数股东损益占比计
  equity_value: 归属普通股股东的价值
  valued_shares: 百万股
  valued_book: 普通股权益 / 股本
  sustainable_roe: 三年预测值的平均
  target_pb: (ROE − 永续增长率) / (股权成本 − 永续增长率)
  fair_value_flows: 股权价值 / 股本
  fair_value_book: 合理市净率 × 每股净资产
  dividend_ahead: 首个预测年度分红 / 股本
  target_price: 每股内在价值 × (1 + 股权成本) − 每股股利
  price: "{day:%Y-%m-%d}股价"
  upside: 目标价 / 股价 − 1
