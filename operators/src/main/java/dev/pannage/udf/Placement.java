package dev.pannage.udf;

import static java.util.Objects.requireNonNull;

import dev.pannage.call.UserCall;
import dev.pannage.data.DataException;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.pig.ComparisonFunc;
import org.apache.pig.backend.hadoop.HDataType;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.NullableTuple;

/** The users' classes that decide where rows go: comparators and partitioners. */
final class Placement {
  private Placement() {}

  @SuppressWarnings("deprecation") // As ORDER ... USING is.
  static Guard.Body sort(UserCall call) throws ReflectiveOperationException {
    ComparisonFunc comparator = Instances.comparator(call.function());
    return arguments -> {
      BagFactory bags = BagFactory.getInstance();
      DataBag sorted = bags.newSortedBag((a, b) -> comparator.compare(member(a, 0), member(b, 0)));
      sorted.addAll((DataBag) arguments.get(0));
      DataBag rows = bags.newDefaultBag();
      sorted.forEach(pair -> rows.add(member(pair, 1)));
      sorted.clear();
      return rows;
    };
  }

  private static Tuple member(Tuple pair, int index) {
    return (Tuple) pair.getAll().get(index);
  }

  static Guard.Body partition(UserCall call) throws ReflectiveOperationException {
    Partitioner<Object, Object> partitioner = Instances.partitioner(call.function());
    byte keyType = PigSchemas.code(requireNonNull(call.setup().input()).get(0).type().kind());
    NullableTuple noValue = new NullableTuple(PigValues.TUPLES.newTuple());
    return arguments -> {
      int tasks = (Integer) requireNonNull(arguments.get(1));
      int task =
          partitioner.getPartition(
              HDataType.getWritableComparableTypes(arguments.get(0), keyType), noValue, tasks);
      if (task < 0 || task >= tasks) {
        throw new DataException("it chose partition " + task + ", but the last is " + (tasks - 1));
      }
      return task;
    };
  }
}
