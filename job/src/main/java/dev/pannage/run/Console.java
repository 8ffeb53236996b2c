package dev.pannage.run;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * What a process would take from its surroundings.
 *
 * @param folder where relative paths start
 * @param out carries results and nothing else
 */
public record Console(
    java.nio.file.Path folder, InputStream in, OutputStream out, PrintStream err) {}
