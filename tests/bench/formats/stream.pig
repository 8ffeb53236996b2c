narrow = FOREACH visits GENERATE ip, title;
result = STREAM narrow THROUGH `tr a-z A-Z`;
STORE result INTO '$out/1';
