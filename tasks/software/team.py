"""The software team."""

from chatreport.runtime import Action, Pool, Role, Team
from chatreport.runtime.model import Meter, Model
from chatreport.runtime.providers import ModelSettings
from chatreport.sandbox import Limits
from tasks.software import architect, engineer, product_manager, project_manager, tester
from tasks.software.bench import Bench

STAGES = ("plan", "code", "test")
ACTIONS = [
    value
    for role in (product_manager, architect, project_manager, engineer, tester)
    for value in vars(role).values()
    if isinstance(value, Action)
]
ROLES = {action.role: Role(action.role) for action in ACTIONS} | {
    "tester": Role("tester", frozenset({"run_in_sandbox"}))
}


def team(model: str, settings: ModelSettings, limits: Limits, pool: Pool) -> Team:
    names, meter = {role: settings.roles.get(role, model) for role in ROLES}, Meter(pool, settings.budget)
    models = {name: Model(name, settings, meter, lambda *_: "public") for name in set(names.values())}
    return Team(STAGES, ROLES, ACTIONS, lambda role: Bench(models[names[role.name]], limits, pool.usage))
