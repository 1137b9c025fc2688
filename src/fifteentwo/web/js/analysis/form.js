// The position to be analysed. The server reads it and says what is wrong with it.
import { button, choice, field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { DECK, spell } from "../teach/words.js";
import { inOrder } from "../widgets/card-names.js";
import { CardField } from "./card-field.js";
import { GameFields } from "./game-fields.js";

export class PositionForm {
  refusal = h("p", { class: "notice error", role: "alert" });
  #scores = { me: scoreBox(), them: scoreBox() };
  #part;
  #game;
  #cards;
  #handlers;

  /**
   * @param {URLSearchParams} position
   * @param {import("../api/types.js").VariantChoice[]} variants
   * @param {{onEdit: () => void, onSubmit: () => void, onPlay: (event: Event) => void}} handlers
   */
  constructor(position, variants, handlers) {
    this.#handlers = handlers;
    this.#game = new GameFields(position, variants, () => this.#edited());
    this.#cards = this.#cardFields();
    const { hand, thrown, starter, play } = this.#cards;
    const hasPlay = ["thrown", "starter", "play"].some((name) => position.get(name));
    this.#part = hasPlay || position.get("part") === "play" ? "play" : "discard";
    const unknown = t("If you do not know the throw, give only the cards that you kept.");
    const inPlay = h("div", { class: "stack", hidden: this.#part !== "play" }, [
      thrown.element,
      h("small", null, unknown),
      starter.element,
      play.element,
    ]);
    const parts = [
      { value: "discard", label: t("The discard") },
      { value: "play", label: t("A card in the play") },
    ];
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
      choice(t("What is to be chosen"), parts, this.#part, (value) => {
        this.#part = value;
        inPlay.hidden = value !== "play";
        this.#edited();
      }),
      hand.element,
      inPlay,
      this.#game.seats,
      h("div", { class: "pair" }, field(t("Your score"), me), field(t("Their score"), them)),
      this.#game.rules,
      this.refusal,
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary" }, t("Analyse")),
        button(t("Deal me a hand"), () => this.#deal(), { kind: "quiet" }),
        button(t("Play from this score"), handlers.onPlay, { kind: "quiet" }),
      ),
    );
    this.write(position);
  }

  /** The position as it is typed in the form. */
  read() {
    const boxes = Object.entries(this.#cards).slice(0, this.#part === "play" ? undefined : 1);
    return new URLSearchParams({
      part: this.#part,
      ...Object.fromEntries(boxes.map(([name, { input }]) => [name, input.value])),
      ...this.#game.read(),
      ...{ me: this.#scores.me.value, them: this.#scores.them.value },
      typed: "true",
    });
  }

  /** The options of a table that starts from the typed score. Throws if that is no number. */
  table() {
    const [own, theirs] = Object.values(this.#scores).map(({ value }) => {
      if (/^\s*\d*\s*$/.test(value)) return Number(value);
      throw new RangeError(t("“{text}” is not a score.", { text: value }));
    });
    return this.#game.table(own, theirs);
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
    const variant = () => this.#game.variant;
    /** @type {(name: "hand" | "thrown" | "starter") => (card: string) => boolean} */
    const among = (name) => (card) => fields[name].cards.includes(card);
    const unknown = t("not known");
    /** @type {Record<"hand" | "thrown" | "starter" | "play", CardField>} */
    const fields = {
      hand: new CardField({
        label: t("The cards dealt to you"),
        most: () => variant().cards_dealt,
        hint: spell(["5H", "5C", "6D", "7S", "JC", "KD"]),
        onPicked,
      }),
      thrown: new CardField({
        label: t("What you threw"),
        most: () => variant().cards_thrown,
        allows: (card) => among("hand")(card) === fields.hand.cards.length > variant().cards_kept,
        hint: unknown,
        onPicked,
      }),
      starter: new CardField({
        label: t("The starter"),
        most: () => 1,
        allows: (card) => !among("hand")(card),
        hint: unknown,
        onPicked,
      }),
      play: new CardField({
        label: t("The cards laid so far, by everyone, in order"),
        most: () => variant().cards_kept * variant().seatings[0].length - 1,
        allows: (card) => !among("thrown")(card) && !among("starter")(card),
        onPicked,
      }),
    };
    return fields;
  }

  /** Submits the position unasked if nothing is left to add. */
  #edited() {
    this.#handlers.onEdit();
    const { hand, thrown, starter, play } = this.#cards;
    const { cards_dealt: dealt, cards_kept: kept } = this.#game.variant;
    const isLed = play.cards.length > 0 || this.#game.read().crib === "theirs";
    const hasKeep = hand.cards.filter((card) => !thrown.cards.includes(card)).length === kept;
    const hasPlay = hasKeep && starter.cards.length === 1 && isLed;
    if (this.#part === "play" ? hasPlay : hand.cards.length === dealt) this.#handlers.onSubmit();
  }

  #deal() {
    const deck = [...DECK];
    const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
    for (const box of Object.values(this.#cards)) box.cards = [];
    this.#cards.hand.cards = inOrder(Array.from({ length: this.#game.variant.cards_dealt }, draw));
    this.#edited();
  }
}

function scoreBox() {
  return h("input", { inputmode: "numeric", maxlength: 6, autocomplete: "off" });
}
