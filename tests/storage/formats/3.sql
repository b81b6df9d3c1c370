-- Written by the bot at format 3: a game with a deleted player, a void game, a second season,
-- server settings, and a game in mid-turn. Never edit it.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,  -- 'all', 'season 2' or 'month 2026-12'
    state TEXT NOT NULL CHECK (state IN ('live', 'building', 'retired')),
    first_game INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    counted_to INTEGER NOT NULL
);
INSERT INTO "boards" VALUES(4,1456074443980800016,'all','live',1,2,2);
INSERT INTO "boards" VALUES(5,1456074443980800016,'month 2026-01','live',1,2,2);
INSERT INTO "boards" VALUES(6,1456074443980800016,'season 1','live',1,2,2);
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document TEXT
);
INSERT INTO "deliveries" VALUES(3,'{"version":1,"data":{"table":{"channel_id":1456074443980800019,"message_id":1456074443980800111,"edition":1,"mark":"3 176722572 , 1235766791"},"reminder":null,"dms":{"1456074443980800021":{"channel_id":1456074443980800047,"message_id":1456074443980800113,"edition":1,"mark":"step 3"},"1456074443980800023":{"channel_id":1456074443980800048,"message_id":1456074443980800115,"edition":1,"mark":"waiting 1 0 True"}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[]}}');
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    document TEXT NOT NULL,  -- the state in which the hand ended
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES(1,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["8c Kd 8h Qh","","7c Jc Qd"],"stock":"Ah Ad Qc 8s 4c 5s 8d 7d Jd 10d 10h 10c 6h 9d Kc 7s 7h","pile":"Kh 3c 4s 3s 5c Ac Jh","melds":[{"cards":"2c 2d 2s 2h","owners":[2,2,2,2]},{"cards":"6c 6d 6s","owners":[1,1,1]},{"cards":"10s Js Qs Ks As","owners":[2,1,0,0,0]},{"cards":"3h 4h 5h","owners":[2,2,2]},{"cards":"3d 4d 5d","owners":[2,2,2]},{"cards":"9c 9h 9s","owners":[1,1,1]}],"melded":[0,1,2],"scores":[-1,55,15],"turn":1,"phase":"hand_over","winners":[],"seed":1,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[2,"take 1","2c"],[2,"meld 2c 2d 2s",""],[2,"discard 3c",""],[0,"draw",""],[0,"discard 4h",""],[1,"draw",""],[1,"meld 6c 6d 6s",""],[1,"discard 8c",""],[2,"draw",""],[2,"discard 5d",""],[0,"draw",""],[0,"meld Qs Ks As",""],[0,"discard Ac",""],[1,"draw",""],[1,"discard Qd",""],[2,"take 5","4h 8c 5d Ac Qd"],[2,"meld 3h 4h 5h",""],[2,"discard 4d",""],[0,"draw",""],[0,"discard 3d",""],[1,"draw",""],[1,"discard 4s",""],[2,"take 3","4d 3d 4s"],[2,"meld 3d 4d 5d",""],[2,"discard 4s",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard 5c",""],[2,"draw",""],[2,"layoff 2h on 1",""],[2,"discard 8c",""],[0,"take 1","8c"],[0,"discard 10s",""],[1,"draw",""],[1,"layoff Js on 3",""],[1,"discard 7c",""],[2,"take 2","10s 7c"],[2,"layoff 10s on 3",""],[2,"discard Ac",""],[0,"draw",""],[0,"discard 9c",""],[1,"take 1","9c"],[1,"meld 9c 9h 9s",""],[1,"discard Jh",""]]}}');
INSERT INTO "hands" VALUES(1,2,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4d 7d","6d 8d 9d Jd Js",""],"stock":"2h 7c Qd As 3d 10d Ks Jc","pile":"5d Qc Qs","melds":[{"cards":"8h 9h 10h Jh Qh","owners":[1,0,1,1,1]},{"cards":"2c 2d 2s","owners":[2,2,2]},{"cards":"3h 4h 5h 6h 7h","owners":[1,1,1,1,2]},{"cards":"3s 4s 5s 6s 7s 8s 9s 10s","owners":[2,2,2,1,0,2,1,2]},{"cards":"3c 4c 5c 6c","owners":[1,0,0,0]},{"cards":"Kc Kd Kh","owners":[2,2,2]},{"cards":"Ac Ad Ah","owners":[1,1,1]},{"cards":"8c 9c 10c","owners":[1,1,1]}],"melded":[0,1,2],"scores":[19,158,88],"turn":2,"phase":"game_over","winners":[1],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 2s",""],[0,"draw",""],[0,"discard 3h",""],[1,"draw",""],[1,"meld 10h Jh Qh",""],[1,"discard 2c",""],[2,"take 3","2s 3h 2c"],[2,"meld 2c 2d 2s",""],[2,"discard 3h",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard Kd",""],[2,"take 1","Kd"],[2,"discard 6h",""],[0,"draw",""],[0,"discard 10c",""],[1,"take 4","3h 3s 6h 10c"],[1,"meld 3h 4h 5h 6h",""],[1,"discard 3s",""],[2,"draw",""],[2,"discard 4s",""],[0,"draw",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 3c",""],[2,"take 4","3s 4s Ad 3c"],[2,"meld 3s 4s 5s",""],[2,"discard 3c",""],[0,"draw",""],[0,"meld 4c 5c 6c",""],[0,"discard 8h",""],[1,"draw",""],[1,"layoff 6s on 4",""],[1,"discard 10c",""],[2,"draw",""],[2,"discard Jd",""],[0,"draw",""],[0,"layoff 7s on 4",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard 9s",""],[2,"draw",""],[2,"layoff 8s on 4",""],[2,"discard Ah",""],[0,"draw",""],[0,"discard 6d",""],[1,"take 8","3c 8h 10c Jd Qc 9s Ah 6d"],[1,"layoff 3c on 5",""],[1,"layoff 9s on 4",""],[1,"discard 8h",""],[2,"draw",""],[2,"meld Kc Kd Kh",""],[2,"discard Ad",""],[0,"draw",""],[0,"layoff 9h on 1",""],[0,"discard 9d",""],[1,"draw",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff 7h on 3",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard 8d",""],[1,"take 6","8h Ad 9d Qc 9c 8d"],[1,"layoff 8h on 1",""],[1,"meld Ac Ad Ah",""],[1,"meld 8c 9c 10c",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff 10s on 4",""],[2,"discard Qs",""]]}}');
INSERT INTO "hands" VALUES(2,1,'{"version":1,"data":{"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Jc Qc"],"stock":"8c 7c 9d 2s 10c 3s 3h Jh 8d Kh 10d 3c 3d jk Ks","pile":"Kc 7d Qh Jd 9c","melds":[{"cards":"6s 7s 8s 9s 10s Js Qs","owners":[1,1,1,1,0,0,0]},{"cards":"5c 5h 5s 5d","owners":[1,1,1,0]},{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"jk=Jd Qd Kd","owners":[0,0,0]},{"cards":"6c 6d 6h","owners":[0,0,0]},{"cards":"7h 8h 9h 10h","owners":[0,0,0,1]},{"cards":"2c 2d 2h","owners":[1,1,1]},{"cards":"4c 4d 4s 4h","owners":[0,0,0,1]}],"melded":[0,1],"scores":[169,60],"turn":0,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"meld 6s 7s 8s 9s",""],[1,"meld 5c 5h 5s",""],[1,"discard 2h",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"layoff 5d on 2",""],[0,"meld jk=Jd Qd Kd",""],[0,"discard 6h",""],[1,"draw",""],[1,"layoff Ad on 3",""],[1,"discard Kc",""],[0,"draw",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 6c",""],[0,"take 4","6h Kc 2d 6c"],[0,"meld 6c 6d 6h",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 7h",""],[0,"take 1","7h"],[0,"meld 7h 8h 9h",""],[0,"discard Kc",""],[1,"take 3","2h 2d Kc"],[1,"meld 2c 2d 2h",""],[1,"layoff 10h on 6",""],[1,"discard Qh",""],[0,"draw",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard Kc",""],[0,"take 4","4c Qh 9c Kc"],[0,"meld 4c 4d 4s",""],[0,"discard Kc",""],[1,"draw",""],[1,"layoff 4h on 8",""],[1,"discard 7d",""],[0,"draw",""],[0,"layoff 10s on 1",""],[0,"layoff Js on 1",""],[0,"discard Qh",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"layoff Qs on 1",""],[0,"discard 9c",""]]}}');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,  -- in move notation, or 'deal' or 'undo'
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,0,'deal');
INSERT INTO "moves" VALUES(1,2,1,'draw');
INSERT INTO "moves" VALUES(1,3,1,'discard 2c');
INSERT INTO "moves" VALUES(1,4,2,'take 1');
INSERT INTO "moves" VALUES(1,5,2,'meld 2c 2d 2s');
INSERT INTO "moves" VALUES(1,6,2,'discard 3c');
INSERT INTO "moves" VALUES(1,7,0,'draw');
INSERT INTO "moves" VALUES(1,8,0,'discard 4h');
INSERT INTO "moves" VALUES(1,9,1,'draw');
INSERT INTO "moves" VALUES(1,10,1,'meld 6c 6d 6s');
INSERT INTO "moves" VALUES(1,11,1,'discard 8c');
INSERT INTO "moves" VALUES(1,12,2,'draw');
INSERT INTO "moves" VALUES(1,13,2,'discard 5d');
INSERT INTO "moves" VALUES(1,14,0,'draw');
INSERT INTO "moves" VALUES(1,15,0,'meld Qs Ks As');
INSERT INTO "moves" VALUES(1,16,0,'discard Ac');
INSERT INTO "moves" VALUES(1,17,1,'draw');
INSERT INTO "moves" VALUES(1,18,1,'discard Qd');
INSERT INTO "moves" VALUES(1,19,2,'take 5');
INSERT INTO "moves" VALUES(1,20,2,'meld 3h 4h 5h');
INSERT INTO "moves" VALUES(1,21,2,'discard 4d');
INSERT INTO "moves" VALUES(1,22,0,'draw');
INSERT INTO "moves" VALUES(1,23,0,'discard 3d');
INSERT INTO "moves" VALUES(1,24,1,'draw');
INSERT INTO "moves" VALUES(1,25,1,'discard 4s');
INSERT INTO "moves" VALUES(1,26,2,'take 3');
INSERT INTO "moves" VALUES(1,27,2,'meld 3d 4d 5d');
INSERT INTO "moves" VALUES(1,28,2,'discard 4s');
INSERT INTO "moves" VALUES(1,29,0,'draw');
INSERT INTO "moves" VALUES(1,30,0,'discard 3s');
INSERT INTO "moves" VALUES(1,31,1,'draw');
INSERT INTO "moves" VALUES(1,32,1,'discard 5c');
INSERT INTO "moves" VALUES(1,33,2,'draw');
INSERT INTO "moves" VALUES(1,34,2,'layoff 2h on 1');
INSERT INTO "moves" VALUES(1,35,2,'discard 8c');
INSERT INTO "moves" VALUES(1,36,0,'take 1');
INSERT INTO "moves" VALUES(1,37,0,'discard 10s');
INSERT INTO "moves" VALUES(1,38,1,'draw');
INSERT INTO "moves" VALUES(1,39,1,'layoff Js on 3');
INSERT INTO "moves" VALUES(1,40,1,'discard 7c');
INSERT INTO "moves" VALUES(1,41,2,'take 2');
INSERT INTO "moves" VALUES(1,42,2,'layoff 10s on 3');
INSERT INTO "moves" VALUES(1,43,2,'discard Ac');
INSERT INTO "moves" VALUES(1,44,0,'draw');
INSERT INTO "moves" VALUES(1,45,0,'discard 9c');
INSERT INTO "moves" VALUES(1,46,1,'take 1');
INSERT INTO "moves" VALUES(1,47,1,'meld 9c 9h 9s');
INSERT INTO "moves" VALUES(1,48,1,'discard Jh');
INSERT INTO "moves" VALUES(1,49,1,'deal');
INSERT INTO "moves" VALUES(1,50,2,'draw');
INSERT INTO "moves" VALUES(1,51,2,'discard 2s');
INSERT INTO "moves" VALUES(1,52,0,'draw');
INSERT INTO "moves" VALUES(1,53,0,'discard 3h');
INSERT INTO "moves" VALUES(1,54,1,'draw');
INSERT INTO "moves" VALUES(1,55,1,'meld 10h Jh Qh');
INSERT INTO "moves" VALUES(1,56,1,'discard 2c');
INSERT INTO "moves" VALUES(1,57,2,'take 3');
INSERT INTO "moves" VALUES(1,58,2,'meld 2c 2d 2s');
INSERT INTO "moves" VALUES(1,59,2,'discard 3h');
INSERT INTO "moves" VALUES(1,60,0,'draw');
INSERT INTO "moves" VALUES(1,61,0,'discard 3s');
INSERT INTO "moves" VALUES(1,62,1,'draw');
INSERT INTO "moves" VALUES(1,63,1,'discard Kd');
INSERT INTO "moves" VALUES(1,64,2,'take 1');
INSERT INTO "moves" VALUES(1,65,2,'discard 6h');
INSERT INTO "moves" VALUES(1,66,0,'draw');
INSERT INTO "moves" VALUES(1,67,0,'discard 10c');
INSERT INTO "moves" VALUES(1,68,1,'take 4');
INSERT INTO "moves" VALUES(1,69,1,'meld 3h 4h 5h 6h');
INSERT INTO "moves" VALUES(1,70,1,'discard 3s');
INSERT INTO "moves" VALUES(1,71,2,'draw');
INSERT INTO "moves" VALUES(1,72,2,'discard 4s');
INSERT INTO "moves" VALUES(1,73,0,'draw');
INSERT INTO "moves" VALUES(1,74,0,'discard Ad');
INSERT INTO "moves" VALUES(1,75,1,'draw');
INSERT INTO "moves" VALUES(1,76,1,'discard 3c');
INSERT INTO "moves" VALUES(1,77,2,'take 4');
INSERT INTO "moves" VALUES(1,78,2,'meld 3s 4s 5s');
INSERT INTO "moves" VALUES(1,79,2,'discard 3c');
INSERT INTO "moves" VALUES(1,80,0,'draw');
INSERT INTO "moves" VALUES(1,81,0,'meld 4c 5c 6c');
INSERT INTO "moves" VALUES(1,82,0,'discard 8h');
INSERT INTO "moves" VALUES(1,83,1,'draw');
INSERT INTO "moves" VALUES(1,84,1,'layoff 6s on 4');
INSERT INTO "moves" VALUES(1,85,1,'discard 10c');
INSERT INTO "moves" VALUES(1,86,2,'draw');
INSERT INTO "moves" VALUES(1,87,2,'discard Jd');
INSERT INTO "moves" VALUES(1,88,0,'draw');
INSERT INTO "moves" VALUES(1,89,0,'layoff 7s on 4');
INSERT INTO "moves" VALUES(1,90,0,'discard Qc');
INSERT INTO "moves" VALUES(1,91,1,'draw');
INSERT INTO "moves" VALUES(1,92,1,'discard 9s');
INSERT INTO "moves" VALUES(1,93,2,'draw');
INSERT INTO "moves" VALUES(1,94,2,'layoff 8s on 4');
INSERT INTO "moves" VALUES(1,95,2,'discard Ah');
INSERT INTO "moves" VALUES(1,96,0,'draw');
INSERT INTO "moves" VALUES(1,97,0,'discard 6d');
INSERT INTO "moves" VALUES(1,98,1,'take 8');
INSERT INTO "moves" VALUES(1,99,1,'layoff 3c on 5');
INSERT INTO "moves" VALUES(1,100,1,'layoff 9s on 4');
INSERT INTO "moves" VALUES(1,101,1,'discard 8h');
INSERT INTO "moves" VALUES(1,102,2,'draw');
INSERT INTO "moves" VALUES(1,103,2,'meld Kc Kd Kh');
INSERT INTO "moves" VALUES(1,104,2,'discard Ad');
INSERT INTO "moves" VALUES(1,105,0,'draw');
INSERT INTO "moves" VALUES(1,106,0,'layoff 9h on 1');
INSERT INTO "moves" VALUES(1,107,0,'discard 9d');
INSERT INTO "moves" VALUES(1,108,1,'draw');
INSERT INTO "moves" VALUES(1,109,1,'discard Qc');
INSERT INTO "moves" VALUES(1,110,2,'draw');
INSERT INTO "moves" VALUES(1,111,2,'layoff 7h on 3');
INSERT INTO "moves" VALUES(1,112,2,'discard 9c');
INSERT INTO "moves" VALUES(1,113,0,'draw');
INSERT INTO "moves" VALUES(1,114,0,'discard 8d');
INSERT INTO "moves" VALUES(1,115,1,'take 6');
INSERT INTO "moves" VALUES(1,116,1,'layoff 8h on 1');
INSERT INTO "moves" VALUES(1,117,1,'meld Ac Ad Ah');
INSERT INTO "moves" VALUES(1,118,1,'meld 8c 9c 10c');
INSERT INTO "moves" VALUES(1,119,1,'discard Qc');
INSERT INTO "moves" VALUES(1,120,2,'draw');
INSERT INTO "moves" VALUES(1,121,2,'layoff 10s on 4');
INSERT INTO "moves" VALUES(1,122,2,'discard Qs');
INSERT INTO "moves" VALUES(2,1,0,'deal');
INSERT INTO "moves" VALUES(2,2,1,'draw');
INSERT INTO "moves" VALUES(2,3,1,'meld 6s 7s 8s 9s');
INSERT INTO "moves" VALUES(2,4,1,'meld 5c 5h 5s');
INSERT INTO "moves" VALUES(2,5,1,'discard 2h');
INSERT INTO "moves" VALUES(2,6,0,'draw');
INSERT INTO "moves" VALUES(2,7,0,'meld Ac Ah As');
INSERT INTO "moves" VALUES(2,8,0,'layoff 5d on 2');
INSERT INTO "moves" VALUES(2,9,0,'meld jk=Jd Qd Kd');
INSERT INTO "moves" VALUES(2,10,0,'discard 6h');
INSERT INTO "moves" VALUES(2,11,1,'draw');
INSERT INTO "moves" VALUES(2,12,1,'layoff Ad on 3');
INSERT INTO "moves" VALUES(2,13,1,'discard Kc');
INSERT INTO "moves" VALUES(2,14,0,'draw');
INSERT INTO "moves" VALUES(2,15,0,'discard 2d');
INSERT INTO "moves" VALUES(2,16,1,'draw');
INSERT INTO "moves" VALUES(2,17,1,'discard 6c');
INSERT INTO "moves" VALUES(2,18,0,'take 4');
INSERT INTO "moves" VALUES(2,19,0,'meld 6c 6d 6h');
INSERT INTO "moves" VALUES(2,20,0,'discard 2d');
INSERT INTO "moves" VALUES(2,21,1,'draw');
INSERT INTO "moves" VALUES(2,22,1,'discard 7h');
INSERT INTO "moves" VALUES(2,23,0,'take 1');
INSERT INTO "moves" VALUES(2,24,0,'meld 7h 8h 9h');
INSERT INTO "moves" VALUES(2,25,0,'discard Kc');
INSERT INTO "moves" VALUES(2,26,1,'take 3');
INSERT INTO "moves" VALUES(2,27,1,'meld 2c 2d 2h');
INSERT INTO "moves" VALUES(2,28,1,'layoff 10h on 6');
INSERT INTO "moves" VALUES(2,29,1,'discard Qh');
INSERT INTO "moves" VALUES(2,30,0,'draw');
INSERT INTO "moves" VALUES(2,31,0,'discard 9c');
INSERT INTO "moves" VALUES(2,32,1,'draw');
INSERT INTO "moves" VALUES(2,33,1,'discard Kc');
INSERT INTO "moves" VALUES(2,34,0,'take 4');
INSERT INTO "moves" VALUES(2,35,0,'meld 4c 4d 4s');
INSERT INTO "moves" VALUES(2,36,0,'discard Kc');
INSERT INTO "moves" VALUES(2,37,1,'draw');
INSERT INTO "moves" VALUES(2,38,1,'layoff 4h on 8');
INSERT INTO "moves" VALUES(2,39,1,'discard 7d');
INSERT INTO "moves" VALUES(2,40,0,'draw');
INSERT INTO "moves" VALUES(2,41,0,'layoff 10s on 1');
INSERT INTO "moves" VALUES(2,42,0,'layoff Js on 1');
INSERT INTO "moves" VALUES(2,43,0,'discard Qh');
INSERT INTO "moves" VALUES(2,44,1,'draw');
INSERT INTO "moves" VALUES(2,45,1,'discard Jd');
INSERT INTO "moves" VALUES(2,46,0,'draw');
INSERT INTO "moves" VALUES(2,47,0,'layoff Qs on 1');
INSERT INTO "moves" VALUES(2,48,0,'discard 9c');
INSERT INTO "moves" VALUES(3,1,1,'deal');
INSERT INTO "moves" VALUES(3,2,0,'draw');
INSERT INTO "moves" VALUES(3,3,0,'meld 6c 6d 6s');
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    preferences TEXT
);
INSERT INTO "people" VALUES(1456074443980800021,1456074443980800047,NULL);
INSERT INTO "people" VALUES(1456074443980800023,1456074443980800048,'{"version":1,"data":{"sort_by_rank":false,"four_colour":true,"text_only":false,"dms_off":false}}');
CREATE TABLE placings (
    table_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL, side INTEGER NOT NULL DEFAULT 0, level TEXT, forfeited INTEGER NOT NULL DEFAULT 0, hands INTEGER NOT NULL DEFAULT 0, hand_points INTEGER NOT NULL DEFAULT 0, best_hand INTEGER, went_out INTEGER NOT NULL DEFAULT 0, deepest_dig INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "placings" VALUES(1,0,1456074443980800021,'Ann',3,19,0,NULL,0,2,19,20,0,0);
INSERT INTO "placings" VALUES(1,1,1456074443980800023,'Bob',1,158,1,NULL,0,2,158,103,1,8);
INSERT INTO "placings" VALUES(1,2,-734530523682149633,'Deleted player',2,88,2,NULL,0,2,88,73,1,5);
INSERT INTO "placings" VALUES(2,0,1456074443980800021,'Ann',1,169,0,NULL,0,1,169,169,1,4);
INSERT INTO "placings" VALUES(2,1,1456074443980800023,'Bob',2,60,1,NULL,0,1,60,60,0,3);
CREATE TABLE ratings (
    board_id INTEGER NOT NULL REFERENCES boards,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (board_id, user_id, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(4,-734530523682149633,1,1025,25);
INSERT INTO "ratings" VALUES(4,1456074443980800021,1,939,-61);
INSERT INTO "ratings" VALUES(4,1456074443980800023,1,1063,63);
CREATE TABLE results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    between_people INTEGER NOT NULL
, number INTEGER NOT NULL DEFAULT 0, season INTEGER NOT NULL DEFAULT 1, voided INTEGER NOT NULL DEFAULT 0, measured INTEGER NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES(1,1456074443980800016,1767225600.0,1,1,1,0,1);
INSERT INTO "results" VALUES(2,1456074443980800016,1767225600.0,1,2,1,1,1);
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800016,2,1767225600.0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT
, removed_at REAL);
INSERT INTO "servers" VALUES(1456074443980800016,'{"version":1,"data":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"pace":"normal","channels":[],"threads":false}}',NULL);
CREATE TABLE standings (
    board_id INTEGER NOT NULL REFERENCES boards,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    hands INTEGER NOT NULL,
    hand_points INTEGER NOT NULL,
    best_hand INTEGER,
    went_out INTEGER NOT NULL,
    deepest_dig INTEGER NOT NULL,
    -- What each order sorts by, with `wins`.
    rating INTEGER NOT NULL,
    rate_order REAL NOT NULL,
    hand_order INTEGER NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(4,-734530523682149633,'Deleted player',1,0,88,-1,0,2.57172621701873573831e+01,8.0582242228023783781e+00,2,88,73,1,5,1025,-2.0,73);
INSERT INTO "standings" VALUES(4,1456074443980800021,'Ann',1,0,19,-1,0,2.14136891490632166315e+01,8.0582242228023783781e+00,2,19,20,0,0,939,-2.0,20);
INSERT INTO "standings" VALUES(4,1456074443980800023,'Bob',1,1,158,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,158,103,1,8,1063,-1.0,103);
INSERT INTO "standings" VALUES(5,-734530523682149633,'Deleted player',1,0,88,-1,0,2.57172621701873573831e+01,8.0582242228023783781e+00,2,88,73,1,5,1025,-2.0,73);
INSERT INTO "standings" VALUES(5,1456074443980800021,'Ann',1,0,19,-1,0,2.14136891490632166315e+01,8.0582242228023783781e+00,2,19,20,0,0,939,-2.0,20);
INSERT INTO "standings" VALUES(5,1456074443980800023,'Bob',1,1,158,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,158,103,1,8,1063,-1.0,103);
INSERT INTO "standings" VALUES(6,-734530523682149633,'Deleted player',1,0,88,-1,0,2.57172621701873573831e+01,8.0582242228023783781e+00,2,88,73,1,5,1025,-2.0,73);
INSERT INTO "standings" VALUES(6,1456074443980800021,'Ann',1,0,19,-1,0,2.14136891490632166315e+01,8.0582242228023783781e+00,2,19,20,0,0,939,-2.0,20);
INSERT INTO "standings" VALUES(6,1456074443980800023,'Bob',1,1,158,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,158,103,1,8,1063,-1.0,103);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'damaged')),
    deadline REAL,
    document TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null},{"name":"Deleted player","user_id":-734530523682149633,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"rematch_of":null,"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4d 7d","6d 8d 9d Jd Js",""],"stock":"2h 7c Qd As 3d 10d Ks Jc","pile":"5d Qc Qs","melds":[{"cards":"8h 9h 10h Jh Qh","owners":[1,0,1,1,1]},{"cards":"2c 2d 2s","owners":[2,2,2]},{"cards":"3h 4h 5h 6h 7h","owners":[1,1,1,1,2]},{"cards":"3s 4s 5s 6s 7s 8s 9s 10s","owners":[2,2,2,1,0,2,1,2]},{"cards":"3c 4c 5c 6c","owners":[1,0,0,0]},{"cards":"Kc Kd Kh","owners":[2,2,2]},{"cards":"Ac Ad Ah","owners":[1,1,1]},{"cards":"8c 9c 10c","owners":[1,1,1]}],"melded":[0,1,2],"scores":[19,158,88],"turn":2,"phase":"game_over","winners":[1],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 2s",""],[0,"draw",""],[0,"discard 3h",""],[1,"draw",""],[1,"meld 10h Jh Qh",""],[1,"discard 2c",""],[2,"take 3","2s 3h 2c"],[2,"meld 2c 2d 2s",""],[2,"discard 3h",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard Kd",""],[2,"take 1","Kd"],[2,"discard 6h",""],[0,"draw",""],[0,"discard 10c",""],[1,"take 4","3h 3s 6h 10c"],[1,"meld 3h 4h 5h 6h",""],[1,"discard 3s",""],[2,"draw",""],[2,"discard 4s",""],[0,"draw",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 3c",""],[2,"take 4","3s 4s Ad 3c"],[2,"meld 3s 4s 5s",""],[2,"discard 3c",""],[0,"draw",""],[0,"meld 4c 5c 6c",""],[0,"discard 8h",""],[1,"draw",""],[1,"layoff 6s on 4",""],[1,"discard 10c",""],[2,"draw",""],[2,"discard Jd",""],[0,"draw",""],[0,"layoff 7s on 4",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard 9s",""],[2,"draw",""],[2,"layoff 8s on 4",""],[2,"discard Ah",""],[0,"draw",""],[0,"discard 6d",""],[1,"take 8","3c 8h 10c Jd Qc 9s Ah 6d"],[1,"layoff 3c on 5",""],[1,"layoff 9s on 4",""],[1,"discard 8h",""],[2,"draw",""],[2,"meld Kc Kd Kh",""],[2,"discard Ad",""],[0,"draw",""],[0,"layoff 9h on 1",""],[0,"discard 9d",""],[1,"draw",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff 7h on 3",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard 8d",""],[1,"take 6","8h Ad 9d Qc 9c 8d"],[1,"layoff 8h on 1",""],[1,"meld Ac Ad Ah",""],[1,"meld 8c 9c 10c",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff 10s on 4",""],[2,"discard Qs",""]]},"checkpoint":null,"revision":7,"step":122,"notice":2,"reminded":false,"calls_until":null,"discard_unseen":false}}');
INSERT INTO "tables" VALUES(2,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null}],"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"rematch_of":null,"closing":null,"state":{"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Jc Qc"],"stock":"8c 7c 9d 2s 10c 3s 3h Jh 8d Kh 10d 3c 3d jk Ks","pile":"Kc 7d Qh Jd 9c","melds":[{"cards":"6s 7s 8s 9s 10s Js Qs","owners":[1,1,1,1,0,0,0]},{"cards":"5c 5h 5s 5d","owners":[1,1,1,0]},{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"jk=Jd Qd Kd","owners":[0,0,0]},{"cards":"6c 6d 6h","owners":[0,0,0]},{"cards":"7h 8h 9h 10h","owners":[0,0,0,1]},{"cards":"2c 2d 2h","owners":[1,1,1]},{"cards":"4c 4d 4s 4h","owners":[0,0,0,1]}],"melded":[0,1],"scores":[169,60],"turn":0,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"meld 6s 7s 8s 9s",""],[1,"meld 5c 5h 5s",""],[1,"discard 2h",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"layoff 5d on 2",""],[0,"meld jk=Jd Qd Kd",""],[0,"discard 6h",""],[1,"draw",""],[1,"layoff Ad on 3",""],[1,"discard Kc",""],[0,"draw",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 6c",""],[0,"take 4","6h Kc 2d 6c"],[0,"meld 6c 6d 6h",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 7h",""],[0,"take 1","7h"],[0,"meld 7h 8h 9h",""],[0,"discard Kc",""],[1,"take 3","2h 2d Kc"],[1,"meld 2c 2d 2h",""],[1,"layoff 10h on 6",""],[1,"discard Qh",""],[0,"draw",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard Kc",""],[0,"take 4","4c Qh 9c Kc"],[0,"meld 4c 4d 4s",""],[0,"discard Kc",""],[1,"draw",""],[1,"layoff 4h on 8",""],[1,"discard 7d",""],[0,"draw",""],[0,"layoff 10s on 1",""],[0,"layoff Js on 1",""],[0,"discard Qh",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"layoff Qs on 1",""],[0,"discard 9c",""]]},"checkpoint":null,"revision":4,"step":48,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false}}');
INSERT INTO "tables" VALUES(3,1456074443980800016,1456074443980800019,'playing',1767225720.0,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"pace":"normal","hints":false,"rematch_of":null,"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"hands":["3c 7c 10c Qc Kc 4d Qd 5h 3s 5s 8s","Ac 4c 5c Ad 5d 3h 7h 8h 10h As 2s 4s Ks"],"stock":"10d 8d 2h 8c Ah Jd 4h 6h Jh 9c 9s 7d 9h Jc 2c 2d Qh 7s 9d Js Kd Kh 10s Qs","pile":"3d","melds":[{"cards":"6c 6d 6s","owners":[0,0,0]}],"melded":[0],"scores":[0,0],"turn":0,"phase":"play","winners":[],"seed":3,"dealer":1,"hand_number":1,"drawn":"Qd","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 6c 6d 6s",""]]},"checkpoint":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"hands":["3c 6c 7c 10c Qc Kc 4d 6d Qd 5h 3s 5s 6s 8s","Ac 4c 5c Ad 5d 3h 7h 8h 10h As 2s 4s Ks"],"stock":"10d 8d 2h 8c Ah Jd 4h 6h Jh 9c 9s 7d 9h Jc 2c 2d Qh 7s 9d Js Kd Kh 10s Qs","pile":"3d","melds":[],"melded":[],"scores":[0,0],"turn":0,"phase":"play","winners":[],"seed":3,"dealer":1,"hand_number":1,"drawn":"Qd","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""]]},"revision":5,"step":3,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false}}');
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen REAL NOT NULL
);
INSERT INTO "uptime" VALUES(1,1767225600.0);
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE UNIQUE INDEX results_by_number ON results (guild_id, number);
CREATE INDEX results_to_measure ON results (table_id) WHERE NOT measured;
CREATE INDEX placings_by_person ON placings (user_id, table_id, side, place);
CREATE INDEX placings_of_computers ON placings (table_id, level, side, place) WHERE level IS NOT NULL;
CREATE UNIQUE INDEX one_board_per_period ON boards (guild_id, period, state) WHERE state != 'retired';
CREATE INDEX boards_to_tend ON boards (state) WHERE state != 'live';
CREATE VIEW periods AS
    SELECT guild_id, number, 'all' AS period FROM results WHERE between_people
    UNION ALL
    SELECT guild_id, number, 'season ' || season FROM results WHERE between_people
    UNION ALL
    SELECT guild_id, number, strftime('month %Y-%m', CAST(finished_at AS INTEGER), 'unixepoch')
    FROM results WHERE between_people;
CREATE INDEX standings_by_person ON standings (user_id);
CREATE INDEX standings_by_rating ON standings (board_id, rating DESC);
CREATE INDEX standings_by_wins ON standings (board_id, wins DESC, rating DESC);
CREATE INDEX standings_by_rate ON standings (board_id, rate_order DESC, rating DESC);
CREATE INDEX standings_by_hand ON standings (board_id, hand_order DESC, rating DESC);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_cut_short ON tables (id) WHERE status IN ('closed', 'damaged');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('boards',6);
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
