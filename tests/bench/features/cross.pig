sizes = FOREACH (GROUP partners BY tier) GENERATE group AS tier, COUNT(partners) AS size;
result = CROSS (FOREACH visits GENERATE ip, secs), sizes;
STORE result INTO '$out/1';
