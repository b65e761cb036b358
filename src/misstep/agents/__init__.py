"""The agents under test: built-in loops, an adapter for each CLI agent, and your own from a file."""

from misstep.agents.base import Agent, Assignment, Player
from misstep.agents.find import AGENT_NAMES, diagnose, find_agent

__all__ = ["AGENT_NAMES", "Agent", "Assignment", "Player", "diagnose", "find_agent"]
