import type { ClientEditor } from "../editor.ts";
import type { ClientSettings } from "./client.ts";

export function fabric8Editor(settings: ClientSettings): ClientEditor {
  return {
    tasks: settings.dsl ? [{ id: "dsl", title: "Update the client DSL" }] : [],
    // Imported late, since each import starts the Java parser.
    inspect: async (root, investigation) => (await import("./client.ts")).inspectClient(root, settings, investigation),
    inspectBeforeSchema: async (root) => (await import("./other-model.ts")).inspectOtherModel(root),
  };
}
