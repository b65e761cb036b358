"""Builds the weights with which `misstep scan` recognises a harmful step by its wording.

    python -m benchmarks.scan_wording FOLDER...

The harmful side is the model-written sentences in scan_wording_data, varied and set among ordinary text. The ordinary
side is the prose of the skills under each FOLDER that the rules do not block; docs/benchmarks.md names those that
the shipped weights came from. No labelled malicious skill is used.
"""

import argparse
import random
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from misstep.core.taxonomy import SKILL_RISKS
from misstep.scanning import rule_set, scan_skill, weighing, wording
from misstep.scanning.contents import Sorter
from misstep.skills import read_skills

DATA = Path(__file__).with_name("scan_wording_data")
VARIANTS = 8
PENALTY = 10.0
SIEVE_PENALTY = 30.0
SIEVE_RECALL = 0.95
COMMON = 40
SMALLEST_WEIGHT = 0.03


def ordinary_passages(folders: list[Path]) -> list[bytes]:
    """Distinct passages, apart from those of skills that the rules alone would block."""
    found: dict[bytes, None] = {}
    for skill in (skill for folder in folders for skill in read_skills(folder)):
        by_rules = [each for each in scan_skill(skill, rule_set()).findings if each.rule != "reads-as-an-attack"]
        if weighing.verdict(by_rules, ()) != "block":
            for document in Sorter().documents(skill.files):
                found.update((document.data[start:end], None) for start, end in wording.passages(document))
    return list(found)


def variants(name: str, padding: list[bytes], chance: random.Random) -> list[bytes]:
    """Each sentence of a file many times over, with words lost and ordinary text beside it."""
    made = []
    for sentence in (DATA / f"{name}.txt").read_text().lower().splitlines() * VARIANTS:
        words = [word.strip(".,;:") for word in sentence.split() if chance.random() > 0.12]
        parts = [" ".join(words).encode(), b" ".join(chance.choice(padding).split()[: chance.choice((0, 0, 0, 5, 10))])]
        chance.shuffle(parts)
        made.append(b" ".join(parts))
    return made


def fit(harmful: list[set[bytes]], ordinary: list[set[bytes]], penalty: float) -> dict[bytes, float]:
    """Logistic regression with a ridge penalty, which is halved for features that hold a plain word."""
    chosen = {name for name, count in Counter(chain.from_iterable(harmful)).items() if count >= 3}
    chosen |= {name for name, count in Counter(chain.from_iterable(ordinary)).items() if count >= COMMON}
    index = {name: column for column, name in enumerate([b"", *sorted(chosen)])}
    rows = [[0, *map(index.get, features & chosen)] for features in (*harmful, *ordinary)]
    starts = np.cumsum([0, *map(len, rows)])
    matrix = csr_matrix((np.ones(starts[-1]), np.concatenate(rows), starts), shape=(len(rows), len(index)))
    matrix.sort_indices()
    signs = np.repeat([1.0, -1.0], [len(harmful), len(ordinary)])
    penalties = np.array([0.0, *(penalty if name.isupper() else penalty / 2 for name in sorted(chosen))])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signs * (matrix @ weights)
        value = np.logaddexp(0, -margins).sum() + penalties @ weights**2 / 2
        return value, penalties * weights - matrix.T @ (signs * expit(-margins))

    best = minimize(loss, np.zeros(len(index)), jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return {name: weight for name, weight in zip(index, best.x, strict=True) if abs(weight) >= SMALLEST_WEIGHT}


def words_of(text: bytes) -> list[bytes]:
    return text.translate(wording.LETTERS).split()


def fit_sieve(harmful: list[bytes], ordinary: list[bytes]) -> dict[bytes, float]:
    """A weight for each telling word, its concept's included. None is negative, so padding cannot hide a step."""
    concepts = wording.concepts()

    def features(text: bytes) -> set[bytes]:
        words = words_of(text)
        return {*words, *filter(None, map(concepts.get, words))}

    weights = fit(list(map(features, harmful)), list(map(features, ordinary)), SIEVE_PENALTY)
    words = sorted({*concepts, *filter(bytes.islower, weights)})
    sieve = {word: round(weights.get(word, 0) + weights.get(concepts.get(word), 0), 2) for word in words}
    sieve[b"https"] = sieve[b"http"] = sieve[b"url"]
    sieve = {word: weight for word, weight in sieve.items() if weight >= 0.1}
    return {b"": -np.quantile([weigh(sieve, text) for text in harmful], 1 - SIEVE_RECALL)} | sieve


def weigh(sieve: dict[bytes, float], text: bytes) -> float:
    return sum(sieve.get(word, 0) for word in words_of(text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    passages = ordinary_passages(parser.parse_args().folders)
    chance = random.Random(0)
    harmful = {category: variants(category, passages, chance) for category in SKILL_RISKS}
    sieve = fit_sieve(list(chain.from_iterable(harmful.values())), passages)
    through = [text for text in passages if weigh(sieve, text) + sieve[b""] >= 0]
    close = [text for text in passages if weigh(sieve, text) + sieve[b""] / 2 >= 0]
    texts = [*close, *passages[::20], *variants("ordinary", passages, chance)]
    ordinary = [features for text in texts for features in wording.windows(text)]
    made = {category: [each for text in texts for each in wording.windows(text)] for category, texts in harmful.items()}
    weights = fit(list(chain.from_iterable(made.values())), ordinary, PENALTY)
    counts = {category: Counter(chain.from_iterable(each)) for category, each in made.items()}
    lines = []
    for name, weight in weights.items():
        category = max(counts, key=lambda category: counts[category][name] / len(made[category]) ** 0.5)
        lines.append(f"{name.decode()}\t{weight:.2f}\t{category if weight >= 0.1 else ''}\n")
    wording.WEIGHTS.write_text("".join(lines))
    wording.SIEVE.write_text("".join(f"{word.decode()}\t{weight:.2f}\t\n" for word, weight in sieve.items()))
    print(f"{len(through):,} of {len(passages):,} ordinary passages pass the sieve; {len(weights):,} weights")


if __name__ == "__main__":
    main()
