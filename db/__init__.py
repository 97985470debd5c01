"""The SQLite file: schema, migrations, the log and backups."""
