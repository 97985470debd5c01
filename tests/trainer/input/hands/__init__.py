from pathlib import Path

from trainer.input.files import read_file

SAMPLES = Path(__file__).parent / "samples"


def history(name):
    return read_file(SAMPLES / f"{name}.txt")
