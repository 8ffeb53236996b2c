package dev.pannage.catalog;

import dev.pannage.type.Kind;
import java.util.function.Function;

/**
 * One form of a function.
 *
 * @param variant the class in which Pig keeps this form
 * @param numbered whether the result is named after the variant and an argument
 * @param expand makes the expression from a call whose arguments have the signature's types
 */
record Overload(
    String variant,
    Signature signature,
    Kind returns,
    boolean numbered,
    Function<Invocation, Result> expand) {}
