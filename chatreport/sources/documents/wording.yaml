# How documents are recognised and cleaned. Unless a comment says otherwise, an entry is a list of regular
# expressions that match in any letter case.

# --- What a document is ---
press_release:
  - '\((?:nasdaq|nyse)[^)]{0,12}:.{0,80}\b(?:today|announce[sd]|report(?:s|ed))\b'
  - (?-i:[A-Z]{4,}),.{0,160}\b(?:today,? (?:announc|report|releas)e[sd]|(?:announced|reported|released) today)
  - ^.{0,200}\b(?:news|press|earnings) release\b(?! (?-i:[a-z]))
  - for immediate release
  - ^.{0,200}\b(?:exhibit |ex-)99
  - PRNewswire|GLOBE ?NEWSWIRE|BUSINESS ?WIRE
results:
  - \b(?:report|announc|releas)\w+\b.{0,90}\b(?:quarter|Q[1-4]|year|fiscal)\b.{0,60}\b(?:results|earnings|net income|net loss|revenue|sales|EPS)
  - \b(?:report|announc|releas)\w+\b.{0,60}\b(?:results|earnings|net income|net loss|revenue|sales|EPS)\b.{0,60}\b(?:quarter|Q[1-4]|year)\b
  - \b(?:quarter|Q[1-4])\b.{0,30}\b(?:results|earnings)
not_yet_results: ['(?<!pleased )(?<!proud )\b(?:will|to) (?:report|announce|release)\b', '\bpreliminary\b', '\bdate (?:of|for)\b']
earnings_call: ['\b(?:earnings|results)\b.{0,24}\b(?:call|webcast)\b', '\bcall\b.{0,40}\bquarter\b']
research_cover: [证券研究报告]
commentary: ['\bCFO commentary']
supplement: ['financial supplement', 'supplemental (?:financial )?(?:information|data)']
call: ['\b(?:earnings|conference|results) (?:conference )?call', '\boperator\b', 业绩说明会, 电话会, 业绩会, 交流会]
research: [研究所, '行业.{0,4}(?:报告|研究|周报|月报|点评)', 风险提示, 分析师, 投资评级, '\bequity research\b', '\binitiating coverage\b']
announcement: ['(?:证券|股票|公司)代码.{0,80}(?:证券|股票|公司)简称', 公告编号]
# Plain words: the fiscal quarter with which each ends.
chinese_reports: {半年度报告: 2, 中期报告: 2, 年度报告: 4, 第一季度报告: 1, 第三季度报告: 3}
quarters: {first: 1, second: 2, third: 3, fourth: 4, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, 一: 1, 二: 2, 三: 3, 四: 4}

# --- What is left out ---
furniture:  # a whole line that only serves the printed page
  - '(?:page )?[-–]? ?\d{1,3} ?[-–]?(?: ?(?:/|of) ?\d{1,3})?'
  - 第 ?\d+ ?页.{0,12}
  - (?:table of contents|back to contents|index to financial statements)
  - .{0,50}\| ?(?:Q\d )?\d{4} Form 10-[KQ] ?\| ?\d+
noise:  # cut out wherever it stands
  - \[(?:operator instructions?|inaudible|indiscernible|ph|technical difficulty|Table_\w+|\+\d+ chars)\]
  - 请(?:务必)?(?:仔细)?(?:阅读|参阅).{0,24}?(?:声明|条款|披露)(?:部分)?
  - '[□√☑] ?不?适用'
  - '[®™]'
  - (?:图表?|表) ?\d+[:：][^。]{0,300}?来源[:：][^。]{0,40}?(?:研究所|研究院|研究部|研究中心|整理)
  - (?:资料|数据)来源[:：][^。]{0,40}?(?:研究所|研究院|研究部|研究中心|整理)
legal:  # a paragraph that holds one of these is boilerplate
  - forward[- ]looking (?:statement|information)
  - safe harbou?r
  - indicate by check mark
  - securities litigation reform act
  - pursuant to the requirements of
  - incorporated (?:herein )?by reference
  - all rights reserved
  - (?:registered )?trademarks? (?:and/or registered trademarks )?of .{0,60}(?:in the U|respective)
  - shall not be deemed .?filed
  - 虚假记载
  - 前瞻性(?:陈述|描述)
  - 不构成.{0,20}(?:投资建议|要约)
  - 证券投资咨询(?:业务|执业)资格
  - 本报告(?!期|导读|中?(?:主要|将|重点))
  - 免责声明|分析师声明|评级说明|证券及期货条例|不作任何保证
  - '[☒☐]'
legal_section:  # all that stands under such a heading is boilerplate
  - .{0,40}(?:forward[- ]looking|safe harbou?r|cautionary (?:note|statement)).{0,60}
  - disclaimers?|(?:important )?disclosures|analyst certification
  - .{0,6}(?:免责声明|法律声明|分析师声明|评级说明|重要声明|一般声明|备查文件目录)
routine_section:  # and these too, in a filing or a release
  - (?-i:About|ABOUT) (?-i:[A-Z]).{0,40}
  - '(?:press|media|investor(?: relations)?) contacts?:?'
  - .{0,24}(?:conference call|webcast).{0,30}
  - (?:use of )?non-GAAP (?:financial )?measures
  - signatures?|power of attorney|exhibit index|available information
  - report of independent registered.{0,40}|basis for opinions?|.{0,8}critical audit matter.{0,40}|opinions? on .{0,80}
aside:  # a sentence that holds one of these says nothing about the business
  - ^(?:the following (?:table|graph|chart)|the table (?:below|above)|refer to|see (?:accompanying|note|part|item|the))
  - '^.{0,220}\b(?:as follows|the following)(?: \(.{0,60}\))?:$'
  - \b(?:webcast|replays?|live stream\w*)\b.{0,120}\b(?:call|available|website)\b|\bcall\b.{0,80}\b(?:webcast|replay)
  - \b(?:listen-only|being recorded|press (?:the )?star|your line is)\b
  - \b(?:turn|hand|pass)(?:ing)? (?:the call|it|things) (?:back )?(?:over )?to\b
  - \b(?:first|next|last|final) question(?:,? please| (?:today )?(?:comes|is|will come) from| from)
  - ^(?:and |so,? |okay,? |great,? |yes,? |yeah,? )?(?:thanks(?! to)|thank you|good (?:morning|afternoon|evening)|hi|hello|hey|congrat\w+)\b[^\d]{0,70}$
  - ^(?:yes|yeah|okay|ok|sure|great|right|all right|awesome|got it|excellent|wonderful|perfect)(?:, \w+)?[.!]$
  - ^(?:资料|数据)来源|特此公告
  - \w@\w+\.\w|\b\d{3}[-/)] ?\d{3}-\d{4}\b|\bconfirmation code\b
  - \bof investor relations\b|\binvestor relations (?:web)?site|\bmy name is\b|\bwelcome\b.{0,80}\b(?:call|conference)\b|\bavailable (?:at|on) (?:https?:|www\.)

# --- Places ---
# Short names for the items of a 10-K or 10-Q, by a pattern of their titles.
items:
  management.s discussion: MD&A
  financial statements: Financial statements
  quantitative and qualitative: Market risk
  market for (?:the )?registrant: Market for the shares
# Short lines that look like headings but name no place.
not_a_place: ['^[(（].*[)）]$', '^[\W_]*$', '[□√@]|www\.', '单位 ?[:：]', '[a-z]:$', '\bcompared (?:with|to)\b', 目录$,
              '^(?:part [iv]+|item \d+\w?|exhibit [\d.]+|ex-\d.*|\W*unaudited\W*|news release)$', ',$', '\bended\b',
              '\(continued\)', and subsidiaries]
skipped_items: [exhibit, controls and procedures, mine safety, 10-K summary, accountant]

# --- Calls ---
operator: ['^(?:operator|moderator|主持人)$', 'conference (?:call )?operator', 'be your operator']
questions_begin: ['\b(?:first|next) question\b', 'question comes from', '^questions?.{1,5}answers?(?: se\w+)?:?$', 问答环节]
role: ['\b(?:officer|president|chair\w*|director|analyst|CEO|CFO|COO|treasurer|head of|investor relations|founder)\b']
outsider: ['\banalyst', '\bresearch\b', 分析师, 投资者, '^问$', '^Q$', '^question$']

# --- Sentences ---
# Plain words after whose full stop a sentence goes on.
abbreviations: [inc, ex, excl, corp, co, ltd, mr, mrs, ms, dr, jr, st, vs, "no", nos, approx, e.g, i.e, u.s, u.k, a.m, p.m, jan,
                feb, aug, sept, sep, oct, nov, dec, calif, wash, mass, fig]
# Some PDFs give no character for a ligature. Plain text that follows the gap, by the letters that were lost.
ligatures:
  ffi: [cer, cien, cult, liat]
  fl: [at, ect, ow, uct, uen, ex, eet, oor, oat, ight, ict, ag, y, uid]
  ff: [ect, er, set, ort, air, ord, ili]

# --- News and research tables: plain column names, best first, without spaces or underscores ---
columns:
  title: [title, headline, 新闻标题, 研报标题, 公告标题, 报告名称, 标题]
  text: [content, body, text, fulltext, article, description, summary, snippet, 新闻内容, 研报文本, 正文, 内容, 摘要]
  date: [publishedat, published, pubdate, publisheddate, publishdate, datepublished, publishedutc, timepublished,
         providerpublishtime, publishtime, datetime, date, time, updated, 发布时间, 发布日期, 公告时间, 公告日期, 日期, 时间]
  url: [url, link, canonicalurl, articleurl, 新闻链接, 报告链接, 公告链接, 链接, 网址]
  publisher: [publisher, source, provider, site, broker, 文章来源, 券商简称, 机构, 来源]
  code: [股票代码, 证券代码, 代码, stockcode]
research_columns: [研报, 券商, 研究员, ^broker$, ^analyst$]
announcement_columns: [公告]
# What may be dropped from the end of a company's name when the press writes it.
name_endings:
  - '[ ,]+(?:& )?(?:inc|incorporated|corp|corporation|co|company|ltd|limited|plc|n\.?v|s\.?a|ag|se)\.?$'
  - ' (?:holdings?|group|platforms|wholesale|technologies|stores|&)$'
  - '[. ]com$'
  - (?:集团)?(?:股份)?有限公司$

# The start of a numbered heading.
numbered: ['第.{1,3}[节章]', '[(（]?[一二三四五六七八九十]{1,3}[)）、]', '[(（]?\d{1,2}[)）.、]{1,2} ?(?=[\u4e00-\u9fff])']
# Lines above a document's title.
cover: ['^(?:exhibit|ex-)', '^(?:news|press) release$', for immediate release, 有限公司$, 证券研究报告, '^united states$',
        securities and exchange commission, '^washington, d']

# --- Tables of revenue ---
revenue: ['\brevenues?\b', '\bsales\b', 收入]
revenue_line:  # a whole label
  - (?:total |segment |consolidated )*(?:net |operating |external )*(?:sales|revenues?)(?:,? net| (?:to|from) (?:external|unaffiliated) customers)?
  - (?:主营业务|营业)(?:收入)?
total: ['(?:sub-?)?total\b', 'consolidated\b', '[合小总]计']
of_which: ['of which\b', 其中]
period_or_unit: ['\b(?:19|20)\d\d(?!\d)', '\b(?:ended|months|weeks|quarter|millions|thousands|billions|unaudited|change)\b',
                 '\bFY ?\d\d', '\dQ\d\d', '%', 本期, 上期]
# Cut from a label to leave the part's name.
around_a_name: ['^total ', '^net (?=\w+ (?:sales|revenues?)$)', '^(?:revenues?|(?:net )?sales) (?:from|of) ',
                ' (?:net |operating )*(?:sales|revenues?)$', ' segment$']
not_a_part: ['\b(?:costs?|expenses?|profit|margin|earnings|loss|depreciation|tax(?:es)?|operating income|quarter|GAAP)\b',
             '\b(?:point in time|over time|as reported|exchange rate|constant currency|adjust\w+|prior year)\b', '^(?:Q[1-4]|\dQ)\b',
             '^[\d\W]+$', '(?:19|20)\d\d', 成本, 费用, 利润, 毛利, 季度, 时点, 时段]
remainder: ['(?:all )?others?(?: (?:countries|regions|international|foreign.*))?', 'corporate.*', 'unallocated.*',
            '.*eliminations?', 'hedging.*', '其他.{0,4}', '.*抵[销消]']
# The words with which a table says how it divides revenue. "Other" ways are not read.
by_other: ['\b(?:channels?|timing|customer (?:type|group)|type of customer|contract type|payor)\b', 渠道, 销售模式, 转让, 客户类型, 合同期限]
by_product: ['\b(?:products?|categor(?:y|ies)|(?:end |specialized )markets?|platforms?|(?:by|revenue) source|offerings?)\b', 产品, 商品]
by_region: ['\bby (?:\w+ )?(?:geograph\w+|region|country)', 地区, 区域]
by_segment: ['\bsegments?\b', 行业, 分部, 板块]
regions:  # a name made of these alone is a place
  - \b(?:united (?:states|kingdom)|americas?|europe|asia|pacific|africa|middle east|oceania|EMEA|APAC|APJC?|LATAM|ROW|world)\b
  - \b(?:china|hong kong|macau|taiwan|japan|korea|singapore|malaysia|india|vietnam|thailand|philippines|indonesia|australia|new zealand)\b
  - \b(?:canada|mexico|brazil|germany|france|italy|spain|netherlands|ireland|switzerland|sweden|israel|russia|caribbean)\b
  - \b(?:north|south|east|west|latin|central|greater|mainland|southeast|international|domestic|foreign|overseas)(?:ern)?\b
  - \b(?:rest|of|the|and|all|other|non|outside|including|excluding|countries|regions?|operations)\b
  - \bU\.? ?[SK]\.?A?\b
  - '[^\w\s]'
  - '[国境省海][内外]|[华西东][东南西北中]|中国|大陆|港澳台|[亚欧美非]洲|北美|地区|区域|市场'
# Plain text: what a part is called when another axis has a different part of the same name.
on_an_axis:
  segment: {en: "{} (segment)", zh: "{}（分部）"}
  product: {Other: Other products, 其他: 其他产品, en: "{} (product)", zh: "{}（产品）"}
  region: {Other: Other regions, 其他: 其他地区, en: "{} (region)", zh: "{}（地区）"}

# --- A release's income statement ---
income_statement: ['statements? of (?:consolidated )?(?:comprehensive )?(?:income|operations|earnings)', 'income statements?']
adjusted: ['non-?GAAP', 'reconciliation of', 'pro forma']
prose: ['[a-z]{3}\.$']
per_share: ['\b(?:diluted|dilution|basic)\b']
