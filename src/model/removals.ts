/** What has left the client's API, and so breaks the code of its users. */
export interface Removals {
  /** Classes that are really gone, by qualified name. */
  removedClasses: string[];
  /** Entry points that are really gone, as callers write them: `client.batch().v1beta1().cronjobs()`. */
  removedMethods: string[];
  changedFields: ChangedField[];
}

/** A field that has a new type or, without `newType`, is gone. */
export interface ChangedField {
  className: string;
  name: string;
  oldType?: string;
  newType?: string;
}
