narrow = FOREACH visits GENERATE action, secs, ts;
result = FOREACH (GROUP narrow BY secs) GENERATE group, AVG(narrow.ts), FLATTEN(TOP(3, 0, narrow.ts)), SIZE(SUBTRACT(narrow.ts, narrow.action));
STORE result INTO '$out/1';
