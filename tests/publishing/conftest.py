import pytest

from chatreport.publishing import publish
from tests.publishing.sample import sample


@pytest.fixture(scope="package")
def published(tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    publish(sample(), out, {"validation.json": "{}"})
    return out
