ASSERT visits BY secs >= 0, 'a visit has a negative length';
-- A rate of 1 keeps the result comparable.
result = FOREACH (SAMPLE visits 1.0) GENERATE ip, secs;
STORE result INTO '$out/1';
