// Page one.
#import "exhibits.typ": *

#let brand = (
  if data.house.logo != none { block(fill: white, inset: 3pt, radius: 1.5pt, image("logo.png", height: 18pt)) },
  if data.house.name != "" { text(size: 10.5pt, heavy(data.house.name, fill: white)) },
).filter(part => part != none)

// The band runs off the top and sides of the page, and takes over part of the top margin.
#let masthead() = {
  set par(justify: false, leading: 0.45em)
  block(width: 100%, fill: house, outset: (x: margin.x, top: margin.top), inset: (top: -26pt, bottom: 17pt), grid(
    columns: (1fr, auto), align: (left + bottom, right + bottom), column-gutter: gutter, row-gutter: 10pt,
    caps(report.kicker, fill: mark) + h(1em) + audience,
    grid.cell(rowspan: 2, align: right + top, grid(columns: brand.len() + 1, align: horizon, inset: (left: 7pt), none, ..brand)),
    text(size: 22pt, heavy(report.company, fill: white)),
    text(size: 9.4pt, fill: mark, report.context), text(size: 9.4pt, fill: white, data.date),
  ))
  let size = if plain(report.title).len() > 115 { 17pt } else { 20pt }
  block(above: 21pt, balanced(headline(rich(report.title, bold: house), size, level: 1), full))
}

#let ruled(rows, pad: 4.2pt) = block(above: 4pt, below: 14pt, grid(
  columns: 1fr, inset: (y: pad), stroke: (x, y) => (bottom: 0.35pt + soft.lighten(45%)), ..rows,
))

#let key-row(row) = if row.style == "heading" {
  grid.cell(inset: (top: 11pt), heavy(rich(row.cells), fill: house))
} else {
  let name = rich(row.cells.slice(0, 1))
  let value = heavy(row.cells.slice(1).filter(span => span.text != "").map(span => rich((span,))).join(" "))
  context grid(
    columns: (1fr, calc.min(measure(value).width + 1pt, 90pt)), column-gutter: 4pt,
    align: (left, right), inset: 0pt, stroke: none,
    if row.style == "strong" { heavy(name) } else { text(fill: muted, name) }, value,
  )
}

#let call = if report.call != none {
  let (rating, status, ..) = report.call.header
  block(width: 100%, fill: house, outset: (x: 8pt, top: 10pt), inset: (bottom: 9pt), below: 3pt, {
    text(size: if rating.clusters().len() > 14 { 12pt } else { 17pt }, heavy(rating, fill: white))
    if status != "" { block(above: 6pt, text(size: 7.8pt, fill: mark, status)) }
  })
  ruled(report.call.rows.map(row => text(size: if row.style == "strong" { 10.5pt } else { 1em }, key-row(row))))
}

#let byline = small((report.authorship,))
#let has-sidebar = report.key_data.rows.len() > 0 or data.price_chart != none or call != none

#let contents(abreast) = {
  let lines = data.parts.enumerate().map(((at, part)) => context {
    set text(size: 7.8pt)
    set par(justify: false)
    let found = query(heading.where(outlined: true)).at(at, default: none)
    let row = grid.with(columns: (1fr, 12pt), align: (left, right), inset: 0pt, stroke: none, plain(part.heading))
    if found == none { row(none) } else { link(found.location(), row(text(fill: muted, str(found.location().page())))) }
  })
  let lists = lines.chunks(calc.max(1, calc.ceil(lines.len() / abreast))).map(ruled.with(pad: 3.4pt))
  caps(words.contents) + block(above: 4pt, grid(columns: (1fr,) * abreast, column-gutter: gutter, ..lists))
}

// Given a height, the panel reaches down to it, with the byline at its foot.
#let sidebar(tall: auto, listed: false) = block(width: side, height: tall, fill: wash, inset: (x: 8pt, y: 10pt), {
  set par(justify: false, leading: 0.48em)
  set text(size: 8.4pt)
  call
  if report.key_data.rows.len() > 0 { caps(words.key_data) + ruled(report.key_data.rows.map(key-row)) }
  if data.price_chart != none { block(below: 15pt, exhibits((data.price_chart,), room: side - 16pt)) }
  if listed { block(below: 14pt, contents(1)) }
  if tall == auto { byline } else { align(bottom, byline) }
})

#let main = if has-sidebar { full - side - gutter - 2pt } else { full }
#let financials(room) = if data.financials != none { block(above: 18pt, exhibits((data.financials,), room: room)) }

#let summary(count, size) = {
  text(size: size, prose(report.summary.slice(0, count), bold: house))
  if not has-sidebar { byline }
}

// The largest type that keeps the summary within `room`. If even the smallest is too large, the paragraphs that fit.
#let fitted(room) = {
  let fits(count, size) = height(summary(count, size), width: main) <= room
  let count = report.summary.len()
  let size = range(110, 87, step: -2).map(tenths => tenths * if chinese { 0.095pt } else { 0.1pt }).find(fits.with(count))
  if size != none { return (count, size) }
  (range(count + 1).rev().find(count => count == 0 or fits(count, text.size)), text.size)
}

// Returns the page; whether it is closed to the sections; and what would not fit on it, the contents included.
#let front() = {
  let (masthead, base) = (masthead(), financials(full))
  let beside = if has-sidebar { height(sidebar(), width: side) } else { 0pt }
  let whole = page-height - height(masthead) - 21pt
  let at-foot = base != none and whole - height(base) - 18pt >= calc.max(beside, 200pt)
  let room = if at-foot { whole - height(base) - 18pt } else { whole }
  let narrow = base != none and data.financials.numeric.len() <= 7
  let inner = if narrow { financials(main) }
  let (count, size) = fitted(if narrow and not at-foot { whole - height(inner, width: main) - 19pt } else { room })
  let (column, foot) = (summary(count, size), if at-foot { base })
  let rest = report.summary.slice(count)

  // Under a short summary, or beside a long sidebar, the table goes in the main column.
  let hole = beside - height(column, width: main)
  let within = narrow and (hole > 110pt or not at-foot) and height(column + inner, width: main) <= whole
  if within { (column, foot, room) = (column + inner, none, whole) }
  let used = calc.max(beside, height(column, width: main))
  let closed = rest != () or room - used < if data.long { 280pt } else { 110pt }
  let tall = if closed { room } else { used }
  // The contents fill a hole: the one under the summary, or else the sidebar's.
  let list = block(above: 24pt, contents(2))
  let several = data.parts.len() > 1
  let below = several and has-sidebar and height(column + list, width: main) <= tall
  let listed = several and not below and height(sidebar(listed: true), width: side) <= tall
  if below { column += list }
  let over = (text: rest, table: base != none and not (at-foot or within), contents: not (below or listed))
  let aside = if has-sidebar { sidebar(tall: if beside > room { auto } else { tall }, listed: listed) }
  (masthead + block(above: 20pt, grid(columns: (main, 1fr, auto), column, none, aside)) + foot, closed, over)
}
