-- A history of version 1, as users have stored it. It never changes.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE drafts (
    problem TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT (unixepoch()),
    runtime TEXT NOT NULL,
    source TEXT NOT NULL
);
INSERT INTO "drafts" VALUES('built-in/cookie',7,1798567000,'python','# 초안');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('theme','dark');
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    problem TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch()),
    runtime TEXT NOT NULL,
    is_draft INTEGER NOT NULL DEFAULT 0,
    standing INTEGER NOT NULL DEFAULT 0,
    verdict TEXT,
    cpu_ms INTEGER,
    peak_bytes INTEGER,
    input BLOB REFERENCES texts,
    expected BLOB REFERENCES texts,
    actual BLOB REFERENCES texts,
    source TEXT NOT NULL,
    error TEXT,
    report TEXT
);
INSERT INTO "submissions" VALUES(1,'built-in/cookie',1798567382,'python',0,0,'WA',89,13926400,X'252FC3BA872307FFF939547425D691F80ABEFE614336FBEF4CA6AA3A10F8F079',X'68C0526CB525F3524111C8D0FCCC6798F9F56C81992F2E94AB5265EB4A70A00E',X'EEC1F9300069BD86F10F97A5C3547A157340768BC8A4803BC1BAB8D5AF5DDFD1','print(0)',NULL,'{"verdict":"WrongAnswer","cause":null,"found":null,"detail":[["On line 2: expected \"1 2 1 1 1\", found \"1 1 1 1 1\".","2번째 줄: 정답은 \"1 2 1 1 1\", 내 출력은 \"1 1 1 1 1\"입니다."]],"synopsis":["line 2: expected 1 2 1 1 1, found 1 1 1 1 1","2번째 줄: 정답은 1 2 1 1 1, 내 출력은 1 1 1 1 1"],"blamed_line":null,"log":null,"hints":[],"gaps":[],"warnings":[],"limits_tested":false,"score":null,"failing_case":{"number":5,"name":"heart-3-2-limbs-12111","purpose":["the smallest board, with the heart at row 3, column 2","가장 작은 격자에서 심장이 3행 2열에 있는 경우"],"origin":[["Case 5, heart-3-2-limbs-12111 (5x5): the smallest board, with the heart at row 3, column 2","5번 케이스 heart-3-2-limbs-12111 (5x5): 가장 작은 격자에서 심장이 3행 2열에 있는 경우"]],"description":null,"at_limits":[],"exhibit":{"input":[],"grids":[{"start":1,"end":6}],"expected":[],"actual":null,"difference":{"line":2,"column":3},"is_counterexample":true,"picture":{"title":["cookie, 5x5: the answer is 3 2 / 1 2 1 1 1","쿠키, 5x5: 정답은 3 2 / 1 2 1 1 1입니다"],"panels":[{"caption":null,"layers":[{"glyph":"H","tone":"Grey","label":["head","머리"],"cells":{"columns":5,"stride":1,"starts":[0,1,0,0,0],"storage":[0,2],"has_repeats":false}},{"glyph":"+","tone":"Yellow","label":["heart, at row 3, column 2","심장: 3행 2열"],"cells":{"columns":5,"stride":1,"starts":[0,0,1,0,0],"storage":[0,2],"has_repeats":false}},{"glyph":"a","tone":"Sky","label":["left arm: 1","왼팔: 1"],"cells":{"columns":5,"stride":1,"starts":[0,0,1,0,0],"storage":[0,1],"has_repeats":false}},{"glyph":"b","tone":"Blue","label":["right arm: 2","오른팔: 2"],"cells":{"columns":5,"stride":1,"starts":[0,0,1,0,0],"storage":[0,12],"has_repeats":false}},{"glyph":"w","tone":"Orange","label":["waist: 1","허리: 1"],"cells":{"columns":5,"stride":1,"starts":[0,0,0,1,0],"storage":[0,2],"has_repeats":false}},{"glyph":"l","tone":"Green","label":["left leg: 1","왼다리: 1"],"cells":{"columns":5,"stride":1,"starts":[0,0,0,0,1],"storage":[0,1],"has_repeats":false}},{"glyph":"r","tone":"Purple","label":["right leg: 1","오른다리: 1"],"cells":{"columns":5,"stride":1,"starts":[0,0,0,0,1],"storage":[0,4],"has_repeats":false}},{"glyph":"?","tone":"Red","label":["part of a limb that your output leaves out","덜 센 칸"],"cells":{"columns":5,"stride":1,"starts":[0,0,1,0,0],"storage":[0,8],"has_repeats":false}},{"glyph":"!","tone":"Red","label":["where your output wrongly has the heart or a limb","더 센 칸이나 잘못 찾은 심장"],"cells":{"columns":5,"stride":1,"starts":[0,0,0,0,0],"storage":[0],"has_repeats":false}}]}],"focus":[{"row":3,"column":4},{"row":3,"column":2},{"row":3,"column":1},{"row":3,"column":4},{"row":4,"column":2},{"row":5,"column":1},{"row":5,"column":3}],"reason":[["The topmost cell is the head, so the heart is the cell under it. The arms are counted outwards from the heart, and the waist down from it to row 4. The legs start in the next row, one column to each side. The heart is part of no limb.","가장 위에 있는 칸이 머리이고, 그 바로 아래 칸이 심장입니다. 팔은 심장에서 양옆으로, 허리는 심장 아래로 4행까지 셉니다. 다리는 그다음 행의 양옆 열에서 시작합니다. 심장은 어느 부위의 길이에도 넣지 않습니다."]],"remarks":[["Your output has 1 for the right arm, not 2.","출력에서 틀린 값: 오른팔 길이 1(정답은 2)."]],"language":"English"},"conversation":null},"stderr":"","is_checked":true,"shrinking_ran_out_of_time":false,"shrinking_was_interrupted":false},"cases":[{"name":"example-1","verdict":"Accepted","cpu":{"secs":0,"nanos":76192000},"wall":{"secs":0,"nanos":92078730},"peak_bytes":13926400},{"name":"heart-2-2-limbs-11111","verdict":"Accepted","cpu":{"secs":0,"nanos":81811000},"wall":{"secs":0,"nanos":99935863},"peak_bytes":13926400},{"name":"heart-2-2-limbs-11121","verdict":"Accepted","cpu":{"secs":0,"nanos":80638000},"wall":{"secs":0,"nanos":175670967},"peak_bytes":13926400},{"name":"heart-2-2-limbs-11122","verdict":"Accepted","cpu":{"secs":0,"nanos":85384000},"wall":{"secs":0,"nanos":113173255},"peak_bytes":13926400},{"name":"heart-3-2-limbs-12111","verdict":"WrongAnswer","cpu":{"secs":0,"nanos":89569000},"wall":{"secs":0,"nanos":202301703},"peak_bytes":13758464}],"total":109,"runtime":"python","allowance":{"cpu":{"secs":5,"nanos":0},"wall":{"secs":11,"nanos":0},"memory_mib":2080},"seed":null,"saved":{"input":null,"original":null},"rerun":null}');
INSERT INTO "submissions" VALUES(2,'boj/1000',1798567001,'cpp',0,0,NULL,NULL,NULL,NULL,NULL,NULL,'int main() {}','["no inputs","입력 없음"]',NULL);
INSERT INTO "submissions" VALUES(3,'built-in/cookie',1798567002,'c',1,0,NULL,NULL,NULL,NULL,NULL,NULL,'// old',NULL,NULL);
CREATE TABLE texts (sha256 BLOB PRIMARY KEY, gzip BLOB NOT NULL);
INSERT INTO "texts" VALUES(X'252FC3BA872307FFF939547425D691F80ABEFE614336FBEF4CA6AA3A10F8F079',X'1F8B08000000000004FF33E58A0701AE78ADF8F8782E2D2D2DAD78181B24C40500B279640620000000');
INSERT INTO "texts" VALUES(X'68C0526CB525F3524111C8D0FCCC6798F9F56C81992F2E94AB5265EB4A70A00E',X'1F8B08000000000004FF335630E2325430523004412E00FF69EFFA0E000000');
INSERT INTO "texts" VALUES(X'EEC1F9300069BD86F10F97A5C3547A157340768BC8A4803BC1BAB8D5AF5DDFD1',X'1F8B08000000000004FF335630E2325480422E001C6E60740E000000');
CREATE INDEX submissions_by_problem ON submissions (problem, id, standing, created_at, is_draft);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('submissions',3);
COMMIT;
PRAGMA user_version = 1;
