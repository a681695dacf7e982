"""The whole flow with a real model and real training. These need the `learn` extra."""

import json
import re
from importlib.util import find_spec
from typing import Literal

import pytest
from click.testing import CliRunner
from pydantic import create_model

from chatreport.errors import BadInput
from chatreport.runtime import local
from chatreport.runtime.model import Text, connect
from flows.cli import cli
from tests.asking.conftest import EXAMPLE

pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="the learn extra is not installed")
BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
CARD = """
name: Years
description: Look up a company's figure for a year.
examples:
  - question: What was {metric} in {year}?
    steps: [facts: {metric: "{metric}", period: "{year}"}]
"""


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def test_a_model_teaches_itself_resumes_and_is_adopted_only_if_it_wins(prefect_server, tmp_path):
    from safetensors.torch import load_file

    out, card = tmp_path / "tuned", tmp_path / "card.yaml"
    card.write_text(CARD)
    sizes = "--questions", 6, "--kept-aside", 3, "--epochs", 3
    learn = "learn", EXAMPLE, "--model", f"local:{BASE}", "--out", out, "--card", card, *sizes

    first, exam = run(*learn), json.loads((out / "exam.json").read_text())
    assert exam["learned_from"] and exam["kept_aside"] == 3 and exam["tuned"]
    assert (exam["tuned"] > exam["prompted"]) == (first.exit_code == 0) == (out / local.MANIFEST).exists()
    adapters = {file: file.stat().st_mtime_ns for file in out.glob("work/adapters/*/*.safetensors")}
    assert sorted(file.parent.name.partition("-")[0] for file in adapters) == ["operator", "planner", "reflector"]
    assert all(weight.any() for file in adapters for weight in load_file(file).values())  # half of them start at zero

    # A rerun reads its attempts back, so the prompted model's marks can be set either way.
    attempts = {file: json.loads(file.read_text()) for file in out.glob("work/attempts/*.json")}
    sat = sorted(attempts, key=lambda file: file.stat().st_mtime_ns)[-6:]
    prompted, tuned = sat[:3], sat[3:]
    (out / local.MANIFEST).unlink(missing_ok=True)
    for before, after in zip(prompted, tuned, strict=True):
        before.write_text(after.read_text())
    assert run(*learn).exit_code == 1 and not (out / local.MANIFEST).exists()
    for file in prompted:
        file.write_text(json.dumps(attempts[file] | {"steps": [], "answered": False}))
    assert "Adopted, with the label public" in run(*learn).stdout
    assert {file: file.stat().st_mtime_ns for file in out.glob("work/adapters/*/*.safetensors")} == adapters
    assert set(out.glob("work/attempts/*.json")) == set(attempts)

    passed = next(each for each in map(attempts.get, tuned) if each["answered"])
    asked = run("ask", passed["problem"]["question"], "--data", EXAMPLE, "--company", "NVDA", "--model", f"local:{out}")
    assert asked.exit_code == 0 and passed["steps"][-1]["items"][0]["text"] in asked.stdout


def test_packed_exchanges_predict_what_each_would_alone():
    import torch

    from chatreport.learning.training import pack

    model = local.load(BASE)[0].float()
    pairs = [([1, 20, 30], [40, 50]), ([1, 20, 60, 70], [80])]
    inputs, targets = pack(pairs)
    with torch.no_grad():
        alone = [model(torch.tensor([prompt + reply[:-1]])).logits[0, -len(reply) :] for prompt, reply in pairs]
        assert torch.allclose(model(**inputs).logits[0], torch.cat(alone), atol=1e-2)
    assert targets == [40, 50, 80] and inputs["input_ids"].numel() == 6


def test_a_local_model_keeps_to_a_schema_or_writes_freely():
    """The questions open alike, so each reuses the work on the last."""
    model, city = connect(f"local:{BASE}"), create_model("City", city=Literal["Paris", "Rome"])
    questions = [f"What is the capital of {country}?" for country in ("France", "Italy")]
    assert [model.ask("Reply in JSON.", question, city).city for question in questions] == ["Paris", "Rome"]
    free = model.ask("Be brief.", questions[0], Text).text
    assert "Paris" in free and not re.search("[{<]", free)
    with pytest.raises(BadInput, match="Cannot load"):
        connect(f"local:{EXAMPLE}").ask("Be brief.", questions[0], Text)
