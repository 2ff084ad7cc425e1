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
    var formatter = (open2, close, replace = open2) => (input) => {
      let string = "" + input, index = string.indexOf(close, open2.length);
      return ~index ? open2 + replaceClose(string, close, replace, index) + close : open2 + string + close;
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

// src/cli/diff.ts
var { statSync: statSync3 } = require("node:fs");
import path7 from "node:path";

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
function unlessUserError(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/config/choose-models.ts
function chooseModels(models, { model, version }) {
  const chosen = models.filter(({ id }) => model === void 0 || id === model);
  const ids = models.map(({ id }) => id).join(", ");
  if (chosen.length === 0) throw new UserError(`There is no model "${model}". The configuration has: ${ids}.`);
  if (chosen.length > 1 && version) throw new UserError(`Say which model "${version}" is for: ${ids}.`);
  return chosen;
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

// src/model/definitions.ts
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function packageOf(key) {
  return key.slice(0, Math.max(key.lastIndexOf("."), 0));
}
function keyOfKind(apiVersion, kind) {
  const { group, version } = splitApiVersion(apiVersion);
  return [...group.split(".").reverse(), version, kind].join(".");
}
function isKubernetesKey(key) {
  return /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator)\./.test(key);
}
function reachableFrom({ types: types2 }, keys) {
  const reached = new Set(keys);
  for (const key of reached) {
    for (const next of referencesOf(types2.get(key))) reached.add(next);
  }
  return reached;
}
function referencesOf(type2) {
  return [...type2?.alias ? referenceOf(type2.alias) : [], ...referencesIn(type2?.fields)];
}
function referencesIn(fields) {
  return [...fields?.values() ?? []].flatMap(({ type: type2, nested }) => [...referenceOf(type2), ...referencesIn(nested)]);
}
function referenceOf(type2) {
  if ("element" in type2) return referenceOf(type2.element);
  return type2.shape === "ref" ? [type2.key] : [];
}

// src/model/once.ts
function onceForEach(read) {
  const known = /* @__PURE__ */ new Map();
  return (text) => {
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}

// src/diff/breaking.ts
var NO_REMOVALS = { removedClasses: [], removedMethods: [], changedFields: [] };
function whatBreaks({ changes, removals = NO_REMOVALS }) {
  const own = changes.filter(({ severity, partOf, inClient }) => severity === "breaking" && !partOf && !inClient);
  return { ...removals, changes: own };
}
function breaksAnything(investigation) {
  return sizeOfList(whatBreaks(investigation)) > 0;
}
function removalsRatedLower({ changes, milderRemovals = NO_REMOVALS }) {
  const milder = changes.filter((change) => change.severity !== "breaking" && !change.inClient && isRemoval(change));
  return { ...milderRemovals, changes: milder };
}
function sizeOfList({ changes, removedClasses, removedMethods, changedFields }) {
  return changes.length + removedClasses.length + removedMethods.length + changedFields.length;
}
function isRemoval({ type: type2, partOf, removed: removed2 }) {
  if (type2 === "enum-changed") return removed2 !== void 0;
  return type2.endsWith("-removed") && type2 !== "enum-removed" && !partOf;
}
function withRemovals(investigation, found, severity = {}) {
  if (!found) return investigation;
  const breaks = (type2) => (severity[type2] ?? "breaking") === "breaking";
  const removals = only(found, breaks);
  const isNamed = (change) => change.type === "resource-removed" || change.type === "type-removed" ? removals.removedClasses.some((className) => isClassOf(change, className, investigation)) : removals.changedFields.some((field) => isFieldOf(change, field, investigation));
  const changes = investigation.changes.map(
    (change) => isNamed(change) ? { ...change, severity: change.rerated ? change.severity : "breaking", inClient: true } : change
  );
  return { ...investigation, changes, removals, milderRemovals: only(found, (type2) => !breaks(type2)) };
}
function only(removals, isWanted) {
  return {
    removedClasses: isWanted("type-removed") ? removals.removedClasses : [],
    removedMethods: isWanted("resource-removed") ? removals.removedMethods : [],
    changedFields: removals.changedFields.filter((field) => isWanted(typeOfChange(field)))
  };
}
function typeOfChange({ newType }) {
  return newType ? "field-retyped" : "field-removed";
}
function isFieldOf(change, field, investigation) {
  if (change.type !== typeOfChange(field)) return false;
  const [leaf = "", ...parents] = change.field?.split(".").reverse() ?? [];
  if (lettersOf(leaf) !== lettersOf(field.name)) return false;
  if (parents.length === 0) return isClassOf(change, field.className, investigation);
  return isInVersion(field.className, change) && lettersOf(field.className).includes(lettersOf(change.name));
}
function isClassOf(change, className, { clientNames }) {
  const known = clientNames?.className(change.definition ?? "");
  if (known) return known === className;
  const { version } = splitApiVersion(change.apiVersion ?? "");
  const names2 = [change.name, version + change.name].map(lettersOf);
  return names2.includes(lettersOf(nameOf(className))) && isInVersion(className, change);
}
function isInVersion(className, { apiVersion = "v1" }) {
  const version = className.match(/(?<=^|[./])v\d+(?:(?:alpha|beta)\d*)?/gi)?.at(-1) ?? "v1";
  return version.toLowerCase() === splitApiVersion(apiVersion).version;
}
var lettersOf = onceForEach((name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, ""));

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
  return changes.some(({ type: type2, noEffect }) => !cosmetic.includes(type2) && !noEffect);
}
function evidenceOf(inSpec2, inSource2) {
  return [...inSpec2 ? ["openapi"] : [], ...inSource2 ? ["source"] : []];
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
  const roots = [...spec.types.values()].filter((type2) => isCovered(type2) || shared.has(type2.key));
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
function isKubernetes({ resources, types: types2 }) {
  return resources.some(({ key }) => isKubernetesKey(key)) || types2.size > 0 && [...types2.keys()].every(isKubernetesKey);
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
function hasEnums({ types: types2 }) {
  return [...types2.values()].some(({ fields }) => [...fields.values()].some((field) => field.enum));
}

// src/model/api.ts
var PRESERVES_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
var EMBEDDED_RESOURCE = "x-kubernetes-embedded-resource";

// src/syntax/json.ts
var MAX_DEPTH = 256;
function parseJson(text) {
  if (!/\S/.test(text)) throw new UserError("it is empty");
  try {
    const value = JSON.parse(text);
    checkDepth(value);
    return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = Number(/at position (\d+)/.exec(error.message)?.[1]);
    const isCutOff = error.message.includes("end of JSON") || position >= text.trimEnd().length;
    if (isCutOff) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(error.message).slice(1, -1)})`);
  }
}
function tooDeep() {
  return new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}
function checkDepth(value, depth = 1) {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  if (Array.isArray(value)) for (const part of value) checkDepth(part, depth + 1);
  else for (const key in value) checkDepth(value[key], depth + 1);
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

// src/diff/cel.ts
var TOKEN = /[rRbB]{0,2}(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/.*|\w+|\S/g;
function spellingOf(expression) {
  const tokens = expression.match(TOKEN)?.filter((token) => !token.startsWith("//")) ?? [];
  return tokens.map((token) => token.replace(/^'([^'"]*)'$/, '"$1"')).join(" ");
}
function celRules(list) {
  const rules = Array.isArray(list) ? list : [];
  return new Map(rules.map((entry) => [`${Boolean(entry.optionalOldSelf)} ${spellingOf(entry.rule)}`, entry]));
}
function celChanges(before, after) {
  const [older, newer] = [celRules(before), celRules(after)];
  const onlyIn4 = (rules, others) => [...rules].filter(([expression]) => !others.has(expression)).map(([, rule]) => rule);
  const [gone, come] = [new Set(onlyIn4(older, newer)), onlyIn4(newer, older)];
  const byMessage = new Map([...gone].map((rule) => [rule.message, rule]));
  const [lone] = gone.size === 1 && come.length === 1 ? gone : [];
  const byExpression = new Map([...gone].map((rule) => [spellingOf(rule.rule), rule]));
  const noteOf = ({ message }) => typeof message === "string" ? message : void 0;
  const added2 = come.map((rule) => {
    const namesake = rule.message === void 0 ? void 0 : byMessage.get(rule.message);
    const former = lone ?? byExpression.get(spellingOf(rule.rule)) ?? namesake;
    const before2 = former && gone.delete(former) ? textOf(former) : void 0;
    return { before: before2, after: textOf(rule), direction: before2 === void 0 ? "tighter" : "unknown", note: noteOf(rule) };
  });
  return [
    ...added2,
    ...[...gone].map((rule) => ({ before: textOf(rule), direction: "looser", note: noteOf(rule) }))
  ];
}
function textOf({ rule, optionalOldSelf }) {
  return optionalOldSelf ? `${rule} // optionalOldSelf` : rule;
}
function celDetailsDiffer(before, after) {
  const older = celRules(before);
  const details = (entry) => jsonText({ ...entry, rule: void 0, optionalOldSelf: void 0 });
  return [...celRules(after)].some(([key, rule]) => older.has(key) && details(older.get(key)) !== details(rule));
}

// src/diff/formats.ts
var OF_ANOTHER_CLASS = {
  integer: ["int32"],
  number: ["float"],
  string: ["byte", "date", "datetime", "duration", "intorstring"]
};
var CHECKED = /^(?:bsonobjectid|uri|email|hostname|ipv[46]|cidr|mac|uuid[345]?|isbn(?:1[03])?|creditcard|ssn|(?:hex|rgb)color|k8s(?:short|long)name)$/;
function withoutRuleFormat(type2) {
  if ("element" in type2) return { ...type2, element: withoutRuleFormat(type2.element) };
  if (type2.shape !== "primitive") return type2;
  const format = type2.format?.replaceAll("-", "") ?? "";
  return { ...type2, format: OF_ANOTHER_CLASS[type2.type]?.includes(format) ? format : void 0 };
}
function checkedFormat(format) {
  return CHECKED.exec(String(format).replaceAll("-", ""))?.[0];
}

// src/diff/pruning.ts
var KEPT = { nothing: 0, scalars: 1, everything: 2 };
function keptIn(object) {
  if (object.additionalProperties === false) return KEPT.nothing;
  if (object.additionalProperties === true) return KEPT.scalars;
  return object[PRESERVES_UNKNOWN] ? KEPT.everything : KEPT.nothing;
}
function keepsWhole(object) {
  return keptIn(object) === KEPT.everything;
}
function governsPruning(keyword, before, after) {
  if (keyword !== "additionalProperties") return keyword === PRESERVES_UNKNOWN;
  return before.additionalProperties !== false && after.additionalProperties !== false;
}
function pruningChange(before, after) {
  if (keptIn(before) === keptIn(after)) return void 0;
  return keptIn(after) < keptIn(before) ? "tighter" : "looser";
}

// src/diff/shapes.ts
function areCrds(from, to) {
  return from.format === "crds" || to.format === "crds";
}
function resolved(type2, spec, keep, depth = 0) {
  if ("element" in type2) return { shape: type2.shape, element: resolved(type2.element, spec, keep, depth + 1) };
  const alias = type2.shape === "ref" && !keep?.(type2.key) && depth < MAX_DEPTH && spec.types.get(type2.key)?.alias;
  return alias ? resolved(alias, spec, keep, depth + 1) : type2;
}
function writtenOut(field, spec) {
  if (field.nested) return field;
  const type2 = resolved(field.type, spec);
  const [key = ""] = [...referenceOf(type2), ...referenceOf(field.type)];
  const target = spec.types.get(key);
  if (!target || target.alias && target.fields.size === 0) return field;
  const constraints = Array.from({ length: nestingOf(type2) + 1 }, (_, level) => ({
    ...level === nestingOf(type2) && !target.alias && target.constraints?.[0],
    ...field.constraints?.[level]
  }));
  return { ...field, type: ofObjects(type2), nested: target.fields, constraints };
}
function ofObjects(type2) {
  return "element" in type2 ? { shape: type2.shape, element: ofObjects(type2.element) } : { shape: "any", isObject: true };
}
function innermost(type2) {
  return "element" in type2 ? innermost(type2.element) : type2;
}
function nestingOf(type2) {
  return "element" in type2 ? 1 + nestingOf(type2.element) : 0;
}
function typeName(type2, spell = nameOf) {
  switch (type2.shape) {
    case "ref":
      return spell(type2.key);
    case "array":
      return `[]${typeName(type2.element, spell)}`;
    case "map":
      return `map[string]${typeName(type2.element, spell)}`;
    case "any":
      return type2.isObject ? "object" : "any";
    case "primitive":
      if (!type2.format) return type2.type;
      return type2.type === "integer" ? type2.format : `${type2.type} (${type2.format})`;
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
var entries = (whenMore) => (before, after) => {
  if (!Array.isArray(before) || !Array.isArray(after)) return demand(before, after);
  const [older, newer] = [before.map(jsonText), after.map(jsonText)];
  const [hasGained, hasLost] = [difference(newer, older).length > 0, difference(older, newer).length > 0];
  return hasGained === hasLost ? "unknown" : towards(hasGained === (whenMore === "tighter"));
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
  ["format", (before, after) => demand(checkedFormat(before), checkedFormat(after))],
  ["required", entries("tighter")],
  ["enum", entries("looser")],
  ["allOf", entries("tighter")],
  ["anyOf", entries("looser")],
  ["oneOf", demand],
  ["not", demand],
  ["x-kubernetes-list-type", listType],
  ["x-kubernetes-list-map-keys", listMapKeys],
  ["x-kubernetes-map-type", mapType],
  [PRESERVES_UNKNOWN, flag("looser")],
  [EMBEDDED_RESOURCE, flag("tighter")]
]);
var NO_EFFECT = { direction: "unknown", noEffect: true };
var CEL_RULES = "x-kubernetes-validations";
function ruleChanges(keyword, before, after, formerValues) {
  if (keyword === CEL_RULES) return celChanges(before, after);
  const verdict = JUDGES.get(keyword)?.(before, after);
  if (!verdict) return [];
  const values = { before: textOf2(before), after: textOf2(after) };
  if (verdict === "same") return [{ ...values, ...NO_EFFECT }];
  const isWider = formerValues !== void 0 && admits(keyword, after, formerValues);
  return [{ ...values, direction: isWider ? "looser" : verdict }];
}
function textOf2(value) {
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

// src/diff/constraints.ts
function constraintChanges(pairs2, from, to) {
  const changes = [];
  const uncompared = [];
  for (const differing of pairs2.flatMap((pair) => differencesOf(pair, from, to))) {
    const { subject, keyword, before, after, onItems } = differing;
    const found = keyword === "default" ? defaultChanges(differing, from, to) : validationChanges(differing);
    changes.push(...found.map(({ type: type2, ...rest }) => ({ type: type2, ...subject, onItems, ...rest })));
    if (keyword !== CEL_RULES && found.length === 0) uncompared.push(keyword);
    if (keyword === CEL_RULES && celDetailsDiffer(before, after)) uncompared.push("messages of CEL rules");
  }
  return { changes, uncompared };
}
function differencesOf({ subject, before, after }, from, to) {
  const [olderType, newerType] = [resolved(before.type, from), resolved(after.type, to)];
  const depth = nestingOf(newerType);
  if (depth !== nestingOf(olderType)) return [];
  const formerValues = after.enum ? void 0 : before.enum?.map(({ value: value2 }) => value2);
  const value = innermost(newerType);
  const isEnforced = areCrds(from, to);
  const hasRuleFormat = isEnforced && isSameJson(withoutRuleFormat(olderType), withoutRuleFormat(newerType));
  const differences = [];
  for (let level = 0; level <= depth; level++) {
    const isValue = level === depth;
    const keywordsOf2 = ({ constraints }, type2) => ({
      ...constraints?.[level],
      ...isValue && hasRuleFormat && type2.shape === "primitive" && { format: type2.format }
    });
    const [older, newer] = [keywordsOf2(before, innermost(olderType)), keywordsOf2(after, value)];
    if (isSameJson(older, newer)) continue;
    const [olderEffect, newerEffect] = [older, newer].map(
      (keywords) => effectOf(keywords, isValue ? value : void 0)
    );
    const isObject2 = isValue && value.shape === "any" && innermost(olderType).shape === "any";
    for (const keyword of union(Object.keys(older), Object.keys(newer))) {
      if (isSameJson(older[keyword], newer[keyword])) continue;
      const isPruning = isEnforced && isObject2 && governsPruning(keyword, older, newer);
      const pruning = isPruning ? pruningChange(older, newer) : void 0;
      const isIdle = isPruning ? !pruning : isSameJson(olderEffect?.[keyword], newerEffect?.[keyword]);
      const values = { before: older[keyword], after: newer[keyword] };
      differences.push({ subject, keyword, ...values, onItems: level > 0 || void 0, formerValues, isIdle, pruning });
    }
  }
  return differences;
}
function effectOf(keywords, type2) {
  const { "x-kubernetes-patch-strategy": strategy, "x-kubernetes-patch-merge-key": key } = keywords;
  const implied = { "x-kubernetes-list-type": key ? "map" : "set", "x-kubernetes-list-map-keys": key && [key] };
  const alwaysRequired = keywords[EMBEDDED_RESOURCE] ? ["apiVersion", "kind"] : [];
  const isInteger = type2?.shape === "primitive" && type2.type === "integer";
  const minimum = boundOf(keywords.minimum, keywords.exclusiveMinimum, isInteger ? 1 : 0);
  const maximum = boundOf(keywords.maximum, keywords.exclusiveMaximum, isInteger ? -1 : 0);
  return {
    ...String(strategy).includes("merge") && implied,
    ...keywords,
    ...{ minimum, exclusiveMinimum: minimum, maximum, exclusiveMaximum: maximum },
    required: ifAny(difference([keywords.required ?? []].flat().map(String), alwaysRequired)),
    format: checkedFormat(keywords.format),
    pattern: keywords.pattern || void 0,
    multipleOf: isInteger && keywords.multipleOf === 1 ? void 0 : keywords.multipleOf,
    [PRESERVES_UNKNOWN]: type2?.shape === "primitive" || !type2 ? void 0 : keywords[PRESERVES_UNKNOWN]
  };
}
function boundOf(limit, exclusive2, step) {
  if (typeof exclusive2 === "number") return [limit, exclusive2];
  if (limit === void 0 || !exclusive2) return limit;
  return step !== 0 && Number.isInteger(limit) ? Number(limit) + step : [limit, true];
}
function validationChanges({ keyword, before, after, formerValues, isIdle, pruning }) {
  return ruleChanges(keyword, before, after, formerValues).map((change) => ({
    type: "validation-changed",
    rule: keyword,
    ...change,
    ...isIdle && NO_EFFECT,
    ...pruning && { direction: pruning, noEffect: void 0, prunes: pruning === "tighter" || void 0 },
    evidence: ["openapi"]
  }));
}
var GO_ZERO_VALUES = ['""', "0", "false", "{}"];
function defaultChanges(differing, from, to) {
  const [before, after] = [differing.before, differing.after].map(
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

// src/diff/object-meta.ts
var STRING = { name: "", type: { shape: "primitive", type: "string" }, description: "", required: false };
var IMPLIED = [
  { ...STRING, name: "apiVersion" },
  { ...STRING, name: "kind" },
  { ...STRING, name: "metadata", type: { shape: "any", isObject: true } }
];
function withObjectMeta([before, after], isRoot) {
  if (!isRoot && !ownKeywords(before)[EMBEDDED_RESOURCE]) return [before, after];
  const staysResource = isRoot || ownKeywords(after)[EMBEDDED_RESOURCE];
  const [older, newer] = [new Map(before.nested), new Map(after.nested)];
  for (const implied of IMPLIED) {
    const { name } = implied;
    const [was, is] = [older.get(name), newer.get(name)];
    if (staysResource) {
      const always = isRoot || name !== "metadata" ? { required: false } : {};
      const pair = aligned([was ?? bare(is ?? implied), is ?? bare(was ?? implied)]);
      older.set(name, { ...pair[0], ...always });
      newer.set(name, { ...pair[1], ...always });
    } else if (is || !ownKeywords(after)[PRESERVES_UNKNOWN]) {
      const kept = was ?? implied;
      older.set(name, name === "metadata" ? preserving(kept, true) : kept);
    }
  }
  return [
    { ...before, nested: older },
    { ...after, nested: newer }
  ];
}
function aligned([before, after]) {
  const [older, newer] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const [name, field] of new Map([...before.nested ?? [], ...after.nested ?? []])) {
    const pair = aligned([before.nested?.get(name) ?? bare(field), after.nested?.get(name) ?? bare(field)]);
    older.set(name, pair[0]);
    newer.set(name, pair[1]);
  }
  const type2 = after.type.shape === "any" ? before.type : after.type;
  const side = (field, nested) => preserving({ ...field, type: field.type.shape === "any" ? type2 : field.type, nested }, void 0);
  return [side(before, older), side(after, newer)];
}
function bare({ name, type: type2, description }) {
  return { name, type: type2, description, required: false };
}
function ownKeywords({ constraints }) {
  return constraints?.at(-1) ?? {};
}
function preserving(field, flag2) {
  const constraints = (field.constraints ?? [{}]).map((keywords) => ({ ...keywords, [PRESERVES_UNKNOWN]: flag2 }));
  return { ...field, constraints };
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
function fieldPairs(types2, from, to) {
  const pairs2 = [];
  const hasNewAliases = types2.some(({ before, after }) => !isSameJson(before.alias, after.alias));
  const pairUp = (owner, sides, sources = []) => {
    const isRoot = owner.field === void 0 && areCrds(from.spec, to.spec);
    const [older, newer] = withObjectMeta(sides, isRoot);
    const holder = [older.constraints?.at(-1) ?? {}, newer.constraints?.at(-1) ?? {}];
    const [olderSource, newerSource] = sources;
    const subjectOf3 = (name) => ({ ...owner, field: owner.field ? `${owner.field}.${name}` : name });
    for (const [name, field] of newer.nested ?? []) {
      if (older.nested?.has(name)) continue;
      pairs2.push({ subject: subjectOf3(name), before: void 0, after: withSource(field, newerSource), holder });
    }
    for (const [name, field] of older.nested ?? []) {
      let before = field;
      let after = newer.nested?.get(name);
      if (after && (hasFields(before) || after.nested)) {
        before = writtenOut(before, from.spec);
        after = writtenOut(after, to.spec);
        pairUp(subjectOf3(name), [before, after]);
      }
      const isUnchanged = after && isSame(before, after) && isSameJson(olderSource?.get(name), newerSource?.get(name));
      if (isUnchanged && !hasNewAliases) continue;
      const sourced = { before: withSource(before, olderSource), after: after && withSource(after, newerSource) };
      pairs2.push({ subject: subjectOf3(name), ...sourced, holder });
    }
  };
  for (const { subject, before, after } of types2) {
    const sources = [from.source?.types.get(before.key)?.fields, to.source?.types.get(after.key)?.fields];
    pairUp(subject, [asField(before), asField(after)], sources);
  }
  return pairs2;
}
function hasFields({ nested, constraints }) {
  return nested !== void 0 || Boolean(constraints?.at(-1)?.[EMBEDDED_RESOURCE]);
}
function isSame(a, b) {
  return a.description === b.description && a.required === b.required && isSameJson(a.type, b.type) && isSameJson(a.enum, b.enum) && isSameJson(a.constraints, b.constraints);
}
function withSource(field, source) {
  return source ? { ...field, source: source.get(field.name) } : field;
}
function typesAsFields(types2) {
  const isAlias = ({ before, after }) => before.alias !== void 0 || after.alias !== void 0;
  const own = types2.filter((pair) => isAlias(pair) || pair.before.constraints || pair.after.constraints);
  const changed = own.filter(({ before, after }) => !isSame(asField(before), asField(after)));
  const usedIn = (side) => new Set(types2.flatMap((pair) => referencesOf(pair[side])));
  const used = changed.some(isAlias) ? [usedIn("before"), usedIn("after")] : [];
  return changed.filter((pair) => !isAlias(pair) || !used.every((keys) => keys.has(pair.after.key))).map(({ subject, before, after }) => ({ subject, before: asField(before), after: asField(after) }));
}
function asField({ name, alias, enum: values, fields, constraints }) {
  const type2 = alias ?? { shape: "any", isObject: true };
  return { name, type: type2, description: "", required: false, enum: values, nested: fields, constraints };
}
function onBothSides(pair) {
  return pair.before !== void 0 && pair.after !== void 0;
}
function sourceFieldsOf({ before, after }) {
  return before.source && after.source ? [before.source, after.source] : [];
}

// src/diff/enums.ts
function enumChanges(pair, { format }) {
  const { subject, before, after } = pair;
  const [older, newer] = sourceFieldsOf(pair).map(({ isEnum, knownValues }) => isEnum ? knownValues : void 0);
  const inSpec2 = shift(before.enum, after.enum);
  const inSource2 = shift(older, newer);
  const shifts = inSpec2?.type === inSource2?.type ? [inSpec2] : [inSpec2, inSource2];
  return shifts.filter((found) => found !== void 0).map(({ type: type2, added: added2, removed: removed2 }) => ({
    type: type2,
    ...subject,
    added: added2,
    removed: removed2,
    enumType: (type2 === "enum-removed" ? before : after).source?.stringType?.name,
    // An API server enforces a CRD's enum, whatever its description says.
    openBecause: type2 === "enum-removed" || format === "crds" ? void 0 : whyOpen(pair),
    evidence: evidenceOf(type2 === inSpec2?.type, type2 === inSource2?.type)
  }));
}
function shift(before, after) {
  if (!before && !after) return void 0;
  const values = { added: onlyIn(after, before), removed: onlyIn(before, after) };
  if (!before) return { type: "enum-added", ...values };
  if (!after) return { type: "enum-removed", ...values };
  return values.added || values.removed ? { type: "enum-changed", ...values } : void 0;
}
function onlyIn(values = [], others = []) {
  const idOf2 = ({ value, isJson }) => isJson ? value : JSON.stringify(value);
  const known = new Set(others.map(idOf2));
  return ifAny(union(values.filter((value) => !known.has(idOf2(value))).map(({ value }) => value)));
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
function fieldChanges({ subject, before, after, holder }, from, to) {
  const [older = {}, newer = {}] = holder ?? [];
  if (before && after) {
    const pair = { subject, before, after };
    return [...retyped(pair, from, to), ...requirement(pair, to)];
  }
  if (before) return [{ ...removed(subject, before), stillAccepted: keepsWhole(newer) || void 0 }];
  if (!after) return [];
  const wasUnchecked = Boolean(older[PRESERVES_UNKNOWN] || older.additionalProperties);
  const isTighter = areCrds(from, to) && (wasUnchecked || isDefaulted(after, to) && "maxProperties" in newer);
  return [{ ...added(subject, after, to), direction: isTighter ? "tighter" : void 0 }];
}
function isDefaulted({ constraints }, { format }) {
  return format === "crds" && constraints?.[0]?.default !== void 0;
}
function added(subject, field, spec) {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || void 0,
    required: field.required || void 0,
    hasDefault: field.required && isDefaulted(field, spec) || void 0,
    ...weighedBy(field)
  };
}
function removed(subject, field) {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}
function retyped({ subject, before, after }, from, to) {
  const spell = (type2) => typeName(areCrds(from, to) ? withoutRuleFormat(type2) : type2, fullKey);
  for (const keep of [isWellKnown, void 0]) {
    const [older, newer] = [resolved(before.type, from, keep), resolved(after.type, to, keep)];
    if (spell(older) === spell(newer)) continue;
    return [{ type: "field-retyped", ...subject, ...namesOf(older, newer), ...weighedBy(before) }];
  }
  return [];
}
var isWellKnown = (key) => key.startsWith("io.k8s.apimachinery.");
function namesOf(before, after) {
  const spell = typeName(before) === typeName(after) ? fullKey : nameOf;
  return { before: typeName(before, spell), after: typeName(after, spell) };
}
function requirement({ subject, before, after }, to) {
  if (before.required === after.required) return [];
  if (!after.required) return [{ type: "field-optional", ...subject, evidence: ["openapi"] }];
  return [
    { type: "field-required", ...subject, hasDefault: isDefaulted(after, to) || void 0, ...weighedBy(before) }
  ];
}
function weighedBy({ description }) {
  const { stage, isPartial } = maturityOf(description);
  return { isAlphaField: stage === "alpha" && !isPartial, evidence: ["openapi"] };
}
function gatesOf({ description, source }) {
  return ifAny(union(maturityOf(description).gates, source?.featureGates ?? []));
}
var fullKey = (key) => key;

// src/model/version.ts
var import_parse = __toESM(require_parse(), 1);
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
function versionParts(version) {
  const [major, minorNumber, ...patch] = version.split(".");
  return { version, minor: minorOf(version), major, minorNumber, patch: patch.join(".") };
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
function gateMentionsIn(model, list) {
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
  const served2 = new Set(mentions.map(({ gate }) => gate));
  for (const [key, type2] of source?.types ?? []) {
    if (!type2.hasGates || spec.types.has(key)) continue;
    for (const [name, { featureGates }] of type2.fields) {
      for (const gate of featureGates) if (!served2.has(gate)) add(`${nameOf(key)}.${name}`, void 0, "", [gate]);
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
  const sharingAGate = (type2, model) => changes.filter((change) => change.type === type2 && change.definition === removal.definition).filter((change) => guardsIn(model, change, list).some((gate) => guards.includes(gate)));
  const [added2, removed2] = [sharingAGate("field-added", to), sharingAGate("field-removed", from)];
  return added2.length === 1 && removed2.length === 1 ? added2[0]?.field : void 0;
}

// src/diff/gates.ts
function compareGates(from, to) {
  if (!to.gates || !isVersion(from.version)) return { changes: [], caveats: missingLists(from, to) };
  const known = new Map([...from.gates ?? [], ...to.gates]);
  const [older, newer] = [gateMentionsIn(from, known), gateMentionsIn(to, known)];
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
  const names2 = union(vanished.map(({ name }) => name)).join(", ");
  const unknownEnd = `${to.version} no longer lists ${names2}, and does not say whether that followed GA or a withdrawal.`;
  return { changes, caveats: [...missingLists(from, to), ...names2 ? [unknownEnd] : []] };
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
  const named = new Map(groupBy([...spec.types.values()], ({ name }) => name).map((types2) => [types2[0].name, types2]));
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
  const [best] = versionsOfKinds(spec.resources)(resource);
  if (lifecycle.replacement || !best || compareApiVersions(best, apiVersion) < 0) return resource;
  return { ...resource, lifecycle: { ...lifecycle, replacement: { apiVersion: best, kind } } };
}
function replacementOf({ lifecycle: { replacement } }) {
  return replacement && `${replacement.apiVersion} ${replacement.kind}`;
}
function withLifecycleDeprecations(changes, from, to) {
  const marked = new Map(newlyDeprecated(from, to).map((resource) => [resource.key, resource]));
  const isMarked = ({ type: type2, field, definition = "" }) => type2 === "deprecated" && !field && marked.has(definition);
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
  const [older, newer] = sourceFieldsOf(pair);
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
  const [markedBefore = [], markedAfter = []] = sourceFieldsOf(pair).map(({ featureGates }) => featureGates);
  const older = union(before.gates, markedBefore);
  const newer = union(after.gates, markedAfter);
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
function parametersOnlyIn(spec, other, type2) {
  const uses = [];
  spec.operations?.forEach((operation, id) => {
    const others = other.operations?.get(id)?.parameters;
    if (!others) return;
    for (const name of operation.parameters) if (!others.includes(name)) uses.push({ name, operation });
  });
  return groupBy(uses, ({ name }) => name).map((group) => {
    const [{ name }] = group;
    const description = spec.parameters?.get(name) ?? "";
    const resources = union(group.map(({ operation }) => operation.resource));
    return {
      type: type2,
      name,
      verbs: union(group.map(({ operation }) => operation.verb)),
      resources: resources.length <= RESOURCES_NAMED ? resources : void 0,
      featureGates: ifAny(maturityOf(description).gates),
      note: firstSentence(description) || void 0,
      evidence: ["openapi"]
    };
  });
}
function subresourcesOnlyIn(spec, other, type2) {
  const counterparts = new Map(
    other.resources.map((resource) => [`${resource.apiVersion} ${resource.kind}`, resource])
  );
  return spec.resources.flatMap(({ apiVersion, kind, key, subresources = [] }) => {
    const counterpart = counterparts.get(`${apiVersion} ${kind}`);
    if (!counterpart?.subresources) return [];
    return difference(subresources, counterpart.subresources).map(
      (field) => ({ type: type2, apiVersion, name: kind, field, definition: key, evidence: ["openapi"] })
    );
  });
}

// src/diff/renames.ts
function renamedKeys(from, to) {
  const renamed = /* @__PURE__ */ new Map();
  const gone = [...from.types.values()].filter(({ key }) => !to.types.has(key));
  const added2 = [...to.types.values()].filter(({ key }) => !from.types.has(key));
  const namesakes = new Map(groupBy(added2, ({ name }) => name).map((types2) => [types2[0].name, types2]));
  if (!gone.some((type2) => namesakes.get(type2.name)?.some((other) => mayBeSame(type2, other)))) return renamed;
  const come = new Map(added2.map((type2) => [type2.key, type2]));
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
    for (const { name, type: type2 } of from.types.get(older)?.fields.values() ?? []) {
      const counterpart = to.types.get(newer)?.fields.get(name);
      if (counterpart) match(from.types.get(keyIn(type2)), come.get(keyIn(counterpart.type)));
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
function keyIn(type2) {
  return referenceOf(type2)[0] ?? "";
}
function withKeys(spec, renamed) {
  if (renamed.size === 0) return spec;
  const keyOf2 = (key) => renamed.get(key) ?? key;
  const typeOf = (type2) => {
    if ("element" in type2) return { ...type2, element: typeOf(type2.element) };
    return type2.shape === "ref" ? { ...type2, key: keyOf2(type2.key) } : type2;
  };
  const fieldsOf = (fields) => new Map(
    [...fields].map(([name, field]) => [
      name,
      { ...field, type: typeOf(field.type), nested: field.nested && fieldsOf(field.nested) }
    ])
  );
  const types2 = [...spec.types.values()].map((type2) => ({
    ...type2,
    key: keyOf2(type2.key),
    fields: fieldsOf(type2.fields),
    alias: type2.alias && typeOf(type2.alias)
  }));
  return {
    ...spec,
    types: new Map(types2.map((type2) => [type2.key, type2])),
    resources: spec.resources.map((resource) => ({ ...resource, key: keyOf2(resource.key) }))
  };
}

// src/diff/moves.ts
var LIKENESS = { ofNewKind: 0.5, ofExistingKind: 0.8 };
var DEPTH_COMPARED = 3;
function inAnotherGroup(gone, from, to) {
  const namesakes = to.resources.filter(({ kind }) => kind === gone.kind);
  if (namesakes.length === 0) return void 0;
  const paths = pathsIn(from, from.types.get(gone.key)?.fields);
  const candidates = namesakes.flatMap(({ apiVersion, key }) => {
    const theirs = new Set(pathsIn(to, to.types.get(key)?.fields));
    const likeness = paths.length === 0 ? 1 : paths.filter((path8) => theirs.has(path8)).length / paths.length;
    const existed = from.resources.some((old) => old.kind === gone.kind && groupIn(old) === groupIn({ apiVersion }));
    return likeness >= LIKENESS[existed ? "ofExistingKind" : "ofNewKind"] ? { apiVersion, likeness, existed } : [];
  });
  const byFit = (a, b) => Number(a.existed) - Number(b.existed) || b.likeness - a.likeness;
  const [best] = candidates.sort(byFit);
  if (!best || candidates.some((other) => byFit(best, other) === 0 && groupIn(other) !== groupIn(best)))
    return void 0;
  const versions = namesakes.filter((namesake) => groupIn(namesake) === groupIn(best));
  return versions.sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion))[0]?.apiVersion;
}
function groupIn({ apiVersion }) {
  return splitApiVersion(apiVersion).group;
}
function pathsIn(spec, fields, parents = []) {
  if (parents.length === DEPTH_COMPARED) return [];
  return [...fields?.values() ?? []].flatMap(({ name, type: type2, nested }) => {
    if (parents.length === 0 && ["apiVersion", "kind", "metadata"].includes(name)) return [];
    const path8 = [...parents, name];
    const inside = pathsIn(spec, nested ?? spec.types.get(referenceOf(type2)[0] ?? "")?.fields, path8);
    return inside.length > 0 ? inside : path8.join(".");
  });
}

// src/diff/resources.ts
function resourceChanges(from, to) {
  const [served2, registered] = [versionsOfKinds(from.spec.resources), versionsOfKinds(from.source?.resources ?? [])];
  const successors = versionsOfKinds(to.spec.resources);
  const added2 = onlyIn2(to, from).map(
    ([resource, evidence]) => ({
      type: "resource-added",
      ...identify(resource),
      ...lineage(resource, served2(resource)[0] ?? registered(resource)[0]),
      evidence
    })
  );
  const removed2 = onlyIn2(from, to).map(([resource, evidence]) => {
    const [successor] = successors(resource);
    const marked = from.source?.resources.find(({ key }) => key === resource.key);
    const known = successor ? `${successor} ${resource.kind}` : marked && replacementOf(marked);
    const moved = known ? void 0 : inAnotherGroup(resource, from.spec, to.spec);
    return {
      type: "resource-removed",
      ...identify(resource),
      replacement: moved ? `${moved} ${resource.kind}` : known,
      evidence
    };
  });
  return [...added2, ...removed2];
}
function identify({ apiVersion, kind, scope, key }) {
  return { apiVersion, name: kind, scope, definition: key };
}
function onlyIn2(model, other) {
  const served2 = lacking(model.spec.resources, other.spec.resources);
  const registered = lacking(model.source?.resources ?? [], other.source?.resources ?? []);
  for (const [id, { key }] of registered) {
    if (!sourceCovers(other, packageOf(key))) registered.delete(id);
  }
  return [...new Map([...registered, ...served2])].map(([id, resource]) => [
    resource,
    evidenceOf(served2.has(id), registered.has(id))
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
  const isDeprecatedKind = ({ type: type2, field }) => type2 === "deprecated" && field === void 0;
  const marked = new Set(serving.filter(isDeprecatedKind).map(({ definition }) => definition));
  return [...changes.filter((change) => !isDeprecatedKind(change) || !marked.has(change.definition)), ...serving];
}
function servingChanges(from, to) {
  return [
    ...pairsOf(from.resources, to.resources).flatMap((pair) => [
      ...scopeChange(pair),
      ...pluralChange(pair),
      ...deprecation2(pair, to)
    ]),
    ...storageChanges(from, to),
    ...deletedUnserved(from, to)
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
function deprecation2({ subject, before, after }, to) {
  if (before.deprecation || !after.deprecation) return [];
  const note = after.deprecation.warning;
  return [{ type: "deprecated", ...subject, replacement: replacementFor(after, to), note, evidence: ["openapi"] }];
}
function replacementFor(resource, { resources }) {
  const current = resources.filter(({ kind, deprecation: deprecation3 }) => kind === resource.kind && !deprecation3);
  const [best] = versionsOfKinds(current)(resource);
  return best && `${best} ${resource.kind}`;
}
function storageChanges(from, to) {
  const stored = new Map(everyVersion(from).map((resource) => [kindOf(resource), resource.storage]));
  return everyVersion(to).flatMap((resource) => {
    const [before, after] = [stored.get(kindOf(resource)), resource.apiVersion];
    if (resource.storage !== after || before === void 0 || before === after) return [];
    return { type: "storage-changed", ...subjectOf(resource), before, after, evidence: ["openapi"] };
  });
}
function deletedUnserved(from, to) {
  const listed = new Set(everyVersion(to).map(idOf));
  return (from.unserved ?? []).filter((resource) => !listed.has(idOf(resource))).map((resource) => ({
    type: "resource-removed",
    ...subjectOf(resource),
    scope: resource.scope,
    replacement: replacementFor(resource, to),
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
function rater(from, to, overrides) {
  const isEnforced = areCrds(from, to);
  const otherVersions = versionsOfKinds(from.resources);
  const isTrial = ({ apiVersion = "", name: kind }) => stabilityOf(apiVersion) === "alpha" && (!isEnforced || otherVersions({ apiVersion, kind }).some((other) => stabilityOf(other) !== "alpha"));
  return (found) => {
    const { isAlphaField, evidence, ...change } = found;
    const type2 = found.required ? "field-required" : found.type;
    const inStableApi = severityIfStable(type2, found, isEnforced);
    const usual = inStableApi === "breaking" && (isAlphaField || isTrial(found)) ? "warning" : inStableApi;
    const severity = overrides[type2] ?? usual;
    return { ...change, severity, ...severity !== usual && { rerated: true }, evidence };
  };
}
function severityIfStable(type2, change, isEnforced) {
  if (change.direction === "looser" || change.noEffect || change.unserved) return "info";
  if (change.stillAccepted) return "warning";
  if (isEnforced) {
    if (change.prunes || type2 === "enum-added" || type2 === "enum-changed" && change.removed) return "breaking";
    if (type2 === "subresource-added" && change.field === "status") return "warning";
    if (type2 === "field-added" && change.direction) return "warning";
  }
  return SEVERITY[type2] === "breaking" && !change.evidence.includes("openapi") ? "info" : SEVERITY[type2];
}

// src/diff/types.ts
function typeChanges(from, to) {
  if (areCrds(from.spec, to.spec)) return [];
  return [...onlyIn3(to.spec, from.spec, "type-added"), ...onlyIn3(from.spec, to.spec, "type-removed")];
}
function isAnotherKind({ before, after }) {
  return before.isKind && after.isKind && (before.apiVersion !== after.apiVersion || before.name !== after.name);
}
function onlyIn3(spec, other, type2) {
  const owners = ownersOfParts(spec, other);
  return [...spec.types.values()].filter(({ key }) => !other.types.has(key)).map(({ apiVersion, name, key }) => ({
    type: type2,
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
      const type2 = spec.types.get(part);
      if (type2?.apiVersion !== apiVersion || owners.has(part)) continue;
      owners.set(part, kind);
      for (const next of referencesOf(type2)) parts.add(next);
    }
  }
  return owners;
}

// src/diff/investigate.ts
function investigate(older, newer, severity = {}) {
  const renamed = renamedKeys(older.spec, newer.spec);
  const [from, to] = commonGround({ ...older, spec: withKeys(older.spec, renamed) }, newer);
  const types2 = typePairs(from, to);
  const fields = [...fieldPairs(types2, from, to), ...typesAsFields(types2)];
  const keptFields = fields.filter(onBothSides);
  const reworded = types2.filter(wordsDiffer);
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
    ...types2.filter(isAnotherKind).map(() => "kinds that definitions declare"),
    ...Array.from(renamed, () => "keys of definitions")
  ];
  return {
    // Editors look up the old generated classes by the older spec's original keys.
    from: renamed.size > 0 ? older : from,
    to,
    changes: withLifecycleDeprecations(withServingChanges(changes, from.spec, to.spec), from, to).map(rater(from.spec, to.spec, severity)).sort(inReportOrder),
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
async function withKeps(investigation, lookUp) {
  const gates = investigation.to.gates ? union(investigation.changes.flatMap(gatesBehind)) : [];
  const keps = gates.length > 0 ? await lookUp(gates) : void 0;
  if (!keps) return investigation;
  const changes = investigation.changes.map((change) => {
    const behind = gatesBehind(change).flatMap((gate) => kepsOf(gate, keps));
    return behind.length > 0 ? { ...change, keps: [...new Set(behind.map(({ number }) => number))] } : change;
  });
  return { ...investigation, changes, keps };
}
function gatesBehind({ type: type2, name, featureGates = [] }) {
  if (type2 === "gate-changed") return [name];
  return type2 === "field-removed" ? featureGates : [];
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
var BODY_LIMIT = 65536;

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
  ["not", checkSchema],
  ["items", checkSchema],
  ["additionalProperties", (value, place) => typeof value === "boolean" || checkSchema(value, place)],
  ["properties", checkProperties],
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)],
  ["x-kubernetes-validations", (value) => Array.isArray(value) && value.every((entry) => isString(entry?.rule))]
]);
function checkSchema(schema2, place) {
  if (!isObject(schema2)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema2) {
    if (schema2[keyword] === null) delete schema2[keyword];
    else if (KEYWORDS.get(keyword)?.(schema2[keyword], place) === false) {
      throw new UserError(`the schema of ${JSON.stringify(place)} has a malformed "${keyword}"`);
    }
  }
  return schema2;
}
function checkSchemas(schemas, place) {
  return Array.isArray(schemas) && schemas.every((schema2) => checkSchema(schema2, place));
}
function checkProperties(properties, place) {
  return isObject(properties) && Object.keys(properties).every((name) => checkSchema(properties[name], `${place}.${name}`));
}
function isGroupVersionKind(value) {
  return isObject(value) && isString(value.group) && isString(value.version) && isString(value.kind);
}

// src/readers/schema/alternatives.ts
function asSet(values) {
  return sorted([...new Map(values.map((value) => [jsonText(value), value])).values()]);
}
function sorted(values) {
  return values.toSorted((a, b) => compareText(jsonText(a), jsonText(b)));
}
function canonical({ description, title: title2, example, ...schema2 }) {
  const { allOf, anyOf, oneOf, not, items, properties, required, enum: values } = schema2;
  if (allOf) schema2.allOf = asSet(allOf.map(canonical));
  if (anyOf) schema2.anyOf = asSet(anyOf.map(canonical).flatMap(choicesIn));
  if (oneOf) schema2.oneOf = sorted(oneOf.map(canonical));
  if (not) schema2.not = canonical(not);
  if (items) schema2.items = canonical(items);
  if (required) schema2.required = asSet(required);
  if (values) schema2.enum = asSet(values);
  if (properties) {
    schema2.properties = Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, canonical(part)]));
  }
  return schema2;
}
function choicesIn(alternative) {
  return alternative.anyOf && Object.keys(alternative).length === 1 ? alternative.anyOf : [alternative];
}
function isStringOrNumber(choices) {
  if (choices?.length !== 2 || choices.some((choice) => Object.keys(choice).length > 1)) return false;
  const types2 = choices.map(({ type: type2 }) => type2);
  return types2.includes("string") && (types2.includes("integer") || types2.includes("number"));
}

// src/readers/crd/normalize.ts
function normalize(written, keepsUnknown) {
  const schema2 = flatten(written);
  const { type: type2, items, properties, additionalProperties: additionalProperties2 } = schema2;
  if (items) {
    const { [PRESERVES_UNKNOWN]: ofList, ...list } = schema2;
    return { ...list, items: normalize(ofList ? { ...items, [PRESERVES_UNKNOWN]: true } : items, keepsUnknown) };
  }
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, normalize(field, keepsUnknown)]);
    schema2.properties = Object.fromEntries(fields);
  }
  if (typeof additionalProperties2 === "object") {
    schema2.additionalProperties = normalize(additionalProperties2, keepsUnknown);
  } else if (keepsUnknown && (type2 ?? "object") === "object" && !schema2[INT_OR_STRING]) {
    schema2[PRESERVES_UNKNOWN] = true;
    if (additionalProperties2) delete schema2.additionalProperties;
  }
  return schema2;
}
var INT_OR_STRING = "x-kubernetes-int-or-string";
function flatten(written) {
  if (!written.allOf && !written.anyOf && !written.oneOf) return { ...written };
  const [own = {}, ...parts] = partsOf(written);
  let schema2 = {};
  const left = [];
  const demands = [own, ...parts.map(canonical)].flatMap(demandsOf);
  for (const keyword of new Set(demands.map(([keyword2]) => keyword2))) {
    const same = demands.filter(([other]) => other === keyword).map(([, demand2]) => demand2);
    const merged = merge(keyword, same);
    if (merged.length === 1) schema2 = { ...schema2, ...merged[0] };
    else left.push(...merged);
  }
  if (schema2.nullable && schema2.enum && !own.enum) schema2.enum = asSet([...schema2.enum, null]);
  return left.length > 0 ? { ...schema2, allOf: left } : schema2;
}
function partsOf({ allOf = [], ...own }) {
  const parts = [...allOf];
  for (const keyword of ["anyOf", "oneOf"]) {
    const plain2 = withoutChoice(keyword, own[keyword]);
    if (!plain2) continue;
    parts.push(plain2);
    delete own[keyword];
  }
  return [own, ...parts.flatMap(partsOf)];
}
function withoutChoice(keyword, written) {
  if (!written) return void 0;
  if (isStringOrNumber(written)) return { [INT_OR_STRING]: true };
  const choices = canonical({ [keyword]: written })[keyword] ?? [];
  if (choices.length <= 1) return choices[0] ?? {};
  if (!choices.every((choice) => choice.enum && Object.keys(choice).length === 1)) return void 0;
  const values = choices.flatMap((choice) => choice.enum);
  return keyword === "anyOf" || asSet(values).length === values.length ? { enum: asSet(values) } : void 0;
}
var EXCLUSIVE = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };
function demandsOf(schema2) {
  return Object.entries(schema2).filter(([keyword]) => !Object.values(EXCLUSIVE).includes(keyword)).map(([keyword, value]) => {
    const flag2 = Object.hasOwn(EXCLUSIVE, keyword) ? EXCLUSIVE[keyword] : void 0;
    return [keyword, { [keyword]: value, ...flag2 && schema2[flag2] ? { [flag2]: schema2[flag2] } : {} }];
  });
}
function merge(keyword, demands) {
  if (demands.length === 1) return demands;
  if (/^m(?:in|ax)(?:imum|Length|Items|Properties)$/.test(keyword)) {
    const sign = keyword.startsWith("min") ? 1 : -1;
    const tightestFirst = (a, b) => sign * (Number(b[keyword]) - Number(a[keyword])) || Object.keys(b).length - Object.keys(a).length;
    return demands.toSorted(tightestFirst).slice(0, 1);
  }
  switch (keyword) {
    case "required":
    case "x-kubernetes-validations":
      return [{ [keyword]: demands.flatMap((demand2) => demand2[keyword]) }];
    case "items":
      return [{ items: both(demands.map(({ items = {} }) => items)) }];
    case "properties":
      return [{ properties: mergeProperties(demands.map(({ properties = {} }) => properties)) }];
    case "enum": {
      const isInAll = (value) => demands.every((demand2) => demand2.enum?.some((own) => isSameJson(own, value)));
      const shared = demands[0]?.enum?.filter(isInAll) ?? [];
      return shared.length > 0 ? [{ enum: shared }] : asSet(demands);
    }
    default:
      return asSet(demands.map(canonical));
  }
}
function mergeProperties(lists) {
  const merged = /* @__PURE__ */ new Map();
  for (const [name, schema2] of lists.flatMap(Object.entries)) merged.set(name, [...merged.get(name) ?? [], schema2]);
  return Object.fromEntries([...merged].map(([name, schemas]) => [name, both(schemas)]));
}
function both([first = {}, ...others]) {
  return others.length > 0 ? { ...first, allOf: [...first.allOf ?? [], ...others] } : first;
}

// src/readers/crd/manifest.ts
function crdsIn(document) {
  if (Array.isArray(document)) return document.flatMap(crdsIn);
  if (!isObject(document)) return [];
  const { apiVersion, kind, items, spec } = document;
  if (kind === "List") return crdsIn(items);
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) {
    return items.filter(isObject).map((item) => checkCrd({ apiVersion, ...item }));
  }
  const isKustomizePatch = !isObject(spec) || !spec.group && !spec.names;
  return kind === "CustomResourceDefinition" && !isKustomizePatch ? [checkCrd(document)] : [];
}
function checkCrd({ apiVersion, metadata, spec }) {
  const label = isObject(metadata) && isName(metadata.name) ? `the CRD ${JSON.stringify(metadata.name)}` : "a CRD";
  const lacks = (what) => new UserError(`${label} has no valid "${what}"`);
  const { group, names: names2, scope = "Namespaced", versions, version, validation, ...rest } = isObject(spec) ? spec : {};
  const { preserveUnknownFields, ...shared } = rest;
  const keepsUnknown = Boolean(preserveUnknownFields ?? String(apiVersion).endsWith("/v1beta1"));
  const { kind, plural, singular, listKind, ...otherNames } = isObject(names2) ? names2 : {};
  if (!isName(group)) throw lacks("spec.group");
  if (!isName(kind)) throw lacks("spec.names.kind");
  if (!isName(plural)) throw lacks("spec.names.plural");
  if (scope !== "Namespaced" && scope !== "Cluster") throw lacks("spec.scope");
  const listed = versions ?? [{ name: version, served: true, storage: true }];
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every(isObject)) throw lacks("spec.versions");
  const allNames = { ...otherNames, singular: singular ?? kind.toLowerCase(), listKind: listKind ?? `${kind}List` };
  const checkVersion = (entry) => {
    const { name, served: served2, storage, deprecated, deprecationWarning, schema: schema2 = validation, ...own } = entry;
    if (!isName(name)) throw lacks("spec.versions.name");
    if (typeof served2 !== "boolean") {
      throw new UserError(`${label} is incomplete or cut off: its version ${name} has no valid "spec.versions.served"`);
    }
    const warning = typeof deprecationWarning === "string" ? deprecationWarning : void 0;
    const written = checkSchema(isObject(schema2) && schema2.openAPIV3Schema || ANY_OBJECT, `${kind} ${name}`);
    return {
      name,
      served: served2,
      storage: storage === true,
      deprecation: deprecated === true ? { warning } : void 0,
      schema: normalize(written, keepsUnknown),
      settings: { ...allNames, ...shared, ...own }
    };
  };
  return { name: `${plural}.${group}`, group, kind, plural, scope, versions: listed.map(checkVersion) };
}
var ANY_OBJECT = { type: "object", [PRESERVES_UNKNOWN]: true };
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
    const schema2 = this.schemas.get(key);
    return schema2 && this.merge(schema2);
  }
  merge(schema2) {
    const { allOf } = schema2;
    if (!allOf) return schema2;
    const known = this.merged.get(schema2);
    if (known) return known;
    if (this.underWay.has(schema2)) return {};
    if (this.underWay.size >= MAX_DEPTH) {
      throw new UserError(`its "allOf" nest deeper than the limit of ${MAX_DEPTH} levels`);
    }
    this.underWay.add(schema2);
    const { allOf: _, ...own } = schema2;
    const parts = [...allOf.map((part) => this.merge(part)), own];
    const isWrapper = parts.filter(({ $ref, properties, required }) => $ref ?? properties ?? required).length <= 1;
    const result = (isWrapper ? parts : parts.map((part) => this.inline(part))).reduce(combine, {});
    this.underWay.delete(schema2);
    this.merged.set(schema2, result);
    return result;
  }
  inline(part) {
    const seen = /* @__PURE__ */ new Set();
    let schema2 = part;
    for (let target = this.target(schema2); target && !seen.has(target); target = this.target(schema2)) {
      seen.add(target);
      const { $ref: _, ...own } = schema2;
      const { "x-kubernetes-group-version-kind": __, ...shape } = target;
      schema2 = combine(shape, own);
    }
    const { $ref, ...known } = schema2;
    return $ref ? combine(known, { allOf: [{ $ref }] }) : schema2;
  }
  target({ $ref }) {
    return $ref === void 0 ? void 0 : this.get(keyOf($ref));
  }
};
function combine(first, second) {
  const both2 = { ...first, ...second };
  const left = [...first.allOf ?? [], ...second.allOf ?? []];
  for (const keyword in second) {
    if (!(keyword in first) || keyword === "description" || keyword === "allOf") continue;
    if (keyword === "properties") both2.properties = combineProperties(first.properties, second.properties);
    else if (keyword === "required") both2.required = [...new Set([first.required, second.required].flat())];
    else if (keyword === "items") both2.items = { allOf: [first.items ?? {}, second.items ?? {}] };
    else if (!isSameJson(first[keyword], second[keyword])) left.push({ [keyword]: first[keyword] });
  }
  return left.length > 0 ? { ...both2, allOf: [...new Set(left)] } : both2;
}
function combineProperties(first = {}, second = {}) {
  const properties = new Map(Object.entries(first));
  for (const [name, schema2] of Object.entries(second)) {
    const earlier = properties.get(name);
    properties.set(name, earlier && earlier !== schema2 ? { allOf: [earlier, schema2] } : schema2);
  }
  return Object.fromEntries(properties);
}

// src/readers/schema/reader.ts
var MAX_FIELDS = 1e6;
var SchemaReader = class {
  /** For OpenAPI, `definitions` resolves `$ref` and `allOf`. For CRDs, `tidy` cleans up descriptions. */
  constructor(options) {
    this.options = options;
  }
  options;
  fieldCount = 0;
  objectsUnderWay = /* @__PURE__ */ new Set();
  readType({ key, name, apiVersion, isKind }, written) {
    const schema2 = this.merge(written);
    const { type: type2, description, nested, enum: values, constraints } = this.readField("", schema2, false);
    const alias = type2.shape === "any" && type2.isObject ? void 0 : type2;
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
    const schema2 = this.merge(written);
    const text = schema2.description ?? "";
    const description = this.options.tidy?.(text) ?? text;
    const type2 = this.typeOf(schema2);
    const levels = type2.shape === "primitive" ? [schema2] : this.levelsOf(schema2);
    return {
      name,
      type: type2,
      description,
      required,
      enum: readEnum(levels.findLast(hasEnum)?.enum, description),
      nested: this.readFields(this.innermost(schema2)),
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
  typeOf(schema2, depth = 0) {
    if (schema2.$ref) return { shape: "ref", key: keyOf(schema2.$ref) };
    if (depth > MAX_DEPTH) throw tooDeep();
    const type2 = plainTypeOf(schema2);
    const element = this.elementOf(schema2);
    if (element) return { shape: type2 === "array" ? "array" : "map", element: this.typeOf(element, depth + 1) };
    if (schema2["x-kubernetes-int-or-string"]) return { shape: "primitive", type: "string", format: "int-or-string" };
    if (type2 === "string" || type2 === "integer" || type2 === "number" || type2 === "boolean") {
      return { shape: "primitive", type: type2, format: schema2.format };
    }
    return type2 === "object" || schema2.properties ? { shape: "any", isObject: true } : { shape: "any" };
  }
  /** The schema, then the schema of its items or map values, and so on. References to aliases are followed. */
  levelsOf(outermost) {
    const levels = [];
    const followed = [];
    let schema2 = outermost;
    while (schema2) {
      const alias = this.aliasBehind(schema2);
      if (alias && !followed.includes(alias)) {
        followed.push(alias);
        schema2 = { ...alias, ...schema2, $ref: alias.$ref };
      } else {
        levels.push(schema2);
        schema2 = this.elementOf(schema2);
      }
      if (levels.length + followed.length > MAX_DEPTH) throw tooDeep();
    }
    return levels;
  }
  aliasBehind({ $ref }) {
    const target = $ref === void 0 ? void 0 : this.options.definitions?.get(keyOf($ref));
    return !target || target.properties || target.type === "object" && !isMap(target) ? void 0 : target;
  }
  innermost(schema2) {
    const element = this.elementOf(schema2);
    return element ? this.innermost(element) : schema2;
  }
  elementOf(schema2) {
    if (plainTypeOf(schema2) === "array") return this.merge(schema2.items ?? {});
    return isMap(schema2) ? this.merge(schema2.additionalProperties) : void 0;
  }
  merge(schema2) {
    return this.options.definitions?.merge(schema2) ?? schema2;
  }
};
var hasEnum = (schema2) => schema2.enum !== void 0;
function isMap(schema2) {
  return typeof schema2.additionalProperties === "object" && !schema2.properties;
}
function plainTypeOf({ type: type2, oneOf, anyOf, items }) {
  if (Array.isArray(type2)) return type2.find((choice) => choice !== "null");
  return type2 ?? (isStringOrNumber(oneOf ?? anyOf) ? "string" : items && "array");
}
var NO_CONSTRAINTS = /* @__PURE__ */ new Set([
  ...["$ref", "format", "description", "enum", "items", "properties", "x-kubernetes-int-or-string"],
  ...["x-kubernetes-group-version-kind", "x-fabric8-info", "title", "example", "examples", "externalDocs", "__proto__"]
]);
function constraintsOf(levels) {
  const keywords = levels.map(
    (level, index) => level.enum && index < levels.length - 1 ? { ...keywordsOf(level), enum: asSet(level.enum) } : keywordsOf(level)
  );
  return keywords.some(Boolean) ? keywords.map((found) => found ?? {}) : void 0;
}
function keywordsOf(schema2) {
  let keywords;
  for (const keyword in schema2) {
    if (NO_CONSTRAINTS.has(keyword) || isPartOfShape(schema2, keyword)) continue;
    keywords ??= {};
    keywords[keyword] = keyword === "required" ? undeclared(schema2) : schema2[keyword];
  }
  return keywords && (keywords.allOf ?? keywords.anyOf ?? keywords.oneOf ?? keywords.not) ? canonical(keywords) : keywords;
}
function undeclared({ required = [], properties = {} }) {
  return asSet(required.filter((name) => !Object.hasOwn(properties, String(name))));
}
function isPartOfShape(schema2, keyword) {
  switch (keyword) {
    case "type":
      return !Array.isArray(schema2.type);
    case "required":
      return undeclared(schema2).length === 0;
    case "additionalProperties":
      return isMap(schema2);
    case "anyOf":
    case "oneOf":
      return isStringOrNumber(schema2[keyword]);
    default:
      return false;
  }
}
function readEnum(values, description) {
  if (!values?.length) return void 0;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map(
    (value) => typeof value === "string" ? { value, meaning: meanings.get(value) ?? "" } : { value: jsonText(value), isJson: true, meaning: "" }
  );
}

// src/readers/crd/spec.ts
var VERBS = ["get", "list", "create", "update", "patch", "delete", "deletecollection"];
function readCrds(crds) {
  const reader = new SchemaReader({ tidy: unwrap });
  const types2 = /* @__PURE__ */ new Map();
  const resources = [];
  const unserved = [];
  for (const crd of crds) {
    for (const version of crd.versions) {
      const resource = resourceOf(crd, version);
      const { key, kind: name, apiVersion } = resource;
      if (version.served) {
        resources.push(resource);
        types2.set(key, reader.readType({ key, name, apiVersion, isKind: true }, withImplicitFields(version.schema)));
      } else {
        unserved.push({ ...resource, settings: { ...resource.settings, schema: version.schema } });
      }
    }
  }
  return { format: "crds", types: types2, resources, unserved };
}
function resourceOf({ group, kind, plural, scope, versions }, version) {
  const stored = versions.find(({ storage }) => storage);
  const apiVersion = joinApiVersion(group, version.name);
  return {
    apiVersion,
    kind,
    plural,
    scope,
    verbs: VERBS,
    subresources: Object.keys(Object(version.settings.subresources)).sort(),
    key: keyOfKind(apiVersion, kind),
    storage: stored && joinApiVersion(group, stored.name),
    deprecation: version.deprecation,
    settings: version.settings
  };
}
function withImplicitFields(schema2) {
  const text = { type: "string" };
  const written = schema2.properties?.metadata;
  const metadata = { ...written, properties: { name: text, generateName: text, ...written?.properties } };
  return { ...schema2, properties: { apiVersion: text, kind: text, ...schema2.properties, metadata } };
}
function unwrap(description) {
  return description.replace(/\n(?<=\S\n)(?![\s*-]|\d+\. |Deprecated:|$)/g, " ");
}

// src/readers/files.ts
var { readdirSync, readFileSync, statSync } = require("node:fs");
import path from "node:path";
var MAX_SPEC_MEBIBYTES = 128;
function filesAt(location) {
  if (!statSync(location).isDirectory()) return [location];
  return readdirSync(location, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
    const inside = path.join(location, entry.name);
    if (entry.isDirectory()) return filesAt(inside);
    return /\.(?:json|ya?ml)$/i.test(entry.name) ? inside : [];
  }).sort();
}
function checkSize(files) {
  const sizes = files.map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
}
function readUtf8(file) {
  return new TextDecoder().decode(readFileSync(file));
}
function reading(label, read) {
  try {
    return read();
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}

// src/readers/openapi/document.ts
function isOpenApi(json2) {
  return isObject(json2) && (/^3(?:\.|$)/.test(String(json2.openapi)) || Number(json2.swagger) === 2);
}
function checkDocument(json2) {
  if (!isObject(json2)) throw notASpec("it is not a JSON object");
  if (json2.kind === "Status") throw notASpec(`it is an API server's error, ${JSON.stringify(json2.message)}`);
  if (!isOpenApi(json2)) throw notASpec('it states neither "swagger": "2.0" nor "openapi": "3.x"');
  const isOpenApi3 = "openapi" in json2;
  const found = isOpenApi3 ? isObject(json2.components) && json2.components.schemas : json2.definitions;
  if (!isObject(found)) throw notASpec(`it has no "${isOpenApi3 ? "components.schemas" : "definitions"}"`);
  const schemas = new Map(Object.entries(found).map(([key, schema2]) => [key, checkSchema(schema2, key)]));
  const parameters = Object(isOpenApi3 ? Object(json2.components).parameters : json2.parameters);
  return { isOpenApi3, schemas, paths: isObject(json2.paths) ? json2.paths : {}, parameters };
}
function notASpec(cause) {
  return new UserError(`it is not an OpenAPI spec: ${cause}`);
}
function joinDocuments(documents) {
  if (documents[0] && documents.length === 1) return documents[0];
  const schemas = /* @__PURE__ */ new Map();
  for (const [key, schema2] of documents.flatMap((document) => [...document.schemas])) {
    if (schemas.has(key) && !isSameJson(schemas.get(key), schema2)) {
      throw new UserError(`two of its documents define ${JSON.stringify(key)} differently`);
    }
    schemas.set(key, schema2);
  }
  const paths = Object.assign({}, ...documents.map((document) => document.paths));
  const parameters = Object.assign({}, ...documents.map((document) => document.parameters));
  return { isOpenApi3: documents.every(({ isOpenApi3 }) => isOpenApi3), schemas, paths, parameters };
}

// src/readers/openapi/kinds.ts
var SHARED = "io.k8s.apimachinery.";
var VERSION = /^v\d+(?:(?:alpha|beta)\d*)?$/;
function declaredBy(key, schema2) {
  const kinds = schema2["x-kubernetes-group-version-kind"];
  const [kind] = kinds?.length === 1 && !key.startsWith(SHARED) ? kinds : [];
  if (kind) return { key, name: kind.kind, apiVersion: joinApiVersion(kind.group, kind.version), isKind: true };
  const info = infoOf(schema2);
  const isKind = kinds !== void 0 || info?.role === "object" || info?.role === "list";
  return { key, name: nameOf(key), apiVersion: info?.apiVersion, isKind };
}
function infoOf({ "x-fabric8-info": info }) {
  if (!isObject(info) || !info.Group || !VERSION.test(String(info.Version))) return void 0;
  return { apiVersion: `${info.Group}/${info.Version}`, role: info.Type, scope: info.Scope };
}
function resourcesWithoutPaths({ schemas }) {
  return [...schemas].flatMap(([key, schema2]) => {
    const info = infoOf(schema2);
    if (info?.role !== "object" || isKubernetesKey(key)) return [];
    const scope = info.scope === "Cluster" ? "Cluster" : "Namespaced";
    return { apiVersion: info.apiVersion, kind: nameOf(key), plural: "", scope, verbs: [], key };
  });
}
function withDefinitions(kinds, { schemas }, types2) {
  const declared = /* @__PURE__ */ new Map();
  for (const [key, schema2] of schemas) {
    for (const { group, version, kind } of schema2["x-kubernetes-group-version-kind"] ?? []) {
      declared.set(`${joinApiVersion(group, version)} ${kind}`, key);
    }
  }
  return kinds.map(({ operations: operations2, ...resource }) => {
    const { apiVersion, kind } = resource;
    const key = declared.get(`${apiVersion} ${kind}`);
    if (key) return { ...resource, key };
    const type2 = undeclaredDefinition({ ...resource, operations: operations2 }, types2);
    if (type2) Object.assign(type2, { apiVersion, isKind: true });
    return { ...resource, key: type2?.key ?? keyOfKind(apiVersion, kind) };
  });
}
function undeclaredDefinition({ apiVersion, kind, operations: operations2 }, types2) {
  const { group, version } = splitApiVersion(apiVersion);
  const namesakes = [...types2.values()].filter(
    (type2) => type2.name === kind && (type2.apiVersion ?? apiVersion) === apiVersion
  );
  const referenced = Array.from(JSON.stringify(operations2).matchAll(/"\$ref":"(.*?)"/g), ([, ref = ""]) => keyOf(ref));
  const wordsIn = ({ key }) => key.split(/[./]/);
  const inVersion = namesakes.filter((type2) => wordsIn(type2).every((word) => word === version || !VERSION.test(word)));
  const tiers = [
    namesakes.filter(({ key }) => referenced.includes(key)),
    inVersion.filter((type2) => wordsIn(type2).includes(group.split(".")[0] || "core")),
    inVersion.filter(({ key }) => !isKubernetesKey(key))
  ];
  return tiers.find(({ length }) => length === 1)?.[0];
}
function completeApiVersions(types2) {
  const declared = [...types2.values()].filter(({ apiVersion }) => apiVersion !== void 0);
  const groups = groupsByPackage(declared);
  const strays = [];
  for (const type2 of types2.values()) {
    if (type2.apiVersion !== void 0) continue;
    const group = groups.get(packageOf(packageOf(type2.key)));
    const version = versionIn(type2.key);
    if (group !== void 0 && version) type2.apiVersion = joinApiVersion(group, version);
    else if (!isKubernetesKey(type2.key)) strays.push(type2);
  }
  if (strays.length === 0) return;
  const users = groupBy(declared, ({ apiVersion = "" }) => apiVersion).map((kinds) => ({
    apiVersion: kinds[0].apiVersion ?? "",
    uses: reachableFrom(
      { types: types2 },
      kinds.map(({ key }) => key)
    )
  }));
  for (const type2 of strays) {
    const candidates = users.filter(({ uses }) => uses.has(type2.key)).map(({ apiVersion }) => apiVersion);
    type2.apiVersion = ownerAmong(candidates, versionIn(type2.key));
  }
}
function groupsByPackage(declared) {
  const groups = /* @__PURE__ */ new Map([["io.k8s.api.core", ""]]);
  for (const types2 of groupBy(declared, ({ key }) => packageOf(packageOf(key)))) {
    const name = packageOf(packageOf(types2[0].key));
    const [group = "", ...others] = new Set(types2.map(({ apiVersion = "" }) => splitApiVersion(apiVersion).group));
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
function readOperations({ paths, parameters: shared }) {
  const query = new QueryParameters(shared);
  const operations2 = /* @__PURE__ */ new Map();
  for (const path8 in paths) {
    const [methods, match] = [paths[path8], API_PATH.exec(path8)];
    if (!match || !isObject(methods)) continue;
    const apiVersion = match[1] ?? match[2] ?? "";
    const resource = match[3] + (match[4] ?? "");
    const ofEveryMethod = query.namesIn(methods.parameters, []);
    for (const method in methods) {
      const operation = methods[method];
      if (!isObject(operation) || typeof operation["x-kubernetes-action"] !== "string") continue;
      const verb = verbOf(operation["x-kubernetes-action"]);
      const parameters = query.namesIn(operation.parameters, ofEveryMethod);
      operations2.set(`${method} ${path8}`, { apiVersion, resource, verb, parameters });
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
    const names2 = list.map((parameter) => this.referenced.get(parameter?.$ref) ?? this.read(parameter));
    return [...inherited, ...names2.filter(Boolean)];
  }
  /** The parameter's name, or "" if it is not a query parameter. */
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
function servedKinds({ paths }) {
  const kinds = /* @__PURE__ */ new Map();
  for (const path8 in paths) {
    const operations2 = paths[path8];
    const { 1: namespaced, 2: plural } = RESOURCE_PATH.exec(path8) ?? [];
    if (!plural || !isObject(operations2)) continue;
    for (const operation of Object.values(operations2).filter(isObject)) {
      const { "x-kubernetes-group-version-kind": declared, "x-kubernetes-action": action } = operation;
      if (!isGroupVersionKind(declared) || typeof action !== "string") continue;
      const [apiVersion, kind] = [joinApiVersion(declared.group, declared.version), declared.kind];
      const id = `${apiVersion} ${kind}`;
      const served2 = kinds.get(id) ?? { apiVersion, kind, plural, scope: "Cluster", verbs: [], operations: [] };
      const verb = verbOf(action);
      if (!served2.verbs.includes(verb)) served2.verbs.push(verb);
      if (namespaced) served2.scope = "Namespaced";
      served2.operations.push(operation);
      kinds.set(id, served2);
    }
  }
  return [...kinds.values()];
}
function soleApiVersion({ isOpenApi3, paths }) {
  if (!isOpenApi3) return void 0;
  const [only2, ...others] = Object.keys(paths).filter((path8) => DISCOVERY_PATH.test(path8));
  if (!only2 || others.length > 0 || !Object.keys(paths).every((path8) => path8.startsWith(only2))) return void 0;
  return only2.replace(DISCOVERY_PATH, "$1$2");
}
function otherPaths({ paths }, hasResources) {
  const kept = Object.keys(paths).filter((path8) => !hasResources || !API_PATH2.test(path8));
  return Object.fromEntries(kept.map((path8) => [path8, paths[path8]]));
}

// src/readers/openapi/spec.ts
function parseSpec(text) {
  return readOpenApi(checkDocument(parseJson(text)));
}
function readOpenApi(document) {
  const reader = new SchemaReader({ definitions: new Definitions(document.schemas) });
  const types2 = /* @__PURE__ */ new Map();
  document.schemas.forEach((schema2, key) => {
    types2.set(key, reader.readType(declaredBy(key, schema2), schema2));
  });
  const resources = withDefinitions(servedKinds(document), document, types2);
  completeApiVersions(types2);
  const { operations: operations2, parameters } = readOperations(document);
  const served2 = withSubresources(resources, operations2);
  return {
    format: document.isOpenApi3 ? "openapi3" : "swagger",
    types: types2,
    resources: served2.length > 0 ? served2 : resourcesWithoutPaths(document),
    limitedTo: soleApiVersion(document),
    otherPaths: otherPaths(document, served2.length > 0),
    operations: operations2,
    parameters
  };
}

// node_modules/js-yaml/dist/js-yaml.mjs
function getDefaultExportFromCjs(x) {
  return x && x.__esModule && Object.prototype.hasOwnProperty.call(x, "default") ? x["default"] : x;
}
var jsYaml = {};
var loader = {};
var common = {};
var hasRequiredCommon;
function requireCommon() {
  if (hasRequiredCommon) return common;
  hasRequiredCommon = 1;
  function isNothing(subject) {
    return typeof subject === "undefined" || subject === null;
  }
  function isObject2(subject) {
    return typeof subject === "object" && subject !== null;
  }
  function toArray(sequence) {
    if (Array.isArray(sequence)) return sequence;
    else if (isNothing(sequence)) return [];
    return [sequence];
  }
  function extend(target, source) {
    if (source) {
      const sourceKeys = Object.keys(source);
      for (let index = 0, length = sourceKeys.length; index < length; index += 1) {
        const key = sourceKeys[index];
        target[key] = source[key];
      }
    }
    return target;
  }
  function repeat(string, count2) {
    let result = "";
    for (let cycle = 0; cycle < count2; cycle += 1) {
      result += string;
    }
    return result;
  }
  function isNegativeZero(number) {
    return number === 0 && Number.NEGATIVE_INFINITY === 1 / number;
  }
  common.isNothing = isNothing;
  common.isObject = isObject2;
  common.toArray = toArray;
  common.repeat = repeat;
  common.isNegativeZero = isNegativeZero;
  common.extend = extend;
  return common;
}
var exception;
var hasRequiredException;
function requireException() {
  if (hasRequiredException) return exception;
  hasRequiredException = 1;
  function formatError(exception2, compact) {
    let where = "";
    const message = exception2.reason || "(unknown reason)";
    if (!exception2.mark) return message;
    if (exception2.mark.name) {
      where += 'in "' + exception2.mark.name + '" ';
    }
    where += "(" + (exception2.mark.line + 1) + ":" + (exception2.mark.column + 1) + ")";
    if (!compact && exception2.mark.snippet) {
      where += "\n\n" + exception2.mark.snippet;
    }
    return message + " " + where;
  }
  function YAMLException2(reason, mark) {
    Error.call(this);
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    } else {
      this.stack = new Error().stack || "";
    }
  }
  YAMLException2.prototype = Object.create(Error.prototype);
  YAMLException2.prototype.constructor = YAMLException2;
  YAMLException2.prototype.toString = function toString(compact) {
    return this.name + ": " + formatError(this, compact);
  };
  exception = YAMLException2;
  return exception;
}
var snippet;
var hasRequiredSnippet;
function requireSnippet() {
  if (hasRequiredSnippet) return snippet;
  hasRequiredSnippet = 1;
  const common2 = requireCommon();
  function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position - maxHalfLength + head.length;
    }
    if (lineEnd - position > maxHalfLength) {
      tail = " ...";
      lineEnd = position + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
      pos: position - lineStart + head.length
      // relative position
    };
  }
  function padStart(string, max) {
    return common2.repeat(" ", max - string.length) + string;
  }
  function makeSnippet(mark, options) {
    options = Object.create(options || null);
    if (!mark.buffer) return null;
    if (!options.maxLength) options.maxLength = 79;
    if (typeof options.indent !== "number") options.indent = 1;
    if (typeof options.linesBefore !== "number") options.linesBefore = 3;
    if (typeof options.linesAfter !== "number") options.linesAfter = 2;
    const re = /\r?\n|\r|\0/g;
    const lineStarts = [0];
    const lineEnds = [];
    let match;
    let foundLineNo = -1;
    while (match = re.exec(mark.buffer)) {
      lineEnds.push(match.index);
      lineStarts.push(match.index + match[0].length);
      if (mark.position <= match.index && foundLineNo < 0) {
        foundLineNo = lineStarts.length - 2;
      }
    }
    if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
    let result = "";
    const lineNoLength = Math.min(mark.line + options.linesAfter, lineEnds.length).toString().length;
    const maxLineLength = options.maxLength - (options.indent + lineNoLength + 3);
    for (let i = 1; i <= options.linesBefore; i++) {
      if (foundLineNo - i < 0) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo - i],
        lineEnds[foundLineNo - i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]),
        maxLineLength
      );
      result = common2.repeat(" ", options.indent) + padStart((mark.line - i + 1).toString(), lineNoLength) + " | " + line2.str + "\n" + result;
    }
    const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
    result += common2.repeat(" ", options.indent) + padStart((mark.line + 1).toString(), lineNoLength) + " | " + line.str + "\n";
    result += common2.repeat("-", options.indent + lineNoLength + 3 + line.pos) + "^\n";
    for (let i = 1; i <= options.linesAfter; i++) {
      if (foundLineNo + i >= lineEnds.length) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo + i],
        lineEnds[foundLineNo + i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]),
        maxLineLength
      );
      result += common2.repeat(" ", options.indent) + padStart((mark.line + i + 1).toString(), lineNoLength) + " | " + line2.str + "\n";
    }
    return result.replace(/\n$/, "");
  }
  snippet = makeSnippet;
  return snippet;
}
var type;
var hasRequiredType;
function requireType() {
  if (hasRequiredType) return type;
  hasRequiredType = 1;
  const YAMLException2 = requireException();
  const TYPE_CONSTRUCTOR_OPTIONS = [
    "kind",
    "multi",
    "resolve",
    "construct",
    "instanceOf",
    "predicate",
    "represent",
    "representName",
    "defaultStyle",
    "styleAliases"
  ];
  const YAML_NODE_KINDS = [
    "scalar",
    "sequence",
    "mapping"
  ];
  function compileStyleAliases(map2) {
    const result = {};
    if (map2 !== null) {
      Object.keys(map2).forEach(function(style) {
        map2[style].forEach(function(alias) {
          result[String(alias)] = style;
        });
      });
    }
    return result;
  }
  function Type2(tag, options) {
    options = options || {};
    Object.keys(options).forEach(function(name) {
      if (TYPE_CONSTRUCTOR_OPTIONS.indexOf(name) === -1) {
        throw new YAMLException2('Unknown option "' + name + '" is met in definition of "' + tag + '" YAML type.');
      }
    });
    this.options = options;
    this.tag = tag;
    this.kind = options["kind"] || null;
    this.resolve = options["resolve"] || function() {
      return true;
    };
    this.construct = options["construct"] || function(data) {
      return data;
    };
    this.instanceOf = options["instanceOf"] || null;
    this.predicate = options["predicate"] || null;
    this.represent = options["represent"] || null;
    this.representName = options["representName"] || null;
    this.defaultStyle = options["defaultStyle"] || null;
    this.multi = options["multi"] || false;
    this.styleAliases = compileStyleAliases(options["styleAliases"] || null);
    if (YAML_NODE_KINDS.indexOf(this.kind) === -1) {
      throw new YAMLException2('Unknown kind "' + this.kind + '" is specified for "' + tag + '" YAML type.');
    }
  }
  type = Type2;
  return type;
}
var schema;
var hasRequiredSchema;
function requireSchema() {
  if (hasRequiredSchema) return schema;
  hasRequiredSchema = 1;
  const YAMLException2 = requireException();
  const Type2 = requireType();
  function compileList(schema2, name) {
    const result = [];
    schema2[name].forEach(function(currentType) {
      let newIndex = result.length;
      result.forEach(function(previousType, previousIndex) {
        if (previousType.tag === currentType.tag && previousType.kind === currentType.kind && previousType.multi === currentType.multi) {
          newIndex = previousIndex;
        }
      });
      result[newIndex] = currentType;
    });
    return result;
  }
  function compileMap() {
    const result = {
      scalar: {},
      sequence: {},
      mapping: {},
      fallback: {},
      multi: {
        scalar: [],
        sequence: [],
        mapping: [],
        fallback: []
      }
    };
    function collectType(type2) {
      if (type2.multi) {
        result.multi[type2.kind].push(type2);
        result.multi["fallback"].push(type2);
      } else {
        result[type2.kind][type2.tag] = result["fallback"][type2.tag] = type2;
      }
    }
    for (let index = 0, length = arguments.length; index < length; index += 1) {
      arguments[index].forEach(collectType);
    }
    return result;
  }
  function Schema2(definition) {
    return this.extend(definition);
  }
  Schema2.prototype.extend = function extend(definition) {
    let implicit = [];
    let explicit = [];
    if (definition instanceof Type2) {
      explicit.push(definition);
    } else if (Array.isArray(definition)) {
      explicit = explicit.concat(definition);
    } else if (definition && (Array.isArray(definition.implicit) || Array.isArray(definition.explicit))) {
      if (definition.implicit) implicit = implicit.concat(definition.implicit);
      if (definition.explicit) explicit = explicit.concat(definition.explicit);
    } else {
      throw new YAMLException2("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })");
    }
    implicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
      if (type2.loadKind && type2.loadKind !== "scalar") {
        throw new YAMLException2("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.");
      }
      if (type2.multi) {
        throw new YAMLException2("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.");
      }
    });
    explicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
    });
    const result = Object.create(Schema2.prototype);
    result.implicit = (this.implicit || []).concat(implicit);
    result.explicit = (this.explicit || []).concat(explicit);
    result.compiledImplicit = compileList(result, "implicit");
    result.compiledExplicit = compileList(result, "explicit");
    result.compiledTypeMap = compileMap(result.compiledImplicit, result.compiledExplicit);
    return result;
  };
  schema = Schema2;
  return schema;
}
var str;
var hasRequiredStr;
function requireStr() {
  if (hasRequiredStr) return str;
  hasRequiredStr = 1;
  const Type2 = requireType();
  str = new Type2("tag:yaml.org,2002:str", {
    kind: "scalar",
    construct: function(data) {
      return data !== null ? data : "";
    }
  });
  return str;
}
var seq;
var hasRequiredSeq;
function requireSeq() {
  if (hasRequiredSeq) return seq;
  hasRequiredSeq = 1;
  const Type2 = requireType();
  seq = new Type2("tag:yaml.org,2002:seq", {
    kind: "sequence",
    construct: function(data) {
      return data !== null ? data : [];
    }
  });
  return seq;
}
var map;
var hasRequiredMap;
function requireMap() {
  if (hasRequiredMap) return map;
  hasRequiredMap = 1;
  const Type2 = requireType();
  map = new Type2("tag:yaml.org,2002:map", {
    kind: "mapping",
    construct: function(data) {
      return data !== null ? data : {};
    }
  });
  return map;
}
var failsafe;
var hasRequiredFailsafe;
function requireFailsafe() {
  if (hasRequiredFailsafe) return failsafe;
  hasRequiredFailsafe = 1;
  const Schema2 = requireSchema();
  failsafe = new Schema2({
    explicit: [
      requireStr(),
      requireSeq(),
      requireMap()
    ]
  });
  return failsafe;
}
var _null;
var hasRequired_null;
function require_null() {
  if (hasRequired_null) return _null;
  hasRequired_null = 1;
  const Type2 = requireType();
  function resolveYamlNull(data) {
    if (data === null) return true;
    const max = data.length;
    return max === 1 && data === "~" || max === 4 && (data === "null" || data === "Null" || data === "NULL");
  }
  function constructYamlNull() {
    return null;
  }
  function isNull(object) {
    return object === null;
  }
  _null = new Type2("tag:yaml.org,2002:null", {
    kind: "scalar",
    resolve: resolveYamlNull,
    construct: constructYamlNull,
    predicate: isNull,
    represent: {
      canonical: function() {
        return "~";
      },
      lowercase: function() {
        return "null";
      },
      uppercase: function() {
        return "NULL";
      },
      camelcase: function() {
        return "Null";
      },
      empty: function() {
        return "";
      }
    },
    defaultStyle: "lowercase"
  });
  return _null;
}
var bool;
var hasRequiredBool;
function requireBool() {
  if (hasRequiredBool) return bool;
  hasRequiredBool = 1;
  const Type2 = requireType();
  function resolveYamlBoolean(data) {
    if (data === null) return false;
    const max = data.length;
    return max === 4 && (data === "true" || data === "True" || data === "TRUE") || max === 5 && (data === "false" || data === "False" || data === "FALSE");
  }
  function constructYamlBoolean(data) {
    return data === "true" || data === "True" || data === "TRUE";
  }
  function isBoolean(object) {
    return Object.prototype.toString.call(object) === "[object Boolean]";
  }
  bool = new Type2("tag:yaml.org,2002:bool", {
    kind: "scalar",
    resolve: resolveYamlBoolean,
    construct: constructYamlBoolean,
    predicate: isBoolean,
    represent: {
      lowercase: function(object) {
        return object ? "true" : "false";
      },
      uppercase: function(object) {
        return object ? "TRUE" : "FALSE";
      },
      camelcase: function(object) {
        return object ? "True" : "False";
      }
    },
    defaultStyle: "lowercase"
  });
  return bool;
}
var int;
var hasRequiredInt;
function requireInt() {
  if (hasRequiredInt) return int;
  hasRequiredInt = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  function isHexCode(c) {
    return c >= 48 && c <= 57 || c >= 65 && c <= 70 || c >= 97 && c <= 102;
  }
  function isOctCode(c) {
    return c >= 48 && c <= 55;
  }
  function isDecCode(c) {
    return c >= 48 && c <= 57;
  }
  function resolveYamlInteger(data) {
    if (data === null) return false;
    const max = data.length;
    let index = 0;
    let hasDigits = false;
    if (!max) return false;
    let ch = data[index];
    if (ch === "-" || ch === "+") {
      ch = data[++index];
    }
    if (ch === "0") {
      if (index + 1 === max) return true;
      ch = data[++index];
      if (ch === "b") {
        index++;
        for (; index < max; index++) {
          ch = data[index];
          if (ch !== "0" && ch !== "1") return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "x") {
        index++;
        for (; index < max; index++) {
          if (!isHexCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "o") {
        index++;
        for (; index < max; index++) {
          if (!isOctCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
    }
    for (; index < max; index++) {
      if (!isDecCode(data.charCodeAt(index))) {
        return false;
      }
      hasDigits = true;
    }
    if (!hasDigits) return false;
    return isFinite(parseYamlInteger(data));
  }
  function parseYamlInteger(data) {
    let value = data;
    let sign = 1;
    let ch = value[0];
    if (ch === "-" || ch === "+") {
      if (ch === "-") sign = -1;
      value = value.slice(1);
      ch = value[0];
    }
    if (value === "0") return 0;
    if (ch === "0") {
      if (value[1] === "b") return sign * parseInt(value.slice(2), 2);
      if (value[1] === "x") return sign * parseInt(value.slice(2), 16);
      if (value[1] === "o") return sign * parseInt(value.slice(2), 8);
    }
    return sign * parseInt(value, 10);
  }
  function constructYamlInteger(data) {
    return parseYamlInteger(data);
  }
  function isInteger(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 === 0 && !common2.isNegativeZero(object));
  }
  int = new Type2("tag:yaml.org,2002:int", {
    kind: "scalar",
    resolve: resolveYamlInteger,
    construct: constructYamlInteger,
    predicate: isInteger,
    represent: {
      binary: function(obj) {
        return obj >= 0 ? "0b" + obj.toString(2) : "-0b" + obj.toString(2).slice(1);
      },
      octal: function(obj) {
        return obj >= 0 ? "0o" + obj.toString(8) : "-0o" + obj.toString(8).slice(1);
      },
      decimal: function(obj) {
        return obj.toString(10);
      },
      hexadecimal: function(obj) {
        return obj >= 0 ? "0x" + obj.toString(16).toUpperCase() : "-0x" + obj.toString(16).toUpperCase().slice(1);
      }
    },
    defaultStyle: "decimal",
    styleAliases: {
      binary: [2, "bin"],
      octal: [8, "oct"],
      decimal: [10, "dec"],
      hexadecimal: [16, "hex"]
    }
  });
  return int;
}
var float;
var hasRequiredFloat;
function requireFloat() {
  if (hasRequiredFloat) return float;
  hasRequiredFloat = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  const YAML_FLOAT_PATTERN = new RegExp(
    // 2.5e4, 2.5 and integers
    "^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  const YAML_FLOAT_SPECIAL_PATTERN = new RegExp(
    "^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  function resolveYamlFloat(data) {
    if (data === null) return false;
    if (!YAML_FLOAT_PATTERN.test(data)) {
      return false;
    }
    if (isFinite(parseFloat(data, 10))) {
      return true;
    }
    return YAML_FLOAT_SPECIAL_PATTERN.test(data);
  }
  function constructYamlFloat(data) {
    let value = data.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".indexOf(value[0]) >= 0) {
      value = value.slice(1);
    }
    if (value === ".inf") {
      return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    } else if (value === ".nan") {
      return NaN;
    }
    return sign * parseFloat(value, 10);
  }
  const SCIENTIFIC_WITHOUT_DOT = /^[-+]?[0-9]+e/;
  function representYamlFloat(object, style) {
    if (isNaN(object)) {
      switch (style) {
        case "lowercase":
          return ".nan";
        case "uppercase":
          return ".NAN";
        case "camelcase":
          return ".NaN";
      }
    } else if (Number.POSITIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return ".inf";
        case "uppercase":
          return ".INF";
        case "camelcase":
          return ".Inf";
      }
    } else if (Number.NEGATIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return "-.inf";
        case "uppercase":
          return "-.INF";
        case "camelcase":
          return "-.Inf";
      }
    } else if (common2.isNegativeZero(object)) {
      return "-0.0";
    }
    const res = object.toString(10);
    return SCIENTIFIC_WITHOUT_DOT.test(res) ? res.replace("e", ".e") : res;
  }
  function isFloat(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 !== 0 || common2.isNegativeZero(object));
  }
  float = new Type2("tag:yaml.org,2002:float", {
    kind: "scalar",
    resolve: resolveYamlFloat,
    construct: constructYamlFloat,
    predicate: isFloat,
    represent: representYamlFloat,
    defaultStyle: "lowercase"
  });
  return float;
}
var json;
var hasRequiredJson;
function requireJson() {
  if (hasRequiredJson) return json;
  hasRequiredJson = 1;
  json = requireFailsafe().extend({
    implicit: [
      require_null(),
      requireBool(),
      requireInt(),
      requireFloat()
    ]
  });
  return json;
}
var core;
var hasRequiredCore;
function requireCore() {
  if (hasRequiredCore) return core;
  hasRequiredCore = 1;
  core = requireJson();
  return core;
}
var timestamp;
var hasRequiredTimestamp;
function requireTimestamp() {
  if (hasRequiredTimestamp) return timestamp;
  hasRequiredTimestamp = 1;
  const Type2 = requireType();
  const YAML_DATE_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"
  );
  const YAML_TIMESTAMP_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$"
  );
  function resolveYamlTimestamp(data) {
    if (data === null) return false;
    if (YAML_DATE_REGEXP.exec(data) !== null) return true;
    if (YAML_TIMESTAMP_REGEXP.exec(data) !== null) return true;
    return false;
  }
  function constructYamlTimestamp(data) {
    let fraction = 0;
    let delta = null;
    let match = YAML_DATE_REGEXP.exec(data);
    if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(data);
    if (match === null) throw new Error("Date resolve error");
    const year = +match[1];
    const month = +match[2] - 1;
    const day = +match[3];
    if (!match[4]) {
      return new Date(Date.UTC(year, month, day));
    }
    const hour = +match[4];
    const minute = +match[5];
    const second = +match[6];
    if (match[7]) {
      fraction = match[7].slice(0, 3);
      while (fraction.length < 3) {
        fraction += "0";
      }
      fraction = +fraction;
    }
    if (match[9]) {
      const tzHour = +match[10];
      const tzMinute = +(match[11] || 0);
      delta = (tzHour * 60 + tzMinute) * 6e4;
      if (match[9] === "-") delta = -delta;
    }
    const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
    if (delta) date.setTime(date.getTime() - delta);
    return date;
  }
  function representYamlTimestamp(object) {
    return object.toISOString();
  }
  timestamp = new Type2("tag:yaml.org,2002:timestamp", {
    kind: "scalar",
    resolve: resolveYamlTimestamp,
    construct: constructYamlTimestamp,
    instanceOf: Date,
    represent: representYamlTimestamp
  });
  return timestamp;
}
var merge2;
var hasRequiredMerge;
function requireMerge() {
  if (hasRequiredMerge) return merge2;
  hasRequiredMerge = 1;
  const Type2 = requireType();
  function resolveYamlMerge(data) {
    return data === "<<" || data === null;
  }
  merge2 = new Type2("tag:yaml.org,2002:merge", {
    kind: "scalar",
    resolve: resolveYamlMerge
  });
  return merge2;
}
var binary;
var hasRequiredBinary;
function requireBinary() {
  if (hasRequiredBinary) return binary;
  hasRequiredBinary = 1;
  const Type2 = requireType();
  const BASE64_MAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";
  function resolveYamlBinary(data) {
    if (data === null) return false;
    let bitlen = 0;
    const max = data.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      const code2 = map2.indexOf(data.charAt(idx));
      if (code2 > 64) continue;
      if (code2 < 0) return false;
      bitlen += 6;
    }
    return bitlen % 8 === 0;
  }
  function constructYamlBinary(data) {
    const input = data.replace(/[\r\n=]/g, "");
    const max = input.length;
    const map2 = BASE64_MAP;
    let bits = 0;
    const result = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result.push(bits >> 16 & 255);
        result.push(bits >> 8 & 255);
        result.push(bits & 255);
      }
      bits = bits << 6 | map2.indexOf(input.charAt(idx));
    }
    const tailbits = max % 4 * 6;
    if (tailbits === 0) {
      result.push(bits >> 16 & 255);
      result.push(bits >> 8 & 255);
      result.push(bits & 255);
    } else if (tailbits === 18) {
      result.push(bits >> 10 & 255);
      result.push(bits >> 2 & 255);
    } else if (tailbits === 12) {
      result.push(bits >> 4 & 255);
    }
    return new Uint8Array(result);
  }
  function representYamlBinary(object) {
    let result = "";
    let bits = 0;
    const max = object.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result += map2[bits >> 18 & 63];
        result += map2[bits >> 12 & 63];
        result += map2[bits >> 6 & 63];
        result += map2[bits & 63];
      }
      bits = (bits << 8) + object[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result += map2[bits >> 18 & 63];
      result += map2[bits >> 12 & 63];
      result += map2[bits >> 6 & 63];
      result += map2[bits & 63];
    } else if (tail === 2) {
      result += map2[bits >> 10 & 63];
      result += map2[bits >> 4 & 63];
      result += map2[bits << 2 & 63];
      result += map2[64];
    } else if (tail === 1) {
      result += map2[bits >> 2 & 63];
      result += map2[bits << 4 & 63];
      result += map2[64];
      result += map2[64];
    }
    return result;
  }
  function isBinary(obj) {
    return Object.prototype.toString.call(obj) === "[object Uint8Array]";
  }
  binary = new Type2("tag:yaml.org,2002:binary", {
    kind: "scalar",
    resolve: resolveYamlBinary,
    construct: constructYamlBinary,
    predicate: isBinary,
    represent: representYamlBinary
  });
  return binary;
}
var omap;
var hasRequiredOmap;
function requireOmap() {
  if (hasRequiredOmap) return omap;
  hasRequiredOmap = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const _toString = Object.prototype.toString;
  function resolveYamlOmap(data) {
    if (data === null) return true;
    const objectKeys = {};
    const object = data;
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      let pairHasKey = false;
      if (_toString.call(pair) !== "[object Object]") return false;
      let pairKey;
      for (pairKey in pair) {
        if (_hasOwnProperty.call(pair, pairKey)) {
          if (!pairHasKey) pairHasKey = true;
          else return false;
        }
      }
      if (!pairHasKey) return false;
      if (_hasOwnProperty.call(objectKeys, pairKey)) return false;
      Object.defineProperty(objectKeys, pairKey, { value: true });
    }
    return true;
  }
  function constructYamlOmap(data) {
    return data !== null ? data : [];
  }
  omap = new Type2("tag:yaml.org,2002:omap", {
    kind: "sequence",
    resolve: resolveYamlOmap,
    construct: constructYamlOmap
  });
  return omap;
}
var pairs;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs;
  hasRequiredPairs = 1;
  const Type2 = requireType();
  const _toString = Object.prototype.toString;
  function resolveYamlPairs(data) {
    if (data === null) return true;
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      if (_toString.call(pair) !== "[object Object]") return false;
      const keys = Object.keys(pair);
      if (keys.length !== 1) return false;
      result[index] = [keys[0], pair[keys[0]]];
    }
    return true;
  }
  function constructYamlPairs(data) {
    if (data === null) return [];
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      const keys = Object.keys(pair);
      result[index] = [keys[0], pair[keys[0]]];
    }
    return result;
  }
  pairs = new Type2("tag:yaml.org,2002:pairs", {
    kind: "sequence",
    resolve: resolveYamlPairs,
    construct: constructYamlPairs
  });
  return pairs;
}
var set;
var hasRequiredSet;
function requireSet() {
  if (hasRequiredSet) return set;
  hasRequiredSet = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  function resolveYamlSet(data) {
    if (data === null) return true;
    const object = data;
    for (const key in object) {
      if (_hasOwnProperty.call(object, key)) {
        if (object[key] !== null) return false;
      }
    }
    return true;
  }
  function constructYamlSet(data) {
    return data !== null ? data : {};
  }
  set = new Type2("tag:yaml.org,2002:set", {
    kind: "mapping",
    resolve: resolveYamlSet,
    construct: constructYamlSet
  });
  return set;
}
var _default;
var hasRequired_default;
function require_default() {
  if (hasRequired_default) return _default;
  hasRequired_default = 1;
  _default = requireCore().extend({
    implicit: [
      requireTimestamp(),
      requireMerge()
    ],
    explicit: [
      requireBinary(),
      requireOmap(),
      requirePairs(),
      requireSet()
    ]
  });
  return _default;
}
var hasRequiredLoader;
function requireLoader() {
  if (hasRequiredLoader) return loader;
  hasRequiredLoader = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const makeSnippet = requireSnippet();
  const DEFAULT_SCHEMA2 = require_default();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CONTEXT_FLOW_IN = 1;
  const CONTEXT_FLOW_OUT = 2;
  const CONTEXT_BLOCK_IN = 3;
  const CONTEXT_BLOCK_OUT = 4;
  const CHOMPING_CLIP = 1;
  const CHOMPING_STRIP = 2;
  const CHOMPING_KEEP = 3;
  const MAX_SEQ_KEY_ITEMS = 20;
  const MAX_SEQ_KEY_LENGTH = 256;
  const PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
  const PATTERN_NON_ASCII_LINE_BREAKS = /[\x85\u2028\u2029]/;
  const PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
  const PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
  const PATTERN_TAG_URI = /^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;
  function _class(obj) {
    return Object.prototype.toString.call(obj);
  }
  function isEol(c) {
    return c === 10 || c === 13;
  }
  function isWhiteSpace(c) {
    return c === 9 || c === 32;
  }
  function isWsOrEol(c) {
    return c === 9 || c === 32 || c === 10 || c === 13;
  }
  function isFlowIndicator(c) {
    return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
  }
  function fromHexCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    const lc = c | 32;
    if (lc >= 97 && lc <= 102) {
      return lc - 97 + 10;
    }
    return -1;
  }
  function escapedHexLen(c) {
    if (c === 120) {
      return 2;
    }
    if (c === 117) {
      return 4;
    }
    if (c === 85) {
      return 8;
    }
    return 0;
  }
  function fromDecimalCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    return -1;
  }
  function simpleEscapeSequence(c) {
    switch (c) {
      case 48:
        return "\0";
      case 97:
        return "\x07";
      case 98:
        return "\b";
      case 116:
        return "	";
      case 9:
        return "	";
      case 110:
        return "\n";
      case 118:
        return "\v";
      case 102:
        return "\f";
      case 114:
        return "\r";
      case 101:
        return "\x1B";
      case 32:
        return " ";
      case 34:
        return '"';
      case 47:
        return "/";
      case 92:
        return "\\";
      case 78:
        return "\x85";
      case 95:
        return "\xA0";
      case 76:
        return "\u2028";
      case 80:
        return "\u2029";
      default:
        return "";
    }
  }
  function charFromCodepoint(c) {
    if (c <= 65535) {
      return String.fromCharCode(c);
    }
    return String.fromCharCode(
      (c - 65536 >> 10) + 55296,
      (c - 65536 & 1023) + 56320
    );
  }
  function setProperty(object, key, value) {
    if (key === "__proto__") {
      Object.defineProperty(object, key, {
        configurable: true,
        enumerable: true,
        writable: true,
        value
      });
    } else {
      object[key] = value;
    }
  }
  const simpleEscapeCheck = new Array(256);
  const simpleEscapeMap = new Array(256);
  for (let i = 0; i < 256; i++) {
    simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
    simpleEscapeMap[i] = simpleEscapeSequence(i);
  }
  function State(input, options) {
    this.input = input;
    this.filename = options["filename"] || null;
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.onWarning = options["onWarning"] || null;
    this.legacy = options["legacy"] || false;
    this.json = options["json"] || false;
    this.listener = options["listener"] || null;
    this.maxDepth = typeof options["maxDepth"] === "number" ? options["maxDepth"] : 100;
    this.maxTotalMergeKeys = typeof options["maxTotalMergeKeys"] === "number" ? options["maxTotalMergeKeys"] : 1e4;
    this.implicitTypes = this.schema.compiledImplicit;
    this.typeMap = this.schema.compiledTypeMap;
    this.length = input.length;
    this.position = 0;
    this.line = 0;
    this.lineStart = 0;
    this.lineIndent = 0;
    this.depth = 0;
    this.totalMergeKeys = 0;
    this.firstTabInLine = -1;
    this.documents = [];
    this.anchorMapTransactions = [];
  }
  function generateError(state, message) {
    const mark = {
      name: state.filename,
      buffer: state.input.slice(0, -1),
      // omit trailing \0
      position: state.position,
      line: state.line,
      column: state.position - state.lineStart
    };
    mark.snippet = makeSnippet(mark);
    return new YAMLException2(message, mark);
  }
  function throwError(state, message) {
    throw generateError(state, message);
  }
  function throwWarning(state, message) {
    if (state.onWarning) {
      state.onWarning.call(null, generateError(state, message));
    }
  }
  function storeAnchor(state, name, value) {
    const transactions = state.anchorMapTransactions;
    if (transactions.length !== 0) {
      const transaction = transactions[transactions.length - 1];
      if (!_hasOwnProperty.call(transaction, name)) {
        transaction[name] = {
          existed: _hasOwnProperty.call(state.anchorMap, name),
          value: state.anchorMap[name]
        };
      }
    }
    state.anchorMap[name] = value;
  }
  function beginAnchorTransaction(state) {
    state.anchorMapTransactions.push(/* @__PURE__ */ Object.create(null));
  }
  function commitAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const transactions = state.anchorMapTransactions;
    if (transactions.length === 0) return;
    const parent = transactions[transactions.length - 1];
    const names2 = Object.keys(transaction);
    for (let index = 0, length = names2.length; index < length; index += 1) {
      const name = names2[index];
      if (!_hasOwnProperty.call(parent, name)) {
        parent[name] = transaction[name];
      }
    }
  }
  function rollbackAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const names2 = Object.keys(transaction);
    for (let index = names2.length - 1; index >= 0; index -= 1) {
      const entry = transaction[names2[index]];
      if (entry.existed) {
        state.anchorMap[names2[index]] = entry.value;
      } else {
        delete state.anchorMap[names2[index]];
      }
    }
  }
  function snapshotState(state) {
    return {
      position: state.position,
      line: state.line,
      lineStart: state.lineStart,
      lineIndent: state.lineIndent,
      firstTabInLine: state.firstTabInLine,
      tag: state.tag,
      anchor: state.anchor,
      kind: state.kind,
      result: state.result
    };
  }
  function restoreState(state, snapshot) {
    state.position = snapshot.position;
    state.line = snapshot.line;
    state.lineStart = snapshot.lineStart;
    state.lineIndent = snapshot.lineIndent;
    state.firstTabInLine = snapshot.firstTabInLine;
    state.tag = snapshot.tag;
    state.anchor = snapshot.anchor;
    state.kind = snapshot.kind;
    state.result = snapshot.result;
  }
  const directiveHandlers = {
    YAML: function handleYamlDirective(state, name, args) {
      if (state.version !== null) {
        throwError(state, "duplication of %YAML directive");
      }
      if (args.length !== 1) {
        throwError(state, "YAML directive accepts exactly one argument");
      }
      const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
      if (match === null) {
        throwError(state, "ill-formed argument of the YAML directive");
      }
      const major = parseInt(match[1], 10);
      const minor = parseInt(match[2], 10);
      if (major !== 1) {
        throwError(state, "unacceptable YAML version of the document");
      }
      state.version = args[0];
      state.checkLineBreaks = minor < 2;
      if (minor !== 1 && minor !== 2) {
        throwWarning(state, "unsupported YAML version of the document");
      }
    },
    TAG: function handleTagDirective(state, name, args) {
      let prefix;
      if (args.length !== 2) {
        throwError(state, "TAG directive accepts exactly two arguments");
      }
      const handle = args[0];
      prefix = args[1];
      if (!PATTERN_TAG_HANDLE.test(handle)) {
        throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
      }
      if (_hasOwnProperty.call(state.tagMap, handle)) {
        throwError(state, 'there is a previously declared suffix for "' + handle + '" tag handle');
      }
      if (!PATTERN_TAG_URI.test(prefix)) {
        throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
      }
      try {
        prefix = decodeURIComponent(prefix);
      } catch (err) {
        throwError(state, "tag prefix is malformed: " + prefix);
      }
      state.tagMap[handle] = prefix;
    }
  };
  function captureSegment(state, start, end, checkJson) {
    if (start < end) {
      const _result = state.input.slice(start, end);
      if (checkJson) {
        for (let _position = 0, _length = _result.length; _position < _length; _position += 1) {
          const _character = _result.charCodeAt(_position);
          if (!(_character === 9 || _character >= 32 && _character <= 1114111)) {
            throwError(state, "expected valid JSON character");
          }
        }
      } else if (PATTERN_NON_PRINTABLE.test(_result)) {
        throwError(state, "the stream contains non-printable characters");
      }
      state.result += _result;
    }
  }
  function chargeMergeWork(state) {
    state.totalMergeKeys++;
    if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) {
      throwError(state, "merge keys exceeded maxTotalMergeKeys (" + state.maxTotalMergeKeys + ")");
    }
  }
  function mergeMappings(state, destination, source, overridableKeys) {
    if (!common2.isObject(source)) {
      throwError(state, "cannot merge mappings; the provided source object is unacceptable");
    }
    chargeMergeWork(state);
    const sourceKeys = Object.keys(source);
    for (let index = 0, quantity = sourceKeys.length; index < quantity; index += 1) {
      const key = sourceKeys[index];
      chargeMergeWork(state);
      if (!_hasOwnProperty.call(destination, key)) {
        setProperty(destination, key, source[key]);
        overridableKeys[key] = true;
      }
    }
  }
  function normalizeKey(key) {
    if (Array.isArray(key)) {
      let result = "";
      for (let index = 0; index < key.length; index++) {
        if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
        let item = key[index];
        if (Array.isArray(item)) return null;
        if (index > 0) result += ",";
        const remaining = MAX_SEQ_KEY_LENGTH - result.length;
        if (item === null || item === void 0) {
          item = "";
        } else if (typeof item === "object") {
          const cls = _class(item);
          if (cls === "[object Object]") item = "[object Object]";
          else if (cls === "[object Uint8Array]") item = "[Binary]";
        }
        const part = String(item);
        if (part.length > remaining) return result + part.slice(0, remaining) + "...";
        result += part;
      }
      return result;
    }
    if (typeof key === "object" && key !== null) {
      const cls = _class(key);
      if (cls === "[object Object]") return "[object Object]";
      if (cls === "[object Uint8Array]") return null;
    }
    return String(key);
  }
  function storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, startLine, startLineStart, startPos) {
    const normalizedKey = normalizeKey(keyNode);
    if (normalizedKey === null) {
      throwError(state, Array.isArray(keyNode) ? "nested arrays are not supported inside keys" : "binary keys are not supported");
    }
    keyNode = normalizedKey;
    if (_result === null) {
      _result = {};
    }
    if (keyTag === "tag:yaml.org,2002:merge") {
      if (Array.isArray(valueNode)) {
        if (valueNode.length > 100) {
          throwError(state, "abnormal merge sequence size");
        }
        for (let index = 0, quantity = valueNode.length; index < quantity; index += 1) {
          mergeMappings(state, _result, valueNode[index], overridableKeys);
        }
      } else {
        mergeMappings(state, _result, valueNode, overridableKeys);
      }
    } else {
      if (!state.json && !_hasOwnProperty.call(overridableKeys, keyNode) && _hasOwnProperty.call(_result, keyNode)) {
        state.line = startLine || state.line;
        state.lineStart = startLineStart || state.lineStart;
        state.position = startPos || state.position;
        throwError(state, "duplicated mapping key");
      }
      setProperty(_result, keyNode, valueNode);
      delete overridableKeys[keyNode];
    }
    return _result;
  }
  function readLineBreak(state) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 10) {
      state.position++;
    } else if (ch === 13) {
      state.position++;
      if (state.input.charCodeAt(state.position) === 10) {
        state.position++;
      }
    } else {
      throwError(state, "a line break is expected");
    }
    state.line += 1;
    state.lineStart = state.position;
    state.firstTabInLine = -1;
  }
  function skipSeparationSpace(state, allowComments, checkIndent) {
    let lineBreaks = 0;
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      while (isWhiteSpace(ch)) {
        if (ch === 9 && state.firstTabInLine === -1) {
          state.firstTabInLine = state.position;
        }
        ch = state.input.charCodeAt(++state.position);
      }
      if (allowComments && ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (ch !== 10 && ch !== 13 && ch !== 0);
      }
      if (isEol(ch)) {
        readLineBreak(state);
        ch = state.input.charCodeAt(state.position);
        lineBreaks++;
        state.lineIndent = 0;
        while (ch === 32) {
          state.lineIndent++;
          ch = state.input.charCodeAt(++state.position);
        }
      } else {
        break;
      }
    }
    if (checkIndent !== -1 && lineBreaks !== 0 && state.lineIndent < checkIndent) {
      throwWarning(state, "deficient indentation");
    }
    return lineBreaks;
  }
  function testDocumentSeparator(state) {
    let _position = state.position;
    let ch = state.input.charCodeAt(_position);
    if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(_position + 1) && ch === state.input.charCodeAt(_position + 2)) {
      _position += 3;
      ch = state.input.charCodeAt(_position);
      if (ch === 0 || isWsOrEol(ch)) {
        return true;
      }
    }
    return false;
  }
  function writeFoldedLines(state, count2) {
    if (count2 === 1) {
      state.result += " ";
    } else if (count2 > 1) {
      state.result += common2.repeat("\n", count2 - 1);
    }
  }
  function readPlainScalar(state, nodeIndent, withinFlowCollection) {
    let captureStart;
    let captureEnd;
    let hasPendingContent;
    let _line;
    let _lineStart;
    let _lineIndent;
    const _kind = state.kind;
    const _result = state.result;
    let ch = state.input.charCodeAt(state.position);
    if (isWsOrEol(ch) || isFlowIndicator(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96) {
      return false;
    }
    if (ch === 63 || ch === 45) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
        return false;
      }
    }
    state.kind = "scalar";
    state.result = "";
    captureStart = captureEnd = state.position;
    hasPendingContent = false;
    while (ch !== 0) {
      if (ch === 58) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
          break;
        }
      } else if (ch === 35) {
        const preceding = state.input.charCodeAt(state.position - 1);
        if (isWsOrEol(preceding)) {
          break;
        }
      } else if (state.position === state.lineStart && testDocumentSeparator(state) || withinFlowCollection && isFlowIndicator(ch)) {
        break;
      } else if (isEol(ch)) {
        _line = state.line;
        _lineStart = state.lineStart;
        _lineIndent = state.lineIndent;
        skipSeparationSpace(state, false, -1);
        if (state.lineIndent >= nodeIndent) {
          hasPendingContent = true;
          ch = state.input.charCodeAt(state.position);
          continue;
        } else {
          state.position = captureEnd;
          state.line = _line;
          state.lineStart = _lineStart;
          state.lineIndent = _lineIndent;
          break;
        }
      }
      if (hasPendingContent) {
        captureSegment(state, captureStart, captureEnd, false);
        writeFoldedLines(state, state.line - _line);
        captureStart = captureEnd = state.position;
        hasPendingContent = false;
      }
      if (!isWhiteSpace(ch)) {
        captureEnd = state.position + 1;
      }
      ch = state.input.charCodeAt(++state.position);
    }
    captureSegment(state, captureStart, captureEnd, false);
    if (state.result) {
      return true;
    }
    state.kind = _kind;
    state.result = _result;
    return false;
  }
  function readSingleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 39) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 39) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (ch === 39) {
          captureStart = state.position;
          state.position++;
          captureEnd = state.position;
        } else {
          return true;
        }
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a single quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a single quoted scalar");
  }
  function readDoubleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 34) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 34) {
        captureSegment(state, captureStart, state.position, true);
        state.position++;
        return true;
      } else if (ch === 92) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (isEol(ch)) {
          skipSeparationSpace(state, false, nodeIndent);
        } else if (ch < 256 && simpleEscapeCheck[ch]) {
          state.result += simpleEscapeMap[ch];
          state.position++;
        } else if ((tmp = escapedHexLen(ch)) > 0) {
          let hexLength = tmp;
          let hexResult = 0;
          for (; hexLength > 0; hexLength--) {
            ch = state.input.charCodeAt(++state.position);
            if ((tmp = fromHexCode(ch)) >= 0) {
              hexResult = (hexResult << 4) + tmp;
            } else {
              throwError(state, "expected hexadecimal character");
            }
          }
          state.result += charFromCodepoint(hexResult);
          state.position++;
        } else {
          throwError(state, "unknown escape sequence");
        }
        captureStart = captureEnd = state.position;
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a double quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a double quoted scalar");
  }
  function readFlowCollection(state, nodeIndent) {
    let readNext = true;
    let _line;
    let _lineStart;
    let _pos;
    const _tag = state.tag;
    let _result;
    const _anchor = state.anchor;
    let terminator;
    let isPair;
    let isExplicitPair;
    let isMapping;
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyNode;
    let keyTag;
    let valueNode;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 91) {
      terminator = 93;
      isMapping = false;
      _result = [];
    } else if (ch === 123) {
      terminator = 125;
      isMapping = true;
      _result = {};
    } else {
      return false;
    }
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    ch = state.input.charCodeAt(++state.position);
    while (ch !== 0) {
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === terminator) {
        state.position++;
        state.tag = _tag;
        state.anchor = _anchor;
        state.kind = isMapping ? "mapping" : "sequence";
        state.result = _result;
        return true;
      } else if (!readNext) {
        throwError(state, "missed comma between flow collection entries");
      } else if (ch === 44) {
        throwError(state, "expected the node content, but found ','");
      }
      keyTag = keyNode = valueNode = null;
      isPair = isExplicitPair = false;
      if (ch === 63) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following)) {
          isPair = isExplicitPair = true;
          state.position++;
          skipSeparationSpace(state, true, nodeIndent);
        }
      }
      _line = state.line;
      _lineStart = state.lineStart;
      _pos = state.position;
      composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
      keyTag = state.tag;
      keyNode = state.result;
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if ((isExplicitPair || state.line === _line) && ch === 58) {
        isPair = true;
        ch = state.input.charCodeAt(++state.position);
        skipSeparationSpace(state, true, nodeIndent);
        composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
        valueNode = state.result;
      }
      if (isMapping) {
        storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos);
      } else if (isPair) {
        _result.push(storeMappingPair(state, null, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos));
      } else {
        _result.push(keyNode);
      }
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === 44) {
        readNext = true;
        ch = state.input.charCodeAt(++state.position);
      } else {
        readNext = false;
      }
    }
    throwError(state, "unexpected end of the stream within a flow collection");
  }
  function readBlockScalar(state, nodeIndent) {
    let folding;
    let chomping = CHOMPING_CLIP;
    let didReadContent = false;
    let detectedIndent = false;
    let textIndent = nodeIndent;
    let emptyLines = 0;
    let atMoreIndented = false;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 124) {
      folding = false;
    } else if (ch === 62) {
      folding = true;
    } else {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    while (ch !== 0) {
      ch = state.input.charCodeAt(++state.position);
      if (ch === 43 || ch === 45) {
        if (CHOMPING_CLIP === chomping) {
          chomping = ch === 43 ? CHOMPING_KEEP : CHOMPING_STRIP;
        } else {
          throwError(state, "repeat of a chomping mode identifier");
        }
      } else if ((tmp = fromDecimalCode(ch)) >= 0) {
        if (tmp === 0) {
          throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
        } else if (!detectedIndent) {
          textIndent = nodeIndent + tmp - 1;
          detectedIndent = true;
        } else {
          throwError(state, "repeat of an indentation width identifier");
        }
      } else {
        break;
      }
    }
    if (isWhiteSpace(ch)) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (isWhiteSpace(ch));
      if (ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (!isEol(ch) && ch !== 0);
      }
    }
    while (ch !== 0) {
      readLineBreak(state);
      state.lineIndent = 0;
      ch = state.input.charCodeAt(state.position);
      while ((!detectedIndent || state.lineIndent < textIndent) && ch === 32) {
        state.lineIndent++;
        ch = state.input.charCodeAt(++state.position);
      }
      if (!detectedIndent && state.lineIndent > textIndent) {
        textIndent = state.lineIndent;
      }
      if (isEol(ch)) {
        emptyLines++;
        continue;
      }
      if (!detectedIndent && textIndent === 0) {
        throwError(state, "missing indentation for block scalar");
      }
      if (state.lineIndent < textIndent) {
        if (chomping === CHOMPING_KEEP) {
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (chomping === CHOMPING_CLIP) {
          if (didReadContent) {
            state.result += "\n";
          }
        }
        break;
      }
      if (folding) {
        if (isWhiteSpace(ch)) {
          atMoreIndented = true;
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (atMoreIndented) {
          atMoreIndented = false;
          state.result += common2.repeat("\n", emptyLines + 1);
        } else if (emptyLines === 0) {
          if (didReadContent) {
            state.result += " ";
          }
        } else {
          state.result += common2.repeat("\n", emptyLines);
        }
      } else {
        state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
      }
      didReadContent = true;
      detectedIndent = true;
      emptyLines = 0;
      const captureStart = state.position;
      while (!isEol(ch) && ch !== 0) {
        ch = state.input.charCodeAt(++state.position);
      }
      captureSegment(state, captureStart, state.position, false);
    }
    return true;
  }
  function readBlockSequence(state, nodeIndent) {
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = [];
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (ch !== 45) {
        break;
      }
      const following = state.input.charCodeAt(state.position + 1);
      if (!isWsOrEol(following)) {
        break;
      }
      detected = true;
      state.position++;
      if (skipSeparationSpace(state, true, -1)) {
        if (state.lineIndent <= nodeIndent) {
          _result.push(null);
          ch = state.input.charCodeAt(state.position);
          continue;
        }
      }
      const _line = state.line;
      composeNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
      _result.push(state.result);
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a sequence entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "sequence";
      state.result = _result;
      return true;
    }
    return false;
  }
  function readBlockMapping(state, nodeIndent, flowIndent) {
    let allowCompact;
    let _keyLine;
    let _keyLineStart;
    let _keyPos;
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = {};
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyTag = null;
    let keyNode = null;
    let valueNode = null;
    let atExplicitKey = false;
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (!atExplicitKey && state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      const following = state.input.charCodeAt(state.position + 1);
      const _line = state.line;
      if ((ch === 63 || ch === 58) && isWsOrEol(following)) {
        if (ch === 63) {
          if (atExplicitKey) {
            storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
            keyTag = keyNode = valueNode = null;
          }
          detected = true;
          atExplicitKey = true;
          allowCompact = true;
        } else if (atExplicitKey) {
          atExplicitKey = false;
          allowCompact = true;
        } else {
          throwError(state, "incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line");
        }
        state.position += 1;
        ch = following;
      } else {
        _keyLine = state.line;
        _keyLineStart = state.lineStart;
        _keyPos = state.position;
        if (!composeNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) {
          break;
        }
        if (state.line === _line) {
          ch = state.input.charCodeAt(state.position);
          while (isWhiteSpace(ch)) {
            ch = state.input.charCodeAt(++state.position);
          }
          if (ch === 58) {
            ch = state.input.charCodeAt(++state.position);
            if (!isWsOrEol(ch)) {
              throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
            }
            if (atExplicitKey) {
              storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
              keyTag = keyNode = valueNode = null;
            }
            detected = true;
            atExplicitKey = false;
            allowCompact = false;
            keyTag = state.tag;
            keyNode = state.result;
          } else if (detected) {
            throwError(state, "can not read an implicit mapping pair; a colon is missed");
          } else {
            state.tag = _tag;
            state.anchor = _anchor;
            return true;
          }
        } else if (detected) {
          throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
        } else {
          state.tag = _tag;
          state.anchor = _anchor;
          return true;
        }
      }
      if (state.line === _line || state.lineIndent > nodeIndent) {
        if (atExplicitKey) {
          _keyLine = state.line;
          _keyLineStart = state.lineStart;
          _keyPos = state.position;
        }
        if (composeNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, allowCompact)) {
          if (atExplicitKey) {
            keyNode = state.result;
          } else {
            valueNode = state.result;
          }
        }
        if (!atExplicitKey) {
          storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _keyLine, _keyLineStart, _keyPos);
          keyTag = keyNode = valueNode = null;
        }
        skipSeparationSpace(state, true, -1);
        ch = state.input.charCodeAt(state.position);
      }
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a mapping entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (atExplicitKey) {
      storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "mapping";
      state.result = _result;
    }
    return detected;
  }
  function readTagProperty(state) {
    let isVerbatim = false;
    let isNamed = false;
    let tagHandle;
    let tagName;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 33) return false;
    if (state.tag !== null) {
      throwError(state, "duplication of a tag property");
    }
    ch = state.input.charCodeAt(++state.position);
    if (ch === 60) {
      isVerbatim = true;
      ch = state.input.charCodeAt(++state.position);
    } else if (ch === 33) {
      isNamed = true;
      tagHandle = "!!";
      ch = state.input.charCodeAt(++state.position);
    } else {
      tagHandle = "!";
    }
    let _position = state.position;
    if (isVerbatim) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (ch !== 0 && ch !== 62);
      if (state.position < state.length) {
        tagName = state.input.slice(_position, state.position);
        ch = state.input.charCodeAt(++state.position);
      } else {
        throwError(state, "unexpected end of the stream within a verbatim tag");
      }
    } else {
      while (ch !== 0 && !isWsOrEol(ch)) {
        if (ch === 33) {
          if (!isNamed) {
            tagHandle = state.input.slice(_position - 1, state.position + 1);
            if (!PATTERN_TAG_HANDLE.test(tagHandle)) {
              throwError(state, "named tag handle cannot contain such characters");
            }
            isNamed = true;
            _position = state.position + 1;
          } else {
            throwError(state, "tag suffix cannot contain exclamation marks");
          }
        }
        ch = state.input.charCodeAt(++state.position);
      }
      tagName = state.input.slice(_position, state.position);
      if (PATTERN_FLOW_INDICATORS.test(tagName)) {
        throwError(state, "tag suffix cannot contain flow indicator characters");
      }
    }
    if (tagName && !PATTERN_TAG_URI.test(tagName)) {
      throwError(state, "tag name cannot contain such characters: " + tagName);
    }
    try {
      tagName = decodeURIComponent(tagName);
    } catch (err) {
      throwError(state, "tag name is malformed: " + tagName);
    }
    if (isVerbatim) {
      state.tag = tagName;
    } else if (_hasOwnProperty.call(state.tagMap, tagHandle)) {
      state.tag = state.tagMap[tagHandle] + tagName;
    } else if (tagHandle === "!") {
      state.tag = "!" + tagName;
    } else if (tagHandle === "!!") {
      state.tag = "tag:yaml.org,2002:" + tagName;
    } else {
      throwError(state, 'undeclared tag handle "' + tagHandle + '"');
    }
    return true;
  }
  function readAnchorProperty(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 38) return false;
    if (state.anchor !== null) {
      throwError(state, "duplication of an anchor property");
    }
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an anchor node must contain at least one character");
    }
    state.anchor = state.input.slice(_position, state.position);
    return true;
  }
  function readAlias(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 42) return false;
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an alias node must contain at least one character");
    }
    const alias = state.input.slice(_position, state.position);
    if (!_hasOwnProperty.call(state.anchorMap, alias)) {
      throwError(state, 'unidentified alias "' + alias + '"');
    }
    state.result = state.anchorMap[alias];
    skipSeparationSpace(state, true, -1);
    return true;
  }
  function tryReadBlockMappingFromProperty(state, propertyStart, nodeIndent, flowIndent) {
    const fallbackState = snapshotState(state);
    beginAnchorTransaction(state);
    restoreState(state, propertyStart);
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    if (readBlockMapping(state, nodeIndent, flowIndent) && state.kind === "mapping") {
      commitAnchorTransaction(state);
      return true;
    }
    rollbackAnchorTransaction(state);
    restoreState(state, fallbackState);
    return false;
  }
  function composeNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
    let allowBlockScalars;
    let allowBlockCollections;
    let indentStatus = 1;
    let atNewLine = false;
    let hasContent = false;
    let propertyStart = null;
    let type2;
    let flowIndent;
    let blockIndent;
    if (state.depth >= state.maxDepth) {
      throwError(state, "nesting exceeded maxDepth (" + state.maxDepth + ")");
    }
    state.depth += 1;
    if (state.listener !== null) {
      state.listener("open", state);
    }
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    const allowBlockStyles = allowBlockScalars = allowBlockCollections = CONTEXT_BLOCK_OUT === nodeContext || CONTEXT_BLOCK_IN === nodeContext;
    if (allowToSeek) {
      if (skipSeparationSpace(state, true, -1)) {
        atNewLine = true;
        if (state.lineIndent > parentIndent) {
          indentStatus = 1;
        } else if (state.lineIndent === parentIndent) {
          indentStatus = 0;
        } else if (state.lineIndent < parentIndent) {
          indentStatus = -1;
        }
      }
    }
    if (indentStatus === 1) {
      while (true) {
        const ch = state.input.charCodeAt(state.position);
        const propertyState = snapshotState(state);
        if (atNewLine && (ch === 33 && state.tag !== null || ch === 38 && state.anchor !== null)) {
          break;
        }
        if (!readTagProperty(state) && !readAnchorProperty(state)) {
          break;
        }
        if (propertyStart === null) {
          propertyStart = propertyState;
        }
        if (skipSeparationSpace(state, true, -1)) {
          atNewLine = true;
          allowBlockCollections = allowBlockStyles;
          if (state.lineIndent > parentIndent) {
            indentStatus = 1;
          } else if (state.lineIndent === parentIndent) {
            indentStatus = 0;
          } else if (state.lineIndent < parentIndent) {
            indentStatus = -1;
          }
        } else {
          allowBlockCollections = false;
        }
      }
    }
    if (allowBlockCollections) {
      allowBlockCollections = atNewLine || allowCompact;
    }
    if (indentStatus === 1 || CONTEXT_BLOCK_OUT === nodeContext) {
      if (CONTEXT_FLOW_IN === nodeContext || CONTEXT_FLOW_OUT === nodeContext) {
        flowIndent = parentIndent;
      } else {
        flowIndent = parentIndent + 1;
      }
      blockIndent = state.position - state.lineStart;
      if (indentStatus === 1) {
        if (allowBlockCollections && (readBlockSequence(state, blockIndent) || readBlockMapping(state, blockIndent, flowIndent)) || readFlowCollection(state, flowIndent)) {
          hasContent = true;
        } else {
          const ch = state.input.charCodeAt(state.position);
          if (propertyStart !== null && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62 && tryReadBlockMappingFromProperty(
            state,
            propertyStart,
            propertyStart.position - propertyStart.lineStart,
            flowIndent
          )) {
            hasContent = true;
          } else if (allowBlockScalars && readBlockScalar(state, flowIndent) || readSingleQuotedScalar(state, flowIndent) || readDoubleQuotedScalar(state, flowIndent)) {
            hasContent = true;
          } else if (readAlias(state)) {
            hasContent = true;
            if (state.tag !== null || state.anchor !== null) {
              throwError(state, "alias node should not have any properties");
            }
          } else if (readPlainScalar(state, flowIndent, CONTEXT_FLOW_IN === nodeContext)) {
            hasContent = true;
            if (state.tag === null) {
              state.tag = "?";
            }
          }
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
        }
      } else if (indentStatus === 0) {
        hasContent = allowBlockCollections && readBlockSequence(state, blockIndent);
      }
    }
    if (state.tag === null) {
      if (state.anchor !== null) {
        storeAnchor(state, state.anchor, state.result);
      }
    } else if (state.tag === "?") {
      if (state.result !== null && state.kind !== "scalar") {
        throwError(state, 'unacceptable node kind for !<?> tag; it should be "scalar", not "' + state.kind + '"');
      }
      for (let typeIndex = 0, typeQuantity = state.implicitTypes.length; typeIndex < typeQuantity; typeIndex += 1) {
        type2 = state.implicitTypes[typeIndex];
        if (type2.resolve(state.result)) {
          state.result = type2.construct(state.result);
          state.tag = type2.tag;
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
          break;
        }
      }
    } else if (state.tag !== "!") {
      if (_hasOwnProperty.call(state.typeMap[state.kind || "fallback"], state.tag)) {
        type2 = state.typeMap[state.kind || "fallback"][state.tag];
      } else {
        type2 = null;
        const typeList = state.typeMap.multi[state.kind || "fallback"];
        for (let typeIndex = 0, typeQuantity = typeList.length; typeIndex < typeQuantity; typeIndex += 1) {
          if (state.tag.slice(0, typeList[typeIndex].tag.length) === typeList[typeIndex].tag) {
            type2 = typeList[typeIndex];
            break;
          }
        }
      }
      if (!type2) {
        throwError(state, "unknown tag !<" + state.tag + ">");
      }
      if (state.result !== null && type2.kind !== state.kind) {
        throwError(state, "unacceptable node kind for !<" + state.tag + '> tag; it should be "' + type2.kind + '", not "' + state.kind + '"');
      }
      if (!type2.resolve(state.result, state.tag)) {
        throwError(state, "cannot resolve a node with !<" + state.tag + "> explicit tag");
      } else {
        state.result = type2.construct(state.result, state.tag);
        if (state.anchor !== null) {
          storeAnchor(state, state.anchor, state.result);
        }
      }
    }
    if (state.listener !== null) {
      state.listener("close", state);
    }
    state.depth -= 1;
    return state.tag !== null || state.anchor !== null || hasContent;
  }
  function readDocument(state) {
    const documentStart = state.position;
    let hasDirectives = false;
    let ch;
    state.version = null;
    state.checkLineBreaks = state.legacy;
    state.tagMap = /* @__PURE__ */ Object.create(null);
    state.anchorMap = /* @__PURE__ */ Object.create(null);
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if (state.lineIndent > 0 || ch !== 37) {
        break;
      }
      hasDirectives = true;
      ch = state.input.charCodeAt(++state.position);
      let _position = state.position;
      while (ch !== 0 && !isWsOrEol(ch)) {
        ch = state.input.charCodeAt(++state.position);
      }
      const directiveName = state.input.slice(_position, state.position);
      const directiveArgs = [];
      if (directiveName.length < 1) {
        throwError(state, "directive name must not be less than one character in length");
      }
      while (ch !== 0) {
        while (isWhiteSpace(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        if (ch === 35) {
          do {
            ch = state.input.charCodeAt(++state.position);
          } while (ch !== 0 && !isEol(ch));
          break;
        }
        if (isEol(ch)) break;
        _position = state.position;
        while (ch !== 0 && !isWsOrEol(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        directiveArgs.push(state.input.slice(_position, state.position));
      }
      if (ch !== 0) readLineBreak(state);
      if (_hasOwnProperty.call(directiveHandlers, directiveName)) {
        directiveHandlers[directiveName](state, directiveName, directiveArgs);
      } else {
        throwWarning(state, 'unknown document directive "' + directiveName + '"');
      }
    }
    skipSeparationSpace(state, true, -1);
    if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45) {
      state.position += 3;
      skipSeparationSpace(state, true, -1);
    } else if (hasDirectives) {
      throwError(state, "directives end mark is expected");
    }
    composeNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, true);
    skipSeparationSpace(state, true, -1);
    if (state.checkLineBreaks && PATTERN_NON_ASCII_LINE_BREAKS.test(state.input.slice(documentStart, state.position))) {
      throwWarning(state, "non-ASCII line breaks are interpreted as content");
    }
    state.documents.push(state.result);
    if (state.position === state.lineStart && testDocumentSeparator(state)) {
      if (state.input.charCodeAt(state.position) === 46) {
        state.position += 3;
        skipSeparationSpace(state, true, -1);
      }
      return;
    }
    if (state.position < state.length - 1) {
      throwError(state, "end of the stream or a document separator is expected");
    }
  }
  function loadDocuments(input, options) {
    input = String(input);
    options = options || {};
    if (input.length !== 0) {
      if (input.charCodeAt(input.length - 1) !== 10 && input.charCodeAt(input.length - 1) !== 13) {
        input += "\n";
      }
      if (input.charCodeAt(0) === 65279) {
        input = input.slice(1);
      }
    }
    const state = new State(input, options);
    const nullpos = input.indexOf("\0");
    if (nullpos !== -1) {
      state.position = nullpos;
      throwError(state, "null byte is not allowed in input");
    }
    state.input += "\0";
    while (state.input.charCodeAt(state.position) === 32) {
      state.lineIndent += 1;
      state.position += 1;
    }
    while (state.position < state.length - 1) {
      readDocument(state);
    }
    return state.documents;
  }
  function loadAll2(input, iterator, options) {
    if (iterator !== null && typeof iterator === "object" && typeof options === "undefined") {
      options = iterator;
      iterator = null;
    }
    const documents = loadDocuments(input, options);
    if (typeof iterator !== "function") {
      return documents;
    }
    for (let index = 0, length = documents.length; index < length; index += 1) {
      iterator(documents[index]);
    }
  }
  function load2(input, options) {
    const documents = loadDocuments(input, options);
    if (documents.length === 0) {
      return void 0;
    } else if (documents.length === 1) {
      return documents[0];
    }
    throw new YAMLException2("expected a single document in the stream, but found more");
  }
  loader.loadAll = loadAll2;
  loader.load = load2;
  return loader;
}
var dumper = {};
var hasRequiredDumper;
function requireDumper() {
  if (hasRequiredDumper) return dumper;
  hasRequiredDumper = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const DEFAULT_SCHEMA2 = require_default();
  const _toString = Object.prototype.toString;
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CHAR_BOM = 65279;
  const CHAR_TAB = 9;
  const CHAR_LINE_FEED = 10;
  const CHAR_CARRIAGE_RETURN = 13;
  const CHAR_SPACE = 32;
  const CHAR_EXCLAMATION = 33;
  const CHAR_DOUBLE_QUOTE = 34;
  const CHAR_SHARP = 35;
  const CHAR_PERCENT = 37;
  const CHAR_AMPERSAND = 38;
  const CHAR_SINGLE_QUOTE = 39;
  const CHAR_ASTERISK = 42;
  const CHAR_COMMA = 44;
  const CHAR_MINUS = 45;
  const CHAR_COLON = 58;
  const CHAR_EQUALS = 61;
  const CHAR_GREATER_THAN = 62;
  const CHAR_QUESTION = 63;
  const CHAR_COMMERCIAL_AT = 64;
  const CHAR_LEFT_SQUARE_BRACKET = 91;
  const CHAR_RIGHT_SQUARE_BRACKET = 93;
  const CHAR_GRAVE_ACCENT = 96;
  const CHAR_LEFT_CURLY_BRACKET = 123;
  const CHAR_VERTICAL_LINE = 124;
  const CHAR_RIGHT_CURLY_BRACKET = 125;
  const ESCAPE_SEQUENCES = {};
  ESCAPE_SEQUENCES[0] = "\\0";
  ESCAPE_SEQUENCES[7] = "\\a";
  ESCAPE_SEQUENCES[8] = "\\b";
  ESCAPE_SEQUENCES[9] = "\\t";
  ESCAPE_SEQUENCES[10] = "\\n";
  ESCAPE_SEQUENCES[11] = "\\v";
  ESCAPE_SEQUENCES[12] = "\\f";
  ESCAPE_SEQUENCES[13] = "\\r";
  ESCAPE_SEQUENCES[27] = "\\e";
  ESCAPE_SEQUENCES[34] = '\\"';
  ESCAPE_SEQUENCES[92] = "\\\\";
  ESCAPE_SEQUENCES[133] = "\\N";
  ESCAPE_SEQUENCES[160] = "\\_";
  ESCAPE_SEQUENCES[8232] = "\\L";
  ESCAPE_SEQUENCES[8233] = "\\P";
  const DEPRECATED_BOOLEANS_SYNTAX = [
    "y",
    "Y",
    "yes",
    "Yes",
    "YES",
    "on",
    "On",
    "ON",
    "n",
    "N",
    "no",
    "No",
    "NO",
    "off",
    "Off",
    "OFF"
  ];
  const DEPRECATED_BASE60_SYNTAX = /^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/;
  function compileStyleMap(schema2, map2) {
    if (map2 === null) return {};
    const result = {};
    const keys = Object.keys(map2);
    for (let index = 0, length = keys.length; index < length; index += 1) {
      let tag = keys[index];
      let style = String(map2[tag]);
      if (tag.slice(0, 2) === "!!") {
        tag = "tag:yaml.org,2002:" + tag.slice(2);
      }
      const type2 = schema2.compiledTypeMap["fallback"][tag];
      if (type2 && _hasOwnProperty.call(type2.styleAliases, style)) {
        style = type2.styleAliases[style];
      }
      result[tag] = style;
    }
    return result;
  }
  function encodeHex(character) {
    let handle;
    let length;
    const string = character.toString(16).toUpperCase();
    if (character <= 255) {
      handle = "x";
      length = 2;
    } else if (character <= 65535) {
      handle = "u";
      length = 4;
    } else if (character <= 4294967295) {
      handle = "U";
      length = 8;
    } else {
      throw new YAMLException2("code point within a string may not be greater than 0xFFFFFFFF");
    }
    return "\\" + handle + common2.repeat("0", length - string.length) + string;
  }
  const QUOTING_TYPE_SINGLE = 1;
  const QUOTING_TYPE_DOUBLE = 2;
  function State(options) {
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.indent = Math.max(1, options["indent"] || 2);
    this.noArrayIndent = options["noArrayIndent"] || false;
    this.skipInvalid = options["skipInvalid"] || false;
    this.flowLevel = common2.isNothing(options["flowLevel"]) ? -1 : options["flowLevel"];
    this.styleMap = compileStyleMap(this.schema, options["styles"] || null);
    this.sortKeys = options["sortKeys"] || false;
    this.lineWidth = options["lineWidth"] || 80;
    this.noRefs = options["noRefs"] || false;
    this.noCompatMode = options["noCompatMode"] || false;
    this.condenseFlow = options["condenseFlow"] || false;
    this.quotingType = options["quotingType"] === '"' ? QUOTING_TYPE_DOUBLE : QUOTING_TYPE_SINGLE;
    this.forceQuotes = options["forceQuotes"] || false;
    this.replacer = typeof options["replacer"] === "function" ? options["replacer"] : null;
    this.implicitTypes = this.schema.compiledImplicit;
    this.explicitTypes = this.schema.compiledExplicit;
    this.tag = null;
    this.result = "";
    this.duplicates = [];
    this.usedDuplicates = null;
  }
  function indentString(string, spaces) {
    const ind = common2.repeat(" ", spaces);
    let position = 0;
    let result = "";
    const length = string.length;
    while (position < length) {
      let line;
      const next = string.indexOf("\n", position);
      if (next === -1) {
        line = string.slice(position);
        position = length;
      } else {
        line = string.slice(position, next + 1);
        position = next + 1;
      }
      if (line.length && line !== "\n") result += ind;
      result += line;
    }
    return result;
  }
  function generateNextLine(state, level) {
    return "\n" + common2.repeat(" ", state.indent * level);
  }
  function testImplicitResolving(state, str2) {
    for (let index = 0, length = state.implicitTypes.length; index < length; index += 1) {
      const type2 = state.implicitTypes[index];
      if (type2.resolve(str2)) {
        return true;
      }
    }
    return false;
  }
  function isWhitespace(c) {
    return c === CHAR_SPACE || c === CHAR_TAB;
  }
  function isPrintable(c) {
    return c >= 32 && c <= 126 || c >= 161 && c <= 55295 && c !== 8232 && c !== 8233 || c >= 57344 && c <= 65533 && c !== CHAR_BOM || c >= 65536 && c <= 1114111;
  }
  function isNsCharOrWhitespace(c) {
    return isPrintable(c) && c !== CHAR_BOM && // - b-char
    c !== CHAR_CARRIAGE_RETURN && c !== CHAR_LINE_FEED;
  }
  function isPlainSafe(c, prev, inblock) {
    const cIsNsCharOrWhitespace = isNsCharOrWhitespace(c);
    const cIsNsChar = cIsNsCharOrWhitespace && !isWhitespace(c);
    return (
      // ns-plain-safe
      (inblock ? cIsNsCharOrWhitespace : cIsNsCharOrWhitespace && // - c-flow-indicator
      c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET) && // ns-plain-char
      c !== CHAR_SHARP && // false on '#'
      !(prev === CHAR_COLON && !cIsNsChar) || // false on ': '
      isNsCharOrWhitespace(prev) && !isWhitespace(prev) && c === CHAR_SHARP || // change to true on '[^ ]#'
      prev === CHAR_COLON && cIsNsChar
    );
  }
  function isPlainSafeFirst(c) {
    return isPrintable(c) && c !== CHAR_BOM && !isWhitespace(c) && // - s-white
    // - (c-indicator ::=
    // “-” | “?” | “:” | “,” | “[” | “]” | “{” | “}”
    c !== CHAR_MINUS && c !== CHAR_QUESTION && c !== CHAR_COLON && c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET && // | “#” | “&” | “*” | “!” | “|” | “=” | “>” | “'” | “"”
    c !== CHAR_SHARP && c !== CHAR_AMPERSAND && c !== CHAR_ASTERISK && c !== CHAR_EXCLAMATION && c !== CHAR_VERTICAL_LINE && c !== CHAR_EQUALS && c !== CHAR_GREATER_THAN && c !== CHAR_SINGLE_QUOTE && c !== CHAR_DOUBLE_QUOTE && // | “%” | “@” | “`”)
    c !== CHAR_PERCENT && c !== CHAR_COMMERCIAL_AT && c !== CHAR_GRAVE_ACCENT;
  }
  function isPlainSafeLast(c) {
    return !isWhitespace(c) && c !== CHAR_COLON;
  }
  function codePointAt(string, pos) {
    const first = string.charCodeAt(pos);
    let second;
    if (first >= 55296 && first <= 56319 && pos + 1 < string.length) {
      second = string.charCodeAt(pos + 1);
      if (second >= 56320 && second <= 57343) {
        return (first - 55296) * 1024 + second - 56320 + 65536;
      }
    }
    return first;
  }
  function needIndentIndicator(string) {
    const leadingSpaceRe = /^\n* /;
    return leadingSpaceRe.test(string);
  }
  const STYLE_PLAIN = 1;
  const STYLE_SINGLE = 2;
  const STYLE_LITERAL = 3;
  const STYLE_FOLDED = 4;
  const STYLE_DOUBLE = 5;
  function chooseScalarStyle(string, singleLineOnly, indentPerLevel, lineWidth, testAmbiguousType, quotingType, forceQuotes, inblock) {
    let i;
    let char = 0;
    let prevChar = null;
    let hasLineBreak = false;
    let hasFoldableLine = false;
    const shouldTrackWidth = lineWidth !== -1;
    let previousLineBreak = -1;
    let plain2 = isPlainSafeFirst(codePointAt(string, 0)) && isPlainSafeLast(codePointAt(string, string.length - 1));
    if (singleLineOnly || forceQuotes) {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain2 = plain2 && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
    } else {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (char === CHAR_LINE_FEED) {
          hasLineBreak = true;
          if (shouldTrackWidth) {
            hasFoldableLine = hasFoldableLine || // Foldable line = too long, and not more-indented.
            i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ";
            previousLineBreak = i;
          }
        } else if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain2 = plain2 && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
      hasFoldableLine = hasFoldableLine || shouldTrackWidth && (i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ");
    }
    if (!hasLineBreak && !hasFoldableLine) {
      if (plain2 && !forceQuotes && !testAmbiguousType(string)) {
        return STYLE_PLAIN;
      }
      return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
    }
    if (indentPerLevel > 9 && needIndentIndicator(string)) {
      return STYLE_DOUBLE;
    }
    if (!forceQuotes) {
      return hasFoldableLine ? STYLE_FOLDED : STYLE_LITERAL;
    }
    return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
  }
  function writeScalar(state, string, level, iskey, inblock) {
    state.dump = (function() {
      if (string.length === 0) {
        return state.quotingType === QUOTING_TYPE_DOUBLE ? '""' : "''";
      }
      if (!state.noCompatMode) {
        if (DEPRECATED_BOOLEANS_SYNTAX.indexOf(string) !== -1 || DEPRECATED_BASE60_SYNTAX.test(string)) {
          return state.quotingType === QUOTING_TYPE_DOUBLE ? '"' + string + '"' : "'" + string + "'";
        }
      }
      const indent = state.indent * Math.max(1, level);
      const lineWidth = state.lineWidth === -1 ? -1 : Math.max(Math.min(state.lineWidth, 40), state.lineWidth - indent);
      const singleLineOnly = iskey || // No block styles in flow mode.
      state.flowLevel > -1 && level >= state.flowLevel;
      function testAmbiguity(string2) {
        return testImplicitResolving(state, string2);
      }
      switch (chooseScalarStyle(
        string,
        singleLineOnly,
        state.indent,
        lineWidth,
        testAmbiguity,
        state.quotingType,
        state.forceQuotes && !iskey,
        inblock
      )) {
        case STYLE_PLAIN:
          return string;
        case STYLE_SINGLE:
          return "'" + string.replace(/'/g, "''") + "'";
        case STYLE_LITERAL:
          return "|" + blockHeader(string, state.indent) + dropEndingNewline(indentString(string, indent));
        case STYLE_FOLDED:
          return ">" + blockHeader(string, state.indent) + dropEndingNewline(indentString(foldString(string, lineWidth), indent));
        case STYLE_DOUBLE:
          return '"' + escapeString(string) + '"';
        default:
          throw new YAMLException2("impossible error: invalid scalar style");
      }
    })();
  }
  function blockHeader(string, indentPerLevel) {
    const indentIndicator = needIndentIndicator(string) ? String(indentPerLevel) : "";
    const clip = string[string.length - 1] === "\n";
    const keep = clip && (string[string.length - 2] === "\n" || string === "\n");
    const chomp = keep ? "+" : clip ? "" : "-";
    return indentIndicator + chomp + "\n";
  }
  function dropEndingNewline(string) {
    return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
  }
  function foldString(string, width) {
    const lineRe = /(\n+)([^\n]*)/g;
    let result = (function() {
      let nextLF = string.indexOf("\n");
      nextLF = nextLF !== -1 ? nextLF : string.length;
      lineRe.lastIndex = nextLF;
      return foldLine(string.slice(0, nextLF), width);
    })();
    let prevMoreIndented = string[0] === "\n" || string[0] === " ";
    let moreIndented;
    let match;
    while (match = lineRe.exec(string)) {
      const prefix = match[1];
      const line = match[2];
      moreIndented = line[0] === " ";
      result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
      prevMoreIndented = moreIndented;
    }
    return result;
  }
  function foldLine(line, width) {
    if (line === "" || line[0] === " ") return line;
    const breakRe = / [^ ]/g;
    let match;
    let start = 0;
    let end;
    let curr = 0;
    let next = 0;
    let result = "";
    while (match = breakRe.exec(line)) {
      next = match.index;
      if (next - start > width) {
        end = curr > start ? curr : next;
        result += "\n" + line.slice(start, end);
        start = end + 1;
      }
      curr = next;
    }
    result += "\n";
    if (line.length - start > width && curr > start) {
      result += line.slice(start, curr) + "\n" + line.slice(curr + 1);
    } else {
      result += line.slice(start);
    }
    return result.slice(1);
  }
  function escapeString(string) {
    let result = "";
    let char = 0;
    for (let i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
      char = codePointAt(string, i);
      const escapeSeq = ESCAPE_SEQUENCES[char];
      if (!escapeSeq && isPrintable(char)) {
        result += string[i];
        if (char >= 65536) result += string[i + 1];
      } else {
        result += escapeSeq || encodeHex(char);
      }
    }
    return result;
  }
  function writeFlowSequence(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length = object.length; index < length; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level, value, false, false) || typeof value === "undefined" && writeNode(state, level, null, false, false)) {
        if (_result !== "") _result += "," + (!state.condenseFlow ? " " : "");
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = "[" + _result + "]";
  }
  function writeBlockSequence(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length = object.length; index < length; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level + 1, value, true, true, false, true) || typeof value === "undefined" && writeNode(state, level + 1, null, true, true, false, true)) {
        if (!compact || _result !== "") {
          _result += generateNextLine(state, level);
        }
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          _result += "-";
        } else {
          _result += "- ";
        }
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = _result || "[]";
  }
  function writeFlowMapping(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    for (let index = 0, length = objectKeyList.length; index < length; index += 1) {
      let pairBuffer = "";
      if (_result !== "") pairBuffer += ", ";
      if (state.condenseFlow) pairBuffer += '"';
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level, objectKey, false, false)) {
        continue;
      }
      if (state.dump.length > 1024) pairBuffer += "? ";
      pairBuffer += state.dump + (state.condenseFlow ? '"' : "") + ":" + (state.condenseFlow ? "" : " ");
      if (!writeNode(state, level, objectValue, false, false)) {
        continue;
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = "{" + _result + "}";
  }
  function writeBlockMapping(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    if (state.sortKeys === true) {
      objectKeyList.sort();
    } else if (typeof state.sortKeys === "function") {
      objectKeyList.sort(state.sortKeys);
    } else if (state.sortKeys) {
      throw new YAMLException2("sortKeys must be a boolean or a function");
    }
    for (let index = 0, length = objectKeyList.length; index < length; index += 1) {
      let pairBuffer = "";
      if (!compact || _result !== "") {
        pairBuffer += generateNextLine(state, level);
      }
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level + 1, objectKey, true, true, true)) {
        continue;
      }
      const explicitPair = state.tag !== null && state.tag !== "?" || state.dump && state.dump.length > 1024;
      if (explicitPair) {
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          pairBuffer += "?";
        } else {
          pairBuffer += "? ";
        }
      }
      pairBuffer += state.dump;
      if (explicitPair) {
        pairBuffer += generateNextLine(state, level);
      }
      if (!writeNode(state, level + 1, objectValue, true, explicitPair)) {
        continue;
      }
      if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
        pairBuffer += ":";
      } else {
        pairBuffer += ": ";
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = _result || "{}";
  }
  function detectType(state, object, explicit) {
    const typeList = explicit ? state.explicitTypes : state.implicitTypes;
    for (let index = 0, length = typeList.length; index < length; index += 1) {
      const type2 = typeList[index];
      if ((type2.instanceOf || type2.predicate) && (!type2.instanceOf || typeof object === "object" && object instanceof type2.instanceOf) && (!type2.predicate || type2.predicate(object))) {
        if (explicit) {
          if (type2.multi && type2.representName) {
            state.tag = type2.representName(object);
          } else {
            state.tag = type2.tag;
          }
        } else {
          state.tag = "?";
        }
        if (type2.represent) {
          const style = state.styleMap[type2.tag] || type2.defaultStyle;
          let _result;
          if (_toString.call(type2.represent) === "[object Function]") {
            _result = type2.represent(object, style);
          } else if (_hasOwnProperty.call(type2.represent, style)) {
            _result = type2.represent[style](object, style);
          } else {
            throw new YAMLException2("!<" + type2.tag + '> tag resolver accepts not "' + style + '" style');
          }
          state.dump = _result;
        }
        return true;
      }
    }
    return false;
  }
  function writeNode(state, level, object, block, compact, iskey, isblockseq) {
    state.tag = null;
    state.dump = object;
    if (!detectType(state, object, false)) {
      detectType(state, object, true);
    }
    const type2 = _toString.call(state.dump);
    const inblock = block;
    if (block) {
      block = state.flowLevel < 0 || state.flowLevel > level;
    }
    const objectOrArray = type2 === "[object Object]" || type2 === "[object Array]";
    let duplicateIndex;
    let duplicate;
    if (objectOrArray) {
      duplicateIndex = state.duplicates.indexOf(object);
      duplicate = duplicateIndex !== -1;
    }
    if (state.tag !== null && state.tag !== "?" || duplicate || state.indent !== 2 && level > 0) {
      compact = false;
    }
    if (duplicate && state.usedDuplicates[duplicateIndex]) {
      state.dump = "*ref_" + duplicateIndex;
    } else {
      if (objectOrArray && duplicate && !state.usedDuplicates[duplicateIndex]) {
        state.usedDuplicates[duplicateIndex] = true;
      }
      if (type2 === "[object Object]") {
        if (block && Object.keys(state.dump).length !== 0) {
          writeBlockMapping(state, level, state.dump, compact);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowMapping(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object Array]") {
        if (block && state.dump.length !== 0) {
          if (state.noArrayIndent && !isblockseq && level > 0) {
            writeBlockSequence(state, level - 1, state.dump, compact);
          } else {
            writeBlockSequence(state, level, state.dump, compact);
          }
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowSequence(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object String]") {
        if (state.tag !== "?") {
          writeScalar(state, state.dump, level, iskey, inblock);
        }
      } else if (type2 === "[object Undefined]") {
        return false;
      } else {
        if (state.skipInvalid) return false;
        throw new YAMLException2("unacceptable kind of an object to dump " + type2);
      }
      if (state.tag !== null && state.tag !== "?") {
        let tagStr = encodeURI(
          state.tag[0] === "!" ? state.tag.slice(1) : state.tag
        ).replace(/!/g, "%21");
        if (state.tag[0] === "!") {
          tagStr = "!" + tagStr;
        } else if (tagStr.slice(0, 18) === "tag:yaml.org,2002:") {
          tagStr = "!!" + tagStr.slice(18);
        } else {
          tagStr = "!<" + tagStr + ">";
        }
        state.dump = tagStr + " " + state.dump;
      }
    }
    return true;
  }
  function getDuplicateReferences(object, state) {
    const objects = [];
    const duplicatesIndexes = [];
    inspectNode(object, objects, duplicatesIndexes);
    const length = duplicatesIndexes.length;
    for (let index = 0; index < length; index += 1) {
      state.duplicates.push(objects[duplicatesIndexes[index]]);
    }
    state.usedDuplicates = new Array(length);
  }
  function inspectNode(object, objects, duplicatesIndexes) {
    if (object !== null && typeof object === "object") {
      const index = objects.indexOf(object);
      if (index !== -1) {
        if (duplicatesIndexes.indexOf(index) === -1) {
          duplicatesIndexes.push(index);
        }
      } else {
        objects.push(object);
        if (Array.isArray(object)) {
          for (let i = 0, length = object.length; i < length; i += 1) {
            inspectNode(object[i], objects, duplicatesIndexes);
          }
        } else {
          const objectKeyList = Object.keys(object);
          for (let i = 0, length = objectKeyList.length; i < length; i += 1) {
            inspectNode(object[objectKeyList[i]], objects, duplicatesIndexes);
          }
        }
      }
    }
  }
  function dump2(input, options) {
    options = options || {};
    const state = new State(options);
    if (!state.noRefs) getDuplicateReferences(input, state);
    let value = input;
    if (state.replacer) {
      value = state.replacer.call({ "": value }, "", value);
    }
    if (writeNode(state, 0, value, true, true)) return state.dump + "\n";
    return "";
  }
  dumper.dump = dump2;
  return dumper;
}
var hasRequiredJsYaml;
function requireJsYaml() {
  if (hasRequiredJsYaml) return jsYaml;
  hasRequiredJsYaml = 1;
  const loader2 = requireLoader();
  const dumper2 = requireDumper();
  function renamed(from, to) {
    return function() {
      throw new Error("Function yaml." + from + " is removed in js-yaml 4. Use yaml." + to + " instead, which is now safe by default.");
    };
  }
  jsYaml.Type = requireType();
  jsYaml.Schema = requireSchema();
  jsYaml.FAILSAFE_SCHEMA = requireFailsafe();
  jsYaml.JSON_SCHEMA = requireJson();
  jsYaml.CORE_SCHEMA = requireCore();
  jsYaml.DEFAULT_SCHEMA = require_default();
  jsYaml.load = loader2.load;
  jsYaml.loadAll = loader2.loadAll;
  jsYaml.dump = dumper2.dump;
  jsYaml.YAMLException = requireException();
  jsYaml.types = {
    binary: requireBinary(),
    float: requireFloat(),
    map: requireMap(),
    null: require_null(),
    pairs: requirePairs(),
    set: requireSet(),
    timestamp: requireTimestamp(),
    bool: requireBool(),
    int: requireInt(),
    merge: requireMerge(),
    omap: requireOmap(),
    seq: requireSeq(),
    str: requireStr()
  };
  jsYaml.safeLoad = renamed("safeLoad", "load");
  jsYaml.safeLoadAll = renamed("safeLoadAll", "loadAll");
  jsYaml.safeDump = renamed("safeDump", "dump");
  return jsYaml;
}
var jsYamlExports = requireJsYaml();
var yaml = /* @__PURE__ */ getDefaultExportFromCjs(jsYamlExports);
var {
  Type,
  Schema,
  FAILSAFE_SCHEMA,
  JSON_SCHEMA,
  CORE_SCHEMA,
  DEFAULT_SCHEMA,
  load,
  loadAll,
  dump,
  YAMLException,
  types,
  safeLoad,
  safeLoadAll,
  safeDump
} = yaml;

// src/readers/yaml.ts
var MAX_ALIAS_GROWTH = 10;
var MANIFEST_SCHEMA = CORE_SCHEMA.extend({ implicit: [types.merge] });
function parseYaml(text, options) {
  try {
    const documents = loadAll(text, null, { schema: MANIFEST_SCHEMA, json: true, maxDepth: MAX_DEPTH, ...options });
    checkExpansion(documents, Math.max(MAX_ALIAS_GROWTH * text.length, 2 ** 20));
    return documents;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw tooDeep();
    const place = error.mark ? ` on line ${error.mark.line + 1}` : "";
    throw new UserError(`it is not JSON or YAML (${JSON.stringify(error.reason).slice(1, -1)}${place})`);
  }
}
function checkExpansion(documents, limit) {
  let length = 0;
  const visit = (value, depth) => {
    length += typeof value === "string" ? value.length + 1 : 1;
    if (length > limit)
      throw new UserError(`its aliases expand it beyond the limit of ${MAX_ALIAS_GROWTH} times its size`);
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw tooDeep();
    for (const part of Object.values(value)) visit(part, depth + 1);
  };
  visit(documents, 0);
}

// src/readers/load.ts
async function loadModel({ version, specFile, sourceFolder }) {
  const spec = loadSpec([specFile].flat());
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./source-BZXH2MSL.js");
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
    return parseSpec(readUtf8(file));
  });
}
function loadSpec(locations) {
  const label = locations.join(", ");
  const files = locations.flatMap((location) => reading(location, () => filesAt(location)));
  reading(label, () => checkSize(files));
  const contents = files.map(
    (file) => reading(file, () => {
      const text = readUtf8(file);
      const isAlone = locations.length === 1 && file === locations[0];
      return { file, ...withHelmAdvice(text, () => sortOut(documentsIn(file, text), isAlone)) };
    })
  );
  return reading(label, () => specOf(contents));
}
function documentsIn(file, text) {
  const isJson = /^\s*(?:\{(?!\{)|\[)/.test(text) && !/\.ya?ml$/i.test(file);
  return isJson ? [parseJson(text)] : parseYaml(text);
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

// src/report/investigation/cells.ts
function subjectOf2({ name, field }) {
  return field === void 0 ? name : `${name}.${field}`;
}
function commaList(items, limit = Number.POSITIVE_INFINITY) {
  const distinct2 = [...new Set(items)];
  if (distinct2.length <= limit + 1) return distinct2.join(", ");
  return `${distinct2.slice(0, limit).join(", ")} and ${distinct2.length - limit} more`;
}
function codeList(items = [], { code: code2 }, limit) {
  return commaList(items.map(code2), limit);
}
function nameList(named, markup, limit) {
  const names2 = named.map(({ name }) => name);
  return codeList(names2, markup, limit);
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
  return code2(besides(newApiVersion, apiVersion));
}
function besides(apiVersion, other) {
  const { group, version } = splitApiVersion(apiVersion);
  return group === splitApiVersion(other).group ? version : apiVersion;
}
function clientCells(row, style) {
  const { clientNames } = style;
  return clientNames ? { [clientNames.language]: clientNameOf(row, style), Module: modulesOf(row, style) } : {};
}
function clientNameOf(row, { clientNames, code: code2 }) {
  const [name] = row.flatMap(
    ({ definition = "", field }) => (field === void 0 ? clientNames?.className(definition) : clientNames?.field(definition, field)) ?? []
  );
  return name ? code2(name) : "";
}
function modulesOf(row, style) {
  const modules = row.flatMap(({ definition = "" }) => style.clientNames?.module(definition) ?? []);
  return codeList(modules, style);
}
var NOTE_LENGTH = 160;
function shorten(note = "") {
  if (note.length <= NOTE_LENGTH) return note;
  return `${note.slice(0, NOTE_LENGTH).replace(new RegExp("\\s+\\S*$|\\p{Surrogate}$", "u"), "")} \u2026`;
}

// src/report/investigation/rows.ts
function ofType(changes, ...types2) {
  return changes.filter(({ type: type2 }) => types2.includes(type2));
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
function gravity(row) {
  return row.reduce((worst, { severity }) => Math.min(worst, SEVERITIES.indexOf(severity)), SEVERITIES.length);
}

// src/report/investigation/places.ts
var KINDS_SHOWN = 3;
function placesOf(row, markup, limit = 2) {
  const places = groupBy(row, (change) => leafOf(change) ?? `.${subjectOf2(change)}`).flatMap((changes) => {
    const subjects = new Set(changes.map(subjectOf2));
    return subjects.size <= limit ? [...subjects].map(markup.code) : repeated(changes, subjects.size, markup);
  });
  return commaList(places, row[0]?.prunes ? limit : void 0);
}
function repeated(changes, amount, markup) {
  const paths = [...new Set(changes.map(({ field = "" }) => field))];
  const kinds = nameList(changes, markup, KINDS_SHOWN);
  if (paths.length === 1) return `${markup.code(paths.join())} (${kinds})`;
  const end = commonEnd(paths);
  const [shortest = ""] = paths.sort((a, b) => a.length - b.length);
  const example = end.includes(".") ? "" : `; such as ${markup.code(shortest)}`;
  return `${markup.code(`*.${end}`)} in ${amount} places (${kinds}${example})`;
}
function commonEnd(paths) {
  const [first = [], ...others] = paths.map((path8) => path8.split(".").reverse());
  const length = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  return first.slice(0, length < 0 ? void 0 : length).reverse().join(".");
}

// src/report/investigation/constraints.ts
function defaultsTable(changes, style) {
  const rows = defaultRows(changes).map((row) => ({
    Field: placesOf(row, style),
    Default: transition(row[0], style),
    apiVersion: apiVersionsOf(row, style)
  }));
  const intro = "The server fills a default in when it reads or writes, so stored objects can seem to have changed.";
  return { title: "Defaults", intro, rows, rank: 78 };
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
    Effect: row[0].direction,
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
      rank: 55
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
  const sorted2 = DIRECTIONS.flatMap((wanted) => effective.filter(({ direction }) => direction === wanted));
  return rowsBy(sorted2, (change) => {
    const { rule, before, after, direction, onItems } = change;
    return [leafOf(change), rule, before, after, direction, onItems];
  });
}
function describeRule(change, markup) {
  const { rule = "", before, after, note, onItems } = change;
  if (change.prunes) return "unknown fields are now pruned";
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

// src/report/affected-changes.ts
var VALUES_SHOWN = 6;
function describeUse({ change, through, goPackage = "" }, markup) {
  const { code: code2, strong } = markup;
  if (through === "goPackage") return `The Go package ${code2(goPackage)} is deleted`;
  if (through === "goType") return `The Go type ${code2(change.name)} is deleted from ${code2(goPackage)}`;
  const what = through === "apiVersion" ? `${code2(change.apiVersion ?? "")} is no longer served` : fateOf(change, markup);
  return change.severity === "breaking" ? `${what} (${strong("breaking")})` : what;
}
function fateOf(change, markup) {
  const { code: code2 } = markup;
  const { type: type2, apiVersion, field, rule = "", removed: removed2, removedIn } = change;
  const subject = code2(subjectOf2(change)) + (field === void 0 && apiVersion ? ` in ${code2(apiVersion)}` : "");
  const values = transition(change, markup);
  switch (type2) {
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
      return `${subject} no longer takes ${codeList(removed2, markup, VALUES_SHOWN)}`;
    case "enum-added":
      return `${subject} now takes only listed values`;
    case "validation-changed":
      if (change.prunes) return `${subject} now prunes unknown fields`;
      return `${subject} changes its ${code2(rule)}: ${values}`;
    default:
      return `${subject} changes its ${type2 === "scope-changed" ? "scope" : "type"}: ${values}`;
  }
}
function insteadOf({ change, through }, markup) {
  const { replacement, apiVersion = "", name, added: added2 } = change;
  if (added2) return codeList(added2, markup, VALUES_SHOWN);
  const [successor] = replacement?.split(" ") ?? [];
  if (successor && (through === "apiVersion" || through === "goPackage")) return markup.code(successor);
  return replacementCell(replacement, apiVersion, name, markup);
}

// src/report/investigation/table.ts
function gridOf({ rows }, without) {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter(
    (column) => column !== without && rows.some((row) => row[column])
  );
  return { columns, cells: rows.map((row) => columns.map((column) => row[column] ?? "")) };
}

// src/report/investigation/markup.ts
var MARKDOWN = {
  code,
  prose,
  link: (text, url) => `[${plain(text)}](${url})`,
  strong: (text) => `**${text}**`
};
function section(table, isFolded = false) {
  const { title: title2, rows, foldAbove = Number.POSITIVE_INFINITY } = table;
  const listing = listingOf(table);
  if (isFolded || rows.length > foldAbove) return { ...listing, folded: `${title2} (${count(rows.length, "row")})` };
  return { ...listing, head: `### ${title2}

${listing.head}` };
}
function listingOf(table) {
  const { columns, cells } = gridOf(table);
  const head = [table.intro, tableHead(columns)].filter(Boolean).join("\n\n");
  return { head, rows: cells.map(tableRow), rank: table.rank };
}

// src/report/affected.ts
var TITLE = "Affected files";
var SEARCHED = "Searched the manifests, templates, pages and source in all tracked files that are not vendored, generated or excluded.";
var PLACES_SHOWN = 5;
var SKIPPED_SHOWN = 3;
function affectedFiles({ uses }) {
  return union(uses.flatMap(({ places }) => places.map(({ file }) => file)));
}
function affectedEntries({ uses }) {
  const entries2 = uses.flatMap(
    ({ change: { type: type2, apiVersion, name, field }, places }) => places.map((place) => ({ ...place, type: type2, apiVersion, name, field }))
  );
  return distinct(entries2, JSON.stringify).sort(byPlace);
}
function affectedBlocks(affected, filesUrl) {
  const rows = rowsOf(affected, MARKDOWN);
  const hasAdvice = rows.some(({ instead }) => instead);
  const table = rows.map(
    ({ what, instead, places }) => tableRow([what, ...hasAdvice ? [instead] : [], firstPlaces(places, filesUrl).join("<br>")])
  );
  const long = rows.filter(({ places }) => places.length > PLACES_SHOWN + 1);
  const rest = long.flatMap(({ what, places }) => [
    `- ${what}`,
    ...places.slice(PLACES_SHOWN).map((place) => `  - ${placeLink(place, filesUrl)}`)
  ]);
  return [
    `## ${TITLE}`,
    verdictOf(affected),
    { head: tableHead(["Change", ...hasAdvice ? ["Use instead"] : [], "Where"]), rows: table, rank: 85 },
    { head: "", rows: rest, folded: `The other ${figure(rest.length - long.length)} places`, rank: 25 },
    // The counts of searched files are left out, or every unrelated commit would change the post.
    `${SEARCHED} ${limitsOf(affected, MARKDOWN)}`
  ];
}
function affectedLines(affected, markup) {
  const rows = rowsOf(affected, markup).flatMap(({ what, instead, places }) => [
    `${what}${instead ? `; use ${instead}` : ""}`,
    ...places.map(({ file, line }) => `  ${markup.prose(`${file}:${line}`)}`)
  ]);
  return [TITLE, verdictOf(affected), ...rows, countsOf(affected), limitsOf(affected, markup)];
}
function filesUsing(affected, { apiVersion, kind }, filesUrl) {
  const uses = affected?.uses.filter(({ change }) => change.apiVersion === apiVersion && change.name === kind);
  return firstPlaces(placesOf2(uses ?? []), filesUrl).join(", ");
}
function rowsOf({ uses }, markup) {
  const described = uses.map((use) => ({ ...use, what: describeUse(use, markup) }));
  return groupBy(described, ({ what }) => what).map((group) => ({
    what: group[0].what,
    instead: union(group.map((use) => insteadOf(use, markup)).filter(Boolean)).join(", "),
    places: placesOf2(group)
  }));
}
function placesOf2(uses) {
  const places = uses.flatMap((use) => use.places);
  return distinct(places, ({ file, line }) => `${line} ${file}`).sort(byPlace);
}
function distinct(items, keyOf2) {
  return groupBy(items, (item) => keyOf2(item)).map(([first]) => first);
}
function byPlace(a, b) {
  return compareText(a.file, b.file) || a.line - b.line;
}
function firstPlaces(places, filesUrl) {
  const shown = places.length > PLACES_SHOWN + 1 ? places.slice(0, PLACES_SHOWN) : places;
  const more = places.length - shown.length;
  return [...shown.map((place) => placeLink(place, filesUrl)), ...more > 0 ? [`and ${figure(more)} more`] : []];
}
function placeLink({ file, line }, filesUrl) {
  const text = code(`${file}:${line}`);
  if (!filesUrl) return text;
  const query = /\.(?:mdx?|markdown|rst|adoc|asciidoc)$/i.test(file) ? "?plain=1" : "";
  return `[${text}](<${filesUrl}/${file.split("/").map(encodeURIComponent).join("/")}${query}#L${line}>)`;
}
function verdictOf(affected) {
  const { length } = affectedFiles(affected);
  if (length === 0) return "No file was found to use what this release changes.";
  return `${count(length, "file uses", "files use")} what this release changes.`;
}
function countsOf({ files, objects, leftOut }) {
  const others = leftOut > 0 ? ` Left out ${figure(leftOut)} as vendored, generated or excluded.` : "";
  return `Searched ${count(files, "tracked file")}, with ${count(objects, "object")} of this API.${others}`;
}
function limitsOf({ skipped, hasGoSource }, { code: code2, prose: prose2 }) {
  const reasons = skipped.slice(0, SKIPPED_SHOWN).map(({ file, reason }) => `${code2(file)}: ${prose2(reason)}`);
  const unjudged = [
    "CEL rules",
    "changed defaults",
    ...hasGoSource ? [] : ["Go imports"],
    "the use of fields in code and templates"
  ];
  return [
    skipped.length > 0 && `Skipped ${count(skipped.length, "file")} (${reasons.join("; ")}${skipped.length > SKIPPED_SHOWN ? "; \u2026" : ""}).`,
    `The search cannot judge ${unjudged.slice(0, -1).join(", ")} or ${unjudged.at(-1)}.`
  ].filter(Boolean).join(" ");
}

// src/report/fit.ts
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
  return { title: "Feature gates and their KEPs", rows, rank: 55 };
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
function fateOfField(removal, markup) {
  const { replacement, featureGates } = removal;
  const fate = replacement ? `replaced by ${markup.code(replacement)}` : "removed";
  const links = kepLinks(removal, markup);
  return featureGates ? `${fate}; was behind ${codeList(featureGates, markup)}${links && ` (${links})`}` : fate;
}
function kepLinks({ keps: numbers = [] }, markup, keps = []) {
  return commaList(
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

// src/report/investigation/operations.ts
function operationRows(changes) {
  const types2 = ["parameter-removed", "subresource-removed", "parameter-added", "subresource-added"];
  return acrossVersions(types2.flatMap((type2) => ofType(changes, type2)));
}
function operationName({ name, field }) {
  return field === void 0 ? name : `${name}/${field}`;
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
    const [thing, verb] = change.type.split("-");
    return {
      What: markup.code(operationName(change)),
      Change: `${thing === "parameter" ? "query parameter" : thing} ${verb}`,
      apiVersion: change.apiVersion && apiVersionsOf(row, markup),
      Verbs: requestsOf(change, markup),
      "Feature gate": codeList(change.featureGates, markup),
      "In a default cluster": inDefaultCluster(change),
      Description: markup.prose(shorten(change.note))
    };
  });
  return { title: "Query parameters and subresources", rows, aside: "Description", rank: 85 };
}

// src/report/investigation/resources.ts
function inSpec({ evidence, unserved }) {
  return evidence.includes("openapi") && !unserved;
}
function inSource({ evidence }) {
  return evidence.includes("source");
}
function withoutGroup(apiVersion = "") {
  return splitApiVersion(apiVersion).version;
}
function fateOf2(removal) {
  if (removal.unserved) return "deleted; was not served";
  if (removal.before) return "served under another plural";
  if (!inSpec(removal)) return "deleted from the source; was not served";
  return inSource(removal) ? "no longer served and deleted from the source" : "no longer served";
}
function served(changes, type2) {
  return ofType(changes, type2).filter(inSpec);
}
function addedResourcesTable(changes, style) {
  const removed2 = served(changes, "resource-removed");
  const rows = acrossVersions(served(changes, "resource-added")).map((row) => additionCells(row, removed2, style));
  return { title: "Added resources", rows, rank: 90, foldAbove: 30 };
}
function declaredResourcesTable(changes, style) {
  const declared = ofType(changes, "resource-added").filter((addition) => !inSpec(addition));
  return {
    title: "Added to the source only",
    intro: "The Go source registers these kinds, but the spec has no path for them.",
    rows: acrossVersions(declared).map((row) => additionCells(row, [], style)),
    rank: 35
  };
}
function additionCells(row, removed2, style) {
  const [addition] = row;
  return {
    Kind: style.code(addition.name),
    apiVersion: apiVersionsOf(row, style),
    Scope: addition.scope ?? "unknown",
    Origin: originOf(addition, removed2, style),
    ...clientCells(row, style)
  };
}
function originOf(addition, removed2, { code: code2 }) {
  const { name, apiVersion = "", graduatedFrom, previousVersion } = addition;
  if (graduatedFrom) return `graduated from ${code2(withoutGroup(graduatedFrom))}`;
  const left = removed2.find(
    (removal) => removal.name === name && (removal.apiVersion === previousVersion || removal.replacement === `${apiVersion} ${name}`)
  );
  if (left) return `moved from ${code2(besides(left.apiVersion ?? "", apiVersion))}`;
  return previousVersion ? `another version, beside ${code2(withoutGroup(previousVersion))}` : "new";
}
function removedResourcesTable(changes, style) {
  const rows = acrossVersions(served(changes, "resource-removed")).map((row) => {
    const [removal] = row;
    const { name, apiVersion = "", replacement, severity, definition = "" } = removal;
    const fate = fateOf2(removal) + (style.clientNames?.stays(definition) ? "; its class stays" : "");
    return {
      Kind: style.code(name),
      apiVersion: apiVersionsOf(row, style),
      "What happened": severity === "breaking" ? `${fate} (${style.strong("breaking")})` : fate,
      "Use instead": replacementCell(replacement, apiVersion, name, style),
      ...clientCells(row, style)
    };
  });
  return { title: "Removed resources", rows, rank: 95 };
}

// src/report/investigation/enums.ts
var VALUES_SHOWN2 = 8;
function enumsTable(changes, style) {
  const enums = ofType(changes, "enum-added", "enum-changed", "enum-removed");
  const openFirst = enums.toSorted((a, b) => Number(isClosingAnOpenSet(b)) - Number(isClosingAnOpenSet(a)));
  const rows = rowsBy(openFirst, (change) => {
    const { type: type2, enumType, added: added2, removed: removed2, openBecause } = change;
    return [type2, enumType, added2, removed2, openBecause, inSpec(change)];
  }).map((row) => {
    const [change] = row;
    return {
      Fields: placesOf(row, style),
      apiVersion: apiVersionsOf(row, style),
      Change: `${describeEnum(change, style)}${inSpec(change) ? "" : " (in the source only)"}`,
      "For generated clients": consequence(change, style)
    };
  });
  const intro = enums.every(inSpec) ? void 0 : "An enum that only the source shows reaches the clients that are generated from the Go source or from a running cluster's spec.";
  return { title: "Enums", intro, rows, rank: 75 };
}
function isClosingAnOpenSet({ type: type2, openBecause }) {
  return type2 === "enum-added" && openBecause !== void 0;
}
function describeEnum({ type: type2, enumType, added: added2, removed: removed2 }, markup) {
  const values = (list) => codeList(
    list?.map((value) => value || '""'),
    markup,
    VALUES_SHOWN2
  );
  const subject = enumType ? `${markup.code(enumType)} ` : "";
  if (type2 === "enum-added") return `${subject}becomes an enum${added2 ? ` of ${values(added2)}` : ""}`;
  if (type2 === "enum-removed") return `${subject}is no longer an enum`;
  return subject + [added2 && `gains ${values(added2)}`, removed2 && `loses ${values(removed2)}`].filter(Boolean).join("; ");
}
var OPEN_BECAUSE = {
  "condition-type": "anyone may add a condition type",
  description: "its description allows other values"
};
function consequence({ type: type2, openBecause, added: added2, removed: removed2 }, { strong }) {
  if (type2 === "enum-removed") return "Any value is read again. Code that names the generated constants must change.";
  if (type2 === "enum-added") {
    if (!openBecause) return "A closed enum throws on any value that is added later.";
    return `${strong("High risk:")} ${OPEN_BECAUSE[openBecause]}, so a closed enum throws on real objects.`;
  }
  return [
    added2 && "An enum from the older release throws on what is gained.",
    removed2 && "A regenerated enum throws on what is lost, which older clusters still send."
  ].filter(Boolean).join(" ");
}

// src/report/investigation/wording.ts
function whatHappened(change, markup) {
  const { type: type2, name, apiVersion = "", before = "", after = "" } = change;
  const withDefault = change.hasDefault ? ", with a default" : "";
  switch (type2) {
    case "resource-removed": {
      const instead = replacementCell(change.replacement, apiVersion, name, markup);
      return instead ? `${fateOf2(change)}; use ${instead}` : fateOf2(change);
    }
    case "field-removed":
      return fateOfField(change, markup);
    case "field-retyped":
      return `retyped: ${markup.code(before)} \u2192 ${markup.code(after)}`;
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
      return `query ${type2.replace("-", " ")}, on ${requestsOf(change, markup)}`;
    case "scope-changed":
    case "storage-changed":
    case "default-changed":
    case "maturity-changed":
    case "gate-changed":
      return `${type2.replace("-changed", "")}: ${transition(change, markup)}`;
    default:
      return type2.replace("-", " ");
  }
}

// src/report/investigation/breaking.ts
var RATED_LOWER = "Removals rated lower";
var PLACES_SHOWN2 = 6;
function breakingTable(investigation, style) {
  const breaks = whatBreaks(investigation);
  const rows = [
    ...clientRows(breaks, investigation, style),
    ...rowsOf2(breaks.changes).map((row) => changeCells(row, style))
  ];
  const intro = breaks.changes.some(({ type: type2, required }) => required || type2 === "field-required") ? "A client that enforces a newly required field cannot read objects from clusters that leave it out." : void 0;
  return { title: "What breaks", intro, rows, rank: 100 };
}
function lowerRemovalsTable(investigation, style) {
  const removals = removalsRatedLower(investigation);
  const rows = [
    ...clientRows(removals, investigation, style).map((row) => ({ ...row, Change: `${row.Change} (as configured)` })),
    ...rowsOf2(removals.changes).map((row) => changeCells(row, style))
  ];
  return { title: RATED_LOWER, rows, rank: 85 };
}
function lowerChangesTable(milder, style) {
  const changes = [
    ...ofType(milder, "scope-changed", "field-retyped", "field-required"),
    ...ofType(milder, "field-added").filter(({ required, direction }) => required || direction)
  ];
  return { title: "Changes rated lower", rows: rowsOf2(changes).map((row) => changeCells(row, style)), rank: 80 };
}
function breakingBlocks(investigation) {
  const style = { ...MARKDOWN, clientNames: investigation.clientNames };
  const [breaking, lower] = [breakingTable(investigation, style), lowerRemovalsTable(investigation, style)];
  const nothing = investigation.isUnknown ? "What breaks is not known." : "Nothing is rated breaking.";
  return [breaking.rows.length > 0 ? listingOf(breaking) : nothing, section({ ...lower, foldAbove: 12 })];
}
function breakingLines(investigation) {
  return rowsOf2(whatBreaks(investigation).changes).map((row) => {
    const { What, Change, apiVersion } = changeCells(row, MARKDOWN);
    return `${What}${apiVersion ? ` (${apiVersion})` : ""}: ${Change}`;
  });
}
function rowsOf2(changes) {
  const pruned = changes.filter(({ prunes }) => prunes);
  const isRemoval2 = ({ type: type2 }) => Number(type2.endsWith("-removed"));
  return [
    ...acrossVersions(changes.filter(({ prunes }) => !prunes).sort((a, b) => isRemoval2(b) - isRemoval2(a))),
    ...rowsBy(pruned, (change) => [groupOf(change), change.name])
  ];
}
function changeCells(row, style) {
  const [change] = row;
  const isOperation = /^(?:parameter|subresource)-/.test(change.type);
  const excuse = excuseFor(change, style);
  return {
    What: isOperation ? style.code(operationName(change)) : placesOf(row, style, PLACES_SHOWN2),
    Change: whatHappened(change, style) + (excuse ? ` (${excuse})` : ""),
    apiVersion: apiVersionsOf(row, style),
    ...!isOperation && clientCells(row, style)
  };
}
function excuseFor(change, { clientNames }) {
  const { type: type2, severity, apiVersion = "", definition = "", field } = change;
  if (severity === "breaking") return void 0;
  if (change.rerated) return "as configured";
  if (field === void 0 && clientNames?.stays(definition)) return "its class stays";
  if (!inSpec(change)) return void 0;
  if (change.stillAccepted) return "still accepted as an unknown field, which a generated model loses";
  if (change.direction && !change.required) return "can refuse or prune objects that are kept today";
  const isField = type2.startsWith("field-");
  if (stabilityOf(apiVersion) !== "alpha") return isField ? "alpha field" : void 0;
  return isField && !isKubernetesKey(definition) ? "alpha" : "alpha API";
}
function clientRows(list, investigation, markup) {
  const { code: code2 } = markup;
  const methods = list.removedMethods.map((method) => ({ What: code2(method), Change: "method removed" }));
  const classes = groupBy(list.removedClasses, packageOf).map((names2) => ({
    What: codeList(names2.map(nameOf), markup),
    Change: names2.length === 1 ? "class removed" : `${names2.length} classes removed`,
    Package: code2(packageOf(names2[0]))
  }));
  const fields = list.changedFields.map((field) => ({
    What: code2(`${nameOf(field.className)}.${field.name}`),
    Change: fateInClient(field, investigation, markup),
    Package: code2(packageOf(field.className))
  }));
  return [...methods, ...classes, ...fields];
}
function fateInClient(field, investigation, markup) {
  const { oldType, newType } = field;
  if (newType) return `retyped: ${oldType ? `${markup.code(oldType)} \u2192 ` : "now "}${markup.code(newType)}`;
  const cause = investigation.changes.find((change) => change.inClient && isFieldOf(change, field, investigation));
  return cause ? whatHappened(cause, markup) : "removed";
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
  return { title: "Newly deprecated", rows, rank: 60 };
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
  return { title: "Maturity", intro, rows, rank: 40 };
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

// src/report/investigation/highlights.ts
var NAMES_SHOWN = 4;
var GATES_SHOWN = 12;
function leadingNews(investigation, markup) {
  const resources = (type2) => commaList(inGroups(served(investigation.changes, type2), markup), NAMES_SHOWN);
  return withText([
    ["Breaking", namesInList(whatBreaks(investigation), markup)],
    ["Added resources", resources("resource-added")],
    ["Removed resources", resources("resource-removed")]
  ]);
}
function gateNews({ changes }, markup) {
  const { stable, turnedOn, turnedOff } = sortOutGates(changes);
  return withText([
    ["Now GA", names(stable, markup, GATES_SHOWN)],
    ["Now on by default", names(turnedOn, markup, GATES_SHOWN)],
    ["Now off by default", names(turnedOff, markup, GATES_SHOWN)]
  ]);
}
function otherNews(investigation, markup) {
  const { to } = investigation;
  const changes = investigation.changes.filter(({ severity }) => severity !== "breaking");
  const enums = ofType(changes, "enum-added", "enum-changed");
  const otherEnums = enums.filter((change) => !isClosingAnOpenSet(change));
  const tighter = validationRows(changes).filter(([{ direction }]) => direction === "tighter");
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const deprecated = ofType(changes, "deprecated").filter(
    ({ field, definition }) => field !== void 0 || !due.some(({ key }) => key === definition)
  );
  return withText([
    ["Open sets that become enums (high risk)", names(enums.filter(isClosingAnOpenSet), markup)],
    [RATED_LOWER, namesInList(removalsRatedLower(investigation), markup)],
    ["New query parameters", operations(ofType(changes, "parameter-added"), markup)],
    ["New subresources", operations(ofType(changes, "subresource-added"), markup)],
    ["Scope changed", names(ofType(changes, "scope-changed"), markup)],
    ["Storage version moved", names(ofType(changes, "storage-changed"), markup)],
    ["Defaults changed", fieldsIn(defaultRows(changes), markup, NAMES_SHOWN)],
    ["Tighter validation", fieldsIn(tighter, markup, NAMES_SHOWN)],
    ["New or changed enums", names(otherEnums, markup)],
    [dueTitle(due), withVersions(dueKinds, markup)],
    ["Newly deprecated", withVersions(mostFeltFirst(deprecated, to.spec), markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)],
    ...maturity2(investigation, markup)
  ]);
}
function withText(lines) {
  return lines.filter(([, text]) => text !== "");
}
function namesInList({ changes, removedMethods, removedClasses, changedFields }, markup) {
  const fields = changedFields.map(({ className, name }) => `${nameOf(className)}.${name}`);
  const inClient = [...removedMethods, ...removedClasses.map(nameOf), ...fields];
  const others = changes.filter(({ type: type2 }) => type2 !== "resource-removed").map(subjectOf2);
  const resources = inGroups(ofType(changes, "resource-removed"), markup);
  return commaList([...resources, ...[...inClient, ...others].map(markup.code)], NAMES_SHOWN);
}
function inGroups(resources, markup) {
  return groupBy(resources, (resource) => `${groupOf(resource)} ${resource.name}`).map(
    (versions) => `${markup.code(versions[0].name)} (${apiVersionsOf(versions, markup)})`
  );
}
function mostFeltFirst(changes, { resources }) {
  const keys = new Set(resources.map(({ key }) => key));
  const weight = ({ field, definition = "" }) => Number(field === void 0 && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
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
function names(changes, markup, limit = NAMES_SHOWN) {
  return codeList(changes.map(subjectOf2), markup, limit);
}
function operations(changes, markup) {
  return codeList(changes.map(operationName), markup, NAMES_SHOWN);
}
function withVersions(items, markup) {
  const subjects = groupBy(items, subjectOf2).map((versions) => {
    const subject = subjectOf2(versions[0]);
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = commaList(current.map(withoutGroup));
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return commaList(subjects, NAMES_SHOWN);
}

// src/report/investigation/summary.ts
function title({ from, to }, { prose: prose2 }) {
  return `API changes from ${prose2(from.version)} to ${prose2(to.version)}`;
}
function headline(investigation) {
  const { changes, rewordings, isUnknown } = investigation;
  const verdict = verdictOf2(investigation);
  if (isUnknown && !verdict) return "What changed in the API is not known.";
  const reworded = `${count(rewordings, "description")} reworded`;
  if (changes.length === 0 && !verdict) return rewordings > 0 ? `No API changes; ${reworded}.` : "No API changes.";
  const counts = [
    tally2("resource", { added: served(changes, "resource-added"), removed: served(changes, "resource-removed") }),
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
    tally2("scope", { changed: ofType(changes, "scope-changed") }),
    tally2("storage version", { changed: ofType(changes, "storage-changed") }),
    tally2("default", { changed: ofType(changes, "default-changed") }),
    tally2("validation rule", { changed: ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect) })
  ].filter(Boolean);
  const all = counts.length > 0 || changes.length === 0 ? counts : [`${count(changes.length, "change")} in all`];
  return `${[verdict ?? "No breaking changes", ...all].join("; ")}.`;
}
function verdictOf2(investigation) {
  const breaking = sizeOfList(whatBreaks(investigation));
  if (breaking > 0) return count(breaking, "breaking change");
  const removals = sizeOfList(removalsRatedLower(investigation));
  if (removals === 0) return void 0;
  return `${count(removals, "removal that is", "removals that are")} not rated breaking (see "${RATED_LOWER}")`;
}
function tally2(noun, groups) {
  return Object.entries(groups).filter(([, { length }]) => length > 0).map(([verb, { length }], index) => `${index === 0 ? count(length, noun) : length} ${verb}`).join(", ");
}
function footnotes({ changes, rewordings, caveats }, { prose: prose2 }) {
  const reworded = changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose2), ...reworded];
}

// src/report/investigation/fields.ts
function addedFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-added")).map((row) => {
    const [change] = row;
    return {
      Field: placesOf(row, style),
      Type: `${clientNameOf(row, style) || style.code(change.after ?? "")}${change.required ? ", required" : ""}`,
      apiVersion: apiVersionsOf(row, style),
      Module: modulesOf(row, style),
      "Feature gate": codeList(change.featureGates, style),
      "In a default cluster": inDefaultCluster(change),
      Description: style.prose(shorten(change.note))
    };
  });
  const intro = "A client that rejects unknown properties fails on these until it is regenerated.";
  return { title: "Added fields", intro, rows, aside: "Description", rank: 50 };
}
function optionalFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-optional")).map((row) => ({
    Field: placesOf(row, style),
    apiVersion: apiVersionsOf(row, style)
  }));
  const intro = "Code that counts on these being set must allow for their absence.";
  return { title: "Fields that became optional", intro, rows, rank: 30 };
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
function routeOf({ type: type2, name, apiVersion, graduatedFrom, previousVersion, replacement = "" }) {
  if (type2 === "resource-added") return [graduatedFrom ?? previousVersion, apiVersion];
  const [successor, kind] = replacement.split(" ");
  return type2 === "resource-removed" && kind === name ? [apiVersion, successor] : [];
}
function rootOf(spec, apiVersion, kind) {
  const resource = spec.resources.find((served2) => served2.apiVersion === apiVersion && served2.kind === kind);
  return definitionOf(spec, resource?.key);
}
function definitionOf(spec, key = "") {
  const definition = spec.types.get(key);
  return definition && !definition.alias ? { spec, fields: definition.fields, key } : void 0;
}
function shapeOf(spec, { type: type2, nested }) {
  return nested ? { spec, fields: nested } : definitionOf(spec, referenceOf(resolved(type2, spec))[0]);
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
    const inside = inOlder && inNewer ? compare(inOlder, inNewer, `${field}.`, seen) : [];
    if (older.required === newer.required) return inside;
    return [{ type: newer.required ? "field-required" : "field-optional", field }, ...inside];
  });
}
function wireType(type2, spec) {
  return typeName(resolved(type2, spec), () => "object");
}

// src/report/investigation/migrations.ts
var FIELDS_SHOWN = 12;
function migrationsTable(investigation, markup) {
  const migrations = migrationsOf(investigation);
  const routeOf2 = ({ from, to }) => `${markup.code(besides(from, to))} \u2192 ${markup.code(besides(to, from))}`;
  const changed = migrations.flatMap(
    (migration) => groupBy(worstFirst(migration.differences), (difference2) => describe(difference2, markup)).map((differences) => ({
      Kind: markup.code(migration.name),
      Move: routeOf2(migration),
      Difference: describe(differences[0], markup),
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
  return { title: "Moving to another version", rows: [...changed, ...same], rank: 70 };
}
var ORDER = [
  "field-removed",
  "field-retyped",
  "field-required",
  "field-added",
  "field-optional"
];
function worstFirst(differences) {
  const rank = ({ type: type2, required }) => ORDER.indexOf(required ? "field-required" : type2);
  return differences.toSorted((a, b) => rank(a) - rank(b));
}
function describe({ type: type2, before = "", after = "", required }, { code: code2 }) {
  if (type2 === "field-retyped") return `retyped: ${code2(before)} \u2192 ${code2(after)}`;
  if (type2 === "field-added") return required ? "new and required" : "new";
  return { "field-removed": "gone", "field-required": "now required", "field-optional": "now optional" }[type2];
}

// src/report/investigation/serving.ts
function storageTable(changes, style) {
  const rows = rowsBy(ofType(changes, "storage-changed"), ({ before, after }) => [before, after]).map((row) => ({
    Kinds: codeList(
      row.map(({ name }) => name),
      style
    ),
    Group: style.code(groupOf(row[0]) ?? ""),
    "Stored as": `${style.code(withoutGroup(row[0].before))} \u2192 ${style.code(withoutGroup(row[0].after))}`
  }));
  const intro = "Objects stay in the old version until they are written again, which must happen before it is deleted.";
  return { title: "Storage versions", intro, rows, rank: 70 };
}

// src/report/investigation/tables.ts
function leadingTables(investigation, markup) {
  const { changes, clientNames } = investigation;
  const style = { ...markup, clientNames };
  return [
    breakingTable(investigation, style),
    addedResourcesTable(changes, style),
    removedResourcesTable(changes, style)
  ].filter(({ rows }) => rows.length > 0);
}
function detailTables(investigation, markup) {
  const { changes, to, clientNames } = investigation;
  const style = { ...markup, clientNames };
  const milder = changes.filter(({ severity }) => severity !== "breaking");
  return [
    lowerRemovalsTable(investigation, style),
    lowerChangesTable(milder, style),
    migrationsTable(investigation, style),
    operationsTable(milder, style),
    storageTable(milder, style),
    defaultsTable(milder, style),
    enumsTable(milder, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    gatesTable(investigation, style),
    maturityTable(withoutListedGates(investigation), style),
    ...validationTables(milder, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(changes, style),
    typesTable(changes, style)
  ].filter(({ rows }) => rows.length > 0);
}
function typesTable(changes, style) {
  const types2 = [...ofType(changes, "type-removed"), ...ofType(changes, "type-added")];
  const fate = ({ type: type2, definition = "" }) => {
    if (type2 === "type-added") return "added";
    return style.clientNames?.stays(definition) ? "kept from an older schema" : "removed";
  };
  const rows = rowsBy(types2, (change) => [fate(change), change.apiVersion ?? change.definition]).map((row) => ({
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
var DETAILS_SHOWN = 12;
function renderInvestigation(investigation, options = {}) {
  return fit(investigationBlocks(investigation, options), options.budget);
}
function investigationBlocks(investigation, { preview } = {}) {
  const details = detailTables(investigation, MARKDOWN);
  const isLong = details.flatMap(({ rows }) => rows).length > DETAILS_SHOWN;
  const others = bullets("Other changes", otherNews(investigation, MARKDOWN));
  return [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...leadingTables(investigation, MARKDOWN).map((table) => section(table)),
    bullets("Feature gates", gateNews(investigation, MARKDOWN)),
    isLong && others.rows.length === 0 ? others.head.trim() : others,
    ...details.map((table) => section(table, isLong)),
    ...investigation.affected ? affectedBlocks(investigation.affected) : []
  ];
}
function bullets(heading, news) {
  return { head: `### ${heading}
`, rows: news.map(([label, text]) => `- **${label}:** ${text}`), rank: 99 };
}

// src/report/json.ts
function renderJson(investigation) {
  const { from, to, changes, rewordings, caveats, removals } = investigation;
  const dueForRemoval2 = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource)
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval: dueForRemoval2, rewordings, caveats };
  const affected = investigation.affected && affectedEntries(investigation.affected);
  return JSON.stringify({ ...report, migrations: migrationsOf(investigation), removals, affected }, null, 2);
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
  const tables = [leadingTables, detailTables].flatMap((tablesOf) => tablesOf(investigation, TERMINAL));
  const news = [leadingNews, gateNews, otherNews].flatMap((linesOf) => linesOf(investigation, TERMINAL));
  const summary = [
    import_picocolors.default.bold(title(investigation, TERMINAL)),
    headline(investigation),
    ...news.map(([label, text]) => `${GAP}${import_picocolors.default.bold(`${label}:`)} ${text}`),
    ...footnotes(investigation, TERMINAL).map((note) => import_picocolors.default.dim(note))
  ];
  const [heading, ...files] = investigation.affected ? affectedLines(investigation.affected, TERMINAL) : [];
  return [
    ...tables.map((table) => renderTable(table, screenWidth)),
    ...heading ? [[import_picocolors.default.bold(heading), ...files].join(`
${GAP}`)] : [],
    summary.join("\n")
  ].join("\n\n");
}
function renderTable(table, screenWidth) {
  const { columns, cells } = gridOf(table, table.aside);
  const widths = columns.map(
    (column, index) => cells.reduce((most, row) => Math.max(most, widthOf(row[index])), column.length)
  );
  const fits = (_, index) => index === 0 || widths.slice(0, index + 1).reduce((sum, width) => sum + GAP.length + width, 0) <= screenWidth;
  const aligned2 = (row) => row.filter(fits).map((cell, index) => GAP + cell + " ".repeat((widths[index] ?? 0) - widthOf(cell))).join("").trimEnd();
  const overflow = (row) => row.flatMap(
    (cell, index) => cell && !fits(cell, index) ? `${GAP.repeat(3)}${import_picocolors.default.dim(`${columns[index]}:`)} ${cell}` : []
  );
  return [
    import_picocolors.default.bold(table.title),
    ...table.intro ? [import_picocolors.default.dim(table.intro)] : [],
    import_picocolors.default.dim(aligned2(columns)),
    ...cells.flatMap((row) => [aligned2(row), ...overflow(row)])
  ].join("\n");
}
function widthOf(cell = "") {
  return stripVTControlCharacters(cell).length;
}

// src/upstreams/kubernetes/kubernetes.ts
import path4 from "node:path";

// src/model/release.ts
function stableReleasesOf(minor, releases) {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}
function releasedMinors(releases) {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}
function newestOfEachMinor(releases) {
  const stable = releases.filter(({ version }) => !isPrerelease(version));
  return [...new Map(stable.map(({ version }) => [minorOf(version), version])).values()];
}
function dayNumber(time) {
  return Math.floor(new Date(time).getTime() / (24 * 60 * 60 * 1e3));
}

// src/upstreams/folder.ts
var { cpSync, existsSync: existsSync2 } = require("node:fs");
import { homedir } from "node:os";
import path2 from "node:path";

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
    const userCache = path2.join(process.env.XDG_CACHE_HOME || path2.join(homedir(), ".cache"), "kube-model-bot");
    this.root = path2.resolve(directory ?? cache ?? userCache);
  }
  pathOf(file) {
    return path2.join(this.root, file);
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
    if (this.has(file)) cpSync(this.pathOf(file), path2.join(other, file), { recursive: true, dereference: true });
  }
  text(file) {
    return readUtf8(this.required(file));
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

// src/upstreams/upstream.ts
function upstreamVariables({ from, to, schema: schema2 }, tag) {
  return { UPSTREAM_VERSION: to, UPSTREAM_PREVIOUS_VERSION: from, UPSTREAM_TAG: tag, UPSTREAM_SCHEMA: schema2 };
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

// src/upstreams/kubernetes/gates.ts
var { existsSync: existsSync3 } = require("node:fs");
import path3 from "node:path";

// src/readers/gates.ts
var STAGES2 = /* @__PURE__ */ new Map([
  ["Alpha", "alpha"],
  ["Beta", "beta"],
  ["GA", "stable"],
  ["Deprecated", "deprecated"]
]);
var MINOR = /^(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:\.\d+)?$/;
function parseGateList(text) {
  const [gates] = parseYaml(text, { schema: FAILSAFE_SCHEMA });
  if (!Array.isArray(gates) || !gates.every(isObject)) throw new UserError("it is not a list of gates");
  if (gates.length === 0) throw new UserError("it names no gate");
  return new Map(gates.map(({ name, versionedSpecs }) => [String(name), readHistory(String(name), versionedSpecs)]));
}
function readHistory(name, entries2) {
  if (!Array.isArray(entries2) || entries2.length === 0 || !entries2.every(isEntry)) {
    throw new UserError(`the history of ${name} is incomplete`);
  }
  return entries2.flatMap((entry, index) => {
    const stage = STAGES2.get(entry.preRelease);
    const since = firstMinorOf(entry, entries2[index - 1]);
    return stage ? { since, stage, enabledByDefault: entry.default === "true" } : [];
  });
}
function isEntry(entry) {
  return isObject(entry) && MINOR.test(String(entry.version)) && "preRelease" in entry && "default" in entry;
}
function firstMinorOf(entry, previous) {
  const version = minorOf(entry.version);
  const repeated2 = previous?.version === entry.version ? version : "";
  const oldestCompatible = entry.minCompatibilityVersion || repeated2;
  return MINOR.test(oldestCompatible) && !isNewer(version, oldestCompatible) ? nextMinor(oldestCompatible) : version;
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

// src/upstreams/kubernetes/gates.ts
function gateListIn(tagFolder2) {
  return GATE_LISTS_IN_TAG.map((file) => path3.join(tagFolder2, file)).find(existsSync3);
}
function readGates(tagFolder2) {
  const file = gateListIn(tagFolder2);
  try {
    return file ? { gates: parseGateList(readUtf8(file)) } : {};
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
  /** A new major is next only once it is released, since its prereleases may overlap with years of further minors. */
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
    const { isFresh, readKeps } = await import("./keps-PTRWGSNA.js");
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
    const { from, to, schema: schema2 } = facts;
    const named = { KUBERNETES_VERSION: to, KUBERNETES_PREVIOUS_VERSION: from, KUBERNETES_SCHEMA: schema2 };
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
        import("./announcement-7QAZ5ZJ7.js"),
        import("./dist-5R3UEHTB.js")
      ]);
      if (day) await (await this.download())?.post(day.slice(0, 4), (name) => namesAnnouncement(name, minor));
      const posts = await glob("**/*.md", { cwd: this.folder.pathOf(BLOG_POSTS), deep: 3 });
      const post = posts.sort().find((file) => namesAnnouncement(path4.basename(file.replace(/\/index\.md$/, "")), minor));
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
    this.downloader ??= import("./download-XFGBZYHE.js").then(
      ({ KubernetesDownloader }) => new KubernetesDownloader(this.folder.root, this.options.token, this.log)
    );
    return this.downloader;
  }
};

// src/digest.ts
function digest(text) {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

// src/upstreams/schema/files.ts
import { isUtf8 } from "node:buffer";
var { readdirSync: readdirSync2, readFileSync: readFileSync2, statSync: statSync2 } = require("node:fs");
import path5 from "node:path";
var SCHEMA_FILE = /\.(?:json|ya?ml)$/i;
function isFolder(location) {
  return statSync2(location, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function commonFolder(locations) {
  const folders = locations.map((location) => isFolder(location) ? location : path5.dirname(location));
  let [common2 = ""] = folders;
  while (!folders.every((folder) => path5.join(folder, "/").startsWith(path5.join(common2, "/"))))
    common2 = path5.dirname(common2);
  return common2;
}
function textsAt(locations) {
  const base = commonFolder(locations);
  const files = locations.flatMap(
    (location) => isFolder(location) ? filesIn(location).map((file) => path5.join(location, file)) : location
  );
  return new Map(
    files.flatMap((file) => {
      const bytes = readFileSync2(file);
      return SCHEMA_FILE.test(file) || isUtf8(bytes) ? [[path5.relative(base, file).replaceAll(path5.sep, "/"), bytes.toString()]] : [];
    })
  );
}
function filesIn(folder) {
  return readdirSync2(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(path5.join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
    return statSync2(path5.join(folder, entry.name), { throwIfNoEntry: false })?.isFile() ? entry.name : [];
  });
}
function loneFile([first, ...others]) {
  return first && others.length === 0 && !isFolder(first) ? first : void 0;
}
function isSameText(a, b) {
  const plain2 = (text) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return a !== void 0 && b !== void 0 && plain2(a) === plain2(b);
}

// src/upstreams/project/layout.ts
import path6 from "node:path";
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
  return paths.map((file) => path6.posix.normalize(file.replaceAll("{version}", version)).replace(/\/$/, ""));
}

// src/upstreams/project/project.ts
var ConfiguredProject = class {
  constructor(settings, source, log) {
    this.settings = settings;
    this.source = source;
    this.log = log;
    this.name = settings.name;
    this.folder = new UpstreamFolder(source);
  }
  settings;
  source;
  log;
  name;
  folder;
  schemas = /* @__PURE__ */ new Map();
  models = /* @__PURE__ */ new Map();
  downloader;
  async lookAhead() {
    await (await this.download())?.tags();
  }
  /** Fails if no tag matches `upstream.tag`, since the model would otherwise seem up to date for ever. */
  async releases() {
    const { repository, tag } = this.settings;
    await this.lookAhead();
    const releases = this.folder.releases(releaseList(this.settings), tag);
    if (releases.length > 0) return releases;
    throw new UserError(
      `${repository} has no tag like "${tag}", where {version} stands for one like 1.2.3. Correct \`upstream.tag\`.`
    );
  }
  async assetsOf(version) {
    const { settings, folder } = this;
    if (settings.source !== "assets") return [];
    const downloader = await this.download();
    const has = (name) => downloader?.hasAsset(version, name) ?? folder.has(`${releaseFolder(settings, version)}/${name}`);
    const answers = await Promise.all(pathsOf(settings, version).map(has));
    return settings.paths.filter((_, index) => answers[index]);
  }
  async dayOf(version) {
    return (await this.download())?.dayOf(version);
  }
  /** An upstream folder that a person provides has no commit ids, so the revision is then a digest of its files. */
  async revisionOf(version) {
    const { settings, folder } = this;
    const tags = await (await this.download())?.tags();
    if (tags) return digest([tags.get(tagOf(settings, version)), ...await this.assetsOf(version)].join());
    const files = pathsOf(settings, version).map((file) => `${releaseFolder(settings, version)}/${file}`);
    const present = files.filter((file) => folder.has(file)).map((file) => folder.pathOf(file));
    return present.length > 0 ? digest(JSON.stringify([...textsAt(present)].sort())) : void 0;
  }
  /** Projects skip minors, and a new major can follow any of them. */
  minorAfter(version, releases) {
    return releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version))) ?? nextMinor(version);
  }
  async resolve(typed) {
    const request = parseRequest(typed, this.name);
    const isAtHand = isVersion(request) && this.folder.has(releaseFolder(this.settings, request));
    return isAtHand ? request : resolveRequest(request, await this.releases(), this.name);
  }
  async schema(version) {
    const schema2 = this.schemas.get(version) ?? await this.findSchema(version);
    this.schemas.set(version, schema2);
    return schema2;
  }
  async model(version) {
    const model = this.models.get(version) ?? await loadModel({ version, specFile: await this.schema(version) });
    this.models.set(version, model);
    return model;
  }
  async copyTo(folder, version) {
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
  /** Only one of the configured paths must exist, so that the list can hold both the old and the new location. */
  async findSchema(version) {
    const { settings, folder, name } = this;
    if (settings.source === "generated")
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
    this.downloader ??= import("./download-3Y5CWMZ7.js").then(
      ({ ProjectDownloader }) => new ProjectDownloader(this.settings, this.folder, this.source.token, this.log)
    );
    return this.downloader;
  }
};

// src/upstreams/choose.ts
function chooseUpstream(source, log, settings = "kubernetes") {
  return settings === "kubernetes" ? new Kubernetes(source, log) : new ConfiguredProject(settings, source, log);
}

// src/cli/terminal.ts
var import_picocolors2 = __toESM(require_picocolors(), 1);
var { stripVTControlCharacters: stripVTControlCharacters2 } = require("node:util");

// src/log.ts
function backlogOf(stream) {
  if (!stream.writableNeedDrain) return void 0;
  return new Promise((resolve) => {
    const done = () => {
      stream.off("drain", done).off("close", done);
      resolve();
    };
    stream.on("drain", done).on("close", done);
  });
}

// src/cli/terminal.ts
process.stderr.on("error", () => {
});
var write = (text) => void process.stderr.write(`${text}
`);
var terminalLog = {
  info: (text) => write(stripVTControlCharacters2(text)),
  warn: (text) => write(`${import_picocolors2.default.yellow("warning:")} ${stripVTControlCharacters2(text)}`),
  backlog: () => backlogOf(process.stderr),
  group(title2, work) {
    write(import_picocolors2.default.bold(`${stripVTControlCharacters2(title2)}\u2026`));
    return work();
  }
};
function findingList(heading, findings) {
  const items = findings.map(
    ({ text, file, line }) => `  - ${oneLine(text)}${file ? import_picocolors2.default.dim(` ${oneLine(file)}${line ? `:${line}` : ""}`) : ""}`
  );
  return items.length > 0 ? [heading, ...items] : [];
}
function colouredDiff(diff2) {
  return stripVTControlCharacters2(diff2).trimEnd().replace(/^\+.*/gm, import_picocolors2.default.green).replace(/^-.*/gm, import_picocolors2.default.red);
}

// src/cli/diff.ts
async function diff(from, to, options) {
  const { failOn, repo } = options;
  if (failOn === "affected" && repo === void 0) {
    throw new UserError("`--fail-on affected` needs a repository to search. Add `--repo .`, or another folder.");
  }
  const config = await chosenModel(options, to);
  const token = tokenFitForUpstream(process.env.GITHUB_TOKEN);
  const upstream = chooseUpstream({ directory: options.upstreamDir, token }, terminalLog, config?.upstream);
  const compared = investigate(await open(from, upstream), await open(to, upstream), config?.severity);
  const investigation = await withKeps(compared, (gates) => upstream.keps?.(gates));
  const report = {
    ...investigation,
    affected: repo === void 0 ? void 0 : await search(repo, investigation, config)
  };
  console.log(render(report, options));
  return failOn && FAILS[failOn](report) ? 1 : 0;
}
var FAILS = {
  breaking: breaksAnything,
  warning: ({ changes }) => changes.some(({ severity }) => severity !== "info"),
  affected: ({ affected }) => affected !== void 0 && affectedFiles(affected).length > 0
};
async function search(root, investigation, config) {
  const [{ findAffected }, { gitIn }] = await Promise.all([import("./search-V4E7OERI.js"), import("./git-GZQIDITQ.js")]);
  return findAffected({ root, git: gitIn(root) }, investigation, config?.affected || {});
}
async function chosenModel({ config, model }, version) {
  if (config === void 0 && model === void 0) return void 0;
  const { DEFAULT_CONFIG, loadModels } = await import("./load-YNCJN3XW.js");
  const file = config ?? DEFAULT_CONFIG;
  const models = loadModels(path7.dirname(file), path7.basename(file));
  return chooseModels(models, { model, version })[0];
}
async function open(argument, upstream) {
  const isFile = /[/\\]|\.(?:json|ya?ml)$/i.test(argument) || exists(argument);
  if (isFile) return loadModel({ version: argument, specFile: argument });
  return upstream.model(await upstream.resolve(argument));
}
function exists(argument) {
  const found = statSync3(argument, { throwIfNoEntry: false });
  return found !== void 0 && (found.isFile() || !/^v?\d+\.\d/.test(argument));
}
function render(investigation, { format, full }) {
  if (format === "json") return renderJson(investigation);
  if (format === "text") return renderText(investigation, process.stdout.columns || void 0);
  const { version } = investigation.to;
  const budget = { limit: BODY_LIMIT - 1, seeAlso: "Run `diff` with `--full` for the full report." };
  return renderInvestigation(investigation, {
    preview: isVersion(version) && isPrerelease(version),
    budget: full ? void 0 : budget
  });
}

export {
  UserError,
  messageOf,
  hasCode,
  isMissingFile,
  describeError,
  unlessUserError,
  digest,
  chooseModels,
  difference,
  union,
  ifAny,
  compareText,
  groupBy,
  joinApiVersion,
  splitApiVersion,
  stabilityOf,
  compareApiVersions,
  nameOf,
  packageOf,
  isKubernetesKey,
  reachableFrom,
  referencesOf,
  referenceOf,
  onceForEach,
  whatBreaks,
  breaksAnything,
  withRemovals,
  CHANGE_TYPES,
  SEVERITIES,
  changesStructure,
  PRESERVES_UNKNOWN,
  EMBEDDED_RESOURCE,
  parseJson,
  isObject,
  jsonText,
  resolved,
  writtenOut,
  withoutEnumValues,
  deprecationOf,
  require_debug,
  require_constants,
  require_re,
  require_parse_options,
  require_semver,
  require_parse,
  VERSION_PATTERN,
  isVersion,
  isPrerelease,
  majorOf,
  minorOf,
  versionParts,
  nextMinor,
  compareVersions,
  isNewer,
  isPatchUpgrade,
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
  crdsIn,
  readUtf8,
  FAILSAFE_SCHEMA,
  load,
  parseYaml,
  loadModel,
  readSpec,
  MARKDOWN,
  affectedFiles,
  affectedBlocks,
  filesUsing,
  FULL_REPORT,
  fit,
  whereTheRestIs,
  operationNotes,
  breakingBlocks,
  breakingLines,
  headline,
  renderInvestigation,
  investigationBlocks,
  renderJson,
  require_picocolors,
  stableReleasesOf,
  releasedMinors,
  newestOfEachMinor,
  dayNumber,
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
  SCHEMA_FILE,
  isFolder,
  commonFolder,
  textsAt,
  loneFile,
  isSameText,
  releaseList,
  tagOf,
  releaseFolder,
  pathsOf,
  chooseUpstream,
  backlogOf,
  terminalLog,
  findingList,
  colouredDiff,
  diff
};
