name: Check decisions
description: Holds a change to the repository's decision records, annotates it, and sums it up.
inputs:
  comment:
    description: "Keep one comment on the pull request up to date. Needs `pull-requests: write`."
    default: "false"
  strict:
    description: Fail on warnings too.
    default: "false"
  working-directory:
    description: The folder to run in, if `mkdocs.yml` or the checkout is not at the workspace's root.
    default: "."
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false
    # With -I and -P, no file of the repository can stand in for a module.
    - name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv --clear --without-pip "$RUNNER_TEMP/decisions"
        "$PYTHON" -I -m pip --python "$RUNNER_TEMP/decisions" install --quiet "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMENT: ${{ inputs.comment }}
        STRICT: ${{ inputs.strict }}
        FOLDER: ${{ inputs.working-directory }}
        GH_TOKEN: ${{ github.token }}
      run: |
        venv="$RUNNER_TEMP/decisions"
        if [ "${RUNNER_OS-}" = Windows ]; then python="$venv/Scripts/python"; else python="$venv/bin/python"; fi
        "$python" -P "$GITHUB_ACTION_PATH/scripts/github_action.py"
