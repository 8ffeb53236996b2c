total = FOREACH (GROUP visits ALL) GENERATE MAX(visits.secs) AS longest, COUNT_STAR(visits) AS size;
shares = FOREACH visits GENERATE ip, secs * 100 / total.longest AS share;
result = LIMIT (ORDER shares BY share DESC, ip) total.size / 10;
STORE result INTO '$out/1';
