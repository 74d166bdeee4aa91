"""Clocks, and the Markdown table that every benchmark prints."""

import time


def timed(action):
    """(seconds, result) of one call."""
    began = time.perf_counter()
    result = action()
    return time.perf_counter() - began, result


def times(action, count):
    """The seconds of each of `count` calls."""
    return [timed(action)[0] for _ in range(count)]


def best(action, count=3):
    """The seconds of the quickest of `count` calls."""
    return min(times(action, count))


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


class Table:
    """Prints each row as it is measured."""

    def __init__(self, title):
        print(f"\n### {title}\n")
        self.row("Path", "Ours", "Peer", "Ratio", "Target", "Result")
        self.row(*["---"] * 6)

    def row(self, *cells):
        print("| " + " | ".join(cells) + " |", flush=True)

    def judge(self, path, ours, target, met, peer="", ratio=""):
        """A row of ready-made texts."""
        self.row(path, ours, peer, ratio, target, "met" if met else "missed")

    def versus(self, path, ours, peer, target):
        """Two times in seconds; the peer should take `target` times as long. Returns the ratio."""
        ratio = peer / ours
        shown = f"{ratio:,.0f}x" if ratio >= 100 else f"{ratio:.2f}x"
        self.judge(path, duration(ours), f"{target:,g}x", ratio >= target, duration(peer), shown)
        return ratio

    def within(self, path, ours, budget):
        """A time against its budget, both in seconds."""
        self.judge(path, duration(ours), duration(budget), ours <= budget)

    def note(self, path, ours):
        """A time that has no target."""
        self.row(path, duration(ours), "", "", "", "")
