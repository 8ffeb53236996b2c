-- streams: clicks
slow = FILTER clicks BY secs > 540;
STORE (FOREACH slow GENERATE ms, visitor, url) INTO '$out/1';
