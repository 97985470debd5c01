"""The push/fold game: each seat in turn folds or goes all in. docs/push-fold.md has the method."""
