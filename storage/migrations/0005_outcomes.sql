-- How each game ended, and what became of each seat, as in domain/outcome.py. The values given to
-- older games here are only a fallback: `ResultStore.measure_older` works them out from the tables.
ALTER TABLE results ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN stakes TEXT NOT NULL DEFAULT 'rated'
    CHECK (stakes IN ('rated', 'solo', 'casual'));
ALTER TABLE results ADD COLUMN solo_level TEXT;
ALTER TABLE results ADD COLUMN judged INTEGER NOT NULL DEFAULT 0;
UPDATE results SET stakes = 'casual' WHERE NOT between_people;
DROP INDEX results_to_measure;
CREATE INDEX results_to_judge ON results (table_id) WHERE NOT judged;

ALTER TABLE placings ADD COLUMN fate TEXT NOT NULL DEFAULT 'finished';
UPDATE placings SET fate = 'left' WHERE forfeited;

-- Every seat has a row, and `place` is NULL for one with no result.
DROP INDEX placings_by_person;
DROP INDEX placings_of_computers;
ALTER TABLE placings RENAME COLUMN place TO required_place;
ALTER TABLE placings ADD COLUMN place INTEGER;
UPDATE placings SET place = required_place;
ALTER TABLE placings DROP COLUMN required_place;
CREATE INDEX placings_by_person ON placings (user_id, table_id, side, place, forfeited);
CREATE INDEX placings_of_computers ON placings (table_id, level, side, place) WHERE level IS NOT NULL;
