package dev.pannage;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Packages depend on each other in one direction. Maven holds the same for the modules. */
class PackagesTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.pannage");

  @Test
  void thereAreNoCycles() {
    slices().matching("dev.pannage.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void antlrEndsAtTheParser() {
    keep("org.antlr..", "parser");
  }

  @Test
  void theSyntaxTreeEndsAtTheBinder() {
    noClasses()
        .that()
        .resideInAnyPackage(ours("plan", "optimizer", "codegen", "flink", "explain", "illustrate"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ours("ast", "parser", "preprocess", "binder"))
        .check(CLASSES);
  }

  @Test
  void thePlanDoesNotKnowHowItRuns() {
    noClasses()
        .that()
        .resideInAnyPackage(ours("ast", "parser", "preprocess", "binder", "plan"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ours("optimizer", "codegen", "flink"))
        .check(CLASSES);
  }

  @Test
  void onePackageWiresDataStreams() {
    // The API only passes them through.
    keep("org.apache.flink.streaming.api.datastream..", "flink", "api");
  }

  /** Only an extension's class loader can define the bridge, so nothing may name its classes. */
  @Test
  void nothingOutsideTheBridgeDependsOnIt() {
    keep("dev.pannage.udf..", "udf");
    keep("org.python..", "udf");
    keep("dev.pannage.kafka..", "kafka");
    keep("org.apache.kafka..", "kafka");
  }

  @Test
  void nothingUsesTheTableApi() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.flink.table..")
        .check(CLASSES);
  }

  private static void keep(String library, String... inPackages) {
    noClasses()
        .that()
        .resideOutsideOfPackages(ours(inPackages))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  private static String[] ours(String... names) {
    return Arrays.stream(names).map(name -> "dev.pannage." + name + "..").toArray(String[]::new);
  }
}
