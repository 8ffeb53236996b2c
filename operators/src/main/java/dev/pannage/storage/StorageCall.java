package dev.pannage.storage;

import dev.pannage.call.UserCall;
import dev.pannage.call.UserCodeException;
import dev.pannage.call.UserTask;
import dev.pannage.site.LocatedException;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A user's LoadFunc or StoreFunc in one statement.
 *
 * @param location the path made absolute, which orders the statement among those that write there
 * @param ownLocation what the function has made of the path, and is given back
 * @param properties the script's
 */
public record StorageCall(
    UserCall call,
    Location site,
    String location,
    String ownLocation,
    Map<String, String> properties)
    implements Serializable {
  public String signature() {
    return call.setup().signature();
  }

  /** The fields of a LOAD's AS clause, or of the relation that is stored; null if unknown. */
  public @Nullable List<Field> fields() {
    return call.setup().input();
  }

  StorageCall with(Map<String, String> laterProperties) {
    return new StorageCall(call, site, location, ownLocation, laterProperties);
  }

  /** What the bridge said, as an error at the statement. */
  public LocatedException failure(UserCodeException cause) {
    return new LocatedException(
        site, "FUNCTION_FAILED", call.name() + " failed: " + cause.getMessage(), cause.details());
  }

  <T> T located(Supplier<T> step) {
    try {
      return step.get();
    } catch (UserCodeException e) {
      throw failure(e);
    }
  }

  /** The task's hold on the function's jars, with the files that the function ships. */
  UserTask task(Site inTask) {
    UserTask task = UserTask.of(call.function().classPath(), inTask.workspace());
    task.link(call, inTask);
    return task;
  }
}
