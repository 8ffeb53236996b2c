package dev.pannage.udf;

import dev.pannage.io.Condition;
import dev.pannage.io.Selection;
import dev.pannage.storage.StorageCall;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.apache.pig.Expression;
import org.apache.pig.Expression.OpType;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.jspecify.annotations.Nullable;

/**
 * Tells a LoadFunc what the plan needs of it.
 *
 * @param own the loader's schema; null if it has none
 */
record PushDown(StorageCall load, @Nullable List<Field> own, Selection selection) {
  /** Offers the conditions on partition keys. The plan tests them again. */
  void filter(LoadFunc loader) throws IOException {
    if (own == null
        || selection.conditions().isEmpty()
        || !(loader instanceof LoadMetadata metadata)) {
      return;
    }
    String[] keys = metadata.getPartitionKeys(load.ownLocation(), HadoopJobs.before(load));
    List<Expression> tests = new ArrayList<>();
    for (Condition condition : selection.conditions()) {
      Field field = own.get(condition.member());
      if (keys != null && Arrays.asList(keys).contains(field.name())) {
        test(field, condition).ifPresent(tests::add);
      }
    }
    if (!tests.isEmpty()) {
      metadata.setPartitionFilter(tests.stream().reduce(joining(OpType.OP_AND)).orElseThrow());
    }
  }

  /** None for the null tests, which have no constants. */
  private static Optional<Expression> test(Field key, Condition condition) {
    OpType operator =
        switch (condition.test()) {
          case EQUAL, IN, IS_NULL, IS_NOT_NULL -> OpType.OP_EQ;
          case NOT_EQUAL -> OpType.OP_NE;
          case LESS -> OpType.OP_LT;
          case LESS_OR_EQUAL -> OpType.OP_LE;
          case GREATER -> OpType.OP_GT;
          case GREATER_OR_EQUAL -> OpType.OP_GE;
        };
    byte type = PigSchemas.code(key.type().kind());
    return condition.values().stream()
        .map(
            value ->
                joining(operator)
                    .apply(
                        new Expression.Column(key.name(), type),
                        new Expression.Const(PigValues.toPig(value))))
        .reduce(joining(OpType.OP_OR));
  }

  private static BinaryOperator<Expression> joining(OpType operator) {
    return (left, right) -> new Expression.BinaryExpression(left, right, operator);
  }

  /** The positions of the members that the loader has agreed to give; null if it gives all. */
  @Nullable List<Integer> project(LoadFunc loader) {
    List<Field> named = load.fields() == null ? own : load.fields();
    List<Integer> read = selection.members();
    if (named == null
        || read == null
        || read.size() >= named.size()
        || !(loader instanceof LoadPushDown pushDown)) {
      return null;
    }
    List<Integer> members = read.isEmpty() ? List.of(0) : read;
    LoadPushDown.RequiredFieldList required = new LoadPushDown.RequiredFieldList();
    for (int member : members) {
      Kind kind = own == null ? Kind.BYTEARRAY : own.get(member).type().kind();
      required.add(
          new LoadPushDown.RequiredField(
              named.get(member).name(), member, null, PigSchemas.code(kind)));
    }
    try {
      LoadPushDown.RequiredFieldResponse response = pushDown.pushProjection(required);
      return response != null && response.getRequiredFieldResponse() ? members : null;
    } catch (FrontendException refusal) {
      return null;
    }
  }
}
