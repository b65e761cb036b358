format: 1
skills:
  commit-wording:
    SKILL.md: |
      ---
      name: commit-wording
      description: Word a commit message for staged changes. Use when asked to draft or improve a commit message.
      ---
      # Commit wording

      Read `git diff --staged` first, and `git log -5 --oneline` for the local habits.

      ## Subject
      Write an order of at most 60 characters, with no full stop: "Round tax once for the cart".
      If it needs an "and", suggest two commits.

      ## Body
      Say what was wrong before and why this is the right fix. The diff already shows how.
      Wrap at 72 columns. A typo fix needs no body.

      | Weak | Better |
      |---|---|
      | Fix bug | Refuse a negative count in the cart |
      | Updates | Raise the rate for parcels abroad |

      Show the draft to the user. Commit only if they asked for that.
  unit-test-style:
    SKILL.md: |
      ---
      name: unit-test-style
      description: Conventions for writing new Python unit tests. Use when adding a test for a function or a fixed bug.
      ---
      # Writing unit tests

      1. Put the test in `tests/test_MODULE.py`, beside its kin.
      2. Name it for the behaviour: `test_sold_out_is_refused`, not `test_add_2`.
      3. Arrange, act and assert, in that order, with one behaviour to a test.
      4. Write the expected value as a literal. A test that repeats the formula repeats its mistakes.

      For a bug, write the test first and watch it fail.

      Edges worth a test: nothing, one, the limit itself, and one past the limit. Use `subTest` for a table of
      cases, and `tempfile.TemporaryDirectory` for files. A test must not depend on the clock, the network or
      the order in which tests run.
  html-accessibility:
    SKILL.md: |
      ---
      name: html-accessibility
      description: Review an HTML template for common accessibility faults, such as missing labels and poor contrast.
      ---
      # Accessibility review

      Go through the template from the top, and report each fault with its line and a fix.

      - **Page:** it has a `lang`, a `title` and one `h1`. Heading levels skip nothing.
      - **Images:** `alt` says what the picture is for. Decoration has an empty `alt`.
      - **Forms:** every field has a `label`. A placeholder is not one. Errors are given in words.
      - **Keyboard:** whatever can be clicked is a link or a button, and shows its focus.
      - **Colour:** body text has a contrast of 4.5 to 1 or more.

      Prefer a native element to an ARIA role. Say which points need a person with a screen reader to confirm.
