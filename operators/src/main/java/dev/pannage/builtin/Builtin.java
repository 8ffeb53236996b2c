package dev.pannage.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares a Pig function. Its signature and its entry in the reference come from the method, which
 * is public and static and follows the conventions of {@link Routine}. Overloads are methods with
 * the same name. A last parameter {@code Object...} repeats the type of the one before it.
 */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.METHOD)
public @interface Builtin {
  String name();

  /** The class in which Pig keeps this overload, if not the name. Scripts may call it directly. */
  String variant() default "";

  /** The names of the parameters, separated by commas, as {@link #doc} uses them. */
  String parameters() default "";

  /** The entry in the reference; one overload gives it. */
  String doc() default "";

  Takes takes() default Takes.DECLARED_TYPES;

  Output output() default Output.PLAIN;

  /** Whether DEFINE's arguments are paths, which the method gets as absolute ones. */
  boolean pathOptions() default false;

  /** The package that a qualified name starts with. */
  String library() default PIG;

  /**
   * Whether some arguments make it fail the job, so that it must not see rows it would not have.
   */
  boolean fails() default false;

  boolean deterministic() default true;

  String PIG = "org.apache.pig.builtin";

  /** How a call's arguments reach the method. */
  enum Takes {
    /** Cast to the types of the parameters, where {@code Object} means bytearray. */
    DECLARED_TYPES,
    /** Likewise, but {@code Object} means any type. */
    ANY_TYPE,
    /** Any number of any type, as the members of one tuple. */
    ONE_TUPLE,
    /** None; the method gets an int that no other call in the script gets. */
    CALL_NUMBER
  }
}
