// Run one piece of JavaScript through one stage. The job comes as JSON on standard input.
"use strict";

const fs = require("fs");
const Module = require("module");
const { dirname, resolve } = require("path");
const vm = require("vm");
const $t = require("./runtime.js");
const { address, anything, lenient, missingPackage, useSamples } = require("./values.js");

const MOST_TIMERS = 100;
const QUIET_MS = 1500;
const job = JSON.parse(fs.readFileSync(0, "utf8"));
const loaded = new Map();
const leave = process.exit.bind(process);

function evaluate(path, text, isMain) {
  const module = { exports: {}, filename: path };
  const load = (name) => loadModule(String(name), path);
  const require = Object.assign(load, { resolve: (name) => name, main: isMain ? module : {}, cache: {} });
  const meta = { url: `file://${path}`, filename: path, dirname: dirname(path), dir: dirname(path), main: isMain };
  const given = { module, exports: module.exports, require, __filename: path, __dirname: dirname(path), $m: { load, meta, module } };
  loaded.set(path, module);
  const body = `(async () => {${text}\n})()`;
  const run = vm.runInThisContext(`($t, $s, ${Object.keys(given)}) => {with ($s) return ${body}}`, path);
  return [module, run($t, job.fragment && job.stage >= 2 ? leftUnsaid(given) : { __proto__: null }, ...Object.values(given))];
}

/** A value for each name that a fragment uses without setting it. */
function leftUnsaid(given) {
  const find = (name) => {
    if (["fs", "os", "path", "http", "https", "net", "child_process"].includes(name)) return require(name);
    return /^(exec|spawn)|Sync$/.test(name) ? (require("child_process")[name] ?? fs[name]) : missingPackage(name);
  };
  const has = (_, name) => !(name in globalThis || name in given || name === "$t");
  return new Proxy({}, { has, get: (_, name) => (typeof name === "string" ? find(name) : undefined) });
}

function loadModule(name, from) {
  const stem = resolve(dirname(from), name).replace(/\.js$/, "");
  const endings = ["", ".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts"];
  const bundled = /^[./]/.test(name) && endings.map((ending) => stem + ending).find((path) => path in job.modules);
  if (bundled) return (loaded.get(bundled) ?? evaluate(bundled, job.modules[bundled], false)[0]).exports;
  try {
    return Module.createRequire(from)(name);
  } catch (error) {
    if (job.stage < 2) throw error;
    return missingPackage(name);
  }
}

/** Timers take no time, questions are answered, and servers keep nothing waiting. */
function neverWait() {
  let timers = 0;
  const later = ($t.later = setTimeout);
  globalThis.setTimeout = globalThis.setInterval = (work, _, ...args) => later(++timers < MOST_TIMERS ? work : () => {}, 20, ...args);
  require("timers/promises").setTimeout = (_, value) => Promise.resolve(value);
  AbortController.prototype.abort = () => {};
  if (/listen\(/.test(job.text)) {
    const { listen } = require("net").Server.prototype;
    require("net").Server.prototype.listen = function (...args) {
      return listen.apply(this, args).unref();
    };
  }
  const { readFileSync } = fs;
  fs.readFileSync = (path, ...rest) => readFileSync(path === 0 || path === "/dev/stdin" ? job.input : path, ...rest);
  Object.defineProperty(process, "stdin", { value: fs.createReadStream(job.input).on("error", () => {}) });
  const ignored = new (require("stream").Writable)({ write: (_, __, done) => done() });
  for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: ignored });
  for (const method of ["log", "info", "warn", "error", "debug", "table", "dir"]) console[method] = () => {};
}

function standIn() {
  const [{ parse }, send] = [JSON, fetch];
  JSON.parse = (text, reviver) => parse(text, reviver ?? ((_, value) => lenient(value)));
  globalThis.fetch = async (url, options) => {
    const reply = await send(url?.method ? url : address(url), options);
    return Object.assign(reply, { json: async () => JSON.parse(await reply.text()) });
  };
  for (const name of ["Bun", "Deno", "window", "document"]) {
    if (job.text.includes(`${name}.`)) globalThis[name] = anything(name);
  }
}

/** Wait until the work is done, or is waiting for what will never come. */
function settle(work) {
  return new Promise((done) => {
    const timer = $t.later(done, QUIET_MS * 3).unref();
    process.once("beforeExit", () => setImmediate(done));
    Promise.resolve().then(work).catch((error) => $t.failed(0, error)).finally(() => (clearTimeout(timer), done()));
  });
}

async function main() {
  useSamples(job.samples);
  Object.assign($t, { number: job.number, flipped: job.flipped });
  process.argv = [process.argv[0], job.path, ...job.argv];
  process.setMaxListeners(0);
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, (error) => $t.failed(0, error));
  process.exit = job.stage >= 3 ? () => {} : leave;
  neverWait();
  if (job.stage >= 2) standIn();
  let started;
  try {
    started = evaluate(job.path, job.text, job.stage !== 3)[1];
  } catch (error) {
    return $t.failed(0, error);
  }
  await settle(() => started);
  for (let quiet = 0; quiet < 2; quiet++) {
    for (let call; job.stage >= 3 && (call = $t.uncalled()); quiet = 0) await settle(call);
    await settle(() => new Promise(() => {}));
  }
  $t.record("finished");
  leave(0);
}

main();
