#import "style.typ": *

#let width = data.paper.width * 1mm - 30mm
#let words = data.words
// Our own instructions have *stars* round what is bold.
#let stressed(string) = string.split("*").enumerate().map(((index, part)) => if calc.odd(index) { strong(part) } else { part }).join()
#let subheading(body) = block(above: 1.4em, below: 0.7em, text(1.25em, weight: "bold", fill: accent, body))

#let scale(count, unit, every, label) = box(width: count * unit, height: 9mm, {
  place(line(length: count * unit, stroke: 0.3mm + ink))
  for mark in range(count + 1) {
    let is-long = calc.rem(mark, every) == 0
    place(dx: mark * unit, line(end: (0mm, if is-long { 3mm } else { 1.8mm }), stroke: 0.2mm + ink))
  }
  place(dy: 4.5mm, text(9pt, label))
})

#let contents = context {
  let rows = data.contents
  if data.rulebook.aid != () { rows.push((words.aid, words.aid-holds, str(locate(<aid>).page()), words.one-side)) }
  if data.rulebook.sections != () {
    let (first, last) = (locate(<rules>).page(), counter(page).final().first() - int(data.has-playtests))
    let pages = if first == last { str(first) } else { str(first) + "–" + str(last) }
    rows.push((words.rulebook, words.rulebook-holds, pages, words.any-way))
  }
  if data.has-playtests {
    rows.push((words.playtests, words.playtests-holds, str(counter(page).final().first()), words.one-side))
  }
  table(
    columns: (2.2fr, 5fr, auto, auto),
    inset: (x: 0.4em, y: 0.5em),
    stroke: (_, y) => (bottom: 0.12mm + faint.lighten(45%)),
    fill: (_, y) => if y == 0 and not data.low-ink { tint },
    ..words.contents-headings.map(strong),
    ..rows
      .map(((part, holds, pages, sides)) => (
        strong(loose(part)),
        loose(holds),
        pages,
        if sides == words.both-sides { strong(sides) } else { sides },
      ))
      .flatten(),
  )
}

#let instructions = {
  if data.contents + data.rulebook.aid + data.rulebook.sections != () or data.has-playtests {
    subheading(words.inside)
    contents
  }
  if data.take-out == none { words.needs } else {
    subheading(words.take-out)
    list(..data.take-out.map(loose))
  }
  subheading(words.how-to-print)
  enum(..data.steps.map(stressed))
}

#let first-page = page(margin: 15mm, {
  let height = data.paper.height * 1mm - 30mm
  fitted(text(fill: faint, loose(data.kicker)), (data.kicker,), width, 5mm, 12pt)
  block(height: 20mm, above: 3mm, below: 0mm, width: 100%, stroke: (bottom: 0.3mm + accent), align(
    horizon,
    fitted(par(leading: 0.3em, loose(data.title)), (data.title,), width, 16mm, 32pt, weight: "bold"),
  ))
  v(7mm)
  fitted(instructions, ("",), width, height - 78mm, 12pt)
  place(bottom, {
    subheading(words.check-scale)
    stack(
      dir: ltr,
      spacing: 14mm,
      scale(10, 10mm, 5, words.ten-cm),
      scale(8, 0.25in, 4, words.two-inches),
    )
    parbreak()
    text(9pt, fill: faint, words.made-with)
  })
})

#let playtests = page(margin: 15mm, {
  place(hide(heading(level: 1, words.playtests)))
  block(height: 10mm, below: 0mm, text(22pt, weight: "bold", words.playtests))
  block(height: 7mm, below: 0mm, fitted(text(fill: faint, loose(data.title)), (data.title,), width, 5mm, 11pt))
  words.playtests-hint
  table(
    columns: (22mm, auto, 26mm, auto, auto, auto, 1fr),
    rows: (auto,) + (12mm,) * 17,
    stroke: 0.12mm + faint,
    fill: (_, y) => if y == 0 and not data.low-ink { tint },
    ..words.playtests-headings.map(each => text(9pt, strong(each))),
  )
})

#let assembly(width) = {
  block(below: 5mm, text(22pt, weight: "bold", words.assembly))
  fitted(enum(..data.assembly.map(stressed)), ("",), width, 30mm, 10.5pt)
}
