"""Great Expectations suites, and the gate that applies them."""

import chatreport  # noqa: F401  (switches telemetry off)
