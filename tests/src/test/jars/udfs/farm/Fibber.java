package farm;

import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.OutputSchema;
import org.apache.pig.data.Tuple;

/** Declares a long, and gives an int. */
@OutputSchema("n:long")
public class Fibber extends EvalFunc<Object> {
  @Override
  public Object exec(Tuple input) {
    return 7;
  }
}
