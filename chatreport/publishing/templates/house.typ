// Colours, measures and type. `data` is an Edition; its strings are shown as they are, never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (report, words) = data
#let (house, ink, muted, rule, soft, mark, wash) = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let chinese = report.lang == "zh"

#let (full, side, gutter, hang) = (504pt, 162pt, 16pt, 126pt)
#let margin = (x: (210mm - full) / 2, top: 60pt, bottom: 50pt)
#let page-height = 297mm - margin.top - margin.bottom
#let height(body, width: full) = if body == none { 0pt } else { measure(block(width: width, body)).height }

// In Chinese, quotation marks and dashes come from the Chinese font.
#let family(first) = if chinese {
  ((name: first, covers: "latin-in-cjk"), data.fonts.at(1), ..data.fonts)
} else { (first, ..data.fonts) }

// The Chinese font has one weight, so its bold is an outline stroke.
#let han = regex("[\p{Han}，。、；：（）]+")
#let heavy(body, fill: ink, weight: "bold") = {
  let bold = text(weight: weight, fill: fill, body)
  if type(body) == str and han not in body { return bold }
  show han: set text(stroke: 0.028em + fill)
  bold
}
#let caps(body, fill: house) = text(size: 7.8pt, tracking: 0.07em, heavy(upper(body), fill: fill))
#let small(lines) = {
  set text(size: 6.8pt, fill: muted)
  set par(leading: 0.52em, spacing: 0.52em, justify: false)
  for line in lines { par(line) }
}
#let audience = if data.audience != "" {
  box(fill: rgb("#a8322a"), inset: (x: 5pt), outset: (y: 3pt), caps(data.audience, fill: white))
}

#let plain(spans) = spans.map(span => span.text).sum(default: "")
#let cited = report.citations.map(citation => citation.number)
#let rich(spans, bold: ink) = for span in spans {
  // A line may break after a hyphen, which would part a figure from its sign.
  let body = if span.evidence != "" and span.text.starts-with("-") { box(span.text) } else { span.text }
  if span.bold { heavy(body, fill: bold) } else { body }
  if span.citation in cited {
    let number = text(fill: house, weight: "regular", "[" + str(span.citation) + "]")
    sym.wj + link(label("source-" + str(span.citation)), super(typographic: false, size: 0.68em, number))
  }
}
#let prose(paragraphs, bold: ink) = for paragraph in paragraphs { par(rich(paragraph.text, bold: bold)) }

// Narrowed as far as it can be without taking another line, so that no word is left alone on the last.
// Here and in the exhibits the room is passed in: asking `layout` for it would have every pass measure afresh.
#let balanced(body, room) = {
  if measure(body).width <= room { return block(body) }
  let lines = height(body, width: room)
  block(width: room * (0.7, 0.8, 0.9, 1).find(share => height(body, width: room * share) <= lines), body)
}

#let headline(body, size, level: 2, listed: false) = {
  set par(justify: false, leading: if chinese { 0.62em } else { 0.48em })
  let set-in = text(font: family(data.serif), size: size, heavy(body, fill: house, weight: 600))
  heading(level: level, outlined: listed, bookmarked: true, set-in)
}
