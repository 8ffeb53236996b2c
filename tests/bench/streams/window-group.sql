SELECT url, MIN(ms), COUNT(*), SUM(secs)
FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE))
WHERE secs > 0 GROUP BY url, window_start, window_end
