package dev.pannage.flink;

import dev.pannage.site.Clock;
import org.apache.flink.configuration.Configuration;

/** What a job's dataflow depends on besides its plan. */
public record Settings(Clock clock, int defaultParallel, Configuration configuration) {}
