package dev.pannage.columnar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.container.ContainerFormat;
import dev.pannage.data.Tuple;
import dev.pannage.io.Selection;
import dev.pannage.site.Warning;
import dev.pannage.site.WarningCount;
import dev.pannage.site.Workspace;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that Avro's own writer made. Quotes in this class's JSON are single. */
class AvroTest {
  private static final String OLD =
      record(
          "{'name':'id','type':'int'},{'name':'gone','type':'string'},{'name':'nick','type':'string'}");

  @TempDir Path folder;

  @Test
  void mapsTypesAsEitherAvroStorageDoes() throws IOException {
    write(
        "a",
        record(
            """
          {'name':'e','type':{'type':'enum','name':'Size','symbols':['S','L']}},
          {'name':'f','type':{'type':'fixed','name':'Two','size':2}},
          {'name':'u','type':['null','int','string']},
          {'name':'a','type':{'type':'array','items':['null','long']}},
          {'name':'m','type':{'type':'map','values':{'type':'array','items':'int'}}}"""),
        "{'e':'L','f':'ab','u':{'int':4},'a':[{'long':1},null],'m':{'k':[1,2]}}");
    assertThat(schema(Map.of()))
        .isEqualTo("e: chararray,f: bytearray,u: bytearray,a: {(long)},m: map[array: {(int)}]");
    assertThat(schema(Map.of("piggybank", "")))
        .isEqualTo(
            "e: chararray,f: bytearray,u: bytearray,a: {PIG_WRAPPER: (ARRAY_ELEM: long)},m: map[]");
    assertThat(shelf(Map.of()).load(folder)).containsExactly("(L,ab,4,{(1),()},[k#{(1),(2)}])");
  }

  @Test
  void readsARecordThatContainsItself() throws IOException {
    write(
        "a",
        record("{'name':'n','type':'int'},{'name':'next','type':['null','Pig']}"),
        "{'n':1,'next':{'Pig':{'n':2,'next':{'Pig':{'n':3,'next':null}}}}}");
    assertThat(shelf(Map.of()).load(folder)).containsExactly("(1,(2,(3,)))");
  }

  @Test
  void resolvesOlderFilesAgainstTheNewest() throws IOException {
    write("a", OLD, "{'id':1,'gone':'x','nick':'ann'}");
    Files.setLastModifiedTime(folder.resolve("a"), FileTime.fromMillis(0));
    write(
        "b",
        record(
            "{'name':'name','aliases':['nick'],'type':'string'},{'name':'kg','type':'int','default':50},{'name':'id','type':'double'}"),
        "{'name':'bob','kg':90,'id':2.5}");
    assertThat(shelf(Map.of()).load(folder)).containsExactly("(ann,50,1.0)", "(bob,90,2.5)");
    assertThatThrownBy(() -> shelf(Map.of("schema", json(OLD))).load(folder))
        .hasMessage("it has double where the schema of the LOAD has int");
    assertThatThrownBy(
            () -> shelf(Map.of("schema", json(record("{'name':'kg','type':'int'}")))).load(folder))
        .hasMessageStartingWith("it has no field 'kg'");
  }

  @Test
  void mergesSchemasOnRequest() throws IOException {
    write("a", OLD, "{'id':1,'gone':'x','nick':'ann'}");
    write(
        "b",
        record("{'name':'kg','type':'int','default':50},{'name':'id','type':'string'}"),
        "{'kg':90,'id':'two'}");
    Map<String, String> merging = Map.of("piggybank", "", "multiple_schemas", "");
    assertThat(schema(merging)).isEqualTo("id: chararray,gone: chararray,nick: chararray,kg: int");
    assertThat(shelf(merging).load(folder)).containsExactly("(1,x,ann,50)", "(two,,,90)");
  }

  @Test
  void warnsOfTheBadFilesThatItIsToldToIgnore() throws IOException {
    write("a", OLD, "{'id':1,'gone':'x','nick':'ann'}");
    Files.writeString(folder.resolve("b"), "this is no Avro");
    Shelf shelf = shelf(Map.of("piggybank", "", "ignore_bad_files", ""));
    Workspace workspace = Shelf.workspace();
    assertThat(shelf.load(folder, shelf.layout(folder), Selection.ALL, 1, workspace))
        .containsExactly("(1,x,ann)");
    assertThat(workspace.warnings())
        .extracting(WarningCount::warning)
        .containsExactly(Warning.BAD_FILE);
  }

  @Test
  void readsOnAfterAnEmptyBlock() throws IOException {
    write("a", OLD, "{'id':1,'gone':'x','nick':'ann'}");
    Path file = folder.resolve("a");
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    String marker = bytes.substring(bytes.length() - 16);
    String header = bytes.substring(0, bytes.indexOf(marker) + 16);
    String block = bytes.substring(header.length());
    Files.writeString(file, bytes + "\0\0" + marker + block, StandardCharsets.ISO_8859_1);
    assertThat(shelf(Map.of()).load(folder)).containsExactly("(1,x,ann)", "(1,x,ann)");
    for (int cut = 1; cut < block.length(); cut++) {
      Files.writeString(file, header + block.substring(0, cut), StandardCharsets.ISO_8859_1);
      assertThatThrownBy(() -> shelf(Map.of()).load(folder))
          .as("%d bytes", cut)
          .isInstanceOf(IOException.class);
    }
  }

  @Test
  void refusesValuesThatDoNotFitTheGivenSchema() {
    Shelf shelf = shelf(Map.of("schema", json(record("{'name':'id','type':'int'}"))));
    List<Field> schema = List.of(new Field("n", Type.LONG));
    assertThatThrownBy(() -> shelf.store(folder.resolve("a"), schema, List.of(Tuple.of(1L << 40))))
        .hasMessage("the long '1099511627776' does not fit 'id', which is int in the Avro schema");
    assertThatThrownBy(
            () -> shelf.store(folder.resolve("a"), schema, List.of(Tuple.of((Object) null))))
        .hasMessageStartingWith("a null does not fit 'id'");
  }

  private static Shelf shelf(Map<String, String> options) {
    return new Shelf(ContainerFormat.Family.AVRO, options);
  }

  private String schema(Map<String, String> options) {
    return Field.describe(shelf(options).layout(folder).fields());
  }

  private static String record(String fields) {
    return "{'type':'record','name':'Pig','fields':[" + fields + "]}";
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }

  private void write(String name, String schemaText, String row) throws IOException {
    Schema schema = new Schema.Parser().parse(json(schemaText));
    try (DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>())) {
      file.create(schema, folder.resolve(name).toFile());
      file.append(
          new GenericDatumReader<>(schema)
              .read(null, DecoderFactory.get().jsonDecoder(schema, json(row))));
    }
  }
}
