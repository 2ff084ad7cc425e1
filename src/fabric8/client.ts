import type { DslSettings } from "../config/dsl.ts";
import type { MavenSettings } from "../config/maven.ts";
import type { Investigation } from "../diff/change.ts";
import { UserError } from "../errors.ts";
import type { ClientUpdate } from "./client-update.ts";
import type { JavaNames } from "./java-names.ts";

export interface ClientSettings {
  dsl: DslSettings | false;
  maven: MavenSettings | false;
}

/** A Fabric8-style client, as it was before the upgrade. */
export interface Client {
  javaNames?: JavaNames;
  /** For when the pin has moved and the spec is saved, before the generator runs. */
  prepareGenerator(schemas: { previous?: string; current?: string }): Promise<ClientUpdate>;
  /** For when the generator has run. */
  update(): Promise<ClientUpdate>;
}

export async function surveyClient(
  _root: string,
  _settings: ClientSettings,
  _investigation: Investigation,
): Promise<Client> {
  throw new UserError('"dsl" and "maven" are not available in this build.');
}
