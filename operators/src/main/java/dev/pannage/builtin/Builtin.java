package dev.pannage.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares a Pig function. Its signature and its entry in the reference come from the method, which
 * is public and static. Overloads are methods with the same name.
 */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.METHOD)
public @interface Builtin {
  String name();

  /** The entry in the reference; one overload gives it. */
  String doc() default "";

  /**
   * Whether some arguments make it fail the job, so that it must not see rows it would not have.
   */
  boolean fails() default false;

  boolean deterministic() default true;
}
