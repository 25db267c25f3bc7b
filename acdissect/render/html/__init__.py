"""Self-contained web pages. They carry messages as bytes, with the schema, and decode them on demand."""
