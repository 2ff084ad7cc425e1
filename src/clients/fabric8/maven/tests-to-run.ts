import { existsSync } from "node:fs";
import path from "node:path";
import { union } from "../../../lists.ts";
import { readPom, select } from "./pom.ts";

/** The test classes that Surefire runs by default. `*IT` classes are left out, since they need a cluster. */
const UNIT_TEST = /^src\/test\/java\/((?:.*\/)?(?:Test\w*|\w*(?:Test|Tests|TestCase)))\.java$/;

/**
 * What `verify` should test, as lists for Maven's `-pl` and `-Dtest`. Where only tests changed, only those
 * tests run, since the module of the mock-server tests has thousands.
 */
export function testsToRun(root: string, changedFiles: string[]): Record<string, string> {
  const exists = (...parts: string[]) => existsSync(path.join(root, ...parts));
  const changes = [...reactorModules(root)]
    .filter((module) => exists(module, "src/test"))
    .flatMap((module) => changedFiles.map((file) => ({ module, file: path.posix.relative(module, file) })));

  const whole = changes.filter(({ file }) => /^(pom\.xml$|src\/(?!test\/))/.test(file)).map(({ module }) => module);
  const tests = changes.flatMap(({ module, file }) => {
    const [, name] = UNIT_TEST.exec(file) ?? [];
    return name && exists(module, file) && !whole.includes(module) ? { module, name: name.replaceAll("/", ".") } : [];
  });
  return {
    CHANGED_MODULES: union(whole).join(),
    CHANGED_TESTS: union(tests.map(({ name }) => name)).join(),
    CHANGED_TEST_MODULES: union(tests.map(({ module }) => module)).join(),
  };
}

/** The folders of the modules in a build without profiles. Maven's `-pl` rejects any other module. */
function reactorModules(root: string): Set<string> {
  const folders = new Set(["."]);
  for (const folder of folders) {
    const pom = readPom(root, path.posix.join(folder, "pom.xml"));
    for (const { text } of pom ? select(pom.project, "modules", "module") : []) {
      const module = path.posix.join(folder, text.trim()).replace(/\/(pom\.xml)?$/, "");
      if (!module.startsWith("..")) folders.add(module);
    }
  }
  return folders;
}
