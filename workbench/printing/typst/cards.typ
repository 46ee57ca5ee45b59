#import "style.typ": *

#let art(svg, side) = image(bytes(svg), format: "svg", width: side, height: side)

// A mini card has everything smaller. A large one keeps the usual type, and so has more room.
#let shrinkage(card) = calc.min(1, (card.width - 2 * card.bleed) / 56)

// The colour runs out into the bleed. The low-ink form has a line within the cut instead.
#let framed(card, ground, body) = {
  let (width, height, colour) = (card.width * 1mm, card.height * 1mm, rgb(card.colour))
  let edge = (card.bleed + 2.5 * shrinkage(card)) * 1mm
  let (inner-width, inner-height) = (width - 2 * edge, height - 2 * edge)
  box(width: width, height: height, fill: if not data.low-ink { colour }, {
    let stroke = if data.low-ink { 0.3mm + colour } else if ground == none { 0.3mm + white }
    let fill = if not data.low-ink { ground }
    place(dx: edge, dy: edge, rect(width: inner-width, height: inner-height, radius: 2mm, fill: fill, stroke: stroke))
    place(dx: edge + 2mm, dy: edge + 1.5mm, body(inner-width - 4mm, inner-height - 3mm, colour))
  })
}

// Short values stand side by side, and a long one has a row to itself.
#let figures(pairs, colour) = {
  let is-long((_, value)) = value.clusters().len() > 9
  let short = pairs.filter(pair => not is-long(pair))
  let named(label) = text(0.8em, fill: faint, loose(label))
  let side-by-side(row) = grid(
    columns: (1fr,) * row.len(),
    row-gutter: 0.35em,
    ..row.map(((label, _)) => named(label)),
    ..row.map(((_, value)) => strong(value)),
  )
  grid(
    columns: 1fr,
    inset: (y: 0.35em),
    stroke: (y: 0.15mm + colour.lighten(50%)),
    ..short.chunks(if short.len() == 4 { 2 } else { 3 }).map(side-by-side),
    ..pairs.filter(is-long).map(((label, value)) => named(label) + h(0.5em) + strong(loose(value))),
  )
}

#let front(card) = framed(card, white, (width, height, colour) => {
  let small = shrinkage(card)
  let (title-height, foot-height) = (10mm * small, 3.5mm)
  let amount = (card.effect + card.flavour).map(line => calc.max(line.clusters().len(), 30)).sum(default: 0)
  amount += 35 * card.figures.len()
  let icon = if amount > 420 { 8mm } else if amount > 260 { 14mm } else if amount > 150 { 19mm } else { 26mm }
  icon *= height / 70mm
  if card.picture != none { icon = calc.min(icon * 1.3, width / card.shape) }
  let room = height - title-height - icon - foot-height - 2mm
  let body = {
    set par(leading: 0.45em, spacing: 0.7em)
    set block(spacing: 0.7em)
    if card.figures.len() > 0 { figures(card.figures, colour) }
    for line in card.effect { par(loose(line)) }
    if card.flavour != () { par(text(0.9em, fill: faint, style: "italic", card.flavour.map(loose).join(linebreak()))) }
  }
  set par(leading: 0.35em)
  grid(
    columns: width,
    rows: (title-height, icon + 2mm, room, foot-height),
    align: center + horizon,
    fitted(text(fill: colour, loose(card.name)), (card.name,), width, title-height - 1.5mm, 14pt * small, weight: "bold"),
    if card.picture == none { art(card.svg, icon) } else {
      own-picture(card.picture, icon * card.shape, icon, radius: 1mm)
    },
    fitted(body, card.effect + card.flavour, width, room - 1.5mm, 10pt * calc.sqrt(small)),
    fitted(text(fill: faint, loose(card.deck)), (card.deck,), width, foot-height - 1mm, 7pt),
  )
})

// The deck's name stays, since decks may share a picture.
#let pictured-back(card) = box(width: card.width * 1mm, height: card.height * 1mm, {
  let width = (card.width - 2 * card.bleed - 12) * 1mm
  let name = fitted(text(fill: white, loose(card.deck)), (card.deck,), width - 3mm, 6mm, 10pt, weight: "bold")
  set par(leading: 0.3em)
  place(own-picture(card.picture, card.width * 1mm, card.height * 1mm))
  place(bottom + center, dy: -(card.bleed + 4) * 1mm, {
    box(width: width, height: 8mm, radius: 2mm, fill: rgb(card.colour), align(center + horizon, name))
  })
})

#let plain-back(card) = framed(card, none, (width, height, colour) => {
  let small = shrinkage(card)
  let name = text(fill: if data.low-ink { colour } else { white }, loose(card.deck))
  set par(leading: 0.35em)
  grid(
    columns: width,
    rows: (height - 22mm * small, 16mm * small),
    align: center + horizon,
    box(fill: if not data.low-ink { tint }, radius: 50%, inset: 6mm * small, art(card.svg, 24mm * small)),
    fitted(name, (card.deck,), width, 14mm * small, 16pt * small, weight: "bold"),
  )
})

#let back(card) = if card.picture == none { plain-back(card) } else { pictured-back(card) }
