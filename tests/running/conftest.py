import shutil

import pytest

from tests.running.machine import EXAMPLE
from tests.team.conftest import write  # noqa: F401


@pytest.fixture
def data(tmp_path):
    """A copy of the example, to change."""
    return shutil.copytree(EXAMPLE, tmp_path / "data")
