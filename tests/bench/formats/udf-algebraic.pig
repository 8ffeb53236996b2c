result = FOREACH (GROUP visits BY ts) GENERATE group, ROUND(datafu.pig.stats.VAR(visits.secs));
STORE result INTO '$out/1';
