"""Finds one company's files in a DATA folder, without reading the other companies'."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.sources.identity import plain, ticker
from chatreport.sources.tables import read_tables

MAX_FILES = 10_000
SHARED = ("market", "markets", "macro", "行情", "市场")
# Subfolders that one company's files are sorted into, and that are therefore no company.
DRAWERS = (
    *("documents", "docs", "filings", "news", "notes", "prices", "statements", "transcripts", "research", "reports"),
    *("sec", "edgar", "pdf", "raw", "exports", "公告", "财报", "新闻", "研报"),
)


@dataclass(frozen=True)
class Holding:
    """Where a company's files are."""

    id: str
    name: str  # if its folder gives one: "600519 贵州茅台"
    own: list[Path]
    shared: list[Path]  # market/, and loose files beside the companies' folders
    alone: bool  # DATA is one company's files, so nothing but their content says whose
    coded: bool = False  # its folder is named by a ticker or code


def companies(data: Path) -> list[Path]:
    """The subfolders that are companies."""
    if not data.is_dir():
        raise BadInput(f"{data} is not a folder. Give the folder that holds the companies' subfolders, or one's files.")
    return [path for path in _entries(data) if path.is_dir() and path.name.casefold() not in SHARED + DRAWERS]


def names(data: Path) -> dict[str, str]:
    """Each company's id and name, or "" for no name. It reads only the opening of an SEC file, or two small tables."""
    return {_label(folder)[0]: _name(folder) for folder in companies(data)}


def ids(data: Path) -> dict[str, Path]:
    return {_label(folder)[0]: folder for folder in companies(data)}


def same_industry(data: Path, company: str) -> list[str]:
    """The others with the company's SIC code. Only the opening of each JSON file is read."""
    folders = ids(data)
    code = _sic(folders[company]) if company in folders else b""
    return [id for id, folder in folders.items() if code and id != company and _sic(folder) == code]


def _sic(folder: Path) -> bytes:
    openings = (head(path) for path in _entries(folder) if path.suffix.lower() == ".json" and path.is_file())
    return next((code[1] for opening in openings if (code := re.search(rb'"sic"\s*:\s*"(\d{4})"', opening))), b"")


def find(data: Path, company: str) -> Holding:
    folders = companies(data)
    if not plain(company):
        raise BadInput("--company is empty. Give a ticker, a code or a name.")
    loose = [path for path in _entries(data) if path.is_file()]
    shared = [file for path in _entries(data) if path.name.casefold() in SHARED for file in _files(path)]
    if folder := _match(folders, company):
        return Holding(*_label(folder), _files(folder), shared + loose, alone=False, coded=_is_coded(folder))
    others = [folder for folder in folders if not re.fullmatch(r"(FY)?20\d\d", folder.name)]
    if others and (not loose or any(map(_is_coded, others))):
        raise unknown(data, company)
    own = sorted(set(_files(data)) - set(shared))
    return Holding(ticker(company), "", own, shared, alone=True)


def unknown(data: Path, company: str) -> BadInput:
    held = list(ids(data))
    shown = held if len(held) <= 30 else get_close_matches(ticker(company), held, 10, 0)
    has = f" It has {', '.join(shown)}{', …' * (len(shown) < len(held))}." if held else ""
    return BadInput(f"{data} has no company {company!r}.{has} Name a subfolder by the ticker or code.")


def head(path: Path) -> bytes:
    """The opening of a file, enough to tell what it is. Dropping NULs lets ASCII keys be seen in UTF-16."""
    with path.open("rb") as file:
        return file.read(4096).replace(b"\0", b"")


def _entries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not _hidden(path.name))


def _hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__")) or name in ("Thumbs.db", "desktop.ini", "chatreport.toml")


def _files(folder: Path) -> list[Path]:
    found = list(islice(_walk(folder), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise BadInput(f"{folder} holds over {MAX_FILES:,} files. Keep only this company's in it.")
    return sorted(found)


def _walk(folder: Path) -> Iterator[Path]:
    for root, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _hidden(name)]
        if {"report.json", "report.md"} <= set(files):  # a report must never become its own source
            if Path(root) != folder:
                folders.clear()
                continue
            files = [name for name in files if not name.startswith("report.") and name != "model.xlsx"]
        yield from (path for name in files if not _hidden(name) and (path := Path(root, name)).is_file())


def _is_coded(folder: Path) -> bool:
    """Named as a ticker or code is, and not as a year or a word."""
    return bool(re.search(r"^[A-Z]{1,5}(?![A-Za-z\d])|\d{5,6}|\d\.HK|\([A-Z.-]{1,6}\)", folder.name))


def _label(folder: Path) -> tuple[str, str]:
    """The id and the name in "AAPL", "600519 贵州茅台" or "Apple (AAPL)"."""
    code = re.search(r"(?i:s[hz])?\d{6}(?i:\.s[hzs])?|(?<=\()[A-Z.-]{1,6}(?=\))|^[A-Z]{1,5}(?=[ _])", folder.name)
    if not code:
        return ticker(folder.name), ""
    return ticker(code[0]), folder.name.replace(code[0], "", 1).strip(" _-()（）")


def _match(folders: list[Path], company: str) -> Path | None:
    """By ticker or code; failing that by the whole name; failing that by a part of it."""
    found = [folder for folder in folders if ticker(company) in (_label(folder)[0], folder.name.upper())]
    named = {} if found else {folder: _name(folder) for folder in folders}
    found = found or [folder for folder, name in named.items() if plain(name) == plain(company)]
    found = found or [folder for folder, name in named.items() if part_of(company, name)]
    if len(found) > 1:
        candidates = ", ".join(f"{f.name} ({named[f]})" if named else f.name for f in found[:20])
        raise BadInput(f"{company!r} could be {candidates}. Give one of those as --company.")
    return found[0] if found else None


def part_of(company: str, name: str) -> bool:
    """Whole words only, so that a missing ticker such as MS is not taken for a name that holds those letters."""
    if not company.isascii():
        return plain(company) in plain(name)
    words = [word for word in re.split(r"\W+", name.replace("’", "").replace("'", "")) if word]
    runs = {plain("".join(words[start:end])) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
    return plain(company) in runs and not (company.isupper() and len(company) <= 4)


def _name(folder: Path) -> str:
    if named := _label(folder)[1]:
        return named
    files = [path for path in _entries(folder) if path.is_file()]
    for path in files:
        if (
            name := re.search(rb'"cik".*?"(?:entityName|name)"\s*:\s*"([^"]{1,200})"', head(path), re.DOTALL)
        ) is not None:
            return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), name[1].decode(errors="ignore"))
    for path in sorted(files, key=lambda path: path.stat().st_size)[:2]:
        with suppress(BadInput):
            if stated := read_tables(path, path.name, _label(folder)[0]).name:
                return stated
    return ""
