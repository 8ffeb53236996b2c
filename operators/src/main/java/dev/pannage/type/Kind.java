package dev.pannage.type;

import java.util.Locale;

/** Pig's types, in the order in which Pig sorts values of different types. */
public enum Kind {
  /** Not known yet: a name declared without a type, or the members of a mixed TOBAG. */
  NULL,
  BOOLEAN,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  DATETIME,
  BYTEARRAY,
  CHARARRAY,
  BIGINTEGER,
  BIGDECIMAL,
  MAP,
  TUPLE,
  BAG;

  public boolean isNumber() {
    return this == INT
        || this == LONG
        || this == FLOAT
        || this == DOUBLE
        || this == BIGINTEGER
        || this == BIGDECIMAL;
  }

  public boolean isComplex() {
    return this == MAP || this == TUPLE || this == BAG;
  }

  /** Whether generated code holds the value in a Java primitive. */
  public boolean isPrimitive() {
    return this == BOOLEAN || this == INT || this == LONG || this == FLOAT || this == DOUBLE;
  }

  @Override
  public String toString() {
    return this == NULL ? name() : name().toLowerCase(Locale.ROOT);
  }
}
