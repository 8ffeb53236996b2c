all3 = COGROUP users BY name INNER, visits BY name OUTER, partners BY name;
result = FOREACH all3 GENERATE group, SUM(visits.secs), COUNT(partners);
STORE result INTO '$out/1';
