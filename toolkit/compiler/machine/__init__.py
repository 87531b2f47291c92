"""The machine's instruction set and memory layout, and the assembler and linker that make its programs."""
