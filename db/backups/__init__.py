"""Verified copies of the file, and going back to one."""
