import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  PullRefused,
  ReportFolder,
  WorkingTree,
  dryRunForge,
  foldersAbove,
  inBatches,
  investigationText,
  lfsFile,
  lfsPointers,
  lfsStorage,
  plan,
  readSeal,
  refuseWorkflowFiles,
  regenerate,
  runStages,
  setUpWorkspace,
  tipBuiltOn,
  writeCommits
} from "./chunk-4XITM7QO.js";
import "./chunk-SBD33H4F.js";
import {
  chooseModels
} from "./chunk-CHQBZSBB.js";
import "./chunk-4L2I3LXF.js";
import {
  pinFilesIn,
  pinnedFiles,
  readPinned
} from "./chunk-HYO4DMKB.js";
import {
  DEFAULT_CONFIG,
  loadModels
} from "./chunk-BJ23A3JL.js";
import {
  digest
} from "./chunk-Z6RJMY5B.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  strictObject,
  string
} from "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import {
  backlogOf
} from "./chunk-LXEAR6KB.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-AKUSL5ES.js";
import {
  API_VERSION,
  Octokit,
  RESILIENCE_PLUGINS,
  isRateLimit,
  paginateRest,
  resilienceOptions,
  restEndpointMethods,
  statusOf
} from "./chunk-MUP3JXZL.js";
import {
  require_tunnel,
  require_undici
} from "./chunk-3DQW24AC.js";
import {
  basicCredentials,
  gitIn,
  listed,
  orNothing,
  redact,
  secretsOf
} from "./chunk-URACKX3Q.js";
import {
  inTemporaryFolder
} from "./chunk-R2JLCIGH.js";
import {
  BODY_LIMIT,
  UserError,
  describeError,
  lookAhead,
  messageOf,
  parseJson,
  prose,
  tokenFitForUpstream
} from "./chunk-3DP2W6BD.js";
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

// src/forge/github/forge.ts
import { setTimeout as delay2 } from "node:timers/promises";

// node_modules/@actions/github/lib/context.js
import { readFileSync, existsSync } from "fs";
import { EOL } from "os";
var Context = class {
  /**
   * Hydrate the context from the environment
   */
  constructor() {
    var _a, _b, _c;
    this.payload = {};
    if (process.env.GITHUB_EVENT_PATH) {
      if (existsSync(process.env.GITHUB_EVENT_PATH)) {
        this.payload = JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH, { encoding: "utf8" }));
      } else {
        const path8 = process.env.GITHUB_EVENT_PATH;
        process.stdout.write(`GITHUB_EVENT_PATH ${path8} does not exist${EOL}`);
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
  const proxyFetch = (url, opts) => __awaiter(this, void 0, void 0, function* () {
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
    const status = isRetiredVersion(error2) ? void 0 : statusOf(error2);
    const isRefused = status !== void 0 && status >= 400 && status < 500 && !isRateLimit(error2);
    const message = `${method} ${pathname} failed: ${messageOf(error2).slice(0, 500)}
${advice(error2, method, pathname)}`;
    throw new GitHubError(message, isRefused, status);
  });
  return { octokit, repo: { owner, repo }, url, known: { writeAccess: /* @__PURE__ */ new Map() } };
}
function advice(error2, method, path8) {
  const status = statusOf(error2);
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
  return statusOf(error2) === 410 && /version/i.test(messageOf(error2));
}

// src/forge/github/preflight.ts
async function preflight({ repository, base, tree, remote, config }) {
  const features = "Switch them on under Settings > General > Features.";
  if (repository.archived) throw new UserError(`${repository.full_name} is archived, so nothing can be written to it.`);
  if (config.issue && !repository.has_issues)
    throw new UserError(`Issues are switched off in ${repository.full_name}. ${features}`);
  if ("has_pull_requests" in repository && repository.has_pull_requests === false) {
    throw new UserError(`Pull requests are switched off in ${repository.full_name}. ${features}`);
  }
  if (await remote.commitOf(base) !== tree.head) await checkStandsFor(base, tree, remote, config);
}
async function checkStandsFor(base, tree, remote, { pins }) {
  const checkedOut = await tree.git(["branch", "--show-current"]) || tree.head;
  if (checkedOut !== base) {
    const advice4 = `Run the workflow on "${base}", set \`pullRequest.base\`, or use \`dry-run\`.`;
    throw new UserError(`The checkout is at "${checkedOut}", but pull requests go to "${base}". ${advice4}`);
  }
  const files = pinFilesIn(tree.root);
  const [file2 = ""] = pinnedFiles(pins.slice(0, 1), files);
  const first = pins.slice(0, 1).map((pin) => ({ ...pin, file: file2 }));
  const onBase = await remote.textOf(base, file2);
  const read = () => onBase === void 0 ? void 0 : Buffer.from(onBase);
  const [here, there] = [readPinned(first, files), readPinned(first, { ...files, read })];
  const advice3 = "Start a new run: a re-run keeps its old commit.";
  if (here !== there)
    throw new UserError(`The checkout pins ${here}, but "${base}" has moved on to ${there}. ${advice3}`);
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
    // Null while GitHub works it out, and absent from lists.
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
  filesUrl(branch) {
    return `${this.client.url}/blob/${branch}`;
  }
  async openIssues() {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "open", per_page: 100 };
    known.openIssues ??= (await octokit.paginate(octokit.rest.issues.listForRepo, query)).map(toIssue);
    return known.openIssues;
  }
  async *closedIssues() {
    const { octokit, repo } = this.client;
    const query = { ...repo, state: "closed", sort: "created", direction: "desc", per_page: 100 };
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listForRepo, query))
      yield data.map(toIssue);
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
  return `GitHub may refuse the push to ${branch}, as a ruleset ${[...new Set(obstacles)].join(", and ")}. Exempt the branches \`kube-model-bot/**\` from it, unless the token may bypass it.`;
}

// src/forge/github/signing.ts
async function writeSignedCommits({ tree, remote, client }, branch, series) {
  const { octokit, repo } = client;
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

// src/forge/github/forge.ts
var ONCE = { request: { retries: 0 } };
var ISSUE_STATES = {
  reopened: { state: "open" },
  closed: { state: "closed", state_reason: "completed" },
  declined: { state: "closed", state_reason: "not_planned" }
};
var GitHubForge = class extends GitHubReader {
  constructor(client, remote, tree, config, log) {
    super(client);
    this.remote = remote;
    this.tree = tree;
    this.config = config;
    this.log = log;
  }
  remote;
  tree;
  config;
  log;
  checks;
  tipOf(branch) {
    return this.remote.tipOf(branch);
  }
  fetchBranch(branch) {
    return this.remote.download(branch);
  }
  async compareUrl(branch, { title, body }) {
    const query = new URLSearchParams({ quick_pull: "1", title, body });
    return `${this.client.url}/compare/${await this.base()}...${branch}?${query}`;
  }
  async base() {
    return this.config.pullRequest.base ?? (await this.repository()).default_branch;
  }
  async checkCanPropose(branch) {
    await this.checked();
    await this.remote.checkCanPush(branch);
    const warning2 = await rulesetWarning(this.client, branch, this.config);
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
  async createComment(number, body) {
    const { rest, repo } = await this.checked();
    const reply = await this.unlessLocked(rest.issues.createComment({ ...repo, issue_number: number, body, ...ONCE }));
    return reply?.data.html_url;
  }
  async updateComment(id, body) {
    const { rest, repo } = await this.checked();
    await this.unlessLocked(rest.issues.updateComment({ ...repo, comment_id: id, body }));
  }
  async push(branch, series, expected) {
    await this.checked();
    const { tree, remote, client, config } = this;
    const isSigned = config.commit.sign && series.commits.length > 0;
    const tip = await (isSigned ? writeSignedCommits({ tree, remote, client }, branch, series) : writeCommits(tree, series));
    await remote.push(branch, tip, expected);
    this.log.info(`Pushed ${branch}.`);
    return tip;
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
  async addLabels(item, labels, triesLeft = 2) {
    const { rest, repo } = await this.checked();
    try {
      const { data } = await rest.issues.addLabels({ ...repo, issue_number: item.number, labels });
      const missing = labels.filter((label) => !data.some(({ name }) => name.toLowerCase() === label.toLowerCase()));
      if (missing.length > 0) this.log.warn(`Going on without the labels that do not exist: ${missing.join(", ")}.`);
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      const isTooEarly = triesLeft > 0 && /Could not resolve to a node/.test(error2.message);
      if (isTooEarly) await delay2(1e3).then(() => this.addLabels(item, labels, triesLeft - 1));
      else this.log.warn(`Going on without the labels. ${error2.message}`);
    }
  }
  async acknowledge(comment_id) {
    const { rest, repo } = await this.checked();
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
  async unlessLocked(request) {
    try {
      return await request;
    } catch (error2) {
      if (!isRefusal(error2) || !/is locked/.test(error2.message)) throw error2;
      this.log.warn("Going on without the comment, as the conversation is locked. Unlock it to let the bot comment.");
      return void 0;
    }
  }
  /** The checks run before the first write, so that a run with nothing to do does not pay for them. */
  async checked() {
    const { tree, remote, config, client } = this;
    const [repository, base] = [await this.repository(), await this.base()];
    this.checks ??= preflight({ repository, base, tree, remote, config });
    await this.checks;
    client.known.openIssues = void 0;
    return { rest: client.octokit.rest, repo: client.repo, base };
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
    if (this.config.commit.sign) throw new UserError("Gitea cannot sign the bot's commits. Remove `commit.sign`.");
    await super.checkCanPropose(branch);
  }
  /** A new issue takes labels only by their ids. */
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
  asPull(reply) {
    const pull = super.asPull(reply);
    return {
      ...pull,
      title: pull.title.replace(DRAFT_PREFIX, ""),
      // Once the branch is deleted, only the label has its name.
      branch: reply.head.label,
      // No draft counts as mergeable, so its conflicts cannot be told.
      hasConflicts: pull.hasConflicts && !pull.isDraft
    };
  }
  /** While Gitea checks, its answer is the same as for a conflict. */
  isCheckingMerge(reply) {
    return this.asPull(reply).hasConflicts;
  }
};
function titled({ title }, isDraft) {
  return isDraft ? `WIP: ${title}` : title;
}

// src/forge/github/choose.ts
function chooseForge(...parts) {
  const [{ octokit }] = parts;
  const isGitea = /\/api\/v1\/?$/.test(octokit.request.endpoint.DEFAULTS.baseUrl);
  return isGitea ? new GiteaForge(...parts) : new GitHubForge(...parts);
}

// src/git/remote.ts
var { cpSync, existsSync: existsSync2, writeFileSync } = require("node:fs");
import path from "node:path";

// src/git/network.ts
import { setTimeout as delay3 } from "node:timers/promises";
var PAUSES_MS = [500, 3e3];
var TRANSIENT = [
  /(?:returned error:|HTTP) (?:408|429|5\d\d)|Internal Server Error/,
  /Could not resolve host|Failed to connect|Connection reset|Empty reply|timed out|(?:Recv|Send) failure/,
  /RPC failed; curl|transfer closed|bytes missing|early EOF|unexpected disconnect|(?:SSL|TLS) connection/,
  // GitHub's check for workflow files gives up at times, whatever the push holds.
  /Unable to determine if workflow can be created or updated/
];
var REFUSED = /(?:returned error:|HTTP) 4(?!08|29)\d\d/;
function authorization(url, token) {
  const header = `http.${url}.extraheader`;
  return [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""]
  ];
}
function isTransient(message) {
  return !REFUSED.test(message) && TRANSIENT.some((pattern) => pattern.test(message));
}
function retrying(git) {
  return async (args, options) => {
    for (const pause of PAUSES_MS) {
      try {
        return await git(args, options);
      } catch (error2) {
        if (!isTransient(messageOf(error2))) throw error2;
        await delay3(pause);
      }
    }
    return git(args, options);
  };
}

// src/git/remote.ts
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
      const commit = await this.fetch(git, branch, "tree:0");
      return { commit, ...readSeal(await git(["cat-file", "commit", commit])) };
    });
  }
  textOf(branch, file2) {
    return this.withCredentials(
      async (git) => git(["cat-file", "blob", `${await this.fetch(git, branch, "blob:none")}:${path.posix.normalize(file2)}`])
    );
  }
  /** Adds the tip and those of its files that the checkout lacks to the checkout's objects. */
  download(branch) {
    return this.withObjects(async (git) => {
      const commit = await this.fetch(git, branch, "blob:none");
      const wanted = `${commit}
^${this.tree.head}^{tree}
`;
      await git(["pack-objects", "--quiet", "--revs", path.join(this.tree.objects, "pack/pack")], { input: wanted });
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
  /** Moves the branch only if it is still at `expected`, or, without that, only if it does not exist. */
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
  /** Puts the commit on the server for as long as `work` takes, under a ref that is no branch and starts no workflow. */
  async whileUploaded(name, commit, work) {
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      await git(["push", "--force", "origin", `${commit}:refs/${name}`]);
    });
    return work().finally(() => this.withCredentials((git) => git(["push", "origin", `:refs/${name}`])));
  }
  /** Adds commits that the server made to the checkout's objects, which hold their trees and their base already. */
  adopt(commits) {
    return this.withCredentials(async (git) => {
      await git(["fetch", "--quiet", "--depth=1", "--no-tags", "--filter=tree:0", "origin", ...commits]);
      const input = `${commits.join("\n")}
`;
      await git(["pack-objects", "--quiet", path.join(this.tree.objects, "pack/pack")], { input });
    });
  }
  /** This is the work of Git LFS's hook, and no hook runs here. It comes first, so that no pointer is without content. */
  async uploadLfsContent(git, commit) {
    const storage = await lfsStorage(this.tree);
    if (!existsSync2(storage)) return;
    const changes = await git(["diff-tree", "-r", "--raw", this.tree.head, commit]);
    const blobs = [...changes.matchAll(/^:\d+ 100\d+ \w+ (\w+)/gm)].map(([, blob = ""]) => blob);
    const ids = [...new Set((await lfsPointers(git, blobs)).values())].filter((id) => existsSync2(lfsFile(storage, id)));
    if (ids.length === 0) return;
    const named = await orNothing(git(["config", "--blob", `${this.tree.head}:.lfsconfig`, "lfs.url"]));
    const settings = [`lfs.storage=${storage}`, `lfs.url=${named ?? this.lfsUrl}`, "lfs.locksverify=false"];
    const flags = settings.flatMap((setting) => ["-c", setting]);
    for (const batch of inBatches(ids)) await git([...flags, "lfs", "push", "--object-id", "origin", ...batch]);
  }
  get lfsUrl() {
    return `${this.address.url}.git/info/lfs`;
  }
  /** The commits of those branches that exist. */
  async lookUp(git, branches) {
    const listing = await git(["ls-remote", "--heads", "origin", ...branches.map((branch) => `refs/heads/${branch}`)]);
    return new Map(
      [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", branch = ""]) => [branch, commit])
    );
  }
  /** Only the tip, and of that only what the filter lets through. Git fetches the rest when it is asked for. */
  async fetch(git, branch, filter) {
    await git(["fetch", "--quiet", "--depth=1", "--no-tags", `--filter=${filter}`, "origin", `refs/heads/${branch}`]);
    return git(["rev-parse", "FETCH_HEAD"]);
  }
  /** For pushing, the empty repository borrows the checkout's objects. */
  withObjects(work) {
    return this.withCredentials((git, folder) => {
      writeFileSync(path.join(folder, "objects/info/alternates"), this.tree.objects);
      const shallow = path.join(this.tree.objects, "../shallow");
      if (existsSync2(shallow)) cpSync(shallow, path.join(folder, "shallow"));
      return work(git);
    });
  }
  /**
   * Git runs in an empty repository. The checkout's hooks and settings, which a step can change, never see the token,
   * and a header that actions/checkout left there is not sent beside ours.
   */
  withCredentials(work) {
    return inTemporaryFolder(async (folder) => {
      const { url, token } = this.address;
      const config = [
        ...authorization(url, token),
        ...authorization(this.lfsUrl, token),
        ["core.hooksPath", path.join(folder, "no-hooks")],
        ["remote.origin.url", url],
        // Lets git fetch what a filter, or a blobless checkout, has left out.
        ["remote.origin.promisor", "true"]
      ];
      const git = gitIn(folder, { config, env: { GIT_DIR: folder } });
      await git(["init", "--quiet", "--bare", "--template="]);
      try {
        return await work(retrying(git), folder);
      } catch (error2) {
        throw new UserError(`${messageOf(error2)}
${advice2(messageOf(error2))}`);
      }
    });
  }
};
function advice2(message) {
  if (/refusing to allow.*workflow/.test(message))
    return "Only a token with the right to change workflows can push this. Pass one as `token`.";
  if (/stale info/.test(message))
    return "The branch moved during this run, and was left alone. The next run looks at it again.";
  if (/error: 40[13]|denied|could not read Username/i.test(message))
    return "The token probably lacks `contents: write`. Add it to the job's `permissions`.";
  if (/remote rejected/.test(message) && !isTransient(message))
    return "A rule of the repository refuses the push. Exempt the branches `kube-model-bot/**` from it.";
  return "Nothing is lost: the next run goes on where this one stopped.";
}

// src/stages/handover/handover.ts
var { copyFileSync: copyFileSync2, existsSync: existsSync3, mkdirSync: mkdirSync2, readFileSync: readFileSync2, rmSync: rmSync2, writeFileSync: writeFileSync2 } = require("node:fs");
import path3 from "node:path";

// src/git/packs.ts
import { randomUUID } from "node:crypto";
var { copyFileSync, mkdirSync, rmSync } = require("node:fs");
import path2 from "node:path";
async function writePack(tree, objects, file2) {
  const base = path2.join(tree.objects, `outgoing-${randomUUID()}`);
  const name = await tree.git(["pack-objects", "--quiet", base], { input: objects.map((id) => `${id}
`).join("") });
  copyFileSync(`${base}-${name}.pack`, file2);
  for (const ending of ["pack", "idx", "rev"]) rmSync(`${base}-${name}.${ending}`, { force: true });
}
async function addPack(tree, file2) {
  const copy = path2.join(tree.objects, "pack", `pack-${randomUUID()}.pack`);
  mkdirSync(path2.dirname(copy), { recursive: true });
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
var FORMAT = 1;
function resultFolder(handover, id) {
  return path3.join(handover, id, "result");
}
function planFiles(handover, id) {
  const folder = path3.join(handover, id, "plan");
  return { folder, json: path3.join(folder, "upgrade.json"), pack: path3.join(folder, "branch.pack") };
}
function basisOf(upgrade) {
  return digest(JSON.stringify([upgrade.inputs.passed, upgrade.issue, tipBuiltOn(upgrade)]));
}
async function handOverPlan({ tree, config, upstream }, handover, upgrade) {
  const files = planFiles(handover, config.id);
  for (const stale of [files.folder, resultFolder(handover, config.id)])
    rmSync2(stale, { recursive: true, force: true });
  if (!upgrade) return;
  mkdirSync2(files.folder, { recursive: true });
  for (const version of [upgrade.from, upgrade.to])
    await upstream.copyTo(path3.join(handover, UPSTREAM_FOLDER), version);
  const tip = tipBuiltOn(upgrade);
  if (tip) await writePack(tree, await objectsOf(tree, tip), files.pack);
  writeFileSync2(files.json, JSON.stringify({ format: FORMAT, upgrade }));
}
async function takeOverPlan({ tree, config }, handover) {
  const files = planFiles(handover, config.id);
  if (!existsSync3(files.json)) return void 0;
  const { format, upgrade } = JSON.parse(readFileSync2(files.json, "utf8"));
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
  mkdirSync2(path3.join(folder, RESULT.lfs), { recursive: true });
  const blobs = regeneration2.files.filter(({ mode }) => hasContent(mode)).map(({ blob }) => blob);
  await writePack(tree, blobs, path3.join(folder, RESULT.pack));
  const storage = await lfsStorage(tree);
  for (const { lfs } of regeneration2.files)
    if (lfs && existsSync3(lfsFile(storage, lfs)))
      copyFileSync2(lfsFile(storage, lfs), path3.join(folder, RESULT.lfs, lfs));
  writeFileSync2(
    path3.join(folder, RESULT.json),
    JSON.stringify({ format: FORMAT, basis: basisOf(upgrade), regeneration: regeneration2 })
  );
}
function hasContent(mode) {
  return /^1[02]/.test(mode);
}

// src/action/inputs.ts
var { readFileSync: readFileSync3 } = require("node:fs");
import { tmpdir } from "node:os";
import path4 from "node:path";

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
import { EOL as EOL4 } from "os";
import { constants, promises } from "fs";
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
    return __awaiter2(this, void 0, void 0, function* () {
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
    return __awaiter2(this, void 0, void 0, function* () {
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
    return __awaiter2(this, void 0, void 0, function* () {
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
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL4);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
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
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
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
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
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
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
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
var STAGES = ["all", "plan", "regenerate", "publish"];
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
    handover: path4.resolve(
      root,
      getInput("handover") || path4.join(env.RUNNER_TEMP || tmpdir(), "kube-model-bot-handover")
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
  const { action, issue: issue2, comment } = JSON.parse(readFileSync3(file2, "utf8"));
  const body = action === "created" ? comment.body ?? "" : "";
  return { id: comment.id, author: comment.user.login, body, pull: issue2.pull_request ? issue2.number : void 0 };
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

// src/action/outputs.ts
var SUMMARY_LIMIT = 33e4;
var SEE_ALSO = "All of it is in the folder that the `report-dir` output names.";
function summarise(outcome, place2, found) {
  const { result, explanation, version, pinned, branch, issue: issue2, pull, nextIssue, breaking } = outcome;
  const values = {
    result,
    version: version ?? pinned,
    "previous-version": pinned,
    branch,
    "issue-number": issue2,
    "pull-request-number": pull,
    "next-issue-number": nextIssue,
    breaking: String(breaking ?? false),
    "report-dir": place2?.reportFolder
  };
  const { model, among = 1, url, isDryRun } = place2 ?? {};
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
    found && investigationText(found, { limit: SUMMARY_LIMIT / among, seeAlso: SEE_ALSO })
  ];
  return {
    model,
    outputs: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value || "")])),
    hadWork: result === "failed" || result === "planned" || result === "regenerated" || found !== void 0,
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
async function writeJobSummary(results) {
  if (process.env.GITHUB_STEP_SUMMARY)
    await summary.addRaw(results.map(({ summary: summary2 }) => summary2).join("\n\n"), true).write();
}

// src/action/runner-log.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var HARMLESS = /^\w[ -Z\\-~]*$/;
var RunnerLog = class {
  resumeToken = randomUUID3();
  isPaused = false;
  secrets = [];
  hide(secrets) {
    this.secrets = secrets;
    for (const secret of secrets) this.command(() => setSecret(secret));
  }
  info(text2) {
    if (!this.isPaused && !HARMLESS.test(text2)) {
      info(`::stop-commands::${this.resumeToken}`);
      this.isPaused = true;
    }
    info(redact(text2, this.secrets));
  }
  backlog() {
    return backlogOf(process.stdout);
  }
  warn(text2) {
    this.command(() => warning(redact(text2, this.secrets)));
  }
  fail(text2) {
    this.command(() => setFailed(redact(text2, this.secrets)));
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

// src/action/stages.ts
var { existsSync: existsSync5 } = require("node:fs");

// src/stages/handover/receive.ts
import { createHash } from "node:crypto";
var { cpSync: cpSync2, createReadStream, lstatSync, readFileSync: readFileSync4, realpathSync } = require("node:fs");
import path6 from "node:path";
import { pipeline } from "node:stream/promises";

// src/stages/handover/result-schema.ts
import { posix } from "node:path";
var MOST_FILES = 1e5;
var MOST_FINDINGS = 1e4;
var GIT_FOLDER = /^(\.git[. ]*|git~1)(:.*)?$/i;
function isPlainPath(file2) {
  const isPlainName = (name) => !/^\.{0,2}$/.test(name) && !GIT_FOLDER.test(name.replace(new RegExp("\\p{Cf}", "gu"), ""));
  return file2.isWellFormed() && !new RegExp("\\p{Cc}", "u").test(file2) && file2.split(/[/\\]/).every(isPlainName);
}
var path5 = string().max(4096).refine(isPlainPath, "must be a plain path inside the repository");
var text = (length) => string().transform((value) => value.slice(0, length).toWellFormed());
var objectId = string().regex(/^[\da-f]{40}([\da-f]{24})?$/);
var amount = int().nonnegative();
var file = strictObject({
  path: path5,
  mode: _enum(["000000", "100644", "100755", "120000", "160000"]),
  blob: objectId,
  previousBlob: objectId,
  lfs: string().regex(/^[\da-f]{64}$/).optional(),
  linesAdded: amount,
  linesDeleted: amount,
  part: _enum(["pin", "generated", "edits"]),
  module: text(300)
});
var step = strictObject({
  phase: _enum(["generate", "format", "verify"]),
  name: text(300),
  status: _enum(["passed", "failed", "skipped"]),
  failure: strictObject({ cause: text(300), log: text(16e3) }).optional()
});
var place = string().transform((name) => posix.normalize(name)).pipe(path5).optional().catch(void 0);
var findings = array(strictObject({ text: text(2e3), file: place, line: amount.optional() })).max(MOST_FINDINGS);
var regeneration = strictObject({
  files: array(file).max(MOST_FILES),
  steps: array(step).max(1e3),
  failed: boolean(),
  editor: strictObject({ changed: boolean(), followUps: findings }).optional(),
  own: string().regex(/^\d{1,20}(\.\d{1,20}){0,3}$/).optional(),
  suggestions: text(1e6).optional(),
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
  regeneration
});

// src/stages/handover/receive.ts
var MEBIBYTE = 2 ** 20;
var LIMITS = { json: 64 * MEBIBYTE, file: 100 * MEBIBYTE, pack: 2048 * MEBIBYTE, lfs: 5120 * MEBIBYTE };
async function receiveResult(run, handover) {
  const home = resultFolder(realpathSync(handover), run.config.id);
  if (!exists2(path6.join(home, RESULT.json))) return void 0;
  try {
    const parsed = resultSchema.safeParse(parseJson(readFileSync4(plainFile(home, RESULT.json, LIMITS.json), "utf8")));
    const [problem] = parsed.error?.issues ?? [];
    if (!parsed.data) throw new UserError(`${problem?.path.join(".")}: ${problem?.message.slice(0, 300)}`);
    const { files } = parsed.data.regeneration;
    refuseWorkflowFiles(
      run,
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
async function regenerationFor({ tree }, upgrade, result) {
  const again = `Nothing was pushed${upgrade.command ? "" : ", and the next run tries again"}.`;
  if (!result)
    throw new UserError(`The regenerate job handed over no result for v${upgrade.to}. See its log. ${again}`);
  if (result.basis !== basisOf(upgrade))
    throw new UserError(
      `The result is not for the upgrade that is due now, from v${upgrade.from} to v${upgrade.to}. ${again}`
    );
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
  cpSync2(file2, lfsFile(await lfsStorage(tree), id));
}

// src/action/stages.ts
async function allStages(run, request) {
  return (await runStages(run, request)).outcome;
}
async function planJob(run, request, handover) {
  const { outcome, upgrade } = await plan(run, request);
  await handOverPlan(run, handover, upgrade);
  return upgrade ? { ...outcome, result: "planned", explanation: `Handed v${upgrade.to} over to be regenerated.` } : outcome;
}
async function regenerateJob(workspace, handover) {
  if (!existsSync5(handover))
    throw new UserError(`There is no handover at "${handover}". Download what the plan job left there.`);
  const upgrade = await takeOverPlan(workspace, handover);
  if (!upgrade) return { result: "unchanged", explanation: "The plan has nothing to regenerate." };
  const regeneration2 = await regenerate(workspace, upgrade);
  await handOverResult(workspace, handover, upgrade, regeneration2);
  const explanation = `Handed over ${regeneration2.failed ? "a failed step's log" : "the result"} for v${upgrade.to}.`;
  return { result: "regenerated", explanation, version: upgrade.to, pinned: upgrade.from, branch: upgrade.branch };
}
async function publishJob(run, request, handover) {
  const result = existsSync5(handover) ? await receiveResult(run, handover) : void 0;
  const comment = request.comment && { ...request.comment, isAcknowledged: true };
  return (await runStages(run, { ...request, comment }, (upgrade) => regenerationFor(run, upgrade, result))).outcome;
}

// src/action/main.ts
var JOBS = { all: allStages, plan: planJob, publish: publishJob };
async function main() {
  const log = new RunnerLog();
  const results = await runModels(log).catch((error2) => {
    log.fail(describeError(error2));
    return [summarise(failure(error2))];
  });
  log.command(() => setOutputs(results));
  await writeJobSummary(results);
}
async function runModels(log) {
  const settings = readSettings();
  const { root, address, configFile, request, isDryRun } = settings;
  const secrets = secretsOf([address.token, settings.upstreamToken]);
  log.hide(secrets);
  const models = chooseModels(loadModels(root, configFile), { model: settings.model, version: request.version });
  const tree = await WorkingTree.open(root, { config: [["safe.directory", root]] });
  const [source, reports] = [upstreamSource(settings), temporaryFolder("report")];
  const waiting = models.map(
    (config) => setUpWorkspace({ tree, configFile, isLocal: false, secrets, log }, config, source)
  );
  await lookAhead(waiting.map(({ upstream }) => upstream));
  const job = jobFor(settings, tree, log);
  const results = [];
  for (let workspace = waiting.shift(); workspace; workspace = waiting.shift()) {
    const model = workspace.config.id;
    const reportFolder = path7.join(reports, models.length > 1 ? model : "");
    const outcome = await job(workspace, new ReportFolder(reportFolder)).catch(failure);
    const label = models.length > 1 ? `${model}: ` : "";
    if (outcome.result === "failed") log.fail(label + outcome.explanation);
    else log.info(`${label}${isDryRun ? "Dry run, so nothing was written. Otherwise: " : ""}${outcome.explanation}`);
    if (outcome.compareUrl) log.info(`Open the pull request: ${outcome.compareUrl}`);
    const { investigated } = outcome;
    const found = investigated && await workspace.investigator.withClient(investigated.from, investigated.to);
    results.push(summarise(outcome, { model, reportFolder, url: address.url, isDryRun, among: models.length }, found));
  }
  return results;
}
function jobFor(settings, tree, log) {
  const { stage, handover, address, request, isDryRun, program, runUrl } = settings;
  if (stage === "regenerate") return (workspace) => regenerateJob(workspace, handover);
  const [client, remote] = [connect(address, log), new Remote(tree, address)];
  return (workspace, reports) => {
    const github = chooseForge(client, remote, tree, workspace.config, log);
    const forge = isDryRun ? dryRunForge(log, github) : github;
    return JOBS[stage]({ ...workspace, forge, reports, now: /* @__PURE__ */ new Date(), program, runUrl }, request, handover);
  };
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
