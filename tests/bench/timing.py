"""Timing programs, alone and in pairs."""

import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, TypeVar, Union

Word = Union[str, int, Path]
Result = TypeVar("Result")
SLOW_PAIRS = 3  # the fewest pairs of a row that has used up its time
ROW_SECONDS = 10


class NoAnswer(Exception):
    """A program failed, so its row has no figure."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    work: int  # nodes, bytes, or 1 where only the time matters

    @property
    def rate(self) -> float:
        return self.work / self.seconds


@dataclass(frozen=True)
class Comparison:
    ours: Sample
    theirs: Sample
    ratio: float


Trial = Callable[[], Sample]


def run(*words: Word, stdin: str = "", worst: int = 0) -> tuple[float, str]:
    """The seconds from start to exit, and the output. A status above `worst` is a failure."""
    started = time.perf_counter()
    done = subprocess.run([str(word) for word in words], input=stdin, text=True,
                          capture_output=True, check=False)
    seconds = time.perf_counter() - started
    if not 0 <= done.returncode <= worst:
        raise NoAnswer(done.stderr.strip().partition("\n")[0] or f"status {done.returncode}")
    return seconds, done.stdout


def counting(*words: Word) -> Trial:
    """A program that prints a count."""
    def trial() -> Sample:
        seconds, output = run(*words)
        return Sample(seconds, int(output))
    return trial


def on_cores(cores: set[int], trial: Callable[[], Result]) -> Callable[[], Result]:
    """The trial, free to use these cores while it lasts."""
    def widened() -> Result:
        before = os.sched_getaffinity(0)
        os.sched_setaffinity(0, cores)
        try:
            return trial()
        finally:
            os.sched_setaffinity(0, before)
    return widened


def median(samples: list[Sample]) -> Sample:
    return Sample(statistics.median(sample.seconds for sample in samples), samples[0].work)


def compare(ours: Trial, theirs: Trial, runs: int) -> Comparison:
    """Runs the two in turn, so that a change in the machine's speed touches both."""
    pairs: list[tuple[Sample, Sample]] = []
    deadline = time.monotonic() + ROW_SECONDS
    while len(pairs) < runs and (len(pairs) < SLOW_PAIRS or time.monotonic() < deadline):
        pairs.append((ours(), theirs()))
    return Comparison(median([pair[0] for pair in pairs]), median([pair[1] for pair in pairs]),
                      statistics.median(first.rate / second.rate for first, second in pairs))


class Engine:
    """A UCI engine, kept running so that its start-up is no part of a perft's time."""

    def __init__(self, program: str, *arguments: str) -> None:
        self.program = program
        self.arguments = arguments
        self.process: Optional["subprocess.Popen[str]"] = None

    def ask(self, commands: str, last_line: str) -> list[str]:
        if self.process is None:
            self.process = subprocess.Popen([self.program, *self.arguments], stdin=subprocess.PIPE,
                                            stdout=subprocess.PIPE, text=True)
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(last_line):
                return lines
            if line.startswith("info string error"):
                self.close()
                raise NoAnswer(line.strip())
        self.close()
        raise NoAnswer(f"{Path(self.program).name} stopped")

    def variants(self) -> list[str]:
        option = next(line for line in self.ask("uci", "uciok") if "UCI_Variant" in line)
        return option.split()[option.split().index("var") + 1::2]

    def perft(self, variant: Optional[str], depth: int, fen: Optional[str] = None) -> Trial:
        choice = f"setoption name UCI_Variant value {variant}\n" if variant else ""
        position = f"position fen {fen}" if fen else "position startpos"

        def trial() -> Sample:
            self.ask(f"{choice}{position}\nisready", "readyok")
            started = time.perf_counter()
            count = self.ask(f"go perft {depth}", "Nodes searched")[-1].split()[-1]
            if count == "0":
                raise NoAnswer(f"{Path(self.program).name} finds no moves")
            return Sample(time.perf_counter() - started, int(count))
        return trial

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.communicate()
            self.process = None
