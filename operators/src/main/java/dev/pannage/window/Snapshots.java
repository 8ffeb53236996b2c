package dev.pannage.window;

import dev.pannage.data.DataException;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.record.Records;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.BitSet;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.runtime.state.KeyGroupRange;
import org.apache.flink.runtime.state.KeyGroupStatePartitionStreamProvider;
import org.apache.flink.runtime.state.KeyGroupsList;
import org.apache.flink.runtime.state.KeyedStateCheckpointOutputStream;

/**
 * The open windows of a task as Flink's raw keyed state. All of the task's key groups start at one
 * section, so a checkpoint is a plain copy. A task that restores reads each section in which it has
 * a share once, and keeps the records of its own key groups.
 *
 * <pre>
 * int    VERSION
 * int    the first key group of the task that wrote it
 * int    its last key group
 * long   the length of the rest
 * records, as {@link Records} lays them out
 * </pre>
 */
public final class Snapshots {
  /** Goes up with any change to this layout, to records, keys or rows, or to the keys' hash. */
  public static final int VERSION = 1;

  private Snapshots() {}

  public static void write(OpenWindows windows, KeyedStateCheckpointOutputStream state)
      throws IOException {
    KeyGroupsList owned = state.getKeyGroupList();
    for (int group : owned) {
      state.startNewKeyGroup(group);
    }
    DataOutputStream out = new DataOutputStream(state);
    out.writeInt(VERSION);
    out.writeInt(owned.getKeyGroupId(0));
    out.writeInt(owned.getKeyGroupId(owned.getNumberOfKeyGroups() - 1));
    out.writeLong(windows.size());
    windows.copyTo(state);
  }

  /** Adds the records of the task's key groups to its windows. */
  public static void read(
      Iterable<KeyGroupStatePartitionStreamProvider> state, KeyGroupRange own, OpenWindows windows)
      throws IOException {
    BitSet read = new BitSet();
    for (KeyGroupStatePartitionStreamProvider group : state) {
      if (!read.get(group.getKeyGroupId())) {
        KeyGroupRange written = readSection(new DataInputStream(group.getStream()), own, windows);
        read.set(written.getStartKeyGroup(), written.getEndKeyGroup() + 1);
      }
    }
  }

  public static void requireKnown(int version) {
    if (version != VERSION) {
      throw new SuppressRestartsException(
          new DataException(
              "the savepoint's state has format "
                  + version
                  + ", and this Pannage reads format "
                  + VERSION
                  + "; restore it with the Pannage that wrote it"));
    }
  }

  private static KeyGroupRange readSection(
      DataInputStream in, KeyGroupRange own, OpenWindows windows) throws IOException {
    requireKnown(in.readInt());
    KeyGroupRange written = KeyGroupRange.of(in.readInt(), in.readInt());
    KeyGroups groups = new KeyGroups(KeyGroups.COUNT);
    Reassembly records =
        new Reassembly(
            (bytes, start, end) -> {
              for (int record = start; record < end; record = Records.end(bytes, record)) {
                int group = groups.target(bytes, record);
                if (!written.contains(group)) {
                  throw new DataException("the state of a window is damaged");
                }
                if (own.contains(group)) {
                  windows.add(bytes, record, Records.end(bytes, record));
                }
              }
            });
    byte[] piece = new byte[Pages.SIZE];
    for (long left = in.readLong(); left > 0; left -= piece.length) {
      int size = (int) Math.min(left, piece.length);
      in.readFully(piece, 0, size);
      records.add(piece, size);
    }
    return written;
  }
}
