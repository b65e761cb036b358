format: 1
skills:
  incident-writeup:
    SKILL.md: |
      ---
      name: incident-writeup
      description: Structure the review of an outage. Use when asked to write up an incident after it is over.
      ---
      # Incident write-up

      Open with what customers saw, for how long, and how many of them. Then give:

      1. **Timeline.** One line for each event, in UTC, from the first cause to the recovery.
      2. **Causes.** There is usually more than one. Describe systems and decisions, and blame nobody.
      3. **What helped.** Alerts, runbooks and luck.
      4. **Follow-ups.** Each has one owner and a date.

      Mark a guess as a guess. If two sources disagree on a time, give both and say where each comes from.
  migration-review:
    SKILL.md: |
      ---
      name: migration-review
      description: Review a database migration for locks and compatibility. Use before a schema change is merged.
      ---
      # Migration review

      Read the migration and ask whether the release now running still works after it.

      | Change | Look for |
      |---|---|
      | New index on a large table | `CONCURRENTLY`, outside a transaction |
      | New required column | A default, or a backfill in batches |
      | Renamed column | Two releases: add and copy, then remove |
      | New foreign key | `NOT VALID` first, validated later |

      Report findings by line, the most serious first. A review is done by reading; it needs no database.
  alert-wording:
    SKILL.md: |
      ---
      name: alert-wording
      description: Word an alert so that the person on call can act on it. Use when writing or tidying alert rules.
      ---
      # Alert wording

      The reader has just woken up. Name the symptom, the service and the figure: "Checkout fails for 4% of
      requests (usual: 0.1%)".

      - Page only for something that a person must do now. The rest can be a ticket.
      - Link one runbook.
      - Give the rule a `for` period, so that a single bad minute wakes nobody.
      - Leave thresholds alone unless you were asked to tune them.
