"""The sample company initiated: a rating, forecasts, a valuation, and enough exhibits to need a list of contents."""

from chatreport.publishing.report import Level, Section, Series
from tests.publishing.sample import SUMMARY, chart, exhibit, prices, prose, sample, sections, table, text

YEARS = ["FY24A", "FY25A", "FY26A", "FY27E", "FY28E", "FY29E"]
PEERS = ["Halden", "Brightwater Pump", "Corvane", "Dunmore Valve", "Eastlake", "Fenwick Industries", "Galt", "Irongate"]


def peers(
    names=PEERS, growth=(15.5, 4.0, 4.2, 4.4, 9.0, -2.0, 4.1, None), ratios=(24.6, 18, 18.2, 18, 21, 12, 17.5, 30)
):
    body = chart("scatter", list(names), "x", "line", **{"Revenue growth": list(growth), "P/E": list(ratios)})
    return body.model_copy(update={"right": "%", "focus": names[0], "levels": [Level(name="Median", value=18.1)]})


def band():
    levels = [Level(name="Median", value=108), Level(name="+1 SD", value=109), Level(name="-1 SD", value=99)]
    return prices().model_copy(update={"series": prices().series[:1], "levels": levels, "band": (99, 109), "left": "x"})


def multiples():
    body = prices()
    body.series[1:] = [
        Series(
            name=f"{times}x", values=[times * (5 + at // 46 / 4) for at in range(len(body.labels))], style="reference"
        )
        for times in (15, 20, 25)
    ]
    return body


def field(low=(141.2, 118, 108.15), mid=(176.4, 150.5, None), high=(228.9, 171, 158.9)):
    methods = ["Discounted cash flow", "Peers' P/E, lower to upper quartile", "52-week range"]
    body = chart("ranges", methods, "$", "bar", Low=list(low), Mid=list(mid), High=list(high))
    levels = [Level(name="Price", value=152.4), Level(name="Target", value=176)]
    return body.model_copy(update={"levels": levels, "focus": methods[0]})


def grid():
    rows = ["|8.0%|$190.1|$206.3|$228.9", "|9.0%|$165.0|$176.4|$191.2", "|10.0%|$141.2|$150.3|NM"]
    return table(["WACC, growth", "2.0%", "2.5%", "3.0%"], *rows).model_copy(update={"base": (1, 2)})


def assumptions():
    why = "The three-year mean of 9.8%, fading to the rate of the industry as the data-centre orders are delivered"
    rows = [f"|Revenue growth|9.2%|13.7%|11.0%|9.0%|{why}", "|Tax rate|20.1%|20.3%|20.2%|20.2%|FY26"]
    return table(["", *YEARS[1:5], "Why"], *rows).model_copy(update={"text_columns": [5]})


def initiation():
    revenue = chart("columns", YEARS, "$bn", "bar", Revenue=[43.5, 47.5, 54.0, 59.9, 65.3, 70.2])
    forecast = {"Revenue reaches $70.2bn": revenue, "Growth is priced in": peers(), "Assumptions": assumptions()}
    forecast |= {f"The {case} case": assumptions() for case in ("bull", "base", "bear")}
    value = {"Above its median": band(), "Near 20x": multiples(), "The methods": field(), "Sensitivity": grid()}
    parts = sections() + [
        Section(heading=text(heading), paragraphs=prose(SUMMARY[3]), exhibits=[exhibit(0, *p) for p in bodies.items()])
        for heading, bodies in (("We forecast slower growth", forecast), ("Cash flows support the target", value))
    ]
    for number, each in enumerate((each for part in parts for each in part.exhibits), 1):
        each.number = number
    call = table(["Buy", "model-implied, first note"], "strong|Target price|$176.00", "|Upside|+15.5%")
    return sample(kicker="Initiation", call=call, sections=parts)
