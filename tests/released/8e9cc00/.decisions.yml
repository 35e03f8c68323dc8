layout: inline
statuses: {Green light: accepted}
ignore: [missing-status]
scan_exclude: [decisions.json]
imports:
  - {name: org, path: imports/org.json, url: "https://example.org/decisions/decisions.json"}
