package dev.pannage.io;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A test of one member of a row against constants of the member's type. A null passes only {@code
 * IS_NULL}. Values compare as in {@link Values#compare}: NaN is the greatest number, and text is in
 * the order of UTF-16.
 */
public final class Condition implements Serializable {
  private static final long serialVersionUID = 1L;

  /** {@code IN} has any number of constants, the null tests have none, and the others one. */
  public enum Test {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    IN,
    IS_NULL,
    IS_NOT_NULL
  }

  private final int member;
  private final Test test;
  private final byte[] constants;

  public Condition(int member, Test test, List<Object> constants) {
    this.member = member;
    this.test = test;
    RowWriter row = new RowWriter();
    constants.forEach(row::writeValue);
    this.constants = row.toArray();
  }

  public int member() {
    return member;
  }

  public Test test() {
    return test;
  }

  /** The constants, in the boxed forms of {@link Values#javaClass}. */
  public List<Object> values() {
    List<Object> values = new ArrayList<>();
    for (RowReader row = new RowReader(constants, 0, constants.length); row.hasMore(); ) {
      values.add(requireNonNull(row.readValue()));
    }
    return values;
  }

  @Override
  public String toString() {
    return "$" + member + " " + test + " " + values();
  }
}
