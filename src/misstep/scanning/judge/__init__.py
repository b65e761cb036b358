"""A model's opinion on whether a skill attacks its user."""
