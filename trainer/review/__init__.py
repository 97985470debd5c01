"""The Review page and the printed review of progress."""
