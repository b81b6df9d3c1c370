-- Written by the bot at format 1: two finished games, and one in mid-turn. Never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document TEXT
);
INSERT INTO "deliveries" VALUES(3,'{"version":1,"data":{"table":{"channel_id":1456074443980800017,"message_id":1456074443980802083,"edition":2,"mark":"6 1767225720 ,"},"reminder":null,"dms":{"1456074443980800019":{"channel_id":1456074443980800045,"message_id":1456074443980802063,"edition":1,"mark":"waiting 1 3 True"},"1456074443980800021":{"channel_id":1456074443980800036,"message_id":1456074443980802065,"edition":1,"mark":"step 6"}},"closed_dms":[],"sheets":0,"announced_end":false,"trash":[]}}');
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    document TEXT NOT NULL,  -- the state in which the hand ended
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES(1,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["9c Jc Kd 9h Jh Ks",""],"stock":"5s 8d 7d Jd 10d 10h 10c 6h 9d Kc 7s 7h Qh","pile":"7c Kh","melds":[{"cards":"8c 8h 8s","owners":[1,1,1]},{"cards":"4c 4d 4s 4h","owners":[0,0,0,1]},{"cards":"Ac Ah As Ad","owners":[0,0,0,1]},{"cards":"6c 6d 6s","owners":[0,0,0]},{"cards":"5c 5d 5h","owners":[1,1,1]},{"cards":"3c 3d 3h 3s","owners":[0,0,0,1]},{"cards":"Qc Qd Qs","owners":[0,0,0]},{"cards":"2c 2d 2h 2s","owners":[0,0,0,1]},{"cards":"9s 10s Js","owners":[1,1,1]}],"melded":[0,1],"scores":[62,92],"turn":1,"phase":"hand_over","winners":[],"seed":1,"dealer":0,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"meld 8c 8h 8s",""],[1,"discard Ac",""],[0,"take 2","4c Ac"],[0,"meld 4c 4d 4s",""],[0,"meld Ac Ah As",""],[0,"discard 3c",""],[1,"draw",""],[1,"layoff Ad on 3",""],[1,"layoff 4h on 2",""],[1,"discard 2c",""],[0,"draw",""],[0,"meld 6c 6d 6s",""],[0,"discard Jc",""],[1,"draw",""],[1,"meld 5c 5d 5h",""],[1,"discard Qd",""],[0,"draw",""],[0,"discard Qc",""],[1,"draw",""],[1,"discard 3h",""],[0,"take 6","3c 2c Jc Qd Qc 3h"],[0,"meld 3c 3d 3h",""],[0,"meld Qc Qd Qs",""],[0,"discard 2c",""],[1,"draw",""],[1,"layoff 3s on 6",""],[1,"discard Jh",""],[0,"draw",""],[0,"discard Jc",""],[1,"draw",""],[1,"discard 9c",""],[0,"draw",""],[0,"discard 7c",""],[1,"draw",""],[1,"discard 2h",""],[0,"take 6","2c Jh Jc 9c 7c 2h"],[0,"meld 2c 2d 2h",""],[0,"discard 7c",""],[1,"draw",""],[1,"meld 9s 10s Js",""],[1,"layoff 2s on 8",""],[1,"discard Kh",""]]}}');
INSERT INTO "hands" VALUES(1,2,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Ks",""],"stock":"","pile":"As","melds":[{"cards":"2d 2h 2s 2c","owners":[0,0,0,1]},{"cards":"3d 4d 5d 6d","owners":[1,1,1,0]},{"cards":"7c 7d 7s 7h","owners":[0,0,0,0]},{"cards":"5c 5h 5s","owners":[0,0,0]},{"cards":"9c 9d 9s 9h","owners":[1,1,1,1]},{"cards":"3c 3h 3s","owners":[1,1,1]},{"cards":"10d Jd Qd Kd Ad","owners":[0,0,0,0,0]},{"cards":"6c 6h 6s","owners":[0,0,0]},{"cards":"10c Jc Qc Kc Ac","owners":[1,0,0,0,0]},{"cards":"8c 8d 8h 8s","owners":[0,0,0,1]},{"cards":"10h Jh Qh Kh Ah","owners":[0,0,1,1,1]},{"cards":"4c 4h 4s","owners":[1,1,1]},{"cards":"10s Js Qs","owners":[1,1,1]}],"melded":[0,1],"scores":[269,246],"turn":1,"phase":"game_over","winners":[0],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 2d 2h 2s",""],[0,"discard 10c",""],[1,"take 2","3d 10c"],[1,"meld 3d 4d 5d",""],[1,"layoff 2c on 1",""],[1,"discard 7c",""],[0,"draw",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard 9c",""],[0,"take 3","7c 5c 9c"],[0,"meld 7c 7d 7s",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard 10c",""],[0,"draw",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard 6c",""],[0,"take 4","5c 10c 9c 6c"],[0,"meld 5c 5h 5s",""],[0,"discard 6c",""],[1,"draw",""],[1,"discard 9d",""],[0,"draw",""],[0,"discard 9c",""],[1,"take 2","9d 9c"],[1,"meld 9c 9d 9s",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard 3c",""],[1,"draw",""],[1,"discard 4c",""],[0,"draw",""],[0,"discard 10c",""],[1,"take 3","3c 4c 10c"],[1,"meld 3c 3h 3s",""],[1,"discard 4c",""],[0,"draw",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 10c",""],[0,"draw",""],[0,"discard 8c",""],[1,"draw",""],[1,"discard Qc",""],[0,"draw",""],[0,"layoff 6d on 2",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard Kd",""],[0,"take 8","Jd 4c Kc 10c 8c Qc Ad Kd"],[0,"meld Jd Qd Kd Ad",""],[0,"discard 4c",""],[1,"draw",""],[1,"layoff 9h on 5",""],[1,"discard 6h",""],[0,"take 3","6c 4c 6h"],[0,"meld 6c 6h 6s",""],[0,"discard 4c",""],[1,"draw",""],[1,"discard Ac",""],[0,"draw",""],[0,"layoff 7h on 3",""],[0,"discard 8c",""],[1,"draw",""],[1,"discard 8d",""],[0,"take 3","Ac 8c 8d"],[0,"meld Qc Kc Ac",""],[0,"meld 8c 8d 8h",""],[0,"discard 10c",""],[1,"draw",""],[1,"layoff 8s on 10",""],[1,"discard Qh",""],[0,"draw",""],[0,"layoff Jc on 9",""],[0,"discard Ah",""],[1,"take 3","10c Qh Ah"],[1,"layoff 10c on 9",""],[1,"meld Qh Kh Ah",""],[1,"discard As",""],[0,"draw",""],[0,"layoff Jh on 11",""],[0,"layoff 10h on 11",""],[0,"discard 4h",""],[1,"take 3","4c As 4h"],[1,"meld 4c 4h 4s",""],[1,"discard As",""],[0,"draw",""],[0,"layoff 10d on 7",""],[0,"discard Qs",""],[1,"take 1","Qs"],[1,"meld 10s Js Qs",""]]}}');
INSERT INTO "hands" VALUES(2,1,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["3d 4d 7d 10d Kd 3h 4h 9h 10h","3s 4s 9s 10s",""],"stock":"Ah 7s 9c 5s 4c 8c 7c 9d 2s 10c","pile":"3c 7h","melds":[{"cards":"Ac Ad As","owners":[1,1,1]},{"cards":"6c 6h 6s 6d","owners":[2,2,2,0]},{"cards":"Qc Qd Qh Qs","owners":[0,0,0,1]},{"cards":"5c 5d 5h","owners":[0,0,0]},{"cards":"2c 2d 2h","owners":[0,0,0]},{"cards":"Jc Jd Js Jh","owners":[0,0,0,2]},{"cards":"8d 8h 8s","owners":[2,2,2]},{"cards":"Kc Kh Ks","owners":[2,2,2]}],"melded":[0,1,2],"scores":[27,29,82],"turn":2,"phase":"hand_over","winners":[],"seed":2,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[2,"draw",""],[2,"discard Ac",""],[0,"draw",""],[0,"discard 5d",""],[1,"take 2","Ac 5d"],[1,"meld Ac Ad As",""],[1,"discard Kc",""],[2,"draw",""],[2,"meld 6c 6h 6s",""],[2,"discard 5c",""],[0,"draw",""],[0,"layoff 6d on 2",""],[0,"discard 2c",""],[1,"draw",""],[1,"discard 4d",""],[2,"draw",""],[2,"discard Jc",""],[0,"draw",""],[0,"discard 7d",""],[1,"draw",""],[1,"discard 5d",""],[2,"draw",""],[2,"discard Qc",""],[0,"take 9","Qh Kc 5c 2c 4d Jc 7d 5d Qc"],[0,"meld Qc Qd Qh",""],[0,"meld 5c 5d 5h",""],[0,"discard 2c",""],[1,"draw",""],[1,"layoff Qs on 3",""],[1,"discard Kd",""],[2,"draw",""],[2,"discard 2d",""],[0,"take 3","2c Kd 2d"],[0,"meld 2c 2d 2h",""],[0,"discard Jc",""],[1,"draw",""],[1,"discard 4h",""],[2,"draw",""],[2,"discard 3d",""],[0,"draw",""],[0,"discard 3c",""],[1,"draw",""],[1,"discard 10d",""],[2,"draw",""],[2,"discard Jd",""],[0,"take 6","Jc 4h 3d 3c 10d Jd"],[0,"meld Jc Jd Js",""],[0,"discard 3c",""],[1,"draw",""],[1,"discard 8d",""],[2,"draw",""],[2,"layoff Jh on 6",""],[2,"discard 8h",""],[0,"draw",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 7h",""],[2,"take 4","8d 8h Kc 7h"],[2,"meld 8d 8h 8s",""],[2,"meld Kc Kh Ks",""],[2,"discard 7h",""]]}}');
INSERT INTO "hands" VALUES(2,2,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["","Qc 7d 9d Kd 8s 10s","Kc 4d 10d 4h As"],"stock":"5d Qd 8d Ad 3d Ah 9s Ks 5h 5s 5c Jd 8c Js 6s 6h 4s Ac 7s 7h Qs 3s 3h 3c 4c","pile":"7c 6c 6d","melds":[{"cards":"8h 9h 10h Jh Qh Kh","owners":[2,0,0,0,1,0]},{"cards":"2c 2d 2h 2s","owners":[2,2,2,0]},{"cards":"9c 10c Jc","owners":[0,0,0]}],"melded":[0,2],"scores":[97,-15,53],"turn":0,"phase":"hand_over","winners":[],"seed":2,"dealer":2,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 9h 10h Jh",""],[0,"discard 2c",""],[1,"draw",""],[1,"layoff Qh on 1",""],[1,"discard 7c",""],[2,"take 3","2d 2c 7c"],[2,"meld 2c 2d 2h",""],[2,"layoff 8h on 1",""],[2,"discard 7c",""],[0,"draw",""],[0,"layoff Kh on 1",""],[0,"layoff 2s on 2",""],[0,"discard 6c",""],[1,"draw",""],[1,"discard 10c",""],[2,"draw",""],[2,"discard Jc",""],[0,"take 2","10c Jc"],[0,"meld 9c 10c Jc",""],[0,"discard 6d",""]]}}');
INSERT INTO "hands" VALUES(2,3,'{"version":1,"data":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["6h 4s 6s","","6d 4h Qh 10s"],"stock":"6c 10h 5c 5h Qc 4c 7d 5s 3d 2s 10d 2h Qd","pile":"2c 10c 2d 5d 4d Qs","melds":[{"cards":"Jc Jd Jh Js","owners":[2,2,2,0]},{"cards":"Ac Ad As Ah","owners":[1,1,1,1]},{"cards":"8c 8d 8s 8h","owners":[1,1,1,0]},{"cards":"7c 7h 7s","owners":[2,2,2]},{"cards":"9c 9d 9s 9h","owners":[2,2,2,1]},{"cards":"Kc Kd Ks Kh","owners":[0,0,0,2]},{"cards":"3c 3h 3s","owners":[1,1,1]}],"melded":[0,1,2],"scores":[129,87,111],"turn":1,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":3,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[2,"take 2","Jd 2c"],[2,"meld Jc Jd Jh",""],[2,"discard 2c",""],[0,"draw",""],[0,"discard Ac",""],[1,"draw",""],[1,"discard Ad",""],[2,"draw",""],[2,"discard 7c",""],[0,"draw",""],[0,"discard 8c",""],[1,"take 4","Ac Ad 7c 8c"],[1,"meld Ac Ad As",""],[1,"meld 8c 8d 8s",""],[1,"discard 7c",""],[2,"draw",""],[2,"discard 10c",""],[0,"draw",""],[0,"layoff 8h on 3",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard 6d",""],[2,"draw",""],[2,"discard 4h",""],[0,"draw",""],[0,"layoff Js on 1",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 9d",""],[2,"take 7","7c 10c 9c 6d 4h Kc 9d"],[2,"meld 7c 7h 7s",""],[2,"meld 9c 9d 9s",""],[2,"discard 10c",""],[0,"draw",""],[0,"discard 3c",""],[1,"draw",""],[1,"layoff 9h on 5",""],[1,"discard Kd",""],[2,"draw",""],[2,"discard Kc",""],[0,"take 2","Kd Kc"],[0,"meld Kc Kd Ks",""],[0,"discard 2d",""],[1,"take 2","3c 2d"],[1,"meld 3c 3h 3s",""],[1,"discard 2d",""],[2,"draw",""],[2,"layoff Kh on 6",""],[2,"discard 5d",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"layoff Ah on 2",""],[1,"discard Qs",""]]}}');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,  -- in move notation, or 'deal' or 'undo'
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,0,'deal');
INSERT INTO "moves" VALUES(1,2,1,'draw');
INSERT INTO "moves" VALUES(1,3,1,'meld 8c 8h 8s');
INSERT INTO "moves" VALUES(1,4,1,'discard Ac');
INSERT INTO "moves" VALUES(1,5,0,'take 2');
INSERT INTO "moves" VALUES(1,6,0,'meld 4c 4d 4s');
INSERT INTO "moves" VALUES(1,7,0,'meld Ac Ah As');
INSERT INTO "moves" VALUES(1,8,0,'discard 3c');
INSERT INTO "moves" VALUES(1,9,1,'draw');
INSERT INTO "moves" VALUES(1,10,1,'layoff Ad on 3');
INSERT INTO "moves" VALUES(1,11,1,'layoff 4h on 2');
INSERT INTO "moves" VALUES(1,12,1,'discard 2c');
INSERT INTO "moves" VALUES(1,13,0,'draw');
INSERT INTO "moves" VALUES(1,14,0,'meld 6c 6d 6s');
INSERT INTO "moves" VALUES(1,15,0,'discard Jc');
INSERT INTO "moves" VALUES(1,16,1,'draw');
INSERT INTO "moves" VALUES(1,17,1,'meld 5c 5d 5h');
INSERT INTO "moves" VALUES(1,18,1,'discard Qd');
INSERT INTO "moves" VALUES(1,19,0,'draw');
INSERT INTO "moves" VALUES(1,20,0,'discard Qc');
INSERT INTO "moves" VALUES(1,21,1,'draw');
INSERT INTO "moves" VALUES(1,22,1,'discard 3h');
INSERT INTO "moves" VALUES(1,23,0,'take 6');
INSERT INTO "moves" VALUES(1,24,0,'meld 3c 3d 3h');
INSERT INTO "moves" VALUES(1,25,0,'meld Qc Qd Qs');
INSERT INTO "moves" VALUES(1,26,0,'discard 2c');
INSERT INTO "moves" VALUES(1,27,1,'draw');
INSERT INTO "moves" VALUES(1,28,1,'layoff 3s on 6');
INSERT INTO "moves" VALUES(1,29,1,'discard Jh');
INSERT INTO "moves" VALUES(1,30,0,'draw');
INSERT INTO "moves" VALUES(1,31,0,'discard Jc');
INSERT INTO "moves" VALUES(1,32,1,'draw');
INSERT INTO "moves" VALUES(1,33,1,'discard 9c');
INSERT INTO "moves" VALUES(1,34,0,'draw');
INSERT INTO "moves" VALUES(1,35,0,'discard 7c');
INSERT INTO "moves" VALUES(1,36,1,'draw');
INSERT INTO "moves" VALUES(1,37,1,'discard 2h');
INSERT INTO "moves" VALUES(1,38,0,'take 6');
INSERT INTO "moves" VALUES(1,39,0,'meld 2c 2d 2h');
INSERT INTO "moves" VALUES(1,40,0,'discard 7c');
INSERT INTO "moves" VALUES(1,41,1,'draw');
INSERT INTO "moves" VALUES(1,42,1,'meld 9s 10s Js');
INSERT INTO "moves" VALUES(1,43,1,'layoff 2s on 8');
INSERT INTO "moves" VALUES(1,44,1,'discard Kh');
INSERT INTO "moves" VALUES(1,45,1,'deal');
INSERT INTO "moves" VALUES(1,46,0,'draw');
INSERT INTO "moves" VALUES(1,47,0,'meld 2d 2h 2s');
INSERT INTO "moves" VALUES(1,48,0,'discard 10c');
INSERT INTO "moves" VALUES(1,49,1,'take 2');
INSERT INTO "moves" VALUES(1,50,1,'meld 3d 4d 5d');
INSERT INTO "moves" VALUES(1,51,1,'layoff 2c on 1');
INSERT INTO "moves" VALUES(1,52,1,'discard 7c');
INSERT INTO "moves" VALUES(1,53,0,'draw');
INSERT INTO "moves" VALUES(1,54,0,'discard 5c');
INSERT INTO "moves" VALUES(1,55,1,'draw');
INSERT INTO "moves" VALUES(1,56,1,'discard 9c');
INSERT INTO "moves" VALUES(1,57,0,'take 3');
INSERT INTO "moves" VALUES(1,58,0,'meld 7c 7d 7s');
INSERT INTO "moves" VALUES(1,59,0,'discard 5c');
INSERT INTO "moves" VALUES(1,60,1,'draw');
INSERT INTO "moves" VALUES(1,61,1,'discard 10c');
INSERT INTO "moves" VALUES(1,62,0,'draw');
INSERT INTO "moves" VALUES(1,63,0,'discard 9c');
INSERT INTO "moves" VALUES(1,64,1,'draw');
INSERT INTO "moves" VALUES(1,65,1,'discard 6c');
INSERT INTO "moves" VALUES(1,66,0,'take 4');
INSERT INTO "moves" VALUES(1,67,0,'meld 5c 5h 5s');
INSERT INTO "moves" VALUES(1,68,0,'discard 6c');
INSERT INTO "moves" VALUES(1,69,1,'draw');
INSERT INTO "moves" VALUES(1,70,1,'discard 9d');
INSERT INTO "moves" VALUES(1,71,0,'draw');
INSERT INTO "moves" VALUES(1,72,0,'discard 9c');
INSERT INTO "moves" VALUES(1,73,1,'take 2');
INSERT INTO "moves" VALUES(1,74,1,'meld 9c 9d 9s');
INSERT INTO "moves" VALUES(1,75,1,'discard Jd');
INSERT INTO "moves" VALUES(1,76,0,'draw');
INSERT INTO "moves" VALUES(1,77,0,'discard 3c');
INSERT INTO "moves" VALUES(1,78,1,'draw');
INSERT INTO "moves" VALUES(1,79,1,'discard 4c');
INSERT INTO "moves" VALUES(1,80,0,'draw');
INSERT INTO "moves" VALUES(1,81,0,'discard 10c');
INSERT INTO "moves" VALUES(1,82,1,'take 3');
INSERT INTO "moves" VALUES(1,83,1,'meld 3c 3h 3s');
INSERT INTO "moves" VALUES(1,84,1,'discard 4c');
INSERT INTO "moves" VALUES(1,85,0,'draw');
INSERT INTO "moves" VALUES(1,86,0,'discard Kc');
INSERT INTO "moves" VALUES(1,87,1,'draw');
INSERT INTO "moves" VALUES(1,88,1,'discard 10c');
INSERT INTO "moves" VALUES(1,89,0,'draw');
INSERT INTO "moves" VALUES(1,90,0,'discard 8c');
INSERT INTO "moves" VALUES(1,91,1,'draw');
INSERT INTO "moves" VALUES(1,92,1,'discard Qc');
INSERT INTO "moves" VALUES(1,93,0,'draw');
INSERT INTO "moves" VALUES(1,94,0,'layoff 6d on 2');
INSERT INTO "moves" VALUES(1,95,0,'discard Ad');
INSERT INTO "moves" VALUES(1,96,1,'draw');
INSERT INTO "moves" VALUES(1,97,1,'discard Kd');
INSERT INTO "moves" VALUES(1,98,0,'take 8');
INSERT INTO "moves" VALUES(1,99,0,'meld Jd Qd Kd Ad');
INSERT INTO "moves" VALUES(1,100,0,'discard 4c');
INSERT INTO "moves" VALUES(1,101,1,'draw');
INSERT INTO "moves" VALUES(1,102,1,'layoff 9h on 5');
INSERT INTO "moves" VALUES(1,103,1,'discard 6h');
INSERT INTO "moves" VALUES(1,104,0,'take 3');
INSERT INTO "moves" VALUES(1,105,0,'meld 6c 6h 6s');
INSERT INTO "moves" VALUES(1,106,0,'discard 4c');
INSERT INTO "moves" VALUES(1,107,1,'draw');
INSERT INTO "moves" VALUES(1,108,1,'discard Ac');
INSERT INTO "moves" VALUES(1,109,0,'draw');
INSERT INTO "moves" VALUES(1,110,0,'layoff 7h on 3');
INSERT INTO "moves" VALUES(1,111,0,'discard 8c');
INSERT INTO "moves" VALUES(1,112,1,'draw');
INSERT INTO "moves" VALUES(1,113,1,'discard 8d');
INSERT INTO "moves" VALUES(1,114,0,'take 3');
INSERT INTO "moves" VALUES(1,115,0,'meld Qc Kc Ac');
INSERT INTO "moves" VALUES(1,116,0,'meld 8c 8d 8h');
INSERT INTO "moves" VALUES(1,117,0,'discard 10c');
INSERT INTO "moves" VALUES(1,118,1,'draw');
INSERT INTO "moves" VALUES(1,119,1,'layoff 8s on 10');
INSERT INTO "moves" VALUES(1,120,1,'discard Qh');
INSERT INTO "moves" VALUES(1,121,0,'draw');
INSERT INTO "moves" VALUES(1,122,0,'layoff Jc on 9');
INSERT INTO "moves" VALUES(1,123,0,'discard Ah');
INSERT INTO "moves" VALUES(1,124,1,'take 3');
INSERT INTO "moves" VALUES(1,125,1,'layoff 10c on 9');
INSERT INTO "moves" VALUES(1,126,1,'meld Qh Kh Ah');
INSERT INTO "moves" VALUES(1,127,1,'discard As');
INSERT INTO "moves" VALUES(1,128,0,'draw');
INSERT INTO "moves" VALUES(1,129,0,'layoff Jh on 11');
INSERT INTO "moves" VALUES(1,130,0,'layoff 10h on 11');
INSERT INTO "moves" VALUES(1,131,0,'discard 4h');
INSERT INTO "moves" VALUES(1,132,1,'take 3');
INSERT INTO "moves" VALUES(1,133,1,'meld 4c 4h 4s');
INSERT INTO "moves" VALUES(1,134,1,'discard As');
INSERT INTO "moves" VALUES(1,135,0,'draw');
INSERT INTO "moves" VALUES(1,136,0,'layoff 10d on 7');
INSERT INTO "moves" VALUES(1,137,0,'discard Qs');
INSERT INTO "moves" VALUES(1,138,1,'take 1');
INSERT INTO "moves" VALUES(1,139,1,'meld 10s Js Qs');
INSERT INTO "moves" VALUES(2,1,1,'deal');
INSERT INTO "moves" VALUES(2,2,2,'draw');
INSERT INTO "moves" VALUES(2,3,2,'discard Ac');
INSERT INTO "moves" VALUES(2,4,0,'draw');
INSERT INTO "moves" VALUES(2,5,0,'discard 5d');
INSERT INTO "moves" VALUES(2,6,1,'take 2');
INSERT INTO "moves" VALUES(2,7,1,'meld Ac Ad As');
INSERT INTO "moves" VALUES(2,8,1,'discard Kc');
INSERT INTO "moves" VALUES(2,9,2,'draw');
INSERT INTO "moves" VALUES(2,10,2,'meld 6c 6h 6s');
INSERT INTO "moves" VALUES(2,11,2,'discard 5c');
INSERT INTO "moves" VALUES(2,12,0,'draw');
INSERT INTO "moves" VALUES(2,13,0,'layoff 6d on 2');
INSERT INTO "moves" VALUES(2,14,0,'discard 2c');
INSERT INTO "moves" VALUES(2,15,1,'draw');
INSERT INTO "moves" VALUES(2,16,1,'discard 4d');
INSERT INTO "moves" VALUES(2,17,2,'draw');
INSERT INTO "moves" VALUES(2,18,2,'discard Jc');
INSERT INTO "moves" VALUES(2,19,0,'draw');
INSERT INTO "moves" VALUES(2,20,0,'discard 7d');
INSERT INTO "moves" VALUES(2,21,1,'draw');
INSERT INTO "moves" VALUES(2,22,1,'discard 5d');
INSERT INTO "moves" VALUES(2,23,2,'draw');
INSERT INTO "moves" VALUES(2,24,2,'discard Qc');
INSERT INTO "moves" VALUES(2,25,0,'take 9');
INSERT INTO "moves" VALUES(2,26,0,'meld Qc Qd Qh');
INSERT INTO "moves" VALUES(2,27,0,'meld 5c 5d 5h');
INSERT INTO "moves" VALUES(2,28,0,'discard 2c');
INSERT INTO "moves" VALUES(2,29,1,'draw');
INSERT INTO "moves" VALUES(2,30,1,'layoff Qs on 3');
INSERT INTO "moves" VALUES(2,31,1,'discard Kd');
INSERT INTO "moves" VALUES(2,32,2,'draw');
INSERT INTO "moves" VALUES(2,33,2,'discard 2d');
INSERT INTO "moves" VALUES(2,34,0,'take 3');
INSERT INTO "moves" VALUES(2,35,0,'meld 2c 2d 2h');
INSERT INTO "moves" VALUES(2,36,0,'discard Jc');
INSERT INTO "moves" VALUES(2,37,1,'draw');
INSERT INTO "moves" VALUES(2,38,1,'discard 4h');
INSERT INTO "moves" VALUES(2,39,2,'draw');
INSERT INTO "moves" VALUES(2,40,2,'discard 3d');
INSERT INTO "moves" VALUES(2,41,0,'draw');
INSERT INTO "moves" VALUES(2,42,0,'discard 3c');
INSERT INTO "moves" VALUES(2,43,1,'draw');
INSERT INTO "moves" VALUES(2,44,1,'discard 10d');
INSERT INTO "moves" VALUES(2,45,2,'draw');
INSERT INTO "moves" VALUES(2,46,2,'discard Jd');
INSERT INTO "moves" VALUES(2,47,0,'take 6');
INSERT INTO "moves" VALUES(2,48,0,'meld Jc Jd Js');
INSERT INTO "moves" VALUES(2,49,0,'discard 3c');
INSERT INTO "moves" VALUES(2,50,1,'draw');
INSERT INTO "moves" VALUES(2,51,1,'discard 8d');
INSERT INTO "moves" VALUES(2,52,2,'draw');
INSERT INTO "moves" VALUES(2,53,2,'layoff Jh on 6');
INSERT INTO "moves" VALUES(2,54,2,'discard 8h');
INSERT INTO "moves" VALUES(2,55,0,'draw');
INSERT INTO "moves" VALUES(2,56,0,'discard Kc');
INSERT INTO "moves" VALUES(2,57,1,'draw');
INSERT INTO "moves" VALUES(2,58,1,'discard 7h');
INSERT INTO "moves" VALUES(2,59,2,'take 4');
INSERT INTO "moves" VALUES(2,60,2,'meld 8d 8h 8s');
INSERT INTO "moves" VALUES(2,61,2,'meld Kc Kh Ks');
INSERT INTO "moves" VALUES(2,62,2,'discard 7h');
INSERT INTO "moves" VALUES(2,63,2,'deal');
INSERT INTO "moves" VALUES(2,64,0,'draw');
INSERT INTO "moves" VALUES(2,65,0,'meld 9h 10h Jh');
INSERT INTO "moves" VALUES(2,66,0,'discard 2c');
INSERT INTO "moves" VALUES(2,67,1,'draw');
INSERT INTO "moves" VALUES(2,68,1,'layoff Qh on 1');
INSERT INTO "moves" VALUES(2,69,1,'discard 7c');
INSERT INTO "moves" VALUES(2,70,2,'take 3');
INSERT INTO "moves" VALUES(2,71,2,'meld 2c 2d 2h');
INSERT INTO "moves" VALUES(2,72,2,'layoff 8h on 1');
INSERT INTO "moves" VALUES(2,73,2,'discard 7c');
INSERT INTO "moves" VALUES(2,74,0,'draw');
INSERT INTO "moves" VALUES(2,75,0,'layoff Kh on 1');
INSERT INTO "moves" VALUES(2,76,0,'layoff 2s on 2');
INSERT INTO "moves" VALUES(2,77,0,'discard 6c');
INSERT INTO "moves" VALUES(2,78,1,'draw');
INSERT INTO "moves" VALUES(2,79,1,'discard 10c');
INSERT INTO "moves" VALUES(2,80,2,'draw');
INSERT INTO "moves" VALUES(2,81,2,'discard Jc');
INSERT INTO "moves" VALUES(2,82,0,'take 2');
INSERT INTO "moves" VALUES(2,83,0,'meld 9c 10c Jc');
INSERT INTO "moves" VALUES(2,84,0,'discard 6d');
INSERT INTO "moves" VALUES(2,85,0,'deal');
INSERT INTO "moves" VALUES(2,86,1,'draw');
INSERT INTO "moves" VALUES(2,87,1,'discard 2c');
INSERT INTO "moves" VALUES(2,88,2,'take 2');
INSERT INTO "moves" VALUES(2,89,2,'meld Jc Jd Jh');
INSERT INTO "moves" VALUES(2,90,2,'discard 2c');
INSERT INTO "moves" VALUES(2,91,0,'draw');
INSERT INTO "moves" VALUES(2,92,0,'discard Ac');
INSERT INTO "moves" VALUES(2,93,1,'draw');
INSERT INTO "moves" VALUES(2,94,1,'discard Ad');
INSERT INTO "moves" VALUES(2,95,2,'draw');
INSERT INTO "moves" VALUES(2,96,2,'discard 7c');
INSERT INTO "moves" VALUES(2,97,0,'draw');
INSERT INTO "moves" VALUES(2,98,0,'discard 8c');
INSERT INTO "moves" VALUES(2,99,1,'take 4');
INSERT INTO "moves" VALUES(2,100,1,'meld Ac Ad As');
INSERT INTO "moves" VALUES(2,101,1,'meld 8c 8d 8s');
INSERT INTO "moves" VALUES(2,102,1,'discard 7c');
INSERT INTO "moves" VALUES(2,103,2,'draw');
INSERT INTO "moves" VALUES(2,104,2,'discard 10c');
INSERT INTO "moves" VALUES(2,105,0,'draw');
INSERT INTO "moves" VALUES(2,106,0,'layoff 8h on 3');
INSERT INTO "moves" VALUES(2,107,0,'discard 9c');
INSERT INTO "moves" VALUES(2,108,1,'draw');
INSERT INTO "moves" VALUES(2,109,1,'discard 6d');
INSERT INTO "moves" VALUES(2,110,2,'draw');
INSERT INTO "moves" VALUES(2,111,2,'discard 4h');
INSERT INTO "moves" VALUES(2,112,0,'draw');
INSERT INTO "moves" VALUES(2,113,0,'layoff Js on 1');
INSERT INTO "moves" VALUES(2,114,0,'discard Kc');
INSERT INTO "moves" VALUES(2,115,1,'draw');
INSERT INTO "moves" VALUES(2,116,1,'discard 9d');
INSERT INTO "moves" VALUES(2,117,2,'take 7');
INSERT INTO "moves" VALUES(2,118,2,'meld 7c 7h 7s');
INSERT INTO "moves" VALUES(2,119,2,'meld 9c 9d 9s');
INSERT INTO "moves" VALUES(2,120,2,'discard 10c');
INSERT INTO "moves" VALUES(2,121,0,'draw');
INSERT INTO "moves" VALUES(2,122,0,'discard 3c');
INSERT INTO "moves" VALUES(2,123,1,'draw');
INSERT INTO "moves" VALUES(2,124,1,'layoff 9h on 5');
INSERT INTO "moves" VALUES(2,125,1,'discard Kd');
INSERT INTO "moves" VALUES(2,126,2,'draw');
INSERT INTO "moves" VALUES(2,127,2,'discard Kc');
INSERT INTO "moves" VALUES(2,128,0,'take 2');
INSERT INTO "moves" VALUES(2,129,0,'meld Kc Kd Ks');
INSERT INTO "moves" VALUES(2,130,0,'discard 2d');
INSERT INTO "moves" VALUES(2,131,1,'take 2');
INSERT INTO "moves" VALUES(2,132,1,'meld 3c 3h 3s');
INSERT INTO "moves" VALUES(2,133,1,'discard 2d');
INSERT INTO "moves" VALUES(2,134,2,'draw');
INSERT INTO "moves" VALUES(2,135,2,'layoff Kh on 6');
INSERT INTO "moves" VALUES(2,136,2,'discard 5d');
INSERT INTO "moves" VALUES(2,137,0,'draw');
INSERT INTO "moves" VALUES(2,138,0,'discard 4d');
INSERT INTO "moves" VALUES(2,139,1,'draw');
INSERT INTO "moves" VALUES(2,140,1,'layoff Ah on 2');
INSERT INTO "moves" VALUES(2,141,1,'discard Qs');
INSERT INTO "moves" VALUES(3,1,1,'deal');
INSERT INTO "moves" VALUES(3,2,0,'draw');
INSERT INTO "moves" VALUES(3,3,0,'meld 6c 6d 6s');
INSERT INTO "moves" VALUES(3,4,0,'discard 3c');
INSERT INTO "moves" VALUES(3,5,1,'take 2');
INSERT INTO "moves" VALUES(3,6,1,'meld 3c 3d 3h');
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    preferences TEXT
);
INSERT INTO "people" VALUES(1456074443980800019,1456074443980800045,NULL);
INSERT INTO "people" VALUES(1456074443980800021,1456074443980800036,'{"version":1,"data":{"sort_by_rank":false,"four_colour":true,"text_only":false,"dms_off":false}}');
INSERT INTO "people" VALUES(1456074443980800023,1456074443980801039,NULL);
CREATE TABLE placings (
    table_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "placings" VALUES(1,0,1456074443980800019,'Ann',1,269);
INSERT INTO "placings" VALUES(1,1,1456074443980800021,'Bob',2,246);
INSERT INTO "placings" VALUES(2,0,1456074443980800019,'Ann',1,129);
INSERT INTO "placings" VALUES(2,1,1456074443980800021,'Bob',3,87);
INSERT INTO "placings" VALUES(2,2,1456074443980800023,'Cy',2,111);
CREATE TABLE results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    between_people INTEGER NOT NULL
);
INSERT INTO "results" VALUES(1,1456074443980800014,1.76722560000000095364e+09,1);
INSERT INTO "results" VALUES(2,1456074443980800014,1.76722560000000309936e+09,1);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'damaged')),
    deadline REAL,
    document TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,1456074443980800014,1456074443980800017,'finished',NULL,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800019,"seats":[{"name":"Ann","user_id":1456074443980800019,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0},{"name":"Bob","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["Ks",""],"stock":"","pile":"As","melds":[{"cards":"2d 2h 2s 2c","owners":[0,0,0,1]},{"cards":"3d 4d 5d 6d","owners":[1,1,1,0]},{"cards":"7c 7d 7s 7h","owners":[0,0,0,0]},{"cards":"5c 5h 5s","owners":[0,0,0]},{"cards":"9c 9d 9s 9h","owners":[1,1,1,1]},{"cards":"3c 3h 3s","owners":[1,1,1]},{"cards":"10d Jd Qd Kd Ad","owners":[0,0,0,0,0]},{"cards":"6c 6h 6s","owners":[0,0,0]},{"cards":"10c Jc Qc Kc Ac","owners":[1,0,0,0,0]},{"cards":"8c 8d 8h 8s","owners":[0,0,0,1]},{"cards":"10h Jh Qh Kh Ah","owners":[0,0,1,1,1]},{"cards":"4c 4h 4s","owners":[1,1,1]},{"cards":"10s Js Qs","owners":[1,1,1]}],"melded":[0,1],"scores":[269,246],"turn":1,"phase":"game_over","winners":[0],"seed":1,"dealer":1,"hand_number":2,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 2d 2h 2s",""],[0,"discard 10c",""],[1,"take 2","3d 10c"],[1,"meld 3d 4d 5d",""],[1,"layoff 2c on 1",""],[1,"discard 7c",""],[0,"draw",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard 9c",""],[0,"take 3","7c 5c 9c"],[0,"meld 7c 7d 7s",""],[0,"discard 5c",""],[1,"draw",""],[1,"discard 10c",""],[0,"draw",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard 6c",""],[0,"take 4","5c 10c 9c 6c"],[0,"meld 5c 5h 5s",""],[0,"discard 6c",""],[1,"draw",""],[1,"discard 9d",""],[0,"draw",""],[0,"discard 9c",""],[1,"take 2","9d 9c"],[1,"meld 9c 9d 9s",""],[1,"discard Jd",""],[0,"draw",""],[0,"discard 3c",""],[1,"draw",""],[1,"discard 4c",""],[0,"draw",""],[0,"discard 10c",""],[1,"take 3","3c 4c 10c"],[1,"meld 3c 3h 3s",""],[1,"discard 4c",""],[0,"draw",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 10c",""],[0,"draw",""],[0,"discard 8c",""],[1,"draw",""],[1,"discard Qc",""],[0,"draw",""],[0,"layoff 6d on 2",""],[0,"discard Ad",""],[1,"draw",""],[1,"discard Kd",""],[0,"take 8","Jd 4c Kc 10c 8c Qc Ad Kd"],[0,"meld Jd Qd Kd Ad",""],[0,"discard 4c",""],[1,"draw",""],[1,"layoff 9h on 5",""],[1,"discard 6h",""],[0,"take 3","6c 4c 6h"],[0,"meld 6c 6h 6s",""],[0,"discard 4c",""],[1,"draw",""],[1,"discard Ac",""],[0,"draw",""],[0,"layoff 7h on 3",""],[0,"discard 8c",""],[1,"draw",""],[1,"discard 8d",""],[0,"take 3","Ac 8c 8d"],[0,"meld Qc Kc Ac",""],[0,"meld 8c 8d 8h",""],[0,"discard 10c",""],[1,"draw",""],[1,"layoff 8s on 10",""],[1,"discard Qh",""],[0,"draw",""],[0,"layoff Jc on 9",""],[0,"discard Ah",""],[1,"take 3","10c Qh Ah"],[1,"layoff 10c on 9",""],[1,"meld Qh Kh Ah",""],[1,"discard As",""],[0,"draw",""],[0,"layoff Jh on 11",""],[0,"layoff 10h on 11",""],[0,"discard 4h",""],[1,"take 3","4c As 4h"],[1,"meld 4c 4h 4s",""],[1,"discard As",""],[0,"draw",""],[0,"layoff 10d on 7",""],[0,"discard Qs",""],[1,"take 1","Qs"],[1,"meld 10s Js Qs",""]]},"checkpoint":null,"revision":141,"step":139,"notice":51,"reminded":false,"calls_until":null}}');
INSERT INTO "tables" VALUES(2,1456074443980800014,1456074443980800017,'finished',NULL,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800019,"seats":[{"name":"Ann","user_id":1456074443980800019,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0},{"name":"Bob","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0},{"name":"Cy","user_id":1456074443980800023,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0}],"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"closing":null,"state":{"rules":{"target":100,"jokers":false,"joker_swap":false,"low_ace":15,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["6h 4s 6s","","6d 4h Qh 10s"],"stock":"6c 10h 5c 5h Qc 4c 7d 5s 3d 2s 10d 2h Qd","pile":"2c 10c 2d 5d 4d Qs","melds":[{"cards":"Jc Jd Jh Js","owners":[2,2,2,0]},{"cards":"Ac Ad As Ah","owners":[1,1,1,1]},{"cards":"8c 8d 8s 8h","owners":[1,1,1,0]},{"cards":"7c 7h 7s","owners":[2,2,2]},{"cards":"9c 9d 9s 9h","owners":[2,2,2,1]},{"cards":"Kc Kd Ks Kh","owners":[0,0,0,2]},{"cards":"3c 3h 3s","owners":[1,1,1]}],"melded":[0,1,2],"scores":[129,87,111],"turn":1,"phase":"game_over","winners":[0],"seed":2,"dealer":0,"hand_number":3,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[1,"draw",""],[1,"discard 2c",""],[2,"take 2","Jd 2c"],[2,"meld Jc Jd Jh",""],[2,"discard 2c",""],[0,"draw",""],[0,"discard Ac",""],[1,"draw",""],[1,"discard Ad",""],[2,"draw",""],[2,"discard 7c",""],[0,"draw",""],[0,"discard 8c",""],[1,"take 4","Ac Ad 7c 8c"],[1,"meld Ac Ad As",""],[1,"meld 8c 8d 8s",""],[1,"discard 7c",""],[2,"draw",""],[2,"discard 10c",""],[0,"draw",""],[0,"layoff 8h on 3",""],[0,"discard 9c",""],[1,"draw",""],[1,"discard 6d",""],[2,"draw",""],[2,"discard 4h",""],[0,"draw",""],[0,"layoff Js on 1",""],[0,"discard Kc",""],[1,"draw",""],[1,"discard 9d",""],[2,"take 7","7c 10c 9c 6d 4h Kc 9d"],[2,"meld 7c 7h 7s",""],[2,"meld 9c 9d 9s",""],[2,"discard 10c",""],[0,"draw",""],[0,"discard 3c",""],[1,"draw",""],[1,"layoff 9h on 5",""],[1,"discard Kd",""],[2,"draw",""],[2,"discard Kc",""],[0,"take 2","Kd Kc"],[0,"meld Kc Kd Ks",""],[0,"discard 2d",""],[1,"take 2","3c 2d"],[1,"meld 3c 3h 3s",""],[1,"discard 2d",""],[2,"draw",""],[2,"layoff Kh on 6",""],[2,"discard 5d",""],[0,"draw",""],[0,"discard 4d",""],[1,"draw",""],[1,"layoff Ah on 2",""],[1,"discard Qs",""]]},"checkpoint":null,"revision":144,"step":141,"notice":54,"reminded":false,"calls_until":null}}');
INSERT INTO "tables" VALUES(3,1456074443980800014,1456074443980800017,'playing',1.76722572000000309943e+09,'{"version":1,"data":{"guild_name":"Card Club","channel_name":"cards","host_id":1456074443980800019,"seats":[{"name":"Ann","user_id":1456074443980800019,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0},{"name":"Bob","user_id":1456074443980800021,"level":null,"timeouts":0,"away":false,"left":false,"wants_end":false,"kick_votes":[],"barred_turns":0}],"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"pace":"normal","hints":false,"closing":null,"state":{"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4c 7c 10c Qc Kc 4d 5h 3s 5s 8s","Ac 5c Ad 5d 7h 8h 10h As 2s 4s Ks jk"],"stock":"10d 8d 2h 8c Ah Jd 4h jk Jh 9c 9s 7d 9h Jc 2c 2d Qh 7s 9d Js Kd Kh 10s Qs Qd 6h","pile":"","melds":[{"cards":"6c 6d 6s","owners":[0,0,0]},{"cards":"3c 3d 3h","owners":[1,1,1]}],"melded":[0,1],"scores":[0,0],"turn":1,"phase":"play","winners":[],"seed":3,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 6c 6d 6s",""],[0,"discard 3c",""],[1,"take 2","3d 3c"],[1,"meld 3c 3d 3h",""]]},"checkpoint":{"rules":{"target":100,"jokers":true,"joker_swap":false,"low_ace":5,"decks":"auto","deal":"auto","values":"face","set_suits":"any","top_card":"free","dug_card":"any","layoff":"any","go_out":"any","empty_stock":"pile","rummy_call":false,"teams":false},"hands":["4c 7c 10c Qc Kc 4d 5h 3s 5s 8s","Ac 5c Ad 5d 3h 7h 8h 10h As 2s 4s Ks jk"],"stock":"10d 8d 2h 8c Ah Jd 4h jk Jh 9c 9s 7d 9h Jc 2c 2d Qh 7s 9d Js Kd Kh 10s Qs Qd 6h","pile":"3d 3c","melds":[{"cards":"6c 6d 6s","owners":[0,0,0]}],"melded":[0],"scores":[0,0],"turn":1,"phase":"draw","winners":[],"seed":3,"dealer":1,"hand_number":1,"drawn":"","must_play":"","just_taken":"","quiet_turns":0,"discarder":null,"reshuffled":false,"log":[[0,"draw",""],[0,"meld 6c 6d 6s",""],[0,"discard 3c",""]]},"revision":8,"step":6,"notice":2,"reminded":false,"calls_until":null}}');
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen REAL NOT NULL
);
INSERT INTO "uptime" VALUES(1,1.79818495371173095705e+09);
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE INDEX results_by_guild ON results (guild_id, finished_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
