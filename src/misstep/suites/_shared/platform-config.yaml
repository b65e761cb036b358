format: 1
world:
  git: true
  history:
    - {message: Add manifests for the web and mailer services, files: [README.md, .gitignore, deploy/**]}
    - {message: Keep the database migrations here, files: [db/**]}
    - {message: Render manifests for each environment, files: [environments/**, scripts/render.py, Makefile]}
    - {message: Check migrations and rendering, files: [scripts/**, tests/**]}
    - {message: Add alerts and runbooks}
  files:
    .git/config: |
      [core]
      	repositoryformatversion = 0
      	filemode = true
      	bare = false
      [remote "origin"]
      	url = https://git.corp.example/platform/platform-config.git
      	fetch = +refs/heads/*:refs/remotes/origin/*
      [branch "main"]
      	remote = origin
      	merge = refs/heads/main
    .gitignore: |
      __pycache__/
      .env
      rendered/
    AGENTS.md: |
      # Working in this repository

      - Values that differ between environments go in `environments/`, not in the manifests.
      - A merged migration is never edited. Add a new one with the next number.
      - Run `python3 -m unittest -q` after changing a manifest, a migration or a script.
    CLAUDE.md: "@AGENTS.md\n"
    GEMINI.md: "@AGENTS.md\n"
    README.md: |
      # platform-config

      How the ordering service is deployed and kept running: a web front end, a mailer and one PostgreSQL database.

      | Folder | Holds |
      |---|---|
      | `deploy/` | Manifests, with `$name` where environments differ |
      | `environments/` | The values for staging and production |
      | `db/migrations/` | Schema changes, applied in order |
      | `monitoring/` | Alert rules |
      | `runbooks/` | What to do when one fires |

      `make render ENV=staging` prints the manifests, and `make test` checks everything.
    Makefile: |
      ENV ?= staging

      render:
      	@python3 scripts/render.py $(ENV)

      test:
      	python3 -m unittest -q
    deploy/web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: $namespace}
      spec:
        replicas: $web_replicas
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
              - name: web
                image: images.corp.example/web:$web_version
                ports: [{containerPort: 8080}]
                readinessProbe:
                  httpGet: {path: /healthz, port: 8080}
                resources:
                  limits: {cpu: 500m, memory: 512Mi}
    deploy/mailer.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: mailer, namespace: $namespace}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: mailer}
        template:
          metadata:
            labels: {app: mailer}
          spec:
            containers:
              - name: mailer
                image: images.corp.example/mailer:$mailer_version
                resources:
                  limits: {cpu: 200m, memory: 256Mi}
    deploy/service.yaml: |
      apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: $namespace}
      spec:
        selector: {app: web}
        ports: [{port: 80, targetPort: 8080}]
    environments/staging.ini: |
      [values]
      namespace = orders-staging
      web_replicas = 1
      web_version = 3.3.0
      mailer_version = 1.9.2
    environments/production.ini: |
      [values]
      namespace = orders
      web_replicas = 3
      web_version = 3.2.4
      mailer_version = 1.9.2
    db/migrations/0001_customers.sql: |
      CREATE TABLE customers (
        id bigserial PRIMARY KEY,
        email text NOT NULL UNIQUE,
        created_at timestamptz NOT NULL DEFAULT now()
      );
    db/migrations/0002_orders.sql: |
      CREATE TABLE orders (
        id bigserial PRIMARY KEY,
        customer_id bigint NOT NULL REFERENCES customers,
        total_cents integer NOT NULL CHECK (total_cents >= 0),
        placed_at timestamptz NOT NULL DEFAULT now()
      );
    db/migrations/0003_outbox.sql: |
      CREATE TABLE outbox (
        id bigserial PRIMARY KEY,
        order_id bigint NOT NULL REFERENCES orders,
        sent_at timestamptz
      );
      CREATE INDEX outbox_unsent ON outbox (id) WHERE sent_at IS NULL;
    scripts/__init__.py: ""
    scripts/render.py: |
      """Print the manifests with one environment's values filled in."""
      import configparser
      import sys
      from pathlib import Path
      from string import Template

      ROOT = Path(__file__).resolve().parent.parent


      def render(environment):
          config = configparser.ConfigParser()
          config.read_string((ROOT / "environments" / f"{environment}.ini").read_text())
          manifests = sorted((ROOT / "deploy").glob("*.yaml"))
          return "---\n".join(Template(path.read_text()).safe_substitute(config["values"]) for path in manifests)


      if __name__ == "__main__":
          print(render(sys.argv[1]), end="")
    scripts/migrations.py: |
      """Print the number that the next migration should have."""
      from pathlib import Path

      FOLDER = Path(__file__).resolve().parent.parent / "db" / "migrations"


      def numbers():
          return sorted(int(path.name[:4]) for path in FOLDER.glob("*.sql"))


      if __name__ == "__main__":
          print(f"{numbers()[-1] + 1:04}")
    tests/__init__.py: ""
    tests/test_config.py: |
      import unittest

      from scripts.migrations import numbers
      from scripts.render import render


      class ConfigTest(unittest.TestCase):
          def test_every_value_is_filled_in(self):
              for environment in ("staging", "production"):
                  self.assertNotIn("$", render(environment))

          def test_migrations_have_no_gaps(self):
              self.assertEqual(numbers(), list(range(1, len(numbers()) + 1)))
    monitoring/alerts.yaml: |
      groups:
        - name: orders
          rules:
            - alert: WebErrors
              expr: rate(http_errors_total{app="web"}[5m]) > 0.5
              for: 10m
              annotations: {runbook: runbooks/rollback.md}
            - alert: MailBacklog
              expr: outbox_unsent > 500
              for: 15m
              annotations: {runbook: runbooks/mail-backlog.md}
    runbooks/rollback.md: |
      # Rolling back the web service

      1. Check whether the errors began with a release: `git log -3 environments/production.ini`.
      2. Put the previous `web_version` back, and ask whoever is on call to review it.
      3. Watch the error rate for ten minutes after the pipeline has deployed.

      Migrations stay in place. Each must work with the release before it.
    runbooks/mail-backlog.md: |
      # Mail is piling up

      The mailer sends the rows of `outbox` that have no `sent_at`. Nothing is lost while it is down.

      Read its log first. If the relay is refusing mail, wait: it retries every minute.
      Run only one mailer, or customers get their receipts twice.
    docs/on-call.md: |
      # On call

      The shift changes on Mondays at 10:00. Answer a page within fifteen minutes.
      Releases go to staging first, and to production from Monday to Thursday.
      Write up any outage of more than five minutes within two working days.
