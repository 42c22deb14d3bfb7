package mirls.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each layer must not know. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("mirls");

  private static void forbid(String user, String... packages) {
    noClasses()
        .that()
        .resideInAPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(CLASSES);
  }

  private static void confine(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage(owner)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void arrowsPointOneWay() {
    forbid("mirls.grammar..", "mirls.passes..", "mirls.server..");
    forbid("mirls.passes..", "mirls.server..");
    forbid(
        "mirls.server.workspace..",
        "mirls.server.features..",
        "mirls.server.lsp..",
        "mirls.server.cli..");
    forbid("mirls.server.features..", "mirls.server.lsp..", "mirls.server.cli..");
    forbid("mirls.server.toolchain..", "mirls.server.lsp..", "mirls.server.cli..");
    forbid("mirls.server.lsp..", "mirls.server.cli..");
  }

  @Test
  void eachLibraryHasOneHome() {
    confine("org.eclipse.lsp4j..", "mirls.server.lsp..");
    confine("picocli..", "mirls.server.cli..");
    confine("org.antlr..", "mirls.grammar..");
    confine("org.snakeyaml..", "mirls.grammar..");
  }

  @Test
  void theCoreStartsNoThreadAndNoProcess() {
    noClasses()
        .that()
        .resideInAnyPackage("mirls.grammar..", "mirls.passes..", "mirls.server.features..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.lang\\.(Thread|Process|ProcessBuilder)|java\\.util\\.concurrent\\.(Executor|ForkJoin|CompletableFuture).*")
        .check(CLASSES);
  }

  @Test
  void oneClassStartsProcesses() {
    noClasses()
        .that()
        .doNotHaveSimpleName("Launch")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grammar", "passes", "server"})
  void eachPackageSaysWhatItMustNotKnow(String module) throws IOException {
    try (Stream<Path> files = Files.walk(Repository.ROOT.resolve(module + "/src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile).map(Path::getParent).distinct())
          .isNotEmpty()
          .allSatisfy(
              folder ->
                  assertThat(folder.resolve("package-info.java"))
                      .content()
                      .containsPattern("must[\\s*]+not[\\s*]+know"));
    }
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("mirls.(**)").should().beFreeOfCycles().check(CLASSES);
  }
}
