import type { JavaStep } from "../../config/java-step.ts";

export const FABRIC8_MODEL = "io.fabric8.kubernetes.api.model";
export const FABRIC8_ANNOTATIONS = "io.fabric8.kubernetes.model.annotation";
export const JACKSON_ANNOTATIONS = "com.fasterxml.jackson.annotation";

/** The databind package by Fabric8 major. Fabric8 8 uses Jackson 3, which renamed all packages but the annotations'. */
export const JACKSON_DATABIND: Record<JavaStep["fabric8"], string> = {
  7: "com.fasterxml.jackson.databind",
  8: "tools.jackson.databind",
};

export const OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
export const LIST_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta";

/** Definitions that use an existing class, because Fabric8's interfaces require that class or they are not objects. */
export const PROVIDED_CLASSES = new Map([
  [OBJECT_META, `${FABRIC8_MODEL}.ObjectMeta`],
  [LIST_META, `${FABRIC8_MODEL}.ListMeta`],
  ["io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime", `${FABRIC8_MODEL}.MicroTime`],
  ["io.k8s.apimachinery.pkg.api.resource.Quantity", `${FABRIC8_MODEL}.Quantity`],
  ["io.k8s.apimachinery.pkg.runtime.RawExtension", "java.lang.Object"],
]);
