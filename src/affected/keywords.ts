import { isIP, isIPv4, isIPv6 } from "node:net";
import { Ajv, type ValidateFunction } from "ajv";
import { RE2JS } from "re2js";
import type { Keywords } from "../model/api.ts";
import { onceForEach } from "../model/once.ts";
import { isObject, jsonText } from "../syntax/json.ts";

/** CRD patterns are written for Go's RE2. JavaScript's engine reads some differently, and can hang on others. */
function goRegExp(pattern: string) {
  const compiled = RE2JS.compile(pattern);
  return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** The most common formats that an API server checks. Other formats accept any value. */
const FORMATS = {
  int32: { type: "number" as const, validate: (value: number) => value >= -(2 ** 31) && value < 2 ** 31 },
  byte: (text: string) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
  cidr: (text: string) => isIP(/^(.*)\/\d{1,3}$/.exec(text)?.[1] ?? "") > 0,
  date: isDate,
  "date-time": (text: string) =>
    isDate(text.slice(0, 10)) && /^.{10}T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/i.test(text),
  duration: /^0$|\d\s*[a-zµ]/i,
  email: /.@./,
  hostname: /^[\p{L}\p{S}\d][\p{L}\p{S}\d.-]{0,254}$/u,
  ipv4: isIPv4,
  ipv6: isIPv6,
  "k8s-long-name": /^(?=.{1,253}$)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/,
  "k8s-short-name": /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/,
  uri: (text: string) => text.startsWith("/") || URL.canParse(text),
  uuid: /^[\da-f]{8}(?:-?[\da-f]{4}){4}[\da-f]{8}$/i,
};

const ajv = new Ajv({
  allErrors: true,
  code: { regExp: Object.assign(goRegExp, { code: "goRegExp" }) },
  formats: FORMATS,
  logger: false,
  meta: false,
  multipleOfPrecision: 9,
  ownProperties: true,
  strict: false,
  validateSchema: false,
});

/** OpenAPI 3.0 marks an exclusive bound with a flag, and JSON Schema gives it a keyword of its own. */
function asJsonSchema(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const schema = { ...value };
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof schema[flag] === "boolean") schema[flag] = schema[flag] ? schema[bound] : undefined;
  }
  return schema;
}

const validatorOf = onceForEach((json): ValidateFunction => {
  try {
    return ajv.compile(JSON.parse(json, asJsonSchema));
  } catch {
    // An API server would reject this invalid schema, so it is treated as accepting any value.
    return ajv.compile({});
  }
});

const JSON_SCHEMA =
  /^(?:(?:min|max)(?:imum|Length|Items|Properties)|exclusiveM(?:in|ax)imum|multipleOf|pattern|format|enum|required|(?:all|any|one)Of|not)$/;

/** The keywords that the value breaks, CEL rules aside. */
export function brokenKeywords(value: unknown, keywords: Keywords): string[] {
  const schema = Object.fromEntries(Object.entries(keywords).filter(([keyword]) => JSON_SCHEMA.test(keyword)));
  const validate = validatorOf(JSON.stringify(schema));
  const errors = validate(value) ? [] : (validate.errors ?? []);
  const broken = errors.map(({ schemaPath }) => schemaPath.split("/")[1] ?? "");
  return [...new Set(Array.isArray(value) ? [...broken, ...brokenByRepeats(value, keywords)] : broken)];
}

/** Checks that list items are unique. ajv's own check takes quadratic time. */
function brokenByRepeats(items: unknown[], keywords: Keywords): string[] {
  const { uniqueItems, "x-kubernetes-list-type": listType, "x-kubernetes-list-map-keys": keys } = keywords;
  const isMap = listType === "map" && Array.isArray(keys);
  if (!isMap && listType !== "set" && uniqueItems !== true) return [];
  const identities = items.map((item) => jsonText(isMap ? keys.map((key) => Object(item)[key]) : item));
  if (new Set(identities).size === items.length) return [];
  return [uniqueItems === true ? "uniqueItems" : "x-kubernetes-list-type"];
}
