"""Read, check, compose and compile rule files."""
