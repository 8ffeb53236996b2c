package farm;

import java.io.IOException;
import org.apache.pig.FilterFunc;
import org.apache.pig.data.Tuple;

public class IsEven extends FilterFunc {
  @Override
  public Boolean exec(Tuple input) throws IOException {
    return input.get(0) == null ? null : (Integer) input.get(0) % 2 == 0;
  }
}
