result = FOREACH visits GENERATE ABS(secs - 300), ROUND(SQRT(ts)), FLOOR(revenue), ROUND_TO(LOG(ts + 1), 2), ROUND(100 * SIN(secs));
STORE result INTO '$out/1';
