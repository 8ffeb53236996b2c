-- The whole table, sorted by four keys of which the first are skewed
-- sorted: -k6,6 -k9,9r -k5,5nr -k4,4n
-- unordered: bags maps
result = ORDER views BY site, country DESC, dwell DESC, moment;
STORE result INTO '$out/1';
