"""The machine as the compiler sees it: instructions, memory layout and programs."""
