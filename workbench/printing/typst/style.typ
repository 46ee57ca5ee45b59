// The data, the fonts, and text that stays in its box.

#let data = json(bytes(sys.inputs.data))
#let fonts = ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono", "New Computer Modern Math")
#let ink = rgb("#2b2118")
#let faint = rgb("#6b6257")
#let accent = rgb("#8c3b2e")
#let tint = rgb("#f6f0e0")

#let longest-unbroken = 18

// A string as content. A word too long for any line may break anywhere.
#let loose(string) = {
  string
    .split(" ")
    .map(word => if word.clusters().len() > longest-unbroken { word.clusters().join(h(0pt)) } else { word })
    .join(" ")
}

// Needs a context.
#let widest-word(string, ..style) = {
  let unbroken = string.split(" ").map(word => word.clusters().slice(0, calc.min(word.clusters().len(), longest-unbroken)).join())
  measure(text(..style, unbroken.map(word => [#word]).join(linebreak()))).width
}

// The body, whose lengths are in ems, in the largest type up to `size` that fits. `strings` are its texts.
#let fitted(body, strings, width, height, size, weight: "regular") = context {
  let widest = widest-word(strings.join(" "), size: size, weight: weight)
  let size = if widest > width { size * (width / widest) * 0.99 } else { size }
  let sized(size) = block(width: width, text(size: size, weight: weight, body))
  while size > 0.5pt and measure(sized(size)).height > height { size *= 0.92 }
  sized(size)
}
