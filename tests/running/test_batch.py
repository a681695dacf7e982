import shutil
import threading
import time
from datetime import UTC, date, datetime, timedelta

import pytest
from prefect import get_client

from flows import prune
from flows.batch import Incomplete, folder_name, write_batch
from tests.scripted import scripted
from tests.team.scripts import honest


def test_a_batch_keeps_to_one_limit_and_outlives_a_failure(write, data, tmp_path, monkeypatch):
    monkeypatch.setenv("CHATREPORT_MODEL_CONCURRENCY", "1")
    shutil.copytree(data / "NVDA", data / "TWIN")
    (data / "VOID").mkdir()
    alone, overlaps = threading.Lock(), []

    def script(call):
        overlaps.append(alone.locked())
        with alone:
            time.sleep(0.05)
        return honest()(call)

    with scripted(script) as model, pytest.raises(Incomplete, match="2 of 4 reports failed") as failure:
        companies, day = ["VOID", "NVDA", "NOPE", "TWIN", "nvda"], date(2025, 11, 20)
        write_batch(data, companies, tmp_path / "out", as_of=day, model="openai:m", base_url=model.url)
    assert set(failure.value.batch.failed) == {"VOID", "NOPE"}
    assert sorted(path.parent.name for path in tmp_path.glob("out/*/report.pdf")) == ["NVDA", "TWIN"]
    assert overlaps and not any(overlaps)


@pytest.mark.parametrize("name", ["..", ".", "../../up", "/root", "C:\\x", "a/../..", "\0", ""])
def test_a_name_cannot_lead_out_of_the_folder(name, tmp_path):
    assert (tmp_path / folder_name(name)).resolve().parent == tmp_path.resolve()


def test_a_second_run_asks_only_what_has_changed_until_it_is_pruned(write, home, data):
    with scripted(honest()) as model:

        def asked(**changes):
            model.calls.clear()
            write(data=data, model="openai:m", base_url=model.url, **changes)
            return {call.prompt for call in model.calls}

        first = asked()
        note = data / "NVDA" / "notes_Q3_FY26.md"
        note.write_text(note.read_text("utf-8").replace("computing costs", "travel costs"), "utf-8")
        second = asked()
        assert 0 < len(second) < len(first) / 2 and not second & first
        assert asked(fresh=True) > second
    assert prune.pools(datetime.now(UTC) - timedelta(1)) == 0
    assert prune.pools(datetime.now(UTC)) == 4 and not list(home.glob("runs/*.sqlite*"))


def test_pruning_forgets_our_finished_flow_runs_and_no_others(prefect_server):
    from prefect import flow
    from prefect.context import TagsContext

    from flows.scheduled import nightly_ingestion

    with TagsContext(current_tags=set()):
        ours, theirs = (each(return_state=True) for each in (nightly_ingestion, flow(lambda: None, name="theirs")))
    assert prune.flow_runs(datetime.now(UTC) - timedelta(1)) == 0 < prune.flow_runs(datetime.now(UTC))
    with get_client(sync_client=True) as client:
        left = {run.id for run in client.read_flow_runs()}
    assert theirs.state_details.flow_run_id in left and ours.state_details.flow_run_id not in left
