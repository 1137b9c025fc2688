// A box for cards, which are typed into it or picked from the deck.
import { AS_TYPED, button } from "../core/controls.js";
import { fill, h, uniqueId } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { cardsIn, DECK, spell } from "../teach/words.js";
import { cardChips } from "../widgets/card.js";
import { CardPicker } from "../widgets/card-picker.js";

export class CardField {
  #spec;

  /**
   * @param {object} spec
   * @param {string} spec.label
   * @param {() => number} spec.most
   * @param {(card: string) => boolean} [spec.allows] Which cards can be picked.
   * @param {() => void} spec.onPicked
   * @param {string} [spec.hint]
   */
  constructor(spec) {
    this.#spec = spec;
    const typing = { ...AS_TYPED, autocomplete: "off" };
    this.input = h("input", { id: uniqueId(), maxlength: 200, placeholder: spec.hint, ...typing });
    const pick = button(t("Pick"), () => this.#pick(), { icon: "cards" });
    pick.ariaLabel = t("Pick: {what}", { what: spec.label });
    this.element = h(
      "div",
      { class: "field card-field" },
      h("label", { for: this.input.id }, spec.label),
      this.input,
      pick,
    );
  }

  /** What is typed in another spelling is read by the server, and comes back in this one. */
  get cards() {
    return cardsIn(this.input.value);
  }

  set cards(cards) {
    this.input.value = spell(cards);
  }

  #pick() {
    const { label, allows = () => true, onPicked } = this.#spec;
    const most = this.#spec.most();
    const before = this.input.value;
    const chosen = h("p", { class: "chosen-cards", "aria-live": "polite" });
    const show = () => {
      const selected = this.cards;
      const isOpen = (/** @type {string} */ card) => selected.length < most && allows(card);
      picker.mark({ selected, disabled: DECK.filter((c) => !selected.includes(c) && !isOpen(c)) });
      fill(chosen, cardChips(selected));
    };
    /** @param {string} card */
    const onTap = (card) => {
      // Edits the text, so as to keep what was typed in a spelling that only the server reads.
      const [text, name] = [this.input.value, spell([card])];
      const edited = text.includes(name) ? text.replace(name, "") : `${text} ${name}`;
      this.input.value = edited.replace(/\s+/g, " ").trim();
      show();
      if (this.cards.length === most) sheet.close();
    };
    const clear = () => {
      this.cards = [];
      show();
    };
    const picker = new CardPicker({ onTap });
    const sheet = openSheet({
      title: label,
      kind: "wide",
      body: [chosen, picker.element],
      actions: [
        button(t("Clear"), clear),
        button(t("Done"), () => sheet.close(), { kind: "primary" }),
      ],
    });
    show();
    sheet.closed.then(() => this.input.value !== before && onPicked());
  }
}
