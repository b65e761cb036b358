"""OpenSkillRisk (arXiv 2607.20121), whose tasks are Python source that is parsed and never run."""
