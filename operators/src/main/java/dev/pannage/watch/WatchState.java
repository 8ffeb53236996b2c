package dev.pannage.watch;

import dev.pannage.data.DataException;
import dev.pannage.site.Warning;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a {@link Ledger} and of a {@link Parcel} in checkpoints: their fields, in order.
 */
final class WatchState {
  private static final int VERSION = 1;

  static final SimpleVersionedSerializer<Parcel> PARCELS =
      new Layout<>(
          (parcel, out) -> writeList(parcel.pieces(), WatchState::writePiece, out),
          in -> new Parcel(readList(WatchState::readPiece, in)));

  static final SimpleVersionedSerializer<Ledger> LEDGERS =
      new Layout<>(
          (ledger, out) -> {
            out.writeLong(ledger.round());
            writeList(ledger.files(), WatchState::writeFile, out);
            writeList(ledger.waiting(), WatchState::writePiece, out);
          },
          in ->
              new Ledger(
                  in.readLong(),
                  readList(WatchState::readFile, in),
                  readList(WatchState::readPiece, in)));

  private interface Writer<T> {
    void write(T value, DataOutput out) throws IOException;
  }

  private interface Reader<T> {
    T read(DataInput in) throws IOException;
  }

  private WatchState() {}

  private static void writePiece(Piece piece, DataOutput out) throws IOException {
    out.writeUTF(piece.path().toString());
    out.writeLong(piece.identity());
    writeFingerprint(piece.content(), out);
    out.writeLong(piece.from());
    out.writeLong(piece.to());
    out.writeLong(piece.since());
    out.writeLong(piece.round());
    Warning notice = piece.notice();
    out.writeUTF(notice == null ? "" : notice.name());
  }

  private static Piece readPiece(DataInput in) throws IOException {
    return new Piece(
        new Path(in.readUTF()),
        in.readLong(),
        readFingerprint(in),
        in.readLong(),
        in.readLong(),
        in.readLong(),
        in.readLong(),
        notice(in.readUTF()));
  }

  private static @Nullable Warning notice(String name) {
    return name.isEmpty() ? null : Warning.valueOf(name);
  }

  private static void writeFile(KnownFile file, DataOutput out) throws IOException {
    out.writeUTF(file.seen().path().toString());
    out.writeLong(file.seen().size());
    out.writeLong(file.seen().modified());
    out.writeLong(file.identity());
    writeFingerprint(file.taken(), out);
    out.writeLong(file.missingSince());
  }

  private static KnownFile readFile(DataInput in) throws IOException {
    Listed seen = new Listed(new Path(in.readUTF()), in.readLong(), in.readLong());
    return new KnownFile(seen, in.readLong(), readFingerprint(in), in.readLong());
  }

  private static void writeFingerprint(Fingerprint print, DataOutput out) throws IOException {
    out.writeLong(print.length());
    out.writeInt(print.checksum());
  }

  private static Fingerprint readFingerprint(DataInput in) throws IOException {
    return new Fingerprint(in.readLong(), in.readInt());
  }

  private static <T> void writeList(List<T> values, Writer<T> writer, DataOutput out)
      throws IOException {
    out.writeInt(values.size());
    for (T value : values) {
      writer.write(value, out);
    }
  }

  private static <T> List<T> readList(Reader<T> reader, DataInput in) throws IOException {
    List<T> values = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.add(reader.read(in));
    }
    return values;
  }

  private record Layout<T>(Writer<T> writer, Reader<T> reader)
      implements SimpleVersionedSerializer<T> {
    @Override
    public int getVersion() {
      return VERSION;
    }

    @Override
    public byte[] serialize(T value) throws IOException {
      DataOutputSerializer out = new DataOutputSerializer(256);
      writer.write(value, out);
      return out.getCopyOfBuffer();
    }

    @Override
    public T deserialize(int version, byte[] bytes) throws IOException {
      if (version != VERSION) {
        throw new DataException(
            "the state of a watched folder comes from a later version of Pannage");
      }
      return reader.read(new DataInputDeserializer(bytes));
    }
  }
}
