"""The report team."""

from chatreport.labels import visible_to
from chatreport.runtime import Action, Role, Team
from tasks import assistant, chief, intern, researcher, reviewer, summariser
from tasks.desk import Desk

STAGES = ("design", "write", "review", "summarise")
ACTIONS = [
    value
    for role in (intern, chief, researcher, assistant, summariser, reviewer)
    for value in vars(role).values()
    if isinstance(value, Action)
]
# These two compute and never wait on a model, so more of them at once would only make an interrupt wait its turn.
CAPACITY = {"intern": 1, "assistant": 2}


def team(desk: Desk) -> Team:
    policy = desk.knowledge.policy
    roles = {
        name: Role(
            name, policy.tools(name), visible_to(policy.clearance(name), desk.audience)[-1], CAPACITY.get(name, 16)
        )
        for name in {action.role for action in ACTIONS}
    }
    return Team(STAGES, roles, ACTIONS, desk.equip)
