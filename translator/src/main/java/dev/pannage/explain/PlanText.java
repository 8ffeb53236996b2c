package dev.pannage.explain;

import dev.pannage.plan.DeepStack;
import java.util.List;

/** Prints outlines as text. Where rows go several ways, a dash starts each of them. */
public final class PlanText {
  private final StringBuilder text = new StringBuilder();
  private final boolean brief;

  private PlanText(boolean brief) {
    this.brief = brief;
  }

  public static String of(List<Outline> jobs, boolean brief) {
    PlanText plan = new PlanText(brief);
    for (int job = 0; job < jobs.size(); job++) {
      if (jobs.size() > 1) {
        plan.text.append(job == 0 ? "" : "\n").append("Job ").append(job + 1).append('\n');
      }
      Outline outline = jobs.get(job);
      DeepStack.call(() -> plan.add(outline));
    }
    return plan.text.toString();
  }

  private StringBuilder add(Outline job) {
    for (int i = 0; i < job.stages.size(); i++) {
      text.append(job.title(i)).append('\n');
      add(job.tree(job.stages.get(i)), "  ", "  ");
    }
    String merged = job.merged();
    return text.append(merged.isEmpty() ? "" : merged + "\n");
  }

  private void add(Box box, String lead, String indent) {
    text.append(lead).append(box.statement).append('\n');
    box.text(brief).forEach(line -> text.append(indent).append("  ").append(line).append('\n'));
    for (Box next : box.next) {
      if (box.next.size() == 1) {
        add(next, indent, indent);
      } else {
        add(next, indent + "- ", indent + "  ");
      }
    }
  }
}
