-- streams: clicks buys
pages = FOREACH clicks GENERATE id, url, TUMBLE(ToDate(ms), 'PT1M') AS minute;
both = JOIN pages BY (id, minute), buys BY (id, TUMBLE(ToDate(ms), 'PT1M'));
STORE (FOREACH both GENERATE url, ms, cents) INTO '$out/1';
