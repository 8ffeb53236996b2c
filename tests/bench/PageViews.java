import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Arguments: data folder, rows and seed. Writes the tables that pigmix/tables.pig declares. */
public final class PageViews {
  private static final int PARTS = 8;
  private static final int SITES = 2000;
  private static final int COUNTRIES = 60;
  private static final int QUARTER_HOURS = 96;
  private static final long FIRST_SECOND = 1_790_000_000L;
  private static final String CONSONANTS = "bdfghklmnprstvwz";
  private static final String VOWELS = "aeio";
  private static final String[] SECTIONS = {"news", "sport", "shop", "travel", "video", "help"};
  private static final String[] PLANS = {"free", "basic", "family", "business"};
  private static final String[] SYSTEMS = {
    "Linux x86_64", "Windows NT 10.0", "Android 16", "iOS 26"
  };

  private final SplittableRandom random;
  private final String[] words =
      IntStream.range(0, 50_000).mapToObj(PageViews::word).toArray(String[]::new);
  private final int visitors;
  private final StringBuilder line = new StringBuilder();

  private PageViews(int rows, long seed) {
    random = new SplittableRandom(seed);
    visitors = Math.max(50, rows / 8);
  }

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    int rows = Integer.parseInt(args[1]);
    var tables = new PageViews(rows, Long.parseLong(args[2]));
    tables.write(folder.resolve("views"), rows, PARTS, id -> tables.view());
    tables.write(folder.resolve("accounts"), tables.visitors, PARTS, tables::account);
    tables.write(folder.resolve("sites"), SITES / 4, 1, tables::site);
    tables.write(folder.resolve("traffic"), rows / 6, PARTS, id -> tables.traffic());
  }

  private void write(Path table, int rows, int parts, IntConsumer row) throws IOException {
    Files.createDirectories(table);
    for (int part = 0; part < parts; part++) {
      try (Writer out = Files.newBufferedWriter(table.resolve("part-" + part))) {
        for (int id = part; id < rows; id += parts) {
          line.setLength(0);
          row.accept(id);
          line.setCharAt(line.length() - 1, '\n');
          out.append(line);
        }
      }
    }
  }

  private void view() {
    int visitor = zipf(visitors);
    int day = random.nextInt(7);
    fields(
        sometimes(95, visitorName(visitor)),
        Long.toHexString((visitor * 7L + day + 1) * 0x9E3779B97F4A7C15L),
        1 + zipf(4),
        FIRST_SECOND + day * 86_400L + random.nextInt(86_400),
        zipf(1800),
        siteName(zipf(SITES)),
        "/" + phrase(2, "/") + ".html",
        sometimes(60, phrase(1 + random.nextInt(3), " ")),
        words[(visitor + zipf(3)) % COUNTRIES],
        sometimes(80, random.nextInt(50_000) / 100.0),
        "Browser/"
            + (140 - zipf(20))
            + ".0 on "
            + SYSTEMS[zipf(SYSTEMS.length)]
            + " with Engine/537.36",
        attributes(),
        links());
  }

  private StringJoiner attributes() {
    var map = new StringJoiner(",", "[", "]");
    map.add("section#" + SECTIONS[zipf(SECTIONS.length)]);
    map.add("lang#" + words[zipf(40)]);
    map.add("score#" + random.nextInt(1000));
    for (int experiment = 0; experiment < 8; experiment++) {
      if (random.nextInt(4) == 0) {
        map.add("trial" + experiment + "#" + (char) ('a' + random.nextInt(3)));
      }
    }
    return map;
  }

  private StringJoiner links() {
    var bag = new StringJoiner(",", "{", "}");
    for (int slot = random.nextInt(5); slot > 0; slot--) {
      String paid = random.nextInt(5) == 0 ? ",bid#" + random.nextInt(1, 200) : "";
      bag.add(
          "([to#"
              + siteName(zipf(SITES))
              + ",slot#"
              + slot
              + ",text#"
              + phrase(2, " ")
              + paid
              + "])");
    }
    return bag;
  }

  /** One in ten belongs to someone who never visits, so as many visitors have none. */
  private void account(int id) {
    fields(
        visitorName(id % 10 == 7 ? visitors + id : id),
        PLANS[zipf(PLANS.length)],
        words[zipf(5000)],
        random.nextInt(2010, 2027),
        "+44 " + random.nextLong(1_000_000_000L, 10_000_000_000L),
        random.nextInt(1, 300) + " " + phrase(2, " ") + " street");
  }

  private void site(int id) {
    fields(siteName(id * 4), words[1000 + zipf(50)], random.nextInt(1, 10) / 10.0);
  }

  private void traffic() {
    fields(siteName(zipf(SITES)));
    for (int quarter = 0; quarter < QUARTER_HOURS; quarter++) {
      fields(zipf(5000));
    }
  }

  private void fields(Object... values) {
    for (Object value : values) {
      line.append(value).append('\t');
    }
  }

  private Object sometimes(int percent, Object value) {
    return random.nextInt(100) < percent ? value : "";
  }

  /** A number below {@code bound}, where the chance of n is close to a constant over n + 1. */
  private int zipf(int bound) {
    return (int) StrictMath.pow(bound + 1, random.nextDouble()) - 1;
  }

  private String phrase(int length, String between) {
    var phrase = new StringJoiner(between);
    for (int i = 0; i < length; i++) {
      phrase.add(words[zipf(words.length)]);
    }
    return phrase.toString();
  }

  private String visitorName(int id) {
    return words[id % 997] + "." + word(id / 997) + id % 89;
  }

  private String siteName(int id) {
    return words[id] + ".example";
  }

  /** Two syllables or more, which differ for every {@code id}. */
  private static String word(int id) {
    var word = new StringBuilder();
    for (int rest = id; rest > 0 || word.length() < 4; rest /= 64) {
      word.append(CONSONANTS.charAt(rest % 16)).append(VOWELS.charAt(rest / 16 % 4));
    }
    return word.toString();
  }
}
