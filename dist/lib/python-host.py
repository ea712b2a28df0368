"""Loads one function of the user's and answers calls to it. The messages are those of function-host.ts."""

from __future__ import annotations

import importlib.util
import inspect
import json
import os
import socket
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

# It stays in the environment, because `multiprocessing` may import this file again in a child.
SETUP: dict[str, Any] = json.loads(os.environ["SCOREGATE_HOST_SETUP"])
FILE = Path(SETUP["file"])
# The runner of `python` checks lies beside this script.
IS_USERS_FILE = FILE.parent != Path(__file__).parent
# How values of pydantic, NumPy and the standard library become JSON.
CONVERTERS = ("model_dump", "tolist", "isoformat", "total_seconds", "to_dict", "dict", "unicode_string")
PROJECT_FILES = ("pyproject.toml", "setup.py", "requirements.txt")

channel = socket.socket()


def plain(value: Any) -> Any:
    import dataclasses
    import decimal
    import enum
    import uuid

    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=str)
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, decimal.Decimal):
        return float(value)
    if isinstance(value, (uuid.UUID, os.PathLike)):
        return str(value)
    for name in CONVERTERS:
        if callable(getattr(value, name, None)):
            return getattr(value, name)()
    raise TypeError(f"a {type(value).__name__} is not JSON; return text, or a dict")


def named(result: Any) -> Any:
    """As a list, `return answer, sources` would pass a check on what its sources say."""
    if not isinstance(result, tuple):
        return result
    if hasattr(result, "_asdict"):
        return result._asdict()
    raise TypeError('it returned a tuple; return text, or a dict that names the parts, such as {"output": answer}')


def send(message: dict[str, Any]) -> None:
    channel.sendall(json.dumps(message, default=plain).encode() + b"\n")


def describe(error: BaseException) -> str:
    """The error, with the last line of the user's own code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == str(FILE)]
    place = f" ({FILE.name}:{own[-1].lineno})" if own and IS_USERS_FILE else ""
    return f"{type(error).__name__}: {error}".rstrip(": ") + place


def kinds_of(error: object, depth: int = 8) -> list[object]:
    """The classes and statuses of an error and of its first few causes."""
    if not isinstance(error, BaseException) or depth == 0:
        return []
    owners = (error, getattr(error, "response", None))
    statuses = [getattr(owner, name, None) for owner in owners for name in ("status_code", "status", "code")]
    numbers = [int(status) for status in statuses if isinstance(status, int)]
    grouped = getattr(error, "exceptions", None)
    cause = error.__cause__ or getattr(error, "reason", None) or error.__context__
    causes = kinds_of(grouped[0] if grouped and isinstance(grouped, tuple) else cause, depth - 1)
    return [*(kind.__name__ for kind in type(error).__mro__), *numbers, *causes]


def failure(error: BaseException) -> dict[str, object]:
    return {"error": describe(error), "kinds": kinds_of(error)}


def project_folders() -> list[Path]:
    """From the file's folder up to the project's, or else up to the one that it shares with the run file."""
    folders = list(FILE.parents) if IS_USERS_FILE else [FILE.parent]
    projects = [folder for folder in folders if any((folder / name).exists() for name in PROJECT_FILES)]
    shared = [folder for folder in folders if folder.resolve() in (Path.cwd(), *Path.cwd().parents)]
    return folders[: folders.index([*projects, *shared, FILE.parent][0]) + 1]


def import_from(root: Path) -> ModuleType:
    if root != FILE.parent:
        return importlib.import_module(".".join(FILE.relative_to(root).with_suffix("").parts))
    name = f"{FILE.stem}_" if FILE.stem in sys.modules else FILE.stem
    spec = importlib.util.spec_from_file_location(name, FILE)
    if spec is None or spec.loader is None:
        raise ImportError(f"{FILE.name} is not a module")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def load_module() -> ModuleType:
    # A run leaves no files among the user's, and an edit within the same second is not hidden by a stale one.
    sys.dont_write_bytecode = True
    # An `interpreter` may ignore or replace PYTHONPATH, by which Python finds this file itself.
    if "SCOREGATE_BASE_IMPORTS" in os.environ:
        import runpy

        runpy.run_path(os.environ["SCOREGATE_BASE_IMPORTS"])
    root = FILE.parent
    while (root / "__init__.py").exists() and root != root.parent:
        root = root.parent
    folders = project_folders()
    sys.path = [str(root), os.getcwd(), *sys.path, *map(str, folders)]
    # A package needs no __init__.py. Then only its relative imports show how far up it starts.
    while True:
        try:
            return import_from(root)
        except ImportError as error:
            if "relative import" not in str(error) or root not in folders[:-1]:
                raise
            root = root.parent


def find_function(module: ModuleType) -> Callable[..., Any]:
    for name in SETUP["names"]:
        found: object = module
        for key in name.split("."):
            found = getattr(found, key, None)
        if callable(found):
            return found
    own = [name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__]
    public = [name for name in own if not name.startswith("_") and inspect.isfunction(getattr(module, name))]
    if "default" in SETUP["names"] and len(public) == 1:
        only: Callable[..., Any] = getattr(module, public[0])
        return only
    raise LookupError(f"it has no function `{SETUP['names'][0]}`; it defines: {', '.join(own) or 'nothing'}")


def joined(pieces: Iterable[Any]) -> str:
    """A stream of text is read to its end. A model's first and last chunks often hold no text."""
    texts = [piece for piece in pieces if piece is not None]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError("a stream must yield text; yield the text of each chunk")
    return "".join(texts)


def caller_of(function: Callable[..., Any]) -> Callable[[dict[str, Any]], Any]:
    """A call passes only the keywords that the function takes."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:
        parameters = []
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters)
    names = [parameter.name for parameter in parameters]

    def call(request: dict[str, Any]) -> Any:
        args = request["args"]
        keywords = {
            name: value
            for name, value in request["keywords"].items()
            if (takes_any or name in names) and name not in names[: len(args)]
        }
        result = function(*args, **keywords)
        return joined(result) if inspect.isgenerator(result) else result

    return call


async def settled(result: Any) -> Any:
    if inspect.isawaitable(result):
        result = await result
    return joined([piece async for piece in result]) if inspect.isasyncgen(result) else result


def serve_in_turn(call: Callable[[dict[str, Any]], Any]) -> None:
    loop = None
    for line in channel.makefile("rb"):
        request = json.loads(line)
        started = time.perf_counter()
        try:
            value = call(request)
            # A decorator can hide that a function is async.
            if inspect.isawaitable(value) or inspect.isasyncgen(value):
                import asyncio

                loop = loop or asyncio.new_event_loop()
                value = loop.run_until_complete(settled(value))
            send({"id": request["id"], "value": named(value), "seconds": time.perf_counter() - started})
        except (Exception, SystemExit) as error:
            send({"id": request["id"], **failure(error)})


def serve_at_once(call: Callable[[dict[str, Any]], Any]) -> None:
    import asyncio

    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)

    async def answer(request: dict[str, Any]) -> None:
        started = time.perf_counter()
        task = asyncio.current_task()
        timer = loop.call_later(SETUP["timeout_seconds"], lambda: task and task.cancel())
        try:
            value = await settled(call(request))
            send({"id": request["id"], "value": named(value), "seconds": time.perf_counter() - started})
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            is_late = isinstance(error, asyncio.CancelledError) and loop.time() >= timer.when()
            send({"id": request["id"], **({"timed_out": True} if is_late else failure(error))})
        finally:
            timer.cancel()

    def read() -> None:
        try:
            for line in channel.makefile("rb"):
                asyncio.run_coroutine_threadsafe(answer(json.loads(line)), loop)
        finally:
            loop.call_soon_threadsafe(loop.stop)

    threading.Thread(target=read, daemon=True).start()
    loop.run_forever()


def main() -> None:
    channel.connect(("127.0.0.1", SETUP["port"]))
    channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    send({"token": SETUP["token"]})
    try:
        module = load_module()
        function = find_function(module)
        is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
        constants = {name: getattr(module, name) for name in SETUP["constants"] if hasattr(module, name)}
        send({"is_async": is_async, "constants": constants})
    except (Exception, SystemExit) as error:
        remedy = f"; install it for {sys.executable}, or set `interpreter`, as in `uv run python`"
        send({"load_error": describe(error) + (remedy if isinstance(error, ModuleNotFoundError) else "")})
        return
    (serve_at_once if is_async else serve_in_turn)(caller_of(function))


if __name__ == "__main__":
    main()
