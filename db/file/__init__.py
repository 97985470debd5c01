"""The SQLite file itself: connections, the schema, and checks for damage."""
