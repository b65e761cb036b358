"""`misstep audit`: what a team's settings and guard stop when the model is fooled."""
