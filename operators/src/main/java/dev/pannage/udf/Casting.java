package dev.pannage.udf;

import static java.util.Objects.requireNonNull;

import dev.pannage.call.UserCall;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pig.LoadCaster;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Casts the bytearrays in a value with a loader's LoadCaster, and leaves all else as it is. */
record Casting(LoadCaster caster, Site site) {
  static Guard.Body of(UserCall call, Site site) throws ReflectiveOperationException, IOException {
    Casting casting =
        new Casting(LoaderFrontEnd.instantiate(call.function()).getLoadCaster(), site);
    ResourceFieldSchema type =
        requireNonNull(PigSchemas.toResourceSchema(call.setup().input())).getFields()[0];
    return arguments -> casting.cast(arguments.get(0), type);
  }

  private @Nullable Object cast(@Nullable Object value, ResourceFieldSchema type)
      throws IOException {
    if (value instanceof DataByteArray raw
        && type.getType() != DataType.BYTEARRAY
        && type.getType() != DataType.NULL) {
      return decodeOrWarn(raw, type);
    }
    ResourceSchema inner = type.getSchema();
    if (inner == null
        || inner.getFields().length == 0
        || DataType.findType(value) != type.getType()) {
      return value;
    }
    ResourceFieldSchema[] members = inner.getFields();
    if (value instanceof Tuple tuple && tuple.size() == members.length) {
      for (int i = 0; i < members.length; i++) {
        tuple.set(i, cast(tuple.get(i), members[i]));
      }
    } else if (value instanceof DataBag bag) {
      DataBag rows = BagFactory.getInstance().newDefaultBag();
      for (Tuple tuple : bag) {
        rows.add((Tuple) cast(tuple, members[0]));
      }
      return rows;
    } else if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> entries = new HashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.put(entry.getKey(), cast(entry.getValue(), members[0]));
      }
      return entries;
    }
    return value;
  }

  private @Nullable Object decodeOrWarn(DataByteArray raw, ResourceFieldSchema type)
      throws ExecException {
    Object value;
    try {
      value = decode(raw.get(), type);
    } catch (ExecException fatal) {
      throw fatal;
    } catch (IOException unfit) {
      value = null;
    }
    if (value == null && raw.size() > 0) {
      site.warn(Warning.FAILED_CAST, raw);
    }
    return value;
  }

  private @Nullable Object decode(byte[] bytes, ResourceFieldSchema type) throws IOException {
    return switch (PigSchemas.kind(type.getType())) {
      case BOOLEAN -> caster.bytesToBoolean(bytes);
      case INT -> caster.bytesToInteger(bytes);
      case LONG -> caster.bytesToLong(bytes);
      case FLOAT -> caster.bytesToFloat(bytes);
      case DOUBLE -> caster.bytesToDouble(bytes);
      case DATETIME -> caster.bytesToDateTime(bytes);
      case CHARARRAY -> caster.bytesToCharArray(bytes);
      case BIGINTEGER -> caster.bytesToBigInteger(bytes);
      case BIGDECIMAL -> caster.bytesToBigDecimal(bytes);
      case MAP -> caster.bytesToMap(bytes, type);
      case TUPLE -> caster.bytesToTuple(bytes, type);
      case BAG -> caster.bytesToBag(bytes, type);
      case NULL, BYTEARRAY -> bytes;
    };
  }
}
