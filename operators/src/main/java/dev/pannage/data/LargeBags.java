package dev.pannage.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The spilled bags that a task's rows refer to. Such a row holds only the bag's random name, so it
 * is hashed, sorted and joined like any small row. The bags stay in one file until the task ends.
 *
 * <p>A bag goes to another task in pieces, before the rows that name it:
 *
 * <pre>
 * 16 bytes   its name
 * long       the number of its rows
 * long       the length of all its rows
 * long       where in them this piece starts
 * rows
 * </pre>
 */
public final class LargeBags {
  private static final int NAME_BYTES = 2 * Long.BYTES;
  private static final int REFERENCE_BYTES = 1 + Integer.BYTES + NAME_BYTES;
  private static final int PIECE_HEADER = NAME_BYTES + 3 * Long.BYTES;

  private final Supplier<SpillFile> newFile;
  private final Map<UUID, Bag> bags = new HashMap<>();
  private @Nullable SpillFile file;
  private boolean keepsInRows;

  LargeBags(Supplier<SpillFile> newFile) {
    this.newFile = newFile;
  }

  public boolean isEmpty() {
    return bags.isEmpty();
  }

  /** Whether rows hold their bags themselves from now on, as those that outlive the task must. */
  public void keepInRows(boolean keeps) {
    keepsInRows = keeps;
  }

  /** Forgets the bags, once no row that names one is left. */
  public void clear() {
    bags.clear();
    if (file != null) {
      file.close();
      file = null;
    }
  }

  /** Appends a reference to the bag, which from now on outlives its builder. */
  void writeReference(Bag bag, RowWriter row) {
    if (keepsInRows) {
      int content = row.begin(Tag.BAG);
      row.putInt((int) bag.size());
      bag.forEachPiece(row::put);
      row.end(content);
      return;
    }
    UUID id = bag.id;
    if (id == null || !bags.containsKey(id)) {
      id = UUID.randomUUID();
      bag.id = id;
      SpilledRows copy = makeRoom(id, bag.size(), bag.byteSize());
      long[] position = {copy.start()};
      bag.forEachPiece(
          piece -> {
            copy.file().write(position[0], piece.bytes, piece.start, piece.end);
            position[0] += piece.length();
          });
    }
    int content = row.begin(Tag.LARGE_BAG);
    putName(id, row);
    row.end(content);
  }

  private SpilledRows makeRoom(UUID id, long rows, long length) {
    if (file == null) {
      file = newFile.get();
    }
    SpilledRows room = new SpilledRows(file, file.reserve(length), length);
    Bag bag = new Bag(room, Bag.EMPTY.bytes, 0, 0, rows);
    bag.id = id;
    bags.put(id, bag);
    return room;
  }

  /** The bag whose name stands at the position. */
  Bag named(byte[] bytes, int position) {
    return requireNonNull(
        bags.get(name(bytes, position)), "a large bag can be read only by the thread of its task");
  }

  /** Whether the rows or records may refer to a bag. */
  public boolean occurIn(byte[] bytes, int start, int end) {
    return !isEmpty() && !find(bytes, start, end).isEmpty();
  }

  /** This need not parse the bytes: a name that is there by chance costs only time. */
  private List<UUID> find(byte[] bytes, int start, int end) {
    List<UUID> found = new ArrayList<>();
    for (int at = start; at <= end - REFERENCE_BYTES; at++) {
      if (bytes[at] == Tag.LARGE_BAG && Words.getInt(bytes, at + 1) == NAME_BYTES) {
        UUID id = name(bytes, at + 1 + Integer.BYTES);
        if (bags.containsKey(id)) {
          found.add(id);
        }
      }
    }
    return found;
  }

  /** Gives out the bags that the records refer to, at any depth, but for those already sent. */
  public void send(Buffer records, Set<UUID> sent, Consumer<Buffer> receiver) {
    Deque<UUID> wanted = new ArrayDeque<>(find(records.bytes, 0, records.size));
    Buffer piece = new Buffer();
    for (UUID id = wanted.poll(); id != null; id = wanted.poll()) {
      Bag bag = requireNonNull(bags.get(id));
      for (long offset = sent.add(id) ? 0 : bag.byteSize(); offset < bag.byteSize(); ) {
        Bytes rows = requireNonNull(bag.spilled).read(offset);
        wanted.addAll(find(rows.bytes, 0, rows.end));
        piece.clear();
        putName(id, piece);
        piece.putLong(bag.size());
        piece.putLong(bag.byteSize());
        piece.putLong(offset);
        piece.put(rows);
        receiver.accept(piece);
        offset += rows.end;
      }
    }
  }

  /** Takes a piece that another task has sent. Several may send the same. */
  public void receive(byte[] piece, int size) {
    UUID id = name(piece, 0);
    Bag known = bags.get(id);
    SpilledRows room =
        known != null
            ? requireNonNull(known.spilled)
            : makeRoom(
                id,
                Words.getLong(piece, NAME_BYTES),
                Words.getLong(piece, NAME_BYTES + Long.BYTES));
    long offset = Words.getLong(piece, PIECE_HEADER - Long.BYTES);
    room.file().write(room.start() + offset, piece, PIECE_HEADER, size);
  }

  /** Appends the rest of a row with its bags in it, for a reader that cannot receive pieces. */
  public static void writeWhole(RowReader row, RowWriter out) {
    while (row.hasMore()) {
      Object value = row.readValue();
      if (value instanceof Bag bag) {
        int content = out.begin(Tag.BAG);
        out.putInt((int) bag.size());
        for (Bag.Cursor rows = bag.cursor(); rows.next(); ) {
          int start = out.size;
          out.putInt(0);
          writeWhole(rows, out);
          Words.putInt(out.bytes, start, out.size - start);
        }
        out.end(content);
      } else if (value instanceof Slice nested
          && (value instanceof Tuple || value instanceof PigMap)) {
        int content = out.begin(value instanceof Tuple ? Tag.TUPLE : Tag.MAP);
        writeWhole(new RowReader(nested.bytes, nested.start, nested.end), out);
        out.end(content);
      } else {
        out.writeValue(value);
      }
    }
  }

  private static UUID name(byte[] bytes, int position) {
    return new UUID(Words.getLong(bytes, position), Words.getLong(bytes, position + Long.BYTES));
  }

  private static void putName(UUID id, Buffer out) {
    out.putLong(id.getMostSignificantBits());
    out.putLong(id.getLeastSignificantBits());
  }
}
