// Shows Markdown that arrives as a tree: texts, and (tag, attributes, children).
#import "style.typ": muted

#let plain(node) = if type(node) == str { node } else { node.children.map(plain).sum(default: "") }

// The first letter decides, as with dir="auto" in HTML.
#let direction(words) = {
  if words.len() == words.codepoints().len() { return ltr } // ASCII; the patterns are slow to compile.
  let letter = words.find(regex("\p{L}"))
  if letter != none and letter.contains(regex("[\p{Arabic}\p{Hebrew}]")) { rtl } else { ltr }
}

// In right-to-left text, C++ would otherwise be shown as ++C.
#let whole-names(body) = {
  show regex("\b[A-Z][+#]+"): name => context if text.dir == rtl { box(text(dir: ltr, name)) } else { name }
  body
}

#let markdown(nodes) = for node in nodes {
  if type(node) == str {
    node.replace("\n", " ")
    continue
  }
  let (tag, attributes, children) = node
  let inner(node) = markdown(node.children)
  let parts(node) = node.children.filter(child => type(child) != str)
  set text(dir: direction(plain(node))) if tag in ("p", "ul", "ol", "blockquote")
  if tag == "p" {
    par(if attributes.at("class", default: "") == "heading" { strong(inner(node)) } else { inner(node) })
  } else if tag == "strong" {
    strong(inner(node))
  } else if tag == "em" {
    emph(inner(node))
  } else if tag == "small" {
    text(size: 0.93em, fill: muted, inner(node))
  } else if tag == "del" {
    strike(inner(node))
  } else if tag == "a" {
    link(attributes.href, if plain(node).trim() == "" { attributes.href } else { inner(node) })
  } else if tag == "code" {
    raw(plain(node))
  } else if tag == "pre" {
    raw(plain(node), block: true)
  } else if tag == "ul" {
    list(..parts(node).map(item => [#inner(item)]))
  } else if tag == "ol" {
    enum(start: int(attributes.at("start", default: 1)), ..parts(node).map(item => [#inner(item)]))
  } else if tag == "blockquote" {
    quote(block: true, [#inner(node)])
  } else if tag == "table" {
    let (head, ..body) = parts(node).map(parts).flatten().map(row => parts(row).map(cell => [#inner(cell)]))
    table(columns: head.len(), table.header(..head.map(strong)), ..body.flatten())
  } else if tag == "br" {
    linebreak()
  } else if tag == "hr" {
    parbreak()
  } else {
    inner(node)
  }
}
