package farm;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** Reads its bag twice, and returns it. */
public class Same extends EvalFunc<DataBag> {
  @Override
  public DataBag exec(Tuple input) throws IOException {
    DataBag bag = (DataBag) input.get(0);
    return bag.hashCode() == bag.hashCode() ? bag : null;
  }
}
