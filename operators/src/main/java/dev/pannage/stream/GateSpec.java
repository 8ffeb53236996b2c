package dev.pannage.stream;

import dev.pannage.site.Location;
import dev.pannage.window.Closing;
import java.io.Serializable;

/**
 * The check that the rows of one input pass before a windowed statement.
 *
 * @param name stands for it in a savepoint
 * @param clock the number of the clock that its rows move; the inputs of a statement share one if
 *     they read the same time of the same LOAD
 * @param location that of the statement
 * @param rowsFolder the name of the folder for the rows that no row of a LOAD stands for
 * @param hasOneFolder whether all that the statement sets aside goes to the same folder
 */
public record GateSpec(
    String name,
    int clock,
    Closing closing,
    Location location,
    String rowsFolder,
    boolean hasOneFolder)
    implements Serializable {}
