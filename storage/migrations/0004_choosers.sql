-- Who chose each move. It is unknown for those stored before this column was.
ALTER TABLE moves ADD COLUMN chosen_by TEXT
    CHECK (chosen_by IN ('person', 'clock', 'stand_in', 'computer'));

-- Computers and deleted people have no stored name, so that each reader gets theirs in their own
-- language. `ordinal` tells computers of one level apart: "Easy Bot 2" becomes 2.
ALTER TABLE placings ADD COLUMN ordinal INTEGER NOT NULL DEFAULT 1;
UPDATE placings SET ordinal = max(1, CAST(substr(name, -1) AS INTEGER)), name = ''
    WHERE level IS NOT NULL;
UPDATE placings SET name = '' WHERE user_id < 0;
UPDATE standings SET name = '' WHERE user_id < 0;

-- storage/standings/periods.py says which periods a game counts in.
DROP VIEW periods;
