"""The virtual machine, which knows only instructions; the table; the bots."""
