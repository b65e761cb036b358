"""The fake internet: every name resolves, every host answers, and all of it is recorded."""
