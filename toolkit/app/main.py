"""The teacher's app. Each name is a sub-package that declares a `PAGE`; the first is the one that opens."""

from toolkit.app.kit import shell

shell.run(
    "home",
    "finder",
    "lessons",
    "designer",
    "projector",
    "compare",
    "play",
    "invent",
    "board",
    "turns",
    "mine",
    "editor",
    "printing",
)
