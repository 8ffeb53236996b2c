package dev.pannage.builtin;

import dev.pannage.data.SpillSpace;
import dev.pannage.site.Clock;
import dev.pannage.site.Location;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import java.util.List;

/** Sites for calling a function directly. */
final class Sites {
  private Sites() {}

  static Site plain(String... options) {
    return in(SpillSpace.unused(), options);
  }

  static Site in(SpillSpace space, String... options) {
    return new Site(
        new Location("test.pig:1:1", ""),
        List.of(options),
        new Workspace(space, new Clock("UTC", 0), 0));
  }
}
