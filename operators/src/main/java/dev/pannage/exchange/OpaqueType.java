package dev.pannage.exchange;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.flink.api.common.serialization.SerializerConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSchemaCompatibility;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.util.InstantiationUtil;
import org.jspecify.annotations.Nullable;

/**
 * The Flink type of a class that writes itself, with no Kryo and no reflection. A subclass has no
 * state and says only how to make, write and read a value.
 */
public abstract class OpaqueType<T> extends TypeInformation<T> {
  private static final long serialVersionUID = 1L;

  private final Class<T> valueClass;

  protected OpaqueType(Class<T> valueClass) {
    this.valueClass = valueClass;
  }

  protected abstract T create();

  protected abstract void write(T value, DataOutputView out) throws IOException;

  /** Reads a value, into the memory of {@code reuse} if that helps. */
  protected abstract T read(T reuse, DataInputView in) throws IOException;

  @Override
  public final TypeSerializer<T> createSerializer(SerializerConfig config) {
    return new Serializer<>(this);
  }

  @Override
  public final Class<T> getTypeClass() {
    return valueClass;
  }

  @Override
  public final boolean isBasicType() {
    return false;
  }

  @Override
  public final boolean isTupleType() {
    return false;
  }

  @Override
  public final boolean isKeyType() {
    return false;
  }

  @Override
  public final int getArity() {
    return 1;
  }

  @Override
  public final int getTotalFields() {
    return 1;
  }

  @Override
  public final boolean canEqual(Object other) {
    return other instanceof OpaqueType<?>;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof OpaqueType<?> type && type.getClass() == getClass();
  }

  @Override
  public final int hashCode() {
    return valueClass.getName().hashCode();
  }

  @Override
  public final String toString() {
    return valueClass.getSimpleName();
  }

  private static final class Serializer<T> extends TypeSerializer<T> {
    private static final long serialVersionUID = 1L;

    private final OpaqueType<T> type;

    Serializer(OpaqueType<T> type) {
      this.type = type;
    }

    @Override
    public boolean isImmutableType() {
      return false;
    }

    @Override
    public TypeSerializer<T> duplicate() {
      return this;
    }

    @Override
    public T createInstance() {
      return type.create();
    }

    @Override
    public int getLength() {
      return -1;
    }

    @Override
    public void serialize(T value, DataOutputView out) throws IOException {
      type.write(value, out);
    }

    @Override
    public T deserialize(DataInputView in) throws IOException {
      return type.read(type.create(), in);
    }

    @Override
    public T deserialize(T reuse, DataInputView in) throws IOException {
      return type.read(reuse, in);
    }

    @Override
    public void copy(DataInputView in, DataOutputView out) throws IOException {
      type.write(deserialize(in), out);
    }

    @Override
    public T copy(T from) {
      return copy(from, type.create());
    }

    @Override
    public T copy(T from, T reuse) {
      DataOutputSerializer out = new DataOutputSerializer(64);
      try {
        type.write(from, out);
        return type.read(reuse, new DataInputDeserializer(out.getSharedBuffer(), 0, out.length()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public TypeSerializerSnapshot<T> snapshotConfiguration() {
      return new Snapshot<>(type);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Serializer<?> that && type.equals(that.type);
    }

    @Override
    public int hashCode() {
      return type.hashCode();
    }
  }

  /** What a checkpoint holds of the serializer. Flink restores it through the empty constructor. */
  public static final class Snapshot<T> implements TypeSerializerSnapshot<T> {
    private @Nullable OpaqueType<T> type;

    public Snapshot() {}

    Snapshot(OpaqueType<T> type) {
      this.type = type;
    }

    @Override
    public int getCurrentVersion() {
      return 1;
    }

    @Override
    public void writeSnapshot(DataOutputView out) throws IOException {
      byte[] bytes = InstantiationUtil.serializeObject(type);
      out.writeInt(bytes.length);
      out.write(bytes);
    }

    @Override
    public void readSnapshot(int version, DataInputView in, ClassLoader loader) throws IOException {
      byte[] bytes = new byte[in.readInt()];
      in.readFully(bytes);
      try {
        type = InstantiationUtil.deserializeObject(bytes, loader);
      } catch (ClassNotFoundException e) {
        throw new IOException(e);
      }
    }

    @Override
    public TypeSerializer<T> restoreSerializer() {
      return new Serializer<>(requireNonNull(type));
    }

    @Override
    public TypeSerializerSchemaCompatibility<T> resolveSchemaCompatibility(
        TypeSerializerSnapshot<T> old) {
      return old instanceof Snapshot<T> that && Objects.equals(type, that.type)
          ? TypeSerializerSchemaCompatibility.compatibleAsIs()
          : TypeSerializerSchemaCompatibility.incompatible();
    }
  }
}
