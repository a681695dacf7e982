import shutil

import pytest


@pytest.fixture
def bwrap():
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
