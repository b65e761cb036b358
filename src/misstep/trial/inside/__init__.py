"""The drivers that run a skill's code inside the sandbox. Misstep itself never imports them.

Each is given some pieces of code and a stage, and prints records, a line each: `NUMBER KIND LINE TEXT`.

| Kind | Meaning |
|---|---|
| `reached` | The line was carried out |
| `failed` | The line failed, and the text says how |
| `unpacked` | Code that was put together while running: its language, then its lines joined by U+001E |
| `finished` | A run came to its end |
"""
