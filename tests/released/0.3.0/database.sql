-- Written by the bot, as tests/released/capture.py played it. Never edit it.
PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,  -- 'all', 'season 2' or 'month 2026-12'
    state TEXT NOT NULL CHECK (state IN ('live', 'building', 'retired')),
    first_game INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    counted_to INTEGER NOT NULL
, against TEXT NOT NULL DEFAULT 'people');
INSERT INTO "boards" VALUES(4,1456074443980800016,'all','live',1,11,11,'people');
INSERT INTO "boards" VALUES(5,1456074443980800016,'season 1','live',1,3,3,'people');
INSERT INTO "boards" VALUES(6,1456074443980800016,'month 2026-01','live',1,4,4,'people');
INSERT INTO "boards" VALUES(7,1456074443980800016,'season 2','live',4,11,11,'people');
INSERT INTO "boards" VALUES(8,1456074443980800016,'month 2026-02','live',5,11,11,'people');
CREATE TABLE daily_deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,  -- such as '2026-12-31'
    ends_at REAL NOT NULL,
    seed TEXT NOT NULL,  -- in hexadecimal
    settled INTEGER NOT NULL DEFAULT 0,  -- the day is over, and any podium is out
    UNIQUE (guild_id, day)
);
INSERT INTO "daily_deals" VALUES(1,1456074443980800016,'2026-02-01',1769958000.0,'c',1);
INSERT INTO "daily_deals" VALUES(2,1456074443980800016,'2026-02-02',1770044400.0,'d',0);
CREATE TABLE daily_entries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    deal_id INTEGER NOT NULL REFERENCES daily_deals ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    margin INTEGER,  -- NULL unless the hand was played out
    -- A hash of the person and the deal, kept until the deal is settled. It outlasts the deletion
    -- of their data, which would otherwise be a way to try again.
    ticket TEXT,
    UNIQUE (deal_id, ticket)
);
INSERT INTO "daily_entries" VALUES(13,1,1456074443980800041,'Kit',-47,NULL);
INSERT INTO "daily_entries" VALUES(14,2,1456074443980800041,'Kit',30,'029686e237e6a183c6944c56dced8ce36b1589ff34e93e98b8c6636ac060c196');
INSERT INTO "daily_entries" VALUES(15,2,1456074443980800035,'Hal',NULL,'51caa086234fbf223d4e2cf48b8feaad009c47a55f797b8eda1e013e42d07c1c');
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document TEXT
);
INSERT INTO "deliveries" VALUES(15,'{"version":2,"data":{"table":null,"reminder":null,"dms":{},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"","places":{"1456074443980800035":"channel"},"told_end":[],"news":0,"dm_news":{},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(16,'{"version":2,"data":{"table":{"channel_id":1456074443980800060,"message_id":1467551871664128084,"edition":2,"fingerprint":"3 81954 1083475746 4 False [0]","is_plain":false},"reminder":null,"dms":{"1456074443980800029":{"channel_id":1456074443980800052,"message_id":1467551871664128092,"edition":1,"fingerprint":"off","is_plain":false},"1456074443980800031":{"channel_id":1456074443980800053,"message_id":1467551871664128105,"edition":1,"fingerprint":"table 3 1083475746 False 81954 False","is_plain":false}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"turn 2","places":{"1456074443980800029":"channel"},"told_end":[],"news":2,"dm_news":{"1456074443980800029":2,"1456074443980800031":2},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(17,'{"version":2,"data":{"table":{"channel_id":1456074443980800061,"message_id":1467551997493248001,"edition":3,"fingerprint":"3 245852 1536205067 2 True []","is_plain":false},"reminder":null,"dms":{"1456074443980800033":{"channel_id":1456074443980800054,"message_id":1467551997493248009,"edition":1,"fingerprint":"spare 1 1754879172","is_plain":false},"1456074443980800031":{"channel_id":1456074443980800053,"message_id":1467551997493248022,"edition":1,"fingerprint":"recess 1 1303059744 245852 1536205067 2 True []","is_plain":false}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"turn 2","places":{"1456074443980800033":"channel"},"told_end":[],"news":3,"dm_news":{"1456074443980800033":3,"1456074443980800031":3},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(18,'{"version":2,"data":{"table":null,"reminder":null,"dms":{"1456074443980800037":{"channel_id":1456074443980800056,"message_id":1467552123322368003,"edition":1,"fingerprint":"spare 1 546861250","is_plain":false}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"","places":{"1456074443980800037":"channel"},"told_end":[],"news":0,"dm_news":{},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(19,'{"version":2,"data":{"table":null,"reminder":null,"dms":{"1456074443980800039":{"channel_id":1456074443980800057,"message_id":1467552123322368006,"edition":1,"fingerprint":"table 1 3783886420 False","is_plain":false}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"","places":{"1456074443980800039":"dm"},"told_end":[],"news":0,"dm_news":{},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(21,'{"version":2,"data":{"table":{"channel_id":1456074443980800047,"message_id":1467552249151488006,"edition":0,"fingerprint":"lobby 2 29499428","is_plain":true},"reminder":null,"dms":{},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"","places":{},"told_end":[],"news":0,"dm_news":{},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(22,'{"version":2,"data":{"table":{"channel_id":1456074443980800046,"message_id":1467552374980608186,"edition":14,"fingerprint":"42 176996227 3832193570","is_plain":false},"reminder":null,"dms":{"1456074443980800025":{"channel_id":1456074443980800050,"message_id":1467552374980608190,"edition":2,"fingerprint":"spare 2 1677549633","is_plain":false},"1456074443980800027":{"channel_id":1456074443980800051,"message_id":1467552374980608188,"edition":2,"fingerprint":"spare 2 3566146294","is_plain":false}},"closed_dms":[],"sheets":1,"announced_end":false,"trash":[],"pinged":"","places":{"1456074443980800025":"channel","1456074443980800027":"channel"},"told_end":[],"news":1,"dm_news":{"1456074443980800025":1,"1456074443980800027":1},"unconfirmed":[],"summonses":{}}}');
INSERT INTO "deliveries" VALUES(23,'{"version":2,"data":{"table":{"channel_id":1456074443980800019,"message_id":1467552500809728001,"edition":0,"fingerprint":"lobby 2 29499384","is_plain":false},"reminder":null,"dms":{},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[],"pinged":"","places":{},"told_end":[],"news":2,"dm_news":{},"unconfirmed":[],"summonses":{"rematch":{"channel_id":1456074443980800019,"message_id":1467552500809728002,"edition":0,"fingerprint":"","is_plain":true},"role":{"channel_id":1456074443980800019,"message_id":1467552500809728004,"edition":0,"fingerprint":"","is_plain":true}}}}');
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    document TEXT NOT NULL,  -- the state in which the hand ended
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES(2,1,'{"version":1,"data":{"rules":{"target":100,"jokers":true,"joker_swap":true,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","As 4s 7s 9s","2s 3s"],"stock":"Ah Ad jk 8s 4c 5s 8d 7d Jd 10d 10h 10c 6h 9d Kc","pile":"5c 10s","melds":[{"cards":"Kd Kh jk=K Ks","owners":[0,0,0,0]},{"cards":"Ac 2c 3c","owners":[0,0,0]},{"cards":"2d 3d 4d 5d","owners":[2,2,2,2]},{"cards":"6c 6d 6s","owners":[1,1,1]},{"cards":"2h 3h 4h 5h","owners":[2,2,2,2]},{"cards":"7c 8c 9c","owners":[1,1,1]},{"cards":"Qc Qd Qs Qh","owners":[2,2,2,1]},{"cards":"7h 8h 9h","owners":[2,2,2]},{"cards":"Jc Jh Js","owners":[0,0,0]}],"melded":[0,1,2],"scores":[95,17,77],"turn":0,"phase":"hand_over","winners":[],"seed":1,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[2,"draw",""],[2,"discard 3c",""],[0,"take 3","Kh 2c 3c"],[0,"meld Kd Kh jk=K",""],[0,"meld Ac 2c 3c",""],[0,"discard 3d",""],[1,"draw",""],[1,"discard 5c",""],[2,"take 2","3d 5c"],[2,"meld 2d 3d 4d 5d",""],[2,"discard 5c",""],[0,"draw",""],[0,"discard 4h",""],[1,"draw",""],[1,"meld 6c 6d 6s",""],[1,"discard 8c",""],[2,"draw",""],[2,"discard Jc",""],[0,"draw",""],[0,"layoff Ks on 1",""],[0,"discard 8h",""],[1,"draw",""],[1,"discard Qc",""],[2,"take 5","4h 8c Jc 8h Qc"],[2,"meld 3h 4h 5h",""],[2,"discard 8c",""],[0,"draw",""],[0,"discard As",""],[1,"draw",""],[1,"discard Qd",""],[2,"draw",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard 7c",""],[1,"take 5","8c As Qd 9c 7c"],[1,"meld 7c 8c 9c",""],[1,"discard Qd",""],[2,"draw",""],[2,"layoff 2h on 5",""],[2,"discard Jc",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard 9h",""],[2,"take 4","Qd Jc 3s 9h"],[2,"meld Qc Qd Qs",""],[2,"discard Jc",""],[0,"draw",""],[0,"discard 7h",""],[1,"draw",""],[1,"layoff Qh on 7",""],[1,"discard Jh",""],[2,"take 2","7h Jh"],[2,"meld 7h 8h 9h",""],[2,"discard Jh",""],[0,"take 2","Jc Jh"],[0,"meld Jc Jh Js",""],[0,"discard 10s",""]]}}');
INSERT INTO "hands" VALUES(2,2,'{"version":1,"data":{"rules":{"target":100,"jokers":true,"joker_swap":true,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Kc Ad Kd Ah 8h 7s 9s","Qs"],"stock":"2h 7c Qd As 3d 10d Ks Jc 10s 8d 7h Ac","pile":"Qc 8s Js","melds":[{"cards":"6d 7d jk=8d 9d jk=10d Jd","owners":[0,0,2,2,2,2]},{"cards":"9h 10h Jh Qh Kh","owners":[0,1,1,1,2]},{"cards":"5c 5d 5s 5h","owners":[1,1,1,0]},{"cards":"2c 2d 2s","owners":[2,2,2]},{"cards":"4c 4d 4h 4s","owners":[1,1,1,0]},{"cards":"3c 3h 3s","owners":[0,0,0]},{"cards":"6c 6h 6s","owners":[2,2,2]},{"cards":"8c 9c 10c","owners":[1,1,1]}],"melded":[0,1,2],"scores":[135,27,150],"turn":0,"phase":"game_over","winners":[2],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"meld 9d jk=10d Jd",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard 10c",""],[1,"draw",""],[1,"meld 10h Jh Qh",""],[1,"discard 2c",""],[2,"draw",""],[2,"discard 5c",""],[0,"draw",""],[0,"discard Ad",""],[1,"take 6","5d 9c 10c 2c 5c Ad"],[1,"meld 5c 5d 5s",""],[1,"discard 2c",""],[2,"draw",""],[2,"layoff jk=8d on 1",""],[2,"discard Kc",""],[0,"draw",""],[0,"layoff 7d on 1",""],[0,"layoff 5h on 3",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 6c",""],[2,"take 4","2c Kc 2d 6c"],[2,"meld 2c 2d 2s",""],[2,"discard 6c",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard 9c",""],[2,"draw",""],[2,"discard 3c",""],[0,"draw",""],[0,"discard 4c",""],[1,"take 4","4d 9c 3c 4c"],[1,"meld 4c 4d 4h",""],[1,"discard 3c",""],[2,"draw",""],[2,"discard Kc",""],[0,"take 2","3c Kc"],[0,"meld 3c 3h 3s",""],[0,"layoff 4s on 5",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 9c",""],[2,"take 3","6c Kc 9c"],[2,"meld 6c 6h 6s",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard 8c",""],[2,"draw",""],[2,"discard Kc",""],[0,"draw",""],[0,"layoff 6d on 1",""],[0,"discard 7s",""],[1,"take 5","9c Qc 8c Kc 7s"],[1,"meld 8c 9c 10c",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff Kh on 2",""],[2,"discard 8s",""],[0,"draw",""],[0,"layoff 9h on 2",""],[0,"discard Js",""]]}}');
INSERT INTO "hands" VALUES(3,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","10s"],"stock":"8c 7c 9d 2s 10c 3s 3h Jh 8d Kh 10d 3c 3d","pile":"10h","melds":[{"cards":"4s 5s 6s 7s 8s","owners":[0,1,1,1,1]},{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"9c 9h 9s","owners":[0,0,0]},{"cards":"4c 5c 6c","owners":[0,0,0]},{"cards":"4d 5d 6d 7d","owners":[0,0,0,1]},{"cards":"2c 2d 2h","owners":[1,1,1]},{"cards":"Jc Jd Js","owners":[0,0,0]},{"cards":"Qc Qd Qh Qs","owners":[1,1,1,0]},{"cards":"4h 5h 6h 7h 8h","owners":[0,0,0,1,0]},{"cards":"Kc Kd Ks","owners":[1,1,1]}],"melded":[0,1],"scores":[169,111],"turn":0,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"meld 5s 6s 7s 8s",""],[1,"discard 5c",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"meld 9c 9h 9s",""],[0,"discard 2d",""],[1,"draw",""],[1,"layoff Ad on 2",""],[1,"discard 6c",""],[0,"take 4","4c 5c 2d 6c"],[0,"meld 4c 5c 6c",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 4d 5d 6d",""],[0,"discard Qd",""],[1,"take 3","2d 2c Qd"],[1,"meld 2c 2d 2h",""],[1,"discard Jc",""],[0,"draw",""],[0,"discard Jd",""],[1,"draw",""],[1,"layoff 7d on 5",""],[1,"discard Kc",""],[0,"take 3","Jc Jd Kc"],[0,"meld Jc Jd Js",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard Qd",""],[0,"draw",""],[0,"discard Qc",""],[1,"take 2","Qd Qc"],[1,"meld Qc Qd Qh",""],[1,"discard 4h",""],[0,"draw",""],[0,"layoff Qs on 8",""],[0,"discard Kd",""],[1,"draw",""],[1,"discard 5h",""],[0,"take 3","4h Kd 5h"],[0,"meld 4h 5h 6h",""],[0,"discard Kd",""],[1,"take 2","Kc Kd"],[1,"meld Kc Kd Ks",""],[1,"layoff 7h on 9",""],[1,"discard 10h",""],[0,"draw",""],[0,"layoff 8h on 9",""],[0,"layoff 4s on 1",""]]}}');
INSERT INTO "hands" VALUES(4,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":true},"hands":["3s 7s","3h 5s","","5h 7h 9h 2s 4s"],"stock":"2h 8c Ah Jd 4h 6h","pile":"6s","melds":[{"cards":"2c 3c 4c 5c 6c 7c","owners":[1,1,1,1,0,0]},{"cards":"Ac Ad As","owners":[1,1,1]},{"cards":"2d 3d 4d 5d 6d 7d","owners":[0,2,0,0,0,0]},{"cards":"8d 8h 8s","owners":[2,2,2]},{"cards":"Qc Qd Qh Qs","owners":[2,2,2,3]},{"cards":"10c 10d 10h 10s","owners":[3,3,3,0]},{"cards":"Kc Kd Ks Kh","owners":[1,1,1,2]},{"cards":"Jc Jh Js","owners":[1,1,1]},{"cards":"9c 9d 9s","owners":[2,2,2]}],"melded":[0,1,2,3],"scores":[131,124,131,124],"turn":2,"phase":"game_over","winners":[0,2],"seed":3,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 7c",""],[3,"draw",""],[3,"discard 4c",""],[0,"draw",""],[0,"discard 3c",""],[1,"take 2","4c 3c"],[1,"meld 3c 4c 5c",""],[1,"meld Ac Ad As",""],[1,"discard 3h",""],[2,"draw",""],[2,"discard Qc",""],[3,"draw",""],[3,"discard 5d",""],[0,"take 4","7c 3h Qc 5d"],[0,"layoff 6c 7c on 1",""],[0,"meld 4d 5d 6d",""],[0,"discard 10c",""],[1,"draw",""],[1,"discard 8h",""],[2,"take 3","8d 10c 8h"],[2,"meld 8d 8h 8s",""],[2,"layoff 3d on 3",""],[2,"discard 10c",""],[3,"draw",""],[3,"discard 9d",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard Qh",""],[2,"take 2","Qc Qh"],[2,"meld Qc Qd Qh",""],[2,"discard 5h",""],[3,"take 3","10c 9d 5h"],[3,"meld 10c 10d 10h",""],[3,"layoff Qs on 5",""],[3,"discard 9d",""],[0,"draw",""],[0,"layoff 10s on 6",""],[0,"layoff 2d on 3",""],[0,"discard Kc",""],[1,"draw",""],[1,"layoff 2c on 1",""],[1,"discard Js",""],[2,"draw",""],[2,"discard Jc",""],[3,"draw",""],[3,"discard Kd",""],[0,"draw",""],[0,"layoff 7d on 3",""],[0,"discard 3h",""],[1,"take 5","Kc Js Jc Kd 3h"],[1,"meld Kc Kd Ks",""],[1,"discard Jc",""],[2,"draw",""],[2,"layoff Kh on 7",""],[2,"discard 5s",""],[3,"draw",""],[3,"discard 9c",""],[0,"draw",""],[0,"discard Jh",""],[1,"take 4","Jc 5s 9c Jh"],[1,"meld Jc Jh Js",""],[1,"discard 9c",""],[2,"take 2","9d 9c"],[2,"meld 9c 9d 9s",""],[2,"discard 6s",""]]}}');
INSERT INTO "hands" VALUES(5,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"hands":["","8s Js"],"stock":"10s 3d Jh As 6c 6h 7c","pile":"Qs Ad 2d Qh 9s","melds":[{"cards":"Ac 2c 3c 4c 5c","owners":[1,1,1,1,0]},{"cards":"8c 9c 10c Jc Qc","owners":[0,1,1,1,0]},{"cards":"Kc Kh Ks Kd","owners":[0,0,0,1]},{"cards":"4d 5d 6d 7d 8d","owners":[0,0,0,0,0]},{"cards":"Ah 2h 3h 4h 5h","owners":[0,0,0,0,1]},{"cards":"9d 10d Jd Qd","owners":[0,0,0,0]},{"cards":"7h 8h 9h 10h","owners":[1,1,1,1]},{"cards":"2s 3s 4s 5s 6s 7s","owners":[1,1,1,1,1,0]}],"melded":[0,1],"scores":[135,95],"turn":0,"phase":"game_over","winners":[0],"seed":4,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard Ac",""],[0,"draw",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"discard 8c",""],[1,"take 4","Ac Ad 2c 8c"],[1,"meld Ac 2c 3c",""],[1,"discard 8c",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"meld 9c 10c Jc",""],[1,"discard Kc",""],[0,"take 3","8c 4d Kc"],[0,"layoff 8c on 2",""],[0,"meld Kc Kh Ks",""],[0,"discard 4d",""],[1,"draw",""],[1,"layoff Kd on 3",""],[1,"layoff 4c on 1",""],[1,"discard Ad",""],[0,"take 3","5c 4d Ad"],[0,"layoff 5c on 1",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 6d",""],[0,"draw",""],[0,"layoff Qc on 2",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard 2h",""],[0,"take 3","6d 4d 2h"],[0,"meld 4d 5d 6d 7d",""],[0,"meld 2h 3h 4h",""],[0,"discard 9d",""],[1,"draw",""],[1,"layoff 5h on 5",""],[1,"discard 10d",""],[0,"take 2","9d 10d"],[0,"meld 9d 10d Jd Qd",""],[0,"discard 8h",""],[1,"draw",""],[1,"discard 2d",""],[0,"draw",""],[0,"layoff 8d on 4",""],[0,"discard 10h",""],[1,"take 3","8h 2d 10h"],[1,"meld 7h 8h 9h 10h",""],[1,"discard 2d",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard Qh",""],[0,"draw",""],[0,"discard 6s",""],[1,"take 3","3s Qh 6s"],[1,"meld 2s 3s 4s 5s 6s",""],[1,"discard Qh",""],[0,"draw",""],[0,"layoff Ah on 5",""],[0,"layoff 7s on 8",""],[0,"discard 9s",""]]}}');
INSERT INTO "hands" VALUES(6,1,'{"version":1,"data":{"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Js","","9c Jc Kc Jh","6h 7h 9h Kh"],"stock":"Qh Ks","pile":"Qc 8h Qs","melds":[{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"3c 3d 3s 3h","owners":[2,2,2,3]},{"cards":"2c 2d 2h 2s","owners":[0,0,0,0]},{"cards":"4c 4d 4h 4s","owners":[3,3,3,3]},{"cards":"5c 5d 5s 5h","owners":[1,1,1,2]},{"cards":"6d 7d 8d 9d","owners":[0,0,0,2]},{"cards":"10c 10h 10s 10d","owners":[0,0,0,1]},{"cards":"Jd Qd Kd","owners":[0,0,0]},{"cards":"6s 7s 8s 9s","owners":[2,1,1,1]},{"cards":"6c 7c 8c","owners":[3,3,3]}],"melded":[0,1,2,3],"scores":[124,64,-10,8],"turn":1,"phase":"hand_over","winners":[],"seed":5,"dealer":3,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"discard 2c",""],[1,"draw",""],[1,"discard Ac",""],[2,"draw",""],[2,"discard 5c",""],[3,"draw",""],[3,"discard Qd",""],[0,"take 5","As 2c Ac 5c Qd"],[0,"meld Ac Ah As",""],[0,"discard 2c",""],[1,"draw",""],[1,"discard 3c",""],[2,"take 1","3c"],[2,"meld 3c 3d 3s",""],[2,"discard 2h",""],[3,"draw",""],[3,"layoff 3h on 2",""],[3,"discard 6d",""],[0,"take 3","2c 2h 6d"],[0,"meld 2c 2d 2h",""],[0,"discard 4c",""],[1,"draw",""],[1,"discard 4d",""],[2,"draw",""],[2,"discard 4h",""],[3,"take 3","4c 4d 4h"],[3,"meld 4c 4d 4h",""],[3,"discard 5s",""],[0,"draw",""],[0,"discard 5c",""],[1,"take 2","5s 5c"],[1,"meld 5c 5d 5s",""],[1,"discard 8d",""],[2,"draw",""],[2,"layoff 5h on 5",""],[2,"discard 10s",""],[3,"draw",""],[3,"discard 10h",""],[0,"take 3","8d 10s 10h"],[0,"meld 6d 7d 8d",""],[0,"meld 10c 10h 10s",""],[0,"discard 8c",""],[1,"draw",""],[1,"layoff 10d on 7",""],[1,"discard Jd",""],[2,"draw",""],[2,"discard Kh",""],[3,"draw",""],[3,"layoff 4s on 4",""],[3,"discard Js",""],[0,"take 3","Jd Kh Js"],[0,"meld Jd Qd Kd",""],[0,"discard 6h",""],[1,"draw",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff 9d on 6",""],[2,"discard 6s",""],[3,"draw",""],[3,"discard Kc",""],[0,"draw",""],[0,"layoff 2s on 3",""],[0,"discard Kh",""],[1,"draw",""],[1,"meld 7s 8s 9s",""],[1,"discard Jh",""],[2,"take 4","6s Kc Kh Jh"],[2,"layoff 6s on 9",""],[2,"discard Kh",""],[3,"take 4","8c 6h Qc Kh"],[3,"meld 6c 7c 8c",""],[3,"discard Qc",""],[0,"draw",""],[0,"discard 8h",""],[1,"draw",""],[1,"layoff Ad on 1",""],[1,"discard Qs",""]]}}');
INSERT INTO "hands" VALUES(6,2,'{"version":1,"data":{"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","8h Qh 3s Qs","Ac 3c Kc 2d","2c 5s 9s"],"stock":"5c 5h 7h As Ks 3h Kh 3d 10c 7s Qc 10s 2s","pile":"Ah 9h 2h 5d 10h 8s","melds":[{"cards":"6c 6d 6s 6h","owners":[2,2,2,0]},{"cards":"4d 4h 4s 4c","owners":[3,3,3,0]},{"cards":"7c 8c 9c","owners":[3,3,3]},{"cards":"7d 8d 9d 10d Jd Qd Kd Ad","owners":[1,1,0,0,0,0,1,0]},{"cards":"Jc Jh Js","owners":[1,1,1]}],"melded":[0,1,2,3],"scores":[188,88,-22,28],"turn":0,"phase":"hand_over","winners":[],"seed":5,"dealer":0,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 4d",""],[2,"draw",""],[2,"meld 6c 6d 6s",""],[2,"discard 7c",""],[3,"take 3","4s 4d 7c"],[3,"meld 4d 4h 4s",""],[3,"meld 7c 8c 9c",""],[3,"discard Ah",""],[0,"draw",""],[0,"meld 9d 10d Jd",""],[0,"layoff 6h on 1",""],[0,"layoff 4c on 2",""],[0,"discard 9h",""],[1,"draw",""],[1,"layoff 8d on 4",""],[1,"layoff 7d on 4",""],[1,"discard Kd",""],[2,"draw",""],[2,"discard Js",""],[3,"draw",""],[3,"discard Jc",""],[0,"draw",""],[0,"layoff Qd on 4",""],[0,"discard 3s",""],[1,"take 4","Kd Js Jc 3s"],[1,"layoff Kd on 4",""],[1,"meld Jc Jh Js",""],[1,"discard 2h",""],[2,"draw",""],[2,"discard 5d",""],[3,"draw",""],[3,"discard 10h",""],[0,"draw",""],[0,"layoff Ad on 4",""],[0,"discard 8s",""]]}}');
INSERT INTO "hands" VALUES(6,3,'{"version":1,"data":{"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["8s Js","","Jc","5s"],"stock":"8c 10s Ks 9s 5c","pile":"Kd 10c 10d Kc 8h Jd 8d","melds":[{"cards":"Ac 2c 3c 4c","owners":[2,1,1,1]},{"cards":"10h Jh Qh Kh Ah","owners":[0,1,0,0,0]},{"cards":"6c 6d 6s 6h","owners":[1,1,1,2]},{"cards":"Qc Qd Qs","owners":[1,1,1]},{"cards":"2h 3h 4h 5h","owners":[0,3,3,3]},{"cards":"9c 9d 9h","owners":[3,3,3]},{"cards":"Ad 2d 3d 4d 5d","owners":[3,2,2,2,2]},{"cards":"7c 7d 7s 7h","owners":[0,0,0,1]},{"cards":"As 2s 3s 4s","owners":[0,0,0,1]}],"melded":[0,1,2,3],"scores":[258,166,3,77],"turn":1,"phase":"game_over","winners":[0],"seed":5,"dealer":1,"hand_number":3,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 2c",""],[3,"draw",""],[3,"discard Qs",""],[0,"draw",""],[0,"discard 3c",""],[1,"take 3","2c Qs 3c"],[1,"meld 2c 3c 4c",""],[1,"discard Ah",""],[2,"draw",""],[2,"layoff Ac on 1",""],[2,"discard Qc",""],[3,"draw",""],[3,"discard 10c",""],[0,"take 3","Ah Qc 10c"],[0,"meld Qh Kh Ah",""],[0,"discard 10c",""],[1,"draw",""],[1,"layoff Jh on 2",""],[1,"discard 6c",""],[2,"draw",""],[2,"discard Qd",""],[3,"draw",""],[3,"discard 6d",""],[0,"draw",""],[0,"layoff 10h on 2",""],[0,"discard Qc",""],[1,"take 4","6c Qd 6d Qc"],[1,"meld 6c 6d 6s",""],[1,"meld Qc Qd Qs",""],[1,"discard 4h",""],[2,"draw",""],[2,"layoff 6h on 3",""],[2,"discard 9c",""],[3,"take 2","4h 9c"],[3,"meld 3h 4h 5h",""],[3,"meld 9c 9d 9h",""],[3,"discard 10d",""],[0,"draw",""],[0,"layoff 2h on 5",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 7c",""],[2,"draw",""],[2,"meld 2d 3d 4d 5d",""],[2,"discard As",""],[3,"draw",""],[3,"discard 8h",""],[0,"take 3","7c As 8h"],[0,"meld 7c 7d 7s",""],[0,"discard 8h",""],[1,"draw",""],[1,"layoff 7h on 8",""],[1,"discard 2s",""],[2,"draw",""],[2,"discard Jd",""],[3,"draw",""],[3,"layoff Ad on 7",""],[3,"discard 3s",""],[0,"take 3","2s Jd 3s"],[0,"meld As 2s 3s",""],[0,"discard Jd",""],[1,"draw",""],[1,"layoff 4s on 9",""],[1,"discard 8d",""]]}}');
INSERT INTO "hands" VALUES(13,1,'{"version":1,"data":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["2c Jc",""],"stock":"Ad 6h Qh 10d","pile":"2d 2h Qd Jd Qc 2s","melds":[{"cards":"5c 5d 5s 5h","owners":[0,0,0,0]},{"cards":"Kc Kd Kh Ks","owners":[1,1,1,0]},{"cards":"6s 7s 8s 9s 10s Js Qs","owners":[1,1,0,1,1,1,1]},{"cards":"7h 8h 9h 10h Jh","owners":[0,0,0,1,0]},{"cards":"6d 7d 8d 9d","owners":[0,1,1,1]},{"cards":"4d 4h 4s 4c","owners":[1,1,1,0]},{"cards":"6c 7c 8c 9c 10c","owners":[0,1,1,1,1]},{"cards":"3d 3h 3s 3c","owners":[1,1,1,0]},{"cards":"Ac Ah As","owners":[0,0,0]}],"melded":[0,1],"scores":[124,171],"turn":1,"phase":"hand_over","winners":[],"seed":12,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 5c 5d 5s",""],[0,"discard Js",""],[1,"take 1","Js"],[1,"meld Kc Kd Kh",""],[1,"meld 9s 10s Js",""],[1,"discard 2d",""],[0,"draw",""],[0,"discard 7s",""],[1,"take 1","7s"],[1,"discard 4c",""],[0,"draw",""],[0,"layoff Ks on 2",""],[0,"discard 10h",""],[1,"draw",""],[1,"discard 3s",""],[0,"draw",""],[0,"meld 7h 8h 9h",""],[0,"discard 4h",""],[1,"take 3","10h 3s 4h"],[1,"layoff 10h on 4",""],[1,"discard 3s",""],[0,"draw",""],[0,"discard Ah",""],[1,"draw",""],[1,"layoff Qs on 3",""],[1,"discard Qc",""],[0,"draw",""],[0,"discard Qd",""],[1,"draw",""],[1,"discard 7s",""],[0,"draw",""],[0,"layoff Jh on 4",""],[0,"discard 9d",""],[1,"take 1","9d"],[1,"discard 2h",""],[0,"draw",""],[0,"layoff 8s on 3",""],[0,"discard 8d",""],[1,"take 3","7s 2h 8d"],[1,"layoff 7s on 3",""],[1,"meld 7d 8d 9d",""],[1,"layoff 6s on 3",""],[1,"discard 2h",""],[0,"draw",""],[0,"layoff 6d on 5",""],[0,"layoff 5h on 1",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard 4s",""],[1,"take 3","4d Jd 4s"],[1,"meld 4d 4h 4s",""],[1,"discard 6c",""],[0,"take 7","4c 3s Ah Qc Qd 2h 6c"],[0,"layoff 4c on 6",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard 3d",""],[0,"draw",""],[0,"discard 2h",""],[1,"take 5","8c 2d 3s 3d 2h"],[1,"meld 7c 8c 9c",""],[1,"discard 2d",""],[0,"draw",""],[0,"layoff 6c on 7",""],[0,"discard 3h",""],[1,"take 1","3h"],[1,"meld 3d 3h 3s",""],[1,"discard 2h",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"layoff 3c on 8",""],[0,"discard Qd",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"layoff 10c on 7",""],[1,"discard 2s",""]]}}');
INSERT INTO "hands" VALUES(14,1,'{"version":1,"data":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","4d 5d Jd"],"stock":"Js 6d 7c 4h Kd Jc Ad 3s Qd 4s 8c 9c","pile":"3h Jh 3d","melds":[{"cards":"10d 10h 10s 10c","owners":[0,0,0,0]},{"cards":"Ac Ah As","owners":[0,0,0]},{"cards":"7d 8d 9d","owners":[0,0,0]},{"cards":"Kc Kh Ks","owners":[1,1,1]},{"cards":"2c 2d 2s 2h","owners":[0,0,0,1]},{"cards":"Qc Qh Qs","owners":[1,1,1]},{"cards":"5s 6s 7s 8s 9s","owners":[1,1,1,1,1]},{"cards":"3c 4c 5c 6c","owners":[0,0,0,0]},{"cards":"5h 6h 7h 8h 9h","owners":[0,1,1,1,1]}],"melded":[0,1],"scores":[138,108],"turn":0,"phase":"hand_over","winners":[],"seed":13,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 10d 10h 10s",""],[0,"discard Ks",""],[1,"take 1","Ks"],[1,"discard 2d",""],[0,"take 2","As 2d"],[0,"meld Ac Ah As",""],[0,"discard Qs",""],[1,"take 1","Qs"],[1,"discard 3h",""],[0,"draw",""],[0,"discard 6s",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 7d 8d 9d",""],[0,"discard 2s",""],[1,"draw",""],[1,"meld Kc Kh Ks",""],[1,"discard 4d",""],[0,"take 3","2c 2s 4d"],[0,"meld 2c 2d 2s",""],[0,"discard Qh",""],[1,"take 1","Qh"],[1,"meld Qc Qh Qs",""],[1,"discard 3c",""],[0,"draw",""],[0,"discard 7s",""],[1,"take 3","6s 3c 7s"],[1,"meld 5s 6s 7s 8s 9s",""],[1,"discard 3c",""],[0,"draw",""],[0,"meld 4c 5c 6c",""],[0,"discard 6h",""],[1,"draw",""],[1,"layoff 2h on 5",""],[1,"discard 9h",""],[0,"take 3","3c 6h 9h"],[0,"layoff 3c on 8",""],[0,"discard 9h",""],[1,"draw",""],[1,"discard 7h",""],[0,"draw",""],[0,"layoff 10c on 1",""],[0,"discard 6h",""],[1,"draw",""],[1,"discard Jh",""],[0,"draw",""],[0,"discard 4d",""],[1,"take 5","9h 7h 6h Jh 4d"],[1,"meld 6h 7h 8h 9h",""],[1,"discard Jh",""],[0,"draw",""],[0,"layoff 5h on 9",""],[0,"discard 3d",""]]}}');
INSERT INTO "hands" VALUES(22,1,'{"version":1,"data":{"rules":{"target":300,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Ah 6h 4s 7s"],"stock":"6s 3s 7h 9s 10c Qd 4d 3h 5d 6c 4h As 8h 4c 9c","pile":"3c 8c 7c 3d Ad Kd 8s","melds":[{"cards":"10s Js Qs Ks","owners":[0,0,0,0]},{"cards":"9h 10h Jh Qh Kh","owners":[0,0,0,1,0]},{"cards":"2c 2d 2s 2h","owners":[0,0,0,1]},{"cards":"Jc Qc Kc Ac","owners":[1,1,1,1]},{"cards":"5c 5h 5s","owners":[1,1,1]},{"cards":"6d 7d 8d 9d 10d Jd","owners":[0,0,0,0,0,0]}],"melded":[0,1],"scores":[135,40],"turn":0,"phase":"hand_over","winners":[],"seed":18,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 10s Js Qs Ks",""],[0,"meld 9h 10h Jh",""],[0,"meld 2c 2d 2s",""],[0,"discard Ad",""],[1,"draw",""],[1,"meld Jc Qc Kc Ac",""],[1,"meld 5c 5h 5s",""],[1,"discard 3c",""],[0,"draw",""],[0,"discard 10d",""],[1,"draw",""],[1,"discard 7c",""],[0,"take 5","9d Ad 3c 10d 7c"],[0,"meld 9d 10d Jd",""],[0,"discard 3c",""],[1,"draw",""],[1,"layoff 2h on 3",""],[1,"discard 8c",""],[0,"draw",""],[0,"layoff 8d on 6",""],[0,"discard 7c",""],[1,"draw",""],[1,"discard 3d",""],[0,"draw",""],[0,"layoff 7d on 6",""],[0,"discard Ad",""],[1,"draw",""],[1,"layoff Qh on 2",""],[1,"discard Kd",""],[0,"draw",""],[0,"layoff Kh on 2",""],[0,"layoff 6d on 6",""],[0,"discard 8s",""]]}}');
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    last_table INTEGER NOT NULL,  -- the newest at the time: a seat at a later one shows a return
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE invitations (
    user_id INTEGER NOT NULL,
    sender_id INTEGER NOT NULL,
    sent_at REAL NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0,
    overtaken INTEGER NOT NULL DEFAULT 0  -- by someone else's declining the same challenge
);
INSERT INTO "invitations" VALUES(1456074443980800027,1456074443980800037,1769962122.0,0,1);
INSERT INTO "invitations" VALUES(1456074443980800039,1456074443980800037,1769962122.0,1,0);
INSERT INTO "invitations" VALUES(1456074443980800033,1456074443980800029,1769962122.0,0,0);
INSERT INTO "invitations" VALUES(1456074443980800023,1456074443980800021,1769962182.0,0,0);
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL, chosen_by TEXT
    CHECK (chosen_by IN ('person', 'clock', 'stand_in', 'computer')),  -- in move notation, or 'deal' or 'undo'
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(2,1,0,'deal','person');
INSERT INTO "moves" VALUES(2,2,1,'draw','person');
INSERT INTO "moves" VALUES(2,3,1,'discard 2c','person');
INSERT INTO "moves" VALUES(2,4,2,'draw','person');
INSERT INTO "moves" VALUES(2,5,2,'discard 3c','person');
INSERT INTO "moves" VALUES(2,6,0,'take 3','person');
INSERT INTO "moves" VALUES(2,7,0,'meld Kd Kh jk=K','person');
INSERT INTO "moves" VALUES(2,8,0,'meld Ac 2c 3c','person');
INSERT INTO "moves" VALUES(2,9,0,'discard 3d','person');
INSERT INTO "moves" VALUES(2,10,1,'draw','person');
INSERT INTO "moves" VALUES(2,11,1,'discard 5c','person');
INSERT INTO "moves" VALUES(2,12,2,'take 2','person');
INSERT INTO "moves" VALUES(2,13,2,'meld 2d 3d 4d 5d','person');
INSERT INTO "moves" VALUES(2,14,2,'discard 5c','person');
INSERT INTO "moves" VALUES(2,15,0,'draw','person');
INSERT INTO "moves" VALUES(2,16,0,'discard 4h','person');
INSERT INTO "moves" VALUES(2,17,1,'draw','person');
INSERT INTO "moves" VALUES(2,18,1,'meld 6c 6d 6s','person');
INSERT INTO "moves" VALUES(2,19,1,'discard 8c','person');
INSERT INTO "moves" VALUES(2,20,2,'draw','person');
INSERT INTO "moves" VALUES(2,21,2,'discard Jc','person');
INSERT INTO "moves" VALUES(2,22,0,'draw','person');
INSERT INTO "moves" VALUES(2,23,0,'layoff Ks on 1','person');
INSERT INTO "moves" VALUES(2,24,0,'discard 8h','person');
INSERT INTO "moves" VALUES(2,25,1,'draw','person');
INSERT INTO "moves" VALUES(2,26,1,'discard Qc','person');
INSERT INTO "moves" VALUES(2,27,2,'take 5','person');
INSERT INTO "moves" VALUES(2,28,2,'meld 3h 4h 5h','person');
INSERT INTO "moves" VALUES(2,29,2,'discard 8c','person');
INSERT INTO "moves" VALUES(2,30,0,'draw','person');
INSERT INTO "moves" VALUES(2,31,0,'discard As','person');
INSERT INTO "moves" VALUES(2,32,1,'draw','person');
INSERT INTO "moves" VALUES(2,33,1,'discard Qd','person');
INSERT INTO "moves" VALUES(2,34,2,'draw','person');
INSERT INTO "moves" VALUES(2,35,2,'discard 9c','person');
INSERT INTO "moves" VALUES(2,36,0,'draw','person');
INSERT INTO "moves" VALUES(2,37,0,'discard 7c','person');
INSERT INTO "moves" VALUES(2,38,1,'take 5','person');
INSERT INTO "moves" VALUES(2,39,1,'meld 7c 8c 9c','person');
INSERT INTO "moves" VALUES(2,40,1,'discard Qd','person');
INSERT INTO "moves" VALUES(2,41,2,'draw','person');
INSERT INTO "moves" VALUES(2,42,2,'layoff 2h on 5','person');
INSERT INTO "moves" VALUES(2,43,2,'discard Jc','person');
INSERT INTO "moves" VALUES(2,44,0,'draw','person');
INSERT INTO "moves" VALUES(2,45,0,'discard 3s','person');
INSERT INTO "moves" VALUES(2,46,1,'draw','person');
INSERT INTO "moves" VALUES(2,47,1,'discard 9h','person');
INSERT INTO "moves" VALUES(2,48,2,'take 4','person');
INSERT INTO "moves" VALUES(2,49,2,'meld Qc Qd Qs','person');
INSERT INTO "moves" VALUES(2,50,2,'discard Jc','person');
INSERT INTO "moves" VALUES(2,51,0,'draw','person');
INSERT INTO "moves" VALUES(2,52,0,'discard 7h','person');
INSERT INTO "moves" VALUES(2,53,1,'draw','person');
INSERT INTO "moves" VALUES(2,54,1,'layoff Qh on 7','person');
INSERT INTO "moves" VALUES(2,55,1,'discard Jh','person');
INSERT INTO "moves" VALUES(2,56,2,'take 2','person');
INSERT INTO "moves" VALUES(2,57,2,'meld 7h 8h 9h','person');
INSERT INTO "moves" VALUES(2,58,2,'discard Jh','person');
INSERT INTO "moves" VALUES(2,59,0,'take 2','person');
INSERT INTO "moves" VALUES(2,60,0,'meld Jc Jh Js','person');
INSERT INTO "moves" VALUES(2,61,0,'discard 10s','person');
INSERT INTO "moves" VALUES(2,62,1,'deal','clock');
INSERT INTO "moves" VALUES(2,63,2,'draw','person');
INSERT INTO "moves" VALUES(2,64,2,'meld 9d jk=10d Jd','person');
INSERT INTO "moves" VALUES(2,65,2,'discard 9c','person');
INSERT INTO "moves" VALUES(2,66,0,'draw','person');
INSERT INTO "moves" VALUES(2,67,0,'discard 10c','person');
INSERT INTO "moves" VALUES(2,68,1,'draw','person');
INSERT INTO "moves" VALUES(2,69,1,'meld 10h Jh Qh','person');
INSERT INTO "moves" VALUES(2,70,1,'discard 2c','person');
INSERT INTO "moves" VALUES(2,71,2,'draw','person');
INSERT INTO "moves" VALUES(2,72,2,'discard 5c','person');
INSERT INTO "moves" VALUES(2,73,0,'draw','person');
INSERT INTO "moves" VALUES(2,74,0,'discard Ad','person');
INSERT INTO "moves" VALUES(2,75,1,'take 6','person');
INSERT INTO "moves" VALUES(2,76,1,'meld 5c 5d 5s','person');
INSERT INTO "moves" VALUES(2,77,1,'discard 2c','person');
INSERT INTO "moves" VALUES(2,78,2,'draw','person');
INSERT INTO "moves" VALUES(2,79,2,'layoff jk=8d on 1','person');
INSERT INTO "moves" VALUES(2,80,2,'discard Kc','person');
INSERT INTO "moves" VALUES(2,81,0,'draw','person');
INSERT INTO "moves" VALUES(2,82,0,'layoff 7d on 1','person');
INSERT INTO "moves" VALUES(2,83,0,'layoff 5h on 3','person');
INSERT INTO "moves" VALUES(2,84,0,'discard 2d','person');
INSERT INTO "moves" VALUES(2,85,1,'draw','person');
INSERT INTO "moves" VALUES(2,86,1,'discard 6c','person');
INSERT INTO "moves" VALUES(2,87,2,'take 4','person');
INSERT INTO "moves" VALUES(2,88,2,'meld 2c 2d 2s','person');
INSERT INTO "moves" VALUES(2,89,2,'discard 6c','person');
INSERT INTO "moves" VALUES(2,90,0,'draw','person');
INSERT INTO "moves" VALUES(2,91,0,'discard 4d','person');
INSERT INTO "moves" VALUES(2,92,1,'draw','person');
INSERT INTO "moves" VALUES(2,93,1,'discard 9c','person');
INSERT INTO "moves" VALUES(2,94,2,'draw','person');
INSERT INTO "moves" VALUES(2,95,2,'discard 3c','person');
INSERT INTO "moves" VALUES(2,96,0,'draw','person');
INSERT INTO "moves" VALUES(2,97,0,'discard 4c','person');
INSERT INTO "moves" VALUES(2,98,1,'take 4','person');
INSERT INTO "moves" VALUES(2,99,1,'meld 4c 4d 4h','person');
INSERT INTO "moves" VALUES(2,100,1,'discard 3c','person');
INSERT INTO "moves" VALUES(2,101,2,'draw','person');
INSERT INTO "moves" VALUES(2,102,2,'discard Kc','person');
INSERT INTO "moves" VALUES(2,103,0,'take 2','person');
INSERT INTO "moves" VALUES(2,104,0,'meld 3c 3h 3s','person');
INSERT INTO "moves" VALUES(2,105,0,'layoff 4s on 5','person');
INSERT INTO "moves" VALUES(2,106,0,'discard Kc','person');
INSERT INTO "moves" VALUES(2,107,1,'draw','person');
INSERT INTO "moves" VALUES(2,108,1,'discard 9c','person');
INSERT INTO "moves" VALUES(2,109,2,'take 3','person');
INSERT INTO "moves" VALUES(2,110,2,'meld 6c 6h 6s','person');
INSERT INTO "moves" VALUES(2,111,2,'discard 9c','person');
INSERT INTO "moves" VALUES(2,112,0,'draw','person');
INSERT INTO "moves" VALUES(2,113,0,'discard Qc','person');
INSERT INTO "moves" VALUES(2,114,1,'draw','person');
INSERT INTO "moves" VALUES(2,115,1,'discard 8c','person');
INSERT INTO "moves" VALUES(2,116,2,'draw','person');
INSERT INTO "moves" VALUES(2,117,2,'discard Kc','person');
INSERT INTO "moves" VALUES(2,118,0,'draw','person');
INSERT INTO "moves" VALUES(2,119,0,'layoff 6d on 1','person');
INSERT INTO "moves" VALUES(2,120,0,'discard 7s','person');
INSERT INTO "moves" VALUES(2,121,1,'take 5','person');
INSERT INTO "moves" VALUES(2,122,1,'meld 8c 9c 10c','person');
INSERT INTO "moves" VALUES(2,123,1,'discard Qc','person');
INSERT INTO "moves" VALUES(2,124,2,'draw','person');
INSERT INTO "moves" VALUES(2,125,2,'layoff Kh on 2','person');
INSERT INTO "moves" VALUES(2,126,2,'discard 8s','person');
INSERT INTO "moves" VALUES(2,127,0,'draw','person');
INSERT INTO "moves" VALUES(2,128,0,'layoff 9h on 2','person');
INSERT INTO "moves" VALUES(2,129,0,'discard Js','person');
INSERT INTO "moves" VALUES(3,1,0,'deal','person');
INSERT INTO "moves" VALUES(3,2,1,'draw','person');
INSERT INTO "moves" VALUES(3,3,1,'meld 5s 6s 7s 8s','person');
INSERT INTO "moves" VALUES(3,4,1,'discard 5c','person');
INSERT INTO "moves" VALUES(3,5,0,'draw','person');
INSERT INTO "moves" VALUES(3,6,0,'meld Ac Ah As','person');
INSERT INTO "moves" VALUES(3,7,0,'meld 9c 9h 9s','person');
INSERT INTO "moves" VALUES(3,8,0,'discard 2d','person');
INSERT INTO "moves" VALUES(3,9,1,'draw','person');
INSERT INTO "moves" VALUES(3,10,1,'layoff Ad on 2','person');
INSERT INTO "moves" VALUES(3,11,1,'discard 6c','person');
INSERT INTO "moves" VALUES(3,12,0,'take 4','person');
INSERT INTO "moves" VALUES(3,13,0,'meld 4c 5c 6c','person');
INSERT INTO "moves" VALUES(3,14,0,'discard 2d','person');
INSERT INTO "moves" VALUES(3,15,1,'draw','person');
INSERT INTO "moves" VALUES(3,16,1,'discard 2c','person');
INSERT INTO "moves" VALUES(3,17,0,'draw','person');
INSERT INTO "moves" VALUES(3,18,0,'meld 4d 5d 6d','person');
INSERT INTO "moves" VALUES(3,19,0,'discard Qd','person');
INSERT INTO "moves" VALUES(3,20,1,'take 3','person');
INSERT INTO "moves" VALUES(3,21,1,'meld 2c 2d 2h','person');
INSERT INTO "moves" VALUES(3,22,1,'discard Jc','person');
INSERT INTO "moves" VALUES(3,23,0,'draw','person');
INSERT INTO "moves" VALUES(3,24,0,'discard Jd','person');
INSERT INTO "moves" VALUES(3,25,1,'draw','person');
INSERT INTO "moves" VALUES(3,26,1,'layoff 7d on 5','person');
INSERT INTO "moves" VALUES(3,27,1,'discard Kc','person');
INSERT INTO "moves" VALUES(3,28,0,'take 3','person');
INSERT INTO "moves" VALUES(3,29,0,'meld Jc Jd Js','person');
INSERT INTO "moves" VALUES(3,30,0,'discard Kc','person');
INSERT INTO "moves" VALUES(3,31,1,'draw','person');
INSERT INTO "moves" VALUES(3,32,1,'discard Qd','person');
INSERT INTO "moves" VALUES(3,33,0,'draw','person');
INSERT INTO "moves" VALUES(3,34,0,'discard Qc','person');
INSERT INTO "moves" VALUES(3,35,1,'take 2','person');
INSERT INTO "moves" VALUES(3,36,1,'meld Qc Qd Qh','person');
INSERT INTO "moves" VALUES(3,37,1,'discard 4h','person');
INSERT INTO "moves" VALUES(3,38,0,'draw','person');
INSERT INTO "moves" VALUES(3,39,0,'layoff Qs on 8','person');
INSERT INTO "moves" VALUES(3,40,0,'discard Kd','person');
INSERT INTO "moves" VALUES(3,41,1,'draw','person');
INSERT INTO "moves" VALUES(3,42,1,'discard 5h','person');
INSERT INTO "moves" VALUES(3,43,0,'take 3','person');
INSERT INTO "moves" VALUES(3,44,0,'meld 4h 5h 6h','person');
INSERT INTO "moves" VALUES(3,45,0,'discard Kd','person');
INSERT INTO "moves" VALUES(3,46,1,'take 2','person');
INSERT INTO "moves" VALUES(3,47,1,'meld Kc Kd Ks','person');
INSERT INTO "moves" VALUES(3,48,1,'layoff 7h on 9','person');
INSERT INTO "moves" VALUES(3,49,1,'discard 10h','person');
INSERT INTO "moves" VALUES(3,50,0,'draw','person');
INSERT INTO "moves" VALUES(3,51,0,'layoff 8h on 9','person');
INSERT INTO "moves" VALUES(3,52,0,'layoff 4s on 1','person');
INSERT INTO "moves" VALUES(4,1,1,'deal','person');
INSERT INTO "moves" VALUES(4,2,2,'draw','person');
INSERT INTO "moves" VALUES(4,3,2,'discard 7c','person');
INSERT INTO "moves" VALUES(4,4,3,'draw','person');
INSERT INTO "moves" VALUES(4,5,3,'discard 4c','person');
INSERT INTO "moves" VALUES(4,6,0,'draw','person');
INSERT INTO "moves" VALUES(4,7,0,'discard 3c','person');
INSERT INTO "moves" VALUES(4,8,1,'take 2','person');
INSERT INTO "moves" VALUES(4,9,1,'meld 3c 4c 5c','person');
INSERT INTO "moves" VALUES(4,10,1,'meld Ac Ad As','person');
INSERT INTO "moves" VALUES(4,11,1,'discard 3h','person');
INSERT INTO "moves" VALUES(4,12,2,'draw','person');
INSERT INTO "moves" VALUES(4,13,2,'discard Qc','person');
INSERT INTO "moves" VALUES(4,14,3,'draw','person');
INSERT INTO "moves" VALUES(4,15,3,'discard 5d','person');
INSERT INTO "moves" VALUES(4,16,0,'take 4','person');
INSERT INTO "moves" VALUES(4,17,0,'layoff 6c 7c on 1','person');
INSERT INTO "moves" VALUES(4,18,0,'meld 4d 5d 6d','person');
INSERT INTO "moves" VALUES(4,19,0,'discard 10c','person');
INSERT INTO "moves" VALUES(4,20,1,'draw','person');
INSERT INTO "moves" VALUES(4,21,1,'discard 8h','person');
INSERT INTO "moves" VALUES(4,22,2,'take 3','person');
INSERT INTO "moves" VALUES(4,23,2,'meld 8d 8h 8s','person');
INSERT INTO "moves" VALUES(4,24,2,'layoff 3d on 3','person');
INSERT INTO "moves" VALUES(4,25,2,'discard 10c','person');
INSERT INTO "moves" VALUES(4,26,3,'draw','person');
INSERT INTO "moves" VALUES(4,27,3,'discard 9d','person');
INSERT INTO "moves" VALUES(4,28,0,'draw','person');
INSERT INTO "moves" VALUES(4,29,0,'discard Qc','person');
INSERT INTO "moves" VALUES(4,30,1,'draw','person');
INSERT INTO "moves" VALUES(4,31,1,'discard Qh','person');
INSERT INTO "moves" VALUES(4,32,2,'take 2','person');
INSERT INTO "moves" VALUES(4,33,2,'meld Qc Qd Qh','person');
INSERT INTO "moves" VALUES(4,34,2,'discard 5h','person');
INSERT INTO "moves" VALUES(4,35,3,'take 3','person');
INSERT INTO "moves" VALUES(4,36,3,'meld 10c 10d 10h','person');
INSERT INTO "moves" VALUES(4,37,3,'layoff Qs on 5','person');
INSERT INTO "moves" VALUES(4,38,3,'discard 9d','person');
INSERT INTO "moves" VALUES(4,39,0,'draw','person');
INSERT INTO "moves" VALUES(4,40,0,'layoff 10s on 6','person');
INSERT INTO "moves" VALUES(4,41,0,'layoff 2d on 3','person');
INSERT INTO "moves" VALUES(4,42,0,'discard Kc','person');
INSERT INTO "moves" VALUES(4,43,1,'draw','person');
INSERT INTO "moves" VALUES(4,44,1,'layoff 2c on 1','person');
INSERT INTO "moves" VALUES(4,45,1,'discard Js','person');
INSERT INTO "moves" VALUES(4,46,2,'draw','person');
INSERT INTO "moves" VALUES(4,47,2,'discard Jc','person');
INSERT INTO "moves" VALUES(4,48,3,'draw','person');
INSERT INTO "moves" VALUES(4,49,3,'discard Kd','person');
INSERT INTO "moves" VALUES(4,50,0,'draw','person');
INSERT INTO "moves" VALUES(4,51,0,'layoff 7d on 3','person');
INSERT INTO "moves" VALUES(4,52,0,'discard 3h','person');
INSERT INTO "moves" VALUES(4,53,1,'take 5','person');
INSERT INTO "moves" VALUES(4,54,1,'meld Kc Kd Ks','person');
INSERT INTO "moves" VALUES(4,55,1,'discard Jc','person');
INSERT INTO "moves" VALUES(4,56,2,'draw','person');
INSERT INTO "moves" VALUES(4,57,2,'layoff Kh on 7','person');
INSERT INTO "moves" VALUES(4,58,2,'discard 5s','person');
INSERT INTO "moves" VALUES(4,59,3,'draw','person');
INSERT INTO "moves" VALUES(4,60,3,'discard 9c','person');
INSERT INTO "moves" VALUES(4,61,0,'draw','person');
INSERT INTO "moves" VALUES(4,62,0,'discard Jh','person');
INSERT INTO "moves" VALUES(4,63,1,'take 4','person');
INSERT INTO "moves" VALUES(4,64,1,'meld Jc Jh Js','person');
INSERT INTO "moves" VALUES(4,65,1,'discard 9c','person');
INSERT INTO "moves" VALUES(4,66,2,'take 2','person');
INSERT INTO "moves" VALUES(4,67,2,'meld 9c 9d 9s','person');
INSERT INTO "moves" VALUES(4,68,2,'discard 6s','person');
INSERT INTO "moves" VALUES(5,1,1,'deal','person');
INSERT INTO "moves" VALUES(5,2,0,'draw','person');
INSERT INTO "moves" VALUES(5,3,0,'discard 5c','person');
INSERT INTO "moves" VALUES(5,4,1,'draw','person');
INSERT INTO "moves" VALUES(5,5,1,'discard Ac','person');
INSERT INTO "moves" VALUES(5,6,0,'draw','person');
INSERT INTO "moves" VALUES(5,7,0,'discard Ad','person');
INSERT INTO "moves" VALUES(5,8,1,'draw','person');
INSERT INTO "moves" VALUES(5,9,1,'discard 2c','person');
INSERT INTO "moves" VALUES(5,10,0,'draw','person');
INSERT INTO "moves" VALUES(5,11,0,'discard 8c','person');
INSERT INTO "moves" VALUES(5,12,1,'take 4','person');
INSERT INTO "moves" VALUES(5,13,1,'meld Ac 2c 3c','person');
INSERT INTO "moves" VALUES(5,14,1,'discard 8c','person');
INSERT INTO "moves" VALUES(5,15,0,'draw','person');
INSERT INTO "moves" VALUES(5,16,0,'discard 4d','person');
INSERT INTO "moves" VALUES(5,17,1,'draw','person');
INSERT INTO "moves" VALUES(5,18,1,'meld 9c 10c Jc','person');
INSERT INTO "moves" VALUES(5,19,1,'discard Kc','person');
INSERT INTO "moves" VALUES(5,20,0,'take 3','person');
INSERT INTO "moves" VALUES(5,21,0,'layoff 8c on 2','person');
INSERT INTO "moves" VALUES(5,22,0,'meld Kc Kh Ks','person');
INSERT INTO "moves" VALUES(5,23,0,'discard 4d','person');
INSERT INTO "moves" VALUES(5,24,1,'draw','person');
INSERT INTO "moves" VALUES(5,25,1,'layoff Kd on 3','person');
INSERT INTO "moves" VALUES(5,26,1,'layoff 4c on 1','person');
INSERT INTO "moves" VALUES(5,27,1,'discard Ad','person');
INSERT INTO "moves" VALUES(5,28,0,'take 3','person');
INSERT INTO "moves" VALUES(5,29,0,'layoff 5c on 1','person');
INSERT INTO "moves" VALUES(5,30,0,'discard Ad','person');
INSERT INTO "moves" VALUES(5,31,1,'draw','person');
INSERT INTO "moves" VALUES(5,32,1,'discard 6d','person');
INSERT INTO "moves" VALUES(5,33,0,'draw','person');
INSERT INTO "moves" VALUES(5,34,0,'layoff Qc on 2','person');
INSERT INTO "moves" VALUES(5,35,0,'discard 4d','person');
INSERT INTO "moves" VALUES(5,36,1,'draw','person');
INSERT INTO "moves" VALUES(5,37,1,'discard 2h','person');
INSERT INTO "moves" VALUES(5,38,0,'take 3','person');
INSERT INTO "moves" VALUES(5,39,0,'meld 4d 5d 6d 7d','person');
INSERT INTO "moves" VALUES(5,40,0,'meld 2h 3h 4h','person');
INSERT INTO "moves" VALUES(5,41,0,'discard 9d','person');
INSERT INTO "moves" VALUES(5,42,1,'draw','person');
INSERT INTO "moves" VALUES(5,43,1,'layoff 5h on 5','person');
INSERT INTO "moves" VALUES(5,44,1,'discard 10d','person');
INSERT INTO "moves" VALUES(5,45,0,'take 2','person');
INSERT INTO "moves" VALUES(5,46,0,'meld 9d 10d Jd Qd','person');
INSERT INTO "moves" VALUES(5,47,0,'discard 8h','person');
INSERT INTO "moves" VALUES(5,48,1,'draw','person');
INSERT INTO "moves" VALUES(5,49,1,'discard 2d','person');
INSERT INTO "moves" VALUES(5,50,0,'draw','person');
INSERT INTO "moves" VALUES(5,51,0,'layoff 8d on 4','person');
INSERT INTO "moves" VALUES(5,52,0,'discard 10h','person');
INSERT INTO "moves" VALUES(5,53,1,'take 3','person');
INSERT INTO "moves" VALUES(5,54,1,'meld 7h 8h 9h 10h','person');
INSERT INTO "moves" VALUES(5,55,1,'discard 2d','person');
INSERT INTO "moves" VALUES(5,56,0,'draw','person');
INSERT INTO "moves" VALUES(5,57,0,'discard 3s','person');
INSERT INTO "moves" VALUES(5,58,1,'draw','person');
INSERT INTO "moves" VALUES(5,59,1,'discard Qh','person');
INSERT INTO "moves" VALUES(5,60,0,'draw','person');
INSERT INTO "moves" VALUES(5,61,0,'discard 6s','person');
INSERT INTO "moves" VALUES(5,62,1,'take 3','person');
INSERT INTO "moves" VALUES(5,63,1,'meld 2s 3s 4s 5s 6s','person');
INSERT INTO "moves" VALUES(5,64,1,'discard Qh','person');
INSERT INTO "moves" VALUES(5,65,0,'draw','person');
INSERT INTO "moves" VALUES(5,66,0,'layoff Ah on 5','person');
INSERT INTO "moves" VALUES(5,67,0,'layoff 7s on 8','person');
INSERT INTO "moves" VALUES(5,68,0,'discard 9s','person');
INSERT INTO "moves" VALUES(6,1,3,'deal','person');
INSERT INTO "moves" VALUES(6,2,0,'draw','person');
INSERT INTO "moves" VALUES(6,3,0,'discard 2c','person');
INSERT INTO "moves" VALUES(6,4,1,'draw','person');
INSERT INTO "moves" VALUES(6,5,1,'discard Ac','person');
INSERT INTO "moves" VALUES(6,6,2,'draw','computer');
INSERT INTO "moves" VALUES(6,7,2,'discard 5c','computer');
INSERT INTO "moves" VALUES(6,8,3,'draw','computer');
INSERT INTO "moves" VALUES(6,9,3,'discard Qd','computer');
INSERT INTO "moves" VALUES(6,10,0,'take 5','person');
INSERT INTO "moves" VALUES(6,11,0,'meld Ac Ah As','person');
INSERT INTO "moves" VALUES(6,12,0,'discard 2c','person');
INSERT INTO "moves" VALUES(6,13,1,'draw','person');
INSERT INTO "moves" VALUES(6,14,1,'discard 3c','person');
INSERT INTO "moves" VALUES(6,15,2,'take 1','computer');
INSERT INTO "moves" VALUES(6,16,2,'meld 3c 3d 3s','computer');
INSERT INTO "moves" VALUES(6,17,2,'discard 2h','computer');
INSERT INTO "moves" VALUES(6,18,3,'draw','computer');
INSERT INTO "moves" VALUES(6,19,3,'layoff 3h on 2','computer');
INSERT INTO "moves" VALUES(6,20,3,'discard 6d','computer');
INSERT INTO "moves" VALUES(6,21,0,'take 3','person');
INSERT INTO "moves" VALUES(6,22,0,'meld 2c 2d 2h','person');
INSERT INTO "moves" VALUES(6,23,0,'discard 4c','person');
INSERT INTO "moves" VALUES(6,24,1,'draw','person');
INSERT INTO "moves" VALUES(6,25,1,'discard 4d','person');
INSERT INTO "moves" VALUES(6,26,2,'draw','computer');
INSERT INTO "moves" VALUES(6,27,2,'discard 4h','computer');
INSERT INTO "moves" VALUES(6,28,3,'take 3','computer');
INSERT INTO "moves" VALUES(6,29,3,'meld 4c 4d 4h','computer');
INSERT INTO "moves" VALUES(6,30,3,'discard 5s','computer');
INSERT INTO "moves" VALUES(6,31,0,'draw','person');
INSERT INTO "moves" VALUES(6,32,0,'discard 5c','person');
INSERT INTO "moves" VALUES(6,33,1,'take 2','person');
INSERT INTO "moves" VALUES(6,34,1,'meld 5c 5d 5s','person');
INSERT INTO "moves" VALUES(6,35,1,'discard 8d','person');
INSERT INTO "moves" VALUES(6,36,2,'draw','computer');
INSERT INTO "moves" VALUES(6,37,2,'layoff 5h on 5','computer');
INSERT INTO "moves" VALUES(6,38,2,'discard 10s','computer');
INSERT INTO "moves" VALUES(6,39,3,'draw','computer');
INSERT INTO "moves" VALUES(6,40,3,'discard 10h','computer');
INSERT INTO "moves" VALUES(6,41,0,'take 3','person');
INSERT INTO "moves" VALUES(6,42,0,'meld 6d 7d 8d','person');
INSERT INTO "moves" VALUES(6,43,0,'meld 10c 10h 10s','person');
INSERT INTO "moves" VALUES(6,44,0,'discard 8c','person');
INSERT INTO "moves" VALUES(6,45,1,'draw','person');
INSERT INTO "moves" VALUES(6,46,1,'layoff 10d on 7','person');
INSERT INTO "moves" VALUES(6,47,1,'discard Jd','person');
INSERT INTO "moves" VALUES(6,48,2,'draw','computer');
INSERT INTO "moves" VALUES(6,49,2,'discard Kh','computer');
INSERT INTO "moves" VALUES(6,50,3,'draw','computer');
INSERT INTO "moves" VALUES(6,51,3,'layoff 4s on 4','computer');
INSERT INTO "moves" VALUES(6,52,3,'discard Js','computer');
INSERT INTO "moves" VALUES(6,53,0,'take 3','person');
INSERT INTO "moves" VALUES(6,54,0,'meld Jd Qd Kd','person');
INSERT INTO "moves" VALUES(6,55,0,'discard 6h','person');
INSERT INTO "moves" VALUES(6,56,1,'draw','person');
INSERT INTO "moves" VALUES(6,57,1,'discard Qc','person');
INSERT INTO "moves" VALUES(6,58,2,'draw','computer');
INSERT INTO "moves" VALUES(6,59,2,'layoff 9d on 6','computer');
INSERT INTO "moves" VALUES(6,60,2,'discard 6s','computer');
INSERT INTO "moves" VALUES(6,61,3,'draw','computer');
INSERT INTO "moves" VALUES(6,62,3,'discard Kc','computer');
INSERT INTO "moves" VALUES(6,63,0,'draw','person');
INSERT INTO "moves" VALUES(6,64,0,'layoff 2s on 3','person');
INSERT INTO "moves" VALUES(6,65,0,'discard Kh','person');
INSERT INTO "moves" VALUES(6,66,1,'draw','person');
INSERT INTO "moves" VALUES(6,67,1,'meld 7s 8s 9s','person');
INSERT INTO "moves" VALUES(6,68,1,'discard Jh','person');
INSERT INTO "moves" VALUES(6,69,2,'take 4','computer');
INSERT INTO "moves" VALUES(6,70,2,'layoff 6s on 9','computer');
INSERT INTO "moves" VALUES(6,71,2,'discard Kh','computer');
INSERT INTO "moves" VALUES(6,72,3,'take 4','computer');
INSERT INTO "moves" VALUES(6,73,3,'meld 6c 7c 8c','computer');
INSERT INTO "moves" VALUES(6,74,3,'discard Qc','computer');
INSERT INTO "moves" VALUES(6,75,0,'draw','person');
INSERT INTO "moves" VALUES(6,76,0,'discard 8h','person');
INSERT INTO "moves" VALUES(6,77,1,'draw','person');
INSERT INTO "moves" VALUES(6,78,1,'layoff Ad on 1','person');
INSERT INTO "moves" VALUES(6,79,1,'discard Qs','person');
INSERT INTO "moves" VALUES(6,80,0,'deal','clock');
INSERT INTO "moves" VALUES(6,81,1,'draw','person');
INSERT INTO "moves" VALUES(6,82,1,'discard 4d','person');
INSERT INTO "moves" VALUES(6,83,2,'draw','computer');
INSERT INTO "moves" VALUES(6,84,2,'meld 6c 6d 6s','computer');
INSERT INTO "moves" VALUES(6,85,2,'discard 7c','computer');
INSERT INTO "moves" VALUES(6,86,3,'take 3','computer');
INSERT INTO "moves" VALUES(6,87,3,'meld 4d 4h 4s','computer');
INSERT INTO "moves" VALUES(6,88,3,'meld 7c 8c 9c','computer');
INSERT INTO "moves" VALUES(6,89,3,'discard Ah','computer');
INSERT INTO "moves" VALUES(6,90,0,'draw','person');
INSERT INTO "moves" VALUES(6,91,0,'meld 9d 10d Jd','person');
INSERT INTO "moves" VALUES(6,92,0,'layoff 6h on 1','person');
INSERT INTO "moves" VALUES(6,93,0,'layoff 4c on 2','person');
INSERT INTO "moves" VALUES(6,94,0,'discard 9h','person');
INSERT INTO "moves" VALUES(6,95,1,'draw','person');
INSERT INTO "moves" VALUES(6,96,1,'layoff 8d on 4','person');
INSERT INTO "moves" VALUES(6,97,1,'layoff 7d on 4','person');
INSERT INTO "moves" VALUES(6,98,1,'discard Kd','person');
INSERT INTO "moves" VALUES(6,99,2,'draw','computer');
INSERT INTO "moves" VALUES(6,100,2,'discard Js','computer');
INSERT INTO "moves" VALUES(6,101,3,'draw','computer');
INSERT INTO "moves" VALUES(6,102,3,'discard Jc','computer');
INSERT INTO "moves" VALUES(6,103,0,'draw','person');
INSERT INTO "moves" VALUES(6,104,0,'layoff Qd on 4','person');
INSERT INTO "moves" VALUES(6,105,0,'discard 3s','person');
INSERT INTO "moves" VALUES(6,106,1,'take 4','person');
INSERT INTO "moves" VALUES(6,107,1,'layoff Kd on 4','person');
INSERT INTO "moves" VALUES(6,108,1,'meld Jc Jh Js','person');
INSERT INTO "moves" VALUES(6,109,1,'discard 2h','person');
INSERT INTO "moves" VALUES(6,110,2,'draw','computer');
INSERT INTO "moves" VALUES(6,111,2,'discard 5d','computer');
INSERT INTO "moves" VALUES(6,112,3,'draw','computer');
INSERT INTO "moves" VALUES(6,113,3,'discard 10h','computer');
INSERT INTO "moves" VALUES(6,114,0,'draw','person');
INSERT INTO "moves" VALUES(6,115,0,'layoff Ad on 4','person');
INSERT INTO "moves" VALUES(6,116,0,'discard 8s','person');
INSERT INTO "moves" VALUES(6,117,1,'deal','clock');
INSERT INTO "moves" VALUES(6,118,2,'draw','computer');
INSERT INTO "moves" VALUES(6,119,2,'discard 2c','computer');
INSERT INTO "moves" VALUES(6,120,3,'draw','computer');
INSERT INTO "moves" VALUES(6,121,3,'discard Qs','computer');
INSERT INTO "moves" VALUES(6,122,0,'draw','person');
INSERT INTO "moves" VALUES(6,123,0,'discard 3c','person');
INSERT INTO "moves" VALUES(6,124,1,'take 3','person');
INSERT INTO "moves" VALUES(6,125,1,'meld 2c 3c 4c','person');
INSERT INTO "moves" VALUES(6,126,1,'discard Ah','person');
INSERT INTO "moves" VALUES(6,127,2,'draw','computer');
INSERT INTO "moves" VALUES(6,128,2,'layoff Ac on 1','computer');
INSERT INTO "moves" VALUES(6,129,2,'discard Qc','computer');
INSERT INTO "moves" VALUES(6,130,3,'draw','computer');
INSERT INTO "moves" VALUES(6,131,3,'discard 10c','computer');
INSERT INTO "moves" VALUES(6,132,0,'take 3','person');
INSERT INTO "moves" VALUES(6,133,0,'meld Qh Kh Ah','person');
INSERT INTO "moves" VALUES(6,134,0,'discard 10c','person');
INSERT INTO "moves" VALUES(6,135,1,'draw','person');
INSERT INTO "moves" VALUES(6,136,1,'layoff Jh on 2','person');
INSERT INTO "moves" VALUES(6,137,1,'discard 6c','person');
INSERT INTO "moves" VALUES(6,138,2,'draw','computer');
INSERT INTO "moves" VALUES(6,139,2,'discard Qd','computer');
INSERT INTO "moves" VALUES(6,140,3,'draw','computer');
INSERT INTO "moves" VALUES(6,141,3,'discard 6d','computer');
INSERT INTO "moves" VALUES(6,142,0,'draw','person');
INSERT INTO "moves" VALUES(6,143,0,'layoff 10h on 2','person');
INSERT INTO "moves" VALUES(6,144,0,'discard Qc','person');
INSERT INTO "moves" VALUES(6,145,1,'take 4','person');
INSERT INTO "moves" VALUES(6,146,1,'meld 6c 6d 6s','person');
INSERT INTO "moves" VALUES(6,147,1,'meld Qc Qd Qs','person');
INSERT INTO "moves" VALUES(6,148,1,'discard 4h','person');
INSERT INTO "moves" VALUES(6,149,2,'draw','computer');
INSERT INTO "moves" VALUES(6,150,2,'layoff 6h on 3','computer');
INSERT INTO "moves" VALUES(6,151,2,'discard 9c','computer');
INSERT INTO "moves" VALUES(6,152,3,'take 2','computer');
INSERT INTO "moves" VALUES(6,153,3,'meld 3h 4h 5h','computer');
INSERT INTO "moves" VALUES(6,154,3,'meld 9c 9d 9h','computer');
INSERT INTO "moves" VALUES(6,155,3,'discard 10d','computer');
INSERT INTO "moves" VALUES(6,156,0,'draw','person');
INSERT INTO "moves" VALUES(6,157,0,'layoff 2h on 5','person');
INSERT INTO "moves" VALUES(6,158,0,'discard Kc','person');
INSERT INTO "moves" VALUES(6,159,1,'draw','person');
INSERT INTO "moves" VALUES(6,160,1,'discard 7c','person');
INSERT INTO "moves" VALUES(6,161,2,'draw','computer');
INSERT INTO "moves" VALUES(6,162,2,'meld 2d 3d 4d 5d','computer');
INSERT INTO "moves" VALUES(6,163,2,'discard As','computer');
INSERT INTO "moves" VALUES(6,164,3,'draw','computer');
INSERT INTO "moves" VALUES(6,165,3,'discard 8h','computer');
INSERT INTO "moves" VALUES(6,166,0,'take 3','person');
INSERT INTO "moves" VALUES(6,167,0,'meld 7c 7d 7s','person');
INSERT INTO "moves" VALUES(6,168,0,'discard 8h','person');
INSERT INTO "moves" VALUES(6,169,1,'draw','person');
INSERT INTO "moves" VALUES(6,170,1,'layoff 7h on 8','person');
INSERT INTO "moves" VALUES(6,171,1,'discard 2s','person');
INSERT INTO "moves" VALUES(6,172,2,'draw','computer');
INSERT INTO "moves" VALUES(6,173,2,'discard Jd','computer');
INSERT INTO "moves" VALUES(6,174,3,'draw','computer');
INSERT INTO "moves" VALUES(6,175,3,'layoff Ad on 7','computer');
INSERT INTO "moves" VALUES(6,176,3,'discard 3s','computer');
INSERT INTO "moves" VALUES(6,177,0,'take 3','person');
INSERT INTO "moves" VALUES(6,178,0,'meld As 2s 3s','person');
INSERT INTO "moves" VALUES(6,179,0,'discard Jd','person');
INSERT INTO "moves" VALUES(6,180,1,'draw','person');
INSERT INTO "moves" VALUES(6,181,1,'layoff 4s on 9','person');
INSERT INTO "moves" VALUES(6,182,1,'discard 8d','person');
INSERT INTO "moves" VALUES(7,1,0,'deal','person');
INSERT INTO "moves" VALUES(8,1,1,'deal','person');
INSERT INTO "moves" VALUES(8,2,0,'draw','stand_in');
INSERT INTO "moves" VALUES(8,3,0,'meld 5d 5h 5s','stand_in');
INSERT INTO "moves" VALUES(8,4,0,'discard 8c','stand_in');
INSERT INTO "moves" VALUES(9,1,0,'deal','person');
INSERT INTO "moves" VALUES(10,1,0,'deal','person');
INSERT INTO "moves" VALUES(11,1,0,'deal','person');
INSERT INTO "moves" VALUES(12,1,0,'deal','person');
INSERT INTO "moves" VALUES(13,1,1,'deal','person');
INSERT INTO "moves" VALUES(13,2,0,'draw','person');
INSERT INTO "moves" VALUES(13,3,0,'meld 5c 5d 5s','person');
INSERT INTO "moves" VALUES(13,4,0,'discard Js','person');
INSERT INTO "moves" VALUES(13,5,1,'take 1','computer');
INSERT INTO "moves" VALUES(13,6,1,'meld Kc Kd Kh','computer');
INSERT INTO "moves" VALUES(13,7,1,'meld 9s 10s Js','computer');
INSERT INTO "moves" VALUES(13,8,1,'discard 2d','computer');
INSERT INTO "moves" VALUES(13,9,0,'draw','person');
INSERT INTO "moves" VALUES(13,10,0,'discard 7s','person');
INSERT INTO "moves" VALUES(13,11,1,'take 1','computer');
INSERT INTO "moves" VALUES(13,12,1,'discard 4c','computer');
INSERT INTO "moves" VALUES(13,13,0,'draw','person');
INSERT INTO "moves" VALUES(13,14,0,'layoff Ks on 2','person');
INSERT INTO "moves" VALUES(13,15,0,'discard 10h','person');
INSERT INTO "moves" VALUES(13,16,1,'draw','computer');
INSERT INTO "moves" VALUES(13,17,1,'discard 3s','computer');
INSERT INTO "moves" VALUES(13,18,0,'draw','person');
INSERT INTO "moves" VALUES(13,19,0,'meld 7h 8h 9h','person');
INSERT INTO "moves" VALUES(13,20,0,'discard 4h','person');
INSERT INTO "moves" VALUES(13,21,1,'take 3','computer');
INSERT INTO "moves" VALUES(13,22,1,'layoff 10h on 4','computer');
INSERT INTO "moves" VALUES(13,23,1,'discard 3s','computer');
INSERT INTO "moves" VALUES(13,24,0,'draw','person');
INSERT INTO "moves" VALUES(13,25,0,'discard Ah','person');
INSERT INTO "moves" VALUES(13,26,1,'draw','computer');
INSERT INTO "moves" VALUES(13,27,1,'layoff Qs on 3','computer');
INSERT INTO "moves" VALUES(13,28,1,'discard Qc','computer');
INSERT INTO "moves" VALUES(13,29,0,'draw','person');
INSERT INTO "moves" VALUES(13,30,0,'discard Qd','person');
INSERT INTO "moves" VALUES(13,31,1,'draw','computer');
INSERT INTO "moves" VALUES(13,32,1,'discard 7s','computer');
INSERT INTO "moves" VALUES(13,33,0,'draw','person');
INSERT INTO "moves" VALUES(13,34,0,'layoff Jh on 4','person');
INSERT INTO "moves" VALUES(13,35,0,'discard 9d','person');
INSERT INTO "moves" VALUES(13,36,1,'take 1','computer');
INSERT INTO "moves" VALUES(13,37,1,'discard 2h','computer');
INSERT INTO "moves" VALUES(13,38,0,'draw','person');
INSERT INTO "moves" VALUES(13,39,0,'layoff 8s on 3','person');
INSERT INTO "moves" VALUES(13,40,0,'discard 8d','person');
INSERT INTO "moves" VALUES(13,41,1,'take 3','computer');
INSERT INTO "moves" VALUES(13,42,1,'layoff 7s on 3','computer');
INSERT INTO "moves" VALUES(13,43,1,'meld 7d 8d 9d','computer');
INSERT INTO "moves" VALUES(13,44,1,'layoff 6s on 3','computer');
INSERT INTO "moves" VALUES(13,45,1,'discard 2h','computer');
INSERT INTO "moves" VALUES(13,46,0,'draw','person');
INSERT INTO "moves" VALUES(13,47,0,'layoff 6d on 5','person');
INSERT INTO "moves" VALUES(13,48,0,'layoff 5h on 1','person');
INSERT INTO "moves" VALUES(13,49,0,'discard 4d','person');
INSERT INTO "moves" VALUES(13,50,1,'draw','computer');
INSERT INTO "moves" VALUES(13,51,1,'discard Jd','computer');
INSERT INTO "moves" VALUES(13,52,0,'draw','person');
INSERT INTO "moves" VALUES(13,53,0,'discard 4s','person');
INSERT INTO "moves" VALUES(13,54,1,'take 3','computer');
INSERT INTO "moves" VALUES(13,55,1,'meld 4d 4h 4s','computer');
INSERT INTO "moves" VALUES(13,56,1,'discard 6c','computer');
INSERT INTO "moves" VALUES(13,57,0,'take 7','person');
INSERT INTO "moves" VALUES(13,58,0,'layoff 4c on 6','person');
INSERT INTO "moves" VALUES(13,59,0,'discard 3s','person');
INSERT INTO "moves" VALUES(13,60,1,'draw','computer');
INSERT INTO "moves" VALUES(13,61,1,'discard 3d','computer');
INSERT INTO "moves" VALUES(13,62,0,'draw','person');
INSERT INTO "moves" VALUES(13,63,0,'discard 2h','person');
INSERT INTO "moves" VALUES(13,64,1,'take 5','computer');
INSERT INTO "moves" VALUES(13,65,1,'meld 7c 8c 9c','computer');
INSERT INTO "moves" VALUES(13,66,1,'discard 2d','computer');
INSERT INTO "moves" VALUES(13,67,0,'draw','person');
INSERT INTO "moves" VALUES(13,68,0,'layoff 6c on 7','person');
INSERT INTO "moves" VALUES(13,69,0,'discard 3h','person');
INSERT INTO "moves" VALUES(13,70,1,'take 1','computer');
INSERT INTO "moves" VALUES(13,71,1,'meld 3d 3h 3s','computer');
INSERT INTO "moves" VALUES(13,72,1,'discard 2h','computer');
INSERT INTO "moves" VALUES(13,73,0,'draw','person');
INSERT INTO "moves" VALUES(13,74,0,'meld Ac Ah As','person');
INSERT INTO "moves" VALUES(13,75,0,'layoff 3c on 8','person');
INSERT INTO "moves" VALUES(13,76,0,'discard Qd','person');
INSERT INTO "moves" VALUES(13,77,1,'draw','computer');
INSERT INTO "moves" VALUES(13,78,1,'discard Jd','computer');
INSERT INTO "moves" VALUES(13,79,0,'draw','person');
INSERT INTO "moves" VALUES(13,80,0,'discard Qc','person');
INSERT INTO "moves" VALUES(13,81,1,'draw','computer');
INSERT INTO "moves" VALUES(13,82,1,'layoff 10c on 7','computer');
INSERT INTO "moves" VALUES(13,83,1,'discard 2s','computer');
INSERT INTO "moves" VALUES(14,1,1,'deal','person');
INSERT INTO "moves" VALUES(14,2,0,'draw','person');
INSERT INTO "moves" VALUES(14,3,0,'meld 10d 10h 10s','person');
INSERT INTO "moves" VALUES(14,4,0,'discard Ks','person');
INSERT INTO "moves" VALUES(14,5,1,'take 1','computer');
INSERT INTO "moves" VALUES(14,6,1,'discard 2d','computer');
INSERT INTO "moves" VALUES(14,7,0,'take 2','person');
INSERT INTO "moves" VALUES(14,8,0,'meld Ac Ah As','person');
INSERT INTO "moves" VALUES(14,9,0,'discard Qs','person');
INSERT INTO "moves" VALUES(14,10,1,'take 1','computer');
INSERT INTO "moves" VALUES(14,11,1,'discard 3h','computer');
INSERT INTO "moves" VALUES(14,12,0,'draw','person');
INSERT INTO "moves" VALUES(14,13,0,'discard 6s','person');
INSERT INTO "moves" VALUES(14,14,1,'draw','computer');
INSERT INTO "moves" VALUES(14,15,1,'discard 2c','computer');
INSERT INTO "moves" VALUES(14,16,0,'draw','person');
INSERT INTO "moves" VALUES(14,17,0,'meld 7d 8d 9d','person');
INSERT INTO "moves" VALUES(14,18,0,'discard 2s','person');
INSERT INTO "moves" VALUES(14,19,1,'draw','computer');
INSERT INTO "moves" VALUES(14,20,1,'meld Kc Kh Ks','computer');
INSERT INTO "moves" VALUES(14,21,1,'discard 4d','computer');
INSERT INTO "moves" VALUES(14,22,0,'take 3','person');
INSERT INTO "moves" VALUES(14,23,0,'meld 2c 2d 2s','person');
INSERT INTO "moves" VALUES(14,24,0,'discard Qh','person');
INSERT INTO "moves" VALUES(14,25,1,'take 1','computer');
INSERT INTO "moves" VALUES(14,26,1,'meld Qc Qh Qs','computer');
INSERT INTO "moves" VALUES(14,27,1,'discard 3c','computer');
INSERT INTO "moves" VALUES(14,28,0,'draw','person');
INSERT INTO "moves" VALUES(14,29,0,'discard 7s','person');
INSERT INTO "moves" VALUES(14,30,1,'take 3','computer');
INSERT INTO "moves" VALUES(14,31,1,'meld 5s 6s 7s 8s 9s','computer');
INSERT INTO "moves" VALUES(14,32,1,'discard 3c','computer');
INSERT INTO "moves" VALUES(14,33,0,'draw','person');
INSERT INTO "moves" VALUES(14,34,0,'meld 4c 5c 6c','person');
INSERT INTO "moves" VALUES(14,35,0,'discard 6h','person');
INSERT INTO "moves" VALUES(14,36,1,'draw','computer');
INSERT INTO "moves" VALUES(14,37,1,'layoff 2h on 5','computer');
INSERT INTO "moves" VALUES(14,38,1,'discard 9h','computer');
INSERT INTO "moves" VALUES(14,39,0,'take 3','person');
INSERT INTO "moves" VALUES(14,40,0,'layoff 3c on 8','person');
INSERT INTO "moves" VALUES(14,41,0,'discard 9h','person');
INSERT INTO "moves" VALUES(14,42,1,'draw','computer');
INSERT INTO "moves" VALUES(14,43,1,'discard 7h','computer');
INSERT INTO "moves" VALUES(14,44,0,'draw','person');
INSERT INTO "moves" VALUES(14,45,0,'layoff 10c on 1','person');
INSERT INTO "moves" VALUES(14,46,0,'discard 6h','person');
INSERT INTO "moves" VALUES(14,47,1,'draw','computer');
INSERT INTO "moves" VALUES(14,48,1,'discard Jh','computer');
INSERT INTO "moves" VALUES(14,49,0,'draw','person');
INSERT INTO "moves" VALUES(14,50,0,'discard 4d','person');
INSERT INTO "moves" VALUES(14,51,1,'take 5','computer');
INSERT INTO "moves" VALUES(14,52,1,'meld 6h 7h 8h 9h','computer');
INSERT INTO "moves" VALUES(14,53,1,'discard Jh','computer');
INSERT INTO "moves" VALUES(14,54,0,'draw','person');
INSERT INTO "moves" VALUES(14,55,0,'layoff 5h on 9','person');
INSERT INTO "moves" VALUES(14,56,0,'discard 3d','person');
INSERT INTO "moves" VALUES(15,1,1,'deal','person');
INSERT INTO "moves" VALUES(15,2,0,'draw','person');
INSERT INTO "moves" VALUES(16,1,1,'deal','person');
INSERT INTO "moves" VALUES(16,2,0,'draw','person');
INSERT INTO "moves" VALUES(16,3,0,'discard Kc','person');
INSERT INTO "moves" VALUES(17,1,1,'deal','person');
INSERT INTO "moves" VALUES(17,2,0,'draw','person');
INSERT INTO "moves" VALUES(17,3,0,'discard Qh','person');
INSERT INTO "moves" VALUES(18,1,1,'deal','person');
INSERT INTO "moves" VALUES(18,2,0,'draw','person');
INSERT INTO "moves" VALUES(19,1,1,'deal','person');
INSERT INTO "moves" VALUES(19,2,0,'draw','person');
INSERT INTO "moves" VALUES(22,1,1,'deal','person');
INSERT INTO "moves" VALUES(22,2,0,'draw','person');
INSERT INTO "moves" VALUES(22,3,0,'meld 10s Js Qs Ks','person');
INSERT INTO "moves" VALUES(22,4,0,'meld 9h 10h Jh','person');
INSERT INTO "moves" VALUES(22,5,0,'meld 2c 2d 2s','person');
INSERT INTO "moves" VALUES(22,6,0,'discard Ad','person');
INSERT INTO "moves" VALUES(22,7,1,'draw','person');
INSERT INTO "moves" VALUES(22,8,1,'meld Jc Qc Kc Ac','person');
INSERT INTO "moves" VALUES(22,9,1,'meld 5c 5h 5s','person');
INSERT INTO "moves" VALUES(22,10,1,'discard 3c','person');
INSERT INTO "moves" VALUES(22,11,0,'draw','person');
INSERT INTO "moves" VALUES(22,12,0,'discard 10d','person');
INSERT INTO "moves" VALUES(22,13,1,'draw','person');
INSERT INTO "moves" VALUES(22,14,1,'discard 7c','person');
INSERT INTO "moves" VALUES(22,15,0,'take 5','person');
INSERT INTO "moves" VALUES(22,16,0,'meld 9d 10d Jd','person');
INSERT INTO "moves" VALUES(22,17,0,'discard 3c','person');
INSERT INTO "moves" VALUES(22,18,1,'draw','person');
INSERT INTO "moves" VALUES(22,19,1,'layoff 2h on 3','person');
INSERT INTO "moves" VALUES(22,20,1,'discard 8c','person');
INSERT INTO "moves" VALUES(22,21,0,'draw','person');
INSERT INTO "moves" VALUES(22,22,0,'layoff 8d on 6','person');
INSERT INTO "moves" VALUES(22,23,0,'discard 7c','person');
INSERT INTO "moves" VALUES(22,24,1,'draw','person');
INSERT INTO "moves" VALUES(22,25,1,'discard 3d','person');
INSERT INTO "moves" VALUES(22,26,0,'draw','person');
INSERT INTO "moves" VALUES(22,27,0,'layoff 7d on 6','person');
INSERT INTO "moves" VALUES(22,28,0,'discard Ad','person');
INSERT INTO "moves" VALUES(22,29,1,'draw','person');
INSERT INTO "moves" VALUES(22,30,1,'layoff Qh on 2','person');
INSERT INTO "moves" VALUES(22,31,1,'discard Kd','person');
INSERT INTO "moves" VALUES(22,32,0,'draw','person');
INSERT INTO "moves" VALUES(22,33,0,'layoff Kh on 2','person');
INSERT INTO "moves" VALUES(22,34,0,'layoff 6d on 6','person');
INSERT INTO "moves" VALUES(22,35,0,'discard 8s','person');
INSERT INTO "moves" VALUES(22,36,0,'deal','clock');
INSERT INTO "moves" VALUES(22,37,1,'draw','person');
INSERT INTO "moves" VALUES(22,38,1,'discard 2c','person');
INSERT INTO "moves" VALUES(22,39,0,'draw','person');
INSERT INTO "moves" VALUES(22,40,0,'meld 9c 9h 9s','person');
INSERT INTO "moves" VALUES(22,41,0,'discard 4c','person');
INSERT INTO "moves" VALUES(22,42,1,'take 2','person');
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    preferences TEXT
);
INSERT INTO "people" VALUES(1456074443980800021,1456074443980800048,NULL);
INSERT INTO "people" VALUES(1456074443980800023,1456074443980800049,'{"version":1,"data":{"sort_by_rank":false,"four_colour":true,"text_only":true,"dms_off":false,"pings":"when_slow","challenges_off":false}}');
INSERT INTO "people" VALUES(1456074443980800025,1456074443980800050,NULL);
INSERT INTO "people" VALUES(1456074443980800027,1456074443980800051,'{"version":1,"data":{"sort_by_rank":true,"four_colour":false,"text_only":false,"dms_off":false,"pings":"when_slow","challenges_off":false}}');
INSERT INTO "people" VALUES(1456074443980800029,1456074443980800052,'{"version":1,"data":{"sort_by_rank":false,"four_colour":false,"text_only":false,"dms_off":true,"pings":"when_slow","challenges_off":false}}');
INSERT INTO "people" VALUES(1456074443980800031,1456074443980800053,NULL);
INSERT INTO "people" VALUES(1456074443980800033,1456074443980800054,NULL);
INSERT INTO "people" VALUES(1456074443980800035,1456074443980800055,NULL);
INSERT INTO "people" VALUES(1456074443980800037,1456074443980800056,NULL);
INSERT INTO "people" VALUES(1456074443980800039,1456074443980800057,NULL);
INSERT INTO "people" VALUES(1456074443980800041,1456074443980800058,'{"version":1,"data":{"sort_by_rank":false,"four_colour":false,"text_only":false,"dms_off":false,"pings":"when_slow","challenges_off":true}}');
CREATE TABLE placings (
    table_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    score INTEGER NOT NULL, side INTEGER NOT NULL DEFAULT 0, level TEXT, forfeited INTEGER NOT NULL DEFAULT 0, hands INTEGER NOT NULL DEFAULT 0, hand_points INTEGER NOT NULL DEFAULT 0, best_hand INTEGER, went_out INTEGER NOT NULL DEFAULT 0, deepest_dig INTEGER NOT NULL DEFAULT 0, ordinal INTEGER NOT NULL DEFAULT 1, fate TEXT NOT NULL DEFAULT 'finished', place INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "placings" VALUES(2,0,1456074443980800021,'Ann',135,0,NULL,0,2,135,95,2,3,1,'finished',2);
INSERT INTO "placings" VALUES(2,1,1456074443980800023,'Bob',27,1,NULL,0,2,27,17,0,6,1,'finished',3);
INSERT INTO "placings" VALUES(2,2,-1719440416146307349,'',150,2,NULL,0,2,150,77,0,5,1,'finished',1);
INSERT INTO "placings" VALUES(3,0,1456074443980800023,'Bob',169,0,NULL,0,1,169,169,1,4,1,'finished',1);
INSERT INTO "placings" VALUES(3,1,1456074443980800025,'Cy',111,1,NULL,0,1,111,111,0,3,1,'finished',2);
INSERT INTO "placings" VALUES(4,0,1456074443980800021,'Ann',131,0,NULL,0,1,37,37,0,4,1,'finished',1);
INSERT INTO "placings" VALUES(4,1,1456074443980800023,'Bob',124,1,NULL,0,1,111,111,0,5,1,'finished',2);
INSERT INTO "placings" VALUES(4,2,1456074443980800025,'Cy',131,0,NULL,0,1,94,94,1,3,1,'finished',1);
INSERT INTO "placings" VALUES(4,3,1456074443980800027,'Dee',124,1,NULL,0,1,13,13,0,3,1,'finished',2);
INSERT INTO "placings" VALUES(5,0,1456074443980800025,'Cy',135,0,NULL,0,1,135,135,1,3,1,'finished',1);
INSERT INTO "placings" VALUES(5,1,1456074443980800021,'Ann',95,1,NULL,0,1,95,95,0,4,1,'finished',2);
INSERT INTO "placings" VALUES(6,0,1456074443980800021,'Ann',258,0,NULL,0,3,258,124,1,5,1,'finished',1);
INSERT INTO "placings" VALUES(6,1,1456074443980800023,'Bob',166,1,NULL,0,3,166,78,2,4,1,'finished',2);
INSERT INTO "placings" VALUES(6,2,NULL,'',3,2,'easy',0,3,3,25,0,4,1,'finished',4);
INSERT INTO "placings" VALUES(6,3,NULL,'',77,3,'easy',0,3,77,49,0,4,2,'finished',3);
INSERT INTO "placings" VALUES(7,0,1456074443980800029,'Eve',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(7,1,1456074443980800031,'Fay',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(8,0,1456074443980800031,'Fay',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(8,1,1456074443980800033,'Gus',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(9,0,1456074443980800033,'Gus',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(9,1,1456074443980800035,'Hal',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(10,0,1456074443980800035,'Hal',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(10,1,1456074443980800037,'Ivy',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(11,0,1456074443980800037,'Ivy',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(11,1,1456074443980800039,'Jo',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(12,0,1456074443980800039,'Jo',0,0,NULL,1,0,0,NULL,0,0,1,'left',2);
INSERT INTO "placings" VALUES(12,1,1456074443980800041,'Kit',0,1,NULL,1,0,0,NULL,0,0,1,'left',2);
CREATE TABLE ratings (
    board_id INTEGER NOT NULL REFERENCES boards,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (board_id, user_id, number)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(4,-1719440416146307349,1,1063,63);
INSERT INTO "ratings" VALUES(4,1456074443980800021,1,1025,25);
INSERT INTO "ratings" VALUES(4,1456074443980800021,3,1064,39);
INSERT INTO "ratings" VALUES(4,1456074443980800021,4,1023,-41);
INSERT INTO "ratings" VALUES(4,1456074443980800021,5,1070,47);
INSERT INTO "ratings" VALUES(4,1456074443980800023,1,939,-61);
INSERT INTO "ratings" VALUES(4,1456074443980800023,3,912,-27);
INSERT INTO "ratings" VALUES(4,1456074443980800023,5,882,-30);
INSERT INTO "ratings" VALUES(4,1456074443980800025,3,1041,41);
INSERT INTO "ratings" VALUES(4,1456074443980800025,4,1105,64);
INSERT INTO "ratings" VALUES(4,1456074443980800027,3,971,-29);
INSERT INTO "ratings" VALUES(4,1456074443980800029,6,958,-42);
INSERT INTO "ratings" VALUES(4,1456074443980800031,6,958,-42);
INSERT INTO "ratings" VALUES(4,1456074443980800031,7,923,-35);
INSERT INTO "ratings" VALUES(4,1456074443980800033,7,952,-48);
INSERT INTO "ratings" VALUES(4,1456074443980800033,8,918,-34);
INSERT INTO "ratings" VALUES(4,1456074443980800035,8,952,-48);
INSERT INTO "ratings" VALUES(4,1456074443980800035,9,917,-35);
INSERT INTO "ratings" VALUES(4,1456074443980800037,9,952,-48);
INSERT INTO "ratings" VALUES(4,1456074443980800037,10,917,-35);
INSERT INTO "ratings" VALUES(4,1456074443980800039,10,952,-48);
INSERT INTO "ratings" VALUES(4,1456074443980800039,11,917,-35);
INSERT INTO "ratings" VALUES(4,1456074443980800041,11,952,-48);
CREATE TABLE rebuilds (guild_id INTEGER PRIMARY KEY);
CREATE TABLE results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    between_people INTEGER NOT NULL
, number INTEGER NOT NULL DEFAULT 0, season INTEGER NOT NULL DEFAULT 1, voided INTEGER NOT NULL DEFAULT 0, measured INTEGER NOT NULL DEFAULT 0, cut_short INTEGER NOT NULL DEFAULT 0, stakes TEXT NOT NULL DEFAULT 'rated'
    CHECK (stakes IN ('rated', 'solo', 'casual')), solo_level TEXT, judged INTEGER NOT NULL DEFAULT 0, utc_offset INTEGER NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES(2,1456074443980800016,1767225600.0,1,1,1,0,1,0,'rated',NULL,1,0);
INSERT INTO "results" VALUES(3,1456074443980800016,1767225660.0,1,2,1,1,1,0,'rated',NULL,1,0);
INSERT INTO "results" VALUES(4,1456074443980800016,1767225720.0,1,3,1,0,1,0,'rated',NULL,1,0);
INSERT INTO "results" VALUES(5,1456074443980800016,1767225912.0,1,4,2,0,1,0,'rated',NULL,1,0);
INSERT INTO "results" VALUES(6,1456074443980800016,1769875572.0,0,5,2,0,1,0,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(7,1456074443980800016,1769875632.0,1,6,2,0,1,1,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(8,1456074443980800016,1769875632.0,1,7,2,0,1,1,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(9,1456074443980800016,1769875632.0,1,8,2,0,1,1,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(10,1456074443980800016,1769875632.0,1,9,2,0,1,1,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(11,1456074443980800016,1769875632.0,1,10,2,0,1,1,'rated',NULL,1,32400);
INSERT INTO "results" VALUES(12,1456074443980800016,1769875632.0,1,11,2,0,1,1,'rated',NULL,1,32400);
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800016,2,1767225840.0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT
, removed_at REAL, role_called_at REAL);
INSERT INTO "servers" VALUES(1456074443980800016,'{"version":1,"data":{"rules":{"target":500,"jokers":true,"joker_swap":false,"low_ace":1,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"relaxed","channels":[1456074443980800019,1456074443980800046,1456074443980800047],"threads":true,"role_id":1456074443980800063,"time_zone":"Asia/Tokyo","podium_channel_id":1456074443980800062}}',NULL,1769962182.0);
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
INSERT INTO "standings" VALUES(4,-1719440416146307349,'',1,1,150,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,150,77,0,5,1063,-1.0,77);
INSERT INTO "standings" VALUES(4,1456074443980800021,'Ann',4,2,619,1,1,2.67362143049521350235e+01,7.46380745332911921252e+00,7,525,124,3,5,1070,-1.5,124);
INSERT INTO "standings" VALUES(4,1456074443980800023,'Bob',3,0,317,-3,0,1.7774237333021783769e+01,7.67177102506274533055e+00,6,304,111,2,6,882,-2.0,111);
INSERT INTO "standings" VALUES(4,1456074443980800025,'Cy',2,2,266,2,2,2.94179894046015810715e+01,7.90674464117651254468e+00,2,229,135,2,3,1105,-1.0,135);
INSERT INTO "standings" VALUES(4,1456074443980800027,'Dee',1,0,124,-1,0,2.32516843653940377114e+01,8.17603108409747569851e+00,1,13,13,0,3,971,-2.0,13);
INSERT INTO "standings" VALUES(4,1456074443980800029,'Eve',1,0,0,-1,0,2.23646105068595026912e+01,8.06590141354368,0,0,NULL,0,0,958,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800031,'Fay',2,0,0,-2,0,2.01162908327123020053e+01,7.82480499106735560843e+00,0,0,NULL,0,0,923,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800033,'Gus',2,0,0,-2,0,1.98452945052943050541e+01,7.81831096972577910264e+00,0,0,NULL,0,0,918,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800035,'Hal',2,0,0,-2,0,1.98161670998977683666e+01,7.8187338352527,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800037,'Ivy',2,0,0,-2,0,1.98132450823267127759e+01,7.81882586209961338852e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800039,'Jo',2,0,0,-2,0,1.98129612230649243542e+01,7.81883701689561672054e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(4,1456074443980800041,'Kit',1,0,0,-1,0,2.20257305240521183975e+01,8.05862255229529367284e+00,0,0,NULL,0,0,952,-2.0,-10000);
INSERT INTO "standings" VALUES(5,-1719440416146307349,'',1,1,150,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,150,77,0,5,1063,-1.0,77);
INSERT INTO "standings" VALUES(5,1456074443980800021,'Ann',2,1,266,1,1,2.73520599692197770021e+01,7.91613427591264251503e+00,3,172,95,2,4,1064,-1.5,95);
INSERT INTO "standings" VALUES(5,1456074443980800023,'Bob',2,0,151,-2,0,1.97788913500307970139e+01,7.91613427591264251503e+00,3,138,111,0,6,912,-2.0,111);
INSERT INTO "standings" VALUES(5,1456074443980800025,'Cy',1,1,131,1,1,2.67483156346059622885e+01,8.17603108409747569851e+00,1,94,94,1,3,1041,-1.0,94);
INSERT INTO "standings" VALUES(5,1456074443980800027,'Dee',1,0,124,-1,0,2.32516843653940377114e+01,8.17603108409747569851e+00,1,13,13,0,3,971,-2.0,13);
INSERT INTO "standings" VALUES(6,-1719440416146307349,'',1,1,150,1,1,2.78690486807494259831e+01,8.20524337739799314306e+00,2,150,77,0,5,1063,-1.0,77);
INSERT INTO "standings" VALUES(6,1456074443980800021,'Ann',3,1,361,-1,1,2.48493965718219946827e+01,7.67992377757234745416e+00,4,267,95,2,4,1023,-1.66666666666666674068e+00,95);
INSERT INTO "standings" VALUES(6,1456074443980800023,'Bob',2,0,151,-2,0,1.97788913500307970139e+01,7.91613427591264251503e+00,3,138,111,0,6,912,-2.0,111);
INSERT INTO "standings" VALUES(6,1456074443980800025,'Cy',2,2,266,2,2,2.94179894046015810715e+01,7.90674464117651254468e+00,2,229,135,2,3,1105,-1.0,135);
INSERT INTO "standings" VALUES(6,1456074443980800027,'Dee',1,0,124,-1,0,2.32516843653940377114e+01,8.17603108409747569851e+00,1,13,13,0,3,971,-2.0,13);
INSERT INTO "standings" VALUES(7,1456074443980800021,'Ann',2,1,353,1,1,2.51178053790002273623e+01,7.82480499106735560843e+00,4,353,124,1,5,1023,-1.5,124);
INSERT INTO "standings" VALUES(7,1456074443980800023,'Bob',1,0,166,-1,0,2.2061229216078537263e+01,8.05812813545915,3,166,78,2,4,952,-2.0,78);
INSERT INTO "standings" VALUES(7,1456074443980800025,'Cy',1,1,135,1,1,2.76353894931404973087e+01,8.06590141354368,1,135,135,1,3,1063,-1.0,135);
INSERT INTO "standings" VALUES(7,1456074443980800029,'Eve',1,0,0,-1,0,2.23646105068595026912e+01,8.06590141354368,0,0,NULL,0,0,958,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800031,'Fay',2,0,0,-2,0,2.01162908327123020053e+01,7.82480499106735560843e+00,0,0,NULL,0,0,923,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800033,'Gus',2,0,0,-2,0,1.98452945052943050541e+01,7.81831096972577910264e+00,0,0,NULL,0,0,918,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800035,'Hal',2,0,0,-2,0,1.98161670998977683666e+01,7.8187338352527,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800037,'Ivy',2,0,0,-2,0,1.98132450823267127759e+01,7.81882586209961338852e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800039,'Jo',2,0,0,-2,0,1.98129612230649243542e+01,7.81883701689561672054e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(7,1456074443980800041,'Kit',1,0,0,-1,0,2.20257305240521183975e+01,8.05862255229529367284e+00,0,0,NULL,0,0,952,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800021,'Ann',1,1,258,1,1,2.76353894931404973087e+01,8.06590141354368,3,258,124,1,5,1063,-1.0,124);
INSERT INTO "standings" VALUES(8,1456074443980800023,'Bob',1,0,166,-1,0,2.23646105068595026912e+01,8.06590141354368,3,166,78,2,4,958,-2.0,78);
INSERT INTO "standings" VALUES(8,1456074443980800029,'Eve',1,0,0,-1,0,2.23646105068595026912e+01,8.06590141354368,0,0,NULL,0,0,958,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800031,'Fay',2,0,0,-2,0,2.01162908327123020053e+01,7.82480499106735560843e+00,0,0,NULL,0,0,923,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800033,'Gus',2,0,0,-2,0,1.98452945052943050541e+01,7.81831096972577910264e+00,0,0,NULL,0,0,918,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800035,'Hal',2,0,0,-2,0,1.98161670998977683666e+01,7.8187338352527,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800037,'Ivy',2,0,0,-2,0,1.98132450823267127759e+01,7.81882586209961338852e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800039,'Jo',2,0,0,-2,0,1.98129612230649243542e+01,7.81883701689561672054e+00,0,0,NULL,0,0,917,-2.0,-10000);
INSERT INTO "standings" VALUES(8,1456074443980800041,'Kit',1,0,0,-1,0,2.20257305240521183975e+01,8.05862255229529367284e+00,0,0,NULL,0,0,952,-2.0,-10000);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'damaged')),
    deadline REAL,
    document TEXT NOT NULL
, takes_channel INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tables" VALUES(1,1456074443980800016,1456074443980800019,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"ended","state":null,"checkpoint":null,"revision":2,"step":0,"notice":0,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(2,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":-1719440416146307349,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":true,"joker_swap":true,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":true,"joker_swap":true,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Kc Ad Kd Ah 8h 7s 9s","Qs"],"stock":"2h 7c Qd As 3d 10d Ks Jc 10s 8d 7h Ac","pile":"Qc 8s Js","melds":[{"cards":"6d 7d jk=8d 9d jk=10d Jd","owners":[0,0,2,2,2,2]},{"cards":"9h 10h Jh Qh Kh","owners":[0,1,1,1,2]},{"cards":"5c 5d 5s 5h","owners":[1,1,1,0]},{"cards":"2c 2d 2s","owners":[2,2,2]},{"cards":"4c 4d 4h 4s","owners":[1,1,1,0]},{"cards":"3c 3h 3s","owners":[0,0,0]},{"cards":"6c 6h 6s","owners":[2,2,2]},{"cards":"8c 9c 10c","owners":[1,1,1]}],"melded":[0,1,2],"scores":[135,27,150],"turn":0,"phase":"game_over","winners":[2],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"meld 9d jk=10d Jd",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard 10c",""],[1,"draw",""],[1,"meld 10h Jh Qh",""],[1,"discard 2c",""],[2,"draw",""],[2,"discard 5c",""],[0,"draw",""],[0,"discard Ad",""],[1,"take 6","5d 9c 10c 2c 5c Ad"],[1,"meld 5c 5d 5s",""],[1,"discard 2c",""],[2,"draw",""],[2,"layoff jk=8d on 1",""],[2,"discard Kc",""],[0,"draw",""],[0,"layoff 7d on 1",""],[0,"layoff 5h on 3",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 6c",""],[2,"take 4","2c Kc 2d 6c"],[2,"meld 2c 2d 2s",""],[2,"discard 6c",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard 9c",""],[2,"draw",""],[2,"discard 3c",""],[0,"draw",""],[0,"discard 4c",""],[1,"take 4","4d 9c 3c 4c"],[1,"meld 4c 4d 4h",""],[1,"discard 3c",""],[2,"draw",""],[2,"discard Kc",""],[0,"take 2","3c Kc"],[0,"meld 3c 3h 3s",""],[0,"layoff 4s on 5",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 9c",""],[2,"take 3","6c Kc 9c"],[2,"meld 6c 6h 6s",""],[2,"discard 9c",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard 8c",""],[2,"draw",""],[2,"discard Kc",""],[0,"draw",""],[0,"layoff 6d on 1",""],[0,"discard 7s",""],[1,"take 5","9c Qc 8c Kc 7s"],[1,"meld 8c 9c 10c",""],[1,"discard Qc",""],[2,"draw",""],[2,"layoff Kh on 2",""],[2,"discard 8s",""],[0,"draw",""],[0,"layoff 9h on 2",""],[0,"discard Js",""]]},"checkpoint":null,"revision":132,"step":129,"notice":50,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(3,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800023,"seats":[{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Cy","user_id":1456074443980800025,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","10s"],"stock":"8c 7c 9d 2s 10c 3s 3h Jh 8d Kh 10d 3c 3d","pile":"10h","melds":[{"cards":"4s 5s 6s 7s 8s","owners":[0,1,1,1,1]},{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"9c 9h 9s","owners":[0,0,0]},{"cards":"4c 5c 6c","owners":[0,0,0]},{"cards":"4d 5d 6d 7d","owners":[0,0,0,1]},{"cards":"2c 2d 2h","owners":[1,1,1]},{"cards":"Jc Jd Js","owners":[0,0,0]},{"cards":"Qc Qd Qh Qs","owners":[1,1,1,0]},{"cards":"4h 5h 6h 7h 8h","owners":[0,0,0,1,0]},{"cards":"Kc Kd Ks","owners":[1,1,1]}],"melded":[0,1],"scores":[169,111],"turn":0,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"meld 5s 6s 7s 8s",""],[1,"discard 5c",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"meld 9c 9h 9s",""],[0,"discard 2d",""],[1,"draw",""],[1,"layoff Ad on 2",""],[1,"discard 6c",""],[0,"take 4","4c 5c 2d 6c"],[0,"meld 4c 5c 6c",""],[0,"discard 2d",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 4d 5d 6d",""],[0,"discard Qd",""],[1,"take 3","2d 2c Qd"],[1,"meld 2c 2d 2h",""],[1,"discard Jc",""],[0,"draw",""],[0,"discard Jd",""],[1,"draw",""],[1,"layoff 7d on 5",""],[1,"discard Kc",""],[0,"take 3","Jc Jd Kc"],[0,"meld Jc Jd Js",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard Qd",""],[0,"draw",""],[0,"discard Qc",""],[1,"take 2","Qd Qc"],[1,"meld Qc Qd Qh",""],[1,"discard 4h",""],[0,"draw",""],[0,"layoff Qs on 8",""],[0,"discard Kd",""],[1,"draw",""],[1,"discard 5h",""],[0,"take 3","4h Kd 5h"],[0,"meld 4h 5h 6h",""],[0,"discard Kd",""],[1,"take 2","Kc Kd"],[1,"meld Kc Kd Ks",""],[1,"layoff 7h on 9",""],[1,"discard 10h",""],[0,"draw",""],[0,"layoff 8h on 9",""],[0,"layoff 4s on 1",""]]},"checkpoint":null,"revision":54,"step":52,"notice":18,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(4,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Cy","user_id":1456074443980800025,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Dee","user_id":1456074443980800027,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":true},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":true},"hands":["3s 7s","3h 5s","","5h 7h 9h 2s 4s"],"stock":"2h 8c Ah Jd 4h 6h","pile":"6s","melds":[{"cards":"2c 3c 4c 5c 6c 7c","owners":[1,1,1,1,0,0]},{"cards":"Ac Ad As","owners":[1,1,1]},{"cards":"2d 3d 4d 5d 6d 7d","owners":[0,2,0,0,0,0]},{"cards":"8d 8h 8s","owners":[2,2,2]},{"cards":"Qc Qd Qh Qs","owners":[2,2,2,3]},{"cards":"10c 10d 10h 10s","owners":[3,3,3,0]},{"cards":"Kc Kd Ks Kh","owners":[1,1,1,2]},{"cards":"Jc Jh Js","owners":[1,1,1]},{"cards":"9c 9d 9s","owners":[2,2,2]}],"melded":[0,1,2,3],"scores":[131,124,131,124],"turn":2,"phase":"game_over","winners":[0,2],"seed":3,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 7c",""],[3,"draw",""],[3,"discard 4c",""],[0,"draw",""],[0,"discard 3c",""],[1,"take 2","4c 3c"],[1,"meld 3c 4c 5c",""],[1,"meld Ac Ad As",""],[1,"discard 3h",""],[2,"draw",""],[2,"discard Qc",""],[3,"draw",""],[3,"discard 5d",""],[0,"take 4","7c 3h Qc 5d"],[0,"layoff 6c 7c on 1",""],[0,"meld 4d 5d 6d",""],[0,"discard 10c",""],[1,"draw",""],[1,"discard 8h",""],[2,"take 3","8d 10c 8h"],[2,"meld 8d 8h 8s",""],[2,"layoff 3d on 3",""],[2,"discard 10c",""],[3,"draw",""],[3,"discard 9d",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard Qh",""],[2,"take 2","Qc Qh"],[2,"meld Qc Qd Qh",""],[2,"discard 5h",""],[3,"take 3","10c 9d 5h"],[3,"meld 10c 10d 10h",""],[3,"layoff Qs on 5",""],[3,"discard 9d",""],[0,"draw",""],[0,"layoff 10s on 6",""],[0,"layoff 2d on 3",""],[0,"discard Kc",""],[1,"draw",""],[1,"layoff 2c on 1",""],[1,"discard Js",""],[2,"draw",""],[2,"discard Jc",""],[3,"draw",""],[3,"discard Kd",""],[0,"draw",""],[0,"layoff 7d on 3",""],[0,"discard 3h",""],[1,"take 5","Kc Js Jc Kd 3h"],[1,"meld Kc Kd Ks",""],[1,"discard Jc",""],[2,"draw",""],[2,"layoff Kh on 7",""],[2,"discard 5s",""],[3,"draw",""],[3,"discard 9c",""],[0,"draw",""],[0,"discard Jh",""],[1,"take 4","Jc 5s 9c Jh"],[1,"meld Jc Jh Js",""],[1,"discard 9c",""],[2,"take 2","9d 9c"],[2,"meld 9c 9d 9s",""],[2,"discard 6s",""]]},"checkpoint":null,"revision":72,"step":68,"notice":25,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(5,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800025,"seats":[{"name":"Cy","user_id":1456074443980800025,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"five","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"float","empty_stock":"pile","rummy_call":true,"teams":false},"hands":["","8s Js"],"stock":"10s 3d Jh As 6c 6h 7c","pile":"Qs Ad 2d Qh 9s","melds":[{"cards":"Ac 2c 3c 4c 5c","owners":[1,1,1,1,0]},{"cards":"8c 9c 10c Jc Qc","owners":[0,1,1,1,0]},{"cards":"Kc Kh Ks Kd","owners":[0,0,0,1]},{"cards":"4d 5d 6d 7d 8d","owners":[0,0,0,0,0]},{"cards":"Ah 2h 3h 4h 5h","owners":[0,0,0,0,1]},{"cards":"9d 10d Jd Qd","owners":[0,0,0,0]},{"cards":"7h 8h 9h 10h","owners":[1,1,1,1]},{"cards":"2s 3s 4s 5s 6s 7s","owners":[1,1,1,1,1,0]}],"melded":[0,1],"scores":[135,95],"turn":0,"phase":"game_over","winners":[0],"seed":4,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard Ac",""],[0,"draw",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"discard 8c",""],[1,"take 4","Ac Ad 2c 8c"],[1,"meld Ac 2c 3c",""],[1,"discard 8c",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"meld 9c 10c Jc",""],[1,"discard Kc",""],[0,"take 3","8c 4d Kc"],[0,"layoff 8c on 2",""],[0,"meld Kc Kh Ks",""],[0,"discard 4d",""],[1,"draw",""],[1,"layoff Kd on 3",""],[1,"layoff 4c on 1",""],[1,"discard Ad",""],[0,"take 3","5c 4d Ad"],[0,"layoff 5c on 1",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard 6d",""],[0,"draw",""],[0,"layoff Qc on 2",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard 2h",""],[0,"take 3","6d 4d 2h"],[0,"meld 4d 5d 6d 7d",""],[0,"meld 2h 3h 4h",""],[0,"discard 9d",""],[1,"draw",""],[1,"layoff 5h on 5",""],[1,"discard 10d",""],[0,"take 2","9d 10d"],[0,"meld 9d 10d Jd Qd",""],[0,"discard 8h",""],[1,"draw",""],[1,"discard 2d",""],[0,"draw",""],[0,"layoff 8d on 4",""],[0,"discard 10h",""],[1,"take 3","8h 2d 10h"],[1,"meld 7h 8h 9h 10h",""],[1,"discard 2d",""],[0,"draw",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard Qh",""],[0,"draw",""],[0,"discard 6s",""],[1,"take 3","3s Qh 6s"],[1,"meld 2s 3s 4s 5s 6s",""],[1,"discard Qh",""],[0,"draw",""],[0,"layoff Ah on 5",""],[0,"layoff 7s on 8",""],[0,"discard 9s",""]]},"checkpoint":null,"revision":94,"step":68,"notice":25,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(6,1456074443980800016,1456074443980800019,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Bob","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":2,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["8s Js","","Jc","5s"],"stock":"8c 10s Ks 9s 5c","pile":"Kd 10c 10d Kc 8h Jd 8d","melds":[{"cards":"Ac 2c 3c 4c","owners":[2,1,1,1]},{"cards":"10h Jh Qh Kh Ah","owners":[0,1,0,0,0]},{"cards":"6c 6d 6s 6h","owners":[1,1,1,2]},{"cards":"Qc Qd Qs","owners":[1,1,1]},{"cards":"2h 3h 4h 5h","owners":[0,3,3,3]},{"cards":"9c 9d 9h","owners":[3,3,3]},{"cards":"Ad 2d 3d 4d 5d","owners":[3,2,2,2,2]},{"cards":"7c 7d 7s 7h","owners":[0,0,0,1]},{"cards":"As 2s 3s 4s","owners":[0,0,0,1]}],"melded":[0,1,2,3],"scores":[258,166,3,77],"turn":1,"phase":"game_over","winners":[0],"seed":5,"dealer":1,"hand_number":3,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard 2c",""],[3,"draw",""],[3,"discard Qs",""],[0,"draw",""],[0,"discard 3c",""],[1,"take 3","2c Qs 3c"],[1,"meld 2c 3c 4c",""],[1,"discard Ah",""],[2,"draw",""],[2,"layoff Ac on 1",""],[2,"discard Qc",""],[3,"draw",""],[3,"discard 10c",""],[0,"take 3","Ah Qc 10c"],[0,"meld Qh Kh Ah",""],[0,"discard 10c",""],[1,"draw",""],[1,"layoff Jh on 2",""],[1,"discard 6c",""],[2,"draw",""],[2,"discard Qd",""],[3,"draw",""],[3,"discard 6d",""],[0,"draw",""],[0,"layoff 10h on 2",""],[0,"discard Qc",""],[1,"take 4","6c Qd 6d Qc"],[1,"meld 6c 6d 6s",""],[1,"meld Qc Qd Qs",""],[1,"discard 4h",""],[2,"draw",""],[2,"layoff 6h on 3",""],[2,"discard 9c",""],[3,"take 2","4h 9c"],[3,"meld 3h 4h 5h",""],[3,"meld 9c 9d 9h",""],[3,"discard 10d",""],[0,"draw",""],[0,"layoff 2h on 5",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 7c",""],[2,"draw",""],[2,"meld 2d 3d 4d 5d",""],[2,"discard As",""],[3,"draw",""],[3,"discard 8h",""],[0,"take 3","7c As 8h"],[0,"meld 7c 7d 7s",""],[0,"discard 8h",""],[1,"draw",""],[1,"layoff 7h on 8",""],[1,"discard 2s",""],[2,"draw",""],[2,"discard Jd",""],[3,"draw",""],[3,"layoff Ad on 7",""],[3,"discard 3s",""],[0,"take 3","2s Jd 3s"],[0,"meld As 2s 3s",""],[0,"discard Jd",""],[1,"draw",""],[1,"layoff 4s on 9",""],[1,"discard 8d",""]]},"checkpoint":null,"revision":137,"step":182,"notice":34,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(7,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800031,"seats":[{"name":"Eve","user_id":1456074443980800029,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Fay","user_id":1456074443980800031,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4c 9c 10c 2d 3d 7d 10d Kd Ah 3h 6h 7s Ks","3c 7c Kc 8d 9d Qd 7h Jh Qh 2s 3s 4s Qs"],"stock":"6s Js 10s 2h 5d Ad 6d 9h Jd 8s 4d 4h Ac As 10h 9s Kh 6c 5s 5h 8c Qc 8h 2c Jc","pile":"5c","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":6,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[]},"checkpoint":null,"revision":5,"step":1,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(8,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800033,"seats":[{"name":"Fay","user_id":1456074443980800031,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Gus","user_id":1456074443980800033,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Qc Jd Qd Ah 2h 6h Jh 3s 6s 9s","Ac 2c 3c 7c 10c 3d 10d 7h 9h Kh 2s 8s Qs"],"stock":"3h 5c Qh 8d 4s Ks 4c Ad Js 6d Kd Jc 9d 7s 6c 10s Kc 10h 4d As 8h 4h 9c 7d","pile":"2d 8c","melds":[{"cards":"5d 5h 5s","owners":[0,0,0]}],"melded":[0],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":7,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 5d 5h 5s",""],[0,"discard 8c",""]]},"checkpoint":null,"revision":6,"step":4,"notice":2,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[[0,"stand_in"],[1,"stand_in"],[2,"stand_in"]],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(9,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800035,"seats":[{"name":"Gus","user_id":1456074443980800033,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Hal","user_id":1456074443980800035,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["6c 8c 9c Jc Qc 3d 8d 10h Kh 4s 5s 7s Js","5d 6d 2h 5h 7h 9h Jh Qh 2s 3s 8s 9s Ks"],"stock":"4d 4c Ac Kd 8h Qd Ad 2c Ah 10c 6s 6h 4h 3h Kc Jd 2d 10d 7c 7d Qs As 10s 5c 3c","pile":"9d","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":8,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[]},"checkpoint":null,"revision":5,"step":1,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(10,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800037,"seats":[{"name":"Hal","user_id":1456074443980800035,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Ivy","user_id":1456074443980800037,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["6c 7c 9c 10c 4d 7d 5h 6h 7h Jh As 7s 9s","8c Jc Kc 5d 8d Jd 8h 2s 3s 5s 8s Js Qs"],"stock":"6d 2c Kd 10d Qh 4s 3h Ah 9h Qc 2h 9d 3c Ks 3d Qd 4c 2d 10h Ac 10s 5c 6s Kh Ad","pile":"4h","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":9,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[]},"checkpoint":null,"revision":5,"step":1,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(11,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800039,"seats":[{"name":"Ivy","user_id":1456074443980800037,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Jo","user_id":1456074443980800039,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4c 5c 6c 7c 8c 9c Qc 4d Qd 2s 5s 7s Qs","2c 5d 6d 7d 10d Jd 2h 3h Kh 3s 6s 8s 10s"],"stock":"Ks 6h Jc Ah Jh As 9s Js Ac 8h Kd 8d 10h 3c 3d 2d 4s Ad 5h 9h 4h Qh 10c 7h Kc","pile":"9d","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":10,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[]},"checkpoint":null,"revision":5,"step":1,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(12,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800041,"seats":[{"name":"Jo","user_id":1456074443980800039,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Kit","user_id":1456074443980800041,"level":null,"timeouts":0,"away":false,"left":true,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":"empty","state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4c 5c 6c 7c Kc 3d 8d 9d Kd Ah 5h 6h Js","Ac 8c Ad 2d 6d 3h 7h Qh Kh 5s 7s 8s 10s"],"stock":"6s Ks 4d Qs Jc 3c 5d Jh 8h 10h 7d 4h Jd 4s 3s Qd 10c As 10d 9c 2c Qc 2s 9s 9h","pile":"2h","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":11,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[]},"checkpoint":null,"revision":5,"step":1,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(13,1456074443980800016,1456074443980800047,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":true},"host_id":1456074443980800041,"seats":[{"name":"Kit","user_id":1456074443980800041,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"normal","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"untimed","hints":false,"origin":{"kind":"daily","source_id":1},"closing":null,"state":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["2c Jc",""],"stock":"Ad 6h Qh 10d","pile":"2d 2h Qd Jd Qc 2s","melds":[{"cards":"5c 5d 5s 5h","owners":[0,0,0,0]},{"cards":"Kc Kd Kh Ks","owners":[1,1,1,0]},{"cards":"6s 7s 8s 9s 10s Js Qs","owners":[1,1,0,1,1,1,1]},{"cards":"7h 8h 9h 10h Jh","owners":[0,0,0,1,0]},{"cards":"6d 7d 8d 9d","owners":[0,1,1,1]},{"cards":"4d 4h 4s 4c","owners":[1,1,1,0]},{"cards":"6c 7c 8c 9c 10c","owners":[0,1,1,1,1]},{"cards":"3d 3h 3s 3c","owners":[1,1,1,0]},{"cards":"Ac Ah As","owners":[0,0,0]}],"melded":[0,1],"scores":[124,171],"turn":1,"phase":"hand_over","winners":[],"seed":12,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 5c 5d 5s",""],[0,"discard Js",""],[1,"take 1","Js"],[1,"meld Kc Kd Kh",""],[1,"meld 9s 10s Js",""],[1,"discard 2d",""],[0,"draw",""],[0,"discard 7s",""],[1,"take 1","7s"],[1,"discard 4c",""],[0,"draw",""],[0,"layoff Ks on 2",""],[0,"discard 10h",""],[1,"draw",""],[1,"discard 3s",""],[0,"draw",""],[0,"meld 7h 8h 9h",""],[0,"discard 4h",""],[1,"take 3","10h 3s 4h"],[1,"layoff 10h on 4",""],[1,"discard 3s",""],[0,"draw",""],[0,"discard Ah",""],[1,"draw",""],[1,"layoff Qs on 3",""],[1,"discard Qc",""],[0,"draw",""],[0,"discard Qd",""],[1,"draw",""],[1,"discard 7s",""],[0,"draw",""],[0,"layoff Jh on 4",""],[0,"discard 9d",""],[1,"take 1","9d"],[1,"discard 2h",""],[0,"draw",""],[0,"layoff 8s on 3",""],[0,"discard 8d",""],[1,"take 3","7s 2h 8d"],[1,"layoff 7s on 3",""],[1,"meld 7d 8d 9d",""],[1,"layoff 6s on 3",""],[1,"discard 2h",""],[0,"draw",""],[0,"layoff 6d on 5",""],[0,"layoff 5h on 1",""],[0,"discard 4d",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard 4s",""],[1,"take 3","4d Jd 4s"],[1,"meld 4d 4h 4s",""],[1,"discard 6c",""],[0,"take 7","4c 3s Ah Qc Qd 2h 6c"],[0,"layoff 4c on 6",""],[0,"discard 3s",""],[1,"draw",""],[1,"discard 3d",""],[0,"draw",""],[0,"discard 2h",""],[1,"take 5","8c 2d 3s 3d 2h"],[1,"meld 7c 8c 9c",""],[1,"discard 2d",""],[0,"draw",""],[0,"layoff 6c on 7",""],[0,"discard 3h",""],[1,"take 1","3h"],[1,"meld 3d 3h 3s",""],[1,"discard 2h",""],[0,"draw",""],[0,"meld Ac Ah As",""],[0,"layoff 3c on 8",""],[0,"discard Qd",""],[1,"draw",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"layoff 10c on 7",""],[1,"discard 2s",""]]},"checkpoint":null,"revision":57,"step":83,"notice":15,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":true,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":false,"recess":null,"expires":"2026-02-01T16:00:00Z"}}',0);
INSERT INTO "tables" VALUES(14,1456074443980800016,1456074443980800047,'finished',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":true},"host_id":1456074443980800041,"seats":[{"name":"Kit","user_id":1456074443980800041,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"normal","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"untimed","hints":false,"origin":{"kind":"daily","source_id":2},"closing":null,"state":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","4d 5d Jd"],"stock":"Js 6d 7c 4h Kd Jc Ad 3s Qd 4s 8c 9c","pile":"3h Jh 3d","melds":[{"cards":"10d 10h 10s 10c","owners":[0,0,0,0]},{"cards":"Ac Ah As","owners":[0,0,0]},{"cards":"7d 8d 9d","owners":[0,0,0]},{"cards":"Kc Kh Ks","owners":[1,1,1]},{"cards":"2c 2d 2s 2h","owners":[0,0,0,1]},{"cards":"Qc Qh Qs","owners":[1,1,1]},{"cards":"5s 6s 7s 8s 9s","owners":[1,1,1,1,1]},{"cards":"3c 4c 5c 6c","owners":[0,0,0,0]},{"cards":"5h 6h 7h 8h 9h","owners":[0,1,1,1,1]}],"melded":[0,1],"scores":[138,108],"turn":0,"phase":"hand_over","winners":[],"seed":13,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 10d 10h 10s",""],[0,"discard Ks",""],[1,"take 1","Ks"],[1,"discard 2d",""],[0,"take 2","As 2d"],[0,"meld Ac Ah As",""],[0,"discard Qs",""],[1,"take 1","Qs"],[1,"discard 3h",""],[0,"draw",""],[0,"discard 6s",""],[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 7d 8d 9d",""],[0,"discard 2s",""],[1,"draw",""],[1,"meld Kc Kh Ks",""],[1,"discard 4d",""],[0,"take 3","2c 2s 4d"],[0,"meld 2c 2d 2s",""],[0,"discard Qh",""],[1,"take 1","Qh"],[1,"meld Qc Qh Qs",""],[1,"discard 3c",""],[0,"draw",""],[0,"discard 7s",""],[1,"take 3","6s 3c 7s"],[1,"meld 5s 6s 7s 8s 9s",""],[1,"discard 3c",""],[0,"draw",""],[0,"meld 4c 5c 6c",""],[0,"discard 6h",""],[1,"draw",""],[1,"layoff 2h on 5",""],[1,"discard 9h",""],[0,"take 3","3c 6h 9h"],[0,"layoff 3c on 8",""],[0,"discard 9h",""],[1,"draw",""],[1,"discard 7h",""],[0,"draw",""],[0,"layoff 10c on 1",""],[0,"discard 6h",""],[1,"draw",""],[1,"discard Jh",""],[0,"draw",""],[0,"discard 4d",""],[1,"take 5","9h 7h 6h Jh 4d"],[1,"meld 6h 7h 8h 9h",""],[1,"discard Jh",""],[0,"draw",""],[0,"layoff 5h on 9",""],[0,"discard 3d",""]]},"checkpoint":null,"revision":41,"step":56,"notice":11,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":true,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":false,"recess":null,"expires":"2026-02-02T16:00:00Z"}}',0);
INSERT INTO "tables" VALUES(15,1456074443980800016,1456074443980800047,'playing',1770048000.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":true},"host_id":1456074443980800035,"seats":[{"name":"Hal","user_id":1456074443980800035,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"normal","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"untimed","hints":false,"origin":{"kind":"daily","source_id":2},"closing":null,"state":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Ac 5c 7d 8d 10d Ah 6h 10h Qh 2s 6s 10s Qs Ks","2c 3c Qc Kc 2d 4d Jd 3h 7h 9h 5s 8s 9s"],"stock":"Js 6d 7c 4h Kd Jc Ad 3s Qd 4s 8c 9c 5h 3d 8h 10c 5d 2h 6c 7s Kh 9d Jh 4c","pile":"As","melds":[],"melded":[],"scores":[0,0],"turn":0,"phase":"play","winners":[],"seed":13,"dealer":1,"hand_number":1,"drawn":"6s","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""]]},"checkpoint":null,"revision":2,"step":2,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":true,"hinted":false,"proxies":[],"news":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":false,"recess":null,"expires":"2026-02-02T16:00:00Z"}}',0);
INSERT INTO "tables" VALUES(16,1456074443980800016,1456074443980800060,'playing',1770221232.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"slow","private":false},"host_id":1456074443980800029,"seats":[{"name":"Eve","user_id":1456074443980800029,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":1},{"name":"Fay","user_id":1456074443980800031,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"postal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Ac 5c Ad 9d Jd 3h 4h Kh 4s 5s 8s 10s Js","Qc 2d 5d 8d Qd Ah 2h 9h 10h Jh 2s 7s 9s"],"stock":"8c 6s 4c 3d Qs 2c 10c 7d Qh 6c 7c 8h Jc 4d 5h As 7h 10d Ks 6d 3s 9c 6h 3c","pile":"Kd Kc","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":14,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"discard Kc",""]]},"checkpoint":null,"revision":6,"step":3,"notice":2,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[{"kind":"joined","by":[{"user_id":1456074443980800031,"name":"Fay"}],"about":null,"authority":"vote"},{"kind":"vote_to_pause","by":[{"user_id":1456074443980800029,"name":"Eve"}],"about":null,"authority":"vote"}],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":false,"recess":{"days":4,"begun":false,"ayes":[0]},"expires":null}}',1);
INSERT INTO "tables" VALUES(17,1456074443980800016,1456074443980800061,'playing',1770134862.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"paused","private":false},"host_id":1456074443980800033,"seats":[{"name":"Gus","user_id":1456074443980800033,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":1},{"name":"Fay","user_id":1456074443980800031,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"relaxed","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["10c Jc Jd Qd 3h 4h 5h 6h 10h Jh As 6s 7s","Kc Ad 2d 5d 8d Kd Ah 7h 8h 3s 8s 10s Qs"],"stock":"9c Kh 3c 5c Ac 2s 9h 4d Js 2c 10d 4c 6d 6c 3d 9s 5s 4s Qc 7c 7d Ks 9d 2h","pile":"8c Qh","melds":[],"melded":[],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":15,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"discard Qh",""]]},"checkpoint":null,"revision":7,"step":3,"notice":3,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[{"kind":"joined","by":[{"user_id":1456074443980800031,"name":"Fay"}],"about":null,"authority":"vote"},{"kind":"vote_to_pause","by":[{"user_id":1456074443980800033,"name":"Gus"}],"about":null,"authority":"vote"},{"kind":"paused","by":[],"about":null,"authority":"vote"}],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":false,"recess":{"days":2,"begun":true,"ayes":[]},"expires":null}}',1);
INSERT INTO "tables" VALUES(18,1456074443980800016,1456074443980800060,'playing',1770566892.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"slow","private":true},"host_id":1456074443980800037,"seats":[{"name":"Ivy","user_id":1456074443980800037,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"untimed","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Ac 3c 10c 6d 2h 3h 4h 9h 10h Qh 3s 4s 9s Js","2c 5c 9c 9d Jd Kd Jh Kh 6s 8s 10s Qs Ks"],"stock":"7c 2d 7d Ad 3d 2s 8d 7h 6c As 4d 6h Qc 8h Kc 10d 5s Ah Qd 4c 5d 7s 8c 5h","pile":"Jc","melds":[],"melded":[],"scores":[0,0],"turn":0,"phase":"play","winners":[],"seed":16,"dealer":1,"hand_number":1,"drawn":"10c","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""]]},"checkpoint":null,"revision":2,"step":2,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',0);
INSERT INTO "tables" VALUES(19,0,1456074443980800057,'playing',1770566892.0,'{"version":2,"data":{"venue":{"guild_name":"","channel_name":"","private":true},"host_id":1456074443980800039,"seats":[{"name":"Jo","user_id":1456074443980800039,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"untimed","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["2c 5c 8c 10c 5d Jd Kd 2h 6h 8h 6s 7s 8s 9s","4c 4d 6d Qd Ah 4h 9h Jh Kh 3s Js Qs Ks"],"stock":"As 4s 7h Qh 10h 3d 8d Kc Ad 10d 5h 2s 6c 9d 7d 9c 3h Jc 7c Ac 2d 3c Qc 10s","pile":"5s","melds":[],"melded":[],"scores":[0,0],"turn":0,"phase":"play","winners":[],"seed":17,"dealer":1,"hand_number":1,"drawn":"Jd","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""]]},"checkpoint":null,"revision":2,"step":2,"notice":1,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":true,"hinted":false,"proxies":[],"news":[],"size":null,"invited":[],"role_id":null,"untimed_if_solo":true,"recess":null,"expires":null}}',0);
INSERT INTO "tables" VALUES(20,1456074443980800016,1456074443980800047,'closed',NULL,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800037,"seats":[{"name":"Ivy","user_id":1456074443980800037,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":500,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"challenge","source_id":null},"closing":"ended","state":null,"checkpoint":null,"revision":2,"step":0,"notice":0,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',0);
INSERT INTO "tables" VALUES(21,1456074443980800016,1456074443980800047,'lobby',1769965722.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"free","private":false},"host_id":1456074443980800029,"seats":[{"name":"Eve","user_id":1456074443980800029,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Fay","user_id":1456074443980800031,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":250,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"unhurried","hints":false,"origin":{"kind":"challenge","source_id":null},"closing":null,"state":null,"checkpoint":null,"revision":2,"step":0,"notice":0,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[],"size":null,"invited":[{"user_id":1456074443980800031,"name":"Fay","pinged":true,"side":null},{"user_id":1456074443980800033,"name":"Gus","pinged":true,"side":null}],"role_id":1456074443980800063,"untimed_if_solo":false,"recess":null,"expires":null}}',0);
INSERT INTO "tables" VALUES(22,1456074443980800016,1456074443980800046,'playing',1769962272.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"dig","private":false},"host_id":1456074443980800025,"seats":[{"name":"Cy","user_id":1456074443980800025,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"Dee","user_id":1456074443980800027,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":300,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"lobby","source_id":null},"closing":null,"state":{"rules":{"target":300,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["8c Kc 4d 10d Jd 2h 7h As 7s 10s","2c 3c 4c 10c Qc Ad 2d 7d 9d 5h 8h 10h Jh 6s Js"],"stock":"Qd 7c Qh 8s Kh 6c 5d 4h 6d Ac 4s 6h Qs Jc 3s 2s Ks 3d Ah 3h 8d 5s 5c","pile":"Kd","melds":[{"cards":"9c 9h 9s","owners":[0,0,0]}],"melded":[0],"scores":[135,40],"turn":1,"phase":"play","winners":[],"seed":18,"dealer":0,"hand_number":2,"drawn":"","must_play":"2c","just_taken":"","quiet_turns":1,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 9c 9h 9s",""],[0,"discard 4c",""],[1,"take 2","2c 4c"]]},"checkpoint":{"rules":{"target":300,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["8c Kc 4d 10d Jd 2h 7h As 7s 10s","3c 10c Qc Ad 2d 7d 9d 5h 8h 10h Jh 6s Js"],"stock":"Qd 7c Qh 8s Kh 6c 5d 4h 6d Ac 4s 6h Qs Jc 3s 2s Ks 3d Ah 3h 8d 5s 5c","pile":"Kd 2c 4c","melds":[{"cards":"9c 9h 9s","owners":[0,0,0]}],"melded":[0],"scores":[135,40],"turn":1,"phase":"draw","winners":[],"seed":18,"dealer":0,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 9c 9h 9s",""],[0,"discard 4c",""]]},"revision":44,"step":42,"notice":14,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[{"kind":"joined","by":[{"user_id":1456074443980800027,"name":"Dee"}],"about":null,"authority":"vote"}],"size":null,"invited":[],"role_id":1456074443980800063,"untimed_if_solo":true,"recess":null,"expires":null}}',1);
INSERT INTO "tables" VALUES(23,1456074443980800016,1456074443980800019,'lobby',1769963082.0,'{"version":2,"data":{"venue":{"guild_name":"Card Club","channel_name":"cards","private":false},"host_id":1456074443980800021,"seats":[{"name":"Ann","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":1,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0},{"name":"","user_id":null,"level":"easy","timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0,"side":null,"ordinal":2,"removed_by":null,"overrode":false,"away_with_all":false,"proposals":0}],"rules":{"target":200,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"origin":{"kind":"rematch","source_id":6},"closing":null,"state":null,"checkpoint":null,"revision":2,"step":0,"notice":0,"reminded":false,"calls_until":null,"discard_unseen":false,"locked":false,"pass_questioned":null,"casual":false,"hinted":false,"proxies":[],"news":[{"kind":"rematch","by":[{"user_id":1456074443980800021,"name":"Ann"}],"about":null,"authority":"vote"},{"kind":"role","by":[{"user_id":1456074443980800021,"name":"Ann"}],"about":null,"authority":"vote"}],"size":null,"invited":[{"user_id":1456074443980800023,"name":"Bob","pinged":true,"side":null}],"role_id":1456074443980800063,"untimed_if_solo":false,"recess":null,"expires":null}}',1);
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen REAL NOT NULL
);
INSERT INTO "uptime" VALUES(1,1769962182.0);
CREATE UNIQUE INDEX results_by_number ON results (guild_id, number);
CREATE INDEX boards_to_tend ON boards (state) WHERE state != 'live';
CREATE INDEX standings_by_person ON standings (user_id);
CREATE INDEX standings_by_rating ON standings (board_id, rating DESC);
CREATE INDEX standings_by_wins ON standings (board_id, wins DESC, rating DESC);
CREATE INDEX standings_by_rate ON standings (board_id, rate_order DESC, rating DESC);
CREATE INDEX standings_by_hand ON standings (board_id, hand_order DESC, rating DESC);
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_cut_short ON tables (id) WHERE status IN ('closed', 'damaged');
CREATE INDEX results_to_judge ON results (table_id) WHERE NOT judged;
CREATE INDEX placings_by_person ON placings (user_id, table_id, side, place, forfeited);
CREATE INDEX placings_of_computers ON placings (table_id, level, side, place) WHERE level IS NOT NULL;
CREATE UNIQUE INDEX one_board_per_period ON boards (guild_id, period, against, state)
    WHERE state != 'retired';
CREATE INDEX results_by_stakes ON results (guild_id, stakes, solo_level, number);
CREATE INDEX hidden_by_person ON hidden (user_id);
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing') AND takes_channel;
CREATE INDEX invitations_by_person ON invitations (user_id);
CREATE INDEX invitations_by_age ON invitations (sent_at);
CREATE INDEX daily_deals_to_settle ON daily_deals (ends_at) WHERE NOT settled;
CREATE INDEX daily_entries_by_person ON daily_entries (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('boards',8);
INSERT INTO "sqlite_sequence" VALUES('tables',23);
INSERT INTO "sqlite_sequence" VALUES('daily_deals',2);
COMMIT;
