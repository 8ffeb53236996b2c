package dev.pannage.io;

import dev.pannage.data.DataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;

/** Hadoop's patterns of paths: {@code * ? [a-c] [^a] {a,b}}, with a backslash to escape. */
public final class Glob {
  private static final Pattern ROOT = Pattern.compile("([a-zA-Z][\\w+.-]*:(//[^/]*)?)?/");
  private static final int MAX_CHOICES = 100_000;

  private Glob() {}

  /** The parts of a list between the commas that stand outside braces. */
  public static List<String> splitAtCommas(String list) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < list.length(); at++) {
      char c = list.charAt(at);
      if (c == '\\') {
        at++;
      } else if (c == '{' || c == '}') {
        depth += c == '{' ? 1 : -1;
      } else if (c == ',' && depth <= 0) {
        parts.add(list.substring(start, at));
        start = at + 1;
      }
    }
    parts.add(list.substring(start));
    return parts;
  }

  public static boolean isPattern(String path) {
    for (int at = 0; at < path.length(); at++) {
      char c = path.charAt(at);
      if (c == '*' || c == '?' || c == '[' || c == '{' || c == '\\') {
        return true;
      }
    }
    return false;
  }

  /** The pattern that matches this path alone. */
  public static String quote(String path) {
    return path.replaceAll("[*?\\[{},\\\\]", "\\\\$0");
  }

  /** The longest path that holds all the matches of the pattern. */
  public static String stem(String pattern) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      if ("*?[{".indexOf(c) >= 0) {
        return plain.substring(0, plain.lastIndexOf("/") + 1);
      }
      plain.append(c == '\\' && at + 1 < pattern.length() ? pattern.charAt(++at) : c);
    }
    return plain.toString();
  }

  /** Whether the pattern could match the path, or something above or below it. */
  public static boolean overlaps(String pattern, String path) {
    try {
      for (String choice : expandBraces(pattern)) {
        if (namesOverlap(choice, path)) {
          return true;
        }
      }
      return false;
    } catch (PatternSyntaxException e) {
      return false; // Matching it says what is wrong.
    }
  }

  /** Every STORE asks this about every other, so a plain name costs no regular expression. */
  private static boolean namesOverlap(String pattern, String path) {
    int wanted = 0;
    int given = 0;
    while (wanted < pattern.length() && given < path.length()) {
      String glob = nameAt(pattern, wanted);
      String name = nameAt(path, given);
      if (isPattern(glob) ? !toRegex(glob).matcher(name).matches() : !glob.equals(name)) {
        return false;
      }
      wanted = afterSlashes(pattern, wanted + glob.length());
      given = afterSlashes(path, given + name.length());
    }
    return true;
  }

  private static String nameAt(String path, int start) {
    int slash = path.indexOf('/', start);
    return path.substring(start, slash < 0 ? path.length() : slash);
  }

  private static int afterSlashes(String path, int start) {
    int at = start;
    while (path.startsWith("/", at)) {
      at++;
    }
    return at;
  }

  /** The files and folders that match, hidden or not, each once and sorted by path. */
  public static List<FileStatus> match(String pattern) {
    Map<String, FileStatus> found = new TreeMap<>();
    for (String choice : expandBraces(pattern)) {
      Matcher root = ROOT.matcher(choice);
      boolean absolute = root.lookingAt();
      Path start = new Path(absolute ? root.group() : ".");
      List<String> names = List.of(choice.substring(absolute ? root.end() : 0).split("/+", -1));
      try {
        descend(start, names, found);
      } catch (IOException e) {
        throw Folders.failure("list", new Path(choice), e);
      } catch (PatternSyntaxException e) {
        throw malformed(pattern, "a [ ] in it is not closed, is empty or has a backward range");
      }
    }
    return List.copyOf(found.values());
  }

  private static void descend(Path path, List<String> names, Map<String, FileStatus> found)
      throws IOException {
    int plain = 0;
    for (; plain < names.size() && !isPattern(names.get(plain)); plain++) {
      path = Folders.child(path, names.get(plain));
    }
    FileStatus status = Folders.status(path);
    if (status != null && plain == names.size()) {
      found.put(status.getPath().toString(), status);
    } else if (status != null && status.isDir()) {
      String name = names.get(plain);
      // The name as it stands matches too, so that a working folder such as "run [2]" is found.
      Predicate<String> wanted = toRegex(name).asMatchPredicate().or(name::equals);
      List<String> rest = names.subList(plain + 1, names.size());
      for (FileStatus entry : Folders.listIfThere(path, wanted)) {
        if (rest.isEmpty()) {
          found.put(entry.getPath().toString(), entry);
        } else if (entry.isDir() && !RunFolder.isName(entry.getPath().getName())) {
          // A job's hidden folder holds parts that are not published yet, or no longer.
          descend(entry.getPath(), rest, found);
        }
      }
    }
  }

  private static List<String> expandBraces(String pattern) {
    int open = -1;
    int depth = 0;
    for (int at = 0; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      if (c == '\\') {
        at++;
      } else if (c == '{' && depth++ == 0) {
        open = at;
      } else if (c == '}' && depth > 0 && --depth == 0) {
        List<String> choices = new ArrayList<>();
        for (String choice : splitAtCommas(pattern.substring(open + 1, at))) {
          choices.addAll(
              expandBraces(pattern.substring(0, open) + choice + pattern.substring(at + 1)));
          if (choices.size() > MAX_CHOICES) {
            throw new DataException(
                "the braces of a path stand for more than the limit of 100,000 paths");
          }
        }
        return choices;
      }
    }
    if (depth > 0) {
      throw malformed(pattern, "a { in it is not closed");
    }
    return List.of(pattern);
  }

  private static Pattern toRegex(String name) {
    StringBuilder regex = new StringBuilder();
    boolean inSet = false;
    for (int at = 0; at < name.length(); at += Character.charCount(name.codePointAt(at))) {
      int c = name.codePointAt(at);
      if (c == '\\' && at + 1 < name.length()) {
        regex.append(literal(name.codePointAt(++at)));
      } else if (c == '[' && !inSet) {
        inSet = true;
        boolean negated = name.startsWith("^", at + 1) || name.startsWith("!", at + 1);
        regex.append(negated ? "[^" : "[");
        at += negated ? 1 : 0;
      } else if (inSet && (c == ']' || c == '-')) {
        inSet = c != ']';
        regex.append((char) c);
      } else if (!inSet && (c == '*' || c == '?')) {
        regex.append(c == '*' ? ".*" : ".");
      } else {
        regex.append(literal(c));
      }
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL);
  }

  private static String literal(int codePoint) {
    return "\\x{" + Integer.toHexString(codePoint) + "}";
  }

  private static DataException malformed(String pattern, String reason) {
    return new DataException(pattern + " is not a valid pattern: " + reason);
  }
}
