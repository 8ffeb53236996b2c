-- Repeated requests count as one, so nearly every row is a group of its own
by_request = GROUP views BY (visitor, session, action, site, path, country, agent);
result = FOREACH by_request GENERATE FLATTEN(group), MIN(views.moment), SUM(views.dwell);
STORE result INTO '$out/1';
