"""Lets Scoregate call code that was written for promptfoo. `scoregate init` wrote this file; it is yours to edit."""

from __future__ import annotations

import asyncio
import functools
import importlib.util
import inspect
import json
import os
import re
import sys
import urllib.parse
from pathlib import Path
from typing import Any, Callable

Function = Callable[..., Any]
HERE = Path(__file__).resolve().parent
FILTERS: dict[str, Function] = {"dump": json.dumps, "trim": str.strip, "urlencode": urllib.parse.quote, "safe": str}


def read(path: str) -> str:
    return (HERE / path).read_text(encoding="utf-8").strip()


@functools.cache
def _module(path: Path) -> Any:
    sys.path.insert(0, str(path.parent))
    spec = importlib.util.spec_from_file_location(f"promptfoo_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load(path: str, name: str) -> Function:
    """A function in another file, which is imported when it is first called."""

    def call(*args: Any) -> Any:
        result = functools.reduce(getattr, name.split("."), _module((HERE / path).resolve()))(*args)
        return asyncio.run(result) if inspect.iscoroutine(result) else result

    return call


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _verdict(result: Any, threshold: float | None) -> tuple[bool, str | None]:
    if isinstance(result, str):
        result = json.loads(result.lower() if result.lower() in ("true", "false") else result)
    if isinstance(result, bool):
        return result, None
    if isinstance(result, (int, float)):
        return result > 0 if threshold is None else result >= threshold, f"the score is {result}"
    parts = result if isinstance(result, dict) else vars(result)
    passed = parts.get("pass", parts.get("pass_"))
    if not isinstance(passed, bool):
        raise TypeError("an assertion must return a boolean, a number or {pass, score, reason}")
    return passed and (threshold is None or parts.get("score", 1) >= threshold), parts.get("reason")


def _output(prediction: Any, fields: dict[str, Any], params: dict[str, Any]) -> Any:
    if "prediction_field" in params:
        return prediction
    if params.get("output_kind") == "tool-calls" and fields.get("tool_calls"):
        calls = [{"name": call["name"], "arguments": _text(call["arguments"])} for call in fields["tool_calls"]]
        tool_calls = [{"type": "function", "function": call} for call in calls]
        has_text = prediction and isinstance(prediction, str)
        return {"role": "assistant", "content": prediction, "tool_calls": tool_calls} if has_text else tool_calls
    return json.loads(_text(prediction)) if params.get("output_kind") == "json" else fields.get("_value", prediction)


def assertion(check: Function) -> Function:
    """An evaluator from a function of `(output, context)`."""

    def evaluate(prediction: Any, input: Any, metadata: Any, params: Any, record: Any) -> dict[str, Any]:
        fields = record["prediction"]
        variables = {**metadata, **input}
        response = {"output": prediction, "metadata": fields.get("provider_metadata")}
        test = {"vars": variables, "metadata": metadata, "description": record["item_id"]}
        context = {**params, "vars": variables, "test": test, "metadata": response["metadata"]}
        try:
            result = check(_output(prediction, fields, params), {**context, "providerResponse": response})
            passed, reason = _verdict(result, params.get("threshold"))
        except Exception as error:
            return {"score": False, "justification": f"{type(error).__name__}: {error}"}
        return {"score": passed != params.get("negate", False), "justification": reason}

    return evaluate


def _filled(value: Any, names: dict[str, Any]) -> Any:
    """Fills each `{{ name }}`, at any depth of a value. Any other name is left as it is."""

    def fill(tag: re.Match[str]) -> str:
        path, *filters = (part.strip() for part in tag[1].split("|"))
        if path.split(".")[0] not in names:
            return tag[0]
        found: Any = names
        for key in path.split("."):
            found = found.get(key, "") if isinstance(found, dict) else ""
        return _text(functools.reduce(lambda text, name: FILTERS[name](text), filters, found))

    if isinstance(value, dict):
        return {key: _filled(part, names) for key, part in value.items()}
    if isinstance(value, list):
        return [_filled(part, names) for part in value]
    return re.sub(r"\{\{([\w\s.|]+)\}\}", fill, value) if isinstance(value, str) else value


def script(call_api: Function, config: dict[str, Any] | None = None) -> Function:
    """A function of `(prompt, options, context)`."""
    options = {"config": _filled(config or {}, {"env": dict(os.environ)})}
    return lambda prompt, context: call_api(prompt, options, context)


def application(prompt: Any, provider: Function) -> Function:
    """A function for `predict`: it builds the prompt from the item's input, and gives both to the provider."""

    def answer(variables: dict[str, Any]) -> dict[str, Any]:
        context = {"vars": variables, "test": {"vars": variables}, "provider": {}}
        # A function may have put a test's own text into the template, which must not read the environment.
        names = variables if callable(prompt) else {"env": dict(os.environ), **variables}
        reply = provider(_text(_filled(prompt(context) if callable(prompt) else prompt, names)), context)
        if reply.get("error"):
            raise RuntimeError(reply["error"])
        tokens = reply.get("tokenUsage") or {}
        row = {
            "output": reply.get("output"),
            "provider_metadata": reply.get("metadata"),
            "cost_usd": reply.get("cost"),
            "input_tokens": tokens.get("prompt"),
            "output_tokens": tokens.get("completion"),
        }
        return {key: value for key, value in row.items() if value is not None}

    return answer
