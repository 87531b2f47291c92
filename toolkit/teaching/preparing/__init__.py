"""What a teacher does with a lesson: change it, deal other cards for it, and keep the class's results."""
