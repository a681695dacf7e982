// The page design of report.pdf. `data` is an Edition; its strings are shown as they are, never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (report, words) = data
#let (house, ink, muted, rule, soft, wash) = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let chinese = report.lang == "zh"
// In Chinese, quotation marks and dashes come from the Chinese font.
#let family(first) = if chinese { ((name: first, covers: "latin-in-cjk"), data.fonts.at(1), ..data.fonts) } else { (first, ..data.fonts) }

#let (full, side, gutter, hang) = (504pt, 162pt, 16pt, 126pt)
#let margin = (x: (210mm - full) / 2, top: 56pt, bottom: 50pt)
#let page-height = 297mm - margin.top - margin.bottom

// Text

// The Chinese font has one weight, so its bold is an outline stroke.
#let heavy(body, fill: ink, weight: "bold") = {
  show regex("[\p{Han}，。、；：（）]+"): set text(stroke: 0.028em + fill)
  text(weight: weight, fill: fill, body)
}
#let display(body, size) = text(font: family(data.serif), size: size, heavy(body, fill: house, weight: 600))
#let caps(body, fill: house) = text(size: 7.5pt, tracking: 0.07em, heavy(upper(body), fill: fill))
#let plain(spans) = spans.map(span => span.text).sum(default: "")
#let cited = report.citations.map(citation => citation.number)
#let rich(spans, bold: ink) = for span in spans {
  if span.citation in cited {
    let mark = super(typographic: false, size: 0.68em, text(fill: house, weight: "regular")[\[#span.citation\]])
    span.text + sym.wj + link(label("source-" + str(span.citation)), mark)
  } else {
    // A figure is never broken across lines.
    let body = if span.evidence != "" and span.text.len() < 24 { span.text.replace("-", "-\u{2060}") } else { span.text }
    if span.bold { heavy(body, fill: bold) } else { body }
  }
}
#let prose(paragraphs, bold: ink) = for paragraph in paragraphs { par(rich(paragraph.text, bold: bold)) }
// File names and addresses have no spaces to break at.
#show regex("[!-~]{45,}"): long => long.text.clusters().chunks(12).map(part => box(part.join())).join()
#let small(body) = text(size: 6.8pt, fill: muted, { set par(leading: 0.5em, spacing: 0.5em, justify: false); body })

// Exhibits

#let figures(body, numeric, size: 8.2pt, pad: 3.3pt) = layout(room => {
  set par(justify: false, leading: 0.45em)
  let count = numeric.len()
  let cell(row, span) = {
    let content = rich((span,))
    if row.style == "strong" { heavy(content) } else if row.style == "minor" { text(fill: muted, content) } else { content }
  }
  let cells(row) = if row.style == "heading" and row.cells.slice(1).all(span => span.text == "") {
    (table.cell(colspan: count, fill: wash, heavy(rich(row.cells), fill: house)),)
  } else {
    row.cells.enumerate().map(((at, span)) => table.cell(breakable: false, {
      if at == 0 and row.style == "minor" { h(7pt) }
      if row.style == "heading" { heavy(rich((span,)), fill: house) } else { cell(row, span) }
    }))
  }
  let set-in(columns, size) = text(size: size, table(
    columns: columns,
    align: numeric.map(flush => if flush { right } else { left }),
    inset: (x: 4pt, y: pad),
    stroke: (x, y) => (bottom: 0.35pt + rule),
    ..if body.header.any(name => name != "") {
      (table.header(..body.header.map(name => table.cell(fill: house, align: bottom, heavy(name, fill: white)))),)
    },
    ..body.rows.map(cells).flatten(),
    table.hline(stroke: 0.6pt + house),
  ))
  // Figures never wrap, and share out the spare width. If there is none, words wrap and the type shrinks.
  let widths = range(count).map(at => calc.max(
    ..body.header.at(at).split(" ").map(word => measure(text(size: size, heavy(word))).width),
    ..body.rows.filter(row => row.style != "heading").map(row => measure(text(size: size, cell(row, row.cells.at(at)))).width),
  ) + if at == 0 { 16pt } else { 9pt })
  let spare = room.width - widths.sum()
  if spare >= 0pt {
    let even = calc.max(0pt, ..widths.zip(numeric).filter(pair => pair.last()).map(pair => pair.first()))
    let evened = widths.zip(numeric).map(((width, flush)) => if flush { even } else { width })
    if evened.sum() <= room.width { widths = evened }
    set-in(widths.map(width => width + (room.width - widths.sum()) / count), size)
  } else {
    let least = widths.zip(numeric).map(((width, flush)) => if flush { width } else { calc.min(width, 80pt) })
    let shrink = calc.min(1, room.width / least.sum())
    let columns = widths.zip(least).map(((width, least)) => if width > least { calc.sqrt(width / 1pt) * 1fr } else { width * shrink })
    set-in(columns, size * shrink)
  }
})

#let caption(panel) = {
  set par(justify: false, leading: 0.45em)
  set text(size: 8.8pt)
  if panel.label != "" { heavy(panel.label, fill: house) + h(0.6em) }
  heavy(rich(panel.title))
}
#let drawing(panel) = if panel.picture == "" { figures(panel.body, panel.numeric) } else {
  block(stroke: (top: 0.6pt + house), inset: (top: 3pt), layout(room => {
    let picture = image.with(panel.picture, alt: plain(panel.title), width: room.width)
    if measure(picture()).height > 560pt { picture(height: 560pt, fit: "contain") } else { picture() }
  }))
}
#let foot(panel) = small(for line in panel.foot { par(line) })

#let exhibits(row) = if row.len() == 1 and row.first().picture == "" and row.first().body.rows.len() > 16 {
  block(above: 14pt, below: 4pt, sticky: true, caption(row.first()))
  block(spacing: 4pt, sticky: true, drawing(row.first()))
  block(above: 4pt, foot(row.first()))
} else {
  block(breakable: false, above: 14pt, below: 14pt, grid(
    columns: (1fr,) * row.len(), column-gutter: gutter, row-gutter: 4.5pt,
    ..row.map(panel => grid.cell(align: bottom, caption(panel))), ..row.map(drawing), ..row.map(foot),
  ))
}

// The page

#let audience = if data.audience != "" { box(fill: rgb("#a8322a"), inset: (x: 5pt), outset: (y: 3pt), caps(data.audience, fill: white)) }
#set document(title: report.company + ": " + plain(report.title), author: if data.house.name == "" { () } else { data.house.name })
#set text(font: family(data.fonts.first()), size: if chinese { 9.2pt } else { 9.6pt }, fill: ink, lang: report.lang, hyphenate: false)
#set text(top-edge: 0.72em, bottom-edge: -0.04em)
#set par(leading: if chinese { 0.86em } else { 0.62em }, spacing: if chinese { 1.4em } else { 1.2em }, justify: chinese, linebreaks: "optimized")
#show heading: it => it.body
#set page(
  paper: "a4", margin: margin, header-ascent: 16pt, footer-descent: 16pt,
  background: place(top, rect(width: 100%, height: 7pt, fill: house)),
  header: context if here().page() > 1 {
    set text(size: 7.8pt, fill: muted)
    grid(columns: (1fr, auto), column-gutter: gutter, heavy(report.company, fill: house) + h(0.9em) + report.kicker, audience + h(0.9em) + data.date)
  },
  footer: context {
    set text(size: 7.2pt, fill: muted)
    grid(
      columns: (1fr, auto), stroke: (top: 0.35pt + rule), inset: (top: 6pt),
      if data.house.name != "" { heavy(data.house.name, fill: muted) + h(0.9em) } + words.footer,
      counter(page).display("1 / 1", both: true),
    )
  },
)

// Page one

#let masthead = block(width: 100%, {
  set par(justify: false, leading: 0.4em)
  let brand = (
    if data.house.logo != none { box(baseline: 25%, image("logo.png", height: 20pt)) },
    if data.house.name != "" { text(size: 10pt, heavy(data.house.name, fill: house)) },
  ).filter(it => it != none).join(h(7pt))
  grid(
    columns: (1fr, auto), align: (left + bottom, right + bottom), column-gutter: gutter, row-gutter: 8pt,
    caps(report.kicker) + h(1em) + audience, brand,
    grid.cell(colspan: 2, text(size: 19pt, heavy(report.company))),
    text(size: 9pt, fill: muted, report.context), text(size: 9pt, data.date),
  )
  v(9pt, weak: true)
  line(length: 100%, stroke: 1pt + house)
  v(15pt, weak: true)
  heading(level: 1, display(par(leading: 0.5em, rich(report.title, bold: house)), if plain(report.title).len() > 110 { 17pt } else { 20pt }))
})

#let sidebar = if report.key_data.rows.len() > 0 or data.price_chart != none {
  set par(justify: false, leading: 0.45em)
  set text(size: 8.2pt)
  let key-row(row) = if row.style == "heading" {
    (grid.cell(colspan: 2, inset: (top: 9pt, bottom: 4pt), heavy(rich(row.cells), fill: house)),)
  } else {
    let name = rich(row.cells.slice(0, 1))
    let value = heavy(row.cells.slice(1).filter(span => span.text != "").map(span => rich((span,))).join(" "))
    (grid.cell(colspan: 2, grid(columns: (auto, 1fr), column-gutter: 5pt, stroke: none, inset: 0pt,
      if row.style == "strong" { heavy(name) } else { text(fill: muted, name) }, align(right, value))),)
  }
  block(width: side, fill: wash, inset: (x: 8pt, y: 10pt), stack(
    spacing: 13pt,
    ..if report.key_data.rows.len() > 0 {
      (stack(spacing: 4pt, caps(words.key_data), grid(
        columns: (1fr, auto), inset: (y: 4.2pt), stroke: (x, y) => (bottom: 0.35pt + soft.lighten(45%)),
        ..report.key_data.rows.map(key-row).flatten(),
      )),)
    },
    ..if data.price_chart != none {
      (stack(spacing: 4.5pt, caption(data.price_chart), drawing(data.price_chart), foot(data.price_chart)),)
    },
  ))
}

#let byline = if report.authorship != "" { block(width: 100%, small(report.authorship)) }

// The summary takes the largest type that keeps page one whole. What cannot fit even at the smallest runs on to page two.
#context {
  let height(body, width: full) = if body == none { 0pt } else { measure(block(width: width, body)).height }
  let main = if sidebar == none { full } else { full - side - gutter - 2pt }
  let base = if data.financials != none { exhibits((data.financials,)) }
  let aside = if sidebar == none { none } else { stack(spacing: 7pt, sidebar, byline) }
  let summary(count, size) = text(size: size, prose(report.summary.slice(0, count), bold: house)) + if sidebar == none { byline }
  let room = page-height - height(masthead) - 17pt
  let beside = height(aside, width: side)
  let at-foot = room - height(base) - 16pt >= calc.max(beside, 200pt)
  if at-foot and base != none { room -= height(base) + 16pt }
  let fits(count, size) = height(summary(count, size), width: main) <= room
  let count = report.summary.len()
  let size = (10.6, 10.3, 10, 9.7, 9.4, 9.1, 8.8).map(size => size * if chinese { 0.95pt } else { 1pt }).find(size => fits(count, size))
  if size == none {
    size = text.size
    count = range(count + 1).rev().find(count => count == 0 or fits(count, size))
  }
  let rest = report.summary.slice(count)
  let spare = room - calc.max(beside, height(summary(count, size), width: main))

  masthead
  block(above: 17pt, below: 0pt, grid(columns: (main, 1fr, auto), summary(count, size), none, if aside != none { block(width: side, aside) }))
  // A page that is nearly full is closed, with the table at its foot. One that is not lets the sections begin.
  let closed = rest.len() > 0 or spare < 130pt
  if at-foot { if closed { place(bottom, block(width: 100%, base)) } else { base } }
  if closed { pagebreak(weak: true) }
  pad(left: hang, prose(rest, bold: house))
  if not at-foot { base }
}

// Sections: the heading hangs in the margin, beside text set to a readable measure.

#let section(title, first, rest: none, size: 12.5pt, above: 20pt) = context {
  let title = block(width: hang - gutter, {
    set par(justify: false, leading: 0.45em)
    heading(level: 2, display(title, size))
  })
  let opening(body) = block(
    breakable: false, above: above, below: par.spacing, width: 100%, stroke: (top: 0.6pt + ink), inset: (top: 9pt),
    grid(columns: (hang, 1fr), title, body),
  )
  let tall(body) = measure(block(width: full - hang, body)).height
  if tall(first + rest) < calc.max(110pt, measure(title).height + 60pt) { opening(first + rest) } else {
    block(sticky: true, above: above, below: 0pt, width: 100%, height: 9pt, stroke: (top: 0.6pt + ink), place(dy: 9pt, title))
    block(above: 0pt, inset: (left: hang), first + rest)
  }
}

#for part in data.parts {
  if part.paragraphs.len() == 0 {
    block(sticky: true, above: 20pt, width: 100%, stroke: (top: 0.6pt + ink), inset: (top: 9pt), heading(level: 2, display(rich(part.heading, bold: house), 12.5pt)))
  } else { section(rich(part.heading, bold: house), prose(part.paragraphs)) }
  for row in part.rows { exhibits(row) }
}

// Back matter

#set text(size: 8pt)
#set par(leading: if chinese { 0.7em } else { 0.52em }, spacing: 0.95em, justify: false)
#set list(marker: text(fill: house)[•], spacing: 0.85em, body-indent: 6pt)
#let appendix = section.with(size: 10.5pt, above: 16pt)

#for (heading: title, items) in data.lists { appendix(title, list(..items)) }
#if report.citations.len() > 0 {
  appendix(words.sources, for citation in report.citations {
    let source = if citation.url == "" { citation.source } else { link(citation.url, text(fill: house, citation.source)) }
    block(spacing: 0.95em, grid(
      columns: (17pt, 1fr),
      [#text(fill: house)[\[#citation.number\]]#label("source-" + str(citation.number))],
      source + if citation.quote != "" { linebreak() + text(fill: muted, "“" + citation.quote + "”") },
    ))
  })
}
#for (heading: title, items) in data.notices { appendix(title, for item in items { par(item) }) }
