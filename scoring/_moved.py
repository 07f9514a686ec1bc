"""Released import paths of modules that have since moved."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType


def keep_importing(package: str, moved: Mapping[str, str]) -> None:
    """Have each old name in the package import the very module that has the new name."""
    paths = {f"{package}.{old}": f"{package}.{new}" for old, new in moved.items()}
    sys.meta_path.append(_Forwarder(paths))


class _Forwarder(Loader):
    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = paths

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._paths else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._paths[module.__name__])
