"""Prefect flows, and the command line that starts them."""

import chatreport  # noqa: F401  (switches telemetry off)
