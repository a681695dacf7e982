"""A marked secret that explains a figure, and who gets to see it."""

import os
import shutil
from pathlib import Path

import pytest
import yaml

from knowledge.policy import DEFAULT
from tests.asking.scripts import NOTE, SECRET
from tests.scripted import scripted
from tests.team.conftest import EXAMPLE
from tests.team.scripts import OTHERWISE, honest, prose


@pytest.fixture
def data(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "data")
    (folder / "NVDA" / "meeting.md").write_text(NOTE)
    return folder


def in_prefect():
    return any(SECRET.encode() in file.read_bytes() for file in Path(os.environ["PREFECT_HOME"]).glob("prefect.db*"))


def test_only_a_restricted_report_has_it_even_after_one_that_did(write, data, caplog):
    caplog.set_level("DEBUG", "chatreport")
    report = write(data=data, audience="restricted")
    assert SECRET in report.markdown and report.json["audience"] == "restricted"
    for audience in ("public", "internal"):
        assert SECRET not in write(data=data, audience=audience).everywhere()
    assert SECRET not in caplog.text and not in_prefect()


def test_a_model_is_sent_it_only_if_the_policy_names_that_model(write, data, tmp_path, monkeypatch):
    curious = honest(Section=lambda call: prose(OTHERWISE) | {"question": f"Why did revenue rise? {call.prompt}"})
    report = write(curious, data=data, audience="restricted")
    assert SECRET not in str([call.body for call in report.calls]) + report.everywhere()
    assert "does not name the model" in report.markdown
    with scripted(curious) as server:
        trusted = [{"name": "openai:m", "base_url": server.url, "clearance": "restricted"}]
        (tmp_path / "policy.yaml").write_text(yaml.safe_dump(yaml.safe_load(DEFAULT.read_text()) | {"models": trusted}))
        monkeypatch.setenv("CHATREPORT_KNOWLEDGE_POLICY", str(tmp_path / "policy.yaml"))
        write(data=data, audience="restricted", model="openai:m", base_url=server.url)
    assert SECRET in str([call.body for call in server.calls]) and not in_prefect()
