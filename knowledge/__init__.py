"""The causal graph and the vector store, behind role-filtered accessors."""

import chatreport  # noqa: F401  (switches telemetry off)
