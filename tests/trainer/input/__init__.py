from pathlib import Path

from trainer.input.files import read_file

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return read_file(SAMPLES / name)
