-- The trail of each session through the sites
steps = FOREACH views GENERATE session, moment, site, dwell;
by_session = GROUP steps BY session;
result = FOREACH by_session {
  in_turn = ORDER steps BY moment, site;
  GENERATE group, MAX(steps.moment) - MIN(steps.moment), SUM(steps.dwell), BagToString(in_turn.site, '>');
}
STORE result INTO '$out/1';
