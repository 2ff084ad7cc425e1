import { lineEndingOf } from "../../../files.ts";
import type { Span } from "../../../syntax/span.ts";
import { type Code, withImports, withoutOrphanedImports } from "./imports.ts";
import { type ClassExists, JavaFile } from "./java-file.ts";
import { isQualified } from "./names.ts";
import type { SourceTree } from "./source-tree.ts";
import { type CodeStyle, indent, indentationAt, insertAt, removeSpan, restyle } from "./syntax.ts";

/** An edit that is not safe to make. The message completes "… because". */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly file: string,
  ) {
    super(reason);
  }
}

/** Edits that touch only the lines they must, and follow each file's indentation and line endings. */
export class JavaEditor {
  constructor(
    readonly tree: SourceTree,
    private readonly exists: ClassExists,
    /** Shows how to indent in a file that has no method yet. */
    private readonly example: JavaFile,
  ) {}

  /** Adds a method after the last of its siblings, or first in the type when it has none. */
  addMethod(path: string, code: Code, siblings: string[]): void {
    const file = this.#sound(path);
    const { text, outline } = file;
    const previous = outline.methods.findLast(({ name, hasParameters }) => siblings.includes(name) && !hasParameters);
    const style = this.#styleOf(file);
    this.#insert(file, code, (method) => {
      const indented = indent(method);
      if (previous) return insertAt(text, previous.span.end, restyle(`\n\n${indented}`, style));
      const inside = text.slice(outline.body.start + 1, outline.body.end - 1);
      const needsGap = inside === "" || /^[ \t\r]*\n[ \t]*\S/.test(inside);
      return insertAt(text, outline.body.start + 1, restyle(`\n${indented}${needsGap ? "\n" : ""}`, style));
    });
  }

  /** Adds a statement on the line after `previous`, with the same indentation. */
  addStatement(path: string, code: Code, previous: Span): void {
    const file = this.#sound(path);
    const style = this.#styleOf(file);
    const lineStart = style.newline + indentationAt(file.text, previous.start);
    this.#insert(file, code, (statement) =>
      insertAt(file.text, previous.end, restyle(`\n${statement}`, { ...style, newline: lineStart })),
    );
  }

  /** Removes the overload without parameters, where the file has one. */
  removeMethod(path: string, name: string): void {
    const method = this.#sound(path).method(name);
    if (method) this.remove(path, method.span);
  }

  remove(path: string, span: Span): void {
    const file = this.#sound(path);
    this.tree.write(withoutOrphanedImports(file, new JavaFile(path, removeSpan(file.text, span)), this.exists));
  }

  /**
   * Copies a method or statement back from an earlier version of its file. `neighbours` are the other methods or
   * statements of that version. The copy goes beside the nearest of them that still exists.
   */
  restore(earlier: JavaFile, span: Span, neighbours: Span[]): void {
    const file = this.#sound(earlier.path);
    const textOf = ({ start, end }: Span) => earlier.text.slice(start, end);
    const kept = neighbours.filter((neighbour) => file.text.includes(textOf(neighbour)));
    const previous = kept.findLast(({ end }) => end <= span.start);
    const next = kept.find(({ start }) => start >= span.end);
    const gapBefore = ({ start }: Span) => earlier.text.slice(earlier.text.slice(0, start).trimEnd().length, start);
    const classes = earlier.usages.types
      .filter(({ name, offset }) => span.start <= offset && offset < span.end && !isQualified(name))
      .flatMap(({ name }) => earlier.resolve(name, this.exists) ?? []);
    const code: Code = (type) => {
      for (const className of classes) type(className);
      return textOf(span);
    };
    this.#insert(file, code, (copy) => {
      if (!previous && next) return insertAt(file.text, file.text.indexOf(textOf(next)), copy + gapBefore(next));
      const offset = previous
        ? file.text.indexOf(textOf(previous)) + textOf(previous).length
        : file.outline.body.start + 1;
      return insertAt(file.text, offset, gapBefore(span) + copy);
    });
  }

  /** Creates a file with the licence header and layout of `model`. */
  create(path: string, packageName: string, code: Code, model: JavaFile): void {
    // Names that differ only in case are one file on macOS and Windows.
    const taken = this.tree.paths.find((existing) => existing.toLowerCase() === path.toLowerCase());
    if (taken) throw new Refusal("a file of that name exists", taken);
    const style = this.#styleOf(model);
    const start = `${headerOf(model)}package ${packageName};`;
    this.#insert(new JavaFile(path, start), code, (type) => start + restyle(`\n\n${type}\n`, style));
  }

  delete(path: string): void {
    this.#sound(path);
    this.tree.delete(path);
  }

  #insert(file: JavaFile, code: Code, place: (code: string) => string): void {
    const edited = withImports(file, code, this.exists, place);
    if (edited.defect) throw new Refusal("the result would not be valid Java", file.path);
    this.tree.write(edited);
  }

  #sound(path: string): JavaFile {
    return requireSound(this.tree.file(path));
  }

  #styleOf(file: JavaFile): CodeStyle {
    return {
      newline: lineEndingOf(file.text),
      indentation: indentationOf(file) || indentationOf(this.example) || "  ",
    };
  }
}

export function requireSound(file: JavaFile): JavaFile {
  if (file.defect) throw new Refusal(`this file ${file.defect.reason}`, file.path);
  return file;
}

/** The comments above the package declaration. */
export function headerOf({ text, outline }: JavaFile): string {
  return text.slice(0, outline.packageSpan.start).replace(/^\ufeff/, "");
}

function indentationOf({ text, outline }: JavaFile): string | undefined {
  const [first] = outline.methods;
  return first && indentationAt(text, first.span.start);
}
