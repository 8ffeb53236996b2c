lines = LOAD '$data/visits' USING TextLoader() AS (line:chararray);
tagged = LOAD '$data/users' USING PigStorage('\t', '-tagFile');
STORE tagged INTO '$out/2' USING PigStorage(',');
result = FOREACH lines GENERATE SIZE(line);
STORE result INTO '$out/1';
