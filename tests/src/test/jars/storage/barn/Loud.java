package barn;

import java.io.IOException;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;

/** PigStorage that adds a ! to the first field of what it stores. */
public class Loud extends PigStorage {
  public Loud(String delimiter, String options) {
    super(delimiter, options);
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    row.set(0, row.get(0) + "!");
    super.putNext(row);
  }
}
