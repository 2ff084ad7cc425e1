import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  PullRefused,
  ReportFolder,
  WorkingTree,
  WriteRefused,
  answering,
  committedPin,
  dryRunForge,
  findComment,
  findingText,
  inBatches,
  investigateUpgrade,
  investigationText,
  isBranchOf,
  keepComment,
  lfsFile,
  lfsPointers,
  lfsStorage,
  onRunner,
  plan,
  readAt,
  readSeal,
  refuseWorkflowFiles,
  regenerate,
  runStages,
  searchAffected,
  setUpWorkspace,
  tipBuiltOn,
  writeCommits
} from "./chunk-FHD6ZRGP.js";
import "./chunk-KUPMJED3.js";
import {
  laggingPins,
  pinFilesOf
} from "./chunk-ERPUPEXX.js";
import {
  DEFAULT_CONFIG,
  loadModels,
  parseModels
} from "./chunk-5IMGFORF.js";
import "./chunk-SBD33H4F.js";
import "./chunk-TSWF4QQL.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  strictObject,
  string
} from "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-4XXNBEF4.js";
import "./chunk-DAAZEMZ2.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  API_VERSION,
  Octokit,
  RESILIENCE_PLUGINS,
  httpStatusOf,
  isRateLimit,
  paginateRest,
  resilienceOptions,
  restEndpointMethods
} from "./chunk-OC3NIZEQ.js";
import {
  THROWAWAY_SETTINGS,
  authorization,
  isTransient
} from "./chunk-IIFRREPR.js";
import {
  asLines,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  redact,
  secretsOf
} from "./chunk-GFZDKUZS.js";
import {
  inTemporaryFolder
} from "./chunk-EB5OLRNL.js";
import {
  require_tunnel,
  require_undici
} from "./chunk-3DQW24AC.js";
import {
  retrying
} from "./chunk-WW4AR54B.js";
import {
  BODY_LIMIT,
  CHANGE_TYPES,
  SEVERITIES,
  UserError,
  affectedBlocks,
  affectedFiles,
  backlogOf,
  breaksAnything,
  chooseModels,
  code,
  codeBlock,
  describeError,
  digest,
  fit,
  headline,
  investigationBlocks,
  isNewer,
  isPrerelease,
  lookAhead,
  messageOf,
  minorOf,
  parseJson,
  plain,
  prose,
  stableReleasesOf,
  tokenFitForUpstream
} from "./chunk-DUP3HG5U.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/@actions/github/node_modules/@actions/http-client/lib/proxy.js
var require_proxy = __commonJS({
  "node_modules/@actions/github/node_modules/@actions/http-client/lib/proxy.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.getProxyUrl = getProxyUrl;
    exports.checkBypass = checkBypass;
    function getProxyUrl(reqUrl) {
      const usingSsl = reqUrl.protocol === "https:";
      if (checkBypass(reqUrl)) {
        return void 0;
      }
      const proxyVar = (() => {
        if (usingSsl) {
          return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
        } else {
          return process.env["http_proxy"] || process.env["HTTP_PROXY"];
        }
      })();
      if (proxyVar) {
        try {
          return new DecodedURL(proxyVar);
        } catch (_a) {
          if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
            return new DecodedURL(`http://${proxyVar}`);
        }
      } else {
        return void 0;
      }
    }
    function checkBypass(reqUrl) {
      if (!reqUrl.hostname) {
        return false;
      }
      const reqHost = reqUrl.hostname;
      if (isLoopbackAddress(reqHost)) {
        return true;
      }
      const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
      if (!noProxy) {
        return false;
      }
      let reqPort;
      if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
      } else if (reqUrl.protocol === "http:") {
        reqPort = 80;
      } else if (reqUrl.protocol === "https:") {
        reqPort = 443;
      }
      const upperReqHosts = [reqUrl.hostname.toUpperCase()];
      if (typeof reqPort === "number") {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
      }
      for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
        if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
          return true;
        }
      }
      return false;
    }
    function isLoopbackAddress(host) {
      const hostLower = host.toLowerCase();
      return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
    }
    var DecodedURL = class extends URL {
      constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
      }
      get username() {
        return this._decodedUsername;
      }
      get password() {
        return this._decodedPassword;
      }
    };
  }
});

// node_modules/@actions/github/node_modules/@actions/http-client/lib/index.js
var require_lib = __commonJS({
  "node_modules/@actions/github/node_modules/@actions/http-client/lib/index.js"(exports) {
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
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    var __awaiter3 = exports && exports.__awaiter || function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve) {
          resolve(value);
        });
      }
      return new (P || (P = Promise))(function(resolve, reject) {
        function fulfilled(value) {
          try {
            step2(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step2(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step2(result) {
          result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step2((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.HttpClient = exports.HttpClientResponse = exports.HttpClientError = exports.MediaTypes = exports.Headers = exports.HttpCodes = void 0;
    exports.getProxyUrl = getProxyUrl;
    exports.isHttps = isHttps;
    var http = __importStar(__require("http"));
    var https = __importStar(__require("https"));
    var pm = __importStar(require_proxy());
    var tunnel = __importStar(require_tunnel());
    var undici_1 = require_undici();
    var HttpCodes;
    (function(HttpCodes2) {
      HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
      HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
      HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
      HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
      HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
      HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
      HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
      HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
      HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
      HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
      HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
      HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
      HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
      HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
      HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
      HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
      HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
      HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
      HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
      HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
      HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
      HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
      HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
      HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
      HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
      HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
      HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
    })(HttpCodes || (exports.HttpCodes = HttpCodes = {}));
    var Headers;
    (function(Headers2) {
      Headers2["Accept"] = "accept";
      Headers2["ContentType"] = "content-type";
    })(Headers || (exports.Headers = Headers = {}));
    var MediaTypes;
    (function(MediaTypes2) {
      MediaTypes2["ApplicationJson"] = "application/json";
    })(MediaTypes || (exports.MediaTypes = MediaTypes = {}));
    function getProxyUrl(serverUrl) {
      const proxyUrl = pm.getProxyUrl(new URL(serverUrl));
      return proxyUrl ? proxyUrl.href : "";
    }
    var HttpRedirectCodes = [
      HttpCodes.MovedPermanently,
      HttpCodes.ResourceMoved,
      HttpCodes.SeeOther,
      HttpCodes.TemporaryRedirect,
      HttpCodes.PermanentRedirect
    ];
    var HttpResponseRetryCodes = [
      HttpCodes.BadGateway,
      HttpCodes.ServiceUnavailable,
      HttpCodes.GatewayTimeout
    ];
    var RetryableHttpVerbs = ["OPTIONS", "GET", "DELETE", "HEAD"];
    var ExponentialBackoffCeiling = 10;
    var ExponentialBackoffTimeSlice = 5;
    var HttpClientError = class _HttpClientError extends Error {
      constructor(message, statusCode) {
        super(message);
        this.name = "HttpClientError";
        this.statusCode = statusCode;
        Object.setPrototypeOf(this, _HttpClientError.prototype);
      }
    };
    exports.HttpClientError = HttpClientError;
    var HttpClientResponse = class {
      constructor(message) {
        this.message = message;
      }
      readBody() {
        return __awaiter3(this, void 0, void 0, function* () {
          return new Promise((resolve) => __awaiter3(this, void 0, void 0, function* () {
            let output = Buffer.alloc(0);
            this.message.on("data", (chunk) => {
              output = Buffer.concat([output, chunk]);
            });
            this.message.on("end", () => {
              resolve(output.toString());
            });
          }));
        });
      }
      readBodyBuffer() {
        return __awaiter3(this, void 0, void 0, function* () {
          return new Promise((resolve) => __awaiter3(this, void 0, void 0, function* () {
            const chunks = [];
            this.message.on("data", (chunk) => {
              chunks.push(chunk);
            });
            this.message.on("end", () => {
              resolve(Buffer.concat(chunks));
            });
          }));
        });
      }
    };
    exports.HttpClientResponse = HttpClientResponse;
    function isHttps(requestUrl) {
      const parsedUrl = new URL(requestUrl);
      return parsedUrl.protocol === "https:";
    }
    var HttpClient3 = class {
      constructor(userAgent, handlers, requestOptions) {
        this._ignoreSslError = false;
        this._allowRedirects = true;
        this._allowRedirectDowngrade = false;
        this._maxRedirects = 50;
        this._allowRetries = false;
        this._maxRetries = 1;
        this._keepAlive = false;
        this._disposed = false;
        this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
        this.handlers = handlers || [];
        this.requestOptions = requestOptions;
        if (requestOptions) {
          if (requestOptions.ignoreSslError != null) {
            this._ignoreSslError = requestOptions.ignoreSslError;
          }
          this._socketTimeout = requestOptions.socketTimeout;
          if (requestOptions.allowRedirects != null) {
            this._allowRedirects = requestOptions.allowRedirects;
          }
          if (requestOptions.allowRedirectDowngrade != null) {
            this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
          }
          if (requestOptions.maxRedirects != null) {
            this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
          }
          if (requestOptions.keepAlive != null) {
            this._keepAlive = requestOptions.keepAlive;
          }
          if (requestOptions.allowRetries != null) {
            this._allowRetries = requestOptions.allowRetries;
          }
          if (requestOptions.maxRetries != null) {
            this._maxRetries = requestOptions.maxRetries;
          }
        }
      }
      options(requestUrl, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
        });
      }
      get(requestUrl, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("GET", requestUrl, null, additionalHeaders || {});
        });
      }
      del(requestUrl, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("DELETE", requestUrl, null, additionalHeaders || {});
        });
      }
      post(requestUrl, data, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("POST", requestUrl, data, additionalHeaders || {});
        });
      }
      patch(requestUrl, data, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("PATCH", requestUrl, data, additionalHeaders || {});
        });
      }
      put(requestUrl, data, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("PUT", requestUrl, data, additionalHeaders || {});
        });
      }
      head(requestUrl, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request("HEAD", requestUrl, null, additionalHeaders || {});
        });
      }
      sendStream(verb, requestUrl, stream, additionalHeaders) {
        return __awaiter3(this, void 0, void 0, function* () {
          return this.request(verb, requestUrl, stream, additionalHeaders);
        });
      }
      /**
       * Gets a typed object from an endpoint
       * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
       */
      getJson(requestUrl_1) {
        return __awaiter3(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          const res = yield this.get(requestUrl, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      postJson(requestUrl_1, obj_1) {
        return __awaiter3(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.post(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      putJson(requestUrl_1, obj_1) {
        return __awaiter3(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.put(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      patchJson(requestUrl_1, obj_1) {
        return __awaiter3(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.patch(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      /**
       * Makes a raw http request.
       * All other methods such as get, post, patch, and request ultimately call this.
       * Prefer get, del, post and patch
       */
      request(verb, requestUrl, data, headers) {
        return __awaiter3(this, void 0, void 0, function* () {
          if (this._disposed) {
            throw new Error("Client has already been disposed.");
          }
          const parsedUrl = new URL(requestUrl);
          let info2 = this._prepareRequest(verb, parsedUrl, headers);
          const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
          let numTries = 0;
          let response;
          do {
            response = yield this.requestRaw(info2, data);
            if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
              let authenticationHandler;
              for (const handler of this.handlers) {
                if (handler.canHandleAuthentication(response)) {
                  authenticationHandler = handler;
                  break;
                }
              }
              if (authenticationHandler) {
                return authenticationHandler.handleAuthentication(this, info2, data);
              } else {
                return response;
              }
            }
            let redirectsRemaining = this._maxRedirects;
            while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
              const redirectUrl = response.message.headers["location"];
              if (!redirectUrl) {
                break;
              }
              const parsedRedirectUrl = new URL(redirectUrl);
              if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) {
                throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
              }
              yield response.readBody();
              if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
                for (const header in headers) {
                  if (header.toLowerCase() === "authorization") {
                    delete headers[header];
                  }
                }
              }
              info2 = this._prepareRequest(verb, parsedRedirectUrl, headers);
              response = yield this.requestRaw(info2, data);
              redirectsRemaining--;
            }
            if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) {
              return response;
            }
            numTries += 1;
            if (numTries < maxTries) {
              yield response.readBody();
              yield this._performExponentialBackoff(numTries);
            }
          } while (numTries < maxTries);
          return response;
        });
      }
      /**
       * Needs to be called if keepAlive is set to true in request options.
       */
      dispose() {
        if (this._agent) {
          this._agent.destroy();
        }
        this._disposed = true;
      }
      /**
       * Raw request.
       * @param info
       * @param data
       */
      requestRaw(info2, data) {
        return __awaiter3(this, void 0, void 0, function* () {
          return new Promise((resolve, reject) => {
            function callbackForResult(err, res) {
              if (err) {
                reject(err);
              } else if (!res) {
                reject(new Error("Unknown error"));
              } else {
                resolve(res);
              }
            }
            this.requestRawWithCallback(info2, data, callbackForResult);
          });
        });
      }
      /**
       * Raw request with callback.
       * @param info
       * @param data
       * @param onResult
       */
      requestRawWithCallback(info2, data, onResult) {
        if (typeof data === "string") {
          if (!info2.options.headers) {
            info2.options.headers = {};
          }
          info2.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
        }
        let callbackCalled = false;
        function handleResult(err, res) {
          if (!callbackCalled) {
            callbackCalled = true;
            onResult(err, res);
          }
        }
        const req = info2.httpModule.request(info2.options, (msg) => {
          const res = new HttpClientResponse(msg);
          handleResult(void 0, res);
        });
        let socket;
        req.on("socket", (sock) => {
          socket = sock;
        });
        req.setTimeout(this._socketTimeout || 3 * 6e4, () => {
          if (socket) {
            socket.end();
          }
          handleResult(new Error(`Request timeout: ${info2.options.path}`));
        });
        req.on("error", function(err) {
          handleResult(err);
        });
        if (data && typeof data === "string") {
          req.write(data, "utf8");
        }
        if (data && typeof data !== "string") {
          data.on("close", function() {
            req.end();
          });
          data.pipe(req);
        } else {
          req.end();
        }
      }
      /**
       * Gets an http agent. This function is useful when you need an http agent that handles
       * routing through a proxy server - depending upon the url and proxy environment variables.
       * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
       */
      getAgent(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        return this._getAgent(parsedUrl);
      }
      getAgentDispatcher(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        const proxyUrl = pm.getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (!useProxy) {
          return;
        }
        return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
      }
      _prepareRequest(method, requestUrl, headers) {
        const info2 = {};
        info2.parsedUrl = requestUrl;
        const usingSsl = info2.parsedUrl.protocol === "https:";
        info2.httpModule = usingSsl ? https : http;
        const defaultPort = usingSsl ? 443 : 80;
        info2.options = {};
        info2.options.host = info2.parsedUrl.hostname;
        info2.options.port = info2.parsedUrl.port ? parseInt(info2.parsedUrl.port) : defaultPort;
        info2.options.path = (info2.parsedUrl.pathname || "") + (info2.parsedUrl.search || "");
        info2.options.method = method;
        info2.options.headers = this._mergeHeaders(headers);
        if (this.userAgent != null) {
          info2.options.headers["user-agent"] = this.userAgent;
        }
        info2.options.agent = this._getAgent(info2.parsedUrl);
        if (this.handlers) {
          for (const handler of this.handlers) {
            handler.prepareRequest(info2.options);
          }
        }
        return info2;
      }
      _mergeHeaders(headers) {
        if (this.requestOptions && this.requestOptions.headers) {
          return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
        }
        return lowercaseKeys(headers || {});
      }
      /**
       * Gets an existing header value or returns a default.
       * Handles converting number header values to strings since HTTP headers must be strings.
       * Note: This returns string | string[] since some headers can have multiple values.
       * For headers that must always be a single string (like Content-Type), use the
       * specialized _getExistingOrDefaultContentTypeHeader method instead.
       */
      _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
          const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
          if (headerValue) {
            clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
          }
        }
        const additionalValue = additionalHeaders[header];
        if (additionalValue !== void 0) {
          return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
        }
        if (clientHeader !== void 0) {
          return clientHeader;
        }
        return _default;
      }
      /**
       * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
       * Always returns a single string (not an array) since Content-Type should be a single value.
       * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
       * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
       * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
       */
      _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
          const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
          if (headerValue) {
            if (typeof headerValue === "number") {
              clientHeader = String(headerValue);
            } else if (Array.isArray(headerValue)) {
              clientHeader = headerValue.join(", ");
            } else {
              clientHeader = headerValue;
            }
          }
        }
        const additionalValue = additionalHeaders[Headers.ContentType];
        if (additionalValue !== void 0) {
          if (typeof additionalValue === "number") {
            return String(additionalValue);
          } else if (Array.isArray(additionalValue)) {
            return additionalValue.join(", ");
          } else {
            return additionalValue;
          }
        }
        if (clientHeader !== void 0) {
          return clientHeader;
        }
        return _default;
      }
      _getAgent(parsedUrl) {
        let agent;
        const proxyUrl = pm.getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (this._keepAlive && useProxy) {
          agent = this._proxyAgent;
        }
        if (!useProxy) {
          agent = this._agent;
        }
        if (agent) {
          return agent;
        }
        const usingSsl = parsedUrl.protocol === "https:";
        let maxSockets = 100;
        if (this.requestOptions) {
          maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
        }
        if (proxyUrl && proxyUrl.hostname) {
          const agentOptions = {
            maxSockets,
            keepAlive: this._keepAlive,
            proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && {
              proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
            }), { host: proxyUrl.hostname, port: proxyUrl.port })
          };
          let tunnelAgent;
          const overHttps = proxyUrl.protocol === "https:";
          if (usingSsl) {
            tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
          } else {
            tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
          }
          agent = tunnelAgent(agentOptions);
          this._proxyAgent = agent;
        }
        if (!agent) {
          const options = { keepAlive: this._keepAlive, maxSockets };
          agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
          this._agent = agent;
        }
        if (usingSsl && this._ignoreSslError) {
          agent.options = Object.assign(agent.options || {}, {
            rejectUnauthorized: false
          });
        }
        return agent;
      }
      _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
        let proxyAgent;
        if (this._keepAlive) {
          proxyAgent = this._proxyAgentDispatcher;
        }
        if (proxyAgent) {
          return proxyAgent;
        }
        const usingSsl = parsedUrl.protocol === "https:";
        proxyAgent = new undici_1.ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, (proxyUrl.username || proxyUrl.password) && {
          token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`
        }));
        this._proxyAgentDispatcher = proxyAgent;
        if (usingSsl && this._ignoreSslError) {
          proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
            rejectUnauthorized: false
          });
        }
        return proxyAgent;
      }
      _getUserAgentWithOrchestrationId(userAgent) {
        const baseUserAgent = userAgent || "actions/http-client";
        const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
        if (orchId) {
          const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
          return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
        }
        return baseUserAgent;
      }
      _performExponentialBackoff(retryNumber) {
        return __awaiter3(this, void 0, void 0, function* () {
          retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
          const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
          return new Promise((resolve) => setTimeout(() => resolve(), ms));
        });
      }
      _processResponse(res, options) {
        return __awaiter3(this, void 0, void 0, function* () {
          return new Promise((resolve, reject) => __awaiter3(this, void 0, void 0, function* () {
            const statusCode = res.message.statusCode || 0;
            const response = {
              statusCode,
              result: null,
              headers: {}
            };
            if (statusCode === HttpCodes.NotFound) {
              resolve(response);
            }
            function dateTimeDeserializer(key, value) {
              if (typeof value === "string") {
                const a = new Date(value);
                if (!isNaN(a.valueOf())) {
                  return a;
                }
              }
              return value;
            }
            let obj;
            let contents;
            try {
              contents = yield res.readBody();
              if (contents && contents.length > 0) {
                if (options && options.deserializeDates) {
                  obj = JSON.parse(contents, dateTimeDeserializer);
                } else {
                  obj = JSON.parse(contents);
                }
                response.result = obj;
              }
              response.headers = res.message.headers;
            } catch (err) {
            }
            if (statusCode > 299) {
              let msg;
              if (obj && obj.message) {
                msg = obj.message;
              } else if (contents && contents.length > 0) {
                msg = contents;
              } else {
                msg = `Failed request: (${statusCode})`;
              }
              const err = new HttpClientError(msg, statusCode);
              err.result = response.result;
              reject(err);
            } else {
              resolve(response);
            }
          }));
        });
      }
    };
    exports.HttpClient = HttpClient3;
    var lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});
  }
});

// src/action/main.ts
var { mkdtempSync } = require("node:fs");
import { tmpdir as tmpdir2 } from "node:os";
import path7 from "node:path";

// src/stages/handover/handover.ts
var { copyFileSync: copyFileSync2, existsSync, mkdirSync: mkdirSync2, readFileSync, rmSync: rmSync2, writeFileSync } = require("node:fs");
import path2 from "node:path";

// src/git/packs.ts
import { randomUUID } from "node:crypto";
var { copyFileSync, mkdirSync, rmSync } = require("node:fs");
import path from "node:path";
async function writePack(tree, objects, file2) {
  const base = path.join(tree.objects, `outgoing-${randomUUID()}`);
  const name = await tree.git(["pack-objects", "--quiet", base], { input: asLines(objects) });
  copyFileSync(`${base}-${name}.pack`, file2);
  for (const ending of ["pack", "idx", "rev"]) rmSync(`${base}-${name}.${ending}`, { force: true });
}
async function addPack(tree, file2) {
  const copy = path.join(tree.objects, "pack", `pack-${randomUUID()}.pack`);
  mkdirSync(path.dirname(copy), { recursive: true });
  copyFileSync(file2, copy);
  await tree.git(["index-pack", copy]).catch((error2) => {
    rmSync(copy);
    throw error2;
  });
}
async function objectsOf(tree, commit) {
  const listing = await tree.git([
    "rev-list",
    "--objects",
    "--no-object-names",
    `${commit}^{tree}`,
    `^${tree.head}^{tree}`
  ]);
  return [commit, ...listing.split("\n").filter(Boolean)];
}

// src/stages/handover/handover.ts
var UPSTREAM_FOLDER = "upstream";
var RESULT = { json: "result.json", pack: "files.pack", lfs: "lfs" };
var FORMAT = 2;
function resultFolder(handover, id) {
  return path2.join(handover, id, "result");
}
function planFiles(handover, id) {
  const folder = path2.join(handover, id, "plan");
  return { folder, json: path2.join(folder, "upgrade.json"), pack: path2.join(folder, "branch.pack") };
}
function basisOf(upgrade) {
  return digest(JSON.stringify([upgrade.inputs.passed, upgrade.issue, tipBuiltOn(upgrade)]));
}
async function handOverPlan({ tree, config, schema }, handover, upgrade) {
  const files = planFiles(handover, config.id);
  for (const stale of [files.folder, resultFolder(handover, config.id)])
    rmSync2(stale, { recursive: true, force: true });
  if (!upgrade) return;
  mkdirSync2(files.folder, { recursive: true });
  for (const version of [upgrade.from, upgrade.to]) await schema.copyTo(path2.join(handover, UPSTREAM_FOLDER), version);
  const tip = tipBuiltOn(upgrade);
  if (tip) await writePack(tree, await objectsOf(tree, tip), files.pack);
  writeFileSync(files.json, JSON.stringify({ format: FORMAT, upgrade }));
}
async function takeOverPlan({ tree, config }, handover) {
  const files = planFiles(handover, config.id);
  if (!existsSync(files.json)) return void 0;
  const { format, upgrade } = JSON.parse(readFileSync(files.json, "utf8"));
  if (format !== FORMAT)
    throw new UserError("The plan is from another release of the bot. Use the same one in every job.");
  if (upgrade.digests.config !== config.digest)
    throw new UserError("The plan was made with another configuration. Check out the same commit in every job.");
  if (tipBuiltOn(upgrade)) await addPack(tree, files.pack);
  return upgrade;
}
async function handOverResult({ tree, config }, handover, upgrade, regeneration2) {
  const folder = resultFolder(handover, config.id);
  rmSync2(folder, { recursive: true, force: true });
  mkdirSync2(path2.join(folder, RESULT.lfs), { recursive: true });
  const blobs = regeneration2.files.filter(({ mode }) => hasContent(mode)).map(({ blob }) => blob);
  await writePack(tree, blobs, path2.join(folder, RESULT.pack));
  const storage = await lfsStorage(tree);
  for (const { lfs } of regeneration2.files)
    if (lfs && existsSync(lfsFile(storage, lfs)))
      copyFileSync2(lfsFile(storage, lfs), path2.join(folder, RESULT.lfs, lfs));
  const head = upgrade.pull?.head || void 0;
  writeFileSync(
    path2.join(folder, RESULT.json),
    JSON.stringify({ format: FORMAT, basis: basisOf(upgrade), head, regeneration: regeneration2 })
  );
}
function hasContent(mode) {
  return /^1[02]/.test(mode);
}

// src/action/inputs.ts
var { readFileSync: readFileSync2 } = require("node:fs");
import { tmpdir } from "node:os";
import path3 from "node:path";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
  issueCommand(name, {}, message);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step2(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step2(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step2(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step2((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text3, addEOL = false) {
    this._buffer += text3;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text3, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text3);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text3, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text3, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text3, href) {
    const element = this.wrap("a", text3, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
function startGroup(name) {
  issue("group", name);
}
function endGroup() {
  issue("endgroup");
}

// src/action/inputs.ts
var STAGES = ["all", "plan", "regenerate", "publish", "review"];
function readSettings() {
  const { env } = process;
  const token = getInput("token");
  const stage = readStage();
  if (!token && stage !== "regenerate")
    throw new UserError("The `token` input is empty. Leave it out, or check the secret's name.");
  const [owner = "", repo = ""] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!(owner && repo) && stage !== "regenerate")
    throw new UserError("GITHUB_REPOSITORY is not set. Outside a workflow, use `kube-model-bot upgrade`.");
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const url = `${server}/${owner}/${repo}`;
  const version = getInput("version") || void 0;
  const isManual = version !== void 0 || env.GITHUB_EVENT_NAME?.endsWith("_dispatch");
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = env;
  const root = env.GITHUB_WORKSPACE || process.cwd();
  return {
    root,
    stage,
    handover: path3.resolve(
      root,
      getInput("handover") || path3.join(env.RUNNER_TEMP || tmpdir(), "kube-model-bot-handover")
    ),
    address: { apiUrl: env.GITHUB_API_URL || "https://api.github.com", url, owner, repo, token },
    request: {
      version,
      force: flag("force"),
      trigger: isManual ? "manual" : "schedule",
      comment: stage === "regenerate" ? void 0 : readComment()
    },
    configFile: getInput("config") || DEFAULT_CONFIG,
    model: getInput("model") || void 0,
    isDryRun: flag("dry-run"),
    upstreamToken: upstreamToken(token),
    upstreamDir: getInput("upstream-dir") || void 0,
    program: action && ref ? `npx --allow-git=all github:${action}#${ref}` : "kube-model-bot",
    runUrl: `${url}/actions${env.GITHUB_RUN_ID ? `/runs/${env.GITHUB_RUN_ID}` : ""}`
  };
}
function readStage() {
  const given = getInput("stage") || "all";
  const stage = STAGES.find((name) => name === given);
  if (stage) return stage;
  throw new UserError(`The \`stage\` input must be one of ${STAGES.join(", ")}, not "${given}".`);
}
function readComment() {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: file2 = "" } = process.env;
  if (event !== "issue_comment") return void 0;
  const { action, issue: issue2, comment: comment2 } = JSON.parse(readFileSync2(file2, "utf8"));
  const body = action === "created" ? comment2.body ?? "" : "";
  return { id: comment2.id, author: comment2.user.login, body, pull: issue2.pull_request ? issue2.number : void 0 };
}
function readPullEvent() {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: file2 = "" } = process.env;
  if (event !== "pull_request")
    throw new UserError(`\`stage: review\` needs a \`pull_request\` event, not "${event}".`);
  const { number, pull_request: pull } = JSON.parse(readFileSync2(file2, "utf8"));
  return { number: pull?.number ?? number, head: pull?.head?.sha };
}
function flag(name) {
  const value = getInput(name);
  if (!/^(true|false|)$/i.test(value))
    throw new UserError(`The \`${name}\` input must be true or false, not "${value}".`);
  return value.toLowerCase() === "true";
}
function upstreamToken(token) {
  const given = getInput("upstream-token");
  return given && given !== token ? given : tokenFitForUpstream(token);
}

// node_modules/@actions/github/lib/context.js
import { readFileSync as readFileSync3, existsSync as existsSync3 } from "fs";
import { EOL as EOL5 } from "os";
var Context = class {
  /**
   * Hydrate the context from the environment
   */
  constructor() {
    var _a, _b, _c;
    this.payload = {};
    if (process.env.GITHUB_EVENT_PATH) {
      if (existsSync3(process.env.GITHUB_EVENT_PATH)) {
        this.payload = JSON.parse(readFileSync3(process.env.GITHUB_EVENT_PATH, { encoding: "utf8" }));
      } else {
        const path8 = process.env.GITHUB_EVENT_PATH;
        process.stdout.write(`GITHUB_EVENT_PATH ${path8} does not exist${EOL5}`);
      }
    }
    this.eventName = process.env.GITHUB_EVENT_NAME;
    this.sha = process.env.GITHUB_SHA;
    this.ref = process.env.GITHUB_REF;
    this.workflow = process.env.GITHUB_WORKFLOW;
    this.action = process.env.GITHUB_ACTION;
    this.actor = process.env.GITHUB_ACTOR;
    this.job = process.env.GITHUB_JOB;
    this.runAttempt = parseInt(process.env.GITHUB_RUN_ATTEMPT, 10);
    this.runNumber = parseInt(process.env.GITHUB_RUN_NUMBER, 10);
    this.runId = parseInt(process.env.GITHUB_RUN_ID, 10);
    this.apiUrl = (_a = process.env.GITHUB_API_URL) !== null && _a !== void 0 ? _a : `https://api.github.com`;
    this.serverUrl = (_b = process.env.GITHUB_SERVER_URL) !== null && _b !== void 0 ? _b : `https://github.com`;
    this.graphqlUrl = (_c = process.env.GITHUB_GRAPHQL_URL) !== null && _c !== void 0 ? _c : `https://api.github.com/graphql`;
  }
  get issue() {
    const payload = this.payload;
    return Object.assign(Object.assign({}, this.repo), { number: (payload.issue || payload.pull_request || payload).number });
  }
  get repo() {
    if (process.env.GITHUB_REPOSITORY) {
      const [owner, repo] = process.env.GITHUB_REPOSITORY.split("/");
      return { owner, repo };
    }
    if (this.payload.repository) {
      return {
        owner: this.payload.repository.owner.login,
        repo: this.payload.repository.name
      };
    }
    throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'");
  }
};

// node_modules/@actions/github/lib/internal/utils.js
var httpClient = __toESM(require_lib(), 1);
var import_undici = __toESM(require_undici(), 1);
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step2(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step2(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step2(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step2((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function getAuthString(token, options) {
  if (!token && !options.auth) {
    throw new Error("Parameter token or opts.auth is required");
  } else if (token && options.auth) {
    throw new Error("Parameters token and opts.auth may not both be specified");
  }
  return typeof options.auth === "string" ? options.auth : `token ${token}`;
}
function getProxyAgent(destinationUrl) {
  const hc = new httpClient.HttpClient();
  return hc.getAgent(destinationUrl);
}
function getProxyAgentDispatcher(destinationUrl) {
  const hc = new httpClient.HttpClient();
  return hc.getAgentDispatcher(destinationUrl);
}
function getProxyFetch(destinationUrl) {
  const httpDispatcher = getProxyAgentDispatcher(destinationUrl);
  const proxyFetch = (url, opts) => __awaiter2(this, void 0, void 0, function* () {
    return (0, import_undici.fetch)(url, Object.assign(Object.assign({}, opts), { dispatcher: httpDispatcher }));
  });
  return proxyFetch;
}
function getApiBaseUrl() {
  return process.env["GITHUB_API_URL"] || "https://api.github.com";
}
function getUserAgentWithOrchestrationId(baseUserAgent) {
  var _a;
  const orchId = (_a = process.env["ACTIONS_ORCHESTRATION_ID"]) === null || _a === void 0 ? void 0 : _a.trim();
  if (orchId) {
    const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
    const tag = `actions_orchestration_id/${sanitizedId}`;
    if (baseUserAgent === null || baseUserAgent === void 0 ? void 0 : baseUserAgent.includes(tag))
      return baseUserAgent;
    const ua = baseUserAgent ? `${baseUserAgent} ` : "";
    return `${ua}${tag}`;
  }
  return baseUserAgent;
}

// node_modules/@actions/github/lib/utils.js
var context = new Context();
var baseUrl = getApiBaseUrl();
var defaults = {
  baseUrl,
  request: {
    agent: getProxyAgent(baseUrl),
    fetch: getProxyFetch(baseUrl)
  }
};
var GitHub = Octokit.plugin(restEndpointMethods, paginateRest).defaults(defaults);
function getOctokitOptions(token, options) {
  const opts = Object.assign({}, options || {});
  const auth = getAuthString(token, opts);
  if (auth) {
    opts.auth = auth;
  }
  const userAgent = getUserAgentWithOrchestrationId(opts.userAgent);
  if (userAgent) {
    opts.userAgent = userAgent;
  }
  return opts;
}

// node_modules/@actions/github/lib/github.js
var context2 = new Context();
function getOctokit(token, options, ...additionalPlugins) {
  const GitHubWithPlugins = GitHub.plugin(...additionalPlugins);
  return new GitHubWithPlugins(getOctokitOptions(token, options));
}

// src/forge/github/client.ts
var GitHubError = class extends UserError {
  constructor(message, isRefusal2, status) {
    super(message);
    this.isRefusal = isRefusal2;
    this.status = status;
  }
  isRefusal;
  status;
};
function isRefusal(error2) {
  return error2 instanceof GitHubError && error2.isRefusal;
}
function connect({ apiUrl, url, owner, repo, token }, log) {
  const octokit = getOctokit(token, { ...resilienceOptions(log), baseUrl: apiUrl }, ...RESILIENCE_PLUGINS);
  octokit.hook.error("request", (error2, request) => {
    const { method, url: address } = octokit.request.endpoint.parse(request);
    const { pathname } = new URL(address);
    const status = isRetiredVersion(error2) ? void 0 : httpStatusOf(error2);
    const isRefused = status !== void 0 && status >= 400 && status < 500 && !isRateLimit(error2);
    const message = `${method} ${pathname} failed: ${messageOf(error2).slice(0, 500)}
${advice(error2, method, pathname)}`;
    throw new GitHubError(message, isRefused, status);
  });
  return { octokit, repo: { owner, repo }, url, known: { writeAccess: /* @__PURE__ */ new Map(), onceOpen: /* @__PURE__ */ new Set() } };
}
function advice(error2, method, path8) {
  const status = httpStatusOf(error2);
  if (isRateLimit(error2))
    return "GitHub's rate limit is used up. Run the workflow again later; it goes on where this run stopped.";
  if (status === 401) return "The token is not valid for this server. Check the `token` input.";
  if (isRetiredVersion(error2))
    return `GitHub has retired version ${API_VERSION} of its API. Use a newer kube-model-bot.`;
  if (status === 410) return "Issues are switched off. Switch them on under Settings > General > Features.";
  if (status === 403 && /not permitted to create/.test(messageOf(error2))) {
    return 'Switch on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, then run again.';
  }
  if (status === 403 || status === 404) {
    const permission = path8.includes("/git/") ? "contents" : path8.includes("/pulls") ? "pull-requests" : "issues";
    const needs = method === "GET" ? "cannot read this" : `lacks \`${permission}: write\``;
    return `The token probably ${needs}. The job's \`permissions\` must give contents, issues and pull-requests at write.`;
  }
  return "Nothing is lost: the next run goes on where this one stopped.";
}
function isRetiredVersion(error2) {
  return httpStatusOf(error2) === 410 && /version/i.test(messageOf(error2));
}

// src/forge/github/preflight.ts
async function preflight(repository, base, origin) {
  const features = "Switch them on under Settings > General > Features.";
  if (repository.archived) throw new UserError(`${repository.full_name} is archived, so nothing can be written to it.`);
  if (origin.config.issue && !repository.has_issues)
    throw new UserError(`Issues are switched off in ${repository.full_name}. ${features}`);
  if ("has_pull_requests" in repository && repository.has_pull_requests === false)
    throw new UserError(`Pull requests are switched off in ${repository.full_name}. ${features}`);
  const { tree, remote, model } = origin;
  if (model && await remote.commitOf(base) !== tree.head) await checkMovedBase(base, origin, model);
}
async function checkMovedBase(base, { tree, remote }, model) {
  const checkedOut = await tree.git(["branch", "--show-current"]) || tree.head;
  if (checkedOut !== base) {
    const advice4 = `Run the workflow on "${base}", set \`pullRequest.base\`, or use \`dry-run\`.`;
    throw new UserError(`The checkout is at "${checkedOut}", but pull requests go to "${base}". ${advice4}`);
  }
  const tip = await remote.download(base);
  const advice3 = "Start a new run: a re-run keeps its old commit.";
  const [here = "nothing", there = "nothing"] = [await model.pinAt(tree.head), await model.pinAt(tip)];
  if (here !== there)
    throw new UserError(`The checkout pins ${here}, but "${base}" has moved on to ${there}. ${advice3}`);
  const configAt = async (commit) => (await tree.committedContent(model.configFile, commit))?.toString();
  if (await configAt(tree.head) !== await configAt(tip))
    throw new UserError(`"${model.configFile}" has changed on "${base}" since the checkout. ${advice3}`);
}

// src/git/remote.ts
var { appendFileSync: appendFileSync2, existsSync: existsSync4, mkdirSync: mkdirSync3, readFileSync: readFileSync4, writeFileSync: writeFileSync2 } = require("node:fs");
import path4 from "node:path";
var SHA1_LENGTH = 40;
var WorkflowsRefused = class extends UserError {
};
var EXEMPT_BRANCHES = "Exempt the branches `kube-model-bot/**/*` from it";
var Remote = class {
  constructor(tree, address) {
    this.tree = tree;
    this.address = address;
  }
  tree;
  address;
  commitOf(branch) {
    return this.withCredentials(async (git) => (await this.lookUp(git, [branch])).get(branch));
  }
  tipOf(branch) {
    return this.withCredentials(async (git) => {
      if (!(await this.lookUp(git, [branch])).has(branch)) return void 0;
      const commit = await this.fetch(git, `refs/heads/${branch}`, "tree:0");
      return { commit, ...readSeal(await git(["cat-file", "commit", commit])) };
    });
  }
  /** Downloads the branch's tip, and resolves to it. */
  download(branch) {
    return this.downloadCommit(`refs/heads/${branch}`);
  }
  /** Adds a commit, and those of its files that the checkout lacks, to the checkout's objects. Takes an id or a ref. */
  downloadCommit(name) {
    return this.withObjects(async (git) => {
      const commit = await this.fetch(git, name, "blob:none");
      mkdirSync3(this.tree.privateFolder, { recursive: true });
      appendFileSync2(this.downloadedTips, `${commit}
`);
      const wanted = `${commit}
^${this.tree.head}^{tree}
`;
      await git(["pack-objects", "--quiet", "--revs", path4.join(this.tree.objects, "pack/pack")], { input: wanted });
      return commit;
    });
  }
  /** Fails, without changing anything, when the token may not push or the branch cannot be made. */
  async checkCanPush(branch) {
    const [inTheWay] = await this.withObjects(async (git) => {
      await git(["push", "--dry-run", "--force", "origin", `${this.tree.head}:refs/heads/${branch}`]);
      return (await this.lookUp(git, foldersAbove(branch))).keys();
    });
    if (inTheWay)
      throw new UserError(
        `Git cannot make the branch "${branch}" while there is one named "${inTheWay}". Rename or delete that.`
      );
  }
  /** Moves the branch only if it is still at `expected`. Without `expected`, the branch must not exist yet. */
  async push(branch, commit, expected = "") {
    const ref = `refs/heads/${branch}`;
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      try {
        await git(["push", `--force-with-lease=${ref}:${expected}`, "origin", `${commit}:${ref}`]);
      } catch (error2) {
        const tips = await this.lookUp(git, [branch]).catch(() => void 0);
        if (tips?.get(branch) !== commit) throw error2;
      }
    });
  }
  /** Deletes the branch only if it is still at `expected`. */
  delete(branch, expected) {
    const ref = `refs/heads/${branch}`;
    return this.withCredentials(async (git) => {
      await git(["push", `--force-with-lease=${ref}:${expected}`, "origin", `:${ref}`]).catch(async (error2) => {
        if ((await this.lookUp(git, [branch])).get(branch) === expected) throw error2;
      });
    });
  }
  /** Keeps the commit on the server while `work` runs, under a ref that is not a branch and so starts no workflow. */
  async whileUploaded(name, commit, work) {
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      await git(["push", "--force", "origin", `${commit}:refs/${name}`]);
    });
    return work().finally(() => this.withCredentials((git) => git(["push", "origin", `:refs/${name}`])));
  }
  /** Downloads commits that the server made. The checkout must already have their trees and their base. */
  adopt(commits) {
    return this.withCredentials(async (git) => {
      await git(["fetch", "--quiet", "--depth=1", "--no-tags", "--filter=tree:0", "origin", ...commits]);
      const input = `${commits.join("\n")}
`;
      await git(["pack-objects", "--quiet", path4.join(this.tree.objects, "pack/pack")], { input });
    });
  }
  /** Stands in for Git LFS's pre-push hook. The content goes up before the commit, so that no pointer dangles. */
  async uploadLfsContent(git, commit) {
    const storage = await lfsStorage(this.tree);
    if (!existsSync4(storage)) return;
    const changes = await git(["diff-tree", "-r", "--raw", this.tree.head, commit]);
    const blobs = [...changes.matchAll(/^:\d+ 100\d+ \w+ (\w+)/gm)].map(([, blob = ""]) => blob);
    const ids = [...new Set((await lfsPointers(git, blobs)).values())].filter((id) => existsSync4(lfsFile(storage, id)));
    if (ids.length === 0) return;
    const named = await orNothing(git(["config", "--blob", `${this.tree.head}:.lfsconfig`, "lfs.url"]));
    const settings = [`lfs.storage=${storage}`, `lfs.url=${named ?? this.lfsUrl}`, "lfs.locksverify=false"];
    const flags = settings.flatMap((setting) => ["-c", setting]);
    for (const batch of inBatches(ids)) await git([...flags, "lfs", "push", "--object-id", "origin", ...batch]);
  }
  /** The file that lists commits fetched without parents. Git's own `shallow` file would make the checkout shallow. */
  get downloadedTips() {
    return path4.join(this.tree.privateFolder, "shallow");
  }
  get lfsUrl() {
    return `${this.address.url}.git/info/lfs`;
  }
  /** Maps each of the branches that exists to its commit. */
  async lookUp(git, branches) {
    const listing = await git(["ls-remote", "--heads", "origin", ...branches.map((branch) => `refs/heads/${branch}`)]);
    return new Map(
      [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", branch = ""]) => [branch, commit])
    );
  }
  /** Fetches a commit without its history. Git fetches the objects that the filter left out when it needs them. */
  async fetch(git, name, filter) {
    await git(["fetch", "--quiet", "--depth=1", "--no-tags", `--filter=${filter}`, "origin", name]);
    return git(["rev-parse", "FETCH_HEAD"]);
  }
  /** Like `withCredentials`, but the empty repository can also read the checkout's objects, as a push needs. */
  withObjects(work) {
    return this.withCredentials((git, folder) => {
      writeFileSync2(path4.join(folder, "objects/info/alternates"), this.tree.objects);
      for (const list of [path4.join(this.tree.objects, "../shallow"), this.downloadedTips].filter(existsSync4))
        appendFileSync2(path4.join(folder, "shallow"), readFileSync4(list));
      return work(git);
    });
  }
  /**
   * Runs git with the token in an empty repository. That hides the token from the checkout's hooks and settings, which
   * a step can change, and avoids sending the header that actions/checkout left there.
   */
  withCredentials(work) {
    return inTemporaryFolder(async (folder) => {
      const { url, token } = this.address;
      const config = [
        ...authorization(url, token),
        ...authorization(this.lfsUrl, token),
        ...THROWAWAY_SETTINGS,
        ["remote.origin.url", url],
        // Lets git fetch what a filter, or a blobless checkout, has left out.
        ["remote.origin.promisor", "true"]
      ];
      const git = gitIn(folder, { config, env: { GIT_DIR: folder } });
      const objectFormat = this.tree.head.length === SHA1_LENGTH ? "sha1" : "sha256";
      await git(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
      const isLasting = (error2) => !isTransient(messageOf(error2));
      try {
        return await work((...command) => retrying(() => git(...command), isLasting), folder);
      } catch (error2) {
        throw withAdvice(messageOf(error2));
      }
    });
  }
};
function withAdvice(message) {
  if (!/refusing to allow.*workflow/.test(message)) return new UserError(`${message}
${advice2(message)}`);
  return new WorkflowsRefused(
    `${message}
Only a token with the right to change workflows can push this. Pass one as \`token\`.`
  );
}
function advice2(message) {
  if (/stale info/.test(message))
    return "The branch moved during this run, and was left alone. The next run looks at it again.";
  if (/error: 40[13]|denied|could not read Username/i.test(message))
    return "The token probably lacks `contents: write`. Add it to the job's `permissions`.";
  if (/remote rejected/.test(message) && !isTransient(message))
    return `A rule of the repository refuses the push. ${EXEMPT_BRANCHES}.`;
  return "Nothing is lost: the next run goes on where this one stopped.";
}

// src/forge/github/pushing.ts
async function pushSeries(client, origin, push) {
  const { tree, remote, config } = origin;
  const { branch, series, expected } = push;
  try {
    const isSigned = config.commit.sign && series.commits.length > 0;
    const tip = await (isSigned ? writeSignedCommits(client, origin, push) : writeCommits(tree, series));
    await remote.push(branch, tip, expected);
    return tip;
  } catch (error2) {
    const parent = error2 instanceof WorkflowsRefused && !series.parent && await baseWithNewWorkflows(origin, push);
    if (!parent) throw error2;
    return pushSeries(client, origin, { ...push, series: { ...series, parent } });
  }
}
async function baseWithNewWorkflows({ tree, remote }, { base, series }) {
  const tip = await remote.download(base);
  const changedOnBase = await listed(tree.git, ["diff-tree", "-r", "--name-only", tree.head, tip]);
  if (!changedOnBase.some((file2) => file2.startsWith(".github/workflows/"))) return void 0;
  const upgraded = series.commits.flatMap(({ changes }) => changes.map(({ path: path8 }) => path8));
  const holds = (outer, inner) => `${inner}/`.startsWith(`${outer}/`);
  const contested = changedOnBase.find((file2) => upgraded.some((other) => holds(file2, other) || holds(other, file2)));
  if (contested === void 0) return tip;
  throw new UserError(
    `GitHub refuses the push, as a workflow file changed on "${base}" during this run. So did "${contested}", which the upgrade changes too. Start a new run: a re-run keeps its old commit.`
  );
}
async function writeSignedCommits({ octokit, repo }, { tree, remote }, { branch, series }) {
  const signed = [];
  const sign = async ({ parent, ...commit }) => {
    const { data } = await octokit.rest.git.createCommit({ ...repo, ...commit, parents: [parent] });
    if (!data.verification.verified)
      throw new UserError(
        `GitHub did not sign the commit (${data.verification.reason}), so the branch was left as it was. It signs for the workflow's token and for an App's, but not for a personal one. Change \`token\`, or remove \`commit.sign\`.`
      );
    signed.push(data.sha);
    return data.sha;
  };
  const unsigned = await writeCommits(tree, series);
  const tip = await remote.whileUploaded(branch, unsigned, () => writeCommits(tree, series, sign));
  await remote.adopt(signed);
  return tip;
}

// src/forge/github/reader.ts
import { setTimeout as delay } from "node:timers/promises";

// src/forge/github/replies.ts
var MEMBERS = ["OWNER", "MEMBER", "COLLABORATOR"];
var CLOSED_AS = { not_planned: "declined", duplicate: "duplicate" };
function toIssue(reply) {
  const open2 = reply.state_reason === "reopened" ? "reopened" : "open";
  const closed = CLOSED_AS[reply.state_reason ?? ""] ?? "closed";
  return {
    ...numbered(reply),
    state: reply.state === "open" ? open2 : closed,
    wasClosedByBot: reply.state !== "open" && reply.closed_by?.type === "Bot",
    isLocked: reply.locked,
    createdAt: reply.created_at,
    isPull: Boolean(reply.pull_request)
  };
}
function toPull(reply) {
  const closed = reply.merged_at ? "merged" : "closed";
  return {
    ...numbered(reply),
    id: reply.node_id,
    branch: reply.head.ref,
    head: reply.head.sha,
    base: reply.base.ref,
    labels: reply.labels.map(({ name }) => name),
    state: reply.state === "open" ? "open" : closed,
    isDraft: reply.draft ?? false,
    isFromFork: reply.head.repo?.id !== reply.base.repo.id,
    // `mergeable` is null while GitHub looks for conflicts, and absent from lists.
    hasConflicts: "mergeable" in reply && reply.mergeable === false
  };
}
function toComment(reply) {
  return { id: reply.id, body: reply.body ?? "", url: reply.html_url, author: authorOf(reply) };
}
function numbered({ number, title, body, ...reply }) {
  return { number, reference: `#${number}`, title, body: body ?? "", author: authorOf(reply) };
}
function authorOf({ user, author_association }) {
  if (!user) return void 0;
  return { login: user.login, isBot: user.type === "Bot", isMember: MEMBERS.includes(author_association ?? "") };
}

// src/forge/github/reader.ts
var MERGE_CHECK_MS = 5e3;
var WRITERS = ["owner", "admin", "write"];
var GitHubReader = class {
  constructor(client) {
    this.client = client;
  }
  client;
  filesUrl(revision) {
    return `${this.client.url}/blob/${revision}`;
  }
  async openIssues() {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "open", per_page: 100 };
    known.openIssues ??= (await octokit.paginate(octokit.rest.issues.listForRepo, query)).map(toIssue);
    for (const { number, isPull } of known.openIssues) if (!isPull) known.onceOpen.add(number);
    return known.openIssues;
  }
  /** A run reads each page once, however many of its models ask. */
  async *closedIssues() {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "closed", sort: "created", direction: "desc", per_page: 100 };
    const start = () => octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)[Symbol.asyncIterator]();
    if (known.closed) await this.addNewlyClosed(known.closed.pages);
    known.closed ??= { pages: [], rest: start() };
    const { pages, rest } = known.closed;
    yield* pages;
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      const page = next.value.data.map(toIssue);
      pages.push(page);
      yield page;
    }
  }
  /** Adds the issues that were closed after the pages were read, which neither the open nor the closed list has. */
  async addNewlyClosed(pages) {
    const listed2 = new Set([...await this.openIssues(), ...pages.flat()].map(({ number }) => number));
    for (const number of this.client.known.onceOpen) {
      const issue2 = listed2.has(number) ? void 0 : await this.issue(number);
      if (issue2) pages[0]?.unshift(issue2);
    }
  }
  async recentlyClosed() {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "closed", sort: "updated", direction: "desc", per_page: 100 };
    known.recentlyClosed ??= (await octokit.rest.issues.listForRepo(query)).data.map(toIssue);
    return known.recentlyClosed;
  }
  async issue(issue_number) {
    const { octokit, repo } = this.client;
    const reply = await unlessGone(octokit.rest.issues.get({ ...repo, issue_number }));
    return reply?.data.number === issue_number ? toIssue(reply.data) : void 0;
  }
  async pull(pull_number) {
    const { octokit, repo } = this.client;
    return this.asPull((await octokit.rest.pulls.get({ ...repo, pull_number })).data);
  }
  /** After the base has moved, GitHub starts to look for conflicts only when it is asked. */
  async pullWithConflicts(pull_number) {
    const { octokit, repo } = this.client;
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number });
    return this.isCheckingMerge(data) ? delay(MERGE_CHECK_MS).then(() => this.pull(pull_number)) : this.asPull(data);
  }
  async pullsOn(branch) {
    const { octokit, repo } = this.client;
    const query = { ...repo, head: `${repo.owner}:${branch}`, state: "all", per_page: 100 };
    return (await octokit.paginate(octokit.rest.pulls.list, query)).map((reply) => this.asPull(reply)).filter((pull) => pull.branch === branch && !pull.isFromFork).sort((a, b) => b.number - a.number);
  }
  async comments(issue_number) {
    const { octokit, repo } = this.client;
    const query = { ...repo, issue_number, per_page: 100 };
    return (await octokit.paginate(octokit.rest.issues.listComments, query)).map(toComment);
  }
  async hasWriteAccess(username) {
    const { octokit, repo, known } = this.client;
    if (!known.writeAccess.has(username)) {
      const reply = await unlessGone(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
      known.writeAccess.set(username, WRITERS.includes(reply?.data.permission ?? ""));
    }
    return known.writeAccess.get(username) === true;
  }
  async findMergeBase({ base, head }) {
    const { octokit, repo } = this.client;
    const query = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
    return (await octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
  }
  asPull(reply) {
    return toPull(reply);
  }
  isCheckingMerge(reply) {
    return "mergeable" in reply && reply.mergeable === null;
  }
};
async function unlessGone(request) {
  try {
    return await request;
  } catch (error2) {
    if (error2 instanceof GitHubError && (error2.status === 404 || error2.status === 410)) return void 0;
    throw error2;
  }
}

// src/forge/github/rulesets.ts
var OBSTACLES = {
  creation: "forbids creating it",
  update: "forbids updating it",
  non_fast_forward: "forbids the forced push that refreshes it",
  pull_request: "takes changes to it only by pull request",
  required_status_checks: "wants checks to pass before each push to it",
  required_deployments: "wants a deployment before each push to it",
  required_signatures: "wants signed commits, which `commit.sign` gives"
};
async function rulesetWarning({ octokit, repo }, branch, { commit }) {
  const query = { ...repo, branch, per_page: 100, request: { retries: 0 } };
  const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, query).catch(() => []);
  const obstacles = rules.filter(({ type }) => !(type === "required_signatures" && commit.sign)).flatMap(({ type }) => OBSTACLES[type] ?? []);
  if (obstacles.length === 0) return void 0;
  return `GitHub may refuse the push to ${branch}, as a ruleset ${[...new Set(obstacles)].join(", and ")}. ${EXEMPT_BRANCHES}, unless the token may bypass it.`;
}

// src/forge/github/forge.ts
var ONCE = { request: { retries: 0 } };
var ISSUE_STATES = {
  reopened: { state: "open" },
  closed: { state: "closed", state_reason: "completed" },
  declined: { state: "closed", state_reason: "not_planned" }
};
var GitHubForge = class extends GitHubReader {
  constructor(client, origin, log) {
    super(client);
    this.origin = origin;
    this.log = log;
  }
  origin;
  log;
  checks;
  tipOf(branch) {
    return this.origin.remote.tipOf(branch);
  }
  fetchBranch(branch) {
    return this.origin.remote.download(branch);
  }
  async mergeBase(pull) {
    return this.origin.remote.downloadCommit(await this.findMergeBase(pull));
  }
  async compareUrl(branch, { title, body }) {
    const query = new URLSearchParams({ quick_pull: "1", title, body });
    return `${this.client.url}/compare/${await this.base()}...${branch}?${query}`;
  }
  async base() {
    return this.origin.config.pullRequest.base ?? (await this.repository()).default_branch;
  }
  async checkCanPropose(branch) {
    await this.checked();
    await this.origin.remote.checkCanPush(branch);
    const warning2 = await rulesetWarning(this.client, branch, this.origin.config);
    if (warning2) this.log.warn(warning2);
  }
  async createIssue(post, labels) {
    const { rest, repo } = await this.checked();
    try {
      const { data } = await rest.issues.create({ ...repo, ...post, labels, ...ONCE });
      this.log.info(`Opened the issue ${data.html_url}`);
      return toIssue(data);
    } catch (error2) {
      if (!isRefusal(error2) || labels.length === 0 || !/label/i.test(error2.message)) throw error2;
      this.log.warn(`Going on without the labels. ${error2.message}`);
      return this.createIssue(post, []);
    }
  }
  async updateIssue({ number }, { title, body, state }) {
    if (body.length > BODY_LIMIT)
      throw new UserError(`Issue #${number} is too long to take the bot's lines. Move some of its text to a comment.`);
    const { rest, repo } = await this.checked();
    await rest.issues.update({ ...repo, issue_number: number, title, body, ...state && ISSUE_STATES[state] });
  }
  async createComment(number, body, { isReply } = {}) {
    const { rest, repo } = isReply ? this.api : await this.checked();
    const reply = await this.commenting(rest.issues.createComment({ ...repo, issue_number: number, body, ...ONCE }));
    return reply?.data.html_url;
  }
  async updateComment(id, body, { isReply } = {}) {
    const { rest, repo } = isReply ? this.api : await this.checked();
    await this.commenting(rest.issues.updateComment({ ...repo, comment_id: id, body }));
  }
  async push(branch, series, expected) {
    const { base } = await this.checked();
    const tip = await pushSeries(this.client, this.origin, { branch, base, series, expected });
    this.log.info(`Pushed ${branch}.`);
    return tip;
  }
  async deleteBranch(branch, expected) {
    await this.checked();
    await this.origin.remote.delete(branch, expected);
  }
  async createPull(post, branch, isDraft) {
    const { rest, repo, base } = await this.checked();
    try {
      const { data } = await rest.pulls.create({ ...repo, ...post, head: branch, base, draft: isDraft, ...ONCE });
      this.log.info(`Opened the pull request ${data.html_url}`);
      return this.asPull(data);
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      if (isDraft && error2.status === 422 && /draft/i.test(error2.message)) return this.createPull(post, branch, false);
      throw new PullRefused(`${error2.message}
The branch is pushed: ${this.client.url}/compare/${base}...${branch}`);
    }
  }
  async updatePull({ number }, update) {
    const { rest, repo } = await this.checked();
    await rest.pulls.update({ ...repo, pull_number: number, ...update });
  }
  async setDraft({ number, id }, isDraft) {
    await this.checked();
    const mutation = isDraft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    try {
      await this.client.octokit.graphql(query, { id });
    } catch (error2) {
      if (error2 instanceof GitHubError && !error2.isRefusal) throw error2;
      const state = isDraft ? "a draft" : "ready for review";
      this.log.warn(`Mark #${number} as ${state} yourself; GitHub refused. ${messageOf(error2)}`);
    }
  }
  async addLabels({ number }, labels) {
    const { rest, repo } = await this.checked();
    const isLasting = (error2) => !/Could not resolve to a node/.test(messageOf(error2));
    try {
      const { data } = await retrying(
        () => rest.issues.addLabels({ ...repo, issue_number: number, labels }),
        isLasting
      );
      const missing = labels.filter((label) => !data.some(({ name }) => name.toLowerCase() === label.toLowerCase()));
      if (missing.length > 0) this.log.warn(`Going on without the labels that do not exist: ${missing.join(", ")}.`);
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      this.log.warn(`Going on without the labels. ${error2.message}`);
    }
  }
  async acknowledge(comment_id) {
    const { rest, repo } = this.api;
    await this.ifAllowed(
      "the reaction",
      rest.reactions.createForIssueComment({ ...repo, comment_id, content: "eyes" })
    );
  }
  async setStatus(sha, { name, hasPassed, description, url }) {
    const { rest, repo } = await this.checked();
    const status = { context: name, state: hasPassed ? "success" : "failure", description, target_url: url };
    await this.ifAllowed(
      "the commit status, which takes `statuses: write`",
      rest.repos.createCommitStatus({ ...repo, sha, ...status })
    );
  }
  async ifAllowed(what, request) {
    await request.catch((error2) => {
      if (!isRefusal(error2)) throw error2;
      this.log.info(`Going on without ${what}.`);
    });
  }
  async commenting(request) {
    try {
      return await request;
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      if (!/is locked/.test(error2.message)) throw error2.status === 403 ? new WriteRefused(error2.message) : error2;
      this.log.warn("Going on without the comment, as the conversation is locked. Unlock it to let the bot comment.");
      return void 0;
    }
  }
  /** Runs the preflight before the first write, so that a run with nothing to write makes no request for it. */
  async checked() {
    const { origin, client } = this;
    const [repository, base] = [await this.repository(), await this.base()];
    this.checks ??= preflight(repository, base, origin);
    await this.checks;
    client.known.openIssues = void 0;
    return { ...this.api, base };
  }
  get api() {
    return { rest: this.client.octokit.rest, repo: this.client.repo };
  }
  async repository() {
    const { octokit, repo, known } = this.client;
    known.repository ??= (await octokit.rest.repos.get(repo)).data;
    return known.repository;
  }
};

// src/forge/github/gitea.ts
var DRAFT_PREFIX = /^(WIP:|\[WIP\]) */i;
var GiteaForge = class extends GitHubForge {
  filesUrl(revision) {
    return /^[\da-f]{40,}$/.test(revision) ? `${this.client.url}/src/commit/${revision}` : super.filesUrl(revision);
  }
  /** Gitea tells only a repository's administrators what others may do. */
  async hasWriteAccess(login) {
    try {
      return await super.hasWriteAccess(login);
    } catch (error2) {
      if (!isRefusal(error2) || error2.status !== 403) throw error2;
      this.log.warn(
        `Treating ${login} as an outsider, since only an administrator's token may ask Gitea about others.`
      );
      this.client.known.writeAccess.set(login, false);
      return false;
    }
  }
  async checkCanPropose(branch) {
    if (this.origin.config.commit.sign)
      throw new UserError("Gitea cannot sign the bot's commits. Remove `commit.sign`.");
    await super.checkCanPropose(branch);
  }
  /** Gitea takes a new issue's labels only as ids, so the labels are added by name afterwards. */
  async createIssue(post, labels) {
    const issue2 = await super.createIssue(post, []);
    if (labels.length > 0) await this.addLabels(issue2, labels);
    return issue2;
  }
  createPull(post, branch, isDraft) {
    return super.createPull({ ...post, title: titled(post, isDraft) }, branch, isDraft);
  }
  async updatePull(pull, update) {
    const { isDraft } = await this.pull(pull.number);
    await super.updatePull(pull, { ...update, title: titled(update, isDraft) });
  }
  async setDraft(pull, isDraft) {
    await super.updatePull(pull, { title: titled(pull, isDraft), body: pull.body });
  }
  async findMergeBase({ number }) {
    const { octokit, repo } = this.client;
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    return data.merge_base;
  }
  asPull(reply) {
    const pull = super.asPull(reply);
    return {
      ...pull,
      title: pull.title.replace(DRAFT_PREFIX, ""),
      // Once the branch is deleted, only `head.label` still holds its name.
      branch: reply.head.label,
      // Gitea calls every draft unmergeable, with or without a conflict.
      hasConflicts: pull.hasConflicts && !pull.isDraft
    };
  }
  /** Gitea reports a conflict while it is still looking for one. */
  isCheckingMerge(reply) {
    return this.asPull(reply).hasConflicts;
  }
};
function titled({ title }, isDraft) {
  return isDraft ? `WIP: ${title}` : title;
}

// src/forge/github/choose.ts
function openForge(client, origin, log) {
  const isGitea = /\/api\/v1\/?$/.test(client.octokit.request.endpoint.DEFAULTS.baseUrl);
  return new (isGitea ? GiteaForge : GitHubForge)(client, origin, log);
}
function openReviewForge(client, checkout, log) {
  return openForge(client, { ...checkout, config: { issue: false, pullRequest: {}, commit: {} } }, log);
}

// src/stages/review/base.ts
async function openReview(forge, tree, configFile, event) {
  const pull = await forge.pull(event.number);
  const base = await forge.fetchBranch(pull.base);
  const settings = await readAt(tree, base, ({ read }) => read(configFile));
  const models = settings ? parseModels(settings.toString(), configFile) : [];
  return { pull, base, isOutdated: event.head !== void 0 && event.head !== pull.head, models };
}

// src/report/review.ts
var NO_LONGER_MOVES = "This pull request no longer moves the pinned version, so there is nothing to review.";
var NOT_REGENERATED = "What changes in the API is not known, since the repository's steps write the schema and this pull request leaves it as it was.";
var BUDGET = { limit: BODY_LIMIT - 500, seeAlso: "The full report is in the summary of the review's workflow run." };
function renderReview(facts) {
  const { investigation, to } = facts;
  const report = investigation ? investigationBlocks(investigation, { preview: isPrerelease(to) }) : [];
  const folded = investigation ? ["<details>\n<summary>The full report</summary>", ...report, "</details>"] : [];
  return fit([...summaryBlocks(facts), ...folded], BUDGET);
}
function reviewSummary(facts) {
  return fit(summaryBlocks(facts), { ...BUDGET, seeAlso: "All are in report.json." });
}
function summaryBlocks({ upstream, from, to, head, investigation, affected, lagging, filesUrl }) {
  return [
    `As of ${head.slice(0, 7)}, this pull request moves ${plain(upstream)} from v${from} to **v${to}**.`,
    investigation ? headline(investigation) : NOT_REGENERATED,
    ...affected ? affectedBlocks(affected, filesUrl) : [],
    { head: "## Pins that lag\n", rows: lagging.map((pin) => `- ${findingText(pin, filesUrl)}`), rank: 110 }
  ];
}

// src/stages/review/pins.ts
async function pinMoveOf(run, { pull, base }) {
  const { tree, config, upstream, forge } = run;
  const pinAt = (commit, followed2) => committedPin(tree, config.pins, commit, followed2);
  const [before, after] = [await pinAt(base), await pinAt(tree.head)];
  if (!before || !after || before === after) return void 0;
  if (after === await pinAt(await forge.mergeBase(pull))) return void 0;
  const releases = await upstream.releases(isNewer(before, after) ? after : before);
  const followed = { name: upstream.name, releases };
  const [from = before, to = after] = [await pinAt(base, followed), await pinAt(tree.head, followed)];
  return {
    from: from === minorOf(from) ? stableReleasesOf(from, releases)[0]?.version ?? `${from}.0` : from,
    to: await upstream.resolve(to),
    lagging: await laggingIn(run, followed)
  };
}
async function laggingIn({ tree, config }, followed) {
  const [first, ...others] = config.pins;
  const files = await pinFilesOf(tree);
  return others.flatMap((pin) => {
    try {
      return laggingPins(first ? [first, pin] : [], files, followed).map(({ file: file2, line, version }) => ({
        text: `Still stands for v${version}`,
        file: file2,
        line
      }));
    } catch (error2) {
      if (error2 instanceof UserError) return { text: error2.message };
      throw error2;
    }
  });
}

// src/stages/review/review.ts
async function review(run, underReview) {
  const { number } = underReview.pull;
  const unchanged = (why) => ({
    result: "unchanged",
    explanation: `Pull request ${number} ${why}.`,
    pull: number
  });
  const reason = reasonToPassOver(underReview);
  if (reason) return unchanged(reason);
  const move = await pinMoveOf(run, underReview);
  if (!move) {
    if (await findComment(run, number, "review")) await comment(run, number, NO_LONGER_MOVES);
    return unchanged("does not move the first pin");
  }
  const facts = await gather(run, underReview, move);
  const { investigation, affected } = facts;
  if (investigation) run.reports.writeInvestigation({ ...investigation, affected });
  const hasCommented = await comment(run, number, renderReview(facts));
  const where = hasCommented ? "" : " The bot may not comment there, so the review is only in the job's summary.";
  return {
    result: "reviewed",
    explanation: `Reviewed pull request ${number}, from v${move.from} to v${move.to}.${where}`,
    pinned: move.from,
    version: move.to,
    pull: number,
    breaking: investigation && breaksAnything(investigation),
    affectedFiles: affected && affectedFiles(affected).length,
    review: reviewSummary(facts),
    investigation
  };
}
function reasonToPassOver({ pull, isOutdated, models }) {
  if (pull.state !== "open") return `is ${pull.state}`;
  if (isOutdated) return "has a newer push, which gets its own run";
  const isOwn = !pull.isFromFork && models.some(({ id }) => isBranchOf(id, pull.branch));
  return isOwn ? "is the bot's own" : void 0;
}
async function gather(run, { pull, base }, move) {
  const { tree, upstream, schema, forge } = run;
  const investigation = await investigateUpgrade({ ...run, editor: void 0 }, move.from, move.to) ?? await schema.compareSince?.(base, move.from, move.to);
  const affected = await searchAffected(run, investigation, []);
  const filesUrl = forge.filesUrl(tree.head);
  return { ...move, upstream: upstream.name, head: pull.head, investigation, affected, filesUrl };
}
async function comment(run, number, text3) {
  const withoutLinkedCommit = (body) => body.replace(/\/[\da-f]{40,64}\//g, "/");
  const existing = await findComment(run, number, "review");
  if (existing && withoutLinkedCommit(existing.body).endsWith(withoutLinkedCommit(text3))) return true;
  try {
    return await keepComment(run, number, "review", text3) !== void 0;
  } catch (error2) {
    if (error2 instanceof WriteRefused) return false;
    throw error2;
  }
}

// src/action/stages.ts
var { existsSync: existsSync5 } = require("node:fs");

// src/stages/handover/receive.ts
import { createHash } from "node:crypto";
var { cpSync, createReadStream, lstatSync, readFileSync: readFileSync5, realpathSync } = require("node:fs");
import path6 from "node:path";
import { pipeline } from "node:stream/promises";

// src/stages/handover/result-schema.ts
import { posix } from "node:path";

// src/model/affected.ts
var text = string().transform((value) => value.slice(0, 4096).toWellFormed());
var amount = int().nonnegative();
var changeFacts = object({
  type: _enum(CHANGE_TYPES),
  severity: _enum(SEVERITIES),
  apiVersion: text.optional(),
  name: text,
  field: text.optional(),
  rule: text.optional(),
  before: text.optional(),
  after: text.optional(),
  onItems: literal(true).optional(),
  required: literal(true).optional(),
  prunes: literal(true).optional(),
  added: array(text).optional(),
  removed: array(text).optional(),
  replacement: text.optional(),
  removedIn: text.optional()
});
var use = strictObject({
  change: changeFacts,
  /** How the files use the change: through an object, an apiVersion's name, a Go import or a Go type's name. */
  through: _enum(["object", "apiVersion", "goPackage", "goType"]),
  /** The import path, if `through` is goPackage or goType. */
  goPackage: text.optional(),
  places: array(strictObject({ file: text, line: amount }))
});
var affectedSchema = strictObject({
  /** Worst first. */
  uses: array(use),
  /** How many files were searched, and how many objects of upstream's kinds they hold. */
  files: amount,
  objects: amount,
  /** How many files are vendored, generated, excluded or upstream's schemas. */
  leftOut: amount,
  skipped: array(strictObject({ file: text, reason: text })),
  /** Whether both releases came with the Go source that shows deleted packages. */
  hasGoSource: boolean()
});

// src/stages/handover/result-schema.ts
var MOST_FILES = 1e5;
var MOST_FINDINGS = 1e4;
var GIT_FOLDER = /^(\.git[. ]*|git~1)(:.*)?$/i;
function isPlainPath(file2) {
  const isPlainName = (name) => !/^\.{0,2}$/.test(name) && !GIT_FOLDER.test(name.replace(new RegExp("\\p{Cf}", "gu"), ""));
  return file2.isWellFormed() && !new RegExp("\\p{Cc}", "u").test(file2) && file2.split(/[/\\]/).every(isPlainName);
}
var path5 = string().max(4096).refine(isPlainPath, "must be a plain path inside the repository");
var text2 = (length) => string().transform((value) => value.slice(0, length).toWellFormed());
var objectId = string().regex(/^[\da-f]{40}([\da-f]{24})?$/);
var amount2 = int().nonnegative();
var file = strictObject({
  path: path5,
  mode: _enum(["000000", "100644", "100755", "120000", "160000"]),
  blob: objectId,
  previousBlob: objectId,
  lfs: string().regex(/^[\da-f]{64}$/).optional(),
  linesAdded: amount2,
  linesDeleted: amount2,
  part: _enum(["pin", "generated", "edits"]),
  module: text2(300)
});
var step = strictObject({
  phase: _enum(["generate", "format", "verify"]),
  name: text2(300),
  status: _enum(["passed", "failed", "skipped", "idle"]),
  failure: strictObject({ cause: text2(300), files: array(path5).max(100) }).optional()
});
var place = string().transform((name) => posix.normalize(name)).pipe(path5).optional().catch(void 0);
var findings = array(strictObject({ text: text2(2e3), file: place, line: amount2.optional() })).max(MOST_FINDINGS);
var names = array(text2(1e3)).max(MOST_FILES);
var changedField = strictObject({
  className: text2(1e3),
  name: text2(300),
  oldType: text2(1e3).optional(),
  newType: text2(1e3).optional()
});
var removals = strictObject({
  removedClasses: names,
  removedMethods: names,
  changedFields: array(changedField).max(MOST_FILES)
});
var regeneration = strictObject({
  files: array(file).max(MOST_FILES),
  steps: array(step).max(1e3),
  failed: boolean(),
  editor: strictObject({ changed: boolean(), followUps: findings }).optional(),
  removals: removals.optional(),
  affected: affectedSchema.optional(),
  deletedSchemas: array(path5).max(MOST_FILES).optional(),
  own: string().regex(/^\d{1,20}(\.\d{1,20}){0,3}$/).optional(),
  suggestions: text2(1e6).optional(),
  notes: findings,
  followUps: findings,
  olderGaps: findings
}).refine(({ files }) => new Set(files.map((change) => change.path)).size === files.length, "names a file twice").refine(
  ({ steps, failed }) => steps.filter(({ status, failure: failure2 }) => status === "failed" || failure2).length === Number(failed),
  "contradicts itself about a failed step"
);
var resultSchema = strictObject({
  format: literal(FORMAT, "is from another release of the bot"),
  basis: string().max(64),
  /** The head of the pull request when the upgrade was planned. */
  head: objectId.optional(),
  regeneration
});

// src/stages/handover/receive.ts
var MEBIBYTE = 2 ** 20;
var LIMITS = { json: 64 * MEBIBYTE, file: 100 * MEBIBYTE, pack: 2048 * MEBIBYTE, lfs: 5120 * MEBIBYTE };
async function receiveResult(run, handover) {
  const home = resultFolder(realpathSync(handover), run.config.id);
  if (!exists2(path6.join(home, RESULT.json))) return void 0;
  try {
    const parsed = resultSchema.safeParse(parseJson(readFileSync5(plainFile(home, RESULT.json, LIMITS.json), "utf8")));
    const [problem] = parsed.error?.issues ?? [];
    if (!parsed.data) throw new UserError(`${problem?.path.join(".")}: ${problem?.message.slice(0, 300)}`);
    const { files } = parsed.data.regeneration;
    refuseWorkflowFiles(
      run.config,
      files.map((file2) => file2.path)
    );
    await addPack(run.tree, plainFile(home, RESULT.pack, LIMITS.pack));
    await checkContents(run.tree, files);
    for (const { lfs } of files) if (lfs) await receiveLfsContent(run.tree, home, lfs);
    return parsed.data;
  } catch (error2) {
    throw new UserError(`The regenerate job's result was refused, and nothing was written. ${messageOf(error2)}`);
  }
}
async function regenerationFor({ tree, forge }, upgrade, result) {
  const again = `Nothing was pushed${upgrade.command ? "" : ", and the next run tries again"}.`;
  if (!result)
    throw new UserError(`The regenerate job handed over no result for v${upgrade.to}. See its log. ${again}`);
  if (result.basis !== basisOf(upgrade))
    throw new UserError(
      `The result is not for the upgrade that is due now, from v${upgrade.from} to v${upgrade.to}. ${again}`
    );
  const hasPullMoved = (result.head ?? "") !== (upgrade.pull?.head ?? "");
  if (hasPullMoved && (await forge.tipOf(await forge.base()))?.commit !== tree.head)
    throw new UserError(`The base and the pull request have both moved on since the result was made. ${again}`);
  const entries = await listed(tree.git, ["ls-tree", "-r", tipBuiltOn(upgrade) ?? tree.head]);
  const base = new Map(entries.map((entry) => [entry.slice(entry.indexOf("	") + 1), entry.split(/[ \t]/, 3)]));
  const folders = new Set([...base.keys()].flatMap(foldersAbove));
  const deleted = new Set(result.regeneration.files.filter(({ mode }) => mode === "000000").map((file2) => file2.path));
  const survives = (file2) => base.has(file2) && !deleted.has(file2);
  for (const { path: file2, mode, previousBlob } of result.regeneration.files) {
    const [previousMode, , blob = "0".repeat(previousBlob.length)] = base.get(file2) ?? [];
    const displaces = foldersAbove(file2).some(survives) || folders.has(file2) && [...base.keys()].some((inner) => inner.startsWith(`${file2}/`) && survives(inner));
    if (blob !== previousBlob || displaces || mode === "160000" && previousMode !== mode)
      throw new UserError(`The result was made from another "${file2}" than this checkout has. ${again}`);
  }
  return result.regeneration;
}
function exists2(file2) {
  return lstatSync(file2, { throwIfNoEntry: false }) !== void 0;
}
function plainFile(home, name, limit) {
  const file2 = path6.join(home, name);
  const status = lstatSync(file2);
  if (!status.isFile() || realpathSync(file2) !== file2) throw new UserError(`${name} is not a plain file.`);
  if (status.size > limit) throw new UserError(`${name} is larger than ${limit / MEBIBYTE} MiB.`);
  return file2;
}
async function checkContents({ git }, files) {
  const written = files.filter(({ mode }) => hasContent(mode));
  const answers = (await git(["cat-file", "--batch-check"], { input: written.map(({ blob }) => `${blob}
`).join("") })).split("\n");
  for (const [index, { path: file2, mode, blob }] of written.entries()) {
    const [, type, size] = answers[index]?.split(" ") ?? [];
    if (type !== "blob") throw new UserError(`The content of "${file2}" is missing.`);
    if (Number(size) > LIMITS.file) throw new UserError(`"${file2}" is larger than ${LIMITS.file / MEBIBYTE} MiB.`);
    if (mode === "120000" && !staysInside(file2, await git(["cat-file", "blob", blob])))
      throw new UserError(`The link "${file2}" leads out of the repository.`);
  }
}
function staysInside(link, target) {
  const below = target.replace(/^(\.\.?(\/|$))+/, "").replace(/\/$/, "");
  const resolved = path6.posix.join(path6.posix.dirname(link), target).replace(/\/$/, "");
  return (below === "" || isPlainPath(below)) && !target.startsWith("/") && (resolved === "." || isPlainPath(resolved));
}
async function receiveLfsContent(tree, home, id) {
  if (!exists2(path6.join(home, RESULT.lfs, id))) return;
  const file2 = plainFile(home, path6.join(RESULT.lfs, id), LIMITS.lfs);
  const hash = createHash("sha256");
  await pipeline(createReadStream(file2), hash);
  if (hash.read().toString("hex") !== id)
    throw new UserError(`The content of the LFS object ${id} does not match its id.`);
  cpSync(file2, lfsFile(await lfsStorage(tree), id));
}

// src/action/stages.ts
async function allStages(run, request) {
  return (await answering(run, request, (command) => runStages(run, request, command))).outcome;
}
async function planJob(run, request, handover) {
  const finished = await answering(run, request, async (command) => {
    const { outcome, upgrade } = await plan(run, request, command);
    await handOverPlan(run, handover, upgrade);
    if (!upgrade) return { outcome };
    return { outcome: { ...outcome, result: "planned", explanation: `Handed v${upgrade.to} over to be regenerated.` } };
  });
  return finished.outcome;
}
async function regenerateJob(workspace, handover) {
  if (!existsSync5(handover))
    throw new UserError(`There is no handover at "${handover}". Download what the plan job left there.`);
  const upgrade = await takeOverPlan(workspace, handover);
  if (!upgrade) return { result: "unchanged", explanation: "The plan has nothing to regenerate." };
  const regeneration2 = await regenerate(
    workspace,
    upgrade,
    await investigateUpgrade(workspace, upgrade.from, upgrade.to)
  );
  await handOverResult(workspace, handover, upgrade, regeneration2);
  const explanation = `Handed over ${regeneration2.failed ? "the result of a failed step" : "the result"} for v${upgrade.to}.`;
  return { result: "regenerated", explanation, version: upgrade.to, pinned: upgrade.from, branch: upgrade.branch };
}
async function publishJob(run, request, handover) {
  const comment2 = request.comment && { ...request.comment, isAcknowledged: true };
  const finished = await answering(run, { ...request, comment: comment2 }, async (command) => {
    const result = existsSync5(handover) ? await receiveResult(run, handover) : void 0;
    return runStages(run, request, command, (upgrade) => regenerationFor(run, upgrade, result));
  });
  return finished.outcome;
}

// src/action/jobs.ts
var POSTING_STAGES = { all: allStages, plan: planJob, publish: publishJob };
async function openJob(settings, log) {
  const { stage, root, configFile, model, handover, address, request } = settings;
  if (stage === "review") return reviewJob(settings, log);
  const models = chooseModels(loadModels(root, configFile, root), { model, version: request.version });
  const tree = await openCheckout(root);
  if (stage === "regenerate") return { tree, models, run: (workspace) => regenerateJob(workspace, handover) };
  const [client, remote] = [connect(address, log), new Remote(tree, address)];
  const run = (workspace, reports) => {
    const { config } = workspace;
    const model2 = { configFile, pinAt: (commit) => committedPin(tree, config.pins, commit) };
    const forge = openForge(client, { tree, remote, config, model: model2 }, log);
    return POSTING_STAGES[stage](asRun(workspace, forge, reports, settings), request, handover);
  };
  return { tree, models, run };
}
async function reviewJob(settings, log) {
  const { root, configFile, model, address } = settings;
  const event = readPullEvent();
  const tree = await openCheckout(root);
  const forge = openReviewForge(connect(address, log), { tree, remote: new Remote(tree, address) }, log);
  const underReview = await openReview(forge, tree, configFile, event);
  return {
    tree,
    models: underReview.models.length > 0 ? chooseModels(underReview.models, { model }) : [],
    run: (workspace, reports) => review(asRun(workspace, forge, reports, settings), underReview)
  };
}
function openCheckout(root) {
  return WorkingTree.open(root, { config: [["safe.directory", root]] });
}
function asRun(workspace, github, reports, settings) {
  const { isDryRun, program, runUrl } = settings;
  const forge = isDryRun ? dryRunForge(workspace.log, github) : github;
  return { ...workspace, forge, reports, now: /* @__PURE__ */ new Date(), program, runUrl, takesCommands: true };
}

// src/action/outputs.ts
var SUMMARY_LIMIT = 33e4;
var SEE_ALSO = "All of it is in the folder that the `report-dir` output names.";
function summarise(outcome, context3) {
  const { result, explanation, version, pinned, branch, issue: issue2, pull, nextIssue, breaking, investigation } = outcome;
  const values = {
    result,
    version: version ?? pinned,
    "previous-version": pinned,
    branch,
    "issue-number": issue2,
    "pull-request-number": pull,
    "next-issue-number": nextIssue,
    breaking: String(breaking ?? false),
    affected: outcome.affectedFiles?.toString(),
    "report-dir": context3?.reportFolder
  };
  const { model, among = 1, url, isDryRun } = context3 ?? {};
  const link = (name, kind, number) => number ? `[${name} #${number}](${url}/${kind}/${number})` : "";
  const links = [
    link("Issue", "issues", issue2),
    link("Pull request", "pull", pull),
    link("Next issue", "issues", nextIssue)
  ];
  const blocks = [
    `# kube-model-bot${among > 1 ? `, ${prose(model ?? "")}` : ""}: ${result}`,
    isDryRun && "This was a dry run: nothing was written. The log shows what would have been.",
    prose(explanation),
    [...links, outcome.compareUrl && `[Open the pull request](${outcome.compareUrl})`].filter(Boolean).join(" \xB7 "),
    outcome.review,
    investigation && investigationText(investigation, { limit: SUMMARY_LIMIT / among, seeAlso: SEE_ALSO })
  ];
  return {
    model,
    outputs: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value || "")])),
    hadWork: ["failed", "planned", "regenerated", "reviewed"].includes(result) || investigation !== void 0,
    summary: blocks.filter(Boolean).join("\n\n")
  };
}
function setOutputs(results) {
  const main2 = results.find(({ hadWork }) => hadWork) ?? results.find(({ outputs }) => outputs.result !== "up-to-date") ?? results[0];
  for (const [name, value] of Object.entries(main2?.outputs ?? {})) setOutput(name, value);
  const planned = results.filter(({ outputs }) => outputs.result === "planned");
  setOutput("models", JSON.stringify(planned.map(({ model }) => model)));
  setOutput(
    "results",
    JSON.stringify(results.flatMap(({ model, outputs }) => model ? { model, ...outputs } : []))
  );
}
async function writeJobSummary(parts) {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(parts.join("\n\n"), true).write();
}

// src/action/runner-log.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var HARMLESS = /^\w[ -Z\\-~]*$/;
var RunnerLog = class {
  /** Markdown for the job's summary, in which GitHub masks secrets as it does in the log. */
  failures = [];
  resumeToken = randomUUID3();
  isPaused = false;
  secrets = [];
  hide(secrets) {
    this.secrets = secrets;
    for (const secret of secrets) this.command(() => setSecret(secret));
  }
  info(text3) {
    if (!this.isPaused && !HARMLESS.test(text3)) {
      info(`::stop-commands::${this.resumeToken}`);
      this.isPaused = true;
    }
    info(redact(text3, this.secrets));
  }
  backlog() {
    return backlogOf(process.stdout);
  }
  warn(text3) {
    this.command(() => warning(redact(text3, this.secrets)));
  }
  showFailure(step2, tail) {
    this.failures.push(`## The end of the log of ${code(step2)}

${codeBlock(tail || "(no output)")}`);
  }
  fail(text3) {
    this.command(() => setFailed(redact(text3, this.secrets)));
  }
  async group(title, work) {
    this.command(() => startGroup(redact(title, this.secrets)));
    try {
      return await work();
    } finally {
      this.command(endGroup);
    }
  }
  command(issue2) {
    if (this.isPaused) info(`::${this.resumeToken}::`);
    this.isPaused = false;
    issue2();
  }
};

// src/action/main.ts
async function main() {
  const log = new RunnerLog();
  const results = await runModels(log).catch((error2) => {
    log.fail(describeError(error2));
    return [summarise(failure(error2))];
  });
  log.command(() => setOutputs(results));
  await writeJobSummary([...log.failures, ...results.map(({ summary: summary2 }) => summary2)]);
}
async function runModels(log) {
  const settings = readSettings();
  const { address, configFile, isDryRun } = settings;
  const secrets = secretsOf([address.token, settings.upstreamToken]);
  log.hide(secrets);
  const { tree, models, run } = await openJob(settings, log);
  if (models.length === 0) {
    const explanation = `The base branch has no "${configFile}" yet, so there is nothing to review.`;
    log.info(explanation);
    return [summarise({ result: "unchanged", explanation })];
  }
  const [source, reports] = [upstreamSource(settings), temporaryFolder("report")];
  const waiting = models.map(
    (config) => setUpWorkspace({ tree, configFile, place: onRunner(tree, log), secrets, log }, config, source)
  );
  if (settings.stage !== "review") await lookAhead(waiting.map(({ upstream }) => upstream));
  const results = [];
  for (let workspace = waiting.shift(); workspace; workspace = waiting.shift()) {
    const model = workspace.config.id;
    const reportFolder = path7.join(reports, models.length > 1 ? model : "");
    const outcome = await run(workspace, new ReportFolder(reportFolder)).catch(failure);
    const label = models.length > 1 ? `${model}: ` : "";
    if (outcome.result === "failed") log.fail(label + outcome.explanation);
    else log.info(`${label}${isDryRun ? "Dry run, so nothing was written. Otherwise: " : ""}${outcome.explanation}`);
    if (outcome.compareUrl) log.info(`Open the pull request: ${outcome.compareUrl}`);
    results.push(summarise(outcome, { model, reportFolder, url: address.url, isDryRun, among: models.length }));
  }
  return results;
}
function failure(error2) {
  return { result: "failed", explanation: describeError(error2) };
}
function upstreamSource({ root, stage, handover, upstreamDir, upstreamToken: upstreamToken2 }) {
  if (stage === "regenerate") return { directory: path7.join(handover, UPSTREAM_FOLDER) };
  return upstreamDir ? { directory: path7.resolve(root, upstreamDir) } : { cache: temporaryFolder("upstream"), token: upstreamToken2 };
}
function temporaryFolder(name) {
  return mkdtempSync(path7.join(process.env.RUNNER_TEMP || tmpdir2(), `kube-model-bot-${name}-`));
}

// src/action.ts
await main();
