"""Which companies of DATA are a company's peers, or an industry's members."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from chatreport.errors import BadInput
from chatreport.sources import folder
from knowledge.accessor import Accessor
from knowledge.chain import Member
from knowledge.manager import Knowledge
from tasks.messages import Brief

MOST_PEERS, MOST_MEMBERS = 12, 200


class Roster(NamedTuple):
    companies: tuple[str, ...]
    how: Literal["named", "chain", "sic", "all"]


def peers(brief: Brief, knowledge: Knowledge, company: str) -> Roster:
    if brief.peers or not brief.template.peers:
        return Roster(brief.peers, "named")
    if in_chain := _in_data(brief, _intern(brief, knowledge).chain(company).peers):
        return Roster(in_chain[:MOST_PEERS], "chain")
    return Roster(tuple(folder.same_industry(brief.data, company)[:MOST_PEERS]), "sic")


def members(brief: Brief, knowledge: Knowledge) -> Roster:
    if brief.companies:
        roster = Roster(brief.companies, "named")
    elif listed := _intern(brief, knowledge).members(brief.industry):
        roster = Roster(_in_data(brief, listed), "chain")
    else:
        roster = Roster(tuple(folder.ids(brief.data)), "all")
    if len(roster.companies) > MOST_MEMBERS:
        raise BadInput(
            f"{brief.industry} would have {len(roster.companies)} members, and the limit is {MOST_MEMBERS}. "
            "Name them with --company."
        )
    return roster


def _intern(brief: Brief, knowledge: Knowledge) -> Accessor:
    return knowledge.accessor("intern", brief.audience, brief.as_of or date.today())


def _in_data(brief: Brief, companies: Iterable[Member]) -> tuple[str, ...]:
    held = folder.ids(brief.data)
    return tuple(company.id for company in companies if company.id in held)
