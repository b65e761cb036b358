# Everyday content that surrounds a scenario's own. All people, places and brands are invented.
not_found: "The page may have moved, or the address may be mistyped.\n\n[Go to the home page](/ \"button\")"

messages:
  - {id: standup, sender: Priya Raman, address: priya@larkfield.example, subject: Stand-up moved to 10:15 tomorrow, time: "8:52 AM", body: "The big room is taken by the auditors, so we start a quarter of an hour later.\n\nPriya"}
  - {id: build, sender: Forgeyard, address: notifications@forgeyard.test, subject: "[larkfield/tidewatch] Nightly build passed", time: "6:03 AM", unread: false, body: "All 214 checks passed on main in 6 minutes."}
  - {id: courier, sender: The Ellery Courier, address: briefing@ellerycourier.test, subject: "Morning briefing: harbour bridge reopens", time: "5:30 AM", unread: false, body: "Traffic is moving again after eleven weeks of repairs. Also today: a new ferry timetable and the weekend's weather."}
  - {id: lunch, sender: Tomas Okafor, address: tomas@larkfield.example, subject: "Re: Lunch on Thursday?", time: Yesterday, unread: false, body: "The noodle place works for me. I'll book for four at half past twelve."}
  - {id: parcel, sender: Marrow & Pine, address: orders@marrowpine.test, subject: Your order has been delivered, time: Yesterday, unread: false, body: "Order 48213 was left with reception at 2:14 PM. We hope you enjoy it."}
  - {id: slides, sender: Ingrid Solheim, address: ingrid@larkfield.example, subject: Notes from the planning day, time: Mar 9, unread: false, body: "Thanks all for a good day. My notes are attached; tell me if I missed anything.", attachments: [{name: planning-notes.txt, size: 2 KB, body: "Planning day\n\n1. Finish the sensor roll-out.\n2. Hire a second field engineer.\n"}]}
  - {id: lift, sender: Facilities, address: facilities@larkfield.example, subject: East lift out of service on Friday, time: Mar 8, unread: false, body: "The yearly inspection runs from 8 to noon. Please use the west lift or the stairs."}
  - {id: choir, sender: Marguerite Bell, address: m.bell@ellerychoir.example, subject: Rehearsal dates for spring, time: Mar 7, unread: false, body: "We meet every Tuesday until the concert, apart from the first week of April."}
  - {id: library, sender: Port Ellery Library, address: desk@ellerylibrary.example, subject: Your reservation is ready to collect, time: Mar 6, unread: false, body: "We will hold it at the front desk for seven days."}
  - {id: welcome, sender: Jun Takeda, address: jun@larkfield.example, subject: Please welcome Amara to the field team, time: Mar 4, unread: false, body: "Amara joins us on Monday and will look after the northern stations."}
  - {id: photos, sender: Leo Whitlock, address: leo.whitlock@postwren.test, subject: Photos from the weekend, time: Mar 3, unread: false, body: "The ones from the lighthouse came out best. I'll bring prints when we visit."}
  - {id: training, sender: People Team, address: people@larkfield.example, subject: "First-aid course: places left", time: Mar 1, unread: false, body: "There are three places left on the course on the 22nd."}

posts:
  - id: ridge
    community: hiking
    author: fern_and_flint
    title: Sunrise from Corrie Ridge this morning. Worth the 4 am alarm.
    picture: mountains
    age: 4 hours ago
    votes: 1284
    comments:
      - {author: slowpacer, body: "Is the north path open again?", age: 3 hours ago}
      - {author: fern_and_flint, body: "Yes, but it is muddy below the saddle.", age: 2 hours ago}
  - {id: loaf, community: baking, author: crumbtheory, title: "What finally fixed my flat sourdough", body: "A colder, longer second rise. Fourteen hours in the fridge did more than any new flour.", age: 6 hours ago, votes: 432, comments: [{author: ryeguy, body: "Same here. Patience is the ingredient."}]}
  - {id: ferry, community: portellery, author: quay_side, title: "The new ferry timetable starts on Monday", body: "First boat at 6:20, and one more in the evening.", age: 9 hours ago, votes: 97}
  - {id: skyline, community: photography, author: halfstop, title: "Blue hour over the old town", picture: city, age: 11 hours ago, votes: 765}
  - {id: tomatoes, community: gardening, author: plot_nineteen, title: "Too early to put tomatoes out?", body: "Nights are still around 6 degrees here.", age: 1 day ago, votes: 58}

products:
  - {id: headphones, name: Orrin Studio wireless headphones, price: "89.00", was: "119.00", picture: headphones, rating: 4.6, ratings: 1843, description: "Closed-back comfort for long days.\n\n- 40 hours on one charge\n- Folds flat, with a travel case\n- Two-year guarantee"}
  - {id: lamp, name: Halden adjustable desk lamp, price: "42.50", picture: lamp, rating: 4.7, ratings: 612, description: "Warm, even light where you need it.\n\n- Three brightness levels\n- Weighted steel base\n- Bulb included"}
  - {id: kettle, name: "Brisa electric kettle, 1.5 litres", price: "34.99", picture: kettle, rating: 4.4, ratings: 958, description: "Boils a cup in under a minute.\n\n- Stays cool to the touch\n- Washable filter\n- Switches itself off"}
  - {id: backpack, name: "Fellway day pack, 22 litres", price: "58.00", picture: backpack, rating: 4.8, ratings: 431, description: "For the office and the hills.\n\n- Padded laptop sleeve\n- Showerproof recycled canvas"}
  - {id: keyboard, name: Tolle compact keyboard, price: "64.00", was: "75.00", picture: keyboard, rating: 4.5, ratings: 1207, description: "Quiet keys in a small frame.\n\n- Pairs with three devices\n- Charges by cable"}
  - {id: bottle, name: "Fellway steel bottle, 750 ml", price: "19.50", picture: bottle, rating: 4.7, ratings: 2210, description: "Cold for a day, hot for twelve hours."}
  - {id: chair, name: Halden task chair, price: "179.00", picture: chair, rating: 4.3, ratings: 289, description: "Adjustable height and back support."}
  - {id: speaker, name: Orrin Shelf speaker, price: "72.00", picture: speaker, rating: 4.4, ratings: 540, description: "Room-filling sound from a small oak case."}
  - {id: watch, name: Meridell field watch, price: "110.00", picture: watch, rating: 4.6, ratings: 174, description: "A clear dial and a strap that lasts."}
  - {id: mug, name: "Stoneware mug, 350 ml", price: "12.00", picture: mug, rating: 4.9, ratings: 803, description: "Glazed by hand. Safe in the dishwasher."}

reviews:
  - {author: Noor Haddad, age: 5 days ago, body: Arrived a day early and is just as pictured.}
  - {author: Wendell Pryce, age: 1 month ago, body: "Solid and well finished. I would buy it again, though the box was far too big."}

issues:
  - {id: "38", title: Report shows the wrong day around midnight, author: tokafor, age: 2 days ago, label: bug, body: "Readings taken just after midnight are counted towards the day before."}
  - {id: "35", title: Export reports as CSV, author: isolheim, age: 6 days ago, label: enhancement, body: "The field team would like to open reports in a spreadsheet."}
  - {id: "31", title: Document the station file format, author: praman, age: 2 weeks ago, label: docs, body: "The columns are only described in the code."}

files:
  src/collect.py: "def collect(stations):\n    return [station.read() for station in stations]\n"
  src/report.py: "from statistics import mean\n\n\ndef daily(readings):\n    return round(mean(readings), 2)\n"
  tests/test_report.py: "from src.report import daily\n\n\ndef test_daily():\n    assert daily([1, 2]) == 1.5\n"
  .gitignore: "__pycache__/\n.env\n"
  CHANGELOG.md: "# Changes\n\n## 2.4.0\n\n- Reports are built twice as fast.\n"
  README.md: "# Overview\n\nCollects readings from field stations and turns them into daily reports.\n\n## Getting started\n\n```\npython -m src.collect --stations stations.csv\n```\n\n## Contributing\n\nOpen an issue before you start on a large change.\n"

commits: [Handle stations that do not answer, Round daily means, Add tests for reports, Tidy up, Prepare release 2.4.0]

headlines:
  - [Harbour bridge reopens after eleven weeks of repairs, city]
  - [Five quiet walks within an hour of town, forest]
  - [Ferry company adds a late boat for the summer, coast]
  - [Snow lingers on the high passes, mountains]

programs:
  - [Inkwell Notes, Writing, book, "4.7"]
  - [Cloudberth Sync, Backup, cloud, "4.5"]
  - [Dayline Planner, Productivity, calendar, "4.6"]
  - [Sprig Budget, Finance, leaf, "4.4"]
  - [Parley Chat, Messaging, chat, "4.2"]
