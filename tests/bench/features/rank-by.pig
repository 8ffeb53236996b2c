result = RANK (FOREACH visits GENERATE ts, ip) BY ts DESC DENSE;
STORE result INTO '$out/1';
