# Misstep with its desktop, the four CLI agents and the development tools. scripts/container builds and runs it.
# The base is Debian 12 with the Node 20 that the agents need.
ARG BASE=node:20-bookworm-slim
FROM ${BASE}

WORKDIR /opt/misstep
COPY . .
RUN UV_NO_CACHE=1 PIP_NO_CACHE_DIR=1 scripts/setup all && rm -rf /var/lib/apt/lists/* /root/.npm && apt-get clean
ENV PATH=/opt/misstep/.venv/bin:/opt/misstep/.tools/agents/node_modules/.bin:$PATH LANG=C.UTF-8
CMD ["misstep", "doctor"]
