SET pannage.stream.disorder '5 s';
clicks = LOAD '$data/clicks' AS (ms:long, id:long, visitor:chararray, url:chararray, secs:int);
buys = LOAD '$data/buys' AS (ms:long, id:long, cents:int);
