import type { Resource } from "../../../model/api.ts";
import type { Code } from "../java/imports.ts";
import { simpleName } from "../java/names.ts";
import { indent } from "../java/syntax.ts";

const CLIENT = "io.fabric8.kubernetes.client";

/** The line width of Fabric8's formatter. */
const COLUMNS = 128;

/** A method as the interface declares it, and as the classes implement it. */
export interface DslMethod {
  name: string;
  declaration: Code;
  implementation: Code;
  delegation: Code;
}

export interface Endpoint {
  resource: Resource;
  className: string;
  name: string;
}

export function isCreateOnly({ verbs }: Resource): boolean {
  return verbs.every((verb) => verb === "create");
}

export function entryPointMethod({ resource, className, name }: Endpoint, { onRoot }: { onRoot: boolean }): DslMethod {
  const isNamespaced = resource.scope === "Namespaced";
  const summary = `${resource.apiVersion} ${resource.kind}`;
  if (isCreateOnly(resource)) {
    const operation = `${CLIENT}.dsl.${isNamespaced ? "NamespacedInOutCreateable" : "InOutCreateable"}`;
    const handler = isNamespaced ? "getNamespacedHasMetadataCreateOnlyOperation" : "getNonListingOperation";
    return method(name, {
      summary,
      returned: (type) => `{@link ${type(operation)}} for ${resource.kind}`,
      returnType: (type) => `${type(operation)}<${type(className)}, ${type(className)}>`,
      body: (type) =>
        `return ${onRoot ? "" : "getClient()."}adapt(${type(`${CLIENT}.impl.BaseClient`)}.class).getHandlers()
    .${handler}(${type(className)}.class, this);`,
    });
  }
  const operation = `${CLIENT}.dsl.${isNamespaced ? "MixedOperation" : "NonNamespaceOperation"}`;
  const list = `${className}List`;
  return method(name, {
    summary,
    returned: (type) => `{@link ${type(operation)}} for ${resource.kind}`,
    returnType: (type) =>
      `${type(operation)}<${type(className)}, ${type(list)}, ${type(`${CLIENT}.dsl.Resource`)}<${type(className)}>>`,
    body: (type) => wrap(2, `return resources(${type(className)}.class,`, `${type(list)}.class);`),
  });
}

/** The qualified names of a DSL interface and of the class that implements it. */
export interface Adapter {
  dsl: string;
  implementation: string;
}

export function accessorMethod(name: string, { dsl, implementation }: Adapter, serves: string): DslMethod {
  return method(name, {
    summary: `the resources of ${serves}`,
    returned: (type) => `{@link ${type(dsl)}}`,
    returnType: (type) => type(dsl),
    body: (type) => `return adapt(${type(implementation)}.class);`,
  });
}

function method(name: string, parts: { summary: string; returned: Code; returnType: Code; body: Code }): DslMethod {
  const { summary, returned, returnType, body } = parts;
  const override =
    (statement: Code): Code =>
    (type) =>
      `@Override\npublic ${returnType(type)} ${name}() {\n${indent(statement(type))}\n}`;
  return {
    name,
    declaration: (type) => `/**
 * API entrypoint for ${summary}
 *
 * @return ${returned(type)}
 */
${returnType(type)} ${name}();`,
    implementation: override(body),
    delegation: override(() => `return getClient().${name}();`),
  };
}

export function emptyInterface({ dsl }: Adapter): Code {
  return (type) => `public interface ${simpleName(dsl)} extends ${type(`${CLIENT}.Client`)} {\n}`;
}

export function emptyImplementation({ dsl, implementation }: Adapter, { isPublic }: { isPublic: boolean }): Code {
  const name = simpleName(implementation);
  return (type) => {
    const extending = wrap(
      0,
      `${isPublic ? "public " : ""}class ${name}`,
      `extends ${type(`${CLIENT}.extension.ClientAdapter`)}<${name}>`,
    );
    return `${wrap(0, extending, `implements ${type(dsl)} {`)}
  @Override
  public ${name} newInstance() {
    return new ${name}();
  }
}`;
  };
}

export function registration(callee: string, { dsl, implementation }: Adapter): Code {
  return (type) => wrap(2, `${callee}(${type(dsl)}.class,`, `new ${type(implementation)}());`);
}

/** Joins the two parts on one line if that fits at this depth of indentation, and otherwise on two. */
function wrap(depth: number, start: string, rest: string): string {
  const line = `${start} ${rest}`;
  return 2 * depth + line.length <= COLUMNS ? line : `${start}\n    ${rest}`;
}
