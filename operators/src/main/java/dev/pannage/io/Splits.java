package dev.pannage.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Cuts large files into splits and packs small ones together, since each split costs a round trip
 * to the JobManager. {@code FileSource} admits no split class but its own, so a split's id holds
 * its place in the order, followed by the paths of any files after its first.
 */
final class Splits {

  private static final long MAX_BYTES = 32 << 20;
  private static final int PER_TASK = 8;

  /** Splits grow rather than pass about this many, since the JobManager holds them all. */
  private static final int MAX_SPLITS = 1 << 16;

  private static final String SEPARATOR = "\0";

  /** Flink writes an id in at most 65,535 bytes, and a character takes up to three. */
  private static final int MAX_ID_LENGTH = 20_000;

  private final List<FileSourceSplit> splits = new ArrayList<>();
  private final StringBuilder packedPaths = new StringBuilder();
  private @Nullable InputFile packStart;
  private long packSize;

  private Splits() {}

  static List<FileSourceSplit> plan(List<InputFile> files, FileFormat format, int parallelism) {
    long total = files.stream().mapToLong(InputFile::size).sum();
    long even = parallelism == 1 ? MAX_BYTES : total / ((long) parallelism * PER_TASK) + 1;
    long target = Math.max(total / MAX_SPLITS, Math.min(MAX_BYTES, even));
    Splits plan = new Splits();
    for (InputFile file : files) {
      if (file.size() > target && format.isSplittable(file.path())) {
        plan.cut(file, (file.size() + target - 1) / target);
      } else {
        plan.pack(file, target);
      }
    }
    plan.endPack();
    return plan.splits;
  }

  private void cut(InputFile file, long pieces) {
    endPack();
    long offset = 0;
    for (long left = pieces; left > 0; left--) {
      long length = (file.size() - offset) / left;
      add("", file, offset, length, file.size());
      offset += length;
    }
  }

  private void pack(InputFile file, long target) {
    String path = file.path().toString();
    if (packSize + file.size() > target || packedPaths.length() + path.length() > MAX_ID_LENGTH) {
      endPack();
    }
    if (packStart == null) {
      packStart = file;
    } else {
      packedPaths.append(SEPARATOR).append(path);
    }
    packSize += file.size();
  }

  private void endPack() {
    if (packStart != null) {
      add(packedPaths.toString(), packStart, 0, FileFormat.TO_THE_END, packSize);
      packStart = null;
      packSize = 0;
      packedPaths.setLength(0);
    }
  }

  private void add(String morePaths, InputFile file, long offset, long length, long size) {
    splits.add(
        new FileSourceSplit(splits.size() + morePaths, file.path(), offset, length, 0, size));
  }

  static int segment(FileSourceSplit split) {
    String id = split.splitId();
    int end = id.indexOf(SEPARATOR);
    return Integer.parseInt(id, 0, end < 0 ? id.length() : end, 10);
  }

  /** The stored bytes of its range, or of all its files. */
  static long bytes(FileSourceSplit split) {
    return split.length() == FileFormat.TO_THE_END ? split.fileSize() : split.length();
  }

  static List<Path> files(FileSourceSplit split) {
    List<Path> files = new ArrayList<>(List.of(split.path()));
    Arrays.stream(split.splitId().split(SEPARATOR)).skip(1).map(Path::new).forEach(files::add);
    return files;
  }
}
