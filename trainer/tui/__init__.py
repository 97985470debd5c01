"""The Textual app. Screens lay out what `trainer.views` words, and hold no formulas."""
