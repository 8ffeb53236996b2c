package dev.pannage.udf;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.pig.backend.hadoop.executionengine.TaskContext;

/** The counters of one task. Pig's bags count their spills from another thread. */
final class Counters extends TaskContext<Counters> {
  private final Map<List<String>, Counter> counters = new ConcurrentHashMap<>();

  @Override
  public Counters get() {
    return this;
  }

  @Override
  public Counter getCounter(Enum<?> name) {
    return getCounter(name.getDeclaringClass().getName(), name.name());
  }

  @Override
  public Counter getCounter(String group, String name) {
    return counters.computeIfAbsent(
        Arrays.asList(group, name), first -> new GenericCounter(name, name));
  }

  @Override
  public boolean incrCounter(Enum<?> name, long delta) {
    getCounter(name).increment(delta);
    return true;
  }

  @Override
  public boolean incrCounter(String group, String name, long delta) {
    getCounter(group, name).increment(delta);
    return true;
  }

  void addTo(Map<String, Long> totals) {
    counters.forEach(
        (name, counter) -> totals.merge(String.join(": ", name), counter.getValue(), Long::sum));
  }
}
