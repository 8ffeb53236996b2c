result = UNION ONSCHEMA (FOREACH visits GENERATE name, secs), users;
STORE result INTO '$out/1';
