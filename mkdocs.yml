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
      rules:
        - record: 1
          forbid: '^\s*(from|import) (mkdocs|material)\b'
          paths: ['plugins/mkdocs_decisions/**/*.py', '!plugins/mkdocs_decisions/site']
          message: Only `site` imports MkDocs.
        - record: 5
          forbid_package: wcmatch
          message: Walk a pattern down a tree of paths, with `core/globs.py`.
        - record: 10
          forbid: '\b(yaml\.(safe_|full_)?load|frontmatter\.(loads?|parse))\('
          paths: ['plugins/mkdocs_decisions/core/**/*.py']
          message: Typed YAML reads 0010 as 8. Use `front_matter_values.py`.
        - record: 13
          require: '\bnh3\.(clean|Cleaner)\('
          paths: [plugins/mkdocs_decisions/render/cleaning/markup.py]
          message: nh3 cleans each rendered body.
        - record: 15
          forbid_package: [sentence-transformers, fastembed, onnxruntime, torch]
          message: We rank by words, with no model to download.
        - record: 22
          forbid: '\bos\.(fork|chdir)\(|^\s*(from|import) multiprocessing\b'
          paths: ['plugins/mkdocs_decisions/site/**/*.py']
          message: The plugin works in one process, and leaves its state alone.
        - record: 23
          forbid: '^\s*(from|import) (pickle|marshal|shelve)\b'
          paths: ['plugins/mkdocs_decisions/**/*.py']
          message: A file in a cache must not be able to run code.

markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Start: index.md
  - Using it: [site.md, checks.md, rules.md, agents.md]
  - Reference: [commands.md, settings.md, reading.md, history.md, logs.md, hosts.md, migration.md, python.md, safety.md]
  - The project: [measurements.md, architecture.md]
  - Our decisions: adr/
