-- Which sites link to which, and what the paid links bring in
shown = FOREACH views GENERATE site, FLATTEN(links) AS link;
edges = FOREACH shown GENERATE site, (chararray) link#'to' AS target, (int) link#'slot' AS slot, (int) link#'bid' AS bid;
outward = FILTER edges BY site != target;
by_target = GROUP outward BY (target, slot);
result = FOREACH by_target GENERATE FLATTEN(group), COUNT_STAR(outward), SUM(outward.bid);
STORE result INTO '$out/1';
