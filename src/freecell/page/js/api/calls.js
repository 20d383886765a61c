/** Calls to the game's Python, and whether it can be reached. In the app it always can. */

/** @import {ErrorAnswer} from "#api" */
/** @import {Answer, Argument, Method, Options, Path} from "./route-types.js" */
import { Emitter } from "../base/emitter.js";
import { t } from "../language/messages.js";
import { host } from "../transport/transport.js";
import { ApiError } from "./errors.js";

const RETRY_MS = 1000;

export const connection = {
  online: true,
  /** @type {Emitter<boolean>} */
  changed: new Emitter(),
};

/**
 * Any route's options, once its own types have been checked.
 * @typedef {{path?: object, query?: object, body?: unknown, signal?: AbortSignal, patience?: number}} AnyOptions
 */

/** For example `api.get("/api/games/{game_id}", { path: { game_id }, signal })`. */
export const api = {
  get: caller("get"),
  post: caller("post"),
  patch: caller("patch"),
  put: caller("put"),
  delete: caller("delete"),
  stream,
  download,
};

/**
 * @template {Method} M
 * @param {M} method
 * @returns {<P extends Path<M>>(route: P, ...options: Argument<Options<M, P>>) => Promise<Answer<M, P>>}
 */
function caller(method) {
  return async (route, ...[options]) =>
    JSON.parse((await call(method.toUpperCase(), route, options ?? {})).text);
}

/**
 * An answer that is a file.
 * @template {Path<"get">} P
 * @param {P} route
 * @param {Options<"get", P>} options
 */
async function download(route, options) {
  return /** @type {Blob} */ ((await call("GET", route, options, true)).file);
}

/**
 * The lines of a streamed answer. They just end if the call is refused or breaks off.
 * @template {Path<"get">} P
 * @param {P} route
 * @param {Options<"get", P> & {signal: AbortSignal}} options
 * @returns {AsyncIterable<Answer<"get", P>>}
 */
async function* stream(route, options) {
  const request = { method: "GET", path: pathOf(route, options), signal: options.signal };
  for await (const line of host.transport.lines(request)) yield JSON.parse(line);
}

/**
 * @param {string} route
 * @param {AnyOptions} options
 */
function pathOf(route, { path = {}, query = {} }) {
  const values = new Map(Object.entries(path));
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(values.get(name)));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `${filled}?${new URLSearchParams(given)}` : filled;
}

/**
 * @param {string} method
 * @param {string} route
 * @param {AnyOptions} options
 */
async function call(method, route, options, fetchesFile = false) {
  const { body = method === "GET" ? undefined : {}, signal, patience } = options;
  signal?.throwIfAborted();
  let reply;
  try {
    reply = await host.transport.send({
      method,
      path: pathOf(route, options),
      body: body instanceof ArrayBuffer || body instanceof Blob ? body : JSON.stringify(body),
      fetchesFile,
      // The call that stops the clock must outlive a closing tab.
      outlivesPage: route.endsWith("/clock"),
      signal,
      patience,
    });
  } catch {
    signal?.throwIfAborted();
    setOnline(false);
    throw new ApiError(0, "away", t("The game's server is not answering."));
  }
  setOnline(true);
  if (reply.status < 300) return reply;
  throw refusal(reply.status, reply.text);
}

/**
 * @param {number} status
 * @param {string} text
 */
function refusal(status, text) {
  try {
    /** @type {ErrorAnswer} */
    const { error } = JSON.parse(text);
    return new ApiError(status, error.code, error.message, error);
  } catch {
    return new ApiError(
      status,
      "error",
      t("The server could not do that (error {status}).", { status }),
    );
  }
}

/** @param {boolean} online */
function setOnline(online) {
  if (online === connection.online) return;
  connection.online = online;
  connection.changed.emit(online);
  if (!online) knockUntilAnswered();
}

async function knockUntilAnswered() {
  while (!connection.online) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await api.get("/api/settings", { patience: 3 * RETRY_MS }).catch(() => {});
  }
}
