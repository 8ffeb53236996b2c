import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * {@code DIR ROWS SEED PARTS} writes the stream benchmark's clicks, and a purchase for every tenth:
 * a quarter of them in {@code first}, and the rest, which are a day later, in {@code second}.
 *
 * <p>Each part runs through all of its round's time, less than five seconds out of order. Its last
 * row is an hour later, and closes the round's windows without being in any result.
 */
public final class Events {
  private static final long START = 1_700_000_000_000L;
  private static final long HOUR = 3_600_000;
  private static final int CLICKS_PER_MILLISECOND = 10;
  private static final int JITTER = 2000;
  private static final int PAGES = 20_000;

  public static void main(String[] args) throws IOException {
    int rows = Integer.parseInt(args[1]);
    var random = new SplittableRandom(Long.parseLong(args[2]));
    int parts = Integer.parseInt(args[3]);
    for (int part = 0; part < parts; part++) {
      write(Path.of(args[0], "first"), part, parts, 0, rows / 4, START, random);
      write(Path.of(args[0], "second"), part, parts, rows / 4, rows, START + 24 * HOUR, random);
    }
  }

  private static void write(
      Path round, int part, int parts, int from, int to, long start, SplittableRandom random)
      throws IOException {
    try (Writer clicks = open(round.resolve("clicks"), part);
        Writer buys = open(round.resolve("buys"), part)) {
      for (int id = from + part; id < to; id += parts) {
        long time = start + id / CLICKS_PER_MILLISECOND - random.nextInt(JITTER);
        int page = (int) (PAGES * Math.pow(random.nextDouble(), 3));
        String user = "user-" + Integer.toString(random.nextInt(1_000_000), 36);
        int secs = random.nextInt(1, 601);
        clicks.write(time + "\t" + id + "\t" + user + "\t/shop/item/" + page + "\t" + secs + "\n");
        if (random.nextInt(10) == 0) {
          long later = time + random.nextInt(JITTER);
          buys.write(later + "\t" + id + "\t" + random.nextInt(100, 100_000) + "\n");
        }
      }
      long end = start + to / CLICKS_PER_MILLISECOND + HOUR;
      clicks.write(end + "\t-1\tnobody\t/\t0\n");
      buys.write(end + "\t-2\t0\n");
    }
  }

  private static Writer open(Path folder, int part) throws IOException {
    return Files.newBufferedWriter(Files.createDirectories(folder).resolve("part-" + part));
  }
}
