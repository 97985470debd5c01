"""Time each reader on an input and on one ten times as large: linear time gives a ratio near 10.

Run as `python -m tests.benchmarks.formats_scale [ROWS]`; ROWS is the larger size.
"""

import sys
import time
from contextlib import suppress

from drills.errors import InputError
from tests.trainer.input import read_ladder, sample
from trainer.input.hands import read_hands
from trainer.input.stacks.reader import read_stacks

WORST_RATIO = 25
HAND = sample("ggpoker.txt")


def rows(pattern, count, separator="\n"):
    return separator.join(pattern.format(place=n + 1, chips=2_000_000 - n) for n in range(count))


SOUND = {
    "stacks, one a line": (read_stacks, lambda n: rows("{chips}", n)),
    "stacks, on one line": (read_stacks, lambda n: rows("{chips:,}", n, " ")),
    "stacks, named": (read_stacks, lambda n: rows("Fake{place} {chips:,}", n)),
    "stacks, CSV": (read_stacks, lambda n: "Name,Chips\n" + rows("Fake{place},{chips}", n)),
    "stacks, with ages": (read_stacks, lambda n: rows("Fake{place}, 34, Peru - {chips:,}", n)),
    "ladder, list": (read_ladder, lambda n: rows("{chips}", n, ",")),
    "ladder, places": (read_ladder, lambda n: rows("{place}th ${chips:,}", n)),
    "hands": (read_hands, lambda n: HAND * (n // 20)),
}
# Runs of whatever a pattern might backtrack over, in one line and in many.
AWKWARD = ["1", "1,", "1 ", "0,", " ", "(", '"', "a", "a 1,", "1st ", "-", "$", "\t", "[", "\r"]


def seconds(reader, text):
    start = time.process_time()
    reader(text)
    return time.process_time() - start


def read_awkward(text):
    for reader in (read_ladder, read_stacks, read_hands):
        with suppress(InputError):
            reader(text)


def awkward_seconds(unit, size):
    run = unit * size
    texts = [f"1{run}x", f"Fake {run}x\nNobody 5", f"{HAND[:200]}{run}x", f"{unit}x\n" * size]
    return sum(seconds(read_awkward, text) for text in texts)


def main():
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    ratios = []
    for name, (reader, make) in SOUND.items():
        small, large = (seconds(reader, make(count)) for count in (size // 10, size))
        ratios.append(large / small)
        print(f"{name:22}{large:7.2f} s   ratio {ratios[-1]:5.1f}")
    awkward = {u: awkward_seconds(u, size // 2) / awkward_seconds(u, size // 20) for u in AWKWARD}
    worst = max(awkward, key=awkward.get)
    print(f"worst awkward run, of {worst!r}: ratio {awkward[worst]:.1f}")
    return int(max(*ratios, awkward[worst]) > WORST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
