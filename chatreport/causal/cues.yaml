# The words that mark a cause. Each entry is a regular expression; where two could match, the earlier one wins.
# English entries match whole words in any case.
en:
  # EFFECT cue CAUSE
  cause_follows:
    - '(?<!balance )(?<!amounts )(?<!amount )(?<!payments )due (?:(?:primarily|mainly|largely|principally|mostly|partly|partially|entirely|in (?:large )?part),? )?to(?! (?:be|report|expire|mature|start|begin|open|close|meet|take|release|end)\b)'
    - 'because(?: of)?'
    - (?:as )?(?:a|the) (?:direct )?(?:result|consequence) of(?! which)
    - '(?:driven|caused|benefit{1,2}ed|fuell?ed|helped|boosted|aided|hurt|dragged(?: down)?|pressured|spurred|triggered|prompted|buoyed|lifted|propelled|hampered|weighed down|explained|(?:negatively |positively |favou?rably |unfavou?rably |adversely )?(?:impacted|affected)) (?:(?:primarily|mainly|largely|principally|mostly|partly|predominantly|in (?:large )?part) )?by'
    - (?:attributable|attributed|owing|thanks) (?:(?:primarily|mainly|largely|principally|in (?:large )?part) )?to
    - (?:result(?:ed|ing)|(?<=ly )results?|stem(?:s|med|ming)?|benefit(?:s|t?ed|t?ing)) (?:(?:primarily|mainly|largely|principally) )?from
    - (?:primarily|mainly|largely|principally|mostly) (?:relate[sd]? to|from|reflect(?:s|ed)?)|relate[sd] (?:primarily|mainly|principally) to
    - reflecting
    - on (?:the back|account|the strength) of
    - from the (?:impact|benefit|effect)s? of
  # CAUSE cue EFFECT
  effect_follows:
    - (?<!that may )(?<!that could )(?:result(?:ed|ing)|(?<!ly )(?<!the )(?<!our )(?<!al )results?) in
    - (?:led|leads?|leading) to
    - contribut(?:es|ed|ing) to
    - (?<!the )(?<!a )(?<!root )(?<!that may )(?<!that could )caus(?:e|es|ed|ing)(?! by)
    - '(?:which|that) (?:drove|drives|means|meant)(?: that)?'
    - drove|(?:has|have) driven(?! by)
    - prompt(?:s|ed|ing)(?! by)
    - (?<=, )(?:driving|meaning|forcing)
    - (?:and )?as a result(?! of)
    - (?:and )(?:therefore|thus|hence|consequently)
    - thereby|as a result of which
  # The same two, for words that as often mean something else.
  weak_cause_follows:
    - (?<!such )(?<!well )(?<!much )(?<!long )(?<!same )(?<!known )as(?= (?:the|a|an|it|its|we|our|they|their|he|she|investors|[\w-]+) (?:[\w'’-]+ ){0,6}?(?:\w+ed|is|are|was|were|has|have|had|will|continues?|remains?|rose|fell|grew|took|saw)\b)(?! (?:of|well|compared|to|part|at|per|much|many|follows|described|discussed|noted|shown|reported|defined|expected)\b)
    - as(?= (?:it|they|we|he|she) \w+)
    - (?<=, )as(?= (?:the|its|their|our) )
    - (?<=\d |% )as(?= (?!(?:of|well|compared|to|part|at|per|an?|against|the|reported)\b)\w+ \w+)
    - depending on|now that|(?:com(?:es?|ing)|came) (?:\w+ly )?from|should(?= the \w+ \w+)
    - for(?= (?:fail|not|[a-z]{3,}(?<!market)(?<!operat)(?<!advertis)(?<!financ))ing\b)
    - after(?! (?:tax|hours|all|that|the (?:news|close|bell))\b)
    - (?<!the )following
    - amid(?:st)?
    - (?:led|supported) by
    - reflect(?:s|ed)?(?! in)
    - in (?:response|reaction) to
    - on(?= (?:higher|lower|strong|weak|stronger|weaker|increased|improved|continued|concerns?|fears?|hopes?|news)\b)
    - (?<=, )(?:given|since|based on|citing)
    - (?:by|from)(?= \w{2,}ing\b)
    - (?<!even )(?<!as )if
    - when(?:ever)?(?! compared)
  # "The firm attributed EFFECT to CAUSE"
  ascribes:
    - 'attribut(?:es?|ed|ing)(?: \S+){1,10}?(?<!\d) to|blam(?:es?|ed|ing)(?: \S+){1,10}? on'
  weak_effect_follows:
    - (?<=, )(?:suggesting|indicating|implying|representing|allowing|enabling)
    - '(?<=, )(?:so(?! (?:far|that|he|she|they)\b)|then)'
    - so(?= (?:it|we|you|he|she|they|the|\d+%?) )
    - '(?:would|will) mean(?: that)?'
    - translat(?:es?|ed|ing) (?:in)?to
    - (?:spark|trigger|spur)(?:s|r?ed|r?ing)?(?! by)
    - (?:which|that) (?:allow|enabl|indicat|impli|suggest|help|forc)(?:e?s|ed)
    - (?:this|which) gives
  # EFFECT cue AIM. FinCausal counts an aim as a cause; the graph does not.
  purpose:
    - in order to
    - (?:in a bid|in an effort|with an aim|as a way) to
    - (?<!expected )(?<!continue )(?<!continued )(?<!able )(?<!plans )(?<!intends )(?<!going )to(?= (?:help|attract|allow|boost|fund|finance|support|cover|offset|avoid|reduce|improve|ensure|settle|meet|make|keep|pay for|build|encourage|protect|prevent|expand|strengthen|address|accelerate)\b)
  # With no cue at all: where a sentence is cut if its figure, the effect, lies on the other side.
  effect_may_follow:
    - (?:will|would|could) (?:\w+ly )?(?:save|add|cost|leave|provide|lift|create|generate|bring|put|give|allow|reduce|increase|raise|cut|boost|make|see|take)
    - (?<=which )(?:took|puts?|brings?|gives?|makes?|leaves?)
    - (?:has|have) (?:reduced|cut|lifted|raised|pushed|\w+ed up)(?! (?:by|to|from|its|their)\b)|puts(?= the )
    - (?<=[\w ] )(?:leaving|allowing|putting|yielding|giving|bringing|saving|costing|making|earning|reali[sz]ing)
    - (?<=, )totall?ing|has the effect of
    - (?:is|are|was) (?:expected|designed|set|enough|likely|projected|estimated) to(?= (?!be\b|last\b|report\b|reach\b|grow\b|rise\b|fall\b)\w+)
    - (?:has |have )?(?:took|cost|saved|put|left|generated|created|wiped|added)(?= (?:\w+ ){0,3}[$£€]?\d)
  cause_may_follow:
    - (?<!compared )(?<!up )(?<!according )(?<!expected )(?<!due )(?<!\d% )to(?= (?!(?:the|a|an|its|their|our|about|be|approximately|around|over|more|date|shareholders|stockholders)\b)(?-i:[a-z]{2,})(?<!s)(?<!ed)(?<!al)(?<!ion) )
    - (?<=\d |% |n )(?:on|over|from)(?= (?!(?:the|a|an|last|its|average|about|approximately|top)\b)(?-i:[a-z]))
    - aimed at|related to|based (?:up)?on|with the help of|through|since|compounded by|using
    - for(?= (?!(?:the|a|an|each|every|fiscal|q[1-4]|example|instance|all|this|that|now)\b)(?-i:[a-z]))
    - (?<=, )(?:with|on)
  next_clause:
    - (?<=, )(?:and|but|with)|and(?= (?:will|would|has|have|is|are|it|we|you|they|said|\w+s expect)\b)
  # A sentence that says how things stand in the end.
  sums_up:
    - (?:currently|presently|now) (?:has|have|stands?)|consensus|altogether|in all
  cross_reference:
    - refer to|see|for (?:a |further |more |additional )*(?:discussion|information|details?)|the following table
  # A sentence that only reports a figure causes nothing.
  only_reports:
    - (?:was|were|is|are|totall?ed|reached|rose|fell|grew|increased|decreased|declined|came in at|amounted to)(?= (?:(?:by|to|at|about|approximately|up|down|a record) )*[$£€\d])
  # Verbs that join a cause to its effect and belong to the effect: "Tariffs [hurt margins]".
  acts_on:
    - (?:negatively|positively|favou?rably|unfavou?rably|adversely) (?:impact|affect)(?:ed|s|ing)?(?! by)
    - (?:boosted|hurt|squeezed(?! out)|eroded|pressured|weighed on|pushed (?:up|down)|dragged down)(?! (?:by|its|their|his|her)\b)
    - '(?<!we )(?<!company )(?<!directors )(?<!board )(?<!and )(?<!by )(?<!, )(?:reduced|increased|decreased|lowered|benefit{1,2}ed)(?= (?!(?:by|to|from|in|during|its|their|his|her|the|primarily|mainly|due|and|as|for|over|approximately|\w+ly)\b)[a-z](?:[\w&-]* ){1,7}by (?:approximately |about )?[$€£\d])'
    - ha(?:d|s|ve) an? (?:[\w-]+ ){0,2}?(?:(?:un)?favou?rable|positive|negative|adverse) (?:[\w-]+ )?(?:impact|effect) on
  # ", lifting sales by 5%": an effect hung on its cause.
  participle:
    - (?<=, )(?!(?:includ|exclud|accord|dur|say|add|not|compar|beginn|start|us|act|grow|declin|follow|cit|operat|market|ship|financ|account|consist|accelerat|total|totall|rang|depend|fall|ris|argu|signal|signall)ing)(?-i:[a-z]{2,}ing)(?<!creasing)(?= (?!and\b))|(?<=, )(?:in|de)creasing(?= (?:the|its|our|their)\b)
    - (?<=, which )(?:will|would|could|has|(?!includ|consist|declin)\w+ed)(?! (?:to|by|from)\b)
  figure:
    - '[A-Z]{0,2}[$£€₹¥] ?\(?\.?\d[\w.,]*|\d[\d.,]*(?:%| ?per ?cent| ?bn| ?bps| basis points| points?| crore| cents)|[A-Z]{0,3}\d+\.\d\d\w*|[A-Z]{0,3}\d[\d.,]*(?:[mb]illion|trillion|mln)|lakh|crore|\d+(?:,\d{3})+|[mb]illion|trillion|Rs\.? ?\d+|[$][A-Z]{1,2}\d[\w.,]*'
  # Any number but a date's.
  quantity:
    - (?!(?:19|20)\d\d\b)[A-Z$£€₹]{0,3}\d[\d.,]*(?:%|[kmb]n?)?(?= [a-z]|-)|dozens|hundreds|thousands|(?:doubl|tripl|halv)(?:e[sd]?|ing)
    - (?:two|three|four|five|six|seven|eight|nine|ten|(?:twen|thir|for|fif)ty)(?:-\w+)?|a (?:half|third|quarter|fifth) of
  # What makes a clause a statement of its own.
  predicate:
    - (?<!that )(?<!which )(?:is|are|was|were)|rose|fell|grew|(?<!an )(?<!by )(?:increased|decreased|declined|improved|expanded)
  lead_in:
    - however|additionally|also|but|and|so|meanwhile|in addition|for example|for instance|going forward|overall|further(?:more)?|moreover|likewise|similarly|finally|still|yet|now|today|historically|generally|sequentially|to a lesser extent|(?:for|in|during) (?:fiscal |the year )?\d{4}|(?:in|during|for) (?:the )?(?:\w+ ){0,2}(?:quarter|year|term|period)(?=,)
    - '[^,]{0,100}? (?:that|but|said|says),?(?= (?:if|when|because|due to|as a result of|after|since)\b)'
  # A sentence that opens with its cause: "If prices fall, ...". Any cause_follows cue may open one too.
  opens_with_cause:
    - as(?! (?:of|a|an|well|for|part|such|per|compared|discussed|described|noted|shown|we|you|I)\b)
    - (?:if|since(?! then| (?:the \w+ (?:quarter|half) of |\w+ )?\d{4})|given|when|after(?! considering| adjusting)|following|with|amid|based (?:up)?on|upon|had|under|without|at(?= [^,]{0,20}(?:\d%|\$))|as (?:part of|per)|in (?:light|view|the (?:wake|absence|event)) of|in order to|to(?= \w+ )|(?!during|according|including|excluding|beginning|starting|turning|looking|moving|operating|marketing|advertising|selling|gaming|regarding|writing|speaking|talking|commenting)\w{3,}ing|assuming|citing|using|once|by(?= \w+ing)|in (?:a scenario|cases?) where|(?:along|coupled|combined) with)
  # A sentence whose cause is the one before it.
  follows_from_previous:
    - as a (?:result|consequence)(?=,| of (?:this|these|that)| (?!of)\w)
    - (?:therefore|thus|hence|consequently|accordingly|for (?:this|that) reason|because of (?:this|that)|not surprisingly)
    - against this backdrop|in response(?=,)|to (?:that end|achieve this)
    - '(?:this|that|these)(?: \w+){0,2} (?:means?|meant|led to|leads? to|result(?:s|ed)? in|caused?|drove|leaves|left|brings|brought|prompted|forced|helped|allowed|pushed|contributed to)(?! by)'
  # A sentence that is itself the cause of the one before it.
  explains_previous:
    - (?:this|that|the \w+) (?:comes|came) (?:after|amid|as)
    - '(?:part of )?the (?:main |primary |key )?(?:reason|driver)s?(?: for (?:this|that|the \w+))? (?:is|was|are|were)(?: that)?(?= \S+ \S)'
  # An effect that only points at the sentence before: "The increase was ...".
  points_back:
    - (?:(?:this|that|these|those|the|such) )?(?:(?:strong|overall|net|remaining|sales|revenue|slight|significant|sequential|year-(?:over|on)-year|[$\d][\d.,]*(?:%| [mb]illion)?) )*(?:increase|decrease|decline|growth|improvement|reduction|change|rise|drop|fall|gain|loss|results?|performance|difference|variance|expansion|contraction|strength|weakness|beat)s?
    - (?:this|that|these|it)
  # Words between an effect and its cue, which belong to neither.
  filler:
    - primarily|mainly|largely|principally|mostly|predominantly|partly|partially|entirely|almost|further|chiefly|substantially|in (?:large )?part
    - is|are|was|were|be|been|has|have|had|will|would|could|may|might|can|did|also|again|which|that|it|and|this
    - (?:expected|likely|continues?|continued) to
  offset:
    - '(?:(?:partially|partly|largely|mostly|somewhat|slightly|predominantly|primarily|more than) )?offset(?: (?:in part|partially|partly|somewhat|slightly|primarily))?,? by'
    - despite|in spite of|notwithstanding|even (?:with|as)
  # Looked for just before a cue.
  negation:
    - (?:not(?! only| just| surprisingly)|never|\w+n['’]t|neither|nor|no longer|rather than|cannot)(?:,? (?:\w+ly|be|been|at all|to|expected|believed?|think|it|this|is|was|so much))*,? $
  hedge:
    - (?-i:may)|might|could|would(?! (?:say|note|add|like))|can|if|unless|perhaps|possibly|probably|potentially|(?:un)?likely|appears?|seems?|assuming
  risk_heading:
    - '(?:key|main|downside|principal) risks(?: include|:)|risk factors:'
  outlook:
    - will|should|expects?|expecting|anticipates?|(?:is|are) (?:expected|estimated|projected|forecast)|we (?:project|forecast|plan)|outlook|going forward|next (?:quarter|year)
  sequential:
    - sequential(?:ly)?|quarter[- ](?:over|on)[- ]quarter|q[o/]q|(?:prior|previous|last) quarter
  yearly:
    - year[- ]?(?:over|on)[- ] ?year|y[o/]y|a year (?:ago|earlier)|(?:prior|previous|last)[- ]year
  # Directions. `better` is up and `worse` is down, but the other way round for costs.
  up:
    - increas(?:e|es|ed|ing)|gr(?:ew|ow|ows|own|owing|owth)|r(?:ose|ise|ises|isen|ising)|up|higher|greater|larger|gain(?:s|ed)?
    - expan(?:d|ds|ded|ding|sion)|(?:jump|climb|soar|boost|lift|widen)(?:s|ed|ing)?|surg(?:e|es|ed|ing)|doubled|tripled|rallied
    - accelerat(?:ed|ing|ion)|rebound(?:ed)?|elevated|rais(?:e|ed|ing)|ramp|strong(?:er)?|strength(?:ened|ening)?|robust|hikes?
  down:
    - decreas(?:e|es|ed|ing)|declin(?:e|es|ed|ing)|f(?:ell|all|alls|allen|alling)|down|lower(?:ed)?|fewer|drop(?:s|ped|ping)?
    - reduc(?:e|es|ed|ing|tions?)|contract(?:ed|ion)|compress(?:ed|ion)|narrowed|shr(?:ank|ink|inking)|(?:plung|tumbl)(?:e|ed)|slump(?:ed)?
    - slid|slipped|sank|dipped|cuts?|slow(?:ed|er|ing|down)|weak(?:er|ness|ened|ening)?|soft(?:er|ness)|shortages?|eroded|squeezed
  better:
    - improv(?:e|es|ed|ing|ements?)|favou?rabl[ey]|better|positively|savings
  worse:
    - unfavou?rabl[ey]|worse(?:ned)?|deteriorat(?:ed|ion)|negatively|adversely|hurt|pressured?|weighed
zh:
  cause_follows:
    - (?:主要|根本|直接|部分|核心)?的?原因(?:说明)?[:：]?(?:主要)?(?:是由于|是因为|在于|是|为|系|有|包括)[:：]?
    - 主要的?原因[:：]?
    - 主因(?:是|为|系|在于)?
    - (?:主要|部分)?(?:是|系)?(?:由于|因为|受益于|得益于|归因于|归功于|受累于|受制于|缘于|(?<![来起能资电货])源于)
    - 主要(?:是因|系因|系|因(?!素)|受益|源自)
  effect_follows:
    - (?:从而|进而|因而|因此|所以)?(?:导致|造成|致使|使得|引起|引发|促使|(?<!的)带动|(?<!的)拉动)(?!下|的)了?
    - 从而|进而|因而|因此|所以
  weak_cause_follows:
    - (?:伴)?随着|伴随
    - (?<![原基病起诱成死归])因(?![素此而子地])
    - (?<![将望续分接著幅先])受益(?![者面人股的最标])
  weak_effect_follows:
    - (?<![为力极步快的])(?:推动|驱动|促进|刺激|助推|带来的?|有?(?<![不锐胜便])利于|加剧了|增[大加]了|降低了|减少了|提[高升]了)(?![下力器因电作,，。])了?
    - (?<![即行大天假驱迫促纵指])使(?![用命馆])
    - (?<![命禁法指时司夏条政号口])令
    - (?<![一所极细精景兴导大雅])致(?![力命敬远病密])
    - (?:(?<=[,，将会接重而])影响|(?<![不受的到])影响[了到])(?![,，。较有不因下])
  acts_on:
    - (?:拖累|推高|推升|拉高|拉升|抬高|提振|增厚|压制|压低|拉低|挤压|侵蚀|抑制|打压|利好|利多|利空|支撑)了?(?![下的因作,，。])
  # A cause between two marks: 受…影响, 在…带动下, …是…的原因. The first of each opens and the second closes.
  brackets:
    - (?:主要)?是?(?<![接享承遭感忍深])受到?(?![益让理众限阻损托制累])(?P<cause>[^;；:：]{2,40}?)等?(?:多重|多种|不利)?(?:因素)?的?(?:共同|双重|持续|不利)?(?:影响|拖累|冲击|带动|推动|拉动|驱动|提振|支撑|压制|制约|约束|刺激)(?![和及与、])下?
    - (?<![现存正所潜内实])在(?P<cause>[^;；:：在]{2,40}?)等?(?:多重|多种|多方面)?(?:因素)?的?(?:共同|双重)?(?:影响|带动|推动|拉动|驱动|支撑|刺激|作用|压力|背景|冲击|情况|环境)之?下
    - 主要(?:原因)?(?:是由于|是因为|由于|因为|是|系|为|由|因)(?P<cause>[^;；:：]{2,40}?)等?(?:因素|原因)?(?:所致|所?(?:导致|造成|引起|带动|推动|驱动)的?(?=[,，。;；]|$))
  names_cause:
    - (?:是|为|成为)(?:导致|造成)?(?P<effect>[^,，;；:：是]{2,30}?)的?(?:(?:最?主要|重要|根本|直接|核心)(?:原因|推手|驱动力|影响因素|因素)|主因)
  # A cause_follows cue with one of these in it explains what came before.
  looks_back:
    - '主要|原因|主因|是|系|源于|缘于|归因|归功'
  points_back:
    - '这|此|其|我们(?:认为|判断|分析|估计)|究其'
  filler:
    - 将会|有望|可能|或将|势必|必将|必然|进一步|直接|间接|共同|持续|继续|不断|有效|显著|明显|大幅|最终|一定程度上?|主要|预计|同时|并且|等?因素|等?原因
    - '[将会也都均并则又还这就而且或可能已等所]'
  purpose:
    - 为了|旨在
  adds:
    - '加之|加上|再加上|叠加|以及|同时|且|并且|而|考虑到'
  # With no cue at all: a clause about the first kind of thing, then one about the second.
  may_cause:
    - 供[给应]|需求|产量|库存|成本|消费|[减限停增]产|丰收|供不应求|供[过大]于求|存栏|原材?料|下游|上游
  may_result:
    - 价|毛利|利润|盈利|业绩|需求
  turn:
    - '但|然而|不过|尽管|虽然|此外|另外|其中|建议|维持|给予|首推|推荐|看好|对应'
  offset:
    - '(?:但|不过)?(?:部分|一定程度上?)?被(?=[^,，]{2,20}抵[消销])|尽管|虽然'
  negation:
    - '(?:并非|不是|而非|并?未能?|没有|不会|不至于|难以|无法|不能|不)(?:主要|完全|直接|明显|必然|是)?$'
  risk_heading:
    - 风险提示|风险因素|主要风险|投资风险|风险分析|(?<![\w])风险[:：]
  hedge:
    - '可能|或将|或许|也许|或会|或(?=导致|造成|带动|使|因|受|引)|如果|假如|假设|一旦|倘若|若(?!干)|的?风险|恐将?(?![慌怖])'
  outlook:
    - '预计|有望|将|未来|明年|后续|展望|届时'
  sequential:
    - '环比'
  yearly:
    - '同比|较(?:去|上)年'
  up:
    - 上涨|上升|增长|增加|提升|提高|走高|回升|回暖|扩大|扩张|攀升|飙升|大增|大涨|暴涨|旺盛|复苏|恢复|反弹|放量|强劲|高增|激增|猛增|加剧|激烈|加大|增大|增强|向上
    - 上行|上扬|走强|过剩|爆发|高涨|高企|翻倍|翻番|增多|释放|上调|上移|推高|推升|拉高|拉升|抬高|抬升|提振|增厚|较高|偏高|充足|充裕|宽松|加快|加速|提速|显现|新高|升值|同增|环增|稳增|微增|略增|饱满
  down:
    - 下降|下滑|下跌|减少|降低|回落|走低|下行|萎缩|低迷|疲软|疲弱|不振|不旺|不足|收缩|缩减|放缓|趋缓|减弱|走弱|向下|降级|大跌|暴跌|大降|锐减|紧张|偏紧|趋紧|收紧|短缺|紧缺
    - 下调|下移|压低|拉低|压制|挤压|侵蚀|抑制|打压|压缩(?![机空天])|收窄|较低|偏低|较弱|偏弱|受限|受阻|负增长|新低|贬值|同降|同减|略降|微降|不景气|衰退|下挫|乏力|去化
  better:
    - 改善|好转|向好|优化|修复|升级|利好|利多|支撑|超预期
  worse:
    - 恶化|承压|拖累|受损|不佳|压力(?![容测])|利空|(?:低于|不及|不达)预期
