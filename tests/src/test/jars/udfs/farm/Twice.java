package farm;

import java.io.IOException;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** Has a class for each type of argument. */
public class Twice extends EvalFunc<String> {
  @Override
  public String exec(Tuple input) throws IOException {
    return input.get(0) == null ? null : ((String) input.get(0)).repeat(2);
  }

  @Override
  public List<FuncSpec> getArgToFuncMapping() {
    return List.of(taking(Twice.class, DataType.CHARARRAY), taking(OfLong.class, DataType.LONG));
  }

  private static FuncSpec taking(Class<?> function, byte type) {
    return new FuncSpec(function.getName(), new Schema(new Schema.FieldSchema(null, type)));
  }

  public static class OfLong extends EvalFunc<Long> {
    @Override
    public Long exec(Tuple input) throws IOException {
      return input.get(0) == null ? null : 2 * (Long) input.get(0);
    }
  }
}
