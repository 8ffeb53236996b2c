package dev.pannage.builtin;

import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How Pig names a function's result, and what it knows about the members of a complex one. */
public enum Output {
  /** No name and no members. */
  PLAIN,
  /** Named after the function and an argument, with a number that makes the name unique. */
  NUMBERED,
  /** Numbered, and of the type of the first argument. */
  NUMBERED_LIKE_FIRST,
  /** Pig calls the absolute value of a big number {@code x}. */
  X,
  UNIQUE_ID,
  TOKENS,
  MATCHES,
  MAP_KEYS,
  MAP_VALUES,
  BAG_OF_ARGUMENTS,
  MAP_OF_ARGUMENTS,
  DIMENSIONS,
  LAST_ARGUMENT;

  public boolean isNumbered() {
    return this == NUMBERED || this == NUMBERED_LIKE_FIRST;
  }

  /** The result's field, for a method that returns the type. */
  public Field field(Type returned, List<Field> arguments) {
    return switch (this) {
      case PLAIN, NUMBERED -> Field.unnamed(returned);
      case X -> new Field("x", returned);
      case UNIQUE_ID -> new Field("uniqueid", returned);
      case TOKENS -> tokens(arguments.get(0).name());
      case MATCHES -> new Field("bag_0", Type.bag(List.of(new Field("match", Type.CHARARRAY))));
      case MAP_KEYS -> Field.unnamed(bagOf(Type.CHARARRAY));
      case MAP_VALUES -> Field.unnamed(bagOf(arguments.get(0).type().mapValue()));
      case BAG_OF_ARGUMENTS -> Field.unnamed(bagOfArguments(arguments));
      case MAP_OF_ARGUMENTS -> Field.unnamed(mapOfArguments(arguments));
      case DIMENSIONS -> new Field("dimensions", Type.bag(arguments));
      case NUMBERED_LIKE_FIRST -> arguments.get(0);
      case LAST_ARGUMENT -> arguments.get(arguments.size() - 1);
    };
  }

  private static Field tokens(@Nullable String source) {
    Field tuple =
        new Field("tuple_of_tokens", Type.tuple(List.of(new Field("token", Type.CHARARRAY))));
    return new Field("bag_of_tokenTuples_from_" + source, new Type(Kind.BAG, List.of(tuple)));
  }

  private static Type bagOf(Type member) {
    return Type.bag(List.of(Field.unnamed(member)));
  }

  private static Type bagOfArguments(List<Field> arguments) {
    if (arguments.isEmpty()
        || !arguments.stream().allMatch(each -> each.type().sameShape(arguments.get(0).type()))) {
      return bagOf(Type.of(Kind.NULL));
    }
    Type common = arguments.get(0).type();
    return common.is(Kind.TUPLE) ? Type.bag(common.fields()) : bagOf(common);
  }

  private static Type mapOfArguments(List<Field> arguments) {
    List<Field> entries = arguments.size() == 1 ? arguments.get(0).type().members() : arguments;
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    for (int i = 1; entries != null && i < entries.size(); i += 2) {
      kinds.add(entries.get(i).type().kind());
    }
    return kinds.size() != 1 || kinds.contains(Kind.BYTEARRAY) || kinds.contains(Kind.NULL)
        ? Type.of(Kind.MAP)
        : Type.map(Type.of(kinds.iterator().next()));
  }
}
