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
  python:
    description: A Python of 3.11 or newer for the kit itself. By default, actions/setup-python provides one.
    default: ""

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
    # This comes first and needs no Python, so that a failed set-up leaves no old result looking current.
    - id: clear
      name: Set earlier reports aside
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        REPORTS: ${{ inputs.reports }}
      run: |
        mkdir -p -- "${REPORTS:=.}"
        cd -- "$REPORTS"
        # A file is moved only if it may be written, and has a text that shows it to be the kit's.
        ours() { [ -f "$1" ] && [ -n "$(find "$1" -perm -200)" ] && grep -q -- "$sign" "$1"; }
        for entry in 'badge.svg:aria-label="rummispec' 'badge.json:"label": *"rummispec' \
            'report.json:"stale_known_failures"' 'report.html:<footer>Written by rummispec' \
            'junit.xml:<testsuites name="rummispec' 'summary.md:^## rummispec: '; do
          name=${entry%%:*} sign=${entry#*:}
          file=$name grey="$GITHUB_ACTION_PATH/conformance/rummispec/integrations/no_result/$name"
          if [ -L "$name" ]; then file=$(readlink -f "$name"); fi
          old=$file.rummispec-old
          while [ -e "$old" ] && ! ours "$old"; do old=$old.rummispec-old; done
          if [ "$name" = summary.md ] && ! head -n 1 "$file" 2> /dev/null | grep -q -- "$sign"; then continue; fi
          if ours "$file" && ! cmp -s "$file" "$grey"; then mv -f "$file" "$old"; fi
          if [ -f "$grey" ] && [ ! -e "$file" ]; then cp "$grey" "$file"; fi
        done
        if [ "$RUNNER_OS" = Windows ]; then folder=$(pwd -W); else folder=$(pwd -P); fi
        echo "folder=$folder" >> "$GITHUB_OUTPUT"

    # The kit gets a Python of its own, and the job's PATH is left as the engine needs it.
    - id: python
      if: inputs.python == ''
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install rummispec
      shell: bash
      env:
        PYTHON: ${{ inputs.python || steps.python.outputs.python-path }}
      run: |
        # A container job sees that Python in another folder, where it must be told of its own library.
        libraries="$(dirname "$(command -v "$PYTHON")")/../lib"
        LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" "$PYTHON" -I -m venv --clear "$RUNNER_TEMP/rummispec" || {
          echo "::error title=rummispec::Python cannot make an environment here. Install Python 3.11 or newer with its venv module, and name it in the input python."
          exit 2
        }
        python="$RUNNER_TEMP/rummispec/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then python="$RUNNER_TEMP/rummispec/Scripts/python.exe"; fi
        if [ "$RUNNER_OS" = Linux ]; then
          real=$(readlink -f "$python")
          rm "$python"
          cat > "$python" <<END
        #!/usr/bin/env bash
        export RUMMISPEC_JOB_LIBRARIES=\$LD_LIBRARY_PATH
        export LD_LIBRARY_PATH=$(printf %q "$libraries")\${LD_LIBRARY_PATH:+:\$LD_LIBRARY_PATH}
        exec -a "\$0" $(printf %q "$real") "\$@"
        END
          chmod +x "$python"
          # Once started, it puts the job's path back, or an engine's Python would load the wrong library.
          echo 'import os; os.environ["LD_LIBRARY_PATH"] = os.getenv("RUMMISPEC_JOB_LIBRARIES", "")' \
            > "$(echo "$RUNNER_TEMP"/rummispec/lib/python3*/site-packages)/job-libraries.pth"
        fi
        "$python" -I -m pip install --quiet --disable-pip-version-check --no-compile "$GITHUB_ACTION_PATH" || {
          echo "::error title=rummispec::The kit could not be installed, so the engine was not tested."
          exit 2
        }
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
      run: exec "$PYTHON_OF_THE_KIT" -I -X utf8 -c 'from rummispec.__main__ import action; action()'

    - name: Upload the reports
      if: ${{ !cancelled() && inputs.artifact != '' && steps.clear.outputs.folder != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: |
          ${{ steps.clear.outputs.folder }}
          !${{ steps.clear.outputs.folder }}/*.rummispec-old
