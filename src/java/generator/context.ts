import type { ApiModel } from "../../api/model.ts";
import type { ClassFile } from "./class-file.ts";

/** What is known while one class is written. */
export interface Context {
  model: ApiModel;
  file: ClassFile;
  /** The qualified name of each generated class, by definition key. */
  classNames: ReadonlyMap<string, string>;
  /** The qualified name of the generated superclass. */
  baseClass: string;
  /** The package of Jackson's databind module. */
  databind: string;
}
