"""From the bytes of a YAML file to checked data that remembers where it was written."""
