package farm;

import com.google.common.base.Strings;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

public class Version extends EvalFunc<String> {
  @Override
  public String exec(Tuple input) {
    return Strings.version();
  }
}
