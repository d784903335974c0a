BEGIN;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    status TEXT NOT NULL,  -- lobby, live, finished, stopped or damaged
    sitting TEXT,          -- the host's JSON; it names people, so it is dropped soon after the game
    state TEXT,            -- the engine's JSON, while the game is live
    updated REAL NOT NULL,
    settled INTEGER NOT NULL DEFAULT 0  -- 1 once counted in the standings, -1 if it cannot be
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE status IN ('lobby', 'live');
CREATE INDEX games_with_sitting ON games (updated) WHERE sitting IS NOT NULL;
CREATE INDEX games_unsettled ON games (updated) WHERE status IN ('finished', 'stopped') AND settled = 0;
CREATE INDEX games_by_server ON games (server, updated) WHERE status = 'finished';

-- Actions and events name seats only. Who sat there, and what they wrote, can be erased on their own.
CREATE TABLE actions (
    game TEXT NOT NULL, seq INTEGER NOT NULL, action TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;

CREATE TABLE events (
    game TEXT NOT NULL, seq INTEGER NOT NULL,
    kind TEXT NOT NULL, audience TEXT NOT NULL, round INTEGER NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;

CREATE TABLE texts (
    game TEXT NOT NULL, seq INTEGER NOT NULL,
    seat INTEGER, text TEXT NOT NULL,
    written REAL,  -- when a line of chat was written; null for words that belong to the game itself
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;
CREATE INDEX chat_by_age ON texts (written) WHERE written IS NOT NULL;

CREATE TABLE people (
    game TEXT NOT NULL, seat INTEGER NOT NULL,
    user INTEGER,  -- null for an AI, and after forget-me
    name TEXT NOT NULL,
    brain TEXT,    -- null if a human played the seat to the end
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX people_by_user ON people (user) WHERE user IS NOT NULL;

CREATE TABLE outbox (id INTEGER PRIMARY KEY, game TEXT NOT NULL, letter TEXT NOT NULL);

CREATE TABLE servers (server INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE cards (
    server INTEGER NOT NULL, game TEXT NOT NULL, card TEXT NOT NULL,
    UNIQUE (server, game, card)
);

CREATE TABLE seen_cards (
    channel INTEGER NOT NULL, game TEXT NOT NULL, card TEXT NOT NULL,
    PRIMARY KEY (channel, game, card)
) WITHOUT ROWID;

CREATE TABLE usage (
    game TEXT NOT NULL, day TEXT NOT NULL, server INTEGER NOT NULL,
    calls INTEGER NOT NULL, tokens INTEGER NOT NULL, fallbacks INTEGER NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
CREATE INDEX usage_by_day ON usage (day, server);

-- Small things to remember between runs: the heartbeat, recent logins, DM channels, webhooks.
CREATE TABLE memos (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- The standings. Every table here has a `user` column, by which forget-me erases.
CREATE TABLE results (
    user INTEGER NOT NULL, server INTEGER NOT NULL, game TEXT NOT NULL,
    ended REAL NOT NULL, game_id TEXT NOT NULL,
    role TEXT NOT NULL,
    outcome TEXT NOT NULL,  -- won, lost, drew or quit
    substituted INTEGER NOT NULL,
    change INTEGER,         -- of the rating; null if the game was not rated
    PRIMARY KEY (user, server, game, ended, game_id)
) WITHOUT ROWID;

-- Running totals, so that no question has to read old games.
CREATE TABLE ratings (
    user INTEGER NOT NULL, server INTEGER NOT NULL, game TEXT NOT NULL,
    name TEXT NOT NULL,
    roles TEXT NOT NULL,  -- JSON: for each role, games and wins
    votes INTEGER NOT NULL, hits INTEGER NOT NULL,
    rated INTEGER NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL, rating INTEGER NOT NULL,
    PRIMARY KEY (user, server, game)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (server, game, rating DESC) WHERE rated > 0;

PRAGMA user_version = 1;
COMMIT;
