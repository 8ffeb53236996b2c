result = FOREACH visits GENERATE BagToString(tags, '|'), BagToTuple(tags), SIZE(KEYSET(info)), TOMAP('k', secs), TOBAG(ts, secs), TOTUPLE(ip, term);
STORE result INTO '$out/1';
