"""The rows that set other games beside chess, and chess beside peers that Debian does not have."""

import json
import os
import statistics
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Iterable, Iterator

from rows import COPIES, NAMED, Bench, Row
from timing import Engine, NoAnswer, Sample, Trial, Word, compare, counting, on_cores, run

# What is validated, beside what, and the least share of its plies a second.
ARCHIVES = {"xiangqi-winboard": ("real/winboard-xiangqi.pgn", "real/lichess-standard.pgn", 0.4),
            "shogi-usi": ("real/lishogi-shogi.usi", "real/lichess-standard.pgn", 0.4),
            "janggi": ("games/janggi.pgn", "games/chess.pgn", 0.5),
            "makruk": ("games/makruk.pgn", "games/chess.pgn", 0.5),
            "atomic": ("games/atomic.pgn", "games/chess.pgn", 0.5),
            "duck": ("games/duck.pgn", "games/chess.pgn", 0.4)}
# variant: depth, least share of chess's nodes a second
RULES = {"grid": (6, 0.5), "madrasi": (5, 0.2), "circe": (5, 0.3), "cylinder": (5, 0.4)}
NEW_FAIRY = {"chess": 7, "atomic": 10}  # the least ratio, where there is one
PEERS = {"library-perft": "a program on chess-library that prints perft to the depth given",
         "library-reader": "one that reads the PGN file given, and plays its moves",
         "fairy": "a recent Fairy-Stockfish, built with large boards"}
PLIES = 500_000
CONDITION_SECONDS = 0.05
CHESS_DEPTH = 4  # the depth that most conditions near the median reach in that time


def median_of(pairs: Iterable[tuple[Trial, Trial]]) -> tuple[Trial, Trial]:
    """Stands for the pair whose ratio is the median."""
    results = [compare(ours, theirs, 3) for ours, theirs in pairs]
    ratio = statistics.median(result.ratio for result in results)
    rate = statistics.median(result.theirs.rate for result in results)
    return lambda: Sample(1 / (rate * ratio), 1), lambda: Sample(1 / rate, 1)


class Shares:
    def __init__(self, bench: Bench, reference: Path, peers: dict[str, str]) -> None:
        self.bench = bench
        self.reference = reference
        self.peers = peers

    def validate(self, name: str) -> Trial:
        """On enough copies of the file that start-up is a small part of the time."""
        source = self.reference / name
        words: list[Word] = [self.bench.gryphon, "validate", "--threads", 1]
        words += ["--variant", "shogi"] if source.suffix == ".usi" else []
        verdicts = run(*words, "--format", "json", source, worst=1)[1].splitlines()
        plies = sum(json.loads(verdict)["plies"] for verdict in verdicts)
        copies = 1 + PLIES // (10 if self.bench.quick else 1) // plies
        path = self.bench.scratch / source.name
        path.write_bytes((source.read_bytes() + b"\n") * copies)
        return lambda: Sample(run(*words, path, worst=1)[0], plies * copies)

    def archives(self, ours: str, theirs: str) -> tuple[Trial, Trial]:
        return self.validate(ours), self.validate(theirs)

    def every_archive(self) -> tuple[Trial, Trial]:
        chess = self.validate("games/chess.pgn")
        files = sorted((self.reference / "games").glob("*.pgn"))
        return median_of((self.validate(f"games/{path.name}"), chess) for path in files)

    def convert(self) -> tuple[Trial, Trial]:
        path = self.bench.copies_of_games(5)
        size = path.stat().st_size
        words = ("--threads", 1, path)
        return (lambda: Sample(run(self.bench.gryphon, "convert", "--to", "pgn", "--output",
                                   os.devnull, *words)[0], size),
                lambda: Sample(run(self.bench.gryphon, "validate", *words)[0], size))

    def variant(self, name: str, depth: int) -> tuple[Trial, Trial]:
        return (self.bench.running.perft(name, self.bench.depth(depth)),
                self.bench.running.perft("chess", self.bench.depth(6)))

    def count_pair(self, ours: Engine, chess: Engine, fens: list[str]) -> tuple[Trial, Trial]:
        # Where this program and the engine share a core, each answer waits some milliseconds.
        depth = on_cores(self.bench.cores, partial(find_depth, ours, fens))()
        return (on_cores(self.bench.cores, partial(count_less_asking, ours, fens, depth)),
                on_cores(self.bench.cores, partial(count_less_asking, chess, fens, CHESS_DEPTH)))

    def conditions(self, fens: dict[str, list[str]]) -> Iterator[tuple[Trial, Trial]]:
        library = self.bench.gryphon.parent / "share/gryphon/rules/conditions"
        rules = self.bench.scratch / "condition.yaml"
        uci = partial(Engine, str(self.bench.gryphon), "uci", "--variant")
        for name, each in fens.items():
            known_as = f"popeye-{name}" if (library / f"popeye-{name}.yaml").exists() else name
            rules.write_text(json.dumps({"extends": "chess", "rules": [known_as]}))
            with closing(uci(str(rules))) as ours, closing(uci("chess")) as theirs:
                yield self.count_pair(ours, theirs, each)

    def every_condition(self) -> tuple[Trial, Trial]:
        fens: dict[str, list[str]] = {}
        for line in (self.reference / "fairy/conditions.jsonl").read_text().splitlines():
            record = json.loads(line)
            if self.bench.knows("chess", record["fen"]):
                fens.setdefault(record["condition"], []).append(record["fen"])
        return median_of(self.conditions(fens))

    def against_new_fairy(self, variant: str) -> tuple[Trial, Trial]:
        depth = NAMED[variant][0] if variant in NAMED else 5

        def theirs() -> Sample:
            with closing(Engine(self.peers["fairy"])) as engine:
                return engine.perft(variant, depth)()
        return self.bench.running.perft(variant, depth), theirs

    def against_reader(self) -> tuple[Trial, Trial]:
        path = self.bench.copies_of_games(COPIES)
        size = path.stat().st_size
        return (self.bench.validate(COPIES)[0],
                lambda: Sample(run(self.peers["library-reader"], path)[0], size))

    def share_rows(self) -> Iterator[Row]:
        for name, (depth, least) in RULES.items():
            yield Row(f"rules/{name}", "chess", least, partial(self.variant, name, depth),
                      difference="expected")
        if self.bench.games.exists():
            yield Row("convert", "validate", 0.4, self.convert, unit="B")
        if not self.reference.exists():
            return
        yield Row("rules/conditions", "chess", 0.2, self.every_condition, runs=1)
        for name, (ours, theirs, least) in ARCHIVES.items():
            yield Row(f"archives/{name}", Path(theirs).stem, least,
                      partial(self.archives, ours, theirs), unit="plies", difference="expected")
        yield Row("archives/median", "chess", 0.5, self.every_archive, unit="plies", runs=1)

    def peer_rows(self) -> Iterator[Row]:
        if "library-perft" in self.peers:
            yield Row("library/perft", "chess-library", 1.2, lambda: (
                self.bench.perft("chess", 6), counting(self.peers["library-perft"], 6)))
        if "library-reader" in self.peers and self.bench.games.exists():
            yield Row("library/reader", "chess-library", 2.2, self.against_reader, unit="B")
        for variant in (*NAMED, "atomic") if "fairy" in self.peers else ():
            yield Row(f"new-fairy/{variant}", "fairy-stockfish", NEW_FAIRY.get(variant),
                      partial(self.against_new_fairy, variant))


def total_of(samples: list[Sample]) -> Sample:
    return Sample(sum(each.seconds for each in samples), sum(each.work for each in samples))


def count_on(engine: Engine, fens: list[str], depth: int) -> Sample:
    return total_of([engine.perft(None, depth, fen)() for fen in fens])


def count_less_asking(engine: Engine, fens: list[str], depth: int) -> Sample:
    """Less the time of depth 1, which is all the asking. With no count, it is the slowest."""
    if depth == 0:
        return Sample(1, 0)
    asking, timed = count_on(engine, fens, 1).seconds, count_on(engine, fens, depth)
    return Sample(timed.seconds - asking, timed.work) if timed.seconds > 2 * asking else timed


def find_depth(engine: Engine, fens: list[str]) -> int:
    """The first that takes a while, or the last that is within the limits."""
    depth, seconds = 0, 0.0
    with suppress(NoAnswer):
        asking = count_on(engine, fens, 1).seconds
        while seconds < CONDITION_SECONDS + 3 * asking:
            seconds = count_on(engine, fens, depth + 1).seconds
            depth += 1
    return depth
