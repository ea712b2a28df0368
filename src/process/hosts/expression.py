"""Runs the code of `python` checks. python-host.py loads it as it would a user's file."""

from __future__ import annotations

import ast
import functools
import json
import math
import re
import textwrap
from typing import Any, Callable

SIGNATURE = "def check(output, input, expected, metadata): pass"


def as_condition(result: object) -> object:
    """`re.search` gives a match or None, which people write as a condition."""
    return result is not None if result is None or isinstance(result, re.Match) else result


def returning_last(body: list[ast.stmt]) -> list[ast.stmt]:
    """A last expression is the result."""
    if not body or not isinstance(body[-1], ast.Expr):
        return body
    result = ast.Call(ast.Name("_as_condition", ast.Load()), [body[-1].value], [])
    return [*body[:-1], ast.Return(result)]


@functools.cache
def compiled(code: str) -> Callable[..., Any]:
    written = ast.parse(textwrap.dedent(code), "<check>")
    is_async = any(isinstance(node, (ast.Await, ast.AsyncFor, ast.AsyncWith)) for node in ast.walk(written))
    module = ast.parse(f"async {SIGNATURE}" if is_async else SIGNATURE)
    vars(module.body[0])["body"] = returning_last(written.body) or [ast.Pass()]
    scope: dict[str, Any] = {"json": json, "math": math, "re": re, "_as_condition": as_condition}
    exec(compile(ast.fix_missing_locations(module), "<check>", "exec"), scope)
    check: Callable[..., Any] = scope["check"]
    return check


def run(code: str, values: dict[str, Any] | None = None) -> Any:
    """Without `values`, it only compiles the code."""
    check = compiled(code)
    result = True if values is None else check(**values)
    return True if isinstance(result, re.Match) else result
