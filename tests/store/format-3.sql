-- The games of format-1.sql, in format 3. Once it is released, never edit this.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE games (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        revision      INTEGER NOT NULL,
        kind          TEXT NOT NULL,
        deal          INTEGER,
        title         TEXT,
        date          TEXT,
        cells         INTEGER NOT NULL,
        autoplay      TEXT NOT NULL,
        status        TEXT NOT NULL,
        moves         INTEGER NOT NULL,
        cards_home    INTEGER NOT NULL,
        seconds       REAL NOT NULL,
        last_beat     REAL,
        helped        INTEGER NOT NULL,
        in_statistics INTEGER NOT NULL,
        begun_order   INTEGER UNIQUE,
        difficulty    TEXT,
        par           INTEGER,
        created_at    REAL NOT NULL,
        updated_at    REAL NOT NULL
    , uid TEXT, begun_at REAL, played_at REAL NOT NULL DEFAULT 0, given_steps INTEGER NOT NULL DEFAULT 0, has_undone INTEGER NOT NULL DEFAULT 0, one_autoplay INTEGER NOT NULL DEFAULT 1, par_proved INTEGER NOT NULL DEFAULT 0, par_searched INTEGER NOT NULL DEFAULT 0, examined_at_revision INTEGER, set_apart INTEGER NOT NULL DEFAULT 0, paused INTEGER NOT NULL DEFAULT 0, variant TEXT NOT NULL DEFAULT 'freecell', columns INTEGER NOT NULL DEFAULT 8, accuracy INTEGER, habit TEXT);
INSERT INTO "games" VALUES(1,34,'daily',14248,NULL,'2026-12-01',4,'safe','won',34,52,1.02888345718383789062e+00,NULL,0,1,1,'easy',34,1.79818226924066567424e+09,1.79818227034604287148e+09,'7fd85ad51c8eb9e926884149dbe8b81f',1.79818226924066567424e+09,1.79818227034604287148e+09,0,1,1,0,0,NULL,0,0,'freecell',8,NULL,NULL);
INSERT INTO "games" VALUES(2,5,'deal',1,NULL,NULL,4,'safe','playing',2,3,7.68463611602783203125e-02,1.79818227091505885122e+09,1,1,2,NULL,NULL,1.79818227082644152645e+09,1.79818227104966735837e+09,'18d7df4193d88c4a6a9641ed5753c5cc',1.79818227082644152645e+09,1.79818227104966735837e+09,0,1,0,0,0,NULL,0,0,'freecell',8,NULL,NULL);
INSERT INTO "games" VALUES(3,2,'deal',8589934591,NULL,NULL,2,'safe','given_up',1,2,1.6879558563232421875e-02,NULL,0,1,3,NULL,NULL,1.79818227107654690739e+09,1.79818227110956144329e+09,'29c7fd1657cea53a52881358b21f61db',1.79818227107654690739e+09,1.79818227110956144329e+09,0,1,1,0,0,NULL,0,0,'freecell',8,NULL,NULL);
INSERT INTO "games" VALUES(4,0,'imported',NULL,'Aunt Bea''s <best> ♠',NULL,4,'safe','playing',0,36,0.0,NULL,0,1,NULL,NULL,NULL,1.79818227113609361645e+09,1.79818227113609361645e+09,'53215c7597a3a38cf68f1abb6d8d8c6c',NULL,1.79818227113609361645e+09,0,0,1,0,0,NULL,0,0,'freecell',8,NULL,NULL);
INSERT INTO "games" VALUES(5,0,'retry',14248,NULL,NULL,4,'safe','playing',2,1,0.0,NULL,0,0,NULL,NULL,NULL,1.79818227118021941183e+09,1.79818227118021941183e+09,'87420fb67c4afe1c75250a6746731226',NULL,1.79818227118021941183e+09,2,0,1,0,0,NULL,0,0,'freecell',8,NULL,NULL);
CREATE TABLE lines (
        game  INTEGER PRIMARY KEY REFERENCES games,
        start TEXT NOT NULL,
        steps TEXT NOT NULL,
        hints TEXT
    , puzzle TEXT);
INSERT INTO "lines" VALUES(1,'{"columns":[["5H","7C","8S","5C","QD","TS","JC"],["TD","2H","AH","3H","4S","KD","3D"],["8D","QC","5D","AC","9H","4D","5S"],["QS","8H","4C","2S","7D","7H","3S"],["KC","9S","2C","7S","3C","JD"],["2D","TH","9C","6H","AS","6C"],["QH","KH","KS","8C","JH","AD"],["4H","JS","TC","6S","9D","6D"]],"cells":[null,null,null,null],"foundations":{"C":0,"D":0,"H":0,"S":0}}','5S8sAD 3S3s 6C4sAS 4D8s JDas 3Cbs 6H5s TH1s2D 3Dhs JC6s 9H1sAC TS7s JC1s KD6s 4S3s 3H3sAH2H 5D4s QC6s JH6s 7S3s2C3C 8D5s 7H7s QD3s 5C5s 7D1s2S3H3S4C4S4D5D 8S6s 7C4s 6D4s 9Dbs 6S6s TCcs JSds4H5H5S5C6D6H6S6C7C7S7D7H8H8D8S8C9C9S9H9DTDTHTSTCJCJHJDJSQDQSQCKD KShs KH1sQHKHKC',NULL,NULL);
INSERT INTO "lines" VALUES(2,'{"columns":[["JD","KD","2S","4C","3S","6D","6S"],["2D","KC","KS","5C","TD","8S","9C"],["9H","9S","9D","TS","4S","8D","2H"],["JC","5S","QD","QH","TH","QS","6H"],["5D","AD","JS","4H","8H","6C"],["7H","QC","AS","AC","2C","3D"],["7C","KH","AH","4D","JH","8C"],["5H","3H","3C","7S","7D","TC"]],"cells":[null,null,null,null],"foundations":{"C":0,"D":0,"H":0,"S":0}}','3Dao 2CbsACAS2C 6Scs','{"version":1,"lines":[{"start":{"columns":[["JD","KD","2S","4C","3S","6D","6S"],["2D","KC","KS","5C","TD","8S","9C"],["9H","9S","9D","TS","4S","8D","2H"],["JC","5S","QD","QH","TH","QS","6H"],["5D","AD","JS","4H","8H","6C"],["7H","QC"],["7C","KH","AH","4D","JH","8C"],["5H","3H","3C","7S","7D","TC"]],"cells":["3D",null,null,null],"foundations":{"C":2,"D":0,"H":0,"S":1}},"autoplay":"safe","moves":[["8C","cell"],["JH","QC"],["TC","JH"],["6S","7D"],["6H","cell"],["4D","cell"],["AH","h"],["2H","h"],["QS","KH"],["9C","TH"],["8D","9C"],["3D","4S"],["7D","8S"],["7S","8D"],["3C","h"],["6D","7S"],["3S","cell"],["4C","h"],["2S","h"],["3H","h"],["3S","h"],["5H","6C"],["4S","5H"],["KD","foot"],["TS","JD"],["JD","QS"],["QC","KD"],["8S","9D"],["6C","7H"],["9D","TS"],["8H","9S"],["4H","h"],["9S","TD"],["9H","TC"],["TH","JS"],["JS","QH"],["AD","h"],["TD","foot"],["5C","h"],["KS","foot"],["KC","cell"],["2D","h"],["3D","h"],["4S","h"],["4D","h"],["5D","h"],["5H","h"],["6C","h"],["QH","KS"],["QD","foot"],["5S","h"],["6D","h"],["6S","h"],["6H","h"],["7S","h"],["7H","h"],["7D","h"],["8S","h"],["KH","foot"],["7C","h"],["8H","h"],["8D","h"],["8C","h"],["9S","h"],["9C","h"],["9D","h"],["9H","h"],["TD","h"],["TH","h"],["TS","h"],["TC","h"],["JS","h"],["JC","h"],["JD","h"],["JH","h"],["QD","h"],["QH","h"],["QS","h"],["QC","h"],["KS","h"],["KH","h"],["KD","h"],["KC","h"]],"aims":[]}],"par":null,"hinted":[3605312512,4077249485,4051600776,2413368013,876275643,2320340445,3948725557,1535731440,389245859,1332535968,1225684006,306024875,3584137486,2928727944,1609778745,176550802,4240169849,3835504321,4199381367,737000445,4199527188,2404769556,1533110414,2090142071,3710907231,843986018,1556050090,2850541871,636174167,1661315884,3667837036,129680644,2410278789,2211909409,1481142328,1025125833,2443154362,4137798062]}',NULL);
INSERT INTO "lines" VALUES(3,'{"columns":[["TC","8S","8C","6C","5H","5C","9C"],["2S","TD","6D","8D","9H","9S","6S"],["JS","TH","3S","JD","4H","QC","3D"],["5S","QS","KD","AH","AS","JH","4S"],["4D","4C","7D","JC","2D","AD"],["6H","KH","TS","7H","QD","QH"],["3H","2C","KC","2H","5D","9D"],["7C","KS","8H","3C","AC","7S"]],"cells":[null,null],"foundations":{"C":0,"D":0,"H":0,"S":0}}','9CasAD2D',NULL,NULL);
INSERT INTO "lines" VALUES(4,'{"columns":[["KS","JS"],["KH","JH"],["KD","JD"],["KC","JC"],["QS","TS"],["QH","TH"],["QD","TD"],["QC","TC"]],"cells":[null,null,null,null],"foundations":{"C":9,"D":9,"H":9,"S":9}}','',NULL,NULL);
INSERT INTO "lines" VALUES(5,'{"columns":[["5H","7C","8S","5C","QD","TS","JC"],["TD","2H","AH","3H","4S","KD","3D"],["8D","QC","5D","AC","9H","4D","5S"],["QS","8H","4C","2S","7D","7H","3S"],["KC","9S","2C","7S","3C","JD"],["2D","TH","9C","6H","AS","6C"],["QH","KH","KS","8C","JH","AD"],["4H","JS","TC","6S","9D","6D"]],"cells":[null,null,null,null],"foundations":{"C":0,"D":0,"H":0,"S":0}}','5S8sAD 3S3s',NULL,NULL);
CREATE TABLE mistakes (
        key        TEXT PRIMARY KEY,
        game_uid   TEXT NOT NULL,
        position   TEXT NOT NULL,
        cause      TEXT NOT NULL,
        made_at    REAL NOT NULL,
        solved     INTEGER NOT NULL,
        due_at     REAL NOT NULL,
        changed_at REAL NOT NULL
    , puzzle TEXT, hints TEXT);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, changed_at REAL NOT NULL DEFAULT 0);
INSERT INTO "settings" VALUES('theme','"dark"',0.0);
INSERT INTO "settings" VALUES('four_colour','true',0.0);
INSERT INTO "settings" VALUES('server.port','8617',0.0);
INSERT INTO "settings" VALUES('server.key','"a-key-for-this-test"',0.0);
CREATE TABLE tries (
        key      TEXT PRIMARY KEY,
        game_uid TEXT NOT NULL,
        rating   INTEGER NOT NULL,
        solved   INTEGER NOT NULL,
        tried_at REAL NOT NULL
    );
CREATE TABLE unlocked (
        name      TEXT PRIMARY KEY,
        game_uid  TEXT NOT NULL,
        earned_at REAL NOT NULL
    );
CREATE INDEX games_by_deal ON games (deal);
CREATE INDEX unfinished_games ON games (updated_at) WHERE status = 'playing';
CREATE INDEX daily_games ON games (date) WHERE date IS NOT NULL;
CREATE INDEX games_by_age ON games (created_at);
CREATE INDEX untouched_games ON games (deal) WHERE begun_order IS NULL;
CREATE INDEX fastest_wins ON games (helped, seconds) WHERE status = 'won';
CREATE INDEX puzzles ON games (played_at) WHERE kind = 'puzzle';
CREATE INDEX games_by_uid ON games (uid);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
