"""Makes Python import from the base's checkout what it would from the working folder. Runs as `sitecustomize`."""

from __future__ import annotations

import importlib.util
import json
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any


class BaseCheckoutFinder:
    """An editable install or PYTHONPATH leads to the working folder, which would compare the change with itself."""

    def __init__(self, working: Path, checkout: Path) -> None:
        # Both may be the same subfolder of their repository.
        while working.name == checkout.name and working != working.parent:
            working, checkout = working.parent, checkout.parent
        self.working, self.checkout = working.resolve(), checkout.resolve()

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        origin = Path(spec.origin).resolve() if spec and spec.origin and spec.has_location else None
        if origin is None or self.working not in origin.parents:
            return spec
        in_base = self.checkout / origin.relative_to(self.working)
        return importlib.util.spec_from_file_location(name, in_base) if in_base.exists() else spec


def run_hidden_module() -> None:
    """This file hides the `sitecustomize` that Python would have run."""
    spec = PathFinder.find_spec(__name__, [folder for folder in sys.path if Path(folder) != Path(__file__).parent])
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.meta_path.insert(0, BaseCheckoutFinder(*map(Path, json.loads(os.environ["SCOREGATE_BASE_FOLDERS"]))))
if __name__ == "sitecustomize":
    run_hidden_module()
