package dev.pannage.call;

import dev.pannage.extension.ClassPath;
import dev.pannage.extension.ShippedFile;
import java.io.Serializable;
import java.util.List;

/**
 * A user's class with the arguments of its constructor, or a function in a Jython script.
 *
 * @param name the whole name of the class, or the name of the function in its script
 * @param script the script and then the modules that it imports; empty for a class
 */
public record UserClass(
    ClassPath classPath, String name, List<String> arguments, List<ShippedFile> script)
    implements Serializable {

  /** Another class in the same jars. */
  public UserClass sibling(String className, List<String> otherArguments) {
    return new UserClass(classPath, className, otherArguments, List.of());
  }

  public Inspector inspector() {
    return classPath.loader().create(Inspector.class, "dev.pannage.udf.FrontEnd");
  }
}
