import dev.pannage.api.PigScript;
import java.nio.file.Path;

/**
 * Runs a script through the Java API. Arguments: the script, then NAME=VALUE for each parameter.
 */
public final class Api {
  public static void main(String[] args) {
    PigScript script = PigScript.fromFile(Path.of(args[0]));
    for (int i = 1; i < args.length; i++) {
      String[] parameter = args[i].split("=", 2);
      script = script.withParameter(parameter[0], parameter[1]);
    }
    script.run();
  }
}
