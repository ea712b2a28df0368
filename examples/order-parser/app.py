"""A few rules that stand in for a model which reads orders."""

import re

NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "a dozen": 12}
ORDER = re.compile(r"\b(\d+|a dozen|a|one|two|three) (?:\w+ )?(notebook|pen|stapler)s?\b")


def parse_order(message: str) -> dict[str, object]:
    match = ORDER.search(message.lower())
    if match is None:
        return {"output": {"product": "unknown", "quantity": 0}}
    amount, product = match.groups()
    return {"output": {"product": product, "quantity": NUMBERS.get(amount) or int(amount)}}
