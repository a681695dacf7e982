"""The forecast, the valuation and the rating. Every figure is a fact with a formula, so the workbook is live."""

from chatreport.modelling.assumptions import Assumption
from chatreport.modelling.changes import NO_CHANGES, Change, Changes, read_changes
from chatreport.modelling.model import Model, build, history
from chatreport.modelling.spreadsheet import workbook
from chatreport.modelling.stance import Stance
from chatreport.modelling.starter import starting_file

__all__ = [
    "NO_CHANGES", "Assumption", "Change", "Changes", "Model", "Stance", "build", "history", "read_changes",
    "starting_file", "workbook",
]  # fmt: skip
