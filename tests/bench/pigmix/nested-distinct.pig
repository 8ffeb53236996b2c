-- The reach of each site, of which a few have most of the views
by_site = GROUP views BY site;
result = FOREACH by_site {
  visitors = DISTINCT views.visitor;
  sessions = DISTINCT views.session;
  orders = FILTER views BY action > 2;
  buyers = DISTINCT orders.visitor;
  GENERATE group, COUNT(visitors), COUNT(sessions), COUNT(buyers), SUM(orders.price);
}
STORE result INTO '$out/1';
