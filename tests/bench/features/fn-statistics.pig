-- Pig fails on these functions when it combines.
-- pig: -Dpig.exec.nocombiner=true
pairs = FOREACH visits GENERATE action, (double) secs AS secs, (double) ts AS ts;
result = FOREACH (GROUP pairs BY action) GENERATE group, FLATTEN(COR(pairs.secs, pairs.ts)), FLATTEN(COV(pairs.secs, pairs.ts));
STORE result INTO '$out/1';
