"""What a good model would say about the example, section by section. Tests replace parts of it."""

import re

PLAN = {
    "thesis": "Demand is strong, and inventory is the thing to watch.",
    "sections": [
        {"heading": "Sales keep climbing", "findings": ["growth", "earnings"], "angle": "momentum"},
        {"heading": "What it costs", "findings": ["gross", "operating"], "angle": "mix"},
    ],
}
TRUE = {
    "Sales keep climbing": [
        ("Growth picked up again", "Third-quarter revenue reached $57.0 billion, up 62% year on year."),
        (
            "Earnings followed",
            "Net income climbed 65.3% to $31.9bn, and diluted EPS was $1.30 against $0.78 a year ago.",
        ),
    ],
    "What it costs": [
        ("Margins gave a little ground", "Gross margin slipped 1.1 points from a year earlier to 73.4%.")
    ],
}
OTHERWISE = [("The quarter was a strong one", "We think operating income of $36.0bn leaves ample room to invest.")]
FRONT = {
    "title": "Sales up 62.5%, with inventory the thing to watch",
    "paragraphs": [{"claim": "Another big quarter", "text": "NVIDIA grew revenue by 62.5% YoY, to about $57bn."}],
}


def heading(call):
    return re.search(r'researcher for the section "(.*)"', call.prompt)[1]


def prose(pairs):
    return {"paragraphs": [{"claim": claim, "text": text} for claim, text in pairs]}


def honest(**replies):
    """`replies` are by schema name. One that returns None leaves the usual answer."""

    def script(call):
        if (reply := replies.get(call.schema, lambda call: None)(call)) is not None:
            return reply
        if call.schema == "Section":
            return prose(TRUE.get(heading(call), OTHERWISE))
        usual = {"Plan": PLAN, "FrontPage": FRONT, "Critique": {"send_back": []}}
        return (usual | {"Proofreading": {"errors": [], "bindings": []}})[call.schema]

    return script
