package dev.pannage.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A script whose comments hold its input, its flags and its output, as docs/testing-scripts.md
 * says. A mistake in them is an {@link IllegalArgumentException}.
 *
 * @param home where the files that it copies are looked for
 */
public record ScriptFile(String name, List<String> lines, Path home) {
  public static final String EXPECTED = "-->";

  private static final String DIRECTIVE = "--!";
  private static final String DATA = "--|";
  private static final List<String> DIRECTIVES =
      List.of(
          "file",
          "bytes",
          "copy",
          "jar",
          "param",
          "args",
          "ordered",
          "unordered",
          "warnings",
          "report",
          "differs");
  private static final Pattern ESCAPE = Pattern.compile("\\\\x(\\p{XDigit}{2})");

  /** An expected row, schema or error. An ordinary comment may start with an arrow too. */
  private static final Pattern OUTPUT =
      Pattern.compile(EXPECTED + " (\\(.*\\)|\\w+: \\{.*}|(\\S+: )?error [A-Z_]+: .*)");

  public ScriptFile {
    for (String line : lines) {
      if (line.startsWith(DIRECTIVE) && !isDirective(line)) {
        throw new IllegalArgumentException(
            "'" + line + "' is none of the directives " + String.join(", ", DIRECTIVES));
      }
    }
  }

  public ScriptFile(String name, List<String> lines) {
    this(name, lines, Path.of(""));
  }

  public static ScriptFile read(Path file) throws IOException {
    return new ScriptFile(
        file.getFileName().toString(), linesOf(file), file.toAbsolutePath().resolveSibling(""));
  }

  /** Whether the file is plainly meant as a test. Any other script could do harm if it were run. */
  static boolean isTest(Path file) throws IOException {
    return linesOf(file).stream()
        .anyMatch(line -> isDirective(line) || OUTPUT.matcher(line).matches());
  }

  private static List<String> linesOf(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.replaceFirst("^\uFEFF", "").lines().toList();
  }

  /** The script with other lines. */
  public ScriptFile with(List<String> others) {
    return new ScriptFile(name, List.copyOf(others), home);
  }

  public String text() {
    return String.join("\n", lines) + "\n";
  }

  /** What follows the three-character mark and one space. */
  static String content(String line) {
    return line.substring(line.startsWith(" ", 3) ? 4 : 3);
  }

  private static boolean isDirective(String line) {
    return line.startsWith(DIRECTIVE) && DIRECTIVES.contains(words(line)[0]);
  }

  /** A directive's name, and the rest of its line. */
  private static String[] words(String line) {
    return (content(line) + " ").split(" ", 2);
  }

  /** What follows each use of a directive. */
  public List<String> values(String directive) {
    return lines.stream()
        .filter(line -> line.startsWith(DIRECTIVE) && words(line)[0].equals(directive))
        .map(line -> words(line)[1].strip())
        .toList();
  }

  public boolean has(String directive) {
    return !values(directive).isEmpty();
  }

  /** Whether the script prints a plan, which depends on the engine and its optimizer. */
  public boolean explains() {
    return lines.stream().anyMatch(line -> line.matches("(?i)\\s*explain\\b.*"));
  }

  /** The given flags come before those that the script asks for. */
  public List<String> commandLine(String... flags) {
    List<String> arguments = new ArrayList<>(List.of(flags));
    values("args").forEach(value -> arguments.addAll(List.of(value.split(" +", -1))));
    values("param").forEach(value -> arguments.addAll(List.of("-p", value)));
    if (arguments.contains("-stream") || arguments.contains("--stream")) {
      // A test has all its input from the start, and leaves nothing behind.
      arguments.addAll(List.of("-Dpannage.stream.until=now", "-state", ".state"));
    }
    arguments.addAll(List.of("-f", name));
    return arguments;
  }

  /** Puts the script and its files into an empty folder. */
  public void writeTo(Path folder) throws IOException {
    Files.writeString(folder.resolve(name), text());
    for (String path : values("copy")) {
      copy(path, folder);
    }
    for (String jar : values("jar")) {
      copy(jar + ".jar", folder);
    }
    Path file = null;
    boolean escaped = false;
    for (String line : lines) {
      if (line.matches(DIRECTIVE + " ?(file|bytes) .*")) {
        escaped = words(line)[0].equals("bytes");
        file = Files.createFile(newPlace(folder, words(line)[1].strip()));
      } else if (line.startsWith(DATA)) {
        if (file == null) {
          throw new IllegalArgumentException("'" + line + "' needs a '--! file NAME' above it");
        }
        byte[] data = escaped ? unescape(content(line)) : (content(line) + "\n").getBytes(UTF_8);
        Files.write(file, data, StandardOpenOption.APPEND);
      }
    }
  }

  private void copy(String path, Path folder) throws IOException {
    Path source = home.resolve(path).toAbsolutePath().normalize();
    if (path.isEmpty() || !Files.exists(source) || folder.startsWith(source)) {
      throw new IllegalArgumentException("cannot copy '" + path + "': looked for " + source);
    }
    Path target = newPlace(folder, source.getFileName().toString());
    try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.toList()) {
        Path copy = target.resolve(source.relativize(file));
        if (Files.isDirectory(file)) {
          Files.createDirectory(copy);
        } else {
          Files.copy(file, copy);
        }
      }
    }
  }

  private static Path newPlace(Path folder, String name) throws IOException {
    Path place = folder.resolve(name).normalize();
    if (!place.startsWith(folder) || Files.exists(place)) {
      throw new IllegalArgumentException(
          "'" + name + "' must be a new name within the test's own folder");
    }
    Files.createDirectories(place.getParent());
    return place;
  }

  private static byte[] unescape(String text) {
    return ESCAPE
        .matcher(new String(text.getBytes(UTF_8), ISO_8859_1))
        .replaceAll(
            hex -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(hex.group(1), 16))))
        .getBytes(ISO_8859_1);
  }
}
