# The fixed wording of a published report.
date: {en: "{day} {month_name} {year}", zh: "{year}年{month}月{day}日"}
months:
  en: January February March April May June July August September October November December
  zh: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
axis_month: {en: "{month_name:.3} {year}", zh: "{year}-{month:02}"}
axis_day: {en: "{day} {month_name:.3}", zh: "{month}月{day}日"}
series_unit: {en: "{name} ({unit})", zh: "{name}（{unit}）"}
series_right: {en: "{name} ({unit}, right)", zh: "{name}（{unit}，右轴）"}
no_data: {en: No data, zh: 无数据}
forecast: {en: Forecast, zh: 预测}
pushes: {en: Drives, zh: 推动}
offsets: {en: Offsets, zh: 抵消}
supplies: {en: Supplies, zh: 供应}
exhibit: {en: Exhibit, zh: 图表}
source: {en: "Source: {}", zh: "资料来源：{}"}
note: {en: "Note: {}", zh: "注：{}"}
pair: {en: "{}: {}", zh: "{}：{}"}
key_data: {en: Key data, zh: 基本数据}
contents: {en: In this report, zh: 目录}
exhibits: {en: Exhibits, zh: 图表目录}
gaps: {en: Missing data, zh: 缺失数据}
notes: {en: Notes, zh: 口径说明}
unused: {en: Files not used, zh: 未使用的文件}
more_unused: {en: "And {} more, listed in report.json.", zh: "另有{}个，见 report.json。"}
sources: {en: Sources, zh: 引用来源}
about: {en: About this draft, zh: 报告说明}
disclaimer: {en: Disclaimer, zh: 免责声明}
notice:
  en: >-
    This draft was written by machine, with ChatReport. No analyst has signed it. It is neither personal investment
    advice nor an offer to buy or sell.
  zh: 本报告为 ChatReport 机器生成的草稿，未经分析师署名，不构成对任何人的投资建议或买卖要约。
rated:
  en: >-
    Any forecast, target price and rating follow by rule from the data and assumptions printed here, and move with
    them. A rating marked model-implied has not been approved by a person. They take no account of any reader's
    circumstances, and past returns are no guide to future ones. This tool knows nothing of the publisher's holdings
    or business relationships, so none is disclosed.
  zh: >-
    盈利预测、目标价与评级均依据本报告列示的数据和假设按规则得出，并随其变化。标注为模型推算的评级未经人工审定。上述内容未考虑任何读者的具体情况，过往表现不代表未来收益。本工具不掌握发布方的持仓及业务关系，故未作相关披露。
cut_off: {en: "The data cut-off is {}.", zh: "数据截至{}。"}
footer: {en: Machine-written draft. Please read the notice at the end., zh: 机器生成的草稿，请务必阅读正文之后的报告说明。}
internal: {en: Internal, zh: 内部资料}
restricted: {en: Restricted, zh: 限制传阅}
hint: {en: Select any figure to see its source., zh: 点击正文或表格中的数字，可查看其出处。}
evidence: {en: Evidence, zh: 数据出处}
calculated: {en: Calculated, zh: 计算得出}
quoted: {en: Quoted, zh: 原文引用}
open: {en: Open the source, zh: 查看原文}
close: {en: Close, zh: 关闭}
