// report.pdf: the running page, the sections and the back matter.
#import "front.typ": *

#set document(
  title: report.company + ": " + plain(report.title),
  author: if data.house.name == "" { () } else { data.house.name },
)
#set text(font: family(data.fonts.first()), size: if chinese { 9.2pt } else { 9.6pt }, fill: ink, lang: report.lang)
#set text(top-edge: 0.72em, bottom-edge: -0.04em, hyphenate: false)
#set par(leading: if chinese { 0.86em } else { 0.62em }, spacing: if chinese { 1.5em } else { 1.25em })
#set par(justify: chinese, linebreaks: "optimized")
#set list(marker: text(fill: house)[•], spacing: 0.85em, body-indent: 6pt)
#show heading: it => it.body
#show regex("\b[QH][1-4] FY\d\d\b"): box
// File names and addresses have no spaces to break at.
#show regex("[!-~]{45,}"): long => long.text.clusters().chunks(12).map(part => box(part.join())).join()

#set page(
  paper: "a4", margin: margin, header-ascent: 20pt, footer-descent: 16pt,
  background: place(top, rect(width: 100%, height: 7pt, fill: house)),
  header: context if here().page() > 1 {
    set text(size: 7.8pt, fill: muted)
    grid(
      columns: (1fr, auto), column-gutter: gutter,
      heavy(report.company, fill: house) + h(0.9em) + report.kicker, audience + h(0.9em) + data.date,
    )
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

// The heading hangs in the margin beside its text, so it cannot be stranded and the lines stay short.
// One too long for the margin goes above.
#let section(title, body, indent: hang) = {
  let hung = block(width: hang - gutter, balanced(title, hang - gutter))
  let ruled = block.with(width: 100%, stroke: (top: 0.6pt + ink), inset: (top: 9pt), below: 0pt)
  let tall = height(body, width: full - hang)
  if indent == 0pt or height(hung) > calc.max(60pt, calc.min(tall, 80pt)) {
    ruled(sticky: true, title)
    block(above: 13pt, inset: (left: indent), body)
  } else if tall < height(hung) + 80pt { ruled(grid(columns: (hang, 1fr), hung, body)) } else {
    ruled(sticky: true, height: 9pt, place(hung))
    block(above: 0pt, inset: (left: hang), body)
  }
}

#let appendix(title, body) = section(headline(title, 10.5pt), {
  set text(size: 8pt)
  set par(leading: if chinese { 0.7em } else { 0.52em }, spacing: 0.95em, justify: false)
  body
})

#let source(citation) = block(spacing: 1em, breakable: citation.quote.len() > 1500, grid(
  columns: (17pt, 1fr),
  [#text(fill: house, "[" + str(citation.number) + "]")#label("source-" + str(citation.number))],
  {
    if citation.url == "" { citation.source } else { link(citation.url, text(fill: house, citation.source)) }
    if citation.quote != "" { linebreak() + text(fill: muted, "“" + citation.quote + "”") }
  },
))

// A piece of the flow: the space above it, and the least of it worth leaving at the foot of a page.
// Its `mark` stays out of what is measured, since anything that can be looked for is measured again at every pass.
#let piece(body, gap, least, mark: none) = (body: body, gap: gap, least: least, mark: mark)
#let exhibited(row) = {
  piece(exhibits(row), 18pt, if row.first().picture == "" { 250pt } else { page-height }, mark: anchors(row))
}

#let pieces(part) = {
  let title = headline(rich(part.heading, bold: house), if chinese { 12pt } else { 12.5pt }, listed: true)
  let rows = part.rows.map(exhibited)
  if part.paragraphs.len() > 0 { return (piece(section(title, prose(part.paragraphs)), 22pt, 70pt), ..rows) }
  (piece(section(title, rows.first().body, indent: 0pt), 22pt, rows.first().least, mark: rows.first().mark), ..rows.slice(1))
}

// A line of the contents, which links to what `found` finds.
#let entry(name, found, lead: none) = grid(
  columns: (if lead == none { 0pt } else { 13pt }, 1fr, 16pt), align: (left, left, right), inset: (y: 2.8pt),
  text(fill: house, lead), name, context {
    let target = found()
    if target != none { link(target.location(), text(fill: muted, str(target.location().page()))) }
  },
)

// The exhibits, beside the sections if page one had no room for those.
#let listing(sections) = {
  set par(justify: false, leading: 0.45em)
  set block(spacing: 0pt)
  let headings = data.parts.enumerate().map(((at, part)) => {
    entry(heavy(plain(part.heading)), () => query(heading.where(outlined: true)).at(at, default: none))
  })
  let titles = data.parts.map(part => part.rows).flatten().filter(panel => panel.number > 0).map(panel => {
    entry(plain(panel.title), () => query(label("exhibit-" + str(panel.number))).at(0, default: none), lead: str(panel.number))
  })
  let column(title, size, lines) = block(stroke: (top: 0.6pt + ink), inset: (top: 9pt), width: 100%, {
    block(below: 6pt, caps(title))
    text(size: size, lines.join())
  })
  let beside = grid.with(column-gutter: gutter + 6pt)
  if sections {
    beside(columns: (1fr, 2fr), column(words.contents, 8.4pt, headings), column(words.exhibits, 7.8pt, titles))
  } else {
    let halves = titles.chunks(calc.div-euclid(titles.len(), 2) + 1).map(half => half.join())
    column(words.exhibits, 7.8pt, (beside(columns: (1fr, 1fr), ..halves),))
  }
}

#let back-matter() = (
  ..data.lists.map(each => appendix(each.heading, list(..each.items))),
  ..if report.citations.len() > 0 { (appendix(words.sources, report.citations.map(source).join()),) },
  ..data.notices.map(each => appendix(each.heading, each.items.map(par).join())),
).map(body => piece(body, 16pt, 60pt))

// Exhibits seldom break, so a page seldom ends where its room does. Its gaps close a little to take in one more
// piece, or open a little to use up what is left. Typst still makes the breaks: a wrong guess here loses nothing.
#let flow(pieces, start) = {
  let (close, open, room) = (5pt, 18pt, page-height - 1pt)
  let (used, waiting) = (start, ())
  let set-down(pieces, ease, breakable: false) = for each in pieces {
    block(above: each.gap + ease, below: 0pt, width: 100%, breakable: breakable, each.mark + each.body)
  }
  let gaps(waiting, start) = calc.max(1, waiting.len() - if start == 0pt { 1 } else { 0 })
  for each in pieces {
    let tall = height(each.body)
    let need = if used == 0pt { tall } else { used + each.gap + tall }
    // A piece that breaks is pushed down if too little of it would be left for the next page.
    let push = calc.max(0pt, calc.min(each.least, 70pt) - (need - room))
    if tall < room and need - close * gaps((..waiting, each), start) < room {
      waiting.push(each)
      used = need
    } else if tall >= room or room - used - push > each.least + each.gap {
      let ease = calc.min(push / gaps((..waiting, each), start), (room - used) / gaps(waiting, start))
      set-down(waiting, ease)
      set-down((each,), calc.max(ease, 0pt), breakable: true)
      used = need + push
      while used > room { used -= room - 30pt }  // a repeated header, and the line that did not fit
      (start, waiting) = (used, ())
    } else {
      set-down(waiting, calc.min(open, (room - used) / gaps(waiting, start)))
      (start, used, waiting) = (0pt, tall, (each,))
    }
  }
  set-down(waiting, calc.min(0pt, (room - used) / gaps(waiting, start)))
}

#context {
  let (page-one, closed, over) = front()
  page-one
  if closed { pagebreak(weak: true) }
  let rest = (
    ..if over.text != () { (piece(pad(left: hang, prose(over.text, bold: house)), 17pt, 70pt),) },
    ..if over.table { (exhibited((data.financials,)),) },
    ..if data.long { (piece(listing(over.contents), 22pt, 200pt),) },
  )
  flow(rest + data.parts.map(pieces).flatten() + back-matter(), if closed { 0pt } else { height(page-one) })
}
