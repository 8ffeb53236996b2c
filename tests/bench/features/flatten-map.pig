result = FOREACH visits GENERATE ip, FLATTEN(info);
STORE result INTO '$out/1';
