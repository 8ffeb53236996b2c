package dev.pannage.fuzz;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** A Pig type, refined by what the fuzzer must know to keep results unique. */
enum Shape {
  BOOLEAN("boolean", "true|false", "true|false|TRUE|False|yes"),
  INT(
      "int",
      "0|1|2|3|7|-1|100|2147483647",
      "1|2|3|0|-1|7|42|2147483647|-2147483648|3000000000| 5 |2.9|x|+4|1e2"),
  LONG(
      "long",
      "0L|1L|2L|-3L|4294967296L|9223372036854775807L",
      "1|2|3|0|-1|4294967296|9223372036854775807|-9223372036854775808|9007199254740993|2.5|-"),
  FLOAT(
      "float",
      "0.0f|1.0f|0.1f|-2.5f|1e10f",
      "1|0.1|2.5|0|-1.5|16777217|3.4028235E38|1e-45|1e39|NaN|z"),
  DOUBLE(
      "double",
      "0.0|1.0|0.1|-2.5|1e300|0.001",
      "1|0.1|2.5|0|-1.5|1e7|0.00001|1.7976931348623157E308|4.9e-324|Infinity|NaN|.5|1d"),
  /** A double that is a modest multiple of 1/4, so that a sum is exact in any order. */
  QUARTERS("double", "0.25|2.0|-1.5", "1|0.25|2.5|0|-1.75|1000000.5"),
  CHARARRAY(
      "chararray",
      "'a'|'b'|''|' '|'ab'|'1'|'é'|'B a'",
      "a|b|ab|B|a b| a |12|-3.5|true|é|日本語|😀|\uFF21|ß|abcdefgh|abcdefghi|a.b.c|"
          + "long ".repeat(30)),
  BYTEARRAY("bytearray", "", "1|2|a|b|10|-7|2.5| 3|é|true|abcdefghij|99999999999"),
  DATETIME(
      "datetime",
      "ToDate('2020-02-29T12:00:00.000Z')|ToDate(0L)",
      "2020-02-29T12:00:00.000Z|2021-01-03|1969-12-31T23:59:59.999Z|2000-01-31T01:02:03Z|2024-12-30T00:00Z"),
  BIGINTEGER(
      "biginteger",
      "2BI|0BI|99999999999999999999BI",
      "1|2|0|-5|123456789012345678901234567890|-99999999999999999999"),
  BIGDECIMAL("bigdecimal", "1.5BD|0.10BD", "1|2.5|0|-0.125|1234567890123456789.0123456789|1E+3"),
  PAIR("tuple(n:int,s:chararray)", "", "(1,a)|(2,b)|(1,b)|(,a)|(3,)|(x,é)"),
  PAIRS(
      "bag{t:(n:int,s:chararray)}",
      "",
      "{}|{(1,a)}|{(2,b),(1,a)}|{(1,a),(1,a),(3,)}|{(,c),(7,b),(2,b)}"),
  MAP("map[]", "", "[]|[k#1]|[k#a,l#2]|[l#2.5]|[k#,l#b]"),
  INTMAP("map[int]", "", "[]|[k#1]|[k#2,l#2]|[l#x]"),
  /** A bag of single chararrays, in a promised order. */
  WORDS("", "", ""),
  /** What FILTER takes; not a value. */
  CONDITION("", "", ""),
  /** A bag in no promised order, whose column lists its members. */
  ROWS("", "", ""),
  /** A tuple whose column lists its members. */
  KEY("", "", ""),
  /** A value that is only passed on. */
  OTHER("", "", "");

  /** What an AS clause can declare. */
  static final List<Shape> LOADED = List.copyOf(EnumSet.range(BOOLEAN, INTMAP));

  static final List<Shape> SCALARS = List.copyOf(EnumSet.range(BOOLEAN, BIGDECIMAL));

  final String type;
  private final String literals;
  private final String data;

  Shape(String type, String literals, String data) {
    this.type = type;
    this.literals = literals;
    this.data = data;
  }

  static Shape named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  List<String> literals() {
    return literals.isEmpty() ? List.of() : List.of(literals.split("\\|", -1));
  }

  /** What a file may hold, the ordinary values first. */
  List<String> data() {
    return List.of(data.split("\\|", -1));
  }

  /** Whether values that sort or group as equal also print alike, unlike 1.0 and 1.00. */
  boolean isKey() {
    return SCALARS.contains(this) && this != BIGDECIMAL;
  }

  boolean fits(Shape wanted) {
    return this == wanted || (this == QUARTERS && wanted == DOUBLE);
  }
}
