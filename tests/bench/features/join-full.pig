joined = JOIN visits BY name FULL OUTER, users BY name USING 'skewed';
result = FOREACH joined GENERATE ip, age, city;
STORE result INTO '$out/1';
