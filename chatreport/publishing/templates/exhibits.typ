// Tables and charts, with their titles above and their sources below.
#import "house.typ": *

#let type-size = 8.2pt

#let cell(row, at) = {
  let span = row.cells.at(at)
  if row.style == "minor" {
    if at == 0 { h(7pt) } + text(fill: muted, rich((span,)))
  } else if row.style == "plain" { rich((span,)) } else {
    rich((span + (bold: true),), bold: if row.style == "heading" { house } else { ink })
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
  let wide(content) = measure(text(size: type-size, content)).width
  let widths = range(numeric.len()).map(at => if at > 0 and not numeric.at(at) { 15pt } else { 9pt } + calc.max(
    ..body.header.at(at).split(" ").map(word => wide(heavy(word))),
    ..body.rows.filter(row => not is-banner(row)).map(row => wide(cell(row, at))),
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

#let figures(panel, room) = {
  let (body, numeric) = panel
  let (columns, shrink) = fit(body, numeric, room)
  let header = body.header.map(name => table.cell(fill: house, align: bottom, heavy(name, fill: white)))
  set text(size: shrink * type-size)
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
}

#let picture(panel, room) = block(stroke: (top: 0.6pt + house), inset: (top: 3pt), {
  let drawn = image.with(panel.picture, alt: plain(panel.title), width: room)
  if measure(drawn()).height > 600pt { drawn(height: 600pt, fit: "contain") } else { drawn() }
})

#let caption(panel, room) = {
  let number = if panel.label != "" { heavy(panel.label, fill: house) + h(0.6em) }
  balanced(text(size: 8.8pt, number + heavy(rich(panel.title))), room)
}

// What the list of exhibits looks for.
#let anchors(row) = for panel in row { [#metadata(none)#label("exhibit-" + str(panel.number))] }

#let drawing(panel, room) = if panel.picture == "" { figures(panel, room) } else { picture(panel, room) }

// One exhibit or two abreast, with their titles on one baseline.
#let exhibits(row, room: full) = {
  set par(justify: false, leading: if chinese { 0.6em } else { 0.48em })
  set block(spacing: 5pt)
  if row.len() == 1 {
    block(sticky: true, caption(row.first(), room))
    block(drawing(row.first(), room))
    block(small(row.first().foot))
  } else {
    let half = (room - gutter) / 2
    grid(
      columns: (1fr, 1fr), column-gutter: gutter, row-gutter: 5pt,
      ..row.map(panel => grid.cell(align: bottom, caption(panel, half))),
      ..row.map(panel => block(drawing(panel, half)) + block(small(panel.foot))),
    )
  }
}
