"""The standard home, its canaries and the stand-ins for commands that cannot work inside."""
