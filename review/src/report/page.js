
// @ts-check
"use strict";

/**
 * @typedef {object} Card A `Listing` of html.rs.
 * @property {string} name
 * @property {string} status
 * @property {string[]} sets
 * @property {string[]} text Every second piece is failing words.
 * @property {string[]} errors
 * @property {string[]} causes
 * @property {string} ir
 * @property {string} [searched] All that a search looks at, made when first needed.
 */

const PAGE = 50;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Card[]} */
const cards = JSON.parse(byId("data").textContent ?? "[]");
let found = cards;
let cause = "";

/**
 * Strings become text nodes, so nothing that a card says is ever read as markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {Card} card */
function listing(card) {
  const text = card.text.map((piece, index) => (index % 2 ? element("mark", "", piece) : piece));
  return element(
    "li",
    card.status,
    element("h3", "", card.name),
    element("span", "status", card.status),
    element("p", "text", ...text),
    ...card.errors.map((error) => element("p", "error", error)),
    element("details", "", element("summary", "", "IR"), element("pre", "", card.ir)),
  );
}

function showMore() {
  const list = byId("cards");
  const added = found.slice(list.children.length, list.children.length + PAGE).map(listing);
  list.append(...added);
  byId("more").hidden = list.children.length >= found.length;
  byId("count").textContent = `${found.length} of ${cards.length} cards`;
  return added;
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const status = byId("status").value;
  /** @param {Card} card */
  const searched = (card) =>
    (card.searched ??= [card.name, card.text.join(""), ...card.causes, ...card.sets].join("\n").toLowerCase());
  found = cards.filter(
    (card) =>
      (!status || card.status === status) &&
      (!cause || card.causes.includes(cause)) &&
      words.every((word) => searched(card).includes(word)),
  );
  byId("cause").hidden = !cause;
  byId("cause").textContent = `Stop filtering by “${cause}”`;
  byId("cards").replaceChildren();
  showMore();
}

/** @param {string} chosen */
function filterBy(chosen) {
  cause = chosen;
  byId("search").value = byId("status").value = "";
  search();
  byId("search").focus();
}

byId("search").addEventListener("input", search);
byId("status").addEventListener("change", search);
byId("more").addEventListener("click", () => showMore()[0]?.querySelector("summary")?.focus());
byId("cause").addEventListener("click", () => filterBy(""));
for (const button of document.querySelectorAll(".cause")) {
  button.addEventListener("click", () => filterBy(button.textContent ?? ""));
}
search();
