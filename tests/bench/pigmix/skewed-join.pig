-- Each view beside its visitor's account. The busiest visitor has about a twentieth of the views.
narrow = FOREACH views GENERATE visitor, moment, site, path, query, price;
known = JOIN narrow BY visitor, accounts BY visitor USING 'skewed';
STORE known INTO '$out/1';
