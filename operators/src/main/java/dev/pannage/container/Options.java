package dev.pannage.container;

import dev.pannage.data.DataException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options and settings that a {@link Container} was given. */
public record Options(Map<String, String> values) {
  public static final Options NONE = new Options(Map.of());

  public boolean has(String name) {
    return values.containsKey(name);
  }

  public @Nullable String get(String name) {
    return values.get(name);
  }

  public boolean isOn(String name, boolean otherwise) {
    return has(name) ? Boolean.parseBoolean(get(name)) : otherwise;
  }

  /** Whether Hadoop's switch for compressed output is on, under either of its names. */
  public boolean compressesOutput() {
    return isOn(
        "mapreduce.output.fileoutputformat.compress", isOn("mapred.output.compress", false));
  }

  public int number(String name, int least, int most, int otherwise) {
    String text = get(name);
    if (text == null) {
      return otherwise;
    }
    Long number = text.strip().matches("-?\\d{1,18}") ? Long.valueOf(text.strip()) : null;
    if (number == null || number < least || number > most) {
      throw new DataException(
          name + " must be a whole number from " + least + " to " + most + ", not '" + text + "'");
    }
    return number.intValue();
  }

  /** One of the choices, which may be written in any case. */
  public String choice(String name, List<String> choices, String otherwise) {
    String text = values.getOrDefault(name, otherwise);
    return choices.stream()
        .filter(text.strip()::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new DataException(
                    name
                        + " must be one of "
                        + String.join(", ", choices)
                        + ", not '"
                        + text
                        + "'"));
  }
}
