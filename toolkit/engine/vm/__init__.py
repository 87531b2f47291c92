"""The register machine, compiled by Numba. `s` is always a state, laid out as compiler/machine/layout.py says."""
