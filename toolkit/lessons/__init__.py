"""Lessons: their files, the claims that they make, and the help given to whoever designs one."""
