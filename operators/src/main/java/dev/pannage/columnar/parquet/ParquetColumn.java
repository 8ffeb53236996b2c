package dev.pannage.columnar.parquet;

import static java.util.Objects.requireNonNull;

import dev.pannage.container.Decoded;
import dev.pannage.type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.VersionParser;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** One column of a file. Each run adds its next value to the row. */
final class ParquetColumn extends PrimitiveConverter implements Runnable {
  private static final long DAY_MILLIS = 86_400_000;
  private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;

  final ColumnDescriptor descriptor;

  private final Kind own;
  private final Kind wanted;
  private final int definition;
  private final PrimitiveTypeName stored;
  private final @Nullable LogicalTypeAnnotation note;

  /** The entries of the row group's dictionary, each as a finished value. */
  private final Decoded entries = new Decoded();

  private int[] entryStarts = {};
  private final Decoded out;
  private @Nullable ColumnReader reader;

  ParquetColumn(ColumnDescriptor descriptor, Kind wanted, Decoded out) {
    this.descriptor = descriptor;
    this.wanted = wanted;
    this.out = out;
    own = PigTypes.kind(descriptor.getPrimitiveType());
    definition = descriptor.getMaxDefinitionLevel();
    stored = descriptor.getPrimitiveType().getPrimitiveTypeName();
    note = descriptor.getPrimitiveType().getLogicalTypeAnnotation();
  }

  /** Datetimes are always cast. */
  boolean needsCast() {
    return wanted != own && wanted != Kind.BYTEARRAY && wanted != Kind.DATETIME;
  }

  void open(PageReadStore pages, VersionParser.@Nullable ParsedVersion writer) {
    reader = new ColumnReaderImpl(descriptor, pages.getPageReader(descriptor), this, writer);
  }

  int definition() {
    return requireNonNull(reader).getCurrentDefinitionLevel();
  }

  int repetition() {
    return requireNonNull(reader).getCurrentRepetitionLevel();
  }

  void skipNull() {
    requireNonNull(reader).consume();
  }

  @Override
  public void run() {
    ColumnReader values = requireNonNull(reader);
    if (values.getCurrentDefinitionLevel() < definition) {
      out.writeNull();
    } else {
      values.writeCurrentValueToConverter();
    }
    values.consume();
  }

  @Override
  public boolean hasDictionarySupport() {
    return stored == PrimitiveTypeName.BINARY;
  }

  @Override
  public void setDictionary(Dictionary dictionary) {
    entries.clear();
    entries.needsCast = false;
    entryStarts = new int[dictionary.getMaxId() + 2];
    for (int id = 0; id <= dictionary.getMaxId(); id++) {
      write(dictionary.decodeToBinary(id), entries);
      entryStarts[id + 1] = entries.size;
    }
  }

  @Override
  public void addValueFromDictionary(int id) {
    out.put(entries.bytes, entryStarts[id], entryStarts[id + 1]);
    out.needsCast |= entries.needsCast;
  }

  @Override
  public void addBinary(Binary value) {
    write(value, out);
  }

  private void write(Binary value, Decoded target) {
    if (note instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      target.writeValue(new BigDecimal(new BigInteger(value.getBytes()), decimal.getScale()));
      return;
    }
    ByteBuffer bytes = value.toByteBuffer();
    int start = bytes.arrayOffset() + bytes.position();
    if (wanted == Kind.DATETIME && stored == PrimitiveTypeName.INT96) {
      bytes.order(ByteOrder.LITTLE_ENDIAN);
      target.writeLong(
          bytes.getLong() / 1_000_000 + (bytes.getInt() - JULIAN_DAY_OF_EPOCH) * DAY_MILLIS);
    } else if (own == Kind.CHARARRAY && wanted == Kind.CHARARRAY) {
      target.writeUtf8(bytes.array(), start, start + bytes.remaining());
    } else {
      target.writeBytes(bytes.array(), start, start + bytes.remaining());
    }
  }

  @Override
  public void addBoolean(boolean value) {
    out.writeBoolean(value);
  }

  @Override
  public void addFloat(float value) {
    out.writeFloat(value);
  }

  @Override
  public void addDouble(double value) {
    out.writeDouble(value);
  }

  @Override
  public void addInt(int value) {
    if (own != Kind.INT) {
      addLong(own == Kind.LONG ? Integer.toUnsignedLong(value) : value);
    } else if (wanted == Kind.DATETIME
        && note instanceof LogicalTypeAnnotation.DateLogicalTypeAnnotation) {
      out.writeLong(value * DAY_MILLIS);
    } else {
      out.writeInt(value);
    }
  }

  @Override
  public void addLong(long value) {
    if (own == Kind.LONG) {
      out.writeLong(wanted == Kind.DATETIME ? Math.floorDiv(value, unitsPerMilli()) : value);
    } else if (note instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
      out.writeValue(BigDecimal.valueOf(value, decimal.getScale()));
    } else {
      out.writeValue(new BigInteger(Long.toUnsignedString(value)));
    }
  }

  private int unitsPerMilli() {
    if (!(note instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation timestamp)) {
      return 1;
    }
    return switch (timestamp.getUnit()) {
      case MILLIS -> 1;
      case MICROS -> 1_000;
      case NANOS -> 1_000_000;
    };
  }
}
