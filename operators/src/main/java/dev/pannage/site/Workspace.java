package dev.pannage.site;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Messages;
import dev.pannage.data.SpillSpace;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.util.IOUtils;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** What all the sites of one task share. */
public final class Workspace implements AutoCloseable {
  private final SpillSpace spillSpace;
  private final Clock clock;
  private final int taskIndex;
  private final Map<List<Object>, Tally> tallies = new LinkedHashMap<>();
  private final Map<String, String> properties;
  private final Map<Object, Tenant> tenants = new LinkedHashMap<>();
  private final Map<String, Long> counters = new TreeMap<>();
  private final Map<String, List<Serializable>> messages = new LinkedHashMap<>();
  private @Nullable String file;
  private @Nullable CurrentLine line;
  private @Nullable DateTimeZone zone;
  private long checkpoint;

  /** The running count of one warning at one site. */
  static final class Tally {
    final String example;
    long count;

    Tally(String example) {
      this.example = example;
    }
  }

  public Workspace(SpillSpace spillSpace, Clock clock, int taskIndex) {
    this(spillSpace, clock, taskIndex, Map.of());
  }

  public Workspace(
      SpillSpace spillSpace, Clock clock, int taskIndex, Map<String, String> properties) {
    this.properties = properties;
    this.spillSpace = spillSpace;
    this.clock = clock;
    this.taskIndex = taskIndex;
  }

  public SpillSpace spillSpace() {
    return spillSpace;
  }

  public Clock clock() {
    return clock;
  }

  /** That of the clock. */
  public DateTimeZone zone() {
    if (zone == null) {
      zone = DateTimeZone.forID(clock.zoneId());
    }
    return zone;
  }

  public int taskIndex() {
    return taskIndex;
  }

  /** Notes the checkpoint from which a stream goes on. */
  public void resumeFrom(long restored) {
    checkpoint = restored;
  }

  /** The checkpoint from which the task has started; 0 if there is none. */
  public long checkpoint() {
    return checkpoint;
  }

  /** Notes the file that the coming rows are from. */
  public void reading(String path) {
    reading(path, null);
  }

  public void reading(String path, @Nullable CurrentLine current) {
    file = path;
    line = current;
  }

  public @Nullable CurrentLine line() {
    return line;
  }

  /** Runs work on rows from elsewhere, after which those of the current file go on. */
  public void aside(Runnable work) {
    String outerFile = file;
    CurrentLine outerLine = line;
    work.run();
    file = outerFile;
    line = outerLine;
  }

  String inFile() {
    return file == null ? "" : " in " + file;
  }

  Tally tally(Location location, Warning warning, Supplier<String> example) {
    return tallies.computeIfAbsent(
        List.of(location, warning), key -> new Tally(Messages.safe(example.get())));
  }

  public List<WarningCount> warnings() {
    List<WarningCount> counts = new ArrayList<>();
    tallies.forEach(
        (key, tally) ->
            counts.add(
                new WarningCount(
                    (Location) key.get(0), (Warning) key.get(1), tally.count, tally.example)));
    return counts;
  }

  /** The values that SET and the command line had given when the job started. */
  public Map<String, String> properties() {
    return properties;
  }

  /** The counters of users' code, by name. */
  public Map<String, Long> counters() {
    return counters;
  }

  /** The tenant with this key, which is made when it is first asked for. */
  public <T extends Tenant> T tenant(Object key, Class<T> type, Supplier<T> create) {
    Tenant tenant = tenants.get(key);
    if (tenant == null) {
      tenant = create.get();
      tenants.put(key, tenant);
    }
    return type.cast(tenant);
  }

  /** A tenant that has been made. */
  public <T extends Tenant> T tenant(Object key, Class<T> type) {
    return type.cast(requireNonNull(tenants.get(key)));
  }

  /** Closes a tenant before the task ends. */
  public void evict(Object key) {
    requireNonNull(tenants.remove(key)).close();
  }

  public void finishTenants() {
    List.copyOf(tenants.values()).forEach(Tenant::finish);
  }

  /** Adds to the list that the job's client finds under the name, if this task succeeds. */
  public void send(String accumulator, Serializable message) {
    messages.computeIfAbsent(accumulator, name -> new ArrayList<>()).add(message);
  }

  /** Finishes the tenants, and sends the counters, warnings and messages to the job's client. */
  public void finish(RuntimeContext flink) {
    finishTenants();
    counters.forEach((name, count) -> flink.getLongCounter(name).add(count));
    warnings().forEach(count -> send(WarningCount.ACCUMULATOR, count));
    messages.forEach(
        (name, values) -> {
          // The operators of a task share its accumulators.
          if (flink.getAccumulator(name) == null) {
            flink.addAccumulator(name, new ListAccumulator<Serializable>());
          }
          values.forEach(flink.<Serializable, ArrayList<Serializable>>getAccumulator(name)::add);
        });
  }

  @Override
  public void close() throws Exception {
    IOUtils.closeAll(tenants.values());
  }
}
