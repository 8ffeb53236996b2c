-- bin/pannage runs this once after a build, to learn which classes a typical script loads.
%default limit 2
DEFINE busy(rows) RETURNS kept { $kept = FILTER $rows BY secs > 1 AND name IS NOT NULL; };
SET job.name 'training';
sh echo ann,3,1.5,a b,2020-01-02 > visits.csv
sh echo bob,x,2.5,b c,2021-03-04 >> visits.csv
rmf out

visits = LOAD 'visit*.csv' USING PigStorage(',')
    AS (name:chararray, secs:int, paid:double, words:chararray, day:chararray);
untyped = LOAD 'visits.csv' USING PigStorage(',');
kept = busy(visits);
SPLIT visits INTO early IF name MATCHES 'a.*', late OTHERWISE;
words = FOREACH visits GENERATE UPPER(name) AS name, FLATTEN(TOKENIZE(words)) AS word,
    (secs > 2 ? paid * 2 : 0.0) AS worth, GetYear(ToDate(day, 'yyyy-MM-dd')) AS year;
totals = FOREACH (GROUP words BY word) GENERATE group, COUNT(words), SUM(words.worth),
    AVG(words.worth), MAX(words.year), MIN(words.name);
best = FOREACH (GROUP words BY (name, year)) {
  seen = DISTINCT words.word;
  sorted = ORDER words BY worth DESC;
  top = LIMIT sorted $limit;
  GENERATE FLATTEN(group), COUNT(seen), top;
};
paired = COGROUP early BY name, late BY name;
joined = JOIN untyped BY $0 LEFT, kept BY name;
looked_up = JOIN visits BY name, kept BY name USING 'replicated';
names = DISTINCT (FOREACH (UNION early, late) GENERATE name);
ordered = ORDER totals BY $1 DESC, group;
first = LIMIT (ORDER visits BY paid) $limit;
overall = FOREACH (GROUP visits ALL) GENERATE COUNT_STAR(visits);

STORE best INTO 'out/best';
STORE paired INTO 'out/paired';
STORE joined INTO 'out/joined' USING PigStorage(',');
STORE looked_up INTO 'out/looked_up';
STORE names INTO 'out/names';
STORE first INTO 'out/first';
STORE overall INTO 'out/overall';
DESCRIBE totals;
DUMP ordered;

-- What large inputs need, and the formats and statements that are less common.
SET pannage.small-run-size 0;
SET default_parallel 2;
DEFINE SetUnion datafu.pig.sets.SetUnion();
nested = FOREACH untyped GENERATE (map[]) $0 AS info, (bag{(chararray)}) $3 AS tags, (int) $1 AS secs;
picked = FOREACH (FILTER nested BY secs IN (1, 3) OR info#'k' IS NULL) GENERATE
    FLATTEN(SetUnion(tags, tags)), (CASE secs WHEN 1 THEN 'one' ELSE 'more' END), ROUND(SQRT(secs));
dated = FOREACH visits GENERATE REGEX_EXTRACT(name, '(.)', 1), CONCAT(name, words), SIZE(words),
    ToString(AddDuration(ToDate(day), 'P1M'), 'dd/MM/yyyy'), secs / overall.$0;
cubed = FOREACH (CUBE kept BY ROLLUP(name, day)) GENERATE FLATTEN(group), SUM(cube.secs);

STORE picked INTO 'out/picked.gz';
STORE dated INTO 'out/dated' USING org.apache.pig.piggybank.storage.CSVExcelStorage();
STORE cubed INTO 'out/cubed' USING JsonStorage();
STORE (RANK totals BY $1) INTO 'out/ranked';
STORE (JOIN early BY name, late BY name) INTO 'out/inner';
STORE (JOIN early BY name FULL, late BY name) INTO 'out/full';
exec;
json = LOAD 'out/cubed' USING JsonLoader();
csv = LOAD 'out/dated' USING org.apache.pig.piggybank.storage.CSVExcelStorage();
packed = LOAD 'out/picked.gz';
STORE (UNION json, csv, packed) INTO 'out/read';
