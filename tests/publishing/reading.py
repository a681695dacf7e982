"""The text of each format, as another program reads it."""

import docx
import lxml.html
import pypdfium2
from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def pages(out):
    with pypdfium2.PdfDocument(out / "report.pdf") as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def html(out):
    return lxml.html.fromstring((out / "report.html").read_bytes())


def markdown(out):
    # The parser has no footnotes, and would swallow a short definition as a link's.
    return lxml.html.fromstring(MARKDOWN.render((out / "report.md").read_text("utf-8").replace("]: ", "] ")))


def word(out):
    return docx.Document(out / "report.docx")


def everywhere(out):
    """Each format's text with the spaces taken out, since lines break differently in each."""
    texts = {
        "pdf": "".join(pages(out)),
        "html": html(out).find(".//main").text_content(),
        "md": markdown(out).text_content(),
        "docx": "".join(word(out).element.xpath("//w:t/text()")),
    }
    return {name: squeezed(text) for name, text in texts.items()}


def squeezed(text):
    return "".join(text.replace("\u2060", "").split())
