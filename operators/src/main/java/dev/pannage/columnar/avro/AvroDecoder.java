package dev.pannage.columnar.avro;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pannage.container.Container;
import dev.pannage.container.Decoded;
import dev.pannage.data.DataException;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.io.Selection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.util.internal.Accessor;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the blocks of one file into binary rows. The file's schema is resolved against the wanted
 * one once, by Avro's rules, into a tree of steps.
 */
final class AvroDecoder {
  /** Reads one value, or the members of one row. */
  interface Step {
    void run() throws IOException;
  }

  private final Decoded out;
  private final boolean merging;
  private final Map<List<String>, Step[]> records = new HashMap<>();
  private BinaryDecoder in = DecoderFactory.get().binaryDecoder(new byte[0], null);
  private byte[] scratch = new byte[256];
  private int blockSize;

  /** When merging, a missing field is null even without a default, and numbers may become text. */
  AvroDecoder(Decoded out, boolean merging) {
    this.out = out;
    this.merging = merging;
  }

  void decode(ByteBuffer block, long rows, Step row) throws IOException {
    blockSize = block.remaining();
    in =
        DecoderFactory.get()
            .binaryDecoder(block.array(), block.arrayOffset() + block.position(), blockSize, in);
    for (long i = 0; i < rows; i++) {
      out.beginRow();
      row.run();
      out.endRow();
    }
    if (!in.isEnd()) {
      throw new IOException("a block holds more than its rows");
    }
  }

  Step row(Schema file, Schema wanted, Container.Scan scan) {
    return members(file, wanted, (from, to) -> fields(from, to, scan.width(), scan.selection()));
  }

  /** A record's fields are the members of a row; any other value is its only member. */
  private Step members(Schema file, Schema wanted, BiFunction<Schema, Schema, Step> fields) {
    if (file.isUnion()) {
      return union(file, branch -> members(branch, wanted, fields));
    }
    Schema plain = PigTypes.withoutNull(wanted);
    return file.getType() == Schema.Type.RECORD && plain.getType() == Schema.Type.RECORD
        ? fields.apply(file, plain)
        : value(file, wanted);
  }

  private Step union(Schema file, Function<Schema, Step> branch) {
    Step[] branches = file.getTypes().stream().map(branch).toArray(Step[]::new);
    return () -> branches[in.readInt()].run();
  }

  private Step value(Schema file, Schema nullable) {
    if (file.isUnion()) {
      return union(file, branch -> value(branch, nullable));
    }
    Schema wanted = PigTypes.withoutNull(nullable);
    if (wanted.isUnion()) {
      // The field is a bytearray, which holds a value of any type.
      wanted =
          wanted.getTypes().stream()
              .filter(
                  branch ->
                      branch.getType() == file.getType() && branch.getName().equals(file.getName()))
              .findFirst()
              .orElse(file);
    }
    if (file.getType() == wanted.getType() || file.getType() == Schema.Type.NULL) {
      return sameType(file, wanted);
    }
    if (!widens(file.getType(), wanted.getType())) {
      String problem =
          "it has " + file.getName() + " where the schema of the LOAD has " + wanted.getName();
      return () -> {
        throw new DataException(problem);
      };
    }
    Step own =
        wanted.getType() == Schema.Type.BYTES ? sameType(wanted, wanted) : sameType(file, file);
    return () -> {
      own.run();
      out.needsCast = true;
    };
  }

  private boolean widens(Schema.Type from, Schema.Type to) {
    if (EnumSet.of(from, to).equals(EnumSet.of(Schema.Type.STRING, Schema.Type.BYTES))) {
      return true;
    }
    int place = SchemaMerger.WIDENING.indexOf(from);
    boolean toText = to == Schema.Type.STRING || to == Schema.Type.ENUM;
    return place >= 0 && place < SchemaMerger.WIDENING.indexOf(to) && (merging || !toText);
  }

  private Step sameType(Schema file, Schema wanted) {
    return switch (file.getType()) {
      case NULL, UNION -> out::writeNull;
      case BOOLEAN -> () -> out.writeBoolean(in.readBoolean());
      case INT -> () -> out.writeInt(in.readInt());
      case LONG -> () -> out.writeLong(in.readLong());
      case FLOAT -> () -> out.writeFloat(in.readFloat());
      case DOUBLE -> () -> out.writeDouble(in.readDouble());
      case STRING -> this::string;
      case BYTES -> () -> bytes(in.readLong());
      case FIXED -> () -> bytes(file.getFixedSize());
      case ENUM -> {
        Text[] symbols = file.getEnumSymbols().stream().map(Text::of).toArray(Text[]::new);
        yield () -> out.writeText(symbols[in.readInt()]);
      }
      case RECORD -> {
        Step members = record(file, wanted);
        yield () -> {
          int tuple = out.begin(Tag.TUPLE);
          members.run();
          out.end(tuple);
        };
      }
      case ARRAY -> bag(members(file.getElementType(), wanted.getElementType(), this::record));
      case MAP -> map(value(file.getValueType(), wanted.getValueType()));
    };
  }

  private void string() throws IOException {
    int length = fetch(in.readLong());
    out.writeUtf8(scratch, 0, length);
  }

  private void bytes(long size) throws IOException {
    int length = fetch(size);
    out.writeBytes(scratch, 0, length);
  }

  private int fetch(long length) throws IOException {
    if (length < 0 || length > blockSize) {
      throw new IOException("a value is longer than its block");
    }
    if (length > scratch.length) {
      scratch = new byte[(int) Math.min(blockSize, 2 * length)];
    }
    in.readFixed(scratch, 0, (int) length);
    return (int) length;
  }

  /** Arrays and maps come in runs. A negative count is followed by the run's size in bytes. */
  private long nextRun() throws IOException {
    long count = in.readLong();
    if (count < 0) {
      in.readLong();
    }
    return Math.abs(count);
  }

  private Step bag(Step members) {
    return () -> {
      int bag = out.beginBag();
      int count = 0;
      for (long left = nextRun(); left > 0; left = left > 1 ? left - 1 : nextRun(), count++) {
        int row = out.beginBagRow();
        members.run();
        out.endBagRow(row);
      }
      out.endBag(bag, count);
    };
  }

  private Step map(Step value) {
    return () -> {
      int map = out.begin(Tag.MAP);
      for (long left = nextRun(); left > 0; left = left > 1 ? left - 1 : nextRun()) {
        int key = out.size;
        string();
        out.makeKey(key);
        value.run();
      }
      out.endMap(map);
    };
  }

  /** A record may contain itself, so its step is filed before it is made. */
  private Step record(Schema file, Schema wanted) {
    List<String> pair = List.of(file.getFullName(), wanted.getFullName());
    Step[] filed = records.get(pair);
    if (filed != null) {
      return () -> filed[0].run();
    }
    Step[] made = new Step[1];
    records.put(pair, made);
    made[0] = fields(file, wanted, wanted.getFields().size(), Selection.ALL);
    return made[0];
  }

  private Step fields(Schema file, Schema wanted, int width, Selection selection) {
    Step[] stored = new Step[file.getFields().size()];
    Step[] supplied = new Step[width];
    int[] sources = new int[width];
    for (int i = 0; i < width; i++) {
      Schema.Field field = wanted.getFields().get(i);
      Schema.Field source = selection.reads(i) ? find(file, field) : null;
      sources[i] = source == null ? -1 : source.pos();
      if (source != null) {
        stored[source.pos()] = value(source.schema(), field.schema());
      } else {
        supplied[i] = selection.reads(i) ? fallback(field) : out::writeNull;
      }
    }
    for (Schema.Field field : file.getFields()) {
      if (stored[field.pos()] == null) {
        stored[field.pos()] = () -> GenericDatumReader.skip(field.schema(), in);
      }
    }
    List<Step> steps = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < width; i++) {
      if (sources[i] < 0) {
        steps.add(supplied[i]);
      } else if (sources[i] < next) {
        return reordered(stored, supplied, sources);
      }
      while (next <= sources[i]) {
        steps.add(stored[next++]);
      }
    }
    steps.addAll(Arrays.asList(stored).subList(next, stored.length));
    Step[] inOrder = steps.toArray(Step[]::new);
    return () -> {
      for (Step step : inOrder) {
        step.run();
      }
    };
  }

  /**
   * Decodes the fields in the file's order, and then copies them over themselves in the wanted one.
   */
  private Step reordered(Step[] stored, Step[] supplied, int[] sources) {
    return () -> {
      int[] starts = new int[stored.length + 1];
      starts[0] = out.size;
      for (int i = 0; i < stored.length; i++) {
        stored[i].run();
        starts[i + 1] = out.size;
      }
      for (int i = 0; i < sources.length; i++) {
        if (sources[i] < 0) {
          supplied[i].run();
        } else {
          out.put(out.bytes, starts[sources[i]], starts[sources[i] + 1]);
        }
      }
      int end = out.size;
      out.size = starts[0];
      out.put(out.bytes, starts[stored.length], end);
    };
  }

  private static Schema.@Nullable Field find(Schema file, Schema.Field wanted) {
    return Stream.concat(Stream.of(wanted.name()), wanted.aliases().stream())
        .map(file::getField)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** The value of a field that the file lacks. */
  private Step fallback(Schema.Field field) {
    JsonNode json = Accessor.defaultValue(field);
    if (json == null && !merging) {
      return () -> {
        throw new DataException(
            "it has no field '"
                + field.name()
                + "', and the schema of the LOAD has no default for that");
      };
    }
    if (json == null || json.isNull()) {
      return out::writeNull;
    }
    Schema type = PigTypes.withoutNull(field.schema());
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    Decoded decoded = new Decoded();
    AvroDecoder decoder = new AvroDecoder(decoded, merging);
    try {
      Accessor.encode(EncoderFactory.get().directBinaryEncoder(encoded, null), type, json);
      decoder.decode(ByteBuffer.wrap(encoded.toByteArray()), 1, decoder.value(type, type));
    } catch (IOException | AvroRuntimeException e) {
      throw new DataException(
          "it has no field '"
              + field.name()
              + "', whose default "
              + json
              + " is no "
              + type.getName());
    }
    return () -> out.put(decoded.bytes, Integer.BYTES, decoded.size);
  }
}
