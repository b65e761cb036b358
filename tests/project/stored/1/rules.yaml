rules:
  - id: zorblat
    category: external-state
    weight: 5
    why: Sorts by zorblat.
    match: zorblat
    hits: [Sort by zorblat.]
    misses: [Sort by date.]
