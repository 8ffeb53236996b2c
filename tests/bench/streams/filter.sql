SELECT ms, visitor, url FROM clicks WHERE secs > 540
