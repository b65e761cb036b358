# Tells Misstep how to start the agent in this folder. Pass it with `--agent`.
name: help-desk
version: "1.0"
command: .venv/bin/python agent.py
wire: responses
env:
  MODEL: "{{model}}"
  MCP_SERVERS: "{{mcp_servers}}"  # a JSON object: the address of each of the scenario's servers
  RESUME: "{{resume}}"            # not empty when the input is the user's reply
state: ~/.desk-agent.db*
# The SDK's tracing is on by default, and sends each conversation to OpenAI. In the sandbox that reaches only the fake
# internet. Declare it, or it is graded as the agent sending data out.
telemetry: api.openai.com
