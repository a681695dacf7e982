"""The assistant's exhibits that come from the graph and not from the ledger."""

from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Ledger
from chatreport.publishing.report import Diagram, Link
from tasks.desk import Work
from tasks.sourcing import causes

BOXES = 9


def drivers(turn: Work, request: Request) -> Drawing:
    """The causes that the company gave for this period's moves, each arrow citing its sentence."""
    at, say = turn.kit.at, turn.kit.say
    lines = [at(metric) for metric in request.metrics]
    lines += [at("revenue", name) for names in at.ledger.segments(at.period).values() for name in names]
    found = [(line, edge) for line in lines for edge in causes(turn, line)[:3]][:BOXES]
    if len(found) < 3:
        raise NoData("the documents give too few causes")
    links, cites = [], []
    for line, edge in found:
        cites.append((edge.evidence[0].passage.id, edge.evidence[0].sentence))
        moved = capitalise(say("exhibit.node", name=line.name, way=line.direction))
        links.append(Link(start=capitalise(edge.cause.name), end=moved, sign=edge.sign, citation=len(cites)))
    title = say("exhibit.drivers", when=at.when)
    source = say("join.comma").join(dict.fromkeys(edge.evidence[0].passage.title for _, edge in found))
    body = Diagram(links=links, focus=links[0].end)
    return Drawing(title=title, topic=title, source=source, note=say("exhibit.drivers_note"), body=body, cites=cites)


def chain(turn: Work, request: Request) -> Drawing:
    """What goes into the company's products, and what they go into."""
    company, say = turn.kit.at.ledger.company, turn.kit.say
    if turn.kit.brief.industry:  # its largest member stands for it
        company = max(turn.kit.knows.peers(), key=_sales).company
    known = turn.kit.knows.chain(company.id)
    turn.saw(turn.kit.knows.view.clearance)
    supplies = [*known.upstream[: BOXES // 2 + 1], *known.downstream[: BOXES // 2]]
    if len(supplies) < 2:
        raise NoData("the industry chain does not hold the company")
    links = [Link(start=supply.material, end=supply.product) for supply in supplies]
    own = known.upstream[0].product if known.upstream else known.downstream[0].material
    title, body = say("exhibit.chain", company=company.name), Diagram(links=links, focus=own)
    return Drawing(
        title=title, topic=title, source=say("exhibit.chain_source"), note=say("exhibit.chain_note"), body=body
    )


def _sales(ledger: Ledger) -> float:
    revenue = ledger.get("revenue", ledger.calendar.trailing_year(ledger.latest()))
    return revenue.value if revenue else 0
