news:
  press: 媒体
  story: "{day.month}月{day.day}日，{outlet}报道：“{words}”"
  announced: "{day.month}月{day.day}日，{who}公告：“{words}”"
  published: "{day.month}月{day.day}日，{who}发布{title}。"
  said: "{who}在{title}（{day.year}年{day.month}月）中表示：“{words}”"
  said_draft: "{who}在{title}（{day.year}年{day.month}月）中提及尚未生效的措施：“{words}”"
  policy: "政策动态值得关注 :: 政策与监管"
  results: "业绩消息值得关注 :: 业绩与指引"
  supply: "供需与价格动态值得关注 :: 供需与价格"
  deals: "资本运作值得关注 :: 资本运作与人事"
  products: "新品动态 :: 产品动态"
  why_policy: 此类事项可能改变经营范围与成本，需区分已生效的规定与尚在酝酿的措施。
  why_results: 上述报道需与公司公告核对后，再据以调整预测。
  why_supply: 我们认为此类变化会先体现在销量上，再传导至利润率。
  why_deals: 我们认为其意义主要在个股层面。
  why_products: 单一新品尚不足以改变我们的观点。
  bears_policy: 需评估其潜在成本。
  bears_results: 需据此复核盈利预测。
  bears_supply: 我们认为该事项与量价相关。
  bears_deals: 我们认为该事项与资本安排或公司治理相关。
  bears_products: 我们认为其短期意义有限。
announcements:
  these: "{names}发布公告 :: 本周{names}发布公告"
member_words:
  demand_words: "公司对需求的表述 :: 公司层面的需求反馈"
  supply_words: "公司对供给的表述 :: 公司层面的供给动向"
  policy: "公司提及的政策 :: 样本公司提及的政策与措施"
