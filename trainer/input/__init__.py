"""What players type, paste and save, read into figures. Bad input raises InputError."""
