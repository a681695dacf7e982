import os

import pytest
import yaml

from chatreport.analysis.templates import FILES


@pytest.mark.skipif("CHATREPORT_TEST_MODEL" not in os.environ, reason="CHATREPORT_TEST_MODEL is not set")
def test_a_tiny_real_model_gets_through_a_short_review(write, monkeypatch, tmp_path):
    template = yaml.safe_load(FILES["earnings"].read_bytes())
    (tmp_path / "short.yaml").write_text(yaml.safe_dump(template | {"sections": template["sections"][:1], "words": 20}))
    monkeypatch.setenv("CHATREPORT_MODEL_MAX_OUTPUT", "200")
    report = write(model=os.environ["CHATREPORT_TEST_MODEL"], template=tmp_path / "short.yaml")
    assert report.json["usage"]["calls"] >= 4 and report.json["usage"]["output_tokens"] > 200
    assert len(report.json["figures"]) >= 10
    assert {figure["verdict"] for figure in report.json["figures"]} == {"verified"}
    assert os.environ["CHATREPORT_TEST_MODEL"] in report.json["authorship"]
