DEFINE counted datafu.pig.bags.CountEach('flatten');
result = FOREACH (GROUP visits BY ts) GENERATE group, FLATTEN(counted(visits.action));
STORE result INTO '$out/1';
