package dev.pannage.builtin;

import dev.pannage.data.Bag;
import dev.pannage.data.Bytes;
import dev.pannage.data.DataException;
import dev.pannage.data.PigMap;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.data.Values;

/** SIZE and IsEmpty of everything but bags, which the optimizer counts without building them. */
public final class SizeFunctions {
  private SizeFunctions() {}

  @Builtin(
      name = "SIZE",
      parameters = "value",
      doc =
          "The number of tuples in a bag, members of a tuple, entries of a map, characters of a chararray or bytes of a bytearray; 1 for a number.")
  public static long size(Object value) {
    return switch (Values.kindOf(value)) {
      case BYTEARRAY -> ((Bytes) value).length();
      case CHARARRAY -> size((Text) value);
      case TUPLE -> size((Tuple) value);
      case MAP -> size((PigMap) value);
      case BAG -> ((Bag) value).size();
      default -> 1;
    };
  }

  @Builtin(name = "SIZE", variant = "StringSize")
  public static long size(Text text) {
    return Utf8.charCount(text.bytes, text.start, text.end);
  }

  @Builtin(name = "SIZE", variant = "TupleSize")
  public static long size(Tuple tuple) {
    return tuple.size();
  }

  @Builtin(name = "SIZE", variant = "MapSize")
  public static long size(PigMap map) {
    return map.size();
  }

  @Builtin(name = "SIZE", variant = "ConstantSize")
  public static long size(double unused) {
    return 1;
  }

  @Builtin(
      name = "ARITY",
      parameters = "value",
      takes = Builtin.Takes.ONE_TUPLE,
      doc = "The number of arguments. `ARITY(*)` is the number of fields in the row.")
  public static int arity(Tuple arguments) {
    return arguments.size();
  }

  @Builtin(
      name = "IsEmpty",
      parameters = "value",
      doc = "Whether a bag has no tuple, or a map no entry.")
  public static boolean isEmpty(PigMap map) {
    return map.length() == 0;
  }

  @Builtin(name = "IsEmpty", fails = true)
  public static boolean isEmpty(Object value) {
    if (value instanceof Bag || value instanceof PigMap) {
      return size(value) == 0;
    }
    throw new DataException(
        "it needs a bag or a map, not a " + Values.kindOf(value) + "; cast it first");
  }
}
