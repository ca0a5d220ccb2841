"""One file a genre. Any module here that defines `GENRE` is found by itself."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules
from types import MappingProxyType

from puzzlekey.genres.genre import Genre

__all__ = ["GENRES", "Genre"]

_modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]

GENRES: Mapping[str, Genre] = MappingProxyType(
    {module.GENRE.name: module.GENRE for module in _modules if hasattr(module, "GENRE")}
)
