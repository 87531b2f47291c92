"""The `cardlab` command line. Commands are in `commands/`, and listed in `registry.py`."""
