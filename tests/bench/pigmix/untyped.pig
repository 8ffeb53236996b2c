-- What each owner earns in each country, with no type declared anywhere
raw = LOAD '$data/views';
owners = LOAD '$data/sites' AS (site, owner, share);
long_views = FILTER raw BY $4 > 5 AND $9 IS NOT NULL;
priced = FOREACH long_views GENERATE $5 AS site, $8 AS country, $9 AS price, $4 AS dwell;
owned = JOIN priced BY site, owners BY site USING 'replicated';
earned = FOREACH owned GENERATE owner, country, price * share AS amount, dwell;
by_owner = GROUP earned BY (owner, country);
result = FOREACH by_owner GENERATE FLATTEN(group), SUM(earned.amount), MAX(earned.dwell);
STORE result INTO '$out/1';
