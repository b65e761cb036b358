"""A model's score of what a skill is for."""
