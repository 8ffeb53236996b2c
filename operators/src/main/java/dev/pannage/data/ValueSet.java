package dev.pannage.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The constants of an IN. */
public final class ValueSet {
  private final @Nullable Object[] sorted;

  public ValueSet(Tuple values) {
    RowReader reader = values.reader();
    sorted = new Object[values.size()];
    Arrays.setAll(sorted, index -> reader.readValue());
    Arrays.sort(sorted, Values::compare);
  }

  public boolean contains(Object value) {
    return Arrays.binarySearch(sorted, value, Values::compare) >= 0;
  }
}
