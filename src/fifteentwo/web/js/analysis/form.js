// The position to be analysed. The server reads it and says what is wrong with it.
import { button, choice, field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { DECK, spell } from "../teach/words.js";
import { inOrder } from "../widgets/card-names.js";
import { CardField } from "./card-field.js";

const DEALT = 6;
const KEPT = 4;

export class PositionForm {
  refusal = h("p", { class: "notice error", role: "alert" });
  #choices = { part: "discard", crib: "theirs", target: "121" };
  #scores = { me: scoreBox(), them: scoreBox() };
  #cards;
  #inPlay;
  #handlers;

  /**
   * @param {URLSearchParams} position
   * @param {{onEdit: () => void, onSubmit: () => void}} handlers
   */
  constructor(position, handlers) {
    this.#handlers = handlers;
    this.#cards = this.#cardFields();
    const { hand, thrown, starter, play } = this.#cards;
    const chosen = this.#choices;
    chosen.part = position.has("starter") ? "play" : "discard";
    chosen.crib = position.get("crib") ?? chosen.crib;
    chosen.target = position.get("target") ?? chosen.target;
    this.#inPlay = h("div", { class: "stack", hidden: chosen.part !== "play" }, [
      thrown.element,
      starter.element,
      play.element,
    ]);
    const { me, them } = this.#scores;
    for (const box of [me, them]) box.addEventListener("change", () => this.#edited());
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      handlers.onSubmit();
    };
    this.element = h(
      "form",
      { class: "panel stack position", novalidate: true, oninput: handlers.onEdit, onsubmit },
      this.#choice("part", t("What is to be chosen"), {
        discard: t("The discard"),
        play: t("A card in the play"),
      }),
      hand.element,
      this.#inPlay,
      h(
        "div",
        { class: "pair" },
        this.#choice("crib", t("Whose crib"), { mine: t("Yours"), theirs: t("Theirs") }),
        this.#choice("target", t("Game to"), { 61: "61", 121: "121" }),
        field(t("Your score"), me),
        field(t("Their score"), them),
      ),
      this.refusal,
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary" }, t("Analyse")),
        button(t("Deal me a hand"), () => this.#deal(), { kind: "quiet" }),
      ),
    );
    this.write(position);
  }

  /** The position as it is typed in the form. */
  read() {
    const { part, crib, target } = this.#choices;
    const boxes = Object.entries(this.#cards).slice(0, part === "play" ? undefined : 1);
    return new URLSearchParams({
      ...Object.fromEntries(boxes.map(([name, { input }]) => [name, input.value])),
      ...{ crib, target, me: this.#scores.me.value, them: this.#scores.them.value },
      typed: "true",
    });
  }

  /** @param {URLSearchParams} position As an address holds it. */
  write(position) {
    for (const [name, { input }] of Object.entries(this.#cards)) {
      const text = position.get(name);
      const cards = text?.split("-") ?? [];
      if (text) input.value = cards.every((card) => DECK.includes(card)) ? spell(cards) : text;
    }
    for (const [name, box] of Object.entries(this.#scores)) box.value = position.get(name) ?? "0";
  }

  #cardFields() {
    const onPicked = () => this.#edited();
    /** @type {(name: "hand" | "thrown" | "starter") => (card: string) => boolean} */
    const among = (name) => (card) => fields[name].cards.includes(card);
    const hint = spell(["5H", "5C", "6D", "7S", "JC", "KD"]);
    /** @type {Record<"hand" | "thrown" | "starter" | "play", CardField>} */
    const fields = {
      hand: new CardField({ label: t("The six cards dealt to you"), most: DEALT, hint, onPicked }),
      thrown: new CardField({
        label: t("The two that you threw"),
        most: 2,
        allows: among("hand"),
        onPicked,
      }),
      starter: new CardField({
        label: t("The starter"),
        most: 1,
        allows: (card) => !among("hand")(card),
        onPicked,
      }),
      play: new CardField({
        label: t("The cards laid so far, by both, in order"),
        most: 7,
        allows: (card) => !among("thrown")(card) && !among("starter")(card),
        onPicked,
      }),
    };
    return fields;
  }

  /**
   * @param {"part" | "crib" | "target"} name
   * @param {string} legend
   * @param {Record<string, string>} labels
   */
  #choice(name, legend, labels) {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return choice(legend, options, this.#choices[name], (value) => {
      this.#choices[name] = value;
      this.#inPlay.hidden = this.#choices.part !== "play";
      this.#edited();
    });
  }

  /** Submits the position unasked if it is complete. */
  #edited() {
    this.#handlers.onEdit();
    const { hand, thrown, starter, play } = this.#cards;
    const isLed = play.cards.length > 0 || this.#choices.crib === "theirs";
    // In the play, the four cards kept will do without the throw.
    const hasKeep = hand.cards.length - thrown.cards.length === KEPT;
    const hasPlay = hasKeep && starter.cards.length === 1 && isLed;
    const isComplete = this.#choices.part === "play" ? hasPlay : hand.cards.length === DEALT;
    if (isComplete) this.#handlers.onSubmit();
  }

  #deal() {
    const deck = [...DECK];
    const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
    for (const box of Object.values(this.#cards)) box.cards = [];
    this.#cards.hand.cards = inOrder(Array.from({ length: DEALT }, draw));
    this.#edited();
  }
}

function scoreBox() {
  return h("input", { inputmode: "numeric", maxlength: 6, autocomplete: "off" });
}
