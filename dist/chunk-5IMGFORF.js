import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  ZodObject,
  _enum,
  array,
  boolean,
  dslSchema,
  int,
  literal,
  looseObject,
  mavenSchema,
  never,
  number,
  partialRecord,
  repositoryPath,
  strictObject,
  string,
  union
} from "./chunk-THT2NXK4.js";
import {
  isIdentifier
} from "./chunk-5OSYGLJD.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  readText
} from "./chunk-EB5OLRNL.js";
import {
  CHANGE_TYPES,
  SEVERITIES,
  UserError,
  digest,
  ifAny,
  isObject,
  messageOf,
  require_constants,
  require_debug,
  require_parse_options,
  require_re,
  require_semver,
  versionParts
} from "./chunk-DUP3HG5U.js";
import {
  __commonJS,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// node_modules/semver/internal/lrucache.js
var require_lrucache = __commonJS({
  "node_modules/semver/internal/lrucache.js"(exports, module) {
    "use strict";
    var LRUCache = class {
      constructor() {
        this.max = 1e3;
        this.map = /* @__PURE__ */ new Map();
      }
      get(key) {
        const value = this.map.get(key);
        if (value === void 0) {
          return void 0;
        } else {
          this.map.delete(key);
          this.map.set(key, value);
          return value;
        }
      }
      delete(key) {
        return this.map.delete(key);
      }
      set(key, value) {
        const deleted = this.delete(key);
        if (!deleted && value !== void 0) {
          if (this.map.size >= this.max) {
            const firstKey = this.map.keys().next().value;
            this.delete(firstKey);
          }
          this.map.set(key, value);
        }
        return this;
      }
    };
    module.exports = LRUCache;
  }
});

// node_modules/semver/functions/compare.js
var require_compare = __commonJS({
  "node_modules/semver/functions/compare.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compare = (a, b, loose) => new SemVer(a, loose).compare(new SemVer(b, loose));
    module.exports = compare;
  }
});

// node_modules/semver/functions/eq.js
var require_eq = __commonJS({
  "node_modules/semver/functions/eq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var eq = (a, b, loose) => compare(a, b, loose) === 0;
    module.exports = eq;
  }
});

// node_modules/semver/functions/neq.js
var require_neq = __commonJS({
  "node_modules/semver/functions/neq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var neq = (a, b, loose) => compare(a, b, loose) !== 0;
    module.exports = neq;
  }
});

// node_modules/semver/functions/gt.js
var require_gt = __commonJS({
  "node_modules/semver/functions/gt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gt = (a, b, loose) => compare(a, b, loose) > 0;
    module.exports = gt;
  }
});

// node_modules/semver/functions/gte.js
var require_gte = __commonJS({
  "node_modules/semver/functions/gte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gte = (a, b, loose) => compare(a, b, loose) >= 0;
    module.exports = gte;
  }
});

// node_modules/semver/functions/lt.js
var require_lt = __commonJS({
  "node_modules/semver/functions/lt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lt = (a, b, loose) => compare(a, b, loose) < 0;
    module.exports = lt;
  }
});

// node_modules/semver/functions/lte.js
var require_lte = __commonJS({
  "node_modules/semver/functions/lte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lte = (a, b, loose) => compare(a, b, loose) <= 0;
    module.exports = lte;
  }
});

// node_modules/semver/functions/cmp.js
var require_cmp = __commonJS({
  "node_modules/semver/functions/cmp.js"(exports, module) {
    "use strict";
    var eq = require_eq();
    var neq = require_neq();
    var gt = require_gt();
    var gte = require_gte();
    var lt = require_lt();
    var lte = require_lte();
    var cmp = (a, op, b, loose) => {
      switch (op) {
        case "===":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a === b;
        case "!==":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a !== b;
        case "":
        case "=":
        case "==":
          return eq(a, b, loose);
        case "!=":
          return neq(a, b, loose);
        case ">":
          return gt(a, b, loose);
        case ">=":
          return gte(a, b, loose);
        case "<":
          return lt(a, b, loose);
        case "<=":
          return lte(a, b, loose);
        default:
          throw new TypeError(`Invalid operator: ${op}`);
      }
    };
    module.exports = cmp;
  }
});

// node_modules/semver/classes/comparator.js
var require_comparator = __commonJS({
  "node_modules/semver/classes/comparator.js"(exports, module) {
    "use strict";
    var ANY = /* @__PURE__ */ Symbol("SemVer ANY");
    var Comparator = class _Comparator {
      static get ANY() {
        return ANY;
      }
      constructor(comp, options) {
        options = parseOptions(options);
        if (comp instanceof _Comparator) {
          if (comp.loose === !!options.loose) {
            return comp;
          } else {
            comp = comp.value;
          }
        }
        comp = comp.trim().split(/\s+/).join(" ");
        debug("comparator", comp, options);
        this.options = options;
        this.loose = !!options.loose;
        this.parse(comp);
        if (this.semver === ANY) {
          this.value = "";
        } else {
          this.value = this.operator + this.semver.version;
        }
        debug("comp", this);
      }
      parse(comp) {
        const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR];
        const m = comp.match(r);
        if (!m) {
          throw new TypeError(`Invalid comparator: ${comp}`);
        }
        this.operator = m[1] !== void 0 ? m[1] : "";
        if (this.operator === "=") {
          this.operator = "";
        }
        if (!m[2]) {
          this.semver = ANY;
        } else {
          this.semver = new SemVer(m[2], this.options.loose);
        }
      }
      toString() {
        return this.value;
      }
      test(version) {
        debug("Comparator.test", version, this.options.loose);
        if (this.semver === ANY || version === ANY) {
          return true;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        return cmp(version, this.operator, this.semver, this.options);
      }
      intersects(comp, options) {
        if (!(comp instanceof _Comparator)) {
          throw new TypeError("a Comparator is required");
        }
        if (this.operator === "") {
          if (this.value === "") {
            return true;
          }
          return new Range(comp.value, options).test(this.value);
        } else if (comp.operator === "") {
          if (comp.value === "") {
            return true;
          }
          return new Range(this.value, options).test(comp.semver);
        }
        options = parseOptions(options);
        if (options.includePrerelease && (this.value === "<0.0.0-0" || comp.value === "<0.0.0-0")) {
          return false;
        }
        if (!options.includePrerelease && (this.value.startsWith("<0.0.0") || comp.value.startsWith("<0.0.0"))) {
          return false;
        }
        if (this.operator.startsWith(">") && comp.operator.startsWith(">")) {
          return true;
        }
        if (this.operator.startsWith("<") && comp.operator.startsWith("<")) {
          return true;
        }
        if (this.semver.version === comp.semver.version && this.operator.includes("=") && comp.operator.includes("=")) {
          return true;
        }
        if (cmp(this.semver, "<", comp.semver, options) && this.operator.startsWith(">") && comp.operator.startsWith("<")) {
          return true;
        }
        if (cmp(this.semver, ">", comp.semver, options) && this.operator.startsWith("<") && comp.operator.startsWith(">")) {
          return true;
        }
        return false;
      }
    };
    module.exports = Comparator;
    var parseOptions = require_parse_options();
    var { safeRe: re, t } = require_re();
    var cmp = require_cmp();
    var debug = require_debug();
    var SemVer = require_semver();
    var Range = require_range();
  }
});

// node_modules/semver/internal/trim-comparator-whitespace.js
var require_trim_comparator_whitespace = __commonJS({
  "node_modules/semver/internal/trim-comparator-whitespace.js"(exports, module) {
    "use strict";
    var {
      MAX_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      WHITESPACE_CHARACTERS
    } = require_constants();
    var whitespace = new Uint8Array(65536);
    for (const char of WHITESPACE_CHARACTERS) {
      whitespace[char.charCodeAt(0)] = 1;
    }
    var isWhitespace = (char) => char !== void 0 && whitespace[char.charCodeAt(0)] === 1;
    var isVersionPrefix = (char) => char === "v" || char === "=" || isWhitespace(char);
    var isDigit = (char) => char !== void 0 && char >= "0" && char <= "9";
    var isLetter = (char) => char !== void 0 && (char >= "a" && char <= "z" || char >= "A" && char <= "Z");
    var isIdentifierCharacter = (char) => isDigit(char) || isLetter(char) || char === "-";
    var isVersionStart = (char) => isDigit(char) || char === "x" || char === "X" || char === "*";
    var findDigitsEndIndex = (range, start, limit, digitRuns) => {
      if (!isDigit(range[start])) {
        return start;
      }
      if (start >= digitRuns.start && start < digitRuns.end) {
        return Math.min(start + limit, digitRuns.end);
      }
      if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
        return Math.min(start + limit, digitRuns.previousEnd);
      }
      let end = start + 1;
      while (isDigit(range[end])) {
        end++;
      }
      digitRuns.previousStart = digitRuns.start;
      digitRuns.previousEnd = digitRuns.end;
      digitRuns.start = start;
      digitRuns.end = end;
      return Math.min(start + limit, end);
    };
    var findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
      if (!loose && range[start] === "0") {
        return start + 1;
      }
      return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns);
    };
    var findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
      const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns);
      if (isLetter(range[digitsEnd]) || range[digitsEnd] === "-") {
        let end = digitsEnd + 1;
        const limit = end + MAX_SAFE_BUILD_LENGTH;
        while (end < limit && isIdentifierCharacter(range[end])) {
          end++;
        }
        return end;
      }
      return findVersionNumberEndIndex(range, start, loose, digitRuns);
    };
    var findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
      const hyphen = range[start] === "-";
      if (!loose && !hyphen) {
        return start;
      }
      const identifierStart = start + (hyphen ? 1 : 0);
      let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns);
      if (end === identifierStart) {
        if (!loose || !hyphen) {
          return start;
        }
        end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns);
      }
      while (range[end] === ".") {
        const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findBuildIdentifierEndIndex = (range, start) => {
      let end = start;
      while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
        end++;
      }
      return end;
    };
    var findBuildEndIndex = (range, start) => {
      if (range[start] !== "+") {
        return start;
      }
      let end = findBuildIdentifierEndIndex(range, start + 1);
      if (end === start + 1) {
        return start;
      }
      while (range[end] === ".") {
        const next = findBuildIdentifierEndIndex(range, end + 1);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findLooseFullVersionEndIndex = (range, start, digitRuns) => {
      let end = start;
      for (let component = 0; component < 3; component++) {
        const next = findVersionNumberEndIndex(range, end, true, digitRuns);
        if (next === end) {
          return start;
        }
        end = next;
        if (component < 2) {
          if (range[end] !== ".") {
            return start;
          }
          end++;
        }
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
      if (isDigit(range[start])) {
        return findVersionNumberEndIndex(range, start, false, digitRuns);
      }
      return isVersionStart(range[start]) ? start + 1 : start;
    };
    var findPartialVersionEndIndex = (range, start, digitRuns) => {
      let end = findPartialVersionComponentEndIndex(range, start, digitRuns);
      for (let component = 0; component < 2; component++) {
        if (range[end] !== ".") {
          return end;
        }
        const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns);
        if (next === end + 1) {
          return end;
        }
        end = next;
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findVersionEndIndex = (range, start, digitRuns) => {
      const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns);
      return fullVersionEnd !== start ? fullVersionEnd : findPartialVersionEndIndex(range, start, digitRuns);
    };
    var findRemovableWhitespaceIndex = (range, matchStart) => {
      let position = matchStart;
      if (isWhitespace(range[position])) {
        position++;
      }
      if (range[position] === "<" || range[position] === ">") {
        position++;
      }
      if (range[position] === "=") {
        position++;
      }
      return isWhitespace(range[position]) ? position : -1;
    };
    var trimComparatorWhitespace = (range) => {
      let result = "";
      let copyFrom = 0;
      let cursor = 0;
      const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 };
      while (cursor < range.length) {
        const matchStart = cursor;
        if (range[cursor] === "<" || range[cursor] === ">") {
          cursor++;
        } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
          cursor++;
          continue;
        }
        while (cursor < range.length && isVersionPrefix(range[cursor])) {
          cursor++;
        }
        if (!isVersionStart(range[cursor])) {
          continue;
        }
        const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart);
        if (whitespacePosition !== -1) {
          result += range.slice(copyFrom, whitespacePosition);
          copyFrom = whitespacePosition + 1;
        }
        cursor = findVersionEndIndex(range, cursor, digitRuns);
      }
      return result + range.slice(copyFrom);
    };
    module.exports = trimComparatorWhitespace;
  }
});

// node_modules/semver/classes/range.js
var require_range = __commonJS({
  "node_modules/semver/classes/range.js"(exports, module) {
    "use strict";
    var SPACE_CHARACTERS = /\s+/g;
    var Range = class _Range {
      constructor(range, options) {
        options = parseOptions(options);
        if (range instanceof _Range) {
          if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) {
            return range;
          } else {
            return new _Range(range.raw, options);
          }
        }
        if (range instanceof Comparator) {
          this.raw = range.value;
          this.set = [[range]];
          this.formatted = void 0;
          return this;
        }
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        this.raw = range.trim().replace(SPACE_CHARACTERS, " ");
        this.set = this.raw.split("||").map((r) => this.parseRange(r.trim())).filter((c) => c.length);
        if (!this.set.length) {
          throw new TypeError(`Invalid SemVer Range: ${this.raw}`);
        }
        if (this.set.length > 1) {
          const first = this.set[0];
          this.set = this.set.filter((c) => !isNullSet(c[0]));
          if (this.set.length === 0) {
            this.set = [first];
          } else if (this.set.length > 1) {
            for (const c of this.set) {
              if (c.length === 1 && isAny(c[0])) {
                this.set = [c];
                break;
              }
            }
          }
        }
        this.formatted = void 0;
      }
      get range() {
        if (this.formatted === void 0) {
          this.formatted = "";
          for (let i = 0; i < this.set.length; i++) {
            if (i > 0) {
              this.formatted += "||";
            }
            const comps = this.set[i];
            for (let k = 0; k < comps.length; k++) {
              if (k > 0) {
                this.formatted += " ";
              }
              this.formatted += comps[k].toString().trim();
            }
          }
        }
        return this.formatted;
      }
      format() {
        return this.range;
      }
      toString() {
        return this.range;
      }
      parseRange(range) {
        range = range.replace(BUILDSTRIPRE, "");
        const memoOpts = (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) | (this.options.loose && FLAG_LOOSE);
        const memoKey = memoOpts + ":" + range;
        const cached = cache.get(memoKey);
        if (cached) {
          return cached;
        }
        const loose = this.options.loose;
        const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE];
        range = range.replace(hr, hyphenReplace(this.options.includePrerelease));
        debug("hyphen replace", range);
        range = trimComparatorWhitespace(range);
        debug("comparator trim", range);
        range = range.replace(re[t.TILDETRIM], tildeTrimReplace);
        debug("tilde trim", range);
        range = range.replace(re[t.CARETTRIM], caretTrimReplace);
        debug("caret trim", range);
        let rangeList = range.split(" ").map((comp) => parseComparator(comp, this.options)).join(" ").split(/\s+/).map((comp) => replaceGTE0(comp, this.options));
        if (loose) {
          rangeList = rangeList.filter((comp) => {
            debug("loose invalid filter", comp, this.options);
            return !!comp.match(re[t.COMPARATORLOOSE]);
          });
        }
        debug("range list", rangeList);
        const rangeMap = /* @__PURE__ */ new Map();
        const comparators = rangeList.map((comp) => new Comparator(comp, this.options));
        for (const comp of comparators) {
          if (isNullSet(comp)) {
            return [comp];
          }
          rangeMap.set(comp.value, comp);
        }
        if (rangeMap.size > 1 && rangeMap.has("")) {
          rangeMap.delete("");
        }
        const result = [...rangeMap.values()];
        cache.set(memoKey, result);
        return result;
      }
      intersects(range, options) {
        if (!(range instanceof _Range)) {
          throw new TypeError("a Range is required");
        }
        return this.set.some((thisComparators) => {
          return isSatisfiable(thisComparators, options) && range.set.some((rangeComparators) => {
            return isSatisfiable(rangeComparators, options) && thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options);
              });
            });
          });
        });
      }
      // if ANY of the sets match ALL of its comparators, then pass
      test(version) {
        if (!version) {
          return false;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        for (let i = 0; i < this.set.length; i++) {
          if (testSet(this.set[i], version, this.options)) {
            return true;
          }
        }
        return false;
      }
    };
    module.exports = Range;
    var LRU = require_lrucache();
    var cache = new LRU();
    var parseOptions = require_parse_options();
    var Comparator = require_comparator();
    var debug = require_debug();
    var SemVer = require_semver();
    var trimComparatorWhitespace = require_trim_comparator_whitespace();
    var {
      safeRe: re,
      src,
      t,
      tildeTrimReplace,
      caretTrimReplace
    } = require_re();
    var { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = require_constants();
    var BUILDSTRIPRE = new RegExp(src[t.BUILD], "g");
    var isNullSet = (c) => c.value === "<0.0.0-0";
    var isAny = (c) => c.value === "";
    var isSatisfiable = (comparators, options) => {
      let result = true;
      const remainingComparators = comparators.slice();
      let testComparator = remainingComparators.pop();
      while (result && remainingComparators.length) {
        result = remainingComparators.every((otherComparator) => {
          return testComparator.intersects(otherComparator, options);
        });
        testComparator = remainingComparators.pop();
      }
      return result;
    };
    var parseComparator = (comp, options) => {
      comp = comp.replace(re[t.BUILD], "");
      debug("comp", comp, options);
      comp = replaceCarets(comp, options);
      debug("caret", comp);
      comp = replaceTildes(comp, options);
      debug("tildes", comp);
      comp = replaceXRanges(comp, options);
      debug("xrange", comp);
      comp = replaceStars(comp, options);
      debug("stars", comp);
      return comp;
    };
    var isX = (id) => !id || id.toLowerCase() === "x" || id === "*";
    var invalidXRangeOrder = (M, m, p) => isX(M) && !isX(m) || isX(m) && p && !isX(p);
    var replaceTildes = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceTilde(c, options)).join(" ");
    };
    var replaceTilde = (comp, options) => {
      const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("tilde", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
        } else if (pr) {
          debug("replaceTilde pr", pr);
          ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
        } else {
          ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
        }
        debug("tilde return", ret);
        return ret;
      });
    };
    var replaceCarets = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceCaret(c, options)).join(" ");
    };
    var replaceCaret = (comp, options) => {
      debug("caret", comp, options);
      const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("caret", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          if (M === "0") {
            ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
          } else {
            ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`;
          }
        } else if (pr) {
          debug("replaceCaret pr", pr);
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p}-${pr} <${+M + 1}.0.0-0`;
          }
        } else {
          debug("no pr");
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p} <${+M + 1}.0.0-0`;
          }
        }
        debug("caret return", ret);
        return ret;
      });
    };
    var replaceXRanges = (comp, options) => {
      debug("replaceXRanges", comp, options);
      return comp.split(/\s+/).map((c) => replaceXRange(c, options)).join(" ");
    };
    var replaceXRange = (comp, options) => {
      comp = comp.trim();
      const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE];
      return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
        debug("xRange", comp, ret, gtlt, M, m, p, pr);
        if (invalidXRangeOrder(M, m, p)) {
          return comp;
        }
        const xM = isX(M);
        const xm = xM || isX(m);
        const xp = xm || isX(p);
        const anyX = xp;
        if (gtlt === "=" && anyX) {
          gtlt = "";
        }
        pr = options.includePrerelease ? "-0" : "";
        if (xM) {
          if (gtlt === ">" || gtlt === "<") {
            ret = "<0.0.0-0";
          } else {
            ret = "*";
          }
        } else if (gtlt && anyX) {
          if (xm) {
            m = 0;
          }
          p = 0;
          if (gtlt === ">") {
            gtlt = ">=";
            if (xm) {
              M = +M + 1;
              m = 0;
              p = 0;
            } else {
              m = +m + 1;
              p = 0;
            }
          } else if (gtlt === "<=") {
            gtlt = "<";
            if (xm) {
              M = +M + 1;
            } else {
              m = +m + 1;
            }
          }
          if (gtlt === "<") {
            pr = "-0";
          }
          ret = `${gtlt + M}.${m}.${p}${pr}`;
        } else if (xm) {
          ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`;
        } else if (xp) {
          ret = `>=${M}.${m}.0${pr} <${M}.${+m + 1}.0-0`;
        }
        debug("xRange return", ret);
        return ret;
      });
    };
    var replaceStars = (comp, options) => {
      debug("replaceStars", comp, options);
      return comp.trim().replace(re[t.STAR], "");
    };
    var replaceGTE0 = (comp, options) => {
      debug("replaceGTE0", comp, options);
      return comp.trim().replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], "");
    };
    var hyphenReplace = (incPr) => ($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr) => {
      if (isX(fM)) {
        from = "";
      } else if (isX(fm)) {
        from = `>=${fM}.0.0${incPr ? "-0" : ""}`;
      } else if (isX(fp)) {
        from = `>=${fM}.${fm}.0${incPr ? "-0" : ""}`;
      } else if (fpr) {
        from = `>=${from}`;
      } else {
        from = `>=${from}${incPr ? "-0" : ""}`;
      }
      if (isX(tM)) {
        to = "";
      } else if (isX(tm)) {
        to = `<${+tM + 1}.0.0-0`;
      } else if (isX(tp)) {
        to = `<${tM}.${+tm + 1}.0-0`;
      } else if (tpr) {
        to = `<=${tM}.${tm}.${tp}-${tpr}`;
      } else if (incPr) {
        to = `<${tM}.${tm}.${+tp + 1}-0`;
      } else {
        to = `<=${to}`;
      }
      return `${from} ${to}`.trim();
    };
    var testSet = (set, version, options) => {
      for (let i = 0; i < set.length; i++) {
        if (!set[i].test(version)) {
          return false;
        }
      }
      if (version.prerelease.length && !options.includePrerelease) {
        for (let i = 0; i < set.length; i++) {
          debug(set[i].semver);
          if (set[i].semver === Comparator.ANY) {
            continue;
          }
          if (set[i].semver.prerelease.length > 0) {
            const allowed = set[i].semver;
            if (allowed.major === version.major && allowed.minor === version.minor && allowed.patch === version.patch) {
              return true;
            }
          }
        }
        return false;
      }
      return true;
    };
  }
});

// node_modules/semver/ranges/valid.js
var require_valid = __commonJS({
  "node_modules/semver/ranges/valid.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var validRange2 = (range, options) => {
      try {
        return new Range(range, options).range || "*";
      } catch (er) {
        return null;
      }
    };
    module.exports = validRange2;
  }
});

// src/config/load.ts
var import_yaml2 = __toESM(require_dist(), 1);
import path4 from "node:path";

// src/config/conflicts.ts
import path from "node:path";
var { isDeepStrictEqual } = require("node:util");

// src/config/pins.ts
var ANY_VERSION = /\{(version|minor|minorNumber|major|patch|own)\}/;
var OWN = /(?<!\$)\{own\}/;
var A_MINOR = /\{(version|minor|minorNumber)\}/;
var A_PATCH = /\{(version|patch)\}/;
var listSchema = strictObject({
  keep: int().min(1).optional().describe("How many consecutive minors to keep, counted from the newest."),
  patches: boolean().optional().describe("Holds each of those minors at its newest patch.")
});
var pinSchema = strictObject({
  file: repositoryPath.describe("The file that holds the version, or a glob."),
  match: string().regex(ANY_VERSION, { error: ({ input }) => `"${input}" needs {version} or {minor} in it` }).describe(
    "The text around the version, as written. For 1.36.2, `{minor}` is 1.36, `{major}` 1, `{minorNumber}` 36 and `{patch}` 2; `{version}` is all of it. `{own}` is the repository's own version, `{*}` any text within the line."
  ),
  all: boolean().default(false).describe("Move every match. Otherwise more than one in a file is an error."),
  list: union([listSchema, boolean()]).optional().describe("Every match is an entry, and each new minor gets one. `true` only adds."),
  behind: int().min(-100).max(100).optional().describe("Holds the minor this many before the model's. `-1` holds the one after it."),
  suggest: boolean().optional().describe("Shows the edit as a diff in the pull request, and does not make it.")
}).refine(({ match, list, behind }) => !(list || behind) || A_MINOR.test(match), {
  path: ["match"],
  error: "`list` and `behind` count minors, so it needs {version}, {minor} or {minorNumber}"
}).refine((pin) => !listOf(pin)?.patches || A_PATCH.test(pin.match), {
  path: ["match"],
  error: "`patches` needs {version} or {patch} in it"
});
var pinsSchema = array(pinSchema).min(1).refine(([first]) => !first?.behind && !first?.suggest, {
  path: [0],
  error: "the first pin tells the current version, so it takes neither `behind` nor `suggest`"
});
var ownVersionSchema = strictObject({
  bump: _enum(["major", "minor", "patch"]).describe("The part of `{own}` that a new minor raises. A patch release raises the last part.")
});
function listOf({ list }) {
  return list === true ? {} : list || void 0;
}
function ownPinOf(pins) {
  return pins.find((pin) => !pin.list && !pin.suggest && OWN.test(pin.match));
}
function lacksOwnPin(settings, templates) {
  const texts = JSON.stringify([templates, settings.pins.map(({ match }) => match)]);
  return !ownPinOf(settings.pins) && (settings.ownVersion !== void 0 || OWN.test(texts));
}

// src/config/conflicts.ts
function conflictsIn(config, earlier) {
  const { id, upstream, schema, generate, dsl, changelog, pullRequest } = config;
  const isGenerated = upstream !== "kubernetes" && upstream.source === "generated";
  const needsPublished = "needs a schema that upstream publishes, and `upstream.generated` names one that steps write";
  const namesake = earlier.find((other) => other.id.toLowerCase() === id.toLowerCase());
  const rival = earlier.find(
    (other) => !isDeepStrictEqual(other.upstream, upstream) && overlap(other.schema.path, schema.path)
  );
  const rules = [
    [namesake, "id", `another model is called "${id}"; give each its own id`],
    [rival, "schema.path", `overlaps that of the model "${rival?.id}", and one could overwrite the other's files`],
    [
      lacksOwnPin(config, [changelog, pullRequest]),
      "pins",
      "the repository's own version is used, so a pin that is no list must hold {own}"
    ],
    [isGenerated && !generate[0]?.run, "generate", "must begin with a `run` step that writes `upstream.generated`"],
    [isGenerated && schema.path, "schema.path", needsPublished],
    [isGenerated && dsl, "dsl", needsPublished]
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, key, message]) => ({ path: key.split("."), message }));
}
function overlap(a, b) {
  if (a === void 0 || b === void 0) return false;
  const [one, other] = [path.posix.join(a, "/"), path.posix.join(b, "/")];
  return one.startsWith(other) || other.startsWith(one);
}

// src/config/default-generator.ts
var { existsSync } = require("node:fs");
import path2 from "node:path";

// src/config/java-step.ts
var packageName = string().refine((name) => name.split(".").every(isIdentifier), {
  error: ({ input }) => `"${input}" must be a Java package name, such as com.example.model`
});
var javaStepSchema = strictObject({
  output: repositoryPath.default("src/generated/java").describe("The source root that the classes are written to."),
  package: packageName.default("model.kubernetes").describe("The package that holds one subpackage per API group."),
  groups: array(string().min(1, { error: 'the group with no name is called "core" here' })).min(1).optional().describe("API groups (`core`, `storage.k8s.io`) or single versions (`apps/v1`). By default, all."),
  fabric8: literal([7, 8]).default(8).describe("The major version of the Fabric8 client to compile against: 7 uses Jackson 2, and 8 Jackson 3.")
}).describe("The built-in Java generator.");

// src/config/default-generator.ts
var BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
var CHOICES = `must be given, since this is no Maven or Gradle project. Choose one:
    generate: [{ run: make generate }]   # your own command
    generate: []                         # only move the pins
    generate: [{ java: {} }]             # the built-in Java generator`;
function problemsWithDefaultGenerator(root) {
  const defaults = javaStepSchema.parse({});
  const classes = path2.join(defaults.output, ...defaults.package.split("."));
  const expectsJava = [...BUILD_FILES, classes].some((sign) => existsSync(path2.join(root, sign)));
  return expectsJava ? [] : [{ path: ["generate"], message: CHOICES }];
}

// src/config/layers.ts
function overlay(below, above) {
  const entries = Object.entries(above).map(([key, value]) => {
    const lower = below[key];
    const merges = isObject(lower) && isObject(value) && !(key === "upstream" && "repository" in value);
    return [key, merges ? { ...lower, ...value } : value];
  });
  return { ...below, ...Object.fromEntries(entries) };
}
function withProjectDefaults(written) {
  const defaults = {
    strategy: "latest",
    issue: written.issue ? { title: "Upgrade model to {upstream} v{minor}" } : false,
    pullRequest: {
      title: "Upgrade model to {upstream} v{version}",
      patchTitle: "Update model to {upstream} v{version}"
    }
  };
  if (written.changelog) {
    defaults.changelog = {
      entry: "Support for {upstream} v{version}",
      patchEntry: "Update the model to {upstream} v{version}",
      breakingEntry: "{upstream} v{version} removes:"
    };
  }
  return overlay(defaults, written);
}
var SECTIONS_WITH_TEXTS = ["issue", "pullRequest", "changelog"];
function withUpstreamName(settings, name) {
  const fill = (value) => typeof value === "string" ? value.replaceAll("{upstream}", name) : value;
  const sections = SECTIONS_WITH_TEXTS.flatMap((key) => {
    const section = settings[key];
    if (!isObject(section)) return [];
    return [[key, Object.fromEntries(Object.entries(section).map(([inner, value]) => [inner, fill(value)]))]];
  });
  return { ...settings, ...Object.fromEntries(sections) };
}

// src/config/presets/fabric8.ts
var GENERATOR = "kubernetes-model-generator";
var WORKFLOWS = ".github/workflows";
var PACKAGE = "io/fabric8/kubernetes/client";
var API = `kubernetes-client-api/src/main/java/${PACKAGE}`;
var TEST = "mvn $MAVEN_ARGS --batch-mode test -Djacoco.skip=true";
var fabric8 = {
  title: "the Fabric8 Kubernetes Client",
  recognisedBy: ["Makefile", "kubernetes-client-api/pom.xml", `${GENERATOR}/openapi/generator/go.mod`],
  workflowSetup: `- name: Read the Go version that checks the generated model
  id: go
  run: grep -m1 'go-version:' ${WORKFLOWS}/generate-model.yml | sed -E 's/.*go-version:\\W*([a-z0-9.]+).*/version=\\1/' >> "$GITHUB_OUTPUT"
- uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
  with:
    go-version: \${{ steps.go.outputs.version }}
    cache-dependency-path: ${GENERATOR}/openapi/generator/go.sum
- uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
  with:
    java-version: "17"
    distribution: temurin
    cache: maven
- name: Give Maven's downloads a time limit
  run: echo "MAVEN_ARGS=$LIMITS $MAVEN_ARGS" >> "$GITHUB_ENV"
  env:
    LIMITS: >-
      -Daether.connector.connectTimeout=10000 -Daether.connector.requestTimeout=30000
      -Dsun.net.client.defaultConnectTimeout=10000 -Dsun.net.client.defaultReadTimeout=30000
`,
  config: {
    pins: [
      { file: `${GENERATOR}/pom.xml`, match: "/kubernetes-{version}.json</openapi.schema.kubernetes-latest>" },
      { file: `${WORKFLOWS}/e2e-tests.yml`, match: "v{version}", list: { keep: 8, patches: true }, suggest: true },
      {
        file: `${WORKFLOWS}/e2e-httpclient-tests.yml`,
        match: "v{version}",
        list: { keep: 5, patches: true },
        suggest: true
      },
      { file: `${WORKFLOWS}/e2e-chaos-tests.yml`, match: "kubernetes: [v{version}]", suggest: true },
      { file: ".github/ISSUE_TEMPLATE/bug_report.yml", match: '- "{minor}"', list: true, suggest: true }
    ],
    schema: { path: `${GENERATOR}/openapi/schemas/kubernetes-{version}.json` },
    // The generator ignores `required`.
    severity: { "field-required": "info" },
    generate: [
      {
        name: "Generate the model",
        // The editor mends the tests after this step, so maven.test.skip keeps them from being compiled here.
        // The generator plugin's integration tests obey only skipTests.
        run: 'make generate-model MAVEN_ARGS="$MAVEN_ARGS -Dmaven.test.skip=true -DskipTests"'
      }
    ],
    format: [
      {
        name: "Update the Javadoc links",
        // Older branches lack the target.
        when: "grep -q ^generate-javadoc-links: Makefile",
        run: "make generate-javadoc-links"
      },
      // Spotless can hang while it downloads its formatter. Fabric8's maintainers use the same timeout.
      { name: "Format", run: "make format", timeoutMinutes: 5 }
    ],
    verify: [
      { name: "Build", run: "make quickly" },
      {
        name: "Test the modules that changed",
        when: '[ -n "$CHANGED_MODULES" ]',
        run: `${TEST} -pl "$CHANGED_MODULES"`
      },
      {
        name: "Run the other tests that changed",
        when: '[ -n "$CHANGED_TESTS" ]',
        run: `${TEST} -pl "$CHANGED_TEST_MODULES" -Dtest="$CHANGED_TESTS"`
      }
    ],
    dsl: {
      client: `${API}/KubernetesClient.java`,
      implementation: `kubernetes-client/src/main/java/${PACKAGE}/impl/KubernetesClientImpl.java`,
      delegates: [`${API}/NamespacedKubernetesClientAdapter.java`],
      mirrors: { "io.k8s.apimachinery.pkg.version.Info": `${API}/VersionInfo.java` },
      tests: {
        sources: `kubernetes-tests/src/test/java/${PACKAGE}/mock`,
        resources: "kubernetes-tests/src/test/resources"
      }
    },
    maven: { modules: [`${GENERATOR}/kubernetes-model-*`] },
    changelog: {
      section: "-SNAPSHOT",
      heading: "New Features",
      entry: "Fix #{issue}: Support for Kubernetes v{minor} ({codeName})",
      patchEntry: "Update the model to Kubernetes v{version}",
      breakingHeading: "_**Note**_: Breaking changes",
      breakingEntry: "Fix #{issue}: Kubernetes v{minor} removes:"
    },
    issue: {
      title: "Upgrade Fabric8 Kubernetes Model to Kubernetes v{minor}",
      labels: ["component/kubernetes-client", "component/kubernetes-model", "dependencies", "status/never-stale"]
    },
    pullRequest: {
      title: "feat(openapi): support for Kubernetes v{minor} ({codeName})",
      patchTitle: "feat(openapi): update the model to Kubernetes v{version}",
      signOff: true
    }
  }
};

// src/config/known-projects.ts
var KNOWN_PROJECTS = {
  "argo-cd": { repository: "argoproj/argo-cd", name: "Argo CD", crds: "manifests/crds" },
  "argo-rollouts": { repository: "argoproj/argo-rollouts", name: "Argo Rollouts", crds: "manifests/crds" },
  "cert-manager": { repository: "cert-manager/cert-manager", crds: "deploy/crds" },
  "cloudnative-pg": { repository: "cloudnative-pg/cloudnative-pg", name: "CloudNativePG", crds: "config/crd/bases" },
  crossplane: { repository: "crossplane/crossplane", name: "Crossplane", crds: "cluster/crds" },
  "external-secrets": {
    repository: "external-secrets/external-secrets",
    name: "External Secrets",
    crds: "config/crds/bases"
  },
  "gateway-api": { repository: "kubernetes-sigs/gateway-api", name: "Gateway API", crds: "config/crd/standard" },
  "gateway-api-experimental": {
    repository: "kubernetes-sigs/gateway-api",
    name: "Gateway API experimental",
    crds: "config/crd/experimental"
  },
  istio: {
    repository: "istio/api",
    name: "Istio",
    tag: "{version}",
    crds: "kubernetes/customresourcedefinitions.gen.yaml"
  },
  keda: { repository: "kedacore/keda", name: "KEDA", crds: "config/crd/bases" },
  "knative-eventing": {
    repository: "knative/eventing",
    name: "Knative Eventing",
    tag: "knative-v{version}",
    assets: "eventing-crds.yaml"
  },
  "knative-serving": {
    repository: "knative/serving",
    name: "Knative Serving",
    tag: "knative-v{version}",
    assets: "serving-crds.yaml"
  },
  kyverno: { repository: "kyverno/kyverno", name: "Kyverno", crds: "config/crds" },
  "prometheus-operator": {
    repository: "prometheus-operator/prometheus-operator",
    crds: "example/prometheus-operator-crd"
  },
  "source-controller": {
    repository: "fluxcd/source-controller",
    name: "Flux source-controller",
    crds: "config/crd/bases"
  },
  strimzi: {
    repository: "strimzi/strimzi-kafka-operator",
    name: "Strimzi",
    tag: "{version}",
    crds: "install/cluster-operator"
  },
  "tekton-pipeline": { repository: "tektoncd/pipeline", name: "Tekton Pipelines", crds: "config/300-crds" },
  traefik: {
    repository: "traefik/traefik",
    name: "Traefik",
    crds: "docs/content/reference/dynamic-configuration/kubernetes-crd-definition-v1.yml"
  }
};

// src/config/presets/fabric8-projects.ts
var GENERATOR2 = "kubernetes-model-generator/openapi/generator";
var GO_MOD = `${GENERATOR2}/go.mod`;
var PLUGIN = "kubernetes-model-generator/openapi/maven-plugin";
var SCHEMAS = "kubernetes-model-generator/openapi/schemas";
var MODELS = {
  "cert-manager": { module: "github.com/cert-manager/cert-manager", schema: "io.cert-manager.json" },
  "gateway-api": { module: "sigs.k8s.io/gateway-api", schema: "gateway-api.json" },
  istio: { module: "istio.io/client-go", schema: "io.istio.json", repository: "istio/client-go" },
  "knative-eventing": { module: "knative.dev/eventing", schema: "dev.knative.json" },
  "knative-serving": { module: "knative.dev/serving", schema: "dev.knative.json" },
  "tekton-pipeline": { module: "github.com/tektoncd/pipeline", schema: "dev.tekton.json" }
};
var BUMP = "bump {upstream} from {previousVersion} to {version}";
var GENERATE = [
  {
    // A separate step, so that its name explains the failure. `go mod tidy -e` would succeed, and drop the module.
    name: "Check that Go is new enough for this release",
    run: `if { go -C ${GENERATOR2} mod graph 2>&1 || true; } | grep "requires go >="; then exit 1; fi`
  },
  // Some packages exist only once the generator has run, and without -e their absence is an error.
  { name: "Update the Go modules", run: `go -C ${GENERATOR2} mod tidy -e` },
  {
    name: "Generate the model",
    // The plugin's integration tests run and may fail, since the editor renews their .expected files from their output.
    run: 'make generate-model MAVEN_ARGS="$MAVEN_ARGS -Dmaven.test.skip=true -Dmaven.test.failure.ignore=true"'
  }
];
var TEST_PLUGIN = {
  name: "Test the generator plugin with the new schema",
  run: `mvn $MAVEN_ARGS --batch-mode verify -Djacoco.skip=true -pl ${PLUGIN}`
};
function fabric8Project(upstream) {
  const { format, verify = [], maven, severity, changelog, pullRequest } = fabric8.config;
  const known = knownModel(String(upstream));
  const source = known.upstream ?? upstream;
  return {
    ...known,
    // `maven` enables the editor, which would mistake a downloaded schema for Kubernetes' own.
    ...isObject(source) && "generated" in source && { maven },
    generate: GENERATE,
    format,
    verify: [...verify, TEST_PLUGIN],
    severity,
    changelog: {
      ...changelog,
      heading: "Dependency Upgrade",
      entry: `Fix #{issue}: ${BUMP}`,
      patchEntry: BUMP,
      breakingEntry: "Fix #{issue}: {upstream} {version} removes:"
    },
    pullRequest: { ...pullRequest, title: `chore(deps): ${BUMP}`, patchTitle: `chore(deps): ${BUMP}` }
  };
}
function knownModel(word) {
  const [model, project] = [MODELS[word], KNOWN_PROJECTS[word]];
  if (!model || !project) return {};
  const { module, schema, repository = project.repository } = model;
  return {
    upstream: { repository, name: project.name, generated: `${SCHEMAS}/${schema}` },
    pins: [{ file: GO_MOD, match: `${module} v{version}` }]
  };
}
var fabric8OtherModels = (read) => {
  const words = new Set(read(GO_MOD)?.split(/\s+/));
  return Object.entries(MODELS).filter(([, { module }]) => words.has(module)).map(([upstream, { module }]) => ({ upstream, module, file: GO_MOD }));
};

// src/config/presets/kubernetes-client-organisation.ts
var OPENED_BY_A_PERSON = { create: false };
var CLA_AUTHOR = "a person who has signed the CNCF's CLA, since commits by a bot fail that check";

// src/config/presets/kubernetes-client-javascript.ts
var kubernetesClientJavascript = {
  title: "the official Kubernetes JavaScript client",
  recognisedBy: ["generate-client.sh", "package.json"],
  workflowSetup: `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    node-version: "24"
`,
  requiredAuthor: CLA_AUTHOR,
  config: {
    pins: [{ file: "settings", match: 'KUBERNETES_BRANCH="v{version}"' }],
    generate: [{ name: "Generate the client", run: "npm run generate" }],
    verify: [
      // The package's own install script would point git at the repository's hooks.
      { name: "Build", run: "npm ci --ignore-scripts && npm run build" }
    ],
    pullRequest: { ...OPENED_BY_A_PERSON, signOff: true }
  }
};

// src/config/presets/kubernetes-client-python.ts
var CONSTANTS = "scripts/constants.py";
var UPSTREAM = "USERNAME=kubernetes";
var kubernetesClientPython = {
  title: "the official Kubernetes Python client",
  recognisedBy: ["scripts/update-client.sh", "kubernetes/__init__.py"],
  workflowSetup: `- uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
  with:
    python-version: "3.13"
- run: pip install sphinx -r requirements.txt -r requirements-asyncio.txt
`,
  requiredAuthor: CLA_AUTHOR,
  config: {
    pins: [
      { file: CONSTANTS, match: 'KUBERNETES_BRANCH = "release-{minor}"' },
      { file: CONSTANTS, match: 'CLIENT_VERSION = "{minorNumber}.0.0+snapshot"' }
    ],
    generate: [
      { name: "Generate the client", run: `${UPSTREAM} scripts/update-client.sh` },
      { name: "Generate the asyncio client", run: `${UPSTREAM} scripts/update-client-asyncio.sh` }
    ],
    verify: [
      // The packages load their classes lazily, so a plain import would read none of them.
      {
        name: "Import both clients",
        run: 'python -c "from kubernetes.client import *; from kubernetes.aio.client import *"'
      }
    ],
    pullRequest: {
      ...OPENED_BY_A_PERSON,
      // Prow holds back a pull request that has no such block.
      footer: "```release-note\nThe client is regenerated for a new release of Kubernetes.\n```"
    }
  }
};

// src/config/presets/presets.ts
var PRESETS = {
  fabric8: { ...fabric8, forProject: fabric8Project, otherModels: fabric8OtherModels },
  "kubernetes-client-javascript": kubernetesClientJavascript,
  "kubernetes-client-python": kubernetesClientPython
};

// src/config/problems.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var import_yaml = __toESM(require_dist(), 1);
var EXPECTED = {
  string: "text",
  array: "a list",
  object: "a mapping",
  boolean: "true or false",
  number: "a number"
};
function wordProblem(issue) {
  if (issue.code === "unrecognized_keys" && issue.inst instanceof ZodObject) {
    const valid = Object.keys(issue.inst.shape);
    return issue.keys.map((key) => `unknown key "${key}"; the nearest valid key is "${(0, import_fastest_levenshtein.closest)(key, valid)}"`).join("; ");
  }
  if (issue.code === "invalid_value") return `${JSON.stringify(issue.input)} is not one of: ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return void 0;
  const expected = EXPECTED[issue.expected] ?? issue.expected;
  if (issue.input === void 0) return `is missing; it must be ${expected}`;
  if (issue.input === null)
    return `is empty; it must be ${expected}${issue.expected === "array" ? " (write [] for none)" : ""}`;
  const advice = issue.expected === "string" ? "; put it in quotes" : "";
  return `must be ${expected}, but YAML reads it as ${JSON.stringify(issue.input)}${advice}`;
}
function problemsIn(error) {
  return error.issues.flatMap(withinUnions).map(({ path: path5, message, ...issue }) => ({
    path: path5,
    message,
    key: issue.code === "unrecognized_keys" ? issue.keys[0] : void 0
  }));
}
function describeProblems(problems, source) {
  const lines = problems.map(({ path: path5, key, message }) => {
    const line = lineOf(key === void 0 ? path5 : [...path5, key], source);
    return `${source.file}:${line}: ${path5.length > 0 ? `${dotted(path5)}: ` : ""}${message}`;
  });
  return [...new Set(lines)].join("\n");
}
function dotted(path5) {
  return path5.map((key, index) => typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`).join("");
}
function withinUnions(issue) {
  if (issue.code !== "invalid_union") return [issue];
  const problems = issue.errors.find((form) => !form.some(isOtherForm)) ?? issue.errors[0];
  return problems?.flatMap((inner) => withinUnions({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
function isOtherForm(issue) {
  const wantsFalse = issue.code === "invalid_value" && issue.values.includes(false);
  return issue.path.length === 0 && (issue.code === "invalid_type" || wantsFalse);
}
function lineOf(path5, source) {
  if (path5.length === 0) return 1;
  const parent = source.document.getIn(path5.slice(0, -1), true);
  const last = path5.at(-1);
  let node;
  if ((0, import_yaml.isMap)(parent)) node = parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === last)?.key;
  if ((0, import_yaml.isSeq)(parent)) node = parent.items[Number(last)];
  return (0, import_yaml.isNode)(node) && node.range ? source.lineCounter.linePos(node.range[0]).line : lineOf(path5.slice(0, -1), source);
}

// src/config/schema.ts
import path3 from "node:path";

// src/config/affected.ts
var search = strictObject({
  exclude: array(repositoryPath).default([]).describe("Globs of files or folders that are not searched.")
});
var affectedSettings = union([search, literal(false)]).prefault({}).describe("The search for files that use what a release changes.");

// src/config/template.ts
function template(...placeholders) {
  const unknownIn = (text) => [...text.matchAll(/(?<!\$)\{(\w+)\}/g)].find(([, name]) => !placeholders.includes(name ?? ""))?.[0];
  const allowed = placeholders.map((name) => `{${name}}`).join(", ");
  return string().min(1).refine((text) => !unknownIn(text), {
    error: ({ input }) => `unknown placeholder ${unknownIn(String(input))} in "${input}"; use ${allowed}`
  });
}
function fillTemplate(template2, given) {
  const { version, previousVersion, codeName, issue, own } = given;
  const values = { ...versionParts(version), previousVersion, codeName, issue, own };
  const ifKnown = (text, name) => values[name] === void 0 ? "" : text;
  return template2.replace(/ ?\([^(){}]*\{(codeName|issue)\}\)/g, ifKnown).replace(/(?:\w+ )?#\{(issue)\}:? ?/g, ifKnown).replace(/(?<!\$)\{(\w+)\}/g, (placeholder, name, offset, text) => {
    if (!Object.hasOwn(values, name)) return placeholder;
    const value = String(values[name] ?? "");
    return /\([^)]*$/.test(text.slice(0, offset)) ? withoutBrackets(value) : value;
  });
}
function withoutBrackets(name) {
  return name.split(/\s*[()（）]\s*/).filter(Boolean).join(" / ");
}

// src/config/changelog.ts
var changelogSchema = strictObject({
  file: repositoryPath.default("CHANGELOG.md").describe("A Markdown changelog."),
  section: string().min(1).default("Unreleased").describe("Text in the heading of the section not yet released."),
  newSection: template("own", "version", "minor", "major", "minorNumber", "patch", "codeName").regex(/^#{1,6} |\n(=+|-+)\s*$/m, { error: 'must be a Markdown heading, such as "## {own}"' }).optional().describe("The heading of a new section above the newest, such as `## {own}`. Takes the place of `section`."),
  heading: string().min(1).optional().describe("The subheading for the entry. Added where it is missing."),
  entry: template("version", "previousVersion", "minor", "codeName", "issue", "own").default("Support for Kubernetes v{minor} ({codeName})").describe("The entry for a new minor."),
  patchEntry: template("version", "previousVersion", "minor", "own").default("Update the model to Kubernetes v{version}").describe("The entry for a patch release."),
  breakingHeading: string().min(1).optional().describe("The subheading that lists deleted classes and methods."),
  breakingEntry: template("version", "previousVersion", "minor", "codeName", "issue", "own").default("Kubernetes v{minor} removes:").describe("The entry that introduces that list.")
});

// src/config/commit.ts
var commitSchema = strictObject({
  author: string().regex(/^[^<>\s][^<>\n]* <[^<>\s]+@[^<>\s]+>$/, {
    error: ({ input }) => `"${input}" must be written Name <address>`
  }).optional().describe("Who the commits are by, as `Name <address>`. By default, `github-actions[bot]`."),
  sign: boolean().default(false).describe("Has GitHub sign the commits, which makes the token's owner their author.")
}).refine(
  ({ author, sign }) => !(author && sign),
  "GitHub signs only commits without an `author`; choose one of the two"
);

// src/config/upstream.ts
var SOURCES = ["crds", "assets", "openapi", "generated"];
var matching = (pattern, expected) => string().regex(pattern, { error: ({ input }) => `${JSON.stringify(input)} must be ${expected}` });
var oneOrMore = (one) => union([one, array(one).min(1)]).optional();
var pathInUpstream = repositoryPath.regex(/^[^*?[\\\n]*$/, {
  error: ({ input }) => `${JSON.stringify(input)} must be a file or folder, written with "/" and no wildcard`
});
var projectSchema = strictObject({
  repository: matching(/^\w[\w-]*\/(?!\.+$)[\w.-]+$/, "OWNER/NAME, as on GitHub").describe(
    "The project on GitHub, as `OWNER/NAME`."
  ),
  name: matching(/^[\p{L}\p{N}][\p{L}\p{N} ._+/'-]{0,99}$/u, "up to 100 letters, digits, spaces or . _ + / ' -").optional().describe("What titles and reports call it. By default, the repository's name."),
  tag: matching(/^(?!.*\.\.)(\w[\w.@+-]*\/)*(\w[\w.@+-]*)?\{version\}[\w.+-]*$/, "a tag with {version} in it once").default("v{version}").describe("How it tags a release, such as `{version}` or `api/v{version}`."),
  crds: oneOrMore(pathInUpstream).describe("Its files or folders of CRDs."),
  assets: oneOrMore(matching(/^\w([\w.+-]|\{version\})*$/, "the name of a file")).describe(
    "Files with CRDs or OpenAPI that are attached to a release. Takes `{version}`."
  ),
  openapi: oneOrMore(pathInUpstream).describe("Its OpenAPI files or folders."),
  generated: oneOrMore(repositoryPath).describe(
    "Schemas that the steps write in this repository. They are compared before and after the steps."
  )
}).refine(
  (project) => SOURCES.filter((source) => project[source] !== void 0).length === 1,
  `needs exactly one of: ${SOURCES.join(", ")}`
);
var upstreamSchema = union([projectSchema, _enum(["kubernetes", ...Object.keys(KNOWN_PROJECTS)])]).default("kubernetes").transform((upstream) => {
  if (upstream === "kubernetes") return upstream;
  const project = typeof upstream === "string" ? projectSchema.parse(KNOWN_PROJECTS[upstream]) : upstream;
  const { repository, tag, name = repository.replace(/.*\//, "") } = project;
  const source = SOURCES.find((key) => project[key] !== void 0) ?? "crds";
  return { repository, name, tag, source, paths: [project[source] ?? []].flat() };
});

// src/config/versions.ts
var import_valid = __toESM(require_valid(), 1);
var versionsSchema = strictObject({
  allow: string().refine((range) => range.trim() !== "" && (0, import_valid.default)(range) !== null, {
    error: ({ input }) => `${JSON.stringify(input)} must be a range of versions, such as "<2 || >=2.0.2"`
  }).optional().describe("A semver range. The bot passes over every other release, unless a person names it."),
  patches: _enum(["structural", "all", "none"]).default("structural").describe("Which patch releases get a pull request: those that change the API's structure, all, or none.")
}).prefault({}).describe("The releases that the bot proposes.");

// src/config/schema.ts
var title = template("version", "minor", "codeName").max(200);
var pullTitle = template("version", "previousVersion", "minor", "codeName", "own").max(200);
var labels = array(string().min(1)).default([]);
var step = strictObject({
  name: string().min(1).optional().describe("What the log and the pull request call the step."),
  run: string().min(1).optional().describe("A Bash command, run in the repository's root."),
  when: string().min(1).optional().describe("A Bash condition. Where it is false, the step is reported as having nothing to run."),
  timeoutMinutes: number().positive().max(1440).default(120).describe("When a `run` step is stopped."),
  java: javaStepSchema.optional()
}).refine(({ run, java }) => run === void 0 !== (java === void 0), 'a step needs either "run" or "java"');
function javaStepsKeepApart(steps) {
  const homes = steps.flatMap(({ java }) => java ? path3.posix.join(java.output, java.package) : []);
  return new Set(homes).size === homes.length;
}
var schemaFile = strictObject({
  path: repositoryPath.and(template("version", "minor")).optional().describe(
    "Where to keep upstream's schema: a file for OpenAPI, a folder for CRDs. Takes `{version}` and `{minor}`; what older versions left stays."
  ),
  enums: _enum(["open", "keep"]).default("open").describe(
    "`open` moves the values of closed string enums into the descriptions, in the spec that is saved and that steps get."
  )
});
var issueSchema = strictObject({
  title: title.default("Upgrade model to v{minor}").describe("Takes `{minor}`, `{version}`, `{codeName}` and `{upstream}`."),
  labels: labels.describe("Labels for a new issue.")
});
var configSchema = strictObject({
  id: string().regex(/^[\w-]{1,50}$/, { error: ({ input }) => `"${input}" must be up to 50 letters, digits, "-" or "_"` }).default("model").describe("Keeps two models in one repository apart. Part of the branch name."),
  upstream: upstreamSchema.describe("The project whose API is modelled: a known one's word, or a mapping."),
  strategy: _enum(["next", "latest"]).default("next").describe("`next` takes one minor at a time, `latest` jumps to the newest and is the default for other projects."),
  versions: versionsSchema,
  pins: pinsSchema.describe("Where the repository names upstream's version. The first tells the current one."),
  ownVersion: ownVersionSchema.optional().describe("Raises the repository's own version, which pins hold as `{own}`."),
  schema: schemaFile.prefault({}).describe("Upstream's schema."),
  generate: array(step).refine(
    javaStepsKeepApart,
    "two `java` steps with one output and package would delete each other's classes; list all groups in one"
  ).prefault([{ java: {} }]).describe(
    "Steps that regenerate the model, in order. In a Maven or Gradle project, the default is the built-in Java generator."
  ),
  format: array(step).default([]).describe("Steps that run after all edits."),
  verify: array(step).default([]).describe("Steps that check the result. What they write is not committed."),
  severity: partialRecord(_enum(CHANGE_TYPES), _enum(SEVERITIES)).default({}).describe(
    "Re-rates types of change, such as `field-required: info`, in every report and in the `breaking` output."
  ),
  affected: affectedSettings,
  changelog: union([changelogSchema, literal(false)]).default(false).describe("Adds a changelog entry."),
  dsl: union([dslSchema, literal(false)]).default(false).describe("Keeps a hand-written, Fabric8-style DSL up to date."),
  maven: union([mavenSchema, literal(false)]).default(false).describe(
    "Prepares the Maven modules that run Fabric8's generator. With `upstream.generated`, it only switches on the checks of their classes and tests."
  ),
  issue: union([issueSchema, literal(false)]).prefault({}).describe("The tracking issue. For a project other than Kubernetes it is off, and `{}` switches it on."),
  pullRequest: strictObject({
    title: pullTitle.default("Upgrade model to Kubernetes v{minor} ({codeName})").describe("The title for a new minor."),
    patchTitle: pullTitle.default("Update model to Kubernetes v{version}").describe("The title for a patch release."),
    labels: labels.describe("Labels for a new pull request."),
    base: string().min(1).optional().describe("The branch to merge into. By default, the repository's default branch."),
    workflowFiles: boolean().default(false).describe("Lets the upgrade change files in `.github/workflows`. `GITHUB_TOKEN` cannot push those."),
    create: boolean().default(true).describe("`false` only pushes the branch, and gives a link with which a person opens the pull request."),
    footer: string().max(2e3).optional().describe("Markdown for the end of the bot's part of the description, such as a release-note block."),
    signOff: boolean().default(false).describe("Adds `Signed-off-by` to the commits.")
  }).prefault({}).describe("The pull request."),
  commit: commitSchema.prefault({}).describe("The bot's commits.")
});

// src/config/load.ts
var DEFAULT_CONFIG = ".github/kube-model-bot.yml";
var presetSchema = _enum(Object.keys(PRESETS)).optional().describe("The settings of a known client. A key given beside it replaces the preset's, one level deep.");
var fileSchema = looseObject({ models: array(looseObject({})).min(1, "lists no model").optional() });
var modelSchema = configSchema.safeExtend({
  preset: presetSchema,
  models: never("belongs at the top of the file").optional()
});
function loadModels(root, file, repository) {
  const text = readText(root, file);
  if (text !== void 0) return parseModels(text, file, repository);
  throw new UserError(
    `There is no configuration at "${path4.join(root, file)}". Write one with \`kube-model-bot init\`.`
  );
}
function parseModels(text, file, repository) {
  const lineCounter = new import_yaml2.LineCounter();
  const source = {
    file,
    lineCounter,
    document: (0, import_yaml2.parseDocument)(text, { lineCounter, merge: true, prettyErrors: false })
  };
  const top = fileSchema.safeParse(plainValue(source), { error: wordProblem });
  if (!top.success) throw new UserError(describeProblems(problemsIn(top.error), source));
  const { models, ...shared } = top.data;
  const configs = [];
  const problems = [];
  for (const [index, own] of (models ?? [{}]).entries()) {
    const { config, problems: found } = readModel(overlay(shared, own), repository);
    if (config) {
      found.push(...conflictsIn(config, configs));
      configs.push(config);
    }
    const isShared = ({ path: path5, key }) => !models || comesFrom(shared, own, key ? [...path5, key] : path5);
    problems.push(...found.map((one) => isShared(one) ? one : { ...one, path: ["models", index, ...one.path] }));
  }
  const ids = configs.map(({ id }) => id);
  const [first, ...others] = configs.map((config) => ({
    ...config,
    siblings: ifAny(ids.filter((id) => id !== config.id))
  }));
  if (!first || problems.length > 0) throw new UserError(describeProblems(problems, source));
  return [first, ...others];
}
function readModel(given, repository) {
  const preset = PRESETS[String(given.preset)];
  if (preset && !preset.forProject && (given.upstream ?? "kubernetes") !== "kubernetes") {
    const message = `"${given.preset}" is for Kubernetes only. Remove it, or move it into the model of Kubernetes`;
    return { problems: [{ path: ["preset"], message }] };
  }
  const written = applyPreset(given);
  const upstream = upstreamSchema.safeParse(written.upstream).data ?? "kubernetes";
  const settings = upstream === "kubernetes" ? withUpstreamName(written, "Kubernetes") : withUpstreamName(withProjectDefaults(written), upstream.name);
  const result = modelSchema.safeParse(settings, { error: wordProblem });
  if (!result.success) return { problems: problemsIn(result.error) };
  const { preset: _preset, models: _models, ...config } = result.data;
  const problems = repository && written.generate === void 0 ? problemsWithDefaultGenerator(repository) : [];
  return { config: { ...config, digest: digestOf(written) }, problems };
}
function applyPreset(given) {
  const preset = PRESETS[String(given.preset)];
  if ((given.upstream ?? "kubernetes") === "kubernetes") return overlay(preset?.config ?? {}, given);
  const { upstream = given.upstream, ...settings } = preset?.forProject?.(given.upstream) ?? {};
  return { ...overlay(settings, given), upstream };
}
function comesFrom(shared, own, [key = "", inner = ""]) {
  const [below, above] = [shared[String(key)], own[String(key)]];
  if (isObject(below) && isObject(above)) return inner in below && !(inner in above);
  return below !== void 0 && above === void 0;
}
var NO_EFFECT_ON_EDITS = [
  "preset",
  "id",
  "strategy",
  "versions",
  "issue",
  "pullRequest.labels",
  "pullRequest.create",
  "pullRequest.workflowFiles"
];
function digestOf(written) {
  const leaves = (value, key) => {
    if (NO_EFFECT_ON_EDITS.includes(key)) return [];
    const inner = isObject(value) || Array.isArray(value) ? Object.entries(value) : [];
    if (inner.length === 0) return [`${key}=${JSON.stringify(value)}`];
    return inner.flatMap(([name, part]) => leaves(part, key ? `${key}.${name}` : name));
  };
  return digest(leaves(written, "").sort().join("\n"));
}
function plainValue({ file, document, lineCounter }) {
  const invalid = (offset, cause) => new UserError(`${file}:${lineCounter.linePos(offset).line}: not valid YAML: ${cause}`);
  const [mistake] = document.errors;
  if (mistake) throw invalid(mistake.pos[0], mistake.message);
  (0, import_yaml2.visit)(document, {
    Alias(_, alias, ancestors) {
      const anchored = ancestors.filter((node) => (0, import_yaml2.isNode)(node) && node.anchor === alias.source);
      if (anchored.some((node) => node === alias.resolve(document)))
        throw invalid(alias.range?.[0] ?? 0, `the alias *${alias.source} is inside the value that it stands for`);
    }
  });
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw new UserError(`${file}: not valid YAML: ${messageOf(error)}`);
  }
}

export {
  pinSchema,
  listOf,
  ownPinOf,
  javaStepSchema,
  KNOWN_PROJECTS,
  PRESETS,
  fillTemplate,
  withoutBrackets,
  upstreamSchema,
  require_range,
  DEFAULT_CONFIG,
  presetSchema,
  loadModels,
  parseModels
};
