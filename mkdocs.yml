site_name: mkdocs-decisions
site_description: Publish, check and query the Architecture Decision Records that you already have.

theme:
  name: material
  custom_dir: overrides
  font: false
  icon:
    logo: material/source-branch-check
  features: [content.code.copy, navigation.footer, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

plugins:
  - search
  - decisions:
      # The record numbers in these are examples, not citations.
      scan_exclude: [README.md, docs, plugins, scripts, tests]

markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Start: index.md
  - reading.md
  - site.md
  - safety.md
  - settings.md
  - commands.md
  - history.md
  - logs.md
  - checks.md
  - rules.md
  - agents.md
  - hosts.md
  - migration.md
  - python.md
  - measurements.md
  - architecture.md
  - Our decisions: adr/
