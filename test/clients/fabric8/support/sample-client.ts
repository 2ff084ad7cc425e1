export const HEADER = "/*\n * Copyright (C) The Sample Authors\n *\n * Licensed to all.\n */\n";

export const API = "api/src/main/java/org/sample/client";
export const IMPL = "impl/src/main/java/org/sample/client/impl";
export const TESTS = "tests/src/test/java/org/sample/client/mock";
export const FIXTURES = "tests/src/test/resources";

const LIBRARY = {
  Client: "",
  ClientAdapter: "extension.",
  InOutCreateable: "dsl.",
  MixedOperation: "dsl.",
  NonNamespaceOperation: "dsl.",
  Resource: "dsl.",
};

/** A file with the header, its package, and sorted imports: those given, and the library classes that it names. */
export function java(folder, imports, code) {
  const name = /(?:class|interface) (\w+)/.exec(code)[1];
  const library = Object.entries(LIBRARY)
    .filter(([type]) => new RegExp(`\\b${type}\\b`).test(code))
    .map(([type, subpackage]) => `io.fabric8.kubernetes.client.${subpackage}${type}`);
  const lines = [...library, ...imports.map((type) => `org.sample.${type}`)].sort().map((type) => `import ${type};\n`);
  const packageName = folder.split("/java/")[1].replaceAll("/", ".");
  return { [`${folder}/${name}.java`]: `${HEADER}package ${packageName};\n\n${lines.join("")}\n${code}\n` };
}

const withList = (type) => [`model.${type}`, `model.${type}List`];
const namespaced = (kind, name) => `MixedOperation<${kind}, ${kind}List, Resource<${kind}>> ${name}()`;
const cluster = (kind, name) => `NonNamespaceOperation<${kind}, ${kind}List, Resource<${kind}>> ${name}()`;
const override = (signature, value) => `  @Override\n  public ${signature} {\n    return ${value};\n  }`;

/** An interface and its class. A method is its signature and the expression that implements it. */
function link(folder, name, implementation, imports, methods) {
  const dsl = `${folder.split("/org/sample/")[1].replaceAll("/", ".")}.${name}`;
  const foreign = imports.filter((type) => type.replace(/\.\w+$/, "") !== dsl.replace(/\.\w+$/, ""));
  const bodies = [...methods, [`${implementation} newInstance()`, `new ${implementation}()`]];
  return {
    ...java(
      folder,
      foreign,
      `public interface ${name} extends Client {\n${methods.map(([signature]) => `  ${signature};`).join("\n\n")}\n}`,
    ),
    ...java(
      IMPL,
      [...imports, dsl],
      `public class ${implementation} extends ClientAdapter<${implementation}>
    implements ${name} {\n${bodies.map(([signature, value]) => override(signature, value)).join("\n\n")}\n}`,
    ),
  };
}

const DSL = `${API}/dsl`;
const listed = (signature, kind) => [signature, `resources(${kind}.class, ${kind}List.class)`];
const accessor = (type, name, implementation) => [`${type} ${name}()`, `adapt(${implementation}.class)`];
const review = (kind, name) => [`InOutCreateable<${kind}, ${kind}> ${name}()`, `createOnly(${kind}.class)`];

const ROOT_METHODS = [
  accessor("V1APIGroupDSL", "v1", "V1APIGroupClient"),
  accessor("AppsAPIGroupDSL", "apps", "AppsAPIGroupClient"),
  accessor("AuthenticationAPIGroupDSL", "authentication", "AuthenticationAPIGroupClient"),
  accessor("DeviceAPIGroupDSL", "devices", "DeviceAPIGroupClient"),
  accessor("StorageAPIGroupDSL", "storage", "StorageAPIGroupClient"),
  listed(namespaced("Pod", "pods"), "Pod"),
  listed(namespaced("Lease", "leases"), "Lease"),
];
const ROOT_IMPORTS = [
  ...["V1", "Apps", "Authentication", "Device", "Storage"].map((stem) => `client.dsl.${stem}APIGroupDSL`),
  ...withList("Pod"),
  ...withList("coordination.v1.Lease"),
];

/**
 * A small client with the irregularities of the real one: interfaces in two packages, odd casing, a class named unlike
 * its interface, a group under another name, a group without versions, resources on the root, a legacy shortcut,
 * a wildcard import, an adapter keyed by its class, a wrapped registration, and a GA resource with no entry point.
 */
export const CLIENT_FILES = {
  ...java(
    API,
    ROOT_IMPORTS,
    `public interface SampleClient extends Client {\n${ROOT_METHODS.map(([signature]) => `  ${signature};`).join("\n\n")}\n}`,
  ),
  ...java(
    API,
    ROOT_IMPORTS,
    `public class SampleClientAdapter extends ClientAdapter<SampleClientAdapter> implements SampleClient {
${ROOT_METHODS.map(([signature]) => override(signature, `getClient().${signature.split(" ").at(-1)}`)).join("\n\n")}\n}`,
  ),
  ...java(
    IMPL,
    [
      ...ROOT_IMPORTS,
      "client.SampleClient",
      "client.V1AuthenticationAPIGroupDSL",
      "client.dsl.V1Alpha2DeviceAPIGroupDSL",
      "client.dsl.V1Beta1AuthenticationAPIGroupDSL",
      "client.dsl.V1beta1StorageAPIGroupDSL",
    ],
    `public class SampleClientImpl implements SampleClient {
  void registerAdapters(Adapters adapters) {
    adapters.registerClient(V1APIGroupDSL.class, new V1APIGroupClient());
    adapters.registerClient(AuthenticationAPIGroupDSL.class, new AuthenticationAPIGroupClient());
    adapters.registerClient(V1AuthenticationAPIGroupDSL.class, new V1AuthenticationAPIGroupClient());
    adapters.registerClient(V1Beta1AuthenticationAPIGroupDSL.class,
        new V1Beta1AuthenticationAPIGroupClient());
    adapters.registerClient(DeviceAPIGroupDSL.class, new DeviceAPIGroupClient());
    adapters.registerClient(V1Alpha2DeviceAPIGroupDSL.class, new V1Alpha2DevicesAPIGroupClient());
    adapters.registerClient(StorageAPIGroupDSL.class, new StorageAPIGroupClient());
    adapters.registerClient(V1StorageAPIGroupClient.class, new V1StorageAPIGroupClient());
    adapters.registerClient(V1beta1StorageAPIGroupDSL.class, new V1beta1StorageAPIGroupClient());
    adapters.registerClient(AppsAPIGroupDSL.class, new AppsAPIGroupClient());
  }

${ROOT_METHODS.map(([signature, value]) => override(signature, value)).join("\n\n")}\n}`,
  ),
  ...link(DSL, "V1APIGroupDSL", "V1APIGroupClient", withList("PodTemplate"), [
    listed(namespaced("PodTemplate", "podTemplates"), "PodTemplate"),
  ]),
  ...link(DSL, "AppsAPIGroupDSL", "AppsAPIGroupClient", withList("apps.Deployment"), [
    listed(namespaced("Deployment", "deployments"), "Deployment"),
  ]),
  ...link(
    DSL,
    "AuthenticationAPIGroupDSL",
    "AuthenticationAPIGroupClient",
    ["client.V1AuthenticationAPIGroupDSL", "client.dsl.V1Beta1AuthenticationAPIGroupDSL"],
    [
      accessor("V1AuthenticationAPIGroupDSL", "v1", "V1AuthenticationAPIGroupClient"),
      accessor("V1Beta1AuthenticationAPIGroupDSL", "v1beta1", "V1Beta1AuthenticationAPIGroupClient"),
    ],
  ),
  ...link(
    API,
    "V1AuthenticationAPIGroupDSL",
    "V1AuthenticationAPIGroupClient",
    ["model.authentication.v1.TokenReview"],
    [review("TokenReview", "tokenReviews")],
  ),
  ...link(
    DSL,
    "V1Beta1AuthenticationAPIGroupDSL",
    "V1Beta1AuthenticationAPIGroupClient",
    ["model.authentication.v1beta1.SelfSubjectReview"],
    [review("SelfSubjectReview", "selfSubjectReview")],
  ),
  ...link(
    DSL,
    "DeviceAPIGroupDSL",
    "DeviceAPIGroupClient",
    ["client.dsl.V1Alpha2DeviceAPIGroupDSL"],
    [accessor("V1Alpha2DeviceAPIGroupDSL", "v1alpha2", "V1Alpha2DevicesAPIGroupClient")],
  ),
  ...link(
    DSL,
    "V1Alpha2DeviceAPIGroupDSL",
    "V1Alpha2DevicesAPIGroupClient",
    ["model.resource.v1alpha2.*"],
    [listed(namespaced("ResourceClaim", "resourcesClaims"), "ResourceClaim")],
  ),
  ...link(
    DSL,
    "StorageAPIGroupDSL",
    "StorageAPIGroupClient",
    [
      "client.dsl.V1StorageAPIGroupDSL",
      "client.dsl.V1beta1StorageAPIGroupDSL",
      ...withList("storage.v1beta1.CSIDriver"),
    ],
    [
      listed(cluster("CSIDriver", "csiDrivers"), "CSIDriver"),
      accessor("V1StorageAPIGroupDSL", "v1", "V1StorageAPIGroupClient"),
      accessor("V1beta1StorageAPIGroupDSL", "v1beta1", "V1beta1StorageAPIGroupClient"),
    ],
  ),
  ...link(DSL, "V1StorageAPIGroupDSL", "V1StorageAPIGroupClient", withList("storage.StorageClass"), [
    listed(cluster("StorageClass", "storageClasses"), "StorageClass"),
  ]),
  ...link(
    DSL,
    "V1beta1StorageAPIGroupDSL",
    "V1beta1StorageAPIGroupClient",
    ["model.storage.v1beta1.*"],
    [listed(cluster("CSIDriver", "csiDrivers"), "CSIDriver"), listed(cluster("CSINode", "csiNodes"), "CSINode")],
  ),
  // Another product's client inherits from the root, and has an interface of the same simple name as one of ours.
  ...java(
    "shift/src/main/java/org/sample/shift",
    ["client.SampleClient"],
    "public interface ShiftClient extends SampleClient {\n  Object project();\n}",
  ),
  ...java("shift/src/main/java/org/sample/shift", [], "public interface V1StorageAPIGroupDSL extends Client {\n}"),
  ...java("shift/src/main/java/org/sample/shift", [], "public class ShiftStorage implements V1StorageAPIGroupDSL {\n}"),
};
