ranked = RANK partners;
result = FOREACH ranked GENERATE $0, tier;
numbered = RANK visits;
total = FOREACH (GROUP numbered ALL) GENERATE SUM(numbered.$0), MAX(numbered.ts);
STORE total INTO '$out/2';
STORE result INTO '$out/1';
