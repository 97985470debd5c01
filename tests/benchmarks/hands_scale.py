"""Scan 5,000 made-up hands and 50,000: at most 12 times the time, in under 500 MB.

Run as `python -m tests.benchmarks.hands_scale [HANDS]`; HANDS is the larger number. Each scan has
a process of its own, and keeps every hand, as the greediest caller would. Not for Windows.
"""

import resource
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path

from drills.tournament.played_hand import PlayedHand
from tests.trainer.input.hands.made_up import made_up_hands
from tests.trainer.input.hands.writers import WRITERS
from trainer.input.hands.files import scan_paths

WORST_RATIO = 12
MOST_MEGABYTES = 500
KINDS = {"one.txt": "one PokerStars file", "all.zip": "a zip of every site"}


def write(folder, number):
    forms = list(WRITERS.values())
    with (
        (folder / "one.txt").open("w", encoding="utf-8") as one,
        zipfile.ZipFile(folder / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for event, hands in groupby(made_up_hands(number), lambda hand: hand.tournament_id):
            hands = list(hands)
            one.writelines(map(WRITERS["PokerStars"], hands))
            archive.writestr(f"{event}.txt", "".join(map(forms[int(event) % len(forms)], hands)))


def measure(path):
    """The hands read, the seconds to the first and to the last, and the peak memory in MB."""
    start, first, hands = time.process_time(), 0.0, []
    for finding in scan_paths([path]):
        if isinstance(finding, PlayedHand):
            first = first or time.process_time() - start
            hands.append(finding)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (
        len(hands),
        first,
        time.process_time() - start,
        peak / (1e6 if sys.platform == "darwin" else 1e3),
    )


def main():
    large = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
    seconds, passed = {}, True
    for number in (large // 10, large):
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder), number)
            for name, kind in KINDS.items():
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    read, first, last, peak = process.submit(measure, Path(folder, name)).result()
                ratio = last / seconds.setdefault(name, last)
                print(
                    f"{kind:20}{read:7,} hands  first {first:.2f} s  all {last:5.2f} s  "
                    f"ratio {ratio:4.1f}  {peak:.0f} MB"
                )
                passed &= read == number and ratio <= WORST_RATIO and peak < MOST_MEGABYTES
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
