"""A model that takes given steps."""

SECRET = "zanzibar"
NOTE = f"""---
title: Meeting with the finance team
date: 2025-11-20
period: Q3 FY26
label: restricted
---
Revenue rose from a year earlier because of the {SECRET} contract.
"""


def facts(metric, period):
    return "facts", {"metric": metric, "period": period}


def calculator(operation, *items):
    return "calculator", {"operation": operation, "items": items}


def answer(text=""):
    return "answer", {"text": text}


def taking(*steps, verdicts=()):
    """It gives up after the last."""
    ahead, verdicts, now = iter(steps), iter(verdicts), {}

    def script(call):
        if call.schema == "Move":
            tool, now["arguments"] = next(ahead, ("give_up", {}))
            return {"aim": "", "tool": tool}
        if call.schema == "Reflection":
            return {"advice": "That is the wrong year.", "verdict": next(verdicts, "right")}
        return now["arguments"]

    return script
