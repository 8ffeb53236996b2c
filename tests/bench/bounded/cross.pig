-- The side that is broadcast is the large one, since its filter looks the stricter.
first = FOREACH (FILTER rows BY id == 7) GENERATE id AS first;
every = FILTER rows BY id - id == 0 AND id * 0 == 0;
result = FOREACH (CROSS first, every) GENERATE first, id, SUBSTRING(text, 0, 9);
STORE result INTO 'out/stored';
