/** The settings that the dialog offers, with their words. */

/** @import {Settings} from "#api" */
import { t, tc } from "../language/messages.js";

/**
 * A setting is a switch unless it has choices.
 * @typedef {{name: keyof Settings, label: string, note?: string, choices?: Record<string, string>}} Row
 */

/** @type {{title: string, members: Row[]}[]} */
export const GROUPS = [
  {
    title: tc("a group of settings", "Play"),
    members: [
      {
        name: "autoplay",
        label: t("Autoplay"),
        note: t(
          "Sends cards home for you. “Safe” sends only cards that you no longer need. “All” sends every card it can, even one that you need to win.",
        ),
        choices: {
          off: tc("autoplay", "Off"),
          safe: tc("autoplay", "Safe"),
          all: tc("autoplay", "All"),
        },
      },
      {
        name: "one_tap",
        label: t("One-tap moves"),
        note: t("A single tap sends a card to its obvious place."),
      },
      {
        name: "winnable_only",
        label: t("Winnable deals only"),
        note: t("The coach checks that a random deal can be won."),
      },
      {
        name: "show_verdict",
        label: t("Show whether I can still win"),
        note: t(
          "A small sign under the table, always on in warm-ups. If it tells you that the game is lost, that counts as help.",
        ),
      },
      {
        name: "whole_hint",
        label: t("Whole hint in one tap"),
        note: t("Shows the move and its reason at once, instead of step by step."),
      },
      { name: "highlight_needed", label: t("Highlight the next cards for home") },
      {
        name: "left_handed",
        label: t("Left-handed layout"),
        note: t("Cells, foundations and buttons change sides."),
      },
    ],
  },
  {
    title: t("Look and sound"),
    members: [
      {
        name: "theme",
        label: t("Theme"),
        choices: {
          system: tc("theme", "System"),
          light: tc("theme", "Light"),
          dark: tc("theme", "Dark"),
        },
      },
      {
        name: "felt",
        label: t("Felt"),
        choices: {
          green: tc("felt", "Green"),
          blue: tc("felt", "Blue"),
          red: tc("felt", "Red"),
          slate: tc("felt", "Slate"),
        },
      },
      {
        name: "animation",
        label: t("Animation"),
        choices: {
          off: tc("animation", "Off"),
          slow: tc("animation", "Slow"),
          normal: tc("animation", "Normal"),
          fast: tc("animation", "Fast"),
        },
      },
      {
        name: "indices",
        label: t("Ranks and suits"),
        note: t("“Auto” makes them large on a small screen."),
        choices: {
          auto: tc("size", "Auto"),
          normal: tc("size", "Normal"),
          large: tc("size", "Large"),
        },
      },
      { name: "four_colour", label: t("Four-colour deck") },
      { name: "hide_clock", label: t("Hide the clock") },
      { name: "sound", label: t("Sound") },
    ],
  },
];
