-- From format 1 to format 2.

-- Whether the teacher has put the rule in the class's own game. With NULL, the vote decides.
ALTER TABLE ideas ADD COLUMN ticked INTEGER;

-- What the class calls its own version of a game.
CREATE TABLE names (
    game TEXT PRIMARY KEY,
    name TEXT NOT NULL
);

-- What a table had begun when it left the teacher's computer: a JSON map from names to lists of texts.
CREATE TABLE drafts (
    animal TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (animal, game)
);
