package farm;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.PigWarning;
import org.apache.pig.builtin.OutputSchema;
import org.apache.pig.data.Tuple;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/** A function with a constructor argument, a warning and a counter. */
@OutputSchema("shout:chararray")
public class Shout extends EvalFunc<String> {
  private final String ending;

  public Shout() {
    this("!");
  }

  public Shout(String ending) {
    this.ending = ending;
  }

  @Override
  public String exec(Tuple input) throws IOException {
    PigStatusReporter.getInstance().getCounter("farm", "shouts").increment(1);
    if (input.get(0) == null) {
      warn("nothing to shout", PigWarning.UDF_WARNING_1);
      return null;
    }
    return input.get(0).toString().toUpperCase() + ending;
  }
}
