package dev.pannage.run;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/**
 * What a process would take from its surroundings.
 *
 * @param folder where relative paths start
 * @param out carries results and nothing else
 */
public record Console(Path folder, InputStream in, OutputStream out, PrintStream err) {}
