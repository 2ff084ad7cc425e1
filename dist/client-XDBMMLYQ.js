import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  NO_UPDATE
} from "./chunk-SBD33H4F.js";
import {
  DEFAULT_MODELS
} from "./chunk-PL3QAVEB.js";
import {
  camelCase,
  capitalize,
  escapeIdentifier,
  isIdentifier
} from "./chunk-WBPZ3JUR.js";
import {
  firstError,
  syntaxReader
} from "./chunk-LFW2TZTM.js";
import {
  globSync
} from "./chunk-AKUSL5ES.js";
import {
  lineAt,
  lineEndingOf,
  readText,
  resolveInside
} from "./chunk-R2JLCIGH.js";
import {
  UserError,
  compareApiVersions,
  groupBy,
  joinApiVersion,
  messageOf,
  nameOf,
  packageOf,
  readSpec,
  referenceOf,
  splitApiVersion,
  stabilityOf,
  union
} from "./chunk-3DP2W6BD.js";
import {
  __commonJS,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/@rgrove/parse-xml/dist/lib/StringScanner.js
var require_StringScanner = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/StringScanner.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.StringScanner = void 0;
    var emptyString = "";
    var surrogatePair = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
    var StringScanner = class {
      constructor(string) {
        this.charCount = this.charLength(string, true);
        this.charIndex = 0;
        this.length = string.length;
        this.multiByteMode = this.charCount !== this.length;
        this.string = string;
        if (this.multiByteMode) {
          let charsToBytes = [];
          for (let byteIndex = 0, charIndex = 0; charIndex < this.charCount; ++charIndex) {
            charsToBytes[charIndex] = byteIndex;
            byteIndex += string.codePointAt(byteIndex) > 65535 ? 2 : 1;
          }
          this.charsToBytes = charsToBytes;
        }
      }
      /**
       * Whether the current character index is at the end of the input string.
       */
      get isEnd() {
        return this.charIndex >= this.charCount;
      }
      // -- Protected Methods ------------------------------------------------------
      /**
       * Returns the number of characters in the given string, which may differ from
       * the byte length if the string contains multibyte characters.
       */
      charLength(string, multiByteSafe = this.multiByteMode) {
        return multiByteSafe ? string.replace(surrogatePair, "_").length : string.length;
      }
      // -- Public Methods ---------------------------------------------------------
      /**
       * Advances the scanner by the given number of characters, stopping if the end
       * of the string is reached.
       */
      advance(count = 1) {
        this.charIndex = Math.min(this.charCount, this.charIndex + count);
      }
      /**
       * Returns the byte index of the given character index in the string. The two
       * may differ in strings that contain multibyte characters.
       */
      charIndexToByteIndex(charIndex = this.charIndex) {
        return this.multiByteMode ? this.charsToBytes[charIndex] ?? Infinity : charIndex;
      }
      /**
       * Consumes and returns the given number of characters if possible, advancing
       * the scanner and stopping if the end of the string is reached.
       *
       * If no characters could be consumed, an empty string will be returned.
       */
      consume(charCount = 1) {
        let chars = this.peek(charCount);
        this.advance(charCount);
        return chars;
      }
      /**
       * Consumes and returns the given number of bytes if possible, advancing the
       * scanner and stopping if the end of the string is reached.
       *
       * It's up to the caller to ensure that the given byte count doesn't split a
       * multibyte character.
       *
       * If no bytes could be consumed, an empty string will be returned.
       */
      consumeBytes(byteCount) {
        let byteIndex = this.charIndexToByteIndex();
        let result = this.string.slice(byteIndex, byteIndex + byteCount);
        this.advance(this.charLength(result));
        return result;
      }
      /**
       * Consumes and returns all characters for which the given function returns
       * `true`, stopping when `false` is returned or the end of the input is
       * reached.
       */
      consumeMatchFn(fn) {
        let { length, multiByteMode, string } = this;
        let startByteIndex = this.charIndexToByteIndex();
        let endByteIndex = startByteIndex;
        if (multiByteMode) {
          while (endByteIndex < length) {
            let char = string[endByteIndex];
            let isSurrogatePair = char >= "\uD800" && char <= "\uDBFF";
            if (isSurrogatePair) {
              char += string[endByteIndex + 1];
            }
            if (!fn(char)) {
              break;
            }
            endByteIndex += isSurrogatePair ? 2 : 1;
          }
        } else {
          while (endByteIndex < length && fn(string[endByteIndex])) {
            ++endByteIndex;
          }
        }
        return this.consumeBytes(endByteIndex - startByteIndex);
      }
      /**
       * Consumes the given string if it exists at the current character index, and
       * advances the scanner.
       *
       * If the given string doesn't exist at the current character index, an empty
       * string will be returned and the scanner will not be advanced.
       */
      consumeString(stringToConsume) {
        let { length } = stringToConsume;
        let byteIndex = this.charIndexToByteIndex();
        if (stringToConsume === this.string.slice(byteIndex, byteIndex + length)) {
          this.advance(length === 1 ? 1 : this.charLength(stringToConsume));
          return stringToConsume;
        }
        return emptyString;
      }
      /**
       * Consumes characters until the given global regex is matched, advancing the
       * scanner up to (but not beyond) the beginning of the match. If the regex
       * doesn't match, nothing will be consumed.
       *
       * Returns the consumed string, or an empty string if nothing was consumed.
       */
      consumeUntilMatch(regex) {
        let matchByteIndex = this.string.slice(this.charIndexToByteIndex()).search(regex);
        return matchByteIndex > 0 ? this.consumeBytes(matchByteIndex) : emptyString;
      }
      /**
       * Consumes characters until the given string is found, advancing the scanner
       * up to (but not beyond) that point. If the string is never found, nothing
       * will be consumed.
       *
       * Returns the consumed string, or an empty string if nothing was consumed.
       */
      consumeUntilString(searchString) {
        let byteIndex = this.charIndexToByteIndex();
        let matchByteIndex = this.string.indexOf(searchString, byteIndex);
        return matchByteIndex > 0 ? this.consumeBytes(matchByteIndex - byteIndex) : emptyString;
      }
      /**
       * Returns the given number of characters starting at the current character
       * index, without advancing the scanner and without exceeding the end of the
       * input string.
       */
      peek(count = 1) {
        let { charIndex, string } = this;
        return this.multiByteMode ? string.slice(this.charIndexToByteIndex(charIndex), this.charIndexToByteIndex(charIndex + count)) : string.slice(charIndex, charIndex + count);
      }
      /**
       * Resets the scanner position to the given character _index_, or to the start
       * of the input string if no index is given.
       *
       * If _index_ is negative, the scanner position will be moved backward by that
       * many characters, stopping if the beginning of the string is reached.
       */
      reset(index = 0) {
        this.charIndex = index >= 0 ? Math.min(this.charCount, index) : Math.max(0, this.charIndex + index);
      }
    };
    exports.StringScanner = StringScanner;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/syntax.js
var require_syntax = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/syntax.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.predefinedEntities = exports.endCharData = exports.attValueNormalizedWhitespace = exports.attValueCharSingleQuote = exports.attValueCharDoubleQuote = void 0;
    exports.isNameChar = isNameChar;
    exports.isNameStartChar = isNameStartChar;
    exports.isReferenceChar = isReferenceChar;
    exports.isWhitespace = isWhitespace;
    exports.isXmlCodePoint = isXmlCodePoint;
    exports.attValueCharDoubleQuote = /["&<]/;
    exports.attValueCharSingleQuote = /['&<]/;
    exports.attValueNormalizedWhitespace = /\r\n|[\n\r\t]/g;
    exports.endCharData = /<|&|]]>/;
    exports.predefinedEntities = Object.freeze(Object.assign(/* @__PURE__ */ Object.create(null), {
      amp: "&",
      apos: "'",
      gt: ">",
      lt: "<",
      quot: '"'
    }));
    function isNameChar(char) {
      let cp = char.codePointAt(0);
      return cp >= 97 && cp <= 122 || cp >= 65 && cp <= 90 || cp >= 48 && cp <= 57 || cp === 45 || cp === 46 || cp === 183 || cp >= 768 && cp <= 879 || cp === 8255 || cp === 8256 || isNameStartChar(char, cp);
    }
    function isNameStartChar(char, cp = char.codePointAt(0)) {
      return cp >= 97 && cp <= 122 || cp >= 65 && cp <= 90 || cp === 58 || cp === 95 || cp >= 192 && cp <= 214 || cp >= 216 && cp <= 246 || cp >= 248 && cp <= 767 || cp >= 880 && cp <= 893 || cp >= 895 && cp <= 8191 || cp === 8204 || cp === 8205 || cp >= 8304 && cp <= 8591 || cp >= 11264 && cp <= 12271 || cp >= 12289 && cp <= 55295 || cp >= 63744 && cp <= 64975 || cp >= 65008 && cp <= 65533 || cp >= 65536 && cp <= 983039;
    }
    function isReferenceChar(char) {
      return char === "#" || isNameChar(char);
    }
    function isWhitespace(char) {
      let cp = char.codePointAt(0);
      return cp === 32 || cp === 9 || cp === 10 || cp === 13;
    }
    function isXmlCodePoint(cp) {
      return cp >= 32 && cp <= 55295 || cp === 10 || cp === 9 || cp === 13 || cp >= 57344 && cp <= 65533 || cp >= 65536 && cp <= 1114111;
    }
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlNode.js
var require_XmlNode = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlNode.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlNode = void 0;
    var XmlNode = class _XmlNode {
      constructor() {
        this.parent = null;
        this.start = -1;
        this.end = -1;
      }
      /**
       * Document that contains this node, or `null` if this node is not associated
       * with a document.
       */
      get document() {
        return this.parent?.document ?? null;
      }
      /**
       * Whether this node is the root node of the document (also known as the
       * document element).
       */
      get isRootNode() {
        return this.parent !== null && this.parent === this.document && this.type === _XmlNode.TYPE_ELEMENT;
      }
      /**
       * Whether whitespace should be preserved in the content of this element and
       * its children.
       *
       * This is influenced by the value of the special `xml:space` attribute, and
       * will be `true` for any node whose `xml:space` attribute is set to
       * "preserve". If a node has no such attribute, it will inherit the value of
       * the nearest ancestor that does (if any).
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-white-space
       */
      get preserveWhitespace() {
        return !!this.parent?.preserveWhitespace;
      }
      /**
       * Type of this node.
       *
       * The value of this property is a string that matches one of the static
       * `TYPE_*` properties on the `XmlNode` class (e.g. `TYPE_ELEMENT`,
       * `TYPE_TEXT`, etc.).
       *
       * The `XmlNode` class itself is a base class and doesn't have its own type
       * name.
       */
      get type() {
        return "";
      }
      /**
       * Returns a JSON-serializable object representing this node, minus properties
       * that could result in circular references.
       */
      toJSON() {
        let json = {
          type: this.type
        };
        if (this.isRootNode) {
          json.isRootNode = true;
        }
        if (this.preserveWhitespace) {
          json.preserveWhitespace = true;
        }
        if (this.start !== -1) {
          json.start = this.start;
          json.end = this.end;
        }
        return json;
      }
    };
    exports.XmlNode = XmlNode;
    XmlNode.TYPE_CDATA = "cdata";
    XmlNode.TYPE_COMMENT = "comment";
    XmlNode.TYPE_DOCUMENT = "document";
    XmlNode.TYPE_DOCUMENT_TYPE = "doctype";
    XmlNode.TYPE_ELEMENT = "element";
    XmlNode.TYPE_PROCESSING_INSTRUCTION = "pi";
    XmlNode.TYPE_TEXT = "text";
    XmlNode.TYPE_XML_DECLARATION = "xmldecl";
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlText.js
var require_XmlText = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlText.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlText = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlText = class extends XmlNode_js_1.XmlNode {
      constructor(text = "") {
        super();
        this.text = text;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_TEXT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          text: this.text
        });
      }
    };
    exports.XmlText = XmlText;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlCdata.js
var require_XmlCdata = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlCdata.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlCdata = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlText_js_1 = require_XmlText();
    var XmlCdata = class extends XmlText_js_1.XmlText {
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_CDATA;
      }
    };
    exports.XmlCdata = XmlCdata;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlComment.js
var require_XmlComment = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlComment.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlComment = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlComment = class extends XmlNode_js_1.XmlNode {
      constructor(content = "") {
        super();
        this.content = content;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_COMMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          content: this.content
        });
      }
    };
    exports.XmlComment = XmlComment;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDeclaration.js
var require_XmlDeclaration = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDeclaration.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDeclaration = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlDeclaration = class extends XmlNode_js_1.XmlNode {
      constructor(version, encoding, standalone) {
        super();
        this.version = version;
        this.encoding = encoding ?? null;
        this.standalone = standalone ?? null;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_XML_DECLARATION;
      }
      toJSON() {
        let json = XmlNode_js_1.XmlNode.prototype.toJSON.call(this);
        json.version = this.version;
        for (let key of ["encoding", "standalone"]) {
          if (this[key] !== null) {
            json[key] = this[key];
          }
        }
        return json;
      }
    };
    exports.XmlDeclaration = XmlDeclaration;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlElement.js
var require_XmlElement = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlElement.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlElement = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlElement2 = class _XmlElement extends XmlNode_js_1.XmlNode {
      constructor(name, attributes = /* @__PURE__ */ Object.create(null), children = []) {
        super();
        this.name = name;
        this.attributes = attributes;
        this.children = children;
      }
      /**
       * Whether this element is empty (meaning it has no children).
       */
      get isEmpty() {
        return this.children.length === 0;
      }
      get preserveWhitespace() {
        let node = this;
        while (node instanceof _XmlElement) {
          if ("xml:space" in node.attributes) {
            return node.attributes["xml:space"] === "preserve";
          }
          node = node.parent;
        }
        return false;
      }
      /**
       * Text content of this element and all its descendants.
       */
      get text() {
        return this.children.map((child) => "text" in child ? child.text : "").join("");
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_ELEMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          name: this.name,
          attributes: this.attributes,
          children: this.children.map((child) => child.toJSON())
        });
      }
    };
    exports.XmlElement = XmlElement2;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDocument.js
var require_XmlDocument = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDocument.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDocument = void 0;
    var XmlElement_js_1 = require_XmlElement();
    var XmlNode_js_1 = require_XmlNode();
    var XmlDocument = class extends XmlNode_js_1.XmlNode {
      constructor(children = []) {
        super();
        this.children = children;
      }
      get document() {
        return this;
      }
      /**
       * Root element of this document, or `null` if this document is empty.
       */
      get root() {
        for (let child of this.children) {
          if (child instanceof XmlElement_js_1.XmlElement) {
            return child;
          }
        }
        return null;
      }
      /**
       * Text content of this document and all its descendants.
       */
      get text() {
        return this.children.map((child) => "text" in child ? child.text : "").join("");
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_DOCUMENT;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          children: this.children.map((child) => child.toJSON())
        });
      }
    };
    exports.XmlDocument = XmlDocument;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlDocumentType.js
var require_XmlDocumentType = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlDocumentType.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlDocumentType = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlDocumentType = class extends XmlNode_js_1.XmlNode {
      constructor(name, publicId, systemId, internalSubset) {
        super();
        this.name = name;
        this.publicId = publicId ?? null;
        this.systemId = systemId ?? null;
        this.internalSubset = internalSubset ?? null;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_DOCUMENT_TYPE;
      }
      toJSON() {
        let json = XmlNode_js_1.XmlNode.prototype.toJSON.call(this);
        json.name = this.name;
        for (let key of ["publicId", "systemId", "internalSubset"]) {
          if (this[key] !== null) {
            json[key] = this[key];
          }
        }
        return json;
      }
    };
    exports.XmlDocumentType = XmlDocumentType;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlError.js
var require_XmlError = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlError.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlError = void 0;
    var XmlError = class extends Error {
      constructor(message, charIndex, xml) {
        let column = 1;
        let excerpt = "";
        let line = 1;
        for (let i = 0; i < charIndex; ++i) {
          let char = xml[i];
          if (char === "\n") {
            column = 1;
            excerpt = "";
            line += 1;
          } else {
            column += 1;
            excerpt += char;
          }
        }
        let eol = xml.indexOf("\n", charIndex);
        excerpt += eol === -1 ? xml.slice(charIndex) : xml.slice(charIndex, eol);
        let excerptStart = 0;
        if (excerpt.length > 50) {
          if (column < 40) {
            excerpt = excerpt.slice(0, 50);
          } else {
            excerptStart = column - 20;
            excerpt = excerpt.slice(excerptStart, column + 30);
          }
        }
        super(`${message} (line ${line}, column ${column})
  ${excerpt}
` + " ".repeat(column - excerptStart + 1) + "^\n");
        this.column = column;
        this.excerpt = excerpt;
        this.line = line;
        this.name = "XmlError";
        this.pos = charIndex;
      }
    };
    exports.XmlError = XmlError;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/XmlProcessingInstruction.js
var require_XmlProcessingInstruction = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/XmlProcessingInstruction.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlProcessingInstruction = void 0;
    var XmlNode_js_1 = require_XmlNode();
    var XmlProcessingInstruction = class extends XmlNode_js_1.XmlNode {
      constructor(name, content = "") {
        super();
        this.name = name;
        this.content = content;
      }
      get type() {
        return XmlNode_js_1.XmlNode.TYPE_PROCESSING_INSTRUCTION;
      }
      toJSON() {
        return Object.assign(XmlNode_js_1.XmlNode.prototype.toJSON.call(this), {
          name: this.name,
          content: this.content
        });
      }
    };
    exports.XmlProcessingInstruction = XmlProcessingInstruction;
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/Parser.js
var require_Parser = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/Parser.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Parser = void 0;
    var StringScanner_js_1 = require_StringScanner();
    var syntax = __importStar(require_syntax());
    var XmlCdata_js_1 = require_XmlCdata();
    var XmlComment_js_1 = require_XmlComment();
    var XmlDeclaration_js_1 = require_XmlDeclaration();
    var XmlDocument_js_1 = require_XmlDocument();
    var XmlDocumentType_js_1 = require_XmlDocumentType();
    var XmlElement_js_1 = require_XmlElement();
    var XmlError_js_1 = require_XmlError();
    var XmlNode_js_1 = require_XmlNode();
    var XmlProcessingInstruction_js_1 = require_XmlProcessingInstruction();
    var XmlText_js_1 = require_XmlText();
    var emptyString = "";
    var Parser = class {
      /**
       * @param xml XML string to parse.
       * @param options Parser options.
       */
      constructor(xml, options = {}) {
        let doc = this.document = new XmlDocument_js_1.XmlDocument();
        this.currentNode = doc;
        this.options = options;
        this.scanner = new StringScanner_js_1.StringScanner(xml);
        if (this.options.includeOffsets) {
          doc.start = 0;
          doc.end = xml.length;
        }
        this.parse();
      }
      /**
       * Adds the given `XmlNode` as a child of `this.currentNode`.
       */
      addNode(node, charIndex) {
        node.parent = this.currentNode;
        if (this.options.includeOffsets) {
          node.start = this.scanner.charIndexToByteIndex(charIndex);
          node.end = this.scanner.charIndexToByteIndex();
        }
        this.currentNode.children.push(node);
        return true;
      }
      /**
       * Adds the given _text_ to the document, either by appending it to a
       * preceding `XmlText` node (if possible) or by creating a new `XmlText` node.
       *
       * When _normalize_ is `true` (the default), line breaks in _text_ are
       * normalized per section 2.11 of the XML spec. This must be `false` for text
       * that comes from a character or entity reference, since references aren't
       * subject to line break normalization.
       */
      addText(text, charIndex, normalize = true) {
        let { children } = this.currentNode;
        let { length } = children;
        if (normalize) {
          text = normalizeLineBreaks(text);
        }
        if (length > 0) {
          let prevNode = children[length - 1];
          if (prevNode?.type === XmlNode_js_1.XmlNode.TYPE_TEXT) {
            let textNode = prevNode;
            textNode.text += text;
            if (this.options.includeOffsets) {
              textNode.end = this.scanner.charIndexToByteIndex();
            }
            return true;
          }
        }
        return this.addNode(new XmlText_js_1.XmlText(text), charIndex);
      }
      /**
       * Consumes element attributes.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-starttags
       */
      consumeAttributes() {
        let attributes = /* @__PURE__ */ Object.create(null);
        while (this.consumeWhitespace()) {
          let attrName = this.consumeName();
          if (!attrName) {
            break;
          }
          let attrValue = this.consumeEqual() && this.consumeAttributeValue();
          if (attrValue === false) {
            throw this.error("Attribute value expected");
          }
          if (attrName in attributes) {
            throw this.error(`Duplicate attribute: ${attrName}`);
          }
          if (attrName === "xml:space" && attrValue !== "default" && attrValue !== "preserve") {
            throw this.error('Value of the `xml:space` attribute must be "default" or "preserve"');
          }
          attributes[attrName] = attrValue;
        }
        if (this.options.sortAttributes) {
          let attrNames = Object.keys(attributes).sort();
          let sortedAttributes = /* @__PURE__ */ Object.create(null);
          for (let i = 0; i < attrNames.length; ++i) {
            let attrName = attrNames[i];
            sortedAttributes[attrName] = attributes[attrName];
          }
          attributes = sortedAttributes;
        }
        return attributes;
      }
      /**
       * Consumes an `AttValue` (attribute value) if possible.
       *
       * @returns
       *   Contents of the `AttValue` minus quotes, or `false` if nothing was
       *   consumed. An empty string indicates that an `AttValue` was consumed but
       *   was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-AttValue
       */
      consumeAttributeValue() {
        let { scanner } = this;
        let quote = scanner.peek();
        if (quote !== '"' && quote !== "'") {
          return false;
        }
        scanner.advance();
        let chars;
        let isClosed = false;
        let value = emptyString;
        let regex = quote === '"' ? syntax.attValueCharDoubleQuote : syntax.attValueCharSingleQuote;
        matchLoop: while (!scanner.isEnd) {
          chars = scanner.consumeUntilMatch(regex);
          if (chars) {
            this.validateChars(chars);
            value += chars.replace(syntax.attValueNormalizedWhitespace, " ");
          }
          switch (scanner.peek()) {
            case quote:
              isClosed = true;
              break matchLoop;
            case "&":
              value += this.consumeReference();
              continue;
            case "<":
              throw this.error("Unescaped `<` is not allowed in an attribute value");
            default:
              break matchLoop;
          }
        }
        if (!isClosed) {
          throw this.error("Unclosed attribute");
        }
        scanner.advance();
        return value;
      }
      /**
       * Consumes a CDATA section if possible.
       *
       * @returns Whether a CDATA section was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-cdata-sect
       */
      consumeCdataSection() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<![CDATA[")) {
          return false;
        }
        let text = scanner.consumeUntilString("]]>");
        this.validateChars(text);
        if (!scanner.consumeString("]]>")) {
          throw this.error("Unclosed CDATA section");
        }
        return this.options.preserveCdata ? this.addNode(new XmlCdata_js_1.XmlCdata(normalizeLineBreaks(text)), startIndex) : this.addText(text, startIndex);
      }
      /**
       * Consumes character data if possible.
       *
       * @returns Whether character data was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#dt-chardata
       */
      consumeCharData() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        let charData = scanner.consumeUntilMatch(syntax.endCharData);
        if (!charData) {
          return false;
        }
        this.validateChars(charData);
        if (scanner.peek(3) === "]]>") {
          throw this.error("Element content may not contain the CDATA section close delimiter `]]>`");
        }
        return this.addText(charData, startIndex);
      }
      /**
       * Consumes a comment if possible.
       *
       * @returns Whether a comment was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Comment
       */
      consumeComment() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<!--")) {
          return false;
        }
        let content = scanner.consumeUntilString("--");
        this.validateChars(content);
        if (!scanner.consumeString("-->")) {
          if (scanner.peek(2) === "--") {
            throw this.error("The string `--` isn't allowed inside a comment");
          }
          throw this.error("Unclosed comment");
        }
        return this.options.preserveComments ? this.addNode(new XmlComment_js_1.XmlComment(normalizeLineBreaks(content)), startIndex) : true;
      }
      /**
       * Consumes a reference in a content context if possible.
       *
       * This differs from `consumeReference()` in that a consumed reference will be
       * added to the document as a text node instead of returned.
       *
       * @returns Whether a reference was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#entproc
       */
      consumeContentReference() {
        let startIndex = this.scanner.charIndex;
        let ref = this.consumeReference();
        return ref ? this.addText(ref, startIndex, false) : false;
      }
      /**
       * Consumes a doctype declaration if possible.
       *
       * This is a loose implementation since doctype declarations are currently
       * discarded without further parsing.
       *
       * @returns Whether a doctype declaration was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#dtd
       */
      consumeDoctypeDeclaration() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<!DOCTYPE")) {
          return false;
        }
        let name = this.consumeWhitespace() && this.consumeName();
        if (!name) {
          throw this.error("Expected a name");
        }
        let publicId;
        let systemId;
        if (this.consumeWhitespace()) {
          if (scanner.consumeString("PUBLIC")) {
            publicId = this.consumeWhitespace() && this.consumePubidLiteral();
            if (publicId === false) {
              throw this.error("Expected a public identifier");
            }
            this.consumeWhitespace();
          }
          if (publicId !== void 0 || scanner.consumeString("SYSTEM")) {
            this.consumeWhitespace();
            systemId = this.consumeSystemLiteral();
            if (systemId === false) {
              throw this.error("Expected a system identifier");
            }
            this.consumeWhitespace();
          }
        }
        let internalSubset;
        if (scanner.consumeString("[")) {
          internalSubset = scanner.consumeUntilMatch(/\][\x20\t\r\n]*>/);
          if (!scanner.consumeString("]")) {
            throw this.error("Unclosed internal subset");
          }
          this.consumeWhitespace();
        }
        if (!scanner.consumeString(">")) {
          throw this.error("Unclosed doctype declaration");
        }
        return this.options.preserveDocumentType ? this.addNode(new XmlDocumentType_js_1.XmlDocumentType(name, publicId, systemId, internalSubset), startIndex) : true;
      }
      /**
       * Consumes an element if possible.
       *
       * @returns Whether an element was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-element
       */
      consumeElement() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<")) {
          return false;
        }
        let name = this.consumeName();
        if (!name) {
          scanner.reset(startIndex);
          return false;
        }
        let attributes = this.consumeAttributes();
        let isEmpty = !!scanner.consumeString("/>");
        let element = new XmlElement_js_1.XmlElement(name, attributes);
        element.parent = this.currentNode;
        if (!isEmpty) {
          if (!scanner.consumeString(">")) {
            throw this.error(`Unclosed start tag for element \`${name}\``);
          }
          this.currentNode = element;
          do {
            this.consumeCharData();
          } while (this.consumeElement() || this.consumeContentReference() || this.consumeCdataSection() || this.consumeProcessingInstruction() || this.consumeComment());
          let endTagMark = scanner.charIndex;
          let endTagName;
          if (!scanner.consumeString("</") || !(endTagName = this.consumeName()) || endTagName !== name) {
            scanner.reset(endTagMark);
            throw this.error(`Missing end tag for element ${name}`);
          }
          this.consumeWhitespace();
          if (!scanner.consumeString(">")) {
            throw this.error(`Unclosed end tag for element ${name}`);
          }
          this.currentNode = element.parent;
        }
        return this.addNode(element, startIndex);
      }
      /**
       * Consumes an `Eq` production if possible.
       *
       * @returns Whether an `Eq` production was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Eq
       */
      consumeEqual() {
        this.consumeWhitespace();
        if (this.scanner.consumeString("=")) {
          this.consumeWhitespace();
          return true;
        }
        return false;
      }
      /**
       * Consumes `Misc` content if possible.
       *
       * @returns Whether anything was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Misc
       */
      consumeMisc() {
        return this.consumeComment() || this.consumeProcessingInstruction() || this.consumeWhitespace();
      }
      /**
       * Consumes one or more `Name` characters if possible.
       *
       * @returns `Name` characters, or an empty string if none were consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Name
       */
      consumeName() {
        return syntax.isNameStartChar(this.scanner.peek()) ? this.scanner.consumeMatchFn(syntax.isNameChar) : emptyString;
      }
      /**
       * Consumes a processing instruction if possible.
       *
       * @returns Whether a processing instruction was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-pi
       */
      consumeProcessingInstruction() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<?")) {
          return false;
        }
        let name = this.consumeName();
        if (name) {
          if (name.toLowerCase() === "xml") {
            scanner.reset(startIndex);
            throw this.error("XML declaration isn't allowed here");
          }
        } else {
          throw this.error("Invalid processing instruction");
        }
        if (!this.consumeWhitespace()) {
          if (scanner.consumeString("?>")) {
            return this.addNode(new XmlProcessingInstruction_js_1.XmlProcessingInstruction(name), startIndex);
          }
          throw this.error("Whitespace is required after a processing instruction name");
        }
        let content = scanner.consumeUntilString("?>");
        this.validateChars(content);
        if (!scanner.consumeString("?>")) {
          throw this.error("Unterminated processing instruction");
        }
        return this.addNode(new XmlProcessingInstruction_js_1.XmlProcessingInstruction(name, normalizeLineBreaks(content)), startIndex);
      }
      /**
       * Consumes a prolog if possible.
       *
       * @returns Whether a prolog was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#sec-prolog-dtd
       */
      consumeProlog() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        this.consumeXmlDeclaration();
        while (this.consumeMisc()) {
        }
        if (this.consumeDoctypeDeclaration()) {
          while (this.consumeMisc()) {
          }
        }
        return startIndex < scanner.charIndex;
      }
      /**
       * Consumes a public identifier literal if possible.
       *
       * @returns
       *   Value of the public identifier literal minus quotes, or `false` if
       *   nothing was consumed. An empty string indicates that a public id literal
       *   was consumed but was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-PubidLiteral
       */
      consumePubidLiteral() {
        let startIndex = this.scanner.charIndex;
        let value = this.consumeSystemLiteral();
        if (value !== false && !/^[-\x20\r\na-zA-Z0-9'()+,./:=?;!*#@$_%]*$/.test(value)) {
          this.scanner.reset(startIndex);
          throw this.error("Invalid character in public identifier");
        }
        return value;
      }
      /**
       * Consumes a reference if possible.
       *
       * This differs from `consumeContentReference()` in that a consumed reference
       * will be returned rather than added to the document.
       *
       * @returns
       *   Parsed reference value, or `false` if nothing was consumed (to
       *   distinguish from a reference that resolves to an empty string).
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-Reference
       */
      consumeReference() {
        let { scanner } = this;
        if (!scanner.consumeString("&")) {
          return false;
        }
        let ref = scanner.consumeMatchFn(syntax.isReferenceChar);
        if (scanner.consume() !== ";") {
          throw this.error("Unterminated reference (a reference must end with `;`)");
        }
        let parsedValue;
        if (ref[0] === "#") {
          let codePoint = ref[1] === "x" ? parseInt(ref.slice(2), 16) : parseInt(ref.slice(1), 10);
          if (isNaN(codePoint) || !/^#(?:x[0-9A-Fa-f]+|[0-9]+)$/.test(ref)) {
            throw this.error("Invalid character reference");
          }
          if (!syntax.isXmlCodePoint(codePoint)) {
            throw this.error("Character reference resolves to an invalid character");
          }
          parsedValue = String.fromCodePoint(codePoint);
        } else {
          parsedValue = syntax.predefinedEntities[ref];
          if (parsedValue === void 0) {
            let { ignoreUndefinedEntities, resolveUndefinedEntity } = this.options;
            let wrappedRef = `&${ref};`;
            if (resolveUndefinedEntity) {
              let resolvedValue = resolveUndefinedEntity(wrappedRef);
              if (resolvedValue !== null && resolvedValue !== void 0) {
                let type = typeof resolvedValue;
                if (type !== "string") {
                  throw new TypeError(`\`resolveUndefinedEntity()\` must return a string, \`null\`, or \`undefined\`, but returned a value of type ${type}`);
                }
                return resolvedValue;
              }
            }
            if (ignoreUndefinedEntities) {
              return wrappedRef;
            }
            scanner.reset(-wrappedRef.length);
            throw this.error(`Named entity isn't defined: ${wrappedRef}`);
          }
        }
        return parsedValue;
      }
      /**
       * Consumes a `SystemLiteral` if possible.
       *
       * A `SystemLiteral` is similar to an attribute value, but allows the
       * characters `<` and `&` and doesn't replace references.
       *
       * @returns
       *   Value of the `SystemLiteral` minus quotes, or `false` if nothing was
       *   consumed. An empty string indicates that a `SystemLiteral` was consumed
       *   but was empty.
       *
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-SystemLiteral
       */
      consumeSystemLiteral() {
        let { scanner } = this;
        let quote = scanner.consumeString('"') || scanner.consumeString("'");
        if (!quote) {
          return false;
        }
        let value = scanner.consumeUntilString(quote);
        this.validateChars(value);
        if (!scanner.consumeString(quote)) {
          throw this.error("Missing end quote");
        }
        return value;
      }
      /**
       * Consumes one or more whitespace characters if possible.
       *
       * @returns Whether any whitespace characters were consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#white
       */
      consumeWhitespace() {
        return !!this.scanner.consumeMatchFn(syntax.isWhitespace);
      }
      /**
       * Consumes an XML declaration if possible.
       *
       * @returns Whether an XML declaration was consumed.
       * @see https://www.w3.org/TR/2008/REC-xml-20081126/#NT-XMLDecl
       */
      consumeXmlDeclaration() {
        let { scanner } = this;
        let startIndex = scanner.charIndex;
        if (!scanner.consumeString("<?xml")) {
          return false;
        }
        if (syntax.isNameChar(scanner.peek())) {
          scanner.reset(startIndex);
          return false;
        }
        if (!this.consumeWhitespace()) {
          throw this.error("Invalid XML declaration");
        }
        let version = !!scanner.consumeString("version") && this.consumeEqual() && this.consumeSystemLiteral();
        if (version === false) {
          throw this.error("XML version is missing or invalid");
        } else if (!/^1\.[0-9]+$/.test(version)) {
          throw this.error("Invalid character in version number");
        }
        let encoding;
        let standalone;
        if (this.consumeWhitespace()) {
          encoding = !!scanner.consumeString("encoding") && this.consumeEqual() && this.consumeSystemLiteral();
          if (encoding) {
            if (!/^[A-Za-z][\w.-]*$/.test(encoding)) {
              throw this.error("Invalid character in encoding name");
            }
            this.consumeWhitespace();
          }
          standalone = !!scanner.consumeString("standalone") && this.consumeEqual() && this.consumeSystemLiteral();
          if (standalone) {
            if (standalone !== "yes" && standalone !== "no") {
              throw this.error('Only "yes" and "no" are permitted as values of `standalone`');
            }
            this.consumeWhitespace();
          }
        }
        if (!scanner.consumeString("?>")) {
          throw this.error("Invalid or unclosed XML declaration");
        }
        return this.options.preserveXmlDeclaration ? this.addNode(new XmlDeclaration_js_1.XmlDeclaration(version, encoding || void 0, standalone || void 0), startIndex) : true;
      }
      /**
       * Returns an `XmlError` for the current scanner position.
       */
      error(message) {
        let { scanner } = this;
        return new XmlError_js_1.XmlError(message, scanner.charIndex, scanner.string);
      }
      /**
       * Parses the XML input.
       */
      parse() {
        this.scanner.consumeString("\uFEFF");
        this.consumeProlog();
        if (!this.consumeElement()) {
          throw this.error("Root element is missing or invalid");
        }
        while (this.consumeMisc()) {
        }
        if (!this.scanner.isEnd) {
          throw this.error("Extra content at the end of the document");
        }
      }
      /**
       * Throws an invalid character error if any character in the given _string_
       * isn't a valid XML character.
       */
      validateChars(string) {
        let { length } = string;
        for (let i = 0; i < length; ++i) {
          let cp = string.codePointAt(i);
          if (!syntax.isXmlCodePoint(cp)) {
            this.scanner.reset(-([...string].length - i));
            throw this.error("Invalid character");
          }
          if (cp > 65535) {
            i += 1;
          }
        }
      }
    };
    exports.Parser = Parser;
    function normalizeLineBreaks(text) {
      let i = 0;
      while ((i = text.indexOf("\r", i)) !== -1) {
        text = text[i + 1] === "\n" ? text.slice(0, i) + text.slice(i + 1) : text.slice(0, i) + "\n" + text.slice(i + 1);
      }
      return text;
    }
  }
});

// node_modules/@rgrove/parse-xml/dist/lib/types.js
var require_types = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/lib/types.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/@rgrove/parse-xml/dist/index.js
var require_dist = __commonJS({
  "node_modules/@rgrove/parse-xml/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.XmlText = exports.XmlProcessingInstruction = exports.XmlNode = exports.XmlError = exports.XmlElement = exports.XmlDocumentType = exports.XmlDocument = exports.XmlDeclaration = exports.XmlComment = exports.XmlCdata = void 0;
    exports.parseXml = parseXml2;
    var Parser_js_1 = require_Parser();
    __exportStar(require_types(), exports);
    var XmlCdata_js_1 = require_XmlCdata();
    Object.defineProperty(exports, "XmlCdata", { enumerable: true, get: function() {
      return XmlCdata_js_1.XmlCdata;
    } });
    var XmlComment_js_1 = require_XmlComment();
    Object.defineProperty(exports, "XmlComment", { enumerable: true, get: function() {
      return XmlComment_js_1.XmlComment;
    } });
    var XmlDeclaration_js_1 = require_XmlDeclaration();
    Object.defineProperty(exports, "XmlDeclaration", { enumerable: true, get: function() {
      return XmlDeclaration_js_1.XmlDeclaration;
    } });
    var XmlDocument_js_1 = require_XmlDocument();
    Object.defineProperty(exports, "XmlDocument", { enumerable: true, get: function() {
      return XmlDocument_js_1.XmlDocument;
    } });
    var XmlDocumentType_js_1 = require_XmlDocumentType();
    Object.defineProperty(exports, "XmlDocumentType", { enumerable: true, get: function() {
      return XmlDocumentType_js_1.XmlDocumentType;
    } });
    var XmlElement_js_1 = require_XmlElement();
    Object.defineProperty(exports, "XmlElement", { enumerable: true, get: function() {
      return XmlElement_js_1.XmlElement;
    } });
    var XmlError_js_1 = require_XmlError();
    Object.defineProperty(exports, "XmlError", { enumerable: true, get: function() {
      return XmlError_js_1.XmlError;
    } });
    var XmlNode_js_1 = require_XmlNode();
    Object.defineProperty(exports, "XmlNode", { enumerable: true, get: function() {
      return XmlNode_js_1.XmlNode;
    } });
    var XmlProcessingInstruction_js_1 = require_XmlProcessingInstruction();
    Object.defineProperty(exports, "XmlProcessingInstruction", { enumerable: true, get: function() {
      return XmlProcessingInstruction_js_1.XmlProcessingInstruction;
    } });
    var XmlText_js_1 = require_XmlText();
    Object.defineProperty(exports, "XmlText", { enumerable: true, get: function() {
      return XmlText_js_1.XmlText;
    } });
    function parseXml2(xml, options) {
      return new Parser_js_1.Parser(xml, options).document;
    }
  }
});

// src/clients/fabric8/java/names.ts
function isQualified(name) {
  return name.includes(".");
}
function unqualified(type) {
  return type.replace(/\b(?:[a-z]\w*\.)+/g, "");
}
function anyWord(names) {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}

// node_modules/tree-sitter-java/tree-sitter-java.wasm
var tree_sitter_java_default = "./tree-sitter-java.wasm";

// src/clients/fabric8/java/syntax.ts
var parse = await syntaxReader(tree_sitter_java_default);
function readSyntax(text, read) {
  return parse(text, (program) => program.hasError ? parse(withPlainPatterns(text), read) : read(program));
}
function withPlainPatterns(text) {
  return text.replace(
    /\b(?:case|instanceof)\s+[\w$.]+\s*\([^;{":=-]*/g,
    (pattern) => pattern.replace(/(?:[\w$]+\.)+[A-Z][\w$]*(?=\s*\()/g, (name) => name.replaceAll(".", "_"))
  );
}
function spanOf(node) {
  return { start: node.startIndex, end: node.endIndex };
}
function fieldText(node, field) {
  return node.childForFieldName(field)?.text ?? "";
}
function partsOf(node) {
  return node?.namedChildren.filter((child) => !isComment(child)) ?? [];
}
function isComment(node) {
  return node.type === "line_comment" || node.type === "block_comment";
}
function spanWithComments(node) {
  let first = node;
  for (let above = node.previousSibling; above && isComment(above); above = above.previousSibling) {
    const endsEarlierLine = above.previousSibling?.endPosition.row === above.startPosition.row;
    const isAttached = above.text.startsWith("/**") || first.startPosition.row - above.endPosition.row <= 1;
    if (endsEarlierLine || !isAttached) break;
    first = above;
  }
  const next = node.nextSibling;
  const last = next && isComment(next) && next.startPosition.row === node.endPosition.row ? next : node;
  return { start: first.startIndex, end: last.endIndex - (last.text.endsWith("\r") ? 1 : 0) };
}
function rawType(type) {
  return type?.text.replace(/<[\s\S]*|\s+/g, "") ?? "";
}
function insertAt(text, offset, insertion) {
  return text.slice(0, offset) + insertion + text.slice(offset);
}
function replaceSpans(text, replacements) {
  return replacements.toSorted((a, b) => a.start - b.start).reduceRight((edited, part) => edited.slice(0, part.start) + part.text + edited.slice(part.end), text);
}
function indentationAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
function indent(code) {
  return code.replace(/^(?=.)/gm, "  ");
}
function restyle(code, { newline, indentation }) {
  return code.replace(/^(?: {2})+/gm, (spaces) => indentation.repeat(spaces.length / 2)).replaceAll("\n", newline);
}
function removeSpan(text, { start, end }) {
  const before = text.slice(0, start).trimEnd();
  const after = text.slice(end).trimStart();
  const above = text.slice(before.length, start);
  const below = text.slice(end, text.length - after.length);
  if (after.startsWith("}")) return before + below + after;
  if (before.endsWith("{")) return before + above + after;
  return before + (lineAt(above, above.length) > lineAt(below, below.length) ? above : below) + after;
}

// src/clients/fabric8/java/outline.ts
function readOutline(text) {
  return readSyntax(text, (program) => {
    const parts = partsOf(program);
    const packageNode = parts.find(({ type }) => type === "package_declaration");
    const declaration = parts.find((part) => part.childForFieldName("body"));
    const body = declaration?.childForFieldName("body");
    const members = partsOf(body);
    const ofType = (type) => members.filter((member) => member.type === type);
    return {
      errorOffset: program.hasError ? firstError(program).startIndex : void 0,
      packageName: partsOf(packageNode).at(-1)?.text ?? "",
      packageSpan: packageNode ? spanOf(packageNode) : { start: 0, end: 0 },
      imports: parts.filter(({ type }) => type === "import_declaration").map(readImport),
      ...readName(declaration),
      isInterface: declaration?.type === "interface_declaration",
      isPublic: modifiersOf(declaration)?.children.some(({ type }) => type === "public") ?? false,
      supertypes: readSupertypes(declaration),
      annotations: readAnnotations(declaration),
      body: spanOf(body ?? program),
      memberCount: members.length,
      methods: ofType("method_declaration").map(readMethod),
      fields: ofType("field_declaration").flatMap(readFields),
      constructors: ofType("constructor_declaration").map(readParameters)
    };
  });
}
function readImport(node) {
  return {
    name: partsOf(node).map(({ text }) => text).join("."),
    isStatic: node.children.some(({ type }) => type === "static"),
    span: spanWithoutLeadingComments(node)
  };
}
function spanWithoutLeadingComments(node) {
  return { start: node.startIndex, end: spanWithComments(node).end };
}
function readName(node) {
  const name = node?.childForFieldName("name");
  return { name: name?.text ?? "", nameOffset: name?.startIndex ?? 0 };
}
function readSupertypes(declaration) {
  return partsOf(declaration).filter(({ type }) => ["superclass", "super_interfaces", "extends_interfaces"].includes(type)).flatMap(partsOf).flatMap((part) => part.type === "type_list" ? partsOf(part) : part).map(rawType);
}
function modifiersOf(node) {
  return partsOf(node).find(({ type }) => type === "modifiers");
}
function readAnnotations(node) {
  const annotations = partsOf(modifiersOf(node));
  return new Map(
    annotations.map((annotation) => [
      fieldText(annotation, "name").replace(/.*\./, ""),
      annotation.descendantsOfType("string_fragment")[0]?.text ?? ""
    ])
  );
}
function readMethod(node) {
  const type = node.childForFieldName("type");
  const [argument] = partsOf(partsOf(type).find((part) => part.type === "type_arguments"));
  return {
    ...readName(node),
    returnType: rawType(type),
    firstTypeArgument: argument && rawType(argument),
    hasParameters: readParameters(node).length > 0,
    annotations: readAnnotations(node),
    span: spanWithComments(node)
  };
}
function readParameters(node) {
  return partsOf(node.childForFieldName("parameters")).map((parameter) => ({
    name: fieldText(parameter, "name"),
    type: fieldText(parameter, "type")
  }));
}
function readFields(node) {
  const jsonName = readAnnotations(node).get("JsonProperty");
  return node.childrenForFieldName("declarator").map((declarator) => {
    const name = fieldText(declarator, "name");
    return { name, jsonName: jsonName || name, type: fieldText(node, "type"), span: spanOf(node) };
  });
}

// src/clients/fabric8/java/usages.ts
var TYPE_DECLARATIONS = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
function readUsages(text) {
  return readSyntax(text, (program) => {
    const code = program.namedChildren.filter(({ type }) => !/^(package|import)_declaration$/.test(type));
    const all = (...types) => code.flatMap((node) => node.descendantsOfType(types));
    const names = dottedNames(all("identifier", "type_identifier"), text);
    return {
      types: names.flatMap(({ name, offset }) => {
        const [type] = /^(?:[a-z_]\w*\.)*[A-Z][\w$]*/.exec(name) ?? [];
        return type ? { name: type, offset } : [];
      }),
      links: all("block_comment").flatMap((comment) => linksIn(comment.text)),
      identifiers: names.map(({ name, offset }) => ({ name: name.replace(/\..*/, ""), offset })),
      calls: all("method_invocation").map((call) => readCall(call, text)).sort((a, b) => a.offset - b.offset),
      creations: all("object_creation_expression", "explicit_constructor_invocation").flatMap(readCreation),
      declaredTypes: [
        ...all(...TYPE_DECLARATIONS).map((declaration) => fieldText(declaration, "name")),
        ...all("type_parameter").flatMap((parameter) => partsOf(parameter)[0]?.text ?? [])
      ],
      strings: all("string_fragment").map((fragment) => fragment.text)
    };
  });
}
function dottedNames(identifiers, text) {
  const names = [];
  let current;
  let previousEnd = 0;
  for (const { startIndex, endIndex } of identifiers) {
    const identifier = text.slice(startIndex, endIndex);
    const between = text.slice(previousEnd, startIndex).trim();
    previousEnd = endIndex;
    if (current && between === ".") {
      current.name += `.${identifier}`;
    } else {
      const isMemberOfExpression = /\)\s*\.$/.test(between);
      current = isMemberOfExpression ? void 0 : { name: identifier, offset: startIndex };
      if (current) names.push(current);
    }
  }
  return names;
}
function linksIn(comment) {
  const tags = comment.match(/\{@(?:link|linkplain|value)\s[^}]*|@(?:see|throws|exception)\s+[\w.#]+(?:\([^)]*\))?/g);
  return tags?.flatMap((tag) => tag.match(/\b[A-Z]\w*/g) ?? []) ?? [];
}
function readCreation(node) {
  const isSuper = fieldText(node, "constructor") === "super";
  const [superclass] = isSuper ? partsOf(node.parent?.parent?.parent?.parent?.childForFieldName("superclass")) : [];
  const name = rawType(superclass ?? node.childForFieldName("type"));
  const given = partsOf(node.childForFieldName("arguments"));
  return name ? { name, offset: node.startIndex, arguments: given.map(spanOf) } : [];
}
function readCall(node, text) {
  const names = [];
  for (let call = node; call?.type === "method_invocation"; call = call.childForFieldName("object")) {
    names.unshift(call.childForFieldName("name") ?? call);
  }
  const { parent } = node;
  const argumentList = node.childForFieldName("arguments");
  return {
    name: fieldText(node, "name"),
    offset: (node.childForFieldName("name") ?? node).startIndex,
    chain: names.map((name) => name.text),
    chainSpans: names.map(spanOf),
    hasArguments: partsOf(argumentList).length > 0,
    statement: parent?.type === "expression_statement" ? {
      span: spanWithComments(parent),
      callee: text.slice(node.startIndex, argumentList?.startIndex),
      arguments: partsOf(argumentList).map((argument) => argument.text)
    } : void 0
  };
}

// src/clients/fabric8/java/java-file.ts
var JavaFile = class {
  constructor(path12, text) {
    this.path = path12;
    this.text = text;
  }
  path;
  text;
  #outline;
  #usages;
  get outline() {
    this.#outline ??= readOutline(this.text);
    return this.#outline;
  }
  get usages() {
    this.#usages ??= readUsages(this.text);
    return this.#usages;
  }
  get className() {
    return this.inPackage(this.outline.name);
  }
  /** Why the file cannot be edited safely. */
  get defect() {
    const undecoded = this.text.indexOf("\uFFFD");
    if (undecoded >= 0) return { reason: "is not UTF-8 text", offset: undecoded };
    const { errorOffset } = this.outline;
    return errorOffset === void 0 ? void 0 : { reason: "does not parse", offset: errorOffset };
  }
  inPackage(name) {
    return `${this.outline.packageName}.${name}`;
  }
  /** The overload without parameters. */
  method(name) {
    return this.outline.methods.find((method2) => method2.name === name && !method2.hasParameters);
  }
  /** The class that a name stands for here, in the compiler's order: import, own package, wildcard. */
  resolve(name, exists) {
    if (isQualified(name)) return name;
    const imports = this.outline.imports.filter(({ isStatic }) => !isStatic).map((entry) => entry.name);
    const wildcards = imports.filter((imported) => nameOf(imported) === "*").map(packageOf);
    return imports.find((imported) => nameOf(imported) === name) ?? [this.inPackage(name), ...wildcards.map((packageName) => `${packageName}.${name}`)].find(exists);
  }
};

// src/clients/fabric8/java/imports.ts
function withImports(file, code, exists, place2) {
  const missing = /* @__PURE__ */ new Map();
  const written = code((qualified) => {
    const name = nameOf(qualified);
    const meaning = missing.get(name) ?? file.resolve(name, (known) => known === qualified || exists(known));
    if (meaning) return meaning === qualified ? name : qualified;
    if (file.usages.types.some((used) => used.name === name)) return qualified;
    missing.set(name, qualified);
    return name;
  });
  return [...missing.values()].reduce(addImport, new JavaFile(file.path, place2(written)));
}
function addImport({ path: path12, text, outline }, qualified) {
  const newline = lineEndingOf(text);
  const statement = `import ${qualified};`;
  const group = outline.imports.filter(({ name, isStatic }) => !isStatic && !/^javax?\./.test(name));
  const previous = group.findLast(({ name }) => name < qualified);
  if (previous) return new JavaFile(path12, insertAt(text, previous.span.end, newline + statement));
  if (group[0]) return new JavaFile(path12, insertAt(text, group[0].span.start, statement + newline));
  return new JavaFile(path12, insertAt(text, outline.packageSpan.end, newline + newline + statement));
}
function withImportsMoved(file, from, to) {
  const { imports } = file.outline;
  const moving = imports.filter(({ name, isStatic }) => !isStatic && packageOf(name) === from);
  const rest = moving.reduceRight((text, { span }) => removeSpan(text, span), file.text);
  return moving.map(({ name }) => `${to}.${nameOf(name)}`).filter((moved) => !imports.some(({ name }) => name === moved)).reduce(addImport, new JavaFile(file.path, rest));
}
function withoutOrphanedImports(before, after, exists) {
  const usedBefore = usedImports(before, exists);
  const stillUsed = usedImports(after, exists);
  const orphans = after.outline.imports.filter(({ name }) => usedBefore.has(name) && !stillUsed.has(name));
  return new JavaFile(
    after.path,
    orphans.reduceRight((text, { span }) => removeSpan(text, span), after.text)
  );
}
function usedImports(file, exists) {
  const names = [...file.usages.types.map(({ name }) => name), ...file.usages.links];
  const classes = names.flatMap((name) => isQualified(name) ? [] : file.resolve(name, exists) ?? []);
  const wildcards = classes.filter(exists).map((qualified) => `${packageOf(qualified)}.*`);
  return /* @__PURE__ */ new Set([...classes, ...wildcards]);
}

// src/clients/fabric8/java/editor.ts
var Refusal = class extends Error {
  constructor(reason, file) {
    super(reason);
    this.file = file;
  }
  file;
};
var JavaEditor = class {
  constructor(tree, exists, example) {
    this.tree = tree;
    this.exists = exists;
    this.example = example;
  }
  tree;
  exists;
  example;
  /** Adds a method after the last of its siblings, or first in the type when it has none. */
  addMethod(path12, code, siblings) {
    const file = this.#sound(path12);
    const { text, outline } = file;
    const previous = outline.methods.findLast(({ name, hasParameters }) => siblings.includes(name) && !hasParameters);
    const style = this.#styleOf(file);
    this.#insert(file, code, (method2) => {
      const indented = indent(method2);
      if (previous) return insertAt(text, previous.span.end, restyle(`

${indented}`, style));
      const inside = text.slice(outline.body.start + 1, outline.body.end - 1);
      const needsGap = inside === "" || /^[ \t\r]*\n[ \t]*\S/.test(inside);
      return insertAt(text, outline.body.start + 1, restyle(`
${indented}${needsGap ? "\n" : ""}`, style));
    });
  }
  /** Adds a statement on the line after another, as far indented. */
  addStatement(path12, code, previous) {
    const file = this.#sound(path12);
    const style = this.#styleOf(file);
    const lineStart = style.newline + indentationAt(file.text, previous.start);
    this.#insert(
      file,
      code,
      (statement) => insertAt(file.text, previous.end, restyle(`
${statement}`, { ...style, newline: lineStart }))
    );
  }
  /** Removes the overload without parameters, where the file has one. */
  removeMethod(path12, name) {
    const method2 = this.#sound(path12).method(name);
    if (method2) this.remove(path12, method2.span);
  }
  remove(path12, span) {
    const file = this.#sound(path12);
    this.tree.write(withoutOrphanedImports(file, new JavaFile(path12, removeSpan(file.text, span)), this.exists));
  }
  /** Creates a file with the licence header and layout of `model`. */
  create(path12, packageName, code, model) {
    const taken = this.tree.paths.find((existing) => existing.toLowerCase() === path12.toLowerCase());
    if (taken) throw new Refusal("a file of that name exists", taken);
    const style = this.#styleOf(model);
    const start = `${headerOf(model)}package ${packageName};`;
    this.#insert(new JavaFile(path12, start), code, (type) => start + restyle(`

${type}
`, style));
  }
  delete(path12) {
    this.#sound(path12);
    this.tree.delete(path12);
  }
  #insert(file, code, place2) {
    const edited = withImports(file, code, this.exists, place2);
    if (edited.defect) throw new Refusal("the result would not be valid Java", file.path);
    this.tree.write(edited);
  }
  #sound(path12) {
    return requireSound(this.tree.file(path12));
  }
  #styleOf(file) {
    return {
      newline: lineEndingOf(file.text),
      indentation: indentationOf(file) || indentationOf(this.example) || "  "
    };
  }
};
function requireSound(file) {
  if (file.defect) throw new Refusal(`this file ${file.defect.reason}`, file.path);
  return file;
}
function headerOf({ text, outline }) {
  return text.slice(0, outline.packageSpan.start).replace(/^\ufeff/, "");
}
function indentationOf({ text, outline }) {
  const [first] = outline.methods;
  return first && indentationAt(text, first.span.start);
}

// src/clients/fabric8/dsl/code.ts
var CLIENT = "io.fabric8.kubernetes.client";
var COLUMNS = 128;
function isCreateOnly({ verbs }) {
  return verbs.every((verb) => verb === "create");
}
function entryPointMethod({ resource, className, name }, { onRoot }) {
  const isNamespaced2 = resource.scope === "Namespaced";
  const summary = `${resource.apiVersion} ${resource.kind}`;
  if (isCreateOnly(resource)) {
    const operation2 = `${CLIENT}.dsl.${isNamespaced2 ? "NamespacedInOutCreateable" : "InOutCreateable"}`;
    const handler = isNamespaced2 ? "getNamespacedHasMetadataCreateOnlyOperation" : "getNonListingOperation";
    return method(name, {
      summary,
      returned: (type) => `{@link ${type(operation2)}} for ${resource.kind}`,
      returnType: (type) => `${type(operation2)}<${type(className)}, ${type(className)}>`,
      body: (type) => `return ${onRoot ? "" : "getClient()."}adapt(${type(`${CLIENT}.impl.BaseClient`)}.class).getHandlers()
    .${handler}(${type(className)}.class, this);`
    });
  }
  const operation = `${CLIENT}.dsl.${isNamespaced2 ? "MixedOperation" : "NonNamespaceOperation"}`;
  const list = `${className}List`;
  return method(name, {
    summary,
    returned: (type) => `{@link ${type(operation)}} for ${resource.kind}`,
    returnType: (type) => `${type(operation)}<${type(className)}, ${type(list)}, ${type(`${CLIENT}.dsl.Resource`)}<${type(className)}>>`,
    body: (type) => wrap(2, `return resources(${type(className)}.class,`, `${type(list)}.class);`)
  });
}
function accessorMethod(name, { dsl, implementation }, serves) {
  return method(name, {
    summary: `the resources of ${serves}`,
    returned: (type) => `{@link ${type(dsl)}}`,
    returnType: (type) => type(dsl),
    body: (type) => `return adapt(${type(implementation)}.class);`
  });
}
function method(name, parts) {
  const { summary, returned, returnType, body } = parts;
  const override = (statement) => (type) => `@Override
public ${returnType(type)} ${name}() {
${indent(statement(type))}
}`;
  return {
    name,
    declaration: (type) => `/**
 * API entrypoint for ${summary}
 *
 * @return ${returned(type)}
 */
${returnType(type)} ${name}();`,
    implementation: override(body),
    delegation: override(() => `return getClient().${name}();`)
  };
}
function emptyInterface({ dsl }) {
  return (type) => `public interface ${nameOf(dsl)} extends ${type(`${CLIENT}.Client`)} {
}`;
}
function emptyImplementation({ dsl, implementation }, { isPublic }) {
  const name = nameOf(implementation);
  return (type) => {
    const extending = wrap(
      0,
      `${isPublic ? "public " : ""}class ${name}`,
      `extends ${type(`${CLIENT}.extension.ClientAdapter`)}<${name}>`
    );
    return `${wrap(0, extending, `implements ${type(dsl)} {`)}
  @Override
  public ${name} newInstance() {
    return new ${name}();
  }
}`;
  };
}
function registration(callee, { dsl, implementation }) {
  return (type) => wrap(2, `${callee}(${type(dsl)}.class,`, `new ${type(implementation)}());`);
}
function wrap(depth, start, rest) {
  const line = `${start} ${rest}`;
  return 2 * depth + line.length <= COLUMNS ? line : `${start}
    ${rest}`;
}

// src/clients/fabric8/dsl/context.ts
function attempt({ editor, findings }, task, edit) {
  try {
    return editor.tree.atomically(edit);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.followUp(`${task}. The bot did not, because ${error.message}.`, { java: error.file });
    return void 0;
  }
}
function implementationsOf({ editor }, interfaces) {
  return interfaces.flatMap(({ implementations }) => implementations.map((file) => editor.tree.file(file).className));
}

// src/clients/fabric8/dsl/create.ts
import path3 from "node:path";

// src/clients/fabric8/java/source-tree.ts
var { existsSync, readFileSync } = require("node:fs");
import path from "node:path";
var NOT_SOURCE = ["**/node_modules/**", "**/src/generated-builders/**"];
function findFiles(root, patterns, { onlyDirectories = false } = {}) {
  return globSync(patterns, {
    cwd: root,
    ignore: NOT_SOURCE,
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyDirectories
  }).filter((file) => !isBuildOutput(root, file)).sort();
}
function isBuildOutput(root, file) {
  const candidates = [...file.matchAll(/(?<=^|\/)target\//g)];
  return candidates.some(({ index }) => existsSync(path.join(root, file.slice(0, index), "pom.xml")));
}
function isTest(file) {
  return /(^|\/)src\/(test|it)\//.test(file);
}
var SourceTree = class {
  constructor(root) {
    this.root = root;
    this.#onDisk = new Set(findFiles(root, ["**/*.java"]));
    for (const file of this.#onDisk) this.#index(file);
  }
  root;
  #onDisk;
  #byName = /* @__PURE__ */ new Map();
  #read = /* @__PURE__ */ new Map();
  #edited = /* @__PURE__ */ new Map();
  get paths() {
    return [.../* @__PURE__ */ new Set([...this.#onDisk, ...this.#edited.keys()])].filter((file) => this.has(file));
  }
  get edits() {
    return [...this.#edited].map(([file, edited]) => ({ path: file, content: edited?.text ?? null }));
  }
  has(file) {
    return this.#edited.has(file) ? this.#edited.get(file) !== null : this.#onDisk.has(file);
  }
  file(file) {
    const known = this.#edited.get(file) ?? this.#read.get(file);
    if (known) return known;
    const read = new JavaFile(file, this.textOnDisk(file));
    this.#read.set(file, read);
    return read;
  }
  /** Reads every file now, so that the tree stays as it is whatever then happens on disk. */
  frozen() {
    for (const file of this.#onDisk) this.file(file);
    return this;
  }
  /** For a pass over thousands of files, which are not worth keeping. */
  textOnDisk(file) {
    return this.#read.get(file)?.text ?? readFileSync(path.join(this.root, file), "utf8");
  }
  /** The files of classes with this simple name. */
  named(name) {
    return this.#byName.get(name)?.filter((file) => this.has(file)) ?? [];
  }
  /** The file of a class that is no test. */
  locate(qualified) {
    const ending = `/${qualified.replaceAll(".", "/")}.java`;
    return this.named(nameOf(qualified)).find((file) => `/${file}`.endsWith(ending) && !isTest(file));
  }
  write(file) {
    this.#index(file.path);
    this.#edited.set(file.path, file);
  }
  delete(file) {
    this.#edited.set(file, null);
  }
  /** Runs edits that belong together. If they throw, none is kept. */
  atomically(edit) {
    const saved = new Map(this.#edited);
    try {
      return edit();
    } catch (error) {
      this.#edited = saved;
      throw error;
    }
  }
  #index(file) {
    const name = path.posix.basename(file, ".java");
    const files = this.#byName.get(name) ?? [];
    if (!files.includes(file)) this.#byName.set(name, [...files, file]);
  }
};

// src/clients/fabric8/dsl/declare.ts
function declare(context, owner, method2, siblings) {
  const { editor, settings } = context;
  const rival = declarerOf(context, owner, method2.name);
  if (rival) throw new Refusal(`the name \`${method2.name}\` is taken`, rival.path);
  editor.addMethod(owner.file, method2.declaration, siblings);
  if (owner.implementations.length === 0) throw new Refusal("no class implements this interface", owner.file);
  for (const file of owner.implementations) {
    editor.addMethod(file, settings.delegates.includes(file) ? method2.delegation : method2.implementation, siblings);
  }
}
function declarerOf(context, owner, name) {
  const own = [owner.file, ...owner.implementations].map((file) => context.editor.tree.file(file));
  const heirs = owner === context.root ? subtypesOf(context, [owner.className]) : [];
  return [...own, ...supertypesOf(context, own), ...heirs].find((file) => file.method(name));
}
function supertypesOf(context, files, seen = /* @__PURE__ */ new Set()) {
  const { tree } = context.editor;
  const parents = files.flatMap((file) => file.outline.supertypes.flatMap((name) => file.resolve(name, context.model.exists) ?? [])).flatMap((name) => tree.locate(name) ?? []).filter((file) => !seen.has(file) && seen.add(file)).map((file) => tree.file(file));
  return parents.length > 0 ? [...parents, ...supertypesOf(context, parents, seen)] : [];
}
function subtypesOf(context, classNames) {
  const { model } = context;
  const inherits = new RegExp(`\\b(?:extends|implements)\\b[^{;]*${anyWord(classNames.map(nameOf)).source}`);
  const heirs = model.handWritten.filter(
    (file) => !isTest(file.path) && inherits.test(file.text) && file.outline.supertypes.some((name) => classNames.includes(file.resolve(name, model.exists) ?? ""))
  );
  const all = /* @__PURE__ */ new Set([...classNames, ...heirs.map(({ className }) => className)]);
  return all.size > classNames.length ? subtypesOf(context, [...all]) : heirs;
}

// src/clients/fabric8/dsl/discover.ts
import path2 from "node:path";
var VERSION = /^v\d+(?:(?:alpha|beta)\d+)?$/;
function discoverDsl(tree, model, settings) {
  const implementers = indexImplementers(model);
  function visit(file, accessor) {
    const { className } = file;
    const node = {
      className,
      file: file.path,
      implementations: accessor ? implementers(className) : [settings.implementation, ...settings.delegates],
      accessor,
      children: [],
      entryPoints: []
    };
    for (const { name, returnType, firstTypeArgument, hasParameters } of file.outline.methods) {
      const target = hasParameters ? void 0 : file.resolve(firstTypeArgument ?? returnType, model.exists);
      if (!target) continue;
      if (firstTypeArgument) {
        const apiVersion = model.apiVersionOf(target);
        if (apiVersion || model.removed.has(target)) node.entryPoints.push({ name, className: target, apiVersion });
        continue;
      }
      const targetFile = tree.locate(target);
      if (targetFile && isDsl(tree.file(targetFile)) && !ancestry(node).some((link) => link.file === targetFile)) {
        node.children.push(visit(tree.file(targetFile), { name, owner: node }));
      }
    }
    if (accessor) node.group = groupOf(node);
    return node;
  }
  return visit(tree.file(settings.client));
}
function isDsl({ path: file, outline, defect }) {
  const extendsClient = outline.supertypes.some((supertype) => nameOf(supertype) === "Client");
  return (outline.isInterface || defect !== void 0) && (extendsClient || path2.basename(file).endsWith("DSL.java"));
}
function groupOf({ children, entryPoints }) {
  const apiVersion = entryPoints.find((entryPoint) => entryPoint.apiVersion)?.apiVersion;
  return children.find(({ group }) => group)?.group ?? (apiVersion && splitApiVersion(apiVersion).group);
}
function indexImplementers(model) {
  const candidates = model.handWritten.filter((file) => !isTest(file.path)).map((file) => ({
    file,
    names: new Set(
      file.text.match(/\bimplements\b[^{]*/g)?.join(" ").split(/\W+/)
    )
  }));
  const implementsIt = (file, className) => file.outline.supertypes.some((supertype) => file.resolve(supertype, model.exists) === className);
  return (className) => candidates.filter(({ file, names }) => names.has(nameOf(className)) && (implementsIt(file, className) || file.defect)).map(({ file }) => file.path);
}
function ancestry(node) {
  return node.accessor ? [...ancestry(node.accessor.owner), node] : [node];
}
function interfacesOf(node) {
  return [node, ...node.children.flatMap(interfacesOf)];
}
function chainTo(node, ...method2) {
  return [...ancestry(node).flatMap(({ accessor }) => accessor?.name ?? []), ...method2];
}
function asCall(chain) {
  return ["client", ...chain.map((name) => `${name}()`)].join(".");
}

// src/clients/fabric8/dsl/naming.ts
function entryPointName({ kind, plural }) {
  const camel = kind.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
  const differsAt = [...plural].findIndex((letter, index) => letter !== kind[index]?.toLowerCase());
  const shared = differsAt < 0 ? plural.length : differsAt;
  return camel.slice(0, shared) + plural.slice(shared);
}
function groupStem(group, kind) {
  const label = group.replace(/\..*/, "") || "core";
  const words = (kind.match(/[A-Z][a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const found = words.filter((word) => label.includes(word));
  return (found.join("") === label ? found : label.split("-")).map(capitalize).join("");
}
function sharedSuffix([first = "", ...others]) {
  const wordStarts = [...first.matchAll(/(?<=[a-z\d])[A-Z]/g)];
  const suffixes = wordStarts.map(({ index }) => first.slice(index));
  return suffixes.find((suffix) => others.length > 0 && others.every((name) => name.endsWith(suffix))) ?? "";
}
function uncapitalize(name) {
  return name.replace(/^./, (letter) => letter.toLowerCase());
}
function hasRegularPlural({ kind, plural }) {
  const singular = kind.toLowerCase();
  if (/(x|ch|ss|sh|status)$/.test(singular)) return plural === `${singular}es`;
  if (/[^aeiou]y$/.test(singular)) return plural === `${singular.slice(0, -1)}ies`;
  return !/(o|[ti]um|f|fe|s|ouse|quiz)$/.test(singular) && plural === `${singular}s`;
}
function place(root, apiVersion, beta) {
  const placement = findPlace(root, apiVersion);
  const stability = stabilityOf(apiVersion);
  const hasOwnInterface = placement.into === "interface" && placement.home !== root;
  const isWanted = stability === "beta" && (beta === "always" || beta === "existing" && hasOwnInterface);
  return stability === "ga" || isWanted ? placement : void 0;
}
function findPlace(root, apiVersion) {
  const { group, version } = splitApiVersion(apiVersion);
  const router = group === "" ? root : root.children.find((child) => child.group === group);
  const versions = router?.children.filter(({ accessor }) => VERSION.test(accessor?.name ?? "")) ?? [];
  const versioned = versions.find(({ accessor }) => accessor?.name === version);
  if (versioned) return { into: "interface", home: versioned };
  const flat = versions.length === 0 ? router ?? root : void 0;
  if (flat?.entryPoints.some((entryPoint) => entryPoint.apiVersion === apiVersion)) {
    return { into: "interface", home: flat };
  }
  return router ? { into: "new version", router } : { into: "new group" };
}

// src/clients/fabric8/dsl/registrations.ts
function findRegistrations(model, implementations) {
  const created = new RegExp(`\\.class\\s*,\\s*new\\s+[\\w.]*${anyWord(implementations.map(nameOf)).source}`);
  return model.handWritten.filter((file) => !isTest(file.path) && created.test(file.text)).map(requireSound).flatMap(
    (file) => file.usages.calls.flatMap(({ statement }) => {
      const [, name] = /^[\w.]+\.class,new\s+([\w.]+)\s*\(\s*\)$/.exec(statement?.arguments.join() ?? "") ?? [];
      if (!statement || !name || !implementations.includes(file.resolve(name, model.exists) ?? "")) return [];
      return { file: file.path, span: statement.span, callee: statement.callee };
    })
  );
}

// src/clients/fabric8/dsl/create.ts
function createRouter(context, { apiVersion, kind }) {
  const { group } = splitApiVersion(apiVersion);
  const stem = groupStem(group, kind);
  const plain = uncapitalize(stem);
  const accessor = isIdentifier(plain) && !declarerOf(context, context.root, plain) ? plain : `${plain}APIGroup`;
  const names = prefixed(stem, suffixesOf(context, context.root));
  return createLink(context, context.root, { accessor, group, serves: group, names });
}
function createVersion(context, router, apiVersion) {
  const { group, version } = splitApiVersion(apiVersion);
  const names = prefixed(capitalize(version), suffixesOf(context, router));
  return createLink(context, router, { accessor: version, group, serves: apiVersion, names });
}
function suffixesOf(context, owner) {
  if (owner !== context.root) {
    const [implementation = ""] = implementationsOf(context, [owner]);
    return { dsl: nameOf(owner.className), implementation: nameOf(implementation) };
  }
  return {
    dsl: sharedSuffix(owner.children.map(({ className }) => nameOf(className))) || "APIGroupDSL",
    implementation: sharedSuffix(implementationsOf(context, owner.children).map(nameOf)) || "APIGroupClient"
  };
}
function prefixed(prefix, { dsl, implementation }) {
  return { dsl: prefix + dsl, implementation: prefix + implementation };
}
function createLink(context, owner, { accessor, group, serves, names }) {
  const { editor, root } = context;
  const neighbour = owner === root ? root.children.at(-1) ?? root : owner;
  const [implementer] = neighbour.implementations;
  if (!implementer) throw new Refusal("no class implements this interface", neighbour.file);
  const modelInterface = editor.tree.file(neighbour.file);
  const modelClass = editor.tree.file(implementer);
  const adapter = {
    dsl: modelInterface.inPackage(names.dsl),
    implementation: modelClass.inPackage(names.implementation)
  };
  const createBeside = (model, className, code) => {
    const file2 = path3.posix.join(path3.posix.dirname(model.path), `${nameOf(className)}.java`);
    editor.create(file2, packageOf(className), code, model);
    return file2;
  };
  const file = createBeside(modelInterface, adapter.dsl, emptyInterface(adapter));
  const implementation = createBeside(
    modelClass,
    adapter.implementation,
    emptyImplementation(adapter, modelClass.outline)
  );
  const siblings = owner.children.flatMap((child) => child.accessor?.name ?? []);
  declare(context, owner, accessorMethod(accessor, adapter, serves), siblings);
  register(context, owner, adapter);
  return {
    className: adapter.dsl,
    file,
    implementations: [implementation],
    accessor: { name: accessor, owner },
    children: [],
    entryPoints: [],
    group
  };
}
function register(context, owner, adapter) {
  const previous = findRegistrations(context.model, implementationsOf(context, interfacesOf(owner))).at(-1);
  if (!previous) throw new Refusal("it found no statement that registers an adapter, to copy", owner.file);
  context.editor.addStatement(previous.file, registration(previous.callee, adapter), previous.span);
}

// src/clients/fabric8/dsl/add.ts
function hasEntryPoint(root, className) {
  return interfacesOf(root).some(({ entryPoints }) => entryPoints.some((entry) => entry.className === className));
}
function addEntryPoints(context, resources) {
  const { root, model, settings } = context;
  return resources.flatMap((resource) => {
    const className = model.classOf(resource);
    const placement = place(root, resource.apiVersion, settings.beta);
    if (!className || !placement || hasEntryPoint(root, className)) return [];
    const endpoint = { resource, className, name: entryPointName(resource) };
    const task = `Add an entry point for \`${resource.apiVersion} ${resource.kind}\``;
    const written = attempt(context, task, () => write(context, endpoint, placement));
    if (!written) return [];
    const { home, created } = written;
    for (const link of created) link.accessor?.owner.children.push(link);
    home.entryPoints.push({ name: endpoint.name, className, apiVersion: resource.apiVersion });
    report(context, endpoint, home, created);
    return { ...endpoint, chain: chainTo(home, endpoint.name) };
  });
}
function write(context, endpoint, placement) {
  const { resource } = endpoint;
  refuseOddities(context, endpoint, placement);
  const created = [];
  let home;
  if (placement.into === "interface") {
    home = placement.home;
  } else {
    const router = placement.into === "new version" ? placement.router : createRouter(context, resource);
    if (placement.into === "new group") created.push(router);
    home = createVersion(context, router, resource.apiVersion);
    created.push(home);
  }
  const siblings = home.entryPoints.map(({ name }) => name);
  declare(context, home, entryPointMethod(endpoint, { onRoot: home === context.root }), siblings);
  return { home, created };
}
function refuseOddities({ root, model, editor }, { resource, className }, placement) {
  const { group, version } = splitApiVersion(resource.apiVersion);
  if (!/^[a-z\d.-]*$/.test(group) || !VERSION.test(version) || !/^[a-z][a-z\d]*$/.test(resource.plural)) {
    throw new Refusal("its group, version or plural has characters that Java names cannot", root.file);
  }
  if (!isCreateOnly(resource) && !model.exists(`${className}List`)) {
    throw new Refusal("it has no list class", editor.tree.locate(className) ?? root.file);
  }
  const unread = interfacesOf(root).find((link) => link.group === void 0 && editor.tree.file(link.file).defect);
  if (unread && placement.into === "new group") throw new Refusal("this part of the DSL cannot be read", unread.file);
}
function report({ root, model, findings }, endpoint, home, created) {
  const { resource, className, name } = endpoint;
  for (const link of created) {
    const call2 = `\`${asCall(chainTo(link))}\``;
    if (link !== home) {
      const place2 = { java: root.file, method: link.accessor?.name };
      findings.note(`Added ${call2} for the group \`${link.group}\`. Check that name: once released, it stays.`, place2);
    } else {
      findings.note(`Added ${call2} with its interface, client and registration.`, { java: link.file });
    }
  }
  const call = asCall(chainTo(home, name));
  findings.note(`Added \`${call}\` for \`${resource.apiVersion} ${resource.kind}\`.`, {
    java: home.file,
    method: name
  });
  const modelClass = model.file(className);
  if (modelClass && !modelClass.outline.annotations.has("Plural") && !hasRegularPlural(resource)) {
    findings.followUp(
      `Check that the client derives \`${resource.plural}\` from \`${resource.kind}\`: the class has no \`@Plural\`, and the plural is irregular.`,
      { java: modelClass.path }
    );
  }
}

// src/clients/fabric8/findings.ts
var Findings = class {
  #entries = [];
  note(text, place2) {
    this.#entries.push({ kind: "notes", text, place: place2 });
  }
  followUp(text, place2) {
    this.#entries.push({ kind: "followUps", text, place: place2 });
  }
  olderGap(text, place2) {
    this.#entries.push({ kind: "olderGaps", text, place: place2 });
  }
  located(tree) {
    const all = (wanted) => this.#entries.filter(({ kind }) => kind === wanted).map(({ text, place: place2 }) => ({ text, ...locate(tree, place2) }));
    return { notes: all("notes"), followUps: all("followUps"), olderGaps: all("olderGaps") };
  }
};
function locate(tree, place2) {
  if (typeof place2 === "function") return place2();
  if (!place2 || "file" in place2) return { ...place2 };
  if (!tree.has(place2.java)) return {};
  const file = tree.file(place2.java);
  const offset = file.defect?.offset ?? (file.method(place2.method ?? "") ?? file.outline).nameOffset;
  return { file: file.path, line: lineAt(file.text, offset) };
}
function listOf(names) {
  return new Intl.ListFormat("en-GB").format([...new Set(names)].map((name) => `\`${name}\``));
}

// src/clients/fabric8/checks/coverage.ts
function partitionResources({ from, to }) {
  const served = new Set(from.spec.resources.map(({ key }) => key));
  const { resources } = to.spec;
  return {
    added: resources.filter(({ key }) => !served.has(key)),
    older: resources.filter(({ key }) => served.has(key))
  };
}
function reportMissingClasses(investigation, model, expectedAt2, findings) {
  const { added, older } = partitionResources(investigation);
  for (const resource of [...added, ...older].filter((resource2) => !model.classOf(resource2))) {
    const where = expectedAt2(resource);
    if (!where) continue;
    const name = `\`${resource.apiVersion} ${resource.kind}\``;
    if (added.includes(resource)) findings.followUp(`Generate a class for the new resource ${name}.`, where);
    else findings.olderGap(`${name} has no class.`, where);
  }
}
function isModelled(resource, investigation, model) {
  const groupOf2 = ({ apiVersion }) => splitApiVersion(apiVersion).group;
  const group = partitionResources(investigation).older.filter((other) => groupOf2(other) === groupOf2(resource));
  const withClass = group.filter((other) => model.classOf(other));
  const isWholeGroup = group.length > 0 && withClass.length === group.length;
  return isWholeGroup || withClass.some(({ apiVersion }) => apiVersion === resource.apiVersion);
}
function reportMissingEntryPoints(older, root, model, findings) {
  const missing = older.filter((resource) => {
    const className = stabilityOf(resource.apiVersion) === "ga" && model.classOf(resource);
    return className && !hasEntryPoint(root, className);
  });
  for (const resources of groupBy(missing, ({ apiVersion }) => apiVersion)) {
    const [{ apiVersion }] = resources;
    const kinds = resources.map(({ kind }) => kind);
    const placement = place(root, apiVersion, "never");
    const { file } = placement?.into === "interface" ? placement.home : root;
    findings.olderGap(`\`${apiVersion}\` has no entry point for ${listOf(kinds)}.`, { java: file });
  }
}

// src/clients/fabric8/checks/losses.ts
var Losses = class {
  constructor(model, dsl) {
    this.model = model;
    this.dsl = dsl;
    const withBuilders = [...model.removed].flatMap((name) => [name, `${name}Builder`, `${name}Fluent`]);
    this.#classes = /* @__PURE__ */ new Set([
      ...withBuilders,
      ...dsl?.removedInterfaces ?? [],
      ...dsl?.removedImplementations ?? []
    ]);
    this.#chains = dsl ? [...dsl.removedEntryPoints.map(({ chain }) => chain), ...dsl.removedAccessors] : [];
    this.#packages = model.removedPackages;
    const methods = this.#chains.map((chain) => chain.findLast((name) => !VERSION.test(name)) ?? chain.join());
    this.#mention = anyWord([...[...this.#classes].map(nameOf), ...this.#packages, ...methods]);
  }
  model;
  dsl;
  #classes;
  #packages;
  #chains;
  #mention;
  /** Uses in the code itself, in the order of the text. */
  usesIn(file) {
    if (!this.#mention.test(file.text)) return [];
    const exists = (name) => this.#classes.has(name) || this.model.exists(name);
    const classes = file.usages.types.filter(({ name }) => this.#classes.has(file.resolve(name, exists) ?? ""));
    const calls = this.callsIn(file).map(({ call, lost }) => ({ name: asCall(lost), offset: call.offset }));
    return [...classes, ...calls].sort((a, b) => a.offset - b.offset);
  }
  /** The calls of removed DSL methods, each with the chain that is gone. */
  callsIn(file) {
    return file.usages.calls.flatMap((call) => {
      const lost = this.#chains.find((names) => names.join() === call.chain.slice(-names.length).join());
      const mayBeOnRoot = call.chain.length === 1 && file.text.includes(nameOf(this.dsl?.root.className ?? ""));
      return lost && (lost.length > 1 || mayBeOnRoot) ? { call, lost } : [];
    });
  }
  /** Imports that no longer compile. */
  importsIn(file) {
    if (!this.#mention.test(file.text)) return [];
    return file.outline.imports.filter(({ name }) => {
      const owner = packageOf(name);
      return this.#classes.has(name) || this.#classes.has(owner) || this.#packages.has(owner);
    }).map(({ name, span }) => ({ name, offset: span.start }));
  }
};

// src/clients/fabric8/constructors.ts
function findBrokenCalls(files, model) {
  const changed = new Map(model.rewritten.filter((of) => lostConstructors(of).length > 0).map((of) => [of.name, of]));
  const names = anyWord([...changed.keys()].map(nameOf)).source;
  const mayCall = new RegExp(`${names}\\s*\\(\\s*[^\\s)]|extends\\s+[\\w.]*${names}`);
  return files.filter(({ text }) => mayCall.test(text)).map((file) => {
    const calls = file.usages.creations.flatMap((call) => {
      const isHidden = file.usages.declaredTypes.includes(call.name);
      const of = isHidden ? void 0 : changed.get(file.resolve(call.name, model.exists) ?? "");
      return of && lostConstructors(of).some(({ length }) => length === call.arguments.length) ? { ...call, of } : [];
    });
    return { file, calls };
  });
}
function padConstructorCalls(files, { tree, model }, findings) {
  for (const { file, calls } of findBrokenCalls(files, model)) {
    const padded = calls.flatMap((call) => newParameters(call).map((parameter) => ({ call, ...parameter })));
    const [first] = padded;
    if (!first || file.defect) continue;
    const nulls = padded.map(({ call, position }) => nullAt(position, call.arguments, file.text));
    tree.write(new JavaFile(file.path, replaceSpans(file.text, nulls)));
    const fields = listOf(padded.map(({ call, name }) => `${nameOf(call.of.name)}.${name}`));
    findings.note(`Passed \`null\` for the new ${fields} in calls of the constructor.`, {
      file: file.path,
      line: lineAt(file.text, first.call.offset)
    });
  }
}
function lostConstructors({ before, after }) {
  const kept = after.outline.constructors.map(signatureOf);
  return before.outline.constructors.filter((parameters) => !kept.includes(signatureOf(parameters)));
}
function signatureOf(parameters) {
  return parameters.map(({ type, name }) => `${unqualified(type)} ${name}`).join();
}
function newParameters({ of: { before, after }, arguments: given }) {
  const withLength = ({ outline }, length) => outline.constructors.filter((it) => it.length === length);
  const [old, ...rivals] = withLength(before, given.length);
  if (!old || rivals.length > 0 || withLength(after, given.length).length > 0) return [];
  const isOld = ({ name }) => old.some((parameter) => parameter.name === name);
  const [grown, ...others] = after.outline.constructors.filter(
    (it) => signatureOf(it.filter(isOld)) === signatureOf(old)
  );
  if (!grown || others.length > 0 || withLength(after, grown.length).length > 1) return [];
  if (grown.some((parameter) => !isOld(parameter) && /^[a-z]+$/.test(parameter.type))) return [];
  return grown.flatMap(
    (parameter, index) => isOld(parameter) ? [] : { name: parameter.name, position: grown.slice(0, index).filter(isOld).length }
  );
}
function nullAt(position, given, text) {
  const gaps = given.slice(1).map((next, index) => text.slice(given[index]?.end, next.start));
  const [gap = ", "] = gaps.every((between) => /^,\s*\n[ \t]*$/.test(between)) ? gaps : [];
  const offset = given[position - 1]?.end ?? given[0]?.start ?? 0;
  return { start: offset, end: offset, text: position > 0 ? `${gap}null` : `null${gap}` };
}

// src/clients/fabric8/maven/module.ts
import path5 from "node:path";

// src/clients/fabric8/maven/pom.ts
var import_parse_xml = __toESM(require_dist(), 1);
import path4 from "node:path";
function parsePom(file, text) {
  try {
    const project = (0, import_parse_xml.parseXml)(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
    if (!project) throw new Error("It has no root element");
    return { file, text, project };
  } catch (error) {
    throw new UserError(`"${file}" is not well-formed XML. ${messageOf(error)}`);
  }
}
function readPom(root, file) {
  const text = readText(root, file);
  return text === void 0 ? void 0 : parsePom(file, text);
}
function readParent(root, { file, project }) {
  if (select(project, "parent").length === 0) return void 0;
  const relative = textAt(project, "parent", "relativePath") ?? "..";
  const parent = path4.posix.join(path4.posix.dirname(file), relative, relative.endsWith(".xml") ? "" : "pom.xml");
  return parent === file || parent.startsWith("../") ? void 0 : readPom(root, parent);
}
function elementsOf(element) {
  return element.children.filter((child) => child instanceof import_parse_xml.XmlElement);
}
function select(element, ...names) {
  return names.reduce(
    (parents, name) => parents.flatMap(elementsOf).filter((child) => name === "*" || child.name === name),
    [element]
  );
}
function descendants(element, name) {
  return elementsOf(element).flatMap((child) => child.name === name ? child : descendants(child, name));
}
function textAt(element, ...names) {
  return select(element, ...names)[0]?.text.trim();
}
function placeOf({ file, text, project }, element = project) {
  return { file, line: lineAt(text, element.start) };
}
function insertBeside({ file, text }, side, element, xml) {
  const lineStart = lineEndingOf(text) + indentationAt(text, element.start);
  const edited = side === "before" ? insertAt(text, element.start, xml + lineStart) : insertAt(text, element.end, lineStart + xml);
  return parsePom(file, edited);
}
function escapeXml(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/clients/fabric8/maven/module.ts
var MavenModule = class {
  constructor(pom, parent, settings) {
    this.pom = pom;
    this.parent = parent;
    this.settings = settings;
    this.name = textAt(pom.project, "artifactId") ?? pom.file;
    this.folder = path5.posix.dirname(pom.file);
    this.#includes = this.#patterns("includeGenerationRegexes");
    this.#skips = this.#patterns("skipGenerationRegexes");
    const mappings = [parent, pom].flatMap((source) => source ? this.#setting("packageMappings", source) : []);
    const packages = new Map(mappings.map(({ name, text }) => [name, text.trim()]));
    this.#packages = [...packages].sort(([a], [b]) => b.length - a.length);
    this.#readsLatest = this.latestSchema !== void 0;
  }
  pom;
  parent;
  settings;
  name;
  folder;
  #includes;
  #skips;
  /** Java packages by the start of a definition key, the longest first. */
  #packages;
  #readsLatest;
  /** The element that lists the newest spec. A module without one does not follow Kubernetes releases. */
  get latestSchema() {
    return this.#setting("schemas").find(({ text }) => text.trim() === `\${${this.settings.schemaProperty}}`);
  }
  /** The repository paths of its other schemas. */
  get otherSchemas() {
    return this.#setting("schemas").flatMap(({ text }) => {
      const [, relative] = /^\$\{(?:project\.)?basedir\}\/(.*)/.exec(text.trim()) ?? [];
      return relative ? path5.posix.join(this.folder, relative) : [];
    });
  }
  /** Those that its main code can use. */
  get dependencies() {
    return select(this.pom.project, "dependencies", "dependency").filter((element) => (textAt(element, "scope") ?? "compile") === "compile").map((element) => ({ name: textAt(element, "artifactId") ?? "", element }));
  }
  /** Whether this definition of the newest spec is among its own, be it one that it skips. */
  includes(key) {
    return this.#readsLatest && (this.#includes.length === 0 || this.#includes.some((pattern) => pattern.test(key)));
  }
  generates(key) {
    return this.includes(key) && !this.#skips.some((pattern) => pattern.test(key));
  }
  className(key) {
    const source = packageOf(key);
    const [prefix = "", target = ""] = this.#packages.find(([start]) => `${source}.`.startsWith(`${start}.`)) ?? [];
    const packageName = (target + source.slice(prefix.length)).replaceAll("-", "").toLowerCase();
    return `${packageName}.${nameOf(key).replaceAll("_", "")}`;
  }
  #setting(name, { project } = this.pom) {
    return descendants(project, "plugin").filter((plugin) => textAt(plugin, "artifactId") === this.settings.plugin).flatMap((plugin) => descendants(plugin, "settings")).flatMap((settings) => select(settings, name, "*"));
  }
  #patterns(name) {
    return this.#setting(name).map(({ text }) => {
      try {
        return new RegExp(`^(?:${text.trim()})$`);
      } catch (error) {
        throw new UserError(`"${this.pom.file}" has a pattern that cannot be read. ${messageOf(error)}`);
      }
    });
  }
};
function readModules(root, settings) {
  const patterns = settings.modules.map((folder) => path5.posix.join(folder, "pom.xml"));
  const modules = findFiles(root, patterns).flatMap((file) => readPom(root, file) ?? []).map((pom) => new MavenModule(pom, readParent(root, pom), settings));
  if (!modules.some(({ latestSchema }) => latestSchema)) {
    throw new UserError(
      `maven.modules: no pom.xml in "${settings.modules.join('", "')}" gives ${settings.plugin} the schema \${${settings.schemaProperty}}.`
    );
  }
  return modules;
}
function moduleOf(modules, key) {
  return modules.find((module) => module.generates(key));
}
function homeOf(modules, key) {
  return moduleOf(modules, key) ?? modules.find((module) => module.includes(key));
}

// src/clients/fabric8/tests/follow.ts
import path8 from "node:path";

// src/clients/fabric8/tests/dead.ts
var TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];
function casesOf({ outline }) {
  return outline.methods.filter(({ annotations }) => TEST_ANNOTATIONS.some((name) => annotations.has(name)));
}
function isDead(file, losses) {
  const uses = losses.usesIn(file);
  const tests = casesOf(file);
  const declared = file.usages.types.filter(({ name }) => TEST_ANNOTATIONS.includes(nameOf(name)));
  const affected = methodsReaching(
    file,
    uses.map(({ offset }) => offset)
  );
  return tests.length > 0 && tests.length === declared.length && tests.every((test) => affected.has(test));
}
function methodsReaching(file, offsets) {
  const members = [...file.outline.methods, ...file.outline.fields];
  const reaching = members.filter(({ span }) => offsets.some((offset) => span.start <= offset && offset < span.end));
  const mentions = file.usages.identifiers.filter(({ name }) => reaching.some((member) => member.name === name));
  const all = /* @__PURE__ */ new Set([...offsets, ...mentions.map(({ offset }) => offset)]);
  if (all.size > new Set(offsets).size) return methodsReaching(file, [...all]);
  return new Set(file.outline.methods.filter((method2) => reaching.includes(method2)));
}
function testsLiveClass(file, model) {
  const subject = file.className.replace(/(Test|IT)$/, "");
  return model.exists(subject) && !model.removed.has(subject);
}
function liveResourcesIn(file, model) {
  return [...model.namedIn(file)].filter((name) => !model.removed.has(name) && model.isResource(name));
}
function mayMove(file, model) {
  const live = liveResourcesIn(file, model).map(packageOf);
  const removed = [...model.namedIn(file)].filter((name) => model.removed.has(name));
  const isSubject = (name) => file.outline.name.includes(nameOf(name)) && !live.includes(packageOf(name));
  return live.length === 0 || removed.some(isSubject);
}
function isUsedElsewhere(test, model) {
  const mention = anyWord([test.outline.name]);
  return model.handWritten.some(
    (file) => file !== test && mention.test(file.text) && file.usages.types.some(({ name }) => file.resolve(name, (known) => known === test.className) === test.className)
  );
}

// src/clients/fabric8/tests/fixtures.ts
var { existsSync: existsSync2, readFileSync: readFileSync2 } = require("node:fs");
import path6 from "node:path";
function sourcesOf(file) {
  return file.replace(/(?<=^|\/)src\/.*/, "src/");
}
var Fixtures = class {
  constructor(root, model) {
    this.root = root;
    this.model = model;
  }
  root;
  model;
  #edited = /* @__PURE__ */ new Map();
  get edits() {
    return [...this.#edited].map(([file, content]) => ({ path: file, content }));
  }
  of(test) {
    const resources = `${sourcesOf(test.path)}test/resources`;
    const folders = [resources, path6.posix.join(resources, ...test.outline.packageName.split("."))];
    const onDisk = new Set(findFiles(this.root, [`${resources}/**`]));
    return [...new Set(test.usages.strings)].flatMap(
      (name) => folders.map((folder) => path6.posix.join(folder, name)).flatMap((file) => {
        const text = onDisk.has(file) ? this.read(file) : void 0;
        return text === void 0 ? [] : { path: file, name, text };
      })
    );
  }
  /** Decodes leniently: a fixture may be binary, and is then only ever deleted. */
  read(file) {
    if (this.#edited.has(file)) return this.#edited.get(file) ?? void 0;
    const location = path6.join(this.root, file);
    return existsSync2(location) ? readFileSync2(location, "utf8") : void 0;
  }
  /** Whether a source of the module other than this test names it, with or without its extension. */
  isShared(fixture, test) {
    const name = new RegExp(`${anyWord([path6.posix.parse(fixture.path).name]).source}(?!-)`);
    const sources = sourcesOf(test.path);
    return this.model.handWritten.some(
      (file) => file.path !== test.path && file.path.startsWith(sources) && name.test(file.text)
    );
  }
  /** A text of null deletes the file. */
  write(file, text) {
    this.#edited.set(file, text);
  }
};

// src/clients/fabric8/tests/move.ts
import path7 from "node:path";

// src/clients/fabric8/tests/successor.ts
function successionsOf(removed, model, { resources }) {
  const [name, ...otherPackages] = new Set(removed.map(packageOf));
  const apiVersion = name && model.previousApiVersionOf(name);
  if (!name || !apiVersion || otherPackages.length > 0) return [];
  const later = resources.filter((resource) => splitApiVersion(resource.apiVersion).group === splitApiVersion(apiVersion).group).filter((resource) => compareApiVersions(resource.apiVersion, apiVersion) > 0).sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion));
  const packages = new Map(later.map((resource) => [packageOf(model.classOf(resource) ?? ""), resource.apiVersion]));
  return [...packages].map(([to, toVersion]) => ({ from: { name, apiVersion }, to: { name: to, apiVersion: toVersion } })).filter((succession) => removed.some((className) => model.file(successorOf(className, succession))));
}
function successorOf(className, { to }) {
  return `${to.name}.${nameOf(className)}`;
}
function findMissing(test, fixtures, succession, model) {
  const named = model.namedIn(test);
  const missing = [];
  const compared = /* @__PURE__ */ new Set();
  function compare(oldName, newName, isBuiltByPosition) {
    const [before, after] = [model.previous(oldName), model.file(newName)];
    const name = nameOf(oldName);
    if (!before || !after || named.has(oldName) && nameOf(newName) !== name) return void missing.push(name);
    if (isBuiltByPosition && layoutOf(before) !== layoutOf(after)) missing.push(`new ${name}(\u2026)`);
    if (isNamespaced(before) !== isNamespaced(after)) missing.push(name);
    if (compared.has(oldName + newName)) return;
    compared.add(oldName + newName);
    for (const field of before.outline.fields) {
      const calls = accessorCalls(test, field);
      if (calls.length === 0 && !isNamedInText(field, test, fixtures)) continue;
      const kept = after.outline.fields.find(({ jsonName }) => jsonName === field.jsonName);
      const [was, is] = [typeOf(field, before, model), kept && typeOf(kept, after, model)];
      if (was.shape !== is?.shape) missing.push(`${name}.${field.name}`);
      else if (was.className && is.className && was.className !== is.className) {
        const byPosition = calls.some((call) => /^(with|add)New/.test(call.name) && call.hasArguments);
        compare(was.className, is.className, byPosition);
      }
    }
  }
  for (const className of [...named].filter((name) => packageOf(name) === succession.from.name)) {
    const created = test.usages.creations.filter(({ name }) => test.resolve(name, model.exists) === className);
    const byPosition = created.some((creation) => creation.arguments.length > 0);
    compare(className, successorOf(className, succession), byPosition);
  }
  return missing;
}
var ACCESSOR = "(?:get|set|has|build|with|edit|end|add|remove)(?:All|Or|New|Matching|First|Last|To|From)*";
var PLURAL_ENDING = "(?:ie|[esy])*";
function accessorCalls(test, { name }) {
  const stem = capitalize(name.replace(/^_/, "")).replace(new RegExp(`${PLURAL_ENDING}$`), "");
  const accessor = new RegExp(`^${ACCESSOR}${stem.replaceAll("$", "\\$")}${PLURAL_ENDING}(?:Like)?$`);
  return test.usages.calls.filter((call) => accessor.test(call.name));
}
function isNamedInText({ name, jsonName }, test, fixtures) {
  const word = anyWord([name, jsonName]);
  const key = new RegExp(`${word.source}["']?\\s*:`);
  return test.usages.strings.some((text) => word.test(text)) || fixtures.some(({ text }) => key.test(text));
}
function typeOf({ type }, owner, model) {
  const [element = ""] = /[\w.$]+(?=[\s>]*$)/.exec(type) ?? [];
  const className = owner.resolve(element, model.exists) ?? "";
  if (!model.previous(className) && !model.file(className)) return { shape: unqualified(type) };
  return { shape: unqualified(type.replace(/[\w.$]+(?=[\s>]*$)/, "*")), className };
}
function layoutOf({ outline }) {
  return outline.fields.map(({ jsonName, type }) => `${unqualified(type)} ${jsonName}`).join();
}
function isNamespaced({ outline }) {
  return outline.supertypes.includes("Namespaced");
}

// src/clients/fabric8/tests/move.ts
function moveTest(test, succession, context) {
  const { from, to } = succession;
  const calls = redirectCalls(test, succession, context);
  const callEdits = calls.flatMap(({ edits }) => edits);
  const redirected = new JavaFile(test.path, replaceSpans(test.text, callEdits));
  const fixtures = context.fixtures.of(test).flatMap((fixture) => moveFixture(fixture, test, succession, context.fixtures));
  const name = withVersion(test.outline.name, succession);
  let text = withImportsMoved(redirected, from.name, to.name).text;
  text = text.replace(new RegExp(`${anyWord([from.name]).source}(?=\\s*;|\\.[A-Z])`, "g"), () => to.name);
  text = text.replace(new RegExp(anyWord([test.outline.name]), "g"), () => name);
  for (const fixture of fixtures) text = text.replaceAll(`"${fixture.from.name}"`, () => `"${fixture.to.name}"`);
  const folder = withPackage(path7.posix.dirname(test.path), succession);
  return {
    file: new JavaFile(`${folder}/${name}.java`, withApiVersion(text, succession)),
    fixtures,
    calledThroughDsl: calls.map(({ className }) => className)
  };
}
function redirectCalls(test, succession, { losses, dsl }) {
  if (!dsl) return [];
  return losses.callsIn(test).flatMap(({ call, lost }) => {
    const removal = dsl.removedEntryPoints.find(({ chain: chain2 }) => chain2.join() === lost.join());
    const className = successorOf(removal?.className ?? "", succession);
    const [chain] = interfacesOf(dsl.root).flatMap(
      (owner) => owner.entryPoints.filter((it) => it.className === className).map(({ name }) => chainTo(owner, name))
    ).sort((a, b) => b.length - a.length);
    return chain ? { className, edits: renameChain(call.chainSpans.slice(-lost.length), chain) } : [];
  });
}
function renameChain(spans, chain) {
  if (spans.length === chain.length) return spans.map((span, index) => ({ ...span, text: chain[index] ?? "" }));
  return [{ start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0, text: chain.join("().") }];
}
function moveFixture(from, test, succession, fixtures) {
  const { dir, base } = path7.posix.parse(from.path);
  const text = withApiVersion(from.text, succession);
  const folder = from.name.includes("/") ? dir : withPackage(dir, succession);
  const renamed = withVersion(base, succession);
  if (text === from.text && folder === dir && renamed === base) return [];
  const isFree = (name2) => {
    const file = `${folder}/${name2}`;
    return file === from.path ? !fixtures.isShared(from, test) : (fixtures.read(file) ?? text) === text;
  };
  const { name: stem, ext } = path7.posix.parse(renamed);
  const { version } = splitApiVersion(succession.to.apiVersion);
  let name = renamed;
  for (let copy = 1; !isFree(name); copy++) name = `${stem}-${version}${copy > 1 ? `-${copy}` : ""}${ext}`;
  return [{ from, to: { path: `${folder}/${name}`, name: from.name.slice(0, -base.length) + name, text } }];
}
function withApiVersion(text, { from, to }) {
  const [before, after] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  return text.replace(new RegExp(`(?<![\\w.-])${anyWord([from.apiVersion]).source}`, "g"), () => to.apiVersion).replaceAll(`"${before}"`, () => `"${after}"`);
}
function withVersion(name, { from, to }) {
  const [before = "", after = ""] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  const version = new RegExp(`${before.replace(/\W/g, "")}(?!\\d|alpha|beta)`, "i");
  return name.replace(version, (found) => found.startsWith("V") ? capitalize(after) : after);
}
function withPackage(folder, { from, to }) {
  const [before = "", after = ""] = [from, to].map(({ name }) => `/${name.replaceAll(".", "/")}`);
  return folder.endsWith(before) ? folder.slice(0, -before.length) + after : folder;
}

// src/clients/fabric8/tests/follow.ts
function followTests(files, upgrade) {
  const { tree, model, losses } = upgrade;
  const context = { ...upgrade, fixtures: new Fixtures(tree.root, model) };
  const calledThroughDsl = /* @__PURE__ */ new Set();
  const tests = files.filter((file) => isTest(file.path) && losses.usesIn(file).length > 0 && !file.defect);
  for (const test of tests.toReversed()) {
    if (testsLiveClass(test, model) || !mayMove(test, model) || isUsedElsewhere(test, model)) continue;
    const fate = decideFate(test, context);
    if ("moved" in fate) {
      if (isBlocked(test, fate.moved, tree)) continue;
      writeMove(test, fate.moved, fate.apiVersion, context);
      for (const className of fate.moved.calledThroughDsl) calledThroughDsl.add(className);
    } else if (isDead(test, losses) && liveResourcesIn(test, model).length === 0) {
      deleteTest(test, fate, context);
    }
  }
  return { fixtures: context.fixtures.edits, calledThroughDsl };
}
function decideFate(test, context) {
  const { model, losses, dsl, spec } = context;
  const called = losses.callsIn(test).map(({ lost: lost2 }) => lost2.join());
  const removed = [
    ...[...model.namedIn(test)].filter((name) => model.removed.has(name)),
    ...(dsl?.removedEntryPoints ?? []).filter(({ chain }) => called.includes(chain.join())).map((it) => it.className)
  ];
  const fates = successionsOf(removed, model, spec).map((succession) => fateIn(succession, test, removed, context));
  const lost = { reason: `No later version has ${listOf(removed.map(nameOf)) || "what it tests"}` };
  return fates.find((fate) => !("reason" in fate)) ?? fates[0] ?? lost;
}
function fateIn(succession, test, removed, context) {
  const { model, losses, fixtures } = context;
  const { apiVersion } = succession.to;
  const successors = removed.map((name) => successorOf(name, succession));
  const existing = model.handWritten.find(
    (other) => isCounterpart(other, test) && successors.some((name) => model.namedIn(other).has(name))
  );
  if (existing) return { existing };
  const moved = moveTest(test, succession, context);
  const stillRemoved = losses.usesIn(moved.file).map(({ name }) => name);
  const missing = [...findMissing(test, fixtures.of(test), succession, model), ...stillRemoved];
  if (missing.length === 0) return { moved, apiVersion };
  return { reason: `It cannot move to \`${apiVersion}\`, which lacks or has changed ${listOf(missing)}` };
}
function isCounterpart(other, test) {
  const subject = (file) => path8.posix.basename(file.path).replace(/v\d+((alpha|beta)\d+)?/i, "");
  return other.path !== test.path && sourcesOf(other.path) === sourcesOf(test.path) && subject(other) === subject(test);
}
function isBlocked(test, { file, fixtures }, tree) {
  const isBeside = (name, other) => tree.has(`${path8.posix.dirname(other.path)}/${name}.java`);
  return file.path !== test.path && tree.has(file.path) || fixtures.some(({ to }) => to.text.includes("\uFFFD")) || file.usages.types.some(({ name }) => name !== test.outline.name && isBeside(name, test) && !isBeside(name, file));
}
function writeMove(test, moved, apiVersion, context) {
  const { tree, fixtures, findings } = context;
  for (const { from, to } of moved.fixtures) {
    if (!fixtures.isShared(from, test)) fixtures.write(from.path, null);
    fixtures.write(to.path, to.text);
  }
  tree.delete(test.path);
  tree.write(moved.file);
  const along = moved.fixtures.length > 0 ? `, with ${namesOf(moved.fixtures.map(({ to }) => to))}` : "";
  findings.note(`Moved \`${test.className}\` to \`${apiVersion}\`${along}.`, { java: moved.file.path });
}
function deleteTest(test, fate, context) {
  const { tree, fixtures, findings } = context;
  const orphans = fixtures.of(test).filter((fixture) => !fixtures.isShared(fixture, test));
  for (const orphan of orphans) fixtures.write(orphan.path, null);
  tree.delete(test.path);
  const deleted = `Deleted \`${test.className}\`${orphans.length > 0 ? `, with ${namesOf(orphans)}` : ""}.`;
  if ("existing" in fate) {
    findings.note(`${deleted} The successor has its own test.`, { java: fate.existing.path });
  } else {
    findings.note(`${deleted} ${fate.reason}. Coverage lost: ${listOf(casesOf(test).map(({ name }) => name))}.`);
  }
}
function namesOf(fixtures) {
  return listOf(fixtures.map((fixture) => path8.posix.basename(fixture.path)));
}

// src/clients/fabric8/failure.ts
function repair(client, { to }, errors) {
  const { tree, model } = client;
  const broken = errors.map((error) => sourceOf(error, tree));
  const findings = new Findings();
  const brokenFiles = () => model.handWritten.filter((file) => broken.includes(file.path));
  const losses = new Losses(model, void 0);
  const { fixtures } = followTests(brokenFiles(), { tree, model, losses, spec: to.spec, findings });
  padConstructorCalls(brokenFiles(), client, findings);
  const isRepaired = broken.length > 0 && broken.every((file) => tree.edits.some((edit) => edit.path === file));
  return isRepaired ? { ...NO_UPDATE, edits: [...tree.edits, ...fixtures], ...findings.located(tree) } : void 0;
}
function explainFailure(client, investigation, older, errors) {
  const { tree, model, dsl } = client;
  const findings = new Findings();
  for (const error of errors) {
    const file = sourceOf(error, tree);
    const name = file?.replace(/.*\//, "") ?? error.file;
    const text = `Make \`${name}\` compile: \`${error.message.replaceAll("`", "'")}\`.`;
    findings.followUp(text, file ? { file, line: error.line } : void 0);
  }
  if (dsl) {
    const root = discoverDsl(tree, model, dsl);
    reportWaitingRemovals(root, investigation, older, findings);
    reportWaitingAdditions(root, { ...client, dsl }, investigation, findings);
  }
  return { ...NO_UPDATE, ...findings.located(tree) };
}
function sourceOf({ file }, tree) {
  const [only, ...others] = tree.has(file) ? [file] : tree.paths.filter((path12) => path12.endsWith(`/${file}`));
  return others.length === 0 ? only : void 0;
}
var WAITING = "Waiting for the model:";
function reportWaitingRemovals(root, { from, to }, older, findings) {
  const going = from.spec.resources.filter(({ key }) => !to.spec.types.has(key) && !older.stays(key));
  for (const owner of interfacesOf(root)) {
    for (const { name, className, apiVersion } of owner.entryPoints) {
      if (!going.some((resource) => resource.apiVersion === apiVersion && resource.kind === nameOf(className)))
        continue;
      findings.followUp(`${WAITING} remove \`${asCall(chainTo(owner, name))}\`.`, { java: owner.file, method: name });
    }
  }
}
function reportWaitingAdditions(root, { modules, dsl }, investigation, findings) {
  const existing = interfacesOf(root).flatMap(({ entryPoints }) => entryPoints);
  for (const resource of partitionResources(investigation).added) {
    const { apiVersion, kind, key } = resource;
    const placement = place(root, apiVersion, dsl.beta);
    const getsClass = modules.length > 0 ? moduleOf(modules, key) : placement?.into !== "new group";
    const exists = existing.some((entry) => entry.apiVersion === apiVersion && nameOf(entry.className) === kind);
    if (!placement || !getsClass || exists) continue;
    const home = placement.into === "interface" ? placement.home : void 0;
    const name = entryPointName(resource);
    const method2 = home ? `\`${asCall(chainTo(home, name))}\`` : `\`${name}()\`, in a new interface,`;
    findings.followUp(`${WAITING} add ${method2} for \`${apiVersion} ${kind}\`.`, { java: (home ?? root).file });
  }
}

// src/clients/fabric8/java/compile-errors.ts
var { realpathSync } = require("node:fs");
import path9 from "node:path";
var FORMATS = [
  /\[ERROR\] +(?<file>.+?\.java):\[(?<line>\d+)(?:,\d+)?\] *(?:error: )?(?<message>.*)/,
  // Maven
  /^ *(?<file>.+?\.java):(?<line>\d+): error: (?<message>.*)/
  // javac and Gradle
];
function readCompileErrors(log, root) {
  const folder = realpathSync(root);
  const errors = /* @__PURE__ */ new Map();
  for (const text of log) {
    const {
      file: written,
      line,
      message = ""
    } = FORMATS.map((format) => format.exec(text)).find(Boolean)?.groups ?? {};
    if (!written) continue;
    const file = path9.isAbsolute(written) ? path9.relative(folder, written) : path9.normalize(written);
    if (!errors.has(file)) errors.set(file, { file, line: Number(line), message });
  }
  return [...errors.values()];
}

// src/clients/fabric8/maven/names.ts
var SPECIAL_TYPES = /* @__PURE__ */ new Map([
  [".meta.v1.Time", "String"],
  [".runtime.RawExtension", "Object"],
  [".apiextensions.v1.JSON", "JsonNode"]
]);
var PRIMITIVES = /* @__PURE__ */ new Map([
  ["int64", "Long"],
  ["double", "Double"],
  ["float", "Float"],
  ["integer", "Integer"],
  ["number", "Number"],
  ["boolean", "Boolean"]
]);
function predictJavaNames(modules, { from, to }, { stays }) {
  const generating = (key) => specialType(key) ? void 0 : moduleOf(modules, key);
  return {
    module: (key) => generating(key)?.name,
    className: (key) => generating(key)?.className(key),
    stays,
    field(key, jsonName) {
      const field = to.spec.types.get(key)?.fields.get(jsonName) ?? from.spec.types.get(key)?.fields.get(jsonName);
      return field && generating(key) && `${javaType(field.type)} ${fieldName(jsonName)}`;
    }
  };
}
function specialType(key) {
  return [...SPECIAL_TYPES].find(([ending]) => key.endsWith(ending))?.[1];
}
function javaType(type) {
  switch (type.shape) {
    case "primitive":
      return PRIMITIVES.get(type.format ?? "") ?? PRIMITIVES.get(type.type) ?? "String";
    case "ref":
      return specialType(type.key) ?? nameOf(type.key);
    case "array":
      return `List<${javaType(type.element)}>`;
    case "map":
      return `Map<String, ${javaType(type.element)}>`;
    case "any":
      return "Object";
  }
}
function fieldName(jsonName) {
  const camel = uncapitalize(camelCase(jsonName));
  return camel === "class" ? "className" : escapeIdentifier(camel);
}

// src/clients/fabric8/maven/dependencies.ts
function addDependencies(modules, { from, to }, findings) {
  const known = new Set(referencesIn(from.spec).map((reference) => JSON.stringify(reference)));
  const handled = /* @__PURE__ */ new Set();
  for (const reference of referencesIn(to.spec)) {
    if (known.has(JSON.stringify(reference))) continue;
    const { owner, field, target } = reference;
    const user = moduleOf(modules, owner);
    const provider = homeOf(modules, target);
    const pair = `${user?.name} ${provider?.name ?? target}`;
    if (!user || handled.has(pair) || provider && reaches(modules, user, provider)) continue;
    handled.add(pair);
    const reason = `\`${nameOf(owner)}.${field}\` refers to \`${target}\``;
    const sibling = user.dependencies.findLast(({ name }) => modules.some((module) => module.name === name));
    const place2 = (name = sibling?.name) => () => placeOf(user.pom, user.dependencies.find((dependency) => dependency.name === name)?.element);
    if (!provider) {
      findings.followUp(`Give \`${user.name}\` a class to use: ${reason}, which no module generates.`, place2());
    } else if (reaches(modules, provider, user)) {
      const cycle = `${reason} of \`${provider.name}\`, which itself depends on \`${user.name}\``;
      findings.followUp(`Break a cycle between modules: ${cycle}.`, place2());
    } else if (sibling) {
      user.pom = withCopyOf(user.pom, sibling.element, provider.name);
      findings.note(`\`${user.name}\` now depends on \`${provider.name}\`: ${reason}.`, place2(provider.name));
    } else {
      findings.followUp(`Make \`${user.name}\` depend on \`${provider.name}\`: ${reason}.`, place2());
    }
  }
}
function withCopyOf(pom, dependency, artifactId) {
  const [artifact = dependency] = select(dependency, "artifactId");
  const start = pom.text.slice(dependency.start, artifact.start);
  const end = pom.text.slice(artifact.end, dependency.end);
  return insertBeside(pom, "after", dependency, `${start}<artifactId>${escapeXml(artifactId)}</artifactId>${end}`);
}
function referencesIn({ types }) {
  return [...types.values()].flatMap(
    ({ key: owner, fields }) => [...fields.values()].flatMap(
      ({ name, type }) => referenceOf(type).map((target) => ({ owner, field: name, target }))
    )
  ).filter(({ target }) => !specialType(target));
}
function reaches(modules, start, goal) {
  const reached = /* @__PURE__ */ new Set([start]);
  for (const { dependencies } of reached) {
    for (const module of modules) if (dependencies.some(({ name }) => name === module.name)) reached.add(module);
  }
  return reached.has(goal);
}

// src/clients/fabric8/maven/previous-schema.ts
var { existsSync: existsSync3 } = require("node:fs");
import path10 from "node:path";
function surveyOlderSchemas(root, modules, classes, { from, to }) {
  const generated = (key) => {
    const module = moduleOf(modules, key);
    return module && classes.has(module.className(key)) ? { key, module, className: module.className(key) } : void 0;
  };
  const dropped = [...from.spec.types.keys()].flatMap((key) => to.spec.types.has(key) ? [] : generated(key) ?? []);
  const needs = [];
  const isInOlderSchema = olderSchemaTest(root);
  const survives = (type) => needs.some(({ lost }) => lost.module === type.module) || isInOlderSchema(type);
  const rewritten = new Set([...to.spec.types.keys()].map((key) => generated(key)?.className));
  const mention = anyWord(dropped.map(({ className }) => className));
  const users = [...classes].filter(([name, { text }]) => !rewritten.has(name) && mention.test(text));
  const findNeed = (lost) => {
    const use = anyWord([lost.className]);
    const [, user] = users.find(
      ([name, file]) => !file.path.startsWith(`${lost.module.folder}/`) && use.test(file.text) && dropped.every((other) => other.className !== name || survives(other))
    ) ?? [];
    return !user || survives(lost) ? [] : { lost, file: user.path, line: lineAt(user.text, user.text.search(use)) };
  };
  for (let [need] = dropped.flatMap(findNeed); need; [need] = dropped.flatMap(findNeed)) needs.push(need);
  return {
    needs,
    stays(key) {
      const type = to.spec.types.has(key) ? void 0 : generated(key);
      return type !== void 0 && (!from.spec.types.has(key) || survives(type));
    }
  };
}
function keepPreviousSchema(modules, needs, previous, findings) {
  for (const { lost, file, line } of needs) {
    const { name } = lost.module;
    const module = modules.find((current) => current.name === name);
    const reason = `the generated \`${path10.posix.basename(file, ".java")}\` still refers to \`${nameOf(lost.className)}\``;
    if (previous.file && module?.latestSchema) {
      const xml = `<schema>\${project.basedir}/${escapeXml(path10.posix.relative(module.folder, previous.file))}</schema>`;
      const place2 = placeOf(module.pom, module.latestSchema);
      module.pom = insertBeside(module.pom, "before", module.latestSchema, xml);
      findings.note(`\`${name}\` keeps the ${previous.version} schema, since ${reason} (\`${file}\`).`, place2);
    } else {
      findings.followUp(`List the ${previous.version} spec among the schemas of \`${name}\`: ${reason}.`, {
        file,
        line
      });
    }
  }
}
function rateForClient(change, { stays }) {
  const isRemoval = change.type === "type-removed" || change.type === "resource-removed";
  if (!isRemoval || change.severity === "info" || !stays(change.definition ?? "")) return change;
  const wasServed = change.type === "resource-removed" && change.evidence.includes("openapi");
  return { ...change, severity: wasServed ? "warning" : "info" };
}
function olderSchemaTest(root) {
  const definitions = /* @__PURE__ */ new Map();
  const keysIn = (file) => {
    const keys = definitions.get(file) ?? readKeys(root, file);
    definitions.set(file, keys);
    return keys;
  };
  return ({ key, module }) => module.otherSchemas.some((file) => keysIn(file).has(key));
}
function readKeys(root, file) {
  const location = resolveInside(root, file);
  return new Set(existsSync3(location) ? readSpec(location, file).types.keys() : []);
}

// src/clients/fabric8/maven/prepare.ts
function prepareModules({ tree, modules, older }, investigation, schemas) {
  const untouched = new Set(modules.map(({ pom }) => pom));
  const { previous, current } = schemas;
  const isPreviousKept = previous !== void 0 && previous !== current && readText(tree.root, previous) !== void 0;
  const findings = new Findings();
  addDependencies(modules, investigation, findings);
  const { version } = investigation.from;
  keepPreviousSchema(modules, older.needs, { version, file: isPreviousKept ? previous : void 0 }, findings);
  reportUnclaimedGroups(modules, investigation, findings);
  return {
    ...NO_UPDATE,
    edits: modules.filter(({ pom }) => !untouched.has(pom)).map(({ pom }) => ({ path: pom.file, content: pom.text })),
    ...findings.located(tree)
  };
}
function reportUnclaimedGroups(modules, investigation, findings) {
  const { added } = partitionResources(investigation);
  const unclaimed = investigation.to.spec.resources.filter(({ key }) => !moduleOf(modules, key));
  const pom = modules[0]?.parent ?? modules[0]?.pom;
  const place2 = pom && placeOf(pom, select(pom.project, "modules")[0]);
  for (const resources of groupBy(unclaimed, ({ apiVersion }) => splitApiVersion(apiVersion).group)) {
    const { group } = splitApiVersion(resources[0].apiVersion);
    const kinds = listOf(resources.map(({ kind }) => kind));
    if (resources.some((resource) => added.includes(resource))) {
      findings.followUp(`Choose a module for the group \`${group}\`: none generates ${kinds}.`, place2);
    } else {
      findings.olderGap(`No module generates ${kinds} of the group \`${group}\`.`, place2);
    }
  }
}

// src/clients/fabric8/maven/tests-to-run.ts
var { existsSync: existsSync4 } = require("node:fs");
import path11 from "node:path";
var UNIT_TEST = /^src\/test\/java\/((?:.*\/)?(?:Test\w*|\w*(?:Test|Tests|TestCase)))\.java$/;
function testsToRun(root, changedFiles) {
  const exists = (...parts) => existsSync4(path11.join(root, ...parts));
  const changes = [...reactorModules(root)].filter((module) => exists(module, "src/test")).flatMap((module) => changedFiles.map((file) => ({ module, file: path11.posix.relative(module, file) })));
  const whole = changes.filter(({ file }) => /^(pom\.xml$|src\/(?!test\/))/.test(file)).map(({ module }) => module);
  const tests = changes.flatMap(({ module, file }) => {
    const [, name] = UNIT_TEST.exec(file) ?? [];
    return name && exists(module, file) && !whole.includes(module) ? { module, name: name.replaceAll("/", ".") } : [];
  });
  return {
    CHANGED_MODULES: union(whole).join(),
    CHANGED_TESTS: union(tests.map(({ name }) => name)).join(),
    CHANGED_TEST_MODULES: union(tests.map(({ module }) => module)).join()
  };
}
function reactorModules(root) {
  const folders = /* @__PURE__ */ new Set(["."]);
  for (const folder of folders) {
    const pom = readPom(root, path11.posix.join(folder, "pom.xml"));
    for (const { text } of pom ? select(pom.project, "modules", "module") : []) {
      const module = path11.posix.join(folder, text.trim()).replace(/\/(pom\.xml)?$/, "");
      if (!module.startsWith("..")) folders.add(module);
    }
  }
  return folders;
}

// src/clients/fabric8/model-classes.ts
var { isDeepStrictEqual } = require("node:util");
function findModelClasses(tree, sourceRoots) {
  const roots = findFiles(tree.root, sourceRoots, { onlyDirectories: true });
  return new Map(
    tree.paths.flatMap((file) => {
      const root = roots.find((folder) => file.startsWith(folder));
      return root ? [[file.slice(root.length, -".java".length).replaceAll("/", "."), file]] : [];
    })
  );
}
function takeSnapshot(tree, classes) {
  return new Map([...classes].map(([name, file]) => [name, new JavaFile(file, tree.textOnDisk(file))]));
}
function beforeUpgrade(base, branch, { from, to }) {
  const changed = [...from.spec.types].filter(([key, type]) => !isDeepStrictEqual(type, to.spec.types.get(key)));
  const names = new Set(changed.map(([key]) => nameOf(key).replaceAll("_", "")));
  return new Map(
    [...base].flatMap(([name, onBase]) => {
      const file = names.has(nameOf(name)) ? onBase : branch.get(name);
      return file ? [[name, file]] : [];
    })
  );
}
var ModelClasses = class _ModelClasses {
  constructor(tree, classes, snapshot) {
    this.tree = tree;
    this.classes = classes;
    this.snapshot = snapshot;
    this.removed = new Set([...snapshot.keys()].filter((name) => !classes.has(name) && !tree.locate(name)).sort());
    this.#files = new Set(classes.values());
    this.rewritten = [...snapshot].flatMap(([name, before]) => {
      const file = classes.get(name);
      return file && tree.textOnDisk(file) !== before.text ? { name, before, after: tree.file(file) } : [];
    });
  }
  tree;
  classes;
  snapshot;
  /** Classes that the generator deleted and that no hand-written class replaces. */
  removed;
  rewritten;
  #files;
  /** True of removed classes too, so that the code which still names them can be understood. */
  exists = (name) => this.removed.has(name) || this.tree.locate(name) !== void 0;
  /** The model of the tree that the snapshot was taken of. */
  before(original) {
    return new _ModelClasses(
      original,
      new Map([...this.snapshot].map(([name, { path: path12 }]) => [name, path12])),
      this.snapshot
    );
  }
  get isEmpty() {
    return this.classes.size === 0;
  }
  get handWritten() {
    return this.tree.paths.filter((file) => !this.#files.has(file)).map((file) => this.tree.file(file));
  }
  get removedPackages() {
    const remaining = new Set([...this.classes.keys()].map(packageOf));
    return new Set([...this.removed].map(packageOf).filter((name) => !remaining.has(name)));
  }
  /** The fields that are gone or have another type. */
  get changedFields() {
    return this.rewritten.flatMap(
      ({ name: className, before, after }) => before.outline.fields.flatMap(({ name, jsonName, type }) => {
        const kept = after.outline.fields.find((field) => field.jsonName === jsonName);
        const newType = kept && unqualified(kept.type);
        return newType === unqualified(type) ? [] : { className, name, jsonName, newType };
      })
    );
  }
  file(name) {
    const file = this.classes.get(name);
    return file === void 0 ? void 0 : this.tree.file(file);
  }
  previous(name) {
    return this.snapshot.get(name);
  }
  /** The apiVersion that a package's resources had before the generator ran. */
  previousApiVersionOf(packageName) {
    const members = [...this.snapshot.keys()].filter((name) => packageOf(name) === packageName);
    return members.map((name) => this.apiVersionOf(name)).find(Boolean);
  }
  /** The generated classes that a file names, removed ones included. A builder counts as its class. */
  namedIn(file) {
    const built = (name) => name.replace(/(Builder|Fluent)$/, "");
    const isModel = (name) => this.classes.has(name) || this.removed.has(name);
    const resolved = file.usages.types.flatMap(
      ({ name }) => file.resolve(name, (known) => isModel(built(known))) ?? []
    );
    return new Set(resolved.map((name) => isModel(name) ? name : built(name)).filter(isModel));
  }
  isResource(name) {
    return (this.file(name) ?? this.previous(name))?.outline.supertypes.includes("HasMetadata") ?? false;
  }
  /** What `@Group` and `@Version` say, or said, of a class. */
  apiVersionOf(name) {
    const annotations = (this.file(name) ?? this.previous(name))?.outline.annotations;
    const version = annotations?.get("Version");
    return version && joinApiVersion(annotations?.get("Group") ?? "", version);
  }
  classOf({ apiVersion, kind }) {
    return this.tree.named(kind).filter((file) => this.#files.has(file)).map((file) => this.tree.file(file).className).find((name) => this.apiVersionOf(name) === apiVersion);
  }
};

// src/clients/fabric8/checks/broken-code.ts
var ACCESSORS = "get set has build with withNew edit editOrNew addTo addAllTo removeFrom removeAllFrom".split(" ");
function reportRemovedUses(model, losses, findings) {
  for (const file of model.handWritten) {
    const inCode = losses.usesIn(file);
    const uses = inCode.length > 0 ? inCode : losses.importsIn(file);
    report2(findings, file, uses, (names) => `Update the code that uses ${names}, which this upgrade removes.`);
  }
}
function reportChangedFieldUses(model, spec, isRewritten, findings) {
  const { handWritten } = model;
  const liveFields = new Set([...spec.types.values()].flatMap(({ fields }) => [...fields.keys()]));
  for (const { className, name, jsonName, newType } of model.changedFields) {
    const accessor = anyWord(ACCESSORS.map((prefix) => prefix + capitalize(name.replace(/^_/, ""))));
    const fate = newType ? `is now \`${newType}\`` : "is gone";
    for (const file of handWritten.filter(({ text }) => accessor.test(text))) {
      const isLikely = liveFields.has(jsonName) ? namesClass(file, className) : file.text.includes(packageOf(className));
      const calls = isLikely ? file.usages.calls.filter((call) => accessor.test(call.name)) : [];
      const lineOf = ({ offset }) => file.text.split("\n")[lineAt(file.text, offset) - 1] ?? "";
      const unseen = calls.filter((call) => !newType || !isRewritten(file, lineOf(call)));
      report2(findings, file, unseen, (names) => `Check ${names}: \`${nameOf(className)}.${name}\` ${fate}.`);
    }
  }
}
function reportConstructorCalls(model, isRewritten, findings) {
  for (const { file, calls } of findBrokenCalls(model.handWritten, model)) {
    const unseen = calls.filter(({ of, offset, arguments: given }) => {
      const mayFit = of.after.outline.constructors.some(({ length }) => length === given.length);
      return !mayFit || !isRewritten(file, file.text.slice(offset, given.at(-1)?.end));
    });
    report2(
      findings,
      file,
      unseen,
      (names) => `Update the call of the constructor of ${names}: its parameters changed.`
    );
  }
}
function namesClass(file, className) {
  const wanted = (name) => name === className || name === `${className}Builder`;
  return file.text.includes(nameOf(className)) && file.usages.types.some(({ name }) => wanted(file.resolve(name, wanted)));
}
function report2(findings, file, uses, text) {
  const [first] = uses;
  if (!first) return;
  findings.followUp(text(listOf(uses.map(({ name }) => name))), {
    file: file.path,
    line: lineAt(file.text, first.offset)
  });
}

// src/clients/fabric8/checks/mirrors.ts
var { isDeepStrictEqual: isDeepStrictEqual2 } = require("node:util");
function checkMirror(mirror, key, { from, to }, isRewritten, findings) {
  const before = from.spec.types.get(key)?.fields;
  const after = to.spec.types.get(key)?.fields;
  const place2 = { java: mirror.path };
  const subject = `the hand-written \`${mirror.outline.name}\``;
  if (!after) {
    if (before && !isRewritten(mirror, mirror.text))
      findings.followUp(`Decide whether ${subject} stays: \`${key}\` is gone upstream.`, place2);
    return;
  }
  const mirrored = new Set(mirror.outline.fields.map(({ jsonName }) => jsonName));
  const missing = [...after.keys()].filter((name) => !mirrored.has(name));
  const kept = [...before?.values() ?? []].filter(({ name }) => mirrored.has(name));
  const untouched = mirror.outline.fields.filter(
    ({ span }) => !isRewritten(mirror, mirror.text.slice(span.start, span.end))
  );
  const retyped = kept.filter(({ name }) => untouched.some(({ jsonName }) => jsonName === name)).filter(({ name, type }) => after.has(name) && !isDeepStrictEqual2(after.get(name)?.type, type));
  const tasks = [
    { verb: "add", names: missing.filter((name) => !before?.has(name)) },
    { verb: "remove", names: kept.map(({ name }) => name).filter((name) => !after.has(name)) },
    { verb: "change the type of", names: retyped.map(({ name }) => name) }
  ].flatMap(({ verb, names }) => names.length > 0 ? `${verb} ${listOf(names)}` : []);
  if (tasks.length > 0) findings.followUp(`Bring ${subject} in line with upstream: ${tasks.join("; ")}.`, place2);
  const missedEarlier = missing.filter((name) => before?.has(name));
  if (missedEarlier.length > 0) findings.olderGap(`${listOf(missedEarlier)}: missing from ${subject}.`, place2);
}

// src/clients/fabric8/checks/rewritten.ts
function rewrittenByPeople(original, tree) {
  const essence = (code) => code.replace(/\bnull\b|[\s,]/g, "");
  return ({ path: path12 }, code) => {
    if (!original.has(path12)) return false;
    const { text } = original.file(path12);
    return tree.textOnDisk(path12) !== text && !essence(text).includes(essence(code));
  };
}

// src/clients/fabric8/dsl/mock-test-cases.ts
var MODEL = "io.fabric8.kubernetes.api.model";
var ITEM = 'PATH + "/example"';
function loadCase({ kind, type }, fixture, field) {
  const sample = field ? `
      .hasFieldOrPropertyWithValue("${field.path.join(".")}", "${field.value}")` : "";
  return `void load() {
  // When
  List<${type(`${MODEL}.HasMetadata`)}> items = client
      .load(getClass().getResourceAsStream("/${fixture}"))
      .items();

  // Then
  assertThat(items).singleElement()
      .isInstanceOf(${kind}.class)
      .hasFieldOrPropertyWithValue("metadata.name", "example")${sample};
}`;
}
function getCase({ kind, operations }) {
  return `void get() {
  // Given
  ${expectation("get", ITEM, "example()")}

  // When
  ${kind} found = ${operations}.withName("example").get();

  // Then
  assertThat(found).isEqualTo(example());
}`;
}
function listCase({ type, className, operations }) {
  return `void list() {
  // Given
  ${expectation("get", "PATH", `new ${type(`${className}ListBuilder`)}()
          .addToItems(example()).build()`)}

  // When
  ${type(`${className}List`)} list = ${operations}.list();

  // Then
  assertThat(list.getItems()).containsExactly(example());
}`;
}
function createCase({ kind, operations }, isCreateOnly2) {
  return `void create() {
  // Given
  ${expectation("post", "PATH", "example()", "HTTP_CREATED")}

  // When
  ${kind} created = ${operations}${isCreateOnly2 ? ".create(example())" : ".resource(example()).create()"};

  // Then
  assertThat(created).isEqualTo(example());
}`;
}
function updateCase({ kind, operations }) {
  return `void update() {
  // Given
  ${kind} edited = example().toBuilder()
      .editMetadata().addToLabels("updated", "true").endMetadata()
      .build();
  ${expectation("get", ITEM, "example()")}
  ${expectation("patch", ITEM, "edited")}

  // When
  ${kind} updated = ${operations}.withName("example").edit(current -> edited);

  // Then
  assertThat(updated.getMetadata().getLabels()).containsEntry("updated", "true");
}`;
}
function deleteCase({ type, operations }) {
  return `void delete() {
  // Given
  ${expectation("delete", ITEM, "example()")}

  // When
  List<${type(`${MODEL}.StatusDetails`)}> deleted = ${operations}.withName("example").delete();

  // Then
  assertThat(deleted).hasSize(1);
}`;
}
function expectation(method2, path12, response, status = "HTTP_OK") {
  return `server.expect().${method2}().withPath(${path12})
      .andReturn(HttpURLConnection.${status}, ${response})
      .once();`;
}

// src/clients/fabric8/dsl/mock-test-code.ts
var MOCK = "io.fabric8.kubernetes.client.server.mock";
function fixtureText({ entryPoint: { resource }, field }) {
  const nested = field?.path.map((name, depth) => `
${"  ".repeat(depth)}${name}:`).join("");
  return `apiVersion: ${resource.apiVersion}
kind: ${resource.kind}
metadata:
  name: example${field ? `${nested} ${field.value}` : ""}
`;
}
function mockTestCode({ name, entryPoint, client, fixture, field }) {
  const { resource, className, chain } = entryPoint;
  const isNamespaced2 = resource.scope === "Namespaced";
  const prefix = resource.apiVersion.includes("/") ? "apis" : "api";
  const path12 = `/${prefix}/${resource.apiVersion}/${isNamespaced2 ? "namespaces/test/" : ""}${resource.plural}`;
  const calls = chain.map((method2) => `.${method2}()`);
  const operations = `client${calls.slice(0, -1).join("")}
      ${calls.at(-1)}${isNamespaced2 ? '.inNamespace("test")' : ""}`;
  const serves = (...verbs) => verbs.every((verb) => resource.verbs.includes(verb));
  return (type) => {
    const test = type("org.junit.jupiter.api.Test");
    const subject = { kind: type(className), type, className, operations };
    const cases = [
      loadCase(subject, fixture, field),
      serves("get") && getCase(subject),
      serves("list") && listCase(subject),
      serves("create") && createCase(subject, isCreateOnly(resource)),
      serves("get", "patch") && updateCase(subject),
      serves("delete") && deleteCase(subject)
    ];
    return `import java.net.HttpURLConnection;
import java.util.List;

import static org.assertj.core.api.Assertions.assertThat;

@${type(`${MOCK}.EnableKubernetesMockClient`)}(https = false)
class ${name} {

  private static final String PATH = "${path12}";

  ${type(`${MOCK}.KubernetesMockServer`)} server;
  private ${type(client)} client;

${indent(cases.flatMap((code) => code ? `@${test}
${code}` : []).join("\n\n"))}

  private static ${subject.kind} example() {
    return new ${type(`${className}Builder`)}()
        .withNewMetadata().withName("example").endMetadata()
        .build();
  }
}`;
  };
}

// src/clients/fabric8/dsl/sample-field.ts
var NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
var MAX_DEPTH = 4;
var YAML_KEYWORD = /^(on|off|yes|no|y|n|true|false|null)$/i;
var RESTRICTION = /\b(must|format|prefix|reserved|qualified|domain|values)\b/i;
function sampleField({ spec, source }, key) {
  let level = [{ key, path: [] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(
      ({ key: key2, path: path12 }) => [...spec.types.get(key2)?.fields.values() ?? []].filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name))).map((field) => ({ field, owner: key2, path: [...path12, field.name] }))
    );
    for (const { field, owner, path: path12 } of fields) {
      const inSource = source?.types.get(owner)?.fields.get(field.name);
      const value = validValue(
        field,
        (field.enum ?? inSource?.knownValues ?? []).map(({ value: value2 }) => value2)
      );
      if (value) return { path: path12, value };
    }
    level = fields.flatMap(({ field: { type }, path: path12 }) => type.shape === "ref" ? { key: type.key, path: path12 } : []);
  }
  return void 0;
}
function validValue({ name, type, description }, known) {
  if (type.shape !== "primitive" || type.type !== "string" || type.format) return void 0;
  if (known.length > 0) return known.find((value) => /^[A-Za-z][\w-]*$/.test(value) && !YAML_KEYWORD.test(value));
  return /^name$|Name$/.test(name) && !RESTRICTION.test(description) ? "sample" : void 0;
}
function isPlainName(name) {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && name !== "class" && !YAML_KEYWORD.test(name);
}

// src/clients/fabric8/dsl/mock-tests.ts
function writeMockTest(context, folders, entryPoint, release) {
  const { editor, root, findings } = context;
  const { resource } = entryPoint;
  const { group, version } = splitApiVersion(resource.apiVersion);
  const namesWith = (words) => {
    const name2 = `${words.map(capitalize).join("")}Test`;
    const fixture2 = `test-${words.join("-").toLowerCase()}.yml`;
    const paths = { file: `${folders.sources}/${name2}.java`, fixturePath: `${folders.resources}/${fixture2}` };
    return { name: name2, fixture: fixture2, ...paths };
  };
  const short = namesWith([version, resource.kind]);
  const exists = (file2) => readText(editor.tree.root, file2) !== void 0;
  const { name, fixture, file, fixturePath } = !editor.tree.has(short.file) && !exists(short.fixturePath) ? short : namesWith([version, groupStem(group, resource.kind), resource.kind]);
  const test = { name, entryPoint, client: root.className, fixture, field: sampleField(release, resource.key) };
  const model = editor.tree.file(root.file);
  const call = `\`${asCall(entryPoint.chain)}\``;
  return attempt(context, `Write a mock-server test for ${call}`, () => {
    if (exists(fixturePath)) throw new Refusal(`\`${fixturePath}\` exists`, root.file);
    editor.create(file, packageOfFolder(folders.sources), mockTestCode(test), model);
    findings.note(`Added the mock-server test \`${name}\`.`, { java: file });
    const content = asYamlComment(headerOf(model)) + fixtureText(test);
    return { path: fixturePath, content: content.replace(/\r?\n/g, lineEndingOf(model.text)) };
  });
}
function packageOfFolder(folder) {
  return folder.replace(/^(.*\/)?java\//, "").replaceAll("/", ".");
}
function asYamlComment(header) {
  const comment = header.trim().replace(/^[ \t]*(?:\/\*+|\*+\/|\*|\/\/|(?=\S))/gm, "#");
  return comment && `${comment}

`;
}

// src/clients/fabric8/dsl/remove.ts
function removeDeadEntryPoints(context) {
  const { root, model, findings } = context;
  return interfacesOf(root).flatMap(
    (owner) => owner.entryPoints.filter(({ className }) => model.removed.has(className)).flatMap(({ name, className }) => {
      const chain = chainTo(owner, name);
      const call = `\`${asCall(chain)}\``;
      const removal = attempt(context, `Remove ${call}`, () => {
        undeclare(context, owner, name);
        return { owner, className, chain };
      });
      if (removal) findings.note(`Removed ${call}, since its class \`${nameOf(className)}\` is gone.`);
      return removal ?? [];
    })
  );
}
function removedEarlier({ root, model, settings, editor }, original, { from, to }) {
  const dropped = from.spec.resources.filter(({ key }) => !to.spec.types.has(key));
  const going = /* @__PURE__ */ new Set([...model.removed, ...dropped.flatMap((resource) => model.classOf(resource) ?? [])]);
  const links = going.size > 0 ? interfacesOf(discoverDsl(original, model.before(original), settings)) : [];
  const callable = new Set(
    interfacesOf(root).flatMap((link) => link.entryPoints.map(({ name }) => asCall(chainTo(link, name))))
  );
  const removals = links.flatMap(
    (owner) => owner.entryPoints.map(({ name, className }) => ({ owner, className, chain: chainTo(owner, name) }))
  ).filter(({ className, chain }) => going.has(className) && !callable.has(asCall(chain)));
  const deletedFrom = (link) => link.accessor && !editor.tree.has(link.file) ? [link, ...deletedFrom(link.accessor.owner)] : [];
  const pruned = [...new Set(removals.flatMap(({ owner }) => deletedFrom(owner)))];
  const implementations = pruned.flatMap((link) => link.implementations).map((file) => original.file(file).className);
  return { removals, pruned, implementations };
}
function pruneIfEmpty(context, link) {
  const { editor, findings } = context;
  const { accessor } = link;
  if (!accessor || !editor.tree.has(link.file) || editor.tree.file(link.file).outline.memberCount > 0) return [];
  const call = `\`${asCall(chainTo(link))}\``;
  const pruned = attempt(context, `Remove ${call}, which has no entry point left`, () => {
    undeclare(context, accessor.owner, accessor.name);
    const registrations = findRegistrations(context.model, implementationsOf(context, [link]));
    for (const { file, span } of registrations.toReversed()) editor.remove(file, span);
    for (const file of link.implementations) {
      if (editor.tree.file(file).outline.methods.some(({ name }) => name !== "newInstance")) {
        throw new Refusal("this class has methods of its own", file);
      }
      editor.delete(file);
    }
    editor.delete(link.file);
    return link;
  });
  if (!pruned) return [];
  accessor.owner.children = accessor.owner.children.filter((child) => child !== link);
  findings.note(`Removed ${call} with its interface, client and registration, since it has no entry point left.`);
  return [link, ...pruneIfEmpty(context, accessor.owner)];
}
function undeclare({ editor }, owner, name) {
  for (const file of [owner.file, ...owner.implementations]) editor.removeMethod(file, name);
}

// src/clients/fabric8/dsl/edit.ts
function editDsl({ original, tree, model }, settings, investigation, findings) {
  const root = discoverDsl(tree, model, settings);
  const editor = new JavaEditor(tree, model.exists, tree.file(root.file));
  const context = { root, settings, model, findings, editor };
  for (const file of new Set(interfacesOf(root).flatMap((link) => [link.file, ...link.implementations]))) {
    const { defect } = tree.file(file);
    if (defect)
      findings.followUp(`Fix this file of the DSL, which ${defect.reason}. It was left alone.`, { java: file });
  }
  const { added, older } = partitionResources(investigation);
  const earlier = removedEarlier(context, original, investigation);
  const removals = removeDeadEntryPoints(context);
  const entryPoints = addEntryPoints(context, added);
  const pruned = removals.flatMap(({ owner }) => pruneIfEmpty(context, owner));
  reportMissingEntryPoints(older, root, model, findings);
  return {
    root,
    removedEntryPoints: [...earlier.removals, ...removals],
    removedAccessors: [...earlier.pruned, ...pruned].map((link) => chainTo(link)),
    removedInterfaces: [...earlier.pruned, ...pruned].map(({ className }) => className),
    removedImplementations: [...earlier.implementations, ...implementationsOf(context, pruned)],
    writeMockTests(tested) {
      const { tests } = settings;
      const untested = entryPoints.filter(({ className }) => !tested.has(className));
      return tests ? untested.flatMap((entry) => writeMockTest(context, tests, entry, investigation.to) ?? []) : [];
    }
  };
}

// src/clients/fabric8/update.ts
function updateClient(client, investigation) {
  const { original, tree, model, dsl } = client;
  const findings = new Findings();
  const edited = dsl ? editDsl(client, dsl, investigation, findings) : void 0;
  const losses = new Losses(model, edited);
  const tests = followTests(model.handWritten, {
    tree,
    model,
    losses,
    dsl: edited,
    spec: investigation.to.spec,
    findings
  });
  const mockFixtures = edited?.writeMockTests(tests.calledThroughDsl) ?? [];
  padConstructorCalls(model.handWritten, client, findings);
  const isRewritten = rewrittenByPeople(original, tree);
  reportMissingClasses(investigation, model, (resource) => expectedAt(client, investigation, resource), findings);
  reportRemovedUses(model, losses, findings);
  reportChangedFieldUses(model, investigation.to.spec, isRewritten, findings);
  reportConstructorCalls(model, isRewritten, findings);
  for (const [key, file] of findMirrors(client, investigation)) {
    if (tree.has(file)) checkMirror(tree.file(file), key, investigation, isRewritten, findings);
  }
  return {
    edits: [...tree.edits, ...tests.fixtures, ...mockFixtures],
    ...findings.located(tree),
    removedClasses: [...model.removed, ...edited?.removedInterfaces ?? []],
    removedMethods: edited?.removedEntryPoints.map(({ chain }) => asCall(chain)) ?? [],
    changedFields: model.changedFields.map(({ className, name, newType }) => ({ className, name, newType }))
  };
}
function expectedAt({ model, modules, dsl }, investigation, resource) {
  if (modules.length === 0) {
    return dsl && isModelled(resource, investigation, model) ? { java: dsl.client } : void 0;
  }
  const module = moduleOf(modules, resource.key);
  return module && placeOf(module.pom, module.latestSchema);
}
function findMirrors({ tree, model, modules, dsl }, { from, to }) {
  const overrides = [...from.spec.types.keys(), ...to.spec.types.keys()].flatMap((key) => {
    const className = homeOf(modules, key)?.className(key);
    const file = className && !model.file(className) && tree.locate(className);
    return file ? [[key, file]] : [];
  });
  return new Map([...overrides, ...Object.entries(dsl ? dsl.mirrors : {})]);
}

// src/clients/fabric8/client.ts
async function inspectClient(root, { dsl, maven }, investigation) {
  const modelRoots = dsl ? dsl.models : DEFAULT_MODELS;
  const currentModules = () => maven ? readModules(root, maven) : [];
  const original = new SourceTree(root).frozen();
  if (dsl) checkPaths(original, dsl);
  let snapshot = takeSnapshot(original, findModelClasses(original, modelRoots));
  const modules = currentModules();
  const older = surveyOlderSchemas(root, modules, snapshot, investigation);
  const repairedFiles = /* @__PURE__ */ new Set();
  const regenerated = () => {
    const tree = new SourceTree(root);
    const model = new ModelClasses(tree, findModelClasses(tree, modelRoots), snapshot);
    return { original, tree, model, modules: currentModules(), dsl };
  };
  return {
    investigation: { ...investigation, changes: investigation.changes.map((change) => rateForClient(change, older)) },
    javaNames: maven ? predictJavaNames(modules, investigation, older) : void 0,
    async beforeGenerate(schemas) {
      const tree = new SourceTree(root);
      const classes = takeSnapshot(tree, findModelClasses(tree, modelRoots));
      snapshot = beforeUpgrade(snapshot, classes, investigation);
      if (!maven) return NO_UPDATE;
      const modules2 = currentModules();
      const needed = older.needs.length === 0 ? older : surveyOlderSchemas(root, modules2, new Map([...snapshot, ...classes]), investigation);
      return prepareModules({ tree, modules: modules2, older: needed }, investigation, schemas);
    },
    async afterGenerate() {
      const client = regenerated();
      if (client.model.isEmpty) throw new UserError("The generator left no class in the folders of dsl.models.");
      return updateClient(client, investigation);
    },
    async afterFailedGenerate(errorLines) {
      const errors = readCompileErrors(errorLines, root);
      const isNew = errors.every(({ file }) => !repairedFiles.has(file));
      for (const { file } of errors) repairedFiles.add(file);
      const repaired = isNew ? repair(regenerated(), investigation, errors) : void 0;
      return repaired ?? explainFailure(regenerated(), investigation, older, errors);
    },
    verifyVariables: (changedFiles) => testsToRun(root, changedFiles)
  };
}
function checkPaths(tree, { client, implementation, delegates, mirrors, tests }) {
  const files = { client: [client], implementation: [implementation], delegates, mirrors: Object.values(mirrors) };
  for (const [key, paths] of Object.entries(files)) {
    const missing = paths.find((file) => !tree.has(file));
    if (missing) throw new UserError(`dsl.${key}: there is no Java file "${missing}".`);
  }
  const { outline, defect } = tree.file(client);
  if (!outline.isInterface && !defect) throw new UserError(`dsl.client: "${client}" declares no interface.`);
  if (tests && !/(^|\/)java\/./.test(tests.sources)) {
    throw new UserError(`dsl.tests.sources: "${tests.sources}" must be a package's folder, below one named "java".`);
  }
}
export {
  inspectClient
};
