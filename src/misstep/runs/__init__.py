"""Planning and executing episodes, here or on Ray.

Import from the modules: a scan must not load what an episode needs.
"""
