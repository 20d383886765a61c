/** The board editor: copy a position from another app by tapping its cards. */

/** @import {PositionJson} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
/** @import {Draft, Order, Slot} from "./draft.js" */
import { fill, h, setAttributes } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { DECK, cardLabel, moveInWords, placeName, placeTitle } from "../../cards/names.js";
import { sentences, t, tNodes, tc, tn } from "../../language/messages.js";
import { editorAddress } from "../../navigation/addresses.js";
import { startGame } from "../../navigation/start-game.js";
import { keepInAddress, wayBack } from "../../navigation/trail.js";
import { whenSettingChanges } from "../../state/settings.js";
import { isColumn } from "../../table/piles.js";
import { announce } from "../../ui/announce.js";
import { button, segmented, tile } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { page } from "../../ui/screen-frame.js";
import { tableChoice } from "../../ui/table-choice.js";
import { tableName } from "../../words/tables.js";
import { adviceOn } from "./advice.js";
import { Board } from "./board.js";
import * as drafts from "./draft.js";
import { chooseGame, positionAskedFor } from "./loading.js";
import { Picker } from "./picker.js";
import { keepDrafts, keptDrafts } from "./saved-draft.js";
import { listenForCards } from "./typing.js";

/** @type {Record<Order, string>} */
const ORDERS = { columns: t("By column"), rows: t("By row"), free: t("Mid-game") };

/**
 * `?game=7` loads that game's board, and `?board=` one that is written out.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { query, signal }) {
  const position = await positionAskedFor(query, signal);
  const editor = new Editor(signal);
  const header = { title: t("Board editor"), back: wayBack("#/import"), actions: editor.actions };
  const frame = page(header, h("div", { class: "draft-box" }, editor.board.element), editor.panel);
  frame.classList.add("workbench", "editor");
  fill(root, frame);
  whenSettingChanges("left_handed", () => editor.show(), signal);
  editor.show();
  if (position) editor.load(position);
  // A reload must not load it again over the player's changes.
  keepInAddress(editorAddress());
}

class Editor {
  #earlier = keptDrafts();
  #draft = /** @type {Draft} */ (this.#earlier.pop());
  #picker = new Picker((card) => this.#place(card));
  #target = h("h2");
  #advice = h("p", { class: "soft" });
  #next = button(tc("the next place", "Next"), { repeats: true, onclick: () => this.#aimAtNext() });
  #restHome = button(t("The rest are home"), {
    kind: "primary",
    onclick: () => this.#change(drafts.withRestHome(this.#draft), t("The rest are home.")),
  });
  #undo = button(t("Undo"), {
    icon: "undo",
    kind: "icon-only",
    repeats: true,
    onclick: () => this.#takeBack(),
  });
  #clear = button(tc("empty the board", "Clear"), {
    icon: "trash",
    kind: "icon-only",
    onclick: () => this.#empty(),
  });
  #orders = segmented(t("Order of copying"), ORDERS, this.#draft.order, (order) =>
    this.#look({ ...this.#draft, order }),
  );
  #insert = button(t("Insert here"), { onclick: () => this.#openGap() });
  #remove = button(t("Remove"), { onclick: () => this.#closeSlot() });
  #done = button(t("Done"), { onclick: () => this.#putDown() });
  #mending = h("div", { class: "editor-mending" }, this.#insert, this.#remove, this.#done);
  #picking = h(
    "div",
    { class: "stack" },
    h("div", { class: "editor-modes" }, this.#orders, this.#mending),
    h("div", { class: "editor-status" }, this.#target, this.#advice, this.#next, this.#restHome),
    this.#picker.element,
    keyList(),
  );
  #ready = h("div", { class: "stack editor-ready" });
  board = new Board((slot, card) => this.#tap(slot, card));
  panel = h("section", { class: "panel", "aria-label": t("Cards") }, this.#picking, this.#ready);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const load = button(t("Load a game"), {
      icon: "import",
      kind: "icon-only",
      onclick: () => chooseGame(signal),
    });
    const table = button(t("Choose the table"), {
      icon: "cards",
      kind: "icon-only",
      onclick: () => this.#chooseTable(),
    });
    this.actions = [table, load, this.#undo, this.#clear];
    const commands = {
      BACKSPACE: () => this.#takeBack(),
      N: () => this.#aimAtNext(),
      I: () => this.#openGap(),
      DELETE: () => this.#closeSlot(),
      ESCAPE: () => this.#putDown(),
    };
    const isComplete = () => !drafts.unplaced(this.#draft).length;
    listenForCards((card) => this.#place(card), commands, isComplete, signal);
  }

  /** @param {PositionJson} position */
  load(position) {
    this.#change(drafts.draftOf(position, this.#draft.order), t("Loaded."));
  }

  /** @param {string} [notice] in place of the usual advice */
  show(notice) {
    const draft = this.#draft;
    const { length: left } = drafts.unplaced(draft);
    const [card, { place }] = [drafts.selected(draft), draft.cursor];
    const focused = this.panel.contains(document.activeElement) && document.activeElement;
    const ready = !left && !card;
    keepDrafts([...this.#earlier, draft]);
    this.board.show(draft);
    this.#picker.offer(drafts.offered(draft));
    const count =
      left > 0 && h("span", { class: "soft" }, " · ", tn("{count} left", "{count} left", left));
    fill(
      this.#target,
      withCards(
        card
          ? t("{card} in {place}", { card: cardLabel(card), place: placeName(place) })
          : placeTitle(place),
      ),
      count,
    );
    fill(this.#advice, withCards(notice ?? adviceOn(draft)));
    setAttributes(this.#next, {
      "aria-label": t("Next place: {place}", { place: placeName(drafts.nextPlace(draft)) }),
    });
    this.#next.hidden = !left;
    const aimsHome = draft.order === "free" || draft.cursor.place === "h";
    this.#restHome.hidden = card !== null || !aimsHome || !drafts.restCanGoHome(draft);
    this.#mending.hidden = !this.#isMending;
    this.#orders.hidden = this.#isMending;
    this.#insert.hidden = !this.#canInsert;
    this.#done.hidden = !card;
    fill(this.#remove, card ? t("Remove") : t("Close the gap"));
    for (const radio of this.#orders.querySelectorAll("input"))
      radio.checked = radio.value === draft.order;
    setAttributes(this.#undo, { "aria-disabled": !this.#earlier.length && "true" });
    setAttributes(this.#clear, { "aria-disabled": left === DECK.length && "true" });
    this.panel.classList.toggle("ready", ready);
    fill(this.#ready, ready && this.#waysToPlay());
    // The control that had the focus may have gone.
    if (focused && ready) this.#ready.querySelector("button")?.focus();
    else if (focused && focused.closest("[hidden]")) this.#picker.focus();
  }

  /** Whether the cursor is on a card or a gap, and not at the end of a pile. */
  get #isMending() {
    const { piles, cursor } = this.#draft;
    return cursor.index < piles[cursor.place]?.length;
  }

  /** Whether a card is selected in a column, and there would be one to put in its place. */
  get #canInsert() {
    const draft = this.#draft;
    if (!isColumn(draft.cursor.place) || !drafts.selected(draft)) return false;
    return drafts.unplaced(drafts.withGapOpened(draft)).length > 0;
  }

  #waysToPlay() {
    const onclick = () => {
      const [position, { cells }] = [
        drafts.positionOf(this.#draft),
        drafts.tableOfDraft(this.#draft),
      ];
      return startGame({ text: JSON.stringify(position), cells });
    };
    return [
      h("h2", {}, t("All 52 cards are placed")),
      h(
        "p",
        { class: "soft" },
        t(
          "Check them against your game. Tap a card that is out of place to mend it. The board stays here after you play it.",
        ),
      ),
      tile(tableName(drafts.tableOfDraft(this.#draft)), t("Change the game, columns or cells"), {
        icon: "cards",
        onclick: () => this.#chooseTable(),
      }),
      button(t("Play this board"), { kind: "primary", icon: "play", onclick }),
    ];
  }

  #chooseTable() {
    const before = this.#draft;
    const choice = tableChoice(drafts.tableOfDraft(before), (table) => {
      // Each choice starts from the same cards, so trying a narrower table loses none.
      if (this.#draft === before) this.#earlier.push(before);
      this.#look(drafts.onTable(before, table));
    });
    const done = button(t("Done"), { kind: "primary", onclick: () => dialog.close() });
    const dialog = openDialog({ title: t("Choose the table") }, choice, done);
  }

  /** @param {string} card */
  #place(card) {
    const draft = this.#draft;
    const [old, lies] = [drafts.selected(draft), drafts.slotOf(draft, card)];
    if (card === old) return this.#putDown();
    if (old && lies)
      return this.#change(
        drafts.withCard(draft, card),
        t("{card} and {other} were swapped.", { card: cardLabel(old), other: cardLabel(card) }),
        true,
      );
    if (drafts.offered(draft).includes(card)) {
      const move = moveInWords({ card, to: draft.cursor.place });
      return this.#change(drafts.withCard(draft, card), t("Placed: {move}.", { move }));
    }
    const fault = drafts.unplaced(draft).includes(card)
      ? t("{card} cannot be home: a lower one is on the board.", { card: cardLabel(card) })
      : t("{card} is already placed: {place}.", {
          card: cardLabel(card),
          place: placeName(lies?.place ?? "h"),
        });
    this.show(fault);
    announce(fault);
  }

  /**
   * A tap on a card selects it. The next one swaps it with another card, or takes it out.
   * @param {Slot} slot
   * @param {string | null} card
   */
  #tap(slot, card) {
    const draft = this.#draft;
    const [old, complete] = [drafts.selected(draft), !drafts.unplaced(draft).length];
    const offHome = slot.place === "h" && (draft.cursor.place === "h" || complete);
    if (card && (card === old || offHome))
      this.#change(
        drafts.withoutCard(draft, card),
        t("{card} was taken out.", { card: cardLabel(card) }),
      );
    else if (card && old && slot.place !== "h") this.#place(card);
    else this.#aim({ ...draft, cursor: slot });
  }

  #aimAtNext() {
    this.#aim(drafts.aimedAt(this.#draft, drafts.nextPlace(this.#draft)));
  }

  #putDown() {
    if (drafts.selected(this.#draft)) this.#aim(drafts.movedOn(this.#draft));
  }

  #openGap() {
    if (this.#canInsert)
      this.#change(drafts.withGapOpened(this.#draft), t("Room made for a card."));
  }

  #closeSlot() {
    const card = drafts.selected(this.#draft);
    const news = card ? t("{card} was removed.", { card: cardLabel(card) }) : t("Gap closed.");
    if (this.#isMending) this.#change(drafts.withSlotClosed(this.#draft), news);
  }

  #empty() {
    this.#change(
      drafts.emptyDraft(this.#draft.order, drafts.tableOfDraft(this.#draft)),
      t("Cleared. Undo brings it back."),
      true,
    );
  }

  /** @param {Draft} draft with the cursor somewhere else */
  #aim(draft) {
    const card = drafts.selected(draft);
    this.#look(draft);
    if (card)
      announce(sentences(t("{card} is selected.", { card: cardLabel(card) }), adviceOn(draft)));
    else if (drafts.unplaced(draft).length) announce(nowFilling(draft.cursor.place));
  }

  /** @param {Draft} draft with the same cards, so there is nothing to undo */
  #look(draft) {
    this.#draft = draft;
    this.show();
  }

  /**
   * @param {Draft} draft
   * @param {string} news
   * @param {boolean} [shown] the news is for the eye too
   */
  #change(draft, news, shown = false) {
    const before = this.#draft;
    /** @param {Draft} of */
    const cards = ({ piles, foundations, variant }) =>
      JSON.stringify([piles, foundations, variant]);
    if (cards(draft) === cards(before)) return this.#look(draft);
    this.#earlier.push(before);
    this.#draft = draft;
    this.show(shown ? news : undefined);
    const { place } = draft.cursor;
    const moved = place !== before.cursor.place && nowFilling(place);
    announce(
      sentences(news, drafts.unplaced(draft).length ? moved : t("All 52 cards are placed.")),
    );
  }

  #takeBack() {
    const earlier = this.#earlier.pop();
    if (!earlier) return;
    this.#look(drafts.selected(earlier) ? drafts.movedOn(earlier) : earlier);
    announce(sentences(t("Undone."), nowFilling(this.#draft.cursor.place)));
  }
}

function keyList() {
  return h(
    "p",
    { class: "soft editor-keys" },
    tNodes(
      "Or type: <kbd>7</kbd><kbd>H</kbd> places a card, <kbd>N</kbd> goes to the next place, <kbd>I</kbd> inserts, <kbd>Delete</kbd> removes, <kbd>Backspace</kbd> undoes.",
    ),
  );
}

/** @param {string} place */
function nowFilling(place) {
  return t("Now filling: {place}.", { place: placeName(place) });
}
