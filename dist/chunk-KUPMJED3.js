import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  fromMarkdown
} from "./chunk-ERPUPEXX.js";
import {
  fillTemplate
} from "./chunk-5IMGFORF.js";
import {
  lineAt,
  lineEndingOf,
  readText
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  difference,
  groupBy,
  minorOf,
  nameOf,
  packageOf,
  plain
} from "./chunk-DUP3HG5U.js";

// src/changelog/outline.ts
var NUMBERED = /\d\.\d|\d{4}|^\W*(?:(?:version|release) |[vr])?\d+\W*$/i;
var PAST = /^\W*(?:(?:old|older|previous|past|earlier) (?:releases|versions)|releases|released|history|archive)\b/i;
var NO_RELEASE = /change ?log|history|unreleased/i;
var CATEGORY = /^\W*(?:add|chang|deprecat|remov|fix|secur|feat|new|break|bug|improv|enhanc|depend|doc|other|misc)/i;
var FALSE_HEADING = /^\s*(?:#+ ?|\*\*|__|(?:<\w[^<>]*>\s*)+)\[?(?:(?:version|release) )?v?\d+\.\d|^\[?v?\d+\.\d\S*(?: [-–(/].*)?\r?$/im;
function blocksOf(text) {
  return fromMarkdown(text.replace(/^\uFEFF/, "\n")).children;
}
function nodesIn(nodes) {
  return nodes.flatMap((node) => [node, ..."children" in node ? nodesIn(node.children) : []]);
}
function startOf(node) {
  return node.position?.start.offset ?? 0;
}
function endOf(node) {
  return node.position?.end.offset ?? 0;
}
function sourceOf(text, node) {
  return text.slice(startOf(node), endOf(node));
}
function headingText(text, { children }) {
  const [first, last] = [children[0], children.at(-1)];
  return first && last ? text.slice(startOf(first), endOf(last)) : "";
}
function isHeading(node) {
  return node.type === "heading";
}
function isCategory(text, heading) {
  return CATEGORY.test(headingText(text, heading));
}
function findSection(text, name) {
  const blocks = blocksOf(text);
  const titleOf = (it) => headingText(text, it).toLowerCase();
  const named = blocks.filter(isHeading).filter((it) => titleOf(it).includes(name.toLowerCase()));
  const bare = (title) => title.replace(/^\W+|\W+$/g, "");
  const heading = named.find((it) => bare(titleOf(it)) === bare(name.toLowerCase())) ?? named[0];
  if (!heading) return void 0;
  const releases = releasesOf(text, blocks).filter((it) => it !== heading);
  const above = releases.findLast((it) => startOf(it) < startOf(heading));
  const isTitle = above === blocks.find(isHeading) && !/^\W*(?:(?:version|release) )?v?\d/i.test(above ? headingText(text, above) : "");
  const isReleased = above && !isTitle && (above.depth < heading.depth || above !== releases.at(-1));
  return isReleased ? void 0 : sectionOf(text, blocks, heading);
}
function sectionOf(text, blocks, heading) {
  const endsSection = (other) => {
    const title = headingText(text, other);
    return NUMBERED.test(title) || PAST.test(title) || other.depth <= heading.depth && !isCategory(text, other);
  };
  const following = blocks.slice(blocks.indexOf(heading) + 1);
  const next = following.filter(isHeading).find(endsSection);
  return {
    heading,
    blocks: next ? following.slice(0, following.indexOf(next)) : following,
    next: next ? headingText(text, next) : ""
  };
}
function releasesOf(text, blocks) {
  const isRelease = (title) => NUMBERED.test(title) && !NO_RELEASE.test(title);
  return blocks.filter(isHeading).filter((heading) => isRelease(headingText(text, heading)));
}
function isNewestFirst(text, blocks) {
  const releases = releasesOf(text, blocks);
  const above = releases[0] ? blocks.slice(0, blocks.indexOf(releases[0])) : blocks;
  const versions = releases.flatMap((it) => /\d+(?:\.\d+)+/.exec(headingText(text, it)) ?? []);
  const rises = versions.slice(1).map((next, index) => next.localeCompare(versions[index] ?? "", "en", { numeric: true }) > 0);
  const isOldestFirst = rises.length > 0 && rises.every(Boolean);
  return !isOldestFirst && !falseHeadingIn(text, { blocks: above });
}
function falseHeadingIn(text, { blocks }) {
  return nodesIn(blocks).find((node) => {
    if (isHeading(node)) return !blocks.includes(node) && NUMBERED.test(headingText(text, node));
    const source = sourceOf(text, node);
    if (node.type === "html") return !source.startsWith("<!--") && FALSE_HEADING.test(source);
    return node.type === "paragraph" && FALSE_HEADING.test(blocks.includes(node) ? source : source.replace(/^.*/, ""));
  });
}

// src/changelog/document.ts
var LINE_END = /\r\n|[\r\n]/;
var BULLET = /^ {0,3}[*+-] +/;
var BLANK_LINE = /\n[ \t]*\r?\n/;
function sectionIdentity(changelog, name) {
  const section = findSection(changelog, name);
  if (section) return `${headingText(changelog, section.heading)} / ${section.next}`;
  const [newest] = releasesOf(changelog, blocksOf(changelog));
  return newest ? headingText(changelog, newest) : "";
}
function addEntry(changelog, name, entry) {
  const section = findSection(changelog, name);
  return section && addTo(changelog, section, entry);
}
function addSection(changelog, heading, entries) {
  const title = blocksOf(heading).find(isHeading);
  const blocks = blocksOf(changelog);
  const name = title && ` ${wordsOf(headingText(heading, title))} `;
  if (!name || blocks.filter(isHeading).some((it) => ` ${wordsOf(headingText(changelog, it))} `.startsWith(name)))
    return void 0;
  const [newest, older] = releasesOf(changelog, blocks).map((release) => blocks.indexOf(release));
  if (!isNewestFirst(changelog, blocks)) return void 0;
  const ending = lineEndingOf(changelog);
  const lines = heading.trim().split(LINE_END);
  let offset;
  let opened;
  if (newest === void 0) {
    const last = blocks.findLast(isContent);
    offset = last ? endOf(last) : 0;
    opened = last ? insertLines(changelog, offset, ["", ...lines]) : changelog + lines.join(ending) + ending;
  } else {
    const rule = older === void 0 ? void 0 : blocks[older - 1];
    const divider = rule?.type === "thematicBreak" ? [sourceOf(changelog, rule), ""] : [];
    const first = blocks.slice(Math.max(newest - 1, 0)).find((block, index) => index > 0 || newest === 0 || isAnchor(block));
    offset = first ? startOf(first) : 0;
    opened = changelog.slice(0, offset) + [...lines, "", ...divider, ""].join(ending) + changelog.slice(offset);
  }
  return entries.reduce((text, entry) => {
    if (text === void 0) return void 0;
    const now = blocksOf(text);
    const added = now.filter(isHeading).find((it) => startOf(it) >= offset);
    return added ? addTo(text, sectionOf(text, now, added), entry) : void 0;
  }, opened);
}
function itemFor(changelog, { blocks }, entry) {
  const wanted = linesOf(entry.text.replace(BULLET, "").trimEnd());
  return nodesIn(blocks).filter((node) => node.type === "listItem").find((item) => {
    const lines = linesOf(sourceOf(changelog, item).replace(BULLET, ""));
    return wanted.every(
      (line, index) => lines[index]?.replace(BULLET, "").trim() === line.replace(BULLET, "").trim()
    );
  });
}
function withItemReplaced(changelog, item, entry) {
  const bullet = BULLET.exec(changelog.slice(startOf(item) - (item.position?.start.column ?? 1) + 1))?.[0] ?? "- ";
  const lines = itemLines(bullet, entry).join(lineEndingOf(changelog)).trimStart();
  return changelog.slice(0, startOf(item)) + lines + changelog.slice(endOf(item));
}
function withoutListItem(changelog, item) {
  return changelog.slice(0, startOf(item)).trimEnd() + changelog.slice(endOf(item));
}
function linesOf(text) {
  return text.split(LINE_END);
}
function addTo(changelog, section, entry) {
  if (itemFor(changelog, section, entry)) return changelog;
  const edited = inserted(changelog, section, entry);
  const blocks = blocksOf(edited);
  const heading = blocks.filter(isHeading).find((it) => startOf(it) === startOf(section.heading));
  const reread = heading && sectionOf(edited, blocks, heading);
  const item = reread && itemFor(edited, reread, entry);
  const release = reread && falseHeadingIn(edited, reread);
  return item && !(release && startOf(release) < startOf(item)) ? edited : void 0;
}
function itemLines(bullet, { text, details = [] }) {
  const nested = " ".repeat(bullet.length) + bullet.trimStart();
  return [...linesOf(bullet + text.replace(BULLET, "").trimEnd()), ...details.map((detail) => nested + detail)];
}
function inserted(changelog, { heading, blocks }, entry) {
  const subheadings = blocks.filter(isHeading).filter(
    (it, index, all) => all.slice(0, index).every((above) => above.depth >= it.depth || isCategory(changelog, above))
  );
  const wanted = entry.heading && wordsOf(entry.heading).replaceAll(" ", "");
  const owner = entry.heading ? subheadings.find((it) => wordsOf(headingText(changelog, it)).replaceAll(" ", "") === wanted) : heading;
  const following = owner ? blocks.filter((block) => startOf(block) > startOf(owner)) : [];
  const end = following.findIndex(
    (block) => isHeading(block) || block.type === "thematicBreak" && block !== following[0]
  );
  const owned = end < 0 ? following : following.slice(0, end);
  const list = owned.find(isBulletList);
  const style = styleOf(changelog, list, endOf(heading));
  const item = itemLines(style.bullet, entry);
  if (list) return insertLines(changelog, endOf(list), list.spread ? ["", ...item] : item);
  const prose = owned.findLast(isContent);
  if (prose) return insertLines(changelog, endOf(prose), ["", ...item]);
  if (owner) return insertLines(changelog, endOf(owner), [...style.underHeading, ...item]);
  const subheading = `${"#".repeat(subheadings[0]?.depth ?? Math.min(heading.depth + 1, 6))} ${entry.heading}`;
  return insertLines(changelog, endOf(blocks.findLast(isContent) ?? heading), [
    "",
    subheading,
    ...style.underHeading,
    ...item
  ]);
}
function styleOf(changelog, list, offset) {
  const blocks = list ? [] : blocksOf(changelog);
  const model = list ?? blocks.filter(isBulletList).find((it) => startOf(it) > offset);
  if (!model) return { bullet: "- ", underHeading: [""] };
  const above = blocks[blocks.indexOf(model) - 1];
  const isTight = above && isHeading(above) && !BLANK_LINE.test(changelog.slice(endOf(above), startOf(model)));
  const line = changelog.slice(startOf(model) - (model.position?.start.column ?? 1) + 1);
  return { bullet: BULLET.exec(line)?.[0] ?? `${line.trimStart()[0]} `, underHeading: isTight ? [] : [""] };
}
function isBulletList(node) {
  return node.type === "list" && !node.ordered;
}
function isContent(node) {
  return !["thematicBreak", "definition", "html"].includes(node.type) && !isAnchor(node);
}
function isAnchor(node) {
  return node.type === "paragraph" && node.children.every(({ type }) => type === "html");
}
function wordsOf(title) {
  return (title.toLowerCase().match(new RegExp("\\d[\\w.+-]*|(?!v\\d)\\p{L}+", "gu")) ?? []).join(" ");
}
function insertLines(text, blockEnd, lines) {
  const lastCharacter = text.slice(0, blockEnd).trimEnd().length;
  const offset = lastCharacter + text.slice(lastCharacter).search(/[\r\n]|$/);
  const ending = LINE_END.exec(text.slice(offset))?.[0] ?? lineEndingOf(text);
  return text.slice(0, offset) + lines.map((line) => ending + line).join("") + text.slice(offset);
}

// src/changelog/wording.ts
var MEMBER = "(?:the old type of )?`[^`]+`(?: \\(now `[^`]+`\\))?";
var REMOVAL_LINE = new RegExp(`^(?:\`[^\`]+\`|from \`[^\`]+\`: ${MEMBER}(?:, ${MEMBER})*)$`);
function releaseEntry({ heading, entry, patchEntry }, news) {
  return { heading, text: fill(news.isPatch ? patchEntry : entry, news) };
}
function breakingEntry(settings, news) {
  const details = settings.breakingHeading ? [...removalLines(news), ...news.breakingLines ?? []] : [];
  return { heading: settings.breakingHeading, text: fill(settings.breakingEntry, news), details };
}
function fill(template, news) {
  return fillTemplate(template, { ...news, codeName: news.codeName && plain(news.codeName) });
}
function removalLines({ removedMethods = [], removedClasses = [], changedFields = [] }) {
  const members = [
    ...removedClasses.map((className) => ({ className, text: `\`${nameOf(className)}\`` })),
    ...changedFields.map(({ className, name, newType }) => {
      const field = `\`${nameOf(className)}.${name}\``;
      return { className, text: newType ? `the old type of ${field} (now \`${newType}\`)` : field };
    })
  ];
  const packages = groupBy(members, ({ className }) => packageOf(className)).map((group) => {
    const texts = new Set(group.map(({ text }) => text));
    return `from \`${packageOf(group[0].className)}\`: ${[...texts].join(", ")}`;
  });
  return [...removedMethods.map((method) => `\`${method}\``), ...packages];
}
function isRemovalLine(line) {
  return REMOVAL_LINE.test(line);
}
function namesIn(lines) {
  return lines.flatMap((line) => {
    const [, packageName, members = ""] = /from `([\w.]+)`: (.*)/.exec(line) ?? [];
    return members.match(/(?<=(?:^|, )`)[\w.]+(?=`)/g)?.map((name) => `${packageName}.${name}`) ?? [];
  });
}

// src/changelog/branch.ts
function updateBranch(before, settings, news, branch) {
  const { file, newSection } = settings;
  const onBase = new Set(linesOf(branch.base));
  const mentions = (text2, words) => linesOf(text2).findIndex((line2) => !onBase.has(line2) && words.some((word) => hasWord(line2, word))) + 1;
  const earlier = { ...news, version: branch.earlierVersion ?? news.version };
  const name = newSection ? fill(newSection, earlier).replace(/^#+ +|\n[\s\S]*/g, "") : settings.section;
  const find = (text2, entry) => {
    const section = findSection(text2, name);
    return section && itemFor(text2, section, entry);
  };
  const item = find(before, releaseEntry(settings, earlier));
  const clues = [minorOf(news.version), news.codeName, news.issue && `#${news.issue}`].filter(
    (clue) => typeof clue === "string"
  );
  if (!item && !mentions(before, clues)) return void 0;
  const hasMoved = earlier.version !== news.version;
  const isPlain = item && linesOf(sourceOf(before, item)).length === 1;
  let text = hasMoved && isPlain ? withItemReplaced(before, item, releaseEntry(settings, news)) : before;
  const followUps = [];
  const breaking = breakingEntry(settings, news);
  const list = settings.breakingHeading && find(text, breaking);
  const names = breaking.details.flatMap((line2) => line2.match(/\w+(?=(?:\(\))?`(?:,|$| \())/g) ?? []);
  if (!list && branch.hasFailed && breaking.details.length > 0 && !mentions(text, names)) {
    const edited = addEntry(text, name, breaking);
    if (!edited) followUps.push({ text: "Add what this upgrade breaks to the changelog.", file });
    text = edited ?? text;
  } else if (list && branch.isComplete) {
    const details = linesOf(sourceOf(text, list)).slice(1).map((line2) => line2.replace(/^\s*[*+-] +/, ""));
    if (details.every((line2) => isRemovalLine(line2) || breaking.details.includes(line2)))
      text = breaking.details.length > 0 ? withItemReplaced(text, list, breaking) : withoutListItem(text, list);
    else followUps.push(...wronglyListed(details, breaking.details, { file, line: lineAt(text, startOf(list)) }));
  }
  const line = hasMoved && mentions(text, [earlier.version]);
  if (line) followUps.push({ text: `Update the changelog, whose entry still names v${earlier.version}.`, file, line });
  return { text, followUps };
}
function wronglyListed(listed, wanted, place) {
  const kept = difference(namesIn(listed), namesIn(wanted)).map((name) => `\`${name}\``);
  const text = `Correct the changelog's list of removals. What stays after all: ${kept.join(", ")}.`;
  return kept.length > 0 ? [{ text, ...place }] : [];
}
function hasWord(line, word) {
  const parts = line.split(word);
  return parts.some((rest, index) => index > 0 && !/^\w/.test(rest) && !/\d\.?$/.test(parts[index - 1] ?? ""));
}

// src/changelog/entries.ts
function readChangelog(root, { file }) {
  const text = readText(root, file);
  if (text === void 0) throw new UserError(`The changelog "${file}" does not exist. Correct \`changelog.file\`.`);
  return text;
}
function updateChangelog(before, settings, news, branch) {
  const { text, followUps } = branch ? onBranch(before, settings, news, branch) : addEntries(before, settings, news);
  return { edits: text === before ? [] : [{ path: settings.file, content: text }], followUps };
}
function onBranch(before, settings, news, branch) {
  const updated = updateBranch(before, settings, news, branch);
  if (updated) return updated;
  const wasWritten = branch.hasRunBefore && addEntries(branch.base, settings, news).followUps.length === 0;
  return wasWritten ? { text: before, followUps: [] } : addEntries(before, settings, news);
}
function addEntries(before, settings, news) {
  const { file, section, newSection } = settings;
  const breaking = breakingEntry(settings, news);
  const entries = [releaseEntry(settings, news), ...breaking.details.length > 0 ? [breaking] : []];
  const heading = newSection && fill(newSection, news);
  const text = heading ? addSection(before, heading, entries) : entries.reduce((edited, entry) => edited && addEntry(edited, section, entry), before);
  if (text) return { text, followUps: [] };
  const found = heading ? void 0 : findSection(before, section);
  const reason = heading ? `\`${heading}\` is there already, or has no sure place` : found ? `it is not clear where the section \`${section}\` ends` : `no heading of an unreleased section contains \`${section}\``;
  const line = found && lineAt(before, startOf(found.heading));
  return {
    text: before,
    followUps: [{ text: `Add the changelog entry "${entries[0]?.text}": ${reason}.`, file, line }]
  };
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
      ...options,
      callback: (patchObj) => {
        if (!patchObj) {
          callback(void 0);
        } else {
          callback(formatPatch(patchObj, options.headerOptions));
        }
      }
    });
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/pins/unified-diff.ts
function unifiedDiff(edits) {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const diffOf = ({ path, before, content }) => createTwoFilesPatch(`a/${path}`, `b/${path}`, String(before), String(content), void 0, void 0, options);
  return edits.map(diffOf).join("");
}

export {
  diffArrays,
  sectionIdentity,
  readChangelog,
  updateChangelog,
  unifiedDiff
};
