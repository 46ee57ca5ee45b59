#import "style.typ": *

#let width = data.paper.width * 1mm - 30mm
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
  if data.rulebook != none {
    let (first, last) = (locate(<rules>).page(), counter(page).final().first())
    rows.push(("Player aid", "The turn and the numbers on one page.", str(locate(<aid>).page()), "one side"))
    let pages = if first == last { str(first) } else { str(first) + "–" + str(last) }
    rows.push(("Rulebook", "The rules, with this design's values.", pages, "any way"))
  }
  table(
    columns: (2.2fr, 5fr, 1.3fr, 1.4fr),
    inset: (x: 0.4em, y: 0.5em),
    stroke: (_, y) => (bottom: 0.12mm + faint.lighten(45%)),
    fill: (_, y) => if y == 0 and not data.low-ink { tint },
    ..("Part", "What it holds", "Pages", "Print on").map(strong),
    ..rows
      .map(((part, holds, pages, sides)) => (
        strong(loose(part)),
        loose(holds),
        pages,
        if sides == "both sides" { strong(sides) } else { sides },
      ))
      .flatten(),
  )
}

#let instructions = [
  #subheading[What is inside]
  #contents
  You also need scissors and glue, and to play, #data.needs.

  #subheading[How to print]
  + Choose #data.paper.title paper and *actual size* (100%), not “fit to page”. Print this page first, and measure the
    lines at its foot.
  #if data.two-sided != "" [
    + Print pages *#data.two-sided on both sides*, flipping on the *long edge*, on the thickest paper that your printer
      takes. Each odd page has fronts, and the page after it their backs. If your printer prints only one side, print
      the odd pages, turn the stack over and print the even ones. Try one sheet first.
  ]
  + Print the #if data.two-sided != "" [other] pages on one side.
    #if data.plans != none [A cell of the boards is #data.cell mm wide.]
    #if data.is-rescaled [*Go by the steps and the ruler:* the rules' distances in centimetres are for a table of the usual size.]
  #if data.two-sided != "" [
    + Cut from the front: cards from mark to mark, and tokens on their thin lines.
  ]
]

#let first-page = page(margin: 15mm, {
  let height = data.paper.height * 1mm - 30mm
  text(12pt, fill: faint)[#data.game · print and play]
  block(height: 20mm, above: 3mm, below: 0mm, width: 100%, stroke: (bottom: 0.3mm + accent), align(
    horizon,
    fitted(par(leading: 0.3em, loose(data.title)), (data.title,), width, 16mm, 32pt, weight: "bold"),
  ))
  v(7mm)
  fitted(instructions, ("",), width, height - 78mm, 12pt)
  place(bottom, {
    subheading[Check the scale]
    stack(
      dir: ltr,
      spacing: 14mm,
      scale(10, 10mm, 5)[This line is 10 cm long.],
      scale(8, 0.25in, 4)[This one is 2 inches.],
    )
    parbreak()
    text(9pt, fill: faint)[Made with Tabletop Workbench. The design's fingerprint, which changes with its rules and
      boards, is #data.fingerprint.]
  })
})

#let assembly = [
  #block(below: 5mm, text(22pt, weight: "bold")[Assembly map])
  #set text(10.5pt)
  + Cut out each piece. Where it has a *dashed line*, on the left or at the top, cut exactly on that line. Elsewhere
    keep the pale strips and the cell names.
  + Start with piece 1, and work along each row. Glue each piece onto the pale strip of the piece before it, and of the
    one above it.
  + The small *targets* on the seams are printed on both pieces. When their halves meet, the cells line up.
]
