# For each finding, its topics. A sentence is on a topic if the place where it stands matches `heading` and it
# matches `words`. Both are regular expressions, in which NAME stands for the company's name or its first word.
activity:
  - about: business
    heading: 'Item [14] (Bus|Inf)|^Business|从事的(主要)?业务|主[营要]业务|公司概况'
    words: '^((NAME|The Company|We)(,? Inc\.| Corporation| Company)? )?(is|are)( now)? an? |^(NAME|The Company|We) (design|build|make|operate|provide|sell|develop)|engaged in|^(Our products include|We have organized)|主[营要]业务|从事'
    opening: 8
  - about: customers
    heading: 'Item [14] (Bus|Inf)|^Business|销售模式|主[营要]业务'
    words: '^(Our|The Company.s|In each).{0,60}customers? (are|consist|include|sets)|^We (sell|market|make).{0,200} through |通过.*销售|客户主要'
control:
  - about: owners
    heading: 'Ownership|Major Shareholders|股权结构|控股股东|实际控制人|母公司情况'
    words: '\b(controls|controlled by|largest shareholder|owns)\b|(控股股东|实际控制人|最终控制方)[是为]'
  - about: managers
    heading: '^Management$|^管理层$'
    words: '.'
market_size:
  - about: size
    heading: '行业|管理层讨论与分析|Industry$|Market$'
    words: '^(?!.*(公司|本集团|本行(?!业))).*(全国|行业|市场规模).*\d.*(同比|规模)|(market|industry) (grew|shrank|was worth)'
market:
  - about: competition
    heading: 'Business.*Compet|^Competition|行业格局|竞争格局|行业$'
    words: '(markets?|industry|marketplace)\b.{0,80}(competitive|competition)|substantial competition|行业.*(竞争|集中|分化)'
  - about: rivals
    heading: 'Business.*Compet|^Competition|竞争格局'
    words: 'compete with.{0,120}(such as|including) [A-Z]|competitors? .{0,40}(include|\bis\b)|are among our|竞争对手'
edge:
  - about: strengths
    heading: 'Business.*Compet|^Competition|^Strengths|核心竞争力|竞争优势'
    words: '[Pp]rincipal competitive factors|ability to compete|[Ww]e believe.{0,80}(advantage|differentiat|favorably)|核心竞争力|竞争优势'
stated_risks:
  - about: risks
    heading: 'Risk Factors, |^Risks$|面[对临]的风险|风险因素|^(主要)?风险(提示)?$'
    words: '^(?!.*(economic|pandemic|COVID)).*\b(could|may|depend\w*)\b.*(advers|harm|lower|reduc|disrupt|negativ|mismatch|suffer|damag)|风险'
    most: 3
