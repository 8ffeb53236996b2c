package dev.pannage.columnar.parquet;

import dev.pannage.container.Container;
import dev.pannage.container.Decoded;
import dev.pannage.data.DataException;
import dev.pannage.data.Tag;
import dev.pannage.io.Selection;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Matches the wanted fields with those of a file, and makes the steps that put rows together from
 * its columns. Any one column below a group tells, by its levels, whether the group is null or
 * empty and whether it goes on.
 */
final class Assembler {
  /** The columns that the steps read. Those below one group are neighbours. */
  final List<ParquetColumn> columns = new ArrayList<>();

  /** Whether any column is of another type than its field. */
  boolean needsCast;

  private final MessageType file;
  private final boolean byPosition;
  private final Decoded out;

  /** A field of the file, with its path and the levels at which it is present and repeats. */
  private record Node(Type type, List<String> path, int definition, int repetition) {
    Node child(Type field) {
      List<String> longer = new ArrayList<>(path);
      longer.add(field.getName());
      return new Node(
          field,
          longer,
          definition + (field.isRepetition(Type.Repetition.REQUIRED) ? 0 : 1),
          repetition + (field.isRepetition(Type.Repetition.REPEATED) ? 1 : 0));
    }

    Node child(int index) {
      return child(type.asGroupType().getType(index));
    }
  }

  Assembler(MessageType file, boolean byPosition, Decoded out) {
    this.file = file;
    this.byPosition = byPosition;
    this.out = out;
  }

  Runnable row(Container.Scan scan) {
    return members(
        new Node(file, List.of(), 0, 0),
        scan.layout().fields().subList(0, scan.width()),
        scan.selection());
  }

  /** The file's field for one of a row's members. */
  Optional<Type> source(List<Field> wanted, int member) {
    return source(file, wanted, member);
  }

  private Optional<Type> source(GroupType group, List<Field> wanted, int member) {
    String name = String.valueOf(wanted.get(member).name());
    if (byPosition) {
      return member < group.getFieldCount() ? Optional.of(group.getType(member)) : Optional.empty();
    }
    return group.containsField(name) ? Optional.of(group.getType(name)) : Optional.empty();
  }

  private Runnable members(Node group, List<Field> wanted, Selection selection) {
    Runnable[] members = new Runnable[wanted.size()];
    for (int i = 0; i < members.length; i++) {
      Type source =
          selection.reads(i) ? source(group.type.asGroupType(), wanted, i).orElse(null) : null;
      members[i] = source == null ? out::writeNull : field(group.child(source), wanted.get(i));
    }
    return () -> {
      for (Runnable member : members) {
        member.run();
      }
    };
  }

  private Runnable field(Node node, Field wanted) {
    return node.type.isRepetition(Type.Repetition.REPEATED)
        ? bag(node, expect(Kind.BAG, node, wanted))
        : value(node, wanted);
  }

  private Runnable value(Node node, Field wanted) {
    if (node.type.isPrimitive()) {
      Kind kind = wanted.type().kind();
      if (kind.isComplex()) {
        throw mismatch(PigTypes.kind(node.type.asPrimitiveType()), node, wanted);
      }
      ParquetColumn column =
          new ParquetColumn(file.getColumnDescription(node.path.toArray(String[]::new)), kind, out);
      needsCast |= column.needsCast();
      columns.add(column);
      return column;
    }
    int first = columns.size();
    GroupType group = node.type.asGroupType();
    Runnable present;
    if (PigTypes.isMap(group)) {
      present = map(node.child(0), expect(Kind.MAP, node, wanted));
    } else if (PigTypes.isList(group)) {
      present = bag(node.child(0), expect(Kind.BAG, node, wanted));
    } else {
      Runnable members = tupleMembers(node, expect(Kind.TUPLE, node, wanted).members());
      present =
          () -> {
            int tuple = out.begin(Tag.TUPLE);
            members.run();
            out.end(tuple);
          };
    }
    Below below = below(first);
    return () -> {
      if (below.isAbsent(node)) {
        out.writeNull();
      } else {
        present.run();
      }
    };
  }

  /** A container that is wanted as a bytearray has whatever members the file gives it. */
  private static dev.pannage.type.Type expect(Kind kind, Node node, Field wanted) {
    if (!wanted.type().is(kind) && !wanted.type().is(Kind.BYTEARRAY)) {
      throw mismatch(kind, node, wanted);
    }
    return wanted.type();
  }

  private static DataException mismatch(Kind kind, Node node, Field wanted) {
    return new DataException(
        "its field '"
            + String.join(".", node.path)
            + "' is "
            + kind
            + ", but "
            + wanted.type().kind()
            + " in the schema of the LOAD");
  }

  private Runnable tupleMembers(Node node, @Nullable List<Field> wanted) {
    GroupType group = node.type.asGroupType();
    List<Field> members = wanted == null ? new PigTypes(false).members(group) : wanted;
    if (group.getFieldCount() == 1
        && members.size() == 1
        && group.isRepetition(Type.Repetition.REPEATED)) {
      // Writers disagree about the name of a list's element.
      return field(node.child(0), members.get(0));
    }
    int first = columns.size();
    Runnable known = members(node, members, Selection.ALL);
    if (columns.size() > first) {
      return known;
    }
    // None of the members is in this file, but some column must tell whether the tuple is.
    Runnable witness = field(node.child(0), new PigTypes(false).members(group).get(0));
    return () -> {
      int start = out.size;
      witness.run();
      out.size = start;
      known.run();
    };
  }

  private Runnable bag(Node repeated, dev.pannage.type.Type wanted) {
    int first = columns.size();
    List<Field> fields = wanted.members();
    Runnable members =
        PigTypes.isTuple(repeated.type)
            ? tupleMembers(repeated, fields)
            : value(
                repeated,
                fields == null ? Field.unnamed(dev.pannage.type.Type.BYTEARRAY) : fields.get(0));
    Below below = below(first);
    return () -> {
      int bag = out.beginBag();
      int count = 0;
      for (boolean more = !below.isAbsent(repeated); more; more = below.goesOn(repeated), count++) {
        int row = out.beginBagRow();
        members.run();
        out.endBagRow(row);
      }
      out.endBag(bag, count);
    };
  }

  private Runnable map(Node entry, dev.pannage.type.Type wanted) {
    int first = columns.size();
    Runnable key =
        field(entry.child(0), new PigTypes(false).members(entry.type.asGroupType()).get(0));
    Runnable value = field(entry.child(1), Field.unnamed(wanted.mapValue()));
    Below below = below(first);
    return () -> {
      int map = out.begin(Tag.MAP);
      for (boolean more = !below.isAbsent(entry); more; more = below.goesOn(entry)) {
        int start = out.size;
        key.run();
        boolean hasKey = out.makeKey(start);
        value.run();
        out.size = hasKey ? out.size : start;
      }
      out.endMap(map);
    };
  }

  private Below below(int first) {
    return new Below(columns.subList(first, columns.size()).toArray(ParquetColumn[]::new));
  }

  /** The columns that are read below one group. */
  private static final class Below {
    private final ParquetColumn[] columns;

    Below(ParquetColumn[] columns) {
      this.columns = columns;
    }

    /** If the node is not there, this moves each column past the one null that says so. */
    boolean isAbsent(Node node) {
      if (columns[0].definition() >= node.definition) {
        return false;
      }
      for (ParquetColumn column : columns) {
        column.skipNull();
      }
      return true;
    }

    boolean goesOn(Node repeated) {
      return columns[0].repetition() == repeated.repetition;
    }
  }
}
