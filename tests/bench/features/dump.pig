result = FOREACH visits GENERATE ip, secs, title;
DUMP result;
