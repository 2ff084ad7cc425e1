import type { Change } from "../../model/change.ts";
import { replacementCell } from "./cells.ts";
import { describeRule, transition } from "./constraints.ts";
import { describeEnum } from "./enums.ts";
import { fateOfField } from "./gates.ts";
import { requestsOf } from "./operations.ts";
import { fateOf } from "./resources.ts";
import type { Markup } from "./table.ts";

/** Describes a change in a few words. It covers every type, since the configuration can make any type breaking. */
export function whatHappened(change: Change, markup: Markup): string {
  const { type, name, apiVersion = "", before = "", after = "" } = change;
  const withDefault = change.hasDefault ? ", with a default" : "";
  switch (type) {
    case "resource-removed": {
      const instead = replacementCell(change.replacement, apiVersion, name, markup);
      return instead ? `${fateOf(change)}; use ${instead}` : fateOf(change);
    }
    case "field-removed":
      return fateOfField(change, markup);
    case "field-retyped":
      return `retyped: ${markup.code(before)} → ${markup.code(after)}`;
    case "field-required":
      return `now required${withDefault}`;
    case "field-optional":
      return "now optional";
    case "field-added":
      return change.required ? `new and required${withDefault}` : "newly declared";
    case "enum-added":
    case "enum-changed":
    case "enum-removed":
      return describeEnum(change, markup);
    case "validation-changed":
      return describeRule(change, markup);
    case "parameter-added":
    case "parameter-removed":
      return `query ${type.replace("-", " ")}, on ${requestsOf(change, markup)}`;
    case "scope-changed":
    case "storage-changed":
    case "default-changed":
    case "maturity-changed":
    case "gate-changed":
      return `${type.replace("-changed", "")}: ${transition(change, markup)}`;
    default:
      return type.replace("-", " ");
  }
}
