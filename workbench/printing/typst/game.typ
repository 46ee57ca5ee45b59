// The whole PDF. booklet.py gives its data.
#import "style.typ": *
#import "items.typ": draw
#import "first_page.typ": assembly, first-page
#import "rulebook.typ": player-aid, rules

// Without a date, the same design always gives the same file.
#set document(title: data.title, date: none)
#set page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 0mm)
#set text(font: fonts, fill: ink, size: 11pt, hyphenate: false, overhang: false, ligatures: false)
#set par(leading: 0.55em, spacing: 0.85em)

#first-page
#let margin = data.margin * 1mm
#if data.plans != none {
  page({
    place(dx: margin, dy: margin + 5mm, block(width: data.paper.width * 1mm - 2 * margin, assembly))
    draw(data.plans)
  })
} else if data.two-sided != "" {
  page(align(center + horizon, text(fill: faint)[This page is empty, so that the fronts fall on odd pages.]))
}
#for items in data.pages { page(draw(items)) }
#if data.rulebook != none {
  player-aid(data.rulebook)
  rules(data.rulebook)
}
