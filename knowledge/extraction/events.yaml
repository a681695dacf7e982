# The words that turn a span into an event. The metrics and their names come from the ledger's vocabulary.

# Metrics that prose does not tell apart, and that are therefore one node.
same_metric:
  net_income_total: net_income
  total_operating_revenue: revenue
  eps_basic: eps_diluted

# Subjects by id: names too loose for the ledger's vocabulary, and topics that it has no metric for.
# Plain words, not patterns. A topic's first name is the one shown. `burden` marks what is better when lower.
# `outside` marks what no one company's accounts can move.
# `zh_shown` and `zh_moves` (up, then down) replace the usual words in an event's name; `en_` likewise.
subjects:
  revenue: {zh: [销售收入, 销售额, 业务收入, 销售], zh_shown: 收入}
  net_margin: {zh: [销售净利率, 净利润率], zh_shown: 净利率}
  net_income: {zh: [业绩, 利润, 盈利, 净利, 经营业绩], zh_shown: 净利润}
  gross_margin: {en: [gross margin percentage, gross margin rate, gross profit rate, gross profit margin], zh: [销售毛利率]}
  gross_profit: {en: [gross margin dollars]}
  operating_cash_flow: {zh: [经营现金流, 经营性净现金流, 经营活动现金流]}
  selling_expense: {en: [marketing, marketing and sales]}
  stock_compensation: {burden: true}
  cost_of_revenue: {burden: true}
  sga_expense: {en: [sales general and administrative, marketing general and administrative]}
  tax_rate: {zh: [所得税率, 税率], burden: true}
  selling_price:
    en: [price, prices, pricing, selling prices, average selling price, average selling prices, ASP, ASPs]
    zh: [价格, 销售价格, 销售均价, 销售单价, 售价, 均价, 单价, 报价, 出厂价, 价格中枢]
    zh_moves: [上涨, 下跌]
  demand: {en: [demand, consumption], zh: [需求, 需求量, 需求端, 消费量, 消费, 消费需求, 用量]}
  supply: {en: [supply, output, production], zh: [供给, 供应, 供给端, 供应量, 供给量, 产量, 货源]}
  volume: {en: [volume, volumes, sales volume, unit sales, units sold, shipments], zh: [销量, 销售量, 出货量, 出货, 发货量, 产销量]}
  costs: {en: [costs, cost], zh: [成本, 成本端, 生产成本, 采购成本], burden: true}
  expenses: {en: [expenses, expense, spending], zh: [费用, 期间费用, 三项费用, 三费, 费用支出, 费用投入], burden: true}
  expense_ratio: {en: [expense ratio], zh: [费用率, 期间费用率, 三项费用率, 三费率], burden: true}
  profitability: {en: [margins, margin, profitability], zh: [盈利能力, 利润率, 盈利水平, 利润空间]}
  mix: {en: [mix], zh: [产品结构, 收入结构, 业务结构], en_moves: [better, worse], zh_moves: [优化, 恶化]}
  share: {en: [market share], zh: [市场份额, 市占率, 市场占有率, 份额, 占有率]}
  weight: {en: [share of sales], zh: [占比, 收入占比, 销售占比, 比重]}
  orders: {en: [orders, bookings, backlog], zh: [订单, 订单量, 在手订单, 新签订单]}
  capacity: {en: [capacity], zh: [产能]}
  utilisation: {en: [utilisation, utilization], zh: [产能利用率, 开工率, 利用率, 开机率]}
  stocks: {en: [channel inventory, stockpiles], zh: [库存, 库存量], burden: true}
  exports: {en: [exports], zh: [出口, 出口量]}
  imports: {en: [imports], zh: [进口, 进口量]}
  competition: {outside: true, en: [competition], zh: [竞争], zh_moves: [加剧, 缓和]}
  competitiveness: {en: [competitiveness], zh: [竞争力, 竞争能力, 竞争优势]}
  cycle: {en: [business conditions], zh: [景气度, 景气]}
  economy: {outside: true, en: [economy], zh: [宏观经济, 经济], zh_moves: [回暖, 放缓]}
  investment: {en: [investment, investments], zh: [投资, 投入]}
  investment_income: {en: [investment income], zh: [投资收益]}
  impairment: {en: [impairments, impairment, impairment charges], zh: [减值损失, 资产减值损失, 资产减值, 减值准备, 减值], burden: true}
  subsidies: {en: [subsidies], zh: [政府补助, 政府补贴, 补贴, 补助]}
  interest_rates: {outside: true, en: [interest rates], zh: [利率], burden: true}
  depreciation: {zh: [折旧, 折旧摊销, 折旧费用], burden: true}
  currency: {outside: true, en: [exchange rates, foreign exchange, foreign currency, FX, foreign exchange rates], zh: [汇率]}
  tariffs: {outside: true, en: [tariffs, tariff], zh: [关税], burden: true}
  scale: {en: [operating leverage, leverage, economies of scale], zh: [规模效应, 规模优势, 规模经济], zh_moves: [显现, 减弱]}
  ticket: {en: [average ticket], zh: [客单价]}
  traffic: {en: [traffic, shopping frequency], zh: [客流, 客流量]}
  valuation: {en: [valuation], zh: [估值]}

# Spellings of one qualifier. The first is the key's.
qualifiers:
  - [原材料, 原料, 材料, raw material, raw materials, input, commodity]
  - [海外, 国外, 境外, overseas, international]
  - [人工, 人力, 劳动力, labour, labor]
  - [原油, 油, 石油, oil, crude, crude oil]
  - [煤炭, 煤, coal]
  - [钢材, 钢, 钢铁, steel]
  - [生猪, 猪, hog]
  - [铁矿石, 铁矿, iron ore]
  - [黄金, 金, gold]
  - [棉花, 棉, cotton]
  - [铜, copper]
  - [铝, aluminium, aluminum]
  - [房地产, 地产, 房, property]
  - [天然气, 气, natural gas]
  - [电力, 电, electricity]
  - [运输, 运, freight]
  - [原奶, 奶, milk]

# The rest are regular expressions. Direction words are with the cues, in chatreport/causal/cues.yaml.
en:
  # Dates, figures and comparisons, which say nothing of the subject.
  noise:
    - \([^()]{0,200}\)|(?:the )?(?:impacts?|effects?) (?:of|from)|the benefits? (?:of|from)|changes? in|continuing to
    - '(?:(?-i:[A-Z])\w+ |we |I )?(?:mentioned|noted|discussed)(?: earlier)?|(?:one|two|three|four|five|six|seven|eight|nine|ten)(?: basis)? points?'
    - \w+[- ]than[- ](?:expected|anticipated|we expected|guided)|in constant currency|(?:made|make|makes|set|pick|picked) up|up to
    - '(?:year|quarter)[- ]?(?:over|on|to)[- ] ?(?:year|quarter|date)|(?:fiscal|calendar)(?: years?)?|full[- ]year|a year ago|sequential(?:ly)?'
    - (?:(?:first|second|third|fourth|prior|last|this|next|current|january|march|april|june|july|september|october|december)[- ])?(?:quarter|year|half|period|month)s?(?:['’]s)?
    - 'q[1-4]|fy ?\d+|(?<![a-z]\s)\d+|[$€£]\d[\d.,]*(?: [mb]illion)?|\d[\d.,]*(?:%| percent| [mb]illion| basis points| points?| bps)|(?:19|20)\d\d'
  # Words that end a noun phrase.
  stop:
    - of|in|on|at|to|for|from|with|by|as|across|during|over|under|into|through|versus|vs|compared|relative|related|relating|if|no|never|due|associated|including|excluding
    - is|are|was|were|be|been|being|has|have|had|will|would|should|could|may|might|can|do|does|did|came|saw|see|expects?|continues?|remains?
    - why|what|we|it|they|i|you|that|which|who|this|these|those|there|but|or|while|when|where|than|also|again|both|not|so|then|now|such|just|more|less|about
    - \w{3,}(?<!supp)(?<!fami)(?<!assemb)ly
  # Words that a subject is the same without.
  filler:
    - the|a|an|our|its|their|company(?:['’]s)?|total|overall|consolidated|worldwide|(?<!non-)gaap|reported|continued|continuing|ongoing|very
    - record|significant|slight|certain|some|different|business|firmwide|firm(?:['’]s)?|broad|reportable|another
  # Words after a metric's name that leave it the same metric.
  tail:
    - growth|balances?|levels?|percentage
  tail_of_burden:
    - expenses?|costs?
  # What follows one of these is about a cause, and is not another.
  aside:
    - including|which|such as|particularly|especially|compared|following|where|depending
  # Subjects that say nothing.
  vacant:
    - net|one|impact|focus|sometimes|other|result|results|factors?|number|fact|things?|lot|way|deliver|(?:basis )?points?|comparison|situations|majority|includes|average|lesser extent
  begins_names:
    - greater|more|business
  share_of_revenue:
    - as (?:a )?percent(?:age)? of (?:total |net |consolidated |segment )*(?:sales|revenues?)
  # Some filers call gross profit "gross margin".
  margin_in_money:
    - 'gross margin (?:was|of|\w+ed|rose|fell|grew)(?: by)? \$[\d.,]+'
  # A speaker turns to a segment, and then says just "revenue".
  section:
    - (?:now|next|turning|moving)(?:,? (?:on|now|turning|moving|back))*,? to [^.,\n]{2,60}(?=[.,])
    - '(?-i:[A-Z])[\w&]*(?: (?:and|&|(?-i:[A-Z])[\w&]*)){0,4} reported(?= (?:a )?(?:net income|net loss|revenue))'
    - (?-i:Revenue from [A-Z])[\w& ]{2,50}? was
  section_words:
    - ^.*\bto|reported|revenue from|was
  whole_company:
    - company|total|consolidated|firm|firmwide
  # "In addition, ..." names no segment.
  no_segment:
    - addition|particular|fact|total|contrast|general|short|summary|turn|example|instance|comparison|hand|basis|time|results?|outlook|guidance|detail|details|page|slide|position|sheet
zh:
  # One word that is a subject and a direction, spelt out.
  shorthand:
    供不应求|需大于供: 供给不足
    压力(?:有所|明显|逐步|有望)?(?:缓解|减轻|减小|减弱|下降): 改善
    '[降跌]幅(?:有所|明显|持续|逐步)?收窄': 增速回升
    '[降跌]幅(?:有所|明显|持续|进一步)?扩大': 增速下降
    供过于求|供大于求: 供给过剩
    量价齐升: 销量上升，价格上升
    量价齐跌: 销量下降，价格下降
    (?:不|未|没有)[涨提降]价: 价格不变
    (?:涨|提)价(?!格): 价格上涨
    (?:降|跌)价(?!格|准备|损失)|价格战: 价格下降
    '[减限停]产(?![品能业])': 供给减少
    增产(?![能品量值业]): 供给增加
    扩产|(?:产能)?(?:陆续|逐步)?(?:投产|达产)(?!品): 产能增加
    降本(?:增效)?: 成本下降
    去库存?: 库存下降
    扭亏(?:为盈)?|减亏: 利润上升
    (?<=业绩|利润|盈利)亏损: 下降
    亏损(?:扩大|增加|加大|加剧)|(?:出现|大幅)亏损: 利润下降
    (?<=[煤油钢猪铜铝金棉纸糖电房气奶锂镍锌锡运鸡药矿粮酒蛋肉水])价(?![格值]): 价格
    (?<=同比|环比)\s?[+＋]: 增长
    (?<=同比|环比)\s?[-－]: 下降
  noise:
    - '[(（][^()（）]{0,40}[)）]'
    - (?<![a-z])(?:fy|[1-4]?[qh])?\d[\d.,~/-]*\s?(?:[qh]\d*|年度?|月份?|日|季度|%|％|个?百分点|pcts?|ppts?|[万亿]?[元吨台辆]|[万亿倍])(?:左右|以上|以来|初|底|末)?
    - (?<![a-z\d])[\da-c](?:[)）、]|\.(?!\d))|[①-⑨]|\d+\.\d+|yoy|qoq|所致|为什么|为何|什么原因|的?原因|[?？]|单季度?|当季|当期|本季度?|达到|累计|合计|有力|一直|来说|平均|发生|(?:增减)?变动(?:的?原因)?(?:说明)?|等?(?:因素)?的?影响$
    - (?<![a-z])(?:[qh][1-4]|\d{2,}(?![a-z\d]))
    - (?:[今去明上全本当]年|[上下]半年|[前第]?[一二三四单]季度|报告期内?|本期|近期|近年来?|短期内?|中?长期|目前|当前|未来|后续|前期)(?:以来|同期|初|底)?|同比|环比|同期
    - (?:加速|加快)(?=下[行滑降跌]|回落|萎缩)|大幅度?|小幅|持续|继续|不断|进一步|显著|明显|快速|迅速|高速|较快|稳步|稳定|稳健|平稳|逐步|逐渐|逐年|有所|略有|有望|有效|出现|呈现|实现|保持|维持|开始|再次|较大|一定程度上?|相对|严重|日益|急剧|整体|总体|综合|主要|可能|依然|仍然|得到|得以|水平|方面|迎来|带来|大大|较为|相应|同步|随之|分别
  # A subject begins after the last of these.
  stop:
    - 公司|我们|认为|判断|推测|估计|预测|考虑到?|凭借|依靠|归于|有利于|预计|预期|由于|因为|随着|加之|加上|叠加|以及|同时|此外|另外|其中|导致|带动|推动|使得|受益于?|通过|包括|尤其|特别|虽然|尽管|如果|风险提示
    - '[、:：是但而且使]|(?<![行华作因成])为|(?<![绝针相])对(?![二冲外手称])|(?<![存潜现])在(?![线手建])|(?<![饱中])和|(?<![普涉])及|(?<!参)与'
  filler:
    - '其[他它]|[的了其该“”"\s]|^(?:[将也都均仍又还则已并或受因若于]|会(?![员计议展]))+|(?:将会|[将也都均仍又还则已并或有等较约更再创])+$'
  # Qualifiers that qualify nothing.
  generic:
    - (?:业务|板块|产品|行业|市场|领域|(?<![高低中终])端)+$|^(?:主营业务|主营|总|新|净|业绩|[一二两三四五]年|\d)$
  generic_for_topics:
    - ^(?:国内外?|国际|全球|我国|中国|全国|上游|下游|终端|部分|相关|主营|各项|各种|新增?(?=产能|$))+
  # Before a direction word, these say that it did not happen.
  unmoved:
    - 没有|未(?!来)|不会|不再|难以|无法|并非|不(?:明显)?$
  # After one, the same.
  stalled:
    - 的?(?:空间|余地|幅度)?(?:有限|不大)
  # Subjects that say nothing.
  vacant:
    - 机会|发展|增长|增速|幅度|产品|业务|行业|极大|由此|合计|两者|规模|经营|空间|能力|影响|因素|程度|趋势|情况|优势|效果|作用|动力|弹性|YOY|.*(?:来看|而言|之后|以后|评级|目标价|预测)|从.*|[这此][些种一过].*|价值|.*(?:影响|成为|确定性|[将也都不从]).*
  growth:
    - 增速|增幅|增长率|增长(?=放缓|趋缓|乏力)
