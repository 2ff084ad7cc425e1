/** The parts of the client's API that an upgrade removes, which breaks code that uses them. */
export interface Removals {
  /** Qualified class names. A builder is removed with its class, and is not listed. */
  removedClasses: string[];
  /** DSL methods, as callers write them: `client.batch().v1beta1().cronjobs()`. */
  removedMethods: string[];
  changedFields: ChangedField[];
}

/** A field or enum constant whose class remains. It was retyped if `newType` is set, and otherwise removed. */
export interface ChangedField {
  className: string;
  name: string;
  oldType?: string;
  newType?: string;
}
