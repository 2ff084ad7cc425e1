/** How the spec's definitions appear in a Java client. Keys are definition keys; undefined means "no class". */
export interface JavaNames {
  /** The Maven module that generates the class, such as kubernetes-model-core. */
  module(key: string): string | undefined;
  /** The qualified class name. */
  className(key: string): string | undefined;
  /** Whether a definition that has left the spec keeps its class, from an older schema. */
  stays(key: string): boolean;
  /** A field as the newer release declares it, or the older one if it is gone: `List<String> matchLabelKeys`. */
  field(key: string, jsonName: string): string | undefined;
}
