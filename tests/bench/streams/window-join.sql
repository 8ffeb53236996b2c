SELECT c.url, b.ms, b.cents
FROM (SELECT * FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) c
JOIN (SELECT * FROM TABLE(TUMBLE(TABLE buys, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) b
ON c.id = b.id AND c.window_start = b.window_start AND c.window_end = b.window_end
