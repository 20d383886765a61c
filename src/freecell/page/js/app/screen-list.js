/** Every screen: its address after the `#`, and its module. */

/** @type {import("../navigation/router.js").Route[]} */
export const ROUTES = [
  {
    path: /^\/?$/,
    load: () => import("../screens/home/screen.js"),
    atOnce: true,
  },
  {
    path: /^\/game\/([\w-]+)$/,
    load: () => import("../screens/game/screen.js"),
  },
  {
    path: /^\/learn(?:\/(lessons|practice|strategy|questions))?$/,
    load: () => import("../screens/learn/screen.js"),
    tabsOf: "learn",
  },
  {
    path: /^\/learn\/(games)(?:\/([\w-]+))?$/,
    load: () => import("../screens/learn/screen.js"),
    tabsOf: "learn",
  },
  {
    path: /^\/learn\/lessons\/(\w+)$/,
    load: () => import("../screens/learn/lessons/screen.js"),
  },
  {
    path: /^\/review\/([\w-]+)$/,
    load: () => import("../screens/review/screen.js"),
  },
  {
    path: /^\/puzzles$/,
    load: () => import("../screens/puzzles/screen.js"),
  },
  {
    path: /^\/stats$/,
    load: () => import("../screens/statistics/screen.js"),
    tabsOf: "progress",
  },
  {
    path: /^\/achievements$/,
    load: () => import("../screens/achievements/screen.js"),
    tabsOf: "progress",
  },
  {
    path: /^\/games$/,
    load: () => import("../screens/past-games/screen.js"),
    tabsOf: "progress",
  },
  {
    path: /^\/daily$/,
    load: () => import("../screens/daily/screen.js"),
    tabsOf: "progress",
  },
  {
    path: /^(?:\/import|(record(?:=|%3D).*))$/,
    load: () => import("../screens/import/screen.js"),
  },
  {
    path: /^\/editor$/,
    load: () => import("../screens/editor/screen.js"),
  },
];
