"""Reads what an analyst keeps in a DATA folder."""

from datetime import date
from pathlib import Path

from chatreport.ledger import Lang
from chatreport.sources.dossier import Dossier, Prices

__all__ = ["Dossier", "Prices", "load_company"]


def load_company(
    data: Path, company: str, as_of: date | None = None, documents: bool = True, lang: Lang = "en"
) -> Dossier:
    """All that the folder says about the company with this ticker, code or name, as known on `as_of` (today).

    `lang` is the language of its notes. The figures have not yet met the data contracts: see `data_contracts.gate`.
    """
    from chatreport.sources.loading import load  # brings in pandas and every reader

    return load(Path(data), company, as_of, documents, lang)
