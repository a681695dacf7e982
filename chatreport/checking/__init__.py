"""Bind every figure in a text to the ledger or to a cited passage, in code."""

from chatreport.checking.checker import Checker
from chatreport.checking.claims import Claim, Kind, Verdict
from chatreport.checking.readings import Binding

__all__ = ["Binding", "Checker", "Claim", "Kind", "Verdict"]
