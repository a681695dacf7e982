"""The report team: one module per role, with its prompts beside it."""

import chatreport  # noqa: F401  (switches telemetry off)
