"""Markdown and plain text, either of which may open with YAML front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import pairwise

import yaml

from chatreport.errors import BadInput
from chatreport.sources.documents.blocks import BULLET, Block, mended
from chatreport.sources.documents.text import finished, is_chinese, join, tidy, width
from chatreport.sources.documents.wording import pattern

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w+ ?:.{0,4000}?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)", re.DOTALL)
_MARKDOWN = re.compile(r"^#{1,6} \S|^\|.*\|$|\*\*\w|\]\(http", re.MULTILINE)
_RULE = re.compile(r"[-.=_*… ]{5,}")
_LABELLED = re.compile(r"(?:[A-Z][\w.'’-]*+ ?){1,4}: |[\u4e00-\u9fff]{1,8}：")
MAX_LINES = 500  # of a paragraph, so that text with no breaks at all is not joined in quadratic time
MAX_WRAP = 220  # a longer line was not wrapped by a machine, so it is a whole paragraph


def read_text(text: str, file: str) -> tuple[list[Block], dict[str, str]]:
    """The blocks, and what the front matter declares."""
    text, declared = re.sub(r"\r\n?", "\n", text), {}
    if front := _FRONT_MATTER.match(text):
        declared = _declared(front[1], file)
        text = "\n" * front[0].count("\n") + text[front.end() :]
    marked_up = file.lower().endswith((".md", ".markdown")) or len(_MARKDOWN.findall(text)) > 1
    return list(_markdown(text)) if marked_up else mended(_paragraphs(text)), declared


def _declared(front_matter: str, file: str) -> dict[str, str]:
    try:
        fields = yaml.load(front_matter, yaml.BaseLoader)  # every value stays text
    except (yaml.YAMLError, RecursionError) as error:
        raise BadInput(f"{file}, front matter: {tidy(str(error))}. Put values that hold a colon in quotes.") from error
    if not isinstance(fields, dict):
        raise BadInput(f"{file}, front matter: write each line as `name: value`, with a space after the colon.")
    return {key.lower(): value for key, value in fields.items() if isinstance(value, str)}


def _paragraphs(text: str) -> Iterator[Block]:
    lines = [tidy(line) for line in text.split("\n")]
    lines = ["" if _RULE.fullmatch(line) or pattern("furniture").fullmatch(line) else line for line in lines]
    widths = sorted(map(width, filter(None, lines))) or [0]
    wrap = min(max(widths[len(widths) * 3 // 4], 60), MAX_WRAP)
    start = 0
    for at, (line, following) in enumerate(pairwise([*lines, ""])):
        if at - start > MAX_LINES or not _wrapped(line, following, wrap):
            if line:
                yield Block("paragraph", reduce(join, lines[start : at + 1]), line=start + 1)
            start = at + 1


def _wrapped(line: str, following: str, wrap: int) -> bool:
    if not following or BULLET.match(following) or _LABELLED.match(following) or width(line) > MAX_WRAP:
        return False
    if finished(line):
        return not is_chinese(line) and width(line) > 0.85 * wrap
    return width(line) > 0.7 * wrap


def _markdown(text: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    block = Block("paragraph")
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "heading_open":
            block = Block("heading", line=line, level=int(token.tag[1]))
        elif token.type in ("paragraph_open", "table_open"):
            block = Block("table" if token.tag == "table" else "paragraph", line=line)
        elif token.type == "tr_open":
            block.rows.append([])
        elif token.type == "table_close":
            yield block
        elif token.type == "inline":
            shown = (child for child in token.children or () if child.type not in ("image", "html_inline"))
            words = tidy("".join(" " if child.type.endswith("break") else child.content for child in shown))
            if block.kind == "table":
                block.rows[-1].append(words)
            elif words:
                yield replace(block, text=words)
