package dev.pannage.udf;

import dev.pannage.data.DataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.IndexableLoadFunc;
import org.apache.pig.LoadFunc;
import org.apache.pig.OrderedLoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;

/**
 * A loader's splits. They are as large as its InputFormat makes them, since a loader may work only
 * because its files are never cut. Small ones are packed together, as each costs a round trip.
 */
final class PigSplits {
  private static final long PACK_SIZE = 8 << 20;

  /** What a split that is not of a file, and says that it is empty, is taken to hold. */
  private static final long UNKNOWN_SIZE = PACK_SIZE;

  private final Configuration settings;
  private final List<List<InputSplit>> packs = new ArrayList<>();
  private long size;

  PigSplits(LoadFunc loader, Job job) throws IOException, InterruptedException {
    settings = job.getConfiguration();
    boolean mayPack =
        !(loader instanceof IndexableLoadFunc)
            && !(loader instanceof CollectableLoadFunc && loader instanceof OrderedLoadFunc)
            && settings.getBoolean("pig.splitCombination", true)
            && !settings.getBoolean("pig.noSplitCombination", false);
    long packSize = settings.getLong("pig.maxCombinedSplitSize", PACK_SIZE);
    long room = -1;
    for (InputSplit split :
        inOrder(loader.getInputFormat(), new JobContextImpl(settings, new JobID("pannage", 0)))) {
      long length =
          split.getLength() > 0 || split instanceof FileSplit ? split.getLength() : UNKNOWN_SIZE;
      if (!mayPack || length > room) {
        packs.add(new ArrayList<>());
        room = packSize;
      }
      packs.get(packs.size() - 1).add(split);
      room -= length;
      size += length;
    }
  }

  /** A local folder is listed in no order. */
  private static List<InputSplit> inOrder(InputFormat<?, ?> format, JobContext job)
      throws IOException, InterruptedException {
    List<InputSplit> splits;
    try {
      splits = new ArrayList<>(format.getSplits(job));
    } catch (InvalidInputException missing) {
      throw new DataException(
          missing.getProblems().stream()
              .map(IOException::getMessage)
              .collect(Collectors.joining("; "))
              .replace(" file:/", " /"));
    }
    if (splits.stream().allMatch(FileSplit.class::isInstance)) {
      splits.sort(Comparator.comparing(PigSplits::show));
    }
    return splits;
  }

  /** The split as messages name it. */
  static String show(InputSplit split) {
    return split instanceof FileSplit part
        ? part.getPath().toString().replaceFirst("^file:", "")
        : split.toString();
  }

  long size() {
    return size;
  }

  List<byte[]> serialized() throws IOException {
    List<byte[]> all = new ArrayList<>();
    for (List<InputSplit> pack : packs) {
      PigSplit split = new PigSplit(pack.toArray(InputSplit[]::new), 0, List.of(), all.size());
      split.setConf(settings);
      DataOutputBuffer out = new DataOutputBuffer();
      split.write(out);
      all.add(Arrays.copyOf(out.getData(), out.getLength()));
    }
    return all;
  }

  static PigSplit read(byte[] bytes, int start, int end, Configuration settings)
      throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, start, end - start);
    PigSplit split = new PigSplit();
    split.setConf(settings);
    split.readFields(in);
    return split;
  }
}
