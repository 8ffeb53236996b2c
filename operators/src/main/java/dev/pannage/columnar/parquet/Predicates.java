package dev.pannage.columnar.parquet;

import dev.pannage.container.Container;
import dev.pannage.container.Pushdown;
import dev.pannage.io.Condition;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.filter2.predicate.Operators;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A scan's conditions, for Parquet to test against statistics, dictionaries and Bloom filters. */
final class Predicates {
  private Predicates() {}

  /** The function gives the file's field for a member, if it has one. */
  static FilterCompat.Filter of(
      Container.Scan scan, BiFunction<List<Field>, Integer, Optional<Type>> sources) {
    List<Field> fields = scan.layout().fields();
    FilterPredicate all = null;
    for (Condition condition : Pushdown.safe(scan.selection())) {
      Type source = sources.apply(fields, condition.member()).orElse(null);
      // The library would take a dot for a step into a group.
      if (source != null
          && source.isPrimitive()
          && !source.isRepetition(Type.Repetition.REPEATED)
          && !source.getName().contains(".")) {
        FilterPredicate next =
            of(condition, source.asPrimitiveType(), fields.get(condition.member()).type().kind());
        all = all == null ? next : next == null ? all : FilterApi.and(all, next);
      }
    }
    return all == null ? FilterCompat.NOOP : FilterCompat.get(all);
  }

  private static @Nullable FilterPredicate of(
      Condition condition, PrimitiveType column, Kind wanted) {
    String name = column.getName();
    boolean unsigned =
        column.getLogicalTypeAnnotation()
                instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation whole
            && !whole.isSigned();
    if (unsigned || PigTypes.kind(column) != wanted) {
      return null;
    }
    return switch (wanted) {
      case INT -> test(condition, FilterApi.intColumn(name), Integer.class::cast);
      case LONG -> test(condition, FilterApi.longColumn(name), Long.class::cast);
      case FLOAT -> test(condition, FilterApi.floatColumn(name), Float.class::cast);
      case DOUBLE -> test(condition, FilterApi.doubleColumn(name), Double.class::cast);
      case CHARARRAY ->
          test(condition, FilterApi.binaryColumn(name), text -> Binary.fromString(text.toString()));
      default -> null;
    };
  }

  private static <T extends Comparable<T>, C extends Operators.Column<T> & Operators.SupportsLtGt>
      FilterPredicate test(Condition condition, C column, Function<Object, T> convert) {
    List<T> values = condition.values().stream().map(convert).toList();
    return switch (condition.test()) {
      case EQUAL, IN ->
          values.stream()
              .<FilterPredicate>map(value -> FilterApi.eq(column, value))
              .reduce(FilterApi::or)
              .orElseThrow();
      case NOT_EQUAL -> FilterApi.notEq(column, values.get(0));
      case LESS -> FilterApi.lt(column, values.get(0));
      case LESS_OR_EQUAL -> FilterApi.ltEq(column, values.get(0));
      case GREATER -> FilterApi.gt(column, values.get(0));
      case GREATER_OR_EQUAL -> FilterApi.gtEq(column, values.get(0));
      case IS_NULL -> FilterApi.eq(column, null);
      case IS_NOT_NULL -> FilterApi.notEq(column, null);
    };
  }
}
