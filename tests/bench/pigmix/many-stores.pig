-- A night's reports, all from one scan
-- unordered: bags maps
SPLIT views INTO anonymous IF visitor IS NULL, signed OTHERWISE;
SPLIT signed INTO reading IF action == 1, clicks IF action == 2, orders IF action > 2 AND price IS NOT NULL;
searches = FILTER views BY query IS NOT NULL;

by_site = FOREACH (GROUP reading BY site) GENERATE group, COUNT(reading), AVG(reading.dwell);
by_hour = FOREACH (GROUP clicks BY moment / 3600) GENERATE group, COUNT(clicks);
by_buyer = FOREACH (GROUP orders BY visitor) GENERATE group, SUM(orders.price), MAX(orders.moment);
by_country = FOREACH (GROUP orders BY country) GENERATE group, MAX(orders.price);
by_query = FOREACH (GROUP searches BY query) GENERATE group, COUNT_STAR(searches);
agents = DISTINCT (FOREACH signed GENERATE agent, country);
dear = FOREACH (FILTER orders BY price > 450.0) GENERATE visitor, moment, site, price;

STORE anonymous INTO '$out/1';
STORE by_site INTO '$out/2';
STORE by_hour INTO '$out/3';
STORE by_buyer INTO '$out/4';
STORE by_country INTO '$out/5';
STORE by_query INTO '$out/6';
STORE agents INTO '$out/7';
STORE dear INTO '$out/8';
