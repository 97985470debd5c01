from hypothesis import settings

# Seeded, so that a run says the same thing twice; no deadline, because a kernel may be compiling.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
