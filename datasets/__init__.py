"""The built-in tables. catalogue.toml describes and credits each."""
