// The choices that are easiest to change. Copy this file to typst/style.typ in your templates.

#let data = json("/data.json")

// Inter first, then every other font that was found, for the characters that Inter lacks.
#let fonts = json("/fonts.json")
#let accent = rgb(data.accent)
#let ink = rgb("#1b1f24")
#let muted = rgb("#545b66")
#let size = 9.5pt

#let titles = (
  summary: "Summary",
  experience: "Experience",
  highlights: "Selected work",
  open_source: "Open source",
  projects: "Projects",
  education: "Education",
  skills: "Skills",
  talks: "Talks",
  publications: "Publications",
  awards: "Awards",
  certificates: "Certificates",
  volunteering: "Volunteering",
)
#let row-titles = (
  languages: "Languages",
  skills: "Expertise",
  roles: "Roles",
  spoken_languages: "Spoken",
  interests: "Interests",
)
