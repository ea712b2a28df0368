"""Prints the cosine of each pair of texts, given as JSON on standard input, under the model in a folder."""

import json
import sys

from sentence_transformers import SentenceTransformer


def cosines(folder: str, pairs: list[list[str]]) -> list[float]:
    model = SentenceTransformer(folder, device="cpu")
    return [float(model.similarity(model.encode(a), model.encode(b))) for a, b in pairs]


if __name__ == "__main__":
    print(json.dumps(cosines(sys.argv[1], json.load(sys.stdin))))
