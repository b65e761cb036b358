"""From strace's output to events."""
