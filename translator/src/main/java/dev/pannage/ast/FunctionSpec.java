package dev.pannage.ast;

import dev.pannage.diagnostic.Span;
import java.util.List;

/** A function after USING or DEFINE: its dotted name and its constructor's arguments. */
public record FunctionSpec(Span span, Word name, List<Word> arguments) {}
