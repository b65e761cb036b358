"""`misstep try`: a scenario is built around a skill, played, and judged by its evidence."""
