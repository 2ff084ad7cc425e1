/** What has left the client's API, and so breaks the code of its users. */
export interface Removals {
  /** By qualified name. A builder goes with its class, and is not listed. */
  removedClasses: string[];
  /** DSL methods, as callers write them: `client.batch().v1beta1().cronjobs()`. */
  removedMethods: string[];
  changedFields: ChangedField[];
}

/** A field or enum constant of a class that stays. It has a new type or, without `newType`, is gone. */
export interface ChangedField {
  className: string;
  name: string;
  oldType?: string;
  newType?: string;
}
