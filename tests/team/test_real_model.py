import os

import pytest


@pytest.mark.skipif("CHATREPORT_TEST_MODEL" not in os.environ, reason="CHATREPORT_TEST_MODEL is not set")
@pytest.mark.timeout(900)
def test_a_tiny_real_model_gets_through_a_whole_review(write, monkeypatch):
    monkeypatch.setenv("CHATREPORT_MODEL_MAX_OUTPUT", "200")
    report = write(model=os.environ["CHATREPORT_TEST_MODEL"])
    assert report.json["usage"]["calls"] >= 8 and report.json["usage"]["output_tokens"] > 200
    assert len(report.json["figures"]) >= 30 and {figure["verdict"] for figure in report.json["figures"]} == {
        "verified"
    }
    assert os.environ["CHATREPORT_TEST_MODEL"] in report.json["authorship"]
