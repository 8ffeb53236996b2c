package dev.pannage.stream;

import static java.util.Objects.requireNonNull;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Messages;
import dev.pannage.data.Tuple;
import dev.pannage.exchange.LineWriter;
import dev.pannage.io.Folders;
import dev.pannage.site.Site;
import dev.pannage.site.Tenant;
import dev.pannage.site.WarningCount;
import dev.pannage.stage.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.MetricGroup;
import org.joda.time.DateTimeZone;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The gates of one task, with their clocks and the rows that they set aside. */
final class Gates implements Tenant {
  private static final Logger LOG = LoggerFactory.getLogger(Gates.class);

  final List<Gate> all = new ArrayList<>();
  final EventClock[] clocks;

  /** What gives the place of the current row in its chunk. */
  IntSupplier place = () -> 0;

  /** The wall clock at the current chunk. */
  long now;

  private final String lateFolder;
  private final Map<Gate, LineWriter> rowWriters = new LinkedHashMap<>();
  private final BitSet refused = new BitSet();
  private final Counter lateRows;
  private final Counter rowsWithoutTime;

  Gates(StreamRole role, Task task, MetricGroup metrics) {
    lateFolder = role.lateFolder();
    // A clock has the number of the first gate that uses it.
    clocks = new EventClock[role.gates().size()];
    Arrays.setAll(clocks, clock -> new EventClock());
    DateTimeZone zone = task.workspace.zone();
    role.gates().forEach(spec -> all.add(new Gate(spec, clocks[spec.clock()], zone)));
    role.rowOutputs()
        .forEach(
            (gate, output) -> rowWriters.put(all.get(gate), new LineWriter(task.outlet(output))));
    lateRows = metrics.counter("lateRows");
    rowsWithoutTime = metrics.counter("rowsWithoutTime");
    task.workspace.tenant(Gates.class, Gates.class, () -> this);
  }

  static Gates of(Site site) {
    return site.workspace().tenant(Gates.class, Gates.class);
  }

  /** Notes that the gate has just refused the row of the LOAD at that place of the chunk. */
  void setAside(Gate gate, int rowPlace) {
    gate.refusal.places.set(rowPlace);
    refused.set(rowPlace);
  }

  /** Writes a row that the gate has just refused. */
  void setAside(Gate gate, Tuple row) {
    LineWriter lines = requireNonNull(rowWriters.get(gate));
    lines.writeMembers(row, '\t');
    lines.endLine();
    count(gate, gate.refusal, 1, () -> describe(gate, row, "", gate.spec.rowsFolder()));
  }

  /** Writes and counts the rows of the chunk that any gate has refused. */
  void settle(LateRows rows, String path, String folder) {
    if (refused.isEmpty()) {
      return;
    }
    rows.write(refused);
    refused.clear();
    for (Gate gate : all) {
      for (Gate.Loss loss : gate.losses()) {
        int first = loss.places.nextSetBit(0);
        if (first >= 0) {
          count(
              gate,
              loss,
              loss.places.cardinality(),
              () -> describe(gate, rows.at(first), path, folder));
          loss.places.clear();
        }
      }
    }
  }

  private void count(Gate gate, Gate.Loss loss, int rows, Supplier<String> example) {
    (loss == gate.late ? lateRows : rowsWithoutTime).inc(rows);
    loss.count += rows;
    if (loss.example.isEmpty()) {
      loss.example = example.get();
      LOG.warn("{}", report(gate, loss));
    }
  }

  private String describe(Gate gate, Object row, String path, String folder) {
    String place = path.isEmpty() ? "" : " in " + path;
    String all = Folders.show(new org.apache.flink.core.fs.Path(lateFolder));
    String kept = gate.spec.hasOneFolder() ? all + "/" + folder : "the folders in " + all;
    return Messages.safe(Site.quote(TextWriter.toText(row)) + place + "\n  see " + kept);
  }

  private static WarningCount report(Gate gate, Gate.Loss loss) {
    return new WarningCount(gate.spec.location(), loss.warning, loss.count, loss.example);
  }

  List<WarningCount> losses() {
    List<WarningCount> counts = new ArrayList<>();
    for (Gate gate : all) {
      gate.losses().stream()
          .filter(loss -> loss.count > 0)
          .forEach(loss -> counts.add(report(gate, loss)));
    }
    return counts;
  }

  /** Sends the rows that are held. */
  @Override
  public void finish() {
    rowWriters.values().forEach(LineWriter::finish);
  }

  @Override
  public void close() {}
}
