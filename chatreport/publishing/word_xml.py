"""The pieces of a Word file that python-docx has no call for."""

from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph


def element(tag: str, **attributes: object) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})


def linked(paragraph: Paragraph, text: str, wrapper: Any) -> Any:
    """A run inside a link."""
    run = paragraph.add_run(text)
    wrapper.append(run.element)
    paragraph._p.append(wrapper)
    return run


def begin_field(paragraph: Paragraph, instruction: str) -> None:
    code = element("instrText")
    code.text = instruction
    for part in (element("fldChar", fldCharType="begin"), code, element("fldChar", fldCharType="separate")):
        paragraph.add_run().element.append(part)


def end_field(paragraph: Paragraph) -> None:
    paragraph.add_run().element.append(element("fldChar", fldCharType="end"))


def field(paragraph: Paragraph, instruction: str, text: str) -> None:
    """A value that Word keeps up to date. Until it does, and for other programs, it is `text`."""
    begin_field(paragraph, instruction)
    paragraph.add_run(text)
    end_field(paragraph)


def bookmark(paragraph: Paragraph, name: str, number: int) -> None:
    paragraph._p.extend([element("bookmarkStart", id=number, name=name), element("bookmarkEnd", id=number)])


def shade(cell: Any, colour: str) -> None:
    if colour:
        cell._tc.get_or_add_tcPr().append(element("shd", val="clear", color="auto", fill=colour[1:].upper()))


def emptied(holder: Any) -> Any:
    """Take out the blank paragraph that a new cell or header comes with."""
    for paragraph in holder.paragraphs:
        paragraph._p.getparent().remove(paragraph._p)
    return holder
