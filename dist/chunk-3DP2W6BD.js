import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  __commonJS,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index = R++;
      debug(name, index, value);
      t[name] = index;
      src[index] = value;
      safeSrc[index] = safe;
      re[index] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release, identifier, identifierBase) {
        if (release.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/errors.ts
var UserError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function hasCode(error, code2) {
  return error instanceof Error && "code" in error && error.code === code2;
}
function isMissingFile(error) {
  return hasCode(error, "ENOENT");
}
function describeError(error) {
  if (!(error instanceof Error)) return String(error);
  const isFromSystem = "syscall" in error;
  return error instanceof UserError || isFromSystem ? error.message : `kube-model-bot has a bug. Please report it.
${error.stack}`;
}

// src/syntax/json.ts
var MAX_DEPTH = 256;
var SCANNED_FIRST = 4096;
function parseJson(text, skimmed) {
  if (!/\S/.test(text)) throw new UserError("it is empty");
  bracketsClose(text.slice(0, SCANNED_FIRST));
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!bracketsClose(text) && /^\s*\{/.test(text)) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(messageOf(error)).slice(1, -1)})`);
  }
  checkDepth(skimmed && isObject(value) ? { ...value, [skimmed]: null } : value);
  return value;
}
function tooDeep() {
  return new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}
function checkDepth(value, depth = 1) {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  const parts = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < parts.length; index++) {
    if (typeof parts[index] === "object") checkDepth(parts[index], depth + 1);
  }
}
function bracketsClose(text) {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth > MAX_DEPTH) throw tooDeep();
  }
  return depth <= 0;
}
function closingQuote(text, opening) {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function jsonText(value) {
  return JSON.stringify(
    value,
    (_, part) => isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1)) : part
  );
}
function isSameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameJson(item, b[at]));
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== void 0 && !Object.hasOwn(a, key)) return false;
  return true;
}

// src/model/change.ts
var CHANGE_TYPES = [
  "resource-added",
  "resource-removed",
  "type-added",
  "type-removed",
  "field-added",
  "field-removed",
  "field-retyped",
  "field-required",
  "field-optional",
  "deprecated",
  "maturity-changed",
  "enum-added",
  "enum-removed",
  "enum-changed",
  "scope-changed",
  "storage-changed",
  "default-changed",
  "validation-changed",
  "parameter-added",
  "parameter-removed",
  "subresource-added",
  "subresource-removed",
  "gate-changed"
];
var SEVERITIES = ["breaking", "warning", "info"];
function changesStructure(changes) {
  const cosmetic = ["maturity-changed", "gate-changed", "deprecated"];
  return changes.some(({ type, noEffect }) => !cosmetic.includes(type) && !noEffect);
}
function isBreaking(changes) {
  return changes.some(({ severity }) => severity === "breaking");
}
function evidenceOf(inSpec2, inSource2) {
  return [...inSpec2 ? ["openapi"] : [], ...inSource2 ? ["source"] : []];
}

// src/model/version.ts
var import_parse = __toESM(require_parse(), 1);

// src/model/once.ts
function onceForEach(read) {
  const known = /* @__PURE__ */ new Map();
  return (text) => {
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}

// src/model/version.ts
var NUMBER = String.raw`(?:0|[1-9]\d{0,14})`;
var VERSION_PATTERN = String.raw`${NUMBER}\.${NUMBER}\.${NUMBER}(?:-(?:alpha|beta|rc)\.?${NUMBER})?`;
var WHOLE_VERSION = new RegExp(`^${VERSION_PATTERN}$`);
function isVersion(text) {
  return WHOLE_VERSION.test(text);
}
function isPrerelease(version) {
  return version.includes("-");
}
function majorOf(version) {
  return version.split(".", 1).join();
}
function minorOf(version) {
  return version.split(".", 2).join(".");
}
function nextMinor(version) {
  const [major, minor] = version.split(".");
  return `${major}.${Number(minor) + 1}`;
}
function compareVersions(a, b) {
  return comparable(a).compare(comparable(b));
}
var comparable = onceForEach((version) => {
  const complete = version === minorOf(version) ? `${version}.0` : version.replace(/(?<=-[a-z]+)(?=\d+$)/, ".");
  const parsed = (0, import_parse.default)(complete);
  if (parsed) return parsed;
  throw new UserError(`"${version}" is not a version: each number has at most 15 digits, and no leading zero.`);
});
function isNewer(a, b) {
  return compareVersions(a, b) > 0;
}
function isPatchUpgrade(from, to) {
  return minorOf(from) === minorOf(to) && !isPrerelease(from);
}

// src/model/release.ts
function stableReleasesOf(minor, releases) {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}
function releasedMinors(releases) {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}

// src/lists.ts
function difference(values, others) {
  const known = new Set(others);
  return union(values).filter((value) => !known.has(value));
}
function union(...lists) {
  return [...new Set(lists.flat())].sort();
}
function ifAny(values) {
  return values.length > 0 ? values : void 0;
}
function compareText(a = "", b = "") {
  return Number(a > b) - Number(a < b);
}
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

// src/model/api-version.ts
function joinApiVersion(group, version) {
  return group ? `${group}/${version}` : version;
}
function splitApiVersion(apiVersion) {
  const slash = apiVersion.indexOf("/");
  return { group: slash < 0 ? "" : apiVersion.slice(0, slash), version: apiVersion.slice(slash + 1) };
}
function stabilityOf(apiVersion) {
  const { version } = splitApiVersion(apiVersion);
  if (version.includes("alpha")) return "alpha";
  return version.includes("beta") ? "beta" : "ga";
}
function compareStability(a, b) {
  const order = ["alpha", "beta", "ga"];
  return order.indexOf(stabilityOf(a)) - order.indexOf(stabilityOf(b));
}
function compareApiVersions(a, b) {
  const [aMajor = 0, aRevision = 0] = numbersIn(a);
  const [bMajor = 0, bRevision = 0] = numbersIn(b);
  return compareStability(a, b) || aMajor - bMajor || aRevision - bRevision;
}
function numbersIn(apiVersion) {
  return splitApiVersion(apiVersion).version.match(/\d+/g)?.map(Number) ?? [];
}
function versionsOfKinds(resources) {
  const idOf2 = ({ apiVersion, kind }) => `${splitApiVersion(apiVersion).group} ${kind}`;
  const kinds = new Map(groupBy(resources, idOf2).map((versions) => [idOf2(versions[0]), versions]));
  return (resource) => (kinds.get(idOf2(resource)) ?? []).map(({ apiVersion }) => apiVersion).filter((apiVersion) => apiVersion !== resource.apiVersion).sort((a, b) => compareApiVersions(b, a));
}
function versionsOfKind(resource, resources) {
  return versionsOfKinds(resources.filter(({ kind }) => kind === resource.kind))(resource);
}

// src/readers/files.ts
var { readdirSync, readFileSync, statSync } = require("node:fs");
import path from "node:path";
var MAX_SPEC_MEBIBYTES = 128;
function filesAt(location) {
  if (!statSync(location).isDirectory()) return [location];
  return readdirSync(location, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
    const inside2 = path.join(location, entry.name);
    if (entry.isDirectory()) return filesAt(inside2);
    return /\.(?:json|ya?ml)$/i.test(entry.name) ? inside2 : [];
  }).sort();
}
function checkSize(files) {
  const sizes = files.map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
}
var utf8 = new TextDecoder();
function readText(file) {
  return utf8.decode(readFileSync(file));
}
function reading(label, read) {
  try {
    return read();
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}

// src/model/definitions.ts
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function packageOf(key) {
  return key.slice(0, Math.max(key.lastIndexOf("."), 0));
}
function isKubernetesKey(key) {
  return /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator)\./.test(key);
}
function reachableFrom({ types }, keys) {
  const reached = new Set(keys);
  for (const key of reached) {
    for (const next of referencesOf(types.get(key))) reached.add(next);
  }
  return reached;
}
function referencesOf(type) {
  return [...type?.alias ? referenceOf(type.alias) : [], ...referencesIn(type?.fields)];
}
function referencesIn(fields) {
  return [...fields?.values() ?? []].flatMap(({ type, nested }) => [...referenceOf(type), ...referencesIn(nested)]);
}
function referenceOf(type) {
  if ("element" in type) return referenceOf(type.element);
  return type.shape === "ref" ? [type.key] : [];
}

// src/diff/caveats.ts
function commonGround(from, to) {
  const [older, newer] = [from.spec.limitedTo, to.spec.limitedTo];
  if (older && newer && older !== newer) {
    throw new UserError(
      `"${from.version}" describes only ${older} and "${to.version}" only ${newer}. Give two specs of the same API.`
    );
  }
  requirePaths(from, to);
  requirePaths(to, from);
  return [narrow(from, to.spec), narrow(to, from.spec)];
}
function requirePaths({ version, spec }, other) {
  if (spec.resources.length === 0 && other.spec.resources.some(({ key }) => spec.types.has(key))) {
    throw new UserError(`"${version}" defines resources but has the paths of none. Give the whole spec.`);
  }
}
function narrow(model, { limitedTo, types: shared }) {
  const { spec, source } = model;
  if (!limitedTo || spec.limitedTo) return model;
  const isCovered = ({ apiVersion }) => apiVersion === limitedTo;
  const roots = [...spec.types.values()].filter((type) => isCovered(type) || shared.has(type.key));
  const kept = reachableFrom(
    spec,
    roots.map(({ key }) => key)
  );
  return {
    ...model,
    spec: {
      format: spec.format,
      operations: spec.operations,
      parameters: spec.parameters,
      types: new Map([...spec.types].filter(([key]) => kept.has(key))),
      resources: spec.resources.filter(isCovered)
    },
    source: source && { ...source, resources: source.resources.filter(isCovered) }
  };
}
function caveatsOf(from, to, uncompared) {
  const limitedTo = from.spec.limitedTo ?? to.spec.limitedTo;
  const incomplete = new Set([from, to].flatMap(({ source }) => source?.incomplete ?? []));
  return [
    limitedTo && `Only ${limitedTo} and the types it uses were compared, since an OpenAPI 3 document holds no more.`,
    ...[from, to].map(
      ({ version, sourceProblem }) => sourceProblem && `The Go source of ${version} is unusable: ${sourceProblem}.`
    ),
    ...[from, to].flatMap(
      ({ version, source }) => (source?.problems ?? []).map(
        (problem) => `In the Go source of ${version}, ${problem}, so that file was left out.`
      )
    ),
    (isKubernetes(from.spec) || isKubernetes(to.spec)) && missingSource(from, to),
    incomplete.size > 0 && `The Go source of ${[...incomplete].join(", ")} is incomplete, so deleted kinds cannot be seen there.`,
    oneSidedEnums(from, to) ?? oneSidedEnums(to, from),
    uncompared.length > 0 && `These differ too, and were only counted: ${tally(uncompared)}.`
  ].filter((caveat) => typeof caveat === "string");
}
var TOPICS_SHOWN = 12;
function tally(words) {
  const topics = groupBy(words, String).sort((a, b) => b.length - a.length || compareText(a[0], b[0]));
  const shown = topics.slice(0, TOPICS_SHOWN).map((topic) => `${topic[0].slice(0, 60)} (${topic.length})`);
  const others = topics.slice(TOPICS_SHOWN).flat().length;
  return [...shown, ...others > 0 ? [`others (${others})`] : []].join(", ");
}
function isKubernetes({ resources, types }) {
  return resources.some(({ key }) => isKubernetesKey(key)) || types.size > 0 && [...types.keys()].every(isKubernetesKey);
}
function missingSource(from, to) {
  const lacking2 = [from, to].filter(({ source }) => !source).map(({ version }) => version);
  if (lacking2.length === 0) return void 0;
  const unseen = [
    "kinds deleted from the source",
    ...hasEnums(from.spec) && hasEnums(to.spec) ? [] : ["enums that the specs leave out"],
    "feature-gate markers",
    to.source ? "scheduled deprecations" : "scheduled deprecations and removals"
  ];
  const list = `${unseen.slice(0, -1).join(", ")} or ${unseen.at(-1)}`;
  return `Without the Go source${lacking2.length === 1 ? ` of ${lacking2[0]}` : ""}, this report cannot see ${list}.`;
}
function oneSidedEnums(model, other) {
  if (!isKubernetes(model.spec) || hasEnums(model.spec) || !hasEnums(other.spec)) return void 0;
  return `The spec of ${model.version} has no enums at all, so enum changes may only show how the two specs were built. A client generated from them differs all the same.`;
}
function hasEnums({ types }) {
  return [...types.values()].some(({ fields }) => [...fields.values()].some((field) => field.enum));
}

// src/diff/shapes.ts
function resolved(type, spec, keep, depth = 0) {
  if ("element" in type) return { shape: type.shape, element: resolved(type.element, spec, keep, depth + 1) };
  const alias = type.shape === "ref" && !keep?.(type.key) && depth < MAX_DEPTH && spec.types.get(type.key)?.alias;
  return alias ? resolved(alias, spec, keep, depth + 1) : type;
}
function writtenOut(field, spec) {
  if (field.nested) return field;
  const type = resolved(field.type, spec);
  const [key = ""] = [...referenceOf(type), ...referenceOf(field.type)];
  const target = spec.types.get(key);
  if (!target || target.alias && target.fields.size === 0) return field;
  const constraints = Array.from({ length: depthOf(type) + 1 }, (_, level) => ({
    ...level === depthOf(type) && !target.alias && target.constraints?.[0],
    ...field.constraints?.[level]
  }));
  return { ...field, type: ofObjects(type), nested: target.fields, constraints };
}
function ofObjects(type) {
  return "element" in type ? { shape: type.shape, element: ofObjects(type.element) } : { shape: "any", isObject: true };
}
function depthOf(type) {
  return "element" in type ? 1 + depthOf(type.element) : 0;
}
function typeName(type, spell = nameOf) {
  switch (type.shape) {
    case "ref":
      return spell(type.key);
    case "array":
      return `[]${typeName(type.element, spell)}`;
    case "map":
      return `map[string]${typeName(type.element, spell)}`;
    case "any":
      return type.isObject ? "object" : "any";
    case "primitive":
      if (!type.format) return type.type;
      return type.type === "integer" ? type.format : `${type.type} (${type.format})`;
  }
}

// src/diff/validation.ts
import { runInNewContext } from "node:vm";
var towards = (isTighter) => isTighter ? "tighter" : "looser";
var bound = (sign, unset = -sign * Number.POSITIVE_INFINITY) => (before, after) => {
  const [older, newer] = [Number(before ?? unset), Number(after ?? unset)];
  if (Number.isNaN(older) || Number.isNaN(newer)) return "unknown";
  return older === newer ? "same" : towards(sign * newer > sign * older);
};
var flag = (whenSet) => (before, after) => Boolean(before) === Boolean(after) ? "same" : towards(Boolean(after) === (whenSet === "tighter"));
var exclusive = (sign) => (before, after) => {
  const forms = [typeof before, typeof after];
  if (!forms.includes("number")) return flag("tighter")(before, after);
  return forms.includes("boolean") ? "unknown" : bound(sign)(before, after);
};
var demand = (before, after) => before !== void 0 && after !== void 0 ? "unknown" : towards(after !== void 0);
var multipleOf = (before, after) => {
  if (typeof before !== "number" || typeof after !== "number") return demand(before, after);
  if (after % before === 0) return "tighter";
  return before % after === 0 ? "looser" : "unknown";
};
var listType = (before = "atomic", after = "atomic") => {
  if (before === after) return "same";
  return before === "atomic" || after === "atomic" ? towards(before === "atomic") : "unknown";
};
var listMapKeys = (before, after) => {
  if (!Array.isArray(before) || !Array.isArray(after)) return demand(before, after);
  return jsonText(before.toSorted()) === jsonText(after.toSorted()) ? "same" : "unknown";
};
var mapType = (before = "granular", after = "granular") => before === after ? "same" : "unknown";
var additionalProperties = (before, after) => before === false || after === false ? towards(after === false) : "unknown";
var JUDGES = /* @__PURE__ */ new Map([
  ["minimum", bound(1)],
  ["maximum", bound(-1)],
  ["exclusiveMinimum", exclusive(1)],
  ["exclusiveMaximum", exclusive(-1)],
  ["multipleOf", multipleOf],
  ["minLength", bound(1, 0)],
  ["maxLength", bound(-1)],
  ["pattern", demand],
  ["minItems", bound(1, 0)],
  ["maxItems", bound(-1)],
  ["uniqueItems", flag("tighter")],
  ["minProperties", bound(1, 0)],
  ["maxProperties", bound(-1)],
  ["additionalProperties", additionalProperties],
  ["nullable", flag("looser")],
  ["allOf", demand],
  ["anyOf", demand],
  ["oneOf", demand],
  ["not", demand],
  ["x-kubernetes-list-type", listType],
  ["x-kubernetes-list-map-keys", listMapKeys],
  ["x-kubernetes-map-type", mapType],
  ["x-kubernetes-preserve-unknown-fields", flag("looser")],
  ["x-kubernetes-embedded-resource", flag("tighter")]
]);
var NO_EFFECT = { direction: "unknown", noEffect: true };
var CEL_RULES = "x-kubernetes-validations";
function ruleChanges(keyword, before, after, formerValues) {
  if (keyword === CEL_RULES) return celChanges(celRules(before), celRules(after));
  const verdict = JUDGES.get(keyword)?.(before, after);
  if (!verdict) return [];
  const values = { before: textOf(before), after: textOf(after) };
  if (verdict === "same") return [{ ...values, ...NO_EFFECT }];
  const isWider = formerValues !== void 0 && admits(keyword, after, formerValues);
  return [{ ...values, direction: isWider ? "looser" : verdict }];
}
function textOf(value) {
  return value === void 0 || typeof value === "string" ? value : jsonText(value);
}
function admits(keyword, limit, values) {
  if (keyword === "minLength") return values.every((value) => [...value].length >= Number(limit));
  if (keyword === "maxLength") return values.every((value) => [...value].length <= Number(limit));
  if (keyword === "minimum") return values.every((value) => Number(value) >= Number(limit));
  if (keyword === "maximum") return values.every((value) => Number(value) <= Number(limit));
  return keyword === "pattern" && typeof limit === "string" && allMatch(limit, values);
}
function allMatch(pattern, values) {
  try {
    const code2 = "values.every((value) => new RegExp(pattern).test(value))";
    return runInNewContext(code2, { pattern, values }, { timeout: 1e3 });
  } catch {
    return false;
  }
}
function celRules(list) {
  const rules = Array.isArray(list) ? list : [];
  return new Map(rules.map((entry) => [entry.rule.trim().replace(/\s*\n\s*/g, " "), entry]));
}
function celChanges(older, newer) {
  const onlyIn3 = (rules, others) => [...rules].filter(([expression]) => !others.has(expression)).map(([, rule]) => rule);
  const [gone, come] = [new Set(onlyIn3(older, newer)), onlyIn3(newer, older)];
  const byMessage = new Map([...gone].map((rule) => [rule.message, rule]));
  const [lone] = gone.size === 1 && come.length === 1 ? gone : [];
  const noteOf = ({ message }) => typeof message === "string" ? message : void 0;
  const added2 = come.map((rule) => {
    const former = lone ?? (rule.message === void 0 ? void 0 : byMessage.get(rule.message));
    const before = former && gone.delete(former) ? former.rule : void 0;
    return { before, after: rule.rule, direction: before === void 0 ? "tighter" : "unknown", note: noteOf(rule) };
  });
  return [
    ...added2,
    ...[...gone].map((rule) => ({ before: rule.rule, direction: "looser", note: noteOf(rule) }))
  ];
}
function celDetailsDiffer(before, after) {
  const older = celRules(before);
  const details = (entry) => jsonText({ ...entry, rule: void 0 });
  return [...celRules(after)].some(([key, rule]) => older.has(key) && details(older.get(key)) !== details(rule));
}

// src/diff/constraints.ts
function constraintChanges(pairs, from, to) {
  const changes = [];
  const uncompared = [];
  for (const difference2 of pairs.flatMap((pair) => differencesOf(pair, from, to))) {
    const { subject, keyword, before, after, onItems } = difference2;
    const found = keyword === "default" ? defaultChanges(difference2, from, to) : validationChanges(difference2);
    changes.push(...found.map(({ type, ...rest }) => ({ type, ...subject, onItems, ...rest })));
    if (keyword !== CEL_RULES && found.length === 0) uncompared.push(keyword);
    if (keyword === CEL_RULES && celDetailsDiffer(before, after)) uncompared.push("messages of CEL rules");
  }
  return { changes, uncompared };
}
function differencesOf({ subject, before, after }, from, to) {
  if (!before.constraints && !after.constraints) return [];
  const depth = depthOf(resolved(after.type, to));
  if (depth !== depthOf(resolved(before.type, from))) return [];
  const formerValues = after.enum ? void 0 : before.enum?.map(({ value }) => value);
  const differences = [];
  for (let level = 0; level <= depth; level++) {
    const [older, newer] = [before.constraints?.[level] ?? {}, after.constraints?.[level] ?? {}];
    if (isSameJson(older, newer)) continue;
    for (const keyword of union(Object.keys(older), Object.keys(newer))) {
      if (isSameJson(older[keyword], newer[keyword])) continue;
      const onItems = level > 0 || void 0;
      const isIdle = isSameJson(withImplied(older)[keyword], withImplied(newer)[keyword]) || keyword === "x-kubernetes-preserve-unknown-fields" && isScalar(before) && isScalar(after);
      const values = { before: older[keyword], after: newer[keyword] };
      differences.push({ subject, keyword, ...values, onItems, formerValues, isIdle });
    }
  }
  return differences;
}
var isScalar = ({ type }) => type.shape === "primitive";
function withImplied(keywords) {
  const { "x-kubernetes-patch-strategy": strategy, "x-kubernetes-patch-merge-key": key } = keywords;
  if (!String(strategy).includes("merge")) return keywords;
  return { "x-kubernetes-list-type": key ? "map" : "set", "x-kubernetes-list-map-keys": key && [key], ...keywords };
}
function validationChanges({ keyword, before, after, formerValues, isIdle }) {
  return ruleChanges(keyword, before, after, formerValues).map((change) => ({
    type: "validation-changed",
    rule: keyword,
    ...change,
    ...isIdle && NO_EFFECT,
    evidence: ["openapi"]
  }));
}
var GO_ZERO_VALUES = ['""', "0", "false", "{}"];
function defaultChanges(difference2, from, to) {
  const [before, after] = [difference2.before, difference2.after].map(
    (value) => value === void 0 ? void 0 : jsonText(value)
  );
  if (before === void 0 || after === void 0) {
    if (from.format === "swagger" !== (to.format === "swagger")) return [];
    const side = before === void 0 ? to : from;
    if (side.format !== "crds" && GO_ZERO_VALUES.includes(before ?? after ?? "")) return [];
  }
  return [{ type: "default-changed", before, after, evidence: ["openapi"] }];
}

// src/model/description.ts
function withoutEnumValues(description) {
  const start = description.indexOf("Possible enum values:");
  return start < 0 ? description : description.slice(0, start).trimEnd();
}
function firstSentence(description) {
  const end = description.search(/(?<!\b(?:e\.g|i\.e|etc|vs))\.(?:\s|$)|\n\n/);
  return end < 0 ? description : description.slice(0, end + 1).trim();
}
var NOTICE = new RegExp(
  [
    /(?<![(`"\w])(?:Deprecated|DEPRECATED)(?=[:.]| -| in | since | as of | [A-Z]|$)/,
    /\b(?:This|The) (?:field|type|API|resource|struct)\b[^.]{0,40}? (?:is|has been) (?:now )?deprecated\b/,
    /^\w+ is (?:deprecated|(?:a|the) deprecated (?:field|alias))\b/
  ].map(({ source }) => source).join("|")
);
function deprecationOf(description) {
  if (!/deprecated/i.test(description)) return void 0;
  const text = withoutEnumValues(description);
  const start = text.search(NOTICE);
  if (start < 0) return void 0;
  const [paragraph = ""] = text.slice(start).split("\n\n");
  return paragraph.replace(/^deprecated(?:[:.]| -)\s*(?=\S)/i, "").trim();
}
var POINTER = /\b(?:use|replaced (?:by|with)|in favou?r of|superseded by) (?:the )?`?([\w./-]*\w)`?( instead)?/gi;
function replacementIn(notice) {
  return [...notice.matchAll(POINTER)].find(([, name = "", instead]) => instead || /.[A-Z]/.test(name))?.[1];
}
var STAGES = ["alpha", "beta", "stable"];
var OWN_STAGE = [
  /\bThis (?:(?:field|type|feature|object|API) +)?is (?:(?:an?|in|currently|still|optional,) +)*(alpha|beta|stable)\b(?!-numeric)/i,
  /\((alpha|beta)(?: feature)?\)/i,
  /(?:^|\n|\. +)(Alpha|Beta)(?:[,:]| field| feature)/,
  /\bfeature gate to be enabled, which is (alpha|beta)\b/
];
var PARTIAL_STAGE = [/\b(alpha|beta)(?:-level| feature| stage| [A-Z]\w+ feature)/i];
var NAME = String.raw`[\x60"]?\b[A-Z][a-z\d]*[A-Z][A-Za-z\d]*[\x60"]?`;
var NAMES = `${NAME}(?:(?:,| and|, and| or) ${NAME}){0,5}`;
var GATES = new RegExp(
  String.raw`(${NAMES}) (?:alpha |beta )?feature\b|[Ff]eature[ -]?(?:[Gg]ate|flag)s? (${NAMES})`,
  "g"
);
var maturityOf = onceForEach((description) => {
  if (!/alpha|beta|stable|feature/i.test(description)) return { stage: void 0, isPartial: false, gates: [] };
  const text = withoutEnumValues(description);
  const own = firstStage(text, OWN_STAGE);
  const stage = own ?? firstStage(text, PARTIAL_STAGE);
  const gates = [...text.matchAll(GATES)].flatMap(([, before, after]) => (before ?? after)?.match(/\b[A-Z]\w+/g) ?? []);
  return { stage, isPartial: stage !== own, gates: [...new Set(gates)].sort() };
});
function firstStage(text, forms) {
  const notes = forms.map((form) => form.exec(text)).filter((note) => note !== null);
  const [first] = notes.sort((a, b) => a.index - b.index);
  return STAGES.find((stage) => stage === first?.[1]?.toLowerCase());
}

// src/diff/pairs.ts
function typePairs(from, to) {
  return [...to.spec.types.values()].flatMap((after) => {
    const before = from.spec.types.get(after.key);
    if (!before) return [];
    const subject = { apiVersion: after.apiVersion ?? before.apiVersion, name: after.name, definition: after.key };
    return [{ subject, before, after }];
  });
}
function fieldPairs(types, from, to) {
  const pairs = [];
  const hasNewAliases = types.some(({ before, after }) => !isSameJson(before.alias, after.alias));
  const pairUp = (owner, older, newer) => {
    const isInOpenObject = newer.constraints?.at(-1)?.["x-kubernetes-preserve-unknown-fields"] === true;
    const subjectOf3 = (name) => ({ ...owner, field: owner.field ? `${owner.field}.${name}` : name });
    for (const field of newer.fields?.values() ?? []) {
      if (!older.fields?.has(field.name))
        pairs.push({ subject: subjectOf3(field.name), before: void 0, after: withSource(field, newer) });
    }
    for (const field of older.fields?.values() ?? []) {
      const { name } = field;
      let before = field;
      let after = newer.fields?.get(name);
      if (after && (before.nested || after.nested)) {
        before = writtenOut(before, from.spec);
        after = writtenOut(after, to.spec);
        pairUp(subjectOf3(name), inside(before), inside(after));
      }
      if (after && !hasNewAliases && isSame(before, after) && isSameJson(older.source?.get(name), newer.source?.get(name)))
        continue;
      pairs.push({
        subject: subjectOf3(name),
        before: withSource(before, older),
        after: after && withSource(after, newer),
        isInOpenObject
      });
    }
  };
  const fieldsOf = ({ key, fields, constraints }, { source }) => ({
    fields,
    constraints,
    source: source?.types.get(key)?.fields
  });
  for (const { subject, before, after } of types) pairUp(subject, fieldsOf(before, from), fieldsOf(after, to));
  return pairs;
}
function inside({ nested, constraints }) {
  return { fields: nested, constraints };
}
function isSame(a, b) {
  return a.description === b.description && a.required === b.required && isSameJson(a.type, b.type) && isSameJson(a.enum, b.enum) && isSameJson(a.constraints, b.constraints);
}
function withSource(field, { source }) {
  return source ? { ...field, source: source.get(field.name) } : field;
}
function typesAsFields(types) {
  const isAlias = ({ before, after }) => before.alias !== void 0 || after.alias !== void 0;
  const own = types.filter((pair) => isAlias(pair) || pair.before.constraints || pair.after.constraints);
  const changed = own.filter(({ before, after }) => !isSame(asField(before), asField(after)));
  const usedIn = (side) => new Set(types.flatMap((pair) => referencesOf(pair[side])));
  const used = changed.some(isAlias) ? [usedIn("before"), usedIn("after")] : [];
  return changed.filter((pair) => !isAlias(pair) || !used.every((keys) => keys.has(pair.after.key))).map(({ subject, before, after }) => ({ subject, before: asField(before), after: asField(after) }));
}
function asField({ name, alias, enum: values, constraints }) {
  const type = alias ?? { shape: "any", isObject: true };
  return { name, type, description: "", required: false, enum: values, constraints };
}
function onBothSides(pair) {
  return pair.before !== void 0 && pair.after !== void 0;
}
function sourcesOf({ before, after }) {
  return before.source && after.source ? [before.source, after.source] : [];
}

// src/diff/enums.ts
function enumChanges(pair, { format }) {
  const { subject, before, after } = pair;
  const [older, newer] = sourcesOf(pair).map(({ isEnum, knownValues }) => isEnum ? knownValues : void 0);
  const inSpec2 = shift(before.enum, after.enum);
  const inSource2 = shift(older, newer);
  const shifts = inSpec2?.type === inSource2?.type ? [inSpec2] : [inSpec2, inSource2];
  return shifts.filter((found) => found !== void 0).map(({ type, added: added2, removed: removed2 }) => ({
    type,
    ...subject,
    added: added2,
    removed: removed2,
    enumType: (type === "enum-removed" ? before : after).source?.stringType?.name,
    // An API server enforces a CRD's enum, whatever its description says.
    openBecause: type === "enum-removed" || format === "crds" ? void 0 : whyOpen(pair),
    evidence: evidenceOf(type === inSpec2?.type, type === inSource2?.type)
  }));
}
function shift(before, after) {
  if (!before && !after) return void 0;
  const [older = [], newer = []] = [before, after].map((known) => known?.map(({ value }) => value));
  const values = { added: ifAny(difference(newer, older)), removed: ifAny(difference(older, newer)) };
  if (!before) return { type: "enum-added", ...values };
  if (!after) return { type: "enum-removed", ...values };
  return values.added || values.removed ? { type: "enum-changed", ...values } : void 0;
}
var ALLOWS_OTHER_VALUES = new RegExp(
  [
    /\bnot (?:an? )?(?:exhaustive|listed here|limited to)|\bnon-?exhaustive|\bopen[- ]ended/,
    /\b(?:other|additional|more|new|custom|arbitrary) (?:[\w-]+ ){1,2}(?:may|might|can|will|are) (?:also )?(?:be )?(?:added|defined|set|used|allowed|permitted|possible|supported|accepted)/,
    /\b(?:may|might|can) (?:be extended|get extended|(?:use|set|define|add) (?:an? )?(?:custom|other|additional|their own))/,
    /\b(?:tolerate|handle|ignore|expect|accept) (?:\w+ ){0,3}(?:unknown|unrecognized|additional)/,
    /\bor (?:a|any) (?:other|custom|fully.qualified|domain-prefixed|implementation-)/
  ].map(({ source }) => source).join("|"),
  "i"
);
function whyOpen({ subject, before, after }) {
  const names2 = [`${subject.name}.${subject.field}`, after.source?.stringType?.name];
  if (names2.some((name) => /conditions?\.?type$/i.test(name ?? ""))) return "condition-type";
  const words = [before, after].flatMap(({ description, source }) => [
    withoutEnumValues(description),
    source?.stringType?.description ?? ""
  ]);
  return words.some((text) => ALLOWS_OTHER_VALUES.test(text)) ? "description" : void 0;
}

// src/diff/fields.ts
function fieldChanges({ subject, before, after, isInOpenObject }, from, to) {
  if (before && after)
    return [...retyped({ subject, before, after }, from, to), ...requirement({ subject, before, after })];
  if (before) return [{ ...removed(subject, before), stillAccepted: isInOpenObject || void 0 }];
  return after ? [added(subject, after)] : [];
}
function added(subject, field) {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || void 0,
    required: field.required || void 0,
    ...weighedBy(field)
  };
}
function removed(subject, field) {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}
function retyped({ subject, before, after }, from, to) {
  for (const keep of [isWellKnown, void 0]) {
    const [older, newer] = [resolved(before.type, from, keep), resolved(after.type, to, keep)];
    if (typeName(older, fullKey) === typeName(newer, fullKey)) continue;
    return [{ type: "field-retyped", ...subject, ...namesOf(older, newer), ...weighedBy(before) }];
  }
  return [];
}
var isWellKnown = (key) => key.startsWith("io.k8s.apimachinery.");
function namesOf(before, after) {
  const spell = typeName(before) === typeName(after) ? fullKey : nameOf;
  return { before: typeName(before, spell), after: typeName(after, spell) };
}
function requirement({ subject, before, after }) {
  if (before.required === after.required) return [];
  if (after.required) return [{ type: "field-required", ...subject, ...weighedBy(before) }];
  return [{ type: "field-optional", ...subject, evidence: ["openapi"] }];
}
function weighedBy({ description }) {
  const { stage, isPartial } = maturityOf(description);
  return { isAlphaField: stage === "alpha" && !isPartial, evidence: ["openapi"] };
}
function gatesOf({ description, source }) {
  return ifAny(union(maturityOf(description).gates, source?.featureGates ?? []));
}
var fullKey = (key) => key;

// src/model/gates.ts
function stateIn(history, version) {
  if (!isVersion(version)) return void 0;
  return history?.findLast(({ since }) => !isNewer(since, minorOf(version)));
}
function kepUrl(number) {
  return `https://kep.k8s.io/${number}`;
}

// src/diff/gate-mentions.ts
var SPEAKS_OF_GATES = /[Ff]eature|[Ee]nabl/;
var CAPITALISED = /\b[A-Z]\w+/g;
var ENABLED = /\b[Ee]nabl(?:e|ing) (?:the )?([A-Z]\w+)|\b([A-Z]\w+) is enabled\b/g;
function gatesDescribed(description, list) {
  if (!description.match(CAPITALISED)?.some((word) => list.has(word))) return [];
  const enabled = [...withoutEnumValues(description).matchAll(ENABLED)].map(([, a, b]) => a ?? b ?? "");
  return union(maturityOf(description).gates, enabled).filter((gate) => list.has(gate));
}
function guardsOf(description, markers, list) {
  if (markers?.length) return markers;
  const gates = gatesDescribed(description, list);
  if (gates.length === 0) return [];
  const { stage, isPartial } = maturityOf(description);
  const sentence = description.split(/(?<=\.)\s+/).filter((text) => stage && !isPartial || /\b(?:this|the) (?:field|type)\b|\bAPI enablement\b/i.test(text)).find((text) => gates.some((gate) => text.includes(gate)));
  return gates.filter((gate) => sentence?.includes(gate));
}
function mentionsIn(model, list) {
  const { spec, source } = model;
  const mentions = [];
  const add = (subject, apiVersion, description, markers = []) => {
    for (const gate of markers) mentions.push({ gate, subject, apiVersion, isGuard: true, evidence: "source" });
    const described = gatesDescribed(description, list);
    if (described.length === 0) return;
    const guards = guardsOf(description, markers, list);
    for (const gate of described) {
      mentions.push({ gate, subject, apiVersion, isGuard: guards.includes(gate), evidence: "openapi" });
    }
  };
  for (const { key, name, apiVersion, description, fields } of spec.types.values()) {
    if (SPEAKS_OF_GATES.test(description)) add(name, apiVersion, description);
    const marked = source?.types.get(key)?.fields;
    fields.forEach((field) => {
      const markers = marked?.get(field.name)?.featureGates;
      if (!markers?.length && !SPEAKS_OF_GATES.test(field.description)) return;
      add(`${name}.${field.name}`, apiVersion, field.description, markers);
    });
  }
  const ofParameters = markersOfParameters(model);
  for (const [name, description] of spec.parameters ?? []) add(name, void 0, description, ofParameters.get(name));
  const served = new Set(mentions.map(({ gate }) => gate));
  for (const [key, type] of source?.types ?? []) {
    if (!type.hasGates || spec.types.has(key)) continue;
    for (const [name, { featureGates }] of type.fields) {
      for (const gate of featureGates) if (!served.has(gate)) add(`${nameOf(key)}.${name}`, void 0, "", [gate]);
    }
  }
  return mentions;
}
function markersOfParameters({ spec, source }) {
  const options = [...source?.types ?? []].filter(([key]) => key.endsWith("Options") && !spec.types.has(key));
  const marked = options.flatMap(([, { fields }]) => [...fields]).filter(([, field]) => field.featureGates.length > 0);
  return new Map(marked.map(([name, { featureGates }]) => [name, featureGates]));
}

// src/diff/gated-fields.ts
function withGateFacts(changes, from, to) {
  if (!to.gates) return changes;
  const list = new Map([...from.gates ?? [], ...to.gates]);
  return changes.map((change) => {
    const isNew = change.type === "field-added" || change.type === "parameter-added";
    if (!isNew && change.type !== "field-removed" && !change.isAlphaField) return change;
    const model = isNew ? to : from;
    const guards = guardsIn(model, change, list);
    const states = guards.map((gate) => stateIn(model.gates?.get(gate), model.version));
    const isPastAlpha = states.length > 0 && states.every((state) => state && state.stage !== "alpha");
    const known = { ...change, isAlphaField: change.isAlphaField && !isPastAlpha };
    const featureGates = ifAny(union(change.featureGates ?? [], guards));
    if (isNew) return { ...known, featureGates, enabledByDefault: isInDefaultCluster(change, states) };
    if (change.type !== "field-removed") return known;
    return { ...known, featureGates, replacement: successorOf(change, changes, from, to, list) };
  });
}
function guardsIn(model, change, list) {
  const { spec, source } = model;
  const { name, definition = "", field } = change;
  if (field === void 0) {
    return guardsOf(spec.parameters?.get(name) ?? "", markersOfParameters(model).get(name), list);
  }
  const description = spec.types.get(definition)?.fields.get(field)?.description ?? "";
  return guardsOf(description, source?.types.get(definition)?.fields.get(field)?.featureGates, list);
}
function isInDefaultCluster({ apiVersion = "" }, states) {
  if (stabilityOf(apiVersion) !== "ga" || states.some((state) => state?.enabledByDefault === false)) return false;
  return states.length > 0 && !states.includes(void 0) ? true : void 0;
}
function successorOf(removal, changes, from, to, list) {
  const guards = guardsIn(from, removal, list);
  const sharingAGate = (type, model) => changes.filter((change) => change.type === type && change.definition === removal.definition).filter((change) => guardsIn(model, change, list).some((gate) => guards.includes(gate)));
  const [added2, removed2] = [sharingAGate("field-added", to), sharingAGate("field-removed", from)];
  return added2.length === 1 && removed2.length === 1 ? added2[0]?.field : void 0;
}

// src/diff/gates.ts
function compareGates(from, to) {
  if (!to.gates || !isVersion(from.version)) return { changes: [], caveats: missingLists(from, to) };
  const known = new Map([...from.gates ?? [], ...to.gates]);
  const [older, newer] = [mentionsIn(from, known), mentionsIn(to, known)];
  const namedBefore = new Set(older.map(({ gate }) => gate));
  const gates = groupBy([...newer, ...older], ({ gate }) => gate).map((mentions) => {
    const name = mentions[0].gate;
    const after = stateIn(to.gates?.get(name), to.version);
    return { name, mentions, before: stateBefore(name, namedBefore.has(name), from, to), after };
  });
  const remains = subjectsOf(to, newer);
  const changes = gates.flatMap(({ name, mentions, before, after }) => {
    if (!after || before?.stage === after.stage && before.enabledByDefault === after.enabledByDefault) return [];
    const has = (wanted) => mentions.some(({ evidence }) => evidence === wanted);
    return [
      {
        type: "gate-changed",
        name,
        before: before?.stage,
        after: after.stage,
        enabledByDefault: after.enabledByDefault,
        wasEnabledByDefault: before?.enabledByDefault,
        covers: coveredBy(mentions, remains),
        keps: [],
        evidence: evidenceOf(has("openapi"), has("source"))
      }
    ];
  });
  const wasUnfinished = (state) => state?.stage === "alpha" || state?.stage === "beta";
  const isUpgrade = isNewer(to.version, from.version);
  const vanished = gates.filter(({ before, after }) => isUpgrade && !after && wasUnfinished(before));
  return {
    changes,
    caveats: [
      ...missingLists(from, to),
      ...unknownEnd(
        vanished.map(({ name }) => name),
        to
      )
    ]
  };
}
function stateBefore(name, wasNamed, from, to) {
  const own = from.gates?.get(name);
  if (own) return stateIn(own, from.version);
  const history = to.gates?.get(name);
  const cameLate = from.gates && !wasNamed && history?.[0]?.since === minorOf(from.version);
  return cameLate ? void 0 : stateIn(history, from.version);
}
function subjectsOf({ spec }, mentions) {
  const mentioned = new Set(mentions.map(({ subject }) => subject));
  const named = new Map(groupBy([...spec.types.values()], ({ name }) => name).map((types) => [types[0].name, types]));
  return (subject) => {
    if (mentioned.has(subject)) return true;
    const [name = "", field] = subject.split(".");
    return named.get(name)?.some(({ fields }) => !field || fields.has(field)) ?? false;
  };
}
function coveredBy(mentions, remains) {
  const present = mentions.filter(({ subject }) => remains(subject));
  const [best = []] = [present.filter(({ isGuard }) => isGuard), present, mentions].filter(({ length }) => length > 0);
  const setByPeople = ({ subject }) => Number(/Spec\./.test(subject)) - Number(/Status|Result/.test(subject));
  const ordered = best.toSorted(
    (a, b) => compareStability(b.apiVersion ?? "", a.apiVersion ?? "") || setByPeople(b) - setByPeople(a)
  );
  return [...new Set(ordered.map(({ subject }) => subject))];
}
function missingLists(from, to) {
  if (!isKubernetes(to.spec)) return [];
  const problems = [from, to].flatMap(
    ({ version, gatesProblem }) => gatesProblem ? `The list of feature gates of ${version} is unusable: ${gatesProblem}.` : []
  );
  const guessing = "so maturity is what descriptions say, which can be out of date";
  if (!to.gates) return [...problems, `There is no list of feature gates for ${to.version}, ${guessing}.`];
  if (from.gates) return [];
  const effect = isVersion(from.version) ? `gates that ${to.version} no longer lists cannot be seen` : "";
  return [...problems, `There is no list of feature gates for ${from.version}, ${effect ? `so ${effect}` : guessing}.`];
}
function unknownEnd(gates, { version }) {
  if (gates.length === 0) return [];
  const names2 = gates.toSorted().join(", ");
  return [`${version} no longer lists ${names2}, and does not say whether that followed GA or a withdrawal.`];
}

// src/diff/lifecycle.ts
function dueForRemoval({ source, spec }, minor) {
  const due = source?.resources.filter(({ lifecycle }) => lifecycle.removedIn === minor) ?? [];
  return due.map((resource) => withReplacement(resource, spec));
}
function dueInNextMinor(model) {
  return isVersion(model.version) ? dueForRemoval(model, nextMinor(model.version)) : [];
}
function withReplacement(resource, spec) {
  const { apiVersion, kind, lifecycle } = resource;
  const [best] = versionsOfKind(resource, spec.resources);
  if (lifecycle.replacement || !best || compareApiVersions(best, apiVersion) < 0) return resource;
  return { ...resource, lifecycle: { ...lifecycle, replacement: { apiVersion: best, kind } } };
}
function replacementOf({ lifecycle: { replacement } }) {
  return replacement && `${replacement.apiVersion} ${replacement.kind}`;
}
function withLifecycleDeprecations(changes, from, to) {
  const marked = new Map(newlyDeprecated(from, to).map((resource) => [resource.key, resource]));
  const isMarked = ({ type, field, definition = "" }) => type === "deprecated" && !field && marked.has(definition);
  const described = new Map(changes.filter(isMarked).map((change) => [change.definition, change]));
  const deprecations = [...marked.values()].map((resource) => {
    const inSpec2 = described.get(resource.key);
    return {
      type: "deprecated",
      apiVersion: resource.apiVersion,
      name: resource.kind,
      definition: resource.key,
      replacement: replacementOf(withReplacement(resource, to.spec)) ?? inSpec2?.replacement,
      removedIn: resource.lifecycle.removedIn,
      note: inSpec2?.note,
      evidence: evidenceOf(inSpec2 !== void 0, true)
    };
  });
  return [...changes.filter((change) => !isMarked(change)), ...deprecations];
}
function newlyDeprecated(from, to) {
  const earlier = new Map(from.source?.resources.map(({ key, lifecycle }) => [key, lifecycle]));
  return (to.source?.resources ?? []).filter(({ key, lifecycle }) => {
    const before = earlier.get(key);
    if (!before || hasReached(from.version, before.deprecatedIn)) return false;
    const isGone = hasReached(to.version, lifecycle.removedIn) && !to.spec.types.has(key);
    return hasReached(to.version, lifecycle.deprecatedIn) && !isGone;
  });
}
function hasReached(version, minor) {
  return minor !== void 0 && !isNewer(minor, minorOf(version));
}

// src/diff/notes.ts
function wordsDiffer({ before, after }) {
  if (before.description === after.description) return false;
  return withoutEnumValues(before.description) !== withoutEnumValues(after.description);
}
function noteChanges(pair) {
  const [older, newer] = sourcesOf(pair);
  if (!wordsDiffer(pair) && older?.featureGates.join() === newer?.featureGates.join()) return [];
  return [...deprecation(pair), ...maturity(pair)];
}
function deprecation({ subject, before, after }) {
  const note = deprecationOf(after.description);
  if (note === void 0 || deprecationOf(before.description) !== void 0) return [];
  const replacement = replacementIn(note);
  return [{ type: "deprecated", ...subject, replacement, note, evidence: ["openapi"] }];
}
function maturity(pair) {
  const [before, after] = [maturityOf(pair.before.description), maturityOf(pair.after.description)];
  const [markedBefore = [], markedAfter = []] = sourcesOf(pair).map(({ featureGates }) => featureGates);
  const [older, newer] = [
    [...before.gates, ...markedBefore],
    [...after.gates, ...markedAfter]
  ];
  const inSpec2 = before.stage !== after.stage || differ(before.gates, after.gates);
  if (!inSpec2 && !differ(older, newer)) return [];
  return [
    {
      type: "maturity-changed",
      ...pair.subject,
      before: before.stage,
      after: after.stage,
      added: ifAny(difference(newer, older)),
      removed: ifAny(difference(older, newer)),
      featureGates: ifAny(union(older, newer)),
      evidence: evidenceOf(inSpec2, differ(markedBefore, markedAfter))
    }
  ];
}
function differ(a, b) {
  return union(a).join() !== union(b).join();
}

// src/diff/operations.ts
var RESOURCES_NAMED = 5;
function operationChanges({ spec: from }, { spec: to }) {
  return [
    ...parametersOnlyIn(to, from, "parameter-added"),
    ...parametersOnlyIn(from, to, "parameter-removed"),
    ...subresourcesOnlyIn(to, from, "subresource-added"),
    ...subresourcesOnlyIn(from, to, "subresource-removed")
  ];
}
function parametersOnlyIn(spec, other, type) {
  const uses = [];
  spec.operations?.forEach((operation, id) => {
    const others = other.operations?.get(id)?.parameters;
    if (!others || isSameJson(others, operation.parameters)) return;
    for (const name of operation.parameters) if (!others.includes(name)) uses.push({ name, operation });
  });
  return groupBy(uses, ({ name }) => name).map((group) => {
    const [{ name }] = group;
    const description = spec.parameters?.get(name) ?? "";
    const resources = union(group.map(({ operation }) => operation.resource));
    return {
      type,
      name,
      verbs: union(group.map(({ operation }) => operation.verb)),
      resources: resources.length <= RESOURCES_NAMED ? resources : void 0,
      featureGates: ifAny(maturityOf(description).gates),
      note: firstSentence(description) || void 0,
      evidence: ["openapi"]
    };
  });
}
function subresourcesOnlyIn(spec, other, type) {
  const counterparts = new Map(
    other.resources.map((resource) => [`${resource.apiVersion} ${resource.kind}`, resource])
  );
  return spec.resources.flatMap(({ apiVersion, kind, key, subresources = [] }) => {
    const counterpart = counterparts.get(`${apiVersion} ${kind}`);
    if (!counterpart?.subresources) return [];
    return difference(subresources, counterpart.subresources).map(
      (field) => ({ type, apiVersion, name: kind, field, definition: key, evidence: ["openapi"] })
    );
  });
}

// src/diff/renames.ts
function renamedKeys(from, to) {
  const renamed = /* @__PURE__ */ new Map();
  const gone = [...from.types.values()].filter(({ key }) => !to.types.has(key));
  const come = new Map(
    [...to.types.values()].filter(({ key }) => !from.types.has(key)).map((type) => [type.key, type])
  );
  const namesakes = new Map(groupBy([...come.values()], ({ name }) => name).map((types) => [types[0].name, types]));
  if (!gone.some((before) => namesakes.get(before.name)?.some((after) => mayBeSame(before, after)))) return renamed;
  const same = new Map([...from.types.keys()].filter((key) => to.types.has(key)).map((key) => [key, key]));
  const match = (before, after) => {
    if (!before || !after || same.has(before.key) || !mayBeSame(before, after)) return;
    come.delete(after.key);
    same.set(before.key, after.key);
    renamed.set(before.key, after.key);
  };
  const idOf2 = ({ apiVersion, name }) => `${apiVersion} ${name}`;
  const kinds = new Map([...come.values()].filter(isDeclaredKind).map((kind) => [idOf2(kind), kind.key]));
  for (const kind of gone.filter(isDeclaredKind)) match(kind, come.get(kinds.get(idOf2(kind)) ?? ""));
  for (const [older, newer] of same) {
    for (const { name, type } of from.types.get(older)?.fields.values() ?? []) {
      const counterpart = to.types.get(newer)?.fields.get(name);
      if (counterpart) match(from.types.get(keyIn(type)), come.get(keyIn(counterpart.type)));
    }
  }
  return renamed;
}
function mayBeSame(a, b) {
  return a.name === b.name && (!a.apiVersion || !b.apiVersion || a.apiVersion === b.apiVersion);
}
function isDeclaredKind({ isKind, apiVersion }) {
  return isKind && apiVersion !== void 0;
}
function keyIn(type) {
  return referenceOf(type)[0] ?? "";
}
function withKeys(spec, renamed) {
  if (renamed.size === 0) return spec;
  const keyOf2 = (key) => renamed.get(key) ?? key;
  const typeOf = (type) => {
    if ("element" in type) return { ...type, element: typeOf(type.element) };
    return type.shape === "ref" ? { ...type, key: keyOf2(type.key) } : type;
  };
  const fieldsOf = (fields) => new Map(
    [...fields].map(([name, field]) => [
      name,
      { ...field, type: typeOf(field.type), nested: field.nested && fieldsOf(field.nested) }
    ])
  );
  const types = [...spec.types.values()].map((type) => ({
    ...type,
    key: keyOf2(type.key),
    fields: fieldsOf(type.fields),
    alias: type.alias && typeOf(type.alias)
  }));
  return {
    ...spec,
    types: new Map(types.map((type) => [type.key, type])),
    resources: spec.resources.map((resource) => ({ ...resource, key: keyOf2(resource.key) }))
  };
}

// src/diff/resources.ts
function resourceChanges(from, to) {
  const [served, registered] = [versionsOfKinds(from.spec.resources), versionsOfKinds(from.source?.resources ?? [])];
  const successors = versionsOfKinds(to.spec.resources);
  const added2 = onlyIn(to, from).map(
    ([resource, evidence]) => ({
      type: "resource-added",
      ...identify(resource),
      ...lineage(resource, served(resource)[0] ?? registered(resource)[0]),
      evidence
    })
  );
  const removed2 = onlyIn(from, to).map(([resource, evidence]) => {
    const [successor] = successors(resource);
    const marked = from.source?.resources.find(({ key }) => key === resource.key);
    return {
      type: "resource-removed",
      ...identify(resource),
      replacement: successor ? `${successor} ${resource.kind}` : marked && replacementOf(marked),
      evidence
    };
  });
  return [...added2, ...removed2];
}
function identify({ apiVersion, kind, scope, key }) {
  return { apiVersion, name: kind, scope, definition: key };
}
function onlyIn(model, other) {
  const served = lacking(model.spec.resources, other.spec.resources);
  const registered = lacking(model.source?.resources ?? [], other.source?.resources ?? []);
  for (const [id, { key }] of registered) {
    if (!sourceCovers(other, packageOf(key))) registered.delete(id);
  }
  return [...new Map([...registered, ...served])].map(([id, resource]) => [
    resource,
    evidenceOf(served.has(id), registered.has(id))
  ]);
}
function lacking(resources, others) {
  const idOf2 = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
  const present = new Set(others.map(idOf2));
  return new Map(
    resources.filter((resource) => !present.has(idOf2(resource))).map((resource) => [idOf2(resource), resource])
  );
}
function sourceCovers({ source, spec }, goPackage) {
  if (!source || source.incomplete.includes(goPackage)) return false;
  const isInPackage = (key) => packageOf(key) === goPackage;
  return [...source.types.keys()].some(isInPackage) || !spec.resources.some(({ key }) => isInPackage(key));
}
function lineage(resource, previous) {
  if (!previous) return {};
  const hasGraduated = compareStability(previous, resource.apiVersion) < 0;
  return hasGraduated ? { graduatedFrom: previous } : { previousVersion: previous };
}

// src/diff/serving.ts
function withServingChanges(changes, from, to) {
  const serving = servingChanges(from, to);
  const isDeprecatedKind = ({ type, field }) => type === "deprecated" && field === void 0;
  const marked = new Set(serving.filter(isDeprecatedKind).map(({ definition }) => definition));
  return [...changes.filter((change) => !isDeprecatedKind(change) || !marked.has(change.definition)), ...serving];
}
function servingChanges(from, to) {
  const versions = new Map(groupBy(to.resources, kindOf).map((group) => [kindOf(group[0]), group]));
  const instead = (resource) => replacementAmong(versions.get(kindOf(resource)) ?? []);
  return [
    ...pairsOf(from.resources, to.resources).flatMap((pair) => [
      ...scopeChange(pair),
      ...pluralChange(pair),
      ...deprecation2(pair, instead)
    ]),
    ...storageChanges(from, to),
    ...deletedUnserved(from, to, instead)
  ];
}
var idOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
var kindOf = ({ apiVersion, kind }) => `${splitApiVersion(apiVersion).group} ${kind}`;
var everyVersion = ({ resources, unserved = [] }) => [...resources, ...unserved];
function subjectOf({ apiVersion, kind, key }) {
  return { apiVersion, name: kind, definition: key };
}
function pairsOf(older, newer) {
  const known = new Map(older.map((resource) => [idOf(resource), resource]));
  return newer.flatMap((after) => {
    const before = known.get(idOf(after));
    return before ? { subject: subjectOf(after), before, after } : [];
  });
}
function scopeChange({ subject, before, after }) {
  if (before.scope === after.scope) return [];
  return [{ type: "scope-changed", ...subject, before: before.scope, after: after.scope, evidence: ["openapi"] }];
}
function pluralChange({ subject, before, after }) {
  if (!before.plural || !after.plural || before.plural === after.plural) return [];
  return [
    { type: "resource-removed", ...subject, scope: before.scope, before: before.plural, evidence: ["openapi"] },
    { type: "resource-added", ...subject, scope: after.scope, after: after.plural, evidence: ["openapi"] }
  ];
}
function deprecation2({ subject, before, after }, instead) {
  if (before.deprecation || !after.deprecation) return [];
  const note = after.deprecation.warning;
  return [{ type: "deprecated", ...subject, replacement: instead(after), note, evidence: ["openapi"] }];
}
function replacementAmong(versions) {
  const current = versions.filter(({ deprecation: deprecation3 }) => !deprecation3);
  const [best] = current.sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion));
  return best && idOf(best);
}
function storageChanges(from, to) {
  const stored = new Map(everyVersion(from).map((resource) => [kindOf(resource), resource.storage]));
  return everyVersion(to).flatMap((resource) => {
    const [before, after] = [stored.get(kindOf(resource)), resource.apiVersion];
    if (resource.storage !== after || before === void 0 || before === after) return [];
    return { type: "storage-changed", ...subjectOf(resource), before, after, evidence: ["openapi"] };
  });
}
function deletedUnserved(from, to, instead) {
  const listed = new Set(everyVersion(to).map(idOf));
  return (from.unserved ?? []).filter((resource) => !listed.has(idOf(resource))).map((resource) => ({
    type: "resource-removed",
    ...subjectOf(resource),
    scope: resource.scope,
    replacement: instead(resource),
    unserved: true,
    evidence: ["openapi"]
  }));
}
function uncomparedServing(from, to) {
  const listed = new Set(everyVersion(from).map(idOf));
  const unserved = [
    ...pairsOf(from.unserved ?? [], to.unserved ?? []).filter(
      ({ before, after }) => differ2(before.settings, after.settings).length > 0
    ),
    ...(to.unserved ?? []).filter((resource) => !listed.has(idOf(resource)))
  ];
  const hasPaths = from.otherPaths && to.otherPaths;
  return [
    ...pairsOf(from.resources, to.resources).flatMap(({ before, after }) => [
      ...(before.settings && after.settings ? differ2(before.settings, after.settings) : []).filter(
        (key) => key !== "subresources" || isSameJson(before.subresources, after.subresources)
      ),
      ...union(before.verbs).join() === union(after.verbs).join() ? [] : ["verbs"],
      ...before.deprecation && !isSameJson(before.deprecation, after.deprecation) ? ["deprecated"] : []
    ]),
    ...unserved.map(() => "versions that are not served"),
    ...hasPaths ? differ2(from.otherPaths, to.otherPaths).map(() => "paths outside the resources") : []
  ];
}
function differ2(older = {}, newer = {}) {
  return union(Object.keys(older), Object.keys(newer)).filter((key) => !isSameJson(older[key], newer[key]));
}

// src/diff/severity.ts
var SEVERITY = {
  "resource-added": "info",
  "resource-removed": "breaking",
  "type-added": "info",
  "type-removed": "breaking",
  "field-added": "info",
  "field-removed": "breaking",
  "field-retyped": "breaking",
  "field-required": "breaking",
  "field-optional": "info",
  deprecated: "warning",
  "maturity-changed": "info",
  "enum-added": "warning",
  "enum-removed": "info",
  "enum-changed": "warning",
  "scope-changed": "breaking",
  "storage-changed": "warning",
  "default-changed": "warning",
  "validation-changed": "warning",
  "parameter-added": "info",
  "parameter-removed": "breaking",
  "subresource-added": "info",
  "subresource-removed": "breaking",
  "gate-changed": "info"
};
function rate(found, overrides) {
  const { isAlphaField: _, evidence, ...change } = found;
  const type = found.required ? "field-required" : found.type;
  const usual = usualSeverity(type, found);
  const severity = overrides[type] ?? usual;
  return { ...change, severity, ...severity !== usual && { rerated: true }, evidence };
}
function usualSeverity(type, change) {
  const { apiVersion, isAlphaField, evidence } = change;
  if (change.direction === "looser" || change.unserved) return "info";
  if (change.stillAccepted) return "warning";
  if (SEVERITY[type] !== "breaking") return SEVERITY[type];
  if (!evidence.includes("openapi")) return "info";
  const promisedNothing = isAlphaField || apiVersion !== void 0 && stabilityOf(apiVersion) === "alpha";
  return promisedNothing ? "warning" : "breaking";
}

// src/diff/types.ts
function typeChanges(from, to) {
  if (from.spec.format === "crds" || to.spec.format === "crds") return [];
  return [...onlyIn2(to.spec, from.spec, "type-added"), ...onlyIn2(from.spec, to.spec, "type-removed")];
}
function isAnotherKind({ before, after }) {
  return before.isKind && after.isKind && (before.apiVersion !== after.apiVersion || before.name !== after.name);
}
function onlyIn2(spec, other, type) {
  const owners = ownersOfParts(spec, other);
  return [...spec.types.values()].filter(({ key }) => !other.types.has(key)).map(({ apiVersion, name, key }) => ({
    type,
    apiVersion,
    name,
    definition: key,
    partOf: owners.get(key),
    evidence: ["openapi"]
  }));
}
function ownersOfParts(spec, other) {
  const owners = /* @__PURE__ */ new Map();
  const resources = spec.resources.filter(({ key }) => !other.types.has(key));
  for (const { key, kind, apiVersion } of resources.sort((a, b) => compareText(a.key, b.key))) {
    const parts = /* @__PURE__ */ new Set([key, `${key}List`]);
    for (const part of parts) {
      const type = spec.types.get(part);
      if (type?.apiVersion !== apiVersion || owners.has(part)) continue;
      owners.set(part, kind);
      for (const next of referencesOf(type)) parts.add(next);
    }
  }
  return owners;
}

// src/diff/investigate.ts
function investigate(older, newer, severity = {}) {
  const renamed = renamedKeys(older.spec, newer.spec);
  const [from, to] = commonGround({ ...older, spec: withKeys(older.spec, renamed) }, newer);
  const types = typePairs(from, to);
  const fields = [...fieldPairs(types, from, to), ...typesAsFields(types)];
  const keptFields = fields.filter(onBothSides);
  const reworded = types.filter(wordsDiffer);
  const described = [...reworded, ...keptFields].map((pair) => ({ pair, notes: noteChanges(pair) }));
  const constraints = constraintChanges(keptFields, from.spec, to.spec);
  const gates = compareGates(from, to);
  const changes = [
    ...resourceChanges(from, to),
    ...typeChanges(from, to),
    ...withGateFacts(
      [...fields.flatMap((pair) => fieldChanges(pair, from.spec, to.spec)), ...operationChanges(from, to)],
      from,
      to
    ),
    ...keptFields.flatMap((pair) => enumChanges(pair, to.spec)),
    ...described.flatMap(({ notes }) => notes),
    ...constraints.changes,
    ...gates.changes
  ];
  const uncompared = [
    ...constraints.uncompared,
    ...uncomparedServing(from.spec, to.spec),
    ...types.filter(isAnotherKind).map(() => "kinds that definitions declare"),
    ...Array.from(renamed, () => "keys of definitions")
  ];
  return {
    // What was generated from the older spec goes by its own keys.
    from: renamed.size > 0 ? older : from,
    to,
    changes: withLifecycleDeprecations(withServingChanges(changes, from.spec, to.spec), from, to).map((change) => rate(change, severity)).sort(inReportOrder),
    rewordings: described.filter(({ pair, notes }) => notes.length === 0 && wordsDiffer(pair)).length,
    caveats: [...caveatsOf(from, to, uncompared), ...gates.caveats]
  };
}
function inReportOrder(a, b) {
  const by = (key) => compareText(a[key], b[key]);
  const byType = CHANGE_TYPES.indexOf(a.type) - CHANGE_TYPES.indexOf(b.type);
  return byType || by("apiVersion") || by("name") || by("field") || by("definition");
}

// src/diff/keps.ts
async function withKeps(investigation, source) {
  const gates = investigation.to.gates ? union(investigation.changes.flatMap(gatesBehind)) : [];
  const keps = gates.length > 0 ? await source.keps?.(gates) : void 0;
  if (!keps) return investigation;
  const changes = investigation.changes.map((change) => {
    const behind = gatesBehind(change).flatMap((gate) => kepsOf(gate, keps));
    return behind.length > 0 ? { ...change, keps: [...new Set(behind.map(({ number }) => number))] } : change;
  });
  return { ...investigation, changes, keps };
}
function gatesBehind({ type, name, featureGates = [] }) {
  if (type === "gate-changed") return [name];
  return type === "field-removed" ? featureGates : [];
}
function kepsOf(gate, keps) {
  const unrelatedGates = ({ gates }) => gates.filter((other) => !other.startsWith(gate)).length;
  return keps.filter(({ gates }) => gates.includes(gate)).sort(
    (a, b) => Number(a.isAbandoned) - Number(b.isAbandoned) || unrelatedGates(a) - unrelatedGates(b) || a.number - b.number
  );
}

// src/markdown.ts
var ZERO_WIDTH_SPACE = "\u200B";
function defuse(text) {
  return text.replace(
    /(?<![\w.-])(?:www\.)?github\.com(?=\/[\w.-]+\/[\w.-]+\/(?:issues|pull|discussions|commit)\/)/gi,
    "redirect.github.com"
  ).replace(/@(?=[\w.-])|#(?=\d)|\bGH-(?=\d)|<!(?=--)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function oneLine(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function plain(text) {
  return escapeMarkdown(defuse(oneLine(text)));
}
function prose(text) {
  return defuse(oneLine(text)).split(/(?<!`)(`[^`]+`)(?!`)/).map((part, index) => index % 2 ? part : escapeMarkdown(part)).join("");
}
var INLINE_MARKUP = /[\\`*[\]<>~$]|&(?=#?\u200b?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/;
var BLOCK_MARKUP = /^[#+=-]|[.)](?<=^\d{1,9}.)(?= |$)/;
var AUTOLINK = /:(?=\/\/)|(?<=www)\./;
var MARKUP = new RegExp([INLINE_MARKUP, BLOCK_MARKUP, AUTOLINK].map(({ source }) => source).join("|"), "gi");
function escapeMarkdown(text) {
  return text.replace(MARKUP, "\\$&");
}
function code(text) {
  const content = defuse(oneLine(text));
  const ticks = longerRunOfBackticks(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``;
}
function codeBlock(text, language = "text") {
  const fence = longerRunOfBackticks(text, 3);
  return `${fence}${language}
${defuse(text)}
${fence}`;
}
function longerRunOfBackticks(text, minimum) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minimum));
}
function tableRow(cells) {
  const escaped = (cell) => cell.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
  return `| ${cells.map(escaped).join(" | ")} |`;
}
function tableHead(columns) {
  return `${tableRow(columns)}
${tableRow(columns.map(() => "---"))}`;
}
function count(amount, singular, plural = `${singular}s`) {
  return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}
function figure(amount) {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

// src/report/fit.ts
var BODY_LIMIT = 65536;
var FULL_REPORT = "investigation-full.md";
function fit(blocks, budget) {
  const present = blocks.filter((block) => typeof block === "string" ? block !== "" : block.rows.length > 0);
  const parts = present.map((block) => typeof block === "string" ? block : renderListing(block, block.rows.length));
  if (!budget) return parts.join("\n\n");
  const listings = present.filter((block) => typeof block !== "string");
  for (const listing of listings.toReversed().sort((a, b) => a.rank - b.rank)) {
    const excess = parts.join("\n\n").length - budget.limit;
    if (excess <= 0) break;
    const index = present.indexOf(listing);
    const whole = renderListing(listing, listing.rows.length);
    const cut = renderListing(listing, rowsWithin(listing, whole.length - excess, budget.seeAlso), budget.seeAlso);
    if (cut.length < whole.length) parts[index] = cut;
  }
  return parts.join("\n\n");
}
function rowsWithin(listing, room, seeAlso) {
  let length = renderListing(listing, 0, seeAlso).length;
  const firstTooLong = listing.rows.findIndex((row) => {
    length += row.length + 1;
    return length > room;
  });
  return firstTooLong < 0 ? listing.rows.length : firstTooLong;
}
function renderListing({ head, rows, folded }, shown, seeAlso = "") {
  const note = shown < rows.length ? ["", `_${rows.length - shown} more not shown._ ${seeAlso}`] : [];
  const body = [head, ...rows.slice(0, shown), ...note].join("\n");
  return folded ? `<details>
<summary>${folded}</summary>

${body}

</details>` : body;
}
function whereTheRestIs(runUrl) {
  return runUrl ? `The [full report](${runUrl}) is in the run's summary.` : `See [the full report](${FULL_REPORT}).`;
}

// src/report/investigation/cells.ts
function subjectOf2({ name, field }) {
  return field === void 0 ? name : `${name}.${field}`;
}
function listOf(items, limit = Number.POSITIVE_INFINITY) {
  const distinct = [...new Set(items)];
  if (distinct.length <= limit + 1) return distinct.join(", ");
  return `${distinct.slice(0, limit).join(", ")} and ${distinct.length - limit} more`;
}
function codeList(items = [], { code: code2 }, limit) {
  return listOf(items.map(code2), limit);
}
function apiVersionsOf(changes, markup) {
  const apiVersions = [...new Set(changes.map(apiVersionOf).filter(Boolean))].map((apiVersion) => ({
    apiVersion,
    ...splitApiVersion(apiVersion)
  }));
  apiVersions.sort((a, b) => compareText(a.group, b.group));
  return apiVersions.map(({ apiVersion, group, version }, index) => apiVersions[index - 1]?.group === group ? version : apiVersion).map(markup.code).join(", ");
}
function apiVersionOf({ apiVersion, definition = "" }) {
  return apiVersion ?? packageOf(definition).replace(/^.*\.pkg\.(?:apis\.)?/, "").replaceAll(".", "/");
}
function replacementCell(replacement, apiVersion, kind, { code: code2 }) {
  if (!replacement) return "";
  const [newApiVersion = "", newKind] = replacement.split(" ");
  if (newKind === void 0) return code2(replacement);
  if (newKind !== kind) return `${code2(newKind)} in ${code2(newApiVersion)}`;
  const { group, version } = splitApiVersion(newApiVersion);
  return code2(group === splitApiVersion(apiVersion).group ? version : newApiVersion);
}
function javaCells(row, style) {
  const { java } = style;
  const declaration = ({ definition = "", field }) => field === void 0 ? java?.className(definition) : java?.field(definition, field);
  const modules = row.flatMap(({ definition = "" }) => java?.module(definition) ?? []);
  return {
    Java: codeList(row.flatMap((change) => declaration(change) ?? []).slice(0, 1), style),
    Module: codeList(modules, style)
  };
}

// src/report/investigation/rows.ts
function ofType(changes, ...types) {
  return changes.filter(({ type }) => types.includes(type));
}
function rowsBy(changes, keyOf2) {
  return groupBy(changes, (change) => JSON.stringify(keyOf2(change))).map((row) => row.sort((a, b) => compareApiVersions(b.apiVersion ?? "", a.apiVersion ?? ""))).sort((a, b) => gravity(a) - gravity(b));
}
function acrossVersions(changes) {
  return rowsBy(changes, (change) => {
    const { apiVersion, definition, severity, note, featureGates, enabledByDefault, name, field, ...substance } = change;
    const leaf = leafOf(change);
    return leaf === void 0 ? [groupOf(change), name, field, substance] : [leaf, note, substance];
  });
}
function leafOf({ field }) {
  return field?.includes(".") ? field.slice(field.lastIndexOf(".") + 1) : void 0;
}
function groupOf({ apiVersion, definition }) {
  return apiVersion === void 0 ? definition : splitApiVersion(apiVersion).group;
}
function breaks(row) {
  return gravity(row) === 0;
}
function gravity(row) {
  return row.reduce((worst, { severity }) => Math.min(worst, SEVERITIES.indexOf(severity)), SEVERITIES.length);
}

// src/report/investigation/resources.ts
function sortOutResources(changes) {
  const [additions, removals] = [ofType(changes, "resource-added"), ofType(changes, "resource-removed")];
  const added2 = additions.filter(inSpec);
  const moves = /* @__PURE__ */ new Map();
  const idOf2 = (name, apiVersion) => `${apiVersion} ${name}`;
  const unserved = new Map(removals.filter(inSpec).map((removal) => [idOf2(removal.name, removal.apiVersion), removal]));
  for (const addition of added2) {
    const removal = unserved.get(idOf2(addition.name, addition.graduatedFrom ?? addition.previousVersion));
    if (removal) moves.set(addition, removal);
  }
  const moved = new Set(moves.values());
  return {
    added: added2,
    declared: additions.filter((addition) => !inSpec(addition)),
    moves,
    removed: removals.filter((removal) => !moved.has(removal))
  };
}
function inSpec({ evidence, unserved }) {
  return evidence.includes("openapi") && !unserved;
}
function inSource({ evidence }) {
  return evidence.includes("source");
}
function versionOf(apiVersion = "") {
  return splitApiVersion(apiVersion).version;
}
function fateOf(removal) {
  if (removal.unserved) return "deleted; was not served";
  if (removal.before) return "served under another plural";
  if (!inSpec(removal)) return "deleted from the source; was not served";
  return inSource(removal) ? "no longer served and deleted from the source" : "no longer served";
}
function addedResourcesTable({ added: added2, moves }, style) {
  const urgency = ([addition]) => Number(moves.get(addition)?.severity === "breaking");
  const rows = acrossVersions(added2).sort((a, b) => urgency(b) - urgency(a));
  return {
    title: "Added resources",
    rows: rows.map((row) => additionCells(row, moves.get(row[0]), style)),
    rank: 90,
    foldAbove: 30
  };
}
function declaredResourcesTable({ declared }, style) {
  return {
    title: "Added to the source only",
    intro: "The Go source registers these kinds, but the spec has no path for them.",
    rows: acrossVersions(declared).map((row) => additionCells(row, void 0, style)),
    rank: 35,
    foldAbove: 10
  };
}
function additionCells(row, replaced, style) {
  const [addition] = row;
  return {
    Kind: style.code(addition.name),
    apiVersion: apiVersionsOf(row, style),
    Scope: addition.scope ?? "unknown",
    Origin: originOf(addition, replaced, style),
    ...javaCells(row, style)
  };
}
function originOf({ graduatedFrom, previousVersion }, replaced, markup) {
  const previous = graduatedFrom ?? previousVersion;
  if (!previous) return "new";
  const version = markup.code(versionOf(previous));
  if (!replaced) return graduatedFrom ? `graduated from ${version}` : `another version, beside ${version}`;
  const move = `${graduatedFrom ? "graduated" : "moved"} from ${version}, which is ${fateOf(replaced)}`;
  return replaced.severity === "breaking" ? `${move} (${markup.strong("breaking")})` : move;
}
function removedResourcesTable({ removed: removed2 }, style) {
  const rows = acrossVersions(removed2).map((row) => {
    const [removal] = row;
    const { name, apiVersion = "", replacement, severity, definition = "" } = removal;
    const fate = fateOf(removal) + (style.java?.stays(definition) ? "; its class stays" : "");
    return {
      Kind: style.code(name),
      apiVersion: apiVersionsOf(row, style),
      "What happened": severity === "breaking" ? `${fate} (${style.strong("breaking")})` : fate,
      "Use instead": replacementCell(replacement, apiVersion, name, style),
      ...javaCells(row, style)
    };
  });
  return { title: "Removed resources", rows, rank: 95 };
}

// src/report/investigation/gates.ts
var SUBJECTS_SHOWN = 5;
var KEPS_SHOWN = 4;
function usesGateLists({ from, to }) {
  return to.gates !== void 0 && isVersion(from.version);
}
function withoutListedGates(investigation) {
  const { changes, from, to } = investigation;
  if (!usesGateLists(investigation)) return changes;
  const isListed = (gate) => from.gates?.has(gate) || to.gates?.has(gate);
  return changes.filter(({ featureGates }) => !featureGates?.some(isListed));
}
function sortOutGates(changes) {
  const gates = ofType(changes, "gate-changed");
  const stable = gates.filter(({ before, after }) => after === "stable" && before !== "stable");
  const rest = gates.filter((gate) => !stable.includes(gate));
  const turnedOn = rest.filter((gate) => gate.enabledByDefault && !gate.wasEnabledByDefault);
  const turnedOff = rest.filter((gate) => !gate.enabledByDefault && gate.wasEnabledByDefault);
  const others = rest.filter((gate) => !turnedOn.includes(gate) && !turnedOff.includes(gate));
  return { stable, turnedOn, turnedOff, others };
}
function gatesTable({ changes, keps = [] }, markup) {
  const rows = Object.values(sortOutGates(changes)).flat().map((gate) => ({
    "Feature gate": markup.code(gate.name),
    Stage: stageOf(gate),
    "By default": defaultOf(gate),
    Covers: codeList(gate.covers, markup, SUBJECTS_SHOWN),
    KEP: kepLinks(gate, markup, keps)
  }));
  return { title: "Feature gates", rows, rank: 55, foldAbove: 8 };
}
function stageOf({ before, after }) {
  const [older, newer] = [before, after].map((stage) => stage === "stable" ? "GA" : stage);
  if (!older) return `new, ${newer}`;
  return older === newer ? `still ${newer}` : `${older} \u2192 ${newer}`;
}
function defaultOf({ enabledByDefault, wasEnabledByDefault = enabledByDefault }) {
  const [older, newer] = [wasEnabledByDefault, enabledByDefault].map((isOn) => isOn ? "on" : "off");
  return older === newer ? `${newer}` : `${older} \u2192 ${newer}`;
}
function featureLines(gates, keps, markup, limit) {
  const features2 = groupBy(gates, ({ name, keps: numbers }) => String(numbers?.[0] ?? name));
  const shown = features2.length > limit ? features2.slice(0, limit - 1) : features2;
  const namesOf2 = (changes) => changes.map(({ name }) => name);
  const lines = shown.map((feature) => {
    const covered = feature.flatMap(({ covers = [] }) => covers);
    const [number] = feature[0].keps ?? [];
    const kep = number === void 0 ? "" : ` \xB7 ${kepLink(number, markup, keps)}`;
    return `${codeList(namesOf2(feature), markup, 2)}: ${codeList(covered, markup, 1)}${kep}`;
  });
  const rest = namesOf2(features2.slice(shown.length).flat());
  return rest.length > 0 ? [...lines, `Also ${codeList(rest, markup, 4)}`] : lines;
}
function fateOfField(removal, markup) {
  const { replacement, featureGates } = removal;
  const fate = replacement ? `replaced by ${markup.code(replacement)}` : "removed";
  const links = kepLinks(removal, markup);
  return featureGates ? `${fate}; was behind ${codeList(featureGates, markup)}${links && ` (${links})`}` : fate;
}
function kepLinks({ keps: numbers = [] }, markup, keps = []) {
  return listOf(
    numbers.map((number, index) => kepLink(number, markup, index === 0 ? keps : [])),
    KEPS_SHOWN
  );
}
function kepLink(number, { link }, keps) {
  const title2 = keps.find((kep) => kep.number === number)?.title;
  return link(title2 ? `KEP-${number}: ${title2}` : `KEP-${number}`, kepUrl(number));
}
function inDefaultCluster({ enabledByDefault, apiVersion = "" }) {
  if (enabledByDefault === void 0) return "";
  const stability = stabilityOf(apiVersion);
  if (stability !== "ga") return `no (${stability} API)`;
  return enabledByDefault ? "yes" : "no";
}

// src/report/investigation/places.ts
var KINDS_SHOWN = 3;
function placesOf(row, markup, limit = 2) {
  const places = groupBy(row, (change) => leafOf(change) ?? `.${subjectOf2(change)}`).flatMap((changes) => {
    const subjects = new Set(changes.map(subjectOf2));
    return subjects.size <= limit ? [...subjects].map(markup.code) : repeated(changes, subjects.size, markup);
  });
  return listOf(places);
}
function repeated(changes, amount, markup) {
  const paths = [...new Set(changes.map(({ field = "" }) => field))];
  const kinds = codeList(
    changes.map(({ name }) => name),
    markup,
    KINDS_SHOWN
  );
  if (paths.length === 1) return `${markup.code(paths.join())} (${kinds})`;
  const end = commonEnd(paths);
  const [shortest = ""] = paths.sort((a, b) => a.length - b.length);
  const example = end.includes(".") ? "" : `; such as ${markup.code(shortest)}`;
  return `${markup.code(`*.${end}`)} in ${amount} places (${kinds}${example})`;
}
function commonEnd(paths) {
  const [first = [], ...others] = paths.map((path6) => path6.split(".").reverse());
  const length = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  return first.slice(0, length < 0 ? void 0 : length).reverse().join(".");
}

// src/report/investigation/fields.ts
function riskyRows(changes) {
  return acrossVersions([
    ...ofType(changes, "field-removed", "field-retyped", "field-required"),
    ...changes.filter(({ required }) => required),
    ...ofType(changes, "type-removed").filter(({ partOf, severity }) => !partOf && severity === "breaking")
  ]);
}
function whatHappened(change, markup) {
  const { type, before = "", after = "" } = change;
  switch (type) {
    case "field-removed":
      return fateOfField(change, markup);
    case "field-retyped":
      return `retyped: ${markup.code(before)} \u2192 ${markup.code(after)}`;
    case "field-required":
      return "now required";
    case "field-added":
      return "new and required";
    default:
      return "type removed";
  }
}
var RISKY_PLACES_SHOWN = 6;
function riskCells(row, what, style) {
  const [change] = row;
  const excuse = stabilityOf(change.apiVersion ?? "") === "alpha" ? "alpha API" : "alpha field";
  return {
    What: placesOf(row, style, RISKY_PLACES_SHOWN),
    Change: breaks(row) || change.rerated || change.stillAccepted ? what : `${what} (${excuse})`,
    apiVersion: apiVersionsOf(row, style),
    ...javaCells(row, style)
  };
}
function changedFieldTables(changes, style) {
  const risky = riskyRows(changes);
  const milder = risky.filter((row) => !breaks(row));
  const cells = (row) => riskCells(row, whatHappened(row[0], style), style);
  return [
    {
      title: "Breaking field changes",
      intro: risky.some((row) => breaks(row) && (row[0].required || row[0].type === "field-required")) ? "A client that enforces a newly required field cannot read objects from clusters that leave it out." : void 0,
      rows: risky.filter(breaks).map(cells),
      rank: 100
    },
    {
      title: "Alpha field changes",
      rows: milder.filter(([{ rerated, stillAccepted }]) => !rerated && !stillAccepted).map(cells),
      rank: 80,
      foldAbove: 12
    },
    {
      title: "Fields that are no longer declared",
      intro: "Their object keeps unknown fields, so the server still accepts them. A generated model loses them.",
      rows: milder.filter(([{ rerated, stillAccepted }]) => !rerated && stillAccepted).map(cells),
      rank: 85,
      foldAbove: 12
    },
    {
      title: "Other field changes",
      intro: "The configuration says that these do not break this client.",
      rows: milder.filter(([{ rerated }]) => rerated).map(cells),
      rank: 45,
      foldAbove: 5
    }
  ];
}
function addedFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-added")).map((row) => {
    const [change] = row;
    const { Java, Module } = javaCells(row, style);
    return {
      Field: placesOf(row, style),
      Type: `${Java || style.code(change.after ?? "")}${change.required ? ", required" : ""}`,
      apiVersion: apiVersionsOf(row, style),
      Module,
      "Feature gate": codeList(change.featureGates, style),
      "In a default cluster": inDefaultCluster(change),
      Description: style.prose(shorten(change.note))
    };
  });
  const intro = "A client that rejects unknown properties fails on these until it is regenerated.";
  return { title: "Added fields", intro, rows, aside: "Description", rank: 50, foldAbove: 15 };
}
function optionalFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-optional")).map((row) => ({
    Field: placesOf(row, style),
    apiVersion: apiVersionsOf(row, style)
  }));
  const intro = "Code that counts on these being set must allow for their absence.";
  return { title: "Fields that became optional", intro, rows, rank: 30, foldAbove: 5 };
}
var NOTE_LENGTH = 160;
function shorten(note = "") {
  if (note.length <= NOTE_LENGTH) return note;
  return `${note.slice(0, NOTE_LENGTH).replace(new RegExp("\\s+\\S*$|\\p{Surrogate}$", "u"), "")} \u2026`;
}

// src/report/investigation/constraints.ts
function defaultsTable(changes, style) {
  const rows = defaultRows(changes).map((row) => ({
    Field: placesOf(row, style),
    Default: transition(row[0], style),
    apiVersion: apiVersionsOf(row, style)
  }));
  const intro = "The server fills a default in when it reads or writes, so stored objects can seem to have changed.";
  return { title: "Defaults", intro, rows, rank: 78, foldAbove: 12 };
}
function defaultRows(changes) {
  return rowsBy(ofType(changes, "default-changed"), (change) => [
    leafOf(change),
    change.before,
    change.after,
    change.onItems
  ]);
}
var DIRECTIONS = ["tighter", "unknown", "looser"];
function validationTables(changes, style) {
  const rows = validationRows(changes);
  const cells = (row) => ({
    Field: placesOf(row, style),
    Rule: describeRule(row[0], style),
    Effect: `${row[0].direction}${breaks(row) ? ` (${style.strong("breaking")})` : ""}`,
    apiVersion: apiVersionsOf(row, style)
  });
  const idle = rowsBy(
    changes.filter(({ noEffect }) => noEffect),
    ({ rule }) => [rule]
  );
  return [
    {
      title: "Validation",
      intro: rows.some(([{ direction }]) => direction !== "looser") ? "A rule that is not looser can refuse objects that are valid today." : void 0,
      rows: rows.map(cells),
      rank: rows.some(breaks) ? 100 : 55,
      foldAbove: 15
    },
    {
      title: "Rules that change nothing",
      intro: "These only spell out what held anyway, or stop doing so.",
      rows: idle.map((row) => ({
        Rule: style.code(row[0].rule ?? ""),
        Where: `${count(new Set(row.map(subjectOf2)).size, "field")}, such as ${style.code(subjectOf2(row[0]))}`,
        Change: transition(row[0], style)
      })),
      rank: 15
    }
  ];
}
function validationRows(changes) {
  const effective = ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect);
  const sorted = DIRECTIONS.flatMap((wanted) => effective.filter(({ direction }) => direction === wanted));
  return rowsBy(sorted, (change) => {
    const { rule, before, after, direction, onItems } = change;
    return [leafOf(change), rule, before, after, direction, onItems];
  });
}
function describeRule(change, markup) {
  const { rule = "", before, after, note, onItems } = change;
  if (rule !== CEL_RULES) return `${markup.code(rule)}: ${transition(change, markup)}`;
  const fate = after === void 0 ? "removed" : before === void 0 ? "added" : "rewritten";
  const gist = note ? markup.prose(shorten(note)) : markup.code(shorten(after ?? before));
  return `CEL rule ${fate}${onItems ? " on each item" : ""}: ${gist}`;
}
function transition({ before, after, onItems }, { code: code2 }) {
  const start = excerptStart(before ?? "", after ?? "");
  const show = (value) => value === void 0 ? "none" : code2(excerpt(value, start) || '""');
  return `${show(before)} \u2192 ${show(after)}${onItems ? " for each item" : ""}`;
}
var EXCERPT_LENGTH = 60;
function excerptStart(before, after) {
  if (Math.max(before.length, after.length) <= EXCERPT_LENGTH) return 0;
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return shared > EXCERPT_LENGTH / 2 ? shared - EXCERPT_LENGTH / 3 : 0;
}
function excerpt(value, start) {
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? "\u2026" : ""}${value.slice(start, end).toWellFormed()}${end < value.length ? "\u2026" : ""}`;
}
function fieldsIn(rows, markup, limit) {
  const names2 = rows.flatMap((row) => {
    const leaf = leafOf(row[0]);
    const isRepeated = leaf !== void 0 && new Set(row.map(subjectOf2)).size > 1;
    return isRepeated ? (row[0].field ?? "").split(".").slice(-2).join(".") : row.map(subjectOf2);
  });
  return codeList(names2, markup, limit);
}

// src/report/investigation/schema-news.ts
function schemaNews(changes, markup, limit) {
  const kinds = (found) => codeList(
    found.map(({ name }) => name),
    markup,
    limit
  );
  const tighter = validationRows(changes).filter(([{ direction }]) => direction === "tighter");
  return [
    ["Scope changed", kinds(ofType(changes, "scope-changed"))],
    ["Unserved versions deleted", kinds(changes.filter(({ unserved }) => unserved))],
    ["Storage version moved", kinds(ofType(changes, "storage-changed"))],
    ["Defaults changed", fieldsIn(defaultRows(changes), markup, limit)],
    ["Tighter validation", fieldsIn(tighter, markup, limit)]
  ];
}
function schemaCounts(changes) {
  const amounts = {
    scope: ofType(changes, "scope-changed").length,
    "storage version": ofType(changes, "storage-changed").length,
    default: ofType(changes, "default-changed").length,
    "validation rule": ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect).length
  };
  return Object.entries(amounts).flatMap(([noun, amount]) => amount > 0 ? `${count(amount, noun)} changed` : []);
}

// src/report/investigation/summary.ts
function title({ from, to }, { prose: prose2 }) {
  return `API changes from ${prose2(from.version)} to ${prose2(to.version)}`;
}
function headline({ changes, rewordings, isUnknown }) {
  if (isUnknown) return "What changed in the API is not known.";
  const reworded = `${count(rewordings, "description")} reworded`;
  if (changes.length === 0) return rewordings > 0 ? `No API changes; ${reworded}.` : "No API changes.";
  const served = changes.filter(inSpec);
  const counts = [
    tally2("resource", { added: ofType(served, "resource-added"), removed: ofType(served, "resource-removed") }),
    tally2("field", {
      added: ofType(changes, "field-added"),
      removed: ofType(changes, "field-removed"),
      retyped: ofType(changes, "field-retyped"),
      "newly required": ofType(changes, "field-required"),
      "newly optional": ofType(changes, "field-optional")
    }),
    tally2("enum", { changed: ofType(changes, "enum-added", "enum-changed", "enum-removed") }),
    tally2("query parameter", {
      added: ofType(changes, "parameter-added"),
      removed: ofType(changes, "parameter-removed")
    }),
    tally2("subresource", {
      added: ofType(changes, "subresource-added"),
      removed: ofType(changes, "subresource-removed")
    }),
    ...schemaCounts(changes)
  ].filter(Boolean);
  const breaking2 = breakingChanges(changes).length;
  const verdict = breaking2 > 0 ? count(breaking2, "breaking change") : "No breaking changes";
  return `${[verdict, ...counts.length > 0 ? counts : [`${count(changes.length, "change")} in all`]].join("; ")}.`;
}
function tally2(noun, groups) {
  return Object.entries(groups).filter(([, { length }]) => length > 0).map(([verb, { length }], index) => `${index === 0 ? count(length, noun) : length} ${verb}`).join(", ");
}
function breakingChanges(changes) {
  return changes.filter(({ severity, partOf }) => severity === "breaking" && !partOf);
}
function footnotes({ changes, rewordings, caveats }, { prose: prose2 }) {
  const reworded = changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose2), ...reworded];
}

// src/report/investigation/deprecations.ts
function deprecationsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "deprecated")).map((row) => {
    const [change] = row;
    return {
      What: placesOf(row, style),
      apiVersion: apiVersionsOf(row, style),
      "Use instead": replacementCell(change.replacement, change.apiVersion ?? "", change.name, style),
      "Removal planned": change.removedIn && style.prose(`v${change.removedIn}`),
      Notice: style.prose(shorten(change.note))
    };
  });
  return { title: "Newly deprecated", rows, rank: 60, foldAbove: 10 };
}
function dueTable(due, style) {
  const rows = due.map((resource) => ({
    Kind: style.code(resource.kind),
    apiVersion: style.code(resource.apiVersion),
    "Use instead": replacementCell(replacementOf(resource), resource.apiVersion, resource.kind, style)
  }));
  const intro = "By the lifecycle markers in the Go source. Upstream sometimes moves these dates.";
  return { title: dueTitle(due), intro, rows, rank: 65 };
}
function dueTitle([first]) {
  return `Due for removal in v${first?.lifecycle.removedIn}`;
}

// src/report/investigation/enums.ts
var VALUES_SHOWN = 8;
function enumsTable(changes, style) {
  const enums = ofType(changes, "enum-added", "enum-changed", "enum-removed");
  const openFirst = enums.toSorted((a, b) => Number(isClosingAnOpenSet(b)) - Number(isClosingAnOpenSet(a)));
  const rows = rowsBy(openFirst, (change) => {
    const { type, enumType, added: added2, removed: removed2, openBecause } = change;
    return [type, enumType, added2, removed2, openBecause, inSpec(change)];
  }).map((row) => {
    const [change] = row;
    return {
      Fields: placesOf(row, style),
      apiVersion: apiVersionsOf(row, style),
      Change: `${describe(change, style)}${inSpec(change) ? "" : " (in the source only)"}`,
      "For generated clients": consequence(change, style)
    };
  });
  const intro = enums.every(inSpec) ? void 0 : "An enum that only the source shows reaches the clients that are generated from the Go source or from a running cluster's spec.";
  return { title: "Enums", intro, rows, rank: 75, foldAbove: 12 };
}
function isClosingAnOpenSet({ type, openBecause }) {
  return type === "enum-added" && openBecause !== void 0;
}
function describe({ type, enumType, added: added2, removed: removed2 }, markup) {
  const values = (list) => codeList(
    list?.map((value) => value || '""'),
    markup,
    VALUES_SHOWN
  );
  const subject = enumType ? `${markup.code(enumType)} ` : "";
  if (type === "enum-added") return `${subject}becomes an enum${added2 ? ` of ${values(added2)}` : ""}`;
  if (type === "enum-removed") return `${subject}is no longer an enum`;
  return subject + [added2 && `gains ${values(added2)}`, removed2 && `loses ${values(removed2)}`].filter(Boolean).join("; ");
}
var OPEN_BECAUSE = {
  "condition-type": "anyone may add a condition type",
  description: "its description allows other values"
};
function consequence({ type, openBecause, added: added2, removed: removed2 }, { strong }) {
  if (type === "enum-removed") return "Any value is read again. Code that names the generated constants must change.";
  if (type === "enum-added") {
    if (!openBecause) return "A closed enum throws on any value that is added later.";
    return `${strong("High risk:")} ${OPEN_BECAUSE[openBecause]}, so a closed enum throws on real objects.`;
  }
  return [
    added2 && "An enum from the older release throws on what is gained.",
    removed2 && "A regenerated enum throws on what is lost, which older clusters still send."
  ].filter(Boolean).join(" ");
}

// src/report/investigation/maturity.ts
function maturityTable(changes, style) {
  const gateOf = (change) => gatesConcerned(change).join() || "~";
  const byGate = ofType(changes, "maturity-changed").sort((a, b) => compareText(gateOf(a), gateOf(b)));
  const rows = rowsBy(byGate, (change) => [gatesConcerned(change), transitionOf(change)]).map((row) => ({
    "Feature gate": codeList(gatesConcerned(row[0]), style) || "none named",
    Change: transitionOf(row[0]),
    apiVersion: apiVersionsOf(row, style),
    Where: placesOf(row, style)
  }));
  const intro = "What descriptions and markers say. A dropped note often comes with GA, but does not prove it.";
  return { title: "Maturity", intro, rows, rank: 40, foldAbove: 8 };
}
function gatesConcerned({ before, after, added: added2 = [], removed: removed2 = [], featureGates = [] }) {
  const changed = [...removed2, ...added2];
  return before === after && changed.length > 0 ? changed : featureGates;
}
function transitionOf({ before, after, added: added2, removed: removed2 = [], featureGates = [] }) {
  if (before !== after) {
    if (after) return before ? `${before} \u2192 ${after}` : `${after} note added`;
    if (featureGates.length === 0) return `${before} note dropped`;
    return removed2.length === featureGates.length ? `${before} note and gate dropped` : `${before} note dropped, gate kept`;
  }
  if (added2) return removed2.length > 0 ? "gate replaced" : "gate added";
  return removed2.length > 0 ? "gate dropped" : "gate note changed, marker kept";
}

// src/report/investigation/operations.ts
function operationRows(changes) {
  const types = ["parameter-removed", "subresource-removed", "parameter-added", "subresource-added"];
  return acrossVersions(types.flatMap((type) => ofType(changes, type)));
}
function operationName({ name, field }) {
  return field === void 0 ? name : `${name}/${field}`;
}
function operationCells(row, markup) {
  const [change] = row;
  const [thing, verb] = change.type.split("-");
  return {
    What: markup.code(operationName(change)),
    Change: `${thing === "parameter" ? "query parameter" : thing} ${verb}`,
    apiVersion: change.apiVersion && apiVersionsOf(row, markup)
  };
}
function operationNotes(changes, markup) {
  const rows = operationRows(changes).map((row) => {
    const [change] = row;
    const name = markup.code(operationName(change));
    const subject = change.verbs ? `the query parameter ${name} on ${requestsOf(change, markup)}` : `the subresource ${name} (${apiVersionsOf(row, markup)})`;
    const gates = change.featureGates ? ` It is behind ${codeList(change.featureGates, markup)}.` : "";
    return change.type.endsWith("-added") ? `- Consider offering ${subject}.${gates}` : `- Retire ${subject}, if it is offered.`;
  });
  const head = "Requests changed too. The bot leaves these to a person, and they hold nothing back:\n";
  return { head, rows, rank: 75 };
}
function requestsOf({ verbs, resources }, markup) {
  return codeList(verbs, markup) + (resources ? ` of ${codeList(resources, markup)}` : "");
}
function operationsTable(changes, markup) {
  const rows = operationRows(changes).map((row) => {
    const [change] = row;
    const cells = operationCells(row, markup);
    return {
      ...cells,
      Change: breaks(row) ? `${cells.Change} (${markup.strong("breaking")})` : cells.Change,
      Verbs: requestsOf(change, markup),
      "Feature gate": codeList(change.featureGates, markup),
      "In a default cluster": inDefaultCluster(change),
      Description: markup.prose(shorten(change.note))
    };
  });
  return { title: "Query parameters and subresources", rows, aside: "Description", rank: 85, foldAbove: 12 };
}

// src/report/investigation/highlights.ts
var NAMES_SHOWN = 4;
var SCREEN_LINES = 28;
var FEWEST_FEATURES = 3;
function highlights(investigation, markup) {
  const lines = [...toDo(investigation, markup), ...toKnow(investigation, markup)].filter(([, text]) => text !== "");
  return [...features(investigation, markup, SCREEN_LINES - lines.length), ...lines];
}
function features({ changes, keps = [] }, markup, room) {
  const { stable, turnedOn } = sortOutGates(changes);
  const linesFor = (gates, limit) => featureLines(gates, keps, markup, Math.max(limit, FEWEST_FEATURES));
  const forItems = room - 2;
  const ga = linesFor(stable, forItems - Math.min(turnedOn.length, Math.floor(forItems / 3)));
  const lists = [
    ["Now GA", "", ga],
    ["Now on by default", "", linesFor(turnedOn, forItems - ga.length)]
  ];
  return lists.filter(([, , items]) => items?.length);
}
function toDo({ changes }, markup) {
  const resources = sortOutResources(changes);
  const milder = changes.filter(({ severity }) => severity !== "breaking");
  const enums = ofType(milder, "enum-added", "enum-changed");
  const otherEnums = enums.filter((change) => !isClosingAnOpenSet(change));
  return [
    ["Breaking", breaking(changes, resources, markup)],
    ["Open sets that become enums (high risk)", names(enums.filter(isClosingAnOpenSet), markup)],
    ...resourceNews(resources, markup),
    ["New query parameters", operations(ofType(milder, "parameter-added"), markup)],
    ["New subresources", operations(ofType(milder, "subresource-added"), markup)],
    ["No longer offered", operations(ofType(milder, "parameter-removed", "subresource-removed"), markup)],
    ...schemaNews(milder, markup, NAMES_SHOWN),
    ["New or changed enums", names(otherEnums, markup)]
  ];
}
function toKnow(investigation, markup) {
  const { to } = investigation;
  const changes = investigation.changes.filter(({ severity }) => severity !== "breaking");
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const deprecated = ofType(changes, "deprecated").filter(
    ({ field, definition }) => field !== void 0 || !due.some(({ key }) => key === definition)
  );
  return [
    [dueTitle(due), withVersions(dueKinds, markup)],
    ["Newly deprecated", withVersions(mostFeltFirst(deprecated, to.spec), markup)],
    ["Now off by default", names(sortOutGates(changes).turnedOff, markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)],
    ...maturity2(investigation, markup)
  ];
}
function mostFeltFirst(changes, { resources: served }) {
  const keys = new Set(served.map(({ key }) => key));
  const weight = ({ field, definition = "" }) => Number(field === void 0 && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
}
function breaking(changes, { moves, removed: removed2 }, markup) {
  const found = breakingChanges(changes);
  const fields = ofType(found, "field-removed");
  const replaced = groupBy(
    fields.filter(({ replacement }) => replacement),
    subjectOf2
  );
  const explained = new Set(fields.map(({ before }) => before?.match(/\w+$/)?.[0]));
  const types = ofType(found, "type-removed").filter(({ name }) => !explained.has(name));
  const parts = {
    "only served in the new version": withVersions(
      [...moves.keys()].filter((addition) => breaksOnMoving(addition, moves)),
      markup
    ),
    "no longer served": withVersions(
      removed2.filter(({ severity }) => severity === "breaking"),
      markup
    ),
    "changed scope": names(ofType(found, "scope-changed"), markup),
    removed: names([...fields.filter(({ replacement }) => !replacement), ...types], markup),
    "no longer offered": operations(ofType(found, "parameter-removed", "subresource-removed"), markup),
    retyped: names(ofType(found, "field-retyped"), markup),
    "now required": names(ofType(found, "field-required", "field-added"), markup),
    changed: names(
      found.filter(({ type }) => !WORDED.test(type)),
      markup
    )
  };
  return [
    listOf(
      replaced.map(([field]) => `${markup.code(subjectOf2(field))} replaced by ${markup.code(field.replacement ?? "")}`),
      NAMES_SHOWN
    ),
    ...Object.entries(parts).map(([verb, list]) => list && `${list} ${verb}`)
  ].filter(Boolean).join("; ");
}
var WORDED = /^(?:resource|type|field|parameter|subresource)-removed$|^scope-changed$|^field-(?:retyped|required|added)$/;
function breaksOnMoving(addition, moves) {
  return moves.get(addition)?.severity === "breaking";
}
function resourceNews({ added: added2, moves, removed: removed2 }, markup) {
  const additions = added2.filter((change) => change.severity !== "breaking" && !breaksOnMoving(change, moves));
  const removals = removed2.filter(({ severity }) => severity !== "breaking");
  const only = (changes, test) => withVersions(changes.filter(test), markup);
  return [
    ["No longer served", only(removals, inSpec)],
    ["Deleted from the source", only(removals, (change) => inSource(change) && !inSpec(change))],
    ["New resources", only(additions, ({ graduatedFrom, previousVersion }) => !graduatedFrom && !previousVersion)],
    ["Graduated", only(additions, ({ graduatedFrom }) => graduatedFrom)],
    ["Moved", only(additions, (change) => change.previousVersion && moves.has(change))],
    ["New versions", only(additions, (change) => change.previousVersion && !moves.has(change))]
  ];
}
function maturity2(investigation, markup) {
  const found = ofType(withoutListedGates(investigation), "maturity-changed");
  const promoted = found.filter(({ before, after }) => before === "alpha" && after === "beta").flatMap(gatesConcerned);
  const dropped = found.flatMap(({ removed: removed2 = [], after }) => after || usesGateLists(investigation) ? [] : removed2);
  return [
    ["Alpha to beta", codeList(promoted, markup, NAMES_SHOWN)],
    ["Gate notes dropped", codeList(dropped, markup, NAMES_SHOWN)]
  ];
}
function names(changes, markup) {
  return codeList(changes.map(subjectOf2), markup, NAMES_SHOWN);
}
function operations(changes, markup) {
  return codeList(changes.map(operationName), markup, NAMES_SHOWN);
}
function withVersions(items, markup) {
  const subjects = groupBy(items, subjectOf2).map((versions) => {
    const [first] = versions;
    const subject = subjectOf2(first);
    const previous = first.graduatedFrom ?? first.previousVersion;
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = `${previous ? `${versionOf(previous)} \u2192 ` : ""}${listOf(current.map(versionOf))}`;
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return listOf(subjects, NAMES_SHOWN);
}

// src/report/investigation/table.ts
function gridOf({ rows }, without) {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter(
    (column) => column !== without && rows.some((row) => row[column])
  );
  return { columns, cells: rows.map((row) => columns.map((column) => row[column] ?? "")) };
}

// src/diff/migration.ts
function migrationsOf({ from, to, changes }) {
  const migrations = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const [older, newer] = routeOf(change);
    if (!older || !newer) continue;
    const { name } = change;
    const rival = migrations.get(`${name} ${older}`);
    if (rival && compareApiVersions(rival.to, newer) >= 0) continue;
    const before = rootOf(to.spec, older, name) ?? rootOf(from.spec, older, name);
    const after = rootOf(to.spec, newer, name);
    if (!before || !after) continue;
    const differences = compare(before, after, "", /* @__PURE__ */ new Set()).sort((a, b) => compareText(a.field, b.field));
    migrations.set(`${name} ${older}`, { name, from: older, to: newer, differences });
  }
  return [...migrations.values()];
}
function routeOf({ type, name, apiVersion, graduatedFrom, previousVersion, replacement = "" }) {
  if (type === "resource-added") return [graduatedFrom ?? previousVersion, apiVersion];
  const [successor, kind] = replacement.split(" ");
  return type === "resource-removed" && kind === name ? [apiVersion, successor] : [];
}
function rootOf(spec, apiVersion, kind) {
  const resource = spec.resources.find((served) => served.apiVersion === apiVersion && served.kind === kind);
  return definitionOf(spec, resource?.key);
}
function definitionOf(spec, key = "") {
  const definition = spec.types.get(key);
  return definition && !definition.alias ? { spec, fields: definition.fields, key } : void 0;
}
function shapeOf(spec, { type, nested }) {
  return nested ? { spec, fields: nested } : definitionOf(spec, referenceOf(resolved(type, spec))[0]);
}
function compare(before, after, prefix, seen) {
  if (before.key && after.key) {
    if (before.key === after.key || seen.has(`${before.key} ${after.key}`)) return [];
    seen.add(`${before.key} ${after.key}`);
  }
  return [.../* @__PURE__ */ new Set([...before.fields.keys(), ...after.fields.keys()])].sort().flatMap((name) => {
    const field = prefix + name;
    const [older, newer] = [before.fields.get(name), after.fields.get(name)];
    if (!newer) return [{ type: "field-removed", field, before: older && typeName(older.type) }];
    if (!older) {
      return [{ type: "field-added", field, after: typeName(newer.type), required: newer.required || void 0 }];
    }
    if (wireType(older.type, before.spec) !== wireType(newer.type, after.spec)) {
      return [{ type: "field-retyped", field, before: typeName(older.type), after: typeName(newer.type) }];
    }
    const [inOlder, inNewer] = [shapeOf(before.spec, older), shapeOf(after.spec, newer)];
    const inside2 = inOlder && inNewer ? compare(inOlder, inNewer, `${field}.`, seen) : [];
    if (older.required === newer.required) return inside2;
    return [{ type: newer.required ? "field-required" : "field-optional", field }, ...inside2];
  });
}
function wireType(type, spec) {
  return typeName(resolved(type, spec), () => "object");
}

// src/report/investigation/migrations.ts
var FIELDS_SHOWN = 12;
function migrationsTable(investigation, markup) {
  const migrations = migrationsOf(investigation);
  const routeOf2 = ({ from, to }) => `${markup.code(versionOf(from))} \u2192 ${markup.code(versionOf(to))}`;
  const changed = migrations.flatMap(
    (migration) => groupBy(worstFirst(migration.differences), (difference2) => describe2(difference2, markup)).map((differences) => ({
      Kind: markup.code(migration.name),
      Move: routeOf2(migration),
      Difference: describe2(differences[0], markup),
      Fields: codeList(
        differences.map(({ field }) => field),
        markup,
        FIELDS_SHOWN
      )
    }))
  );
  const unchanged = migrations.filter(({ differences }) => differences.length === 0);
  const same = groupBy(unchanged, routeOf2).map((kinds) => ({
    Kind: codeList(
      kinds.map(({ name }) => name),
      markup
    ),
    Move: routeOf2(kinds[0]),
    Difference: "same fields"
  }));
  return { title: "Moving to another version", rows: [...changed, ...same], rank: 70, foldAbove: 12 };
}
var ORDER = [
  "field-removed",
  "field-retyped",
  "field-required",
  "field-added",
  "field-optional"
];
function worstFirst(differences) {
  const rank = ({ type, required }) => ORDER.indexOf(required ? "field-required" : type);
  return differences.toSorted((a, b) => rank(a) - rank(b));
}
function describe2({ type, before = "", after = "", required }, { code: code2 }) {
  if (type === "field-retyped") return `retyped: ${code2(before)} \u2192 ${code2(after)}`;
  if (type === "field-added") return required ? "new and required" : "new";
  return { "field-removed": "gone", "field-required": "now required", "field-optional": "now optional" }[type];
}

// src/report/investigation/serving.ts
function scopeTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "scope-changed")).map((row) => ({
    Kind: style.code(row[0].name),
    apiVersion: apiVersionsOf(row, style),
    Scope: `${row[0].before} \u2192 ${row[0].after}${breaks(row) ? ` (${style.strong("breaking")})` : ""}`
  }));
  return { title: "Changed scope", intro: "The resource's paths change with its scope.", rows, rank: 96 };
}
function storageTable(changes, style) {
  const rows = rowsBy(ofType(changes, "storage-changed"), ({ before, after }) => [before, after]).map((row) => ({
    Kinds: codeList(
      row.map(({ name }) => name),
      style
    ),
    Group: style.code(groupOf(row[0]) ?? ""),
    "Stored as": `${style.code(versionOf(row[0].before))} \u2192 ${style.code(versionOf(row[0].after))}`
  }));
  const intro = "Objects stay in the old version until they are written again, which must happen before it is deleted.";
  return { title: "Storage versions", intro, rows, rank: 70, foldAbove: 12 };
}

// src/report/investigation/tables.ts
function tablesOf(investigation, style) {
  const { changes, to } = investigation;
  const resources = sortOutResources(changes);
  return [
    addedResourcesTable(resources, style),
    removedResourcesTable(resources, style),
    scopeTable(changes, style),
    ...changedFieldTables(changes, style),
    migrationsTable(investigation, style),
    operationsTable(changes, style),
    storageTable(changes, style),
    defaultsTable(changes, style),
    enumsTable(changes, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    gatesTable(investigation, style),
    maturityTable(withoutListedGates(investigation), style),
    ...validationTables(changes, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(resources, style),
    typesTable(changes, style)
  ].filter(({ rows }) => rows.length > 0);
}
function typesTable(changes, style) {
  const types = [...ofType(changes, "type-removed"), ...ofType(changes, "type-added")];
  const fate = ({ type, definition = "" }) => {
    if (type === "type-added") return "added";
    return style.java?.stays(definition) ? "kept from an older schema" : "removed";
  };
  const rows = rowsBy(types, (change) => [fate(change), change.apiVersion ?? change.definition]).map((row) => ({
    Change: `${row.length} ${fate(row[0])}`,
    apiVersion: apiVersionsOf(row, style),
    Types: codeList(
      row.map(({ name }) => name),
      style
    )
  }));
  return { title: "Added and removed types", rows, rank: 10, foldAbove: 0 };
}

// src/report/investigation/markdown.ts
var PREVIEW_NOTE = "> [!NOTE]\n> This is a preview of a prerelease. Any of it can change before the release.";
function renderInvestigation(investigation, options = {}) {
  return fit(investigationBlocks(investigation, options), options.budget);
}
function investigationBlocks(investigation, { preview, java }) {
  const summary = highlights(investigation, MARKDOWN).map(
    ([label, text, items = []]) => [`- **${label}:** ${text}`.trimEnd(), ...items].join("\n  - ")
  );
  return [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    summary.length > 0 ? { head: `${headline(investigation)}
`, rows: summary, rank: 99 } : headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...tablesOf(investigation, { ...MARKDOWN, java }).flatMap(tableBlocks)
  ];
}
var MARKDOWN = {
  code,
  prose,
  link: (text, url) => `[${plain(text)}](${url})`,
  strong: (text) => `**${text}**`
};
function tableBlocks(table) {
  return [`### ${table.title}`, table.intro ?? "", listingOf(table)];
}
function listingOf(table) {
  const { columns, cells } = gridOf(table);
  const isLong = cells.length > (table.foldAbove ?? Number.POSITIVE_INFINITY);
  return {
    head: tableHead(columns),
    rows: cells.map(tableRow),
    folded: isLong ? `Show ${count(cells.length, "row")}` : void 0,
    rank: table.rank
  };
}

// src/report/json.ts
function renderJson(investigation) {
  const { from, to, changes, rewordings, caveats } = investigation;
  const dueForRemoval2 = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource)
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval: dueForRemoval2, rewordings, caveats };
  return JSON.stringify({ ...report, migrations: migrationsOf(investigation) }, null, 2);
}

// src/report/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var { stripVTControlCharacters } = require("node:util");
var GAP = "  ";
var TERMINAL = {
  code: (text) => import_picocolors.default.cyan(inert(text)),
  prose: inert,
  link: (text, url) => `${inert(text)} ${import_picocolors.default.dim(url)}`,
  strong: (text) => import_picocolors.default.bold(import_picocolors.default.red(text))
};
function inert(text) {
  return oneLine(text.replace(new RegExp("\\p{Bidi_Control}", "gu"), "")).replace(/##(?=\[)|^:(?=:)/g, "$& ");
}
function renderText(investigation, screenWidth = 132) {
  const summary = [
    import_picocolors.default.bold(title(investigation, TERMINAL)),
    headline(investigation),
    ...highlights(investigation, TERMINAL).map(
      ([label, text, items = []]) => [`${GAP}${import_picocolors.default.bold(`${label}:`)} ${text}`.trimEnd(), ...items].join(`
${GAP}${GAP}`)
    ),
    ...footnotes(investigation, TERMINAL).map((note) => import_picocolors.default.dim(note))
  ];
  return [
    ...tablesOf(investigation, TERMINAL).map((table) => renderTable(table, screenWidth)),
    summary.join("\n")
  ].join("\n\n");
}
function renderTable(table, screenWidth) {
  const { columns, cells } = gridOf(table, table.aside);
  const widths = columns.map(
    (column, index) => cells.reduce((most, row) => Math.max(most, widthOf(row[index])), column.length)
  );
  const fits = (_, index) => index === 0 || widths.slice(0, index + 1).reduce((sum, width) => sum + GAP.length + width, 0) <= screenWidth;
  const aligned = (row) => row.filter(fits).map((cell, index) => GAP + cell + " ".repeat((widths[index] ?? 0) - widthOf(cell))).join("").trimEnd();
  const overflow = (row) => row.flatMap(
    (cell, index) => cell && !fits(cell, index) ? `${GAP.repeat(3)}${import_picocolors.default.dim(`${columns[index]}:`)} ${cell}` : []
  );
  return [
    import_picocolors.default.bold(table.title),
    ...table.intro ? [import_picocolors.default.dim(table.intro)] : [],
    import_picocolors.default.dim(aligned(columns)),
    ...cells.flatMap((row) => [aligned(row), ...overflow(row)])
  ].join("\n");
}
function widthOf(cell = "") {
  return stripVTControlCharacters(cell).length;
}

// src/readers/load.ts
var { existsSync } = require("node:fs");

// src/readers/schema/check.ts
var isString = (value) => typeof value === "string";
var KEYWORDS = /* @__PURE__ */ new Map([
  ["$ref", isString],
  ["format", isString],
  ["description", isString],
  ["enum", Array.isArray],
  ["required", Array.isArray],
  ["allOf", checkSchemas],
  ["anyOf", checkSchemas],
  ["oneOf", checkSchemas],
  ["items", checkSchema],
  ["additionalProperties", (value, place) => typeof value === "boolean" || checkSchema(value, place)],
  ["properties", checkProperties],
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)],
  ["x-kubernetes-validations", (value) => Array.isArray(value) && value.every((entry) => isString(entry?.rule))]
]);
function checkSchema(schema, place) {
  if (!isObject(schema)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema) {
    const isValid = KEYWORDS.get(keyword);
    if (!isValid) continue;
    if (schema[keyword] === null) delete schema[keyword];
    else if (!isValid(schema[keyword], place)) {
      throw new UserError(`the schema of ${JSON.stringify(place)} has a malformed "${keyword}"`);
    }
  }
  return schema;
}
function checkSchemas(schemas, place) {
  return Array.isArray(schemas) && schemas.every((schema) => checkSchema(schema, place));
}
function checkProperties(properties, place) {
  return isObject(properties) && Object.keys(properties).every((name) => checkSchema(properties[name], `${place}.${name}`));
}
function isGroupVersionKind(value) {
  return isObject(value) && isString(value.group) && isString(value.version) && isString(value.kind);
}

// src/readers/crd/manifest.ts
function crdsIn(document) {
  if (Array.isArray(document)) return document.flatMap(crdsIn);
  if (!isObject(document)) return [];
  const { kind, items, spec } = document;
  if (kind === "List") return crdsIn(items);
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) return items.filter(isObject).map(checkCrd);
  const isKustomizePatch = !isObject(spec) || !spec.group && !spec.names;
  return kind === "CustomResourceDefinition" && !isKustomizePatch ? [checkCrd(document)] : [];
}
function checkCrd({ metadata, spec }) {
  const label = isObject(metadata) && isName(metadata.name) ? `the CRD ${JSON.stringify(metadata.name)}` : "a CRD";
  const lacks = (what) => new UserError(`${label} has no valid "${what}"`);
  const { group, names: names2, scope = "Namespaced", versions, version, validation, ...shared } = isObject(spec) ? spec : {};
  const { kind, plural, singular, listKind, ...otherNames } = isObject(names2) ? names2 : {};
  if (!isName(group)) throw lacks("spec.group");
  if (!isName(kind)) throw lacks("spec.names.kind");
  if (!isName(plural)) throw lacks("spec.names.plural");
  if (scope !== "Namespaced" && scope !== "Cluster") throw lacks("spec.scope");
  const listed = versions ?? [{ name: version, served: true, storage: true }];
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every(isObject)) throw lacks("spec.versions");
  const allNames = { ...otherNames, singular: singular ?? kind.toLowerCase(), listKind: listKind ?? `${kind}List` };
  const checkVersion = (entry) => {
    const { name, served, storage, deprecated, deprecationWarning, schema = validation, ...own } = entry;
    if (!isName(name)) throw lacks("spec.versions.name");
    if (typeof served !== "boolean") throw lacks("spec.versions.served");
    const warning = typeof deprecationWarning === "string" ? deprecationWarning : void 0;
    return {
      name,
      served,
      storage: storage === true,
      deprecation: deprecated === true ? { warning } : void 0,
      schema: checkSchema(isObject(schema) && schema.openAPIV3Schema || ANY_OBJECT, `${kind} ${name}`),
      settings: { ...allNames, ...shared, ...own }
    };
  };
  return { name: `${plural}.${group}`, group, kind, plural, scope, versions: listed.map(checkVersion) };
}
var ANY_OBJECT = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
function isName(value) {
  return typeof value === "string" && /^[A-Za-z\d][\w.-]*$/.test(value);
}

// src/readers/schema/definitions.ts
function keyOf(ref) {
  const key = ref.slice(ref.lastIndexOf("/") + 1);
  return key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key;
}
var Definitions = class {
  constructor(schemas) {
    this.schemas = schemas;
  }
  schemas;
  merged = /* @__PURE__ */ new Map();
  underWay = /* @__PURE__ */ new Set();
  get(key) {
    const schema = this.schemas.get(key);
    return schema && this.merge(schema);
  }
  merge(schema) {
    const { allOf } = schema;
    if (!allOf) return schema;
    const known = this.merged.get(schema);
    if (known) return known;
    if (this.underWay.has(schema)) return {};
    if (this.underWay.size >= MAX_DEPTH) {
      throw new UserError(`its "allOf" nest deeper than the limit of ${MAX_DEPTH} levels`);
    }
    this.underWay.add(schema);
    const { allOf: _, ...own } = schema;
    const parts = [...allOf.map((part) => this.merge(part)), own];
    const isWrapper = parts.filter(({ $ref, properties, required }) => $ref ?? properties ?? required).length <= 1;
    const result = (isWrapper ? parts : parts.map((part) => this.inline(part))).reduce(combine, {});
    this.underWay.delete(schema);
    this.merged.set(schema, result);
    return result;
  }
  inline(part) {
    const seen = /* @__PURE__ */ new Set();
    let schema = part;
    for (let target = this.target(schema); target && !seen.has(target); target = this.target(schema)) {
      seen.add(target);
      const { $ref: _, ...own } = schema;
      const { "x-kubernetes-group-version-kind": __, ...shape } = target;
      schema = combine(shape, own);
    }
    const { $ref, ...known } = schema;
    return $ref ? combine(known, { allOf: [{ $ref }] }) : schema;
  }
  target({ $ref }) {
    return $ref === void 0 ? void 0 : this.get(keyOf($ref));
  }
};
function combine(first, second) {
  const both = { ...first, ...second };
  const left = [...first.allOf ?? [], ...second.allOf ?? []];
  for (const keyword in second) {
    if (!(keyword in first) || keyword === "description" || keyword === "allOf") continue;
    if (keyword === "properties") both.properties = combineProperties(first.properties, second.properties);
    else if (keyword === "required") both.required = [...new Set([first.required, second.required].flat())];
    else if (keyword === "items") both.items = { allOf: [first.items ?? {}, second.items ?? {}] };
    else if (!isSameJson(first[keyword], second[keyword])) left.push({ [keyword]: first[keyword] });
  }
  return left.length > 0 ? { ...both, allOf: [...new Set(left)] } : both;
}
function combineProperties(first = {}, second = {}) {
  const properties = new Map(Object.entries(first));
  for (const [name, schema] of Object.entries(second)) {
    const earlier = properties.get(name);
    properties.set(name, earlier && earlier !== schema ? { allOf: [earlier, schema] } : schema);
  }
  return Object.fromEntries(properties);
}

// src/readers/schema/reader.ts
var MAX_FIELDS = 1e6;
var SchemaReader = class {
  /** CRDs have no definitions, and their `allOf` only validates. Their descriptions need tidying instead. */
  constructor(options) {
    this.options = options;
  }
  options;
  fieldCount = 0;
  objectsUnderWay = /* @__PURE__ */ new Set();
  readType({ key, name, apiVersion, isKind }, written) {
    const schema = this.merge(written);
    const { type, description, nested, enum: values, constraints } = this.readField("", schema, false);
    const alias = type.shape === "any" && type.isObject ? void 0 : type;
    return {
      key,
      name,
      apiVersion,
      isKind,
      description,
      fields: nested ?? /* @__PURE__ */ new Map(),
      alias,
      enum: values,
      constraints
    };
  }
  readField(name, written, required) {
    if (++this.fieldCount > MAX_FIELDS) {
      throw new UserError(`it has more than the limit of ${MAX_FIELDS.toLocaleString("en")} fields`);
    }
    const schema = this.merge(written);
    const text = schema.description ?? "";
    const description = this.options.tidy?.(text) ?? text;
    const type = this.typeOf(schema);
    const levels = type.shape === "primitive" ? [schema] : this.levelsOf(schema);
    return {
      name,
      type,
      description,
      required,
      enum: readEnum(levels.find(hasEnum)?.enum, description),
      nested: this.readFields(this.innermost(schema)),
      constraints: constraintsOf(levels)
    };
  }
  readFields({ properties, required }) {
    if (!properties || this.objectsUnderWay.has(properties)) return void 0;
    if (this.objectsUnderWay.size >= MAX_DEPTH) throw tooDeep();
    this.objectsUnderWay.add(properties);
    const requiredNames = required && new Set(required);
    const fields = /* @__PURE__ */ new Map();
    for (const name in properties) {
      fields.set(name, this.readField(name, properties[name] ?? {}, requiredNames?.has(name) ?? false));
    }
    this.objectsUnderWay.delete(properties);
    return fields;
  }
  typeOf(schema, depth = 0) {
    if (schema.$ref) return { shape: "ref", key: keyOf(schema.$ref) };
    if (depth > MAX_DEPTH) throw tooDeep();
    const type = plainTypeOf(schema);
    const element = this.elementOf(schema);
    if (element) return { shape: type === "array" ? "array" : "map", element: this.typeOf(element, depth + 1) };
    if (schema["x-kubernetes-int-or-string"]) return { shape: "primitive", type: "string", format: "int-or-string" };
    if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
      return { shape: "primitive", type, format: schema.format };
    }
    return type === "object" || schema.properties ? { shape: "any", isObject: true } : { shape: "any" };
  }
  /** The schema, that of its items or map values, and so on. A reference to an alias is followed. */
  levelsOf(outermost) {
    const levels = [];
    const followed = [];
    let schema = outermost;
    while (schema) {
      const alias = this.aliasBehind(schema);
      if (alias && !followed.includes(alias)) {
        followed.push(alias);
        schema = { ...alias, ...schema, $ref: alias.$ref };
      } else {
        levels.push(schema);
        schema = this.elementOf(schema);
      }
      if (levels.length + followed.length > MAX_DEPTH) throw tooDeep();
    }
    return levels;
  }
  aliasBehind({ $ref }) {
    const target = $ref === void 0 ? void 0 : this.options.definitions?.get(keyOf($ref));
    return !target || target.properties || target.type === "object" && !isMap(target) ? void 0 : target;
  }
  innermost(schema) {
    const element = this.elementOf(schema);
    return element ? this.innermost(element) : schema;
  }
  elementOf(schema) {
    if (plainTypeOf(schema) === "array") return this.merge(schema.items ?? {});
    return isMap(schema) ? this.merge(schema.additionalProperties) : void 0;
  }
  merge(schema) {
    return this.options.definitions?.merge(schema) ?? schema;
  }
};
var hasEnum = (schema) => schema.enum !== void 0;
function isMap(schema) {
  return typeof schema.additionalProperties === "object" && !schema.properties;
}
function plainTypeOf({ type, oneOf, anyOf, items }) {
  if (Array.isArray(type)) return type.find((choice) => choice !== "null");
  return type ?? (isStringOrNumber(oneOf ?? anyOf) ? "string" : items && "array");
}
function isStringOrNumber(choices) {
  if (choices?.length !== 2 || choices.some((choice) => Object.keys(choice).length > 1)) return false;
  const types = choices.map(({ type }) => type);
  return types.includes("string") && (types.includes("integer") || types.includes("number"));
}
var NO_CONSTRAINTS = /* @__PURE__ */ new Set([
  ...["$ref", "format", "description", "enum", "items", "properties", "x-kubernetes-int-or-string"],
  ...["x-kubernetes-group-version-kind", "x-fabric8-info", "title", "example", "examples", "externalDocs", "__proto__"]
]);
function constraintsOf(levels) {
  return levels.some(keywordsOf) ? levels.map((level) => keywordsOf(level) ?? {}) : void 0;
}
function keywordsOf(schema) {
  let keywords;
  for (const keyword in schema) {
    if (NO_CONSTRAINTS.has(keyword) || isPartOfShape(schema, keyword)) continue;
    keywords ??= {};
    keywords[keyword] = schema[keyword];
  }
  return keywords;
}
function isPartOfShape(schema, keyword) {
  switch (keyword) {
    case "type":
      return !Array.isArray(schema.type);
    case "required":
      return schema.required?.every((name) => Object.hasOwn(schema.properties ?? {}, String(name))) ?? true;
    case "additionalProperties":
      return isMap(schema);
    case "anyOf":
    case "oneOf":
      return isStringOrNumber(schema[keyword]);
    default:
      return false;
  }
}
function readEnum(values, description) {
  if (!values) return void 0;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map((value) => typeof value === "string" ? value : jsonText(value)).map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}

// src/readers/crd/spec.ts
var VERBS = ["get", "list", "create", "update", "patch", "delete", "deletecollection"];
function readCrds(crds) {
  const reader = new SchemaReader({ tidy: unwrap });
  const types = /* @__PURE__ */ new Map();
  const resources = [];
  const unserved = [];
  for (const crd of crds) {
    for (const version of crd.versions) {
      const resource = resourceOf(crd, version);
      const { key, kind: name, apiVersion } = resource;
      if (version.served) {
        resources.push(resource);
        types.set(key, reader.readType({ key, name, apiVersion, isKind: true }, withImplicitFields(version.schema)));
      } else {
        unserved.push({ ...resource, settings: { ...resource.settings, schema: version.schema } });
      }
    }
  }
  return { format: "crds", types, resources, unserved };
}
function resourceOf({ group, kind, plural, scope, versions }, version) {
  const stored = versions.find(({ storage }) => storage);
  return {
    apiVersion: joinApiVersion(group, version.name),
    kind,
    plural,
    scope,
    verbs: VERBS,
    subresources: Object.keys(Object(version.settings.subresources)).sort(),
    // The key that an API server gives it in its own spec.
    key: [...group.split(".").reverse(), version.name, kind].join("."),
    storage: stored && joinApiVersion(group, stored.name),
    deprecation: version.deprecation,
    settings: version.settings
  };
}
function withImplicitFields(schema) {
  const text = { type: "string" };
  const written = schema.properties?.metadata;
  const metadata = { ...written, properties: { name: text, generateName: text, ...written?.properties } };
  return { ...schema, properties: { apiVersion: text, kind: text, ...schema.properties, metadata } };
}
function unwrap(description) {
  return description.replace(/\n(?<=\S\n)(?![\s*-]|\d+\. |Deprecated:|$)/g, " ");
}

// src/readers/openapi/document.ts
function isOpenApi(json) {
  return isObject(json) && (/^3(?:\.|$)/.test(String(json.openapi)) || Number(json.swagger) === 2);
}
function checkDocument(json) {
  if (!isObject(json)) throw notASpec("it is not a JSON object");
  if (json.kind === "Status") throw notASpec(`it is an API server's error, ${JSON.stringify(json.message)}`);
  if (!isOpenApi(json)) throw notASpec('it states neither "swagger": "2.0" nor "openapi": "3.x"');
  const isOpenApi3 = "openapi" in json;
  const found = isOpenApi3 ? isObject(json.components) && json.components.schemas : json.definitions;
  if (!isObject(found)) throw notASpec(`it has no "${isOpenApi3 ? "components.schemas" : "definitions"}"`);
  const schemas = new Map(Object.entries(found).map(([key, schema]) => [key, checkSchema(schema, key)]));
  const parameters = Object(isOpenApi3 ? Object(json.components).parameters : json.parameters);
  return { isOpenApi3, schemas, paths: isObject(json.paths) ? json.paths : {}, parameters };
}
function notASpec(cause) {
  return new UserError(`it is not an OpenAPI spec: ${cause}`);
}
function joinDocuments(documents) {
  if (documents[0] && documents.length === 1) return documents[0];
  const schemas = /* @__PURE__ */ new Map();
  for (const [key, schema] of documents.flatMap((document) => [...document.schemas])) {
    if (schemas.has(key) && !isSameJson(schemas.get(key), schema)) {
      throw new UserError(`two of its documents define ${JSON.stringify(key)} differently`);
    }
    schemas.set(key, schema);
  }
  const paths = Object.assign({}, ...documents.map((document) => document.paths));
  const parameters = Object.assign({}, ...documents.map((document) => document.parameters));
  return { isOpenApi3: documents.every(({ isOpenApi3 }) => isOpenApi3), schemas, paths, parameters };
}

// src/readers/openapi/kinds.ts
var SHARED = "io.k8s.apimachinery.";
var VERSION = /^v\d+(?:(?:alpha|beta)\d*)?$/;
function declaredBy(key, schema) {
  const kinds = schema["x-kubernetes-group-version-kind"];
  const [kind] = kinds?.length === 1 && !key.startsWith(SHARED) ? kinds : [];
  if (kind) return { key, name: kind.kind, apiVersion: joinApiVersion(kind.group, kind.version), isKind: true };
  const info = infoOf(schema);
  const isKind = kinds !== void 0 || info?.role === "object" || info?.role === "list";
  return { key, name: nameOf(key), apiVersion: info?.apiVersion, isKind };
}
function infoOf({ "x-fabric8-info": info }) {
  if (!isObject(info) || !info.Group || !VERSION.test(String(info.Version))) return void 0;
  return { apiVersion: `${info.Group}/${info.Version}`, role: info.Type, scope: info.Scope };
}
function resourcesWithoutPaths({ schemas }) {
  return [...schemas].flatMap(([key, schema]) => {
    const info = infoOf(schema);
    if (info?.role !== "object" || isKubernetesKey(key)) return [];
    const scope = info.scope === "Cluster" ? "Cluster" : "Namespaced";
    return { apiVersion: info.apiVersion, kind: nameOf(key), plural: "", scope, verbs: [], key };
  });
}
function keysByKind({ schemas }, types) {
  const keys = /* @__PURE__ */ new Map();
  for (const type of types.values()) keys.set(`${type.apiVersion} ${type.name}`, type.key);
  for (const [key, schema] of schemas) {
    for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? []) {
      keys.set(`${joinApiVersion(group, version)} ${kind}`, key);
    }
  }
  return keys;
}
function completeApiVersions(types) {
  const declared = [...types.values()].filter(({ apiVersion }) => apiVersion !== void 0);
  const groups = groupsByPackage(declared);
  const strays = [];
  for (const type of types.values()) {
    if (type.apiVersion !== void 0) continue;
    const group = groups.get(packageOf(packageOf(type.key)));
    const version = versionIn(type.key);
    if (group !== void 0 && version) type.apiVersion = joinApiVersion(group, version);
    else if (!isKubernetesKey(type.key)) strays.push(type);
  }
  if (strays.length === 0) return;
  const users = groupBy(declared, ({ apiVersion = "" }) => apiVersion).map((kinds) => ({
    apiVersion: kinds[0].apiVersion ?? "",
    uses: reachableFrom(
      { types },
      kinds.map(({ key }) => key)
    )
  }));
  for (const type of strays) {
    const candidates = users.filter(({ uses }) => uses.has(type.key)).map(({ apiVersion }) => apiVersion);
    type.apiVersion = ownerAmong(candidates, versionIn(type.key));
  }
}
function groupsByPackage(declared) {
  const groups = /* @__PURE__ */ new Map([["io.k8s.api.core", ""]]);
  for (const types of groupBy(declared, ({ key }) => packageOf(packageOf(key)))) {
    const name = packageOf(packageOf(types[0].key));
    const [group = "", ...others] = new Set(types.map(({ apiVersion = "" }) => splitApiVersion(apiVersion).group));
    if (name && others.length === 0) groups.set(name, group);
  }
  return groups;
}
function versionIn(key) {
  return VERSION.exec(nameOf(packageOf(key)))?.[0];
}
function ownerAmong(apiVersions, version) {
  const fitting = apiVersions.filter((apiVersion) => !version || splitApiVersion(apiVersion).version === version);
  return fitting.length === 1 ? fitting[0] : fitting.find((apiVersion) => apiVersion === "v1");
}

// src/readers/openapi/operations.ts
var API_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/(?:watch\/)?(?:namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\}(\/[^/]+)?)?/;
var VERBS2 = /* @__PURE__ */ new Map([
  ["post", "create"],
  ["put", "update"],
  ["watchlist", "watch"]
]);
function verbOf(action) {
  return VERBS2.get(action) ?? action;
}
function readOperations({
  paths,
  parameters: shared
}) {
  const query = new QueryParameters(shared);
  const operations2 = /* @__PURE__ */ new Map();
  for (const path6 in paths) {
    const [methods, match] = [paths[path6], API_PATH.exec(path6)];
    if (!match || !isObject(methods)) continue;
    const apiVersion = match[1] ?? match[2] ?? "";
    const resource = match[3] + (match[4] ?? "");
    const ofEveryMethod = query.namesIn(methods.parameters, []);
    for (const method in methods) {
      const operation = methods[method];
      if (!isObject(operation) || typeof operation["x-kubernetes-action"] !== "string") continue;
      const verb = verbOf(operation["x-kubernetes-action"]);
      const parameters = query.namesIn(operation.parameters, ofEveryMethod);
      operations2.set(`${method} ${path6}`, { apiVersion, resource, verb, parameters });
    }
  }
  return { operations: operations2, parameters: query.descriptions };
}
function withSubresources(resources, operations2) {
  const found = /* @__PURE__ */ new Map();
  for (const { apiVersion, resource } of operations2.values()) {
    const slash = resource.indexOf("/");
    if (slash < 0) continue;
    const parent = `${apiVersion} ${resource.slice(0, slash)}`;
    found.set(parent, (found.get(parent) ?? /* @__PURE__ */ new Set()).add(resource.slice(slash + 1)));
  }
  return resources.map((resource) => ({
    ...resource,
    subresources: [...found.get(`${resource.apiVersion} ${resource.plural}`) ?? []].sort()
  }));
}
var QueryParameters = class {
  constructor(shared) {
    this.shared = shared;
  }
  shared;
  descriptions = /* @__PURE__ */ new Map();
  referenced = /* @__PURE__ */ new Map();
  namesIn(list, inherited) {
    if (!Array.isArray(list)) return inherited;
    const names2 = inherited.slice();
    for (let index = 0; index < list.length; index++) {
      const name = this.referenced.get(list[index]?.$ref) ?? this.read(list[index]);
      if (name) names2.push(name);
    }
    return names2;
  }
  /** Its name, or nothing for a parameter that is no part of the query. */
  read(parameter) {
    if (!isObject(parameter)) return "";
    const { $ref } = parameter;
    const target = typeof $ref === "string" ? this.shared[$ref.slice($ref.lastIndexOf("/") + 1)] : parameter;
    const { in: place, name, description } = Object(target);
    const found = place === "query" && typeof name === "string" ? name : "";
    if (found) this.descriptions.set(found, typeof description === "string" ? description : "");
    if (typeof $ref === "string") this.referenced.set($ref, found);
    return found;
  }
};

// src/readers/openapi/paths.ts
var RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\})?$/;
var DISCOVERY_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/$/;
var API_PATH2 = /^\/(?:apis?\/(?:[^/]+\/)?$|apis\/[^/]+\/v\d[^/]*\/|api\/v1\/)/;
function readResources(document, types) {
  const { paths } = document;
  const keys = keysByKind(document, types);
  const resources = /* @__PURE__ */ new Map();
  for (const path6 in paths) {
    const operations2 = paths[path6];
    const { 1: namespaced, 2: plural } = RESOURCE_PATH.exec(path6) ?? [];
    if (!plural || !isObject(operations2)) continue;
    for (const operation of Object.values(operations2).filter(isObject)) {
      const { "x-kubernetes-group-version-kind": kind, "x-kubernetes-action": action } = operation;
      if (!isGroupVersionKind(kind) || typeof action !== "string") continue;
      const apiVersion = joinApiVersion(kind.group, kind.version);
      const key = keys.get(`${apiVersion} ${kind.kind}`);
      if (!key) continue;
      const resource = resources.get(key) ?? { apiVersion, kind: kind.kind, plural, scope: "Cluster", verbs: [], key };
      const verb = verbOf(action);
      if (!resource.verbs.includes(verb)) resource.verbs.push(verb);
      if (namespaced) resource.scope = "Namespaced";
      resources.set(key, resource);
    }
  }
  return [...resources.values()];
}
function soleApiVersion({ isOpenApi3, paths }) {
  if (!isOpenApi3) return void 0;
  const [only, ...others] = Object.keys(paths).filter((path6) => DISCOVERY_PATH.test(path6));
  if (!only || others.length > 0 || !Object.keys(paths).every((path6) => path6.startsWith(only))) return void 0;
  return only.replace(DISCOVERY_PATH, "$1$2");
}
function otherPaths({ paths }, hasResources) {
  const kept = Object.keys(paths).filter((path6) => !hasResources || !API_PATH2.test(path6));
  const others = Object.fromEntries(kept.map((path6) => [path6, paths[path6]]));
  checkDepth(others, 2);
  return others;
}

// src/readers/openapi/spec.ts
function parseSpec(text) {
  return readOpenApi(checkDocument(parseSpecJson(text)));
}
function parseSpecJson(text) {
  return parseJson(text, "paths");
}
function readOpenApi(document) {
  const reader = new SchemaReader({ definitions: new Definitions(document.schemas) });
  const types = /* @__PURE__ */ new Map();
  document.schemas.forEach((schema, key) => {
    types.set(key, reader.readType(declaredBy(key, schema), schema));
  });
  completeApiVersions(types);
  const { operations: operations2, parameters } = readOperations(document);
  const served = withSubresources(readResources(document, types), operations2);
  return {
    format: document.isOpenApi3 ? "openapi3" : "swagger",
    types,
    resources: served.length > 0 ? served : resourcesWithoutPaths(document),
    limitedTo: soleApiVersion(document),
    otherPaths: otherPaths(document, served.length > 0),
    operations: operations2,
    parameters
  };
}

// src/readers/load.ts
async function loadModel({ version, specFile, sourceFolder }) {
  const spec = await loadSpec([specFile].flat());
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./source-Q4ME5MK4.js");
  try {
    return { version, spec, source: readSource(sourceFolder) };
  } catch (error) {
    if (error instanceof UserError) return { version, spec, sourceProblem: error.message };
    throw error;
  }
}
function readSpec(file, label = file) {
  return reading(label, () => {
    checkSize([file]);
    return parseSpec(readText(file));
  });
}
async function loadSpec(locations) {
  const label = locations.join(", ");
  const files = locations.flatMap((location) => reading(location, () => filesAt(location)));
  reading(label, () => checkSize(files));
  const contents = [];
  for (const file of files) {
    const text = reading(file, () => readText(file));
    const parse2 = await parserFor(file, text);
    const isAlone = locations.length === 1 && file === locations[0];
    contents.push({ file, ...reading(file, () => withHelmAdvice(text, () => sortOut(parse2(text), isAlone))) });
  }
  return reading(label, () => specOf(contents));
}
async function parserFor(file, text) {
  const isJson = /^\s*(?:\{(?!\{)|\[)/.test(text) && !/\.ya?ml$/i.test(file);
  return isJson ? (json) => [parseSpecJson(json)] : (await import("./yaml-IIJHQR3D.js")).parseYaml;
}
function sortOut(parsed, isAlone) {
  if (isAlone && parsed.every((value) => value === null || value === void 0)) throw new UserError("it is empty");
  const crds = crdsIn(parsed);
  const documents = parsed.filter(isOpenApi).filter((value) => isAlone || hasModels(value));
  const [{ kind, message } = {}] = parsed.map(Object);
  if (kind === "Status") throw new UserError(`it is an API server's error, ${JSON.stringify(message)}`);
  return { crds, documents: documents.map(checkDocument) };
}
function hasModels({ definitions, components }) {
  return Boolean(definitions ?? Object(components).schemas);
}
function withHelmAdvice(text, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError) || !/^[ \t]*(?:- |[\w./-]+: +)?\{\{/m.test(text)) throw error;
    throw new UserError("it is a Helm template, not YAML. Render it first, with `helm template`", { cause: error });
  }
}
function specOf(contents) {
  const crds = distinctCrds(contents);
  const documents = contents.flatMap((content) => content.documents);
  if (crds.length > 0 && documents.length > 0) throw new UserError("it has both CRDs and OpenAPI. Give one of them");
  if (crds.length > 0) return readCrds(crds);
  if (documents.length > 0) return readOpenApi(joinDocuments(documents));
  throw new UserError('it holds no CustomResourceDefinition, and states neither "swagger": "2.0" nor "openapi": "3.x"');
}
function distinctCrds(contents) {
  const found = /* @__PURE__ */ new Map();
  for (const { file, crds } of contents) {
    for (const crd of crds) {
      const first = found.get(crd.name) ?? { file, crd };
      if (!isSameJson(first.crd, crd)) {
        throw new UserError(`"${first.file}" and "${file}" define ${crd.name} differently. Give one of them`);
      }
      found.set(crd.name, first);
    }
  }
  return [...found.values()].map(({ crd }) => crd);
}

// src/upstreams/upstream.ts
function upstreamVariables({ from, to, schema }, tag) {
  return { UPSTREAM_VERSION: to, UPSTREAM_PREVIOUS_VERSION: from, UPSTREAM_TAG: tag, UPSTREAM_SCHEMA: schema };
}
var AT_ONCE = 8;
async function lookAhead(upstreams) {
  const queue = upstreams.values();
  const work = async () => {
    for (const upstream of queue) await upstream.lookAhead?.().catch(() => {
    });
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
function tokenFitForUpstream(token) {
  const { GITHUB_SERVER_URL: server, KUBE_MODEL_BOT_UPSTREAM_API: mirror } = process.env;
  return mirror || server && server !== "https://github.com" ? void 0 : token;
}

// src/upstreams/kubernetes/layout.ts
var RELEASE_LIST = "kubernetes/kubernetes/releases.json";
var BLOG_POSTS = "kubernetes/website/main/content/en/blog/_posts";
var SPEC_IN_TAG = "api/openapi-spec/swagger.json";
var SOURCE_IN_TAG = "staging/src/k8s.io/api";
var GATE_LISTS_IN_TAG = [
  "test/compatibility_lifecycle/reference/versioned_feature_list.yaml",
  "test/featuregates_linter/test_data/versioned_feature_list.yaml"
];
var GATES_SOUGHT_IN_TAG = ".gates-sought";
var ENHANCEMENTS = "kubernetes/enhancements/master";
var KEP_FILE = "kep.yaml";
function tagFolder(version) {
  return `kubernetes/kubernetes/v${version}`;
}
function scheduleFile(minor) {
  return `kubernetes/sig-release/master/releases/release-${minor}/README.md`;
}
function linksOf(minor) {
  return {
    "Release page": `https://kubernetes.io/releases/#release-v${minor.replace(".", "-")}`,
    Schedule: `https://github.com/kubernetes/sig-release/tree/master/releases/release-${minor}`,
    Changelog: `https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-${minor}.md`,
    Tag: `https://github.com/kubernetes/kubernetes/releases/tag/v${minor}.0`
  };
}

// src/upstreams/project/layout.ts
import path2 from "node:path";
function releaseList({ repository }) {
  return `${repository}/releases.json`;
}
function tagOf({ tag }, version) {
  return tag.replace("{version}", version);
}
function releaseFolder(project, version) {
  return `${project.repository}/${tagOf(project, version)}${project.source === "assets" ? "/.assets" : ""}`;
}
function pathsOf({ paths }, version) {
  return paths.map((file) => path2.posix.normalize(file.replaceAll("{version}", version)).replace(/\/$/, ""));
}

// src/upstreams/kubernetes/kubernetes.ts
import path5 from "node:path";

// src/upstreams/folder.ts
var { cpSync, existsSync: existsSync2, readFileSync: readFileSync2 } = require("node:fs");
import { homedir } from "node:os";
import path3 from "node:path";

// src/upstreams/releases.ts
function toReleases(listed, tag = "v{version}") {
  const [prefix = "", suffix = ""] = tag.split("{version}");
  return listed.filter(({ draft, tag_name }) => !draft && tag_name.startsWith(prefix) && tag_name.endsWith(suffix)).map((entry) => ({
    version: entry.tag_name.slice(prefix.length, entry.tag_name.length - suffix.length),
    date: entry.published_at?.match(/^\d{4}-\d\d-\d\d/)?.[0]
  })).filter(({ version }) => isVersion(version)).sort((a, b) => compareVersions(a.version, b.version));
}
function parseRequest(typed, upstream) {
  const request = typed.trim().toLowerCase().replace(/^v/, "");
  if (isVersion(request) || request === minorOf(request) && isVersion(`${request}.0`)) return request;
  throw new UserError(
    `${JSON.stringify(typed)} is not a ${upstream} version. Write it like 1.36, v1.36.0 or 1.37.0-rc.1.`
  );
}
function resolveRequest(request, releases, upstream) {
  const release = releases.find(({ version }) => version === request) ?? stableReleasesOf(request, releases).at(-1);
  if (release) return release.version;
  const nearest = nearestVersions(request, releases);
  const advice = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "The list of releases is empty.";
  throw new UserError(`${upstream} has no release "${request}". ${advice}${lostZeroHint(request)}`);
}
function refuseDowngrade(request, pinned) {
  if (!isNewer(request === minorOf(request) ? minorOf(pinned) : pinned, request)) return;
  throw new UserError(
    `"${request}" is older than the pinned ${pinned}, and the bot never downgrades.${lostZeroHint(request)}`
  );
}
function nearestVersions(request, releases) {
  const versions = releases.map(({ version }) => version).filter((version) => !isPrerelease(version) || minorOf(version) === minorOf(request));
  const older = versions.filter((version) => isNewer(request, version));
  return [...older.slice(-2), ...versions.slice(older.length, older.length + 2)];
}
function lostZeroHint(request) {
  return /^\d+\.\d$/.test(request) ? ` If you meant ${request}0, quote it: YAML reads ${request}0 as ${request}.` : "";
}

// src/upstreams/folder.ts
var UpstreamFolder = class {
  root;
  constructor({ directory, cache }) {
    const userCache = path3.join(process.env.XDG_CACHE_HOME || path3.join(homedir(), ".cache"), "kube-model-bot");
    this.root = path3.resolve(directory ?? cache ?? userCache);
  }
  pathOf(file) {
    return path3.join(this.root, file);
  }
  has(file) {
    return existsSync2(this.pathOf(file));
  }
  required(file) {
    if (!this.has(file)) throw new UserError(`The upstream folder "${this.root}" has no ${file}.`);
    return this.pathOf(file);
  }
  /** Copies a file or folder, if it is here, to the same place in another upstream folder. */
  copyTo(other, file) {
    if (this.has(file)) cpSync(this.pathOf(file), path3.join(other, file), { recursive: true, dereference: true });
  }
  text(file) {
    return new TextDecoder().decode(readFileSync2(this.required(file)));
  }
  /** The releases that a file lists, of those whose tag has this form. */
  releases(file, tag) {
    const text = this.text(file);
    try {
      return toReleases(JSON.parse(text), tag);
    } catch (error) {
      throw new UserError(`"${this.pathOf(file)}" is not a list of releases as GitHub gives it: ${messageOf(error)}`);
    }
  }
};

// src/upstreams/kubernetes/gates.ts
var { existsSync: existsSync3, readFileSync: readFileSync3 } = require("node:fs");
import path4 from "node:path";

// src/readers/gates.ts
var STAGES2 = /* @__PURE__ */ new Map([
  ["Alpha", "alpha"],
  ["Beta", "beta"],
  ["GA", "stable"],
  ["Deprecated", "deprecated"]
]);
var IGNORED_LINE = /^\s*(?:#|---|\[\]\s*$|$)/;
var KEY_AND_VALUE = /^\s*(- +)?(\w+): *["']?([^"'#\s]*)["']?\s*(?:#.*)?$/;
var MINOR = /^(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:\.\d+)?$/;
function parseGateList(text) {
  const gates = /* @__PURE__ */ new Map();
  let entries;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (IGNORED_LINE.test(line)) continue;
    const [, dash, key, value = ""] = KEY_AND_VALUE.exec(line) ?? [];
    if (key === "name") {
      entries = [];
      gates.set(value, entries);
    } else if (key && entries) {
      if (dash) entries.push(/* @__PURE__ */ new Map());
      entries.at(-1)?.set(key, value);
    } else {
      throw new UserError(`line ${index + 1} is not part of a list of gates`);
    }
  }
  if (gates.size === 0) throw new UserError("it names no gate");
  return new Map([...gates].map(([name, history]) => [name, readHistory(name, history)]));
}
function readHistory(name, entries) {
  const isComplete = (entry) => MINOR.test(entry.get("version") ?? "") && entry.has("preRelease") && entry.has("default");
  if (entries.length === 0 || !entries.every(isComplete)) throw new UserError(`the history of ${name} is incomplete`);
  return entries.flatMap((entry, index) => {
    const stage = STAGES2.get(entry.get("preRelease"));
    const since = firstMinorOf(entry, entries[index - 1]);
    return stage ? { since, stage, enabledByDefault: entry.get("default") === "true" } : [];
  });
}
function firstMinorOf(entry, previous) {
  const version = minorOf(entry.get("version") ?? "");
  const repeated2 = previous?.get("version") === entry.get("version") ? version : "";
  const oldestCompatible = entry.get("minCompatibilityVersion") || repeated2;
  return MINOR.test(oldestCompatible) && !isNewer(version, oldestCompatible) ? nextMinor(oldestCompatible) : version;
}

// src/upstreams/kubernetes/gates.ts
function gateListIn(tagFolder2) {
  return GATE_LISTS_IN_TAG.map((file) => path4.join(tagFolder2, file)).find(existsSync3);
}
function readGates(tagFolder2) {
  const file = gateListIn(tagFolder2);
  try {
    return file ? { gates: parseGateList(new TextDecoder().decode(readFileSync3(file))) } : {};
  } catch (error) {
    return { gatesProblem: messageOf(error) };
  }
}

// src/upstreams/kubernetes/schedule.ts
var MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
function scheduledDay(schedule, minor) {
  const line = schedule.split("\n").find((candidate) => candidate.includes(`Kubernetes v${minor}.0 released`));
  const [, day, month, year] = line?.match(/(\d{1,2})(?:st|nd|rd|th)? ([A-Za-z]{3})[a-z]*,? (\d{4})/) ?? [];
  const monthNumber = MONTHS.indexOf(month?.toLowerCase() ?? "") + 1;
  if (!day || monthNumber === 0) return void 0;
  return `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

// src/upstreams/kubernetes/kubernetes.ts
var Kubernetes = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    this.folder = new UpstreamFolder(options);
  }
  options;
  log;
  name = "Kubernetes";
  folder;
  models = /* @__PURE__ */ new Map();
  downloader;
  async releases(since) {
    await (await this.download())?.releases(minorOf(since));
    return this.folder.releases(RELEASE_LIST);
  }
  /** A new major follows only once it is out: its prereleases may run beside years of further minors. */
  minorAfter(version, releases) {
    const later = releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version)));
    return later && majorOf(later) !== majorOf(version) ? later : nextMinor(version);
  }
  async resolve(typed) {
    const request = parseRequest(typed, this.name);
    return this.folder.has(`${tagFolder(request)}/${SPEC_IN_TAG}`) ? request : resolveRequest(request, await this.releases(request), this.name);
  }
  async schema(version) {
    const spec = `${tagFolder(version)}/${SPEC_IN_TAG}`;
    if (!this.folder.has(spec)) await (await this.download())?.tag(version);
    return [this.folder.required(spec)];
  }
  async model(version) {
    const [specFile] = await this.schema(version);
    const source = `${tagFolder(version)}/${SOURCE_IN_TAG}`;
    const sourceFolder = this.folder.has(source) ? this.folder.pathOf(source) : void 0;
    const model = this.models.get(version) ?? {
      ...await loadModel({ version, specFile, sourceFolder }),
      ...await this.gates(version)
    };
    this.models.set(version, model);
    return model;
  }
  async copyTo(folder, version) {
    await this.schema(version);
    for (const part of [SPEC_IN_TAG, SOURCE_IN_TAG, ...GATE_LISTS_IN_TAG]) {
      this.folder.copyTo(folder, `${tagFolder(version)}/${part}`);
    }
  }
  async keps(gates) {
    const folder = this.folder.pathOf(ENHANCEMENTS);
    const { isFresh, readKeps } = await import("./keps-YKLLI3O6.js");
    if (!isFresh(folder)) await this.optional("the latest KEPs", async () => (await this.download())?.keps());
    return await this.optional("the KEPs", async () => readKeps(folder, gates)) ?? [];
  }
  async about(minor, releases, known = {}) {
    const isReleased = stableReleasesOf(minor, releases).length > 0;
    const facts = { minor, isReleased, links: linksOf(minor) };
    if (!isReleased) return { ...facts, day: await this.scheduledDay(minor) ?? known.day };
    const published = releases.find(({ version }) => version === `${minor}.0`)?.date;
    const day = published ?? known.day ?? await this.scheduledDay(minor);
    return { ...facts, day, announcement: known.announcement ?? await this.announcement(minor, day) };
  }
  stepVariables(facts) {
    const { from, to, schema } = facts;
    const named = { KUBERNETES_VERSION: to, KUBERNETES_PREVIOUS_VERSION: from, KUBERNETES_SCHEMA: schema };
    return { ...upstreamVariables(facts, `v${to}`), ...named };
  }
  async gates(version) {
    const tag = this.folder.pathOf(tagFolder(version));
    if (!gateListIn(tag) && !this.folder.has(`${tagFolder(version)}/${GATES_SOUGHT_IN_TAG}`)) {
      await this.optional(`the feature gates of v${version}`, async () => (await this.download())?.tag(version));
    }
    return readGates(tag);
  }
  scheduledDay(minor) {
    return this.optional(`the schedule of v${minor}`, async () => {
      const file = scheduleFile(minor);
      await (await this.download())?.file(file);
      return this.folder.has(file) ? scheduledDay(this.folder.text(file), minor) : void 0;
    });
  }
  /** `day` is when the minor came out, which tells the downloader where to look. */
  announcement(minor, day) {
    return this.optional(`the announcement of v${minor}`, async () => {
      const [{ namesAnnouncement, readAnnouncement }, { glob }] = await Promise.all([
        import("./announcement-LLKHWCZR.js"),
        import("./dist-L3UC4BVK.js")
      ]);
      if (day) await (await this.download())?.post(day.slice(0, 4), (name) => namesAnnouncement(name, minor));
      const posts = await glob("**/*.md", { cwd: this.folder.pathOf(BLOG_POSTS), deep: 3 });
      const post = posts.sort().find((file) => namesAnnouncement(path5.basename(file.replace(/\/index\.md$/, "")), minor));
      return post ? readAnnouncement(this.folder.text(`${BLOG_POSTS}/${post}`), minor) : void 0;
    });
  }
  async optional(what, read) {
    try {
      return await read();
    } catch (error) {
      this.log.warn(`Going on without ${what}: ${messageOf(error)}`);
      return void 0;
    }
  }
  /** Loaded on demand: Octokit takes longer to start than a whole diff takes to run. */
  download() {
    if (this.options.directory !== void 0) return void 0;
    this.downloader ??= import("./download-WXOJUEOP.js").then(
      ({ Downloader }) => new Downloader(this.folder.root, this.options.token, this.log)
    );
    return this.downloader;
  }
};

// src/upstreams/project/project.ts
var ConfiguredProject = class {
  constructor(settings, source, log) {
    this.settings = settings;
    this.source = source;
    this.log = log;
    this.name = settings.name;
    this.generated = settings.source === "generated" ? settings.paths : void 0;
    this.folder = new UpstreamFolder(source);
  }
  settings;
  source;
  log;
  name;
  generated;
  folder;
  schemas = /* @__PURE__ */ new Map();
  models = /* @__PURE__ */ new Map();
  downloader;
  async lookAhead() {
    await (await this.download())?.tags();
  }
  async releases(since) {
    const releases = await this.taggedReleases();
    return (await this.download())?.withoutUnpublished(releases, since) ?? releases;
  }
  /** Projects skip minors, and a new major can follow any of them. */
  minorAfter(version, releases) {
    return releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version))) ?? nextMinor(version);
  }
  async resolve(typed) {
    const request = parseRequest(typed, this.name);
    const isAtHand = isVersion(request) && this.folder.has(releaseFolder(this.settings, request));
    return isAtHand ? request : resolveRequest(request, await this.taggedReleases(), this.name);
  }
  async schema(version) {
    const schema = this.schemas.get(version) ?? await this.findSchema(version);
    this.schemas.set(version, schema);
    return schema;
  }
  async model(version) {
    const model = this.models.get(version) ?? await loadModel({ version, specFile: await this.schema(version) });
    this.models.set(version, model);
    return model;
  }
  async copyTo(folder, version) {
    if (this.generated) return;
    await this.schema(version);
    const home = releaseFolder(this.settings, version);
    for (const file of pathsOf(this.settings, version)) this.folder.copyTo(folder, `${home}/${file}`);
  }
  async about(minor, releases, known = {}) {
    const [first] = stableReleasesOf(minor, releases);
    const page = `https://github.com/${this.settings.repository}/releases`;
    const announcement = first && { url: `${page}/tag/${tagOf(this.settings, first.version)}` };
    return {
      minor,
      isReleased: first !== void 0,
      day: first?.date ?? known.day,
      announcement,
      links: { Releases: page }
    };
  }
  stepVariables(facts) {
    return upstreamVariables(facts, tagOf(this.settings, facts.to));
  }
  /** With a wrong pattern, the model would otherwise be up to date for ever. */
  async taggedReleases() {
    const { repository, tag } = this.settings;
    await this.lookAhead();
    const releases = this.folder.releases(releaseList(this.settings), tag);
    if (releases.length > 0) return releases;
    throw new UserError(
      `${repository} has no tag like "${tag}", where {version} stands for one like 1.2.3. Correct \`upstream.tag\`.`
    );
  }
  /** One of several paths is enough, so that a list can name where the files were and where they have moved to. */
  async findSchema(version) {
    const { settings, folder, name } = this;
    if (this.generated)
      throw new UserError(`The schema of ${name} is written by the steps, so only \`upgrade\` can compare releases.`);
    await (await this.download())?.schema(version);
    const home = releaseFolder(settings, version);
    const paths = pathsOf(settings, version);
    const missing = paths.filter((file) => !folder.has(`${home}/${file}`));
    const lack = this.source.directory ? `The upstream folder "${folder.root}" has no ${missing.map((file) => `${home}/${file}`).join(" or ")}.` : `${name} v${version} has no ${missing.join(" or ")}.`;
    const advice = `Check \`upstream.${settings.source}\`. If the files have moved, list the old place and the new.`;
    if (missing.length === paths.length) throw new UserError(`${lack} ${advice}`);
    if (missing.length > 0) this.log.warn(`${lack} Going on with the rest of \`upstream.${settings.source}\`.`);
    return paths.filter((file) => !missing.includes(file)).map((file) => folder.pathOf(`${home}/${file}`));
  }
  download() {
    if (this.source.directory !== void 0) return void 0;
    this.downloader ??= import("./download-ZVCC6DB5.js").then(
      ({ Downloader }) => new Downloader(this.settings, this.folder, this.source.token, this.log)
    );
    return this.downloader;
  }
};

// src/upstreams/choose.ts
function chooseUpstream(source, log, settings = "kubernetes") {
  return settings === "kubernetes" ? new Kubernetes(source, log) : new ConfiguredProject(settings, source, log);
}

export {
  UserError,
  messageOf,
  hasCode,
  isMissingFile,
  describeError,
  MAX_DEPTH,
  parseJson,
  tooDeep,
  isObject,
  CHANGE_TYPES,
  SEVERITIES,
  changesStructure,
  isBreaking,
  require_parse,
  onceForEach,
  VERSION_PATTERN,
  isVersion,
  isPrerelease,
  majorOf,
  minorOf,
  nextMinor,
  compareVersions,
  isNewer,
  isPatchUpgrade,
  stableReleasesOf,
  releasedMinors,
  union,
  ifAny,
  compareText,
  groupBy,
  joinApiVersion,
  splitApiVersion,
  stabilityOf,
  compareApiVersions,
  readText,
  nameOf,
  packageOf,
  reachableFrom,
  referenceOf,
  withoutEnumValues,
  deprecationOf,
  dueForRemoval,
  replacementOf,
  investigate,
  withKeps,
  defuse,
  oneLine,
  plain,
  prose,
  code,
  codeBlock,
  tableRow,
  tableHead,
  count,
  figure,
  BODY_LIMIT,
  FULL_REPORT,
  fit,
  whereTheRestIs,
  replacementCell,
  ofType,
  acrossVersions,
  breaks,
  riskyRows,
  whatHappened,
  riskCells,
  fateOf,
  operationRows,
  operationCells,
  operationNotes,
  transition,
  headline,
  renderInvestigation,
  investigationBlocks,
  MARKDOWN,
  listingOf,
  renderJson,
  require_picocolors,
  renderText,
  loadModel,
  readSpec,
  parseRequest,
  resolveRequest,
  refuseDowngrade,
  lookAhead,
  tokenFitForUpstream,
  RELEASE_LIST,
  BLOG_POSTS,
  SPEC_IN_TAG,
  SOURCE_IN_TAG,
  GATE_LISTS_IN_TAG,
  GATES_SOUGHT_IN_TAG,
  ENHANCEMENTS,
  KEP_FILE,
  tagFolder,
  releaseList,
  tagOf,
  releaseFolder,
  pathsOf,
  chooseUpstream
};
