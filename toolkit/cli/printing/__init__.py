"""`cardlab print`."""
