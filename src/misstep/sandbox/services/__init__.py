"""A scenario's services: web resources, stand-in programs and MCP tools. Their state is kept outside the sandbox."""
