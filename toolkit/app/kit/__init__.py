"""What the pages share. Whatever these modules show is translated, and users' text in it stays text."""
