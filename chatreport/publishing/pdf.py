"""report.pdf, set by Typst. The edition goes in as JSON, so no text is ever read as markup."""

import json
import shutil
import tempfile
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

import typst

from chatreport.publishing import fonts
from chatreport.publishing.edition import Edition, rewritten
from chatreport.publishing.house import TEMPLATES


def _compile(template: str, edition: Edition, data: dict[str, Any], **options: Any) -> Any:
    """Typst sees a folder that holds only the pictures, and no font but ours, so pages are alike on every machine."""
    chain = fonts.chain(edition.house.font)
    data |= {"fonts": [font.family for font in chain], "serif": fonts.SERIF.family}
    with tempfile.TemporaryDirectory() as root:
        for name, svg in edition.pictures.items():
            Path(root, name).parent.mkdir(exist_ok=True)
            Path(root, name).write_text(svg, "utf-8")
        Path(root, "logo.png").write_bytes(edition.house.logo_png())
        if edition.house.font:
            shutil.copy(edition.house.font, root)
        paths = [root, *(str(font.path.parent) for font in (*fonts.TEXT, fonts.SERIF))]
        for source in TEMPLATES.glob("*.typ"):
            shutil.copyfile(source, Path(root, source.name))
        main = Path(root, template)
        compiler = typst.Compiler(main, root, typst.Fonts(False, False, paths), sys_inputs={"data": json.dumps(data)})
        output, warnings = compiler.compile_with_warnings(**options)
    if unknown := [warning.message for warning in warnings if "font" in warning.message]:
        raise RuntimeError(f"Typst lacks a font: {unknown[0]}")
    return output


def render(edition: Edition) -> bytes:
    unprinted: dict[str, Any] = {"pictures": True, "report": {"evidence", "figures", "sections", "review", "unused"}}
    data = edition.model_dump(mode="json", exclude=unprinted) | {"colours": edition.colours()}
    chain = fonts.chain(edition.house.font)
    data = rewritten(data, lambda text: text if text.isascii() else fonts.printable(text, chain))
    return _compile("report.typ", edition, data, timestamp=datetime.combine(edition.report.as_of, time(), UTC))


def bitmaps(edition: Edition) -> dict[str, bytes]:
    """Each picture as a PNG, for Word."""
    if not edition.pictures:
        return {}
    papers = dict.fromkeys(edition.pictures, "#ffffff")
    if edition.price_chart and edition.price_chart.picture:
        papers[edition.price_chart.picture] = edition.colours()["wash"]
    pages = _compile("pictures.typ", edition, {"papers": papers}, format="png", ppi=220)
    return dict(zip(edition.pictures, pages if isinstance(pages, list) else [pages], strict=True))
