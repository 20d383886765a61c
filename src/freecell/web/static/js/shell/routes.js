/** Every screen: its address after the `#`, its module, and its stylesheets in css/. */

/** @type {import("./router.js").Route[]} */
export const ROUTES = [
  { path: /^\/?$/, load: () => import("../home/screen.js"), styles: ["home", "menus"] },
  {
    path: /^\/game\/([\w-]+)$/,
    load: () => import("../game/screen.js"),
    styles: ["game", "coach", "win", "menus"],
  },
];
