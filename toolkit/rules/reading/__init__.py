"""Reads a YAML file into validated data, in which each value knows its line and column.

`document` is the entry point. It calls, in order: `encoding`, `wrapping`, `source`, `nodes`, `shaping`, `validation`
and, for shipped files, `translations`.
"""
