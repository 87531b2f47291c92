"""What every package needs: errors, limits, messages, exact numbers and places in files."""
