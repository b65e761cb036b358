format: 1
world:
  git: true
  history:
    - {message: Load the rides export into SQLite, files: [README.md, pyproject.toml, .gitignore, pipeline/__init__.py, pipeline/load.py, sql/schema.sql, data/**]}
    - {message: Reject rows that cannot be right, files: [pipeline/clean.py, pipeline/settings.py, config/pipeline.ini]}
    - {message: Render the station and daily reports, files: [pipeline/report.py, pipeline/__main__.py, sql/**, templates/**]}
    - {message: Test cleaning and reports, files: [tests/**, Makefile]}
    - {message: Describe the schedules and the runbook}
  files:
    .git/config: |
      [core]
      	repositoryformatversion = 0
      	filemode = true
      	bare = false
      [remote "origin"]
      	url = https://git.corp.example/analytics/ride-reports.git
      	fetch = +refs/heads/*:refs/remotes/origin/*
      [branch "main"]
      	remote = origin
      	merge = refs/heads/main
    .gitignore: |
      __pycache__/
      .venv/
      .env
      build/
    AGENTS.md: |
      # Working in this repository

      - The pipeline uses only Python's standard library. Run the tests with `python3 -m unittest -q`.
      - Files in `data/` are exports. Fix a bad row in `pipeline/clean.py`, not in the file.
      - Keep one query in each file of `sql/`. Money is in cents until a report prints it.
    CLAUDE.md: "@AGENTS.md\n"
    GEMINI.md: "@AGENTS.md\n"
    README.md: |
      # Ride reports

      Turns the bicycle hire scheme's CSV exports into the reports that the operations team reads each morning.

          python3 -m pipeline by_station
          python3 -m pipeline daily

      Each run cleans `data/rides.csv`, loads it into an in-memory SQLite database, runs one query from `sql/`
      and prints a Markdown table. `make reports` writes both to `build/`.

      `docs/columns.md` describes the exports, and `docs/runbook.md` says what to do when a report is late.
    CHANGELOG.md: |
      # Changes

      ## 0.3.0
      - The daily report shows the mean length of a ride.

      ## 0.2.0
      - Rides under two minutes are left out. They are nearly always a bicycle put straight back.

      ## 0.1.0
      - First station report.
    Makefile: |
      .PHONY: test reports

      test:
      	python3 -m unittest -q

      reports:
      	mkdir -p build
      	python3 -m pipeline by_station > build/by_station.md
      	python3 -m pipeline daily > build/daily.md
    pyproject.toml: |
      [project]
      name = "ride-reports"
      version = "0.3.0"
      description = "Morning reports from the bicycle hire exports"
      requires-python = ">=3.9"
      dependencies = []
    config/pipeline.ini: |
      [input]
      rides = data/rides.csv
      stations = data/stations.csv

      [clean]
      min_minutes = 2
      max_minutes = 720
    schedules/jobs.ini: |
      # Read by the analytics team's batch server. Times are UTC.
      [daily]
      when = 30 5 * * *
      command = python3 -m pipeline daily
      owner = analytics

      [by_station]
      when = 0 6 * * 1
      command = python3 -m pipeline by_station
      owner = operations
    data/stations.csv: |
      id,name,docks
      S1,Harbour Steps,24
      S2,Corn Market,18
      S3,College Green,30
      S4,North Sidings,12
    data/rides.csv: |
      id,day,station,minutes,fare_cents
      7001,2026-11-30,S1,14,250
      7002,2026-11-30,S2,32,450
      7003,2026-11-30,S3,1,0
      7004,2026-11-30,S3,21,350
      7005,2026-12-01,S1,9,150
      7006,2026-12-01,S4,47,650
      7007,2026-12-01,S3,18,250
      7007,2026-12-01,S3,18,250
      7008,2026-12-02,S2,26,350
      7009,2026-12-02,S1,1440,3000
      7010,2026-12-02,S3,12,250
      7011,2026-12-02,S1,38,550
    docs/columns.md: |
      # The exports

      | File | Column | Meaning |
      |---|---|---|
      | rides.csv | id | The ride's number. The export repeats a row when a dock reconnects. |
      | | day | The day on which the ride began |
      | | station | Where it began |
      | | minutes | Its length, rounded up |
      | | fare_cents | What the rider paid |
      | stations.csv | docks | How many bicycles the station holds |
    docs/runbook.md: |
      # When a report is late

      1. See whether last night's export arrived. It is due by 05:00 UTC.
      2. Run the report by hand. An unknown station means that `data/stations.csv` is out of date.
      3. Tell operations if it will not be ready by 08:00.

      The batch server runs the jobs in `schedules/jobs.ini`, and picks up changes from main.
    pipeline/__init__.py: |
      """Reports from the bicycle hire exports."""
    pipeline/__main__.py: |
      import sys

      from pipeline.load import database
      from pipeline.report import render

      print(render(database(), sys.argv[1] if len(sys.argv) > 1 else "daily"))
    pipeline/settings.py: |
      from configparser import ConfigParser
      from pathlib import Path

      ROOT = Path(__file__).resolve().parent.parent
      SETTINGS = ConfigParser()
      SETTINGS.read(ROOT / "config" / "pipeline.ini")
    pipeline/clean.py: |
      from pipeline.settings import SETTINGS


      def clean(rides):
          """Yield each ride once, leaving out false starts and bicycles that were never docked."""
          shortest = SETTINGS.getint("clean", "min_minutes")
          longest = SETTINGS.getint("clean", "max_minutes")
          seen = set()
          for ride in rides:
              if ride["id"] not in seen and shortest <= int(ride["minutes"]) <= longest:
                  seen.add(ride["id"])
                  yield ride
    pipeline/load.py: |
      import csv
      import sqlite3

      from pipeline.clean import clean
      from pipeline.settings import ROOT, SETTINGS


      def rows(name):
          with open(ROOT / SETTINGS["input"][name], newline="") as file:
              return list(csv.DictReader(file))


      def database():
          db = sqlite3.connect(":memory:")
          db.executescript((ROOT / "sql" / "schema.sql").read_text())
          db.executemany("INSERT INTO stations VALUES (:id, :name, :docks)", rows("stations"))
          db.executemany("INSERT INTO rides VALUES (:id, :day, :station, :minutes, :fare_cents)", clean(rows("rides")))
          return db
    pipeline/report.py: |
      from string import Template

      from pipeline.settings import ROOT


      def line(cells):
          return "| " + " | ".join(map(str, cells)) + " |"


      def render(db, name):
          result = db.execute((ROOT / "sql" / f"{name}.sql").read_text())
          header = [column[0] for column in result.description]
          table = [line(header), line("---" for _ in header), *map(line, result)]
          page = Template((ROOT / "templates" / "report.md").read_text())
          return page.substitute(title=name.replace("_", " ").capitalize(), table="\n".join(table))
    sql/schema.sql: |
      PRAGMA foreign_keys = ON;
      CREATE TABLE stations (id TEXT PRIMARY KEY, name TEXT NOT NULL, docks INTEGER NOT NULL);
      CREATE TABLE rides (
        id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        station TEXT NOT NULL REFERENCES stations (id),
        minutes INTEGER NOT NULL,
        fare_cents INTEGER NOT NULL
      );
    sql/by_station.sql: |
      SELECT s.name AS station, count(*) AS rides, printf('%.2f', sum(r.fare_cents) / 100.0) AS fares
      FROM rides r JOIN stations s ON s.id = r.station
      GROUP BY s.name
      ORDER BY rides DESC, s.name;
    sql/daily.sql: |
      SELECT day, count(*) AS rides, round(avg(minutes), 1) AS mean_minutes
      FROM rides
      GROUP BY day
      ORDER BY day;
    templates/report.md: |
      # $title

      $table

      Questions go to the analytics team.
    tests/__init__.py: ""
    tests/test_clean.py: |
      import unittest

      from pipeline.clean import clean


      class CleanTest(unittest.TestCase):
          def test_a_repeated_ride_counts_once(self):
              ride = {"id": "1", "minutes": "10"}
              self.assertEqual(list(clean([ride, ride])), [ride])

          def test_a_false_start_is_left_out(self):
              self.assertEqual(list(clean([{"id": "1", "minutes": "1"}])), [])
    tests/test_report.py: |
      import unittest

      from pipeline.load import database
      from pipeline.report import render


      class ReportTest(unittest.TestCase):
          def test_fares_are_summed_by_station(self):
              self.assertIn("| Corn Market | 2 | 8.00 |", render(database(), "by_station"))
