"""The public functions, a module for each job. The package `misstep` exports them lazily."""
