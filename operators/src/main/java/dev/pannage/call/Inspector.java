package dev.pannage.call;

import dev.pannage.extension.ShippedFile;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Asks users' code what the compiler needs to know. The properties are the script's. Whatever goes
 * wrong in that code is a {@link UserCodeException}.
 */
public interface Inspector {
  /** A class that stands in for a function when its arguments have these types. */
  record Overload(UserClass function, List<Type> parameters, boolean repeatsLast) {}

  /**
   * What a function says about one call.
   *
   * @param result the field that it declares
   * @param returned the kind of its Java result; bytearray if that can be anything
   * @param context what it left in Pig's UDFContext, encoded
   * @param cacheFiles locations, each with {@code #} and the name under which tasks open it
   */
  record Description(
      Field result,
      Kind returned,
      Set<Trait> traits,
      String context,
      List<String> shipFiles,
      List<String> cacheFiles) {}

  /** The interfaces and annotations that change how a function is run. */
  enum Trait {
    ALGEBRAIC,
    ACCUMULATOR,
    NONDETERMINISTIC
  }

  /** None if the function takes its arguments as they come. */
  List<Overload> overloads(UserClass function, Map<String, String> properties);

  /** The input is null if it is unknown how many arguments there are. */
  Description describe(
      UserClass function,
      String signature,
      @Nullable List<Field> input,
      Map<String, String> properties);

  /** Checks that an object of the class can be made, and can serve in the mode. */
  void check(UserClass helper, UserCall.Mode mode, Map<String, String> properties);

  /** The functions that a script defines. */
  List<String> functionsOf(List<ShippedFile> script, Map<String, String> properties);
}
