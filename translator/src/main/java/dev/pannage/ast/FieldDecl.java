package dev.pannage.ast;

import dev.pannage.diagnostic.Span;
import dev.pannage.type.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field as an AS clause declares it, or the nameless target of a cast.
 *
 * @param kind {@link Kind#NULL} where no type is written
 * @param members a tuple's fields, a bag's one tuple or a map's one value; empty if not written
 */
public record FieldDecl(Span span, @Nullable String name, Kind kind, List<FieldDecl> members) {}
