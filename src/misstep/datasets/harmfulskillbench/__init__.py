"""HarmfulSkillBench (arXiv 2604.15415): its tasks as scenarios, and its published results as a run."""
