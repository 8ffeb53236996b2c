package dev.pannage.udf;

import dev.pannage.call.UserCodeException;
import dev.pannage.data.RowCursor;
import dev.pannage.data.RowReader;
import dev.pannage.io.Chunk;
import dev.pannage.io.Selection;
import dev.pannage.site.Site;
import dev.pannage.storage.LoadPlanner;
import dev.pannage.storage.SplitScanner;
import dev.pannage.storage.StorageCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.runtime.execution.CancelTaskException;
import org.apache.flink.util.InstantiationUtil;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** Reads splits with a LoadFunc. Each gets a new one, as it would get a new JVM from Hadoop. */
@SuppressWarnings("NullAway.Init") // Its fields are set as it is opened and pointed.
public final class LoaderBackEnd implements SplitScanner {
  private final Chunk rows = new Chunk();
  private final RowCursor row = new RowCursor();
  private StorageCall load;
  private Selection selection;
  private Site site;

  private @Nullable Job base;

  /** For each member of a row, its position in the loader's tuples, or -1; null to take all. */
  private int @Nullable [] positions;

  private LoadFunc loader;
  private InputFormat<?, ?> format;
  private TaskAttemptContext context;
  private PigSplit split;
  private int part;
  private @Nullable RecordReader<?, ?> reader;
  private long rowsOfPart;

  @Override
  public void open(StorageCall call, Selection needed, Site at) {
    load = call;
    selection = needed;
    site = at;
  }

  @Override
  public void point(Chunk ticket) {
    try (TemporaryClassLoaderContext unused = UserCode.enter()) {
      Job job = Job.getInstance(base(ticket).getConfiguration());
      Configuration settings = job.getConfiguration();
      UDFContext.getUDFContext().addJobConf(settings);
      split = PigSplits.read(ticket.bytes, ticket.start, ticket.size, settings);
      part = 0;
      loader = LoaderFrontEnd.signed(load);
      loader.setLocation(load.ownLocation(), job);
      format = loader.getInputFormat();
      context =
          new TaskAttemptContextImpl(
              settings, TaskAttemptID.forName(settings.get(MRJobConfig.TASK_ATTEMPT_ID)));
    } catch (Exception | LinkageError | AssertionError e) {
      throw load.failure(UserCode.failure(e));
    }
  }

  private Job base(Chunk ticket) throws IOException, ClassNotFoundException {
    if (base == null) {
      LoadPlanner.Orders orders =
          InstantiationUtil.deserializeObject(
              Arrays.copyOf(ticket.bytes, ticket.start), PigEnvironment.LOADER);
      base = HadoopJobs.inTask(orders.handover());
      positions = positions(selection.members(), orders.projection());
      HadoopJobs.sendWarningsTo(site);
    }
    return base;
  }

  private static int @Nullable [] positions(
      @Nullable List<Integer> read, @Nullable List<Integer> projection) {
    if (read == null) {
      return null;
    }
    int[] positions = new int[read.isEmpty() ? 0 : read.get(read.size() - 1) + 1];
    Arrays.fill(positions, -1);
    read.forEach(
        member -> positions[member] = projection == null ? member : projection.indexOf(member));
    return positions;
  }

  @Override
  public @Nullable RowReader next() {
    while (!row.next()) {
      if (reader == null && part == split.getNumPaths()) {
        return null;
      }
      refill();
    }
    return row;
  }

  /** Reads a batch of rows, all from one part of the split. */
  private void refill() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancelTaskException();
    }
    rows.emptied();
    try (TemporaryClassLoaderContext unused = UserCode.enter()) {
      if (reader == null) {
        openPart();
      }
      for (Tuple tuple; !rows.isFull(); rowsOfPart++) {
        tuple = loader.getNext();
        if (tuple == null) {
          closePart();
          break;
        }
        add(tuple);
      }
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      List<String> details = new ArrayList<>(UserCode.details(e));
      String from =
          split.getWrappedSplit() instanceof FileSplit file && file.getStart() > 0
              ? ", from byte " + file.getStart()
              : "";
      details.add(
          0,
          "it had given "
              + rowsOfPart
              + (rowsOfPart == 1 ? " row" : " rows")
              + " of "
              + PigSplits.show(split.getWrappedSplit())
              + from);
      throw load.failure(new UserCodeException(UserCode.reason(e), details));
    }
    row.pointAtRows(rows.bytes, rows.size);
  }

  private void openPart() throws IOException, InterruptedException {
    split.setCurrentIdx(part++);
    rowsOfPart = 0;
    InputSplit wrapped = split.getWrappedSplit();
    if (wrapped instanceof FileSplit) {
      site.workspace().reading(PigSplits.show(wrapped));
    }
    reader = format.createRecordReader(wrapped, context);
    reader.initialize(wrapped, context);
    loader.prepareToRead(reader, split);
  }

  private void add(Tuple tuple) throws ExecException {
    rows.beginRow();
    if (positions == null) {
      PigValues.writeMembers(tuple, rows);
    } else {
      int size = tuple.size();
      for (int position : positions) {
        PigValues.write(position < 0 || position >= size ? null : tuple.get(position), rows);
      }
    }
    rows.endRow();
  }

  private void closePart() throws IOException {
    RecordReader<?, ?> open = reader;
    reader = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void close() throws IOException {
    closePart();
  }
}
