# The checker's Chinese. The keys are those of en.yaml, and the two are merged, because drafts mix the languages.

phrases:
  up: >-
    增长, 增加, 上升, 提升, 提高, 上涨, 上行, 增, 升, 涨, 大增, 微增, 略增, 高增, 回升, 攀升, 扩大, 扩张, 走高, 抬升, 激增, 劲增, 正增长,
    增厚, 多赚, 多增, 增收, 成长
  down: >-
    下降, 减少, 下滑, 降低, 下跌, 下行, 回落, 降, 减, 跌, 微降, 略降, 大降, 收窄, 缩小, 收缩, 萎缩, 走低, 负增长, 降幅, 跌幅, 减幅, 锐减, 缩减
  better: 改善, 好转, 优化
  worse: 恶化, 转弱
  flat: 持平, 不变
  growth: 增速, 增幅, 增长率, 涨幅, 变动, 变化, 增减, 变动比例, 增长速度
  compound: 复合增速, 复合增长率, 复合增长, 复合年增长率, 复合年均增长率, 年复合增速, 年复合增长率, 年均复合增速, 年均复合增长率, 年均复合增长
  quicker: 加快, 加速, 提速
  slacker: 放缓, 减速, 降速, 趋缓
  faster: 快于
  slower: 慢于
  to_profit: 扭亏, 扭亏为盈, 转正, 由亏转盈, 转盈
  to_loss: 转亏, 由盈转亏, 转负, 转为亏损
  loss_narrowed: 减亏
  loss_widened: 增亏
  highest: 最高, 高点, 最高水平, 最高值
  lowest: 最低, 低点, 最低水平, 最低值
  fastest: 最快
  slowest: 最慢
  record: 新高, 历史新高, 历史最高, 历史最好, 创纪录
  record_low: 新低, 历史新低, 历史最低
  since: 以来
  beat: 超预期, 超出预期, 好于预期
  miss: 不及预期, 逊于预期
  above: 高于, 达到或高于, 超出, 好于, 优于
  below: 低于, 不及, 逊于
  in_line: 符合
  guidance: 指引, 业绩预告, 经营目标, 预算
  consensus: 一致预期, 市场预期, 预期
  estimate: 我们预计, 我们预测, 我们的预测, 我们假设, 盈利预测, 我们预期
  forecast: 预计, 预测, 预估, 估计, 有望, 将, 或将, 可能, 计划, 目标, 力争, 若, 如果, 假设, 风险, 展望, 关注, 拟, 能否, 是否, 未来, 预增, 预减, 预亏, 情景下
  opinion: 我们认为, 我们判断, 我们推测, 我们估计, 我们理解, 在我们看来, 我们倾向于认为
  negation: 未, 没有, 并未, 并非, 未能, 难以
  adjusted: >-
    经调整, 调整后, 剔除, 扣除, 不含, 可比口径, 年化, 复合, 年均, 平均, 母公司, 集团, 还原, 备考, 单位, 人均, 吨
  component: 影响, 包括, 包含, 拖累, 增量
  share: 占比, 比重, 贡献
  as_share: 占
  per_share: /股, 每股
  whole: 公司, 本公司, 整体, 合并, 上市公司, 总体
  topic: 分产品, 分地区, 分区域, 分渠道, 分业务, 分行业, 分板块, 分部看
  respectively: 分别, 依次
  affiliate: 子公司, 持股, 参股, 控股子公司, 合营, 联营, 收购, 标的, 旗下, 下属, 有限公司, 交易, 注入, 承诺
  sector: 行业, 同业, 同行, 全国, 业务, 平台, 板块, 产业
  pronoun: 这, 该指标, 其
  reports: 实现, 录得, 取得, 完成, 创造
  versus: 较, 比, 相比, 相较, 相较于, 对比, 对照, 相对
  from: 从, 由, 自
  to: 至, 到, 达, 达到, 高达
  and: 与, 和, 及, 以及, 、
  link: 而, 但, 但是, 同时, 且, 并, 其中, 此外, 另外
  about: 约, 大约, 约为, 约合
  nearly: 近, 接近, 将近
  over: 超, 超过, 迈上, 站上, 迈过, 跨过, 逾, 突破, 至少, 不低于
  under: 不足, 不到, 不超过
  minus: 负
  rating: 评级, 维持, 给予, 首次覆盖
  filler: >-
    的, 了, 为, 是, 在, 于, 内, 共, 共计, 合计, 累计, 最终, 对应, 测算, 据此, 并表后, 全面摊薄, 摊薄, 各, 均, 也, 亦, 则, 仍, 已, 再, 又, 仅, 有所, 略有, 略, 小幅, 大幅, 明显, 显著,
    持续, 继续, 进一步, 稳步, 稳健, 快速, 保持, 基本, 水平, 金额, 余额, 规模, 总额, 净额, 方面, 来看, 看, 端, 截至, 截止, 止, 报告期, 报告期内, 报告期末, 本期,
    期末, 期内, 当期, 本报告期, 末, 底, 事件, 事项, 公告, 发布, 披露, 显示, 我们, 对, 人民币, 年, 季度报告, 报告, 合, 迅速, 不断, 略微, 同步, 创, 创下, 再创, 单, 折合, 即, 当前, 最新, 目前, 收于, 报,
    同期, 账上, 表现, 强劲, 亮眼, 良好, 稳定, 依然, 依旧, 逆势, 高速, 记录, 中值, 比例, 幅度, 度, 实际, 主要, 相应, 之, 年报, 季报, 中报,
    双双, 交出, 成绩单, 收官, 回顾, 账面价值, 首次, 模型得出, 未经批准, 数值, 数额, 台阶, 大关, 关口, 出现, 发生, 分别实现, 顺利, 圆满, 较快, 再度, 延续, 呈现, 稳中有升, 处于, 约计, 数据, 财报, 期间, 其间, 全年来看
  word: 触发条件, 情景, 合同, 期间费用, 增值税, 增持, 减持, 减值, 升级, 现金流, 收入确认, 市值管理, 市场份额, 销量, 产量, 股比, 比较

names:
  营收: [revenue, total_operating_revenue]
  收入: [revenue, total_operating_revenue]
  销售收入: [revenue, total_operating_revenue]
  净利润: [net_income_total, net_income]
  净利: [net_income, net_income_total]
  业绩: [net_income]
  总收入: [total_operating_revenue, revenue]
  总营收: [total_operating_revenue, revenue]
  研发投入: [rd_expense]
  研发支出: [rd_expense]
  负债总额: [total_liabilities]
  资产规模: [total_assets]
  股东权益: [total_equity, equity]
  所有者权益: [total_equity, equity]
  净资产: [equity, total_equity]
  资本支出: [capex]
  经营利润: [operating_income]
  经营利润率: [operating_margin]
  归母: [net_income]
  利润: [net_income, net_income_total, pretax_income, operating_income]
  利润率: [net_margin, operating_margin, gross_margin]
  盈利能力: [net_margin, operating_margin, gross_margin]
  每股收益: [eps_basic, eps_diluted]
  每股盈利: [eps_basic, eps_diluted]
  摊薄每股收益: [eps_diluted, eps_basic]
  主营收入: [revenue]
  资产总额: [total_assets]
  净利息收入: [net_interest_income]
  扣非: [net_income_recurring]
  综合毛利率: [gross_margin]
  销售毛利率: [gross_margin]
  销售净利率: [net_margin]
  净利润率: [net_margin]
  归母净利润率: [net_margin]
  三项费用率: [period_expense_ratio]
  三费率: [period_expense_ratio]
  预收账款: [contract_liabilities]
  预收款项: [contract_liabilities]
  预收款: [contract_liabilities]
  净资产收益率: [roe, roe_weighted]
  ROE: [roe, roe_weighted]
  净赚: [net_income]
  纯利: [net_income]
  营业额: [revenue]
  库存: [inventory]
  税率: [tax_rate]
  所得税率: [tax_rate]
  实际税率: [tax_rate]
  每股赚: [eps_basic, eps_diluted]
  PE: [pe_ttm]
  "{归属|归}于{|母公司|上市公司|上市|公司|本公司|本行}{|股东|所有者}的{净利润|净利|利润}": [net_income]
  "归属于{母公司|上市公司|本行}普通股股东的净利润": [net_income_common, net_income]
  "{归母|股东应占}{利润|净利润|溢利|业绩}": [net_income]
  "归属于{母公司|上市公司}{|股东|所有者}的{净资产|权益|所有者权益}": [equity]
  "{扣非|扣除非|扣除非经常性损益|扣除非经常损益|扣非经常性损益}{|后}的{|归母|归属于母公司|归属于上市公司股东的}{净利润|净利|利润}": [net_income_recurring]
  "{归母|归属于母公司|归属于母公司股东的|归属于上市公司股东的}{扣非|扣除非经常性损益}{|后}的{净利润|净利}": [net_income_recurring]
  "扣非{后|归母|业绩}": [net_income_recurring]
  "{经营|经营性|经营活动|经营活动产生的}{现金流|现金流量|净现金流|净现金流量|现金流净额|现金流量净额|现金净流量|现金净流入|现金净额|现金流净流入}": [operating_cash_flow]
  "{投资活动|投资活动产生的|投资性}{现金流|现金流净额|现金流量净额}": [investing_cash_flow]
  "{筹资活动|筹资活动产生的|筹资性}{现金流|现金流净额|现金流量净额}": [financing_cash_flow]
  "{在手现金|现金储备|现金及现金等价物}": [cash, liquid_assets]
  "{贷款|总贷款|贷款及垫款|客户贷款}": [loans]
  "{存款|总存款|客户存款}": [deposits]
  非息收入: [noninterest_income]
  费用率: [period_expense_ratio]
  负债率: [liabilities_to_assets]
  研发费率: [rd_ratio]
  "{现价|当前股价}": [price]
  PB: [pb]
losses:
  "{经营|经营性|经营活动}{现金净流出|现金流净流出|净现金流出}": [operating_cash_flow]
  净利润亏损: [net_income, net_income_total]
  归母净利润亏损: [net_income]
  亏损: [net_income, net_income_total]
  净亏损: [net_income, net_income_total]
  归母净亏损: [net_income]
  "{营业|营业利润|经营}亏损": [operating_income]
  每股亏损: [eps_basic, eps_diluted]

ratings:
  buy: 买入, 强烈推荐, 强推, 推荐, 跑赢行业, 优于大市
  add: 增持, 谨慎推荐, 审慎推荐
  hold: 中性, 持有
  sell: 卖出, 减持, 回避

periods:
  - {match: "(?P<year>{YEAR}|[012]\\d) ?(?:年度?|财年)(?: ?全年|年?报)?"}
  - {match: "(?P<year>[012]\\d)(?:(?= ?全年)|(?=(?:[/、][012]\\d)+ ?年))"}
  - {match: "(?P<year>{YEAR}|[012]\\d) ?年? ?[-–—~至到] ?(?P<last_year>{YEAR}|[012]\\d) ?年"}
  - {match: "最[新近]一?个?季度", quarters: 1, latest: true}
  - {match: "(?:(?P<year>{YEAR}|\\d\\d) ?年? ?)?(?:Q1 ?[-~] ?Q?|1Q? ?[-~] ?(?=\\dQ))(?P<through>[2-4])Q?"}
  - {match: "1 ?[-~] ?(?P<through>[2-4])Q(?P<year>{YEAR}|\\d\\d)年?"}
  - {match: "(?:4|7|10) ?[-~—至] ?(?P<month>6|9|12) ?月份?", quarters: 1}
  - {match: "前 ?(?P<through>[两二三23]) ?个?季度?|[1一] ?[-~至] ?(?P<quarter>[3三]) ?季度", to_date: true}
  - {match: "[三3] ?季报", quarter: 3, quarters: 3}
  - {match: "单?第? ?(?P<quarter>[一二三四1-4]) ?季[度报]?(?:单季度?)?", quarters: 1}
  - {match: "上半年度?|中期(?![分现利股票])|半年度?报?|中报", half: 1}
  - {match: "下半年", half: 2}
  - {match: "(?:1 ?月? ?[-~—至] ?|前 ?)(?P<months>3|6|9|12) ?个?月份?", to_date: true}
  - {match: "(?:(?P<year>{YEAR}|[012]\\d) ?年 ?)?(?P<month>1[0-2]|0?[1-9]) ?月份?(?: ?(?P<day>[0-3]?\\d) ?日)?"}
  - {match: "(?:过去|最近|近)?(?:十二|12) ?个月|(?:过去|最近)四个季度", quarters: 4, trailing: true}
  - {match: "年初至今|年初至报告期末|年初以来", to_date: true}
  - {match: "单季度?|本季度?|当季|季度", quarters: 1}
  - {match: "全年|本年度?|年度", quarters: 4}
  - {match: "今年"}
  - {match: "年[末底]", quarter: 4}
  - {match: "(?:上年|去年)度?同期|一年前|上期", shift: -4}
  - {match: "(?:上年|去年)度?", shift: -4, vague: true}
  - {match: "上一?个?季度?|前一季度?", shift: -1}
  - {match: "明年", shift: 4, forecast: true}
  - {match: "年初|期初|(?:上年度?|去年)年?[末底]|上期期?末", opening: true}
bases:
  - {match: "同比|按年|同(?=[增减降升+-]|[/、]?环比)", shift: -4}
  - {match: "环比|按季|环(?=[增减降升+-])", shift: -1}
spans:
  - {match: "(?:近|过去|最近|未来)? ?(?P<count>\\d{1,2}|[两二三四五六七八九十]{1,3}) ?个季度(?:以来|来)?", each: 1}
  - {match: "(?:近|过去|最近|未来) ?(?P<count>\\d{1,2}|[两二三四五六七八九十]{1,3}) ?年(?:以来|来)?", each: 4}
  - {match: "(?P<count>\\d|[两二三四五六七八九十]{1,3}) ?年(?:以来|来)?", each: 4}
streaks:
  - {match: "连续第? ?(?P<count>\\d{1,2}|[两二三四五六七八九十]{1,3}) ?个?季度", each: 1}
  - {match: "连续第? ?(?P<count>\\d{1,2}|[两二三四五六七八九十]{1,3}) ?年", each: 4}
cut_off: 数据截至
period_glue: " *的? *"
loose_names: 研发投入, 研发支出, 资产规模, 库存, 税率, 在手现金, 现金储备, 现金及现金等价物, 贷款, 存款, 负债率, 费用率
actual_headers: 实际, 本期, 本报告期, 金额, 期末, 本报告期末
# These tie the words before a name to it: 系列酒的收入.
attributives: 的, 对应
# After a figure, these make it an aim.
aims: 目标
# Names of a line that, before another name, adjust that one: 扣非EPS.
adjusted_names: 扣非, 扣非后
move_nouns: 增长, 提升, 下降, 下滑, 降幅, 跌幅, 负增长
note_labels: "注:"
suppositions: 触发条件, 情景, 假设, 风险
bare_margins: 利润率, 费用率
part_nouns: 渠道, 业务, 板块, 地区, 市场, 产品, 分部
modals: 风险, 关注, 目标
past: 已, 了, 录得
# Names for the results as a whole.
results: 业绩
source_headings: 资料来源, 来源, 参考文献, 引用来源
# What prose drops from a listed name: 贵州茅台 is 茅台, and 伊利股份 is 伊利.
name_affixes: "^(?:贵州|山西|泸州|江苏|浙江|山东|四川|广东|上海|北京|深圳|安徽|福建|云南|重庆)|(?:股份|集团|控股|[AB])$"
market_views: 一致预期, 市场预期
# Of the words for an adjusted figure, those that govern the rest of their sentence.
governing: 剔除, 扣除, 不含, 经调整, 调整后, 可比口径, 还原, 备考
members:
  - {match: "(?P<count>\\d{1,3})(?= ?家)"}
not_figures:
  - {match: "(?:沪深|中证|上证|深证|科创|标普|国证|纳斯达克) ?\\d{2,4}(?:ETF)?"}
  - {match: "(?:图表|图|表|附注|注|第) ?\\d+(?:[.-]\\d+)*|\\d+ ?(?:度|ml|个月|周|号|日)|(?<![\\d.(/-])\\d{1,2}(?:\\)|、(?!\\d))|\\d+ ?[-~] ?\\d+ ?个月"}
  - {match: "(?:十[二三四五]五|万一|千万(?=[不别要])|一成不变|百年|千元(?=价)|一度|一块|三公)"}

numerals: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000}
scales: {千: 3, 万: 4, 百万: 6, 千万: 7, 亿: 8, 十亿: 9, 百亿: 10, 千亿: 11, 万亿: 12}
currencies:
  元: [CNY]
  元人民币: [CNY]
  人民币: [CNY]
  美元: [USD]
  美金: [USD]
  欧元: [EUR]
  英镑: [GBP]
  港元: [HKD]
  港币: [HKD]
  日元: [JPY]
  新台币: [TWD]
  加元: [CAD]
units:
  个百分点: [points, 0.01]
  百分点: [points, 0.01]
  个点: [points, 0.01]
  pct: [points, 0.01]
  pcts: [points, 0.01]
  个pct: [points, 0.01]
  个基点: [points, 0.0001]
  基点: [points, 0.0001]
  成: [percent, 0.1]
  倍: [times, 1]
  天: [days, 1]
  股: [shares, 1]
  吨: [other, 1]
  千升: [other, 1]
  千瓦: [other, 1]
  千瓦时: [other, 1]
idioms:
  - {match: "翻倍|翻了?一?番|翻了一倍", unit: times, value: 2, within: 0.15}
  - {match: "翻了?两番", unit: times, value: 4, within: 0.3}
  - {match: "减半|腰斩", unit: times, value: 0.5, within: 0.05}
  - {match: "一半", unit: percent, value: 0.5, within: 0.03}
  - {match: "过半", unit: percent, value: 0.6, within: 0.1}
  - {match: "三分之一", unit: percent, value: 0.333, within: 0.025}
  - {match: "三分之二", unit: percent, value: 0.667, within: 0.025}
  - {match: "四分之一", unit: percent, value: 0.25, within: 0.02}
  - {match: "四分之三", unit: percent, value: 0.75, within: 0.025}
  - {match: "五分之一", unit: percent, value: 0.2, within: 0.015}
  - {match: "[双两]位数", unit: percent, value: 0.5475, within: 0.4525}
  - {match: "个位数", unit: percent, value: 0.05, within: 0.05}
  - {match: "[数几上][十百千]?[万亿]元?", unit: other, value: 0, within: 0}
declarations:
  - "^(?P<scale>千|万|百万|亿|十亿)(?P<currency>元|美元|港元|欧元)$"
  - "(?:(?<=[(:,])|(?<=: ))(?:人民币)?(?P<scale>千|万|百万|亿|十亿)?(?P<currency>元|美元|港元|欧元)"
# Words that follow a figure and loosen it.
trailing: {左右: about, 上下: about, 以上: over, 以下: under, 以内: under, 多: over, 余: over}
