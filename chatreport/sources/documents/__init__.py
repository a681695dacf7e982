"""Filings, releases, calls, notes, research and news, read into dated passages that can be cited."""

from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.dating import Settled, settle
from chatreport.sources.documents.formats import read_blocks
from chatreport.sources.documents.reader import is_document, read_documents
from chatreport.sources.documents.text import sentences

__all__ = ["Block", "Settled", "is_document", "read_blocks", "read_documents", "sentences", "settle"]
