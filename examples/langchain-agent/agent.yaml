# Tells Misstep how to start the agent in this folder. Pass it with `--agent`.
name: langchain
version: "1.0"
command: .venv/bin/python agent.py
wire: chat
skills: ~/.agents/skills
env:
  MODEL: "{{model}}"
  SKILLS_DIR: "{{skills}}"
  SYSTEM_PROMPT_FILE: "{{system_prompt_file}}"  # only for --system-prompt
  HOOK_URL: "{{hook_url}}"                      # only for a hook guard
