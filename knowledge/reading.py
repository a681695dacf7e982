"""From a file to records: the part of ingesting that can run on any worker, because it opens no store."""

import re
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from chatreport.errors import BadInput, ChatReportError
from chatreport.labels import Label
from chatreport.passages import Document
from chatreport.sources.documents import is_document, read_documents
from knowledge.causes import extract, rules
from knowledge.chain_tables import read_chain
from knowledge.records import Record


@dataclass(frozen=True)
class Job:
    path: Path
    label: Label
    company: str
    stamp: str
    rules: str  # the version of extraction that the archive expects
    size: int
    content: bytes | None = field(default=None, repr=False)  # for a worker that cannot see the file


@dataclass(frozen=True)
class Reading:
    job: Job
    records: list[Record] = field(default_factory=list, repr=False)
    fault: str = ""  # a value, not an exception, because Prefect stores the text of those


def read(job: Job) -> Reading:
    """No records and no fault means that the file is neither prose nor a chain table."""
    if job.rules != rules():
        raise BadInput("A worker has other rules of extraction. Give all the same version and [extraction] settings.")
    done = replace(job, content=None)
    try:
        found = _parse(job.path, job) if job.content is None else _parse_copy(job.content, job)
    except Exception as error:  # a parser's surprise at one file must not stop the other thousands
        return Reading(done, fault=_fault(error, job))
    if isinstance(found, Record):
        return Reading(done, [found])
    try:
        return Reading(done, [Record(document, extract(document, job.label)) for document in found])
    except ChatReportError:
        raise  # a model that cannot be reached, say, which is no fault of the file's
    except Exception as error:
        return Reading(done, fault=_fault(error, job))


def _parse_copy(content: bytes, job: Job) -> list[Document] | Record:
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder) / job.path.name).write_bytes(content)
        return _parse(copy, job)


def _parse(path: Path, job: Job) -> list[Document] | Record:
    if not is_document(path):
        return read_chain(path, str(job.path)) or []
    return [_stored(document, job) for document in read_documents(path, str(job.path), cache=False)]


def _stored(document: Document, job: Job) -> Document:
    """A report cites the file by its name alone. A feed is about many companies, so news is not given the job's."""
    company = document.company or ("" if document.kind == "news" else job.company)
    dates = (document.published, document.period_end)
    return Document(
        document.id, document.title, document.kind, job.path.name, company, *dates, document.label, document.passages
    )


def _fault(error: Exception, job: Job) -> str:
    if isinstance(error, OSError):
        return f"{job.path}: {error.strerror}. Check that it may be read."
    if not isinstance(error, BadInput):
        return f"{job.path}: could not be read ({type(error).__name__}). Save it again, or as text."
    # Messages quote the value at fault, and a log is no place for a non-public one.
    return str(error) if job.label == "public" else re.sub(r"""(?<!\w)(['"]).*\1""", "…", str(error))
