"""The pupils' app, the only one that other machines can reach. `toolkit.server.pupil_server` starts it."""

from toolkit.app.kit import shell

shell.run("pupils")
