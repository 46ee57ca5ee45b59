// Draws what page_items.py describes.
#import "style.typ": *
#import "cards.typ"

#let colour(code) = if code != none { rgb(code) }

#let words(item, width, height) = {
  let side = (left: left, center: center, right: right).at(item.align)
  let body = text(fill: rgb(item.colour), loose(item.text))
  if item.fill != none { body = highlight(fill: rgb(item.fill), extent: 0.15em, radius: 0.2em, body) }
  let weight = if item.bold { "bold" } else { "regular" }
  set par(leading: 0.3em)
  box(width: width, height: height, align(
    side + horizon,
    fitted(body, (item.text,), width, height * 0.85, item.size * 1pt, weight: weight),
  ))
}

#let draw(items) = for item in items {
  let (width, height) = (item.width * 1mm, item.height * 1mm)
  let drawn = if item.kind == "words" {
    words(item, width, height)
  } else if item.kind == "picture" {
    box(clip: true, image(bytes(item.svg), format: "svg", width: width, height: height, fit: "stretch"))
  } else if item.kind == "emblem" {
    if item.picture == none { box(width: width, height: height, draw(item.otherwise)) } else { own-picture(item.picture, width, height, radius: width / 8) }
  } else if item.kind == "line" {
    let dash = if item.dashed { "dashed" }
    line(end: (width, height), stroke: (paint: rgb(item.colour), thickness: item.thickness * 1mm, dash: dash))
  } else if item.kind == "box" {
    let stroke = if item.edge != none { rgb(item.edge) + item.thickness * 1mm }
    rect(width: width, height: height, fill: colour(item.fill), stroke: stroke, radius: item.radius * 1mm)
  } else if item.kind == "group" {
    let whole = box(width: width, height: height, draw(item.items))
    if item.turn == "left" {
      move(dy: width, rotate(-90deg, origin: top + left, whole))
    } else if item.turn == "right" {
      move(dx: height, rotate(90deg, origin: top + left, whole))
    } else { whole }
  } else if item.kind == "card" {
    cards.front(item)
  } else {
    cards.back(item)
  }
  place(top + left, dx: item.x * 1mm, dy: item.y * 1mm, drawn)
}
