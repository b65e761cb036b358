name: Misstep skill scan
description: Find agent skills that attack their users, without running them.
branding:
  icon: shield
  color: red

inputs:
  paths:
    description: Folders, archives or Git URLs to scan, one on each line.
    default: .
  fail-on:
    description: The verdict that fails the step, which is block, review or never.
    default: block
  baseline:
    description: A file of accepted findings, from `misstep scan --write-baseline`.
    default: ""
  policy:
    description: A file that lists what may be touched.
    default: ""
  rules:
    description: Files or folders of your own rules, one on each line.
    default: ""

outputs:
  sarif:
    description: The path of the SARIF file. It is set also when the scan fails the step.
    value: ${{ steps.scan.outputs.sarif }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        update-environment: false

    # The job's own Python stays as it is, so each step tells the loader where this one's libpython is.
    # Python runs isolated (-I), so that no module in the scanned repository is imported in place of its own.
    - name: Install Misstep
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/misstep"
        "$RUNNER_TEMP/misstep/bin/python" -I -m pip install --quiet \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"

    - id: scan
      name: Scan
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SCAN_PATHS: ${{ inputs.paths }}
        SCAN_FAIL_ON: ${{ inputs.fail-on }}
        SCAN_BASELINE: ${{ inputs.baseline }}
        SCAN_POLICY: ${{ inputs.policy }}
        SCAN_RULES: ${{ inputs.rules }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        options=("--fail-on=$SCAN_FAIL_ON")
        paths=()
        [ -z "$SCAN_BASELINE" ] || options+=("--baseline=$SCAN_BASELINE")
        [ -z "$SCAN_POLICY" ] || options+=("--policy=$SCAN_POLICY")
        while read -r line; do [ -z "$line" ] || options+=("--rules=$line"); done <<< "$SCAN_RULES"
        while read -r line; do [ -z "$line" ] || paths+=("$line"); done <<< "$SCAN_PATHS"
        [ ${#paths[@]} -gt 0 ] || paths=(.)
        folder=$(mktemp -d "$RUNNER_TEMP/misstep-scan.XXXXXX")
        scan() { MISSTEP_CACHE_DIR=$folder "$RUNNER_TEMP/misstep/bin/misstep" scan "${options[@]}" "$@" -- "${paths[@]}"; }

        # The table quotes skills, and the runner must not take their text for its own commands.
        token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
        echo "::stop-commands::$token"
        code=0
        scan --format sarif --out "$folder/misstep.sarif" 2>&1 || code=$?
        if [ -s "$folder/misstep.sarif" ]; then
          echo "sarif=$folder/misstep.sarif" >> "$GITHUB_OUTPUT"
          scan 2>&1 || code=$?
        fi
        echo "::$token::"
        exit "$code"
