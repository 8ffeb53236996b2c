package dev.pannage.parts;

import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a stream's part: {@code part-CHECKPOINT-TASK-STREAM}, and its format's suffix. Until
 * it is committed it has a dot before that, and the attempt after it.
 *
 * @param checkpoint the first that can commit it; it holds rows that came after the one before
 */
record PartName(long checkpoint, int task, String stream) {
  private static final String DRAFT_END = ".pending";
  private static final Pattern FORM =
      Pattern.compile("\\.?part-(\\d{8,18})-(\\d{5})-(\\p{XDigit}{8})(\\..*)?");

  /** Eight hexadecimal digits. */
  static String newId() {
    return UUID.randomUUID().toString().substring(0, 8);
  }

  /** Null for a name of another form. */
  static @Nullable PartName parse(String name) {
    Matcher parts = FORM.matcher(name);
    return parts.matches()
        ? new PartName(
            Long.parseLong(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3))
        : null;
  }

  static boolean isDraft(String name) {
    return name.startsWith(".part-") && name.endsWith(DRAFT_END);
  }

  /** A name that no other attempt uses, not even one that is thought dead. */
  String newDraft(String suffix) {
    return String.format(
        Locale.ROOT,
        ".part-%08d-%05d-%s%s.%s%s",
        checkpoint,
        task,
        stream,
        suffix,
        newId(),
        DRAFT_END);
  }

  static String committed(String draft) {
    return draft.substring(1, draft.lastIndexOf('.', draft.length() - DRAFT_END.length() - 1));
  }
}
