"""What a command, a script or a page does, found without running it."""
