"""The pupils' app, the only one that other machines can reach. `toolkit.teaching.board.hosting` starts it."""

from toolkit.app.kit import shell

shell.run("pupils")
