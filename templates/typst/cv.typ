// The CV. docs/cv.md lists what `data` holds.
#import "style.typ": *
#import "markdown.typ": direction, markdown, whole-names

// A short CV gets more space, and a long one less where that saves a page.
#let gap = (wide: 1.2, normal: 1.0, compact: 0.8).at(data.spacing)
#let size = if data.spacing == "wide" { size * 1.07 } else { size }

#set document(title: data.name + " – CV", author: data.name, date: none)
#set page(
  paper: if data.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 19mm, top: 18mm * gap, bottom: 20mm * gap),
  footer: context if counter(page).final().first() > 1 {
    set text(size: 0.82em, fill: muted)
    [#data.name #h(1fr) #counter(page).display("1 / 1", both: true)]
  },
)
// Without ligatures and hyphens, programs that read CVs find every word.
#set text(font: fonts, size: size, fill: ink, hyphenate: false, ligatures: false, features: (calt: 0))
#set text(top-edge: 0.73em, bottom-edge: "baseline")
#set par(leading: 0.42em + 0.26em * gap, spacing: 0.55em + 0.45em * gap)
#set list(marker: (text(fill: muted)[•], text(fill: muted)[–]), indent: 0.2em, body-indent: 0.55em, spacing: 0.48em + 0.3em * gap)
#set table(stroke: (_, y) => (bottom: 0.4pt + luma(200)), inset: (left: 0pt, right: 1em, y: 0.45em))
#show raw: set text(font: fonts, size: size)
#show raw.where(block: false): highlight.with(fill: luma(241), extent: 1pt, radius: 2pt)
// A word that is longer than a line may break anywhere.
#show regex("[!-~]{60,}"): word => word.text.clusters().map(box).join()
#show: whole-names

#show title: set text(size: if data.name.clusters().len() > 32 { 19pt } else { 25pt }, weight: "bold", fill: accent)
#show title: set block(below: 11pt)
#show heading: it => block(above: 1.9em * gap, below: 0.95em * gap, sticky: true, {
  grid(
    columns: (auto, 1fr),
    column-gutter: 0.6em,
    align: horizon,
    text(size: size * 1.22, fill: accent, it.body),
    pdf.artifact(line(length: 100%, stroke: 0.5pt + accent.lighten(55%))),
  )
})
#show heading: set text(size: size)

#let linked(url, body) = if url == none { body } else { link(url, body) }
#let dot = text(fill: muted)[ · ]

#let entry(item) = {
  let side = direction(item.title)
  let head = {
    linked(item.url, strong(item.title))
    if item.subtitle != none { (if side == rtl { "، " } else { ", " }) + item.subtitle }
    if item.location != none { dot + text(fill: muted, item.location) }
  }
  let has-body = item.body.len() + item.evidence.len() > 0
  block(above: 1.45em * gap, below: 0.5em + 0.35em * gap, sticky: has-body, text(dir: side, grid(
    columns: (1fr, auto),
    column-gutter: 1.5em,
    head, text(dir: ltr, fill: muted, box(item.dates)),
  )))
  show link: set text(fill: accent)
  markdown(item.body)
  for work in item.evidence {
    let words = {
      if work.name != none { linked(work.url, work.name) + if work.figures.len() > 0 [: ] }
      work.figures.join(" · ")
    }
    if words != none {
      let near = 0.5em + 0.35em * gap
      block(sticky: work.body.len() > 0, above: near, below: near, par(text(size: 0.93em, fill: muted, words)))
    }
    markdown(work.body)
  }
}

#align(center, {
  // A second form of the name, in brackets, stays on one line.
  show regex("\(.*\)"): box
  title(text(dir: direction(data.name), data.name))
  if data.headline != none {
    par(text(size: 1.16em, dir: direction(data.headline), data.headline))
  }
  set text(size: 0.93em, fill: muted)
  v(0.25em)
  par(leading: 0.75em, data.contacts.map(contact => box(linked(contact.url, contact.text))).join(h(1.5em, weak: true)))
})

#for section in data.sections {
  heading(titles.at(section.key))
  {
    show link: set text(fill: accent)
    markdown(section.body)
  }
  for (number, item) in section.entries.enumerate() {
    if number == 0 { v(0.95em * gap, weak: true) }
    entry(item)
  }
  for (number, row) in section.rows.enumerate() {
    let words = box(width: 7em, strong(row-titles.at(row.key))) + row.items.join(", ")
    block(sticky: number + 1 < section.rows.len(), par(hanging-indent: 7em, words))
  }
}
