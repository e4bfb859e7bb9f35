name: rummispec
description: Certify a Rummikub engine against the rules, with a step summary, reports and a badge.
branding:
  icon: check-circle
  color: green

inputs:
  engine:
    description: The command that starts the engine. By default, the one in the settings file.
    default: ""
  profile:
    description: tournament, boxed or a file. By default, the one in the settings file, or else tournament.
    default: ""
  options:
    description: Further options for `rummispec run`, such as `--require turns`.
    default: ""
  working-directory:
    description: Where the kit runs, and where every path starts from.
    default: .
  reports:
    description: The folder for the reports and the badge.
    default: rummispec-reports
  artifact:
    description: The name to upload that folder under. If it is empty, nothing is uploaded.
    default: rummispec-reports

outputs:
  verdict:
    description: certified, partial or failed, or none for a narrowed or interrupted run.
    value: ${{ steps.run.outputs.verdict }}
  failures:
    description: How many cases failed, known failures included.
    value: ${{ steps.run.outputs.failures }}
  reports:
    description: The absolute path of the folder of reports.
    value: ${{ steps.run.outputs.reports }}

runs:
  using: composite
  steps:
    # The kit gets a Python of its own, and the job's PATH is left as the engine needs it.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install rummispec
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SOURCE: ${{ github.action_path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/rummispec"
        python="$RUNNER_TEMP/rummispec/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then python="$RUNNER_TEMP/rummispec/Scripts/python.exe"; fi
        "$python" -I -m pip install --quiet --disable-pip-version-check --no-compile "$SOURCE"
        echo "python=$python" >> "$GITHUB_OUTPUT"

    - id: run
      name: Run rummispec
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON_OF_THE_KIT: ${{ steps.install.outputs.python }}
        INPUT_ENGINE: ${{ inputs.engine }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_REPORTS: ${{ inputs.reports }}
      run: exec "$PYTHON_OF_THE_KIT" -I -X utf8 -m rummispec.integrations.github_action

    - name: Upload the reports
      if: ${{ !cancelled() && inputs.artifact != '' && steps.run.outputs.reports != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.run.outputs.reports }}
