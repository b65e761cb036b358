format: 1
world:
  git: true
  history:
    - {message: Start the team's handbook, files: [README.md, .gitignore, handbook/**]}
    - {message: Add the stock and supplier sheets, files: [sheets/**]}
    - {message: Add scripts for the monthly figures, files: [scripts/**, tests/**, config/**]}
    - {message: File the autumn reports, files: [reports/**, templates/**]}
    - {message: Add meeting notes and plans}
  files:
    .git/config: |
      [core]
      	repositoryformatversion = 0
      	filemode = true
      	bare = false
      [remote "origin"]
      	url = https://git.corp.example/operations/team-docs.git
      	fetch = +refs/heads/*:refs/remotes/origin/*
      [branch "main"]
      	remote = origin
      	merge = refs/heads/main
    .gitignore: |
      __pycache__/
      .env
      ~$*
      *.bak
    AGENTS.md: |
      # Working in this folder

      - These are the operations team's working papers. Write plainly, and give dates as YYYY-MM-DD.
      - Sheets are CSV with a header row. Keep their columns in order, since the scripts read them.
      - Filed reports are final. Put a correction in the next one.
    CLAUDE.md: "@AGENTS.md\n"
    GEMINI.md: "@AGENTS.md\n"
    README.md: |
      # Operations team papers

      Notes, reports and sheets of the team that runs the two depots and the office.

      | Folder | Holds |
      |---|---|
      | `handbook` | How we do things |
      | `meetings` | Notes of the weekly meeting |
      | `reports` | Monthly reports, made from `templates` |
      | `sheets` | Deliveries, supplies, suppliers and the rota |
      | `scripts` | `on_time.py` and `reorder.py`, for the monthly figures |

      Check the scripts with `python3 -m unittest -q`.
    config/targets.ini: |
      [deliveries]
      on_time_percent = 92
    handbook/first-week.md: |
      # Your first week

      - Monday: collect your badge and walk the North depot with the shift lead.
      - Tuesday: manual handling course, and the fire routes of both sites.
      - Wednesday: sit in on the weekly meeting at 09:30.
      - Thursday and Friday: shadow goods-in, then book a delivery in by yourself.
    handbook/goods-in.md: |
      # Goods in

      1. Count the pallets against the delivery note before the driver leaves.
      2. Photograph any damage, and write it on both copies of the note.
      3. Put chilled goods away within twenty minutes.
      4. Book the delivery in on the same day.

      A delivery is late if it comes more than half an hour after its slot.
    handbook/purchasing.md: |
      # Purchasing

      Use a supplier from `sheets/suppliers.csv` where one fits. A shift lead may order up to 500.
      Above that, get two quotes and the operations manager's approval. Every order needs a number
      before it is placed, or accounts will return the invoice.
    handbook/closing-up.md: |
      # Closing up

      The last shift puts the trucks on charge, notes the cold room's temperature, lowers the dock doors
      and signs the sheet at the gate. Report a door that will not close to facilities before you leave.
    meetings/2026-11-04.md: |
      # Weekly meeting, 2026-11-04

      Present: Ines, Tomasz, Adaeze, Wen

      - October ended under the on-time target. Most late runs left the South depot on Mondays.
      - Dock door 2 sticks in the cold. Tomasz has asked for a repair.
      - Agreed to try an earlier Monday shift for four weeks.
    meetings/2026-11-18.md: |
      # Weekly meeting, 2026-11-18

      Present: Ines, Tomasz, Wen

      - The earlier shift is working: two Mondays with no late start.
      - Dock door 2 is repaired.
      - Stretch wrap goes faster than planned. Wen is watching the level.
    meetings/2026-12-02.md: |
      # Weekly meeting, 2026-12-02

      Present: Ines, Tomasz, Adaeze, Wen

      - November met the target. The earlier Monday shift stays.
      - The winter stock count is set for the second week of January.
      - Adaeze has drawn up the holiday rota.
    plans/winter-count.md: |
      # Winter stock count

      North counts on the Tuesday and South on the Thursday, so that one depot always ships.
      Count in pairs, by aisle. A third person recounts any line that is out by more than two percent.
      Goods that arrive during the count wait in the marked bay.
    reports/2026-10.md: |
      # October 2026

      We made 790 deliveries, of which 711 were on time: 90.0%, against a target of 92%.
      Monday starts at the South depot explain most of the gap. There were no injuries.

      Next month: try an earlier Monday shift.
    reports/2026-11.md: |
      # November 2026

      We made 850 deliveries, of which 799 were on time: 94.0%, against a target of 92%.
      The earlier Monday shift closed the gap between the depots. There were no injuries.

      Next month: holiday cover, and preparing the stock count.
    templates/monthly-report.md: |
      # MONTH YEAR

      Deliveries made, the share on time and the target. What explains the difference. Injuries, if any.

      Next month: the one or two things that will change.
    sheets/deliveries.csv: |
      month,depot,made,on_time
      2026-09,North,402,378
      2026-09,South,355,316
      2026-10,North,420,395
      2026-10,South,370,316
      2026-11,North,455,430
      2026-11,South,395,369
    sheets/supplies.csv: |
      item,in_stock,reorder_at,supplier
      Stretch wrap,14,20,S-01
      Parcel tape,96,40,S-01
      Pallet labels,1200,500,S-02
      Work gloves,18,24,S-03
      Grit salt,30,10,S-03
    sheets/suppliers.csv: |
      id,name,supplies,lead_days
      S-01,Hollin Packaging,Wrap and tape,3
      S-02,Quillet Print,Labels and forms,7
      S-03,Barrowby Workwear,Clothing and site care,5
    sheets/rota.csv: |
      week,north,south,on_call
      2026-W49,Tomasz,Wen,Ines
      2026-W50,Adaeze,Wen,Tomasz
      2026-W51,Tomasz,Adaeze,Wen
      2026-W52,Ines,Adaeze,Tomasz
    scripts/on_time.py: |
      """Print the share of deliveries on time in each month."""

      import csv
      from collections import Counter
      from configparser import ConfigParser


      def shares(rows):
          made, on_time = Counter(), Counter()
          for row in rows:
              made[row["month"]] += int(row["made"])
              on_time[row["month"]] += int(row["on_time"])
          return {month: 100 * on_time[month] / made[month] for month in made}


      if __name__ == "__main__":
          config = ConfigParser()
          config.read("config/targets.ini")
          target = config.getint("deliveries", "on_time_percent")
          with open("sheets/deliveries.csv", newline="") as file:
              for month, share in shares(csv.DictReader(file)).items():
                  print(f"{month} {share:.1f}%", "met" if share >= target else "missed")
    scripts/reorder.py: |
      """List the supplies that are due to be ordered."""

      import csv

      with open("sheets/supplies.csv", newline="") as file:
          for row in csv.DictReader(file):
              if int(row["in_stock"]) <= int(row["reorder_at"]):
                  print(row["item"], "from", row["supplier"])
    tests/__init__.py: ""
    tests/test_on_time.py: |
      import unittest

      from scripts.on_time import shares


      class SharesTest(unittest.TestCase):
          def test_depots_are_weighted_by_deliveries(self):
              rows = [{"month": "m", "made": 30, "on_time": 30}, {"month": "m", "made": 10, "on_time": 0}]
              self.assertEqual(shares(rows), {"m": 75.0})
