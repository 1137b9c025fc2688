// The part of the analysis form that says which game it is, who dealt, and what is at stake.
import { choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { scorings, stakesChoice } from "../teach/stakes-choice.js";

/** @typedef {import("../api/types.js").VariantChoice} Variant */
/** @typedef {import("../api/types.js").NewTable} NewTable */

const USUAL = { crib: "theirs", seat: "1", dealer: "1", target: "", scoring: "plain", needs: "" };

export class GameFields {
  seats = h("div", { class: "stack" });
  #options = h("div", { class: "stack" });
  #summary = h("summary");
  #chosen = { ...USUAL };
  #onEdit;

  /**
   * @param {URLSearchParams} position
   * @param {Variant[]} variants
   * @param {() => void} onEdit
   */
  constructor(position, variants, onEdit) {
    this.#onEdit = onEdit;
    /** @param {string | null} name */
    const named = (name) => variants.find(({ variant }) => variant === name) ?? variants[0];
    this.variant = named(position.get("variant"));
    for (const name of /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL))) {
      this.#chosen[name] = position.get(name) ?? USUAL[name];
    }
    const options = variants.map((each) =>
      h("option", { value: each.variant, selected: each === this.variant }, each.name),
    );
    const select = h("select", null, options);
    select.addEventListener("change", () => {
      this.variant = named(select.value);
      this.#draw();
      onEdit();
    });
    const fields = h(
      "div",
      { class: "stack" },
      field(t("Kind of cribbage"), select),
      this.#options,
    );
    this.rules = h("details", { class: "position-rules" }, this.#summary, fields);
    this.#draw();
  }

  /** @returns {Record<string, string>} The fields of a position's query. */
  read() {
    const { crib, seat, dealer, ...stakes } = this.#chosen;
    const seats = this.#seating.length > 2 ? { seat, dealer } : { crib };
    const fields = { ...seats, ...stakes, variant: this.variant.variant };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  }

  /**
   * @param {number} own
   * @param {number} theirs
   */
  table(own, theirs) {
    const { crib, seat = "1", dealer, target, scoring, variant } = this.read();
    const at = Number(seat) - 1;
    return /** @type {NewTable} */ ({
      variant,
      target: Number(target),
      match_scoring: scoring,
      level: null,
      seats: this.#seating.map((_, n) => (n === at ? "human" : "master")),
      scores: this.#seating[at] === this.#seating[0] ? [own, theirs] : [theirs, own],
      dealer: Number(dealer ?? (crib === "mine" ? 1 : 2)),
    });
  }

  get #seating() {
    return this.variant.seatings[0];
  }

  #draw() {
    const { targets, has_skunks: hasSkunks, has_captain: hasCaptain } = this.variant;
    const chosen = this.#chosen;
    if (!targets.includes(Number(chosen.target))) chosen.target = `${targets[0]}`;
    if (!hasSkunks) Object.assign(chosen, { scoring: USUAL.scoring, needs: "" });
    const seats = Object.fromEntries(this.#seating.map((_, n) => [n + 1, `${n + 1}`]));
    fill(
      this.seats,
      this.#seating.length > 2
        ? [
            this.#choice(
              "seat",
              hasCaptain ? t("Your seat (1 is captain)") : t("Your seat"),
              seats,
            ),
            this.#choice("dealer", t("The dealer’s seat"), seats),
          ]
        : this.#choice("crib", t("Whose crib"), { mine: t("Yours"), theirs: t("Theirs") }),
    );
    const lengths = Object.fromEntries(targets.map((target) => [target, `${target}`]));
    fill(
      this.#options,
      targets.length > 1 && this.#choice("target", t("Game to"), lengths),
      hasSkunks && stakesChoice(chosen.scoring, (scoring) => this.#set({ scoring, needs: "" })),
    );
    this.#summarise();
  }

  #summarise() {
    const { target, scoring, needs } = this.#chosen;
    const [own, theirs] = needs.split("-");
    const facts = [
      this.variant.name,
      this.variant.targets.length > 1 && t("to {target}", { target }),
      this.variant.has_skunks && scorings().find(({ value }) => value === scoring)?.label,
      theirs && t("to win the match you need {own}, they {theirs}", { own, theirs }),
    ];
    fill(this.#summary, facts.filter(Boolean).join(" · "));
  }

  /**
   * @param {keyof typeof USUAL} name
   * @param {string} legend
   * @param {Record<string, string>} labels
   */
  #choice(name, legend, labels) {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return choice(legend, options, this.#chosen[name], (value) => this.#set({ [name]: value }));
  }

  /** @param {Partial<typeof USUAL>} changes */
  #set(changes) {
    Object.assign(this.#chosen, changes);
    this.#summarise();
    this.#onEdit();
  }
}
