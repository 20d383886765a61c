/** Starts the page on the server, once its sentences are there. */

/* global loadLanguage */

loadLanguage(() => import("./main.js"));
