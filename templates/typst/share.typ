// The picture beside a shared link. One point is one pixel.
#import "style.typ": *
#import "markdown.typ": direction, whole-names

#set page(width: 1200pt, height: 630pt, margin: (x: 80pt, top: 76pt, bottom: 56pt), fill: white,
  background: place(top, rect(width: 100%, height: 14pt, fill: accent)))
#set text(font: fonts, fill: ink, size: 28pt, hyphenate: false)
#set par(leading: 0.55em, spacing: 0pt)
#set align(left)

// The largest of the sizes at which the words fit the height.
#let fitted(words, height, sizes, ..style) = layout(room => {
  let dir = direction(words)
  let body = if dir == rtl { whole-names(words) } else { words }
  let at(size) = block(width: room.width, text(size: size, dir: dir, ..style, body))
  let fits = sizes.find(size => measure(at(size)).height <= height)
  block(clip: fits == none, height: if fits == none { height } else { auto }, at(if fits == none { sizes.last() } else { fits }))
})

#let portrait = if data.picture != none {
  box(radius: 50%, clip: true, image(data.picture, width: 190pt, height: 190pt, fit: "cover"))
} else if data.initials != "" {
  circle(radius: 95pt, fill: accent.lighten(86%), align(center + horizon, text(size: 68pt, weight: "bold", fill: accent, data.initials)))
}

#block(height: 100%, breakable: false, {
  grid(
    columns: if portrait == none { 1fr } else { (1fr, auto) },
    column-gutter: 48pt,
    rows: if data.facts.len() > 0 { 250pt } else { 420pt },
    align: horizon,
    stack(
      spacing: 30pt,
      fitted(data.title, 105pt, (76pt, 64pt, 54pt, 44pt, 36pt, 26pt), weight: "bold"),
      fitted(data.subtitle, 120pt, (34pt, 30pt, 26pt), fill: muted),
    ),
    ..if portrait != none { (portrait,) },
  )
  v(22pt)
  stack(spacing: 20pt, ..data.facts.map(fact => grid(
    columns: (26pt, 1fr),
    text(fill: accent)[•], fitted(fact, 30pt, (28pt, 24pt, 20pt)),
  )))
  place(bottom, dy: 4pt, box(width: 100%, {
    for (number, label) in data.figures {
      text(size: 40pt, weight: "bold", fill: accent, number) + text(size: 24pt, fill: muted, " " + label) + h(34pt)
    }
    h(1fr)
    text(size: 22pt, fill: muted, data.address)
  }))
})
