import shutil
from datetime import date
from functools import partial
from pathlib import Path

import pytest
import yaml

from chatreport.runtime import Pool, Run
from chatreport.runtime.model import Meter, Model
from chatreport.runtime.providers import ModelSettings
from knowledge.manager import Knowledge
from knowledge.policy import DEFAULT
from tasks.asking.messages import Inquiry
from tasks.asking.team import ROLES, desk_for, inquire, method_for, team, trust
from tests.asking.scripts import NOTE
from tests.scripted import scripted

EXAMPLE = Path(__file__).parents[2] / "examples" / "data"


@pytest.fixture(autouse=True)
def no_embedding(monkeypatch):
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "none")


@pytest.fixture
def data(tmp_path):
    """The example, with a restricted note."""
    folder = shutil.copytree(EXAMPLE / "NVDA", tmp_path / "data" / "NVDA")
    (folder / "meeting.md").write_text(NOTE)
    return folder.parent


@pytest.fixture
def policy(tmp_path, monkeypatch):
    """Amends the packaged policy."""

    def amend(models=(), **roles):
        packaged = yaml.safe_load(DEFAULT.read_text())
        roles = {name: grant | roles.get(name, {}) for name, grant in packaged["roles"].items()}
        (tmp_path / "policy.yaml").write_text(yaml.safe_dump({"roles": roles, "models": list(models)}))
        monkeypatch.setenv("CHATREPORT_KNOWLEDGE_POLICY", str(tmp_path / "policy.yaml"))

    return amend


@pytest.fixture
def ask(data, policy):
    """Runs the three agents without Prefect. Gives their conclusion and the calls to the model."""

    def run(script, question="A question?", lang="en", audience="public", trusted=False, prose=True):
        with scripted(script) as server:
            if trusted:
                policy([{"name": "openai:m", "base_url": server.url, "clearance": "restricted"}])
            knowledge, pool = Knowledge(), Pool()
            settings = ModelSettings(name="openai:m", base_url=server.url)
            model = Model("openai:m", settings, Meter(pool, 10**6), partial(trust, knowledge.policy))
            desk = desk_for(data, "NVDA", knowledge, lang, date(2025, 11, 20), [audience, model.clearance])
            agents = team(desk, dict.fromkeys(ROLES, model))
            inquiry = Inquiry(question=question, method=method_for(agents, [model.name], prose))
            return inquire(Run(agents, pool), inquiry), server.calls

    return run
