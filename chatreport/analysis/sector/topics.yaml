# Regular expressions, which ignore case.

# A headline goes under the first topic that it matches. One that matches none has no bearing that we can name.
news:
  policy: '\b(tariffs?|sanctions?|export (controls?|curbs?|licen[cs]es?|rules?)|regulat(ors?|ions?|ory)|antitrust|subsid(y|ies)|bans?|probes?|lawsuits?|sue[sd]|fined|court|lawmakers|senate|congress)\b|政策|监管|关税|发改委|国务院|工信部|能源局|消费税|补贴|征求意见|处罚|立案|诉讼'
  results: '\b(earnings|guidance|(quarter(ly)?|annual|full.year|Q[1-4]) (results|sales|revenue|profit)|profit warning|(comparable|same.store|monthly) sales|(raises|cuts|lowers) (its )?(outlook|forecast))\b|业绩|净利|营收|年报|季报|半年度报告|经营(数据|情况)|发电量'
  supply: '\b(shortages?|capacity|production|factory|factories|fabs?|supply|inventor(y|ies)|demand|shipments?|orders|price (hikes?|cuts?|increases?)|(raises?|cuts?|hikes?) prices|layoffs?|closures?|recalls?)\b|产能|产量|投产|停产|扩产|提价|涨价|降价|批价|电价|库存|动销|订单|中标|需求'
  deals: '\b(acquires?|acquisitions?|merger|takeover|to buy|divests?|partner(s|ship)|contract|deal with|invests?|buybacks?|dividends?|offering|resigns?|appoints?|steps down)\b|收购|并购|重组|合作|回购|分红|利润分配|权益分派|增持|减持|定增|发行|辞职|辞任|聘任'
  products: '\b(launch(es|ed)|unveil(s|ed)|introduce[sd]|rolls out)\b|新品|推出|首发'
# Tips, lists, previews and the holdings of funds are not news.
chatter: '[?？]|\b(stocks? to|(best|top|better) .{0,20}stocks?|is a (buy|sell)|should you|vs\.?|here.s (why|what|how)|what to|price target|shares (of|sold|bought|acquired|purchased)|(stake|position|holdings) in|futures|deals? on|discount(ed)?|review|transcript|revealed|stock (rises|falls|jumps|drops|slides|surges))(?!\w)|涨停|龙虎榜|主力资金|融资(余额|净买入)|法律意见'
# Letters that mark a headline as being in a language that the topics do not cover.
foreign: '[à-öø-ÿ]'

# What a member says of its market, in the order in which the topics take their pick. A sentence must match both:
# the subject, and a word that says what is happening to it.
words:
  policy:
    - '\b(tariffs?|export (controls?|licen[cs]es?|restrictions?)|licen[cs]e for exports?|new (rules?|regulations?|legislation)|proposed rule|subsid(y|ies)|capital (rules|requirements))\b|产业政策|消费税|关税|发改委|国务院|征求意见|补贴'
    - '\b(impos\w+|informed|announced|issued|published|rescind\w+|enacted|raised|requires?|took effect|proposed|result of|cost)\b|发布|出台|实施|印发|调整|征求意见|取消'
  supply_words:
    - '\b(supply (is|was|remains|constraints?|constrained|of our)|(production|manufacturing|factory|fab|generating|industry) capacity|shortages?|sold out|channel inventor(y|ies))\b|产能|供给|渠道库存|总产量'
    - '\b(constrain\w+|tight\w*|ramp\w*|expan\w+|increas\w+|add\w+|sold out|shortages?|excess|normali[sz]ed|cut|reduc\w+)\b|新增|扩|投产|释放|紧张|过剩|下降|增长|去化'
  demand_words:
    - '\b(demand|consumer spending|(store|customer) traffic|comparable (store )?(net )?sales)\b|需求|消费(升级|复苏)|行业'
    - '\b(strong\w*|weak\w*|soft\w*|robust|grow\w+|accelerat\w+|slow\w+|exceeds?|surg\w+|increased|decreased|declin\w+)\b|增长|下降|旺盛|疲软|复苏|集中|分化|调整期'
# Risk factors, definitions, a call's asides, and sentences that lean on the one before.
boilerplate: '\b(may|might|could|if|risks?|uncertain\w*|forward.looking|adversely|no assurance|such as|subject to|refers? to|defined?|means|factors|depends?|ability|I (also )?think|you know|turning to|charts?|slides?|endeavou?r|strive|sustainab\w+)\b|^(this|that|these|those|it|they|and|but|so|also|however|as a result|in addition|for example|further\w*)\b|可能|风险|如果|^(这|其|该|此|[一二三四五]是)|适用'
risk_factors: 'risk factors|风险'  # as a passage's heading
draft: '\b(propos\w+|draft|consultation|considering)\b|征求意见|草案|拟'
