package dev.pannage.codegen;

import dev.pannage.data.Tuple;
import dev.pannage.type.Kind;

/** The fields of the line that a {@link FieldScanner} is at. */
final class LineMembers implements Value.Members {
  private final ClassWriter out;
  private final Variables variables;
  private final String scanner;
  private int fieldsWanted;

  LineMembers(ClassWriter out, String scanner) {
    this.out = out;
    this.variables = new Variables(out);
    this.scanner = scanner;
  }

  /** How many of a line's fields the code so far asks for. */
  int fieldsWanted() {
    return fieldsWanted;
  }

  @Override
  public Value get(int index, Kind kind, Code code) {
    fieldsWanted = Math.max(fieldsWanted, index + 1);
    Value.Range range =
        new Value.Range(
            scanner + ".bytes",
            out.variable(int.class, code, "$.start($)", scanner, index),
            out.variable(int.class, code, "$.end($)", scanner, index),
            scanner + ".ascii");
    return variables.as(
        kind,
        variables.sliced(
            Kind.BYTEARRAY,
            out.variable(boolean.class, code, "$.isNull($)", scanner, index),
            range),
        code);
  }

  @Override
  public Value whole(Code code) {
    return new Value(Kind.TUPLE, out.variable(Tuple.class, code, "$.row()", scanner), Value.NEVER);
  }
}
