import os

from hypothesis import settings

# The same words and keys, whatever system and terminal the tests are run from.
os.environ["ICMDRILL_LANG"] = "en"
os.environ.pop("TERM_PROGRAM", None)

# Seeded, so that a run says the same thing twice; no deadline, because a kernel may be compiling.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
