package dev.pannage.site;

import java.io.Serializable;

/**
 * The time zone and the moment at which a job was submitted, which are the same in every task.
 *
 * @param zoneId an identifier that Joda-Time knows, or an offset such as {@code +08:00}
 */
public record Clock(String zoneId, long startMillis) implements Serializable {}
