package dev.pannage.stream;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.accumulators.Accumulator;

/** A list for the job's client, which Flink's heartbeats can read while the task replaces it. */
@SuppressWarnings("NonApiType") // Flink wants a serializable result.
final class LiveList implements Accumulator<Serializable, ArrayList<Serializable>> {
  private static final long serialVersionUID = 1L;

  private volatile List<Serializable> values = List.of();

  void set(List<? extends Serializable> current) {
    values = List.copyOf(current);
  }

  @Override
  public void add(Serializable value) {
    set(Stream.concat(values.stream(), Stream.of(value)).toList());
  }

  @Override
  public ArrayList<Serializable> getLocalValue() {
    return new ArrayList<>(values);
  }

  @Override
  public void resetLocal() {
    set(List.of());
  }

  @Override
  public void merge(Accumulator<Serializable, ArrayList<Serializable>> other) {
    set(Stream.concat(values.stream(), other.getLocalValue().stream()).toList());
  }

  @Override
  public LiveList clone() {
    LiveList copy = new LiveList();
    copy.values = values;
    return copy;
  }
}
