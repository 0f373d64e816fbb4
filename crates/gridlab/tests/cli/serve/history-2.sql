-- A history of version 2, as users have stored it. It never changes.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE drafts (
    problem TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT (unixepoch()),
    runtime TEXT NOT NULL,
    source TEXT NOT NULL
);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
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
, options TEXT, is_lenient INTEGER NOT NULL DEFAULT 0, revision INTEGER);
INSERT INTO "submissions" VALUES(1,'problems/sum',1798758792,'python',0,0,'AC',51,13729792,NULL,NULL,NULL,'print(3.1)',NULL,'{"allowance":{"cpu":{"nanos":0,"secs":8},"memory_mib":544,"wall":{"nanos":0,"secs":17}},"blamed_line":null,"cases":[{"cpu":{"nanos":51441000,"secs":0},"name":"sample_1","peak_bytes":13729792,"verdict":"Accepted","wall":{"nanos":57843409,"secs":0}}],"cause":null,"detail":[["Passed 1 case, in at most 0.05 s of 8 s and 14 MiB of 544 MiB.","케이스 1개를 모두 통과했습니다. 최대 0.05초(제한 8초), 14 MiB(제한 544 MiB)."],["The limits include the language''s allowance.","제한에는 언어별 추가분이 들어 있습니다."]],"failing_case":null,"flags":[],"found":null,"gaps":[["Only the samples were tested. To look further, paste a right program in the Reference tab.","예제로만 채점했습니다. 더 찾아보려면 정답 코드 탭에 맞는 프로그램을 붙여 넣으세요."]],"has_no_answers":false,"hints":[],"limits_tested":false,"log":null,"notes":[],"rerun":null,"runtime":"python","saved":{"input":null,"original":null},"score":null,"seed":null,"synopsis":["passed 1 case","케이스 1개 통과"],"total":1,"trace":null,"verdict":"Accepted","version":3,"warnings":[]}','{"find":"","ignore_case":false,"limit_cases":false,"sanitize":false,"stress":false,"time_limit":"","tolerance":"0.5"}',1,0);
CREATE TABLE texts (sha256 BLOB PRIMARY KEY, gzip BLOB NOT NULL);
CREATE INDEX submissions_by_problem ON submissions (problem, id, standing, created_at, is_draft);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('submissions',1);
PRAGMA user_version = 2;
COMMIT;
