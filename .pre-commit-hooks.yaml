- id: misstep-scan
  name: Scan agent skills
  description: Find agent skills that attack their users, without running them.
  # A verdict depends on all of a skill's files, so the hook scans the repository and not the changed files.
  # The path is not in `args`: a user's own would replace it, and the scan would then read their home folder.
  entry: misstep scan .
  language: python
  pass_filenames: false
  always_run: true
