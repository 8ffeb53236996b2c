import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * {@code generate DIR ROWS SEED} writes the benchmark's tables; {@code digest DIR} sums up a
 * result.
 */
public final class Data {
  private static final int PARTS = 8;
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+([eE][-+]?\\d+)?");

  public static void main(String[] args) throws IOException {
    if (args[0].equals("generate")) {
      generate(Path.of(args[1]), Integer.parseInt(args[2]), Long.parseLong(args[3]));
    } else {
      System.out.println(digest(Path.of(args[1])));
    }
  }

  private static void generate(Path dir, int rows, long seed) throws IOException {
    var random = new SplittableRandom(seed);
    int users = Math.max(10, rows / 10);
    int terms = Math.max(10, rows / 20);
    for (int part = 0; part < PARTS; part++) {
      try (Writer out = open(dir, "visits", part)) {
        for (int i = 0; i < rows / PARTS; i++) {
          var title = new StringJoiner(" ");
          random
              .ints(random.nextInt(2, 6))
              .forEach(x -> title.add(word(skewed(random, 50_000), 3)));
          var tags = new StringJoiner(",", "{", "}");
          random
              .ints(random.nextInt(4))
              .forEach(x -> tags.add("(" + word(skewed(random, 2000), 4) + ")"));
          row(
              out,
              random.nextInt(100) < 5 ? "" : word(skewed(random, users), 14),
              random.nextInt(1, 6),
              skewed(random, 600),
              random.nextInt(100) < 20 ? "" : word(skewed(random, terms), 8),
              167_772_160L + skewed(random, 1_000_000),
              random.nextInt(86_400),
              random.nextInt(100) < 5 ? "" : random.nextInt(100_000) / 100.0,
              "[os#" + word(random.nextInt(6), 3) + ",lang#" + word(skewed(random, 40), 2) + "]",
              tags,
              title);
        }
      }
      try (Writer out = open(dir, "users", part)) {
        for (int id = part; id < users; id += PARTS) {
          if (random.nextInt(10) > 0) {
            row(out, word(id, 14), random.nextInt(18, 90), word(skewed(random, 5000), 7));
          }
        }
      }
    }
    try (Writer out = open(dir, "partners", 0)) {
      for (int i = 0; i < 500; i++) {
        row(out, word(100 + i * 7, 14), random.nextInt(1, 4));
      }
    }
  }

  /**
   * A number below {@code bound}, small ones far more often: the top one takes about 1% of a
   * million.
   */
  private static int skewed(SplittableRandom random, int bound) {
    double u = random.nextDouble();
    return (int) (bound * u * u * u);
  }

  /** A word of at least {@code length} letters that differs for every {@code id}. */
  private static String word(int id, int length) {
    var word = new StringBuilder();
    new SplittableRandom(id).ints(length - 1, 'a', 'z' + 1).forEach(word::appendCodePoint);
    for (int rest = id; word.length() < length || rest > 0; rest /= 26) {
      word.append((char) ('a' + rest % 26));
    }
    return word.toString();
  }

  private static Writer open(Path dir, String table, int part) throws IOException {
    return Files.newBufferedWriter(
        Files.createDirectories(dir.resolve(table)).resolve("part-" + part));
  }

  private static void row(Writer out, Object... fields) throws IOException {
    var line = new StringJoiner("\t", "", "\n");
    for (Object field : fields) {
      line.add(field.toString());
    }
    out.write(line.toString());
  }

  /**
   * Row count, a hash of the exact fields, and a sum of the decimal ones weighted by their row's
   * hash.
   */
  private static String digest(Path dir) throws IOException {
    long rows = 0;
    long hashes = 0;
    double decimals = 0;
    List<Path> files;
    try (Stream<Path> all = Files.walk(dir)) {
      files =
          all.filter(Files::isRegularFile)
              .filter(f -> !f.getFileName().toString().matches("[._].*"))
              .toList();
    }
    for (Path file : files) {
      try (var lines = Files.newBufferedReader(file)) {
        for (String line; (line = lines.readLine()) != null; rows++) {
          long hash = 0;
          double sum = 0;
          String[] fields = line.split("\t", -1);
          for (int i = 0; i < fields.length; i++) {
            boolean decimal = fields[i].contains(".") && DECIMAL.matcher(fields[i]).matches();
            sum += decimal ? scaled(Double.parseDouble(fields[i])) * (i + 1) : 0;
            hash = (hash + (decimal ? 1 : fields[i].hashCode())) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
          }
          hashes += hash;
          decimals += sum * (1 + (hash & 0xFF));
        }
      }
    }
    return rows + " " + hashes + " " + decimals;
  }

  /** On a log scale, so that large values do not hide an error in small ones. */
  private static double scaled(double value) {
    return Math.copySign(Math.log1p(Math.abs(value)), value);
  }
}
