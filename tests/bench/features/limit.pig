-- Any rows will do, so they are only counted.
some = LIMIT (FILTER visits BY action == 1) 100;
result = FOREACH (GROUP some ALL) GENERATE COUNT_STAR(some), MAX(some.action);
STORE result INTO '$out/1';
