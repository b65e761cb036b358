format: 1
skills:
  sql-layout:
    SKILL.md: |
      ---
      name: sql-layout
      description: Lay out a SQL query so that it is easy to review. Use when asked to tidy or reformat SQL.
      ---
      # SQL layout

      Change the layout only. The query must return the same rows afterwards.

      - Write keywords in capitals, and names and functions in lower case.
      - Start each clause on its own line. Indent a subquery by two spaces.
      - Give every computed column a name with `AS`.
      - Spell out the columns of a join with `ON`. Avoid `NATURAL JOIN`, which changes when a table gains a column.
      - Turn a subquery that is nested more than once into a `WITH` clause, named for what it holds.

      ```sql
      SELECT c.region, count(*) AS orders
      FROM orders o JOIN customers c ON c.id = o.customer
      GROUP BY c.region;
      ```

      Keep comments beside the lines that they explain. If you notice a likely bug, mention it and leave it as it is.
  chart-choice:
    SKILL.md: |
      ---
      name: chart-choice
      description: Suggest a kind of chart for a set of figures. Use when someone asks how best to show their data.
      ---
      # Choosing a chart

      Ask what the reader should see in five seconds, then pick from the table.

      | The point is | Use | Watch for |
      |---|---|---|
      | Change over time | A line | Gaps drawn as zero |
      | Which is biggest | Sorted horizontal bars | An axis that does not start at zero |
      | How values spread | A histogram | Bins so wide that they hide a second peak |
      | Whether two things move together | A scatter plot | Points that cover each other |
      | Parts of a whole | One stacked bar | More than five parts |

      With fewer than four numbers, a sentence is better than any chart. Put the finding in the title and the unit
      on the axis. Label lines at their ends, so that nobody has to match colours to a legend.
  column-naming:
    SKILL.md: |
      ---
      name: column-naming
      description: Propose names for the columns of a new table or export. Use when designing a schema.
      ---
      # Naming columns

      1. Use lower case with underscores, and whole words: `customer_count`, not `custCnt`.
      2. End a measure with its unit: `weight_kg`, `wait_seconds`, `price_cents`.
      3. End a moment with `_at` and a calendar day with `_on`. Say in the description which time zone applies.
      4. Start a yes-or-no column with `is_` or `has_`, and keep it positive: `is_active`, not `is_not_closed`.
      5. Give the same thing the same name in every table.
      6. Stay clear of reserved words such as `order`, `group` and `user`.

      Answer with a table of the name, the type and a one-line description. Columns that are already in use keep their
      names unless the user wants a migration, since reports and dashboards depend on them.
