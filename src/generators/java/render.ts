import type { JavaStep } from "../../config/java-step.ts";
import type { ApiModel } from "../../model/api.ts";
import { BASE_CLASS, renderBaseClass } from "./base-class.ts";
import { ClassFile } from "./class-file.ts";
import { nameClasses } from "./class-names.ts";
import { findExistingClasses } from "./existing-classes.ts";
import type { JavaApi } from "./java-api.ts";
import { JACKSON_DATABIND } from "./libraries.ts";
import { withNestedTypes } from "./nested-types.ts";
import { renderObjectClass } from "./object-class.ts";
import { selectTypes } from "./selection.ts";
import { alternativesOf, renderUnionClass } from "./unions.ts";

/** The source of every class, by qualified name. Each name in `before` keeps its meaning. */
export function renderClasses(release: ApiModel, options: JavaStep, before: JavaApi = new Map()): Map<string, string> {
  const spec = withNestedTypes(release.spec);
  const model = { ...release, spec };
  const types = selectTypes(model, options.groups);
  const existing = findExistingClasses(types, spec, options.package, before);
  const classNames = nameClasses(types, spec, options.package, existing);
  const generated = new Set(classNames.values());
  const baseClass = `${options.package}.${BASE_CLASS}`;
  const shared = { model, classNames, baseClass, databind: JACKSON_DATABIND[options.fabric8] };

  const sources = new Map([[baseClass, renderBaseClass(options.package)]]);
  for (const type of types) {
    const className = classNames.get(type.key) ?? "";
    const context = { ...shared, file: new ClassFile(className, generated) };
    const union = alternativesOf(type, spec);
    sources.set(
      className,
      union ? renderUnionClass(type, union, context) : renderObjectClass(type, context, before.get(className)),
    );
  }
  return sources;
}
