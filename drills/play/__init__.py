"""Playing a short-stacked table, and scoring each decision made there."""
