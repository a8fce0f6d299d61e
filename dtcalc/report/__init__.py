"""Steps and marks become one format-neutral document (see document.py), or plain data for JSON."""
