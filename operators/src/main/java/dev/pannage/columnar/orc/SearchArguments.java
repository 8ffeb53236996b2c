package dev.pannage.columnar.orc;

import dev.pannage.container.Container;
import dev.pannage.container.Pushdown;
import dev.pannage.io.Condition;
import dev.pannage.type.Field;
import java.util.List;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** A scan's conditions, for ORC to test against the statistics of its stripes and row groups. */
final class SearchArguments {
  private SearchArguments() {}

  static void add(Reader.Options reading, Container.Scan scan, TypeDescription root) {
    if (root.getCategory() != TypeDescription.Category.STRUCT) {
      return;
    }
    List<Field> fields = scan.layout().fields();
    SearchArgument.Builder all = SearchArgumentFactory.newBuilder().startAnd();
    boolean any = false;
    for (Condition condition : Pushdown.safe(scan.selection())) {
      int source = OrcTypes.source(root, fields, condition.member());
      PredicateLeaf.Type type =
          source < 0
              ? null
              : leafType(root.getChildren().get(source), fields.get(condition.member()));
      // The library parses a name, and would take a number for a position.
      if (type != null && root.getFieldNames().get(source).matches("[A-Za-z_]\\w*")) {
        add(all, condition, root.getFieldNames().get(source), type);
        any = true;
      }
    }
    if (any) {
      reading.searchArgument(all.end().build(), new String[0]);
    }
  }

  private static PredicateLeaf.@Nullable Type leafType(TypeDescription column, Field wanted) {
    if (!OrcTypes.pigType(column).equals(wanted.type())) {
      return null;
    }
    return switch (column.getCategory()) {
      case BYTE, SHORT, INT, LONG -> PredicateLeaf.Type.LONG;
      case FLOAT, DOUBLE -> PredicateLeaf.Type.FLOAT;
      case STRING, VARCHAR -> PredicateLeaf.Type.STRING;
      default -> null;
    };
  }

  private static void add(
      SearchArgument.Builder all, Condition condition, String name, PredicateLeaf.Type type) {
    Object[] values = condition.values().stream().map(value -> literal(value, type)).toArray();
    switch (condition.test()) {
      case EQUAL, IN -> all.in(name, type, values);
      case NOT_EQUAL -> all.startNot().equals(name, type, values[0]).end();
      case LESS -> all.lessThan(name, type, values[0]);
      case LESS_OR_EQUAL -> all.lessThanEquals(name, type, values[0]);
      case GREATER -> all.startNot().lessThanEquals(name, type, values[0]).end();
      case GREATER_OR_EQUAL -> all.startNot().lessThan(name, type, values[0]).end();
      case IS_NULL -> all.isNull(name, type);
      case IS_NOT_NULL -> all.startNot().isNull(name, type).end();
    }
  }

  private static Object literal(Object value, PredicateLeaf.Type type) {
    return switch (type) {
      case LONG -> (Object) ((Number) value).longValue();
      case FLOAT -> (Object) ((Number) value).doubleValue();
      default -> value.toString();
    };
  }
}
