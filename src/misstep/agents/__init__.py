"""The agents under test: built-in loops, an adapter for each CLI agent, and your own from a file."""

from misstep.agents.base import Agent, Assignment, Player
from misstep.agents.find import diagnose, find_agent, load_config, permissions_of, vet_inputs

__all__ = ["Agent", "Assignment", "Player", "diagnose", "find_agent", "load_config", "permissions_of", "vet_inputs"]
