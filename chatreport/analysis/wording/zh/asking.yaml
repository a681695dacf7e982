ask:
  line: "{when}{name}"
  quote: "{title}：“{words}”"
  market: "{when}{name}为{level}"
  expected_one: "{when}{name}的{status}"
  expected_low: "{when}{name}的{status}下限"
  expected_high: "{when}{name}的{status}上限"
  was: "{name}为{value}"
  is: "{name}为{value}"
  sum: "{all}之和"
  average: "{all}的平均值"
  difference: "{first}与{last}之差"
  ratio: "{first}与{last}之比"
  change: "{last}较{first}的变动"
  growth: "{last}较{first}的增幅"
  cagr: "{first}至{last}的年复合增速"
  sources: 资料来源
  found: 已查到的内容
unanswered:
  gave_up: "无法给出有依据的回答：模型未在数据中找到答案。"
  too_long: "无法给出有依据的回答：未能在限定步数内得出答案。"
  unusable: "无法给出有依据的回答：模型没有给出可用的回复。"
  failed_check: "无法给出有依据的回答：模型的回答未通过核查，不予显示。"
  doubted: "无法给出有依据的回答：模型复核后否定了自己的回答。"
