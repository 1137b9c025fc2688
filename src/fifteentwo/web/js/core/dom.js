// Builds elements. Text only ever becomes text nodes, so nothing a user typed can turn into markup.
import { hrefOf } from "./address.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/**
 * Attributes by name. `onclick` and the like add listeners, `style` is an object of CSS properties
 * (the content security policy forbids the attribute), and `class` may be a list. Null, undefined
 * and false leave an attribute out, except that `aria-*` spells false out.
 * @typedef {Record<string, unknown>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  return fill(update(document.createElement(tag), props ?? {}), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(update(element, props ?? {}), ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(
    ...shown.map((child) => (child instanceof Node ? child : withTextSuits(child))),
  );
  return element;
}

/**
 * Text whose suits a phone will not draw as emoji, which ignore the text colour.
 * @param {Leaf} text
 */
function withTextSuits(text) {
  return `${text}`.replace(/[♣♦♥♠](?!\p{Variation_Selector})/gu, "$&\ufe0e");
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 */
export function update(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value ?? {})) {
        element.style.setProperty(property, `${setting}`);
      }
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, name === "href" ? hrefOf(`${value}`) : `${value}`);
    }
  }
  return element;
}

let lastId = 0;

/** An id for tying a label or description to its element. */
export function uniqueId() {
  lastId += 1;
  return `id-${lastId}`;
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
