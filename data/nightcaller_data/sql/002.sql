BEGIN;

-- Who has asked to be pinged when the next lobby of a game opens in a channel.
CREATE TABLE lobby_pings (
    channel INTEGER NOT NULL, game TEXT NOT NULL, user INTEGER NOT NULL,
    server INTEGER NOT NULL, asked REAL NOT NULL,
    PRIMARY KEY (channel, game, user)
) WITHOUT ROWID;

-- The tips for newcomers that each player has had. '*' stands for all, for those who played before there were any.
CREATE TABLE tips_given (
    user INTEGER NOT NULL, game TEXT NOT NULL, tip TEXT NOT NULL,
    PRIMARY KEY (user, game, tip)
) WITHOUT ROWID;
INSERT INTO tips_given SELECT DISTINCT user, game, '*' FROM ratings;

-- Games in a DM are stored under the negative of their player's id.
CREATE INDEX games_in_dms ON games (server, updated) WHERE server < 0;

CREATE TABLE achievements (
    user INTEGER NOT NULL, server INTEGER NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (user, server, game, name)
) WITHOUT ROWID;

PRAGMA user_version = 2;
COMMIT;
