package farm;

import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** Returns its arguments, and declares them as its result. */
public class Echo extends EvalFunc<Tuple> {
  @Override
  public Tuple exec(Tuple input) {
    return input;
  }

  @Override
  public Schema outputSchema(Schema input) {
    Schema.FieldSchema echo = new Schema.FieldSchema("echo", DataType.TUPLE);
    echo.schema = input;
    return new Schema(echo);
  }
}
