import type { Use } from "../model/affected.ts";
import { codeList, replacementCell, subjectOf } from "./investigation/cells.ts";
import { transition } from "./investigation/constraints.ts";
import type { Markup } from "./investigation/table.ts";

const VALUES_SHOWN = 6;

/** A clause that says what happened to the kind, field or package that the files use. */
export function describeUse({ change, through, goPackage = "" }: Use, markup: Markup): string {
  const { code, strong } = markup;
  if (through === "goPackage") return `The Go package ${code(goPackage)} is deleted`;
  if (through === "goType") return `The Go type ${code(change.name)} is deleted from ${code(goPackage)}`;
  const what =
    through === "apiVersion" ? `${code(change.apiVersion ?? "")} is no longer served` : fateOf(change, markup);
  return change.severity === "breaking" ? `${what} (${strong("breaking")})` : what;
}

function fateOf(change: Use["change"], markup: Markup): string {
  const { code } = markup;
  const { type, apiVersion, field, rule = "", removed, removedIn } = change;
  const subject = code(subjectOf(change)) + (field === undefined && apiVersion ? ` in ${code(apiVersion)}` : "");
  const values = transition(change, markup);
  switch (type) {
    case "resource-removed":
      return `${subject} is no longer served`;
    case "deprecated":
      return `${subject} is deprecated${removedIn ? `, and due to go in ${markup.prose(`v${removedIn}`)}` : ""}`;
    case "field-removed":
      return `${subject} is removed`;
    case "field-added":
      return `${subject} is new, and ${change.required ? "required" : "has rules of its own"}`;
    case "field-required":
      return `${subject} is now required`;
    case "default-changed":
      return `${subject} changes its default, ${values}, so an object without it is refused`;
    case "enum-changed":
      return `${subject} no longer takes ${codeList(removed, markup, VALUES_SHOWN)}`;
    case "enum-added":
      return `${subject} now takes only listed values`;
    case "validation-changed":
      if (change.prunes) return `${subject} now prunes unknown fields`;
      return `${subject} changes its ${code(rule)}: ${values}`;
    default:
      return `${subject} changes its ${type === "scope-changed" ? "scope" : "type"}: ${values}`;
  }
}

export function insteadOf({ change, through }: Use, markup: Markup): string {
  const { replacement, apiVersion = "", name, added } = change;
  if (added) return codeList(added, markup, VALUES_SHOWN);
  // A use of a whole apiVersion or Go package names no kind, so only the replacement's apiVersion is shown.
  const [successor] = replacement?.split(" ") ?? [];
  if (successor && (through === "apiVersion" || through === "goPackage")) return markup.code(successor);
  return replacementCell(replacement, apiVersion, name, markup);
}
