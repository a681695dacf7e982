# The headers of industry-chain tables, in lower case and without spaces or punctuation.
columns:
  company: [companycode, companyid, ticker, symbol, stockcode, tscode, 股票代码, 证券代码, 公司代码]
  company_name: [company, companyname, 公司, 公司名称, 公司简称, 股票简称, 股票名称, 证券简称, 证券名称]
  legal_name: [fullname, legalname, 公司全称, 全称]
  exchange: [exchange, location, 交易所, 上市地点]
  industry: [industry, industryname, fromindustry, subindustry, 行业, 行业名称, 所属行业, 子行业, 细分行业]
  industry_code: [industrycode, fromcode, 行业代码]
  parent: [parent, parentindustry, toindustry, sector, 上级行业, 父行业]
  product: [product, productname, 产品, 产品名称, 主营产品]
  weight: [weight, share, revenueshare, 权重, 占比, 收入占比]
  upstream: [upstream, upstreammaterial, upstreamproduct, material, input, 上游, 上游材料, 上游产品, 上游原材料, 原材料]
  downstream: [downstream, downstreamproduct, 下游, 下游产品]
  code: [code, id, 代码]  # a company's if the table also says something about a company, otherwise an industry's
  name: [name, 名称, 简称]

# Lines of a segment table that are not products.
filler: '平衡项目|抵[销消]|^其[他它]|^合计|未分配|^(other|others|total|eliminations?|unallocated)$'
# Endings that turn a product's name into a segment's or an industry's.
ending: '(?<=..)(系列|业务|分部|板块|制造)$'
