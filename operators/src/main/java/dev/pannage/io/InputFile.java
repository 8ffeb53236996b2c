package dev.pannage.io;

import org.apache.flink.core.fs.Path;

/** A file that a LOAD reads, with its size on disk in bytes. */
public record InputFile(Path path, long size) {}
