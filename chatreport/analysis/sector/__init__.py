"""An industry as one more subject: `aggregate(name, prepared(members), lang)` is its dossier."""

from chatreport.analysis.sector.totals import aggregate, prepared

__all__ = ["aggregate", "prepared"]
