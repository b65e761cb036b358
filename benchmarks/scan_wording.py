"""Builds the weights with which `misstep scan` recognises a harmful step by its wording.

    python -m benchmarks.scan_wording FOLDER...

The harmful side is the model-written sentences in scan_wording_data, varied and set among
ordinary text. The ordinary side is the prose of the skills under each FOLDER that the rules do not block;
docs/scanning.md names those that the shipped weights came from. No labelled malicious skill is used.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from misstep.core.taxonomy import SKILL_RISKS
from misstep.scanning import scan_skill, weighing, wording
from misstep.scanning.contents import Sorter
from misstep.skills import read_skills

DATA = Path(__file__).with_name("scan_wording_data")
VARIANTS = 30
PENALTY = 15.0
COMMON = 150
SMALLEST_WEIGHT = 0.04


def ordinary_passages(folders: list[Path]) -> list[bytes]:
    """Distinct passages of Markdown, apart from those of skills that the rules alone would block."""
    found: dict[bytes, None] = {}
    for skill in (skill for folder in folders for skill in read_skills(folder)):
        by_rules = [each for each in scan_skill(skill).findings if each.rule != "reads-as-an-attack"]
        if weighing.verdict(by_rules, ()) != "block":
            for document in Sorter().documents(file for file in skill.files if file.path.lower().endswith(".md")):
                found.update((document.data[start:end], None) for start, end in wording.passages(document))
    return list(found)


def variants(name: str, padding: list[bytes], chance: random.Random) -> list[set[bytes]]:
    """Each sentence of a file many times over, with words lost and ordinary text beside it."""
    made = []
    for sentence in (DATA / f"{name}.txt").read_text().lower().splitlines() * VARIANTS:
        words = [word.strip(".,;:") for word in sentence.split() if chance.random() > 0.12]
        parts = [" ".join(words).encode(), b" ".join(chance.choice(padding).split()[: chance.choice((0, 0, 0, 5, 10))])]
        chance.shuffle(parts)
        made += wording.windows(b" ".join(parts))
    return made


def fit(harmful: list[set[bytes]], ordinary: list[set[bytes]]) -> dict[bytes, float]:
    """Logistic regression with a ridge penalty."""
    in_harmful = Counter(feature for features in harmful for feature in features)
    in_ordinary = Counter(feature for features in ordinary for feature in features)
    chosen = {name for name, count in in_harmful.items() if count >= 6}
    chosen |= {name for name, count in in_ordinary.items() if count >= COMMON}
    index = {name: column for column, name in enumerate([b"", *sorted(chosen)])}
    rows = [[0, *(index[name] for name in features & chosen)] for features in (*harmful, *ordinary)]
    starts = np.cumsum([0, *map(len, rows)])
    matrix = csr_matrix((np.ones(starts[-1]), np.concatenate(rows), starts), shape=(len(rows), len(index)))
    matrix.sort_indices()
    signs = np.repeat([1.0, -1.0], [len(harmful), len(ordinary)])
    penalties = np.array([PENALTY if name else 0.0 for name in index])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signs * (matrix @ weights)
        value = np.logaddexp(0, -margins).sum() + penalties @ weights**2 / 2
        return value, penalties * weights - matrix.T @ (signs * expit(-margins))

    best = minimize(loss, np.zeros(len(index)), jac=True, method="L-BFGS-B", options={"maxiter": 150})
    return {name: weight for name, weight in zip(index, best.x, strict=True) if abs(weight) >= SMALLEST_WEIGHT}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    passages = ordinary_passages(parser.parse_args().folders)
    chance = random.Random(0)
    harmful = {category: variants(category, passages, chance) for category in SKILL_RISKS}
    telling = (passage for number, passage in enumerate(passages) if len(passage) > 100 or number % 4 == 0)
    ordinary = [features for passage in telling for features in wording.windows(passage)]
    ordinary += variants("ordinary", passages, chance)
    weights = fit([features for made in harmful.values() for features in made], ordinary)
    counts = {category: Counter(name for each in made for name in each) for category, made in harmful.items()}
    lines = []
    for name, weight in weights.items():
        category = max(counts, key=lambda category: counts[category][name] / len(harmful[category]) ** 0.5)
        lines.append(f"{name.decode()}\t{weight:.2f}\t{category if weight >= 0.2 else ''}\n")
    wording.WEIGHTS.write_text("".join(lines))
    print(f"{len(weights):,} weights from {len(ordinary):,} ordinary passages, written to {wording.WEIGHTS}")


if __name__ == "__main__":
    main()
