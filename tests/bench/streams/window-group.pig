-- streams: clicks
read = FILTER clicks BY secs > 0;
pages = GROUP read BY (url, TUMBLE(ToDate(ms), 'PT1M'));
totals = FOREACH pages GENERATE group.url, MIN(read.ms), COUNT_STAR(read), SUM(read.secs);
STORE totals INTO '$out/1';
