// Bold, italic and colour. The engine marks them within a text by noncharacters, which no player can type.

import { make } from "./dom.js";

const ONE_MARK = /([\ufde0-\ufdea])/;
const EVERY_MARK = /[\ufde0-\ufdea]/g;
/** Their marks follow one another from U+FDE4. */
const COLOURS = ["red", "green", "yellow", "blue", "magenta", "cyan"];

/** @param {string} text */
export function withoutEmphasis(text) {
  return text.replace(EVERY_MARK, "");
}

/** Follows the marks through the parts of one text, since emphasis may span its paragraphs. */
export class Emphasis {
  #bold = 0;
  #italic = 0;
  /** @type {string[]} */
  #colours = [];

  /** @param {string} part @returns {(Node | string)[]} */
  nodesOf(part) {
    /** @type {(Node | string)[]} */
    const nodes = [];
    for (const piece of part.split(ONE_MARK)) {
      if (piece === "\ufde0") this.#bold += 1;
      else if (piece === "\ufde1") this.#bold = Math.max(0, this.#bold - 1);
      else if (piece === "\ufde2") this.#italic += 1;
      else if (piece === "\ufde3") this.#italic = Math.max(0, this.#italic - 1);
      else if (piece === "\ufdea") this.#colours.pop();
      else if (ONE_MARK.test(piece)) this.#colours.push(COLOURS[piece.charCodeAt(0) - 0xfde4] ?? "");
      else if (piece) {
        const colour = this.#colours.at(-1);
        const tinted = colour ? make("span", { class: `in-${colour}` }, piece) : piece;
        const slanted = this.#italic > 0 ? make("i", {}, tinted) : tinted;
        nodes.push(this.#bold > 0 ? make("b", {}, slanted) : slanted);
      }
    }
    return nodes;
  }
}
