"""The register machine, compiled by Numba. `s` is always a state, laid out as rules/machine/layout.py says."""
