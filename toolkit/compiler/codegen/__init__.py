"""What the steps and functions are compiled with: names, types, storage, calls and measures.

Nothing here knows a particular step, function or built-in name. `language/` passes those in.
"""
