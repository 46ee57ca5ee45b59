// The data, the fonts, and text that stays in its box.

#let data = json(bytes(sys.inputs.data))
#let pictures = json(bytes(sys.inputs.pictures)).map(bytes)
#let fonts = ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono", "New Computer Modern Math")
#let ink = rgb("#2b2118")
#let faint = rgb("#6b6257")
#let accent = rgb("#8c3b2e")
#let tint = rgb("#f6f0e0")

#let styled(body) = {
  // Without a date, the same design always gives the same file.
  set document(title: data.title, date: none)
  set text(font: fonts, fill: ink, lang: data.language, size: 11pt, hyphenate: false, overhang: false, ligatures: false)
  set par(leading: 0.55em, spacing: 0.85em)
  body
}

// One of the designer's pictures, by its number.
#let own-picture(number, width, height, radius: 0mm) = box(clip: true, radius: radius, {
  image(pictures.at(number), format: "svg", width: width, height: height, fit: "stretch")
})

#let longest-unbroken = 18

#let is-breakable(word) = word.split("-").any(part => part.clusters().len() > longest-unbroken)

// A text that starts in Hebrew or Arabic is set apart from the page's direction, so that its last mark is at its end.
#let directed(string) = {
  if string.contains(regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}]")) { "\u{2067}" + string + "\u{2069}" } else { string }
}

// A word too long for any line may break anywhere.
#let loose(string) = directed(
  string.split(" ").map(word => if is-breakable(word) { word.clusters().join("\u{200b}") } else { word }).join(" "),
)

// The least width that the string needs. Call it in a context.
#let widest-word(string, ..style) = {
  let words = string.replace("-", "- ").split(" ").dedup().map(word => if is-breakable(word) { "MMMM" } else { word })
  measure(text(..style, words.map(word => [#word]).join(linebreak()))).width
}

// The body, whose lengths are in ems, in the largest type up to `size` that fits. `strings` are its texts.
#let fitted(body, strings, width, height, size, weight: "regular") = context {
  let widest = widest-word(strings.join(" "), size: size, weight: weight)
  let size = if widest > width { size * (width / widest) * 0.99 } else { size }
  let sized(size) = block(width: width, text(size: size, weight: weight, body))
  while size > 0.5pt and measure(sized(size)).height > height { size *= 0.92 }
  // text_warnings.py warns of those that are hard to read.
  [#metadata((text: strings.filter(each => each != "").join(" "), size: size.pt()))<fitted>]
  sized(size)
}
