import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  readSpec
} from "./chunk-LRKEOV2G.js";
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
  lineAt,
  lineEndingOf,
  readText,
  resolveInside
} from "./chunk-VOOBDKR2.js";
import {
  globSync
} from "./chunk-AKUSL5ES.js";
import {
  firstError,
  syntaxReader
} from "./chunk-LFW2TZTM.js";
import {
  joinApiVersion,
  splitApiVersion,
  stabilityOf
} from "./chunk-4E7PJNLK.js";
import {
  nameOf,
  packageOf,
  referenceOf
} from "./chunk-5OHJYFGG.js";
import {
  groupBy
} from "./chunk-TM5PJ7WJ.js";
import "./chunk-OLJJAPGL.js";
import {
  UserError,
  messageOf
} from "./chunk-DHZ6YUOP.js";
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

// src/editors/fabric8/java/source-tree.ts
import { readFileSync } from "node:fs";
import path from "node:path";

// src/editors/fabric8/java/names.ts
function isQualified(name) {
  return name.includes(".");
}
function anyWord(names) {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}

// node_modules/tree-sitter-java/tree-sitter-java.wasm
var tree_sitter_java_default = "./tree-sitter-java.wasm";

// src/editors/fabric8/java/syntax.ts
var readSyntax = await syntaxReader(tree_sitter_java_default);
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

// src/editors/fabric8/java/outline.ts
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
      constructors: ofType("constructor_declaration").map(readParameterTypes)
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
    hasParameters: readParameterTypes(node).length > 0,
    annotations: readAnnotations(node),
    span: spanWithComments(node)
  };
}
function readParameterTypes(node) {
  return partsOf(node.childForFieldName("parameters")).map((parameter) => fieldText(parameter, "type"));
}
function readFields(node) {
  const jsonName = readAnnotations(node).get("JsonProperty");
  return node.childrenForFieldName("declarator").map((declarator) => {
    const name = fieldText(declarator, "name");
    return { name, jsonName: jsonName || name, type: fieldText(node, "type"), span: spanOf(node) };
  });
}

// src/editors/fabric8/java/usages.ts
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
      creations: all("object_creation_expression").map((creation) => ({
        name: rawType(creation.childForFieldName("type")),
        offset: creation.startIndex,
        argumentCount: partsOf(creation.childForFieldName("arguments")).length
      })),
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
function readCall(node, text) {
  const chain = [];
  for (let call = node; call?.type === "method_invocation"; call = call.childForFieldName("object")) {
    chain.unshift(fieldText(call, "name"));
  }
  const { parent } = node;
  const argumentList = node.childForFieldName("arguments");
  return {
    name: fieldText(node, "name"),
    offset: (node.childForFieldName("name") ?? node).startIndex,
    chain,
    statement: parent?.type === "expression_statement" ? {
      span: spanWithComments(parent),
      callee: text.slice(node.startIndex, argumentList?.startIndex),
      arguments: partsOf(argumentList).map((argument) => argument.text)
    } : void 0
  };
}

// src/editors/fabric8/java/java-file.ts
var JavaFile = class {
  constructor(path8, text) {
    this.path = path8;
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

// src/editors/fabric8/java/source-tree.ts
var NOT_SOURCE = ["**/target/**", "**/node_modules/**", "**/src/generated-builders/**"];
function findFiles(root, patterns, { onlyDirectories = false } = {}) {
  return globSync(patterns, {
    cwd: root,
    ignore: NOT_SOURCE,
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyDirectories
  }).sort();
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
  /** For a pass over thousands of files, which are not worth keeping. */
  textOnDisk(file) {
    return readFileSync(path.join(this.root, file), "utf8");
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

// src/editors/fabric8/maven/module.ts
import path3 from "node:path";

// src/editors/fabric8/maven/pom.ts
var import_parse_xml = __toESM(require_dist(), 1);
import path2 from "node:path";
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
  const parent = path2.posix.join(path2.posix.dirname(file), relative, relative.endsWith(".xml") ? "" : "pom.xml");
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

// src/editors/fabric8/maven/module.ts
var MavenModule = class {
  constructor(pom, parent, settings) {
    this.pom = pom;
    this.parent = parent;
    this.settings = settings;
    this.name = textAt(pom.project, "artifactId") ?? pom.file;
    this.folder = path3.posix.dirname(pom.file);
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
      return relative ? path3.posix.join(this.folder, relative) : [];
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
  const patterns = settings.modules.map((folder) => path3.posix.join(folder, "pom.xml"));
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

// src/editors/fabric8/dsl/discover.ts
import path4 from "node:path";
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
  return (outline.isInterface || defect !== void 0) && (extendsClient || path4.basename(file).endsWith("DSL.java"));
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

// src/editors/fabric8/dsl/naming.ts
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

// src/editors/fabric8/maven/names.ts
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
function predictJavaNames(modules, { from, to }) {
  const generating = (key) => specialType(key) ? void 0 : moduleOf(modules, key);
  return {
    module: (key) => generating(key)?.name,
    className: (key) => generating(key)?.className(key),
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

// src/editors/fabric8/java/imports.ts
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
function addImport({ path: path8, text, outline }, qualified) {
  const newline = lineEndingOf(text);
  const statement = `import ${qualified};`;
  const group = outline.imports.filter(({ name, isStatic }) => !isStatic && !/^javax?\./.test(name));
  const previous = group.findLast(({ name }) => name < qualified);
  if (previous) return new JavaFile(path8, insertAt(text, previous.span.end, newline + statement));
  if (group[0]) return new JavaFile(path8, insertAt(text, group[0].span.start, statement + newline));
  return new JavaFile(path8, insertAt(text, outline.packageSpan.end, newline + newline + statement));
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

// src/editors/fabric8/java/editor.ts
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
  addMethod(path8, code, siblings) {
    const file = this.#sound(path8);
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
  addStatement(path8, code, previous) {
    const file = this.#sound(path8);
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
  removeMethod(path8, name) {
    const method2 = this.#sound(path8).method(name);
    if (method2) this.remove(path8, method2.span);
  }
  remove(path8, span) {
    const file = this.#sound(path8);
    this.tree.write(withoutOrphanedImports(file, new JavaFile(path8, removeSpan(file.text, span)), this.exists));
  }
  /** Creates a file with the licence header and layout of `model`. */
  create(path8, packageName, code, model) {
    const taken = this.tree.paths.find((existing) => existing.toLowerCase() === path8.toLowerCase());
    if (taken) throw new Refusal("a file of that name exists", taken);
    const style = this.#styleOf(model);
    const start = `${headerOf(model)}package ${packageName};`;
    this.#insert(new JavaFile(path8, start), code, (type) => start + restyle(`

${type}
`, style));
  }
  delete(path8) {
    this.#sound(path8);
    this.tree.delete(path8);
  }
  #insert(file, code, place2) {
    const edited = withImports(file, code, this.exists, place2);
    if (edited.defect) throw new Refusal("the result would not be valid Java", file.path);
    this.tree.write(edited);
  }
  #sound(path8) {
    return requireSound(this.tree.file(path8));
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

// src/editors/fabric8/dsl/code.ts
var CLIENT = "io.fabric8.kubernetes.client";
var COLUMNS = 128;
function isCreateOnly({ verbs }) {
  return verbs.every((verb) => verb === "create");
}
function entryPointMethod({ resource, className, name }, { onRoot }) {
  const isNamespaced = resource.scope === "Namespaced";
  const summary = `${resource.apiVersion} ${resource.kind}`;
  if (isCreateOnly(resource)) {
    const operation2 = `${CLIENT}.dsl.${isNamespaced ? "NamespacedInOutCreateable" : "InOutCreateable"}`;
    const handler = isNamespaced ? "getNamespacedHasMetadataCreateOnlyOperation" : "getNonListingOperation";
    return method(name, {
      summary,
      returned: (type) => `{@link ${type(operation2)}} for ${resource.kind}`,
      returnType: (type) => `${type(operation2)}<${type(className)}, ${type(className)}>`,
      body: (type) => `return ${onRoot ? "" : "getClient()."}adapt(${type(`${CLIENT}.impl.BaseClient`)}.class).getHandlers()
    .${handler}(${type(className)}.class, this);`
    });
  }
  const operation = `${CLIENT}.dsl.${isNamespaced ? "MixedOperation" : "NonNamespaceOperation"}`;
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

// src/editors/fabric8/dsl/context.ts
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

// src/editors/fabric8/dsl/create.ts
import path5 from "node:path";

// src/editors/fabric8/dsl/declare.ts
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

// src/editors/fabric8/dsl/registrations.ts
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

// src/editors/fabric8/dsl/create.ts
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
    const file2 = path5.posix.join(path5.posix.dirname(model.path), `${nameOf(className)}.java`);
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

// src/editors/fabric8/dsl/add.ts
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

// src/editors/fabric8/findings.ts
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

// src/editors/fabric8/checks/coverage.ts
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

// src/editors/fabric8/maven/dependencies.ts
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

// src/editors/fabric8/maven/previous-schema.ts
import { existsSync } from "node:fs";
import path6 from "node:path";
function keepPreviousSchema(generator, { from, to }, previous, findings) {
  const { tree, modules, classes } = generator;
  const classOf = (key) => moduleOf(modules, key)?.className(key);
  const dropped = [...from.spec.types.keys()].flatMap((key) => {
    const module = to.spec.types.has(key) ? void 0 : moduleOf(modules, key);
    return module && classes.has(module.className(key)) ? { key, module, className: module.className(key) } : [];
  });
  if (dropped.length === 0) return;
  const rewritten = new Set([...to.spec.types.keys()].map(classOf));
  const mention = anyWord(dropped.map(({ className }) => className));
  const users = [...classes].filter(([name, file]) => !rewritten.has(name) && mention.test(tree.textOnDisk(file)));
  const survives = survivalTest(tree.root);
  const findNeed = (lost) => {
    const use = anyWord([lost.className]);
    const [, file] = users.find(
      ([name, file2]) => !file2.startsWith(`${lost.module.folder}/`) && use.test(tree.file(file2).text) && dropped.every((user) => user.className !== name || survives(user))
    ) ?? [];
    return file === void 0 || survives(lost) ? [] : { lost, file, offset: tree.file(file).text.search(use) };
  };
  const handled = /* @__PURE__ */ new Set();
  for (; ; ) {
    const [need] = dropped.filter(({ module: module2 }) => !handled.has(module2)).flatMap(findNeed);
    if (!need) return;
    const { lost, file, offset } = need;
    const { module } = lost;
    handled.add(module);
    const reason = `the generated \`${path6.posix.basename(file, ".java")}\` still refers to \`${nameOf(lost.className)}\``;
    if (previous && module.latestSchema) {
      const relative = path6.posix.relative(module.folder, previous);
      const xml = `<schema>\${project.basedir}/${escapeXml(relative)}</schema>`;
      const place2 = placeOf(module.pom, module.latestSchema);
      module.pom = insertBeside(module.pom, "before", module.latestSchema, xml);
      findings.note(`\`${module.name}\` keeps the ${from.version} schema, since ${reason} (\`${file}\`).`, place2);
    } else {
      const place2 = { file, line: lineAt(tree.file(file).text, offset) };
      findings.followUp(`List the ${from.version} spec among the schemas of \`${module.name}\`: ${reason}.`, place2);
    }
  }
}
function survivalTest(root) {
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
  return new Set(existsSync(location) ? readSpec(location, file).types.keys() : []);
}

// src/editors/fabric8/maven/prepare.ts
function prepareModules(generator, investigation, schemas) {
  const { tree, modules } = generator;
  const untouched = new Set(modules.map(({ pom }) => pom));
  const { previous, current } = schemas;
  const isPreviousKept = previous !== void 0 && previous !== current && readText(tree.root, previous) !== void 0;
  const findings = new Findings();
  addDependencies(modules, investigation, findings);
  keepPreviousSchema(generator, investigation, isPreviousKept ? previous : void 0, findings);
  reportUnclaimedGroups(modules, investigation, findings);
  return {
    edits: modules.filter(({ pom }) => !untouched.has(pom)).map(({ pom }) => ({ path: pom.file, content: pom.text })),
    ...findings.located(tree),
    removedClasses: [],
    removedMethods: []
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

// src/editors/fabric8/model-classes.ts
function findModelClasses(tree, sourceRoots) {
  const roots = findFiles(tree.root, sourceRoots, { onlyDirectories: true });
  return new Map(
    tree.paths.flatMap((file) => {
      const root = roots.find((folder) => file.startsWith(folder));
      return root ? [[file.slice(root.length, -".java".length).replaceAll("/", "."), file]] : [];
    })
  );
}
function takeSnapshot(tree, classes, { changes }) {
  const changedTypes = new Set(changes.map(({ name }) => name));
  const atRisk = [...classes].filter(([name]) => changedTypes.has(nameOf(name)));
  return {
    classes: new Set(classes.keys()),
    atRisk: new Map(atRisk.map(([name, file]) => [name, new JavaFile(file, tree.textOnDisk(file))]))
  };
}
var ModelClasses = class {
  constructor(tree, classes, snapshot) {
    this.tree = tree;
    this.classes = classes;
    this.snapshot = snapshot;
    this.removed = new Set([...snapshot.classes].filter((name) => !classes.has(name) && !tree.locate(name)).sort());
    this.#files = new Set(classes.values());
  }
  tree;
  classes;
  snapshot;
  /** Classes that the generator deleted and that no hand-written class replaces. */
  removed;
  #files;
  /** True of removed classes too, so that the code which still names them can be understood. */
  exists = (name) => this.removed.has(name) || this.tree.locate(name) !== void 0;
  get handWritten() {
    return this.tree.paths.filter((file) => !this.#files.has(file)).map((file) => this.tree.file(file));
  }
  get removedPackages() {
    const remaining = new Set([...this.classes.keys()].map(packageOf));
    return new Set([...this.removed].map(packageOf).filter((name) => !remaining.has(name)));
  }
  /** The classes that the generator rewrote. */
  get rewritten() {
    return [...this.snapshot.atRisk].flatMap(([name, before]) => {
      const after = this.file(name);
      return after && after.text !== before.text ? { name, before, after } : [];
    });
  }
  file(name) {
    const file = this.classes.get(name);
    return file === void 0 ? void 0 : this.tree.file(file);
  }
  /** What `@Group` and `@Version` say, or said, of a class. */
  apiVersionOf(name) {
    const annotations = (this.file(name) ?? this.snapshot.atRisk.get(name))?.outline.annotations;
    const version = annotations?.get("Version");
    return version && joinApiVersion(annotations?.get("Group") ?? "", version);
  }
  classOf({ apiVersion, kind }) {
    return this.tree.named(kind).filter((file) => this.#files.has(file)).map((file) => this.tree.file(file).className).find((name) => this.apiVersionOf(name) === apiVersion);
  }
};

// src/editors/fabric8/checks/broken-code.ts
var ACCESSORS = "get set has build with withNew edit editOrNew addTo addAllTo removeFrom removeAllFrom".split(" ");
function reportRemovedUses(model, losses, findings) {
  for (const file of model.handWritten) {
    const inCode = losses.usesIn(file);
    const uses = inCode.length > 0 ? inCode : losses.importsIn(file);
    report2(findings, file, uses, (names) => `Update the code that uses ${names}, which this upgrade removes.`);
  }
}
function reportChangedFieldUses(model, spec, findings) {
  const { handWritten } = model;
  const liveFields = new Set([...spec.types.values()].flatMap(({ fields }) => [...fields.keys()]));
  for (const { name: className, before, after } of model.rewritten) {
    for (const { name, jsonName, type } of before.outline.fields) {
      const successor = after.outline.fields.find((field) => field.jsonName === jsonName);
      if (successor && unqualified(successor.type) === unqualified(type)) continue;
      const accessor = anyWord(ACCESSORS.map((prefix) => prefix + capitalize(name.replace(/^_/, ""))));
      const fate = successor ? `is now \`${unqualified(successor.type)}\`` : "is gone";
      for (const file of handWritten.filter(({ text }) => accessor.test(text))) {
        const isLikely = liveFields.has(jsonName) ? namesClass(file, className) : file.text.includes(packageOf(className));
        const calls = isLikely ? file.usages.calls.filter((call) => accessor.test(call.name)) : [];
        report2(findings, file, calls, (names) => `Check ${names}: \`${nameOf(className)}.${name}\` ${fate}.`);
      }
    }
  }
}
function reportConstructorCalls(model, findings) {
  const { handWritten } = model;
  for (const { name: className, before, after } of model.rewritten) {
    const kept = after.outline.constructors.map((types) => unqualified(types.join()));
    const lost = before.outline.constructors.filter((types) => !kept.includes(unqualified(types.join())));
    if (lost.length === 0) continue;
    const creation = new RegExp(`${anyWord([nameOf(className)]).source}\\s*\\(\\s*[^\\s)]`);
    for (const file of handWritten.filter(({ text }) => creation.test(text))) {
      const calls = file.usages.creations.filter(
        ({ name, argumentCount }) => lost.some(({ length }) => length === argumentCount) && file.resolve(name, model.exists) === className
      );
      report2(
        findings,
        file,
        calls,
        (names) => `Update the call of the constructor of ${names}: its parameters changed.`
      );
    }
  }
}
function namesClass(file, className) {
  const wanted = (name) => name === className || name === `${className}Builder`;
  return file.text.includes(nameOf(className)) && file.usages.types.some(({ name }) => wanted(file.resolve(name, wanted)));
}
function unqualified(type) {
  return type.replace(/\b(?:[a-z]\w*\.)+/g, "");
}
function report2(findings, file, uses, text) {
  const [first] = uses;
  if (!first) return;
  findings.followUp(text(listOf(uses.map(({ name }) => name))), {
    file: file.path,
    line: lineAt(file.text, first.offset)
  });
}

// src/editors/fabric8/checks/dead-tests.ts
import path7 from "node:path";
var TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];
function deleteDeadTests(tree, model, losses, findings) {
  const dead = model.handWritten.filter((file) => isTest(file.path) && isDead(file, model, losses));
  for (const test of dead) {
    tree.delete(test.path);
    findings.note(`Deleted \`${test.className}\`, which tested only removed types.`);
  }
  const fixtures = new Set(dead.flatMap((test) => orphanedFixtures(test, tree, model)));
  if (fixtures.size > 0) {
    const names = listOf([...fixtures].map((fixture) => path7.posix.basename(fixture)));
    findings.note(`Deleted ${names}, which only those tests loaded.`);
  }
  return [...fixtures].map((fixture) => ({ path: fixture, content: null }));
}
function isDead(file, model, losses) {
  const uses = losses.usesIn(file);
  if (uses.length === 0 || file.defect) return false;
  const tests = file.outline.methods.filter(
    ({ annotations }) => TEST_ANNOTATIONS.some((name) => annotations.has(name))
  );
  const declared = file.usages.types.filter(({ name }) => TEST_ANNOTATIONS.includes(name));
  const affected = methodsReaching(
    file,
    uses.map(({ offset }) => offset)
  );
  return tests.length > 0 && tests.length === declared.length && tests.every((test) => affected.has(test)) && !coversLiveCode(file, model) && !isUsedElsewhere(file, model);
}
function methodsReaching(file, offsets) {
  const members = [...file.outline.methods, ...file.outline.fields];
  const reaching = members.filter(({ span }) => offsets.some((offset) => span.start <= offset && offset < span.end));
  const mentions = file.usages.identifiers.filter(({ name }) => reaching.some((member) => member.name === name));
  const all = /* @__PURE__ */ new Set([...offsets, ...mentions.map(({ offset }) => offset)]);
  if (all.size > new Set(offsets).size) return methodsReaching(file, [...all]);
  return new Set(file.outline.methods.filter((method2) => reaching.includes(method2)));
}
function coversLiveCode(file, model) {
  const subject = file.className.replace(/(Test|IT)$/, "");
  if (model.exists(subject) && !model.removed.has(subject)) return true;
  return file.usages.types.some(({ name }) => {
    const className = file.resolve(name, (known) => model.exists(known.replace(/Builder$/, "")));
    return model.file(className?.replace(/Builder$/, "") ?? "")?.outline.supertypes.includes("HasMetadata");
  });
}
function isUsedElsewhere(test, model) {
  const mention = anyWord([test.outline.name]);
  return model.handWritten.some(
    (file) => file !== test && mention.test(file.text) && file.usages.types.some(({ name }) => file.resolve(name, (known) => known === test.className) === test.className)
  );
}
function orphanedFixtures(test, tree, model) {
  const sources = test.path.replace(/(?<=^|\/)src\/.*/, "src/");
  const resources = `${sources}test/resources`;
  const packageFolder = test.outline.packageName.replaceAll(".", "/");
  const named = test.usages.strings.flatMap((name) => [
    path7.posix.join(resources, name),
    path7.posix.join(resources, packageFolder, name)
  ]);
  const remaining = model.handWritten.filter((file) => file.path.startsWith(sources));
  return findFiles(tree.root, [`${resources}/**`]).filter((fixture) => named.includes(fixture)).filter((fixture) => !remaining.some(({ text }) => text.includes(path7.posix.parse(fixture).name)));
}

// src/editors/fabric8/checks/losses.ts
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
    this.#chains = dsl ? [...dsl.removedEntryPoints, ...dsl.removedAccessors] : [];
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
    const calls = file.usages.calls.flatMap(({ chain, offset }) => {
      const lost = this.#chains.find((names) => names.join() === chain.slice(-names.length).join());
      const mayBeOnRoot = chain.length === 1 && file.text.includes(this.dsl?.rootName ?? "");
      const isSure = lost && (lost.length > 1 || mayBeOnRoot);
      return isSure ? { name: asCall(lost), offset } : [];
    });
    return [...classes, ...calls].sort((a, b) => a.offset - b.offset);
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

// src/editors/fabric8/checks/mirrors.ts
import { isDeepStrictEqual } from "node:util";
function checkMirror(mirror, key, { from, to }, findings) {
  const before = from.spec.types.get(key)?.fields;
  const after = to.spec.types.get(key)?.fields;
  const place2 = { java: mirror.path };
  const subject = `the hand-written \`${mirror.outline.name}\``;
  if (!after) {
    if (before) findings.followUp(`Decide whether ${subject} stays: \`${key}\` is gone upstream.`, place2);
    return;
  }
  const mirrored = new Set(mirror.outline.fields.map(({ jsonName }) => jsonName));
  const missing = [...after.keys()].filter((name) => !mirrored.has(name));
  const kept = [...before?.values() ?? []].filter(({ name }) => mirrored.has(name));
  const retyped = kept.filter(({ name, type }) => after.has(name) && !isDeepStrictEqual(after.get(name)?.type, type));
  const tasks = [
    { verb: "add", names: missing.filter((name) => !before?.has(name)) },
    { verb: "remove", names: kept.map(({ name }) => name).filter((name) => !after.has(name)) },
    { verb: "change the type of", names: retyped.map(({ name }) => name) }
  ].flatMap(({ verb, names }) => names.length > 0 ? `${verb} ${listOf(names)}` : []);
  if (tasks.length > 0) findings.followUp(`Bring ${subject} in line with upstream: ${tasks.join("; ")}.`, place2);
  const missedEarlier = missing.filter((name) => before?.has(name));
  if (missedEarlier.length > 0) findings.olderGap(`${listOf(missedEarlier)}: missing from ${subject}.`, place2);
}

// src/editors/fabric8/dsl/mock-test-cases.ts
var MODEL = "io.fabric8.kubernetes.api.model";
var ITEM = 'PATH + "/example"';
function loadCase({ kind, type }, fixture, field) {
  const sample = field ? `
      .hasFieldOrPropertyWithValue("${field.join(".")}", "sample")` : "";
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
function expectation(method2, path8, response, status = "HTTP_OK") {
  return `server.expect().${method2}().withPath(${path8})
      .andReturn(HttpURLConnection.${status}, ${response})
      .once();`;
}

// src/editors/fabric8/dsl/mock-test-code.ts
var MOCK = "io.fabric8.kubernetes.client.server.mock";
function fixtureText({ entryPoint: { resource }, field = [] }) {
  const nested = field.map((name, depth) => `
${"  ".repeat(depth)}${name}:`).join("");
  return `apiVersion: ${resource.apiVersion}
kind: ${resource.kind}
metadata:
  name: example${nested && `${nested} sample`}
`;
}
function mockTestCode({ name, entryPoint, client, fixture, field }) {
  const { resource, className, chain } = entryPoint;
  const isNamespaced = resource.scope === "Namespaced";
  const prefix = resource.apiVersion.includes("/") ? "apis" : "api";
  const path8 = `/${prefix}/${resource.apiVersion}/${isNamespaced ? "namespaces/test/" : ""}${resource.plural}`;
  const calls = chain.map((method2) => `.${method2}()`);
  const operations = `client${calls.slice(0, -1).join("")}
      ${calls.at(-1)}${isNamespaced ? '.inNamespace("test")' : ""}`;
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

  private static final String PATH = "${path8}";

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
var NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
var MAX_DEPTH = 4;
function sampleField({ types }, key) {
  let level = [{ key, path: [] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(
      ({ key: key2, path: path8 }) => [...types.get(key2)?.fields.values() ?? []].filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name))).map(({ name, type }) => ({ type, path: [...path8, name] }))
    );
    const text = fields.find(({ type }) => type.shape === "primitive" && type.type === "string" && !type.format);
    if (text) return text.path;
    level = fields.flatMap(({ type, path: path8 }) => type.shape === "ref" ? { key: type.key, path: path8 } : []);
  }
  return void 0;
}
function isPlainName(name) {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && !/^(class|on|off|yes|no|true|false|null)$/.test(name);
}

// src/editors/fabric8/dsl/mock-tests.ts
function writeMockTest(context, folders, entryPoint, spec) {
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
  const test = { name, entryPoint, client: root.className, fixture, field: sampleField(spec, resource.key) };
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

// src/editors/fabric8/dsl/remove.ts
function removeDeadEntryPoints(context) {
  const { root, model, findings } = context;
  return interfacesOf(root).flatMap(
    (owner) => owner.entryPoints.filter(({ className }) => model.removed.has(className)).flatMap(({ name, className }) => {
      const chain = chainTo(owner, name);
      const call = `\`${asCall(chain)}\``;
      const removal = attempt(context, `Remove ${call}`, () => {
        undeclare(context, owner, name);
        return { owner, chain };
      });
      if (removal) findings.note(`Removed ${call}, since its class \`${nameOf(className)}\` is gone.`);
      return removal ?? [];
    })
  );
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

// src/editors/fabric8/dsl/edit.ts
function editDsl(tree, model, settings, investigation, findings) {
  const root = discoverDsl(tree, model, settings);
  const editor = new JavaEditor(tree, model.exists, tree.file(root.file));
  const context = { root, settings, model, findings, editor };
  for (const file of new Set(interfacesOf(root).flatMap((link) => [link.file, ...link.implementations]))) {
    const { defect } = tree.file(file);
    if (defect)
      findings.followUp(`Fix this file of the DSL, which ${defect.reason}. It was left alone.`, { java: file });
  }
  const { added, older } = partitionResources(investigation);
  const removals = removeDeadEntryPoints(context);
  const entryPoints = addEntryPoints(context, added);
  const pruned = removals.flatMap(({ owner }) => pruneIfEmpty(context, owner));
  reportMissingEntryPoints(older, root, model, findings);
  const { tests } = settings;
  const { spec } = investigation.to;
  return {
    rootName: nameOf(root.className),
    fixtures: tests ? entryPoints.flatMap((entryPoint) => writeMockTest(context, tests, entryPoint, spec) ?? []) : [],
    removedEntryPoints: removals.map(({ chain }) => chain),
    removedAccessors: pruned.map((link) => chainTo(link)),
    removedInterfaces: pruned.map(({ className }) => className),
    removedImplementations: implementationsOf(context, pruned)
  };
}

// src/editors/fabric8/update.ts
function updateClient(client, investigation) {
  const { tree, model, dsl } = client;
  const findings = new Findings();
  const edited = dsl ? editDsl(tree, model, dsl, investigation, findings) : void 0;
  const losses = new Losses(model, edited);
  const deletedFixtures = deleteDeadTests(tree, model, losses, findings);
  reportMissingClasses(investigation, model, (resource) => expectedAt(client, investigation, resource), findings);
  reportRemovedUses(model, losses, findings);
  reportChangedFieldUses(model, investigation.to.spec, findings);
  reportConstructorCalls(model, findings);
  for (const [key, file] of findMirrors(client, investigation)) {
    checkMirror(tree.file(file), key, investigation, findings);
  }
  return {
    edits: [...tree.edits, ...edited?.fixtures ?? [], ...deletedFixtures],
    ...findings.located(tree),
    removedClasses: [...model.removed, ...edited?.removedInterfaces ?? []],
    removedMethods: edited?.removedEntryPoints.map(asCall) ?? []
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

// src/editors/fabric8/client.ts
var NOTHING = {
  edits: [],
  notes: [],
  followUps: [],
  olderGaps: [],
  removedClasses: [],
  removedMethods: []
};
async function inspectClient(root, { dsl, maven }, investigation) {
  const readSources = () => {
    const tree = new SourceTree(root);
    return { tree, classes: findModelClasses(tree, dsl ? dsl.models : DEFAULT_MODELS) };
  };
  const currentModules = () => maven ? readModules(root, maven) : [];
  const before = readSources();
  if (dsl) checkPaths(before.tree, dsl);
  const snapshot = takeSnapshot(before.tree, before.classes, investigation);
  return {
    javaNames: maven ? predictJavaNames(currentModules(), investigation) : void 0,
    async beforeGenerate(schemas) {
      return maven ? prepareModules({ ...before, modules: currentModules() }, investigation, schemas) : NOTHING;
    },
    async afterGenerate() {
      const { tree, classes } = readSources();
      if (classes.size === 0) throw new UserError("The generator left no class in the folders of dsl.models.");
      const model = new ModelClasses(tree, classes, snapshot);
      return updateClient({ tree, model, modules: currentModules(), dsl }, investigation);
    }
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
