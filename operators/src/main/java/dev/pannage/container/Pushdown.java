package dev.pannage.container;

import dev.pannage.data.Text;
import dev.pannage.io.Condition;
import dev.pannage.io.Selection;
import java.util.List;

/** Picks the conditions that a file's statistics judge as Pannage does. */
public final class Pushdown {
  private static final int MAX_CHOICES = 100;

  private Pushdown() {}

  public static List<Condition> safe(Selection selection) {
    return selection.conditions().stream().filter(Pushdown::isSafe).toList();
  }

  private static boolean isSafe(Condition condition) {
    List<Object> values = condition.values();
    boolean countable =
        condition.test() != Condition.Test.IN
            || (!values.isEmpty() && values.size() <= MAX_CHOICES);
    return countable && values.stream().allMatch(value -> isSafe(condition.test(), value));
  }

  private static boolean isSafe(Condition.Test test, Object value) {
    if (value instanceof Float || value instanceof Double) {
      // Statistics leave out NaN, which is the greatest number here, and confuse the two zeros.
      boolean passesNaN =
          test == Condition.Test.NOT_EQUAL
              || test == Condition.Test.GREATER
              || test == Condition.Test.GREATER_OR_EQUAL;
      return !passesNaN && Math.abs(((Number) value).doubleValue()) > 0;
    }
    // Against ASCII, text has the same order as UTF-8, as UTF-16 and after its repair.
    return value instanceof Integer
        || value instanceof Long
        || (value instanceof Text text && text.isAscii());
  }
}
