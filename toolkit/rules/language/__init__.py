"""What expressions and steps mean: names, types, and their translation into instructions."""
