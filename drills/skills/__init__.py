"""One file for each skill; `drills.course` lists them in the order they are taught."""
