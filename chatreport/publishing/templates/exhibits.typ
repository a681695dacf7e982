// Tables and charts, with their titles above and their sources below.
#import "house.typ": *

#let cell(row, at) = {
  let content = rich((row.cells.at(at),))
  if row.style == "minor" {
    h(if at == 0 { 7pt } else { 0pt }) + text(fill: muted, content)
  } else if row.style == "plain" { content } else {
    heavy(content, fill: if row.style == "heading" { house } else { ink })
  }
}

#let is-banner(row) = row.style == "heading" and plain(row.cells.slice(1)) == ""

#let cells(panel, number) = {
  let row = panel.body.rows.at(number)
  if is-banner(row) { return table.cell(colspan: row.cells.len(), fill: mark, cell(row, 0)) }
  panel.fills.at(number).enumerate().map(((at, fill)) => if panel.body.base == (number, at) {
    table.cell(fill: house, heavy(row.cells.at(at).text, fill: white))
  } else { table.cell(breakable: false, fill: if fill != "" { rgb(fill) }, cell(row, at)) })
}

// Figures never wrap, and share out the spare width. If there is none, words wrap and then the type shrinks.
#let fit(body, numeric, room) = {
  let widths = range(numeric.len()).map(at => if at > 0 and not numeric.at(at) { 15pt } else { 9pt } + calc.max(
    ..body.header.at(at).split(" ").map(word => measure(heavy(word)).width),
    ..body.rows.filter(row => not is-banner(row)).map(row => measure(cell(row, at)).width),
  ))
  let pairs = widths.zip(numeric)
  if widths.sum() <= room {
    let widest = calc.max(..pairs.map(((width, flush)) => if flush { width } else { 0pt }))
    let even = pairs.map(((width, flush)) => if flush { widest } else { width })
    if even.sum() <= room { widths = even }
    return (widths.map(width => width + (room - widths.sum()) / widths.len()), 1)
  }
  let least = pairs.map(((width, flush)) => if flush { width } else { calc.min(width, 80pt) })
  let shrink = calc.min(1, room / least.sum())
  let share((width, least)) = if width > least { calc.sqrt(width / 1pt) * 1fr } else { width * shrink }
  (widths.zip(least).map(share), shrink)
}

#let figures(panel) = text(size: 8.2pt, layout(room => {
  let (body, numeric) = panel
  let (columns, shrink) = fit(body, numeric, room.width)
  let header = body.header.map(name => table.cell(fill: house, align: bottom, heavy(name, fill: white)))
  set text(size: shrink * 1em)
  table(
    columns: columns,
    align: numeric.map(flush => if flush { right } else { left }),
    // Words that follow a figure stand clear of it.
    inset: (x, y) => (left: if x > 0 and numeric.at(x - 1) and not numeric.at(x) { 10pt } else { 4pt * shrink }, right: 4pt * shrink, y: 3.5pt),
    stroke: (x, y) => (bottom: 0.35pt + rule),
    ..if body.header.join() != "" { (table.header(..header),) },
    ..range(body.rows.len()).map(cells.with(panel)).flatten(),
    table.hline(stroke: 0.6pt + house),
  )
}))

#let picture(panel) = block(stroke: (top: 0.6pt + house), inset: (top: 3pt), layout(room => {
  let drawn = image.with(panel.picture, alt: plain(panel.title), width: room.width)
  if measure(drawn()).height > 600pt { drawn(height: 600pt, fit: "contain") } else { drawn() }
}))

#let caption(panel) = balanced(text(size: 8.8pt, {
  if panel.label != "" { [#metadata(none)#label("exhibit-" + str(panel.number))] + heavy(panel.label, fill: house) + h(0.6em) }
  heavy(rich(panel.title))
}))

#let drawing(panel) = if panel.picture == "" { figures(panel) } else { picture(panel) }

// One exhibit or two abreast, with their titles on one baseline.
#let exhibits(row) = {
  set par(justify: false, leading: if chinese { 0.6em } else { 0.48em })
  set block(spacing: 5pt)
  if row.len() == 1 {
    block(sticky: true, caption(row.first()))
    block(drawing(row.first()))
    block(small(row.first().foot))
  } else {
    grid(
      columns: (1fr, 1fr), column-gutter: gutter, row-gutter: 5pt,
      ..row.map(panel => grid.cell(align: bottom, caption(panel))),
      ..row.map(panel => block(drawing(panel)) + block(small(panel.foot))),
    )
  }
}
