package dev.pannage.ast;

import dev.pannage.diagnostic.Span;

/** A name, a command's argument, or a quoted string without its quotes and escapes. */
public record Word(Span span, String text) {}
