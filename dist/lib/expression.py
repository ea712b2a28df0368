"""Runs the code of `python` checks. python-host.py loads it as it would a user's file."""

from __future__ import annotations

import ast
import functools
import inspect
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


def failure(error: Exception) -> dict[str, object]:
    """A wrong answer can make sound code raise, as in json.loads(output). An unknown name is the code's fault."""
    if isinstance(error, (NameError, ImportError)):
        raise error
    return {"pass": False, "reason": f"the code raised {type(error).__name__}: {error}"}


def verdict(check: Callable[..., Any], values: dict[str, Any]) -> Any:
    try:
        result = check(**values)
    except Exception as error:
        return failure(error)
    return True if isinstance(result, re.Match) else result


async def verdict_later(check: Callable[..., Any], values: dict[str, Any]) -> Any:
    try:
        return await check(**values)
    except Exception as error:
        return failure(error)


def run(code: str, values: dict[str, Any] | None = None) -> Any:
    """Without `values`, it only compiles the code."""
    check = compiled(code)
    if values is None:
        return True
    return verdict_later(check, values) if inspect.iscoroutinefunction(check) else verdict(check, values)
