"""One reader for statement, price and series tables, whoever exported or typed them."""

from chatreport.sources.tables.reader import read_grid, read_tables
from chatreport.sources.tables.result import NO_CURRENCY, UNDATED, NotATable, Series, Tables

__all__ = ["NO_CURRENCY", "UNDATED", "NotATable", "Series", "Tables", "read_grid", "read_tables"]
