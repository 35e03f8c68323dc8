- id: decisions-check
  name: Check the decision log
  description: >-
    Fails when the decision records are inconsistent, or the code breaks their rules.
    Add --since HEAD to judge only the commit, and --strict to fail on warnings too.
  entry: decisions check
  language: python
  pass_filenames: false
  always_run: true
