"""Other copies of the app, for tests to run at the same time and to kill."""

import os
import sys
from itertools import count, islice
from pathlib import Path

from db.exchange.export import json_lines
from db.file.new_file import write_lines
from db.restore import restore_newest
from db.store import Store
from tests.answers import make_answer
from tests.db.support import days_ago, store_at


def drill(path, answers="1000000"):
    """Once told to go, answer on random past days and print each id when it is saved."""
    store = store_at(Path(path))
    make_answer(day=days_ago(0))
    print("ready", flush=True)
    sys.stdin.readline()
    for number in islice(count(), int(answers)):
        answer = make_answer(day=days_ago(number * 7 % 11))
        store.append(answer)
        print(answer.id, flush=True)
        store.set_setting("number", number)
        store.history(days_ago(0))
        store.back_up_daily()


def stop_mid_write(path):
    """Wait to be killed, with changed pages already in the file and the journal beside it."""
    with store_at(Path(path)).file.writing() as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE answers SET session = hex(zeroblob(20000))")
        print("ready", flush=True)
        sys.stdin.readline()


def stop_mid_copy(path, task):
    """Wait with a partial file on the disk, to be killed or told to go on."""

    def wait(_):
        print("ready", flush=True)
        sys.stdin.readline()

    store = store_at(Path(path))
    os.fsync = wait
    COPYING[task](store)


COPYING = {
    "migration": Store.check_usable,
    "backup": Store.back_up_daily,
    "restore": restore_newest,
    "export": lambda store: write_lines(store.path.with_name("[all].jsonl"), json_lines(store)),
}

if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
