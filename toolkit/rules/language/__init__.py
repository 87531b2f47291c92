"""What expressions mean and how steps run: names, types, and their translation into instructions."""
