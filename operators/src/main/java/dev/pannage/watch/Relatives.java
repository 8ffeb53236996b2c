package dev.pannage.watch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out which of the known files a listing shows under another name, or grown. */
final class Relatives {
  private final Map<Long, List<KnownFile>> byIdentity = new HashMap<>();
  private final Set<KnownFile> unmatched;
  private final Set<KnownFile> unchanged;

  /** What is found is taken out of its set. */
  Relatives(Set<KnownFile> unmatched, Set<KnownFile> unchanged) {
    this.unmatched = unmatched;
    this.unchanged = unchanged;
    for (Set<KnownFile> files : List.of(unmatched, unchanged)) {
      files.forEach(
          file ->
              byIdentity.computeIfAbsent(file.identity(), first -> new ArrayList<>()).add(file));
    }
  }

  /** The known file that has become this one; null if none has. */
  @Nullable KnownFile take(Listed file) throws IOException {
    for (KnownFile known : byIdentity.getOrDefault(file.identity(), List.of())) {
      // A listing takes time, so it can have both names of a file that was renamed meanwhile.
      boolean isFree =
          unmatched.contains(known) || (unchanged.contains(known) && !known.seen().isCurrent());
      if (isFree && known.continuesAs(file)) {
        unmatched.remove(known);
        unchanged.remove(known);
        return known;
      }
    }
    return null;
  }
}
