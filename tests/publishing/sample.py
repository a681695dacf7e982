"""An earnings review of an invented company, with every kind of exhibit."""

import random
import re
from datetime import date, timedelta
from itertools import accumulate

from chatreport.publishing.report import (
    Chart,
    Citation,
    Diagram,
    Evidence,
    Exhibit,
    Figure,
    Link,
    Paragraph,
    Report,
    Row,
    Section,
    Series,
    Span,
    Table,
    Usage,
)  # fmt: skip

QUARTERS = [f"Q{quarter} FY{year}" for year in (24, 25, 26) for quarter in (1, 2, 3, 4)]
REVENUE = [10.2, 10.6, 10.9, 11.8, 11.1, 11.5, 12.0, 12.9, 12.3, 13.0, 13.8, 14.9]
GROWTH = [-2.1, None, 1.4, 5.0, 8.8, 8.5, 10.1, 9.3, 10.8, 13.0, 15.0, 15.5]
SEGMENTS = {
    "Industrial pumps": 0.36, "Aftermarket parts and field services": 0.24, "Water treatment systems": 0.14,
    "Valves": 0.1, "Sensors, software and connected equipment": 0.08, "Marine": 0.05, "Other": 0.03,
}  # fmt: skip
FILING = "https://example.com/filings/10-k?year=2026&part=2"
EVIDENCE = {
    "now": Evidence(what="Revenue, Q4 FY26", value="$14.9bn", source="10-K filed 2026-02-12", url=FILING),
    "year": Evidence(what="Revenue, FY25", value="$47.5bn", source="10-K filed 2025-02-13"),
    "nine": Evidence(what="Revenue, 9M FY25", value="$34.6bn", source="10-Q filed 2024-10-30"),
    "then": Evidence(
        what="Revenue, Q4 FY25", value="$12.9bn", formula="year - nine_months",
        inputs={"year": "year", "nine_months": "nine"},
    ),
    "growth": Evidence(
        what="Revenue growth YoY, Q4 FY26", value="15.5%", formula="now / then - 1",
        inputs={"now": "now", "then": "then"},
    ),
    "said": Evidence(what="Backlog", value="$21.0bn", source="Earnings call", quote="Backlog closed at $21.0bn."),
}  # fmt: skip
KEYS = {"15.5%": "growth", "$21.0bn": "said"}
SUMMARY = [
    "*Growth was the fastest in three years.* Revenue rose 15.5% YoY to $14.9bn in Q4 FY26, the fourth quarter in a "
    "row of faster growth. Industrial pumps added $0.7bn and aftermarket services $0.5bn, together three fifths of the "
    "increase. Management credits orders for data-centre cooling, which it says doubled in the year.[1] Only Marine "
    "shrank, by 4.2%, as two shipyard contracts came to an end.",
    "*Margins widened on mix rather than price.* Gross margin rose 2.1ppt to 41.3%, the highest in twelve quarters, "
    "and operating margin 2.6ppt to 19.4%. The company attributes the gain to a larger share of service revenue, "
    "partly offset by tariffs on castings.[2] Operating expenses grew 12.9%, more slowly than sales, although R&D rose "
    "to 6.1% of revenue. Diluted EPS rose 31.4% to $1.84, helped by a share count that was 1.9% lower.",
    "*Cash did not keep up with profit.* Operating cash flow of $2.1bn was 91% of net income, against 124% a year "
    "earlier. Receivables grew 24.8%, well ahead of sales, and now stand at 68 days. Free cash flow for the year was "
    "$6.2bn, of which $5.4bn went to buybacks and dividends. Net debt ended at $3.3bn, little changed on the quarter.",
    "*Guidance points to a slower start to the year.* Management guides to first-quarter revenue of $13.6bn to "
    "$14.0bn, which would be growth of 12.2% at the midpoint, and reports a backlog of $21.0bn.[3] It expects tariffs "
    "to cost a further $0.1bn a quarter until a second foundry opens in the autumn.",
    "*What to watch.* The shares trade on 24.6x trailing earnings after rising 27.0% in a year. A further rise in "
    "receivable days would suggest that growth is being bought with longer terms, and a pause in data-centre building "
    "would remove the largest single source of new orders.",
]


def text(marked):
    """Spans from a shorthand: *bold*, [1] for a citation, and any amount as a figure."""
    spans = []
    for index, part in enumerate(marked.split("*")):
        for piece in filter(None, re.split(r"(\[\d\]|[-+]?\$?\d[\d,]*\.\d+(?:bn|%|ppt|x|亿元|pct)?)", part)):
            if re.fullmatch(r"\[\d\]", piece):
                spans.append(Span(text="", citation=int(piece[1])))
            else:
                key = KEYS.get(piece, "now") if re.match(r"[-+]?\$?\d[\d,]*\.\d", piece) else ""
                spans.append(Span(text=piece, bold=index % 2 == 1, evidence=key))
    return spans


def prose(*paragraphs):
    return [Paragraph(text=text(paragraph)) for paragraph in paragraphs]


def table(header, *rows):
    """Each row is "style|cell|cell"."""
    split = [row.split("|") for row in rows]
    made = [
        Row(style=style or "plain", cells=[Span(text=cell, evidence="now" if "." in cell else "") for cell in cells])
        for style, *cells in split
    ]
    return Table(header=header, rows=made)


def exhibit(number, title, body, note=""):
    kind = "table" if isinstance(body, Table) else "chart"
    return Exhibit(number=number, kind=kind, title=text(title), body=body, source="Company filings", note=note)


def chart(form, labels, unit, style, **values):
    series = [Series(name=name, values=row, style=style) for name, row in values.items()]
    return Chart(form=form, labels=labels, series=series, left=unit)


def growth_chart(count=12, names=("Revenue", "Growth YoY"), unit="$bn"):
    series = [
        Series(name=names[0], values=REVENUE[-count:], style="bar"),
        Series(name=names[1], values=GROWTH[-count:], style="line", axis="right", signed=True),
    ]
    return Chart(form="columns", labels=QUARTERS[-count:], series=series, left=unit, right="%")


def prices():
    days = range(0, 365, 2)
    labels = [str(date(2025, 2, 13) + timedelta(day)) for day in days]
    chance = random.Random(4)
    share = list(accumulate((chance.gauss(0.15, 1.3) for _ in days[1:]), initial=100))
    index = list(accumulate((chance.gauss(0.06, 0.6) for _ in days[1:]), initial=100))
    return chart("dated", labels, "rebased", "line", HLDN=share, Index=index)


def drivers():
    links = [
        ("Data-centre construction", "Orders for liquid cooling", 1, 1),
        ("Orders for liquid cooling", "Industrial pump sales", 1, 1),
        ("Industrial pump sales", "Gross margin", 1, 1),
        ("A larger installed base", "Share of service revenue", 1, 2),
        ("Share of service revenue", "Gross margin", 1, 2),
        ("Tariffs on imported iron and steel castings", "Material costs", 1, 2),
        ("Freight rates", "Material costs", 1, 3),
        ("Material costs", "Gross margin", -1, 2),
        ("Orders for liquid cooling", "Gross margin", 1, 3),
        ("A weaker dollar", "Industrial pump sales", 1, 3),
    ]
    return Diagram(focus="Gross margin", links=[Link(start=a, end=b, sign=s, citation=c) for a, b, s, c in links])


def statement(columns):
    def row(style, name, share, form="{:,.1f}"):
        return "|".join([style, name, *(form.format(value * share) for value in REVENUE[-columns:])])

    return table(
        ["$m", *QUARTERS[-columns:]],
        row("strong", "Revenue", 1000), row("minor", "Growth YoY", 1, "{:+.1f}%"), row("", "Gross profit", 413),
        row("", "Operating income", 194), row("minor", "Operating margin", 1.3, "{:.1f}%"),
        row("strong", "Net income", 155), row("", "Diluted EPS ($)", 0.1235, "{:.2f}"), row("", "Free cash flow", 112),
    )  # fmt: skip


def sections():
    mix = {name: [round(total * share, 2) for total in REVENUE[-8:]] for name, share in SEGMENTS.items()}
    margins = {
        "Gross margin": [38.0, 38.4, 38.9, 39.2, 39.6, 40.1, 40.6, 41.3],
        "Operating margin": [15.1, 15.9, 16.2, 16.8, 16.5, 17.7, 18.6, 19.4],
        "Net margin": [12.0, 12.6, None, 13.8, 13.1, 14.4, 14.9, 15.5],
    }
    cash = {"Net income": [1.3, 1.4, -0.4, 1.8, 1.6, 1.9], "Operating cash flow": [1.1, 1.7, 1.9, 2.2, 1.2, 2.1]}
    steps = ["Q4 FY25", "Industrial pumps", "Aftermarket services", "Water treatment", "Marine", "Other", "Q4 FY26"]
    ranked = chart("ranked", list(SEGMENTS), "%", "bar", **{"Growth YoY": [31.0, 22.4, 15.2, 9.9, 3.0, -4.2, None]})
    ranked.series[0].signed = True
    bridge = chart("bridge", steps, "$bn", "bar", Revenue=[12.9, 0.7, 0.5, 0.4, -0.1, 0.5, 14.9])
    contents = {
        "Growth quickened for a fourth quarter": [
            exhibit(1, "Revenue grew 15.5%, the fastest in three years", growth_chart()),
            exhibit(2, "Pumps and services brought three fifths of the increase in revenue on a year ago", bridge),
            exhibit(3, "Every line of the statement rose on the quarter", statement(8), "Q4 is the year less 9M."),
        ],
        "Pumps and services led": [
            exhibit(4, "Pumps are a third of revenue", chart("columns", QUARTERS[-8:], "$bn", "stacked", **mix)),
            exhibit(5, "Only Marine shrank", ranked),
        ],
        "Mix lifted margins, despite tariffs": [
            exhibit(6, "Gross margin reached 41.3%", chart("columns", QUARTERS[-8:], "%", "line", **margins)),
            exhibit(7, "What management says moved the gross margin", drivers()),
        ],
        "Cash lagged profit": [
            exhibit(8, "Cash flow trailed net income", chart("columns", QUARTERS[-6:], "$bn", "bar", **cash)),
            exhibit(9, "Receivables outgrew sales", table(
                ["$bn", "Q4 FY25", "Q4 FY26", "YoY"], "heading|Assets", "|Receivables|8.9|11.1|+24.8%",
                "|Inventory|6.0|6.3|+5.0%", "heading|Liabilities", "|Payables|5.2|5.1|-1.9%",
                "strong|Net debt|3.1|3.3|+6.5%",
            )),
        ],
    }  # fmt: skip
    return [
        Section(heading=text(heading), paragraphs=prose(*SUMMARY[at : at + 2 - at % 2]), exhibits=exhibits)
        for at, (heading, exhibits) in enumerate(contents.items())
    ]


def sample(**changes):
    key_data = table(
        [], "|Price, 12 Feb 2026|$152.40", "|52-week range|$108.15–$158.90", "|Market cap|$190.5bn",
        "|Shares outstanding|1.25bn", "|Net debt|$3.3bn", "|P/E, trailing|24.6x", "|Free cash flow yield|3.3%",
        "|Return, one year|+27.0%",
    )  # fmt: skip
    citations = [
        Citation(number=1, source="Earnings call, 12 Feb 2026", quote="Cooling orders from data centres doubled."),
        Citation(number=2, source="10-K filed 2026-02-12, Item 7", url=FILING, quote=(
            "Gross margin rose because services made up more of our sales, partly offset by tariffs on the iron and "
            "steel castings that we import."
        )),
        Citation(number=3, source="Earnings release, 12 Feb 2026", quote="Backlog closed at $21.0bn."),
    ]  # fmt: skip
    fields = {
        "kicker": "Earnings review",
        "company": "Halden Flow Systems (HLDN)",
        "context": "Q4 FY26, ended 3 Jan 2026 · NYSE",
        "as_of": date(2026, 2, 13),
        "title": text("Cooling orders lift growth to 15.5% and margins to a high, but cash lags"),
        "summary": prose(*SUMMARY),
        "key_data": key_data,
        "price_chart": exhibit(0, "The shares outran the index", prices()),
        "financials": exhibit(0, "Financial summary", statement(5)),
        "sections": sections(),
        "gaps": ["No consensus was supplied, so results are not compared with expectations."],
        "notes": [
            "Fourth quarters are the year less nine months.",
            "Free cash flow is operating cash flow less capex.",
        ],
        "unused": {"HLDN/photo_of_plant.jpg": "not a kind of file that is read"},
        "authorship": "Written by rule from the filings, with no language model.",
        "citations": citations,
        "figures": [Figure(text="15.5%", verdict="verified", source="10-K", section="Title", evidence="growth")],
        "evidence": EVIDENCE,
        "usage": Usage(calls=3, input_tokens=1200, output_tokens=340),
    }
    return Report(**fields | changes).model_copy(deep=True)


def chinese():
    paragraph = (
        "*收入增速创三年新高。*25Q4 营收 149.0亿元，同比+15.5%，连续四个季度提速；毛利率 41.3%，同比+2.1pct。"
        "管理层表示，“数据中心液冷订单全年翻倍”[1]，工业泵与售后服务合计贡献了六成增量，船用业务则因两项合同到期而下滑。"
    )
    mix = chart(
        "ranked", ["工业泵", "售后零部件与现场维修服务及其他配套业务", "水处理"], "亿元", "bar", 营收=[53.6, 35.8, 20.9]
    )
    exhibits = [
        exhibit(1, "营收同比增长15.5%", growth_chart(8, ("营收", "同比"), "亿元")),
        exhibit(2, "工业泵占比最高", mix),
    ]
    return sample(
        lang="zh",
        audience="internal",
        kicker="业绩点评",
        company="海登流体（688999）",
        context="2025年第四季度 · 上交所",
        title=text("液冷订单带动收入提速，毛利率创新高，现金流仍待改善"),
        summary=prose(*[paragraph] * 4),
        sections=[Section(heading=text("收入连续四个季度提速"), paragraphs=prose(paragraph), exhibits=exhibits)],
        authorship="本报告由规则生成，未使用语言模型。",
    )


def brief(**changes):
    """The sample without its charts, which is quick to publish."""
    return sample(**{"sections": [], "price_chart": None} | changes)
