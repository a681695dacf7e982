# For each finding, its topics. A sentence is on a topic if the place where it stands matches `heading` and it
# matches `words`. Both are regular expressions.
activity:
  - about: business
    heading: 'Item [14] (Bus|Inf)|^Business|从事的(主要)?业务|主[营要]业务|公司概况'
    words: '\b(is|are)( now)? an? |\bdesigns|engaged in|^We (build|make|operate|provide|sell)|主[营要]业务|从事'
  - about: customers
    heading: 'Item [14] (Bus|Inf)|^Business|销售模式|主[营要]业务'
    words: '^(Our|The Company.s|In each).{0,60}customers? (are|consist|include|sets)|^We (sell|market|make).{0,200} through |通过.*销售|客户主要'
market:
  - about: size
    heading: '行业|Industry$|Market$'
    words: '(全国|行业|市场).*\d.*(同比|规模)|(market|industry) (grew|shrank|was worth)'
  - about: competition
    heading: 'Business.*Compet|^Competition|行业格局|竞争格局|行业$'
    words: '(markets?|industry|marketplace)\b.{0,80}competitive|行业.*(竞争|集中|分化)'
  - about: rivals
    heading: 'Business.*Compet|^Competition|竞争格局'
    words: 'compete with|competitors? .{0,40}(include|\bis\b)|are among our|竞争对手'
stated_risks:
  - about: risks
    heading: 'Risk Factors, |^Risks$|面[对临]的风险|风险因素|风险$'
    words: '^(?!.*(economic|pandemic|COVID)).*\b(could|may|depend\w*)\b|风险'
    most: 3
