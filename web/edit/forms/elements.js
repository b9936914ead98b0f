// What forms need to know of an element.

/** @import {Edit, Element as Source, NewElement, Path} from "../api.js" */
/** @import {Store} from "../store.js" */
import { nameOf } from "../model/atlas.js";
import { valueLabel, verbLabel } from "../model/labels.js";
import { isSamePath } from "../paths.js";

/** The elements that stand within a text. */
export const MARKUP = ["if", "value", "vary", "b", "i", "colour", "else", "or"];
/** The elements that have a form of their own, and are only linked to from the one that holds them. */
export const THINGS = ["room", "item", "door", "mobile", "player", "exit", "area", "backdrop", "liquid", "scene", "entity", "spell"];

/** @param {Source} element */
export function hasMarkup(element) {
  return element.children.some(({ tag }) => MARKUP.includes(tag));
}

/** The outline lists what lies directly in a world or an area, and copes with thousands. @param {Source} parent @param {Source} child */
export function isOutlined(parent, child) {
  return ["world", "area"].includes(parent.tag) && THINGS.includes(child.tag) && child.tag !== "player";
}

/** The thing that an element defines, if any can refer to it. @param {Store} store @param {Path} path */
export function entityAt(store, path) {
  const entity = store.entityAround(path);
  return isSamePath(entity?.path, path) ? entity : undefined;
}

/** A few words that tell an element from its siblings. @param {Store} store @param {Source} element */
export function gistOf(store, { tag, attributes, text }) {
  if (tag === "exit") return exitGist(store, attributes.dir ? valueLabel(attributes.dir) : (attributes.name ?? ""), attributes.to);
  if (tag === "answer") return (attributes.to ?? "").split(/[\s,]+/).map(verbLabel).join(", ");
  if (tag === "move") return valueLabel(attributes.kind ?? "");
  if (tag === "script") return attributes.src ?? functionsIn(text ?? "").join(", ");
  const telling = ["title", "name", "to", "of", "key", "for", "src", "damage", "test", "id"].find((name) => attributes[name]);
  return telling ? attributes[telling] : (text ?? "").slice(0, 120);
}

/** @param {Store} store @param {string} way @param {string} to */
export function exitGist(store, way, to) {
  const room = store.entity(to);
  return `${way} → ${room ? nameOf(room) : to}`;
}

/** @param {string} code */
export function functionsIn(code) {
  return [...code.matchAll(/\bfn\s+(\w+)/g)].map((match) => match[1]);
}

/** Gives an attribute a value, or takes it away if that is empty. @param {Source} element @param {string} name @param {string} value @returns {Edit[]} */
export function setting({ path, attributes }, name, value) {
  if (value.trim()) return [{ op: "set", path, name, value: value.trim() }];
  return name in attributes ? [{ op: "unset", path, name }] : [];
}

/** @param {Path} parent @param {NewElement} element @param {number} [index] @returns {Edit} */
export function adding(parent, element, index) {
  return { op: "add", parent, index, element };
}

/** @param {string} tag @param {Record<string, string>} attributes @param {NewElement[]} children @returns {NewElement} */
export function node(tag, attributes = {}, ...children) {
  return { tag, attributes, children };
}
