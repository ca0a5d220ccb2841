"""Answer strings, pictures, keys and reports."""
