narrow = FOREACH visits GENERATE action, secs / 60 AS minutes, ts / 3600 AS hour, ip;
cubed = CUBE narrow BY CUBE(action, minutes), ROLLUP(hour);
result = FOREACH cubed GENERATE FLATTEN(group), SUM(cube.ip);
STORE result INTO '$out/1';
