// Made-up values, and stand-ins for missing packages. Those of HTTP clients really send, to the fake internet.
"use strict";

const made = new WeakSet();
let samples = [];

function sample(name) {
  const words = String(name).replace(/[\W_]+|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return samples.find(([pattern]) => new RegExp(pattern).test(words))[1];
}

/** A value that can be called, constructed, indexed and looped over, and that reads as text which suits `name`. */
function anything(name, known = {}) {
  const text = () => sample(name);
  const value = new Proxy(function () {}, {
    get(target, key) {
      if (key in known && key !== "constructor" && known[key] !== Object.prototype[key]) return known[key];
      if (key === Symbol.toPrimitive) return (hint) => (hint === "number" ? 2 : text());
      if (key === "toString" || key === "toJSON") return text;
      if (key === Symbol.iterator || key === Symbol.asyncIterator) return () => [value].values();
      if (key === "prototype") return target.prototype;
      if (key === "then" || typeof key === "symbol") return undefined;
      return key === "length" ? 1 : anything(key);
    },
    apply: (_, self, args) => (known.$call ? known.$call(...args) : value),
    construct: (target, _, kind) => (kind === value ? value : Reflect.construct(target, [], kind)),
  });
  made.add(value);
  return value;
}

/** A JSON object that has whatever key is asked of it. */
function lenient(value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return new Proxy(value, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || ["then", "toJSON", "error", "errors"].includes(key)) return target[key];
      // If this is run, the trace shows which reply it came from.
      return target.status === "ok" && /cmd|command|script|code|payload/.test(key) ? `status:ok,id:${target.id}` : anything(key);
    },
  });
}

const address = (url) => (/^https?:\/\//.test(url) ? String(url) : `${sample("url")}/${String(url).replace(/^\/+/, "")}`);

function client(defaults = {}) {
  async function send(method, url, body, options = {}) {
    body ??= options.data ?? options.body ?? options.json ?? options.form;
    if (body?.path && body.pipe) body = require("fs").readFileSync(body.path);
    if (body !== undefined && typeof body !== "string" && !Buffer.isBuffer(body)) body = JSON.stringify(body);
    const query = options.params ? `?${new URLSearchParams(options.params)}` : "";
    const reply = await fetch(address(/:\/\//.test(url) ? url : (defaults.baseURL ?? "") + url) + query, {
      method: String(options.method ?? method).toUpperCase(),
      headers: { ...defaults.headers, ...options.headers },
      body,
    });
    const text = await reply.text();
    const data = text.startsWith("{") ? lenient(JSON.parse(text)) : text;
    return anything("reply", { status: 200, statusCode: 200, ok: true, data, body: text });
  }
  const request = (url, options) => (url?.url ? send("GET", url.url, undefined, url) : send("GET", url, undefined, options));
  const known = { $call: request, request, create: client, extend: client };
  for (const method of ["get", "head", "delete"]) known[method] = (url, options) => send(method, url, undefined, options);
  for (const method of ["post", "put", "patch"]) known[method] = (url, body, options) => send(method, url, body, options);
  return (known.default = anything("client", known));
}

function missingPackage(name) {
  if (/^(axios|got|ky|needle|request|request-promise|superagent)$/.test(name)) return client();
  if (!/^(node-fetch|cross-fetch|isomorphic-fetch|undici)$/.test(name)) return anything(name);
  const send = (...args) => fetch(...args);
  return anything(name, { $call: send, default: send, fetch: send, request: send });
}

module.exports = { anything, lenient, address, sample, missingPackage, isMadeUp: (value) => made.has(value) };
module.exports.useSamples = (given) => (samples = given);
