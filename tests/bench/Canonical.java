import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Rewrites the files that it is given with each bag's tuples and each map's entries sorted. */
public final class Canonical {
  private static final String OPENING = "({[";
  private static final String CLOSING = ")}]";

  private final String line;
  private int at;

  private Canonical(String line) {
    this.line = line;
  }

  public static void main(String[] args) throws IOException {
    for (String name : args) {
      Path draft = Path.of(name + ".draft");
      try (var in = Files.newBufferedReader(Path.of(name));
          var out = Files.newBufferedWriter(draft)) {
        for (String line; (line = in.readLine()) != null; ) {
          out.append(new Canonical(line).upTo("")).append('\n');
        }
      }
      Files.move(draft, Path.of(name), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** The text before the next of the {@code stops} that stands outside brackets. */
  private String upTo(String stops) {
    var text = new StringBuilder();
    while (at < line.length() && stops.indexOf(line.charAt(at)) < 0) {
      char next = line.charAt(at++);
      text.append(next);
      int bracket = OPENING.indexOf(next);
      if (bracket >= 0) {
        text.append(members(CLOSING.charAt(bracket)));
      }
    }
    return text.toString();
  }

  /** What follows an opening bracket, with the closing one. */
  private String members(char closing) {
    String stops = "," + closing;
    List<String> members = new ArrayList<>(List.of(upTo(stops)));
    while (line.startsWith(",", at)) {
      at++;
      members.add(upTo(stops));
    }
    if (closing != ')') {
      Collections.sort(members);
    }
    return String.join(",", members) + (at < line.length() ? line.charAt(at++) : "");
  }
}
