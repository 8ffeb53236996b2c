package dev.pannage.registry;

import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Span;
import dev.pannage.extension.ShippedFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A registered Jython script.
 *
 * @param prefix what the names of its functions start with, such as {@code udfs.}
 * @param files the script, then the modules that it imports
 */
public record Script(String prefix, List<ShippedFile> files, Span registeredAt) {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^\\s*(?:from\\s+(\\w+)\\s+import\\b|import\\s+([\\w, .]+))");

  /** A script and the modules that it needs, as far as the finder has a file for their names. */
  static List<ShippedFile> withModules(
      ShippedFile script, Function<String, List<ShippedFile>> finder) {
    List<ShippedFile> files = new ArrayList<>(List.of(script));
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < files.size(); i++) {
      for (Matcher found = IMPORT.matcher(read(files.get(i))); found.find(); ) {
        for (String item : found.group(found.group(1) == null ? 2 : 1).split(",", -1)) {
          String module = item.strip().replaceFirst("[ .].*", "");
          if (seen.add(module)) {
            files.addAll(finder.apply(module + ".py"));
          }
        }
      }
    }
    return List.copyOf(files);
  }

  private static String read(ShippedFile file) {
    try {
      return Files.readString(file.local(), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new DataException("cannot read " + file.location());
    }
  }
}
