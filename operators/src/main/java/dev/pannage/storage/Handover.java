package dev.pannage.storage;

import java.io.Serializable;
import java.util.Map;

/**
 * What a function's calls before a job leave for its calls in the job.
 *
 * @param context Pig's UDFContext, encoded
 * @param settings what was added to Hadoop's configuration
 */
public record Handover(String context, Map<String, String> settings) implements Serializable {}
