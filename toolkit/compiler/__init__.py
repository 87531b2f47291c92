"""Turns composed rules into a program for the engine. Only this package evaluates a rule.

Start at `ruleset.py`. Each folder imports only from those after it: `language/` (steps, functions and built-in names),
`codegen/` (resolving names and calls), `nodes/` (typed expressions) and `machine/` (instructions and linking).
"""
