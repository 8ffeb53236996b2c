package farm;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;

public class NextDay extends EvalFunc<DateTime> {
  @Override
  public DateTime exec(Tuple input) throws IOException {
    return ((DateTime) input.get(0)).plusDays(1);
  }
}
