"""A UCI engine as a child process, for the measuring scripts beside this one."""

import mmap
import pathlib
import subprocess
import time

THRICE = str(pathlib.Path(__file__).resolve().parents[2] / "thrice")


class Engine:
    def __init__(self, command, **options):
        start = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.ask("uci", "uciok")
        self.seconds_to_uciok = time.perf_counter() - start
        self.configure(UCI_Variant="3check", **options)
        self.seconds_to_readyok = time.perf_counter() - start

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.send("quit")
        self.process.wait()

    def send(self, lines):
        self.process.stdin.write(lines + "\n")

    def ask(self, lines, answer):
        """Returns the output up to and with the line that starts with the answer."""
        self.send(lines)
        output = []
        while not output or not output[-1].startswith(answer):
            output.append(self.process.stdout.readline())
            if not output[-1]:
                raise EOFError(f"{self.process.args} ended before {answer}")
        return output

    def configure(self, **options):
        for name, value in options.items():
            self.send(f"setoption name {name} value {value}")
        self.ask("isready", "readyok")

    def timed(self, fen, go, answer):
        self.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")
        start = time.perf_counter()
        output = self.ask(go, answer)
        return output, time.perf_counter() - start

    def perft(self, fen, depth):
        """Returns the leaves and the seconds."""
        output, seconds = self.timed(fen, f"go perft {depth}", "Nodes searched")
        return int(output[-1].split()[-1]), seconds

    def search(self, fen, milliseconds):
        """Returns the nodes of the last report, and the seconds at which it was made."""
        output, _ = self.timed(fen, f"go movetime {milliseconds}", "bestmove")
        words = [line for line in output if " nodes " in line][-1].split()
        return int(words[words.index("nodes") + 1]), int(words[words.index("time") + 1]) / 1000


def resident_megabytes(pid):
    """Returns 0 for a process that has ended."""
    try:
        return int(pathlib.Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        return 0


POSITIONS = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1",
    "r1bqk2r/p1ppbppp/1pn1pn2/P7/3P4/2N3PN/1PP1PPBP/R1BQ1RK1 b kq - 3+3 0 8",
    "r2q1rk1/ppnb1npp/2pb1p2/3pp3/1P4P1/P1NPPN1P/1BPQBP2/R3K2R w KQ - 3+3 3 12",
    "1k1r1r2/1pp2p2/2b2qp1/2b4p/P1B1pP2/1Q2P3/1P4PP/R1B2RK1 w - - 3+3 2 21",
    "5rk1/Q4p1p/2p2qp1/3p4/5b2/1P1P3P/P1P5/4RRK1 w - - 2+3 0 27",
]


def rate(measurements):
    """Returns the total count of (count, seconds) pairs over their total time."""
    counts, seconds = zip(*measurements)
    return sum(counts) / sum(seconds)
