"""`cardlab lesson`: listing lessons, and checking their claims."""
