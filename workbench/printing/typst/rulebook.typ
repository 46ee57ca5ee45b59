#import "style.typ": *

#let gutter = 7mm
#let side-margin = 15mm
#let column-width = (data.paper.width * 1mm - 2 * side-margin - gutter) / 2

#let sentence(paragraph) = {
  if paragraph.lead != "" { strong(loose(paragraph.lead)) + " " }
  loose(paragraph.text)
}

// Columns share the width by their longest words and cells, and the type shrinks until the words fit.
#let rule-table(headings, rows) = context {
  let all = (if headings.len() > 0 { (headings,) } else { () }) + rows
  let by-column = range(all.first().len()).map(index => all.map(row => row.at(index)))
  let (size, inset) = (text.size * 0.92, 0.9mm)
  let least = by-column.map(cells => widest-word(cells.join(" "), size: size, weight: "bold") + 0.2mm)
  let most = by-column.map(cells => measure(text(size, cells.map(cell => [#cell]).join(linebreak()))).width)
  let room = column-width - 2 * inset * by-column.len()
  let scale = calc.min(1, room / least.sum())
  let wanted = least.zip(most).map(((low, high)) => calc.max(high - low, 0.5mm))
  let spare = room - least.sum() * scale
  set text(size * scale)
  set par(leading: 0.45em)
  show table: set block(breakable: rows.len() > 6)
  table(
    columns: least.zip(wanted).map(((low, more)) => low * scale + spare * (more / wanted.sum()) + 2 * inset),
    inset: (x: inset, y: 0.38em),
    stroke: (_, y) => (bottom: 0.12mm + faint.lighten(45%)),
    fill: (_, y) => if y == 0 and headings.len() > 0 and not data.low-ink { tint },
    ..if headings.len() > 0 { (table.header(..headings.map(cell => strong(loose(cell)))),) },
    ..rows.flatten().map(cell => table.cell(breakable: false, loose(cell))),
  )
}

#let show-block(part) = if part.kind == "paragraph" {
  par(sentence(part))
} else if part.kind == "listing" {
  let listing = (if part.numbered { enum } else { list })(spacing: 0.7em, ..part.items.map(sentence))
  // A short list is read at a glance, so it stays in one column.
  context block(breakable: measure(listing, width: column-width).height > 50mm, listing)
} else if part.kind == "table" {
  rule-table(part.headings, part.rows)
} else if part.kind == "example" {
  block(
    width: 100%,
    inset: 0.6em,
    breakable: false,
    fill: if not data.low-ink { tint },
    stroke: (left: 0.5mm + accent),
    emph(loose(part.text)),
  )
} else {
  grid(
    columns: (2.1em, 1fr),
    gutter: 0.45em,
    align: horizon,
    ..part
      .symbols
      .map(((svg, name, help)) => (
        image(bytes(svg), format: "svg", width: 2.1em),
        grid.cell(breakable: false, text(0.92em, par(leading: 0.4em, sentence((lead: name + ".", text: help))))),
      ))
      .flatten(),
  )
}

#let show-sections(sections) = for section in sections {
  block(sticky: true, above: 1.3em, below: 0.7em, text(1.25em, weight: "bold", fill: accent, loose(section.title)))
  for part in section.blocks { show-block(part) }
}

#let banner(title, subtitle) = block(width: 100%, height: 17mm, below: 4mm, stroke: (bottom: 0.3mm + accent), {
  let width = 2 * column-width + gutter
  place(fitted(loose(title), (title,), width, 8mm, 22pt, weight: "bold"))
  place(dy: 10mm, fitted(text(fill: faint, loose(subtitle)), (subtitle,), width, 5mm, 11pt))
})

#let player-aid(book) = page(margin: side-margin, {
  [#metadata(none) <aid>]
  place(hide(heading(level: 1, data.words.aid)))
  banner(data.words.aid, book.title)
  let room = data.paper.height * 1mm - 2 * side-margin - 23mm
  context {
    let column(sections, size) = text(size, show-sections(sections))
    let height(sections, size) = measure(column(sections, size), width: column-width).height
    // Whole sections, in the two columns that are most nearly even.
    let heights = book.aid.map(section => height((section,), 11pt))
    let taller(split) = calc.max(heights.slice(0, split).sum(default: 0pt), heights.slice(split).sum(default: 0pt))
    let split = range(book.aid.len(), 0, step: -1).sorted(key: taller).first()
    let halves = (book.aid.slice(0, split), book.aid.slice(split))
    let size = calc.min(13pt, 11pt * calc.sqrt(room / taller(split)))
    while size > 2pt and halves.any(half => height(half, size) > room) { size *= 0.95 }
    grid(columns: (column-width,) * 2, gutter: gutter, ..halves.map(half => column(half, size)))
  }
})

#let rules(book) = page(
  margin: (x: side-margin, top: side-margin, bottom: 20mm),
  footer-descent: 4mm,
  footer: context align(center, text(9pt, fill: faint)[#data.words.rules · #(here().page() - locate(<rules>).page() + 1)]),
  {
    [#metadata(none) <rules>]
    place(hide(heading(level: 1, data.words.rulebook)))
    banner(book.title, book.subtitle)
    context {
      let sized(size) = text(size, show-sections(book.sections))
      // A column loses a little at its foot, to blocks that stay whole.
      let room = 0.96 * (data.paper.height * 1mm - side-margin - 20mm)
      let pages(size) = (measure(sized(size), width: column-width).height / 2 + 21mm) / room
      // A few lines do not get a page of their own, if slightly smaller type saves it.
      let usual = pages(10.5pt)
      let smaller = if calc.fract(usual) < 0.25 { (10pt, 9.5pt).find(size => pages(size) < calc.floor(usual)) }
      columns(2, gutter: gutter, sized(if smaller == none { 10.5pt } else { smaller }))
    }
  },
)
