import re
import runpy
from pathlib import Path

from tests.scripted import scripted


def test_the_manuals_team_runs(prefect_server, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "teams.md").read_text("utf-8")
    (example := tmp_path / "example.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    replies = {"Sales": "Sales rose a great deal more than anyone thought", "Too": "Sales soar", "Costs": "Costs fall"}
    with scripted(lambda call: {"text": replies[call.prompt.split()[0]]}) as server:
        headlines = runpy.run_path(example)["digest"](["Sales rose.", "Costs fell."], "openai:scripted", server.url)
    assert headlines == ["Sales soar", "Costs fall"]
