package dev.pannage.io;

/** An input of lines, whose fields are bytearrays that generated code parses where they lie. */
public non-sealed interface FieldInput extends Input {
  Class<? extends FieldScanner> scannerClass();
}
