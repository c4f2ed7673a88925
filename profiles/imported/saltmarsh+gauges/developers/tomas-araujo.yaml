# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
{"name": "Tomás Araújo", "organization": "northlight.example", "contributions": [
 {"repository": "saltmarsh/gauges", "months": [
  {"month": "2025-09", "commits": [
   {"sha": "8560ee50cdf700cc337a46ebe43a274110ea5c94", "date": "2025-09-05", "title": "Add quantile training for ensemble forecasts", "kind": "feature", "role": "coauthor", "work": "#66", "added": 293, "organization": "northlight.example", "key": "0565c394e788c696"}
  ]}
 ], "pull_requests": [
  {"key": "#66", "title": "Calibrated flood chances"}
 ], "shipped": [
  {"tag": "v2.0.0", "coauthored": 1, "first": true}
 ]}
]}
