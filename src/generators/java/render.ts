import type { JavaStep } from "../../config/java-step.ts";
import { UserError } from "../../errors.ts";
import type { ApiModel, TypeDefinition } from "../../model/api.ts";
import { BASE_CLASS, renderBaseClass } from "./base-class.ts";
import { ClassFile } from "./class-file.ts";
import { relativeClassName } from "./java-type.ts";
import { JACKSON_DATABIND } from "./libraries.ts";
import { withNestedTypes } from "./nested-types.ts";
import { renderObjectClass } from "./object-class.ts";
import { selectTypes } from "./selection.ts";
import { alternativesOf, renderUnionClass } from "./unions.ts";

/** The source of every class, by qualified name. */
export function renderClasses(release: ApiModel, options: JavaStep): Map<string, string> {
  const model = { ...release, spec: withNestedTypes(release.spec) };
  const classes = nameClasses(selectTypes(model, options.groups), options.package);
  const generated = new Set(classes.keys());
  const shared = {
    model,
    classNames: new Map([...classes].map(([className, type]) => [type.key, className])),
    baseClass: `${options.package}.${BASE_CLASS}`,
    databind: JACKSON_DATABIND[options.fabric8],
  };
  const sources = new Map([[shared.baseClass, renderBaseClass(options.package)]]);
  for (const [className, type] of classes) {
    const context = { ...shared, file: new ClassFile(className, generated) };
    const union = alternativesOf(type, model.spec);
    sources.set(className, union ? renderUnionClass(type, union, context) : renderObjectClass(type, context));
  }
  return sources;
}

function nameClasses(types: TypeDefinition[], packageName: string): Map<string, TypeDefinition> {
  const classes = new Map<string, TypeDefinition>();
  for (const type of types) {
    const className = `${packageName}.${relativeClassName(type.key)}`;
    const rival = classes.get(className);
    if (rival) {
      throw new UserError(
        `"${rival.key}" and "${type.key}" would both become ${className}. Give their groups separate java steps.`,
      );
    }
    classes.set(className, type);
  }
  return classes;
}
