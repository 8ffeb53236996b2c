-- The views of visitors who have no account, and the accounts that have no view
signed = FILTER views BY visitor IS NOT NULL;
matched = JOIN signed BY visitor LEFT OUTER, accounts BY visitor;
strangers = FILTER matched BY accounts::visitor IS NULL;
stray_views = FOREACH strangers GENERATE signed::visitor, moment, site, path;
STORE stray_views INTO '$out/1';

visitors = DISTINCT (FOREACH signed GENERATE visitor);
seen = JOIN accounts BY visitor LEFT OUTER, visitors BY visitor;
unseen = FILTER seen BY visitors::visitor IS NULL;
idle = FOREACH unseen GENERATE accounts::visitor, plan, since;
STORE idle INTO '$out/2';
