/** The deck leaves the foundations and forms a wreath, under falling confetti. */

import { h } from "../../../base/dom.js";
import { cardFace } from "../../../cards/face.js";
import { DECK, SUITS, rankOf } from "../../../cards/names.js";
import { suitIcon } from "../../../cards/shapes.js";
import { glideTime } from "../../../state/settings.js";
import { icon } from "../../../ui/icons.js";

const CONFETTI = 70;
const CONFETTI_COLOURS = ["#f0c86c", "#fff6dc", "#f0c86c", "#ff7d78", "#6fe7c0"];

/**
 * Put the celebration over the page. Without motion it is a still picture.
 * @param {HTMLElement} table where the cards set out from
 */
export function celebration(table) {
  const faces = DECK.map(cardFace);
  faces.forEach((face, index) => face.style.setProperty("--turn", `${index / DECK.length}turn`));
  const wreath = h("div", { class: "wreath" }, faces);
  const centre = h("div", { class: "wreath-centre" }, wreath, icon("trophy"));
  const scenery = h("div", { class: "celebration", "aria-hidden": "true" }, centre);
  document.body.append(scenery);
  if (!glideTime()) return scenery;

  const middle = wreath.getBoundingClientRect();
  const flights = DECK.map((card, index) => {
    const home = table.querySelector(`[data-card="${card}"]`)?.getBoundingClientRect() ?? middle;
    const [x, y] = [home.x + home.width / 2 - middle.x, home.y + home.height / 2 - middle.y];
    const scale = home.width / faces[index].offsetWidth;
    const order = (13 - rankOf(card)) * SUITS.length + SUITS.indexOf(card[1]);
    return {
      order,
      // not translated: CSS
      start: `translate(${x}px, ${y}px) rotate(0turn) translateY(0) scale(${scale})`,
    };
  });
  flights.forEach(({ order, start }, index) => {
    faces[index].animate([{ offset: 0, transform: start }], {
      duration: 900,
      delay: order * 24,
      easing: "cubic-bezier(0.3, 0, 0.1, 1)",
      fill: "backwards",
    });
  });
  scenery.append(...Array.from({ length: CONFETTI }, (_, index) => confetto(index)));
  return scenery;
}

/** @param {number} index */
function confetto(index) {
  /** @type {(least: number, most: number) => number} */
  const between = (least, most) => least + Math.random() * (most - least);
  const piece = h("span", { class: "confetto" }, suitIcon(SUITS[index % SUITS.length]));
  piece.style.color = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
  piece.style.left = `${between(0, 100)}%`;
  piece.style.fontSize = `${between(0.8, 1.7)}rem`;
  const spin = `rotate3d(${between(0, 1)}, 1, 0.6, ${between(-4, 4)}turn)`;
  piece.animate(
    { transform: ["none", `translate(${between(-12, 12)}vw, 115vh) ${spin}`] },
    {
      duration: between(2600, 4600),
      delay: between(0, 2200),
      easing: "cubic-bezier(0.3, 0.1, 0.7, 0.8)",
    },
  );
  return piece;
}
