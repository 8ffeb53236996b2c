both = COGROUP users BY name, visits BY name;
result = FOREACH both {
  seconds = FOREACH visits GENERATE secs * 2 AS doubled;
  pairs = CROSS users, seconds;
  GENERATE group, SUM(pairs.doubled);
}
STORE result INTO '$out/1';
