import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  listOf,
  ownPinOf
} from "./chunk-BJ23A3JL.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  globSync,
  isDynamicPattern
} from "./chunk-AKUSL5ES.js";
import {
  lineAt,
  lineEndingOf,
  resolveInside
} from "./chunk-R2JLCIGH.js";
import {
  UserError,
  VERSION_PATTERN,
  compareVersions,
  hasCode,
  isMissingFile,
  isNewer,
  isPrerelease,
  majorOf,
  messageOf,
  minorOf
} from "./chunk-3DP2W6BD.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/pins/files.ts
var { readFileSync } = require("node:fs");
function pinFilesIn(root) {
  return {
    read(file) {
      try {
        return readFileSync(resolveInside(root, file));
      } catch (error) {
        if (isMissingFile(error)) return void 0;
        if (hasCode(error, "EISDIR")) throw new UserError(`"${file}" is a folder, not a file.`);
        throw error;
      }
    },
    glob: (pattern) => globSync(pattern, {
      cwd: root,
      dot: true,
      expandDirectories: false,
      followSymbolicLinks: false,
      ignore: ["**/.git/**", "**/node_modules/**"]
    }).sort()
  };
}
function asText(bytes) {
  return bytes.toString("latin1");
}
function asBytes(text) {
  return Buffer.from(text, "latin1");
}

// src/pins/pattern.ts
var NUMBER = String.raw`\d+`;
var PATTERNS = {
  version: VERSION_PATTERN,
  minor: String.raw`\d+\.\d+`,
  major: NUMBER,
  minorNumber: NUMBER,
  patch: String.raw`\d+(?:-(?:alpha|beta|rc)\.\d+)?`,
  own: String.raw`\d+(?:\.\d+){0,3}`
};
var PLACEHOLDER = /\{(version|minor|minorNumber|(?<!\$\{)(?:major|patch|own|\*))\}/;
var NOT_AFTER_NUMBER = String.raw`(?<!\d\.?)`;
var NOT_BEFORE_NUMBER = String.raw`(?!\.?\d)`;
function findMatches(pattern, text) {
  const parts = pattern.replace(/^(\{\*\})+|(?<!\$)(\{\*\})+$/g, "").split(PLACEHOLDER);
  const names = parts.filter((part, index) => index % 2 && part !== "*");
  return [...text.matchAll(regExpOf(parts))].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    slots: names.map((name, index) => {
      const [start = 0, end = 0] = found.indices?.[index + 1] ?? [];
      return { name, start, end, text: text.slice(start, end) };
    })
  }));
}
function regExpOf(parts) {
  const isOpen = (text, beyond) => parts[text] === "" && (parts[beyond] ?? "*") === "*";
  const pieces = parts.map((part, index) => {
    if (index % 2 === 0) return literal(part);
    if (part === "*") return String.raw`[^\r\n]*?`;
    const before = isOpen(index - 1, index - 2) ? NOT_AFTER_NUMBER : "";
    const after = isOpen(index + 1, index + 2) ? NOT_BEFORE_NUMBER : "";
    return `${before}(${PATTERNS[part]})${after}`;
  });
  const start = /^\d/.test(parts[0] ?? "") ? String.raw`(?<!\d)` : "";
  const end = /\d$/.test(parts.at(-1) ?? "") ? String.raw`(?!\d)` : "";
  return new RegExp(start + pieces.join("") + end, "dg");
}
function literal(text) {
  return asText(Buffer.from(text)).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n");
}
function unknownPlaceholders(pattern) {
  return (pattern.match(/(?<!\$)\{\w+\}/g) ?? []).filter((word) => !PLACEHOLDER.test(word));
}
function slotText(match, name) {
  return match.slots.find((slot) => slot.name === name)?.text;
}
function majorIn(match) {
  return (slotText(match, "version") ?? slotText(match, "minor") ?? slotText(match, "major"))?.split(".")[0];
}
function versionIn(match, major) {
  const number = slotText(match, "minorNumber");
  const minor = slotText(match, "minor") ?? (number && `${majorIn(match) ?? major}.${number}`);
  const patch = slotText(match, "patch");
  const version = slotText(match, "version") ?? (minor && patch ? `${minor}.${patch}` : minor);
  return version?.replace(/(?<!\d)0+(?=\d)/g, "");
}
function agrees(match, { version, own }) {
  return match.slots.every(({ name, text }) => {
    if (name === "own") return !own || `${own}.`.startsWith(`${text}.`) || text.startsWith(`${own}.`);
    if (!version) return true;
    if (version !== minorOf(version)) return text === partOf(version, name);
    return name === "patch" || minorOf(text) === partOf(version, name);
  });
}
function rewrite(text, match, { version, own }, span = match) {
  let result = "";
  let position = span.start;
  for (const slot of match.slots) {
    const value = slot.name === "own" ? own && withPartsOf(slot.text, own) : version && partOf(version, slot.name);
    const fitted = slot.name === "patch" && /^\.\d/.test(text.slice(slot.end, slot.end + 2));
    result += text.slice(position, slot.start) + ((fitted ? value?.split("-")[0] : value) || slot.text);
    position = slot.end;
  }
  return result + text.slice(position, span.end);
}
function replaceSpan(text, { start, end }, replacement) {
  return text.slice(0, start) + replacement + text.slice(end);
}
function partOf(version, name) {
  const [major, minorNumber, ...patch] = version.split(".");
  return { version, minor: minorOf(version), major, minorNumber, patch: patch.join(".") }[name];
}
function withPartsOf(model, own) {
  if (model.startsWith(`${own}.`)) return model;
  const parts = own.split(".");
  return model.split(".").map((_, index) => parts[index] ?? "0").join(".");
}

// src/pins/layout.ts
var BYTE_ORDER_MARK = "\xEF\xBB\xBF";
var CONJUNCTION = /,? (?:and|or) /;
var TRAILING_COMMENT = /[ \t]+(?:#|\/\/).*$|[ \t]*$/;
function insertEntry(list, { of, values, anchor, side }) {
  const { text } = list;
  const [source, target] = [linesOf(list, of), linesOf(list, anchor)];
  if (!source || !target) {
    const [copy2, separator] = [rewrite(text, of, values), separatorAt(list, anchor)];
    if (side === "before") return insertAt(text, anchor.start, copy2 + separator);
    const [previous] = neighboursOf(list, anchor);
    const gap = previous ? text.slice(previous.end, anchor.start) : "";
    if (!previous || !CONJUNCTION.test(gap)) return insertAt(text, anchor.end, separator + copy2);
    return replaceSpan(
      text,
      { start: previous.end, end: anchor.end },
      separator + text.slice(anchor.start, anchor.end) + gap + copy2
    );
  }
  const copy = rewrite(text, of, values, source);
  const neighbour = text.slice(target.start, target.end);
  const commas = usesCommas(list, target);
  const pair = side === "after" ? [commas ? withComma(neighbour, true) : neighbour, commas ? withComma(copy, hasComma(neighbour)) : copy] : [commas ? withComma(copy, true) : copy, neighbour];
  return replaceSpan(text, target, pair.join(lineBreakAt(list, anchor, target)));
}
function removeEntry(list, entry) {
  const { text } = list;
  const lines = linesOf(list, entry);
  if (!lines) {
    const [previous, next] = neighboursOf(list, entry);
    const withNext = next && (!previous || onOneLine(text, entry, next) || !onOneLine(text, previous, entry));
    const span = withNext ? { start: entry.start, end: next.start } : { start: previous?.end ?? 0, end: entry.end };
    return replaceSpan(text, span, "");
  }
  const [above, below] = [text.slice(0, lines.start), text.slice(lines.end)];
  const [kept, breakAbove] = splitAt(above, above.search(/(?<![ \t\r\n])[ \t]*\r?\n[ \t\r\n]*$/));
  const isFirst = entry === list.entries[0];
  if (isFirst && below.trim() !== "") return above + below.replace(/^(?:[ \t]*\r?\n)+/, "");
  const endsList = usesCommas(list, lines) && !hasComma(text.slice(lines.start, lines.end));
  const ending = /^[ \t]*\r?\n/.exec(breakAbove)?.[0] ?? "";
  return (endsList ? withoutLastComma(kept) : kept) + below.replace(/^\r?\n/, ending);
}
function linesOf(list, entry) {
  const { text } = list;
  const [previous, next] = neighboursOf(list, entry);
  if (previous && onOneLine(text, previous, entry) || next && onOneLine(text, entry, next)) return void 0;
  const start = text.lastIndexOf("\n", entry.start) + 1 || (text.startsWith(BYTE_ORDER_MARK) ? 3 : 0);
  const indent = /^[ \t]*/.exec(text.slice(start))?.[0];
  const lineEnd = entry.end + text.slice(entry.end).search(/\r?\n|$/);
  if (!previous && !next && standsInBrackets(text, entry)) return void 0;
  const rest = text.slice(lineEnd, next ? text.lastIndexOf("\n", next.start) : void 0);
  const nested = new RegExp(`^(?:(?:\\r?\\n[ \\t]*)*?\\r?\\n${indent}[ \\t]+[^ \\t\\r\\n].*)*`).exec(rest)?.[0] ?? "";
  const closing = new RegExp(`^\\r?\\n${indent}[\\])}].*`).exec(rest.slice(nested.length))?.[0] ?? "";
  let end = lineEnd + nested.length;
  if (openBrackets(text.slice(start, end)) > 0) end += closing.length;
  const gap = next ? text.slice(entry.end, next.start) : previous && text.slice(previous.end, entry.start);
  const isWrapped = openBrackets(text.slice(start, end)) !== 0 && gap !== void 0 && /^[\s"',]*[\w./:@-]*$/.test(gap);
  return isWrapped ? void 0 : { start, end };
}
function onOneLine(text, first, second) {
  return !text.slice(first.end, second.start).includes("\n");
}
function neighboursOf({ entries }, entry) {
  const index = entries.indexOf(entry);
  return [entries[index - 1], entries[index + 1]];
}
function standsInBrackets(text, { start, end }) {
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/[ \t]*["']?[\w./:@-]*$/, "");
  const after = text.slice(end).replace(/^["']?[ \t]*/, "");
  const isAlone = before.endsWith("[") && !/^#+ /.test(before) && /^,?[ \t]*\](?![(=:[])/.test(after);
  return isAlone || /[:=][ \t]*\[(?:[^[\]{]*,)?$/.test(before) && /^[,\]]/.test(after);
}
function openBrackets(text) {
  return text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length;
}
function separatorAt({ text, entries }, entry) {
  const gaps = entries.slice(1).map((next, index) => text.slice(entries[index]?.end, next.start));
  if (entry !== entries[0]) gaps.reverse();
  const nearest = gaps.find((gap) => !gap.includes("\n")) ?? gaps[0];
  if (nearest !== void 0) return nearest.replace(CONJUNCTION, ", ");
  const opening = /["']?[\w./:@-]*$/.exec(text.slice(text.lastIndexOf("[", entry.start), entry.start))?.[0];
  return `${/^["']?/.exec(text.slice(entry.end))?.[0]}, ${opening}`;
}
function lineBreakAt(list, entry, lines) {
  const [previous, next] = neighboursOf(list, entry).map((neighbour) => neighbour && linesOf(list, neighbour));
  const gap = previous ? list.text.slice(previous.end, lines.start) : next && list.text.slice(lines.end, next.start);
  if (gap && /^[ \t\r\n]+$/.test(gap)) return gap;
  return /^\r?\n/.exec(list.text.slice(lines.end))?.[0] ?? lineEndingOf(list.text);
}
function usesCommas(list, lines) {
  const { text, entries } = list;
  const endsInComma = (span) => span !== void 0 && hasComma(text.slice(span.start, span.end));
  if (entries.length > 1) return entries.some((entry) => endsInComma(linesOf(list, entry)));
  const above = text.slice(0, lines.start).trimEnd().replace(TRAILING_COMMENT, "");
  const isMember = above.endsWith("{") && /^\s*"[^"]*"\s*:/.test(text.slice(lines.start, lines.end));
  return endsInComma(lines) || (isMember || /[[,]$/.test(above)) && /^\s*[\])}]/.test(text.slice(lines.end));
}
function hasComma(lines) {
  return lines.replace(TRAILING_COMMENT, "").endsWith(",");
}
function withComma(lines, wanted) {
  const [code, comment] = splitAt(lines, lines.search(TRAILING_COMMENT));
  return code.replace(/,?$/, wanted ? "," : "") + comment;
}
function withoutLastComma(text) {
  const [above, line] = splitAt(text, text.lastIndexOf("\n") + 1);
  return above + withComma(line, false);
}
function splitAt(text, offset) {
  return [text.slice(0, offset), text.slice(offset)];
}
function insertAt(text, offset, added) {
  return replaceSpan(text, { start: offset, end: offset }, added);
}

// src/pins/entries.ts
var COMMENTS = /(?<=\s)(?:#|\/\/).*/g;
var INDENT_AND_KEY = /^[ \t]*(?:[\w "'.-]+[:=])?/;
var LINE_WITH_WORDS = /\n.*\w.*\r?\n/;
var NEW_BRACKETS = /\][^[]*\[[\s"']*[\w./:@-]*$/;
function listsIn(pin, { file, text, matches }, major) {
  const refuse = (match, problem) => new UserError(`On line ${lineAt(text, match.start)} of "${file}", the pin "${pin.match}" matches ${problem}.`);
  const entries = entriesOf(matches, major);
  const groups = splitByShape(text, entries).flatMap((group) => splitAtRepeats(text, group));
  const lists = groups.filter(
    ([first, next]) => groups.length === 1 || next || first && standsInBrackets(text, first)
  );
  if (matches[0] && entries.length === 0)
    throw refuse(matches[0], "two versions at once. Put {*} for the one that varies");
  if (entries[0] && lists.length === 0)
    throw refuse(entries[0], "one of several places that are not alike. Narrow it to the entries of the list");
  const followed = lists.filter((list) => majorOf(newestOf(list).version) === major);
  const partial = followed.flatMap(
    (list) => list.filter((entry, index) => hasMoreOnLine(text, entry, list[index + 1]))
  );
  if (partial[0])
    throw refuse(partial[0], "only a part of an entry. Widen it to the whole entry, with {*} for what varies");
  return followed.length > 0 ? followed : lists;
}
function entriesOf(matches, major) {
  return matches.flatMap((match) => {
    const version = versionIn(match, major);
    return version && agrees(match, { version }) ? { ...match, version, minor: minorOf(version) } : [];
  });
}
function newestOf(entries) {
  return entries.reduce((newest, entry) => compareVersions(entry.version, newest.version) > 0 ? entry : newest);
}
function splitByShape(text, entries) {
  const separators = new Set(
    entries.flatMap((entry, index) => {
      const next = entries[index + 1];
      return next && onOneLine(text, entry, next) ? wordsBetween(text, entry, next) : [];
    })
  );
  const areApart = (first, second) => {
    if (onOneLine(text, first, second)) return false;
    const [above, below] = [linesOf({ text, entries }, first), linesOf({ text, entries }, second)];
    if (!above || !below || standsInBrackets(text, first) || standsInBrackets(text, second)) {
      const words = wordsBetween(text, first, second);
      const areRows = above && below && leadOf(text, first) === leadOf(text, second);
      return !areRows && words !== "" && !separators.has(words);
    }
    const [one, other] = [leadOf(text, first), leadOf(text, second)];
    const isInterrupted = /\w/.test(text.slice(above.end, below.start).replace(COMMENTS, ""));
    return one.trim() !== other.trim() && (isInterrupted || INDENT_AND_KEY.exec(one)?.[0] !== INDENT_AND_KEY.exec(other)?.[0]);
  };
  const groups = [];
  for (const [index, entry] of entries.entries()) {
    const previous = entries[index - 1];
    if (!previous || areApart(previous, entry)) groups.push([]);
    groups.at(-1)?.push(entry);
  }
  return groups;
}
function leadOf(text, { start }) {
  return text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/\d+|^\xEF\xBB\xBF/g, "");
}
function wordsBetween(text, first, second) {
  return text.slice(first.end, second.start).replace(COMMENTS, "").replace(/^[\w./:@-]+|(?<![\w./:@-])[\w./:@-]+$|\W/g, "");
}
function splitAtRepeats(text, entries) {
  const gapBefore = (index) => text.slice(entries[index - 1]?.end, entries[index]?.start);
  for (const [index, entry] of entries.entries()) {
    const earlier = entries.slice(0, index).findLastIndex(({ minor }) => minor === entry.minor);
    const previous = entries[index - 1];
    if (earlier < 0 || !previous) continue;
    const gap = text.slice(linesOf({ text, entries }, previous)?.end ?? previous.end, entry.start);
    if (earlier === index - 1 && !LINE_WITH_WORDS.test(gap) && !NEW_BRACKETS.test(gapBefore(index))) continue;
    let widest = index;
    for (let at = earlier + 1; at < index; at++) if (gapBefore(at).length > gapBefore(widest).length) widest = at;
    return [entries.slice(0, widest), ...splitAtRepeats(text, entries.slice(widest))];
  }
  return [entries];
}
function hasMoreOnLine(text, entry, next) {
  if (!next || !onOneLine(text, entry, next)) return false;
  return /\b\d|[a-f\d]{32}/.test(text.slice(entry.end, next.start));
}

// src/pins/read.ts
import path from "node:path";

// src/pins/minors.ts
var Minors = class {
  #stable;
  #minors;
  constructor({ releases }) {
    const versions = releases.map(({ version }) => version);
    this.#stable = versions.filter((version) => !isPrerelease(version)).sort(compareVersions);
    this.#minors = [...new Set(this.#stable.map(minorOf))];
  }
  /** The minor `steps` before this version's. Undefined when upstream is not that old. */
  before(version, steps = 1) {
    const minor = minorOf(version);
    if (steps === 0) return minor;
    const number = Number(minor.split(".")[1]);
    const counted = number > 0 ? `${majorOf(minor)}.${number - 1}` : void 0;
    const isBeyond = isNewer(minor, this.#minors.at(-1) ?? minor);
    const previous = (isBeyond ? counted : void 0) ?? this.#minors.findLast((it) => isNewer(minor, it)) ?? counted;
    return previous && this.before(previous, steps - 1);
  }
  /** The minors after that of `from`, up to that of `to`, oldest first. */
  between(from, to) {
    const minors = [];
    let minor = minorOf(to);
    for (; minor && isNewer(minor, minorOf(from)); minor = this.before(minor)) minors.unshift(minor);
    return minors;
  }
  newestPatch(minor) {
    return this.#stable.findLast((version) => minorOf(version) === minor) ?? `${minor}.0`;
  }
  /** For a pin that spells no major: that of the newest minor with this number. */
  majorFor(minorNumber) {
    return majorOf(this.#minors.findLast((minor) => minor.endsWith(`.${minorNumber}`)) ?? this.#minors.at(-1) ?? "1");
  }
};

// src/pins/read.ts
var LEGEND = "{version} stands for a version like 1.36.0, {minor} for one like 1.36; the rest is compared as written";
var PLACEHOLDERS = "{version}, {minor}, {major}, {minorNumber}, {patch}, {own} and {*}";
function locate(pin, files) {
  const isGlob = isDynamicPattern(pin.file) && !files.read(pin.file);
  const names = isGlob ? files.glob(pin.file) : [path.posix.normalize(pin.file)];
  if (names.length === 0) throw new UserError(`No file matches the pinned "${pin.file}".`);
  const searched = names.map((file) => {
    const bytes = files.read(file);
    if (!bytes) throw new UserError(`The pinned file "${file}" does not exist.`);
    const text = asText(bytes);
    return { file, text, matches: findMatches(pin.match, text) };
  });
  const found = searched.filter(({ matches }) => matches.length > 0);
  if (found.length === 0)
    throw new UserError(`The pin "${pin.match}" matches nothing in "${pin.file}". ${whyNoMatch(pin, searched)}.`);
  if (!pin.all && !pin.list) for (const place of found) refuseAmbiguity(pin, place);
  return found;
}
function whyNoMatch(pin, searched) {
  const [unknown] = unknownPlaceholders(pin.match);
  if (unknown) return `${unknown} is no placeholder; there are ${PLACEHOLDERS}`;
  return searched.every(({ text }) => text.includes("\0")) ? "It is not UTF-8 text. Save it as UTF-8" : LEGEND;
}
function refuseAmbiguity(pin, { file, text, matches }) {
  if (matches.length === 1) return;
  const lines = matches.map(({ start }) => lineAt(text, start)).join(", ");
  const advice = "Add text around it to single one out, or set `all: true` to move them all, or `list` if they are one";
  throw new UserError(`The pin "${pin.match}" is ambiguous: it matches lines ${lines} of "${file}". ${advice}.`);
}
function readPinned(pins, files, upstream = { name: "", releases: [] }) {
  const [first, ...others] = pins;
  const minors = new Minors(upstream);
  const held = first ? locate(first, files).flatMap((place) => heldBy(first, place, minors)) : [];
  const [pinned, other] = first?.list ? held.sort(compareVersions).slice(-1) : new Set(held);
  if (!first || !pinned) {
    const needed = "{version}, {minor} or {minorNumber}";
    throw new UserError(`The first pin tells the current version, so "${first?.match}" needs ${needed}.`);
  }
  if (other)
    throw new UserError(`"${first.file}" pins both ${pinned} and ${other}. Make them agree, or narrow \`match\`.`);
  refuseForeignPin(first, pinned, upstream);
  for (const pin of others) if (!pin.suggest) locate(pin, files);
  return pinned;
}
function refuseForeignPin(pin, pinned, { name, releases, major }) {
  const newest = releases.at(-1)?.version;
  const majors = newest ? releases.map(({ version }) => majorOf(version)) : [major ?? majorOf(pinned)];
  if (majors.includes(majorOf(pinned))) return;
  const problem = `The first pin reads "${pinned}", which is no ${name} version${newest ? `: the newest is ${newest}` : ""}`;
  throw new UserError(`${problem}. ${formThatFits(pin, majorOf(pinned))}`);
}
function heldBy(pin, place, minors) {
  const matches = pin.list ? listsIn(pin, place, minors.majorFor()).map(newestOf) : place.matches;
  return matches.flatMap((match) => versionIn(match, minors.majorFor(slotText(match, "minorNumber"))) ?? []);
}
function pinnedFiles(pins, files) {
  return [...new Set(pins.flatMap((pin) => pin.suggest ? [] : locate(pin, files).map(({ file }) => file)))];
}
function readOwn(pins, files) {
  const pin = ownPinOf(pins);
  const match = pin && locate(pin, files)[0]?.matches[0];
  return match && slotText(match, "own");
}
function refuseOtherMajor(pin, place, match, name, expected) {
  const major = majorIn(match);
  if (major === void 0 || expected.some((version) => majorOf(version) === major)) return;
  const where = `on line ${lineAt(place.text, match.start)} of "${place.file}"`;
  const problem = `The pin "${pin.match}" reads ${versionIn(match, major) ?? major} ${where}`;
  throw new UserError(`${problem}, but the model is at ${name} ${expected[0]}. ${formThatFits(pin, major)}`);
}
function formThatFits(pin, major) {
  const form = pin.match.replaceAll("{version}", `${major}.{minorNumber}.{patch}`).replaceAll("{minor}", `${major}.{minorNumber}`).replaceAll("{major}", major);
  return `If it follows under a major of its own, write "${form}". For the repository's own version, use {own}. Otherwise narrow its \`match\`.`;
}

// src/pins/checks.ts
import path2 from "node:path";

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/pins/checks.ts
var import_yaml = __toESM(require_dist(), 1);
var PARSERS = {
  ".json": [JSON.parse, parseYaml],
  ".toml": [parse],
  ".yaml": [parseYaml],
  ".yml": [parseYaml]
};
var DIGEST = /(?<![a-z\d])[a-f\d]{32,}(?![a-z\d])|\b(?:sha\d+-|h1:)[\w+/]{40}/i;
var DIGEST_LABEL = /sha-?\d|sha\b|md5|sum|digest|hash|integrity/i;
var A_VERSION = /\d\.\d/;
var NEARBY = [1, -1, 2, -2];
function staleDigests({ file, text: after, matches }, before) {
  const unchanged = new Set(before.split(/\r?\n/));
  const lines = after.split(/\r?\n/);
  const moved = matches.flatMap(({ slots }) => slots.filter(({ name }) => name !== "own")).map(({ start }) => lineAt(after, start) - 1).filter((index) => !unchanged.has(lines[index] ?? ""));
  const isChecksum = (line = "") => DIGEST.test(line) && DIGEST_LABEL.test(line) && !A_VERSION.test(line);
  const digests = moved.flatMap(
    (index) => DIGEST.test(lines[index] ?? "") ? index : NEARBY.map((distance) => index + distance).find((near) => isChecksum(lines[near])) ?? []
  );
  const text = "Update the digest or checksum: the version beside it has moved, and it still names the old one.";
  return [...new Set(digests)].map((index) => ({ text, file, line: index + 1 }));
}
function staleCopies(pin, place, before, major) {
  const { file, text } = place;
  const listed = listsIn(pin, { file, text: before, matches: findMatches(pin.match, before) }, major).flat();
  const { minor: model } = newestOf(listed);
  const spelled = new RegExp(String.raw`(?<![\d.])${model.replace(".", "[._-]")}(?!\d)`, "g");
  return listsIn(pin, place, major).flatMap(
    (entries) => entries.filter(({ minor }) => isNewer(minor, model)).flatMap((entry) => {
      const { start, end } = linesOf({ text, entries }, entry) ?? entry;
      const offsets = [...text.slice(start, end).matchAll(spelled)].map(({ index }) => start + index);
      const stale = offsets.find((offset) => !entry.slots.some((slot) => slot.start === offset));
      const finding = `Check the new entry for ${entry.minor}: it is a copy, and still names ${model}.`;
      return stale === void 0 ? [] : { text: finding, file, line: lineAt(text, stale) };
    })
  );
}
function refuseBrokenSyntax(pin, file, before, after) {
  if (before === after) return;
  for (const parse2 of PARSERS[path2.extname(file).toLowerCase()] ?? []) {
    const problem = problemIn(after, parse2);
    if (!problem || problemIn(before, parse2)) continue;
    const advice = "Make it match whole entries and nothing else; it may span lines, with {*} for what varies";
    throw new UserError(`As a list, the pin "${pin.match}" would break "${file}": ${problem}. ${advice}.`);
  }
}
function problemIn(text, parse2) {
  try {
    parse2(new TextDecoder().decode(asBytes(text)));
    return void 0;
  } catch (error) {
    return messageOf(error).split(/:?\n/, 1).join();
  }
}
function parseYaml(text) {
  const [error] = (0, import_yaml.parseAllDocuments)(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}

// src/pins/list.ts
function runOf(entries, minors) {
  const listed = [...new Set(entries.map(({ minor }) => minor))].sort(compareVersions).reverse();
  const gap = listed.findIndex((minor, index) => minors.between(minor, listed[index - 1] ?? minor).length > 1);
  return gap < 0 ? listed : listed.slice(0, gap);
}
function moveLists(pin, place, move) {
  const major = majorOf(move.from);
  const matchesIn = (text) => entriesOf(findMatches(pin.match, text), major);
  return listsIn(pin, place, major).reduceRight((text, list) => {
    const above = entriesOf(place.matches, major).findIndex(({ start }) => start === list[0]?.start);
    const below = matchesIn(text).length - above - list.length;
    return moveList(text, (edited) => matchesIn(edited).slice(above, -below || void 0), listOf(pin) ?? {}, move);
  }, place.text);
}
function moveList(original, entriesIn, settings, move) {
  let text = original;
  const missing = missingMinors(entriesIn(text), move);
  for (const minor of missing) {
    const version = minor === minorOf(move.to) ? move.to : move.minors.newestPatch(minor);
    text = addMinor(text, entriesIn, minor, { version, own: move.own });
  }
  const dropped = missing.length > 0 ? runOf(entriesIn(text), move.minors).slice(settings.keep ?? Infinity) : [];
  for (; ; ) {
    const entries = entriesIn(text);
    const entry = entries.find(({ minor }) => dropped.includes(minor));
    if (!entry) break;
    text = removeEntry({ text, entries }, entry);
  }
  for (const { entry, values } of newerPatches(entriesIn(text), settings, move).reverse())
    text = replaceSpan(text, entry, rewrite(text, entry, values));
  return text;
}
function missingMinors(entries, { from, to, minors }) {
  const newest = newestOf(entries);
  const catchesUp = isNewer(minorOf(from), newest.minor) && slotText(newest, "own") === void 0;
  return minors.between(catchesUp ? newest.minor : from, to).filter((minor) => entries.every((entry) => entry.minor !== minor)).filter((minor) => entries.some((entry) => isNewer(minor, entry.minor)));
}
function addMinor(original, entriesIn, minor, values) {
  const listed = entriesIn(original);
  const model = newestOf(listed.filter((entry) => isNewer(minor, entry.minor)));
  const others = listed.filter((entry) => entry.minor !== model.minor);
  const reference = others.length > 0 ? newestOf(others) : model;
  const ascends = reference === model || isNewer(model.minor, reference.minor) === model.start > reference.start;
  const isModel = (entry) => entry.version === model.version && slotText(entry, "own") === slotText(model, "own");
  let text = original;
  for (const index of listed.filter(isModel).keys()) {
    const entries = entriesIn(text);
    const anchor = ascends ? entries.findLast((entry) => entry.minor === model.minor || entry.minor === minor) : entries.find((entry) => entry.minor === model.minor);
    const of = entries.filter(isModel)[index];
    if (of && anchor) text = insertEntry({ text, entries }, { of, values, anchor, side: ascends ? "after" : "before" });
  }
  return text;
}
function newerPatches(entries, settings, move) {
  const { from, to, own, minors } = move;
  const run = settings.patches ? runOf(entries, minors) : [];
  const isPatch = from !== minorOf(from) && minorOf(from) === minorOf(to) && from !== to;
  return entries.flatMap((entry) => {
    const isTarget = entry.minor === minorOf(to);
    const version = isTarget ? to : minors.newestPatch(entry.minor);
    const moves = run.includes(entry.minor) || isTarget && (isPatch || isPrerelease(entry.version));
    const isOutdated = entry.version !== entry.minor && isNewer(version, entry.version);
    const isLatest = entry.version === newestOf(entries.filter(({ minor }) => minor === entry.minor)).version;
    return moves && isOutdated && isLatest ? { entry, values: { version, own: isTarget ? own : void 0 } } : [];
  });
}

// src/pins/pins.ts
function movePins({ pins, ownVersion }, files, to, upstream) {
  const from = readPinned(pins, files, upstream);
  const previousOwn = readOwn(pins, files);
  const upgrade = { from, to, previousOwn, own: previousOwn, name: upstream.name, minors: new Minors(upstream) };
  const moved = moveAll(pins, files, upgrade);
  if (!previousOwn || !ownVersion || moved.edits.length === 0) return moved;
  const own = bump(previousOwn, minorOf(from) === minorOf(to) ? void 0 : ownVersion.bump);
  return moveAll(pins, files, { ...upgrade, own });
}
function bump(own, part) {
  const numbers = own.split(".").map(Number);
  const raised = Math.min(part ? ["major", "minor", "patch"].indexOf(part) : Infinity, numbers.length - 1);
  return numbers.map((number, index) => index < raised ? number : index === raised ? number + 1 : 0).join(".");
}
function moveAll(pins, files, upgrade) {
  const edited = new Draft(files);
  const made = pins.filter((pin) => !pin.suggest);
  const jumps = made.flatMap((pin) => movePin(pin, edited, upgrade));
  const edits = edited.edits();
  const followUps = made.flatMap(
    (pin) => locate(pin, edited).flatMap((place) => {
      const before = edits.find(({ path: path3 }) => path3 === place.file)?.before;
      if (!before) return [];
      const copies = pin.list ? staleCopies(pin, place, asText(before), majorOf(upgrade.to)) : [];
      return [...staleDigests(place, asText(before)), ...copies];
    })
  );
  const suggested = new Draft(edited);
  const notes = [];
  for (const pin of pins.filter(({ suggest }) => suggest)) {
    try {
      movePin(pin, suggested, upgrade);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push({ text: `No edit could be suggested. ${error.message}` });
    }
  }
  return { edits, suggestions: suggested.edits(), own: upgrade.own, jumps, followUps, notes };
}
function movePin(pin, draft, upgrade) {
  const move = pin.behind ? heldBack(pin, upgrade) : upgrade;
  return locate(pin, draft).flatMap((place) => {
    const { file, text, matches } = place;
    const heads = pin.list ? listsIn(pin, place, majorOf(move.from)).map(newestOf) : matches;
    for (const match of heads) {
      refuseOtherMajor(pin, place, match, upgrade.name, [upgrade.from, move.from, move.to]);
      refuseUnspellableMajor(pin, match, move);
    }
    const moved = pin.list ? moveLists(pin, place, move) : moveMatches(pin, place, move);
    if (pin.list) refuseBrokenSyntax(pin, file, text, moved);
    draft.write(file, moved);
    return heads.flatMap((match) => {
      const jump = moved !== text && describeJump(pin, match, move);
      return jump ? { text: jump, file, line: lineAt(text, match.start) } : [];
    });
  });
}
function heldBack(pin, upgrade) {
  const { minors, name } = upgrade;
  const to = minors.before(upgrade.to, pin.behind);
  if (to) return { ...upgrade, from: minors.before(upgrade.from, pin.behind) ?? to, to: minors.newestPatch(to) };
  throw new UserError(`The pin "${pin.match}" is ${pin.behind} behind ${upgrade.to}, and ${name} has no such minor.`);
}
function moveMatches(pin, { text, matches }, { to, own }) {
  return matches.reduceRight((edited, match) => {
    const version = pin.behind && agrees(match, { version: minorOf(to) }) ? void 0 : to;
    return replaceSpan(edited, match, rewrite(text, match, { version, own }));
  }, text);
}
function refuseUnspellableMajor(pin, match, { from, to }) {
  if (majorOf(from) === majorOf(to) || majorIn(match) !== void 0 || !slotText(match, "minorNumber")) return;
  throw new UserError(`The pin "${pin.match}" cannot spell ${to}, which has a new major. Put {major} in it.`);
}
function describeJump(pin, match, { from, to, own, previousOwn }) {
  const held = versionIn(match, majorOf(from)) ?? match.slots[0]?.text;
  if (pin.list) {
    const lags = held && isNewer(minorOf(from), minorOf(held));
    return lags ? `Check this list: it jumped from ${held} to ${to}, though it should have been at ${from}.` : void 0;
  }
  if (!agrees(match, { own: previousOwn }) && !agrees(match, { own }))
    return `Check this pin: it jumped from ${slotText(match, "own")} to ${own}, though the repository was at ${previousOwn}.`;
  if (agrees(match, { version: from }) || agrees(match, { version: pin.behind ? minorOf(to) : to })) return void 0;
  const target = held && held === minorOf(held) ? minorOf(to) : to;
  const advice = "If it trails on purpose, give it `behind` or `list`.";
  return `Check this pin: it jumped from ${held} to ${target}, though it should have been at ${from}. ${advice}`;
}
var Draft = class {
  #base;
  #written = /* @__PURE__ */ new Map();
  constructor(base) {
    this.#base = base;
  }
  read(file) {
    return this.#written.get(file) ?? this.#base.read(file);
  }
  glob(pattern) {
    return this.#base.glob(pattern);
  }
  write(file, text) {
    this.#written.set(file, asBytes(text));
  }
  edits() {
    return [...this.#written].flatMap(([path3, content]) => {
      const before = this.#base.read(path3);
      return before && !before.equals(content) ? { path: path3, before, content } : [];
    });
  }
};

export {
  pinFilesIn,
  asText,
  asBytes,
  findMatches,
  versionIn,
  agrees,
  listsIn,
  Minors,
  locate,
  readPinned,
  pinnedFiles,
  readOwn,
  runOf,
  newerPatches,
  movePins
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
