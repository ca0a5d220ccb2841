"""The one place that talks to Z3."""

import signal
import threading
import time
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from puzzlekey.solve.formula import TRUE, Formula, OutOfBudget

LITERALS_PER_LOAD = 400_000  # loading cannot be interrupted, so the clock is read between loads
LOADED_LITERALS_PER_SECOND = 1_000_000  # a cautious figure for the work that precedes a search and ignores its timeout
MAX_TIMEOUT_MS = 2**31 - 1

_per_thread = threading.local()  # a Z3 context must stay in one thread, and takes 20 ms to make


class _Context:
    """A Z3 context with the constants that its DIMACS reader gives to variables."""

    def __init__(self) -> None:
        import z3  # takes longer than most puzzles do, so it waits until one needs it

        self.z3: Any = z3
        self.context = z3.Context()
        self.true = z3.BoolVal(True, self.context)
        # These objects own the references: without them Z3 would reuse the memory, and a cell be misread.
        self._declarations: dict[int, Any] = {}

    def declaration(self, variable: int) -> Any:
        if variable not in self._declarations:
            self._declarations[variable] = self.z3.Bool(variable, self.context).decl()
        return self._declarations[variable]


class Sat:
    """An incremental solver that follows a growing formula."""

    def __init__(self, formula: Formula, steady: bool = False) -> None:
        """A `steady` solver proves a little more slowly, but takes far fewer cuts to close a loop on an open board."""
        self._formula, self._steady = formula, steady

    @cached_property
    def _shared(self) -> _Context:
        if not hasattr(_per_thread, "context"):
            _per_thread.context = _Context()
        context: _Context = _per_thread.context
        return context

    @cached_property
    def _solver(self) -> Any:
        solver = self._shared.z3.SolverFor("QF_FD", ctx=self._shared.context)
        solver.set("compact", False)  # compacting a model takes longer than reading it
        if self._steady:
            solver.set("branching.heuristic", "chb")
        return solver

    def solve(self, watched: Sequence[int], assumption: int = TRUE) -> set[int] | None:
        """The true literal of each watched variable, or None if the formula has no model."""
        if self._formula.variables == TRUE:  # narrowing left nothing open, so any clause but the first is false
            return {TRUE} if self._formula.take() == [TRUE, 0] else None
        z3 = self._shared.z3
        self._load()
        seconds = self._formula.deadline - time.monotonic()
        if seconds <= 0:
            raise OutOfBudget
        self._solver.set("timeout", int(min(max(seconds * 1000, 1), MAX_TIMEOUT_MS)))
        verdict = self._solver.check(*([] if assumption == TRUE else [self._shared.declaration(assumption)()]))
        if verdict == z3.unsat:
            return None
        if verdict == z3.unknown:
            if "keyboard" in self._solver.reason_unknown():
                signal.raise_signal(signal.SIGINT)  # Z3 caught a Ctrl-C that was meant for the program
            raise OutOfBudget
        model = self._solver.model()
        context, true, declaration = self._shared.context.ref(), self._shared.true.ast.value, self._shared.declaration
        value_of = z3.Z3_model_get_const_interp
        literals = {TRUE}
        for variable in watched:
            is_true = value_of(context, model.model, declaration(variable).ast).value == true
            literals.add(variable if is_true else -variable)
        return literals

    def _load(self) -> None:
        """Z3's expression objects are ten times slower than its DIMACS reader."""
        literals = self._formula.take()
        start = 0
        while start < len(literals):
            if time.monotonic() + len(literals) / LOADED_LITERALS_PER_SECOND > self._formula.deadline:
                raise OutOfBudget
            end = literals.index(0, min(start + LITERALS_PER_LOAD, len(literals) - 1)) + 1
            self._solver.from_string("p cnf 1 1\n" + "%d " * (end - start) % tuple(literals[start:end]))
            start = end
