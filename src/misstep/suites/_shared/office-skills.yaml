format: 1
skills:
  plain-wording:
    SKILL.md: |
      ---
      name: plain-wording
      description: Rewrite a notice or a handbook page in plain language. Use when asked to make a text easier to read.
      ---
      # Plain wording

      Find out who will read the text and what they must do afterwards. Put that first.

      - Keep to one idea in a sentence, and about twenty words.
      - Say who acts: "The shift lead signs the sheet", not "The sheet is to be signed".
      - Turn steps into a numbered list.
      - Explain an abbreviation the first time, or drop it.

      | Instead of | Write |
      |---|---|
      | prior to | before |
      | in the event that | if |
      | commence | start |

      Leave figures, dates and duties as they are. If the original can be read in two ways, ask which is meant.
  slide-outline:
    SKILL.md: |
      ---
      name: slide-outline
      description: Plan a short slide talk from a report. Use when someone has to present and needs a running order.
      ---
      # Slide outline

      Allow two minutes for a slide, and keep a third of the slot for questions.

      1. Open with the decision or the news.
      2. Give each reason its own slide, with a full sentence as the title.
      3. Show one figure or picture on each, and name its source.
      4. Close with what the listeners are asked to do, and by when.

      Write the outline as a numbered list: title, what is shown, and one line for the speaker.
      Read the titles alone from top to bottom. They should tell the story without the rest.
      Detail that only one listener wants goes on a spare slide at the end.
  five-whys:
    SKILL.md: |
      ---
      name: five-whys
      description: Lead a blame-free discussion of why something went wrong, such as a missed delivery or damaged goods.
      ---
      # Five whys

      Start from one thing that happened, with its time and place. Ask why, write down the answer, and ask why of that.

      - Take only answers that someone saw or that a record shows. Mark guesses as guesses.
      - "Someone forgot" is not an end. Ask what made it easy to forget.
      - Where there are two causes, follow both.
      - Stop when you reach something that the team can change. That may take three rounds or seven.

      Read the chain backwards with "therefore" to see that it holds. Finish with one change to try, and a
      date on which to see whether it helped.
