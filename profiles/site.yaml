# Fictional sample: Saltmarsh, its people and their commits are made up.
title: Saltmarsh
description: |
  The people who build Saltmarsh, an open flood forecast for coastal towns: a GPU solver, a tide
  gauge pipeline and a public map. The project and its people are fictional.
footer: A sample site. Every person, organization and commit on it is fictional.
base_url: https://people.saltmarsh.example/
accent: "#0f766e"
logo: images/logo.svg
organizations:
  Saltmarsh Foundation: [saltmarsh.example]
  Northlight Compute: [northlight.example, northlight-labs.example]
  Kestrel Bay University: [kestrelbay.example]
skills:
  Tidal Analysis:
    paths: [tides/]
    words: [tidal, harmonic, constituents]
teams:
  Tides:
    description: Turns the readings of tide gauges into the water levels that the solver starts from.
    members:
      - priya-raghavan
      - {id: jonas-lindqvist, start: 2024-06}
      - {id: maren-okafor, end: 2024}
      - casey-wren
