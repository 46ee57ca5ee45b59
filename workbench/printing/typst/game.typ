// The whole PDF. booklet.py gives its data.
#import "style.typ": *
#import "items.typ": draw
#import "first_page.typ": assembly, first-page, playtests
#import "rulebook.typ": player-aid, rules

#show: styled
#set page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 0mm)

#let margin = data.margin * 1mm
#let version = place(top + right, dx: -margin, dy: margin + 0.5mm, text(8pt, fill: faint, data.words.version))
#set page(foreground: version)

#first-page
#if data.plans != none {
  page({
    if data.assembly != none {
      place(dx: margin, dy: margin + 3mm, assembly(data.paper.width * 1mm - 2 * margin))
    }
    draw(data.plans)
  })
} else if data.has-blank-page {
  page(align(center + horizon, text(fill: faint, data.words.empty-page)))
}
#for items in data.sheets { page(draw(items)) }
// Pieces of boards fill their pages, so each names the version itself.
#for items in data.board-pages { page(foreground: none, draw(items)) }
#if data.rulebook.aid != () { player-aid(data.rulebook) }
#if data.rulebook.sections != () { rules(data.rulebook) }
#if data.has-playtests { playtests }
