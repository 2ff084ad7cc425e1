import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  ReportFolder,
  WorkingTree,
  aboutRelease,
  branchFor,
  chooseTarget,
  compareReleases,
  digest,
  due,
  hasOpenTasks,
  investigated,
  investigationText,
  isDraft,
  issueReference,
  issueTitle,
  mayClose,
  mergeIssueBody,
  minorBranch,
  nextIssueOpened,
  notProposed,
  openTasks,
  passedOver,
  prepareJob,
  proposed,
  pullRequestTitle,
  readChangelog,
  regenerate,
  releaseFacts,
  renderPullRequest,
  sectionIdentity,
  upgradeCommand,
  upgradedByPeople,
  waitingFor,
  watch
} from "./chunk-B3F5SAV4.js";
import {
  DEFAULT_CONFIG,
  fillTemplate,
  loadConfig,
  readPinned
} from "./chunk-PZTMOEYD.js";
import "./chunk-7YWMX5WW.js";
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  tuple,
  url
} from "./chunk-ZQV5MBGF.js";
import "./chunk-AKUSL5ES.js";
import "./chunk-O3YVQ6GZ.js";
import {
  Octokit,
  RESILIENCE_PLUGINS,
  isRateLimit,
  paginateRest,
  require_tunnel,
  require_undici,
  resilienceOptions,
  restEndpointMethods,
  statusOf
} from "./chunk-BJZV6AMW.js";
import {
  basicCredentials,
  gitIn,
  redact,
  secretsOf
} from "./chunk-BJQKGIXU.js";
import {
  inTemporaryFolder,
  lineEndingOf,
  readText
} from "./chunk-VOOBDKR2.js";
import {
  BODY_LIMIT,
  Upstream,
  prose,
  releasedMinors,
  stableReleasesOf,
  tokenFitForUpstream
} from "./chunk-PCWQNRNP.js";
import {
  changesStructure,
  isBreaking
} from "./chunk-FH6HSRLN.js";
import {
  compareVersions,
  isNewer,
  isPatchUpgrade,
  isPrerelease,
  isVersion,
  minorOf,
  nextMinor
} from "./chunk-5QIHZCZL.js";
import "./chunk-2XRUDYOD.js";
import "./chunk-BSFG5T2E.js";
import "./chunk-YPQZEVLT.js";
import "./chunk-S4V5XV3A.js";
import {
  UserError,
  describeError,
  messageOf
} from "./chunk-DHZ6YUOP.js";
import {
  __commonJS,
  __export,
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
      constructor(url2, base) {
        super(url2, base);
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
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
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
import { mkdtempSync } from "node:fs";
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
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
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
  addRaw(text, addEOL = false) {
    this._buffer += text;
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
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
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
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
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
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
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

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/git/remote.ts
import { cpSync, existsSync as existsSync2, writeFileSync } from "node:fs";
import path from "node:path";

// src/git/seal.ts
var SEALED = /^(.*\nKube-Model-Bot: v1 result=(\w+)) seal=(\w+)$/s;
function resultTrailer(result) {
  return `Kube-Model-Bot: v1 result=${result}`;
}
function seal(commit) {
  return `${commit} seal=${digest(commit)}`;
}
function sealedResult(commit) {
  const [, content = "", result, given] = SEALED.exec(commit) ?? [];
  return given === digest(content) ? result : void 0;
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
      const commit = await this.fetch(git, branch);
      return { commit, result: sealedResult(await git(["cat-file", "commit", commit])) };
    });
  }
  textOf(branch, file) {
    return this.withCredentials(
      async (git) => git(["cat-file", "blob", `${await this.fetch(git, branch)}:${path.posix.normalize(file)}`])
    );
  }
  /** Fails, without changing anything, when the token may not push or the branch cannot be made. */
  async checkCanPush(branch) {
    const folders = [...branch.matchAll(/\//g)].map(({ index }) => branch.slice(0, index));
    const [inTheWay] = await this.withCredentials(async (git) => {
      await git(["push", "--dry-run", "--force", this.address.url, `${this.tree.head}:refs/heads/${branch}`]);
      return (await this.lookUp(git, folders)).keys();
    });
    if (inTheWay)
      throw new UserError(
        `Git cannot make the branch "${branch}" while there is one named "${inTheWay}". Rename or delete that.`
      );
  }
  /** Moves the branch only if it is still at `expected`, or, without that, only if it does not exist. */
  async push(branch, commit, expected = "") {
    const ref = `refs/heads/${branch}`;
    await this.withCredentials(
      (git) => git(["push", `--force-with-lease=${ref}:${expected}`, this.address.url, `${commit}:${ref}`])
    );
  }
  /** The commits of those branches that exist. */
  async lookUp(git, branches) {
    const listing = await git([
      "ls-remote",
      "--heads",
      this.address.url,
      ...branches.map((branch) => `refs/heads/${branch}`)
    ]);
    return new Map(
      [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", branch = ""]) => [branch, commit])
    );
  }
  async fetch(git, branch) {
    await git(["fetch", "--quiet", "--depth=1", "--no-tags", this.address.url, `refs/heads/${branch}`]);
    return git(["rev-parse", "FETCH_HEAD"]);
  }
  /**
   * Git runs in an empty repository that borrows the checkout's objects. The checkout's hooks and settings, which a
   * step can change, never see the token, and a header that actions/checkout left there is not sent beside ours.
   */
  withCredentials(work) {
    return inTemporaryFolder(async (folder) => {
      const header = `http.${this.address.url}.extraheader`;
      const config = [
        [header, ""],
        [header, `Authorization: Basic ${basicCredentials(this.address.token)}`],
        ["credential.helper", ""],
        ["core.hooksPath", path.join(folder, "no-hooks")]
      ];
      const git = gitIn(folder, { config, env: { GIT_DIR: folder } });
      await git(["init", "--quiet", "--bare", "--template="]);
      writeFileSync(path.join(folder, "objects/info/alternates"), this.tree.objects);
      const shallow = path.join(this.tree.objects, "../shallow");
      if (existsSync2(shallow)) cpSync(shallow, path.join(folder, "shallow"));
      try {
        return await work(git);
      } catch (error2) {
        throw new UserError(`${messageOf(error2)}
${advice(messageOf(error2))}`);
      }
    });
  }
};
function advice(message) {
  if (/refusing to allow.*workflow/.test(message))
    return "Only a token with the right to change workflows can push this. Pass one as `token`.";
  if (/stale info/.test(message))
    return "The branch moved during this run, and was left alone. The next run looks at it again.";
  if (/error: 40[13]|denied|could not read Username/i.test(message))
    return "The token probably lacks `contents: write`. Add it to the job's `permissions`.";
  if (/remote rejected/.test(message))
    return "A rule of the repository refuses the push. Exempt the branches `kube-model-bot/**` from it.";
  return "Nothing is lost: the next run goes on where this one stopped.";
}

// node_modules/@actions/github/lib/context.js
import { readFileSync, existsSync as existsSync3 } from "fs";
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
        this.payload = JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH, { encoding: "utf8" }));
      } else {
        const path4 = process.env.GITHUB_EVENT_PATH;
        process.stdout.write(`GITHUB_EVENT_PATH ${path4} does not exist${EOL5}`);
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
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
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
  const proxyFetch = (url2, opts) => __awaiter2(this, void 0, void 0, function* () {
    return (0, import_undici.fetch)(url2, Object.assign(Object.assign({}, opts), { dispatcher: httpDispatcher }));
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

// src/github/client.ts
var GitHubError = class extends UserError {
  constructor(message, isRefusal2, status) {
    super(message);
    this.isRefusal = isRefusal2;
    this.status = status;
  }
  isRefusal;
  status;
};
function connect({ apiUrl, url: url2, owner, repo, token }, log) {
  const octokit = getOctokit(token, { ...resilienceOptions(log), baseUrl: apiUrl }, ...RESILIENCE_PLUGINS);
  octokit.hook.error("request", (error2, request) => {
    const { method, url: address } = octokit.request.endpoint.parse(request);
    const { pathname } = new URL(address);
    const status = statusOf(error2);
    const isRefusal2 = status !== void 0 && status >= 400 && status < 500 && !isRateLimit(error2);
    const message = `${method} ${pathname} failed: ${messageOf(error2).slice(0, 500)}
${advice2(error2, method, pathname)}`;
    throw new GitHubError(message, isRefusal2, status);
  });
  return { octokit, repo: { owner, repo }, url: url2 };
}
function advice2(error2, method, path4) {
  const status = statusOf(error2);
  if (isRateLimit(error2))
    return "GitHub's rate limit is used up. Run the workflow again later; it goes on where this run stopped.";
  if (status === 401) return "The token is not valid for this server. Check the `token` input.";
  if (status === 410) return "Issues are switched off. Switch them on under Settings > General > Features.";
  if (status === 403 && /not permitted to create/.test(messageOf(error2))) {
    return 'Switch on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, then run again.';
  }
  if (status === 403 || status === 404) {
    const permission = path4.includes("/pulls") ? "pull-requests" : "issues";
    const needs = method === "GET" ? "cannot read this" : `lacks \`${permission}: write\``;
    return `The token probably ${needs}. The job's \`permissions\` must give contents, issues and pull-requests at write.`;
  }
  return "Nothing is lost: the next run goes on where this one stopped.";
}

// src/github/writer.ts
var NOT_CREATED = 0;
function referenceTo({ number: number2 }) {
  return number2 === NOT_CREATED ? "(to be opened)" : `#${number2}`;
}

// src/github/dry-run.ts
function dryRunWriter(log) {
  const show = (what, text) => log.group(`Dry run: would ${what}`, async () => log.info(text));
  return {
    checkCanPropose: async () => {
    },
    rereadIssue: async (issue2) => issue2,
    rereadPull: async (pull) => pull,
    async createIssue(post) {
      await show(`open the issue "${post.title}"`, post.body);
      return { ...post, number: NOT_CREATED, state: "open" };
    },
    updateIssue: (_issue, { title, body, state }) => show(`update the issue "${title}"${state ? `, as ${state}` : ""}`, body),
    async createComment(number2, body) {
      await show(`comment on ${referenceTo({ number: number2 })}`, body);
      return "investigation.md";
    },
    updateComment: (id, body) => show(`update the comment ${id}`, body),
    push: (branch, commit) => show(`push to ${branch}`, commit),
    async createPull(post, branch, isDraft2) {
      await show(`open the ${isDraft2 ? "draft " : ""}pull request "${post.title}"`, post.body);
      return {
        ...post,
        number: NOT_CREATED,
        nodeId: "",
        branch,
        head: "",
        state: "open",
        isDraft: isDraft2,
        hasConflicts: false,
        isTakenOver: false
      };
    },
    updatePull: (_pull, { title, body, state }) => show(`${state ? "close" : "update"} the pull request "${title}"`, body),
    setDraft: (pull, isDraft2) => show(`mark ${referenceTo(pull)} as ${isDraft2 ? "a draft" : "ready"}`, pull.title),
    addLabels: (pull, labels) => show(`label ${referenceTo(pull)}`, labels.join(", "))
  };
}

// src/github/live-writer.ts
import { setTimeout as delay } from "node:timers/promises";

// src/plan/markers.ts
var MARKER = /^<!-- kube-model-bot:v1 (\{.*\}) -->[ \t]*$/m;
function renderMarker(record2) {
  const asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record2).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}
function readMarker(body, schema) {
  const json = body?.match(MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : void 0;
  } catch {
    return void 0;
  }
}
function splitAtMarker(body) {
  const match = MARKER.exec(body);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}

// src/plan/records.ts
var version = string().refine(isVersion);
var span = object({ from: version, to: version });
var issueRecord = object({
  kind: literal("issue"),
  id: string(),
  minor: string().refine((minor) => isVersion(`${minor}.0`)),
  /** The title that the bot gave it. An adopted issue has none. */
  title: string().optional(),
  day: iso_exports.date().optional(),
  announcement: object({ url: url(), codeName: string().optional() }).optional(),
  /** What the investigation comment compares. */
  investigated: span.optional(),
  /** The previous minor's patch that changes no structure. */
  quietPatch: span.optional(),
  /** The release from which the list of removals was read. */
  dueFrom: version.optional(),
  /** It was `force` that reopened it, not a person. */
  reopened: boolean().optional(),
  lines: record(string(), array(tuple([number(), string(), boolean()])))
});
var pullRecord = object({
  kind: literal("pull"),
  id: string(),
  from: version,
  to: version,
  /** A newer patch that changes no structure. */
  quietPatch: version.optional(),
  commit: string(),
  title: string(),
  issue: number().optional(),
  /** Whether the description says that it fixes the issue. */
  closes: boolean().optional(),
  codeName: string().optional(),
  breaking: boolean(),
  /** Digests of the configuration and of the changelog's open section. */
  config: string(),
  changelog: string().optional(),
  failedAt: iso_exports.datetime().optional(),
  /** A person asked for this version. */
  requested: boolean().optional(),
  /** Set from the pull request's creation until its labels and the issue's ticks are in place. */
  unfinished: boolean().optional(),
  /** The bot closed it, so it was not declined. */
  withdrawn: boolean().optional()
});
var commentRecord = object({
  kind: literal("comment"),
  id: string(),
  topic: string()
});

// src/github/replies.ts
function toIssue({ number: number2, title, body, state, state_reason }) {
  const open2 = state_reason === "reopened" ? "reopened" : "open";
  const closed = state_reason === "not_planned" ? "declined" : "closed";
  return {
    number: number2,
    title,
    body: body ?? "",
    state: state === "open" ? open2 : closed,
    record: readMarker(body, issueRecord)
  };
}
function toPull(reply) {
  const closed = reply.merged_at ? "merged" : "closed";
  return {
    number: reply.number,
    nodeId: reply.node_id,
    title: reply.title,
    body: reply.body ?? "",
    branch: reply.head.ref,
    head: reply.head.sha,
    state: reply.state === "open" ? "open" : closed,
    isDraft: reply.draft ?? false,
    hasConflicts: reply.mergeable === false,
    isTakenOver: false,
    record: readMarker(reply.body, pullRecord)
  };
}

// src/github/live-writer.ts
var ONCE = { request: { retries: 0 } };
var ISSUE_STATES = {
  reopened: { state: "open" },
  closed: { state: "closed", state_reason: "completed" },
  declined: { state: "closed", state_reason: "not_planned" }
};
var LiveWriter = class {
  constructor(client, remote, preflight2, log) {
    this.client = client;
    this.remote = remote;
    this.preflight = preflight2;
    this.log = log;
  }
  client;
  remote;
  preflight;
  log;
  base;
  async checkCanPropose(branch) {
    await this.checked();
    await this.remote.checkCanPush(branch);
  }
  async rereadIssue({ number: number2 }) {
    const { octokit, repo } = this.client;
    return toIssue((await octokit.rest.issues.get({ ...repo, issue_number: number2 })).data);
  }
  async rereadPull({ number: number2 }) {
    const { octokit, repo } = this.client;
    return toPull((await octokit.rest.pulls.get({ ...repo, pull_number: number2 })).data);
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
  async updateIssue({ number: number2 }, { title, body, state }) {
    if (body.length > BODY_LIMIT)
      throw new UserError(`Issue #${number2} is too long to take the bot's lines. Move some of its text to a comment.`);
    const { rest, repo } = await this.checked();
    await rest.issues.update({ ...repo, issue_number: number2, title, body, ...state && ISSUE_STATES[state] });
  }
  async createComment(number2, body) {
    const { rest, repo } = await this.checked();
    const reply = await this.unlessLocked(rest.issues.createComment({ ...repo, issue_number: number2, body, ...ONCE }));
    return reply?.data.html_url;
  }
  async updateComment(id, body) {
    const { rest, repo } = await this.checked();
    await this.unlessLocked(rest.issues.updateComment({ ...repo, comment_id: id, body }));
  }
  async push(branch, commit, expected) {
    await this.checked();
    await this.remote.push(branch, commit, expected);
    this.log.info(`Pushed ${branch}.`);
  }
  async createPull(post, branch, isDraft2) {
    const { rest, repo, base } = await this.checked();
    try {
      const { data } = await rest.pulls.create({ ...repo, ...post, head: branch, base, draft: isDraft2, ...ONCE });
      this.log.info(`Opened the pull request ${data.html_url}`);
      return toPull(data);
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      if (isDraft2 && error2.status === 422 && /draft/i.test(error2.message)) return this.createPull(post, branch, false);
      throw new UserError(`${error2.message}
The branch is pushed: ${this.client.url}/compare/${base}...${branch}`);
    }
  }
  async updatePull({ number: number2 }, update) {
    const { rest, repo } = await this.checked();
    await rest.pulls.update({ ...repo, pull_number: number2, ...update });
  }
  async setDraft({ number: number2, nodeId }, isDraft2) {
    await this.checked();
    const mutation = isDraft2 ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    try {
      await this.client.octokit.graphql(
        `mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`,
        { id: nodeId }
      );
    } catch (error2) {
      if (error2 instanceof GitHubError && !error2.isRefusal) throw error2;
      this.log.warn(
        `Mark #${number2} as ${isDraft2 ? "a draft" : "ready for review"} yourself; GitHub refused. ${messageOf(error2)}`
      );
    }
  }
  async addLabels(pull, labels, triesLeft = 2) {
    const { rest, repo } = await this.checked();
    try {
      await rest.issues.addLabels({ ...repo, issue_number: pull.number, labels });
    } catch (error2) {
      if (!isRefusal(error2)) throw error2;
      if (triesLeft > 0 && /Could not resolve to a node/.test(error2.message)) {
        await delay(1e3);
        await this.addLabels(pull, labels, triesLeft - 1);
      } else {
        this.log.warn(`Going on without the labels. ${error2.message}`);
      }
    }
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
    this.base ??= this.preflight();
    return { rest: this.client.octokit.rest, repo: this.client.repo, base: await this.base };
  }
};
function isRefusal(error2) {
  return error2 instanceof GitHubError && error2.isRefusal;
}

// src/github/preflight.ts
async function preflight({ octokit, repo }, tree, remote, config) {
  const { data: repository } = await octokit.rest.repos.get(repo);
  const features = "Switch them on under Settings > General > Features.";
  if (repository.archived) throw new UserError(`${repository.full_name} is archived, so nothing can be written to it.`);
  if (!repository.has_issues) throw new UserError(`Issues are switched off in ${repository.full_name}. ${features}`);
  if ("has_pull_requests" in repository && repository.has_pull_requests === false) {
    throw new UserError(`Pull requests are switched off in ${repository.full_name}. ${features}`);
  }
  const base = config.pullRequest.base ?? repository.default_branch;
  if (await remote.commitOf(base) !== tree.head) await checkStandsFor(base, tree, remote, config);
  return base;
}
async function checkStandsFor(base, tree, remote, { pins }) {
  const checkedOut = await tree.git(["branch", "--show-current"]);
  if (checkedOut !== base) {
    const advice3 = `Run the workflow on "${base}", set \`pullRequest.base\`, or use \`dry-run\`.`;
    throw new UserError(
      `The checkout is at "${checkedOut || tree.head}", but pull requests go to "${base}". ${advice3}`
    );
  }
  const first = pins.slice(0, 1);
  const onBase = await remote.textOf(base, first[0]?.file ?? "");
  const [here, there] = [readPinned(first, (file) => readText(tree.root, file)), readPinned(first, () => onBase)];
  if (here === there) return;
  throw new UserError(
    `The checkout pins ${here}, but "${base}" has moved on to ${there}. Start a new run: a re-run keeps its old commit.`
  );
}
function refuseWorkflowFiles(files) {
  const workflows = files.filter((file) => /^(\.\/)?\.github\/workflows\//.test(file));
  if (workflows.length === 0) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. Keep the steps away from them, or pass a personal or App token with the right to change workflows as \`token\` and set \`pullRequest.workflowFiles: true\`.`
  );
}

// src/github/trust.ts
var INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];
var Trust = class {
  constructor(client) {
    this.client = client;
  }
  client;
  mayWrite = /* @__PURE__ */ new Map();
  /** The first item by a trusted author. Authors who need no lookup are tried first. */
  async first(items) {
    const evident = items.find(
      ({ user, author_association }) => user?.type === "Bot" || INSIDERS.includes(author_association ?? "")
    );
    if (evident) return evident;
    for (const item of items) if (item.user && await this.hasWriteAccess(item.user.login)) return item;
    return void 0;
  }
  async hasWriteAccess(username) {
    const { octokit, repo } = this.client;
    try {
      if (!this.mayWrite.has(username)) {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        this.mayWrite.set(username, data.permission === "admin" || data.permission === "write");
      }
      return this.mayWrite.get(username) ?? false;
    } catch (error2) {
      if (error2 instanceof GitHubError && error2.status === 404) return false;
      throw error2;
    }
  }
};

// src/github/repository.ts
async function openRepository({ root, config, log }, address, isDryRun) {
  const tree = await WorkingTree.open(root, { config: [["safe.directory", root]] });
  const client = connect(address, log);
  const remote = new Remote(tree, address);
  const check = () => preflight(client, tree, remote, config);
  const writer = isDryRun ? dryRunWriter(log) : new LiveWriter(client, remote, check, log);
  return { tree, client, trust: new Trust(client), remote, writer };
}

// src/plan/observed.ts
function isOpen(issue2) {
  return issue2.state === "open" || issue2.state === "reopened";
}
var Knowledge = class {
  constructor(observed) {
    this.observed = observed;
  }
  observed;
  unanswered = [];
  issueOf(minor) {
    if (!this.observed.issues.has(minor)) this.unanswered.push({ issueOf: minor });
    return this.observed.issues.get(minor);
  }
  pullOn(branch) {
    if (!this.observed.pulls.has(branch)) this.unanswered.push({ pullOn: branch });
    return this.observed.pulls.get(branch);
  }
  openIssues() {
    return [...this.observed.issues.values()].filter((issue2) => issue2 !== void 0).filter(isOpen);
  }
  /** Newest first. */
  openPulls() {
    const pulls = [...this.observed.pulls.values()].filter((pull) => pull !== void 0);
    return pulls.filter(({ state }) => state === "open").sort((a, b) => b.number - a.number);
  }
};

// src/plan/refresh.ts
var RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1e3;
function workOnPull(pull, version2, situation) {
  const { record: record2 } = pull;
  if (pull.isTakenOver || !record2) return { do: "hold" };
  const because = reasonToRefresh(pull, record2, situation);
  if (because) return { do: "regenerate", because };
  return isNewer(version2, record2.quietPatch ?? record2.to) ? { do: "compare", since: record2.to } : { do: "nothing" };
}
function reasonToRefresh(pull, record2, situation) {
  const { force, requested, pinned, config, changelog, isManual, now } = situation;
  if (force) return "`force` is set";
  if (record2.unfinished || record2.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record2.to) return `v${requested} was asked for`;
  if (pinned !== record2.from) return "the pin has moved";
  if (config !== record2.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (changelog !== record2.changelog) return "the changelog's section has been released";
  const isRetryDue = record2.failedAt && (isManual || now.getTime() - Date.parse(record2.failedAt) >= RETRY_AFTER_MS);
  return isRetryDue ? "a step failed last time" : void 0;
}

// src/plan/decide.ts
function decide(situation, observed) {
  const github = new Knowledge(observed);
  const { id, requested, pinned } = situation;
  const wantsPreview = requested !== void 0 && isPrerelease(requested) && requested !== pinned;
  const plan = wantsPreview ? planPreview(requested, situation, github) : planUpgrade(situation, github);
  return {
    ...plan,
    withdrawals: github.openPulls().flatMap((pull) => withdrawal(pull, pinned, plan.upgrade)),
    reached: github.openIssues().flatMap(({ record: record2 }) => record2 && !isNewer(record2.minor, pinned) ? record2.minor : []).map((minor) => ({ minor, wasMerged: github.pullOn(minorBranch(id, minor))?.state === "merged" })),
    unanswered: github.unanswered
  };
}
function planUpgrade(situation, github) {
  const { id, pinned } = situation;
  const { target, settled } = chooseTarget(situation, github);
  const isPatch = target !== void 0 && isPatchUpgrade(pinned, target);
  const after = target && !isPatch ? target : pinned;
  const upcoming = planUpcoming(after, after === pinned ? settled : [], situation, github);
  const otherwise = explainRest(pinned, settled);
  if (!target) return { upcoming, otherwise };
  const branch = branchFor(id, pinned, target);
  const newest = github.pullOn(branch);
  const pull = newest && isOvertaken(newest, pinned) ? void 0 : newest;
  if (!isPatch) github.issueOf(minorOf(target));
  const work = pull?.state === "open" ? workOnPull(pull, target, situation) : firstWork(target, upcoming, situation, github);
  return { upgrade: work && { version: target, branch, isPatch, pull, work }, upcoming, otherwise };
}
function firstWork(version2, upcoming, { pinned, requested }, github) {
  if (requested || !isPatchUpgrade(pinned, version2)) return { do: "regenerate", because: `v${version2} is out` };
  const quiet = github.issueOf(upcoming.minor)?.record?.quietPatch;
  return quiet?.from === pinned && quiet.to === version2 ? void 0 : { do: "compare", since: pinned };
}
function planUpcoming(after, settled, situation, github) {
  const { releases, isManual } = situation;
  const latest = [after, ...settled.map(({ version: version2 }) => version2)].sort(compareVersions).at(-1) ?? after;
  const minor = isPrerelease(latest) ? minorOf(latest) : nextMinor(latest);
  const issue2 = github.issueOf(minor);
  const candidate = releases.findLast(
    ({ version: version2 }) => minorOf(version2) === minor && (isManual || version2.includes("-rc."))
  )?.version;
  const isNews = candidate !== void 0 && isNewer(candidate, issue2?.record?.investigated?.to ?? after);
  const isWanted = stableReleasesOf(minor, releases).length === 0 && (!issue2 || isOpen(issue2));
  return { minor, after, preview: isNews && isWanted ? candidate : void 0 };
}
function planPreview(version2, { pinned, force }, github) {
  const minor = minorOf(version2);
  const shown = github.issueOf(minor)?.record?.investigated;
  const isFinal = shown !== void 0 && !isPrerelease(shown.to);
  const isShown = shown?.from === pinned && shown.to === version2 && !force;
  const explanation = `The issue for v${minor} already has the investigation of v${shown?.to}.`;
  return {
    upcoming: isFinal ? void 0 : { minor, after: pinned, preview: isShown ? void 0 : version2 },
    otherwise: { result: "unchanged", explanation, version: version2 }
  };
}
function explainRest(pinned, [first]) {
  if (!first) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version: version2, pull } = first;
  if (first.as === "merged") {
    return {
      result: "unchanged",
      explanation: `The upgrade to v${version2} has been merged, though the pin here says ${pinned}.`,
      version: version2,
      pull
    };
  }
  return {
    result: "declined",
    explanation: `The upgrade to v${version2} was declined. Run with \`force\` to propose it again.`,
    version: version2,
    pull
  };
}
function withdrawal(pull, pinned, upgrade) {
  if (isOvertaken(pull, pinned)) return [{ pull, reason: `the model is already at v${pinned}` }];
  if (pull.isTakenOver || !upgrade || upgrade.branch === pull.branch) return [];
  const isReplaced = upgrade.pull?.state === "open" || upgrade.work.do === "regenerate";
  return isReplaced ? [{ pull, reason: `the upgrade to v${upgrade.version} takes its place` }] : [];
}
function isOvertaken({ state, isTakenOver, record: record2 }, pinned) {
  if (state !== "open" || isTakenOver || !record2) return false;
  return !isNewer(isPatchUpgrade(record2.from, record2.to) ? record2.to : minorOf(record2.to), pinned);
}

// src/github/adoption.ts
var VERSION = /(?<![\w.])v?\.? ?(\d+\.\d+)(?:\.(?:\d+|x))?(?!\d)/i;
var ASIDE = /\s*[([:,"“–—-].*/su;
function minorInTitle(title, template) {
  const [prefix = "", suffix] = template.replace("{codeName}", "").split(/v?\{(?:minor|version)\}/i);
  const version2 = VERSION.exec(title);
  if (suffix === void 0 || !version2) return void 0;
  const [before, after] = [title.slice(0, version2.index), title.slice(version2.index + version2[0].length)];
  const endings = [after, after.replace(/\(.*\)|\[.*\]/g, ""), ...words(prefix) ? [after.replace(ASIDE, "")] : []];
  return words(before) === words(prefix) && endings.map(words).includes(words(suffix)) ? version2[1] : void 0;
}
function words(text) {
  return text.toLowerCase().replace(/\b(kubernetes|k8s|version|release)\b|[^\p{L}\d]/gu, "");
}

// src/github/find-issues.ts
var IssueFinder = class {
  constructor(client, trust, config) {
    this.client = client;
    this.trust = trust;
    this.config = config;
  }
  client;
  trust;
  config;
  closed = [];
  closedPages;
  /** By minor. */
  async amongOpen(open2) {
    const found = /* @__PURE__ */ new Map();
    for (const minor of new Set(open2.flatMap((item) => this.minorOf(item) ?? []))) {
      const issue2 = await this.pick(open2, minor);
      if (issue2) found.set(minor, issue2);
    }
    return found;
  }
  /** Reads closed issues, newest first, until it has the minor's or is past the day `since`. */
  async amongClosed(minor, since = "") {
    const { octokit, repo } = this.client;
    const query = { ...repo, state: "closed", sort: "created", direction: "desc", per_page: 100 };
    this.closedPages ??= octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)[Symbol.asyncIterator]();
    for (; ; ) {
      const issue2 = await this.pick(this.closed, minor);
      const oldest = this.closed.at(-1);
      if (issue2 || oldest && oldest.created_at < since) return issue2;
      const page = await this.closedPages.next();
      if (page.done) return void 0;
      this.closed.push(...page.value.data);
    }
  }
  /** The issue that a pull request's marker points to, unless it has been deleted or moved. */
  async numbered(issue_number, minor) {
    const { octokit, repo } = this.client;
    try {
      const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
      return data.number === issue_number ? await this.pick([data], minor) : void 0;
    } catch (error2) {
      if (error2 instanceof GitHubError && (error2.status === 404 || error2.status === 410)) return void 0;
      throw error2;
    }
  }
  async pick(items, minor) {
    const candidates = items.filter((item) => this.minorOf(item) === minor).sort((a, b) => a.number - b.number);
    const marked = candidates.filter(({ body }) => readMarker(body, issueRecord));
    const chosen = await this.trust.first(marked) ?? await this.trust.first(candidates);
    return chosen && toIssue(chosen);
  }
  minorOf({ pull_request, title, body }) {
    if (pull_request) return void 0;
    const record2 = readMarker(body, issueRecord);
    if (record2) return record2.id === this.config.id ? record2.minor : void 0;
    return minorInTitle(title, this.config.issue.title);
  }
};

// src/github/find-pulls.ts
import { setTimeout as delay2 } from "node:timers/promises";
var MERGE_CHECK_MS = 5e3;
var PullFinder = class {
  constructor(client, trust, remote, id) {
    this.client = client;
    this.trust = trust;
    this.remote = remote;
    this.id = id;
  }
  client;
  trust;
  remote;
  id;
  /** By branch. The list of open issues holds the open pull requests too. */
  async amongOpen(open2) {
    const found = /* @__PURE__ */ new Map();
    for (const item of open2.filter(({ pull_request }) => pull_request)) {
      if (!this.branchClaimedBy(item.body) || !await this.trust.first([item])) continue;
      const data = await this.withMergeability(item.number);
      if (this.isMarkedAsOwn(data)) found.set(data.head.ref, await this.examine(data));
    }
    return found;
  }
  /** The newest from a trusted author. One without the marker is theirs: never edited, but closing it counts. */
  async onBranch(branch) {
    const { octokit, repo } = this.client;
    const listed = await octokit.paginate(octokit.rest.pulls.list, {
      ...repo,
      head: `${repo.owner}:${branch}`,
      state: "all",
      per_page: 100
    });
    const onBranch = listed.filter((pull) => pull.head.ref === branch && isFromBaseRepository(pull)).sort((a, b) => b.number - a.number);
    for (const pull of onBranch) {
      if (!await this.trust.first([pull])) continue;
      return this.isMarkedAsOwn(pull) ? this.examine(pull) : { ...toPull(pull), record: void 0, isTakenOver: true };
    }
    return void 0;
  }
  /** After the base has moved, GitHub starts to look for conflicts only when it is asked. */
  async withMergeability(pull_number) {
    const { octokit, repo } = this.client;
    const read = async () => (await octokit.rest.pulls.get({ ...repo, pull_number })).data;
    const pull = await read();
    return pull.mergeable === null ? delay2(MERGE_CHECK_MS).then(read) : pull;
  }
  async examine(reply) {
    const pull = toPull(reply);
    if (pull.state !== "open") return pull;
    if (pull.record?.withdrawn) return { ...pull, isTakenOver: true };
    if (pull.head === pull.record?.commit) return pull;
    const tip = await this.remote.tipOf(pull.branch);
    return { ...pull, isTakenOver: tip?.result === void 0 };
  }
  isMarkedAsOwn(pull) {
    return isFromBaseRepository(pull) && pull.head.ref === this.branchClaimedBy(pull.body);
  }
  branchClaimedBy(body) {
    const record2 = readMarker(body, pullRecord);
    return record2?.id === this.id ? branchFor(this.id, record2.from, record2.to) : void 0;
  }
};
function isFromBaseRepository({ head, base }) {
  return head.repo?.id === base.repo.id;
}

// src/github/observe.ts
async function observeAndDecide(repository, config, situation) {
  const { client, trust, remote } = repository;
  const issues = new IssueFinder(client, trust, config);
  const pulls = new PullFinder(client, trust, remote, config.id);
  const open2 = await client.octokit.paginate(client.octokit.rest.issues.listForRepo, {
    ...client.repo,
    state: "open",
    per_page: 100
  });
  const observed = { issues: await issues.amongOpen(open2), pulls: await pulls.amongOpen(open2) };
  for (; ; ) {
    const plan = decide(situation, observed);
    const [question] = plan.unanswered;
    if (!question) return { plan, observed };
    if ("pullOn" in question) {
      observed.pulls.set(question.pullOn, await pulls.onBranch(question.pullOn));
    } else {
      const minor = question.issueOf;
      const number2 = issueNamedByPull(minor, observed);
      const named = number2 ? await issues.numbered(number2, minor) : void 0;
      observed.issues.set(minor, named ?? await issues.amongClosed(minor, earliestIssueDay(minor, situation)));
    }
  }
}
function issueNamedByPull(minor, { pulls }) {
  return [...pulls.values()].find((pull) => pull?.record?.issue && minorOf(pull.record.to) === minor)?.record?.issue;
}
function earliestIssueDay(minor, { releases }) {
  const previous = releasedMinors(releases).findLast((released) => isNewer(minor, released));
  return previous && stableReleasesOf(previous, releases)[0]?.date;
}

// src/github/tracking-issues.ts
import { isDeepStrictEqual } from "node:util";
var TrackingIssues = class {
  constructor(issues, writer, config) {
    this.issues = issues;
    this.writer = writer;
    this.config = config;
  }
  issues;
  writer;
  config;
  get(minor) {
    return this.issues.get(minor);
  }
  /** Opens, adopts or updates the minor's issue. Writes nothing when it already says all that. */
  async revise(minor, revision) {
    const known = this.issues.get(minor);
    const issue2 = known ? await this.update(known, minor, revision) : await this.create(minor, revision);
    const revised = { ...issue2, record: readMarker(issue2.body, issueRecord) };
    this.issues.set(minor, revised);
    return revised;
  }
  create(minor, revision) {
    return this.writer.createIssue(revisedPost(void 0, minor, revision, this.config), this.config.issue.labels);
  }
  async update(known, minor, revision) {
    const updateOf = (issue2) => {
      const post = revisedPost(issue2, minor, revision, this.config);
      const state = revision.state?.({ ...issue2, ...post });
      if (!state) return post.title === issue2.title && post.body === issue2.body ? void 0 : post;
      const remember = { ...revision.remember, reopened: state === "reopened" || void 0 };
      return { ...revisedPost(issue2, minor, { ...revision, remember }, this.config), state };
    };
    if (!updateOf(known)) return known;
    const current = await this.writer.rereadIssue(known);
    const update = updateOf(current);
    if (update) await this.writer.updateIssue(current, update);
    return { ...current, ...update, state: update?.state ?? current.state };
  }
};
function revisedPost(issue2, minor, { sections, remember }, config) {
  const old = issue2?.record;
  const record2 = { kind: "issue", id: config.id, minor, lines: {}, ...old, ...remember };
  const theirs = issue2 && issue2.title !== old?.title ? issue2.title : void 0;
  const title = theirs ?? issueTitle(config, minor, record2.announcement?.codeName);
  if (theirs === void 0) record2.title = title;
  const text = splitAtMarker(issue2?.body ?? "").map((part) => part.replace(/^[\r\n]+|\s+$/g, ""));
  const gap = lineEndingOf(issue2?.body ?? "").repeat(2);
  const visible = text.filter(Boolean).join(gap);
  const merged = mergeIssueBody(visible, record2.lines, {
    ...old ? {} : openTasks(config.dsl !== false),
    ...sections
  });
  const marker = renderMarker(issueRecord.parse({ ...record2, lines: merged.written }));
  const isSame = issue2 && merged.body === visible && isDeepStrictEqual(readMarker(marker, issueRecord), old);
  return { title, body: isSame ? issue2.body : merged.body + gap + marker };
}

// src/github/comments.ts
async function keepComment({ client, trust, writer }, { on, id, topic, text }) {
  const { octokit, repo } = client;
  const comments = on === NOT_CREATED ? [] : await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: on, per_page: 100 });
  const existing = await trust.first(
    comments.filter((comment) => {
      const record2 = readMarker(comment.body, commentRecord);
      return record2?.id === id && record2.topic === topic;
    })
  );
  const body = `${renderMarker({ kind: "comment", id, topic })}

${text}`;
  if (!existing) return writer.createComment(on, body);
  if (existing.body !== body) await writer.updateComment(existing.id, body);
  return existing.html_url;
}

// src/pass/run.ts
function whereTheRestIs({ runUrl }) {
  return `The [full report](${runUrl}) is in the run's summary.`;
}

// src/pass/announce.ts
var ROOM_FOR_MARKER = 200;
function announceRelease({ issues, force }, release) {
  const { sections, remember } = about(release);
  const state = (issue2) => force && !isOpen(issue2) ? "reopened" : void 0;
  return issues.revise(release.minor, { sections: { ...sections, ...waitingFor(void 0) }, remember, state });
}
async function postInvestigation(run2, issue2, job) {
  const [from, to] = [job.investigation.from.version, job.investigation.to.version];
  const text = investigationText(job, { limit: BODY_LIMIT - ROOM_FOR_MARKER, seeAlso: whereTheRestIs(run2) });
  const comment = { on: issue2.number, id: run2.config.id, topic: "investigation", text };
  const url2 = await keepComment(run2.repository, comment) ?? run2.runUrl;
  await run2.issues.revise(minorOf(to), {
    sections: investigated(to, url2, isPrerelease(to)),
    remember: { investigated: { from, to } }
  });
  return url2;
}
async function announceNext(run2, { minor, after }, upgrade) {
  const { upstream, situation, issues } = run2;
  const known = issues.get(minor);
  const quiet = upgrade?.isQuiet ? { quietPatch: { from: situation.pinned, to: upgrade.version } } : {};
  const base = upgrade?.release ? upgrade.version : after;
  const previous = nextMinor(base) === minor ? issues.get(minorOf(base)) : void 0;
  let revision = { remember: quiet };
  if (!known || isOpen(known)) {
    const release = await releaseFacts(upstream, minor, situation.releases, known?.record);
    const isWaiting = release.isReleased && upgrade && !upgrade.isQuiet;
    const waiting = waitingFor(isWaiting ? { minor: minorOf(upgrade.version), issue: previous?.number } : void 0);
    const [facts, removals] = [about(release), await removalsDue(run2, minor, base)];
    revision = {
      sections: { ...facts.sections, ...waiting, ...removals.sections },
      remember: { ...facts.remember, ...removals.remember, ...quiet }
    };
  }
  const issue2 = known && !isOpen(known) && !upgrade?.isQuiet ? known : await issues.revise(minor, revision);
  if (previous?.record) await issues.revise(minorOf(base), { sections: nextIssueOpened(referenceTo(issue2)) });
  run2.reports.writePost("next-issue.md", issue2.title, issue2.body);
  return issue2;
}
async function preview(run2, { after, preview: version2 = "" }, issue2, soFar) {
  const job = await prepareJob(run2, after, version2);
  await postInvestigation(run2, issue2, job);
  if (soFar.job) return soFar;
  run2.reports.writeInvestigation(job);
  const explanation = `Posted a preview of v${version2} on the issue ${referenceTo(issue2)}.`;
  return {
    result: "previewed",
    explanation,
    version: version2,
    issue: issue2.number,
    breaking: isBreaking(job.investigation.changes),
    job
  };
}
function about(release) {
  return { sections: aboutRelease(release), remember: { day: release.day, announcement: release.announcement } };
}
async function removalsDue({ issues, upstream, log }, minor, base) {
  if (issues.get(minor)?.record?.dueFrom || nextMinor(base) !== minor) return {};
  try {
    return { sections: due(await upstream.model(base), minor), remember: { dueFrom: base } };
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error2)}`);
    return {};
  }
}

// src/git/commits.ts
import path2 from "node:path";
var NAME = "github-actions[bot]";
var EMAIL = "41898282+github-actions[bot]@users.noreply.github.com";
var IDENTITY = {
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL
};
function commitChanges(tree, files, { title, version: version2, signOff }) {
  const messages = [
    ["pin", `${title}

Moves the pin to Kubernetes v${version2}.`],
    ["generated", `Regenerate the model for Kubernetes v${version2}

Written by the configured steps.`],
    ["edits", `Update hand-written files for Kubernetes v${version2}

These edits are the ones to review.`]
  ];
  const commits = messages.map(([part, message]) => ({ message, changes: files.filter((file) => file.part === part) })).filter(({ changes }) => changes.length > 0);
  const edits = files.map(({ path: path4, mode, blob, previousBlob, part }) => [path4, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title, signOff]));
  return inTemporaryFolder(async (folder) => {
    const env = { ...IDENTITY, GIT_INDEX_FILE: path2.join(folder, "index") };
    const git = (args, input) => tree.git(args, { env, input });
    await git(["read-tree", tree.head]);
    let tip = tree.head;
    for (const commit of commits) {
      await git(
        ["update-index", "-z", "--index-info"],
        commit.changes.map(({ mode, blob, path: path4 }) => `${mode} ${blob}	${path4}\0`).join("")
      );
      const trailers = [
        signOff && `Signed-off-by: ${NAME} <${EMAIL}>`,
        commit === commits.at(-1) && resultTrailer(result)
      ];
      const message = `${commit.message}

${trailers.filter(Boolean).join("\n")}`.trimEnd();
      tip = await git(["commit-tree", await git(["write-tree", "--missing-ok"]), "-p", tip], `${message}
`);
    }
    const sealed = `${seal(await git(["cat-file", "commit", tip]))}
`;
    return { tip: await git(["hash-object", "-w", "-t", "commit", "--stdin"], sealed), result };
  });
}

// src/report/pull-body.ts
var END = "<!-- kube-model-bot:end -->";
function composePullBody(old, record2, render) {
  const [before, rest] = splitAtMarker(old);
  const end = rest.indexOf(END);
  const after = end < 0 ? "" : rest.slice(end + END.length);
  const compose = (text2) => `${before}${renderMarker(record2)}

${text2}

${END}${after}`;
  const ticked = new Set([...rest.matchAll(/^- \[[xX]\] (.*)$/gm)].map(([, item]) => item));
  const text = render(BODY_LIMIT - compose("").length);
  return compose(text.replace(/^- \[ \] (.*)$/gm, (line, item) => ticked.has(item) ? `- [x] ${item}` : line));
}
function withRecord(body, record2) {
  return splitAtMarker(body).join(renderMarker(record2));
}

// src/pass/confirm.ts
async function confirm(run2, planned) {
  const { upstream, situation, issues } = run2;
  const minor = minorOf(planned.version);
  const release = planned.isPatch ? void 0 : await releaseFacts(upstream, minor, situation.releases, issues.get(minor)?.record);
  const record2 = planned.pull?.state === "open" ? planned.pull.record : void 0;
  let work = await compared(run2, planned);
  const codeName = release?.announcement?.codeName;
  if (work.do === "nothing" && record2 && codeName && codeName !== record2.codeName)
    work = { do: "regenerate", because: "the release has its name" };
  if (work.do === "regenerate" && !await mayPropose(run2, planned)) work = { do: "hold" };
  const version2 = work.do === "regenerate" ? planned.version : record2?.to ?? planned.version;
  return { ...planned, version: version2, work, release, isQuiet: work.do === "nothing" && !record2 };
}
async function compared(run2, { work, version: version2, pull }) {
  if (work.do !== "compare") return work;
  const { changes } = await compareReleases(run2, work.since, version2);
  if (changesStructure(changes)) return { do: "regenerate", because: `v${version2} changes the API's structure` };
  run2.log.info(`v${version2} changes no structure.`);
  if (pull?.state === "open" && pull.record) {
    const { writer } = run2.repository;
    const current = await writer.rereadPull(pull);
    await writer.updatePull(current, {
      title: current.title,
      body: withRecord(current.body, { ...pull.record, quietPatch: version2 })
    });
  }
  return { do: "nothing" };
}
async function mayPropose({ config, repository }, { branch, pull, version: version2 }) {
  if (!mayOverwrite(await repository.remote.tipOf(branch), pull)) return false;
  const files = [...config.pins.map(({ file }) => file), fillTemplate(config.schema.path ?? "", { version: version2 })];
  if (!config.pullRequest.workflowFiles) refuseWorkflowFiles(files);
  await repository.writer.checkCanPropose(branch);
  return true;
}
function mayOverwrite(tip, pull) {
  return !tip || tip.result !== void 0 || pull?.state === "merged" && pull.head === tip.commit;
}

// src/pass/rest.ts
async function hold({ config, issues, repository }, { branch, pull, release, version: version2 }) {
  const open2 = pull?.state === "open" ? pull : void 0;
  const on = open2?.number ?? (release && issues.get(release.minor)?.number);
  const handBack = open2 ? `close this pull request, delete the branch, and run the workflow with \`force\` and the version ${minorOf(version2)}` : "delete the branch";
  const text = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it. To have it start afresh, ${handBack}.`;
  if (on !== void 0) await keepComment(repository, { on, id: config.id, topic: "held", text });
  return { result: "held", explanation: text, pull: open2?.number, breaking: open2?.record?.breaking };
}
async function leaveInReview(run2, { pull, release }) {
  const { log, issues } = run2;
  const issue2 = release && issues.get(release.minor);
  if (pull && issue2) await followTheBoxes(run2, pull, issue2);
  if (pull?.record?.failedAt) {
    log.warn(
      `A step failed for #${pull.number} on ${pull.record.failedAt.slice(0, 10)}. It is tried again weekly, or now if you run the workflow by hand.`
    );
  }
  return {
    result: "unchanged",
    explanation: `The pull request #${pull?.number} is waiting for review.`,
    pull: pull?.number,
    breaking: pull?.record?.breaking
  };
}
async function followTheBoxes({ repository: { writer } }, pull, issue2) {
  const closes = mayClose(issue2.body, pull.record?.failedAt !== void 0);
  if (closes === pull.record?.closes) return;
  const current = await writer.rereadPull(pull);
  if (!current.record) return;
  const text = current.body.replace(issueReference(issue2.number, !closes), issueReference(issue2.number, closes));
  await writer.updatePull(current, { title: current.title, body: withRecord(text, { ...current.record, closes }) });
}

// src/pass/propose.ts
async function propose(run2, proposal) {
  const { config, situation, repository } = run2;
  const { tree, remote, writer } = repository;
  const { upgrade, result } = proposal;
  const { branch, version: version2, release } = upgrade;
  if (result.files.length === 0)
    return {
      result: result.failed ? "failed" : "unchanged",
      explanation: "The upgrade changes no file that git tracks."
    };
  if (!config.pullRequest.workflowFiles) refuseWorkflowFiles(result.files.map(({ path: path4 }) => path4));
  const open2 = upgrade.pull?.state === "open" ? await writer.rereadPull(upgrade.pull) : void 0;
  if (open2 && open2.state !== "open") {
    return {
      result: open2.state === "merged" ? "unchanged" : "declined",
      explanation: `#${open2.number} was ${open2.state} during this run.`,
      pull: open2.number
    };
  }
  const tip = await remote.tipOf(branch);
  if (!mayOverwrite(tip, upgrade.pull)) return hold(run2, upgrade);
  const title = pullRequestTitle(config, situation.pinned, version2, release?.announcement?.codeName);
  const series = await commitChanges(tree, result.files, { title, version: version2, signOff: config.pullRequest.signOff });
  const isNew = tip?.result !== series.result;
  if (isNew) await writer.push(branch, series.tip, tip?.commit);
  const record2 = recordOf(run2, proposal, title, isNew ? series.tip : tip.commit, open2);
  const { pull, isEdited } = await keepPull(run2, proposal, record2, open2);
  const outcome = { pull: pull.number };
  const failed = result.steps.find(({ failure }) => failure);
  if (failed)
    return {
      ...outcome,
      result: "failed",
      explanation: `The step "${failed.name}" ${failed.failure?.cause}. The pull request ${referenceTo(pull)} is a draft that shows its log.`
    };
  if (!open2)
    return {
      ...outcome,
      result: "opened",
      explanation: `Opened the pull request ${referenceTo(pull)} for v${version2}.`
    };
  if (isNew || isEdited)
    return { ...outcome, result: "updated", explanation: `Updated the pull request #${pull.number} for v${version2}.` };
  return {
    ...outcome,
    result: "unchanged",
    explanation: `The pull request #${pull.number} already holds this result.`
  };
}
function recordOf({ config, situation }, { upgrade, job, result, issue: issue2 }, title, commit, open2) {
  return {
    kind: "pull",
    id: config.id,
    from: situation.pinned,
    to: upgrade.version,
    commit,
    title,
    issue: issue2,
    codeName: upgrade.release?.announcement?.codeName,
    breaking: isBreaking(job.investigation.changes),
    config: situation.config,
    changelog: situation.changelog,
    failedAt: result.failed ? situation.now.toISOString() : void 0,
    requested: open2 ? open2.record?.requested : situation.requested !== void 0 || void 0
  };
}
async function keepPull(run2, proposal, record2, open2) {
  const { config, issues, reports, repository } = run2;
  const { writer, client } = repository;
  const { upgrade, job, result, issue: issue2, investigationUrl } = proposal;
  const filesUrl = `${client.url}/blob/${upgrade.branch}`;
  const command = upgradeCommand({ ...run2, version: upgrade.version, issue: issue2 });
  const render = (closes2) => (limit) => {
    const facts = { job, result, investigationUrl, filesUrl, command, announcement: upgrade.release?.announcement };
    return renderPullRequest(
      { ...facts, issue: issue2 ? { number: issue2, closes: closes2 } : void 0 },
      { limit, seeAlso: whereTheRestIs(run2) }
    );
  };
  const unfinished = () => ({
    title: record2.title,
    body: composePullBody("", { ...record2, unfinished: true }, render(false))
  });
  const pull = open2 ?? await writer.createPull(unfinished(), upgrade.branch, isDraft(result));
  const { labels } = config.pullRequest;
  if (labels.length > 0 && (!open2 || open2.record?.unfinished)) await writer.addLabels(pull, labels);
  if (open2 && open2.isDraft !== isDraft(result)) await writer.setDraft(open2, isDraft(result));
  const sections = proposed(result, referenceTo(pull), config.dsl !== false, filesUrl);
  const tracking = upgrade.release && await issues.revise(upgrade.release.minor, { sections });
  const closes = tracking && mayClose(tracking.body, result.failed);
  const title = !open2 || open2.title === open2.record?.title ? record2.title : open2.title;
  const body = composePullBody(pull.body, { ...record2, closes }, render(closes ?? false));
  const isEdited = title !== pull.title || body !== pull.body;
  if (isEdited) await writer.updatePull(pull, { title, body });
  reports.writePost("pull-request.md", title, body);
  return { pull, isEdited };
}

// src/pass/carry-out.ts
async function investigateAndAnnounce(run2, upgrade) {
  const { version: version2, release, work } = upgrade;
  const isMissing = release && run2.issues.get(release.minor)?.record?.investigated?.to !== version2;
  const job = work.do === "regenerate" || isMissing ? await prepareJob(run2, run2.situation.pinned, version2) : void 0;
  if (job) run2.reports.writeInvestigation(job);
  const issue2 = release && await announceRelease(run2, release);
  const investigationUrl = issue2 && job && await postInvestigation(run2, issue2, job);
  return { upgrade, job, issue: issue2?.number || void 0, investigationUrl };
}
async function regenerateAndPropose(run2, announced) {
  const { upgrade, job, issue: issue2 } = announced;
  const { work, version: version2, branch } = upgrade;
  const facts = { version: version2, branch, issue: issue2, job, ...job && { breaking: isBreaking(job.investigation.changes) } };
  if (work.do === "hold") return { ...await hold(run2, upgrade), ...facts };
  if (work.do !== "regenerate" || !job) return { ...await leaveInReview(run2, upgrade), ...facts };
  run2.log.info(`Regenerating the model, as ${work.because}.`);
  const result = await regenerateAside(run2, job, announced);
  const outcome = await propose(run2, { ...announced, job, result });
  const tracking = upgrade.release && run2.issues.get(upgrade.release.minor);
  if (tracking) run2.reports.writePost("issue.md", tracking.title, tracking.body);
  return { ...outcome, ...facts };
}
async function regenerateAside(run2, job, { upgrade, issue: issue2 }) {
  const { tree } = run2.repository;
  const before = await tree.snapshot();
  try {
    return await regenerate(run2, job, { tree, before, issue: issue2, codeName: upgrade.release?.announcement?.codeName });
  } finally {
    await tree.restore(before);
  }
}

// src/pass/situation.ts
async function readSituation(project, { version: version2, force, isManual, now }) {
  const { root, config } = project;
  const { id, strategy, changelog } = config;
  return {
    ...await watch(project, version2),
    id,
    strategy,
    force,
    isManual,
    now,
    config: digest(JSON.stringify(config)),
    changelog: changelog ? digest(sectionIdentity(readChangelog(root, changelog), changelog.section)) : void 0
  };
}

// src/pass/tidy.ts
async function tidy(run2, { withdrawals, reached }) {
  for (const withdrawal2 of withdrawals) await withdraw(run2, withdrawal2);
  for (const release of reached) await finish(run2, release);
}
async function withdraw({ config, issues, repository, log }, { pull, reason }) {
  const current = await repository.writer.rereadPull(pull);
  const { record: record2 } = current;
  if (!record2 || current.state !== "open") return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record2.to);
  if (record2.issue && issues.get(minor)?.number === record2.issue)
    await issues.revise(minor, { sections: notProposed(config.dsl !== false) });
  await keepComment(repository, {
    on: pull.number,
    id: config.id,
    topic: "withdrawn",
    text: `Closing this, as ${reason}.`
  });
  await repository.writer.updatePull(current, {
    title: current.title,
    body: withRecord(current.body, { ...record2, withdrawn: true }),
    state: "closed"
  });
}
async function finish({ config, issues, situation }, { minor, wasMerged }) {
  const record2 = issues.get(minor)?.record;
  const isTicked = record2?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged && minor !== minorOf(situation.pinned);
  const undone = wasMerged ? {} : notProposed(config.dsl !== false);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state: state2, body }) => {
    if (state2 !== "open" && !(state2 === "reopened" && record2?.reopened)) return void 0;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record2?.title ? "declined" : void 0;
  };
  await issues.revise(minor, { sections: wasMerged && isTicked ? {} : { ...undone, ...news }, state });
}

// src/upgrade.ts
async function runPass(project, repository, request) {
  const situation = await readSituation(project, request);
  const { plan, observed } = await observeAndDecide(repository, project.config, situation);
  const issues = new TrackingIssues(observed.issues, repository.writer, project.config);
  const run2 = { ...project, ...request, repository, situation, issues };
  const upgrade = plan.upgrade && await confirm(run2, plan.upgrade);
  const announced = upgrade && !upgrade.isQuiet ? await investigateAndAnnounce(run2, upgrade) : void 0;
  const next = plan.upcoming && await announceNext(run2, plan.upcoming, upgrade);
  await tidy(run2, plan);
  let outcome = announced ? await regenerateAndPropose(run2, announced) : plan.otherwise;
  if (next && plan.upcoming?.preview) outcome = await preview(run2, plan.upcoming, next, outcome);
  return { ...outcome, pinned: situation.pinned, nextIssue: next?.number };
}

// src/action/inputs.ts
function readSettings() {
  const { env } = process;
  const token = getInput("token");
  if (!token)
    throw new UserError(
      "The `token` input is empty. Leave it out to use the workflow's own, or check the secret's name."
    );
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!owner || !repo)
    throw new UserError("GITHUB_REPOSITORY is not set. Outside a workflow, use `kube-model-bot upgrade`.");
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const url2 = `${server}/${owner}/${repo}`;
  const version2 = getInput("version") || void 0;
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = env;
  return {
    root: env.GITHUB_WORKSPACE || process.cwd(),
    address: { apiUrl: env.GITHUB_API_URL || "https://api.github.com", url: url2, owner, repo, token },
    version: version2,
    configFile: getInput("config") || DEFAULT_CONFIG,
    isDryRun: flag("dry-run"),
    force: flag("force"),
    isManual: version2 !== void 0 || env.GITHUB_EVENT_NAME?.endsWith("_dispatch") === true,
    upstreamToken: upstreamToken(token),
    upstreamDir: getInput("upstream-dir") || void 0,
    program: action && ref ? `npx github:${action}#${ref}` : "kube-model-bot",
    runUrl: `${url2}/actions${env.GITHUB_RUN_ID ? `/runs/${env.GITHUB_RUN_ID}` : ""}`
  };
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
function setOutputs(summary2, reportFolder) {
  const outputs = {
    result: summary2.result,
    version: summary2.version ?? summary2.pinned,
    "previous-version": summary2.pinned,
    branch: summary2.branch,
    "issue-number": summary2.issue,
    "pull-request-number": summary2.pull,
    "next-issue-number": summary2.nextIssue,
    breaking: String(summary2.breaking ?? false),
    "report-dir": reportFolder
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value || "");
}
async function writeJobSummary(summary2, repositoryUrl, isDryRun) {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const { result, explanation, issue: issue2, pull, nextIssue, job } = summary2;
  const link = (name, kind, number2) => number2 ? [`[${name} #${number2}](${repositoryUrl}/${kind}/${number2})`] : [];
  const blocks = [
    `# kube-model-bot: ${result}`,
    isDryRun && "This was a dry run: nothing was written. The log shows what would have been.",
    prose(explanation),
    [
      ...link("Issue", "issues", issue2),
      ...link("Pull request", "pull", pull),
      ...link("Next issue", "issues", nextIssue)
    ].join(" \xB7 "),
    job && investigationText(job, {
      limit: SUMMARY_LIMIT,
      seeAlso: "All of it is in the folder that the `report-dir` output names."
    })
  ];
  await summary.addRaw(blocks.filter(Boolean).join("\n\n"), true).write();
}

// src/action/runner-log.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var HARMLESS = /^\w[ -Z\\-~]*$/;
var RunnerLog = class {
  resumeToken = randomUUID2();
  isPaused = false;
  secrets = [];
  hide(secrets) {
    this.secrets = secrets;
    for (const secret of secrets) this.command(() => setSecret(secret));
  }
  info(text) {
    if (!this.isPaused && !HARMLESS.test(text)) {
      info(`::stop-commands::${this.resumeToken}`);
      this.isPaused = true;
    }
    info(redact(text, this.secrets));
  }
  warn(text) {
    this.command(() => warning(redact(text, this.secrets)));
  }
  fail(text) {
    this.command(() => setFailed(redact(text, this.secrets)));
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
  try {
    await run(readSettings(), log);
  } catch (error2) {
    log.fail(describeError(error2));
    setOutput("result", "failed");
  }
}
async function run(settings, log) {
  const { root, address, upstreamDir, upstreamToken: upstreamToken2, isDryRun } = settings;
  const secrets = secretsOf([address.token, upstreamToken2]);
  log.hide(secrets);
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  const folder = (name) => mkdtempSync(path3.join(temporary, `kube-model-bot-${name}-`));
  const source = upstreamDir ? { directory: path3.resolve(root, upstreamDir) } : { cache: folder("upstream"), token: upstreamToken2 };
  const project = {
    root,
    config: loadConfig(root, settings.configFile),
    upstream: new Upstream(source, log),
    secrets,
    log
  };
  const reports = new ReportFolder(folder("report"));
  const repository = await openRepository(project, address, isDryRun);
  const summary2 = await runPass(project, repository, { ...settings, reports, now: /* @__PURE__ */ new Date() });
  if (summary2.result === "failed") log.fail(summary2.explanation);
  else log.info(isDryRun ? `Dry run, so nothing was written. Otherwise: ${summary2.explanation}` : summary2.explanation);
  log.command(() => setOutputs(summary2, reports.folder));
  await writeJobSummary(summary2, address.url, isDryRun);
}

// src/action.ts
await main();
