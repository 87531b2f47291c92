"""Cards that a teacher types: their labels, the lists that give them, and the faces that show them."""
