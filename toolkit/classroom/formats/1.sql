-- Format 1. These files are run in order. A change goes in a new one, with a new VERSION in database.py.

-- One row.
CREATE TABLE class (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    code TEXT NOT NULL,
    game TEXT NOT NULL,
    recipe TEXT NOT NULL,
    players INTEGER NOT NULL,
    voting INTEGER NOT NULL DEFAULT 0
);

-- Copies of those of the teacher's files that the recipe uses.
CREATE TABLE files (
    ref TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

-- A freed symbol has no token.
CREATE TABLE tables (
    animal TEXT PRIMARY KEY,
    token TEXT UNIQUE
);

CREATE TABLE ideas (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    animal TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    text TEXT NOT NULL,
    answered INTEGER NOT NULL DEFAULT 0,
    hands INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE predictions (
    idea INTEGER NOT NULL REFERENCES ideas ON DELETE CASCADE,
    measure TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (idea, measure)
);

-- A game played with no new rule has no idea.
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    animal TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    recipe TEXT NOT NULL,
    players INTEGER NOT NULL,
    idea INTEGER REFERENCES ideas ON DELETE CASCADE,
    measure TEXT NOT NULL,
    value INTEGER NOT NULL
);

CREATE TABLE votes (
    animal TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    idea INTEGER NOT NULL REFERENCES ideas ON DELETE CASCADE,
    PRIMARY KEY (animal, idea)
);
