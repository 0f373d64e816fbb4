-- What a submission was judged under. For one from before this version, that is not known.

-- JSON: the options as they were typed.
ALTER TABLE submissions ADD COLUMN options TEXT;
-- 1 if they pass what the problem's own rules might not. Its standing is then 0.
ALTER TABLE submissions ADD COLUMN is_lenient INTEGER NOT NULL DEFAULT 0;
-- The number of the last change that had been made to the problem on the page.
ALTER TABLE submissions ADD COLUMN revision INTEGER;
