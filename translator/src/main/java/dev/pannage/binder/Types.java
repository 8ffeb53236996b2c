package dev.pannage.binder;

import dev.pannage.ast.FieldDecl;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pig's rules for declaring, casting and merging types. */
final class Types {
  private Types() {}

  /** The fields of an AS clause. Those without a name get one such as {@code val_0}. */
  static List<Field> declared(List<FieldDecl> declarations) {
    List<Field> fields =
        named(
            declarations.stream()
                .map(each -> new Field(each.name(), type(each, Types::declared)))
                .toList());
    FieldIndex.requireDistinct(fields, i -> declarations.get(i).span(), problem -> problem);
    return List.copyOf(fields);
  }

  /** The fields, with a name such as {@code val_0} for each that has none. */
  static List<Field> named(List<Field> fields) {
    Map<String, Integer> counts = new HashMap<>();
    List<Field> named = new ArrayList<>();
    for (Field field : fields) {
      Kind kind = field.type().kind();
      String stem = kind.isComplex() ? kind.toString() : "val";
      named.add(
          field.name() != null
              ? field
              : field.withName(stem + "_" + (counts.merge(stem, 1, Integer::sum) - 1)));
    }
    return named;
  }

  static Type castTarget(FieldDecl target) {
    return type(
        target,
        members -> members.stream().map(each -> new Field(each.name(), castTarget(each))).toList());
  }

  private static Type type(FieldDecl declaration, Function<List<FieldDecl>, List<Field>> tuples) {
    Kind kind = declaration.kind();
    if (declaration.members().isEmpty()) {
      return kind == Kind.BAG ? Type.bag(null) : kind == Kind.NULL ? Type.BYTEARRAY : Type.of(kind);
    }
    if (kind == Kind.TUPLE) {
      return Type.tuple(tuples.apply(declaration.members()));
    }
    FieldDecl only = declaration.members().get(0);
    return new Type(kind, List.of(new Field(only.name(), type(only, tuples))));
  }

  static boolean isUntyped(Type type) {
    return type.is(Kind.BYTEARRAY) || type.is(Kind.NULL);
  }

  /** Whether a container says nothing about the types of the scalars in it. */
  static boolean hasOnlyUntypedMembers(Type type) {
    List<Field> fields = type.fields();
    return type.kind().isComplex()
        ? fields == null || fields.stream().allMatch(each -> hasOnlyUntypedMembers(each.type()))
        : isUntyped(type);
  }

  static boolean isCastable(Type from, Type to) {
    if (isUntyped(from)) {
      return true;
    }
    if (!from.kind().isComplex() && !to.kind().isComplex()) {
      return from.is(Kind.DATETIME) == to.is(Kind.DATETIME) || isUntyped(to);
    }
    if (from.kind() != to.kind()) {
      return false;
    }
    List<Field> given = from.members();
    List<Field> wanted = to.members();
    return given == null
        || wanted == null
        || (wanted.size() <= given.size()
            && IntStream.range(0, wanted.size())
                .allMatch(i -> isCastable(given.get(i).type(), wanted.get(i).type())));
  }

  /** The kind in which two values meet: the typed one's, or the wider number; null if none. */
  static @Nullable Kind meet(Kind left, Kind right) {
    if (left == right || right == Kind.BYTEARRAY || right == Kind.NULL) {
      return left == Kind.NULL ? right : left;
    }
    if (left == Kind.BYTEARRAY || left == Kind.NULL) {
      return right;
    }
    if (left.isNumber() && right.isNumber()) {
      return left.compareTo(right) > 0 ? left : right;
    }
    return null;
  }

  /** The most exact type that is true of the values of both types, with the names of the first. */
  static Type covering(Type first, Type second) {
    if (first.kind() != second.kind()) {
      return Type.BYTEARRAY;
    }
    return new Type(
        first.kind(),
        pairwise(
            first.fields(),
            second.fields(),
            (mine, theirs) -> new Field(mine.name(), covering(mine.type(), theirs.type()))));
  }

  /** Combines two schemas field by field; null if they are unknown or differ in size. */
  static @Nullable List<Field> pairwise(
      @Nullable List<Field> left, @Nullable List<Field> right, BinaryOperator<Field> combine) {
    if (left == null || right == null || left.size() != right.size()) {
      return null;
    }
    return IntStream.range(0, left.size())
        .mapToObj(i -> combine.apply(left.get(i), right.get(i)))
        .toList();
  }

  /** The type as an error message names it. */
  static String describe(Type type) {
    return type.members() == null || type.is(Kind.MAP)
        ? type.kind().toString()
        : type.kind() + " " + type;
  }
}
