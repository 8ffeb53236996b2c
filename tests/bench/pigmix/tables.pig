views = LOAD '$data/views' AS (visitor:chararray, session:chararray, action:int, moment:long, dwell:int, site:chararray,
    path:chararray, query:chararray, country:chararray, price:double, agent:chararray, attributes:map[],
    links:bag{t:(link:map[])});
accounts = LOAD '$data/accounts' AS (visitor:chararray, plan:chararray, city:chararray, since:int, phone:chararray,
    street:chararray);
sites = LOAD '$data/sites' AS (site:chararray, owner:chararray, share:double);
