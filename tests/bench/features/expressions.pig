kept = FILTER visits BY action IN (1, 2, 5) OR title MATCHES '.*a[b-e]+ .*';
result = FOREACH kept GENERATE (CASE action WHEN 1 THEN 'view' WHEN 2 THEN 'click' ELSE 'other' END),
    (chararray) ip, (biginteger) ip * (biginteger) ts, (bigdecimal) secs + 0.5BD, info#'os';
STORE result INTO '$out/1';
