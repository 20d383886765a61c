/**
 * What each route takes and answers. "#api" is generated from Python's types by `npm run typecheck`,
 * and exports each of them by its name in Python.
 */

/** @import {paths} from "#api" */

/** @typedef {"get" | "post" | "patch" | "put" | "delete"} Method */

/**
 * The routes that have this method.
 * @template {Method} M
 * @typedef {{[P in keyof paths]: paths[P][M] extends object ? P : never}[keyof paths]} Path
 */

/**
 * @template Message a request or a reply, whatever its media type
 * @typedef {Message extends {content: infer Media} ? Media[keyof Media] : never} Content
 */

/**
 * @template {Method} M
 * @template {keyof paths} P
 * @typedef {paths[P][M] extends {responses: infer Replies}
 *   ? Content<Replies[keyof Replies & (200 | 201)]>
 *   : never} Answer
 */

/**
 * @template {Method} M
 * @template {keyof paths} P
 * @typedef {paths[P][M] extends {requestBody?: infer Request}
 *   ? Request extends {content: {"application/octet-stream": unknown}}
 *     ? ArrayBuffer | Blob
 *     : Content<Request>
 *   : never} Body
 */

/**
 * What fills a route's {names}. Text will do, so that Python can say what is wrong with it.
 * @template Given
 * @typedef {Given extends {path: infer Names}
 *   ? {path: {[Name in keyof Names]: Names[Name] | string}}
 *   : {path?: never}} PathValues
 */

/**
 * `patience` is in milliseconds.
 * @template {Method} M
 * @template {keyof paths} P
 * @typedef {(paths[P][M] extends {parameters: infer Given extends {query?: object}}
 *     ? PathValues<Given> & Pick<Given, "query">
 *     : never)
 *   & ([Body<M, P>] extends [never] ? {}
 *     : {} extends Body<M, P> ? {body?: Body<M, P>} : {body: Body<M, P>})
 *   & {signal?: AbortSignal, patience?: number}} Options
 */

/**
 * An argument that may be left out if nothing in it is required.
 * @template Value
 * @typedef {{} extends Value ? [value?: Value] : [value: Value]} Argument
 */

export {};
