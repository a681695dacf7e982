"""Runs Great Expectations suites, and remembers what they found in the same rows."""

import hashlib
import json
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any
from uuid import uuid4

import pandas as pd
import yaml

from chatreport.errors import ChatReportError
from chatreport.settings import home

FORMAT = 1
KEPT = 2000  # remembered outcomes
Rule = dict[str, Any]
# Validations that share any Great Expectations state get one another's results.
_lock = threading.Lock()


@cache
def rules(suite: str) -> list[Rule]:
    return yaml.safe_load((files(__package__) / "suites" / f"{suite}.yaml").read_text("utf-8"))


def warm() -> None:
    """Import Great Expectations, which takes seconds. Call it from a thread while waiting for something else."""
    with _lock:
        import_module("great_expectations")


def failed_rows(suite: str, frame: pd.DataFrame) -> dict[str, list[int]]:
    """The rows that fail each rule."""
    memo = home() / "cache" / "contracts" / f"{_digest(suite, frame)}.json"
    with suppress(OSError, ValueError):
        return json.loads(memo.read_bytes())
    with _lock:
        failed = _run(suite, frame)
    with suppress(OSError):
        _remember(memo, failed)
    return failed


def _digest(suite: str, frame: pd.DataFrame) -> str:
    tested = json.dumps([FORMAT, version("great_expectations"), rules(suite), list(frame.columns)]).encode()
    return hashlib.sha256(tested + pd.util.hash_pandas_object(frame).to_numpy().tobytes()).hexdigest()[:32]


def _remember(memo: Path, failed: dict[str, list[int]]) -> None:
    memo.parent.mkdir(parents=True, exist_ok=True)
    draft = memo.with_suffix(f".{uuid4().hex}")
    draft.write_text(json.dumps(failed))
    draft.replace(memo)
    if len(memos := list(memo.parent.iterdir())) > KEPT:
        for old in sorted(memos, key=lambda path: path.stat().st_mtime)[: KEPT // 2]:
            old.unlink(missing_ok=True)


def _run(suite: str, frame: pd.DataFrame) -> dict[str, list[int]]:
    import great_expectations as gx
    from great_expectations.data_context.types.base import (
        DataContextConfig,
        InMemoryStoreBackendDefaults,
        ProgressBarsConfig,
    )
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        progress_bars=ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    asset = context.data_sources.add_pandas("dossier").add_dataframe_asset(suite)
    batch = asset.add_batch_definition_whole_dataframe("all").get_batch({"dataframe": frame})
    expectations = [ExpectationConfiguration(**rule) for rule in rules(suite)]
    outcome: Any = batch.validate(gx.ExpectationSuite(suite, expectations), result_format="COMPLETE")
    return {result.expectation_config.meta["rule"]: _rows(suite, result) for result in outcome.results}


def _rows(suite: str, result: Any) -> list[int]:
    """A rule that failed without naming rows could not be applied, which must never pass for success."""
    rows = [int(row) for row in result.result.get("unexpected_index_list") or ()]
    if not (result.success or rows):
        raise ChatReportError(
            f"The {suite} contract could not apply {result.expectation_config.meta['rule']}: {result.exception_info}"
        )
    return rows
