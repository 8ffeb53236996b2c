package dev.pannage.columnar.orc;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Container;
import dev.pannage.container.Decoded;
import dev.pannage.data.DataException;
import dev.pannage.data.Tag;
import dev.pannage.data.Text;
import dev.pannage.io.Selection;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.TypeDescription;

/** Turns the batches of one file into binary rows. */
final class OrcDecoder {
  private static final long DAY_MILLIS = 86_400_000;

  /** Each of these can be read as any later one. */
  private static final List<Kind> WIDENING = List.of(Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE);

  final VectorizedRowBatch batch;

  /** Whether each of the file's columns, by its id, is read. */
  final boolean[] included;

  private final Decoded out;
  private final IntConsumer members;
  private boolean widens;

  OrcDecoder(TypeDescription root, Container.Scan scan, Decoded out) {
    this.out = out;
    batch = root.createRowBatch();
    included = new boolean[root.getMaximumId() + 1];
    included[0] = true;
    List<Field> wanted = scan.layout().fields();
    members =
        root.getCategory() == TypeDescription.Category.STRUCT
            ? members(root, batch.cols, wanted, scan.width(), scan.selection())
            : value(root, batch.cols[0], wanted.get(0).type());
  }

  void decode() {
    for (int i = 0; i < batch.size; i++) {
      out.beginRow();
      members.accept(i);
      out.endRow();
    }
    out.needsCast |= widens;
  }

  private IntConsumer members(
      TypeDescription struct,
      ColumnVector[] vectors,
      List<Field> wanted,
      int width,
      Selection selection) {
    IntConsumer[] steps = new IntConsumer[width];
    for (int i = 0; i < width; i++) {
      int source = selection.reads(i) ? OrcTypes.source(struct, wanted, i) : -1;
      steps[i] =
          source < 0
              ? at -> out.writeNull()
              : value(struct.getChildren().get(source), vectors[source], wanted.get(i).type());
    }
    return at -> {
      for (IntConsumer step : steps) {
        step.accept(at);
      }
    };
  }

  private IntConsumer value(TypeDescription type, ColumnVector vector, Type wanted) {
    Kind own = OrcTypes.pigType(type).kind();
    if (own != wanted.kind()) {
      if (!WIDENING.contains(own) || WIDENING.indexOf(own) > WIDENING.indexOf(wanted.kind())) {
        throw new DataException(
            "it has "
                + own
                + " in '"
                + type.getFullFieldName()
                + "', where the newest file has "
                + wanted.kind());
      }
      widens = true;
    }
    return nullable(type, vector, present(type, vector, wanted));
  }

  private IntConsumer nullable(TypeDescription type, ColumnVector vector, IntConsumer present) {
    included[type.getId()] = true;
    return position -> {
      int at = vector.isRepeating ? 0 : position;
      if (vector.noNulls || !vector.isNull[at]) {
        present.accept(at);
      } else {
        out.writeNull();
      }
    };
  }

  private IntConsumer present(TypeDescription type, ColumnVector vector, Type wanted) {
    if (vector instanceof LongColumnVector longs) {
      return switch (type.getCategory()) {
        case BOOLEAN -> at -> out.writeBoolean(longs.vector[at] != 0);
        case LONG -> at -> out.writeLong(longs.vector[at]);
        case DATE -> at -> out.writeLong(longs.vector[at] * DAY_MILLIS);
        default -> at -> out.writeInt((int) longs.vector[at]);
      };
    }
    if (vector instanceof DoubleColumnVector reals) {
      return type.getCategory() == TypeDescription.Category.FLOAT
          ? at -> out.writeFloat((float) reals.vector[at])
          : at -> out.writeDouble(reals.vector[at]);
    }
    if (vector instanceof BytesColumnVector bytes) {
      return bytes(type, bytes, wanted);
    }
    if (vector instanceof TimestampColumnVector times) {
      return at ->
          out.writeLong(Math.floorDiv(times.time[at], 1000) * 1000 + times.nanos[at] / 1_000_000);
    }
    if (vector instanceof DecimalColumnVector decimals) {
      return at -> out.writeValue(decimals.vector[at].getHiveDecimal().bigDecimalValue());
    }
    if (vector instanceof StructColumnVector struct) {
      IntConsumer fields = fields(type, struct, wanted);
      return at -> {
        int tuple = out.begin(Tag.TUPLE);
        fields.accept(at);
        out.end(tuple);
      };
    }
    if (vector instanceof UnionColumnVector union) {
      IntConsumer[] branches = new IntConsumer[union.fields.length];
      Arrays.setAll(branches, i -> asItIs(type.getChildren().get(i), union.fields[i]));
      return at -> branches[union.tags[at]].accept(at);
    }
    return vector instanceof ListColumnVector list
        ? bag(type.getChildren().get(0), list, wanted)
        : map(type, (MapColumnVector) vector, wanted);
  }

  private IntConsumer asItIs(TypeDescription type, ColumnVector vector) {
    return value(type, vector, OrcTypes.pigType(type));
  }

  private IntConsumer bytes(TypeDescription type, BytesColumnVector bytes, Type wanted) {
    if (type.getCategory() == TypeDescription.Category.CHAR) {
      return at -> {
        String text = bytes.toString(at);
        out.writeText(
            Text.of(
                text
                    + " "
                        .repeat(
                            Math.max(
                                0, type.getMaxLength() - text.codePointCount(0, text.length())))));
      };
    }
    return wanted.is(Kind.CHARARRAY)
        ? at -> out.writeUtf8(array(bytes, at), bytes.start[at], bytes.start[at] + bytes.length[at])
        : at ->
            out.writeBytes(array(bytes, at), bytes.start[at], bytes.start[at] + bytes.length[at]);
  }

  /** An empty value may have no array. */
  private byte[] array(BytesColumnVector bytes, int at) {
    return bytes.vector[at] == null ? out.bytes : bytes.vector[at];
  }

  private IntConsumer fields(TypeDescription type, StructColumnVector struct, Type wanted) {
    List<Field> fields = Objects.requireNonNullElse(wanted.members(), List.of());
    return members(type, struct.fields, fields, fields.size(), Selection.ALL);
  }

  private IntConsumer bag(TypeDescription element, ListColumnVector list, Type wanted) {
    IntConsumer fields =
        list.child instanceof StructColumnVector struct
            ? nullable(element, struct, fields(element, struct, wanted))
            : value(element, list.child, requireNonNull(wanted.members()).get(0).type());
    return at -> {
      int bag = out.beginBag();
      for (int i = 0; i < list.lengths[at]; i++) {
        int row = out.beginBagRow();
        fields.accept((int) list.offsets[at] + i);
        out.endBagRow(row);
      }
      out.endBag(bag, (int) list.lengths[at]);
    };
  }

  private IntConsumer map(TypeDescription type, MapColumnVector entries, Type wanted) {
    IntConsumer key = asItIs(type.getChildren().get(0), entries.keys);
    IntConsumer value = value(type.getChildren().get(1), entries.values, wanted.mapValue());
    return at -> {
      int map = out.begin(Tag.MAP);
      for (int i = 0; i < entries.lengths[at]; i++) {
        int start = out.size;
        key.accept((int) entries.offsets[at] + i);
        if (out.makeKey(start)) {
          value.accept((int) entries.offsets[at] + i);
        }
      }
      out.endMap(map);
    };
  }
}
